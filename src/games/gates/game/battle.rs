//! One night at one gate. Forecasts, the bots and dusk itself all run this.

use std::cmp::Reverse;

use super::{
    pieces::{Company, Raid, Support, Tactic, Tag, Unit},
    tuning::SavedTuning,
};
use crate::rules::{
    Amount,
    arena::{Blow, Power, Troop},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Raiders,
    Unit(Tag),
    Champion,
    /// All the defenders, as one. Damage falls on them in the order of the line.
    Army,
}

impl Who {
    /// Whether a defender is this one, or a part of it.
    pub fn includes(self, defender: Self) -> bool {
        self == defender || self == Self::Army
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defender {
    pub who: Who,
    pub company: Company,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub attacker: Who,
    pub target: Who,
    pub blow: Blow,
    /// The target's vitality afterwards.
    pub left: Amount,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub slain: u32,
    /// The raiders left standing.
    pub through: u32,
    /// The part of their damage that the defenders hold back.
    pub held: Amount,
    /// What the wall loses.
    pub loss: Amount,
    /// The vitality that the defenders lose.
    pub wounds: Amount,
    pub bounty: Amount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub raid: Raid,
    pub line: Vec<Defender>,
    boost: Amount,
    /// Whether a general or a champion makes the whole line fight as one.
    is_army: bool,
    is_ambush: bool,
    exchanges: u8,
    bounty: Amount,
}

impl Battle {
    pub(super) fn new<'a>(
        raid: &Raid,
        units: impl Iterator<Item = &'a Unit>,
        support: &Support,
        tactic: Option<Tactic>,
        tuning: &SavedTuning,
    ) -> Self {
        let mut line: Vec<_> = units
            .map(|unit| Defender { who: Who::Unit(unit.tag), company: unit.company.clone() })
            .collect();
        let champion = support.champion.as_ref().filter(|it| !it.vitality.is_zero());
        let is_army = champion.is_some() || line.iter().any(|it| it.company.is_general());
        if is_army {
            line.sort_by_key(|Defender { company, .. }| {
                (company.is_general(), Reverse(company.troop.power().protection))
            });
        }
        if let Some(champion) = champion {
            line.insert(0, Defender { who: Who::Champion, company: champion.company() });
        }
        Self {
            raid: raid.clone(),
            line,
            boost: support.boost,
            is_army,
            is_ambush: tactic == Some(Tactic::Ambush),
            exchanges: tuning.exchanges,
            bounty: tuning.bounty,
        }
    }

    /// Fights to the end, and shows each blow to `watch`.
    pub fn fight(&mut self, mut watch: impl FnMut(Strike)) -> Outcome {
        let heads = self.raid.troop.standing();
        let vitality = vitality_of(&self.line);
        let raiders_turn = if self.is_ambush { 0 } else { 1 };
        for turn in 0..self.exchanges * 2 {
            if !self.raid.troop.stands() || vitality_of(&self.line).is_zero() {
                break;
            }
            if turn % 2 == raiders_turn {
                self.raiders_strike(&mut watch);
            } else {
                self.defenders_strike(&mut watch);
            }
        }
        let through = self.raid.troop.standing();
        let slain = heads - through;
        let threat = self.raid.damage * through;
        let holding: Amount = self.line.iter().map(|it| it.company.held()).sum();
        let held = Amount::whole(holding.floor()).min(threat);
        let wounds = vitality - vitality_of(&self.line);
        Outcome { slain, through, held, loss: threat - held, wounds, bounty: self.bounty * slain }
    }

    /// Deals the damage of a blow that was watched, to show the battle again step by step.
    pub fn replay(&mut self, strike: &Strike) {
        let damage = strike.blow.damage();
        if strike.target == Who::Raiders {
            self.raid.troop.suffer(damage);
        } else {
            wound(self.line.iter_mut().filter(|it| strike.target.includes(it.who)), damage);
        }
    }

    pub fn defender(&self, who: Who) -> Option<&Troop> {
        let found = self.line.iter().find(|defender| defender.who == who);
        found.map(|defender| &defender.company.troop)
    }

    /// How many fighters the defenders have standing.
    pub fn defenders_standing(&self) -> u32 {
        troops(&self.line).map(Troop::standing).sum()
    }

    /// How many of the line strike, and are struck, as one body.
    fn body_size(&self) -> usize {
        if self.is_army { self.line.len() } else { 1 }
    }

    fn defenders_strike(&mut self, watch: &mut impl FnMut(Strike)) {
        let body_size = self.body_size();
        let raiders = &mut self.raid.troop;
        for body in self.line.chunks_mut(body_size) {
            if !raiders.stands() || vitality_of(body).is_zero() {
                continue;
            }
            let mut power = power_of(body);
            power.strength = power.strength * self.boost;
            let invisible = troops(body).filter(|it| it.stands()).all(Troop::is_invisible);
            let blow = Blow::new(power, invisible, raiders.power());
            raiders.suffer(blow.damage());
            for defender in body.iter_mut().filter(|it| it.company.troop.stands()) {
                defender.company.troop.weapon.swing();
            }
            let attacker = if self.is_army { Who::Army } else { body[0].who };
            watch(Strike { attacker, target: Who::Raiders, blow, left: raiders.vitality() });
        }
    }

    /// The raiders go for the best protected body, or the first of them in a tie.
    fn raiders_strike(&mut self, watch: &mut impl FnMut(Strike)) {
        let body_size = self.body_size();
        let standing = self.line.chunks_mut(body_size).filter(|body| !vitality_of(body).is_zero());
        let front = standing
            .map(|body| (power_of(body), body))
            .min_by_key(|(power, _)| Reverse(power.protection));
        let Some((power, body)) = front else { return };
        let raiders = &mut self.raid.troop;
        let blow = Blow::new(raiders.power(), raiders.is_invisible(), power);
        raiders.weapon.swing();
        wound(body.iter_mut(), blow.damage());
        let target = if self.is_army { Who::Army } else { body[0].who };
        watch(Strike { attacker: Who::Raiders, target, blow, left: vitality_of(body) });
    }
}

/// Each defender takes as much of the damage as it can, and the rest goes to the next.
fn wound<'a>(body: impl Iterator<Item = &'a mut Defender>, mut damage: Amount) {
    for defender in body {
        damage = defender.company.troop.suffer(damage);
    }
}

fn troops(body: &[Defender]) -> impl Iterator<Item = &Troop> {
    body.iter().map(|defender| &defender.company.troop)
}

fn power_of(body: &[Defender]) -> Power {
    troops(body).map(Troop::power).sum()
}

fn vitality_of(body: &[Defender]) -> Amount {
    troops(body).map(Troop::vitality).sum()
}
