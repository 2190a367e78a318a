//! What the hero does by day. Each deed has been checked before it gets here.

use std::mem;

use super::{
    Comparison, DIE, Event, Find, Forecast, HeroGame, STRIDE, Site, Thing, compare, duel,
    land::{gap, in_sight},
    points, tiles,
};
use crate::rules::{
    Amount, Timestamp,
    hero::{Action, MAX_HP, Position},
};

impl HeroGame {
    pub(super) fn reveal(&mut self, tiles: impl IntoIterator<Item = Position>) {
        for tile in tiles {
            self.chart.set(tile, self.land.get(tile));
        }
    }

    /// Shows a place, and the shortest way there.
    pub(super) fn reveal_way(&mut self, from: Position, to: Position) {
        self.reveal(self.true_ways_from(from).path(to));
        self.reveal(tiles().filter(|at| gap(*at, to) <= 1));
    }

    /// From the top of the wall, the hero sees a station farther.
    pub(super) fn survey(&mut self) {
        self.reveal(in_sight(self.gate, self.tuning.sight.saturating_add(STRIDE as u8)));
    }

    /// A walk is one move from halt to halt, which keeps the journal short.
    pub(super) fn step_to(&mut self, to: Position, now: Timestamp) {
        let from = self.hero.position();
        self.act(Action::Move { dx: (to.x - from.x).into(), dy: (to.y - from.y).into() }, now);
    }

    pub(super) fn go(&mut self, to: Position, now: Timestamp) -> Vec<Event> {
        let mut events = Vec::from_iter(self.pocket_the_gems(now));
        let from = self.hero.position();
        let ways = self.ways_from(from);
        let mut path = ways.path(to);
        path.retain(|at| ways.steps(*at).is_some_and(|steps| steps <= self.steps));
        let end = path.last().copied().unwrap_or(from);
        let steps = ways.steps(end).unwrap_or_default();
        self.steps -= steps;
        self.walked = true;
        events.push(Event::Walked { path: path.clone(), steps, arrived: end == to });
        let mut last = from;
        for at in path {
            self.behind = mem::replace(&mut last, at);
            self.reveal(in_sight(at, self.tuning.sight));
            let is_worth_stooping = at != to && self.lies_ready(at);
            if at == end || at == self.gate || is_worth_stooping {
                self.step_to(at, now);
            }
            if at == self.gate {
                events.extend(self.bank(now));
            } else if is_worth_stooping {
                events.extend(self.gather(now));
            }
        }
        if let Some(foe) = self.foe() {
            events.push(Event::Met(foe.clone()));
            self.act(Action::EnterCombat, now);
        } else if end == to && !self.is_home() {
            events.extend(self.gather(now));
        }
        events
    }

    /// Whether all that lies on a tile could be taken in passing.
    fn lies_ready(&self, at: Position) -> bool {
        let site = self.sites.iter().find(|site| site.at == at && site.foe.is_none());
        let finds = site.filter(|site| !site.can_be_dug()).map(|site| &site.finds);
        let weight =
            finds.map(|finds| finds.iter().map(|find| u32::from(find.weight)).sum::<u32>());
        weight.is_some_and(|weight| weight <= self.room())
    }

    /// Nobody walks away from an open cache without its gems, if they fit.
    fn pocket_the_gems(&mut self, now: Timestamp) -> Option<Event> {
        let gems = self.here().filter(|site| site.is_being_dug())?.finds.first()?;
        self.may_carry(gems).ok()?;
        Some(Event::Took(self.pick(0, now)))
    }

    /// Takes whatever fits, except gems that are still at stake.
    pub(super) fn gather(&mut self, now: Timestamp) -> Vec<Event> {
        let site = self.here().filter(|site| !site.is_being_dug());
        let mut events = vec![];
        let mut index = 0;
        for find in site.map(|site| site.finds.clone()).unwrap_or_default() {
            if self.may_carry(&find).is_ok() {
                events.push(Event::Took(self.pick(index, now)));
                events.extend(self.use_at_once(&find, now));
            } else {
                events.push(Event::NoRoom(find));
                index += 1;
            }
        }
        events
    }

    /// Uses what has just been taken, where keeping it could do no good. A beaten weapon is thrown away.
    fn use_at_once(&mut self, find: &Find, now: Timestamp) -> Vec<Event> {
        let hp = self.hero.hp();
        let is_plain_gain = match &find.thing {
            Thing::Weapon(_) | Thing::Rune(_) if self.tuning.hand_in => false,
            Thing::Weapon(spare) => compare(spare, &self.weapon, hp) == Comparison::Better,
            Thing::Rune(_) => self.may_use(find).is_ok(),
            Thing::Salve => MAX_HP - hp >= self.tuning.salve && hp < MAX_HP,
            Thing::Treasure { .. } | Thing::Parcel(_) => false,
        };
        if !is_plain_gain {
            return vec![];
        }
        let last = self.bag.len() - 1;
        let events = self.put_to_use(last, now);
        if matches!(find.thing, Thing::Weapon(_)) {
            self.unpack(last, now);
        }
        events
    }

    /// Taking the gems of an open cache closes it.
    pub(super) fn pick(&mut self, index: usize, now: Timestamp) -> Find {
        let find = self.change_here(|site| {
            if index == 0 && site.is_being_dug() {
                site.cache = None;
            }
            site.finds.remove(index)
        });
        self.act(Action::Take(find.item()), now);
        self.bag.push(find.clone());
        find
    }

    pub(super) fn unpack(&mut self, index: usize, now: Timestamp) -> Find {
        let find = self.bag.remove(index);
        self.act(Action::Drop(find.item().name().clone()), now);
        find
    }

    pub(super) fn leave(&mut self, index: usize, now: Timestamp) -> Find {
        let find = self.unpack(index, now);
        self.change_here(|site| site.finds.push(find.clone()));
        find
    }

    /// Empties the bag of its treasure and parcels, and of its gear if the town takes that.
    fn bank(&mut self, now: Timestamp) -> Vec<Event> {
        let mut events = vec![];
        let mut gold = 0;
        for index in (0..self.bag.len()).rev() {
            match self.bag[index].thing.clone() {
                Thing::Treasure { .. } => gold += self.unpack(index, now).gold(),
                Thing::Parcel(errand) => {
                    self.unpack(index, now);
                    events.push(Event::ErrandDone(errand));
                }
                Thing::Rune(rune) if self.tuning.hand_in => {
                    self.haul.runes.push(rune);
                    events.push(Event::HandedIn(self.unpack(index, now)));
                }
                Thing::Weapon(spare) if self.tuning.hand_in => {
                    self.haul.weapons.push(spare);
                    events.push(Event::HandedIn(self.unpack(index, now)));
                }
                Thing::Rune(_) | Thing::Weapon(_) | Thing::Salve => {}
            }
        }
        if gold > 0 {
            self.gold += gold;
            self.haul.treasure += Amount::whole(gold);
            events.push(Event::Banked { gold, total: self.gold });
        }
        events
    }

    pub(super) fn put_to_use(&mut self, index: usize, now: Timestamp) -> Vec<Event> {
        match &mut self.bag[index].thing {
            Thing::Weapon(spare) => {
                mem::swap(spare, &mut self.weapon);
                vec![Event::Wielded { weapon: self.weapon.clone(), hp: self.hero.hp() }]
            }
            &mut Thing::Rune(rune) => {
                self.unpack(index, now);
                let bound = self.weapon.improve(rune);
                debug_assert!(bound.is_ok(), "{rune:?} was checked");
                vec![Event::Bound { rune, weapon: self.weapon.clone(), hp: self.hero.hp() }]
            }
            Thing::Salve => {
                self.unpack(index, now);
                let points = self.mend(self.tuning.salve, now);
                vec![Event::Healed { points, hp: self.hero.hp() }]
            }
            Thing::Treasure { .. } | Thing::Parcel(_) => vec![],
        }
    }

    /// Returns the hit points that it really gave back.
    pub(super) fn mend(&mut self, points: u8, now: Timestamp) -> u8 {
        let points = points.min(MAX_HP - self.hero.hp());
        if points > 0 {
            self.act(Action::Heal(points.into()), now);
        }
        points
    }

    /// A hero who falls outside the town empties the bag first, because nobody can drop anything once KO.
    pub(super) fn hurt(&mut self, points: u8, now: Timestamp) -> Option<Event> {
        let falls = points >= self.hero.hp();
        let dropped = falls && !self.is_home() && !self.bag.is_empty();
        while dropped && !self.bag.is_empty() {
            self.leave(0, now);
        }
        if points > 0 {
            self.act(Action::Damage(points.into()), now);
        }
        falls.then_some(Event::KnockedOut { dropped })
    }

    pub(super) fn fight(&mut self, now: Timestamp) -> Vec<Event> {
        let Some(mut foe) = self.foe().cloned() else { return vec![] };
        let mut events = vec![];
        let mut hp = self.hero.hp();
        let mut steps = 0;
        while foe.vitality > 0 && hp > 0 && steps < self.steps {
            let exchange = duel::exchange(&mut self.weapon, hp, &mut foe);
            hp = exchange.hp;
            steps += 1;
            events.push(Event::Exchanged(exchange));
        }
        self.steps -= steps;
        let race = foe.race.clone();
        let won = foe.vitality == 0;
        let lost = self.hero.hp() - hp;
        self.change_here(|site| site.foe = Some(foe));
        events.extend(self.hurt(lost, now));
        if won {
            events.push(Event::Won { race, lost, steps });
            events.extend(self.prevail(now));
        } else if hp > 0 {
            events.push(Event::OutOfBreath);
        }
        events
    }

    /// The foe is gone, and what it guarded is the hero's.
    fn prevail(&mut self, now: Timestamp) -> Vec<Event> {
        self.change_here(|site| *site = Site { foe: None, provoked: false, ..site.clone() });
        self.act(Action::LeaveCombat, now);
        let mut events = Vec::from_iter(self.finish_errand());
        events.extend(self.gather(now));
        events
    }

    pub(super) fn roar(&mut self, now: Timestamp) -> Vec<Event> {
        let Some(foe) = self.foe() else { return vec![] };
        let (race, hp) = (foe.race.clone(), self.hero.hp());
        let points = Forecast::new(&self.weapon, hp, foe).roar_pain(hp, self.tuning.roar_pain);
        let Position { x, y } = self.hero.position();
        let roll = self.dice_for(&format!("roar {x} {y}")).below(DIE.into());
        if roll < self.tuning.roar_odds.into() {
            return [vec![Event::Scared { race }], self.prevail(now)].concat();
        }
        self.change_here(|site| site.provoked = true);
        let mut events = vec![Event::Provoked { race, points }];
        events.extend(self.hurt(points, now));
        events
    }

    pub(super) fn flee(&mut self, now: Timestamp) -> Vec<Event> {
        let Some(mut foe) = self.foe().cloned() else { return vec![] };
        let blow = duel::strike(&mut foe.weapon, foe.vitality, &self.weapon, self.hero.hp());
        let mut events = vec![Event::Fled { race: foe.race.clone(), blow }];
        self.change_here(|site| site.foe = Some(foe));
        events.extend(self.hurt(points(blow), now));
        if self.hero.hp() > 0 {
            self.act(Action::LeaveCombat, now);
            self.step_to(self.behind, now);
        }
        events
    }
}
