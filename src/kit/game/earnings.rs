//! What a game earns, and why not. Nothing else decides it.

use serde::{Deserialize, Serialize};

use crate::rules::{Name, colony::Form, keywords};

/// Something that a finished game can bring its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    BestScore,
    Medals,
    NextRank,
    Pets,
    Streak,
}

keywords!(
    /// Why a game may not earn everything.
    pub enum Caveat {
        /// The player had already seen the deal's secrets.
        Seen = "seen",
        /// The player took a hint, or tried a lost night again.
        Helped = "helped",
        Packs = "packs",
    }
);

impl Caveat {
    fn forfeits(self, reward: Reward) -> bool {
        use Reward::{BestScore, Medals, NextRank};
        match self {
            Self::Seen => true,
            // Asking for help never costs a pet or a streak.
            Self::Helped => matches!(reward, BestScore | Medals | NextRank),
            // Games with packs compete for a best score of their own.
            Self::Packs => matches!(reward, Medals | NextRank),
        }
    }
}

/// Whether a game is practice, and why. Saves, scores and replays hold these two fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// Whether it is practice at all.
    helped: bool,
    /// Whether help is all that made it so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    only_helped: bool,
}

impl Practice {
    pub const NO: Self = Self { helped: false, only_helped: false };
    pub const SEEN: Self = Self { helped: true, only_helped: false };
    pub const HELPED: Self = Self { helped: true, only_helped: true };

    pub fn is_practice(self) -> bool {
        self.helped
    }

    /// The graver of two reasons.
    pub fn and(self, other: Self) -> Self {
        if self == Self::SEEN || other == Self::NO { self } else { other }
    }
}

/// All that stands between one game and its rewards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    pub practice: Practice,
    pub has_packs: bool,
    /// Whether it was begun under older rules. The player is told when it is opened, so it is no caveat.
    pub is_carried_over: bool,
}

impl Earnings {
    /// Of a game of today's rules.
    pub fn of(practice: Practice, has_packs: bool) -> Self {
        Self { practice, has_packs, is_carried_over: false }
    }

    pub fn caveats(self) -> impl Iterator<Item = Caveat> {
        let practice = if self.practice.only_helped { Caveat::Helped } else { Caveat::Seen };
        let caveats = [(practice, self.practice.helped), (Caveat::Packs, self.has_packs)];
        caveats.into_iter().filter_map(|(caveat, applies)| applies.then_some(caveat))
    }

    pub fn include(self, reward: Reward) -> bool {
        let is_unranked = self.is_carried_over && reward == Reward::BestScore;
        !is_unranked && !self.caveats().any(|caveat| caveat.forfeits(reward))
    }
}

/// A pet that grew up at a Picnic. Those of Classic take no form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GrownPet {
    pub name: Name,
    pub kind: Name,
    pub form: Form,
}

#[cfg(test)]
mod tests {
    use super::{Reward::*, *};

    fn earned(practice: Practice, has_packs: bool) -> Vec<Reward> {
        let rewards = [BestScore, Medals, NextRank, Pets, Streak].into_iter();
        rewards.filter(|reward| Earnings::of(practice, has_packs).include(*reward)).collect()
    }

    #[test]
    fn help_costs_the_best_score_the_medals_and_the_rank_but_never_a_pet_or_a_streak() {
        assert_eq!(earned(Practice::NO, false), [BestScore, Medals, NextRank, Pets, Streak]);
        assert_eq!(earned(Practice::HELPED, false), [Pets, Streak]);
    }

    #[test]
    fn a_deal_that_was_seen_earns_nothing_and_a_hint_does_not_change_that() {
        assert_eq!(earned(Practice::SEEN.and(Practice::HELPED), false), []);
        assert_eq!(earned(Practice::HELPED.and(Practice::SEEN), false), []);
    }

    #[test]
    fn a_pack_leaves_the_pets_and_a_best_score_of_its_own() {
        assert_eq!(earned(Practice::NO, true), [BestScore, Pets, Streak]);
    }
}
