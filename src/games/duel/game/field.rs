//! The rules: the muster, the battle, and whose turn it is.

use std::{cmp::Ordering, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    ground::Ground,
    message::{Forecast, Move, Refusal, Sequel},
    pieces::{Army, Duellist, Offer, PLACES, Side, Unit, UnitId, Ware},
    tuning::{TUNING, Terms},
};
use crate::{
    kit::game::{Deal, Players},
    rules::{
        Amount, Invalid,
        arena::{Blow, Power, Rune},
        checked_serde, require,
    },
};

/// A rival yields to an army that is this many times its own.
const ROUT: u32 = 3;

/// All that there is to know of a duel. The bots copy it for each game that they imagine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Field {
    pub terms: Terms,
    pub ground: Ground,
    pub(super) armies: [Army; 2],
    pub market: Arc<[Offer]>,
    sold: Vec<bool>,
    /// 0 during the muster.
    pub round: u8,
    pub turn: Side,
    pub moves_made: u32,
    /// Who passed first, and so leads the odd rounds.
    pub lead: Option<Side>,
    pub is_over: bool,
}
checked_serde!(Field);

impl Field {
    pub fn deal(deal: &Deal) -> Self {
        let (duellists, is_blue_first) = match deal.players {
            Players::One => ([Duellist::You, Duellist::rival(deal.level)], deal.seed.0 % 2 == 1),
            Players::Two => ([Duellist::Blue, Duellist::Red], true),
        };
        let armies = duellists.map(|duellist| Army::new(duellist, TUNING.purse));
        let first = if is_blue_first { Side::Blue } else { Side::Red };
        Self { ground: TUNING.ground(deal), ..Self::new(armies, TUNING.market(deal), first) }
    }

    pub(super) fn new(armies: [Army; 2], market: Vec<Offer>, turn: Side) -> Self {
        Self {
            terms: TUNING.terms,
            ground: Ground::Meadow,
            armies,
            sold: vec![false; market.len()],
            market: market.into(),
            round: 0,
            turn,
            moves_made: 0,
            lead: None,
            is_over: false,
        }
    }

    pub fn army(&self, side: Side) -> &Army {
        &self.armies[side as usize]
    }

    pub fn who(&self, side: Side) -> Duellist {
        self.army(side).duellist
    }

    pub fn rival(&self) -> Option<Duellist> {
        Some(self.who(Side::Red)).filter(|red| red.is_a_rival())
    }

    pub fn awaits_rival(&self) -> bool {
        !self.is_over && self.who(self.turn).is_a_rival()
    }

    /// `id` is of a place that is filled.
    pub fn unit(&self, id: UnitId) -> &Unit {
        &self.army(id.side).units[id.place]
    }

    pub(super) fn unit_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.armies[id.side as usize].units[id.place]
    }

    pub fn units(&self, side: Side) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.army(side).units.iter().enumerate().map(move |(place, unit)| (side.at(place), unit))
    }

    pub fn standing(&self, side: Side) -> impl Iterator<Item = UnitId> {
        self.units(side).filter(|(_, unit)| unit.troop.stands()).map(|(id, _)| id)
    }

    /// How many fighters stand for Blue, and for Red.
    pub fn head_counts(&self) -> [u32; 2] {
        self.armies.each_ref().map(Army::standing)
    }

    /// The units of whoever is to move that can still strike in this round.
    pub fn ready(&self) -> impl Iterator<Item = UnitId> {
        self.able(self.turn)
    }

    fn able(&self, side: Side) -> impl Iterator<Item = UnitId> {
        let ready = self.units(side).filter(|(_, unit)| unit.is_ready()).map(|(id, _)| id);
        ready.filter(|id| self.targets(*id).next().is_some())
    }

    pub fn all_units(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units(Side::Blue).chain(self.units(Side::Red))
    }

    /// What is still for sale.
    pub fn offers(&self) -> impl Iterator<Item = (usize, &Offer)> {
        self.market.iter().enumerate().filter(|(index, _)| self.is_muster() && !self.sold[*index])
    }

    pub fn rune(&self, offer: usize) -> Option<Rune> {
        match self.market.get(offer)?.ware {
            Ware::Rune(rune) => Some(rune),
            Ware::Unit(_) => None,
        }
    }

    pub fn is_muster(&self) -> bool {
        self.round == 0
    }

    pub fn is_last_round(&self) -> bool {
        self.round == self.terms.rounds
    }

    /// The second player makes up for it with two picks in a row.
    pub fn picks_again(&self) -> bool {
        self.is_muster() && self.moves_made == 1
    }

    /// Who has more fighters standing, or else more vitality.
    pub fn ahead(&self) -> Option<Side> {
        let [blue, red] = self.armies.each_ref().map(|army| (army.standing(), army.vitality()));
        match blue.cmp(&red) {
            Ordering::Greater => Some(Side::Blue),
            Ordering::Less => Some(Side::Red),
            Ordering::Equal => None,
        }
    }

    /// Who strikes first in a round.
    pub fn opener(&self, round: u8) -> Side {
        let first = self.lead.unwrap_or(self.turn);
        if round % 2 == 1 { first } else { first.other() }
    }

    pub fn winner(&self) -> Option<Side> {
        self.ahead().filter(|_| self.is_over)
    }

    pub fn has_yielded(&self) -> bool {
        self.is_over && !self.is_last_round() && !self.head_counts().contains(&0)
    }

    /// None where the rules are plain, and so there is nothing to tell.
    pub fn odd_ground(&self) -> Option<Ground> {
        Some(self.ground).filter(|ground| *ground != Ground::Meadow)
    }

    /// A unit's figures as they now count, unless it is exposed.
    pub fn power(&self, id: UnitId) -> Power {
        let own = self.ground.bounded(self.unit(id).power());
        let of_the_round = match self.ground {
            _ if self.is_last_round() => self.terms.finale,
            Ground::Eclipse { first } if self.round == 1 => first,
            _ => Amount::ONE,
        };
        let strength = own.strength * of_the_round;
        Power { strength, protection: own.protection + self.cover(id) }
    }

    /// The protection that a unit's neighbours lend it.
    pub fn cover(&self, id: UnitId) -> Amount {
        let beside = self.units(id.side).filter(|(other, _)| other.place.abs_diff(id.place) == 1);
        beside.map(|(_, unit)| unit.cover()).sum()
    }

    /// The enemies that a unit could strike.
    pub fn targets(&self, attacker: UnitId) -> impl Iterator<Item = UnitId> {
        let reach = if self.ground == Ground::Bridges { 1 } else { PLACES };
        let enemies = self.standing(attacker.side.other());
        enemies.filter(move |target| target.place.abs_diff(attacker.place) <= reach)
    }

    pub fn forecast(&self, attacker: UnitId, target: UnitId) -> Forecast {
        let (unit, struck, power) = (self.unit(attacker), self.unit(target), self.power(attacker));
        let exact = match struck.is_exposed {
            true => Blow { strength: power.strength * unit.pounce(), protection: Amount::ZERO },
            false => Blow::new(power, unit.troop.is_invisible(), self.power(target)),
        };
        // Whole figures, so that a player's own sums from the screen are right.
        let blow =
            Blow { strength: exact.strength.rounded(), protection: exact.protection.rounded() };
        let fallen = struck.losses(blow.damage());
        let survives = fallen < struck.troop.standing();
        let exposes = survives && !struck.is_exposed && self.army(attacker.side).ready() > 1;
        Forecast { blow, fallen, exposes }
    }

    pub fn check(&self, turn: Move) -> Result<(), Refusal> {
        match turn {
            _ if self.is_over => Err(Refusal::Over),
            Move::Attack { .. } if self.is_muster() => Err(Refusal::NoBattleYet),
            Move::Attack { attacker, target } => self.check_attack(attacker, target),
            Move::Pass => Ok(()),
            _ if !self.is_muster() => Err(Refusal::MusterIsOver),
            Move::Buy { offer } => self.check_purchase(offer, None),
            Move::Bind { offer, unit } => self.check_purchase(offer, Some(unit)),
        }
    }

    fn check_purchase(&self, index: usize, bearer: Option<UnitId>) -> Result<(), Refusal> {
        let army = self.army(self.turn);
        let no_such_offer = Refusal::NoSuchOffer { most: self.market.len() };
        let Offer { ware, price } = self.market.get(index).ok_or(no_such_offer)?;
        match (ware, bearer) {
            _ if self.sold[index] => return Err(Refusal::Sold),
            (Ware::Unit(_), Some(_)) => return Err(Refusal::NotARune),
            (Ware::Rune(_), None) => return Err(Refusal::NotAUnit),
            (Ware::Unit(_), None) if army.units.len() >= PLACES => return Err(Refusal::NoPlace),
            (Ware::Unit(_), None) => {}
            (Ware::Rune(_), Some(bearer)) => {
                self.check_turn(bearer)?;
                let most = self.terms.runes_a_unit;
                if self.unit(bearer).troop.weapon.runes().len() >= most {
                    return Err(Refusal::TooManyRunes { most });
                }
            }
        }
        if *price > army.player.purse {
            return Err(Refusal::PurseShort { price: *price, purse: army.player.purse });
        }
        Ok(())
    }

    fn check_attack(&self, attacker: UnitId, target: UnitId) -> Result<(), Refusal> {
        self.check_turn(attacker)?;
        if target.side == attacker.side {
            Err(Refusal::OwnSide)
        } else if !self.unit(attacker).troop.stands() || !self.unit(target).troop.stands() {
            Err(Refusal::Fallen)
        } else if self.unit(attacker).has_struck {
            Err(Refusal::HasStruck)
        } else if self.targets(attacker).all(|within_reach| within_reach != target) {
            Err(Refusal::OutOfReach)
        } else {
            Ok(())
        }
    }

    fn check_turn(&self, unit: UnitId) -> Result<(), Refusal> {
        if unit.side == self.turn {
            return Ok(());
        }
        Err(Refusal::OutOfTurn { turn: self.who(self.turn), owner: self.who(unit.side) })
    }

    /// Every move that [`Self::check`] accepts. To pass comes last.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(2 * PLACES * PLACES);
        if self.is_muster() {
            let own = || self.units(self.turn).map(|(id, _)| id);
            for (offer, Offer { ware, .. }) in self.offers() {
                match ware {
                    Ware::Unit(_) => moves.push(Move::Buy { offer }),
                    Ware::Rune(_) => moves.extend(own().map(|unit| Move::Bind { offer, unit })),
                }
            }
            moves.push(Move::Pass);
            moves.retain(|turn| self.check(*turn).is_ok());
        } else if !self.is_over {
            for attacker in self.ready() {
                let targets = self.targets(attacker);
                moves.extend(targets.map(|target| Move::Attack { attacker, target }));
            }
            moves.push(Move::Pass);
        }
        moves
    }

    /// Makes a move that has been checked, and goes on until someone has a choice to make.
    pub fn play(&mut self, turn: Move) -> Vec<Sequel> {
        self.act(turn);
        if !self.picks_again() {
            self.turn = self.turn.other();
        }
        self.moves_made = self.moves_made.saturating_add(1);
        std::iter::from_fn(|| self.sequel()).collect()
    }

    /// The field as a move leaves it, before the turn or the round changes.
    pub fn just_after(&self, turn: Move) -> Self {
        let mut after = self.clone();
        after.act(turn);
        after
    }

    fn act(&mut self, turn: Move) {
        let army = &mut self.armies[self.turn as usize];
        if let Move::Buy { offer } | Move::Bind { offer, .. } = turn {
            army.player.purse -= self.market[offer].price;
            self.sold[offer] = true;
        }
        match turn {
            Move::Buy { offer } => {
                if let Ware::Unit(unit) = &self.market[offer].ware {
                    army.units.push(unit.clone());
                }
            }
            Move::Bind { offer, unit } => {
                if let Ware::Rune(rune) = self.market[offer].ware {
                    // No weapon is dealt that its runes could overload.
                    let _ = army.units[unit.place].troop.weapon.improve(rune);
                }
            }
            Move::Pass if self.round > 0 => army.hold(),
            Move::Pass => {
                army.has_passed = true;
                self.lead.get_or_insert(self.turn);
            }
            Move::Attack { attacker, target } => self.strike(attacker, target),
        }
    }

    fn strike(&mut self, attacker: UnitId, target: UnitId) {
        let Forecast { blow, fallen, .. } = self.forecast(attacker, target);
        let army = &mut self.armies[attacker.side as usize];
        army.best_blow = army.best_blow.max(fallen);
        let exposes_itself = self.ground == Ground::Sands;
        let unit = self.unit_mut(attacker);
        unit.has_struck = true;
        unit.felled = unit.felled.saturating_add(fallen);
        unit.is_exposed |= exposes_itself;
        unit.troop.weapon.swing();
        let struck = self.unit_mut(target);
        struck.troop.suffer(blow.damage());
        struck.is_exposed = true;
    }

    /// The next thing that happens by itself, if any does.
    fn sequel(&mut self) -> Option<Sequel> {
        if self.is_over {
            return None;
        }
        if self.is_done(self.turn) {
            self.turn = self.turn.other();
        }
        let is_a_rout = !self.is_muster() && self.armies.iter().any(|army| army.standing() == 0);
        if is_a_rout || (self.is_last_round() && self.is_done(self.turn)) {
            self.is_over = true;
            return Some(Sequel::Ended);
        }
        if self.is_last_round() && self.is_settled() {
            self.armies.iter_mut().for_each(Army::hold);
            return Some(Sequel::Settled);
        }
        if self.is_done(self.turn) && self.rival_yields() {
            self.is_over = true;
            return Some(Sequel::Yielded);
        }
        if self.is_done(self.turn) {
            return Some(self.begin_round());
        }
        let sequel = if self.is_muster() { self.pass_if_spent() } else { self.stand_down() }?;
        self.turn = self.turn.other();
        Some(sequel)
    }

    /// After a round, a rival with a third of the player's fighters and of their strength spares them the rest.
    fn rival_yields(&self) -> bool {
        let strength = |side| self.units(side).map(|(_, it)| it.power().strength).sum::<Amount>();
        let [blue, red] = self.head_counts();
        let is_crushed = red * ROUT <= blue && strength(Side::Red) * ROUT <= strength(Side::Blue);
        self.rival().is_some() && !self.is_muster() && is_crushed
    }

    /// Whether one army leads, and all the blows that are left could not fell one more fighter on either side.
    fn is_settled(&self) -> bool {
        let is_harmless = |side: Side| {
            let ready = self.units(side).filter(|(_, unit)| unit.is_ready());
            let strength = ready.map(|(id, unit)| self.power(id).strength * unit.pounce()).sum();
            self.units(side.other()).all(|(_, unit)| unit.losses(strength) == 0)
        };
        let [blue, red] = self.head_counts();
        blue != red && is_harmless(Side::Blue) && is_harmless(Side::Red)
    }

    /// Whether a side has nothing left to do in the muster, or in this round.
    fn is_done(&self, side: Side) -> bool {
        if self.is_muster() { self.army(side).has_passed } else { self.able(side).next().is_none() }
    }

    fn begin_round(&mut self) -> Sequel {
        self.round += 1;
        self.armies.iter_mut().flat_map(|army| &mut army.units).for_each(Unit::begin_round);
        self.turn = self.opener(self.round);
        Sequel::Round { number: self.round, lead: self.turn }
    }

    fn pass_if_spent(&mut self) -> Option<Sequel> {
        if self.moves() != [Move::Pass] {
            return None;
        }
        self.act(Move::Pass);
        Some(Sequel::Spent(self.turn))
    }

    /// Any unit but the last can at least expose an enemy to the next.
    fn stand_down(&mut self) -> Option<Sequel> {
        if self.ready().count() > 1 {
            return None;
        }
        let last = self.ready().next()?;
        if self.targets(last).any(|target| !self.forecast(last, target).blow.damage().is_zero()) {
            return None;
        }
        self.unit_mut(last).has_struck = true;
        Some(Sequel::Idle(last))
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.sold.len() == self.market.len());
        require!(self.armies.iter().all(|army| army.units.len() <= PLACES));
        require!(self.round <= self.terms.rounds && self.terms.rounds > 0);
        require!(!self.who(Side::Blue).is_a_rival());
        require!(self.is_over || self.is_muster() || self.moves() != [Move::Pass]);
        Ok(())
    }
}
