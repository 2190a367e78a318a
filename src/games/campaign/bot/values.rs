//! What the planner expects of things that no forecast shows, in points of wall.

use crate::{
    games::{
        arena::{self, Gate, Town},
        campaign::game::{Build, Charter, Gift, Order, StoryStage, View},
    },
    kit::game::{DAYS, Family},
};

const STAMP: f64 = 2.0;
const STEP: f64 = 0.25;
const HIT_POINT: f64 = 0.02;
const SERVING: f64 = 1.0;
const RECRUIT: f64 = 0.6;
/// A story's reward, on each night after the days that its errand takes.
const STORY: f64 = 1.2;
const ERRAND_DAYS: f64 = 2.0;
/// What each build that two charters share adds to a night.
const KINSHIP: f64 = 0.25;
/// A crest, on each night.
const CREST: f64 = 4.0;
/// The chance that a later draft brings one more charter of a build, and that it is worth taking.
const NEXT_CHARTER: f64 = 0.5;
/// A draft comes before the day's hiring, which may make up for part of what its forecast shows.
const EARLY_FORECAST: f64 = 0.3;

/// The wall, the army and the purse.
pub fn town(town: &Town) -> f64 {
    arena::bot::worth(&arena::View { town: town.clone() })
}

fn later_nights(view: &View) -> f64 {
    f64::from(DAYS - view.progress.day)
}

/// `gain` is what the forecasts show of it.
pub fn charter(view: &View, charter: &Charter, gain: f64) -> f64 {
    let nightly = charter.worth.to_f64() + KINSHIP * kinship(view, charter) as f64;
    let crests: f64 = charter.builds.iter().map(|build| crest(view, *build)).sum();
    nightly * (later_nights(view) + 1.0) + crests + EARLY_FORECAST * gain
}

/// What one more charter of a build adds to the hope of its crest.
fn crest(view: &View, build: Build) -> f64 {
    let tuning = &view.council.tuning;
    let Some(missing) = tuning.crests.missing(build, &view.council.charters).checked_sub(1) else {
        return 0.0;
    };
    let mut drafts = tuning.drafts.iter().filter(|day| **day >= view.progress.day);
    let nights = drafts.nth(missing).map_or(0, |day| DAYS + 1 - day);
    CREST * NEXT_CHARTER.powi(missing as i32) * f64::from(nights)
}

/// How many builds a charter shares with those that the town has.
pub fn kinship(view: &View, charter: &Charter) -> usize {
    let held = view.council.charters.iter().flat_map(|held| held.builds.iter());
    held.filter(|build| charter.builds.contains(build)).count()
}

/// Beyond the forecasts.
pub fn favour(view: &View, family: Family) -> f64 {
    let Some(favour) = view.council.tuning.families.favour(family) else { return 0.0 };
    favour.first_gifts().map(|it| gift(view, it)).sum::<f64>() + story(view, family)
}

pub fn story(view: &View, family: Family) -> f64 {
    let is_untold = view.council.story_of(family) == Some(StoryStage::Untold);
    if is_untold { STORY * (later_nights(view) - ERRAND_DAYS).max(0.0) } else { 0.0 }
}

fn gift(view: &View, gift: &Gift) -> f64 {
    match gift {
        Gift::Stamp => STAMP,
        Gift::Steps(steps) => STEP * f64::from(*steps),
        Gift::Meal | Gift::Playtime | Gift::Treat(_) => SERVING,
        Gift::Recruit(_) => RECRUIT * (later_nights(view) + 2.0),
        // The forecasts show these.
        Gift::Coins(_)
        | Gift::Interest(_)
        | Gift::Wage(_)
        | Gift::Stones(_)
        | Gift::Care(_)
        | Gift::Heads(_)
        | Gift::Levy(_)
        | Gift::Tonight(_)
        | Gift::Bury(_)
        | Gift::Halve
        | Gift::CallOff
        | Gift::Strip => 0.0,
        // These are too small a part of any favour to sway the choice.
        Gift::Prize(_)
        | Gift::DailySteps(_)
        | Gift::Capacity(_)
        | Gift::Map(_)
        | Gift::Salve(_)
        | Gift::Sharpen(_)
        | Gift::DailyMeal
        | Gift::Storm => 0.0,
    }
}

/// What an order uses up besides coins.
pub fn cost(view: &View, order: Order) -> f64 {
    let council = &view.council;
    match (order, order.service()) {
        _ if view.progress.day == DAYS => 0.0,
        (Order::Guard(post), _) => guard(view, post) - guard(view, council.guard),
        // With no room for the next stamp, this one is free.
        (_, Some(service)) if council.takes_a_stamp(service) && !council.is_full_of_stamps() => {
            STAMP
        }
        _ => 0.0,
    }
}

/// What a night on guard takes from tomorrow's walk.
/// It must not depend on where the units stand, or the steward and the Arena's planner could undo each other for ever.
fn guard(view: &View, post: Option<Gate>) -> f64 {
    let hero = post.and(view.helpers.champion.as_ref());
    let steps = STEP * f64::from(view.council.guard_price());
    hero.map_or(0.0, |hero| HIT_POINT * hero.vitality.to_f64() + steps)
}
