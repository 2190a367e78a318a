//! What one frame shows: the colony, the selection, and how far the animation has got.

use crate::{
    games::nursery::{
        board::{Activity, NurseryBoard, Scene},
        game::{PetView, View},
        text::{outlook, story},
    },
    kit::{draw::scenery::Hour, text::Lang},
    rules::colony::Need,
};

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub view: &'a View,
    pub selected: usize,
    /// The scene that is playing, and its frame.
    playing: Option<(&'a Scene, usize)>,
}

impl<'a> Moment<'a> {
    pub fn new(board: &'a NurseryBoard, view: &'a View, frame: Option<usize>) -> Self {
        let playing = board.scene.as_ref().zip(frame);
        let view = playing.and_then(|(scene, frame)| scene.earlier_view(frame)).unwrap_or(view);
        Self { view, selected: board.selected(view), playing }
    }

    pub fn selected_pet(self) -> &'a PetView {
        &self.view.pets[self.selected]
    }

    pub fn activity(self, place: usize) -> Activity {
        self.playing.map_or(Activity::Idle, |(scene, frame)| scene.activity(place, frame))
    }

    /// Whether the meal, or the toy, is in the air.
    pub fn is_serving(self, need: Need) -> bool {
        matches!(self.activity(self.selected), Activity::Awaiting { need: own, .. } if own == need)
    }

    /// The sun sets once there is nothing left to give, but the grown leave by day.
    pub fn hour(self) -> Hour {
        let View { progress, care_left, .. } = self.view;
        let has_farewells = progress.over && !progress.lost;
        if self.playing.is_some_and(|(scene, frame)| scene.is_dark(frame)) {
            Hour::Night
        } else if care_left.energy || care_left.fun || has_farewells {
            Hour::Day
        } else {
            Hour::Dusk
        }
    }

    /// How a pet stands, or at the end its story.
    pub fn sentence(self, place: usize, lang: Lang) -> String {
        let pet = &self.view.pets[place];
        story(pet, lang).unwrap_or_else(|| outlook(self.view, pet, lang))
    }
}
