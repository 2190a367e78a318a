//! What a pet's chart says about its kind and gauges, exactly.

use crate::{
    games::colony::game::{PetView, View},
    rules::{
        Dice,
        colony::{ALERTS, Appetite, ByNeed, Gauge, MAXIMA, Need, STARTS, Weather},
    },
};

/// A gauge as it might stand now.
#[derive(Clone, Copy, Debug)]
pub struct Reserve {
    pub level: u8,
    pub max: u8,
    pub appetite: Appetite,
}

/// One kind, with every roll of each gauge that fits the chart. The rolls are all equally likely.
struct Suspect {
    /// Its place among the view's kinds.
    kind: usize,
    chance: u32,
    reserves: ByNeed<Vec<Reserve>>,
}

impl Suspect {
    fn weight(&self) -> u64 {
        u64::from(self.chance) * (self.reserves.energy.len() * self.reserves.fun.len()) as u64
    }
}

/// The kinds that a pet may still be.
pub struct Belief {
    suspects: Vec<Suspect>,
    total: u64,
    night: u8,
    weather: Weather,
}

/// Where this gauge would stand, if it would have shown every mood on the chart.
fn replay(
    view: &View,
    pet: &PetView,
    need: Need,
    gauge: Gauge,
    appetite: Appetite,
) -> Option<Reserve> {
    let mut level = gauge.start;
    let mut notes = pet.notes.iter().filter(|note| note.need == need).peekable();
    for (day, marks) in (1..).zip(&pet.chart).skip(pet.nights_away.into()) {
        if day > pet.nights_away + 1 {
            level = appetite.after_night(level, day - 1, view.weather_on(day - 1));
        }
        if level == 0 || gauge.mood(level) != marks[need].dawn {
            return None;
        }
        while let Some(note) = notes.next_if(|note| note.day == day) {
            level = appetite.after(note.cause, level, gauge.max);
            if gauge.mood(level) != note.mood {
                return None;
            }
        }
    }
    Some(Reserve { level, max: gauge.max, appetite })
}

/// Every way in which a gauge could stand, for one kind.
fn reserves(view: &View, pet: &PetView, need: Need, appetite: Appetite) -> Vec<Reserve> {
    if let Some(numbers) = pet.numbers() {
        return vec![Reserve { level: numbers.now[need], max: numbers.gauges[need].max, appetite }];
    }
    let head_start = view.picnic.as_ref().map_or(0, |picnic| picnic.head_start);
    let gauges = every_gauge().map(|gauge| gauge.ahead_by(head_start));
    gauges.filter_map(|gauge| replay(view, pet, need, gauge, appetite)).collect()
}

/// The kinds that a pet's clues and guess leave it, each with its chance at birth.
fn candidates(view: &View, pet: &PetView) -> Vec<(usize, u32)> {
    if let Some(guest) = &pet.guest {
        return guest.fits.iter().map(|kind| (*kind, 1)).collect();
    }
    let kinds = view.kinds.iter().enumerate().filter(|(_, kind)| {
        pet.guess.as_ref().is_none_or(|guess| (guess.kind == kind.name) == guess.right)
    });
    kinds.map(|(place, kind)| (place, kind.chance)).collect()
}

fn every_gauge() -> impl Iterator<Item = Gauge> {
    STARTS.flat_map(|start| {
        MAXIMA.flat_map(move |max| ALERTS.map(move |alert| Gauge { start, max, alert }))
    })
}

impl Belief {
    /// For a living pet.
    pub fn about(view: &View, pet: &PetView) -> Self {
        let suspect = |(kind, chance): (usize, u32)| Suspect {
            kind,
            chance,
            reserves: ByNeed::from_fn(|need| {
                reserves(view, pet, need, Appetite::of(&view.kinds[kind], need))
            }),
        };
        let suspects = candidates(view, pet).into_iter().map(suspect);
        let suspects: Vec<_> = suspects.filter(|suspect| suspect.weight() > 0).collect();
        let total = suspects.iter().map(Suspect::weight).sum();
        Self { suspects, total, night: view.progress.day, weather: view.tonight() }
    }

    /// The places of the kinds that it may be.
    pub fn kinds(&self) -> impl Iterator<Item = usize> {
        self.suspects.iter().map(|suspect| suspect.kind)
    }

    /// Rounded up, so that only the impossible is 0.
    fn percent(&self, weight: u64) -> u8 {
        (weight * 100).div_ceil(self.total.max(1)) as u8
    }

    /// The place of the likeliest kind, and its chances in 100.
    pub fn likeliest(&self) -> Option<(usize, u8)> {
        let best = self.suspects.iter().max_by_key(|suspect| suspect.weight())?;
        Some((best.kind, (best.weight() * 100 / self.total) as u8))
    }

    /// The chances in 100 that this gauge runs out tonight, as things stand.
    pub fn risk(&self, need: Need) -> u8 {
        let empties = |reserve: &&Reserve| {
            reserve.appetite.after_night(reserve.level, self.night, self.weather) == 0
        };
        let fatal = self.suspects.iter().map(|suspect| {
            let reserves = &suspect.reserves[need];
            let emptied = reserves.iter().filter(empties).count();
            suspect.weight() / reserves.len() as u64 * emptied as u64
        });
        self.percent(fatal.sum())
    }

    /// The suspect whose share of the total weight holds this roll.
    fn suspect_at(&self, roll: u64) -> Option<&Suspect> {
        let mut passed = 0;
        for suspect in &self.suspects {
            passed += suspect.weight();
            if roll < passed {
                return Some(suspect);
            }
        }
        None
    }

    /// One kind and its gauges that fit the chart, each as often as it is likely.
    pub fn sample(&self, dice: &mut Dice) -> Option<(usize, ByNeed<Reserve>)> {
        let roll = dice.bits().checked_rem(self.total)?;
        let suspect = self.suspect_at(roll)?;
        let energy = dice.pick(&suspect.reserves.energy)?;
        let fun = dice.pick(&suspect.reserves.fun)?;
        Some((suspect.kind, ByNeed { energy: *energy, fun: *fun }))
    }
}
