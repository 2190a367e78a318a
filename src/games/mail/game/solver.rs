//! Deduction as a person does it: one clue at a time, never supposing anything.

use super::{
    Clue, Fact, FamilyId, Places, Puzzle, Question, Relation, Roof, Side, street::MAX_DOORS,
};
use crate::rules::mail::DoorNumber;

/// How much reasoning the solver may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// A clue about two families is used only once one of them is placed.
    Shallow,
    Full,
}

/// One narrowing of where a family can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub family: FamilyId,
    /// None when every other mover is known to be in town, so that this one has left.
    pub clue: Option<Clue>,
    /// The clue's other family, and where it could be at that point.
    pub other: Option<(FamilyId, Places)>,
    pub struck: Places,
    pub left: Places,
}

/// A clue in terms of doors.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rule {
    Within(FamilyId, Places),
    Link(FamilyId, Relation, FamilyId),
    /// One of the movers is here.
    Filled(Places),
}

/// Where each family can still be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid([Places; MAX_DOORS]);

impl Grid {
    pub fn of(&self, family: FamilyId) -> Places {
        self.0[family.0]
    }

    pub fn is_in_doubt(&self, family: FamilyId) -> bool {
        self.of(family).len() > 1
    }

    fn set(&mut self, family: FamilyId, places: Places) {
        self.0[family.0] = places;
    }

    /// The step that keeps a family to these places, if that rules any out.
    fn keep(&self, family: FamilyId, places: Places) -> Option<Step> {
        let struck = self.of(family) - places;
        let left = self.of(family) & places;
        (!struck.is_empty()).then_some(Step { family, clue: None, other: None, struck, left })
    }
}

/// A day's street and movers, ready to have clues tried on it.
pub struct Solver<'a> {
    puzzle: &'a Puzzle,
    /// The houses under each roof, in the order of [`Roof`].
    roofs: [Places; 3],
    stood_empty: Places,
    /// What is known before any clue is read.
    pub(super) start: Grid,
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let mut start = Grid([Places::NONE; MAX_DOORS]);
        for family in puzzle.street.families() {
            let places = match puzzle.letter(family) {
                Some(letter) => puzzle.options(letter),
                None => Places::of(puzzle.former(family)),
            };
            start.set(family, places);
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
        let mut grid = self.start;
        let mut steps = vec![];
        while let Some(step) = self.most_telling_step(&grid) {
            grid.set(step.family, step.left);
            steps.push(step);
            if !grid.is_in_doubt(step.family) {
                break;
            }
        }
        steps
    }

    fn most_telling_step(&self, grid: &Grid) -> Option<Step> {
        let mut steps = vec![];
        for clue in self.puzzle.heard() {
            if let Some(step) = self.narrow(grid, self.rule(clue), Depth::Full) {
                steps.push(Step { clue: Some(clue), ..step });
            }
        }
        if let Some(rule) = self.leaver_rule() {
            steps.extend(self.narrow(grid, rule, Depth::Full));
        }
        steps.into_iter().min_by_key(|step| step.left.len())
    }

    /// Whether the answer places every mover, whichever it turns out to be.
    pub fn is_decisive(&self, question: &Question) -> bool {
        let known = self.conclude(Depth::Full);
        question.topic.answers().into_iter().all(|fact| {
            let answer = Clue::About(question.family, fact);
            let rules = self.rules(self.puzzle.heard().chain([answer]));
            let grid = self.settle(known, &rules, Depth::Full);
            let is_impossible = self.puzzle.movers().any(|family| grid.of(family).is_empty());
            is_impossible || self.is_solved(&grid)
        })
    }

    /// Whether what has been heard fits more than one way of housing the movers.
    /// Unlike the deductions it tries every supposition, as a patient player could.
    pub(super) fn is_ambiguous(&self) -> bool {
        self.solutions(self.start, &self.rules(self.puzzle.heard())) > 1
    }

    /// It stops counting once it has found two.
    fn solutions(&self, grid: Grid, rules: &[Rule]) -> usize {
        let grid = self.settle(grid, rules, Depth::Full);
        let open: Vec<_> = self.puzzle.movers().map(|family| (family, grid.of(family))).collect();
        let is_unfilled = |rule| match rule {
            Rule::Filled(place) => !open.iter().any(|(_, places)| places.meets(place)),
            Rule::Within(..) | Rule::Link(..) => false,
        };
        if self.puzzle.street.families().any(|family| grid.of(family).is_empty())
            || rules.iter().copied().chain(self.leaver_rule()).any(is_unfilled)
        {
            return 0;
        }
        let Some(&(family, places)) = open.iter().find(|(_, places)| places.len() > 1) else {
            return 1;
        };
        let mut found = 0;
        for place in places.doors().map(Some).chain(places.has(None).then_some(None)) {
            let mut supposed = grid;
            supposed.set(family, Places::of(place));
            found += self.solutions(supposed, rules);
            if found > 1 {
                break;
            }
        }
        found
    }

    pub(super) fn is_solved(&self, grid: &Grid) -> bool {
        self.puzzle.movers().all(|family| grid.of(family).len() == 1)
    }

    pub(super) fn has_placed_one(&self, grid: &Grid) -> bool {
        self.puzzle.movers().any(|family| !grid.is_in_doubt(family))
    }

    /// The houses that a clue points to, read alone against the street as the player knows it.
    /// It points to none while it ties together two families that are both still to be found.
    pub fn houses_meant_by(&self, clue: Clue) -> Places {
        if let Clue::About(_, Fact::Forwarded(false)) = clue {
            return self.puzzle.free_at_dawn() - self.stood_empty;
        }
        let doors = match self.rule(clue) {
            Rule::Within(_, doors) | Rule::Filled(doors) => doors,
            Rule::Link(first, relation, second) => {
                match self.puzzle.first_placed([second, first]) {
                    Some((_, door)) => self.related(relation, Places::door(door)),
                    None => Places::NONE,
                }
            }
        };
        doors & self.puzzle.street.houses()
    }

    pub(super) fn rules(&self, clues: impl IntoIterator<Item = Clue>) -> Vec<Rule> {
        clues.into_iter().map(|clue| self.rule(clue)).collect()
    }

    pub(super) fn rule(&self, clue: Clue) -> Rule {
        let (family, fact) = match clue {
            Clue::About(family, fact) => (family, fact),
            Clue::Lit(door) => return Rule::Filled(Places::door(door)),
        };
        let doors = match fact {
            Fact::Family(relation, other) => return Rule::Link(family, relation, other),
            Fact::Roof(roof) => self.roofs[roof as usize],
            Fact::Side(Side::Odd) => Places::ODD,
            Fact::Side(Side::Even) => Places::EVEN,
            Fact::End(true) => self.puzzle.street.ends(),
            Fact::End(false) => self.puzzle.street.ends().others(),
            Fact::Crossed(true) => self.former_side(family).others(),
            Fact::Crossed(false) => self.former_side(family),
            Fact::Forwarded(true) => self.stood_empty,
            Fact::Forwarded(false) => self.stood_empty.others(),
            Fact::Beside(door) => Places::door(door).next_door(),
        };
        Rule::Within(family, doors)
    }

    fn former_side(&self, family: FamilyId) -> Places {
        if Places::ODD.has(self.puzzle.former(family)) { Places::ODD } else { Places::EVEN }
    }

    /// The doors that stand in this relation to at least one of the given ones.
    pub(super) fn related(&self, relation: Relation, doors: Places) -> Places {
        match relation {
            Relation::Opposite => doors.opposite(),
            Relation::NextDoor => doors.next_door(),
            Relation::SameRoof => doors.alike(&self.roofs),
            Relation::SameSide => doors.alike(&[Places::ODD, Places::EVEN]),
        }
    }

    /// Applies the rules again and again, until they rule nothing more out.
    pub(super) fn settle(&self, mut grid: Grid, rules: &[Rule], depth: Depth) -> Grid {
        loop {
            let before = grid;
            for rule in rules.iter().copied().chain(self.leaver_rule()) {
                if let Some(step) = self.narrow(&grid, rule, depth) {
                    grid.set(step.family, step.left);
                }
            }
            self.strike_taken_places(&mut grid);
            if grid == before {
                return grid;
            }
        }
    }

    fn strike_taken_places(&self, grid: &mut Grid) {
        for placed in self.puzzle.movers() {
            let taken = grid.of(placed);
            if taken.len() == 1 {
                for other in self.puzzle.movers().filter(|other| *other != placed) {
                    grid.set(other, grid.of(other) - taken);
                }
            }
        }
    }

    /// Whether a clue about one family is true when it lives behind this door.
    pub(super) fn allows(&self, clue: Clue, door: DoorNumber) -> bool {
        matches!(self.rule(clue), Rule::Within(_, doors) if doors.has(Some(door)))
    }

    fn leaver_rule(&self) -> Option<Rule> {
        self.puzzle.leaver.then_some(Rule::Filled(Places::AWAY))
    }

    fn narrow(&self, grid: &Grid, rule: Rule, depth: Depth) -> Option<Step> {
        let lean_on = |family, relation, other| {
            let doors = grid.of(other);
            let may_have_left = doors.meets(Places::AWAY);
            let is_too_deep = depth == Depth::Shallow && grid.is_in_doubt(other);
            if may_have_left || is_too_deep {
                return None;
            }
            let step = grid.keep(family, self.related(relation, doors) | Places::AWAY)?;
            Some(Step { other: Some((other, doors)), ..step })
        };
        match rule {
            Rule::Within(family, doors) => grid.keep(family, doors | Places::AWAY),
            Rule::Link(first, relation, second) => {
                lean_on(first, relation, second).or_else(|| lean_on(second, relation, first))
            }
            Rule::Filled(place) => {
                let mut able = self.puzzle.movers().filter(|family| grid.of(*family).meets(place));
                let first = able.next()?;
                if able.next().is_none() { grid.keep(first, place) } else { None }
            }
        }
    }
}

impl Puzzle {
    /// Whether a question is needed: the gossip alone leaves some mover in doubt, however it is read.
    pub fn lacks_a_clue(&self) -> bool {
        self.may_ask() && Solver::new(self).is_ambiguous()
    }
}
