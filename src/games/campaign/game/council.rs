//! The campaign's own state, all of which the player can see: its scroll, its stamps and what is on offer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    charter::Charter,
    law::{Effect, Law},
    mascot::{Pet, Post},
    message::Refusal,
    prize::Prize,
    scroll::{Facts, Scroll},
    story::Story,
    trigger::{Deeds, Trigger},
    tuning::{Link, Tuning},
};
use crate::{
    games::{
        arena::{Champion, Gate, Perk, Support, Town, When},
        mail::HardLetters,
    },
    kit::game::Family,
    rules::Amount,
};

/// What the town holds besides its four tabs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Council {
    #[serde(rename = "terms")]
    pub tuning: Arc<Tuning>,
    /// None in a game that was begun before there were any.
    pub omen: Option<Law>,
    pub scroll: Scroll,
    pub deeds: Deeds,
    /// The rare charter that the next risk to pay would bring.
    pub stake: Option<Charter>,
    /// The rare charters that the next drafts will offer.
    pub won: Vec<Charter>,
    /// The gold leaves that did not come from treasure.
    #[serde(default)]
    pub leaves_won: u8,
    /// How many drafts have been bought.
    pub redrafts: u8,
    pub stamps: u8,
    pub prizes: Vec<Prize>,
    /// The gate that the hero holds tonight, if home by then.
    pub guard: Option<Gate>,
    /// One for each pet, in the colony's order.
    pub posts: [Post; 3],
    pub stories: Vec<Story>,
    pub today: Today,
}

/// What lapses at dusk.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Today {
    /// The draft, until a charter or the coins are taken.
    pub offer: Vec<Charter>,
    /// None once any letter is tried.
    pub hard_letters: Option<HardLetters>,
    /// The families whose favour can still be taken.
    pub favours: Vec<Family>,
    /// The families whose favour was taken.
    pub thanked: Vec<Family>,
    /// Rules that favours lend to every gate for the night.
    pub boons: Vec<Perk>,
}

/// Who can help at the gates, besides the units.
#[derive(Clone, Debug, PartialEq)]
pub struct Helpers {
    /// The hero, if at home and standing.
    pub champion: Option<Champion>,
    pub hero_health: u8,
    /// The hit points that a night in town gives back to the hero.
    pub recovery: Amount,
    pub pets: Vec<Pet>,
}

impl Council {
    pub fn is_open(&self, link: Link, town: &Town) -> bool {
        town.day() >= self.tuning.opens(link)
    }

    pub(super) fn require(&self, link: Link, town: &Town) -> Result<(), Refusal> {
        let day = self.tuning.opens(link);
        if town.day() < day { Err(Refusal::NotYet { day }) } else { Ok(()) }
    }

    /// The omen, then the charters.
    pub fn laws(&self) -> impl Iterator<Item = &Law> {
        self.omen.iter().chain(self.scroll.charters.iter().map(|charter| &charter.law))
    }

    pub fn done(&self, deed: Trigger) -> u32 {
        self.deeds.get(&deed).copied().unwrap_or(0)
    }

    /// What treasure and prizes have brought, less what is on the scroll. A sale gives leaves back.
    pub fn gold_leaves(&self) -> usize {
        let earned = self.done(Trigger::Treasure) / self.tuning.gold_a_leaf;
        (earned as usize + usize::from(self.leaves_won))
            .saturating_sub(self.scroll.leaves().count())
    }

    /// The treasure that the hero must still bring home for the next leaf.
    pub fn gold_to_go(&self) -> u32 {
        self.tuning.gold_a_leaf.get() - self.done(Trigger::Treasure) % self.tuning.gold_a_leaf
    }

    pub fn can_gild(&self) -> bool {
        self.gold_leaves() > 0 && self.scroll.charters.iter().any(Charter::takes_gold)
    }

    /// The stories whose errand stands on the hero's map.
    pub fn errands(&self) -> impl Iterator<Item = &Story> {
        self.stories.iter().filter(|story| story.is_on_errand())
    }

    /// How many of tomorrow's steps a night on guard costs the hero.
    pub fn guard_price(&self) -> u8 {
        let is_free = self.laws().any(|law| law.effects.contains(&Effect::FreeGuard));
        if is_free { 0 } else { self.tuning.guard.steps }
    }

    pub fn facts(&self, helpers: &Helpers) -> Facts<'_> {
        Facts {
            deeds: &self.deeds,
            stamps: self.stamps,
            named_pets: helpers.pets.iter().filter(|pet| pet.living_kind().is_some()).count(),
            hero_health: helpers.hero_health,
            is_hero_out: helpers.champion.is_none() && helpers.hero_health > 0,
        }
    }

    /// Gives the gates the scroll, and each all the help that it is due.
    pub(super) fn post(&self, town: &mut Town, helpers: &Helpers) {
        let is_cheered =
            self.is_open(Link::Mascots, town) && helpers.pets.iter().any(|it| !it.dead);
        let mut clauses = self.scroll.clauses(self.facts(helpers));
        clauses.extend(is_cheered.then(|| self.tuning.cheer_clause()));
        let is_guarded = self.guard.is_some() && helpers.champion.is_some();
        clauses.extend(is_guarded.then(|| self.tuning.guard.clause()));
        town.set_scroll(clauses);
        for gate in Gate::EACH {
            let mascots =
                self.posts.iter().zip(&helpers.pets).filter(|(post, _)| post.gate == gate);
            let cheer = mascots.clone().map(|(_, pet)| pet.cheer).sum();
            let knacks = mascots.filter_map(|(post, pet)| post.perk(pet));
            let champion = helpers.champion.clone().filter(|_| self.guard == Some(gate));
            let lasting = self.laws().flat_map(|law| law.perks(When::Always));
            let boons = self.today.boons.iter().cloned();
            let perks = knacks.chain(lasting).chain(boons).collect();
            let recovery = if champion.is_some() { helpers.recovery } else { Amount::ZERO };
            town.set_support(gate, Support { champion, recovery, perks, cheer });
        }
    }
}
