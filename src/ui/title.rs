//! The title screen: the town, and the ways to play.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{
    Ui,
    footer::{draw_hints, split_bottom},
    news::news,
    town::Town,
};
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
    play::GrownPet,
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
        let companion = app.companion.as_ref().map(|it| &it.resident.pet);
        Town { hour: Hour::at(app.now.hour()), companion, ui }.render(scene, buf);
        if let Some(pet) = companion {
            self.draw_greeting(pet, scene, buf);
        }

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

    /// What the selected entry is, for a scored game its level, and then the player's own news.
    fn draw_about(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let Some(entry) = self.title.menu.selection() else { return };
        let text = match &entry.choice {
            Choice::Do(Task::EasyPicnic) => tr!(lang, "title-about-start-here"),
            Choice::Do(Task::Start(mode)) => tr!(lang, format!("screen-about-{mode}")),
            Choice::Do(Task::Open(..)) => self.title.menu.intro.concat(),
            Choice::Do(Task::ShowSaves) => tr!(lang, "screen-about-saves"),
            Choice::Do(Task::ShowKeepsakes) => tr!(lang, "title-about-keepsakes"),
            Choice::Press(Global::Settings) => tr!(lang, "screen-about-settings"),
            _ => tr!(lang, "screen-about-quit"),
        };
        let news = news(self.app, self.title);
        let gap = Constraint::Length(news.is_empty().into());
        let [one, rest] = [Constraint::Length(1), Constraint::Fill(1)];
        let heights = [gap, one, rest, one, gap, Constraint::Length(news.len() as u16)];
        let [_, name, words, level, _, own] = Layout::vertical(heights).areas(area);
        Label::styled(&entry.label, STRONG).render(name, buf);
        Prose::new(text, PLAIN).render(words, buf);
        if matches!(entry.choice, Choice::Do(Task::Start(Mode::Minigames | Mode::Campaign))) {
            self.draw_level(level, buf);
        }
        for (line, row) in news.into_iter().zip(own.rows()) {
            Label::styled(line, GOLD).render(row, buf);
        }
    }

    /// It has one for each day of the week, and never asks where the player has been.
    fn draw_greeting(&self, pet: &GrownPet, scene: Rect, buf: &mut Buffer) {
        let Ui { lang, voice, .. } = *self.ui;
        let id = format!("title-greeting-{}", self.app.now.date().weekday());
        let line = Line::from_iter([
            Span::styled(format!(" {} ", tr!(lang, id, name = pet.name)), PLAIN),
            Span::styled(format!("[{}] ", voice.key(OnTitle::Garden)), ACCENT),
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
        self.ui.button(own, OnTitle::Garden);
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
