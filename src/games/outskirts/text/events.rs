//! What happened, and why a command was refused.

use super::{
    errands,
    things::{self, armed, coins, the_foe},
};
use crate::{
    games::outskirts::game::{Event, News, Refusal, Trade, Weather, points},
    kit::text::{Lang, Say, tr},
    rules::{Name, hero::Position},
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
    tr!(lang, format!("outskirts-way-{way}"))
}

fn rumour(trade: Trade, name: &Name, at: &str, news: &News, lang: Lang) -> String {
    match news {
        News::Find(find) if trade == Trade::Smith => {
            tr!(lang, "outskirts-rumour-gear", name, at, find)
        }
        News::Find(find) => tr!(lang, "outskirts-rumour-treasure", name, at, find),
        News::Cache { firm: 0, .. } => tr!(lang, "outskirts-rumour-rotten", name, at),
        News::Cache { firm, gold } => {
            tr!(lang, "outskirts-rumour-cache", name, at, firm, coins = coins(*gold, lang))
        }
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Walked { steps, arrived: true, .. } => {
                tr!(lang, "outskirts-walked", steps = things::steps(*steps, lang))
            }
            Self::Walked { steps, arrived: false, .. } => {
                tr!(lang, "outskirts-walked-short", steps = things::steps(*steps, lang))
            }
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
            Self::Sharpened { weapon, hp } => {
                tr!(lang, "outskirts-sharpened", weapon = armed(weapon, *hp, lang))
            }
            Self::Met(foe) => tr!(lang, "outskirts-met", foe = the_foe(&foe.race, lang)),
            // A duel is told once, when it ends.
            Self::Exchanged(_) => String::new(),
            Self::Won { race, lost, steps } => {
                let telling = format!("outskirts-victory-{}", steps % VICTORIES);
                let fall = tr!(lang, telling, foe = the_foe(race, lang));
                tr!(lang, "outskirts-won", fall, lost, steps = things::steps(*steps, lang))
            }
            Self::OutOfBreath => tr!(lang, "outskirts-out-of-breath"),
            Self::Fled { race, blow } => {
                tr!(lang, "outskirts-fled", foe = the_foe(race, lang), points = points(*blow))
            }
            Self::Dug { gold, deeper: true } => {
                tr!(lang, "outskirts-dug", coins = coins(*gold, lang))
            }
            Self::Dug { gold, deeper: false } => {
                tr!(lang, "outskirts-dug-out", coins = coins(*gold, lang))
            }
            Self::CavedIn { points, gold } => tr!(lang, "outskirts-caved-in", points, gold),
            Self::Toiled { steps, left } => {
                tr!(lang, "outskirts-toiled", steps = things::steps(*steps, lang), left)
            }
            Self::TunnelOpened { steps } => {
                tr!(lang, "outskirts-tunnel-opened", steps = things::steps(*steps, lang))
            }
            Self::Posted(errand) => {
                let title = errands::title(errand, lang);
                let notice = tr!(lang, "outskirts-errand-posted", title, day = errand.last_day);
                errands::with_reward(notice, errand, lang)
            }
            Self::ErrandDone(errand) => tr!(lang, format!("outskirts-done-{}", errand.task)),
            Self::ErrandLapsed(errand) => {
                tr!(lang, "outskirts-errand-lapsed", title = errands::title(errand, lang))
            }
            Self::FogLifted { from, at } => {
                tr!(lang, "outskirts-fog-lifted", at = bearing(*from, *at, lang))
            }
            Self::Starfall { count } => tr!(lang, "outskirts-starfall", count),
            Self::KnockedOut { dropped } => tr!(lang, "outskirts-knocked-out", dropped),
            Self::Rumour { trade, name, from, at, news } => {
                rumour(*trade, name, &bearing(*from, *at, lang), news, lang)
            }
            Self::Banked { gold, total } => {
                tr!(lang, "outskirts-banked", coins = coins(*gold, lang), total)
            }
            Self::HandedIn(find) => tr!(lang, "outskirts-handed-in", find),
            Self::Rested { day, points } => {
                let night = tr!(lang, format!("outskirts-inn-{day}"));
                tr!(lang, "outskirts-rested", night, points)
            }
            Self::Camped { day, points } => {
                let night = tr!(lang, format!("outskirts-camp-{day}"));
                tr!(lang, "outskirts-camped", night, points)
            }
            Self::Rescued => tr!(lang, "outskirts-rescued"),
            Self::Dawn { day, latency, steps } => {
                let weather = Weather::of(*latency);
                tr!(lang, "outskirts-dawn", day, weather, steps = things::steps(*steps, lang))
            }
            Self::Ended { gold, stranded } => {
                tr!(lang, "outskirts-ended", coins = coins(*gold, lang), stranded)
            }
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
            Self::NotASpot { at } => tr!(lang, "outskirts-refusal-no-spot", x = at.x, y = at.y),
            Self::TooTired { needed, left } => {
                tr!(lang, "outskirts-refusal-tired", needed = things::steps(*needed, lang), left)
            }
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
