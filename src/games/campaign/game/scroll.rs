//! The town's scroll: charters in a row, and the clauses that they make for the gates.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    charter::{Build, Charter},
    law::Effect,
    sum::{Condition, Holding, Per, Reach, Standing},
    trigger::{Deeds, Trigger},
};
use crate::{
    games::arena::{Clause, Way, When},
    rules::{Amount, Keyword, Name},
};

/// The most places that any scroll has.
pub const MOST_PLACES: usize = 6;

/// The charters stand side by side from the left, so the empty places are the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scroll {
    #[serde(default)]
    pub charters: Vec<Charter>,
    pub places: usize,
    /// So many charters of one build earn its crest, which multiplies at the scroll's end.
    pub kin: usize,
    pub crest: Amount,
    /// How many times a charter grows for each deed.
    pub pace: u32,
}

/// What charters can read in the rest of the town.
#[derive(Clone, Copy, Debug)]
pub struct Facts<'a> {
    pub deeds: &'a Deeds,
    pub stamps: u8,
    pub named_pets: usize,
    pub hero_health: u8,
    pub is_hero_out: bool,
}

impl Scroll {
    pub fn is_full(&self) -> bool {
        self.charters.len() >= self.places
    }

    pub fn holds(&self, id: &Name) -> bool {
        self.place_of(id).is_some()
    }

    pub fn place_of(&self, id: &Name) -> Option<usize> {
        self.charters.iter().position(|charter| charter.law.id == *id)
    }

    /// Once it is full, its charters take turns to come back in the dawn's draft.
    pub fn to_reprint(&self, day: u8) -> Option<&Charter> {
        let bare = self.charters.iter().filter(|it| self.is_full() && it.takes_gold());
        bare.cycle().nth(day.into())
    }

    /// How many places one more charter could go to.
    pub fn choices(&self) -> usize {
        (self.charters.len() + 1).min(self.places)
    }

    /// Places count from 0. The others shift while there is room. With none, it returns the one that it
    /// replaces, whose gilding it takes. One that it holds already is gilded where it stands.
    pub fn write(&mut self, mut charter: Charter, place: usize) -> Option<Charter> {
        if let Some(own) = self.place_of(&charter.law.id) {
            self.charters[own].gild();
            return None;
        }
        if self.is_full() {
            (0..self.charters.get(place)?.leaves).for_each(|_| charter.gild());
            return Some(std::mem::replace(self.charters.get_mut(place)?, charter));
        }
        self.charters.insert(place.min(self.charters.len()), charter);
        None
    }

    /// Those between the two places shift to make room.
    pub fn shift(&mut self, from: usize, to: usize) {
        let charter = self.charters.remove(from);
        self.charters.insert(to, charter);
    }

    /// The charter under each gold leaf.
    pub fn leaves(&self) -> impl Iterator<Item = &Charter> {
        self.charters.iter().flat_map(|it| std::iter::repeat_n(it, it.leaves.into()))
    }

    pub fn count(&self, build: Build) -> usize {
        self.charters.iter().filter(|charter| charter.build == build).count()
    }

    /// The build that it holds most. Of two that tie, the one that stands first.
    pub fn build(&self) -> Option<Build> {
        self.charters.iter().map(|it| it.build).min_by_key(|build| Reverse(self.count(*build)))
    }

    pub fn crests(&self) -> impl Iterator<Item = Build> {
        Build::ALL.iter().copied().filter(|build| self.count(*build) >= self.kin)
    }

    /// How many times the charter at a place grows for each deed.
    pub fn pace_at(&self, place: usize) -> u32 {
        let hastens = |(from, effect): &(usize, &Effect)| matches!(effect, Effect::Hastens(reach) if self.reached(*reach, *from).any(|it| it == place));
        self.effects().filter(hastens).fold(self.pace, |pace, _| pace.saturating_mul(2))
    }

    /// Counts something that has happened so many times.
    pub fn note(&mut self, happened: Trigger, times: u32) {
        for place in 0..self.charters.len() {
            let Some((_, &sum)) = self.charters[place].law.sum() else { continue };
            let pace = if sum.grows() { self.pace_at(place) } else { 1 };
            let count = &mut self.charters[place].count;
            if sum.lost_on == Some(happened) {
                *count = 0;
            } else if sum.trigger() == Some(happened) {
                *count = count.saturating_add(times.saturating_mul(pace));
            }
        }
    }

    /// From left to right, and then the crests.
    pub fn clauses(&self, facts: Facts) -> Vec<Clause> {
        let mut clauses = vec![];
        for (place, effect) in self.effects() {
            let source = &self.charters[place].law.id;
            match effect {
                Effect::Add(_) | Effect::Times(_) => clauses.extend(self.clause(place, facts)),
                Effect::Repeats(reach) => {
                    let copied =
                        self.reached(*reach, place).filter_map(|it| self.plain_clause(it, facts));
                    clauses.extend(copied.map(|copy| Clause {
                        source: source.clone(),
                        places: [Some(place as u8), copy.places[0]],
                        ..copy
                    }));
                }
                Effect::Hastens(_)
                | Effect::Now(_)
                | Effect::On { .. }
                | Effect::Perk(_)
                | Effect::FreeGuard
                | Effect::FreePress => {}
            }
        }
        for place in clauses.iter_mut().flat_map(|clause| &mut clause.places) {
            place.take_if(|place| self.is_uncensored((*place).into()));
        }
        clauses.extend(self.crests().map(|build| Clause {
            source: build.crest(),
            way: Way::Times,
            base: [self.crest; 2],
            each: None,
            when: Some(When::Always),
            places: [None; 2],
        }));
        clauses
    }

    pub fn is_uncensored(&self, place: usize) -> bool {
        self.effects().any(|(own, effect)| *effect == Effect::FreePress && own.abs_diff(place) <= 1)
    }

    fn effects(&self) -> impl Iterator<Item = (usize, &Effect)> {
        let charters = self.charters.iter().enumerate();
        charters.flat_map(|(place, it)| it.law.effects.iter().map(move |effect| (place, effect)))
    }

    fn reached(&self, reach: Reach, place: usize) -> impl Iterator<Item = usize> + use<> {
        reach.from(place, self.charters.len())
    }

    /// The charter's own sum, with all filled in that is the same at every gate.
    fn clause(&self, place: usize, facts: Facts) -> Option<Clause> {
        let charter = &self.charters[place];
        let (way, sum) = charter.law.sum()?;
        let (counted, each) = match sum.per {
            Some(Per::InTown(holding)) => (self.held(holding, place, facts) as u32, None),
            Some(Per::AtTheGate(measure)) => (0, Some((sum.each, measure))),
            Some(Per::Deed(_)) | None => (0, None),
        };
        let after = |nights| Some(charter.grown(facts.deeds, nights)?.1 + sum.each * counted);
        let when = match sum.when {
            None => Some(When::Always),
            Some(Condition::AtTheGate(when)) => Some(when),
            Some(Condition::InTown(standing)) => {
                self.is_so(standing, place, facts).then_some(When::Always)
            }
        };
        Some(Clause {
            source: charter.law.id.clone(),
            way,
            base: [after(0)?, after(1)?],
            each,
            when,
            places: [Some(place as u8), None],
        })
    }

    /// A charter's sum without its gold, which no copy repeats.
    fn plain_clause(&self, place: usize, facts: Facts) -> Option<Clause> {
        let clause = self.clause(place, facts)?;
        let once = |bonus: Amount| bonus.share(1, u64::from(self.charters[place].leaves) + 1);
        let neutral = clause.way.neutral();
        Some(Clause {
            base: clause.base.map(|figure| neutral + once(figure - neutral)),
            each: clause.each.map(|(each, measure)| (once(each), measure)),
            ..clause
        })
    }

    fn held(&self, holding: Holding, place: usize, facts: Facts) -> usize {
        let written = self.charters.len();
        let adds = |place: &usize| self.charters[*place].way() == Some(Way::Add);
        match holding {
            Holding::EmptyPlace => self.places.saturating_sub(written),
            Holding::CharterLeft => place,
            Holding::CharterRight => written - place - 1,
            Holding::Kin => self.count(self.charters[place].build) - 1,
            Holding::Build => Build::ALL.iter().filter(|build| self.count(**build) > 0).count(),
            Holding::Adder => (0..written).filter(adds).count(),
            Holding::AdderBeside => self.reached(Reach::Beside, place).filter(adds).count(),
            Holding::Leaf => self.leaves().count(),
            Holding::Stamp => facts.stamps.into(),
            Holding::NamedPet => facts.named_pets,
            Holding::HeroHealth => facts.hero_health.into(),
        }
    }

    fn is_so(&self, standing: Standing, place: usize, facts: Facts) -> bool {
        let near = |reach| self.reached(reach, place).map(|other| &self.charters[other]);
        match standing {
            Standing::First => place == 0,
            Standing::Third => place == 2,
            Standing::Last => place + 1 == self.charters.len(),
            Standing::BesideKin => {
                near(Reach::Beside).any(|other| other.build == self.charters[place].build)
            }
            Standing::AfterMultiplier => near(Reach::Left).any(|it| it.way() == Some(Way::Times)),
            Standing::BeforeAdder => near(Reach::Right).any(|it| it.way() == Some(Way::Add)),
            Standing::HeroOut => facts.is_hero_out,
        }
    }
}
