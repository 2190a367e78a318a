//! Deduction as a person does it: one clue at a time, never supposing anything.

use super::{
    Clue, Fact, Family, Places, Puzzle, Question, Relation, Roof, Side, street::MAX_DOORS,
};
use crate::rules::mail::DoorNumber;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// A clue about two families is used only once one of them is placed.
    Shallow,
    Full,
}

/// One narrowing of where a family can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub family: Family,
    /// None when every other mover is known to be in town, so that this one has left.
    pub clue: Option<Clue>,
    /// The clue's other family, and where it could be at that point.
    pub other: Option<(Family, Places)>,
    pub struck: Places,
    pub left: Places,
}

/// A clue in terms of doors.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rule {
    Within(Family, Places),
    Link(Family, Relation, Family),
    /// One of the movers is here.
    Filled(Places),
}

/// Where each family can still be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid([Places; MAX_DOORS]);

impl Grid {
    pub fn of(&self, family: Family) -> Places {
        self.0[family.0]
    }
}

/// A day's street and movers, ready to have clues tried on it.
pub struct Solver<'a> {
    puzzle: &'a Puzzle,
    roofs: [Places; 3],
    stood_empty: Places,
    /// What is known before any clue is read.
    pub(super) start: Grid,
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut start = Grid([Places::NONE; MAX_DOORS]);
        for family in puzzle.street.families() {
            let home = Places::of(puzzle.former(family));
            start.0[family.0] = puzzle.letter(family).map_or(home, |it| puzzle.options(it));
        }
        let roofs = [Roof::Pointed, Roof::Flat, Roof::Domed].map(|roof| puzzle.street.roofed(roof));
        Self { puzzle, roofs, stood_empty: puzzle.stood_empty(), start }
    }

    /// All that follows from what has been heard.
    pub fn conclude(&self, depth: Depth) -> Grid {
        self.settle(self.start, &self.rules(self.puzzle.heard()), depth)
    }

    /// The deductions, most telling first, until one places a family or none is left.
    pub fn explain(&self) -> Vec<Step> {
        let clues: Vec<_> = self.puzzle.heard().collect();
        let rules = self.rules(clues.iter().copied());
        let mut grid = self.start;
        let mut steps = vec![];
        loop {
            let sources = rules.iter().copied().zip(clues.iter().copied().map(Some));
            let sources = sources.chain(self.leaver_rule().map(|rule| (rule, None)));
            let found = sources.filter_map(|(rule, clue)| {
                self.narrow(&grid, rule, Depth::Full).map(|step| Step { clue, ..step })
            });
            let Some(step) = found.min_by_key(|step| step.left.len()) else { return steps };
            grid.0[step.family.0] = step.left;
            steps.push(step);
            if step.left.len() <= 1 {
                return steps;
            }
        }
    }

    /// Whether the answer places every mover, whichever it turns out to be.
    pub fn is_decisive(&self, question: &Question) -> bool {
        let mut rules = self.rules(self.puzzle.heard());
        let known = self.settle(self.start, &rules, Depth::Full);
        question.topic.answers().into_iter().all(|fact| {
            rules.push(self.rule(Clue::About(question.family, fact)));
            let grid = self.settle(known, &rules, Depth::Full);
            rules.pop();
            self.is_solved(&grid) || self.movers().any(|family| grid.of(family).is_empty())
        })
    }

    pub(super) fn is_solved(&self, grid: &Grid) -> bool {
        self.movers().all(|family| grid.of(family).len() == 1)
    }

    pub(super) fn rules(&self, clues: impl IntoIterator<Item = Clue>) -> Vec<Rule> {
        clues.into_iter().map(|clue| self.rule(clue)).collect()
    }

    pub(super) fn rule(&self, clue: Clue) -> Rule {
        let (family, fact) = match clue {
            Clue::About(family, fact) => (family, fact),
            Clue::Lit(door) => return Rule::Filled(Places::door(door)),
        };
        let either =
            |holds, doors| if holds { doors } else { (Places::ODD | Places::EVEN) - doors };
        let doors = match fact {
            Fact::Family(relation, other) => return Rule::Link(family, relation, other),
            Fact::Roof(roof) => self.roofs[roof as usize],
            Fact::Side(side) => either(side == Side::Odd, Places::ODD),
            Fact::End(holds) => either(holds, self.puzzle.street.ends()),
            Fact::Crossed(holds) => {
                either(holds != Places::ODD.has(self.puzzle.former(family)), Places::ODD)
            }
            Fact::Forwarded(holds) => either(holds, self.stood_empty),
            Fact::Beside(door) => Places::door(door).next_door(),
        };
        Rule::Within(family, doors)
    }

    /// The doors that stand in this relation to at least one of the given ones.
    pub(super) fn related(&self, relation: Relation, doors: Places) -> Places {
        let alike = |groups: &[Places]| {
            groups.iter().fold(Places::NONE, |all, group| match (doors & *group).len() {
                0 => all,
                1 => all | (*group - doors),
                _ => all | *group,
            })
        };
        match relation {
            Relation::Opposite => doors.opposite(),
            Relation::NextDoor => doors.next_door(),
            Relation::SameRoof => alike(&self.roofs),
            Relation::SameSide => alike(&[Places::ODD, Places::EVEN]),
        }
    }

    pub(super) fn settle(&self, mut grid: Grid, rules: &[Rule], depth: Depth) -> Grid {
        loop {
            let before = grid;
            for rule in rules.iter().copied().chain(self.leaver_rule()) {
                if let Some(step) = self.narrow(&grid, rule, depth) {
                    grid.0[step.family.0] = step.left;
                }
            }
            for placed in self.movers() {
                let taken = grid.of(placed);
                if taken.len() == 1 {
                    for other in self.movers().filter(|other| *other != placed) {
                        grid.0[other.0] = grid.of(other) - taken;
                    }
                }
            }
            if grid == before {
                return grid;
            }
        }
    }

    /// Whether a clue about this family is true when it lives behind this door.
    pub(super) fn allows(&self, clue: Clue, door: DoorNumber) -> bool {
        matches!(self.rule(clue), Rule::Within(_, doors) if doors.has(Some(door)))
    }

    pub(super) fn movers(&self) -> impl Iterator<Item = Family> {
        self.puzzle.sack.iter().map(|letter| letter.family)
    }

    fn leaver_rule(&self) -> Option<Rule> {
        self.puzzle.leaver.then_some(Rule::Filled(Places::AWAY))
    }

    fn narrow(&self, grid: &Grid, rule: Rule, depth: Depth) -> Option<Step> {
        let keep = |family, places: Places, other| {
            let struck = grid.of(family) - places;
            let left = grid.of(family) & places;
            (!struck.is_empty()).then_some(Step { family, clue: None, other, struck, left })
        };
        let lean_on = |family, relation, other| {
            let doors = grid.of(other);
            if doors.meets(Places::AWAY) || depth == Depth::Shallow && doors.len() > 1 {
                return None;
            }
            keep(family, self.related(relation, doors) | Places::AWAY, Some((other, doors)))
        };
        match rule {
            Rule::Within(family, doors) => keep(family, doors | Places::AWAY, None),
            Rule::Link(first, relation, second) => {
                lean_on(first, relation, second).or_else(|| lean_on(second, relation, first))
            }
            Rule::Filled(place) => {
                let mut able = self.movers().filter(|family| grid.of(*family).meets(place));
                let only = able.next().filter(|_| able.next().is_none())?;
                keep(only, place, None)
            }
        }
    }
}
