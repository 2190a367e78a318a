//! What the player can see of one tab, in any mode.

use super::captions;
use crate::{
    games::{
        arena,
        campaign::Campaign,
        colony, hero, mail, minigames,
        workshop::{self, Workshop, heroes::Heroes},
    },
    kit::game::{Minigame, Tab},
    rules::mail::PostOffice,
};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "views are made one at a time, and never collected")]
pub enum View {
    WorkshopHero(Heroes),
    WorkshopArena(workshop::arena::View),
    WorkshopMail(PostOffice),
    Hero(hero::View),
    Arena(arena::View),
    /// The Workshop has no colony until the player names one.
    Colony(Option<colony::View>),
    Mail(mail::View),
}

impl View {
    /// In the campaign, the colony and the street also show what they give the town.
    pub(super) fn of_campaign(campaign: &Campaign, tab: Tab) -> Self {
        let mut view = campaign.games().view(tab);
        match &mut view {
            minigames::View::Colony(colony) => {
                colony.in_campaign = true;
                captions::add_mascots(colony, &campaign.view());
            }
            minigames::View::Mail(street) => captions::add_stakes(street, &campaign.view()),
            minigames::View::Hero(_) | minigames::View::Arena(_) => {}
        }
        view.into()
    }

    pub(super) fn of_minigames(games: &minigames::Minigames, tab: Tab) -> Self {
        let mut view = games.view(tab);
        if let minigames::View::Colony(colony) = &mut view {
            colony.can_switch = true;
        }
        view.into()
    }

    pub(super) fn of_workshop(workshop: &Workshop, tab: Tab) -> Self {
        match tab {
            Tab::Hero => Self::WorkshopHero(workshop.heroes.clone()),
            Tab::Arena => Self::WorkshopArena(workshop.arena_view()),
            Tab::Colony => Self::Colony(workshop.colony.as_ref().map(Minigame::view)),
            Tab::Mail => Self::WorkshopMail(workshop.office.clone()),
        }
    }
}

impl From<minigames::View> for View {
    fn from(view: minigames::View) -> Self {
        match view {
            minigames::View::Hero(view) => Self::Hero(view),
            minigames::View::Arena(view) => Self::Arena(view),
            minigames::View::Colony(view) => Self::Colony(Some(view)),
            minigames::View::Mail(view) => Self::Mail(view),
        }
    }
}
