//! The Mail game's players: one who takes a family at a time, and one who never has to guess.

use super::game::{
    Command, Depth, FamilyId, Letter, MailGame, Place, Puzzle, Reason, Solver, Step, View,
};
use crate::kit::{bot::Strategy, game::Family};

impl Strategy for MailGame {
    type Reason = Reason;

    /// Reads each clue against the families that are already placed, and guesses when that runs out.
    fn greedy(view: &View) -> Command {
        let puzzle = &view.puzzle;
        let grid = Solver::new(puzzle).conclude(Depth::Shallow);
        let pending = puzzle.pending().map(|letter| (letter.family, grid.of(letter.family)));
        let Some((family, places)) = pending.min_by_key(|(_, places)| places.len()) else {
            return Command::Next;
        };
        let useful = puzzle.questions.iter().find(|question| grid.is_in_doubt(question.family));
        if let Some(question) = useful
            && grid.is_in_doubt(family)
            && !puzzle.has_asked()
        {
            Command::Ask { building: question.building }
        } else if places.is_empty() {
            Command::Office { family: puzzle.name(family).clone() }
        } else {
            deliver(puzzle, family, places.doors().next())
        }
    }

    /// One deduction at a time. Pencil marks only say which are already done: they are never trusted.
    fn plan(view: &View) -> (Command, Reason) {
        let puzzle = &view.puzzle;
        let Some(first) = puzzle.pending().next() else {
            return (Command::Next, Reason::SackEmpty);
        };
        let solver = Solver::new(puzzle);
        last_place(puzzle)
            .or_else(|| deduction(puzzle, &solver))
            .or_else(|| enquiry(puzzle, &solver))
            .unwrap_or_else(|| {
                let family = puzzle.name(first.family).clone();
                (Command::Office { family: family.clone() }, Reason::Stuck { family })
            })
    }
}

/// Delivers one family's letter before the others, if the gossip settles its door.
pub fn deliver_first(View { puzzle, .. }: &View, family: Family) -> Option<Command> {
    let is_theirs = |letter: &&Letter| puzzle.street.cast(letter.family) == Some(family);
    let family = puzzle.pending().find(is_theirs)?.family;
    let place = Solver::new(puzzle).conclude(Depth::Full).of(family).single()?;
    Some(deliver(puzzle, family, place))
}

fn deliver(puzzle: &Puzzle, family: FamilyId, place: Place) -> Command {
    let family = puzzle.name(family).clone();
    match place {
        Some(door) => Command::Knock { family, door },
        None => Command::Return { family },
    }
}

/// A letter that has one place left, before any clue is read.
fn last_place(puzzle: &Puzzle) -> Option<(Command, Reason)> {
    let (family, place) =
        puzzle.pending().find_map(|it| Some((it.family, puzzle.options(it).single()?)))?;
    let reason = Reason::LastPlace { family: puzzle.name(family).clone(), place };
    Some((deliver(puzzle, family, place), reason))
}

fn deduction(puzzle: &Puzzle, solver: &Solver) -> Option<(Command, Reason)> {
    let steps = to_the_point(solver.explain());
    steps.iter().find_map(|step| Some((act_on(puzzle, step)?, reason_for(puzzle, step))))
}

/// None for a step that the player has already delivered or pencilled.
fn act_on(puzzle: &Puzzle, step: &Step) -> Option<Command> {
    let letter = puzzle.pending().find(|letter| letter.family == step.family)?;
    if let Some(place) = step.left.single() {
        return Some(deliver(puzzle, step.family, place));
    }
    let door = (step.struck - letter.pencilled_out).doors().next()?;
    Some(Command::Mark { family: puzzle.name(step.family).clone(), door })
}

fn reason_for(puzzle: &Puzzle, step: &Step) -> Reason {
    let family = puzzle.name(step.family).clone();
    let Some(clue) = step.clue else { return Reason::OnlyLeaver { family } };
    let other = step.other.map(|(other, doors)| (puzzle.name(other).clone(), doors));
    Reason::Clue { gossip: puzzle.gossip(clue), family, other, left: step.left }
}

/// Where the steps end by placing a family, keeps only those that it rests on.
fn to_the_point(steps: Vec<Step>) -> Vec<Step> {
    let Some(last) = steps.last().filter(|step| step.left.len() == 1) else { return steps };
    // A lamp or a leaver places a family because nobody else fits, which rests on every step.
    if last.clue.is_none_or(|clue| clue.families().is_empty()) {
        return steps;
    }
    let mut needed = vec![last.family];
    let mut kept = vec![];
    for step in steps.into_iter().rev() {
        if needed.contains(&step.family) {
            if let Some((other, _)) = step.other {
                needed.push(other);
            }
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

fn enquiry(puzzle: &Puzzle, solver: &Solver) -> Option<(Command, Reason)> {
    if puzzle.has_asked() {
        let is_any_left = puzzle.unanswered().next().is_some();
        return is_any_left.then_some((Command::Broadcast, Reason::Broadcast));
    }
    let question = puzzle.unanswered().find(|question| solver.is_decisive(question))?;
    let reason = Reason::Ask {
        building: puzzle.street.building(question.building)?.clone(),
        family: puzzle.name(question.family).clone(),
        topic: question.topic,
        left: solver.conclude(Depth::Full).of(question.family),
    };
    Some((Command::Ask { building: question.building }, reason))
}
