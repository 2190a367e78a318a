//! The gossip in words: each clue, what it means on the street, and the buildings' questions.

use crate::{
    games::round::game::{Clue, Fact, Gossip, Places, Puzzle, Question, Roof, Solver, Street},
    kit::text::{Lang, Say, said_by_keyword, tr},
    rules::{Name, mail::DoorNumber},
};

said_by_keyword! {
    Roof => "round-roof-",
}

/// A building's name as it stands over its door.
pub struct Sign<'a>(pub &'a Name);

impl Say for Sign<'_> {
    fn say(&self, lang: Lang) -> String {
        let sign = lang.try_message(&format!("round-sign-{}", self.0));
        sign.unwrap_or_else(|| self.0.to_string())
    }
}

/// A building after "next door to", with its article.
pub(super) fn landmark(building: &Name, lang: Lang) -> String {
    lang.try_message(&format!("round-of-{building}")).unwrap_or_else(|| building.to_string())
}

pub(super) fn landmark_at(street: &Street, door: DoorNumber, lang: Lang) -> String {
    street.building(door).map(|name| landmark(name, lang)).unwrap_or_default()
}

/// `3, 5 or 9`.
impl Say for Places {
    fn say(&self, lang: Lang) -> String {
        let mut doors: Vec<_> = self.doors().map(|door| door.to_string()).collect();
        let last = doors.pop().unwrap_or_default();
        if doors.is_empty() { last } else { tr!(lang, "round-or", first = doors.join(", "), last) }
    }
}

impl Say for Gossip {
    fn say(&self, lang: Lang) -> String {
        let (family, fact) = match self.clue {
            Clue::About(family, fact) => (self.street.name(family), fact),
            Clue::Lit(door) => return tr!(lang, "round-clue-lit", door),
        };
        match fact {
            Fact::Roof(roof) => tr!(lang, "round-clue-roof", family, roof),
            Fact::Family(relation, other) => {
                let other = self.street.name(other);
                tr!(lang, format!("round-link-{relation}"), family, other)
            }
            Fact::Beside(door) => {
                let building = landmark_at(&self.street, door, lang);
                tr!(lang, "round-clue-beside", family, building)
            }
            Fact::Side(side) => tr!(lang, format!("round-side-{side}"), family),
            Fact::End(true) => tr!(lang, "round-clue-end", family),
            Fact::End(false) => tr!(lang, "round-clue-middle", family),
            Fact::Crossed(true) => tr!(lang, "round-clue-crossed", family),
            Fact::Crossed(false) => tr!(lang, "round-clue-stayed", family),
            Fact::Forwarded(true) => tr!(lang, "round-clue-forwarded", family),
            Fact::Forwarded(false) => tr!(lang, "round-clue-tray", family),
        }
    }
}

/// What a clue's words stand for on this street, with the houses that they point to.
pub fn meaning(puzzle: &Puzzle, clue: Clue, lang: Lang) -> String {
    let (family, fact) = match clue {
        Clue::About(family, fact) => (family, fact),
        Clue::Lit(door) => return tr!(lang, "round-means-lit", door),
    };
    let what = match fact {
        Fact::Family(relation, other) => {
            let Some((placed, _)) = puzzle.first_placed([other, family]) else {
                return tr!(lang, format!("round-pair-{relation}"));
            };
            tr!(lang, format!("round-near-{relation}"), other = puzzle.name(placed))
        }
        Fact::Roof(roof) => tr!(lang, "round-means-roof", roof),
        Fact::Beside(door) => {
            tr!(lang, "round-means-beside", building = landmark_at(&puzzle.street, door, lang))
        }
        Fact::Side(side) => tr!(lang, format!("round-means-side-{side}")),
        Fact::End(true) => tr!(lang, "round-means-end"),
        Fact::End(false) => tr!(lang, "round-means-middle"),
        Fact::Crossed(true) => tr!(lang, "round-means-crossed"),
        Fact::Crossed(false) => tr!(lang, "round-means-stayed"),
        Fact::Forwarded(true) => tr!(lang, "round-means-forwarded"),
        Fact::Forwarded(false) => tr!(lang, "round-means-tray"),
    };
    let houses = Solver::new(puzzle).houses_meant_by(clue);
    tr!(lang, "round-means", what, n = houses.len(), doors = lang.list(houses.doors()))
}

/// A building's question, or its answer once it has given one.
pub fn question(puzzle: &Puzzle, question: &Question, lang: Lang) -> String {
    if let Some(clue) = question.clue() {
        return puzzle.gossip(clue).say(lang);
    }
    let sign = puzzle.street.building(question.building).map(|name| Sign(name).say(lang));
    let building = sign.unwrap_or_default();
    let family = puzzle.name(question.family);
    tr!(lang, format!("round-question-{}", question.topic), building, family)
}
