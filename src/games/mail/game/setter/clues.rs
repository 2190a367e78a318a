//! Chooses a draft's clues: enough to prove every door, and none that can be spared.

use std::mem::discriminant;

use super::Draft;
use crate::{
    games::mail::game::{
        Clue, Depth, Fact, FamilyId, MAX_CLUES, Places, Puzzle, Relation, Solver, Topic,
        solver::Rule,
        tuning::{LEAST_OPENING, Recipe, Use},
    },
    rules::{Dice, Keyword},
};

pub(super) fn choose(draft: &Draft, recipe: Recipe, dice: &mut Dice) -> Option<Vec<Clue>> {
    let solver = Solver::new(&draft.puzzle);
    let depth = if recipe.knotty { Depth::Full } else { Depth::Shallow };
    let mut pool = candidates(draft, &solver, recipe);
    pool.sort_by_cached_key(|clue| dice.below(reluctance(*clue, &draft.puzzle, recipe)));

    let mut clues = take_until_solved(&draft.puzzle, &solver, pool, depth, recipe.opening)?;
    drop_spare(&mut clues, &solver, depth);
    // Even on a gentle day, the best reasoning must need every clue.
    drop_spare(&mut clues, &solver, Depth::Full);
    dice.shuffle(&mut clues);
    (clues.len() <= MAX_CLUES).then_some(clues)
}

fn take_until_solved(
    puzzle: &Puzzle,
    solver: &Solver,
    pool: Vec<Clue>,
    depth: Depth,
    opening: usize,
) -> Option<Vec<Clue>> {
    let all_in_town = Puzzle { leaver: false, ..puzzle.clone() };
    let trusting = Solver::new(&all_in_town);
    let mut pool = pool.into_iter();
    let mut clues = vec![];
    let mut rules = vec![];
    let mut grid = solver.start;
    while !solver.is_solved(&grid) {
        let clue = pool.next()?;
        let rule = solver.rule(clue);
        let is_repeat = clues.iter().any(|taken| repeats(*taken, clue));
        if !is_repeat && !gives_a_door(&trusting, &mut vec![rule], &rules, opening - LEAST_OPENING)
        {
            clues.push(clue);
            rules.push(rule);
            grid = solver.settle(grid, &rules, depth);
        }
    }
    Some(clues)
}

/// Whether the clues in hand place a family, with the help of at most `more` of the others.
fn gives_a_door(solver: &Solver, in_hand: &mut Vec<Rule>, others: &[Rule], more: usize) -> bool {
    let places_one =
        |rules: &[Rule]| solver.has_placed_one(&solver.settle(solver.start, rules, Depth::Full));
    if more == 0 {
        return places_one(in_hand);
    }
    // If all of them together place nobody, neither do a few.
    let all_do = places_one(&[in_hand, others].concat());
    if !all_do || others.len() <= more {
        return all_do;
    }
    (0..others.len()).any(|index| {
        in_hand.push(others[index]);
        let gives = gives_a_door(solver, in_hand, &others[index + 1..], more - 1);
        in_hand.pop();
        gives
    })
}

/// Drops each clue that the solver can do without, the latest first.
fn drop_spare(clues: &mut Vec<Clue>, solver: &Solver, depth: Depth) {
    let mut rules = solver.rules(clues.iter().copied());
    for index in (0..clues.len()).rev() {
        let rule = rules.remove(index);
        if solver.is_solved(&solver.settle(solver.start, &rules, depth)) {
            clues.remove(index);
        } else {
            rules.insert(index, rule);
        }
    }
}

/// Several lamps would do all the work, and two roofs for one family would name the leaver at a glance.
fn repeats(first: Clue, second: Clue) -> bool {
    match (first, second) {
        (Clue::Lit(_), Clue::Lit(_)) => true,
        (Clue::About(_, Fact::Family(..)), _) => false,
        (Clue::About(family, fact), Clue::About(other, again)) => {
            family == other && discriminant(&fact) == discriminant(&again)
        }
        (Clue::Lit(_), Clue::About(..)) | (Clue::About(..), Clue::Lit(_)) => false,
    }
}

/// Each clue rolls a die of this many sides, and the lowest rolls are taken first.
fn reluctance(clue: Clue, puzzle: &Puzzle, recipe: Recipe) -> u32 {
    let unless_featured = |sort, sides| if sort == Use::Featured { 10 } else { sides };
    let Clue::About(_, fact) = clue else { return unless_featured(recipe.lights, 1200) };
    match fact {
        Fact::Forwarded(_) => unless_featured(recipe.forwarding, 600),
        Fact::Family(relation, other) if puzzle.has_moved(other) => match relation {
            Relation::Opposite | Relation::NextDoor => 20,
            Relation::SameRoof if recipe.knotty => 60,
            Relation::SameRoof | Relation::SameSide => 200,
        },
        Fact::Family(Relation::Opposite | Relation::NextDoor, _) => 60,
        Fact::Family(Relation::SameRoof | Relation::SameSide, _) => 1000,
        Fact::Beside(_) => 30,
        Fact::Roof(_) | Fact::Crossed(true) | Fact::End(true) => 120,
        Fact::Side(_) | Fact::Crossed(false) | Fact::End(false) => 300,
    }
}

/// Everything that is true of the movers, and anything at all about one that has left town.
fn candidates(draft: &Draft, solver: &Solver, recipe: Recipe) -> Vec<Clue> {
    let mut pool = vec![];
    for family in draft.puzzle.movers() {
        for fact in facts_to_try(&draft.puzzle, family, recipe) {
            let clue = Clue::About(family, fact);
            if can_be_told(draft, solver, clue) {
                pool.push(clue);
            }
        }
        if let Some(door) = draft.home(family)
            && recipe.lights != Use::NotYet
        {
            pool.push(Clue::Lit(door));
        }
    }
    pool
}

/// Every fact that today's gossip could tell of a family, true or not.
fn facts_to_try(puzzle: &Puzzle, family: FamilyId, recipe: Recipe) -> Vec<Fact> {
    let was_in_town = puzzle.former(family).is_some();
    let mut facts = Topic::Roof.answers();
    facts.extend(Topic::End.answers());
    facts.extend(puzzle.street.buildings().doors().map(Fact::Beside));
    if was_in_town && !recipe.questions {
        facts.extend([Fact::Crossed(true), Fact::Crossed(false)]);
    } else {
        facts.extend(Topic::Side.answers());
    }
    if was_in_town && recipe.forwarding != Use::NotYet {
        facts.extend([Fact::Forwarded(true), Fact::Forwarded(false)]);
    }
    for other in puzzle.street.families().filter(|other| *other != family) {
        let relations = if puzzle.has_moved(other) {
            Relation::ALL
        } else {
            &[Relation::NextDoor, Relation::SameRoof]
        };
        facts.extend(relations.iter().map(|relation| Fact::Family(*relation, other)));
    }
    facts
}

fn can_be_told(draft: &Draft, solver: &Solver, clue: Clue) -> bool {
    let is_there_or_away = |family, doors: Places| (doors | Places::AWAY).has(draft.home(family));
    match solver.rule(clue) {
        Rule::Within(family, doors) => is_there_or_away(family, doors),
        Rule::Link(family, relation, other) => draft.home(other).is_some_and(|door| {
            is_there_or_away(family, solver.related(relation, Places::door(door)))
        }),
        Rule::Filled(_) => true,
    }
}
