//! One duel: its field, the names that its players give, and what the rival says.

mod field;
mod ground;
mod message;
mod pieces;
mod talent;
#[cfg(test)]
mod tests;
mod threat;
mod tuning;
mod voice;

use std::sync::Arc;

pub use field::Field;
pub use ground::Ground;
pub use message::{Command, Forecast, Move, Part, Refusal, SCOPE, Sequel, Toll};
pub use pieces::{Duellist, Offer, PLACES, Side, Unit, UnitId, Ware};
use serde::{Deserialize, Serialize};
pub use talent::Talent;
pub use threat::fallen;
pub use tuning::{TUNING, Terms};
use voice::Chatter;
pub use voice::Remark;
#[cfg(test)]
pub use voice::{Cue, LINES};

use crate::{
    kit::game::{Attempt, Deal, GameEvent, Progress, Scope},
    rules::{Amount, Name},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// With the field as it stood before.
    Moved(Move, Arc<Field>),
    /// With the field as it stands once all has followed.
    Followed(Sequel, Arc<Field>),
    Said(Remark),
    Named(UnitId, Part, Name),
}

impl Event {
    pub fn as_move(&self) -> Option<(Move, &Field)> {
        let Self::Moved(turn, before) = self else { return None };
        Some((*turn, before))
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        SCOPE
    }
}

/// What a tab shows. Nothing is hidden.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub field: Field,
    /// The rival's greeting, or else its last word.
    pub framing: Option<Remark>,
    /// How many stood on each side as each round began, and at the end.
    pub tallies: Vec<[u32; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Duel {
    pub(super) deal: Deal,
    pub(super) attempt: Attempt,
    pub(super) field: Field,
    chatter: Chatter,
    tallies: Vec<[u32; 2]>,
}

/// A command that has been checked.
pub enum Order<'a> {
    Move(Move),
    Name(UnitId, Part, &'a Name),
}

impl Duel {
    pub fn new(deal: Deal) -> Self {
        Self::of(Attempt::on(deal.seed), deal)
    }

    pub(super) fn of(attempt: Attempt, deal: Deal) -> Self {
        let field = Field::deal(&Deal { seed: attempt.seed, ..deal.clone() });
        Self { deal, attempt, field, chatter: Chatter::default(), tallies: vec![] }
    }

    pub(super) fn view(&self) -> View {
        let framing = Remark::framing(&self.field, self.attempt.seed);
        View { field: self.field.clone(), framing, tallies: self.tallies.clone() }
    }

    pub(super) fn obey(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        Ok(match self.field.read(command)? {
            Order::Move(turn) => self.play(turn),
            Order::Name(id, part, name) => {
                let unit = self.field.unit_mut(id);
                match part {
                    Part::Unit => unit.name = Some(name.clone()),
                    Part::Weapon => unit.weapon_name = Some(name.clone()),
                }
                vec![Event::Named(id, part, name.clone())]
            }
        })
    }

    fn play(&mut self, turn: Move) -> Vec<Event> {
        let remark = self.chatter.remark_on(&self.field, turn, self.attempt.seed);
        let mut events = vec![Event::Moved(turn, Arc::new(self.field.clone()))];
        events.extend(remark.map(Event::Said));
        let sequels = self.field.play(turn);
        let turns_a_page =
            |it: &Sequel| matches!(it, Sequel::Round { .. } | Sequel::Yielded | Sequel::Ended);
        self.tallies.extend(sequels.iter().any(turns_a_page).then(|| self.field.head_counts()));
        let after = Arc::new(self.field.clone());
        events.extend(sequels.into_iter().map(|sequel| Event::Followed(sequel, after.clone())));
        if self.field.winner().is_some() {
            events.extend(Remark::framing(&self.field, self.attempt.seed).map(Event::Said));
        }
        events
    }
}

impl Field {
    /// The one check of a command.
    pub fn read<'a>(&self, command: &'a Command) -> Result<Order<'a>, Refusal> {
        let turn = match command {
            _ if self.is_over => return Err(Refusal::Over),
            Command::Name { unit, part, name } => return self.check_name(unit, *part, name),
            Command::Buy { offer } => Move::Buy { offer: offer.wrapping_sub(1) },
            Command::Bind { offer, unit } => {
                Move::Bind { offer: offer.wrapping_sub(1), unit: self.find(unit)? }
            }
            Command::Pass => Move::Pass,
            Command::Attack { .. } if self.is_muster() => return Err(Refusal::NoBattleYet),
            Command::Attack { attacker, target } => {
                Move::Attack { attacker: self.find(attacker)?, target: self.find(target)? }
            }
        };
        self.check(turn).map(|()| Order::Move(turn))
    }

    /// A unit, by its letter or its name.
    pub fn find(&self, word: &Name) -> Result<UnitId, Refusal> {
        let mut units = self.all_units();
        let found =
            units.find(|(id, unit)| id.letter() == *word || unit.name.as_ref() == Some(word));
        found.map(|(id, _)| id).ok_or_else(|| Refusal::NoSuchUnit(word.clone()))
    }

    /// Letters, units and weapons share one set of names.
    fn check_name<'a>(
        &self,
        unit: &Name,
        part: Part,
        name: &'a Name,
    ) -> Result<Order<'a>, Refusal> {
        let id = self.find(unit)?;
        if self.who(id.side).is_a_rival() {
            return Err(Refusal::RivalsUnit(self.who(id.side)));
        }
        let mut given = self.all_units().flat_map(|(id, unit)| {
            [((id, Part::Unit), &unit.name), ((id, Part::Weapon), &unit.weapon_name)]
        });
        let is_given =
            given.any(|(holder, own)| holder != (id, part) && own.as_ref() == Some(name));
        if is_given || UnitId::all().any(|id| id.letter() == *name) {
            return Err(Refusal::NameTaken(name.clone()));
        }
        Ok(Order::Name(id, part, name))
    }

    /// The score is the margin in standing fighters: the player's over a rival, or else the winner's. A win is worth 1 at least.
    pub fn progress(&self) -> Progress {
        let [blue, red] = self.head_counts();
        let is_solo = self.rival().is_some();
        let margin = if is_solo { blue.saturating_sub(red) } else { blue.abs_diff(red) };
        let is_won = self.winner().is_some_and(|side| side == Side::Blue || !is_solo);
        Progress {
            day: self.round.saturating_add(1),
            over: self.is_over,
            lost: self.is_over && is_solo && self.winner() != Some(Side::Blue),
            score: Amount::whole(margin.max(is_won.into())),
        }
    }
}
