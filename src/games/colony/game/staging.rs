//! A Picnic that is written down, for a lesson.

use super::{ColonyGame, TUNING, Tuning};
use crate::{
    kit::game::{Deal, tuning},
    rules::colony::{Colony, Staging},
};

impl ColonyGame {
    pub fn staged(deal: &Deal, staging: &Staging) -> Self {
        let terms = tuning::<Tuning>(TUNING).terms(deal.level);
        let kinds = deal.content.picnic_kinds();
        let colony = Colony::staged(staging, &kinds, terms, &mut deal.dice("picnic"));
        colony.expect("a lesson's pets are few, and of built-in kinds").into()
    }
}
