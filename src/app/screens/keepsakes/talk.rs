//! What the companion says and writes. It is glad of any visit, and never asks for one.

use crate::{
    kit::{
        board::{Page, Paragraph},
        draw::scenery::Hour,
        text::{Lang, quiet_line, tr},
    },
    play::Score,
    profile::{Companion, Gift, Profile, Temper},
    rules::{Date, Timestamp},
};

/// How many lines it has for each season, and for any day.
const SEASON_LINES: usize = 3;
const SMALL_TALK: usize = 10;

/// What it says on the title screen, after its name. None with no companion.
pub fn greeting(profile: &Profile, now: Timestamp, lang: Lang) -> Option<String> {
    let companion = profile.companion.as_ref()?;
    let name = companion.name();
    if companion.temper(now) == Temper::Asleep {
        return Some(tr!(lang, "companion-mood-asleep", name));
    }
    Some(tr!(lang, "companion-greets", name, words = remarks(profile, companion, now, lang)[0]))
}

/// All that it has to say now, the most timely first.
pub fn remarks(
    profile: &Profile,
    companion: &Companion,
    now: Timestamp,
    lang: Lang,
) -> Vec<String> {
    let today = now.date();
    let turn = today.days_since(Date::default()).unsigned_abs() as usize;
    let hour = match Hour::at(now.hour()) {
        Hour::Dawn => "dawn",
        Hour::Day if now.hour() < 12 => "morning",
        Hour::Day => "afternoon",
        Hour::Dusk => "evening",
        Hour::Night => "night",
    };
    let mut remarks = vec![
        tr!(lang, format!("companion-hour-{hour}")),
        tr!(lang, format!("companion-season-{}-{}", today.season(), turn % SEASON_LINES)),
        tr!(lang, format!("companion-chat-{}", turn % SMALL_TALK)),
    ];
    remarks.extend(quiet_line(&companion.resident.pet.kind, turn / 4, lang));
    let topics = remarks.len();
    remarks.rotate_left(turn % topics);
    if let Some(days) = profile.long_absence(today) {
        remarks.insert(0, tr!(lang, format!("companion-away-{}", turn % 3), days));
    }
    if let Some(game) = profile.scores.last() {
        let place = if game.at.date() == today { 0 } else { remarks.len() };
        remarks.insert(place, about(game, lang));
    }
    remarks
}

fn about(game: &Score, lang: Lang) -> String {
    match game.scope.tab() {
        _ if game.mode.keeps_a_streak() => tr!(lang, "companion-played-puzzle"),
        _ if game.lost => tr!(lang, "companion-played-lost"),
        Some(tab) => tr!(lang, format!("companion-played-{tab}")),
        None => tr!(lang, "companion-played-town"),
    }
}

/// What the latest visit brought.
pub fn news(companion: &Companion, lang: Lang) -> Option<String> {
    let id = match companion.friendship().gifts().last()? {
        Gift::Thing(thing) => format!("companion-thing-{}", thing.name),
        Gift::Trick(trick) => format!("companion-trick-{trick}"),
        Gift::Letter => "companion-gift-letter".to_owned(),
        Gift::Pennant => "companion-gift-pennant".to_owned(),
    };
    Some(tr!(lang, id, name = companion.name()))
}

/// Every letter so far under its date, the latest first.
pub fn letters(companion: &Companion, lang: Lang) -> Page {
    let visits = (1_usize..).zip(companion.visits()).zip(companion.friendship().gifts());
    let posted = visits.filter(|(_, gift)| **gift == Gift::Letter);
    let mut letters = vec![];
    for (number, ((days, date), _)) in (1..).zip(posted) {
        let own = lang.try_message(&format!("companion-letter-{number}"));
        let text = own.unwrap_or_else(|| tr!(lang, "companion-thanks", days));
        let heading = Paragraph::Heading(lang.date(*date));
        letters.push([heading, Paragraph::Text(text), Paragraph::Text(String::new())]);
    }
    Page::new(tr!(lang, "companion-letters"), letters.into_iter().rev().flatten())
}
