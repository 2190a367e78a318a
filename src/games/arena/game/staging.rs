//! A siege whose first days are written down, for a lesson.

use std::sync::Arc;

use serde::Deserialize;

use super::{ArenaGame, Gate, Offer, Raid, Raids, Recruits, pieces::resized};
use crate::{
    kit::game::{DAYS, Deal, Minigame},
    rules::Amount,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staging {
    purse: Amount,
    /// The days after these have no raid and no market.
    days: Vec<StagedDay>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StagedDay {
    gate: Gate,
    /// How many come. They are of the sort that any first night has.
    raiders: u32,
    market: Vec<Recruits>,
}

impl ArenaGame {
    pub fn staged(deal: &Deal, staging: &Staging) -> Self {
        let mut game = Self::deal(deal);
        let model = game.town.tonight.iter().flatten().next().cloned();
        let mut raids = vec![];
        let mut markets = vec![];
        for index in 0..usize::from(DAYS) {
            let mut night = Raids::default();
            let mut market: Vec<Offer> = vec![];
            if let Some((day, model)) = staging.days.get(index).zip(model.clone()) {
                let troop = resized(&model.troop, day.raiders);
                night[day.gate as usize] = Some(Raid { troop, ..model });
                market.extend(day.market.iter().map(|recruits| recruits.offer(&deal.content)));
            }
            raids.push(Arc::new(night));
            markets.push(Arc::from(market));
        }
        game.town.purse = staging.purse;
        game.town.units.clear();
        game.town.tonight = raids.remove(0);
        game.town.tomorrow = raids.remove(0);
        game.town.market = markets.remove(0);
        Self { raids, markets, ..game }
    }
}
