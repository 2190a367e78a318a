//! The gossip in words: each clue, what it means on the street, and the buildings' questions.

use crate::{
    games::mail::game::{Clue, Fact, Gossip, Places, Puzzle, Question, Roof, Solver, Street},
    kit::text::{Lang, Say, said_by_keyword, tr},
    rules::{Name, mail::DoorNumber},
};

said_by_keyword! {
    Roof => "mail-roof-",
}

/// A building's name as it stands over its door.
pub struct Sign<'a>(pub &'a Name);

impl Say for Sign<'_> {
    fn say(&self, lang: Lang) -> String {
        let sign = lang.try_message(&format!("mail-sign-{}", self.0));
        sign.unwrap_or_else(|| self.0.to_string())
    }
}

/// A building after "next door to", with its article.
pub(super) fn landmark(building: &Name, lang: Lang) -> String {
    lang.try_message(&format!("mail-of-{building}")).unwrap_or_else(|| building.to_string())
}

pub(super) fn landmark_at(street: &Street, door: DoorNumber, lang: Lang) -> String {
    street.building(door).map(|name| landmark(name, lang)).unwrap_or_default()
}

/// `3, 5 or 9`.
impl Say for Places {
    fn say(&self, lang: Lang) -> String {
        let mut doors: Vec<_> = self.doors().map(|door| door.to_string()).collect();
        let last = doors.pop().unwrap_or_default();
        if doors.is_empty() { last } else { tr!(lang, "mail-or", first = doors.join(", "), last) }
    }
}

impl Say for Gossip {
    fn say(&self, lang: Lang) -> String {
        let (family, fact) = match self.clue {
            Clue::About(family, fact) => (self.street.name(family), fact),
            Clue::Lit(door) => return tr!(lang, "mail-clue-lit", door),
        };
        match fact {
            Fact::Roof(roof) => tr!(lang, "mail-clue-roof", family, roof),
            Fact::Family(relation, other) => {
                let other = self.street.name(other);
                tr!(lang, format!("mail-link-{relation}"), family, other)
            }
            Fact::Beside(door) => {
                let building = landmark_at(&self.street, door, lang);
                tr!(lang, "mail-clue-beside", family, building)
            }
            Fact::Side(side) => tr!(lang, format!("mail-side-{side}"), family),
            Fact::End(true) => tr!(lang, "mail-clue-end", family),
            Fact::End(false) => tr!(lang, "mail-clue-middle", family),
            Fact::Crossed(true) => tr!(lang, "mail-clue-crossed", family),
            Fact::Crossed(false) => tr!(lang, "mail-clue-stayed", family),
            Fact::Forwarded(true) => tr!(lang, "mail-clue-forwarded", family),
            Fact::Forwarded(false) => tr!(lang, "mail-clue-tray", family),
        }
    }
}

/// What a clue's words stand for on this street, with the houses that they point to.
pub fn meaning(puzzle: &Puzzle, clue: Clue, lang: Lang) -> String {
    let (family, fact) = match clue {
        Clue::About(family, fact) => (family, fact),
        Clue::Lit(door) => return tr!(lang, "mail-means-lit", door),
    };
    let what = match fact {
        Fact::Family(relation, other) => {
            let Some((placed, _)) = puzzle.first_placed([other, family]) else {
                return tr!(lang, format!("mail-pair-{relation}"));
            };
            tr!(lang, format!("mail-near-{relation}"), other = puzzle.name(placed))
        }
        Fact::Roof(roof) => tr!(lang, "mail-means-roof", roof),
        Fact::Beside(door) => {
            tr!(lang, "mail-means-beside", building = landmark_at(&puzzle.street, door, lang))
        }
        Fact::Side(side) => tr!(lang, format!("mail-means-side-{side}")),
        Fact::End(true) => tr!(lang, "mail-means-end"),
        Fact::End(false) => tr!(lang, "mail-means-middle"),
        Fact::Crossed(true) => tr!(lang, "mail-means-crossed"),
        Fact::Crossed(false) => tr!(lang, "mail-means-stayed"),
        Fact::Forwarded(true) => tr!(lang, "mail-means-forwarded"),
        Fact::Forwarded(false) => tr!(lang, "mail-means-tray"),
    };
    let houses = Solver::new(puzzle).houses_meant_by(clue);
    tr!(lang, "mail-means", what, n = houses.len(), doors = lang.list(houses.doors()))
}

/// A building's question, or its answer once it has given one.
pub fn question(puzzle: &Puzzle, question: &Question, lang: Lang) -> String {
    if let Some(clue) = question.clue() {
        return puzzle.gossip(clue).say(lang);
    }
    let sign = puzzle.street.building(question.building).map(|name| Sign(name).say(lang));
    let building = sign.unwrap_or_default();
    let family = puzzle.name(question.family);
    tr!(lang, format!("mail-question-{}", question.topic), building, family)
}
