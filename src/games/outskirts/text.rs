//! The Outskirts in words.

use super::game::{
    Aim, Cache, Contact, DIE, Event, Exchange, Find, Foe, Forecast, News, Reason, Refusal, Site,
    Sort, Spot, Thing, Trade, View, points, power,
};
use crate::{
    kit::text::{Describe, Lang, Say, Term, said_by_keyword, tr},
    rules::{
        Name,
        arena::Weapon,
        hero::{MAX_HP, Position},
    },
};

said_by_keyword! {
    Sort => "outskirts-sort-",
    Trade => "outskirts-trade-",
    Reason => "outskirts-reason-",
}

/// How many ways there are to tell of a victory.
const VICTORIES: u16 = 4;

/// `20/16`: strength and protection, in the hand of a wielder with this much vitality.
pub fn figures(weapon: &Weapon, vitality: u8, lang: Lang) -> String {
    let power = power(weapon, vitality);
    format!("{}/{}", lang.amount(power.strength), lang.amount(power.protection))
}

/// `dagger 20/16 (warded 6)`.
pub fn armed(weapon: &Weapon, vitality: u8, lang: Lang) -> String {
    let plain = format!("{} {}", Term(weapon.kind()).say(lang), figures(weapon, vitality, lang));
    let runes: Vec<_> = weapon.runes().iter().map(|rune| rune.say(lang)).collect();
    if runes.is_empty() { plain } else { format!("{plain} ({})", runes.join(", ")) }
}

/// A race with its article.
fn the(race: &Name, lang: Lang) -> String {
    tr!(lang, "outskirts-the-foe", race = Term(race))
}

fn place(at: Position) -> String {
    format!("({}, {})", at.x, at.y)
}

impl Say for Find {
    fn say(&self, lang: Lang) -> String {
        let weight = self.weight;
        match &self.thing {
            Thing::Treasure { sort, gold } => {
                tr!(lang, "outskirts-find-treasure", sort, gold, weight)
            }
            Thing::Salve => tr!(lang, "outskirts-find-gear", gear = Sort::Salve, weight),
            Thing::Weapon(it) => {
                tr!(lang, "outskirts-find-gear", gear = armed(it, MAX_HP, lang), weight)
            }
            Thing::Rune(rune) => tr!(lang, "outskirts-find-rune", rune, weight),
        }
    }
}

impl Say for Foe {
    fn say(&self, lang: Lang) -> String {
        let weapon = armed(&self.weapon, self.vitality, lang);
        tr!(lang, "outskirts-foe", race = Term(&self.race), vitality = self.vitality, weapon)
    }
}

impl Say for Forecast {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self { won: true, hp, steps, .. } => tr!(lang, "outskirts-forecast-won", hp, steps),
            Self { hp: 0, .. } => tr!(lang, "outskirts-forecast-lost"),
            _ => tr!(lang, "outskirts-forecast-endless"),
        }
    }
}

impl Say for Cache {
    fn say(&self, lang: Lang) -> String {
        let odds = self
            .odds()
            .map(|it| tr!(lang, "outskirts-layer", gold = it.gold, risk = it.risk, die = DIE));
        tr!(lang, "outskirts-cache", digs = odds.collect::<Vec<_>>().join(", "))
    }
}

impl Say for Contact {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, "outskirts-contact", name = self.name, trade = self.trade, online = self.online)
    }
}

/// The sums of an exchange, as a forecast states them.
impl Say for Exchange {
    fn say(&self, lang: Lang) -> String {
        match self.taken {
            Some(taken) => tr!(lang, "outskirts-exchange", dealt = self.dealt, taken),
            None => tr!(lang, "outskirts-one-blow", dealt = self.dealt),
        }
    }
}

/// `to the south-east (20, 10)`: the map has no axes, and a typed command needs the numbers.
fn bearing(from: Position, to: Position, lang: Lang) -> String {
    let east = to.x - from.x;
    let south = to.y - from.y;
    let leaning = |along: i32, across: i32| if 2 * along.abs() > across.abs() { along } else { 0 };
    let way = match (leaning(south, east), leaning(east, south)) {
        (..0, ..0) => "north-west",
        (..0, 0) => "north",
        (..0, 1..) => "north-east",
        (0, ..0) => "west",
        (0, 0) => "here",
        (0, 1..) => "east",
        (1.., ..0) => "south-west",
        (1.., 0) => "south",
        (1.., 1..) => "south-east",
    };
    format!("{} {}", tr!(lang, format!("outskirts-way-{way}")), place(to))
}

fn rumour(trade: Trade, name: &Name, at: &str, news: &News, lang: Lang) -> String {
    match news {
        News::Find(find) if trade == Trade::Smith => {
            tr!(lang, "outskirts-rumour-gear", name, at, find)
        }
        News::Find(find) => tr!(lang, "outskirts-rumour-treasure", name, at, find),
        News::Cache { firm: 0, .. } => tr!(lang, "outskirts-rumour-rotten", name, at),
        News::Cache { firm, gold } => tr!(lang, "outskirts-rumour-cache", name, at, firm, gold),
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Walked { steps, arrived: true, .. } => tr!(lang, "outskirts-walked", steps),
            Self::Walked { steps, .. } => tr!(lang, "outskirts-walked-short", steps),
            Self::Took(find) => tr!(lang, "outskirts-took", find),
            Self::NoRoom(find) => tr!(lang, "outskirts-no-room", find),
            Self::Left(find) => tr!(lang, "outskirts-left", find),
            Self::Healed { points, hp } => tr!(lang, "outskirts-healed", points, hp),
            Self::Wounded { points, hp } => tr!(lang, "outskirts-wounded", points, hp),
            Self::Wielded { weapon, hp } => {
                tr!(lang, "outskirts-wielded", weapon = armed(weapon, *hp, lang))
            }
            Self::Bound { rune, weapon, hp } => {
                tr!(lang, "outskirts-bound", rune, weapon = armed(weapon, *hp, lang))
            }
            Self::Met(foe) => tr!(lang, "outskirts-met", foe),
            Self::Exchanged(_) => String::new(),
            Self::Won { race, lost, steps } => {
                let fall = tr!(
                    lang,
                    format!("outskirts-victory-{}", steps % VICTORIES),
                    foe = the(race, lang)
                );
                tr!(lang, "outskirts-won", fall, lost, steps)
            }
            Self::OutOfBreath => tr!(lang, "outskirts-out-of-breath"),
            Self::Fled { race, blow } => {
                tr!(lang, "outskirts-fled", foe = the(race, lang), blow, points = points(*blow))
            }
            Self::Dug { gold, deeper: true } => tr!(lang, "outskirts-dug", gold),
            Self::Dug { gold, .. } => tr!(lang, "outskirts-dug-out", gold),
            Self::CavedIn { points, gold } => tr!(lang, "outskirts-caved-in", points, gold),
            Self::KnockedOut { dropped } => tr!(lang, "outskirts-knocked-out", dropped),
            Self::Rumour { trade, name, from, at, news } => {
                rumour(*trade, name, &bearing(*from, *at, lang), news, lang)
            }
            Self::Banked { gold, total } => tr!(lang, "outskirts-banked", gold, total),
            Self::HandedIn(find) => tr!(lang, "outskirts-handed-in", find),
            Self::Rested { day, points } => {
                tr!(
                    lang,
                    "outskirts-rested",
                    night = tr!(lang, format!("outskirts-inn-{day}")),
                    points
                )
            }
            Self::Camped { day, points } => {
                tr!(
                    lang,
                    "outskirts-camped",
                    night = tr!(lang, format!("outskirts-camp-{day}")),
                    points
                )
            }
            Self::Rescued => tr!(lang, "outskirts-rescued"),
            Self::Dawn { day, latency, steps } => tr!(lang, "outskirts-dawn", day, latency, steps),
            Self::Ended { gold, stranded } => tr!(lang, "outskirts-ended", gold, stranded),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Over => tr!(lang, "outskirts-refusal-over"),
            Self::KnockedOut => tr!(lang, "outskirts-refusal-ko"),
            Self::InDuel => tr!(lang, "outskirts-refusal-in-duel"),
            Self::NoDuel => tr!(lang, "outskirts-refusal-no-duel"),
            Self::AlreadyThere => tr!(lang, "outskirts-refusal-there"),
            Self::NotASpot { at } => tr!(lang, "outskirts-refusal-no-spot", at = place(*at)),
            Self::TooTired { needed, left } => tr!(lang, "outskirts-refusal-tired", needed, left),
            Self::NotOnTheGround { number } => tr!(lang, "outskirts-refusal-not-here", number),
            Self::NotInTheBag { number } => tr!(lang, "outskirts-refusal-not-carried", number),
            Self::TooHeavy { weight, room } => tr!(lang, "outskirts-refusal-heavy", weight, room),
            Self::NoUse => tr!(lang, "outskirts-refusal-no-use"),
            Self::Unhurt => tr!(lang, "outskirts-refusal-unhurt"),
            Self::Overloaded => tr!(lang, "outskirts-refusal-overloaded"),
            Self::NoCache => tr!(lang, "outskirts-refusal-no-cache"),
            Self::AlreadyAsked => tr!(lang, "outskirts-refusal-asked"),
            Self::Offline { name } => tr!(lang, "outskirts-refusal-offline", name),
            Self::NoNews { name } => tr!(lang, "outskirts-refusal-no-news", name),
        }
    }
}

fn hazards(view: &View, site: &Site, lang: Lang) -> impl Iterator<Item = String> {
    let foe = site.foe.iter().map(move |foe| {
        let forecast = view.forecast(foe);
        tr!(lang, "outskirts-guard", foe, blows = forecast.first, forecast)
    });
    foe.chain(site.cache.iter().map(move |cache| cache.say(lang)))
}

fn contents(view: &View, site: &Site, lang: Lang) -> String {
    let finds = site.finds.iter().map(|find| find.say(lang) + ".");
    finds.chain(hazards(view, site, lang)).collect::<Vec<_>>().join(" ")
}

fn spot(view: &View, spot: &Spot, lang: Lang) -> String {
    let what = match spot.aim {
        Aim::Gate => tr!(lang, "outskirts-spot-gate"),
        Aim::Lookout { fog } => tr!(lang, "outskirts-spot-lookout", fog),
        Aim::Site => view.site(spot.at).map(|site| contents(view, site, lang)).unwrap_or_default(),
    };
    tr!(lang, "outskirts-spot", at = place(spot.at), steps = spot.steps, back = spot.back, what)
}

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let Self { name, hp, status, steps, back, gold, capacity, .. } = self;
        let day = self.progress.day;
        let at = place(self.at);
        let weapon = armed(&self.weapon, *hp, lang);
        let mut lines = vec![
            tr!(lang, "outskirts-show-day", day, steps, gold, goal = self.terms.goal),
            tr!(lang, "outskirts-show-hero", name, hp, status, at, weapon),
            if self.at_home {
                tr!(lang, "outskirts-show-home", rest = self.terms.rest)
            } else {
                tr!(lang, "outskirts-show-away", back, cold = self.cold())
            },
            tr!(lang, "outskirts-show-bag", load = self.load(), capacity, carried = self.carried()),
        ];
        for (id, finds) in
            [("outskirts-show-item", &self.bag[..]), ("outskirts-show-ground", self.ground())]
        {
            lines.extend((1_usize..).zip(finds).map(|(number, find)| tr!(lang, id, number, find)));
        }
        lines.extend(self.here().into_iter().flat_map(|site| hazards(self, site, lang)));
        lines.extend(self.spots.iter().map(|it| spot(self, it, lang)));
        let is_offered =
            |site: &&Site| site.at == self.at || self.spots.iter().any(|it| it.at == site.at);
        lines.extend(self.sites.iter().filter(|site| !is_offered(site)).map(|site| {
            tr!(
                lang,
                "outskirts-show-distant",
                at = place(site.at),
                what = contents(self, site, lang)
            )
        }));
        lines.extend(self.townsfolk.iter().map(|contact| contact.say(lang)));
        lines
    }
}
