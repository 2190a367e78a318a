//! What the tab tells the player besides the puzzle: advice, tips, rules and menus.

use super::{Act, cursor::Cursor};
use crate::{
    games::mail::{
        game::{Command, Puzzle, Rates, View},
        text::{no_post, question},
    },
    kit::{
        board::{Choice, Global, Menu, Voice},
        game::DAYS,
        text::{Lang, tr},
    },
    rules::Name,
};

pub fn advice(view: &View, cursor: &Cursor, voice: Voice) -> String {
    let lang = voice.lang;
    let puzzle = &view.puzzle;
    if view.progress.over {
        return String::new();
    }
    if view.is_quiet() {
        return no_post(view.next_post(), lang);
    }
    let Some(letter) = cursor.letter(puzzle) else {
        return tr!(lang, "mail-advice-done", key = voice.key(Global::EndDay));
    };
    if let Some(rumour) = cursor.rumour(puzzle) {
        return rumour.meaning(puzzle, lang);
    }
    let family = puzzle.name(letter.family);
    let open_door = cursor.door(puzzle).filter(|door| puzzle.options(letter).has(Some(*door)));
    if puzzle.may_ask() {
        tr!(lang, "mail-advice-ask", key = voice.key(Act::Ask))
    } else if puzzle.options(letter).has(None) {
        tr!(lang, "mail-advice-leaver", family, key = voice.key(Act::Return))
    } else if let Some(door) = open_door {
        tr!(lang, "mail-advice-door", family, door)
    } else {
        let doors = voice.key(Global::Left) + &voice.key(Global::Right);
        let letters = voice.key(Global::Up) + &voice.key(Global::Down);
        tr!(lang, "mail-advice-knock", family, doors, letters)
    }
}

pub fn tips(view: &View) -> Vec<&'static str> {
    let puzzle = &view.puzzle;
    // The first screen keeps its line for the keys.
    let has_begun = !view.days.is_empty() || puzzle.pending().count() < puzzle.sack.len();
    let tips = [
        ("mail-tip-leaver", puzzle.free().has(None)),
        ("mail-tip-lamp", puzzle.has_lamp()),
        ("mail-tip-prize", view.has_hard_letters()),
        ("mail-tip-street", has_begun),
        ("mail-tip-stake", view.commission.is_some()),
        ("mail-tip-pencil", has_begun && puzzle.sack.len() > 2),
        ("mail-tip-gossip", has_begun),
    ];
    tips.into_iter().filter(|(_, is_due)| *is_due).map(|(tip, _)| tip).collect()
}

pub fn rules(view: &View, lang: Lang) -> Vec<String> {
    let Rates { perfect, office, late } = view.rates;
    let mut rules = vec![];
    if view.post_days.len() < DAYS.into() {
        rules.push(tr!(lang, "mail-rule-post-days", days = lang.list(&view.post_days).as_str()));
    }
    rules.extend([
        tr!(lang, "mail-rule-moves"),
        tr!(lang, "mail-rule-street"),
        tr!(lang, "mail-rule-gossip"),
        tr!(lang, "mail-rule-orders"),
        tr!(lang, "mail-rule-leaver"),
        tr!(lang, "mail-rule-score", worth = view.day_worth, perfect, office, late),
        tr!(lang, "mail-rule-slips"),
    ]);
    rules
}

pub fn office_menu(family: Name, rates: Rates, lang: Lang) -> Menu<Command> {
    Menu::new(tr!(lang, "mail-office-title", family))
        .intro(tr!(lang, "mail-office-cost", share = rates.office))
        .command(tr!(lang, "mail-office-hand-over"), Command::Office { family })
        .choice(tr!(lang, "screen-not-yet"), Choice::Close)
}

pub fn questions_menu(puzzle: &Puzzle, lang: Lang) -> Menu<Command> {
    let mut menu = Menu::new(tr!(lang, "mail-ask-title")).intro(tr!(lang, "mail-ask-intro"));
    // The sack and the gossip say which question to ask, so they must stay in sight.
    menu.at_top = true;
    for unasked in puzzle.unanswered() {
        let command = Command::Ask { building: unasked.building };
        menu = menu.command(question(puzzle, unasked, lang), command);
    }
    menu.command(tr!(lang, "mail-ask-all"), Command::Broadcast)
}
