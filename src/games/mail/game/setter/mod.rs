//! Sets a day's puzzle: who moves where, and the fewest clues that prove it.

mod clues;
mod questions;

use super::{
    Clue, Depth, Fact, FamilyId, Letter, Place, Places, Puzzle, Solver,
    tuning::{LEAST_OPENING, Recipe, Use},
};
use crate::rules::Dice;

/// Drafts that may be thrown away for not being quite what is asked.
const PATIENCE: usize = 150;
/// Two empty houses can be too alike for what is asked, so the recipe gives way after this many failures.
const BARREN_DRAFTS: usize = 20;
/// The day is a quiet one after this many drafts with no sound puzzle. Only a tiny street comes to that.
const MAX_DRAFTS: usize = 400;
/// A day that should have questions and has none is worse than one with every other flaw.
const FLAWS_OF_NO_QUESTIONS: usize = 3;

/// A puzzle, and where each family of the street lives in its solution.
pub(super) struct Draft {
    pub puzzle: Puzzle,
    pub homes: Vec<Place>,
}

impl Draft {
    pub fn home(&self, family: FamilyId) -> Place {
        self.homes[family.0]
    }
}

struct Rated {
    draft: Draft,
    /// The number of ways in which the draft falls short of its recipe.
    flaws: usize,
}

/// `quiet` is the street as it stood last night.
pub(super) fn set(quiet: Puzzle, mut recipe: Recipe, dice: &mut Dice) -> Draft {
    let mut best: Option<Rated> = None;
    for count in 1..=MAX_DRAFTS {
        if let Some(rated) = try_draft(&quiet, recipe, dice)
            && best.as_ref().is_none_or(|best| rated.flaws < best.flaws)
        {
            best = Some(rated);
        }
        if best.as_ref().is_some_and(|best| best.flaws == 0 || count >= PATIENCE) {
            break;
        }
        if best.is_none() && count.is_multiple_of(BARREN_DRAFTS) {
            recipe = eased(recipe);
        }
    }
    match best {
        Some(best) => best.draft,
        None => Draft { homes: quiet.book.clone(), puzzle: quiet },
    }
}

/// A shorter opening, or else one more mover.
fn eased(recipe: Recipe) -> Recipe {
    if recipe.opening > LEAST_OPENING {
        Recipe { opening: recipe.opening - 1, ..recipe }
    } else {
        Recipe { movers: (recipe.movers + 1).min(recipe.sack_limit), ..recipe }
    }
}

fn try_draft(quiet: &Puzzle, recipe: Recipe, dice: &mut Dice) -> Option<Rated> {
    let mut draft = move_families(quiet, recipe, dice)?;
    draft.puzzle.clues = clues::choose(&draft, recipe, dice)?;
    let mut flaws = flaws_of_clues(&draft.puzzle, recipe);
    if recipe.questions {
        match questions::withhold_a_clue(&draft, dice) {
            Some(puzzle) => {
                // The choice of question is richest when one answer has to settle several families.
                flaws += usize::from(recipe.knotty && movers_in_doubt(&puzzle) < 2);
                draft.puzzle = puzzle;
            }
            None => flaws += FLAWS_OF_NO_QUESTIONS,
        }
    }
    Some(Rated { draft, flaws })
}

fn move_families(quiet: &Puzzle, recipe: Recipe, dice: &mut Dice) -> Option<Draft> {
    let mut movers: Vec<_> = quiet.street.families().collect();
    dice.shuffle(&mut movers);
    // Whoever left town yesterday comes first, because that family is always back today.
    movers.sort_by_key(|family| quiet.former(*family).is_some());
    movers.truncate(recipe.movers);

    let mut puzzle = quiet.clone();
    puzzle.sack = movers.iter().copied().map(Letter::to).collect();
    puzzle.sack.sort_by_key(|letter| letter.family);
    let mut free = puzzle.free();
    let mut homes = quiet.book.clone();
    if recipe.leaver {
        let leaver = movers.pop().filter(|family| quiet.former(*family).is_some())?;
        homes[leaver.0] = None;
        puzzle.leaver = true;
    }
    for family in movers {
        let doors = free - Places::of(quiet.former(family));
        let door = doors.doors().nth(dice.below(doors.len()) as usize)?;
        free = free - Places::door(door);
        homes[family.0] = Some(door);
    }
    Some(Draft { puzzle, homes })
}

fn flaws_of_clues(puzzle: &Puzzle, recipe: Recipe) -> usize {
    let solver = Solver::new(puzzle);
    let is_knotty = !solver.is_solved(&solver.conclude(Depth::Shallow));
    let has_forwarding =
        puzzle.clues.iter().any(|clue| matches!(clue, Clue::About(_, Fact::Forwarded(_))));
    usize::from(is_knotty != recipe.knotty)
        + usize::from(recipe.lights == Use::Featured && !puzzle.has_lamp())
        + usize::from(recipe.forwarding == Use::Featured && !has_forwarding)
}

fn movers_in_doubt(puzzle: &Puzzle) -> usize {
    let known = Solver::new(puzzle).conclude(Depth::Full);
    puzzle.movers().filter(|family| known.is_in_doubt(*family)).count()
}
