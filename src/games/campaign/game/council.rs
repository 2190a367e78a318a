//! The campaign's own state, all of which the player can see: its laws, its stamps and what is on offer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    charter::{Build, Charter},
    errand::Errand,
    law::{Law, Privilege},
    mascot::Mascot,
    message::Refusal,
    prize::Prize,
    story::{Story, StoryStage},
    tuning::{Link, Tuning},
};
use crate::{
    games::arena::{Champion, Gate, Perk, Support, Town},
    kit::game::Family,
    rules::Amount,
};

/// What the town holds besides its four tabs: its laws, stamps, prizes and errands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Council {
    #[serde(rename = "terms")]
    pub tuning: Arc<Tuning>,
    pub stamps: u8,
    pub prizes: Vec<Prize>,
    /// The gate that the hero holds tonight, if home by then.
    pub guard: Option<Gate>,
    /// How many orders the mason has had.
    pub repairs: u8,
    pub charters: Vec<Charter>,
    pub stories: Vec<Story>,
    /// Those that stand on the hero's map.
    pub errands: Vec<Errand>,
    pub today: Today,
}

/// What lapses at dusk.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Today {
    /// The draft, until a charter is taken.
    pub offer: Vec<Charter>,
    /// The families whose favour can still be taken.
    pub favours: Vec<Family>,
    /// The families whose favour was taken.
    pub thanked: Vec<Family>,
    pub boons: Vec<Boon>,
}

/// A perk for one night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boon {
    /// None for every gate.
    pub gate: Option<Gate>,
    pub perk: Perk,
}

/// Who can help at the gates, besides the units.
#[derive(Clone, Debug, PartialEq)]
pub struct Helpers {
    /// The hero, if at home and standing.
    pub champion: Option<Champion>,
    /// The hit points that a night in town gives back to the hero.
    pub recovery: Amount,
    /// In the order of their gates.
    pub mascots: Vec<Mascot>,
}

impl Council {
    pub(super) fn new(tuning: Tuning, stories: Vec<Story>) -> Self {
        Self {
            tuning: Arc::new(tuning),
            stamps: 0,
            prizes: vec![],
            guard: None,
            repairs: 0,
            charters: vec![],
            stories,
            errands: vec![],
            today: Today::default(),
        }
    }

    pub fn is_open(&self, link: Link, town: &Town) -> bool {
        town.day() >= self.tuning.opens(link)
    }

    pub(super) fn require(&self, link: Link, town: &Town) -> Result<(), Refusal> {
        let day = self.tuning.opens(link);
        if town.day() < day { Err(Refusal::NotYet { day }) } else { Ok(()) }
    }

    pub fn build(&self) -> Option<Build> {
        Build::of(&self.charters)
    }

    pub fn crests(&self) -> impl Iterator<Item = Law> {
        self.tuning.crests.earned(&self.charters)
    }

    pub fn story_of(&self, family: Family) -> Option<StoryStage> {
        self.stories.iter().find(|story| story.family == family).map(|story| story.stage)
    }

    pub(super) fn advance_story(&mut self, family: Family, stage: StoryStage) {
        for story in self.stories.iter_mut().filter(|story| story.family == family) {
            story.stage = stage;
        }
    }

    /// The charters, their crests, then the rewards of the stories that are done.
    pub fn laws(&self) -> impl Iterator<Item = Law> {
        let done = self.stories.iter().filter(|story| story.stage == StoryStage::Done);
        let rewards = done.filter_map(|story| self.tuning.families.reward(story.family));
        let charters = self.charters.iter().map(|charter| charter.law.clone());
        charters.chain(self.crests()).chain(rewards)
    }

    /// The law that grants a privilege, if one does.
    pub fn granting(&self, privilege: Privilege) -> Option<Law> {
        self.laws().find(|law| law.grants(privilege))
    }

    pub fn has(&self, privilege: Privilege) -> bool {
        self.granting(privilege).is_some()
    }

    /// How many of tomorrow's steps a night on guard costs the hero.
    pub fn guard_price(&self) -> u8 {
        if self.has(Privilege::FreeGuard) { 0 } else { self.tuning.guard.steps }
    }

    /// Gives each gate all the help that it is due, and no other.
    pub(super) fn post(&self, town: &mut Town, helpers: &Helpers) {
        let mascots: &[_] = if self.is_open(Link::Mascots, town) { &helpers.mascots } else { &[] };
        let lasting: Vec<_> = self.laws().flat_map(|law| law.perks().collect::<Vec<_>>()).collect();
        let shares_knacks = self.has(Privilege::SharedKnacks);
        for gate in Gate::EACH {
            let serves = |mascot: &&Mascot| {
                mascot.gate == gate || shares_knacks && mascot.next_gate() == gate
            };
            let knacks = mascots.iter().filter(serves).filter_map(|it| it.knack(&self.tuning));
            let boons =
                self.today.boons.iter().filter(|boon| boon.gate.is_none_or(|it| it == gate));
            let boons = boons.map(|boon| boon.perk.clone());
            let champion = helpers.champion.clone().filter(|_| self.guard == Some(gate));
            let charge = champion.is_some().then(|| self.tuning.guard.perk());
            let perks = knacks.chain(charge).chain(lasting.iter().cloned()).chain(boons).collect();
            let recovery = if champion.is_some() { helpers.recovery } else { Amount::ZERO };
            town.set_support(gate, Support { champion, recovery, perks, ..Support::default() });
        }
    }
}
