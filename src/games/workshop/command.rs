//! The workshop's commands for the hero, the arena and the mail.

use std::fmt::Display;

use super::game::{arena, heroes, mail};
use crate::{
    kit::command::{Args, ParseError, Print, Spec, printed, spec},
    rules::{
        arena::{Formation, Rune},
        hero::{Action, Item, Position},
        keywords,
        mail::DoorNumber,
    },
};

keywords!(
    pub enum Switch {
        On = "on",
        Off = "off",
    }
);

pub const HERO: &[Spec<heroes::Command>] = {
    use heroes::Command::*;
    &[
        spec("hero new NAME HP X Y [KG]", "hero-help-new", |args| {
            let name = args.name()?;
            let hp = args.whole()?;
            let position = Position { x: args.whole()?, y: args.whole()? };
            Ok(New { name, hp, position, capacity: args.optional(Args::amount)? })
        }),
        spec("hero select NAME", "hero-help-select", |args| Ok(Select(args.name()?))),
        spec("hero connect", "hero-help-connect", |_| Ok(Act(Action::Connect))),
        spec("hero disconnect", "hero-help-disconnect", |_| Ok(Act(Action::Disconnect))),
        spec("hero enter-combat", "hero-help-enter-combat", |_| Ok(Act(Action::EnterCombat))),
        spec("hero leave-combat", "hero-help-leave-combat", |_| Ok(Act(Action::LeaveCombat))),
        spec("hero damage N", "hero-help-damage", |args| Ok(Act(Action::Damage(args.whole()?)))),
        spec("hero heal N", "hero-help-heal", |args| Ok(Act(Action::Heal(args.whole()?)))),
        spec("hero move DX DY", "hero-help-move", |args| {
            Ok(Act(Action::Move { dx: args.whole()?, dy: args.whole()? }))
        }),
        spec("hero take ITEM KG", "hero-help-take", |args| {
            Ok(Act(Action::Take(Item::new(args.name()?, args.amount()?))))
        }),
        spec("hero drop ITEM", "hero-help-drop", |args| Ok(Act(Action::Drop(args.name()?)))),
        spec("hero say NAME TEXT", "hero-help-say", |args| {
            Ok(Say { to: args.name()?, text: args.text()? })
        }),
        spec("hero ping", "hero-help-ping", |_| Ok(Ping)),
        spec("hero sheet JSON", "hero-help-sheet", |args| {
            serde_json::from_slice(args.rest()?.as_bytes())
                .map(Import)
                .map_err(|error| ParseError::BadJson { detail: error.to_string() })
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

fn raise(formation: Formation, args: &mut Args) -> Result<arena::Command, ParseError> {
    let name = args.name()?;
    let race = args.name()?;
    let count = if formation == Formation::Army { 1 } else { args.whole()? };
    Ok(arena::Command::Raise { formation, name, race, count })
}

pub const ARENA: &[Spec<arena::Command>] = {
    use arena::Command::*;
    &[
        spec("arena recruit RACE NAME [TEXT]", "arena-help-recruit", |args| {
            Ok(Recruit {
                race: args.name()?,
                name: args.name()?,
                feature: args.optional(Args::text)?,
            })
        }),
        spec("arena horde NAME RACE COUNT", "arena-help-horde", |args| {
            raise(Formation::Horde, args)
        }),
        spec("arena battalion NAME RACE COUNT", "arena-help-battalion", |args| {
            raise(Formation::Battalion, args)
        }),
        spec("arena army NAME RACE", "arena-help-army", |args| raise(Formation::Army, args)),
        spec("arena enlist GROUP UNIT", "arena-help-enlist", |args| {
            Ok(Enlist { group: args.name()?, unit: args.name()? })
        }),
        spec("arena forge KIND NAME", "arena-help-forge", |args| {
            Ok(Forge { kind: args.name()?, name: args.name()? })
        }),
        spec("arena equip FIGHTER [WEAPON]", "arena-help-equip", |args| {
            Ok(Equip { fighter: args.name()?, weapon: args.optional(Args::name)? })
        }),
        spec("arena improve NAME RUNE [N]", "arena-help-improve", |args| {
            let name = args.name()?;
            Ok(Improve {
                name,
                rune: Rune::new(args.keyword()?, args.optional(Args::amount)?)
                    .map_err(ParseError::BadRune)?,
            })
        }),
        spec("arena attack ATTACKER TARGET", "arena-help-attack", |args| {
            Ok(Attack { attacker: args.name()?, target: args.name()? })
        }),
        spec("arena fatigue on|off", "arena-help-fatigue", |args| {
            Ok(Fatigue(args.keyword::<Switch>()? == Switch::On))
        }),
        spec("arena purse AMOUNT", "arena-help-purse", |args| Ok(Purse(args.amount()?))),
    ]
};

impl Print for arena::Command {
    fn print(&self) -> String {
        match self {
            Self::Recruit { race, name, feature } => {
                and_maybe(printed("arena recruit", &[race, name]), feature)
            }
            Self::Raise { formation: Formation::Army, name, race, .. } => {
                printed("arena army", &[name, race])
            }
            Self::Raise { formation, name, race, count } => {
                printed("arena", &[formation, name, race, count])
            }
            Self::Enlist { group, unit } => printed("arena enlist", &[group, unit]),
            Self::Forge { kind, name } => printed("arena forge", &[kind, name]),
            Self::Equip { fighter, weapon } => {
                and_maybe(printed("arena equip", &[fighter]), weapon)
            }
            Self::Improve { name, rune } => {
                and_maybe(printed("arena improve", &[name, &rune.kind()]), &rune.n())
            }
            Self::Attack { attacker, target } => printed("arena attack", &[attacker, target]),
            Self::Fatigue(on) => {
                printed("arena fatigue", &[if *on { &Switch::On } else { &Switch::Off }])
            }
            Self::Purse(purse) => printed("arena purse", &[purse]),
        }
    }
}

pub const MAIL: &[Spec<mail::Command>] = {
    use mail::Command::*;
    &[
        spec("mail building NAME", "mail-help-building", |args| Ok(Building(args.name()?))),
        spec("mail house", "mail-help-house", |_| Ok(House)),
        spec("mail family DOOR [NAME]", "mail-help-family", |args| {
            Ok(Family { door: DoorNumber(args.whole()?), family: args.optional(Args::name)? })
        }),
        spec("mail send ADDRESS TEXT", "mail-help-send", |args| {
            Ok(Send { to: args.name()?, text: args.text()? })
        }),
        spec("mail order ADDRESS ORDER", "mail-help-order", |args| {
            Ok(Order { to: args.name()?, order: args.keyword()? })
        }),
        spec("mail retry", "mail-help-retry", |_| Ok(Retry)),
    ]
};

impl Print for mail::Command {
    fn print(&self) -> String {
        match self {
            Self::Building(name) => printed("mail building", &[name]),
            Self::House => printed("mail house", &[]),
            Self::Family { door, family } => and_maybe(printed("mail family", &[door]), family),
            Self::Retry => printed("mail retry", &[]),
            Self::Send { to, text } => printed("mail send", &[to, text]),
            Self::Order { to, order } => printed("mail order", &[to, order]),
        }
    }
}

fn and_maybe(line: String, last: &Option<impl Display>) -> String {
    match last {
        Some(last) => printed(&line, &[last]),
        None => line,
    }
}
