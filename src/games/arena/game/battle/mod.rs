//! One night at one gate. Forecasts, the bots and dusk itself all run this.

mod exchange;

use std::cmp::Reverse;

use super::{
    cost::Cost,
    muster::Muster,
    perk::Edges,
    pieces::{Champion, Company, Tag, Unit},
    raid::{Raid, Rule},
    scroll::{Clause, Force, boost},
};
use crate::rules::{
    Amount,
    arena::{Blow, Troop},
};

/// Who deals or takes a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Raiders,
    /// The lieutenant or the warlord, as a target. A leader strikes with the raiders.
    Leader,
    /// Whoever rallies the raiders. Its blow is the vitality that it gives back.
    Healer,
    /// A perk's volley.
    Archers,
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

    pub fn is_in_the_line(self) -> bool {
        matches!(self, Self::Unit(_) | Self::Champion | Self::Army)
    }
}

/// A unit, or the champion, in a gate's line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defender {
    pub who: Who,
    pub company: Company,
}

/// One blow of a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub attacker: Who,
    pub target: Who,
    pub blow: Blow,
}

/// What one gate's battle did to the raiders, the defenders, the wall and the purse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BattleResult {
    pub slain: u32,
    pub fled: u32,
    /// The raiders who reach the wall.
    pub through: u32,
    /// The part of their damage that is held back.
    pub held: Amount,
    /// What the wall loses.
    pub loss: Amount,
    pub stolen: Amount,
    /// The vitality that the defenders lose.
    pub wounds: Amount,
    /// With the ransom of a leader who falls.
    pub bounty: Amount,
    /// Whether the lieutenant or the warlord falls.
    pub felled: bool,
    /// Whether the hero on guard is knocked out.
    pub champion_falls: bool,
}

impl From<BattleResult> for Cost {
    fn from(BattleResult { loss, stolen, champion_falls, .. }: BattleResult) -> Self {
        Self { wall: loss, coins: stolen, champion_falls }
    }
}

impl BattleResult {
    /// Whether the raid took nothing: no wall, no coins, and not the hero.
    pub fn is_held(&self) -> bool {
        Cost::from(*self).is_nothing()
    }
}

/// All that bears on a battle besides the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BattleTerms {
    pub boost: Amount,
    pub edges: Edges,
    pub is_ambush: bool,
    /// Whether the defenders strike a leader before the raiders.
    pub is_aimed: bool,
    pub exchanges: u8,
    pub bounty: Amount,
    /// The most that thieves can find.
    pub loot: Amount,
}

/// Both sides of one gate, and the rules that they fight by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub raid: Raid,
    pub line: Vec<Defender>,
    /// Whether a general, a champion or a perk would make the whole line fight as one.
    is_led: bool,
    terms: BattleTerms,
}

impl Battle {
    pub(super) fn new<'a>(
        raid: &Raid,
        units: impl Iterator<Item = &'a Unit>,
        champion: Option<&Champion>,
        terms: BattleTerms,
    ) -> Self {
        let mut line: Vec<_> = units
            .map(|unit| Defender { who: Who::Unit(unit.tag), company: unit.company.clone() })
            .collect();
        let has_general = line.iter().any(|it| it.company.is_general());
        let is_led = has_general || champion.is_some() || terms.edges.as_one_army;
        if is_led {
            line.sort_by_key(|Defender { company, .. }| {
                (company.is_general(), Reverse(company.troop.power().protection))
            });
        }
        if let Some(champion) = champion {
            line.insert(0, Defender { who: Who::Champion, company: champion.company() });
        }
        Self { raid: raid.clone(), line, is_led, terms }
    }

    /// The defenders share what the scroll makes of their strength, each by its own.
    pub(super) fn under(mut self, scroll: &[Clause], muster: impl FnOnce() -> Muster) -> Self {
        if !scroll.is_empty() {
            let force: Force = troops(&self.line).collect();
            self.terms.boost = boost(force.strength, muster().total(force, scroll));
        }
        self
    }

    pub(super) fn boosted(mut self, boost: Amount) -> Self {
        self.terms.boost = boost;
        self
    }

    /// Fights to the end, and shows each blow to `watch`.
    pub fn fight(&mut self, mut watch: impl FnMut(Strike)) -> BattleResult {
        let heads = self.raid.troop.standing();
        let vitality = vitality_of(&self.line);
        self.trade_blows(&mut watch);

        let standing = self.raid.troop.standing();
        let slain = heads.saturating_sub(standing);
        let through = if self.is_routed() { 0 } else { standing };
        let fallen_leader = self.raid.leader.as_ref().filter(|it| it.vitality.is_zero());
        let ransom = fallen_leader.map_or(Amount::ZERO, |leader| leader.ransom);
        let mut outcome = BattleResult {
            slain,
            fled: standing - through,
            through,
            wounds: vitality - vitality_of(&self.line),
            bounty: (self.terms.bounty + self.terms.edges.bounty) * slain + ransom,
            felled: fallen_leader.is_some(),
            champion_falls: self.defender(Who::Champion).is_some_and(|hero| !hero.stands()),
            ..BattleResult::default()
        };
        let threat = self.raid.damage * through;
        if !self.raid.steals() {
            outcome.held = self.holding().min(threat);
            outcome.loss = threat - outcome.held;
        } else {
            outcome.stolen = threat.min(self.terms.loot);
        }
        outcome
    }

    /// Deals the damage of a blow that was watched, to show the battle again step by step.
    pub fn replay(&mut self, strike: &Strike) {
        let damage = strike.blow.damage();
        let felt = damage.share(100, self.raid.toughness.hundredths());
        match (strike.attacker, strike.target) {
            (Who::Healer, _) => _ = self.raid.troop.heal(felt),
            (_, Who::Raiders) => _ = self.raid.troop.suffer(felt),
            (_, Who::Leader) => {
                if let Some(leader) = &mut self.raid.leader {
                    leader.vitality -= damage;
                }
            }
            (_, target) => wound(self.line.iter_mut().filter(|it| target.includes(it.who)), damage),
        }
    }

    /// Whether a rule is in force at this point of the battle.
    pub fn has(&self, rule: Rule) -> bool {
        self.raid.imposes(rule)
    }

    pub fn is_routed(&self) -> bool {
        let troop = &self.raid.troop;
        self.has(Rule::Rout) && troop.standing() * 2 <= troop.heads()
    }

    pub fn defender(&self, who: Who) -> Option<&Troop> {
        let found = self.line.iter().find(|defender| defender.who == who);
        found.map(|defender| &defender.company.troop)
    }

    /// The most damage to the wall that can be held back.
    fn holding(&self) -> Amount {
        let by_units: Amount = self.line.iter().map(|it| it.company.held()).sum();
        let by_units = if self.has(Rule::Trample) { 0 } else { by_units.floor() };
        Amount::whole(by_units) + self.terms.edges.holds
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

fn vitality_of(body: &[Defender]) -> Amount {
    troops(body).map(Troop::vitality).sum()
}
