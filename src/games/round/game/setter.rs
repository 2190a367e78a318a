//! Sets a day's puzzle: who moves where, and the fewest clues that prove it.

use std::mem::discriminant;

use super::{
    Clue, Depth, Fact, Family, Letter, MAX_CLUES, Place, Places, Puzzle, Question, Relation,
    Solver, Topic,
    solver::Rule,
    tuning::{Recipe, Use},
};
use crate::rules::{Dice, Keyword};

/// Two empty houses can be too alike for a few movers. After this many barren drafts, one more moves.
const BARREN_DRAFTS: usize = 20;
/// After this many with no sound puzzle, the day is a quiet one. Only a tiny street comes to that.
const DRAFTS: usize = 400;

/// A puzzle, and where each family of the street lives in its solution.
pub(super) struct Draft {
    pub puzzle: Puzzle,
    pub homes: Vec<Place>,
}

/// `quiet` is the street as it stood last night.
pub(super) fn set(quiet: Puzzle, mut recipe: Recipe, dice: &mut Dice) -> Draft {
    let mut best: Option<(usize, Draft)> = None;
    for count in 1..=DRAFTS {
        let found = draft(&quiet, recipe, dice).map(|mut it| (finish(&mut it, recipe, dice), it));
        best = best.into_iter().chain(found).min_by_key(|(flaws, _)| *flaws);
        if best.as_ref().is_some_and(|(flaws, _)| *flaws == 0 || count >= recipe.patience) {
            break;
        }
        if best.is_none() && count.is_multiple_of(BARREN_DRAFTS) {
            recipe.movers = (recipe.movers + 1).min(recipe.sack_limit);
        }
    }
    best.map_or_else(|| Draft { homes: quiet.book.clone(), puzzle: quiet }, |(_, draft)| draft)
}

fn draft(quiet: &Puzzle, recipe: Recipe, dice: &mut Dice) -> Option<Draft> {
    let mut draft = move_families(quiet, recipe, dice)?;
    draft.puzzle.clues = choose_clues(&draft, recipe, dice)?;
    Some(draft)
}

fn move_families(quiet: &Puzzle, recipe: Recipe, dice: &mut Dice) -> Option<Draft> {
    let mut movers: Vec<_> = quiet.street.families().collect();
    dice.shuffle(&mut movers);
    // Whoever left town yesterday is back today.
    movers.sort_by_cached_key(|family| usize::from(quiet.former(*family).is_some()));
    movers.truncate(recipe.movers);
    let mut puzzle = quiet.clone();
    puzzle.sack = movers.iter().copied().map(Letter::to).collect();
    puzzle.sack.sort_by_key(|letter| letter.family);
    let mut free = puzzle.free();
    let mut homes = quiet.book.clone();
    if recipe.leaver {
        puzzle.leaver = true;
        homes[movers.pop()?.0].take()?;
    }
    for family in movers {
        let doors = free - Places::of(quiet.former(family));
        let door = doors.doors().nth(dice.below(doors.len()) as usize)?;
        free = free - Places::door(door);
        homes[family.0] = Some(door);
    }
    Some(Draft { puzzle, homes })
}

/// Takes clues until the solver is through, then drops each that it can do without.
fn choose_clues(draft: &Draft, recipe: Recipe, dice: &mut Dice) -> Option<Vec<Clue>> {
    let solver = Solver::new(&draft.puzzle);
    let all_in_town = Puzzle { leaver: false, ..draft.puzzle.clone() };
    let plain = Solver::new(&all_in_town);
    let gives_a_door = |rule| {
        let grid = plain.settle(plain.start, &[rule], Depth::Full);
        plain.movers().any(|family| grid.of(family).len() < 2)
    };
    let mut pool = candidates(draft, &solver, recipe);
    pool.sort_by_cached_key(|clue| dice.below(reluctance(*clue, &draft.puzzle, recipe)));
    let mut clues = vec![];
    let mut rules = vec![];
    let mut grid = solver.start;
    let mut pool = pool.into_iter();
    let depth = if recipe.knotty { Depth::Full } else { Depth::Shallow };
    while !solver.is_solved(&grid) {
        let clue = pool.next()?;
        let rule = solver.rule(clue);
        if !clues.iter().any(|taken| repeats(*taken, clue)) && !gives_a_door(rule) {
            clues.push(clue);
            rules.push(rule);
            grid = solver.settle(grid, &rules, depth);
        }
    }
    // The second pass makes the set minimal for the best reasoning too, even on a gentle day.
    for depth in [depth, Depth::Full] {
        for index in (0..rules.len()).rev() {
            let rule = rules.remove(index);
            if solver.is_solved(&solver.settle(solver.start, &rules, depth)) {
                clues.remove(index);
            } else {
                rules.insert(index, rule);
            }
        }
    }
    dice.shuffle(&mut clues);
    (clues.len() <= MAX_CLUES).then_some(clues)
}

/// Several lamps would do all the work, and two roofs for one family would name the leaver at a glance.
fn repeats(first: Clue, second: Clue) -> bool {
    match (first, second) {
        (Clue::Lit(_), Clue::Lit(_)) => true,
        (Clue::About(_, Fact::Family(..)), _) => false,
        (Clue::About(family, fact), Clue::About(other, again)) => {
            family == other && discriminant(&fact) == discriminant(&again)
        }
        _ => false,
    }
}

/// Clues are taken in the order of a roll of this many sides, so those with few come first.
fn reluctance(clue: Clue, puzzle: &Puzzle, recipe: Recipe) -> u32 {
    let unless_featured = |sort, sides| if sort == Use::Featured { 10 } else { sides };
    match clue {
        Clue::Lit(_) => unless_featured(recipe.lights, 1200),
        Clue::About(_, Fact::Forwarded(_)) => unless_featured(recipe.forwarding, 600),
        Clue::About(_, Fact::Family(relation, other)) => {
            match (relation, puzzle.letter(other).is_some()) {
                (Relation::Opposite | Relation::NextDoor, true) => 20,
                (Relation::SameRoof, true) if recipe.knotty => 60,
                (Relation::Opposite | Relation::NextDoor, false) => 60,
                (_, true) => 200,
                (_, false) => 1000,
            }
        }
        Clue::About(_, Fact::Beside(_)) => 30,
        Clue::About(_, Fact::Roof(_) | Fact::Crossed(true) | Fact::End(true)) => 120,
        Clue::About(..) => 300,
    }
}

/// Everything that is true of the movers, and anything at all about one that has left town.
fn candidates(draft: &Draft, solver: &Solver, recipe: Recipe) -> Vec<Clue> {
    let Draft { puzzle, homes } = draft;
    let street = &puzzle.street;
    let home = |family: Family| homes[family.0];
    let holds = |clue: &Clue| match solver.rule(*clue) {
        Rule::Within(family, doors) => (doors | Places::AWAY).has(home(family)),
        Rule::Link(family, relation, other) => {
            let beside = solver.related(relation, Places::of(home(other)));
            home(other).is_some() && (beside | Places::AWAY).has(home(family))
        }
        Rule::Filled(_) => true,
    };
    let shared = [Topic::Roof.answers(), Topic::End.answers()].concat();
    let landmarks = street.buildings().doors().map(Fact::Beside);
    let shared: Vec<_> = shared.into_iter().chain(landmarks).collect();
    let mut pool = vec![];
    for family in solver.movers() {
        let mut offer = |fact| pool.extend(Some(Clue::About(family, fact)).filter(holds));
        shared.iter().copied().for_each(&mut offer);
        if puzzle.former(family).is_none() || recipe.questions {
            Topic::Side.answers().into_iter().for_each(&mut offer);
        } else {
            [true, false].map(Fact::Crossed).into_iter().for_each(&mut offer);
        }
        if puzzle.former(family).is_some() && recipe.forwarding != Use::NotYet {
            [true, false].map(Fact::Forwarded).into_iter().for_each(&mut offer);
        }
        for other in street.families().filter(|other| *other != family) {
            let relations = match puzzle.letter(other) {
                Some(_) => Relation::ALL,
                None => &[Relation::NextDoor, Relation::SameRoof],
            };
            relations.iter().for_each(|relation| offer(Fact::Family(*relation, other)));
        }
        if recipe.lights != Use::NotYet {
            pool.extend(home(family).map(Clue::Lit));
        }
    }
    pool
}

/// Adds the day's questions, and counts the ways in which the draft falls short of its recipe.
fn finish(draft: &mut Draft, recipe: Recipe, dice: &mut Dice) -> usize {
    let solver = Solver::new(&draft.puzzle);
    let knotty = !solver.is_solved(&solver.conclude(Depth::Shallow));
    let lacks = |sort, test: fn(&Clue) -> bool| {
        sort == Use::Featured && !draft.puzzle.clues.iter().any(test)
    };
    let flaws = usize::from(knotty != recipe.knotty)
        + usize::from(lacks(recipe.lights, |clue| matches!(clue, Clue::Lit(_))))
        + usize::from(lacks(recipe.forwarding, |clue| {
            matches!(clue, Clue::About(_, Fact::Forwarded(_)))
        }));
    if !recipe.questions {
        return flaws;
    }
    match (0..draft.puzzle.clues.len()).find_map(|index| withhold(draft, index, dice)) {
        Some(puzzle) => {
            // The choice is richest when one answer has to settle several families.
            let known = Solver::new(&puzzle).conclude(Depth::Full);
            let in_doubt = puzzle.sack.iter().filter(|it| known.of(it.family).len() > 1).count();
            draft.puzzle = puzzle;
            flaws + usize::from(recipe.knotty && in_doubt < 2)
        }
        None => flaws + 3,
    }
}

/// Turns one clue into a question that is sure to settle the day, among others that are not.
fn withhold(draft: &Draft, index: usize, dice: &mut Dice) -> Option<Puzzle> {
    let (family, topic) = match draft.puzzle.clues[index] {
        Clue::About(family, Fact::Roof(_)) => (family, Topic::Roof),
        Clue::About(family, Fact::Side(_)) => (family, Topic::Side),
        Clue::About(family, Fact::End(_)) => (family, Topic::End),
        _ => return None,
    };
    let mut puzzle = draft.puzzle.clone();
    puzzle.clues.remove(index);
    let mut buildings: Vec<_> = puzzle.street.buildings().doors().collect();
    dice.shuffle(&mut buildings);
    let solver = Solver::new(&puzzle);
    let mut questions = vec![Question { building: buildings.pop()?, family, topic, answer: None }];
    if !solver.is_decisive(&questions[0]) {
        return None;
    }
    // A decoy is about a family that is still in doubt, on a topic that no clue has covered.
    let known = solver.conclude(Depth::Full);
    let mut decoys: Vec<_> = solver
        .movers()
        .filter(|family| known.of(*family).len() > 1)
        .flat_map(|family| Topic::ALL.iter().map(move |topic| (family, *topic)))
        .filter(|(family, topic)| {
            !topic.answers().iter().any(|fact| puzzle.clues.contains(&Clue::About(*family, *fact)))
        })
        .collect();
    dice.shuffle(&mut decoys);
    let mut decoys = decoys.into_iter();
    for building in buildings {
        let asked = |(family, topic)| Question { building, family, topic, answer: None };
        questions.extend(decoys.by_ref().map(asked).find(|it| !solver.is_decisive(it)));
    }
    questions.sort_by_key(|question| question.building);
    let fits = questions.len() > 1 && puzzle.clues.len() + questions.len() <= MAX_CLUES;
    let in_town = questions.iter().all(|question| draft.homes[question.family.0].is_some());
    (fits && in_town).then_some(Puzzle { questions, ..puzzle })
}
