//! What happened, and why a command was refused.

use super::{
    errands,
    things::{self, armed, coins, find_title, the_foe},
};
use crate::{
    games::hero::game::{Event, News, Refusal, Trade, Weather, points, power},
    kit::text::{Lang, Say, tr},
    rules::{Name, arena::Power, hero::Position},
};

/// How many ways there are to tell of a victory.
const VICTORIES: u16 = 4;

/// `to the south-east`.
fn bearing(from: Position, to: Position, lang: Lang) -> String {
    let east = to.x - from.x;
    let south = to.y - from.y;
    // A way counts as partly north, say, unless it goes at least twice as far east or west.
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
    tr!(lang, format!("hero-way-{way}"))
}

fn rumour(trade: Trade, name: &Name, at: &str, news: &News, lang: Lang) -> String {
    match news {
        News::Find(find) if trade == Trade::Smith => {
            tr!(lang, "hero-rumour-gear", name, at, find)
        }
        News::Find(find) => tr!(lang, "hero-rumour-treasure", name, at, find),
        News::Cache { firm: 0, .. } => tr!(lang, "hero-rumour-rotten", name, at),
        News::Cache { firm, gold } => {
            tr!(lang, "hero-rumour-cache", name, at, firm, coins = coins(*gold, lang))
        }
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Walked { steps, arrived: true, .. } => {
                tr!(lang, "hero-walked", steps = things::steps(*steps, lang))
            }
            Self::Walked { steps, arrived: false, .. } => {
                tr!(lang, "hero-walked-short", steps = things::steps(*steps, lang))
            }
            Self::Took(find) => tr!(lang, "hero-took", find),
            Self::NoRoom(find) => tr!(lang, "hero-no-room", find),
            Self::Left(find) => tr!(lang, "hero-left", find),
            Self::Healed { points, hp } => tr!(lang, "hero-healed", points, hp),
            Self::Wounded { points, hp } => tr!(lang, "hero-wounded", points, hp),
            Self::Wielded { weapon, hp } => {
                tr!(lang, "hero-wielded", weapon = armed(weapon, *hp, lang))
            }
            Self::Bound { rune, weapon, hp } => {
                tr!(lang, "hero-bound", rune, weapon = armed(weapon, *hp, lang))
            }
            Self::Met(foe) => tr!(lang, "hero-met", foe = the_foe(&foe.race, lang)),
            // A duel is told once, when it ends.
            Self::Exchanged(_) => String::new(),
            Self::Won { race, lost, steps } => {
                let fall = victory(race, *steps, lang);
                tr!(lang, "hero-won", fall, lost, steps = things::steps(*steps, lang))
            }
            Self::OutOfBreath => tr!(lang, "hero-out-of-breath"),
            Self::Fled { race, blow } => {
                tr!(lang, "hero-fled", foe = the_foe(race, lang), points = points(*blow))
            }
            Self::Scared { race } => tr!(lang, "hero-scared", foe = the_foe(race, lang)),
            Self::Provoked { race, points } => {
                tr!(lang, "hero-provoked", foe = the_foe(race, lang), points)
            }
            Self::Dug { gold, deeper: true } => {
                tr!(lang, "hero-dug", coins = coins(*gold, lang))
            }
            Self::Dug { gold, deeper: false } => {
                tr!(lang, "hero-dug-out", coins = coins(*gold, lang))
            }
            Self::CavedIn { points, gold } => tr!(lang, "hero-caved-in", points, gold),
            Self::Toiled { steps, left } => {
                tr!(lang, "hero-toiled", steps = things::steps(*steps, lang), left)
            }
            Self::TunnelOpened { steps } => {
                tr!(lang, "hero-tunnel-opened", steps = things::steps(*steps, lang))
            }
            Self::Posted(errand) => {
                let title = errands::title(errand, lang);
                tr!(lang, "hero-errand-posted", title, day = errand.last_day)
            }
            Self::ErrandDone(errand) => tr!(lang, format!("hero-done-{}", errand.task)),
            Self::ErrandLapsed(errand) => {
                tr!(lang, "hero-errand-lapsed", title = errands::title(errand, lang))
            }
            Self::FogLifted { from, at } => {
                tr!(lang, "hero-fog-lifted", at = bearing(*from, *at, lang))
            }
            Self::Starfall { count } => tr!(lang, "hero-starfall", count),
            Self::KnockedOut { dropped } => tr!(lang, "hero-knocked-out", dropped),
            Self::Rumour { trade, name, from, at, news } => {
                rumour(*trade, name, &bearing(*from, *at, lang), news, lang)
            }
            Self::Banked { gold, total } => {
                tr!(lang, "hero-banked", coins = coins(*gold, lang), total)
            }
            Self::HandedIn(find) => tr!(lang, "hero-handed-in", find),
            Self::Rested { day, points } => {
                let night = tr!(lang, format!("hero-inn-{day}"));
                tr!(lang, "hero-rested", night, points)
            }
            Self::Camped { day, points } => {
                let night = tr!(lang, format!("hero-camp-{day}"));
                tr!(lang, "hero-camped", night, points)
            }
            Self::Robbed { race, find } => {
                tr!(
                    lang,
                    "hero-robbed",
                    foe = the_foe(race, lang),
                    coins = coins(find.gold(), lang)
                )
            }
            Self::Rescued => tr!(lang, "hero-rescued"),
            Self::Dawn { day, latency, steps } => {
                let weather = Weather::of(*latency);
                tr!(lang, "hero-dawn", day, weather, steps = things::steps(*steps, lang))
            }
            Self::Renamed { old, new } => tr!(lang, "hero-renamed", old, new),
            Self::Ended { gold, stranded } => {
                tr!(lang, "hero-ended", coins = coins(*gold, lang), stranded)
            }
        }
    }
}

/// What the screen says of a move. Its picture and its figures tell the rest.
pub fn headlines(events: &[Event], lang: Lang) -> Vec<String> {
    // What comes of a find, or of a fight, is news enough.
    let says_more = |it: &Event| {
        use Event::{Bound, Dug, Healed, Scared, Wielded, Won};
        matches!(
            it,
            Wielded { .. } | Bound { .. } | Healed { .. } | Won { .. } | Scared { .. } | Dug { .. }
        )
    };
    let is_eventful = events.iter().any(|it| {
        matches!(it, Event::Banked { .. } | Event::Robbed { .. } | Event::KnockedOut { .. })
    });
    let headline = |event: &Event| match event {
        Event::Took(_) if events.iter().any(says_more) => String::new(),
        Event::Took(find) if find.gold() > 0 => {
            let found = lang.try_message(&format!("hero-found-{}", find.thing.sort()));
            let worth = tr!(lang, "hero-took", find = coins(find.gold(), lang));
            Vec::from_iter(found.into_iter().chain([worth])).join(" ")
        }
        Event::Took(find) => tr!(lang, "hero-took", find = find_title(find, lang).to_lowercase()),
        Event::Wielded { weapon, hp } | Event::Bound { weapon, hp, .. } => {
            let Power { strength, protection } = power(weapon, *hp);
            tr!(
                lang,
                "hero-news-armed",
                strength = strength.rounded(),
                protection = protection.rounded()
            )
        }
        Event::Banked { gold, total } if gold == total => {
            tr!(lang, "hero-card-bank", coins = coins(*gold, lang))
        }
        // The night's own words give way to what the day brought, or the night took.
        Event::Rested { points: 0, .. } if is_eventful => String::new(),
        Event::Rested { points, .. } if is_eventful => {
            tr!(lang, "hero-rested", night = "", points).trim().to_owned()
        }
        Event::Camped { .. } if is_eventful => String::new(),
        Event::Won { race, steps, .. } => victory(race, *steps, lang),
        Event::Walked { .. }
        | Event::Posted(_)
        | Event::NoRoom(_)
        | Event::Left(_)
        | Event::Met(_)
        | Event::Dug { deeper: true, .. }
        | Event::Toiled { left: 0, .. }
        | Event::Dawn { .. }
        | Event::Ended { .. } => String::new(),
        other => other.say(lang),
    };
    events.iter().map(headline).filter(|line| !line.is_empty()).collect()
}

fn victory(race: &Name, steps: u16, lang: Lang) -> String {
    tr!(lang, format!("hero-victory-{}", steps % VICTORIES), foe = the_foe(race, lang))
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Over => tr!(lang, "hero-refusal-over"),
            Self::KnockedOut => tr!(lang, "hero-refusal-ko"),
            Self::InDuel => tr!(lang, "hero-refusal-in-duel"),
            Self::NoDuel => tr!(lang, "hero-refusal-no-duel"),
            Self::Unafraid => tr!(lang, "hero-refusal-unafraid"),
            Self::AlreadyThere => tr!(lang, "hero-refusal-there"),
            Self::NotASpot { at } => tr!(lang, "hero-refusal-no-spot", x = at.x, y = at.y),
            Self::TooTired { needed, left } => {
                tr!(lang, "hero-refusal-tired", needed = things::steps(*needed, lang), left)
            }
            Self::NotOnTheGround { number } => tr!(lang, "hero-refusal-not-here", number),
            Self::NotInTheBag { number } => tr!(lang, "hero-refusal-not-carried", number),
            Self::TooHeavy { weight, room } => tr!(lang, "hero-refusal-heavy", weight, room),
            Self::NoUse => tr!(lang, "hero-refusal-no-use"),
            Self::Unhurt => tr!(lang, "hero-refusal-unhurt"),
            Self::Overloaded => tr!(lang, "hero-refusal-overloaded"),
            Self::NoCache => tr!(lang, "hero-refusal-no-cache"),
            Self::AlreadyAsked => tr!(lang, "hero-refusal-asked"),
            Self::Offline { name } => tr!(lang, "hero-refusal-offline", name),
            Self::NoNews { name } => tr!(lang, "hero-refusal-no-news", name),
        }
    }
}
