//! What a pet's chart says about its kind and gauges, exactly.

use crate::{
    games::nursery::game::PetView,
    rules::{
        Dice,
        colony::{ALERTS, Appetite, ByNeed, Gauge, MAXIMA, Need, STARTS},
        content::PetKind,
    },
};

/// A gauge as it might stand now.
#[derive(Clone, Copy, Debug)]
pub struct Reserve {
    pub level: u8,
    pub max: u8,
    pub appetite: Appetite,
}

impl Reserve {
    pub fn empties_tonight(self) -> bool {
        self.appetite.after_night(self.level) == 0
    }
}

/// One kind, with every roll of each gauge that fits the chart. The rolls are all equally likely.
struct Suspect<'a> {
    kind: &'a PetKind,
    reserves: ByNeed<Vec<Reserve>>,
}

impl Suspect<'_> {
    fn weight(&self) -> u64 {
        u64::from(self.kind.chance) * (self.reserves.energy.len() * self.reserves.fun.len()) as u64
    }
}

/// The kinds that a pet may still be.
pub struct Belief<'a> {
    suspects: Vec<Suspect<'a>>,
    total: u64,
}

/// Where this gauge would stand, if it would have shown every mood on the chart.
fn replay(pet: &PetView, need: Need, gauge: Gauge, appetite: Appetite) -> Option<Reserve> {
    let mut level = gauge.start;
    for (index, day) in pet.chart.iter().enumerate() {
        if index > 0 {
            level = appetite.after_night(level);
        }
        if level == 0 || gauge.mood(level) != day[need].dawn {
            return None;
        }
        if let Some(care) = day[need].care {
            level = appetite.after_care(level, gauge.max, care.roll);
            if gauge.mood(level) != care.mood {
                return None;
            }
        }
    }
    Some(Reserve { level, max: gauge.max, appetite })
}

fn every_gauge() -> impl Iterator<Item = Gauge> {
    STARTS.flat_map(|start| {
        MAXIMA.flat_map(move |max| ALERTS.map(move |alert| Gauge { start, max, alert }))
    })
}

impl<'a> Belief<'a> {
    /// For a living pet.
    pub fn about(pet: &PetView, kinds: &'a [PetKind]) -> Self {
        let fits_guess = |kind: &&PetKind| {
            pet.guess.as_ref().is_none_or(|guess| (guess.kind == kind.name) == guess.right)
        };
        let suspect = |kind| Suspect {
            kind,
            reserves: ByNeed::from_fn(|need| {
                let appetite = Appetite::of(kind, need);
                every_gauge().filter_map(|gauge| replay(pet, need, gauge, appetite)).collect()
            }),
        };
        let suspects: Vec<_> =
            kinds.iter().filter(fits_guess).map(suspect).filter(|it| it.weight() > 0).collect();
        Self { total: suspects.iter().map(Suspect::weight).sum(), suspects }
    }

    /// Rounded up, so that only the impossible is 0.
    fn percent(&self, weight: u64) -> u8 {
        (weight * 100).div_ceil(self.total.max(1)) as u8
    }

    /// The likeliest kind, and its chances in 100.
    pub fn likeliest(&self) -> Option<(&'a PetKind, u8)> {
        let best = self.suspects.iter().max_by_key(|suspect| suspect.weight())?;
        Some((best.kind, (best.weight() * 100 / self.total) as u8))
    }

    /// The chances in 100 that this gauge runs out tonight, as things stand.
    pub fn risk(&self, need: Need) -> u8 {
        let fatal = self.suspects.iter().map(|suspect| {
            let reserves = &suspect.reserves[need];
            let emptied = reserves.iter().filter(|reserve| reserve.empties_tonight()).count();
            suspect.weight() / reserves.len() as u64 * emptied as u64
        });
        self.percent(fatal.sum())
    }

    /// The suspect whose share of the total weight holds this roll.
    fn suspect_at(&self, roll: u64) -> Option<&Suspect<'a>> {
        let mut passed = 0;
        for suspect in &self.suspects {
            passed += suspect.weight();
            if roll < passed {
                return Some(suspect);
            }
        }
        None
    }

    /// One pet that fits the chart, each as often as it is likely.
    pub fn sample(&self, dice: &mut Dice) -> Option<ByNeed<Reserve>> {
        let roll = dice.bits().checked_rem(self.total)?;
        let suspect = self.suspect_at(roll)?;
        let energy = dice.pick(&suspect.reserves.energy)?;
        let fun = dice.pick(&suspect.reserves.fun)?;
        Some(ByNeed { energy: *energy, fun: *fun })
    }
}
