//! The Workshop's Mail tab: the street, the last delivery's knocks, and the three lists.

mod knocks;
mod lists;
mod scene;
#[cfg(test)]
mod tests;

use knocks::Knocks;
use lists::ListPane;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect,
    },
    widgets::Widget,
};
use scene::TownStreet;

use crate::{
    games::{
        mail::draw::street,
        workshop::board::mail::{Pane, Target, WorkshopMailBoard},
    },
    kit::draw::{Draw, Ui},
    rules::mail::PostOffice,
};

/// The line of knocks, the lists' titles, and five rows of each list.
const PANEL_ROWS: u16 = 7;

impl Draw for WorkshopMailBoard {
    fn draw(
        &self,
        office: &PostOffice,
        frame: Option<usize>,
        ui: &Ui<Target>,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let [scene, panels] = street::split(area, PANEL_ROWS);
        let [knocks, lists] = Layout::vertical([Length(1), Fill(1)]).areas(panels);
        TownStreet { ui, board: self, office, frame }.render(scene, buf);
        let last = self.last.as_ref();
        Knocks { lang: ui.lang, last, frame }.render(knocks.inner(Margin::new(1, 0)), buf);
        let columns: [Rect; 3] = Layout::horizontal([Fill(1); 3]).spacing(1).areas(lists);
        for (pane, column) in [Pane::Mailbox, Pane::Book, Pane::Tray].into_iter().zip(columns) {
            ListPane { ui, board: self, office, pane }.render(column, buf);
        }
    }
}
