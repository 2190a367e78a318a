//! The Workshop's Arena tab: the training yard, then the roster beside the selection's card.

mod aside;
mod card;
mod columns;
mod list;
mod strip;
mod sums;
#[cfg(test)]
mod tests;
mod yard;

use aside::Aside;
use card::Card;
use list::RosterList;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};
use strip::Strip;
use yard::Yard;

use crate::{
    games::workshop::{
        board::arena::{Entry, Target, WorkshopArenaBoard},
        game::arena::View,
    },
    kit::draw::{Draw, Ui},
    rules::arena::UnitId,
};

/// The strip and the panels keep this many rows, whatever the yard would like.
const ROWS_OF_WORDS: u16 = 12;
/// From this width there is room for a third panel.
const WIDE: u16 = 130;

/// What every part of the tab is drawn from.
#[derive(Clone, Copy)]
struct Tab<'a> {
    board: &'a WorkshopArenaBoard,
    view: &'a View,
    ui: &'a Ui<'a, Target>,
    selection: Entry,
    /// The unit that the selected one faces.
    rival: Option<UnitId>,
}

impl Draw for WorkshopArenaBoard {
    fn draw(
        &self,
        view: &View,
        frame: Option<usize>,
        ui: &Ui<Target>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let selection = self.cursor.selection(view);
        let rival = match selection {
            Entry::Unit(id) => self.rival(view, id),
            Entry::Player(_) | Entry::Armoury | Entry::Weapon(_) => None,
        };
        let tab = Tab { board: self, view, ui, selection, rival };

        let yard_rows = Yard::height(area.width, area.height.saturating_sub(ROWS_OF_WORDS));
        let rows = [Constraint::Length(yard_rows), Constraint::Length(1), Constraint::Fill(1)];
        let [yard, strip, panels] = Layout::vertical(rows).areas(area);
        Yard { tab, frame }.render(yard, buf);
        Strip { tab }.render(strip, buf);
        draw_panels(tab, panels, buf);
    }
}

fn draw_panels(tab: Tab, area: Rect, buf: &mut Buffer) {
    let shares: &[u16] = if area.width >= WIDE { &[5, 8, 5] } else { &[3, 5] };
    let columns = shares.iter().map(|share| Constraint::Fill(*share));
    let panels = Layout::horizontal(columns).spacing(1).split(area);
    RosterList { tab }.render(panels[0], buf);
    Card { tab }.render(panels[1], buf);
    if let Some(aside) = panels.get(2) {
        Aside { tab }.render(*aside, buf);
    }
}
