//! Whether the scroll keeps pace with the raiders, while there is time to mend it.

use super::forecast;
use crate::{
    games::{arena::text::short, campaign::game::View},
    kit::{
        game::DAYS,
        text::{Lang, tr},
    },
    rules::Amount,
};

/// To two figures, since it is only a rule of thumb.
fn roughly(demand: Amount, lang: Lang) -> String {
    let unit = 10_u32.pow(demand.floor().max(10).ilog10() - 1);
    short(lang, Amount::whole(demand.floor() / unit * unit))
}

/// The first night that a gate's strength would not hold, and what the last one asks for.
pub fn pace(view: &View, strength: Amount, lang: Lang) -> String {
    if view.progress.day == DAYS {
        return forecast(view, lang);
    }
    let Some(night) = view.outgrown_on(strength) else { return tr!(lang, "hall-pace-safe") };
    let demand = |night: u8| roughly(view.demands[usize::from(night - view.progress.day)], lang);
    let id = if night == DAYS { "hall-pace-last" } else { "hall-pace" };
    tr!(lang, id, night, need = demand(night), last = demand(DAYS))
}
