//! The title screen, drawn.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{Entry, Title, menus, news::news, town::Town};
use crate::{
    app::{
        Ui,
        frame::{draw_hints, split_bottom},
        layer::{Layer, Shared},
        screens::keepsakes::greeting,
    },
    kit::{
        board::{Global, OnTitle},
        draw::{
            Label, Panel, Prose, Rows,
            theme::{ACCENT, FAINT, GOLD, PLAIN, STRONG},
        },
        mode::Target,
        text::{Say, tr},
    },
};

const LEAST_MENU_ROWS: u16 = 8;
const LIST_WIDTH: u16 = 26;
const WIDEST_MENU: u16 = 100;

/// The one with a streak has a dot until it is done, as a tab that needs the player has.
fn row(entry: Entry, shared: &Shared) -> Line<'static> {
    let mut row = Line::from(entry.say(shared.lang));
    if let (Entry::Start(mode), Some(record)) = (entry, shared.profile.puzzles)
        && mode.keeps_a_streak()
    {
        row.push_span(Span::styled(if record.is_done { " ✓" } else { " •" }, GOLD));
    }
    row
}

fn about(entry: Entry, shared: &Shared) -> String {
    let lang = shared.lang;
    match entry {
        Entry::StartHere => tr!(lang, "title-about-start-here"),
        Entry::Start(mode) => tr!(lang, format!("screen-about-{mode}")),
        Entry::Continue => {
            menus::latest_unfinished(shared).map(|it| menus::describe(it, lang)).unwrap_or_default()
        }
        Entry::Saves => tr!(lang, "screen-about-saves"),
        Entry::Keepsakes => tr!(lang, "title-about-keepsakes"),
        Entry::Settings => tr!(lang, "screen-about-settings"),
        Entry::Quit => tr!(lang, "screen-about-quit"),
        Entry::More => tr!(lang, "title-about-more"),
        Entry::Back => String::new(),
    }
}

impl Title {
    pub(super) fn draw_screen(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        // An overlay brings its own keys, which may cover fewer rows than these.
        let hints = if shared.is_covered { vec![] } else { self.hints(shared) };
        let area = draw_hints(ui, &hints, area, buf);
        let entries = self.entries(shared);
        let menu_rows = LEAST_MENU_ROWS.max(entries.len() as u16);
        let rows = [Constraint::Fill(1), Constraint::Length(menu_rows)];
        let [scene, menu] = Layout::vertical(rows).areas(area);
        Town { now: shared.now, companion: shared.profile.companion.as_ref(), ui }
            .render(scene, buf);
        if let Some(greeting) = greeting(&shared.profile, shared.now, ui.lang) {
            Self::draw_greeting(&greeting, ui, scene, buf);
        }

        Panel::new(ui).render(menu, buf);
        let menu = menu.centered_horizontally(Constraint::Max(WIDEST_MENU));
        let columns = [Constraint::Length(LIST_WIDTH), Constraint::Fill(1)];
        let [list, about] = Layout::horizontal(columns).areas(menu);
        let list = Panel::new(ui).draw(list, buf);
        let list = list.centered_vertically(Constraint::Max(entries.len() as u16));
        let place = self.place(&entries, shared);
        Rows::new(ui, entries.len(), |index| row(entries[index], shared))
            .selected(place)
            .on_click(Target::Row)
            .render(list, buf);
        self.draw_about(entries[place], shared, ui, Panel::new(ui).draw(about, buf), buf);
    }

    /// What the selected entry is, for a scored game its level, and then the player's own news.
    fn draw_about(&self, entry: Entry, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let news = news(shared);
        let gap = Constraint::Length(news.is_empty().into());
        let [one, rest] = [Constraint::Length(1), Constraint::Fill(1)];
        let heights = [gap, one, rest, one, gap, Constraint::Length(news.len() as u16)];
        let [_, name, words, level, _, own] = Layout::vertical(heights).areas(area);
        Label::styled(entry.say(ui.lang), STRONG).render(name, buf);
        Prose::new(about(entry, shared), PLAIN).render(words, buf);
        if matches!(entry, Entry::Start(mode) if mode.has_levels()) {
            self.draw_level(shared, ui, level, buf);
        }
        for (line, row) in news.into_iter().zip(own.rows()) {
            Label::styled(line, GOLD).render(row, buf);
        }
    }

    fn draw_greeting(greeting: &str, ui: &Ui, scene: Rect, buf: &mut Buffer) {
        let line = Line::from_iter([
            Span::styled(format!(" {greeting} "), PLAIN),
            Span::styled(format!("[{}] ", ui.voice.key(OnTitle::Garden)), ACCENT),
        ]);
        let [_, last_row] = split_bottom(scene, 1);
        // The pet stands in the last quarter.
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(line.width() as u16),
            Constraint::Percentage(25),
        ];
        let [_, own, _] = Layout::horizontal(widths).areas(last_row);
        Clear.render(own, buf);
        Label::new(line).render(own, buf);
        ui.button(own, OnTitle::Garden);
    }

    fn draw_level(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let lang = ui.lang;
        let parts = [
            Span::styled(tr!(lang, "screen-level-title") + " ", FAINT),
            Span::styled(" ← ", ACCENT),
            Span::styled(self.level(shared).say(lang), STRONG),
            Span::styled(" → ", ACCENT),
        ];
        let widths = parts.each_ref().map(|part| Constraint::Length(part.width() as u16));
        let [_, left, level, right] = Layout::horizontal(widths).areas(area);
        ui.button(left, Global::Left);
        ui.button(level.union(right), Global::Right);
        Label::new(Line::from_iter(parts)).render(area, buf);
    }
}
