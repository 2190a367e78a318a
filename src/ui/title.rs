//! The title screen: the town, and the ways to play.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Ui, footer::draw_hints, town::Town};
use crate::{
    app::{App, Target, Task, Title},
    kit::{
        board::{Choice, Global, InMenu, KeyHint, MenuEntry, OnTitle},
        draw::{
            Label, Panel, Prose, Rows,
            scenery::Hour,
            theme::{ACCENT, FAINT, GOLD, PLAIN, STRONG},
        },
        game::Mode,
        text::{Say, tr},
    },
};

const LEAST_MENU_ROWS: u16 = 9;
const LIST_WIDTH: u16 = 26;
const WIDEST_MENU: u16 = 100;

pub struct TitleScreen<'a> {
    pub app: &'a App,
    pub title: &'a Title,
    pub ui: &'a Ui<'a>,
}

impl Widget for TitleScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { app, title, ui } = self;
        // An overlay brings its own keys, which may cover fewer rows than these.
        let hints = if app.overlays.is_empty() { self.hints() } else { vec![] };
        let area = draw_hints(ui, &hints, area, buf);
        let menu_rows = LEAST_MENU_ROWS.max(title.menu.entries.len() as u16);
        let rows = [Constraint::Fill(1), Constraint::Length(menu_rows)];
        let [scene, menu] = Layout::vertical(rows).areas(area);
        Town { hour: Hour::at(app.now.hour()), ui }.render(scene, buf);

        Panel::new(ui).render(menu, buf);
        let menu = menu.centered_horizontally(Constraint::Max(WIDEST_MENU));
        let columns = [Constraint::Length(LIST_WIDTH), Constraint::Fill(1)];
        let [list, about] = Layout::horizontal(columns).areas(menu);
        let entries = &title.menu.entries;
        let list = Panel::new(ui).draw(list, buf);
        let list = list.centered_vertically(Constraint::Max(entries.len() as u16));
        Rows::new(ui, entries.len(), |index| self.row(&entries[index]))
            .selected(title.menu.selected)
            .on_click(Target::Row)
            .render(list, buf);
        self.draw_about(Panel::new(ui).draw(about, buf), buf);
    }
}

impl TitleScreen<'_> {
    /// The puzzle's has a dot until it is done, as a tab that needs the player has.
    fn row(&self, entry: &MenuEntry<Task>) -> Line<'static> {
        let mut row = Line::from(entry.label.clone());
        if let (Choice::Do(Task::Start(Mode::Puzzle)), Some(record)) =
            (&entry.choice, self.app.puzzles)
        {
            row.push_span(Span::styled(if record.is_done { " ✓" } else { " •" }, GOLD));
        }
        row
    }

    fn hints(&self) -> Vec<KeyHint> {
        let Ui { lang, voice, .. } = *self.ui;
        vec![
            voice.arrows(&[Global::Up, Global::Down], tr!(lang, "screen-move")),
            voice.hint(InMenu::Choose),
            voice.hint(OnTitle::Puzzle),
            voice.hint(Global::Examples),
            voice.hint(Global::Book),
            voice.hint(Global::Quit),
            voice.hint(Global::Help),
        ]
    }

    /// What the selected entry is, and for a scored game its level.
    fn draw_about(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let Some(entry) = self.title.menu.selection() else { return };
        let text = match &entry.choice {
            Choice::Do(Task::Start(mode)) => tr!(lang, format!("screen-about-{mode}")),
            Choice::Do(Task::Open(..)) => self.title.menu.intro.concat(),
            Choice::Do(Task::ShowSaves) => tr!(lang, "screen-about-saves"),
            Choice::Do(Task::ShowScores) => tr!(lang, "screen-about-scores"),
            Choice::Press(Global::Settings) => tr!(lang, "screen-about-settings"),
            _ => tr!(lang, "screen-about-quit"),
        };
        let heights = [
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(2),
        ];
        let [_, name, words, level] = Layout::vertical(heights).areas(area);
        Label::styled(&entry.label, STRONG).render(name, buf);
        Prose::new(text, PLAIN).render(words, buf);
        if matches!(entry.choice, Choice::Do(Task::Start(Mode::Minigames | Mode::Campaign))) {
            self.draw_level(Rect { height: 1, ..level }, buf);
        } else if matches!(entry.choice, Choice::Do(Task::Start(Mode::Puzzle))) {
            Label::styled(self.puzzle_news(), GOLD).render(Rect { height: 1, ..level }, buf);
        }
    }

    fn puzzle_news(&self) -> String {
        let lang = self.ui.lang;
        let record = self.app.puzzles.unwrap_or_default();
        let state =
            tr!(lang, if record.is_done { "title-puzzle-done" } else { "title-puzzle-open" });
        match record.streak {
            0 => state,
            streak => format!("{state}   {}", tr!(lang, "puzzle-streak", streak)),
        }
    }

    fn draw_level(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let parts = [
            Span::styled(tr!(lang, "screen-level-title") + " ", FAINT),
            Span::styled(" ← ", ACCENT),
            Span::styled(self.title.level.say(lang), STRONG),
            Span::styled(" → ", ACCENT),
        ];
        let widths = parts.each_ref().map(|part| Constraint::Length(part.width() as u16));
        let [_, left, level, right] = Layout::horizontal(widths).areas(area);
        self.ui.button(left, Global::Left);
        self.ui.button(level.union(right), Global::Right);
        Label::new(Line::from_iter(parts)).render(area, buf);
    }
}
