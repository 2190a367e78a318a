//! The besiegers: raids, the rules that they fight by, and those who lead them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::pieces::Gate;
use crate::rules::{
    Amount, Name,
    arena::{Power, Troop},
    keywords,
};

const MOST_TOUGHNESS: Amount = Amount::whole(999_999);

keywords!(
    /// What a sort of raiders, or a leader, changes in a battle.
    pub enum Rule {
        /// The raiders flee once half of them have fallen.
        Rout = "rout",
        /// Only the strongest unit can hurt them.
        Hide = "hide",
        /// No defender holds back any of their damage.
        Trample = "trample",
        /// They strike first.
        Charge = "charge",
        /// They strike the strongest unit, and not the best protected.
        Flank = "flank",
        /// They take coins, and not wall.
        Steal = "steal",
        /// The night has one exchange.
        Sap = "sap",
        /// They regain one raider's vitality between exchanges.
        Rally = "rally",
        /// They strike twice in the first exchange.
        Frenzy = "frenzy",
        /// The night has one exchange fewer.
        Haste = "haste",
        /// Hordes strike at half strength.
        Dread = "dread",
        /// Battalions strike at half strength.
        Mire = "mire",
        /// Nothing makes the gate one army.
        Discord = "discord",
        /// The scroll's first charter does not fire.
        Censor = "censor",
    }
);

keywords!(
    /// Which of the two leaders someone is.
    pub enum Rank {
        Lieutenant = "lieutenant",
        Warlord = "warlord",
    }
);

keywords!(
    /// How a warlord bends the raids. The tuning file explains each.
    pub enum Tactic {
        Ambush = "ambush",
        Encircle = "encircle",
        Siege = "siege",
    }
);

/// Someone who fights in person. A leader adds to the raiders' blows, and never harms the wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leader {
    pub rank: Rank,
    pub vitality: Amount,
    pub power: Power,
    /// They hold for the whole raid, until the leader falls.
    pub rules: Vec<Rule>,
    /// The coins that the leader's fall pays.
    pub ransom: Amount,
}

/// Those who attack one gate on one night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Raid {
    /// The id of its sort of raiders, or [`Raid::GUARD`].
    pub sort: Name,
    pub race: Name,
    pub troop: Troop,
    /// How many times the usual vitality each raider has. The troop itself counts in usual vitality.
    pub toughness: Amount,
    /// What each raider left standing does to the wall, or steals.
    pub damage: Amount,
    /// None for a warlord's guard, which fights by its leader's rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<Rule>,
    /// A shaman brings [`Rule::Rally`], and cannot be struck.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shaman: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leader: Option<Box<Leader>>,
    /// The place of the scroll that does not fire at its gate, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub censor: Option<u8>,
}

impl Raid {
    pub const GUARD: &str = "guard";

    /// With no rule and no escort.
    pub(super) fn plain(sort: Name, race: Name, troop: Troop, damage: Amount) -> Self {
        let toughness = Amount::ONE;
        Self {
            sort,
            race,
            troop,
            toughness,
            damage,
            rule: None,
            shaman: false,
            leader: None,
            censor: None,
        }
    }

    pub fn standing_leader(&self) -> Option<&Leader> {
        self.leader.as_deref().filter(|leader| !leader.vitality.is_zero())
    }

    pub fn vitality(&self) -> Amount {
        self.troop.vitality() * self.toughness
    }

    /// Its leader too. Toughness keeps to tenths, and to whole numbers from ten, so that it is read at a glance.
    pub(super) fn toughen(&mut self, factor: Amount) {
        let exact = (self.toughness * factor).min(MOST_TOUGHNESS);
        let tenths = exact.share(1, 10) * 10;
        self.toughness = if exact < Amount::whole(10) { tenths } else { exact.rounded() };
        if let Some(leader) = &mut self.leader {
            leader.vitality = (leader.vitality * factor).rounded().min(Amount::LIMIT);
        }
    }

    pub fn rank(&self) -> Option<Rank> {
        self.leader.as_ref().map(|leader| leader.rank)
    }

    pub fn steals(&self) -> bool {
        self.rule == Some(Rule::Steal)
    }

    /// The places of the scroll that it strikes out.
    pub fn censored(&self) -> [Option<u8>; 2] {
        [self.censor, self.imposes(Rule::Censor).then_some(0)]
    }

    /// By itself, or by its escort.
    pub(super) fn imposes(&self, rule: Rule) -> bool {
        self.rule == Some(rule)
            || (self.shaman && rule == Rule::Rally)
            || self.standing_leader().is_some_and(|leader| leader.rules.contains(&rule))
    }
}

/// One night's raid at each gate.
pub type Raids = [Option<Raid>; 3];

/// A dare that can still be taken back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Dare {
    /// What it multiplies the vitality of every later raid by.
    pub rise: Amount,
    /// Tonight's and tomorrow's raids, as they were without it.
    pub undared: [Arc<Raids>; 2],
}

/// The siege's chief enemy, who comes in person with a guard on the last night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warlord {
    pub id: Name,
    pub tactic: Option<Tactic>,
    /// Where the lieutenant comes, and the guard on the last night.
    pub gate: Gate,
    pub guard: Raid,
    /// The night of the lieutenant.
    pub rehearsal: u8,
}

impl Warlord {
    pub fn rules(&self) -> &[Rule] {
        self.guard.leader.as_ref().map_or(&[], |leader| &leader.rules)
    }
}
