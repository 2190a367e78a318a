//! `mail show` in the Mail game.

use serde::Serialize;

use super::game::{
    Clue, Fact, Letter, LetterOutcome, Place, Places, Postage, Puzzle, Rates, Roof, Topic, View,
};
use crate::{
    kit::{
        game::Progress,
        json::Show,
        text::{Lang, Say},
    },
    rules::{Amount, Date, Keyword, Name, mail::DoorNumber},
};

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    progress: Progress,
    doors: Vec<Door<'a>>,
    sack: Vec<SackLetter<'a>>,
    leaver: bool,
    clues: Vec<ShownClue<'a>>,
    questions: Vec<Question<'a>>,
    flawless: bool,
    postage: Postage,
    rates: ShownRates,
    today: Amount,
    days: &'a [Amount],
    yesterday: Vec<Answer<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
}

#[derive(Serialize)]
struct Door<'a> {
    number: DoorNumber,
    building: Option<&'a Name>,
    roof: Option<Roof>,
    family: Option<&'a Name>,
    former: Option<&'a Name>,
}

#[derive(Serialize)]
struct SackLetter<'a> {
    family: &'a Name,
    from: Place,
    options: Vec<DoorNumber>,
    may_have_left: bool,
    refused: Vec<DoorNumber>,
    pencilled_out: Vec<DoorNumber>,
    pencilled_in: Vec<DoorNumber>,
    door: Place,
    outcome: Option<LetterOutcome>,
}

#[derive(Serialize)]
struct ShownClue<'a> {
    kind: &'static str,
    family: Option<&'a Name>,
    other: Option<&'a Name>,
    door: Option<DoorNumber>,
    roof: Option<Roof>,
    text: String,
}

#[derive(Serialize)]
struct Question<'a> {
    door: DoorNumber,
    family: &'a Name,
    topic: Topic,
    answered: bool,
    text: String,
}

#[derive(Serialize)]
struct ShownRates {
    #[serde(flatten)]
    rates: Rates,
    /// Always true. Scripts read it.
    slips_add_up: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    family: &'a Name,
    door: Place,
    outcome: Option<LetterOutcome>,
}

impl Show for View {
    fn data(&self, lang: Lang) -> impl Serialize {
        let puzzle = &self.puzzle;
        let questions = puzzle.questions.iter().map(|it| Question {
            door: it.building,
            family: puzzle.name(it.family),
            topic: it.topic,
            answered: it.answer.is_some(),
            text: super::text::question(puzzle, it, lang),
        });
        let yesterday = self.yesterday.iter().map(|it| Answer {
            family: puzzle.name(it.family),
            door: it.place,
            outcome: it.outcome,
        });
        Shown {
            progress: self.progress,
            doors: puzzle.street.lots().map(|(number, _)| door(puzzle, number)).collect(),
            sack: puzzle.sack.iter().map(|it| letter(puzzle, it)).collect(),
            leaver: puzzle.leaver,
            clues: puzzle.heard().map(|it| clue(puzzle, it, lang)).collect(),
            questions: questions.collect(),
            flawless: puzzle.is_flawless(),
            postage: puzzle.postage(),
            rates: ShownRates { rates: self.rates, slips_add_up: true },
            today: self.today,
            days: &self.days,
            yesterday: yesterday.collect(),
            date: self.date,
        }
    }
}

fn door(puzzle: &Puzzle, number: DoorNumber) -> Door<'_> {
    Door {
        number,
        building: puzzle.street.building(number),
        roof: puzzle.street.roof(number),
        family: puzzle.resident(number).map(|family| puzzle.name(family)),
        former: puzzle.former_resident(number).map(|family| puzzle.name(family)),
    }
}

fn letter<'a>(puzzle: &'a Puzzle, letter: &Letter) -> SackLetter<'a> {
    let listed = |places: Places| places.doors().collect();
    let options = puzzle.options(letter);
    SackLetter {
        family: puzzle.name(letter.family),
        from: puzzle.former(letter.family),
        options: listed(options),
        may_have_left: options.has(None),
        refused: listed(letter.refused),
        pencilled_out: listed(letter.pencilled_out),
        pencilled_in: listed(letter.pencilled_in),
        door: letter.fate.and_then(|fate| fate.place),
        outcome: letter.outcome(),
    }
}

fn clue(puzzle: &Puzzle, clue: Clue, lang: Lang) -> ShownClue<'_> {
    let families = clue.families();
    let mut shown = ShownClue {
        kind: kind(clue),
        family: families.first().map(|family| puzzle.name(*family)),
        other: families.get(1).map(|family| puzzle.name(*family)),
        door: None,
        roof: None,
        text: puzzle.gossip(clue).say(lang),
    };
    if let Clue::Lit(door) | Clue::About(_, Fact::Beside(door)) = clue {
        shown.door = Some(door);
    }
    if let Clue::About(_, Fact::Roof(roof)) = clue {
        shown.roof = Some(roof);
    }
    shown
}

fn kind(clue: Clue) -> &'static str {
    let Clue::About(_, fact) = clue else { return "lit" };
    match fact {
        Fact::Roof(_) => "roof",
        Fact::Beside(_) => "beside",
        Fact::Family(relation, _) => relation.keyword(),
        Fact::Side(side) => side.keyword(),
        Fact::End(true) => "end",
        Fact::End(false) => "middle",
        Fact::Crossed(true) => "crossed",
        Fact::Crossed(false) => "stayed",
        Fact::Forwarded(true) => "forwarded",
        Fact::Forwarded(false) => "tray",
    }
}
