//! Why a siege went as it did.

use super::names::{the_gate, warlord_name};
use crate::{
    games::arena::game::{Event, Gate, Town},
    kit::{
        game::DAYS,
        text::{Lang, Say, tr},
    },
    rules::Amount,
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

/// One raid that is past, and what it cost the wall.
#[derive(Clone, Copy)]
struct PastRaid {
    night: u8,
    gate: Gate,
    loss: Amount,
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
    let raids = past_raids(town);
    let held = raids.iter().filter(|raid| raid.loss.is_zero()).count();
    let slain: u64 = town.nights().iter().map(|night| u64::from(night.slain)).sum();
    let costly = raids.iter().filter(|raid| !raid.loss.is_zero());
    let worst = costly.max_by_key(|raid| raid.loss).copied();
    let blame = |PastRaid { night, gate, loss }| {
        tr!(lang, "arena-cost-most", night, gate = the_gate(lang, gate), loss)
    };
    Lessons {
        went_well: tr!(lang, "arena-went-well", held, raids = raids.len(), slain),
        cost_most: worst.map(blame),
        to_try: tr!(lang, remedy(town, worst), purse = town.purse()),
    }
}

fn past_raids(town: &Town) -> Vec<PastRaid> {
    let mut raids = vec![];
    for (night, record) in (1..).zip(town.nights()) {
        for (gate, loss) in Gate::EACH.into_iter().zip(record.losses) {
            raids.extend(loss.map(|loss| PastRaid { night, gate, loss }));
        }
    }
    raids
}

/// The message of the advice that best answers the worst raid.
fn remedy(town: &Town, worst: Option<PastRaid>) -> &'static str {
    if !town.warlord_fell() && town.wall() * 2 > town.tuning().wall {
        return "arena-try-aiming";
    }
    let Some(PastRaid { night, gate, .. }) = worst else { return "arena-try-harder" };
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
