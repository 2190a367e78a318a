//! Puts the town's errands on the hero's map, and rewards those that are done.

use super::{State, Turn};
use crate::{
    games::campaign::game::{
        errand::{Errand, Purpose},
        law::Trigger,
        message::Event,
        story::StoryStage,
    },
    kit::game::{DAYS, Family},
    rules::Name,
};

impl State {
    /// An errand for which the map has no spot today is tried again, until its last day.
    pub(super) fn post_errands(&mut self, turn: &mut Turn) {
        let day = self.town().day();
        for errand in std::mem::take(&mut self.agenda) {
            let is_waiting =
                errand.first_day > day || errand.last_day >= day && !self.post(errand, turn);
            self.agenda.extend(is_waiting.then_some(errand));
        }
        let last_day = day.saturating_add(self.council.tuning.story_errand.days).min(DAYS);
        for story in self.council.stories.clone() {
            let errand = Errand { purpose: Purpose::Story(story.family), first_day: day, last_day };
            if story.stage == StoryStage::Begun && self.post(errand, turn) {
                self.council.advance_story(story.family, StoryStage::OnErrand);
            }
        }
    }

    fn post(&mut self, errand: Errand, turn: &mut Turn) -> bool {
        let tuning = &self.council.tuning;
        let worth = match errand.purpose {
            Purpose::Mission(mission) => tuning.missions.get(&mission).map_or(0, |it| it.worth),
            Purpose::Story(_) => tuning.story_errand.worth,
        };
        let Some(posted) = self.games.hero.post(errand.for_the_map(worth)) else {
            return false;
        };
        turn.note([posted]);
        self.council.errands.push(errand);
        true
    }

    /// Takes an errand off the council's list, and returns what it was for.
    fn close_errand(&mut self, id: &Name) -> Option<Purpose> {
        let place = self.council.errands.iter().position(|errand| errand.purpose.id() == *id)?;
        Some(self.council.errands.remove(place).purpose)
    }

    pub(super) fn reward_errand(&mut self, id: &Name, turn: &mut Turn) {
        let tuning = self.council.tuning.clone();
        match self.close_errand(id) {
            Some(Purpose::Mission(mission)) => {
                let town = self.games.arena.town_mut();
                let reward = tuning.missions.get(&mission);
                let given = reward.and_then(|it| self.council.give(id, &it.gift, None, town));
                self.tell(given, turn);
            }
            Some(Purpose::Story(family)) => {
                self.end_story(family, StoryStage::Done, turn);
                let reward = tuning.families.reward(family);
                let given = reward.map(|law| self.council.pass(&law, self.games.arena.town_mut()));
                self.tell(given.unwrap_or_default(), turn);
            }
            None => return,
        }
        self.stir(Trigger::ErrandDone, None, turn);
    }

    pub(super) fn drop_errand(&mut self, id: &Name, turn: &mut Turn) {
        if let Some(Purpose::Story(family)) = self.close_errand(id) {
            self.end_story(family, StoryStage::Lapsed, turn);
        }
    }

    fn end_story(&mut self, family: Family, stage: StoryStage, turn: &mut Turn) {
        self.council.advance_story(family, stage);
        self.tell([Event::Story { family, stage }], turn);
    }
}
