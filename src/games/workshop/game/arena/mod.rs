//! The workshop's commands for the arena.

mod view;

pub use view::View;

use crate::{
    kit::game::{GameCommand, GameEvent, GameRefusal, Scope, Tab},
    rules::{
        Amount, Name, Text,
        arena::{Arena, Event, Formation, Refusal, Rune},
        content::Content,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Recruit { race: Name, name: Name, feature: Option<Text> },
    Raise { formation: Formation, name: Name, race: Name, count: i64 },
    Enlist { group: Name, unit: Name },
    Forge { kind: Name, name: Name },
    Equip { fighter: Name, weapon: Option<Name> },
    Improve { name: Name, rune: Name, n: Option<Amount> },
    Attack { attacker: Name, target: Name },
    Fatigue(bool),
    Purse(Amount),
    Player { name: Name, purse: Option<Amount> },
    Remove { name: Name },
    Next,
}

/// Whether [`apply`] would accept a command. The hint bar asks for each frame, so the two commands that
/// can go through the whole roster are not tried out.
pub fn check(arena: &Arena, content: &Content, command: &Command) -> Result<(), Refusal> {
    if let Command::Remove { name } = command {
        return arena.find(name).map(drop);
    }
    if *command == Command::Next {
        return Ok(());
    }
    apply(&mut arena.clone(), content, command).map(drop)
}

pub fn apply(
    arena: &mut Arena,
    content: &Content,
    command: &Command,
) -> Result<Vec<Event>, Refusal> {
    let event = match command {
        Command::Attack { attacker, target } => return arena.attack(attacker, target),
        Command::Remove { name } => return arena.remove(name),
        Command::Next => return Ok(arena.end_day()),
        Command::Player { name, purse } => arena.select_player(name, *purse)?,
        Command::Recruit { race, name, feature } => {
            arena.recruit(content, race, name, feature.as_ref())?
        }
        Command::Raise { formation, name, race, count } => {
            arena.raise(content, *formation, name, race, *count)?
        }
        Command::Enlist { group, unit } => arena.enlist(group, unit)?,
        Command::Forge { kind, name } => arena.forge(content, kind, name)?,
        Command::Equip { fighter, weapon } => arena.equip(fighter, weapon.as_ref())?,
        Command::Improve { name, rune, n } => arena.improve(name, find_rune(content, rune, *n)?)?,
        Command::Fatigue(on) => arena.set_fatigue(*on),
        Command::Purse(purse) => arena.set_purse(*purse),
    };
    Ok(vec![event])
}

fn find_rune(content: &Content, word: &Name, n: Option<Amount>) -> Result<Rune, Refusal> {
    let known = || content.runes().map(|entry| entry.name.clone()).collect();
    let unknown = || Refusal::UnknownRune { word: word.clone(), known: known() };
    Rune::new(content.rune(word).ok_or_else(unknown)?.kind(), n).map_err(Refusal::BadRune)
}

impl GameCommand for Command {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Arena)
    }

    fn ends_the_day(&self) -> bool {
        *self == Self::Next
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Arena)
    }
}

impl GameRefusal for Refusal {}
