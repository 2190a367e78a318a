//! The blows of a battle, in their order.

use std::{cmp::Reverse, ops::Range};

use super::{Battle, Defender, Strike, Who, troops, vitality_of};
use crate::{
    games::arena::game::raid::Rule,
    rules::{
        Amount,
        arena::{Blow, FULL_VITALITY, Power, Troop},
    },
};

/// The places in the line of those who strike, and are struck, as one.
type Body = Range<usize>;

impl Battle {
    pub(super) fn trade_blows(&mut self, watch: &mut impl FnMut(Strike)) {
        let volley = FULL_VITALITY * self.terms.edges.volley;
        self.deal_outright(Who::Archers, volley.min(self.raid.troop.vitality()), watch);
        let mut fought = 0;
        while fought < self.exchanges() && self.goes_on() {
            let is_first = fought == 0;
            if !is_first && self.has(Rule::Rally) && self.raiders_fight() {
                self.deal_outright(Who::Healer, FULL_VITALITY.min(self.raid.troop.wounds()), watch);
            }
            if self.terms.is_ambush || self.has(Rule::Charge) {
                self.raiders_turn(is_first, watch);
                self.defenders_turn(is_first, watch);
            } else {
                self.defenders_turn(is_first, watch);
                self.raiders_turn(is_first, watch);
            }
            fought += 1;
        }
    }

    fn exchanges(&self) -> u8 {
        if self.has(Rule::Sap) {
            return 1;
        }
        let usual = self.terms.exchanges.saturating_add(self.terms.edges.extra_exchanges);
        usual.saturating_sub(self.has(Rule::Haste).into())
    }

    fn raiders_fight(&self) -> bool {
        self.raid.troop.stands() && !self.is_routed()
    }

    fn goes_on(&self) -> bool {
        let has_foe = self.raiders_fight() || self.raid.standing_leader().is_some();
        has_foe && troops(&self.line).any(Troop::stands)
    }

    fn is_army(&self) -> bool {
        self.is_led && !self.has(Rule::Discord)
    }

    /// The bodies that still stand.
    fn bodies(&self) -> impl Iterator<Item = Body> {
        let size = if self.is_army() { self.line.len().max(1) } else { 1 };
        let all = (0..self.line.len()).step_by(size).map(move |first| first..first + size);
        all.filter(|body| !vitality_of(&self.line[body.clone()]).is_zero())
    }

    fn who(&self, body: &Body) -> Who {
        if self.is_army() { Who::Army } else { self.line[body.start].who }
    }

    fn deal(&mut self, strike: Strike, watch: &mut impl FnMut(Strike)) {
        self.replay(&strike);
        watch(strike);
    }

    /// Takes vitality from the raiders, or gives it back, whatever their protection and their toughness.
    fn deal_outright(&mut self, attacker: Who, usual: Amount, watch: &mut impl FnMut(Strike)) {
        let strength = usual * self.raid.toughness;
        if !strength.is_zero() {
            let blow = Blow { strength, protection: Amount::ZERO };
            self.deal(Strike { attacker, target: Who::Raiders, blow }, watch);
        }
    }

    fn defenders_turn(&mut self, is_first: bool, watch: &mut impl FnMut(Strike)) {
        let extra_strikes = if is_first { self.terms.edges.extra_strikes } else { 0 };
        for _ in 0..=extra_strikes {
            self.defenders_strike(watch);
        }
    }

    fn defenders_strike(&mut self, watch: &mut impl FnMut(Strike)) {
        if self.is_army() {
            self.body_strikes(0..self.line.len(), watch);
        } else if !self.has(Rule::Hide) {
            for place in 0..self.line.len() {
                self.body_strikes(place..place + 1, watch);
            }
        } else if let Some(body) = self.strongest() {
            self.body_strikes(body, watch);
        }
    }

    /// The first of them, in a tie.
    fn strongest(&self) -> Option<Body> {
        self.bodies().min_by_key(|body| Reverse(self.strength(body)))
    }

    fn members(&self, body: &Body) -> impl Iterator<Item = &Defender> {
        self.line[body.clone()].iter().filter(|defender| defender.company.troop.stands())
    }

    fn strength(&self, body: &Body) -> Amount {
        let of_one = |Defender { who, company }: &Defender| {
            let is_cowed = (company.is_horde() && self.has(Rule::Dread))
                || (company.is_slow() && *who != Who::Champion && self.has(Rule::Mire));
            let strength = company.troop.power().strength;
            if is_cowed { strength.share(1, 2) } else { strength }
        };
        self.members(body).map(of_one).sum::<Amount>() * self.terms.boost
    }

    /// Whom the defenders strike next, and with what figures it meets them.
    fn foe(&self) -> Option<(Who, Power)> {
        let raiders_fight = self.raiders_fight();
        match self.raid.standing_leader() {
            Some(leader) if self.terms.is_aimed || !raiders_fight => {
                Some((Who::Leader, leader.power))
            }
            _ => raiders_fight.then(|| (Who::Raiders, self.raid.troop.power())),
        }
    }

    fn body_strikes(&mut self, body: Body, watch: &mut impl FnMut(Strike)) {
        if self.members(&body).next().is_none() {
            return;
        }
        let Some((target, defence)) = self.foe() else { return };
        let power = Power { strength: self.strength(&body), ..Power::default() };
        let is_unseen = self.terms.edges.unseen
            || self.members(&body).all(|it| it.company.troop.is_invisible());
        let blow = Blow::new(power, is_unseen, defence);
        self.deal(Strike { attacker: self.who(&body), target, blow }, watch);
        for defender in self.line[body].iter_mut().filter(|it| it.company.troop.stands()) {
            defender.company.troop.weapon.swing();
        }
    }

    fn raiders_turn(&mut self, is_first: bool, watch: &mut impl FnMut(Strike)) {
        self.raiders_strike(watch);
        if is_first && self.has(Rule::Frenzy) {
            self.raiders_strike(watch);
        }
    }

    /// The body that the raiders go for, and its figures: the best protected, or the first of them in a tie.
    fn front(&self) -> Option<(Body, Power)> {
        let flanks = self.has(Rule::Flank);
        let power_of = |body: &Body| troops(&self.line[body.clone()]).map(Troop::power).sum();
        let bodies = self.bodies().map(|body| (body.clone(), power_of(&body)));
        bodies.min_by_key(|(_, power): &(Body, Power)| {
            Reverse(if flanks { power.strength } else { power.protection })
        })
    }

    fn raiders_strike(&mut self, watch: &mut impl FnMut(Strike)) {
        if !self.goes_on() {
            return;
        }
        let Some((body, defence)) = self.front() else { return };
        let misses = self.terms.edges.misses > 0;
        self.terms.edges.misses -= u8::from(misses);
        let leader = self.raid.standing_leader().map(|leader| leader.power);
        let raiders = self.raiders_fight().then(|| self.raid.troop.power());
        let power = if misses { Power::default() } else { leader.into_iter().chain(raiders).sum() };
        let blow = Blow::new(power, self.raid.troop.is_invisible(), defence);
        self.raid.troop.weapon.swing();
        self.deal(Strike { attacker: Who::Raiders, target: self.who(&body), blow }, watch);
    }
}
