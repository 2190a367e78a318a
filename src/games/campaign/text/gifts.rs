//! The clauses that laws are made of. None has a capital or a full stop.

use crate::{
    games::{
        arena::Levy,
        campaign::game::{Gift, Privilege, Trigger},
    },
    kit::text::{Lang, Say, tr},
};

impl Say for Gift {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Coins(n) => tr!(lang, "perk-gift-coins", n),
            Self::Interest(n) => tr!(lang, "perk-gift-interest", n),
            Self::Wage(n @ 0..) => tr!(lang, "perk-gift-raise", n = n.unsigned_abs()),
            Self::Wage(n) => tr!(lang, "perk-gift-cut", n = n.unsigned_abs()),
            Self::Stamp => tr!(lang, "perk-gift-stamp"),
            Self::Prize(rune) => tr!(lang, "perk-gift-prize", rune),
            Self::Stones(n) => tr!(lang, "perk-gift-stones", n),
            Self::Care(n) => tr!(lang, "perk-gift-care", n = n.ceil()),
            Self::Heads(n) => tr!(lang, "perk-gift-heads", n),
            Self::Recruit(_) => tr!(lang, "perk-gift-offer"),
            Self::Levy(levy) => levy_clause(levy, lang),
            Self::Tonight(edge) => tr!(lang, "perk-gift-tonight", edges = edge),
            Self::Bury(n) => tr!(lang, "perk-gift-bury", n),
            Self::Halve => tr!(lang, "perk-gift-halve"),
            Self::CallOff => tr!(lang, "perk-gift-call-off"),
            Self::Strip => tr!(lang, "perk-gift-strip"),
            Self::Steps(n) => tr!(lang, "perk-gift-steps", n),
            Self::DailySteps(n) => tr!(lang, "perk-gift-daily-steps", n),
            Self::Capacity(n) => tr!(lang, "perk-gift-capacity", n),
            Self::Map(_) => tr!(lang, "perk-gift-map"),
            Self::Salve(n) => tr!(lang, "perk-gift-salve", n),
            Self::Sharpen(n) => tr!(lang, "perk-gift-sharpen", n),
            Self::Meal => tr!(lang, "perk-gift-meal"),
            Self::Playtime => tr!(lang, "perk-gift-playtime"),
            Self::DailyMeal => tr!(lang, "perk-gift-daily-meal"),
            Self::Treat(n) => tr!(lang, "perk-gift-treat", n),
            Self::Storm => tr!(lang, "perk-gift-storm"),
        }
    }
}

fn levy_clause(Levy { formation, coins, heads }: Levy, lang: Lang) -> String {
    let units = match formation {
        Some(formation) => tr!(lang, format!("perk-levy-of-{formation}")),
        None => tr!(lang, "perk-levy-of-all"),
    };
    let price = if coins > 0 { "perk-levy-dearer" } else { "perk-levy-cheaper" };
    let larger = (heads > 0).then(|| tr!(lang, "perk-levy-larger", n = heads));
    let priced = (coins != 0).then(|| tr!(lang, price, n = coins.unsigned_abs()));
    format!("{units} {}", lang.list(larger.into_iter().chain(priced)))
}

/// Whether the town would rather do without it.
pub(super) fn is_drawback(gift: &Gift) -> bool {
    match *gift {
        Gift::Wage(change) => change < 0,
        Gift::Levy(levy) => levy.coins > 0 && levy.heads == 0,
        Gift::Storm => true,
        Gift::Coins(_)
        | Gift::Interest(_)
        | Gift::Stamp
        | Gift::Prize(_)
        | Gift::Stones(_)
        | Gift::Care(_)
        | Gift::Heads(_)
        | Gift::Recruit(_)
        | Gift::Tonight(_)
        | Gift::Bury(_)
        | Gift::Halve
        | Gift::CallOff
        | Gift::Strip
        | Gift::Steps(_)
        | Gift::DailySteps(_)
        | Gift::Capacity(_)
        | Gift::Map(_)
        | Gift::Salve(_)
        | Gift::Sharpen(_)
        | Gift::Meal
        | Gift::Playtime
        | Gift::DailyMeal
        | Gift::Treat(_) => false,
    }
}

impl Say for Trigger {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Dawn => tr!(lang, "perk-on-dawn"),
            Self::GateHeld => tr!(lang, "perk-on-gate-held"),
            Self::AllHeld => tr!(lang, "perk-on-all-held"),
            Self::Slain(n) => tr!(lang, "perk-on-slain", n),
            Self::Guarded => tr!(lang, "perk-on-guarded"),
            Self::FoeBeaten => tr!(lang, "perk-on-foe-beaten"),
            Self::Dig => tr!(lang, "perk-on-dig"),
            Self::CaveIn => tr!(lang, "perk-on-cave-in"),
            Self::CampOut => tr!(lang, "perk-on-camp-out"),
            Self::Treasure => tr!(lang, "perk-on-treasure"),
            Self::ErrandDone => tr!(lang, "perk-on-errand-done"),
            Self::Served(treat) => tr!(lang, format!("perk-on-served-{treat}")),
            Self::FavouriteDish => tr!(lang, "perk-on-favourite-dish"),
            Self::FavouriteToy => tr!(lang, "perk-on-favourite-toy"),
            Self::CleanLetter => tr!(lang, "perk-on-clean-letter"),
            Self::PerfectRound => tr!(lang, "perk-on-perfect-round"),
            Self::Ordered => tr!(lang, "perk-on-ordered"),
        }
    }
}

impl Say for Privilege {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, format!("perk-right-{}", self.to_string().replace('_', "-")))
    }
}
