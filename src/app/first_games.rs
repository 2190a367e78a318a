//! Leads a newcomer to an easy Picnic, and then to the campaign.

use super::{App, Screen, Task, Title};
use crate::{
    kit::{
        board::{Choice, MenuEntry},
        game::{Level, Mode, Tab},
    },
    store::{Opening, Summary},
};

/// After this many games, a player who has not tried the campaign is left in peace.
const FIRST_GAMES: usize = 4;

impl App {
    pub(super) fn start_easy_picnic(&mut self) {
        let opening = Opening {
            mode: Some(Mode::Minigames),
            level: Some(Level::Easy),
            ..self.launch.opening.clone()
        };
        self.launch.tab = Some(Tab::Colony);
        self.choose(Choice::Do(Task::Open(opening, None)));
    }

    /// Whether the player has finished a game or two, and has yet to try the campaign.
    pub fn is_campaign_next(&self) -> bool {
        let is_campaign = |mode| matches!(mode, Mode::Campaign | Mode::Daily);
        let saved =
            self.saves.iter().filter_map(|listing| listing.summary.as_ref()).map(|it| it.mode);
        let mut played = self.scores.iter().map(|score| score.mode).chain(saved);
        (1..=FIRST_GAMES).contains(&self.scores.len()) && !played.any(is_campaign)
    }

    /// Whether the game that Continue would open on has ended, as one of the Minigames may have.
    pub fn is_between_games(&self) -> bool {
        let mut saves = self.saves.iter().filter_map(|listing| listing.summary.as_ref());
        saves.find(|save| !save.finished).is_none_or(Summary::is_between_minigames)
    }

    /// A game that was left in the middle still comes first.
    pub(super) fn lead_to_the_campaign(&mut self) {
        if self.is_campaign_next()
            && self.is_between_games()
            && let Screen::Title(Title { menu, has_moved: false, .. }) = &mut self.screen
        {
            let is_campaign = |entry: &MenuEntry<_>| {
                matches!(entry.choice, Choice::Do(Task::Start(Mode::Campaign)))
            };
            menu.selected = menu.entries.iter().position(is_campaign).unwrap_or(menu.selected);
        }
    }
}
