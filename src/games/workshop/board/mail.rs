//! The workshop's Mail tab.

use crate::{
    games::{
        round::board::walk::Walk,
        workshop::game::mail::{Command, Event},
    },
    kit::{
        board::{Board, Direction, Form, Intent, Pick, Voice, actions},
        text::{Say, tr},
    },
    rules::{
        Keyword,
        mail::{BROADCAST, Door, DoorNumber, Order, PostOffice, Refusal, Reposting},
    },
};

actions!(pub enum Act in "mail" {
    Send = "send" on "enter s",
    Order = "order" on "o",
    Broadcast = "broadcast" on "c",
    Family = "family" on "f",
    Vacate = "vacate" on "x",
    House = "house" on "+",
    Building = "building" on "b",
    Retry = "retry" on "r",
    Pane = "pane" on "w",
});

const FAMILIES: [&str; 6] = ["Martin", "Roux", "Novak", "Silva", "Weber", "Garcia"];
/// The book is searched no further than this for an address to suggest.
const BOOK_LINES: usize = 200;

/// What the up and down keys move in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Street,
    Mailbox,
    Book,
    Tray,
}

#[derive(Clone, Default)]
pub struct MailBoard {
    /// From 0.
    door: usize,
    pub pane: Pane,
    line: usize,
    /// The last delivery. Its knocks stay on the street until the next command.
    pub walk: Option<Walk>,
}

impl MailBoard {
    pub fn door<'a>(&self, office: &'a PostOffice) -> Option<(DoorNumber, &'a Door)> {
        let number = DoorNumber((self.door + 1).min(office.doors().len()));
        Some((number, office.door(number).ok()?))
    }

    /// The selected line of a pane, if the keys are in it.
    pub fn line(&self, pane: Pane, office: &PostOffice) -> Option<usize> {
        let lines = match pane {
            Pane::Street => 0,
            Pane::Mailbox => self.door(office)?.1.mailbox().len(),
            Pane::Book => office.book().entries().len(),
            Pane::Tray => office.tray().len(),
        };
        Some(self.line.min(lines.checked_sub(1)?)).filter(|_| pane == self.pane)
    }

    /// Only the office's book can tell a building's name.
    fn address(&self, office: &PostOffice) -> String {
        let known = self.door(office).and_then(|(number, door)| {
            let mut lines = office.book().entries().take(BOOK_LINES);
            door.family().or_else(|| Some(&lines.find(|(_, at)| *at == number)?.0))
        });
        known.map_or(FAMILIES[0].to_owned(), ToString::to_string)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {}

impl Board for MailBoard {
    type Act = Act;
    type View = PostOffice;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn click(&mut self, _: &PostOffice, target: Target, _: Voice) -> Intent<Command> {
        match target {}
    }

    fn step(&mut self, office: &PostOffice, direction: Direction) {
        let Some((DoorNumber(number), _)) = self.door(office) else { return };
        let door = number - 1;
        let last = office.doors().len() - 1;
        match (direction, self.line(self.pane, office)) {
            (Direction::Up | Direction::Down, Some(line)) => {
                self.line = line.saturating_add_signed(direction.sign());
            }
            (Direction::Up, None) => self.door = door & !1,
            (Direction::Down, None) => self.door = door | 1,
            // The street wraps round, so that the far end of a long one is a key away.
            (Direction::Left, _) => self.door = door.checked_sub(2).unwrap_or(last & !1 | door),
            (Direction::Right, _) if door | 1 >= last => self.door = door & 1,
            (Direction::Right, _) => self.door = door + 2,
        }
    }

    fn act(&mut self, office: &PostOffice, act: Act, voice: Voice) -> Intent<Command> {
        let lang = voice.lang;
        let form = |start: &str| Form::new(voice.keymap.binding(act).help(lang), start);
        let addressed = |start, to: String| form(start).text(tr!(lang, "mail-field-to"), to);
        let letter = |to| {
            addressed("mail send", to)
                .text(tr!(lang, "mail-field-text"), tr!(lang, "mail-sample-text"))
        };
        match (act, self.door(office)) {
            (Act::Send, _) => Intent::Form(letter(self.address(office))),
            (Act::Broadcast, _) => Intent::Form(letter(BROADCAST.to_owned()).focus(1)),
            (Act::Order, _) => {
                let orders = Order::ALL
                    .iter()
                    .map(|it| Pick::new(tr!(lang, format!("mail-choice-{it}")), it));
                let form = addressed("mail order", self.address(office));
                Intent::Form(form.picker(tr!(lang, "mail-field-order"), orders))
            }
            (Act::House, _) => Intent::Do(Command::House),
            (Act::Building, _) => Intent::Form(
                form("mail building")
                    .text(tr!(lang, "mail-field-name"), tr!(lang, "mail-sample-building")),
            ),
            (Act::Retry, _) if office.tray().is_empty() => {
                Intent::Unavailable(tr!(lang, "mail-tray-empty"))
            }
            (Act::Retry, _) => Intent::Do(Command::Retry),
            (Act::Family | Act::Vacate | Act::Pane, None) => Intent::Hidden,
            (Act::Family, Some((door, behind))) if behind.is_building() => {
                Intent::Unavailable(Refusal::NotAHouse { door }.say(lang))
            }
            (Act::Family, Some((door, _))) => {
                // A family with mail in the tray is the likeliest to be wanted.
                let waiting = office.tray().front().map(|letter| letter.to.as_str());
                let name = waiting.unwrap_or(FAMILIES[door.0 % FAMILIES.len()]);
                Intent::Form(
                    form(&format!("mail family {door}")).text(tr!(lang, "mail-field-name"), name),
                )
            }
            (Act::Vacate, Some((door, _))) => Intent::Do(Command::Family { door, family: None }),
            (Act::Pane, _) => {
                self.line = 0;
                self.pane = match self.pane {
                    Pane::Street => Pane::Mailbox,
                    Pane::Mailbox => Pane::Book,
                    Pane::Book => Pane::Tray,
                    Pane::Tray => Pane::Street,
                };
                Intent::Moved
            }
        }
    }

    fn advice(&self, office: &PostOffice, voice: Voice) -> String {
        let lang = voice.lang;
        let key = |act| voice.key(act);
        match self.door(office) {
            None => tr!(
                lang,
                "mail-advice-build",
                house = key(Act::House),
                building = key(Act::Building)
            ),
            Some((_, door)) if !door.is_building() && door.family().is_none() => {
                tr!(lang, "mail-advice-family", key = key(Act::Family))
            }
            Some(_) if !office.tray().is_empty() => {
                tr!(lang, "mail-advice-retry", key = key(Act::Retry))
            }
            Some(_) => tr!(lang, "mail-advice-send", key = key(Act::Send)),
        }
    }

    fn observe(&mut self, before: &PostOffice, _: &PostOffice, events: &[Event]) -> usize {
        self.walk = None;
        let mut former = None;
        for event in events {
            let (to, delivery) = match event {
                Event::Built { door, .. } | Event::Settled { door, .. } => {
                    self.door = door.0 - 1;
                    former = before.door(*door).ok().and_then(Door::family);
                    continue;
                }
                Event::Sent { to, delivery } | Event::Ordered { to, delivery } => {
                    (Some(to), delivery)
                }
                Event::Forwarded(Reposting { first: Some(delivery), .. }) => (former, delivery),
                Event::Retried(Reposting { first: Some(delivery), .. }) => {
                    (before.tray().front().map(|letter| &letter.to), delivery)
                }
                _ => continue,
            };
            self.door = delivery.delivered.first().map_or(self.door, |door| door.0 - 1);
            self.walk = to.map(|to| Walk::new(to, delivery));
        }
        self.walk.as_ref().map_or(0, Walk::frames)
    }

    fn back(&mut self) -> bool {
        std::mem::take(&mut self.pane) != Pane::Street
    }
}
