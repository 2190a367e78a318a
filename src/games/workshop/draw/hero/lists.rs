//! The Hero tab's three lists: the journal, the bag and the heroes.

use std::collections::VecDeque;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    games::workshop::{
        board::hero::{Pane, Target, WorkshopHeroBoard},
        game::heroes::Heroes,
    },
    kit::{
        draw::{
            Label, Meter, POINTER, Panel, Rows, Ui,
            theme::{ACCENT, FAINT, GOLD},
        },
        text::{Say, fit, tr, wrap},
    },
    rules::hero::Hero,
};

/// The columns before an entry's words: the pointer, and the time.
const ENTRY_INDENT: usize = "> yyyy-MM-dd HH:mm:ss ".len();
/// The columns of a list's row that are kept for the pointer and the scrollbar.
const ROW_MARGINS: usize = 3;

pub struct JournalList<'a> {
    pub board: &'a WorkshopHeroBoard,
    pub hero: &'a Hero,
    pub ui: &'a Ui<'a, Target>,
}

/// One line of an entry, which may take several.
struct JournalLine {
    entry: usize,
    is_first: bool,
    words: String,
}

impl Widget for JournalList<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { board, hero, ui } = self;
        let entries = hero.journal().entries();
        let count =
            Span::styled(tr!(ui.lang, "workshop-hero-journal-count", count = entries.len()), FAINT);
        let panel = Panel::new(ui).title(tr!(ui.lang, "workshop-hero-journal-title")).note(count);
        let inside = panel.draw(area, buf);
        let selected = (board.pane(hero) == Pane::Journal).then(|| board.entry(hero));
        for (line, row) in self.lines(inside).into_iter().zip(inside.rows()) {
            let is_selected = line.is_first && Some(line.entry) == selected;
            let pointer = if is_selected { POINTER } else { " " };
            let time =
                if line.is_first { entries[line.entry].at.to_string() } else { String::new() };
            Label::new(Line::from_iter([
                Span::styled(pointer, ACCENT),
                Span::styled(fit(&format!(" {time}"), ENTRY_INDENT - 1), FAINT),
                Span::raw(line.words),
            ]))
            .render(row, buf);
            ui.on_click(row, Target::Entry(line.entry));
            if is_selected {
                ui.rest_cursor(row.as_position());
            }
        }
    }
}

impl JournalList<'_> {
    /// The selected entry, then as many whole entries before it as fit, then those after it.
    fn lines(&self, area: Rect) -> VecDeque<JournalLine> {
        let entries = self.hero.journal().entries();
        let height = usize::from(area.height);
        let width = usize::from(area.width).saturating_sub(ENTRY_INDENT);
        let lines_of = |entry: usize| -> Vec<JournalLine> {
            let words = entries.get(entry).map(|it| wrap(&it.deed.say(self.ui.lang), width));
            let numbered = words.into_iter().flatten().enumerate();
            numbered.map(|(row, words)| JournalLine { entry, is_first: row == 0, words }).collect()
        };
        let selected = self.board.entry(self.hero);
        let mut lines = VecDeque::from(lines_of(selected));
        for older in (0..selected).rev().map(lines_of) {
            if lines.len() + older.len() > height {
                break;
            }
            for line in older.into_iter().rev() {
                lines.push_front(line);
            }
        }
        lines.extend((selected + 1..entries.len()).take(height).flat_map(lines_of));
        lines
    }
}

pub struct BagList<'a> {
    pub board: &'a WorkshopHeroBoard,
    pub hero: &'a Hero,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for BagList<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { board, hero, ui } = self;
        let lang = ui.lang;
        let bag = hero.bag();
        let load =
            tr!(lang, "workshop-hero-bag-load", load = bag.load(), capacity = bag.capacity());
        let inside =
            Panel::new(ui).title(tr!(lang, "workshop-hero-bag-title")).note(load).draw(area, buf);
        let rows = [Constraint::Length(1), Constraint::Fill(1)];
        let [meter, list] = Layout::vertical(rows).areas(inside);
        Meter::new(bag.load().hundredths(), bag.capacity().hundredths(), GOLD, ui.look)
            .render(meter, buf);
        ui.explain(meter, || tr!(lang, "workshop-hero-explain-bag"));
        if bag.items().is_empty() {
            Label::styled(tr!(lang, "workshop-hero-bag-empty"), FAINT).render(list, buf);
            return;
        }
        let line = |index: usize| {
            let item = &bag.items()[index];
            row(item.name().as_str(), format!("{} kg", lang.amount(item.weight())), list)
        };
        Rows::new(ui, bag.items().len(), line)
            .selected((board.pane(hero) == Pane::Bag).then(|| board.item(hero)))
            .on_click(Target::Item)
            .render(list, buf);
    }
}

pub struct Roster<'a> {
    pub heroes: &'a Heroes,
    pub hero: &'a Hero,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Roster<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { heroes, hero, ui } = self;
        let all = heroes.all();
        let list = Panel::new(ui).title(tr!(ui.lang, "workshop-hero-everyone")).draw(area, buf);
        let line = |index: usize| {
            let listed = &all[index];
            row(listed.name().as_str(), listed.status().say(ui.lang), list)
        };
        Rows::new(ui, all.len(), line)
            .selected(all.index_of(hero))
            .on_click(Target::Hero)
            .render(list, buf);
    }
}

/// A name, and a short fact at the right of the list.
fn row(name: &str, fact: String, list: Rect) -> Line<'static> {
    let fact = Span::styled(format!(" {fact}"), FAINT);
    let room = usize::from(list.width).saturating_sub(ROW_MARGINS + fact.width());
    Line::from_iter([Span::raw(fit(name, room)), fact])
}
