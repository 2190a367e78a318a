//! `mail show` in the Round.

use serde::Serialize;

use super::game::{
    Clue, Fact, Letter, Lot, Outcome, Place, Places, Postage, Puzzle, Rates, Roof, Topic, View,
};
use crate::{
    kit::{
        game::Progress,
        json::Show,
        text::{Lang, Say},
    },
    rules::{Amount, Keyword, Name, mail::DoorNumber},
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
    rates: Rates,
    today: Amount,
    days: &'a [Amount],
    yesterday: Vec<Answer<'a>>,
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
    outcome: Option<Outcome>,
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
struct Answer<'a> {
    family: &'a Name,
    door: Place,
    outcome: Option<Outcome>,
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
            doors: puzzle.street.lots().map(|(number, lot)| door(puzzle, number, lot)).collect(),
            sack: puzzle.sack.iter().map(|it| letter(puzzle, it)).collect(),
            leaver: puzzle.leaver,
            clues: puzzle.heard().map(|it| clue(puzzle, it, lang)).collect(),
            questions: questions.collect(),
            flawless: puzzle.is_flawless(),
            postage: self.postage,
            rates: self.rates,
            today: self.today,
            days: &self.days,
            yesterday: yesterday.collect(),
        }
    }
}

fn door<'a>(puzzle: &'a Puzzle, number: DoorNumber, lot: &'a Lot) -> Door<'a> {
    let (building, roof) = match lot {
        Lot::Building(name) => (Some(name), None),
        Lot::House(roof) => (None, Some(*roof)),
    };
    let family = puzzle.resident(number).map(|it| puzzle.name(it));
    let former = puzzle.former_resident(number).map(|it| puzzle.name(it));
    Door { number, building, roof, family, former }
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
    let mut names = clue.families().map(|family| puzzle.name(family));
    let family = names.next();
    let other = names.next();
    let (kind, door, roof) = match clue {
        Clue::Lit(door) => ("lit", Some(door), None),
        Clue::About(_, fact) => match fact {
            Fact::Roof(roof) => ("roof", None, Some(roof)),
            Fact::Beside(door) => ("beside", Some(door), None),
            Fact::Family(relation, _) => (relation.keyword(), None, None),
            Fact::Side(side) => (side.keyword(), None, None),
            Fact::End(holds) => (if holds { "end" } else { "middle" }, None, None),
            Fact::Crossed(holds) => (if holds { "crossed" } else { "stayed" }, None, None),
            Fact::Forwarded(holds) => (if holds { "forwarded" } else { "tray" }, None, None),
        },
    };
    ShownClue { kind, family, other, door, roof, text: puzzle.gossip(clue).say(lang) }
}
