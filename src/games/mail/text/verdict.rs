//! The ending in words: what went well, what cost most, and what to try next.

use crate::{
    games::mail::game::{Fault, Postage, View},
    kit::text::{Lang, tr},
    rules::{Amount, Keyword},
};

/// The least score of each rank.
const RANKS: [u32; 6] = [0, 35, 60, 80, 92, 100];

pub struct Verdict {
    pub rank: String,
    pub praise: String,
    pub went_well: String,
    /// None when no loss is on record.
    pub cost_most: Option<String>,
    pub try_next: String,
}

/// All that one kind of fault has cost.
struct Cost {
    fault: Fault,
    times: usize,
    points: Amount,
}

impl Verdict {
    pub fn of(view: &View, lang: Lang) -> Self {
        let is_reached = |least: &u32| view.progress.score >= Amount::whole(*least);
        let rank = RANKS.iter().rposition(is_reached).unwrap_or_default();
        let cost = greatest_cost(view);
        let try_next = match &cost {
            Some(Cost { fault: Fault::WrongKnock, .. }) if has_pencilled(view) => {
                tr!(lang, "mail-next-check")
            }
            Some(cost) => tr!(lang, format!("mail-next-{}", cost.fault)),
            None if view.date.is_some() => tr!(lang, "puzzle-next"),
            None => tr!(lang, "mail-next-harder"),
        };
        let cost_most = cost.map(|Cost { fault, times, points }| {
            tr!(lang, format!("mail-cost-{fault}"), n = times, points = points.rounded())
        });
        Self {
            rank: tr!(lang, format!("mail-rank-{rank}")),
            praise: tr!(lang, format!("mail-praise-{rank}")),
            went_well: went_well(view, lang),
            cost_most,
            try_next,
        }
    }
}

fn went_well(view: &View, lang: Lang) -> String {
    let perfect_days = view.days.iter().filter(|points| **points == view.day_worth).count();
    let sacks: Vec<Postage> = view.past.iter().map(|puzzle| puzzle.postage()).collect();
    let clean: u32 = sacks.iter().map(|sack| sack.clean).sum();
    let letters: u32 = sacks.iter().map(|sack| sack.letters).sum();
    let best = view.days.iter().copied().max().unwrap_or_default();
    if perfect_days > 0 && view.date.is_none() {
        tr!(lang, "mail-well-perfect", n = perfect_days)
    } else if clean > 0 {
        tr!(lang, "mail-well-clean", n = clean, letters)
    } else if best.is_zero() {
        tr!(lang, "mail-well-nothing")
    } else {
        tr!(lang, "mail-well-best", points = best.rounded(), worth = view.day_worth.rounded())
    }
}

fn greatest_cost(view: &View) -> Option<Cost> {
    let losses = view.losses();
    let cost_of = |fault: &Fault| {
        let own = || losses.iter().filter(|loss| loss.fault == *fault);
        Cost { fault: *fault, times: own().count(), points: own().map(|loss| loss.points).sum() }
    };
    Fault::ALL.iter().map(cost_of).filter(|cost| cost.times > 0).max_by_key(|cost| cost.points)
}

/// Whether the pencil was already in use on every day with a wrong knock.
fn has_pencilled(view: &View) -> bool {
    let sacks = view.past.iter().map(|puzzle| &puzzle.sack);
    sacks
        .filter(|sack| sack.iter().any(|letter| !letter.refused.is_empty()))
        .all(|sack| sack.iter().any(|letter| !letter.pencilled_out.is_empty()))
}
