//! What an order would do to the forecasts. It runs the real rules on a copy of the town.

use crate::{
    games::{
        arena::{Gate, Town},
        campaign::game::{Order, View},
    },
    kit::text::{Lang, Say, tr},
    rules::Amount,
};

pub struct Change {
    pub is_tonight: bool,
    pub is_gain: bool,
    pub words: String,
}

impl Say for Change {
    fn say(&self, lang: Lang) -> String {
        let id = if self.is_tonight { "hall-tonight" } else { "hall-tomorrow" };
        tr!(lang, id, words = self.words)
    }
}

/// Tonight's, then tomorrow's. A night that would go the same has none.
pub fn changes(view: &View, order: &Order, lang: Lang) -> Vec<Change> {
    let Ok(after) = view.after(order) else { return vec![] };
    let before = &view.town;
    let tonight = to_the_leader(before, &after, lang)
        .or_else(|| to_the_wall(true, before.loss(), after.loss(), lang))
        .or_else(|| to_glory(view, &after, lang));
    let tomorrow = to_the_wall(false, next_loss(before), next_loss(&after), lang);
    tonight.into_iter().chain(tomorrow).collect()
}

pub(super) fn next_loss(town: &Town) -> Amount {
    Gate::EACH.into_iter().filter_map(|gate| town.outlook(gate)).sum()
}

pub(super) fn to_the_leader(before: &Town, after: &Town, lang: Lang) -> Option<Change> {
    let is_gain = after.fells_leader();
    let words = tr!(lang, if is_gain { "hall-fells" } else { "hall-spares" });
    (is_gain != before.fells_leader()).then_some(Change { is_tonight: true, is_gain, words })
}

pub(super) fn to_glory(view: &View, after: &Town, lang: Lang) -> Option<Change> {
    let (before, after) = (view.glory_of(&view.town)?, view.glory_of(after)?);
    let words = tr!(lang, "hall-glory-change", before, after);
    (after != before).then_some(Change { is_tonight: true, is_gain: after > before, words })
}

fn to_the_wall(is_tonight: bool, before: Amount, after: Amount, lang: Lang) -> Option<Change> {
    let is_gain = after < before;
    let words = if is_gain {
        tr!(lang, "hall-saves", wall = before - after)
    } else {
        tr!(lang, "hall-costs", wall = after - before)
    };
    (after != before).then_some(Change { is_tonight, is_gain, words })
}
