//! The cursor: on a spot of the map, or on a row of the open bag.

use super::focus::{Focus, rows, suggested};
use crate::{
    games::hero::game::{Answer, Event, View, apart},
    rules::hero::Position,
};

#[derive(Clone, Default)]
pub struct Cursor {
    /// The place that the player chose, if any.
    chosen: Option<Position>,
    /// The selected row, while the bag is open.
    pub row: Option<usize>,
    /// What the player chose to do about a foe or a mine, if anything.
    pub answer: Option<Answer>,
}

impl Cursor {
    pub fn focus<'a>(&self, view: &'a View) -> Focus<'a> {
        if view.progress.over || view.hp == 0 {
            return Focus::Nothing;
        }
        // A row past the end of the list stands for its last.
        let row = self.row.and_then(|row| rows(view).enumerate().take(row + 1).last());
        match row {
            Some((row, find)) => Focus::Row(row, find),
            None => self.on_the_map(view),
        }
    }

    fn on_the_map<'a>(&self, view: &'a View) -> Focus<'a> {
        let chosen = match self.chosen {
            Some(at) if at == view.at && view.at_home => Some(Focus::Town(at)),
            Some(at) if at == view.at => view.here().map(Focus::Here),
            // The edge of the fog moves on as the hero nears it, so the cursor takes the nearest spot.
            Some(at) => view.spots.iter().min_by_key(|spot| apart(spot.at, at)).map(Focus::Spot),
            None => None,
        };
        let focus = chosen.unwrap_or_else(|| suggested(view));
        let Focus::Here(site) = focus else { return focus };
        let answers = view.answers();
        let answer = self.answer.filter(|it| answers.contains(it)).or(view.cautious_answer());
        answer.map_or(focus, |answer| Focus::Facing(site, answer))
    }

    pub fn select(&mut self, at: Position) {
        self.chosen = Some(at);
        self.row = None;
    }

    /// Goes back to the suggested place.
    pub fn let_go(&mut self) {
        self.chosen = None;
        self.row = None;
    }

    /// Moves to what is likely to be wanted after a command.
    pub fn follow(&mut self, before: &View, after: &View, events: &[Event]) {
        self.answer = None;
        for event in events {
            match event {
                Event::Walked { arrived: true, .. }
                | Event::Fled { .. }
                | Event::Scared { .. }
                | Event::Rescued
                | Event::Rested { .. }
                | Event::Dug { .. }
                | Event::Toiled { .. } => self.let_go(),
                Event::Took(_) if self.chosen == Some(after.at) => self.let_go(),
                Event::Rumour { at, .. } | Event::FogLifted { at, .. } => self.select(*at),
                Event::NoRoom(_) => self.row = Some(after.bag.len()),
                Event::Left(_) => {
                    self.row = self.row.map(|row| row_after_leaving(row, before, after))
                }
                Event::Walked { .. }
                | Event::Took(_)
                | Event::Healed { .. }
                | Event::Bound { .. }
                | Event::Wielded { .. }
                | Event::Dawn { .. } => self.row = None,
                _ => {}
            }
        }
        // Where the town wants gear too, who gets it is asked as it is found.
        let finds_gear =
            events.iter().any(|it| matches!(it, Event::Took(find) if find.thing.is_gear()));
        if finds_gear && after.town_takes_gear() && after.foe().is_none() && after.here().is_none()
        {
            self.row = after.bag.iter().rposition(|find| find.thing.is_gear());
        }
    }
}

/// Once the first thing on the ground fits, it is most likely what the room was made for.
fn row_after_leaving(row: usize, before: &View, after: &View) -> usize {
    if before.ground().first().is_some_and(|find| after.has_room_for(find)) {
        after.bag.len()
    } else {
        row.min(after.bag.len().saturating_sub(1))
    }
}
