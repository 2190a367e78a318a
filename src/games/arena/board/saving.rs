//! What an order would save or cost at all three gates, on the first night that it changes.

use super::placing::{cost, with_offer};
use crate::{
    games::arena::game::{Due, Town},
    kit::text::{Lang, Say, tr},
    rules::{Amount, keywords},
};

keywords!(
    /// What raiders can take.
    pub enum Stake {
        Wall = "wall",
        Coins = "coins",
    }
);

pub struct Saving {
    due: Due,
    stake: Stake,
    before: Amount,
    after: Amount,
}

impl Saving {
    /// None where both nights would go the same.
    pub fn between(before: &Town, after: &Town) -> Option<Self> {
        let forecasts = [before, after].map(Town::forecasts);
        let on = |due: Due| {
            let [old, new] = forecasts.each_ref().map(|forecasts| cost(forecasts, due));
            [(Stake::Wall, old.wall, new.wall), (Stake::Coins, old.coins, new.coins)]
                .map(|(stake, before, after)| Self { due, stake, before, after })
        };
        [Due::Tonight, Due::Tomorrow].into_iter().flat_map(on).find(|it| it.before != it.after)
    }

    /// The gain from an offer, at the gate where it would first be shown.
    pub fn of_offer(town: &Town, offer: usize) -> Option<Self> {
        Self::between(town, &with_offer(town, offer)?).filter(|it| it.after < it.before)
    }

    pub fn is_tonight(&self) -> bool {
        self.due == Due::Tonight
    }

    /// `saves 4 wall` or `helps later`, for a card.
    pub fn briefly(&self, lang: Lang) -> String {
        match self.is_tonight() {
            true => {
                tr!(lang, format!("arena-card-saves-{}", self.stake), n = self.before - self.after)
            }
            false => tr!(lang, "arena-card-saves-tomorrow"),
        }
    }
}

impl Say for Saving {
    fn say(&self, lang: Lang) -> String {
        let Self { due, stake, before, after } = *self;
        let verb = if after < before { "saves" } else { "costs" };
        let (n, when) = (before.max(after) - before.min(after), format!("arena-due-{due}"));
        tr!(lang, format!("arena-{verb}-{stake}"), n, when = tr!(lang, when))
    }
}
