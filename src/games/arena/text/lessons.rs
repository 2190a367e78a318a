//! Why a siege went as it did.

use super::names::{the_gate, warlord_name};
use crate::{
    games::arena::game::{Event, Gate, Town, WorstNight},
    kit::{
        game::DAYS,
        text::{Lang, Say, tr},
    },
};

/// A loss on one of these first nights calls for a quicker start.
const FIRST_NIGHTS: u8 = 3;
/// A purse that ends with more than this many days' wages was not spent in time.
const HOARDED_WAGES: u32 = 3;

pub struct Lessons {
    pub went_well: String,
    /// None if the wall never suffered.
    pub cost_most: Option<String>,
    pub to_try: String,
}

/// How the siege ended, for the wall and for the warlord.
pub fn outcome(lang: Lang, town: &Town) -> String {
    let ended = Event::Ended { night: town.day(), wall: town.wall() }.say(lang);
    if town.progress().lost {
        return ended;
    }
    let id = if town.warlord_fell() { "arena-ending-fell" } else { "arena-ending-withdrew" };
    tr!(lang, id, ended, name = warlord_name(lang, &town.warlord().id))
}

pub fn lessons(lang: Lang, town: &Town) -> Lessons {
    let at_each_gate = town.nights().iter().flat_map(|night| Gate::EACH.map(|it| night.cost(it)));
    let raids: Vec<_> = at_each_gate.flatten().collect();
    let held = raids.iter().filter(|cost| cost.is_nothing()).count();
    let slain: u64 = town.nights().iter().map(|night| u64::from(night.slain)).sum();
    Lessons {
        went_well: tr!(lang, "arena-went-well", held, raids = raids.len(), slain),
        cost_most: cost_most(lang, town),
        to_try: tr!(lang, remedy(town), purse = town.purse()),
    }
}

/// The worst night, and the gate that cost most on it.
pub fn cost_most(lang: Lang, town: &Town) -> Option<String> {
    let WorstNight { night, loss, gate } = town.worst_night()?;
    Some(tr!(lang, "arena-cost-most", night, gate = the_gate(lang, gate), loss))
}

/// The message of the advice that best answers the worst night.
fn remedy(town: &Town) -> &'static str {
    if !town.warlord_fell() && town.wall() * 2 > town.tuning().wall {
        return "arena-try-aiming";
    }
    let Some(WorstNight { night, gate, .. }) = town.worst_night() else {
        return "arena-try-harder";
    };
    if town.purse() > town.tuning().wage * HOARDED_WAGES {
        "arena-try-spending"
    } else if night == DAYS && gate == town.warlord().gate {
        "arena-try-guard"
    } else if night <= FIRST_NIGHTS {
        "arena-try-hordes"
    } else if !town.units().iter().any(|unit| unit.company.is_general()) {
        "arena-try-general"
    } else {
        "arena-try-tomorrow"
    }
}
