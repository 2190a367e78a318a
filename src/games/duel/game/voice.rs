//! When a rival speaks. It changes nothing in the game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    field::Field,
    message::Move,
    pieces::{Duellist, Side},
};
use crate::rules::{Seed, keywords};

/// How many lines each rival has for each cue.
pub const LINES: u8 = 3;
/// A blow that fells this many is worth a word.
const HEAVY: u32 = 2;

keywords!(
    /// What a rival speaks of.
    pub enum Cue {
        Greets = "greets",
        Hires = "hires",
        Binds = "binds",
        Envies = "envies",
        Gloats = "gloats",
        Winces = "winces",
        Mourns = "mourns",
        Opens = "opens",
        Wins = "wins",
        Loses = "loses",
    }
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub rival: Duellist,
    pub cue: Cue,
    pub line: u8,
}

impl Remark {
    fn new(rival: Duellist, cue: Cue, seed: Seed, earlier: u8) -> Self {
        // Half the seed, since its last bit already says who starts.
        let first = (seed.0 / 2 % u64::from(LINES)) as u8;
        Self { rival, cue, line: (first + earlier) % LINES }
    }

    /// What the rival says before the duel, or once it is over.
    pub fn framing(field: &Field, seed: Seed) -> Option<Self> {
        let cue = match field.winner() {
            Some(Side::Red) => Cue::Wins,
            Some(Side::Blue) => Cue::Loses,
            None if field.is_over => return None,
            None => Cue::Greets,
        };
        Some(Self::new(field.rival()?, cue, seed, 0))
    }
}

/// What has been said, so that no line comes twice in a game, nor on the heels of another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chatter {
    said: BTreeMap<Cue, u8>,
    has_just_spoken: bool,
}

impl Chatter {
    /// `field` is as it stood before the move.
    pub fn remark_on(&mut self, field: &Field, turn: Move, seed: Seed) -> Option<Remark> {
        let rival = field.rival()?;
        if std::mem::take(&mut self.has_just_spoken) {
            return None;
        }
        let cue = cue(field, turn)?;
        let said = Some(self.said.entry(cue).or_default()).filter(|said| **said < LINES)?;
        let remark = Remark::new(rival, cue, seed, *said);
        *said += 1;
        self.has_just_spoken = true;
        Some(remark)
    }
}

fn cue(field: &Field, turn: Move) -> Option<Cue> {
    let is_own = field.turn == Side::Red;
    match turn {
        Move::Buy { .. } => is_own.then_some(Cue::Hires),
        Move::Bind { .. } => Some(if is_own { Cue::Binds } else { Cue::Envies }),
        Move::Pass => None,
        Move::Attack { attacker, target } => {
            let forecast = field.forecast(attacker, target);
            if !is_own && forecast.fallen == field.unit(target).troop.standing() {
                Some(Cue::Mourns)
            } else if forecast.fallen >= HEAVY {
                Some(if is_own { Cue::Gloats } else { Cue::Winces })
            } else {
                let is_an_opener = forecast.exposes && forecast.blow.damage().is_zero();
                (is_own && is_an_opener).then_some(Cue::Opens)
            }
        }
    }
}
