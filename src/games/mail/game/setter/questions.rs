//! Turns one clue into a question that is sure to settle the day, among others that are not.

use super::Draft;
use crate::{
    games::mail::game::{Clue, Depth, FamilyId, MAX_CLUES, Puzzle, Question, Solver, Topic},
    rules::{Dice, Keyword},
};

pub(super) fn withhold_a_clue(draft: &Draft, dice: &mut Dice) -> Option<Puzzle> {
    (0..draft.puzzle.clues.len()).find_map(|index| withhold(draft, index, dice))
}

fn withhold(draft: &Draft, index: usize, dice: &mut Dice) -> Option<Puzzle> {
    let mut puzzle = draft.puzzle.clone();
    let Clue::About(family, fact) = puzzle.clues.remove(index) else { return None };
    let topic = Topic::of(fact)?;
    let mut buildings: Vec<_> = puzzle.street.buildings().doors().collect();
    dice.shuffle(&mut buildings);
    let solver = Solver::new(&puzzle);
    let decisive = Question { building: buildings.pop()?, family, topic, answer: None };
    if !solver.is_decisive(&decisive) {
        return None;
    }

    let mut subjects = decoy_subjects(&puzzle, &solver);
    dice.shuffle(&mut subjects);
    let mut unused = subjects.into_iter();
    let mut questions = vec![decisive];
    for building in buildings {
        let ask = |(family, topic)| Question { building, family, topic, answer: None };
        if let Some(decoy) = unused.by_ref().map(ask).find(|it| !solver.is_decisive(it)) {
            questions.push(decoy);
        }
    }
    questions.sort_by_key(|question| question.building);

    let has_a_decoy = questions.len() > 1;
    let fits = puzzle.clues.len() + questions.len() <= MAX_CLUES;
    let all_in_town = questions.iter().all(|question| draft.home(question.family).is_some());
    (has_a_decoy && fits && all_in_town).then_some(Puzzle { questions, ..puzzle })
}

/// A decoy is about a family that is still in doubt, on a topic that no clue has covered.
fn decoy_subjects(puzzle: &Puzzle, solver: &Solver) -> Vec<(FamilyId, Topic)> {
    let known = solver.conclude(Depth::Full);
    let mut subjects = vec![];
    for family in puzzle.movers().filter(|family| known.is_in_doubt(*family)) {
        let is_told = |fact| puzzle.clues.contains(&Clue::About(family, fact));
        for topic in Topic::ALL {
            if !topic.answers().into_iter().any(is_told) {
                subjects.push((family, *topic));
            }
        }
    }
    subjects
}
