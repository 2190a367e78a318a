//! The names of things, and the small phrases that sentences are built from.

use super::errands;
use crate::{
    games::hero::game::{
        Aim, DIE, Find, Foe, Reason, Site, Sort, Spot, Thing, Trade, View, Weather, power,
    },
    kit::text::{Lang, Say, Term, capitalised, said_by_keyword, tr},
    rules::{
        Name,
        arena::Weapon,
        hero::{MAX_HP, Status},
    },
};

said_by_keyword! {
    Sort => "hero-sort-",
    Weather => "hero-weather-",
    Trade => "hero-trade-",
    Reason => "hero-reason-",
}

/// `7 coins`.
pub fn coins(count: impl Into<u32>, lang: Lang) -> String {
    tr!(lang, "hero-coins", count = count.into())
}

/// `7 steps`.
pub fn steps(count: impl Into<u32>, lang: Lang) -> String {
    tr!(lang, "hero-steps", count = count.into())
}

/// `7 hit points`.
pub fn hit_points(count: impl Into<u32>, lang: Lang) -> String {
    tr!(lang, "hero-hit-points", count = count.into())
}

/// Chances on a die, as a whole percentage.
pub fn percent(chances: u8) -> u32 {
    (200 * u32::from(chances.min(DIE)) + u32::from(DIE)) / (2 * u32::from(DIE))
}

/// `Tomorrow: 4 fewer steps`, if the town has changed them.
pub fn tomorrow(view: &View, lang: Lang) -> Option<String> {
    let change = view.change_tomorrow()?;
    Some(tr!(lang, "hero-tomorrow", count = change.unsigned_abs(), more = change > 0))
}

/// The town's word for a status of the base rules.
pub fn state(status: Status, is_home: bool, lang: Lang) -> String {
    match status {
        Status::Online if is_home => tr!(lang, "hero-state-home"),
        Status::Online => tr!(lang, "hero-state-afield"),
        Status::Offline => tr!(lang, "hero-state-asleep"),
        Status::InCombat | Status::Ko => status.say(lang),
    }
}

/// A race with its article.
pub fn the_foe(race: &Name, lang: Lang) -> String {
    tr!(lang, "hero-the-foe", race = Term(race))
}

/// `dagger (strength 20, protection 16, warded 6)`, in the hand of a wielder with this much vitality.
pub fn armed(weapon: &Weapon, vitality: u8, lang: Lang) -> String {
    let power = power(weapon, vitality);
    let figures =
        tr!(lang, "hero-figures", strength = power.strength, protection = power.protection);
    let runes = weapon.runes().iter().map(|rune| rune.say(lang));
    let details: Vec<_> = std::iter::once(figures).chain(runes).collect();
    format!("{} ({})", Term(weapon.kind()).say(lang), details.join(", "))
}

/// What a find is called in a list or a title.
pub fn find_title(find: &Find, lang: Lang) -> String {
    capitalised(&match &find.thing {
        Thing::Weapon(weapon) => Term(weapon.kind()).say(lang),
        Thing::Treasure { .. } | Thing::Salve | Thing::Rune(_) | Thing::Parcel(_) => {
            find.thing.sort().say(lang)
        }
    })
}

pub fn site_title(site: &Site, lang: Lang) -> String {
    if let Some(errand) = site.errands().next() {
        errands::title(errand, lang)
    } else if site.tunnel.is_some() {
        tr!(lang, "hero-title-tunnel")
    } else if let Some(foe) = &site.foe {
        capitalised(&Term(&foe.race).say(lang))
    } else if site.cache.is_some() {
        tr!(lang, "hero-title-cache")
    } else {
        site.best_find().map(|find| find_title(find, lang)).unwrap_or_default()
    }
}

pub fn spot_title(view: &View, spot: &Spot, lang: Lang) -> String {
    match spot.aim {
        Aim::Gate => tr!(lang, "hero-title-gate"),
        Aim::Lookout { .. } => tr!(lang, "hero-title-lookout"),
        Aim::Site => view.site(spot.at).map(|site| site_title(site, lang)).unwrap_or_default(),
    }
}

impl Say for Find {
    fn say(&self, lang: Lang) -> String {
        let weight = self.weight;
        match &self.thing {
            Thing::Treasure { sort, gold } => {
                tr!(lang, "hero-find-treasure", sort, coins = coins(*gold, lang), weight)
            }
            Thing::Salve => tr!(lang, "hero-find-gear", gear = Sort::Salve, weight),
            Thing::Weapon(weapon) => {
                tr!(lang, "hero-find-gear", gear = armed(weapon, MAX_HP, lang), weight)
            }
            Thing::Parcel(errand) => {
                tr!(lang, "hero-find-parcel", errand = errands::title(errand, lang), weight)
            }
            Thing::Rune(rune) => tr!(lang, "hero-find-rune", rune, weight),
        }
    }
}

impl Say for Foe {
    fn say(&self, lang: Lang) -> String {
        let weapon = armed(&self.weapon, self.vitality, lang);
        tr!(lang, "hero-foe", race = Term(&self.race), vitality = self.vitality, weapon)
    }
}
