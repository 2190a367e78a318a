//! How a campaign ends, and what its score is made of.

use serde::{Deserialize, Serialize};

use super::{council::Council, story::StoryStage, trigger::Trigger};
use crate::{
    games::arena::Town,
    kit::game::{Family, Tab},
    rules::{Amount, Keyword, keywords},
};

const FULL_SCORE: Amount = Amount::whole(100);

keywords!(
    pub enum Ending {
        /// The warlord fell, and the wall stands.
        Victory = "victory",
        /// The wall stands, and the warlord withdrew.
        Held = "held",
        Fallen = "fallen",
    }
);

impl Ending {
    pub(super) fn of(town: &Town) -> Option<Self> {
        let progress = town.progress();
        let ending = match (progress.lost, town.warlord_fell()) {
            (true, _) => Self::Fallen,
            (false, true) => Self::Victory,
            (false, false) => Self::Held,
        };
        progress.over.then_some(ending)
    }
}

/// What a line of the score is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// The Arena's is the wall.
    Tab(Tab),
    Warlord,
    Story(Family),
    Dares,
    Glory,
}

/// One line of the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub item: Item,
    pub points: Amount,
    /// What it could have given.
    pub most: Amount,
}

/// `scores` are each tab's own, out of 100, and `glory` is the last night's. The tabs share what the honours leave of 100 points.
pub(super) fn breakdown(
    scores: [Amount; 4],
    council: &Council,
    town: &Town,
    glory: Amount,
) -> Vec<Points> {
    let honours = honours(council, town, glory);
    let for_tabs = FULL_SCORE - honours.iter().map(|line| line.most).sum();
    let weights = council.tuning.weights.map(u64::from);
    let all_weights: u64 = weights.iter().sum();
    let in_points = |weighed: Amount| {
        weighed.share(for_tabs.hundredths(), FULL_SCORE.hundredths() * all_weights)
    };

    let mut lines = vec![];
    let mut weighed = Amount::ZERO;
    for &tab in Tab::ALL {
        // Rounding the running total keeps the lines' sum exact.
        let before = in_points(weighed);
        weighed += scores[tab as usize] * u32::from(council.tuning.weights[tab as usize]);
        let most = for_tabs.share(weights[tab as usize], all_weights);
        lines.push(Points { item: Item::Tab(tab), points: in_points(weighed) - before, most });
    }
    lines.extend(honours);
    lines
}

fn honours(council: &Council, town: &Town, glory: Amount) -> Vec<Points> {
    let line =
        |item, is_won: bool, most: Amount| Points { item, points: most * u32::from(is_won), most };
    let worth = council.tuning.honours;
    let is_victory = Ending::of(town) == Some(Ending::Victory);
    let stories = council.stories.iter();
    let stories =
        stories.map(|it| line(Item::Story(it.family), it.stage == StoryStage::Done, worth.story));
    let held = council.done(Trigger::DareHeld).min(worth.most_dares);
    let most = worth.dare * worth.most_dares;
    let dares = Points { item: Item::Dares, points: worth.dare * held, most };
    let has_stood = matches!(Ending::of(town), Some(Ending::Victory | Ending::Held));
    let points = if has_stood { glory } else { Amount::ZERO };
    let glory = Points { item: Item::Glory, points, most: worth.glory.most() };
    let glory = Some(glory).filter(|line| !line.most.is_zero());
    let lines = [line(Item::Warlord, is_victory, worth.warlord), dares];
    lines.into_iter().chain(glory).chain(stories).collect()
}
