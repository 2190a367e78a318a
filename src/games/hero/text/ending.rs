//! Why the game ended as it did.

use super::things::coins;
use crate::{
    games::hero::game::{Bed, Site, View, apart},
    kit::text::{Lang, tr},
};

/// The least score of each rank.
const RANKS: [u32; 6] = [0, 20, 40, 60, 80, 100];

/// The hero's rank, and two sentences on how the game went.
pub struct Review {
    pub rank: String,
    pub cost_most: String,
    pub try_next: String,
}

/// Where coins that did not get home were left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Loss {
    InTheBag,
    Guarded,
    /// Within a day's walk of the gate, there and back.
    Near,
    Far,
}

impl Loss {
    const ALL: [Self; 4] = [Self::Far, Self::Near, Self::Guarded, Self::InTheBag];

    fn of_site(view: &View, site: &Site) -> Self {
        if site.foe.is_some() {
            Self::Guarded
        } else if 2 * apart(site.at, view.gate) <= view.tuning.steps.into() {
            Self::Near
        } else {
            Self::Far
        }
    }

    fn gold(self, view: &View) -> u32 {
        if self == Self::InTheBag {
            return view.carried();
        }
        view.sites.iter().filter(|site| Self::of_site(view, site) == self).map(Site::gold).sum()
    }

    /// The messages that say what it cost, and how to avoid it.
    fn messages(self) -> [&'static str; 2] {
        match self {
            Self::InTheBag => ["hero-end-cost-bag", "hero-end-try-bag"],
            Self::Guarded => ["hero-end-cost-guarded", "hero-end-try-guarded"],
            Self::Near => ["hero-end-cost-near", "hero-end-try-near"],
            Self::Far => ["hero-end-cost-far", "hero-end-try-far"],
        }
    }

    fn cost(self, view: &View, lang: Lang) -> String {
        let [cost, _] = self.messages();
        tr!(lang, cost, coins = coins(self.gold(view), lang))
    }
}

impl Review {
    pub fn of(view: &View, lang: Lang) -> Self {
        let score = view.progress.score.floor();
        let rank = RANKS.iter().rposition(|least| score >= *least).unwrap_or(0);
        let losses = Loss::ALL.into_iter().filter(|loss| loss.gold(view) > 0);
        let worst = losses.max_by_key(|loss| loss.gold(view));
        Self {
            rank: tr!(lang, format!("hero-rank-{rank}")),
            cost_most: cost_most(view, worst, lang),
            try_next: tr!(lang, advice(view, worst)),
        }
    }
}

/// The coins that the next rank takes. The campaign has a score of its own, and no ranks.
pub fn next_goal(view: &View) -> Option<u32> {
    let mut goals = RANKS.iter().map(|score| (score * u32::from(view.tuning.goal)).div_ceil(100));
    goals.find(|goal| *goal > view.gold).filter(|_| !view.town_takes_gear())
}

fn knockouts(view: &View) -> usize {
    view.dusks.iter().filter(|dusk| dusk.bed == Bed::Ko).count()
}

fn cost_most(view: &View, worst: Option<Loss>, lang: Lang) -> String {
    let Some(worst) = worst else { return tr!(lang, "hero-end-cost-nothing") };
    if view.carried() > 0 { Loss::InTheBag } else { worst }.cost(view, lang)
}

/// A plain mistake is mentioned before a larger loss, because it is easier to mend.
fn advice(view: &View, worst: Option<Loss>) -> &'static str {
    let Some(worst) = worst else { return "hero-end-try-harder" };
    if view.carried() == 0 && knockouts(view) > 0 {
        return "hero-end-try-ko";
    }
    let to_mend = if view.carried() > 0 { Loss::InTheBag } else { worst };
    let is_shut = |site: &Site| site.tunnel.is_some() && site.open_tunnel().is_none();
    if to_mend == Loss::Far && view.sites.iter().any(is_shut) {
        return "hero-end-try-tunnel";
    }
    let [_, advice] = to_mend.messages();
    advice
}
