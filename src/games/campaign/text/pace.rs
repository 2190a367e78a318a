//! Whether the scroll keeps pace with the raiders, and what a dare would add to their lead.

use super::{forecast, glory::glory_tonight};
use crate::{
    games::{
        arena::text::short,
        campaign::game::{Link, View},
    },
    kit::{
        game::DAYS,
        text::{Lang, tr},
    },
    rules::Amount,
};

/// The day from which the last night's need is told. An easy game waits, since it looks like certain defeat.
fn last_night_looms(view: &View) -> u8 {
    if view.council.tuning.opens(Link::Glory) <= DAYS { 3 } else { 7 }
}

/// To two figures, since it is only a rule of thumb.
fn roughly(demand: Amount, lang: Lang) -> String {
    let unit = 10_u32.pow(demand.floor().max(10).ilog10() - 1);
    short(lang, Amount::whole(demand.floor() / unit * unit))
}

/// How long a gate's strength would last, and later what the last night asks for.
pub fn pace(view: &View, strength: Amount, lang: Lang) -> String {
    // A rule of thumb must not reassure a town that the censors are about to cost its wall.
    let is_pressing = view.is_open(Link::Censors) && !view.town.loss().is_zero();
    let Some(&last) = view.demands.last().filter(|_| view.progress.day < DAYS && !is_pressing)
    else {
        let glory = glory_tonight(view, lang).filter(|_| !is_pressing);
        return glory.unwrap_or_else(|| forecast(view, lang));
    };
    let last = roughly(last, lang);
    match view.outgrown_on(strength) {
        None => tr!(lang, "hall-pace-safe"),
        Some(DAYS) => tr!(lang, "hall-pace-last", last),
        Some(night) if view.progress.day < last_night_looms(view) => {
            tr!(lang, "hall-pace-early", night)
        }
        Some(night) => tr!(lang, "hall-pace", night, last),
    }
}

/// What a dare risks.
pub fn dare_terms(view: &View, lang: Lang) -> String {
    let (size, rise) = (view.council.tuning.dare.size, view.council.dare_rise());
    let more = ((size - Amount::ONE) * 100).floor();
    let Some(&last) = view.demands.last().filter(|_| view.progress.day < DAYS) else {
        return tr!(lang, "campaign-dare-terms-last", more);
    };
    let last = roughly(if view.town.is_dared() { last } else { last * rise }, lang);
    tr!(lang, "campaign-dare-terms", more, rise, last)
}
