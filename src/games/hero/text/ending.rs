//! Why the game ended as it did.

use super::things::coins;
use crate::{
    games::hero::game::{Bed, Forecast, Site, View, apart},
    kit::text::{Lang, tr},
    rules::hero::MAX_HP,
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
    /// There are more than anyone could fetch.
    Stars,
}

impl Loss {
    const ALL: [Self; 5] = [Self::Stars, Self::Far, Self::Near, Self::Guarded, Self::InTheBag];

    fn of_site(view: &View, site: &Site) -> Self {
        if site.has_star() {
            Self::Stars
        } else if site.foe.is_some() {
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

    fn cost(self, view: &View, lang: Lang) -> String {
        let id = match self {
            Self::InTheBag => "hero-end-cost-bag",
            Self::Guarded => "hero-end-cost-guarded",
            Self::Near => "hero-end-cost-near",
            Self::Far => "hero-end-cost-far",
            Self::Stars => "hero-end-cost-stars",
        };
        tr!(lang, id, coins = coins(self.gold(view), lang))
    }
}

impl Review {
    pub fn of(view: &View, lang: Lang) -> Self {
        let losses = Loss::ALL.into_iter().filter(|loss| loss.gold(view) > 0);
        // Nobody fetches every star, so any other loss says more.
        let worst = losses.max_by_key(|loss| (*loss != Loss::Stars, loss.gold(view)));
        Self {
            rank: rank_name(view, lang),
            cost_most: cost_most(view, worst, lang),
            try_next: tr!(lang, advice(view, worst)),
        }
    }
}

/// Counted from 0.
pub fn rank(view: &View) -> usize {
    RANKS.iter().rposition(|least| view.progress.score.floor() >= *least).unwrap_or(0)
}

fn rank_name(view: &View, lang: Lang) -> String {
    tr!(lang, format!("hero-rank-{}", rank(view)))
}

/// The coins at home, with the rank that they have just earned, or else the goal.
/// The campaign has a score of its own, and no ranks.
pub fn standing(view: &View, is_promoted: bool, lang: Lang) -> Option<String> {
    if view.town_takes_gear() {
        return None;
    }
    let coins = coins(view.gold, lang);
    if is_promoted {
        return Some(tr!(lang, "hero-map-promoted", coins, rank = rank_name(view, lang)));
    }
    Some(tr!(lang, "hero-map-goal", coins, goal = view.tuning.goal))
}

fn cost_most(view: &View, worst: Option<Loss>, lang: Lang) -> String {
    let Some(worst) = worst else { return tr!(lang, "hero-end-cost-nothing") };
    if view.carried() > 0 { Loss::InTheBag } else { worst }.cost(view, lang)
}

/// A plain mistake is mentioned before a larger loss, because it is easier to mend.
fn advice(view: &View, worst: Option<Loss>) -> &'static str {
    let Some(worst) = worst else { return "hero-end-try-harder" };
    let has_slept = |bed| view.dusks.iter().any(|dusk| dusk.bed == bed);
    let is_shut = |site: &Site| site.tunnel.is_some() && site.open_tunnel().is_none();
    let is_beatable = |site: &Site| {
        let mut guard = site.foe.iter().filter(|_| site.gold() > 0);
        guard.any(|foe| Forecast::new(&view.weapon, MAX_HP, foe).won)
    };
    let start = &view.whole_tuning.start;
    let has_no_gear =
        *view.weapon.kind() == start.kind && view.weapon.runes().len() <= start.runes.len();
    match if view.carried() > 0 { Loss::InTheBag } else { worst } {
        Loss::InTheBag => "hero-end-try-bag",
        _ if has_slept(Bed::Ko) => "hero-end-try-ko",
        Loss::Guarded if has_no_gear => "hero-end-try-guarded",
        Loss::Guarded if view.sites.iter().any(is_beatable) => "hero-end-try-rested",
        Loss::Guarded => "hero-end-try-roar",
        Loss::Near => "hero-end-try-near",
        Loss::Far | Loss::Stars if view.sites.iter().any(is_shut) => "hero-end-try-tunnel",
        Loss::Far | Loss::Stars if has_slept(Bed::Camp) => "hero-end-try-route",
        Loss::Far | Loss::Stars => "hero-end-try-far",
    }
}
