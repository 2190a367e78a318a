//! The best that any play could have done with the same pets and dice, in Classic.
//!
//! A pet lives as long as its shorter gauge, and meals never compete with playtimes. So the search picks an age
//! for each pet in turn, and tracks for each gauge apart which days' care could still be left for the others.

use crate::rules::{
    Amount,
    colony::{ByNeed, Colony, GROWN_AGE, Need},
};

/// With more pets than this, the search would keep the player waiting.
pub const MOST_PETS_WITH_PAR: usize = 6;
/// Care on the last day changes nothing.
const CARE_DAYS: usize = GROWN_AGE as usize - 1;

/// One bit for each day whose care is still to be given.
type DaySet = usize;

/// The best possible score of a finished Classic game, and how the player's fell short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hindsight {
    pub par: Amount,
    /// The age of each pet in one game that makes par.
    pub ages: Vec<u8>,
    /// The first day after which par was out of reach.
    pub slipped: Option<u8>,
    /// Who should have had that day's care, where it had to go elsewhere.
    pub remedy: ByNeed<Option<usize>>,
}

impl Hindsight {
    pub(super) fn of(colony: &Colony) -> Option<Self> {
        if colony.picnic().is_some() || colony.pets().len() > MOST_PETS_WITH_PAR {
            return None;
        }
        let ages = Search::after(colony, 0).best_from(0)?;
        let total = ages.iter().copied().map(u32::from).sum();
        let mut hindsight =
            Self { par: colony.score_of(total), ages, slipped: None, remedy: ByNeed::default() };
        // These are the ages of a game that makes par, and begins as the player's did.
        let mut within_reach = hindsight.ages.clone();
        for played in 1..=CARE_DAYS {
            let Some(ages) = Search::after(colony, played).best_from(total) else {
                hindsight.slipped = Some(played as u8);
                hindsight.remedy =
                    ByNeed::from_fn(|need| remedy(colony, need, played, &within_reach));
                break;
            };
            within_reach = ages;
        }
        Some(hindsight)
    }
}

/// Who got one gauge's care on each of the first days.
pub(super) fn cared(colony: &Colony, need: Need, days: usize) -> Vec<Option<usize>> {
    let served = |day| colony.pets().iter().position(|pet| pet.life.servings_on(day, need) > 0);
    (1..=days as u8).map(served).collect()
}

/// Who needed the care of `day` for all to reach `ages`. None if the player's own choice would do.
fn remedy(colony: &Colony, need: Need, day: usize, ages: &[u8]) -> Option<usize> {
    let mut past = cared(colony, need, day);
    if can_reach(colony, need, &past, ages) {
        return None;
    }
    for place in 0..ages.len() {
        past[day - 1] = Some(place);
        if can_reach(colony, need, &past, ages) {
            return Some(place);
        }
    }
    None
}

/// Whether one gauge lets every pet reach its age, when the first days' care went as in `past`.
fn can_reach(colony: &Colony, need: Need, past: &[Option<usize>], ages: &[u8]) -> bool {
    let side = Side::new(colony, need, past);
    let mut lefts = vec![days_after(past.len())];
    for (place, age) in ages.iter().enumerate() {
        lefts = side.spend(place, *age, &lefts, 0);
    }
    !lefts.is_empty()
}

fn days_after(played: usize) -> DaySet {
    (1 << (CARE_DAYS - played)) - 1
}

/// The age that one gauge allows when the first days' care went as in `past`, and it gets care on `days` after.
fn span(colony: &Colony, place: usize, need: Need, past: &[Option<usize>], days: DaySet) -> u8 {
    let gauge = colony.pets()[place].gauges[need];
    let appetite = colony.appetite(place, need);
    let mut level = gauge.start;
    for (index, day) in colony.days()[..CARE_DAYS].iter().enumerate() {
        let cared = match index.checked_sub(past.len()) {
            None => past[index] == Some(place),
            Some(bit) => days & (1 << bit) != 0,
        };
        if cared {
            level = appetite.after_care(level, gauge.max, day.rolls[need]);
        }
        level = level.saturating_sub(appetite.loss);
        if level == 0 {
            return index as u8 + 1;
        }
    }
    GROWN_AGE
}

/// Every part of a set of days, from the whole of it to none.
fn subsets(days: DaySet) -> impl Iterator<Item = DaySet> {
    std::iter::successors(Some(days), move |part| part.checked_sub(1).map(|less| less & days))
}

/// One gauge of every pet.
struct Side {
    /// By pet, then age: the sets of days that reach the age with no day to spare.
    ways: Vec<Vec<Vec<DaySet>>>,
    /// By pet, then days left: the most that it and the later pets can live, if only this gauge counted.
    ceilings: Vec<Vec<u8>>,
}

impl Side {
    fn new(colony: &Colony, need: Need, past: &[Option<usize>]) -> Self {
        let pets = colony.pets().len();
        let bits = CARE_DAYS - past.len();
        let sets = 0..1 << bits;
        let mut side = Self { ways: vec![], ceilings: vec![vec![0; sets.len()]] };
        for place in (0..pets).rev() {
            let spans: Vec<u8> =
                sets.clone().map(|days| span(colony, place, need, past, days)).collect();
            let mut ways = vec![vec![]; usize::from(GROWN_AGE) + 1];
            for days in sets.clone() {
                let fewer = (0..bits).map(|bit| days & !(1 << bit)).filter(|part| *part != days);
                let beyond_fewer = fewer.map(|part| spans[part] + 1).max().unwrap_or(0);
                for age in beyond_fewer..=spans[days] {
                    ways[usize::from(age)].push(days);
                }
            }
            let later = &side.ceilings[0];
            let ceiling = |left| subsets(left).map(|own| spans[own] + later[left ^ own]).max();
            let ceilings = sets.clone().filter_map(ceiling).collect();
            side.ceilings.insert(0, ceilings);
            side.ways.insert(0, ways);
        }
        side
    }

    /// What may be left once this pet reaches `age`, where the later ones could still live `wanted` days.
    fn spend(&self, place: usize, age: u8, lefts: &[DaySet], wanted: u32) -> Vec<DaySet> {
        let mut seen = [false; 1 << CARE_DAYS];
        let mut rests = vec![];
        for left in lefts {
            for way in self.ways[place][usize::from(age)].iter().filter(|way| *way & !left == 0) {
                let rest = left ^ way;
                if !seen[rest] && u32::from(self.ceilings[place + 1][rest]) >= wanted {
                    rests.push(rest);
                }
                seen[rest] = true;
            }
        }
        rests
    }
}

/// Tries every age for each pet in turn, the highest first.
struct Search {
    sides: ByNeed<Side>,
    all_days: DaySet,
    /// The sum of ages that a new best must reach.
    bar: u32,
    best: Option<Vec<u8>>,
}

impl Search {
    fn after(colony: &Colony, played: usize) -> Self {
        Self {
            sides: ByNeed::from_fn(|need| Side::new(colony, need, &cared(colony, need, played))),
            all_days: days_after(played),
            bar: 0,
            best: None,
        }
    }

    /// The ages with the highest sum, if that is at least `bar`.
    fn best_from(mut self, bar: u32) -> Option<Vec<u8>> {
        self.bar = bar;
        self.extend(&mut vec![], &ByNeed::from_fn(|_| vec![self.all_days]));
        self.best
    }

    fn extend(&mut self, ages: &mut Vec<u8>, lefts: &ByNeed<Vec<DaySet>>) {
        let place = ages.len();
        let total = ages.iter().copied().map(u32::from).sum::<u32>();
        if place == self.sides.energy.ways.len() {
            self.bar = total + 1;
            self.best = Some(ages.clone());
            return;
        }
        for age in (1..=GROWN_AGE).rev() {
            let wanted = self.bar.saturating_sub(total + u32::from(age));
            let rests =
                ByNeed::from_fn(|need| self.sides[need].spend(place, age, &lefts[need], wanted));
            if !rests.energy.is_empty() && !rests.fun.is_empty() {
                ages.push(age);
                self.extend(ages, &rests);
                ages.pop();
            }
        }
    }
}
