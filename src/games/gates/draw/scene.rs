//! What is on the board at one instant: the town, an order being tried, or a moment of the battle.

use crate::{
    games::gates::{
        board::{Dusk, FRAMES_A_BLOW, Fight, GatesBoard, Held, Spot, spot_of, unit_at},
        game::{Battle, Command, Gate, Outcome, Strike, Town, Unit},
    },
    rules::Amount,
};

/// One gate's battle, part of the way through.
pub struct Moment<'a> {
    pub battle: Battle,
    /// The blows so far. The last is landing now, unless there is an outcome.
    pub strikes: &'a [Strike],
    pub outcome: Option<Outcome>,
}

impl<'a> Moment<'a> {
    fn of(fight: &'a Fight, frame: usize) -> Self {
        let count = frame / FRAMES_A_BLOW + 1;
        let strikes = &fight.strikes[..count.min(fight.strikes.len())];
        let mut battle = fight.battle.clone();
        strikes.iter().for_each(|strike| battle.replay(strike));
        Self { battle, strikes, outcome: (count > strikes.len()).then_some(fight.outcome) }
    }

    pub fn landing(&self) -> Option<&Strike> {
        self.strikes.last().filter(|_| self.outcome.is_none())
    }
}

pub struct Scene<'a> {
    pub before: &'a Town,
    /// The order in hand, and the town as it would leave it.
    trial: Option<(Command, Town)>,
    pub spot: Option<Spot>,
    pub held: Option<Held>,
    pub moments: Option<[Option<Moment<'a>>; 3]>,
}

impl<'a> Scene<'a> {
    pub fn day(board: &GatesBoard, town: &'a Town) -> Self {
        let trial = board.order(town).and_then(|order| Some((order, town.after(&order).ok()?)));
        Self { before: town, trial, spot: Some(board.spot), held: board.held, moments: None }
    }

    pub fn night(dusk: &'a Dusk, frame: usize) -> Self {
        let moments = dusk.fights.each_ref().map(|it| Some(Moment::of(it.as_ref()?, frame)));
        Self { before: &dusk.before, trial: None, spot: None, held: None, moments: Some(moments) }
    }

    pub fn town(&self) -> &Town {
        self.trial.as_ref().map_or(self.before, |(_, town)| town)
    }

    pub fn moment(&self, gate: Gate) -> Option<&Moment<'a>> {
        self.moments.as_ref()?[gate as usize].as_ref()
    }

    pub fn wall(&self) -> Amount {
        let outcomes = Gate::EACH.into_iter().filter_map(|gate| self.moment(gate)?.outcome);
        self.before.wall() - outcomes.map(|outcome| outcome.loss).sum()
    }

    /// Who stands at a place. Nobody shifts up while an order is only being tried.
    pub fn unit(&self, spot: Spot) -> Option<&Unit> {
        let Some((order, town)) = &self.trial else { return unit_at(self.before, spot) };
        let here = self.spot == Some(spot);
        let target = self.spot?;
        let tag = match *order {
            Command::Buy { .. } if here => {
                return town.units().iter().find(|unit| self.before.unit(unit.tag).is_err());
            }
            Command::Move { unit, .. } | Command::Swap { unit, .. } if here => unit,
            Command::Move { unit, .. } | Command::Swap { unit, .. }
                if spot_of(self.before, unit) == Some(spot) =>
            {
                unit_at(self.before, target)?.tag
            }
            _ => unit_at(self.before, spot)?.tag,
        };
        town.unit(tag).ok()
    }
}
