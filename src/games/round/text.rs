//! The Round in words.

use super::game::{
    Clue, Event, Fact, Gossip, Letter, Lot, Mark, Outcome, Place, Places, Puzzle, Question, Reason,
    Refusal, Roof, View,
};
use crate::{
    kit::text::{Describe, Lang, Say, said_by_keyword, tr},
    rules::{Name, mail::DoorNumber},
};

said_by_keyword! {
    Roof => "round-roof-",
    Outcome => "round-outcome-",
}

/// How many ways there are to tell of a right knock, and of a wrong one.
const WELCOMES: usize = 16;
const REBUFFS: usize = 6;

/// A building's name as it stands over its door.
pub struct Sign<'a>(pub &'a Name);

impl Say for Sign<'_> {
    fn say(&self, lang: Lang) -> String {
        let sign = lang.try_message(&format!("round-sign-{}", self.0));
        sign.unwrap_or_else(|| self.0.to_string())
    }
}

/// A building after "next door to", with its article.
fn landmark(building: &Name, lang: Lang) -> String {
    lang.try_message(&format!("round-of-{building}")).unwrap_or_else(|| building.to_string())
}

/// `3, 5 or 9`.
impl Say for Places {
    fn say(&self, lang: Lang) -> String {
        let doors: Vec<_> = self.doors().map(|door| door.to_string()).collect();
        match doors.split_last() {
            Some((last, first @ [_, ..])) => {
                tr!(lang, "round-or", first = first.join(", "), last = last.as_str())
            }
            _ => doors.concat(),
        }
    }
}

impl Say for Gossip {
    fn say(&self, lang: Lang) -> String {
        let (family, fact) = match self.clue {
            Clue::About(family, fact) => (self.street.name(family), fact),
            Clue::Lit(door) => return tr!(lang, "round-clue-lit", door),
        };
        let id = match fact {
            Fact::Roof(roof) => return tr!(lang, "round-clue-roof", family, roof),
            Fact::Family(relation, other) => {
                let other = self.street.name(other);
                return tr!(lang, format!("round-link-{relation}"), family, other);
            }
            Fact::Beside(door) => {
                let building = self.street.building(door).map(|name| landmark(name, lang));
                return tr!(
                    lang,
                    "round-clue-beside",
                    family,
                    building = building.unwrap_or_default()
                );
            }
            Fact::Side(side) => return tr!(lang, format!("round-side-{side}"), family),
            Fact::End(true) => "round-clue-end",
            Fact::End(false) => "round-clue-middle",
            Fact::Crossed(true) => "round-clue-crossed",
            Fact::Crossed(false) => "round-clue-stayed",
            Fact::Forwarded(true) => "round-clue-forwarded",
            Fact::Forwarded(false) => "round-clue-tray",
        };
        tr!(lang, id, family)
    }
}

/// A building's question, or its answer once it has given one.
pub fn question(puzzle: &Puzzle, question: &Question, lang: Lang) -> String {
    if let Some(clue) = question.clue() {
        return puzzle.gossip(clue).say(lang);
    }
    let building = puzzle.street.building(question.building).map(|name| Sign(name).say(lang));
    let family = puzzle.name(question.family);
    let id = format!("round-question-{}", question.topic);
    tr!(lang, id, building = building.unwrap_or_default(), family)
}

fn found(family: &Name, place: Place, lang: Lang) -> String {
    match place {
        Some(door) => tr!(lang, "round-found-at", family, door),
        None => tr!(lang, "round-found-away", family),
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Delivered { family, door, clean: true, turn } => {
                tr!(lang, format!("round-welcome-{}", turn % WELCOMES), family, door)
            }
            Self::Delivered { family, door, .. } => tr!(lang, "round-late", family, door),
            Self::WrongDoor { family, door, turn } => {
                tr!(lang, format!("round-rebuff-{}", turn % REBUFFS), family, door)
            }
            Self::Returned { family } => tr!(lang, "round-returned", family),
            Self::StillInTown { family } => tr!(lang, "round-still-in-town", family),
            Self::Office { family, delivery } => match delivery.delivered.first() {
                Some(door) => tr!(lang, "round-office-found", family, door, n = delivery.knocks),
                None => tr!(lang, "round-office-tray", family, n = delivery.knocks),
            },
            Self::Marked { family, door, mark } => match mark {
                Some(Mark::Out) => tr!(lang, "round-marked-out", family, door),
                Some(Mark::In) => tr!(lang, "round-marked-in", family, door),
                None => tr!(lang, "round-unmarked", family, door),
            },
            Self::Asked { building, .. } => {
                tr!(lang, "round-asked", building = landmark(building, lang))
            }
            Self::Broadcast { delivery } => tr!(lang, "round-broadcast", n = delivery.knocks),
            Self::Heard(gossip) => gossip.say(lang),
            Self::SackEmpty { perfect: true } => tr!(lang, "round-perfect"),
            Self::SackEmpty { perfect: false } => tr!(lang, "round-sack-empty"),
            Self::Undelivered { family, place: Some(door) } => {
                tr!(lang, "round-undelivered", family, door)
            }
            Self::Undelivered { family, place: None } => found(family, None, lang),
            Self::Dusk { day, points } => tr!(lang, "round-dusk", day, points),
            Self::Dawn { day, movers } if movers.is_empty() => tr!(lang, "round-dawn-quiet", day),
            Self::Dawn { day, movers } => {
                let movers = movers.iter().map(|family| tr!(lang, "round-the-family", family));
                tr!(lang, "round-dawn", day, movers = lang.list(movers))
            }
            Self::Back { family } => tr!(lang, "round-back", family),
            Self::SomeoneLeft => tr!(lang, "round-someone-left"),
            Self::QuestionsOpen => tr!(lang, "round-questions-open"),
            Self::Over { score } => tr!(lang, "round-over", score),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Over => tr!(lang, "round-no-over"),
            Self::NoLetter { family, sack } => {
                tr!(lang, "round-no-letter", family, sack = lang.list(sack))
            }
            Self::AlreadyDelivered { family } => tr!(lang, "round-no-delivered", family),
            Self::NoSuchDoor { door, doors } => tr!(lang, "round-no-door", door, doors),
            Self::NotAHouse { door } => tr!(lang, "round-no-house", door),
            Self::Occupied { door, family } => tr!(lang, "round-no-occupied", door, family),
            Self::OldHouse { family, door } => tr!(lang, "round-no-old-house", door, family),
            Self::AlreadyTried { family, door } => tr!(lang, "round-no-tried", door, family),
            Self::NobodyLeft => tr!(lang, "round-no-leaver"),
            Self::KnownInTown { family } => tr!(lang, "round-no-in-town", family),
            Self::NoQuestions => tr!(lang, "round-no-questions"),
            Self::NoQuestionAt { door } => tr!(lang, "round-no-question-at", door),
            Self::OrderSpent => tr!(lang, "round-no-order-spent"),
            Self::AllAnswered => tr!(lang, "round-no-all-answered"),
            Self::SackEmpty => tr!(lang, "round-sack-empty"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Clue { gossip: Gossip { clue: Clue::Lit(door), .. }, family, .. } => {
                tr!(lang, "round-why-lit", family, door)
            }
            Self::Clue { gossip, family, other, left } => {
                let so = match left.single() {
                    Some(Some(door)) => tr!(lang, "round-so-door", family, door),
                    Some(None) => tr!(lang, "round-so-away", family),
                    None if left.has(None) => tr!(lang, "round-so-unless", family, left),
                    None => tr!(lang, "round-so-doors", family, left),
                };
                let given =
                    other.iter().map(|(other, doors)| tr!(lang, "round-given", other, doors));
                [gossip.say(lang)]
                    .into_iter()
                    .chain(given)
                    .chain([so])
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            Self::OnlyLeaver { family } | Self::LastPlace { family, place: None } => {
                tr!(lang, "round-why-leaver", family)
            }
            Self::LastPlace { family, place: Some(door) } => {
                tr!(lang, "round-why-last", family, door)
            }
            Self::Ask { building, family, topic, left } => {
                let building = landmark(building, lang);
                tr!(lang, format!("round-why-ask-{topic}"), building, family, left)
            }
            Self::Broadcast => tr!(lang, "round-why-broadcast"),
            Self::Stuck { family } => tr!(lang, "round-why-stuck", family),
            Self::SackEmpty => tr!(lang, "round-sack-empty"),
        }
    }
}

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let puzzle = &self.puzzle;
        let progress = self.progress;
        let mut lines =
            vec![tr!(lang, "round-view-day", day = progress.day, score = progress.score)];
        let answers = self.yesterday.iter().map(|it| found(puzzle.name(it.family), it.place, lang));
        let answers = answers.collect::<Vec<_>>().join(" ");
        lines.extend((!answers.is_empty()).then(|| tr!(lang, "round-view-answers", answers)));
        if progress.over {
            lines.push(tr!(lang, "round-over", score = progress.score));
            return lines;
        }
        lines.push(tr!(lang, "round-view-street"));
        lines
            .extend(puzzle.street.lots().map(|(door, lot)| describe_door(puzzle, door, lot, lang)));
        lines.extend(puzzle.leaver.then(|| tr!(lang, "round-someone-left")));
        lines.extend(puzzle.clues.iter().map(|clue| puzzle.gossip(*clue).say(lang)));
        if !puzzle.questions.is_empty() && !puzzle.has_asked() {
            lines.push(tr!(lang, "round-questions-open"));
        }
        lines.extend(puzzle.questions.iter().map(|it| question(puzzle, it, lang)));
        lines.extend(puzzle.sack.iter().map(|letter| describe_letter(puzzle, letter, lang)));
        lines
    }
}

fn describe_door(puzzle: &Puzzle, door: DoorNumber, lot: &Lot, lang: Lang) -> String {
    let roof = match lot {
        Lot::Building(name) => return tr!(lang, "round-view-building", door, sign = Sign(name)),
        Lot::House(roof) => roof,
    };
    match (puzzle.resident(door), puzzle.former_resident(door)) {
        (Some(it), _) => tr!(lang, "round-view-home", door, roof, family = puzzle.name(it)),
        (None, Some(it)) => tr!(lang, "round-view-vacated", door, roof, family = puzzle.name(it)),
        (None, None) => tr!(lang, "round-view-empty", door, roof),
    }
}

fn describe_letter(puzzle: &Puzzle, letter: &Letter, lang: Lang) -> String {
    let family = puzzle.name(letter.family);
    if let Some(fate) = letter.fate {
        let answer = found(family, fate.place, lang);
        return tr!(lang, "round-view-done", answer, outcome = fate.outcome);
    }
    let options = puzzle.options(letter);
    let mut sentences =
        vec![tr!(lang, "round-view-letter", family, doors = options - Places::AWAY)];
    for (id, marked) in
        [("round-view-out", letter.pencilled_out), ("round-view-in", letter.pencilled_in)]
    {
        let marked = marked & options;
        sentences
            .extend((!marked.is_empty()).then(|| tr!(lang, id, doors = lang.list(marked.doors()))));
    }
    sentences.join(" ")
}
