//! What comes out of the deck: each draft, and the rare charter that a risk would bring.

use super::{State, Turn};
use crate::{
    games::arena::When,
    games::campaign::game::{
        charter::{Charter, DRAFT},
        message::Event,
        story::StoryStage,
        sum::Condition,
        trigger::Trigger,
    },
    kit::game::Tab,
    rules::Keyword,
};

impl State {
    /// The rare charters that have been won, then common ones of different builds. The last card is never a new rare one.
    pub(super) fn draft(&mut self, reprint: Option<Charter>) {
        let rares = self.council.won.len().min(DRAFT - 1);
        let mut offer: Vec<_> = self.council.won.drain(..rares).collect();
        while offer.len() + reprint.iter().len() < DRAFT {
            let is_new = |it: &Charter| offer.iter().all(|other| other.build != it.build);
            let Some(charter) = self.draw(|it| !it.rare && is_new(it)) else { break };
            offer.push(charter);
        }
        offer.extend(reprint);
        self.council.today.offer = offer;
    }

    pub(super) fn raise_the_stake(&mut self) {
        self.council.stake = self.draw(|charter| charter.rare);
    }

    pub(super) fn win_the_stake(&mut self, turn: &mut Turn) {
        if let Some(charter) = self.council.stake.take() {
            self.win(charter, turn);
        }
        self.raise_the_stake();
    }

    pub(super) fn win_a_leaf(&mut self, turn: &mut Turn) {
        self.council.leaves_won = self.council.leaves_won.saturating_add(1);
        turn.note([Event::GoldLeaf]);
    }

    pub(super) fn win(&mut self, charter: Charter, turn: &mut Turn) {
        turn.note([Event::WonRare(charter.law.id.clone())]);
        // The newest comes first, since it was chosen for the scroll as it now is.
        self.council.won.insert(0, charter);
    }

    /// One that the town has not got, and that can still pay off.
    fn draw(&mut self, is_wanted: impl Fn(&Charter) -> bool) -> Option<Charter> {
        let day = self.town().day();
        let spent: Vec<_> = Trigger::ALL.iter().filter(|it| !self.can_happen(**it)).collect();
        let council = &self.council;
        let has_room_for_three = self.games.arena.town().tuning().room >= 3;
        let is_live = |it: &Charter| {
            let when = it.law.sum().and_then(|(_, sum)| sum.when);
            let can_fire =
                has_room_for_three || when != Some(Condition::AtTheGate(When::ThreeRaces));
            can_fire && !spent.iter().any(|trigger| it.law.is_fed_by(**trigger))
        };
        let is_had = |it: &Charter| {
            let mut promised = council.won.iter().chain(&council.today.offer);
            council.scroll.holds(&it.law.id) || promised.any(|other| other.law.id == it.law.id)
        };
        self.deck.draw(|it| is_wanted(it) && it.is_in_season(day) && is_live(it) && !is_had(it))
    }

    fn can_happen(&self, trigger: Trigger) -> bool {
        let is_open = |stage| matches!(stage, StoryStage::Untold | StoryStage::OnErrand);
        match (trigger, trigger.tab()) {
            (Trigger::Errand, _) => self.council.stories.iter().any(|story| is_open(story.stage)),
            (_, Some(Tab::Mail)) => !self.games.mail.posts_to_come().is_empty(),
            (_, Some(Tab::Colony)) => {
                self.games.colony.has_baskets() && self.pets().iter().any(|pet| !pet.dead)
            }
            (_, Some(Tab::Hero | Tab::Arena) | None) => true,
        }
    }
}
