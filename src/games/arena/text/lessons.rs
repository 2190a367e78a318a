//! Why a siege went as it did.

use super::names::{the_gate, warlord_name};
use crate::{
    games::arena::game::{Event, Town, WorstNight},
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

/// How the siege ended, for the wall and for the warlord.
pub fn outcome(lang: Lang, town: &Town) -> String {
    let ended = Event::Ended { night: town.day(), wall: town.wall() }.say(lang);
    if town.progress().lost {
        return ended;
    }
    let id = if town.warlord_fell() { "arena-ending-fell" } else { "arena-ending-withdrew" };
    tr!(lang, id, ended, name = warlord_name(lang, &town.warlord().id))
}

/// What to try next time.
pub fn lesson(lang: Lang, town: &Town) -> String {
    tr!(lang, remedy(town), purse = town.purse())
}

/// The worst night, and the gate that cost most on it. A victory has its tally instead.
pub fn cost_most(lang: Lang, town: &Town) -> Option<String> {
    if town.warlord_fell() && !town.progress().lost {
        let slain: u32 = town.nights().iter().map(|night| night.slain).sum();
        return Some(tr!(lang, "arena-triumph", slain));
    }
    let WorstNight { night, loss, gate } = town.worst_night()?;
    // Once the wall is down the other gates are not fought, so the first would get the blame.
    if town.wall().is_zero() && night == town.day() {
        return Some(tr!(lang, "arena-cost-last", night, loss));
    }
    Some(tr!(lang, "arena-cost-most", night, gate = the_gate(lang, gate), loss))
}

/// The message of the advice that best answers the worst night.
fn remedy(town: &Town) -> &'static str {
    if !town.warlord_fell() && town.wall() * 2 > town.tuning().wall {
        return "arena-try-aiming";
    }
    let is_perfect = town.progress().score >= Amount::whole(100);
    let Some(WorstNight { night, gate, .. }) = town.worst_night().filter(|_| !is_perfect) else {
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
