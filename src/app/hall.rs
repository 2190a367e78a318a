//! The campaign's own screens: when each opens, and what its keys and clicks ask of the game.

use super::{App, Overlay, Screen, input::Heard};
use crate::{
    games::{
        Command, Event,
        campaign::{
            self,
            board::{Hall, Room},
        },
    },
    kit::{board::Choice, text::Lang},
};

/// What the hall asks for. None when it stays open.
type Answer = Option<Choice<campaign::Command>>;

impl App {
    /// None unless the hall has the keys.
    pub(super) fn open_room(&self) -> Option<Room> {
        match self.overlays.last() {
            Some(Overlay::Hall(hall)) => Some(hall.room),
            _ => None,
        }
    }

    /// The town's key opens the hall where the player is most needed, and then goes from room to room.
    pub(super) fn open_town(&mut self) -> Heard {
        if self.open_room().is_some() {
            self.in_hall(|hall, view, _| hall.turn(view));
            return Heard::Yes;
        }
        let Some(open_game) = self.open_game() else { return Heard::No };
        let Some(view) = &open_game.campaign else { return Heard::No };
        let hall = match open_game.hinted {
            Some(order) => Hall::pointing_at(view, order, self.lang),
            None => Hall::at(Room::first(view)),
        };
        self.overlays = vec![Overlay::Hall(hall)];
        Heard::Yes
    }

    /// What a command opens once it has been shown: the dawn, the ending or the favours.
    pub(super) fn hall_after(&self, command: &Command, events: &[Event]) -> Option<Overlay> {
        let view = self.open_game()?.campaign.as_ref()?;
        let happenings = events.iter().filter_map(Event::in_campaign).collect();
        if command.brings_a_dawn() {
            Some(Overlay::Hall(Hall::at_dawn(view, happenings)))
        } else {
            Hall::after_move(view, happenings).map(Overlay::Hall)
        }
    }

    /// Does nothing unless the hall has the keys.
    pub(super) fn in_hall(&mut self, act: impl FnOnce(&mut Hall, &campaign::View, Lang) -> Answer) {
        let (Some(Overlay::Hall(hall)), Screen::Game(open_game)) =
            (self.overlays.last_mut(), &self.screen)
        else {
            return;
        };
        let answer = open_game.campaign.as_ref().and_then(|view| act(hall, view, self.lang));
        match answer.map(|choice| choice.wrapped::<Command>().wrapped()) {
            // Backing out of the forge's menu comes back to the town.
            Some(Choice::Open(menu)) => self.open_menu(*menu),
            Some(choice) => self.choose(choice),
            None => {}
        }
    }

    /// Whether Enter would now give a command.
    pub(super) fn commands_from(&self, hall: &Hall) -> bool {
        let view = self.open_game().and_then(|open_game| open_game.campaign.as_ref());
        matches!(view.and_then(|view| hall.clone().confirm(view, self.lang)), Some(Choice::Do(_)))
    }
}
