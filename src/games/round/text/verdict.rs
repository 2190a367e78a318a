//! The ending in words: what went well, what cost most, and what to try next.

use crate::{
    games::round::game::View,
    kit::text::{Lang, tr},
    rules::{Amount, keywords},
};

/// The least score of each rank.
const RANKS: [u32; 6] = [0, 30, 55, 75, 90, 100];

keywords!(
    /// Why a day fell short, as far as its points can tell.
    enum Loss {
        NoDelivery = "idle",
        Broadcast = "broadcast",
        Slip = "slip",
    }
);

pub struct Verdict {
    pub rank: String,
    pub praise: String,
    pub went_well: String,
    /// None when no point was lost.
    pub cost_most: Option<String>,
    pub try_next: String,
}

impl Verdict {
    pub fn of(view: &View, lang: Lang) -> Self {
        let is_reached = |least: &u32| view.progress.score >= Amount::whole(*least);
        let rank = RANKS.iter().rposition(is_reached).unwrap_or_default();
        let mut verdict = Self {
            rank: tr!(lang, format!("round-rank-{rank}")),
            praise: tr!(lang, format!("round-praise-{rank}")),
            went_well: went_well(view, lang),
            cost_most: None,
            try_next: tr!(lang, "round-next-harder"),
        };
        let losses = [Loss::NoDelivery, Loss::Broadcast, Loss::Slip];
        let costs = losses.into_iter().map(|loss| (loss, cost_of(view, loss)));
        if let Some((loss, points)) = costs.max_by_key(|(_, points)| *points)
            && !points.is_zero()
        {
            let n = days_lost_to(view, loss).count();
            verdict.cost_most = Some(tr!(lang, format!("round-cost-{loss}"), n, points));
            verdict.try_next = tr!(lang, format!("round-next-{loss}"));
        }
        verdict
    }
}

fn went_well(view: &View, lang: Lang) -> String {
    let n = view.days.iter().filter(|points| **points == view.day_worth).count();
    let best = view.days.iter().copied().max().unwrap_or_default();
    if n > 0 {
        tr!(lang, "round-well-perfect", n)
    } else if best.is_zero() {
        tr!(lang, "round-well-nothing")
    } else {
        tr!(lang, "round-well-best", points = best)
    }
}

fn loss_of(view: &View, points: Amount) -> Option<Loss> {
    // Only a broadcast loses the bonus while every letter keeps its whole share.
    let without_bonus = view.day_worth.share((100 - view.rates.perfect).into(), 100);
    if points == view.day_worth {
        None
    } else if points.is_zero() {
        Some(Loss::NoDelivery)
    } else if points == without_bonus {
        Some(Loss::Broadcast)
    } else {
        Some(Loss::Slip)
    }
}

/// The points of each day that fell short in this way.
fn days_lost_to(view: &View, loss: Loss) -> impl Iterator<Item = Amount> {
    view.days.iter().copied().filter(move |points| loss_of(view, *points) == Some(loss))
}

fn cost_of(view: &View, loss: Loss) -> Amount {
    days_lost_to(view, loss).map(|points| view.day_worth - points).sum()
}
