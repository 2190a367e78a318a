//! One night at one gate. Forecasts, the bots and dusk itself all run this.

use std::cmp::Reverse;

use super::{Company, Raid, Support, Tactic, Tag, Town, Unit};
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
    army: bool,
    ambush: bool,
    exchanges: u8,
    bounty: Amount,
}

impl Battle {
    /// Draws up these units, whether they are ready or not.
    pub fn new<'a>(
        town: &Town,
        raid: &Raid,
        units: impl Iterator<Item = &'a Unit>,
        support: &Support,
    ) -> Self {
        let mut line: Vec<_> = units
            .map(|unit| Defender { who: Who::Unit(unit.tag), company: unit.company.clone() })
            .collect();
        let champion = support.champion.as_ref().filter(|it| !it.vitality.is_zero());
        let army = champion.is_some() || line.iter().any(|it| it.company.is_general());
        if army {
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
            army,
            ambush: town.warlord().tactic == Some(Tactic::Ambush),
            exchanges: town.terms().exchanges,
            bounty: town.terms().bounty,
        }
    }

    pub fn fight(&mut self, mut watch: impl FnMut(Strike)) -> Outcome {
        let heads = self.raid.troop.standing();
        let vitality = vitality_of(&self.line);
        for turn in 0..self.exchanges * 2 {
            if !self.raid.troop.stands() || vitality_of(&self.line).is_zero() {
                break;
            }
            if (turn % 2 == 0) == self.ambush {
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

    /// Strikes a blow that was watched, to show the battle again step by step.
    pub fn replay(&mut self, Strike { attacker, target, blow, .. }: &Strike) {
        if *target == Who::Raiders {
            let striking = self.line.iter_mut().filter(|it| [Who::Army, it.who].contains(attacker));
            striking.for_each(|it| it.company.troop.weapon.swing());
            self.raid.troop.suffer(blow.damage());
        } else {
            self.raid.troop.weapon.swing();
            let struck = self.line.iter_mut().filter(|it| [Who::Army, it.who].contains(target));
            struck.fold(blow.damage(), |damage, it| it.company.troop.suffer(damage));
        }
    }

    /// How many of the line strike, and are struck, together.
    fn width(&self) -> usize {
        if self.army { self.line.len() } else { 1 }
    }

    fn defenders_strike(&mut self, watch: &mut impl FnMut(Strike)) {
        let width = self.width();
        let raiders = &mut self.raid.troop;
        for body in self.line.chunks_mut(width) {
            if !raiders.stands() || vitality_of(body).is_zero() {
                continue;
            }
            let mut power = power_of(body);
            power.strength = power.strength * self.boost;
            let invisible = troops(body).filter(|it| it.stands()).all(Troop::is_invisible);
            let blow = Blow::new(power, invisible, raiders.power());
            raiders.suffer(blow.damage());
            for troop in body.iter_mut().map(|it| &mut it.company.troop).filter(|it| it.stands()) {
                troop.weapon.swing();
            }
            let attacker = if self.army { Who::Army } else { body[0].who };
            watch(Strike { attacker, target: Who::Raiders, blow, left: raiders.vitality() });
        }
    }

    /// They go for the best protected, the first of them in a tie.
    fn raiders_strike(&mut self, watch: &mut impl FnMut(Strike)) {
        let width = self.width();
        let standing = self.line.chunks_mut(width).filter(|body| !vitality_of(body).is_zero());
        let front = standing
            .map(|body| (power_of(body), body))
            .min_by_key(|(power, _)| Reverse(power.protection));
        let Some((power, body)) = front else { return };
        let raiders = &mut self.raid.troop;
        let blow = Blow::new(raiders.power(), raiders.is_invisible(), power);
        raiders.weapon.swing();
        body.iter_mut().fold(blow.damage(), |damage, it| it.company.troop.suffer(damage));
        let target = if self.army { Who::Army } else { body[0].who };
        watch(Strike { attacker: Who::Raiders, target, blow, left: vitality_of(body) });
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
