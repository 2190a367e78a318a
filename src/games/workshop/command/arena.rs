//! The Workshop's commands for the arena.

use super::and_maybe;
use crate::{
    games::workshop::game::arena::Command,
    kit::command::{Args, ParseError, Print, Spec, printed, spec},
    rules::{arena::Formation, keywords},
};

keywords!(
    pub enum Switch {
        On = "on",
        Off = "off",
    }
);

pub const ARENA: &[Spec<Command>] = &[
    spec("arena recruit RACE NAME [TEXT]", "workshop-arena-help-recruit", recruit),
    spec("arena horde NAME RACE COUNT", "workshop-arena-help-horde", |args| {
        raise(Formation::Horde, args)
    }),
    spec("arena battalion NAME RACE COUNT", "workshop-arena-help-battalion", |args| {
        raise(Formation::Battalion, args)
    }),
    spec("arena army NAME RACE", "workshop-arena-help-army", |args| raise(Formation::Army, args)),
    spec("arena enlist GROUP UNIT", "workshop-arena-help-enlist", |args| {
        Ok(Command::Enlist { group: args.name()?, unit: args.name()? })
    }),
    spec("arena forge KIND NAME", "workshop-arena-help-forge", |args| {
        Ok(Command::Forge { kind: args.name()?, name: args.name()? })
    }),
    spec("arena equip FIGHTER [WEAPON]", "workshop-arena-help-equip", |args| {
        Ok(Command::Equip { fighter: args.name()?, weapon: args.optional(Args::name)? })
    }),
    spec("arena improve NAME RUNE [N]", "workshop-arena-help-improve", improve),
    spec("arena attack ATTACKER TARGET", "workshop-arena-help-attack", |args| {
        Ok(Command::Attack { attacker: args.name()?, target: args.name()? })
    }),
    spec("arena fatigue on|off", "workshop-arena-help-fatigue", |args| {
        Ok(Command::Fatigue(args.keyword::<Switch>()? == Switch::On))
    }),
    spec("arena purse AMOUNT", "workshop-arena-help-purse", |args| {
        Ok(Command::Purse(args.amount()?))
    }),
    spec("arena player NAME [AMOUNT]", "workshop-arena-help-player", |args| {
        Ok(Command::Player { name: args.name()?, purse: args.optional(Args::amount)? })
    }),
    spec("arena remove NAME", "workshop-arena-help-remove", |args| {
        Ok(Command::Remove { name: args.name()? })
    }),
    spec("arena next", "workshop-arena-help-next", |_| Ok(Command::Next)),
];

fn recruit(args: &mut Args) -> Result<Command, ParseError> {
    let race = args.name()?;
    let name = args.name()?;
    let feature = args.optional(Args::text)?;
    Ok(Command::Recruit { race, name, feature })
}

fn raise(formation: Formation, args: &mut Args) -> Result<Command, ParseError> {
    let name = args.name()?;
    let race = args.name()?;
    // An army starts with its general alone.
    let count = if formation == Formation::Army { 1 } else { args.whole()? };
    Ok(Command::Raise { formation, name, race, count })
}

fn improve(args: &mut Args) -> Result<Command, ParseError> {
    Ok(Command::Improve { name: args.name()?, rune: args.term()?, n: args.optional(Args::amount)? })
}

impl Print for Command {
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
            Self::Improve { name, rune, n } => {
                and_maybe(printed("arena improve", &[name, rune]), n)
            }
            Self::Attack { attacker, target } => printed("arena attack", &[attacker, target]),
            Self::Fatigue(on) => {
                let switch = if *on { Switch::On } else { Switch::Off };
                printed("arena fatigue", &[&switch])
            }
            Self::Purse(purse) => printed("arena purse", &[purse]),
            Self::Player { name, purse } => and_maybe(printed("arena player", &[name]), purse),
            Self::Remove { name } => printed("arena remove", &[name]),
            Self::Next => "arena next".to_owned(),
        }
    }
}
