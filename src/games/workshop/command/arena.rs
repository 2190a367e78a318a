//! The Workshop's commands for the arena.

use super::and_maybe;
use crate::{
    games::workshop::game::arena,
    kit::command::{Args, ParseError, Print, Spec, printed, spec},
    rules::{
        arena::{Formation, Rune},
        keywords,
    },
};

keywords!(
    pub enum Switch {
        On = "on",
        Off = "off",
    }
);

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
