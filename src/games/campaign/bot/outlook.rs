//! How the planner judges a scroll: it tries it on some of the nights to come, at the sorts of gate that a town has.
//!
//! A scroll's worth is the logarithm of the strength that it makes, summed over those nights. So doubling
//! the strength is worth as much, however strong the town is.

use super::values;
use crate::{
    games::{
        arena::{Force, Gate, Muster, Raid},
        campaign::game::{
            Build, Condition, Deeds, Effect, Facts, Law, Link, Scroll, Standing, StoryStage,
            Trigger, View,
        },
    },
    kit::game::DAYS,
    rules::{Amount, Keyword},
};

/// How many of the nights to come are tried.
const SAMPLES: u32 = 4;
/// A gate's own strength on the first night, and what each night adds to it.
const FIRST_STRENGTH: f64 = 130.0;
const DAILY_STRENGTH: f64 = 40.0;
/// The usual rates count as this many days of the game's own.
const PRIOR_DAYS: f64 = 3.0;
/// The share of nights on which the hero is out of town.
const HERO_OUT: f64 = 0.45;
/// The chance of a crest that lacks one charter, once some drafts have passed.
const CREST_HOPE: f64 = 0.5;
/// What a rule at every gate is worth, and a guard that costs no steps.
const PERK: f64 = 0.12;
const FREE_GUARD: f64 = 0.08;
/// About what the censors would take of three places.
const FREE_PRESS: f64 = 0.5;

pub struct Outlook<'a> {
    view: &'a View,
    nights: Vec<Sample>,
}

/// One night to come.
struct Sample {
    ahead: u8,
    /// How many nights it stands for.
    weight: f64,
    deeds: Deeds,
    /// A town can garrison its gates in any of the first `CHOICES` ways, and leans to the one that its scroll favours.
    gates: Vec<TypicalGate>,
}

const CHOICES: usize = 4;
const LEANING: f64 = 0.5;

struct TypicalGate {
    muster: Muster,
    force: Force,
    share: f64,
}

/// How often something happens in a day of the planner's.
fn usual_rate(trigger: Trigger) -> f64 {
    match trigger {
        Trigger::Dawn | Trigger::Meal => 1.0,
        Trigger::CampOut | Trigger::Dig => 0.55,
        Trigger::StampSpent
        | Trigger::SleepAtHome
        | Trigger::Drum
        | Trigger::Honey
        | Trigger::Kite => 0.4,
        Trigger::GateHeld => 2.3,
        Trigger::Breach | Trigger::Fight => 0.3,
        Trigger::Slain => 16.0,
        Trigger::DareHeld => 0.2,
        Trigger::Step => 14.0,
        Trigger::Treasure => 6.5,
        Trigger::Favourite => 1.5,
        Trigger::FavouriteDish | Trigger::FavouriteToy => 0.75,
        // These are counted from the calendar.
        Trigger::Errand | Trigger::Guarded | Trigger::Letter => 0.0,
    }
}

/// How many more times something should have happened by the battle of some nights ahead.
fn expected(view: &View, trigger: Trigger, ahead: u8) -> f64 {
    let (today, day) = (view.progress.day, view.progress.day + ahead);
    match trigger {
        Trigger::Letter => 4.0 * view.post_days.iter().filter(|post| **post <= day).count() as f64,
        Trigger::Errand => {
            let open =
                view.council.stories.iter().filter(|story| {
                    matches!(story.stage, StoryStage::Untold | StoryStage::OnErrand)
                });
            0.6 * open.filter(|story| story.errand.last_day <= day).count() as f64
        }
        Trigger::Guarded => {
            let first = today.max(view.council.tuning.opens(Link::Guard));
            0.8 * f64::from(day.saturating_sub(first))
        }
        Trigger::Dawn => ahead.into(),
        _ => rate(view, trigger) * (f64::from(ahead) + 0.5),
    }
}

/// The usual rate, drawn towards this game's own.
fn rate(view: &View, trigger: Trigger) -> f64 {
    let so_far = f64::from(view.council.done(trigger));
    (usual_rate(trigger) * PRIOR_DAYS + so_far) / (PRIOR_DAYS + f64::from(view.progress.day - 1))
}

fn typical_gates(view: &View, ahead: u8) -> Vec<TypicalGate> {
    let day = view.progress.day + ahead;
    let strength = FIRST_STRENGTH + DAILY_STRENGTH * f64::from(day - 1);
    let today = view.town.muster(view.town.warlord().gate);
    let runes: u32 = Gate::EACH.iter().map(|gate| view.town.muster(*gate).runes).sum();
    let worn = (3 * u32::from(ahead)).min(today.wall / 2);
    let usual = Muster {
        runes: (runes + u32::from(ahead) / 2).div_ceil(3),
        wall: today.wall - worn,
        wall_lost: today.wall_lost + worn,
        coins: 20,
        is_tonight: true,
        ..Muster::default()
    };
    let gate = |[units, races, hordes, battalions]: [u32; 4], size: f64, share| {
        let own = strength * size;
        let fighters = (own * f64::from(units) / f64::from(25 * hordes + 50 * battalions)) as u32;
        let muster = Muster { units, races, hordes, battalions, fighters, ..usual };
        TypicalGate {
            muster,
            force: Force { strength: Amount::whole(own as u32), fighters },
            share,
        }
    };
    let mut gates = vec![
        gate([3, 3, 2, 1], 0.8, 0.06),
        gate([3, 2, 3, 0], 1.0, 0.06),
        gate([2, 1, 0, 2], 0.9, 0.06),
        gate([1, 1, 1, 0], 0.5, 0.02),
        gate([3, 2, 2, 1], 1.0, 0.18),
        gate([3, 2, 2, 1], 1.0, 0.12),
    ];
    for (typical, gate) in gates.iter_mut().zip(Gate::EACH.into_iter().cycle()) {
        let in_sight = [view.town.tonight(gate), view.town.tomorrow(gate)];
        let raid = in_sight.get(usize::from(ahead)).copied().flatten();
        typical.muster.censored = raid.map(Raid::censored).unwrap_or_default();
    }
    gates[4].muster.is_in_peril = true;
    gates[5].muster.has_champion = day >= view.council.tuning.opens(Link::Guard);
    gates
}

impl<'a> Outlook<'a> {
    pub fn of(view: &'a View) -> Self {
        let later = u32::from(DAYS - view.progress.day);
        let count = SAMPLES.min(later + 1);
        let sample = |nth: u32| {
            let ahead = (nth * later).checked_div(count - 1).unwrap_or(0) as u8;
            let by_then =
                |&it: &Trigger| (it, view.council.done(it) + expected(view, it, ahead) as u32);
            let deeds = Trigger::ALL.iter().map(by_then).collect();
            // The last nights are the hardest.
            let stress = 0.4 + 0.1 * f64::from(view.progress.day + ahead);
            let weight = stress * f64::from(later + 1) / f64::from(count);
            Sample { ahead, weight, deeds, gates: typical_gates(view, ahead) }
        };
        Self { view, nights: (0..count).map(sample).collect() }
    }

    /// What multiplying every night's strength by a factor is worth.
    pub fn factor(&self, factor: f64) -> f64 {
        factor.ln() * self.nights.iter().map(|night| night.weight).sum::<f64>()
    }

    /// What some coins are worth, spent on the army.
    pub fn coins(&self, coins: Amount) -> f64 {
        self.factor(1.0 + coins.to_f64() * self.coin())
    }

    /// The share of the army that a coin buys.
    fn coin(&self) -> f64 {
        let units = self.view.town.units().iter();
        let army: Amount = units.map(|unit| unit.company.troop.power().strength).sum();
        2.0 / (army.to_f64() + 800.0)
    }

    pub fn worth(&self, scroll: &Scroll) -> f64 {
        self.nights.iter().map(|night| night.weight * self.on(night, scroll)).sum()
    }

    fn on(&self, night: &Sample, scroll: &Scroll) -> f64 {
        let grown = self.grown(scroll, night.ahead);
        let now = self.view.council.facts(&self.view.helpers);
        let living = self.view.helpers.pets.iter().filter(|pet| !pet.dead && !pet.misnamed);
        let named_pets = if night.ahead > 1 { living.count() } else { now.named_pets };
        let facts = Facts { deeds: &night.deeds, named_pets, hero_health: 70, stamps: 1, ..now };
        let strength = |is_hero_out| night.strength(&grown, Facts { is_hero_out, ..facts });
        let waits_on_the_hero = scroll
            .charters
            .iter()
            .filter_map(|it| it.law.sum())
            .any(|(_, sum)| sum.when == Some(Condition::InTown(Standing::HeroOut)));
        let mut worth = strength(false);
        if waits_on_the_hero {
            worth += HERO_OUT * (strength(true) - worth);
        }
        let is_nearly = |build: &Build| scroll.count(*build) + 1 == scroll.kin;
        if night.ahead >= 2 && Build::ALL.iter().any(is_nearly) {
            worth += CREST_HOPE * scroll.crest.to_f64().ln();
        }
        worth + scroll.charters.iter().map(|it| self.besides_its_sum(&it.law, night)).sum::<f64>()
    }

    /// The scroll as it should be by some nights ahead, when later drafts have filled its empty places.
    fn grown(&self, scroll: &Scroll, ahead: u8) -> Scroll {
        let mut grown = scroll.clone();
        grown.places = scroll.places.saturating_sub(ahead.into()).max(scroll.charters.len());
        for (place, charter) in grown.charters.iter_mut().enumerate() {
            let Some((_, sum)) = charter.law.sum() else { continue };
            let Some(trigger) = sum.trigger() else { continue };
            let pace = if sum.grows() { scroll.pace_at(place) } else { 1 };
            let mut count = f64::from(charter.count);
            let mut gain = f64::from(pace) * expected(self.view, trigger, ahead);
            if let Some(loss) = sum.lost_on {
                let risk = rate(self.view, loss).clamp(0.1, 1.0);
                let kept = (1.0 - risk).powi(ahead.into());
                count *= kept;
                gain =
                    f64::from(pace) * rate(self.view, trigger) * (1.0 - risk) * (1.0 - kept) / risk;
            }
            charter.count = (count + gain).round() as u32;
        }
        grown
    }

    fn besides_its_sum(&self, law: &Law, night: &Sample) -> f64 {
        let worth = |effect: &Effect| match effect {
            Effect::Perk(_) => PERK,
            Effect::FreeGuard => FREE_GUARD,
            // The censors of tonight and tomorrow are tried as they are.
            Effect::FreePress => {
                let day = self.view.progress.day + night.ahead;
                let is_unseen =
                    night.ahead > 1 && day >= self.view.council.tuning.opens(Link::Censors);
                if is_unseen { FREE_PRESS } else { 0.0 }
            }
            Effect::Now(gift) => values::in_coins(gift) * self.coin(),
            Effect::On { trigger, gift } => {
                expected(self.view, *trigger, night.ahead) * values::in_coins(gift) * self.coin()
            }
            Effect::Add(_) | Effect::Times(_) | Effect::Repeats(_) | Effect::Hastens(_) => 0.0,
        };
        law.effects.iter().map(worth).sum()
    }
}

impl Sample {
    fn strength(&self, scroll: &Scroll, facts: Facts) -> f64 {
        let clauses = scroll.clauses(facts);
        let mut mean = 0.0;
        let mut best = 0.0_f64;
        for (place, gate) in self.gates.iter().enumerate() {
            let strength = gate.muster.total(gate.force, &clauses).to_f64().ln();
            mean += gate.share * strength;
            if place < CHOICES {
                best = best.max(strength);
            }
        }
        mean + LEANING * best
    }
}
