//! The ways to deal with a foe or an open mine underfoot.

use super::{Command, DIE, Foe, Site, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Fight,
    Roar,
    Flee,
    Dig,
    Take,
}

impl Answer {
    pub fn command(self) -> Command {
        match self {
            Self::Fight => Command::Fight,
            Self::Roar => Command::Roar,
            Self::Flee => Command::Flee,
            Self::Dig => Command::Dig,
            Self::Take => Command::Pick(1),
        }
    }
}

impl View {
    /// None where the hero faces neither. The first is never a fight that would be lost.
    pub fn answers(&self) -> Vec<Answer> {
        let is_at_a_mine = self.here().is_some_and(Site::is_being_dug);
        let duel = self.foe().map(|foe| self.forecast(foe));
        let can_fight = duel.filter(|_| self.steps > 0);
        let answers = [
            (Answer::Fight, can_fight.is_some_and(|duel| duel.won)),
            (Answer::Roar, self.can_roar()),
            (Answer::Flee, duel.is_some()),
            (Answer::Fight, can_fight.is_some_and(|duel| !duel.won)),
            (Answer::Dig, is_at_a_mine && self.steps >= self.tuning.dig_steps.into()),
            (Answer::Take, is_at_a_mine),
        ];
        answers.into_iter().filter(|(_, is_open)| *is_open).map(|(answer, _)| answer).collect()
    }

    /// The first, unless that is a rash dig.
    pub fn cautious_answer(&self) -> Option<Answer> {
        let next_dig = self.here()?.next_dig();
        let is_risky = |risk: u8| 2 * risk >= DIE || (risk > 0 && self.hp <= self.tuning.cave_in);
        let is_rash =
            self.strands(Answer::Dig) || next_dig.is_some_and(|layer| is_risky(layer.risk));
        self.answers().into_iter().find(|answer| *answer != Answer::Dig || !is_rash)
    }

    pub fn roar_pain(&self, foe: &Foe) -> u8 {
        self.forecast(foe).roar_pain(self.hp, self.tuning.roar_pain)
    }

    /// Whether a roar saves as much health as it risks, and the fight could still be won after a failure.
    pub fn is_worth_a_roar(&self, foe: &Foe) -> bool {
        let forecast = self.forecast(foe);
        let [odds, pain] = [self.tuning.roar_odds.min(DIE), self.roar_pain(foe)].map(u32::from);
        let pays = u32::from(self.hp - forecast.hp) * odds >= pain * (u32::from(DIE) - odds);
        pays && u32::from(forecast.hp) > pain
    }

    fn steps_for(&self, answer: Answer) -> u16 {
        match answer {
            Answer::Fight => self.forecast_at(self.at).map_or(0, |duel| duel.steps),
            Answer::Dig => self.tuning.dig_steps.into(),
            Answer::Roar | Answer::Flee | Answer::Take => 0,
        }
    }

    /// Whether it would take the steps that the way home needs.
    pub fn strands(&self, answer: Answer) -> bool {
        (self.back..self.back + self.steps_for(answer)).contains(&self.steps)
    }
}
