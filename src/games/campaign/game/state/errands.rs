//! Puts the stories' errands on the hero's map, and rewards those that are done.

use super::{State, Turn};
use crate::{
    games::{
        campaign::game::{
            message::Event,
            story::{Story, StoryStage},
            trigger::Trigger,
        },
        hero,
    },
    rules::{Keyword, Name},
};

impl State {
    /// An errand for which the map has no spot today is tried again, until its last day.
    pub(super) fn post_errands(&mut self, turn: &mut Turn) {
        let day = self.town().day();
        for place in 0..self.council.stories.len() {
            let Story { family, stage, errand, .. } = self.council.stories[place];
            if stage != StoryStage::Untold || !(errand.first_day..=errand.last_day).contains(&day) {
                continue;
            }
            let id = Name::literal(family.keyword());
            let (last_day, worth) = (errand.last_day, self.council.tuning.errand_worth);
            let asked = hero::Errand { id, task: errand.task, last_day, worth };
            if let Some(posted) = self.games.hero.post(asked, errand.away) {
                self.advance_story(place, StoryStage::OnErrand, turn);
                turn.note([posted]);
            }
        }
    }

    pub(super) fn reward_errand(&mut self, id: &Name, turn: &mut Turn) {
        let Some(place) = self.story_of(id) else { return };
        self.advance_story(place, StoryStage::Done, turn);
        self.win(self.council.stories[place].reward.clone(), turn);
        self.stir(Trigger::Errand, 1, turn);
    }

    pub(super) fn drop_errand(&mut self, id: &Name, turn: &mut Turn) {
        if let Some(place) = self.story_of(id) {
            self.advance_story(place, StoryStage::Lapsed, turn);
        }
    }

    fn story_of(&self, errand: &Name) -> Option<usize> {
        self.council.stories.iter().position(|story| story.family.keyword() == errand.as_str())
    }

    fn advance_story(&mut self, place: usize, stage: StoryStage, turn: &mut Turn) {
        let story = &mut self.council.stories[place];
        story.stage = stage;
        turn.note([Event::Story { family: story.family, stage }]);
    }
}
