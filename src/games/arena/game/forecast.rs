//! What the coming nights would bring. A battle has no dice, so a forecast is the battle itself.

use std::mem::discriminant;

use super::{
    battle::{Battle, BattleResult, BattleTerms, Who},
    muster::Muster,
    perk::{Edges, Perk},
    pieces::{Champion, Company, Duty, Gate, Unit},
    raid::Tactic,
    scroll::{Reading, boost},
    town::Town,
};
use crate::rules::{Amount, arena::FULL_VITALITY};

/// One gate at dawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aftermath {
    pub outcome: BattleResult,
    /// Those still standing, once they have rested or been mended.
    pub units: Vec<Unit>,
    pub champion: Option<Company>,
}

/// How tonight and tomorrow would go at each gate.
pub struct Forecasts {
    pub tonight: [BattleResult; 3],
    /// None where no raid comes.
    pub tomorrow: [Option<BattleResult>; 3],
}

impl Town {
    /// Both forecasts of every gate, which fights tonight's battles once for them all.
    pub fn forecasts(&self) -> Forecasts {
        let dawns = Gate::EACH.map(|gate| self.aftermath(gate));
        let tonight = dawns.each_ref().map(|dawn| dawn.outcome);
        let wall = self.wall - tonight.iter().map(|outcome| outcome.loss).sum::<Amount>();
        let tomorrow = Gate::EACH.map(|gate| {
            let (champion, units) = (self.next_champion(gate), dawns[gate as usize].units.iter());
            Some(self.next_battle_under(champion.as_ref(), gate, units, wall)?.fight(|_| ()))
        });
        Forecasts { tonight, tomorrow }
    }

    /// Tonight's battle at a gate, before its first blow.
    pub fn battle(&self, gate: Gate) -> Option<Battle> {
        self.battle_on(gate, self.terms(gate))
    }

    /// Exactly what dusk would bring.
    pub fn forecast(&self, gate: Gate) -> BattleResult {
        self.battle(gate).map(|mut battle| battle.fight(|_| ())).unwrap_or_default()
    }

    /// What the wall would lose tonight, at all three gates.
    pub fn loss(&self) -> Amount {
        Gate::EACH.into_iter().map(|gate| self.forecast(gate).loss).sum()
    }

    /// The least strength after the scroll, to two figures, with which today's defenders would hold a gate.
    /// None if they hold it already, or if no strength would do.
    pub fn strength_to_hold(&self, gate: Gate) -> Option<Amount> {
        let (battle, own) = (self.battle(gate)?, self.reading(gate));
        let holds = |total: &Amount| {
            let outcome = battle.clone().boosted(boost(own.strength, *total)).fight(|_| ());
            outcome.loss.is_zero() && outcome.stolen.is_zero()
        };
        let figures = (0..8).flat_map(|zeros| (10..100).map(move |it| it * 10_u32.pow(zeros)));
        let more = Vec::from_iter(figures.map(Amount::whole).filter(|it| *it > own.total()));
        let enough = more.get(more.partition_point(|total| !holds(total)));
        enough.copied().filter(|_| !holds(&own.total()))
    }

    /// The vitality that a gate's champion would have left at dawn.
    pub fn champion_at_dawn(&self, gate: Gate) -> Option<Amount> {
        let at_dusk = self.support(gate).standing_champion()?.vitality;
        Some(self.aftermath(gate).champion.map_or(at_dusk, |company| company.troop.vitality()))
    }

    pub fn aftermath(&self, gate: Gate) -> Aftermath {
        self.aftermath_on(gate, self.terms(gate))
    }

    /// The same, whatever today's order about the leader is.
    pub fn aftermath_if(&self, gate: Gate, is_aimed: bool) -> Aftermath {
        self.aftermath_on(gate, BattleTerms { is_aimed, ..self.terms(gate) })
    }

    /// Tomorrow's battle at a gate, with what tonight will leave of its garrison, its champion and the wall.
    pub fn next_battle(&self, gate: Gate) -> Option<Battle> {
        self.tomorrow(gate)?;
        let units = self.aftermath(gate).units;
        let champion = self.next_champion(gate);
        self.next_battle_under(champion.as_ref(), gate, units.iter(), self.wall - self.loss())
    }

    /// Tomorrow's battle at a gate, with these units and this wall.
    /// It is for a bot's plans, which do not count on the champion's staying.
    pub fn next_battle_with<'a>(
        &self,
        gate: Gate,
        units: impl Iterator<Item = &'a Unit> + Clone,
        wall: Amount,
    ) -> Option<Battle> {
        self.next_battle_under(None, gate, units, wall)
    }

    /// The order to guard stands, so tonight's champion is back tomorrow, with a night's rest.
    fn next_champion(&self, gate: Gate) -> Option<Champion> {
        let support = self.support(gate);
        // A hero's hit points are whole.
        let at_dawn = Amount::whole(self.champion_at_dawn(gate)?.floor());
        let vitality = (at_dawn + support.recovery).min(FULL_VITALITY);
        let champion = support.champion.clone().filter(|_| !vitality.is_zero())?;
        Some(Champion { vitality, ..champion })
    }

    fn next_battle_under<'a>(
        &self,
        champion: Option<&Champion>,
        gate: Gate,
        units: impl Iterator<Item = &'a Unit> + Clone,
        wall: Amount,
    ) -> Option<Battle> {
        let raid = self.tomorrow(gate)?;
        let has_champion = champion.is_some();
        let muster = self.muster_of(gate, units.clone(), Some(raid), wall);
        let coins = (self.purse + self.tuning.wage).floor();
        let muster = Muster { has_champion, coins, is_tonight: false, ..muster };
        let perks = self.support(gate).perks.iter().filter(|perk| muster.meets(perk.when));
        let usual = self.terms_with(perks.collect());
        let terms = BattleTerms { is_aimed: false, loot: usual.loot + self.tuning.wage, ..usual };
        Some(Battle::new(raid, units, champion, terms).under(&self.scroll, || muster))
    }

    /// How tomorrow's battle at a gate would end.
    pub fn next_forecast(&self, gate: Gate) -> Option<BattleResult> {
        Some(self.next_battle(gate)?.fight(|_| ()))
    }

    /// What tomorrow's battle at a gate would cost the wall.
    pub fn outlook(&self, gate: Gate) -> Option<Amount> {
        Some(self.next_forecast(gate)?.loss)
    }

    /// The perks of a gate whose condition is met tonight.
    pub fn in_force(&self, gate: Gate) -> impl Iterator<Item = &Perk> {
        let perks = &self.support(gate).perks;
        // Most gates have none, and the bots ask millions of times.
        let muster = if perks.is_empty() { Muster::default() } else { self.muster(gate) };
        perks.iter().filter(move |perk| muster.meets(perk.when))
    }

    pub fn muster(&self, gate: Gate) -> Muster {
        let muster = self.muster_of(gate, self.garrison(gate), self.tonight(gate), self.wall);
        let has_champion = self.support(gate).standing_champion().is_some();
        Muster { has_champion, is_in_peril: muster.is_in_peril || self.is_dared(), ..muster }
    }

    /// What the scroll makes of those who would fight at a gate tonight.
    pub fn reading(&self, gate: Gate) -> Reading {
        let champion = self.support(gate).standing_champion().map(Champion::company);
        let ready = self.garrison(gate).filter(|unit| self.duty(unit) == Duty::Fights);
        let companies = ready.map(|unit| &unit.company).chain(&champion);
        self.muster(gate).read(companies.map(|company| &company.troop).collect(), &self.scroll)
    }

    /// What it makes at all three gates.
    pub fn strength(&self) -> Amount {
        Gate::EACH.into_iter().map(|gate| self.reading(gate).total()).sum()
    }

    /// The perks without which tonight would go otherwise at a gate. Two of one sort are judged together.
    pub fn acting(&self, gate: Gate) -> Vec<&Perk> {
        let mut acting: Vec<_> = self.in_force(gate).collect();
        if acting.is_empty() {
            return acting;
        }
        let with_all = self.aftermath(gate);
        acting.retain(|perk| {
            let sort = discriminant(&perk.edge);
            let others = self.in_force(gate).filter(|other| discriminant(&other.edge) != sort);
            self.aftermath_on(gate, self.terms_with(others.collect())) != with_all
        });
        acting
    }

    /// Whether a battalion would fight tonight, at whichever gate it were sent to.
    pub fn forms_at_once(&self) -> bool {
        Gate::EACH.into_iter().all(|gate| self.terms(gate).edges.forms_at_once)
    }

    pub fn duty(&self, unit: &Unit) -> Duty {
        unit.duty(self.terms(unit.gate).edges.forms_at_once)
    }

    /// The vitality that a night's rest would give back to a unit.
    pub fn recovery(&self, unit: &Unit) -> Amount {
        let troop = &unit.company.troop;
        (FULL_VITALITY * troop.heads() * self.tuning.rest).min(troop.wounds())
    }

    /// Whether a unit's blows meet half the raiders' protection, once its whole gate has formed up.
    /// Where the gate strikes as one, every weapon there must be invisible.
    pub fn strikes_unseen(&self, unit: &Unit) -> bool {
        let edges = self.terms(unit.gate).edges;
        let champion = self.support(unit.gate).champion.as_ref().map(Champion::company);
        let garrison = || self.garrison(unit.gate).map(|other| &other.company);
        let is_army =
            edges.as_one_army || champion.is_some() || garrison().any(Company::is_general);
        let all_bear_one = || garrison().chain(&champion).all(|it| it.troop.is_invisible());
        edges.unseen || if is_army { all_bear_one() } else { unit.company.troop.is_invisible() }
    }

    pub fn fells_leader(&self) -> bool {
        self.leader().is_some_and(|(gate, _)| self.forecast(gate).felled)
    }

    /// The vitality that tonight would leave to the leader who comes to a gate.
    pub fn leader_left(&self, gate: Gate) -> Amount {
        let Some(mut battle) = self.battle(gate) else { return Amount::ZERO };
        battle.fight(|_| ());
        battle.raid.standing_leader().map_or(Amount::ZERO, |leader| leader.vitality)
    }

    fn terms(&self, gate: Gate) -> BattleTerms {
        self.terms_with(self.in_force(gate).collect())
    }

    fn terms_with(&self, edges: Edges) -> BattleTerms {
        BattleTerms {
            boost: Amount::ONE,
            edges,
            is_ambush: self.warlord.tactic == Some(Tactic::Ambush),
            is_aimed: self.aimed,
            exchanges: self.tuning.exchanges,
            bounty: self.tuning.bounty,
            loot: self.purse + self.tuning.wage,
        }
    }

    fn battle_on(&self, gate: Gate, terms: BattleTerms) -> Option<Battle> {
        let raid = self.tonight(gate)?;
        let fights = |unit: &&Unit| unit.duty(terms.edges.forms_at_once) == Duty::Fights;
        let ready = self.garrison(gate).filter(fights);
        let battle = Battle::new(raid, ready, self.support(gate).standing_champion(), terms);
        Some(battle.under(&self.scroll, || self.muster(gate)))
    }

    fn aftermath_on(&self, gate: Gate, terms: BattleTerms) -> Aftermath {
        let mut battle = self.battle_on(gate, terms);
        let outcome = battle.as_mut().map(|battle| battle.fight(|_| ())).unwrap_or_default();
        let mut line = battle.map(|battle| battle.line).unwrap_or_default();
        let mut stand_down = |who: Who| {
            let place = line.iter().position(|defender| defender.who == who)?;
            Some(line.swap_remove(place).company)
        };
        let mut care = terms.edges.mends;
        let mut units = vec![];
        for unit in self.garrison(gate) {
            let mut company =
                stand_down(Who::Unit(unit.tag)).unwrap_or_else(|| unit.company.clone());
            if unit.resting {
                company.troop.heal(self.recovery(unit));
            }
            if company.troop.stands() {
                if self.tuning.heals {
                    company.troop.heal(company.troop.wounds());
                }
                care = company.troop.heal(care);
                company.troop.weapon.pass_a_day();
                units.push(Unit { company, camp: Some(gate), resting: false, ..*unit });
            }
        }
        Aftermath { outcome, units, champion: stand_down(Who::Champion) }
    }
}
