//! The Round's players: one who takes a family at a time, and one who never has to guess.

use super::game::{
    Command, Depth, Family, Place, Puzzle, Question, Reason, Round, Solver, Step, View,
};
use crate::kit::bot::Strategy;

impl Strategy for Round {
    type Reason = Reason;

    /// Reads each clue against the families that are already placed, and guesses when that runs out.
    fn greedy(view: &View) -> Command {
        let puzzle = &view.puzzle;
        let grid = Solver::new(puzzle).conclude(Depth::Shallow);
        let pending = puzzle.pending().map(|letter| (letter.family, grid.of(letter.family)));
        let Some((family, places)) = pending.min_by_key(|(_, places)| places.len()) else {
            return Command::Next;
        };
        let in_doubt = |question: &&Question| grid.of(question.family).len() > 1;
        match puzzle.questions.iter().find(in_doubt) {
            Some(question) if places.len() > 1 && !puzzle.has_asked() => {
                Command::Ask { building: question.building }
            }
            _ if places.is_empty() => Command::Office { family: puzzle.name(family).clone() },
            _ => deliver(puzzle, family, places.doors().next()),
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

fn deliver(puzzle: &Puzzle, family: Family, place: Place) -> Command {
    let family = puzzle.name(family).clone();
    match place {
        Some(door) => Command::Knock { family, door },
        None => Command::Return { family },
    }
}

fn last_place(puzzle: &Puzzle) -> Option<(Command, Reason)> {
    let (family, place) =
        puzzle.pending().find_map(|it| Some((it.family, puzzle.options(it).single()?)))?;
    let reason = Reason::LastPlace { family: puzzle.name(family).clone(), place };
    Some((deliver(puzzle, family, place), reason))
}

fn deduction(puzzle: &Puzzle, solver: &Solver) -> Option<(Command, Reason)> {
    to_the_point(solver.explain()).into_iter().find_map(|step| {
        let letter = puzzle.letter(step.family).filter(|letter| letter.fate.is_none())?;
        let family = puzzle.name(step.family).clone();
        let command = match step.left.single() {
            Some(place) => deliver(puzzle, step.family, place),
            None => {
                let door = (step.struck - letter.pencilled_out).doors().next()?;
                Command::Mark { family: family.clone(), door }
            }
        };
        let other = step.other.map(|(other, doors)| (puzzle.name(other).clone(), doors));
        let reason = match step.clue {
            Some(clue) => {
                Reason::Clue { gossip: puzzle.gossip(clue), family, other, left: step.left }
            }
            None => Reason::OnlyLeaver { family },
        };
        Some((command, reason))
    })
}

/// Where the steps end by placing a family, keeps only those that it rests on.
fn to_the_point(mut steps: Vec<Step>) -> Vec<Step> {
    let Some(last) = steps.last().filter(|step| step.left.len() == 1) else { return steps };
    // "Nobody else can be there" rests on everybody.
    if last.clue.is_none_or(|clue| clue.families().next().is_none()) {
        return steps;
    }
    let mut needed = vec![last.family];
    steps.reverse();
    steps.retain(|step| {
        let keep = needed.contains(&step.family);
        needed.extend(step.other.filter(|_| keep).map(|(other, _)| other));
        keep
    });
    steps.reverse();
    steps
}

fn enquiry(puzzle: &Puzzle, solver: &Solver) -> Option<(Command, Reason)> {
    let open = || puzzle.questions.iter().filter(|question| question.answer.is_none());
    if puzzle.has_asked() {
        return open().next().map(|_| (Command::Broadcast, Reason::Broadcast));
    }
    let question = open().find(|question| solver.is_decisive(question))?;
    let reason = Reason::Ask {
        building: puzzle.street.building(question.building)?.clone(),
        family: puzzle.name(question.family).clone(),
        topic: question.topic,
        left: solver.conclude(Depth::Full).of(question.family),
    };
    Some((Command::Ask { building: question.building }, reason))
}
