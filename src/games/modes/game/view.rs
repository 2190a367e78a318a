//! What the player can see of one tab, in any mode.

use super::captions;
use crate::{
    games::{
        campaign::Campaign,
        gates, minigames, nursery, outskirts, round,
        workshop::{self, Workshop, heroes::Heroes},
    },
    kit::game::{Minigame, Tab},
    rules::mail::PostOffice,
};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "views are made one at a time, and never collected")]
pub enum View {
    Hero(Heroes),
    Arena(workshop::arena::View),
    Mail(PostOffice),
    Outskirts(outskirts::View),
    Gates(gates::View),
    /// The Workshop has no colony until the player names one.
    Nursery(Option<nursery::View>),
    Round(round::View),
}

impl View {
    /// In the campaign, the colony and the street also show what they give the town.
    pub(super) fn of_campaign(campaign: &Campaign, tab: Tab) -> Self {
        let mut view = campaign.games().view(tab);
        match &mut view {
            minigames::View::Nursery(colony) => {
                colony.in_campaign = true;
                captions::add_mascots(colony, &campaign.view());
            }
            minigames::View::Round(street) => captions::add_stakes(street, &campaign.view()),
            minigames::View::Outskirts(_) | minigames::View::Gates(_) => {}
        }
        view.into()
    }

    pub(super) fn of_minigames(games: &minigames::Minigames, tab: Tab) -> Self {
        let mut view = games.view(tab);
        if let minigames::View::Nursery(colony) = &mut view {
            colony.can_switch = true;
        }
        view.into()
    }

    pub(super) fn of_workshop(workshop: &Workshop, tab: Tab) -> Self {
        match tab {
            Tab::Hero => Self::Hero(workshop.heroes.clone()),
            Tab::Arena => Self::Arena(workshop.arena_view()),
            Tab::Colony => Self::Nursery(workshop.colony.as_ref().map(Minigame::view)),
            Tab::Mail => Self::Mail(workshop.office.clone()),
        }
    }
}

impl From<minigames::View> for View {
    fn from(view: minigames::View) -> Self {
        match view {
            minigames::View::Outskirts(view) => Self::Outskirts(view),
            minigames::View::Gates(view) => Self::Gates(view),
            minigames::View::Nursery(view) => Self::Nursery(Some(view)),
            minigames::View::Round(view) => Self::Round(view),
        }
    }
}
