//! The bag: what is carried, what lies underfoot, and what the selected thing would do.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::words::Remarks;
use crate::{
    games::hero::{
        board::{Target, rows},
        game::{Find, View},
        text::{
            card,
            things::{coins, find_title},
        },
    },
    kit::{
        draw::{
            Label, Panel, Rows, Ui,
            theme::{FAINT, GOLD},
        },
        text::{fit, tr},
    },
};

/// The two lists keep at least this many rows between them, however much there is to say.
const LEAST_LIST: u16 = 4;
const NAME_COLUMNS: usize = 10;

pub struct BagList<'a> {
    pub view: &'a View,
    /// None while the bag is shut, and only shown.
    pub selected: Option<usize>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for BagList<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { view, ui, .. } = self;
        let room = tr!(ui.lang, "hero-bag-room", room = view.room());
        let inside = Panel::new(ui).title(tr!(ui.lang, "hero-bag")).note(room).draw(area, buf);
        let remarks = self.remarks().fitted(inside.width, inside.height.saturating_sub(LEAST_LIST));
        let parts = [Constraint::Fill(1), Constraint::Length(remarks.height(inside.width))];
        let [lists, text] = Layout::vertical(parts).areas(inside);
        remarks.render(text, buf);

        let finds: Vec<_> = rows(view).collect();
        let carried = view.bag.len();
        let underfoot = finds.len() - carried;
        let heading_rows = u16::from(underfoot > 0);
        let shared_rows = lists.height.saturating_sub(heading_rows);
        // The ground is sure of half the rows if it needs them, and the bag takes what it needs of the rest.
        let bag_rows = (carried as u16).min(shared_rows - (underfoot as u16).min(shared_rows / 2));
        let parts =
            [Constraint::Length(bag_rows), Constraint::Length(heading_rows), Constraint::Fill(1)];
        let [bag, heading, ground] = Layout::vertical(parts).areas(lists);
        self.draw_list(&finds[..carried], 0, bag, buf);
        if underfoot > 0 {
            Label::styled(tr!(ui.lang, "hero-bag-ground"), FAINT).render(heading, buf);
            self.draw_list(&finds[carried..], carried, ground, buf);
        }
    }
}

impl BagList<'_> {
    fn remarks(&self) -> Remarks {
        let Self { view, selected, ui } = *self;
        let Some((selected, find)) = selected.and_then(|row| Some((row, rows(view).nth(row)?)))
        else {
            return Remarks(vec![]);
        };
        let is_underfoot = selected >= view.bag.len();
        let mut remarks = card::of_find(view, find, ui.lang);
        if is_underfoot && let Some(warning) = card::too_heavy(view, find, ui.lang) {
            remarks.insert(0, warning);
        }
        Remarks(remarks)
    }

    /// `first` is the row that the list starts with, counting over both lists.
    fn draw_list(&self, finds: &[&Find], first: usize, area: Rect, buf: &mut Buffer) {
        let selected =
            self.selected.and_then(|row| row.checked_sub(first)).filter(|row| *row < finds.len());
        Rows::new(self.ui, finds.len(), |row| self.line(finds[row]))
            .selected(selected)
            .on_click(|row| Target::Row(first + row))
            .render(area, buf);
    }

    fn line(&self, find: &Find) -> Line<'static> {
        let lang = self.ui.lang;
        let worth = if find.gold() > 0 { coins(find.gold(), lang) } else { String::new() };
        Line::from_iter([
            Span::raw(fit(&find_title(find, lang), NAME_COLUMNS)),
            Span::styled(format!("{worth:>10}"), GOLD),
            Span::raw(format!("{:>4} kg", find.weight)),
        ])
    }
}
