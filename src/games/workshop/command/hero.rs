//! The Workshop's commands for the hero.

use super::and_maybe;
use crate::{
    games::workshop::game::heroes,
    kit::command::{Args, ParseError, Print, Spec, printed, spec},
    rules::hero::{Action, Item, Position, WrittenSheet},
};

pub const HERO: &[Spec<heroes::Command>] = {
    use heroes::Command::*;
    &[
        spec("hero new NAME HP X Y [KG]", "workshop-hero-help-new", |args| {
            let name = args.name()?;
            let hp = args.whole()?;
            let position = Position { x: args.whole()?, y: args.whole()? };
            Ok(New { name, hp, position, capacity: args.optional(Args::amount)? })
        }),
        spec("hero select NAME", "workshop-hero-help-select", |args| Ok(Select(args.name()?))),
        spec("hero remove NAME", "workshop-hero-help-remove", |args| Ok(Remove(args.name()?))),
        spec("hero connect", "workshop-hero-help-connect", |_| Ok(Act(Action::Connect))),
        spec("hero disconnect", "workshop-hero-help-disconnect", |_| Ok(Act(Action::Disconnect))),
        spec("hero enter-combat", "workshop-hero-help-enter-combat", |_| {
            Ok(Act(Action::EnterCombat))
        }),
        spec("hero leave-combat", "workshop-hero-help-leave-combat", |_| {
            Ok(Act(Action::LeaveCombat))
        }),
        spec("hero damage N", "workshop-hero-help-damage", |args| {
            Ok(Act(Action::Damage(args.whole()?)))
        }),
        spec("hero heal N", "workshop-hero-help-heal", |args| Ok(Act(Action::Heal(args.whole()?)))),
        spec("hero move DX DY", "workshop-hero-help-move", |args| {
            Ok(Act(Action::Move { dx: args.whole()?, dy: args.whole()? }))
        }),
        spec("hero take ITEM KG", "workshop-hero-help-take", |args| {
            Ok(Act(Action::Take(Item::new(args.name()?, args.amount()?))))
        }),
        spec("hero drop ITEM", "workshop-hero-help-drop", |args| {
            Ok(Act(Action::Drop(args.name()?)))
        }),
        spec("hero say NAME TEXT", "workshop-hero-help-say", |args| {
            Ok(Say { to: args.name()?, text: args.text()? })
        }),
        spec("hero ping", "workshop-hero-help-ping", |_| Ok(Ping)),
        spec("hero sheet JSON", "workshop-hero-help-sheet", |args| {
            let written = WrittenSheet::read(&args.rest()?).map_err(ParseError::BadSheet)?;
            Ok(Import(Box::new(written.sheet)))
        }),
    ]
};

impl Print for heroes::Command {
    fn print(&self) -> String {
        match self {
            Self::New { name, hp, position, capacity } => {
                and_maybe(printed("hero new", &[name, hp, &position.x, &position.y]), capacity)
            }
            Self::Select(name) => printed("hero select", &[name]),
            Self::Remove(name) => printed("hero remove", &[name]),
            Self::Act(Action::Connect) => printed("hero connect", &[]),
            Self::Act(Action::Disconnect) => printed("hero disconnect", &[]),
            Self::Act(Action::EnterCombat) => printed("hero enter-combat", &[]),
            Self::Act(Action::LeaveCombat) => printed("hero leave-combat", &[]),
            Self::Act(Action::Damage(points)) => printed("hero damage", &[points]),
            Self::Act(Action::Heal(points)) => printed("hero heal", &[points]),
            Self::Act(Action::Move { dx, dy }) => printed("hero move", &[dx, dy]),
            Self::Act(Action::Take(item)) => printed("hero take", &[item.name(), &item.weight()]),
            Self::Act(Action::Drop(item)) => printed("hero drop", &[item]),
            Self::Say { to, text } => printed("hero say", &[to, text]),
            Self::Ping => printed("hero ping", &[]),
            Self::Import(sheet) => {
                format!("hero sheet {}", serde_json::to_string(sheet).unwrap_or_default())
            }
        }
    }
}
