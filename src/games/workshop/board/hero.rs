//! The workshop's Hero tab.

use crate::{
    games::workshop::game::heroes::{Command, Event, Heroes, Refusal},
    kit::{
        board::{Board, Direction, Form, Intent, Pick, Voice, actions, cycled},
        text::{Say, tr},
    },
    rules::hero::{Action, Bag, Hero, Status, Verb},
};

actions!(pub enum Act in "hero" {
    Connect = "connect" on "c",
    Combat = "combat" on "f",
    Move = "move" on "m",
    Damage = "damage" on "d",
    Heal = "heal" on "r",
    Take = "take" on "a",
    Drop = "drop" on "x",
    Say = "say" on "s",
    Ping = "ping" on "p",
    Create = "create" on "+",
    Switch = "switch" on "w",
    Remove = "remove" on "- delete",
    Export = "export" on "e",
    Import = "import" on "o",
});

const NAMES: [&str; 6] = ["Cléo", "Dario", "Élise", "Farid", "Gaëlle", "Hugo"];

#[derive(Clone, Default)]
pub struct HeroBoard {
    /// How many of the journal's latest entries are scrolled out of sight.
    pub scrolled: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {}

impl Board for HeroBoard {
    type Act = Act;
    type View = Heroes;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn click(&mut self, _: &Heroes, target: Target, _: Voice) -> Intent<Command> {
        match target {}
    }

    fn step(&mut self, heroes: &Heroes, direction: Direction) {
        let entries = heroes.selected().map_or(0, |hero| hero.journal().entries().len());
        self.scrolled =
            self.scrolled.saturating_add_signed(-direction.sign()).min(entries.saturating_sub(1));
    }

    fn act(&mut self, heroes: &Heroes, act: Act, voice: Voice) -> Intent<Command> {
        let lang = voice.lang;
        let title = voice.keymap.binding(act).help(voice.lang);
        match (act, heroes.selected()) {
            (Act::Create, _) => {
                let free = NAMES
                    .iter()
                    .find(|name| heroes.all().iter().all(|hero| hero.name().as_str() != **name));
                let name = free.map_or(format!("{}-{}", NAMES[0], heroes.all().len()), |name| {
                    name.to_string()
                });
                let form = Form::new(title, "hero new")
                    .text(tr!(lang, "hero-field-name"), name)
                    .text(tr!(lang, "hero-field-hp"), 100);
                Intent::Form(
                    form.text("x".into(), 0)
                        .text("y".into(), 0)
                        .text(tr!(lang, "hero-field-capacity"), Bag::USUAL_CAPACITY),
                )
            }
            (Act::Import, _) => Intent::Form(
                Form::new(title, "hero import").text(tr!(lang, "hero-field-file"), "hero.json"),
            ),
            (_, Ok(hero)) => act_as(hero, heroes, act, title, voice),
            (_, Err(_)) => Intent::Hidden,
        }
    }

    fn advice(&self, heroes: &Heroes, voice: Voice) -> String {
        let lang = voice.lang;
        let key = |act| voice.key(act);
        match heroes.selected().map(Hero::status) {
            Err(_) => tr!(lang, "hero-advice-create", key = key(Act::Create)),
            Ok(Status::Offline) => tr!(lang, "hero-advice-connect", key = key(Act::Connect)),
            Ok(Status::Online) => {
                tr!(lang, "hero-advice-online", walk = key(Act::Move), fight = key(Act::Combat))
            }
            Ok(Status::InCombat) => {
                tr!(lang, "hero-advice-combat", hurt = key(Act::Damage), leave = key(Act::Combat))
            }
            Ok(Status::Ko) => tr!(lang, "hero-advice-heal", key = key(Act::Heal)),
        }
    }

    fn observe(&mut self, _: &Heroes, _: &Heroes, _: &[Event]) -> usize {
        self.scrolled = 0;
        0
    }
}

fn act_as(hero: &Hero, heroes: &Heroes, act: Act, title: String, voice: Voice) -> Intent<Command> {
    let lang = voice.lang;
    let form = |start| Form::new(title.clone(), start);
    let when = |verb, form| {
        hero.may(verb)
            .map_or_else(|refusal| Intent::Unavailable(refusal.say(lang)), |()| Intent::Form(form))
    };
    let points = |start, suggestion: u8| form(start).text(tr!(lang, "hero-field-hp"), suggestion);
    let action = |action| Intent::Do(Command::Act(action));
    match act {
        Act::Connect => action(if hero.status() == Status::Offline {
            Action::Connect
        } else {
            Action::Disconnect
        }),
        Act::Combat => action(if hero.status() == Status::InCombat {
            Action::LeaveCombat
        } else {
            Action::EnterCombat
        }),
        Act::Move => when(
            Verb::Move,
            form("hero move")
                .text(tr!(lang, "hero-field-dx"), 1)
                .text(tr!(lang, "hero-field-dy"), 0),
        ),
        Act::Damage => when(Verb::Damage, points("hero damage", 25)),
        Act::Heal => when(Verb::Heal, points("hero heal", 10)),
        Act::Take => {
            let item =
                form("hero take").text(tr!(lang, "hero-field-item"), tr!(lang, "hero-sample-item"));
            when(Verb::Take, item.text(tr!(lang, "hero-field-weight"), 2))
        }
        Act::Drop if hero.bag().items().is_empty() => {
            Intent::Unavailable(tr!(lang, "hero-bag-empty"))
        }
        Act::Drop => when(
            Verb::Drop,
            form("hero drop").picker(
                tr!(lang, "hero-field-item"),
                hero.bag().items().iter().map(|it| it.name()),
            ),
        ),
        Act::Say => {
            let others = heroes
                .all()
                .iter()
                .filter(|other| *other != hero)
                .chain([hero])
                .map(|it| Pick::from(it.name()));
            let to = form("hero say").picker(tr!(lang, "hero-field-to"), others);
            when(
                Verb::Say,
                to.text(tr!(lang, "hero-field-text"), tr!(lang, "hero-sample-text")).focus(1),
            )
        }
        Act::Remove => Intent::Do(Command::Remove(hero.name().clone())),
        Act::Ping => Intent::Do(Command::Ping),
        Act::Switch => {
            let next = cycled(heroes.all().index_of(hero).unwrap_or(0), 1, heroes.all().len());
            heroes.all().get(next).map_or_else(
                || Intent::Unavailable(Refusal::NoHero.say(lang)),
                |next| Intent::Do(Command::Select(next.name().clone())),
            )
        }
        // The suggestion is never made from the name, which is not a path.
        Act::Export => {
            Intent::Form(form("hero export").text(tr!(lang, "hero-field-file"), "hero.json"))
        }
        Act::Create | Act::Import => Intent::Hidden,
    }
}
