//! The Round's tab. The cursor is a cell of the sack's grid: one letter, and one door.

pub mod walk;

use std::sync::Arc;

use walk::Walk;

use super::{
    game::{Clue, Command, Event, Fact, Letter, Puzzle, View},
    text::question,
};
use crate::{
    kit::{
        board::{Board, Direction, Global, Intent, Menu, Voice, actions, cycled},
        text::{Lang, tr},
    },
    rules::{Name, mail::DoorNumber},
};

actions!(pub enum Act in "round" {
    Knock = "knock" on "enter",
    Mark = "mark" on "x",
    Ask = "ask" on "a",
    Return = "return" on "r",
    Office = "office" on "o",
});

/// The frames that the removal van takes to cross the street.
pub const VAN_FRAMES: usize = 9;

#[derive(Clone)]
pub enum Scene {
    /// A letter or an order on its way, in the street as it was known before.
    Walk(Walk, Arc<Puzzle>),
    Van,
}

#[derive(Clone, Default)]
pub struct RoundBoard {
    letter: usize,
    door: usize,
    pub scene: Option<Scene>,
}

/// The houses that were free at dawn.
pub fn columns(puzzle: &Puzzle) -> Vec<DoorNumber> {
    let vacated = puzzle.sack.iter().filter_map(|letter| puzzle.former(letter.family));
    (puzzle.stood_empty() | vacated.collect()).doors().collect()
}

impl RoundBoard {
    /// The undelivered letter at or after the cursor.
    pub fn letter<'a>(&self, puzzle: &'a Puzzle) -> Option<&'a Letter> {
        let mut onwards = puzzle.sack.iter().skip(self.letter).chain(&puzzle.sack);
        onwards.find(|letter| letter.fate.is_none())
    }

    /// The cursor's column. Only a key moves it, even where the door is closed to the letter.
    pub fn door(&self, puzzle: &Puzzle) -> Option<DoorNumber> {
        columns(puzzle).into_iter().min_by_key(|door| door.0.abs_diff(self.door))
    }

    fn choose(&mut self, puzzle: &Puzzle, family: &Name) {
        let named = |letter: &Letter| puzzle.name(letter.family) == family;
        self.letter = puzzle.sack.iter().position(named).unwrap_or(self.letter);
    }
}

/// The item before or after the current one, going round.
fn neighbour<T: PartialEq + Copy>(items: &[T], current: Option<T>, by: isize) -> Option<T> {
    let index = items.iter().position(|item| Some(*item) == current)?;
    items.get(cycled(index, by, items.len())).copied()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {}

impl Board for RoundBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn click(&mut self, _: &View, target: Target, _: Voice) -> Intent<Command> {
        match target {}
    }

    fn step(&mut self, View { puzzle, .. }: &View, direction: Direction) {
        let Some(letter) = self.letter(puzzle) else { return };
        if direction.is_vertical() {
            let pending: Vec<_> = puzzle.pending().collect();
            if let Some(next) = neighbour(&pending, Some(letter), direction.sign()) {
                self.choose(puzzle, puzzle.name(next.family));
            }
        } else {
            let open = puzzle.options(letter);
            let now = self.door(puzzle);
            let mut doors = columns(puzzle);
            doors.retain(|door| open.has(Some(*door)) || Some(*door) == now);
            let next = neighbour(&doors, now, direction.sign());
            self.door = next.map_or(self.door, |door| door.0);
        }
    }

    fn act(&mut self, view: &View, act: Act, voice: Voice) -> Intent<Command> {
        let puzzle = &view.puzzle;
        let Some(letter) = self.letter(puzzle).filter(|_| !view.progress.over) else {
            return Intent::Hidden;
        };
        let family = puzzle.name(letter.family).clone();
        match (act, self.door(puzzle)) {
            (Act::Knock, Some(door)) => Intent::Do(Command::Knock { family, door }),
            (Act::Mark, Some(door)) => Intent::Do(Command::Mark { family, door }),
            (Act::Return, _) if puzzle.leaver => Intent::Do(Command::Return { family }),
            (Act::Office, _) => {
                let lang = voice.lang;
                let share = view.rates.office;
                let menu = Menu::new(voice.keymap.binding(act).help(lang)).intro(tr!(
                    lang,
                    "round-office-cost",
                    share
                ));
                let menu =
                    menu.command(tr!(lang, "round-office-hand-over"), Command::Office { family });
                Intent::Menu(
                    menu.choice(tr!(lang, "screen-not-yet"), crate::kit::board::Choice::Close),
                )
            }
            (Act::Ask, _) if puzzle.check(&Command::Broadcast).is_ok() => {
                Intent::Menu(questions(puzzle, voice.lang))
            }
            _ => Intent::Hidden,
        }
    }

    fn advice(&self, view: &View, voice: Voice) -> String {
        let puzzle = &view.puzzle;
        let lang = voice.lang;
        let Some(letter) = self.letter(puzzle) else {
            return tr!(lang, "round-advice-done", key = voice.key(Global::EndDay));
        };
        let family = puzzle.name(letter.family);
        let keys = |first, second| voice.key(first) + &voice.key(second);
        if puzzle.free().has(None) {
            tr!(lang, "round-advice-leaver", key = voice.key(Act::Return))
        } else if !puzzle.questions.is_empty() && !puzzle.has_asked() {
            tr!(lang, "round-advice-ask", key = voice.key(Act::Ask))
        } else {
            let doors = keys(Global::Left, Global::Right);
            let letters = keys(Global::Up, Global::Down);
            tr!(lang, "round-advice-knock", family, doors, letters)
        }
    }

    fn observe(&mut self, before: &View, _: &View, events: &[Event]) -> usize {
        self.scene = None;
        for event in events {
            let walk = match event {
                Event::Delivered { family, door, .. } => Walk::to_door(family, *door, true),
                Event::WrongDoor { family, door, .. } => Walk::to_door(family, *door, false),
                Event::Office { family, delivery } => Walk::new(family, delivery),
                Event::Asked { delivery, .. } | Event::Broadcast { delivery } => {
                    Walk::new("?", delivery)
                }
                Event::Dawn { .. } => {
                    *self = Self { scene: Some(Scene::Van), ..Self::default() };
                    continue;
                }
                _ => continue,
            };
            self.scene = Some(Scene::Walk(walk, Arc::new(before.puzzle.clone())));
        }
        match &self.scene {
            Some(Scene::Walk(walk, _)) => walk.frames(),
            Some(Scene::Van) => VAN_FRAMES,
            None => 0,
        }
    }

    fn point_at(&mut self, view: &View, command: &Command) {
        match command {
            Command::Knock { family, door } | Command::Mark { family, door } => {
                self.choose(&view.puzzle, family);
                self.door = door.0;
            }
            Command::Return { family } | Command::Office { family } => {
                self.choose(&view.puzzle, family)
            }
            Command::Ask { .. } | Command::Broadcast | Command::Next => {}
        }
    }

    fn tips(&self, View { puzzle, progress, .. }: &View) -> Vec<&'static str> {
        if progress.over || puzzle.is_done() {
            return vec![];
        }
        let told = |test: fn(&Clue) -> bool| puzzle.clues.iter().any(test);
        let is_wide_open = puzzle.pending().all(|it| puzzle.options(it).doors().count() >= 3);
        let tips = [
            ("round-tip-leaver", puzzle.free().has(None)),
            (
                "round-tip-forwarded",
                told(|clue| matches!(clue, Clue::About(_, Fact::Forwarded(_)))),
            ),
            ("round-tip-lamp", told(|clue| matches!(clue, Clue::Lit(_)))),
            ("round-tip-street", true),
            ("round-tip-stuck", true),
            ("round-tip-office", !puzzle.is_flawless() && is_wide_open),
            ("round-tip-pencil", puzzle.sack.len() > 2),
        ];
        tips.into_iter().filter(|(_, due)| *due).map(|(tip, _)| tip).collect()
    }

    fn undone(&self, view: &View, lang: Lang) -> Vec<String> {
        let n = if view.progress.over { 0 } else { view.puzzle.pending().count() };
        Vec::from_iter((n > 0).then(|| tr!(lang, "round-undone", n)))
    }

    fn rules(&self, View { rates, .. }: &View, lang: Lang) -> Vec<String> {
        let perfect = rates.perfect;
        let office = rates.office;
        let late = rates.late;
        let others = [
            "round-rule-moves",
            "round-rule-street",
            "round-rule-orders",
            "round-tip-forwarded",
            "round-rule-leaver",
        ];
        let score = tr!(lang, "round-rule-score", perfect, office, late);
        others.into_iter().map(|id| tr!(lang, id)).chain([score]).collect()
    }
}

fn questions(puzzle: &Puzzle, lang: Lang) -> Menu<Command> {
    let mut menu = Menu::new(tr!(lang, "round-ask-title")).intro(tr!(lang, "round-ask-intro"));
    // The grid and the gossip say which question to ask.
    menu.at_top = true;
    for it in puzzle.questions.iter().filter(|it| it.answer.is_none()) {
        menu = menu.command(question(puzzle, it, lang), Command::Ask { building: it.building });
    }
    menu.command(tr!(lang, "round-ask-all"), Command::Broadcast)
}
