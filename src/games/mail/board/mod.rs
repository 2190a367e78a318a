//! The Mail game's tab: what its keys and clicks mean, and which scene is playing.

mod cursor;
mod guide;
mod rumour;
mod scene;
pub mod walk;

pub use cursor::Cursor;
pub use rumour::Rumour;
pub use scene::{Scene, VAN_FRAMES};

use super::game::{Command, Event, FamilyId, Puzzle, View};
use crate::{
    kit::{
        board::{Board, Direction, Global, Intent, Voice, actions},
        text::{Lang, Say, tr},
    },
    rules::mail::DoorNumber,
};

actions!(pub enum Act in "mail" as "round" {
    Knock = "knock" on "enter",
    Mark = "mark" on "x",
    Ask = "ask" on "a",
    Return = "return" on "r",
    Office = "office" on "o",
    Share = "share" on "c",
});

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A house or a building, on the street.
    Door(DoorNumber),
    Letter(FamilyId),
    /// A cell of the sack's grid.
    Cell(FamilyId, DoorNumber),
    /// A line of the gossip.
    Line(usize),
}

#[derive(Clone, Default)]
pub struct MailBoard {
    pub cursor: Cursor,
    pub scene: Option<Scene>,
    /// Whether a letter has just been tried, and the cursor has not moved since.
    is_answered: bool,
}

/// Whether an event tells how a letter fared.
fn is_an_answer(event: &Event) -> bool {
    use Event::{Delivered, Office, Returned, StillInTown, WrongDoor};
    matches!(
        event,
        Delivered { .. } | WrongDoor { .. } | Returned { .. } | StillInTown { .. } | Office { .. }
    )
}

impl MailBoard {
    /// The player has turned to something else.
    fn move_on(&mut self) {
        self.scene = None;
        self.is_answered = false;
    }

    /// Whether the last letter's answer takes the guiding line, with letters still to go.
    fn has_just_knocked(&self, view: &View) -> bool {
        self.is_answered && !view.puzzle.is_done()
    }

    /// The building of the question that the cursor is on.
    fn building_to_ask(&self, puzzle: &Puzzle) -> Option<DoorNumber> {
        match self.cursor.rumour(puzzle)? {
            Rumour::Unasked(question) => Some(question.building),
            Rumour::Heard(_) => None,
        }
    }

    fn click_door(&mut self, view: &View, door: DoorNumber, voice: Voice) -> Intent<Command> {
        let puzzle = &view.puzzle;
        let Some(letter) = self.cursor.letter(puzzle) else { return Intent::Hidden };
        if puzzle.unanswered().any(|question| question.building == door) {
            return self.act(view, Act::Ask, voice);
        }
        if let Err(refusal) = puzzle.check_door(letter, door) {
            return Intent::Unavailable(refusal.say(voice.lang));
        }
        if self.cursor.door(puzzle) == Some(door) {
            let family = puzzle.name(letter.family).clone();
            return Intent::Do(Command::Knock { family, door });
        }
        self.cursor.choose_door(door);
        Intent::Moved
    }

    /// The grid is the pencil's, so a second click there marks the cell and never knocks.
    fn click_cell(
        &mut self,
        puzzle: &Puzzle,
        family: FamilyId,
        door: DoorNumber,
    ) -> Intent<Command> {
        let is_chosen = self.cursor.letter(puzzle).is_some_and(|letter| letter.family == family);
        if is_chosen && self.cursor.door(puzzle) == Some(door) {
            return Intent::Do(Command::Mark { family: puzzle.name(family).clone(), door });
        }
        self.cursor.choose_letter(puzzle, family);
        self.cursor.choose_door(door);
        Intent::Moved
    }

    fn click_line(&mut self, puzzle: &Puzzle, line: usize) -> Intent<Command> {
        if self.cursor.line != Some(line) {
            self.cursor.choose_line(puzzle, line);
        } else if let Some(building) = self.building_to_ask(puzzle) {
            return Intent::Do(Command::Ask { building });
        } else {
            self.cursor.line = None;
        }
        Intent::Moved
    }
}

impl Board for MailBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn step(&mut self, view: &View, direction: Direction) {
        self.move_on();
        if direction.is_vertical() {
            self.cursor.step_down(&view.puzzle, direction);
        } else {
            self.cursor.step_across(&view.puzzle, direction);
        }
    }

    fn jump(&mut self, view: &View, towards: Direction) {
        self.move_on();
        self.cursor.jump(&view.puzzle, towards);
    }

    fn act(&mut self, view: &View, act: Act, voice: Voice) -> Intent<Command> {
        if act == Act::Share && view.date.is_some() && view.progress.over {
            return Intent::Share;
        }
        if view.progress.over {
            return Intent::Hidden;
        }
        let puzzle = &view.puzzle;
        let Some(letter) = self.cursor.letter(puzzle) else {
            // In the campaign the day is the whole town's, and only its own key ends it.
            let leads_on = act == Act::Knock && !view.is_quiet() && view.commission.is_none();
            return if leads_on { Intent::EndDay } else { Intent::Hidden };
        };
        if act == Act::Knock
            && let Some(building) = self.building_to_ask(puzzle)
        {
            return Intent::Do(Command::Ask { building });
        }
        let family = puzzle.name(letter.family).clone();
        match (act, self.cursor.door(puzzle)) {
            (Act::Knock | Act::Mark, None) => {
                let doors = voice.key(Global::Left) + &voice.key(Global::Right);
                Intent::Unavailable(tr!(voice.lang, "mail-no-door-yet", doors))
            }
            (Act::Knock, Some(door)) => Intent::Do(Command::Knock { family, door }),
            (Act::Mark, Some(door)) => Intent::Do(Command::Mark { family, door }),
            (Act::Return, _) if puzzle.leaver => Intent::Do(Command::Return { family }),
            (Act::Office, _) => Intent::Menu(guide::office_menu(family, view.rates, voice.lang)),
            (Act::Ask, _) if puzzle.unanswered().next().is_some() => {
                Intent::Menu(guide::questions_menu(puzzle, voice.lang))
            }
            (Act::Return | Act::Ask | Act::Share, _) => Intent::Hidden,
        }
    }

    /// The key that every ending has is shown in place of this one.
    fn draws_key(&self, act: Act) -> bool {
        act == Act::Share
    }

    fn click(&mut self, view: &View, target: Target, voice: Voice) -> Intent<Command> {
        if view.progress.over {
            return Intent::Hidden;
        }
        self.move_on();
        match target {
            Target::Door(door) => self.click_door(view, door, voice),
            Target::Cell(family, door) => self.click_cell(&view.puzzle, family, door),
            Target::Line(line) => self.click_line(&view.puzzle, line),
            Target::Letter(family) => {
                self.cursor.choose_letter(&view.puzzle, family);
                Intent::Moved
            }
        }
    }

    fn label(&self, view: &View, act: Act, lang: Lang) -> Option<String> {
        match act {
            Act::Knock if self.building_to_ask(&view.puzzle).is_some() => {
                Some(tr!(lang, "mail-label-ask-this"))
            }
            _ => None,
        }
    }

    fn advice(&self, view: &View, voice: Voice) -> String {
        if self.has_just_knocked(view) {
            return String::new();
        }
        guide::advice(view, &self.cursor, voice)
    }

    fn is_inspecting(&self) -> bool {
        self.cursor.is_pointing()
    }

    fn observe(&mut self, before: &View, _: &View, events: &[Event]) -> usize {
        self.scene = None;
        self.is_answered = events.iter().any(is_an_answer);
        for event in events {
            self.follow(&before.puzzle, event);
        }
        if self.is_answered {
            self.cursor.leave_the_door();
        }
        self.scene.as_ref().map_or(0, Scene::frames)
    }

    /// The street and the sack show all else.
    fn news(&self, _: &View, events: &[Event], lang: Lang) -> Option<Vec<String>> {
        Some(events.iter().filter(|it| is_an_answer(it)).map(|event| event.say(lang)).collect())
    }

    fn back(&mut self) -> bool {
        self.cursor.line.take().is_some()
    }

    fn point_at(&mut self, view: &View, command: &Command) {
        self.is_answered = false;
        match command {
            Command::Knock { family, door } | Command::Mark { family, door } => {
                self.cursor.choose_name(&view.puzzle, family);
                self.cursor.choose_door(*door);
            }
            Command::Return { family } | Command::Office { family } => {
                self.cursor.choose_name(&view.puzzle, family);
            }
            Command::Ask { building } => {
                let is_asked = |rumour: &Rumour| matches!(rumour, Rumour::Unasked(it) if it.building == *building);
                self.cursor.line = Rumour::all(&view.puzzle).iter().position(is_asked);
            }
            Command::Broadcast | Command::Next => {}
        }
    }

    fn tips(&self, view: &View) -> Vec<&'static str> {
        let is_busy = view.progress.over || view.puzzle.is_done() || self.has_just_knocked(view);
        if is_busy { vec![] } else { guide::tips(view) }
    }

    fn undone(&self, view: &View, lang: Lang) -> Vec<String> {
        let n = view.puzzle.pending().count();
        if view.progress.over || n == 0 { vec![] } else { vec![tr!(lang, "mail-undone", n)] }
    }

    fn rules(&self, view: &View, lang: Lang) -> Vec<String> {
        guide::rules(view, lang)
    }
}
