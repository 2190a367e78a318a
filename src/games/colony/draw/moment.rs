//! What one frame shows: the colony, the selection, and how far the animation has got.

use crate::{
    games::colony::{
        board::{Activity, ColonyBoard, Pick, Scene, Serving},
        game::{PetView, View},
        text::{outlook, story},
    },
    kit::{draw::scenery::Hour, game::DAYS, text::Lang},
    rules::{colony::Need, content::Treat},
};

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub view: &'a View,
    pub selected: usize,
    pub pick: Option<Pick>,
    has_turned: bool,
    /// The last move's scene, once its outcome shows.
    shown: Option<&'a Scene>,
    /// The scene that is playing, and its frame.
    playing: Option<(&'a Scene, usize)>,
}

impl<'a> Moment<'a> {
    pub fn new(board: &'a ColonyBoard, view: &'a View, frame: Option<usize>) -> Self {
        let playing = board.scene.as_ref().zip(frame);
        let earlier = playing.and_then(|(scene, frame)| scene.earlier_view(frame));
        let shown = board.scene.as_ref().filter(|_| earlier.is_none());
        let pick = board.pick(view);
        let view = earlier.unwrap_or(view);
        Self {
            view,
            selected: board.selected(view),
            pick,
            has_turned: board.has_turned,
            shown,
            playing,
        }
    }

    pub fn selected_pet(self) -> &'a PetView {
        &self.view.pets[self.selected]
    }

    pub fn treat_in_hand(self) -> Option<Treat> {
        if let Some(Pick::Treat(treat)) = self.pick { Some(treat) } else { None }
    }

    pub fn is_naming(self) -> bool {
        matches!(self.pick, Some(Pick::Kind(_)))
    }

    pub fn activity(self, place: usize) -> Activity {
        self.playing.map_or(Activity::Idle, |(scene, frame)| scene.activity(place, frame))
    }

    /// Whether the meal, or the toy, is in the air.
    pub fn is_serving(self, need: Need) -> bool {
        matches!(self.activity(self.selected), Activity::Awaiting { treat, .. } if treat.need() == need)
    }

    /// At the Picnic a reaction is a clue, so it stays in sight until the next move.
    pub fn aftertaste(self, place: usize) -> Option<Serving> {
        self.shown.filter(|_| self.view.picnic.is_some())?.serving(place)
    }

    /// From the middle of a Picnic there are wishes and storms to plan for, and tomorrow's basket is shown.
    pub fn plans_ahead(self) -> bool {
        self.view.progress.day >= DAYS / 2
    }

    /// The selected guest keeps quiet while there is a choice to read, or both news and plans.
    pub fn is_chatty(self) -> bool {
        !self.view.progress.over && self.pick.is_none() && (self.has_turned || !self.plans_ahead())
    }

    /// The sun sets once there is nothing left to give, but the grown leave by day.
    pub fn hour(self) -> Hour {
        let progress = self.view.progress;
        let has_farewells = progress.over && !progress.lost;
        if self.playing.is_some_and(|(scene, frame)| scene.is_dark(frame)) {
            Hour::Night
        } else if self.view.has_care_left() || has_farewells {
            Hour::Day
        } else {
            Hour::Dusk
        }
    }

    /// How a pet stands, or at the end its story.
    pub fn sentence(self, place: usize, lang: Lang) -> String {
        let pet = &self.view.pets[place];
        story(self.view, pet, lang).unwrap_or_else(|| outlook(self.view, pet, lang))
    }
}
