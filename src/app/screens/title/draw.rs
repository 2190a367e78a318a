//! The title screen, drawn.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{Entry, Title, menus, town::Town};
use crate::{
    app::{
        Ui,
        frame::{Picker, draw_hints, split_bottom},
        layer::{Layer, Shared},
        screens::keepsakes::greeting,
    },
    kit::{
        board::OnTitle,
        draw::{
            Label, Panel, Rows, split_left,
            theme::{ACCENT, FAINT, GOLD, PLAIN, STRONG},
        },
        mode::Target,
        text::{Say, tr},
    },
    profile,
};

const LEAST_MENU_ROWS: u16 = 8;
/// The columns of an entry's name.
const NAME_WIDTH: usize = 18;
const WIDEST_MENU: u16 = 80;

/// Each entry says what it is, so that they can be told apart without being visited.
fn row(entry: Entry, shared: &Shared) -> Line<'static> {
    let name = format!("{:NAME_WIDTH$}", entry.say(shared.lang));
    let about = match news(entry, shared) {
        Some(news) => Span::styled(news, GOLD),
        None => Span::styled(about(entry, shared), FAINT),
    };
    Line::from_iter([Span::styled(name, STRONG), about])
}

/// What the player's own games give an entry to say.
fn news(entry: Entry, shared: &Shared) -> Option<String> {
    let (Entry::Start(mode), lang) = (entry, shared.lang) else { return None };
    if mode.is_guided() {
        return shared.saves.is_empty().then(|| tr!(lang, "title-start-here"));
    }
    if mode.keeps_a_streak() {
        let record = shared.profile.puzzles.filter(|it| it.is_done || it.streak > 0)?;
        let state = if record.is_done { "title-puzzle-done" } else { "title-puzzle-open" };
        let streak =
            (record.streak > 0).then(|| tr!(lang, "puzzle-streak", streak = record.streak));
        return Some(format!("{} {}", tr!(lang, state), streak.unwrap_or_default()));
    }
    let rank = profile::highest_open(&shared.profile.scores);
    let rule = mode.rank_rule(rank, lang)?.name;
    Some(tr!(lang, "title-next-rank", rank = rank.number(), rule))
}

fn about(entry: Entry, shared: &Shared) -> String {
    let lang = shared.lang;
    match entry {
        Entry::Start(mode) => tr!(lang, format!("screen-about-{mode}")),
        Entry::Continue => {
            menus::latest_unfinished(shared).map(|it| menus::describe(it, lang)).unwrap_or_default()
        }
        Entry::Code => tr!(lang, "share-about"),
        Entry::Saves => tr!(lang, "screen-about-saves"),
        Entry::Keepsakes => tr!(lang, "title-about-keepsakes"),
        Entry::Packs => tr!(lang, "pack-about"),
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
        let [scene, menu] = split_bottom(area, menu_rows);
        Town { now: shared.now, companion: shared.profile.companion.as_ref(), ui }
            .render(scene, buf);
        if let Some(greeting) = greeting(&shared.profile, shared.now, ui.lang) {
            Self::draw_greeting(&greeting, ui, scene, buf);
        }

        Panel::new(ui).render(menu, buf);
        let list =
            Panel::new(ui).draw(menu.centered_horizontally(Constraint::Max(WIDEST_MENU)), buf);
        let list = list.centered_vertically(Constraint::Max(entries.len() as u16));
        let place = self.place(&entries, shared);
        Rows::new(ui, entries.len(), |index| row(entries[index], shared))
            .selected(place)
            .on_click(Target::Row)
            .render(list, buf);
        if let Some(row) = list.rows().nth(place).filter(|_| entries[place].has_levels()) {
            self.draw_level(entries[place], shared, ui, row, buf);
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

    /// At the end of the selected row.
    fn draw_level(&self, entry: Entry, shared: &Shared, ui: &Ui, row: Rect, buf: &mut Buffer) {
        let level = self.level(entry, shared).say(ui.lang);
        let [_, own] = split_left(row, row.width.saturating_sub(level.chars().count() as u16 + 4));
        Picker { label: &level, focused: true, ui }.render(own, buf);
    }
}
