//! A menu: a few sentences, the choices, and why the selected one cannot be chosen.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{
        Ui,
        frame::{EDGE, draw_box},
        layer::{Heard, Layer, Shared, Task, end_of},
        message::Exit,
    },
    kit::{
        board::{Choice, Direction, Global, InMenu, Key, KeyHint, Menu, cycled},
        draw::{
            Prose, Rows,
            theme::{BAD, FAINT, PLAIN},
        },
        mode::Target,
        text::tr,
    },
};

const NARROWEST: usize = 30;
/// A sentence wraps rather than widen the menu past this.
const WIDEST_PROSE: usize = 70;
const REASON_ROWS: u16 = 2;

pub struct MenuBox(pub Menu<Task>);

fn ends_the_day(task: &Task) -> bool {
    matches!(task, Task::Play(command) if command.ends_the_day())
}

impl MenuBox {
    fn selected_task(&self) -> Option<&Task> {
        if let Choice::Do(task) = &self.0.selection()?.choice { Some(task) } else { None }
    }

    /// What a key does when it is pressed again at its own question.
    fn answer_of(&self, action: Global) -> Option<Task> {
        let mut tasks = self.0.entries.iter().filter_map(|entry| match &entry.choice {
            Choice::Do(task) => Some(task),
            _ => None,
        });
        let answer = match action {
            // A question that puts the day's end first takes its key for a yes, wherever the cursor is.
            Global::EndDay => {
                let first =
                    tasks.next().filter(|_| matches!(self.0.entries[0].choice, Choice::Do(_)));
                self.selected_task().into_iter().chain(first).find(|task| ends_the_day(task))
            }
            Global::Hint => tasks.find(|task| matches!(task, Task::Hint(_))),
            // So that a full disk cannot trap the player.
            Global::Quit => tasks.find(|task| **task == Task::LeaveUnsaved(Exit::Quit)),
            _ => None,
        };
        answer.cloned()
    }

    fn width(&self) -> usize {
        let Menu { title, intro, entries, .. } = &self.0;
        // A label may gain the pointer and a pair of brackets.
        let labels = entries.iter().map(|entry| entry.label.width() + 4);
        let sentences = intro.iter().chain(entries.iter().flat_map(|entry| &entry.refusal));
        let prose = sentences.map(|text| text.width().min(WIDEST_PROSE) + 2);
        labels.chain(prose).fold(title.width().max(NARROWEST), usize::max)
    }

    fn entry(&self, index: usize) -> Line<'_> {
        let entry = &self.0.entries[index];
        match entry.refusal {
            Some(_) => Span::styled(format!("({})", entry.label), FAINT).into(),
            None => entry.label.as_str().into(),
        }
    }
}

impl Layer for MenuBox {
    fn hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let voice = shared.voice();
        let arrows = voice.arrows(&[Global::Up, Global::Down], tr!(voice.lang, "screen-move"));
        vec![arrows, voice.hint(InMenu::Choose), voice.hint(Global::Back)]
    }

    fn step(&mut self, direction: Direction, _: &mut Shared) {
        self.0.selected = cycled(self.0.selected, direction.sign(), self.0.entries.len());
    }

    fn jump(&mut self, towards: Direction, _: &mut Shared) {
        self.0.selected = end_of(self.0.entries.len(), towards);
    }

    /// An entry that cannot be chosen already shows why.
    fn confirm(&mut self, shared: &mut Shared) -> Heard {
        if let Some(entry) = self.0.selection().filter(|entry| entry.refusal.is_none()) {
            shared.choose(entry.choice.clone());
        }
        Heard::Yes
    }

    fn click(&mut self, target: &Target, shared: &mut Shared) {
        match *target {
            Target::Row(row) if row == self.0.selected => _ = self.confirm(shared),
            Target::Row(row) => self.0.selected = row,
            _ => {}
        }
    }

    fn global(&mut self, action: Global, shared: &mut Shared) -> Heard {
        match self.answer_of(action) {
            Some(task) => shared.choose(Choice::Do(task)),
            // In a question about something else, this key may well be meant as "no".
            None if action == Global::EndDay && self.0.label_of(&ends_the_day).is_none() => {
                return Heard::No;
            }
            None => return Heard::Passed,
        }
        Heard::Yes
    }

    fn needs_the_screen(&self) -> bool {
        self.0.at_top
    }

    fn is_irreversible(&self, key: Key, shared: &Shared) -> bool {
        match shared.action(key) {
            Some(action) => self.answer_of(action).is_some(),
            None => shared.confirms(key) && self.selected_task().is_some_and(Task::is_irreversible),
        }
    }

    fn draw(&self, _: &Shared, ui: &Ui, mut area: Rect, buf: &mut Buffer) {
        let Self(menu) = self;
        let width = self.width().min((area.width - 2 * EDGE.horizontal).into()) as u16;
        let intro: Vec<_> = menu.intro.iter().map(|text| Prose::new(text, PLAIN)).collect();
        let gap = u16::from(!intro.is_empty());
        let intro_rows = intro.iter().map(|prose| prose.height(width)).sum::<u16>() + gap;
        let has_refusals = menu.entries.iter().any(|entry| entry.refusal.is_some());
        let reason_rows = if has_refusals { REASON_ROWS } else { 0 };
        let entry_rows = menu.entries.len().min(area.height.into()) as u16;
        let rows = intro_rows + entry_rows + reason_rows;
        if menu.at_top {
            area.height = area.height.min(rows + 2 * EDGE.vertical);
        }

        let inside = draw_box(&menu.title, width, rows, area, buf);
        let parts =
            [Constraint::Length(intro_rows), Constraint::Fill(1), Constraint::Length(reason_rows)];
        let [top, list, reason] = Layout::vertical(parts).areas(inside);
        intro.into_iter().fold(top, |rest, prose| prose.flow(rest, buf));
        Rows::new(ui, menu.entries.len(), |index| self.entry(index))
            .selected(menu.selected)
            .on_click(Target::Row)
            .render(list, buf);
        if let Some(refusal) = menu.selection().and_then(|entry| entry.refusal.as_ref()) {
            Prose::new(format!("✗ {refusal}"), BAD).render(reason, buf);
        }
    }
}
