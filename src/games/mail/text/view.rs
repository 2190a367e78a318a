//! The whole day as plain sentences, for line mode.

use super::{
    Verdict,
    clue::{Sign, question},
    daily::dated,
    remark::quoted,
};
use crate::{
    games::mail::game::{
        FamilyId, Letter, LetterOutcome, Lot, Place, Places, Puzzle, Street, View,
    },
    kit::text::{Describe, Lang, Motto, Say, Trade, said_by_keyword, tr},
    rules::{Name, mail::DoorNumber},
};

said_by_keyword! {
    LetterOutcome => "mail-outcome-",
}

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let score = self.progress.score;
        let mut lines = vec![match self.date {
            Some(date) => tr!(lang, "puzzle-view", date = dated(date, lang), score),
            None => tr!(lang, "mail-view-day", day = self.progress.day, score),
        }];
        if !self.yesterday.is_empty() {
            let told =
                self.yesterday.iter().map(|it| found(self.puzzle.name(it.family), it.place, lang));
            let answers = told.collect::<Vec<_>>().join(" ");
            lines.push(tr!(lang, "mail-view-answers", answers));
        }
        if self.progress.over {
            lines.push(tr!(lang, "mail-over", score));
            let verdict = Verdict::of(self, lang);
            lines.push(verdict.went_well);
            lines.extend(verdict.cost_most);
            lines.push(verdict.try_next);
        } else if self.is_quiet() {
            lines.push(no_post(self.next_post(), lang));
        } else {
            lines.extend(describe_puzzle(self, lang));
        }
        lines
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        if self.progress.over {
            return self.describe(lang);
        }
        if self.is_quiet() {
            return vec![no_post(self.next_post(), lang)];
        }
        let puzzle = &self.puzzle;
        let mut lines =
            vec![tr!(lang, "mail-view-day", day = self.progress.day, score = self.progress.score)];
        if puzzle.is_done() {
            lines.extend(puzzle.sack.iter().map(|letter| describe_letter(puzzle, letter, lang)));
            return lines;
        }
        for (id, parity) in [("mail-brief-odd", 1), ("mail-brief-even", 0)] {
            let side = puzzle.street.lots().filter(|(door, _)| door.0 % 2 == parity);
            let doors: Vec<_> =
                side.map(|(door, lot)| sum_up_door(puzzle, door, lot, lang)).collect();
            lines.push(tr!(lang, id, doors = doors.join(", ")));
        }
        lines.extend(gossip(self, lang));
        lines.extend(puzzle.pending().map(|letter| sum_up_letter(puzzle, letter, lang)));
        lines
    }
}

fn describe_puzzle(view: &View, lang: Lang) -> Vec<String> {
    let puzzle = &view.puzzle;
    let mut lines = vec![tr!(lang, "mail-view-street")];
    lines.extend(puzzle.street.lots().map(|(door, lot)| describe_door(puzzle, door, lot, lang)));
    lines.extend(gossip(view, lang));
    lines.extend(puzzle.sack.iter().map(|letter| describe_letter(puzzle, letter, lang)));
    lines
}

/// The clues, and the questions that could add one.
fn gossip(view: &View, lang: Lang) -> Vec<String> {
    let puzzle = &view.puzzle;
    let mut lines = vec![];
    if puzzle.leaver {
        lines.push(tr!(lang, "mail-someone-left"));
    }
    lines.extend(puzzle.clues.iter().map(|clue| quoted(puzzle, *clue, lang)));
    if puzzle.lacks_a_clue() {
        lines.push(tr!(lang, "mail-questions-open"));
    } else if puzzle.may_ask() {
        lines.push(tr!(lang, "mail-questions-spare"));
    }
    lines.extend(puzzle.questions.iter().map(|it| question(puzzle, it, lang)));
    lines
}

fn sum_up_door(puzzle: &Puzzle, door: DoorNumber, lot: &Lot, lang: Lang) -> String {
    match (lot, puzzle.resident(door), puzzle.former_resident(door)) {
        (Lot::Building(name), ..) => format!("{door} {}", Sign(name).say(lang)),
        (Lot::House(roof), Some(it), _) => {
            tr!(lang, "mail-brief-home", door, roof, family = puzzle.name(it))
        }
        (Lot::House(roof), None, Some(it)) => {
            tr!(lang, "mail-brief-vacated", door, roof, family = puzzle.name(it))
        }
        (Lot::House(roof), None, None) => tr!(lang, "mail-brief-empty", door, roof),
    }
}

/// A letter that the player has made notes on is told with them.
fn sum_up_letter(puzzle: &Puzzle, letter: &Letter, lang: Lang) -> String {
    if !letter.pencilled_in.is_empty() || !letter.pencilled_out.is_empty() {
        return describe_letter(puzzle, letter, lang);
    }
    let doors = puzzle.options(letter) - Places::AWAY;
    tr!(lang, "mail-brief-letter", family = puzzle.name(letter.family), doors)
}

pub fn no_post(next_post: Option<u8>, lang: Lang) -> String {
    match next_post {
        Some(day) => tr!(lang, "mail-quiet", day),
        None => tr!(lang, "mail-quiet-last"),
    }
}

/// A family's name and trade, and what it always says.
pub fn introduce(street: &Street, family: FamilyId, lang: Lang) -> String {
    let name = street.name(family);
    match street.cast(family) {
        Some(it) => tr!(lang, "mail-introduce", name, trade = Trade(it), motto = Motto(it)),
        None => name.to_string(),
    }
}

pub(super) fn found(family: &Name, place: Place, lang: Lang) -> String {
    match place {
        Some(door) => tr!(lang, "mail-found-at", family, door),
        None => tr!(lang, "mail-found-away", family),
    }
}

pub fn describe_door(puzzle: &Puzzle, door: DoorNumber, lot: &Lot, lang: Lang) -> String {
    let roof = match lot {
        Lot::Building(name) => return tr!(lang, "mail-view-building", door, sign = Sign(name)),
        Lot::House(roof) => roof,
    };
    if let Some(resident) = puzzle.resident(door) {
        tr!(lang, "mail-view-home", door, roof, family = puzzle.name(resident))
    } else if let Some(former) = puzzle.former_resident(door) {
        tr!(lang, "mail-view-vacated", door, roof, family = puzzle.name(former))
    } else {
        tr!(lang, "mail-view-empty", door, roof)
    }
}

pub fn describe_letter(puzzle: &Puzzle, letter: &Letter, lang: Lang) -> String {
    let family = puzzle.name(letter.family);
    if let Some(fate) = letter.fate {
        let answer = found(family, fate.place, lang);
        return tr!(lang, "mail-view-done", answer, outcome = fate.outcome);
    }
    let options = puzzle.options(letter);
    let mut sentences = vec![tr!(lang, "mail-view-letter", family, doors = options - Places::AWAY)];
    let ruled_out = letter.pencilled_out & options;
    if !ruled_out.is_empty() {
        sentences.push(tr!(lang, "mail-view-out", doors = lang.list(ruled_out.doors())));
    }
    let ticked = letter.pencilled_in & options;
    if !ticked.is_empty() {
        sentences.push(tr!(lang, "mail-view-in", doors = lang.list(ticked.doors())));
    }
    sentences.join(" ")
}
