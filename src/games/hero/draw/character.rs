//! The parts of a character sheet, for this tab and the Workshop's: the facts, the journal and the bag.

use std::collections::VecDeque;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::sheet::health;
use crate::{
    kit::{
        draw::{
            Ends, Label, Meter, POINTER, Panel, Rows, Ui,
            theme::{ACCENT, FAINT, GOLD, STRONG, WATER},
        },
        text::{Lang, Say, fit, tr, wrap},
    },
    rules::{
        Amount, Keyword,
        hero::{Bag, Deed, Hero, Journal, MAX_HP, Status},
    },
};

/// The columns before an entry's words: the pointer, and the time.
const ENTRY_INDENT: usize = "> yyyy-MM-dd HH:mm:ss ".len();
/// The columns of a list's row that are kept for the pointer and the scrollbar.
const ROW_MARGINS: usize = 3;
/// The columns for the word before an id.
const ID_LABEL: usize = 12;

/// The name, the hit points, the status, the position and the id.
pub struct Facts<'a, T> {
    pub hero: &'a Hero,
    /// Beside the name.
    pub note: String,
    /// The position in words, and what hovering over it says.
    pub place: String,
    pub about_place: String,
    pub ui: &'a Ui<'a, T>,
}

impl<T> Widget for Facts<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { hero, ui, .. } = self;
        let panel = Panel::new(ui).title(hero.name()).note(Span::styled(&self.note, FAINT));
        let inside = panel.draw(area, buf);
        let is_roomy = inside.height >= 8;
        let rows = Layout::vertical([1; 4])
            .flex(if is_roomy { Flex::Center } else { Flex::Start })
            .spacing(u16::from(is_roomy));
        let [hp, statuses, position, id] = rows.areas(inside);

        let figures = Span::styled(hero.id().to_string(), FAINT);
        let has_room = figures.width() + ID_LABEL <= id.width.into();
        let label = if has_room { tr!(ui.lang, "hero-sheet-id") } else { String::new() };
        Ends::new(label, figures).render(id, buf);
        ui.explain(id, || tr!(ui.lang, "workshop-hero-explain-id"));
        self.draw_hp(hp, buf);
        let place = Span::styled(&self.place, STRONG);
        Ends::new(tr!(ui.lang, "workshop-hero-position"), place).render(position, buf);
        ui.explain(position, || self.about_place.clone());
        self.draw_statuses(statuses, buf);
    }
}

impl<T> Facts<'_, T> {
    fn draw_hp(&self, area: Rect, buf: &mut Buffer) {
        let Self { hero, ui, .. } = *self;
        let hp = hero.hp();
        let columns = [Constraint::Length(3), Constraint::Fill(1), Constraint::Length(12)];
        let [label, meter, figure] = Layout::horizontal(columns).areas(area);
        Label::new(tr!(ui.lang, "workshop-hero-hp")).render(label, buf);
        Meter::new(hp.into(), MAX_HP.into(), health(hp), ui.look).render(meter, buf);
        let share = tr!(ui.lang, "workshop-hero-hp-of", hp, max = MAX_HP);
        Label::styled(share, STRONG).right().render(figure, buf);
        ui.explain(area, || tr!(ui.lang, "workshop-hero-explain-hp", max = MAX_HP));
    }

    /// All four, with the hero's own in brackets.
    fn draw_statuses(&self, area: Rect, buf: &mut Buffer) {
        let Self { hero, ui, .. } = *self;
        let word = |status: &Status| {
            let word = status.say(ui.lang);
            if *status == hero.status() {
                Span::styled(format!("[{word}]"), WATER.patch(STRONG))
            } else {
                Span::styled(word, FAINT)
            }
        };
        let words: Vec<_> = Status::ALL.iter().map(word).collect();
        let widths = words.iter().map(|word| word.width() as u16);
        let places = Layout::horizontal(widths).flex(Flex::SpaceBetween).split(area);
        for ((status, word), place) in Status::ALL.iter().zip(words).zip(places.iter()) {
            Label::new(word).render(*place, buf);
            ui.explain(*place, || tr!(ui.lang, format!("workshop-hero-status-{status}")));
        }
    }
}

pub struct JournalList<'a, T> {
    pub journal: &'a Journal,
    /// The entry that is kept in sight.
    pub entry: usize,
    pub has_the_cursor: bool,
    pub words: fn(&Deed, Lang) -> String,
    pub target: fn(usize) -> T,
    pub ui: &'a Ui<'a, T>,
}

/// One line of an entry, which may take several.
struct JournalLine {
    entry: usize,
    is_first: bool,
    words: String,
}

impl<T> Widget for JournalList<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { journal, ui, .. } = self;
        let entries = journal.entries();
        let count =
            Span::styled(tr!(ui.lang, "workshop-hero-journal-count", count = entries.len()), FAINT);
        let panel = Panel::new(ui).title(tr!(ui.lang, "workshop-hero-journal-title")).note(count);
        let inside = panel.draw(area, buf);
        let selected = self.has_the_cursor.then_some(self.entry);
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
            ui.on_click(row, (self.target)(line.entry));
            if is_selected {
                ui.rest_cursor(row.as_position());
            }
        }
    }
}

impl<T> JournalList<'_, T> {
    /// The selected entry, then as many whole entries before it as fit, then those after it.
    fn lines(&self, area: Rect) -> VecDeque<JournalLine> {
        let entries = self.journal.entries();
        let height = usize::from(area.height);
        let width = usize::from(area.width).saturating_sub(ENTRY_INDENT);
        let lines_of = |entry: usize| -> Vec<JournalLine> {
            let words =
                entries.get(entry).map(|it| wrap(&(self.words)(&it.deed, self.ui.lang), width));
            let numbered = words.into_iter().flatten().enumerate();
            numbered.map(|(row, words)| JournalLine { entry, is_first: row == 0, words }).collect()
        };
        let selected = self.entry;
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

pub struct Contents<'a, T> {
    pub bag: &'a Bag,
    /// The name and the weight of each of its items.
    pub item: &'a dyn Fn(usize) -> (String, Amount),
    pub selected: Option<usize>,
    pub target: fn(usize) -> T,
    pub ui: &'a Ui<'a, T>,
}

impl<T> Widget for Contents<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { bag, item, selected, target, ui } = self;
        let lang = ui.lang;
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
            let (name, weight) = item(index);
            row(&name, format!("{} kg", lang.amount(weight)), list)
        };
        Rows::new(ui, bag.items().len(), line)
            .selected(selected)
            .on_click(target)
            .render(list, buf);
    }
}

/// A name, and a short fact at the right of the list.
pub fn row(name: &str, fact: String, list: Rect) -> Line<'static> {
    let fact = Span::styled(format!(" {fact}"), FAINT);
    let room = usize::from(list.width).saturating_sub(ROW_MARGINS + fact.width());
    Line::from_iter([Span::raw(fit(name, room)), fact])
}
