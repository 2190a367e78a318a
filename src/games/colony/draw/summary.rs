//! The words under the cards: the buttons, the kinds, and at the end why it went as it did.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Block, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    games::colony::{
        board::{Act, Target},
        game::View,
        text::{Lesson, habits, lessons},
    },
    kit::{
        board::KeyHint,
        draw::{
            KeyButton, Label, Panel, Prose, Ui,
            theme::{BAD, FAINT, FILL, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        text::{Lang, Say, Term, fit, tr},
    },
    rules::colony::Need,
};

const KIND_WIDTH: usize = 12;
const CARE_WIDTH: u16 = 19;

/// Classic's row of buttons, which also says what is still to give today. Each appears once it is of use.
pub struct Buttons<'a> {
    pub view: &'a View,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Buttons<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { view, ui } = self;
        let score = tr!(ui.lang, "colony-score", score = view.progress.score.rounded());
        let columns = [Constraint::Fill(1), Constraint::Length(score.width() as u16 + 1)];
        let [mut row, tally] = Layout::horizontal(columns).areas(area);
        Label::styled(score, STRONG).render(tally, buf);
        ui.explain(tally, || tr!(ui.lang, "colony-explain-score"));

        let mut next_place = |width: u16, buf: &mut Buffer| {
            let columns = [Constraint::Length(width + 2), Constraint::Fill(1)];
            let [own, rest] = Layout::horizontal(columns).spacing(1).areas(row);
            row = rest;
            Block::new().style(FILL).render(own, buf);
            own.inner(Margin::new(1, 0))
        };
        let is_running = !view.progress.over;
        for need in Need::BOTH.into_iter().filter(|_| is_running) {
            // A care keeps its width once it is given, so that the buttons stay under the pointer.
            let own = next_place(CARE_WIDTH, buf);
            if view.care_left[need] {
                let hint = labelled(ui, Act::giving(need), &format!("colony-to-give-{need}"));
                KeyButton { ui, hint: &hint }.render(own, buf);
            } else {
                let given = tr!(ui.lang, format!("colony-given-{need}"));
                Label::styled(format!("✓ {given}"), FAINT).render(own, buf);
            }
        }
        let offers_switch = view.can_switch && (view.is_untouched() || !is_running);
        let others = [
            (Act::Guess, "colony-key-guess", is_running && !offers_switch),
            (Act::Diary, "colony-key-diary", true),
            (Act::Variant, "picnic-variant-picnic", offers_switch),
        ];
        for (act, label, _) in others.into_iter().filter(|(.., is_shown)| *is_shown) {
            let hint = labelled(ui, act, label);
            let button = KeyButton { ui, hint: &hint };
            let own = next_place(button.width(), buf);
            button.render(own, buf);
        }
    }
}

/// A key with its help, under the message `label`.
pub fn labelled(ui: &Ui<Target>, act: Act, label: &str) -> KeyHint {
    let help = ui.voice.keymap.binding(act).help(ui.lang);
    KeyHint { help: Some(help), ..ui.voice.hint_as(act, tr!(ui.lang, label)) }
}

/// What each kind loses in a night, to hold against the diary.
pub struct Kinds<'a> {
    pub view: &'a View,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Kinds<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let inside = Panel::new(self.ui).title(tr!(lang, "colony-kinds")).draw(area, buf);
        let mut rows = inside.rows();
        for (kind, row) in self.view.kinds.iter().zip(&mut rows) {
            let name = Span::styled(fit(&Term(&kind.name).say(lang), KIND_WIDTH), MAGIC);
            Label::new(Line::from_iter([name, Span::raw(habits(kind, lang))])).render(row, buf);
        }
        if let Some(row) = rows.next_back() {
            Label::styled(tr!(lang, "colony-faces"), FAINT).render(row, buf);
        }
    }
}

/// What went well, what cost most, what the best play was, and what to try next.
pub struct Lessons {
    lessons: Vec<(Lesson, String)>,
    lang: Lang,
}

impl Lessons {
    pub fn new(view: &View, lang: Lang) -> Self {
        Self { lessons: lessons(view, lang), lang }
    }

    pub fn height(&self, width: u16) -> u16 {
        let room = width.saturating_sub(self.heading_width());
        self.lessons.iter().map(|(_, sentence)| Prose::new(sentence, PLAIN).height(room)).sum()
    }

    fn heading_width(&self) -> u16 {
        let widths = self.lessons.iter().map(|(lesson, _)| lesson.say(self.lang).width());
        widths.max().unwrap_or(0) as u16 + 2
    }
}

impl Widget for Lessons {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let columns = [Constraint::Length(self.heading_width()), Constraint::Fill(1)];
        let [headings, mut rest] = Layout::horizontal(columns).areas(area);
        for (lesson, sentence) in self.lessons {
            let style = match lesson {
                Lesson::WentWell => GOOD,
                Lesson::CostMost => BAD,
                Lesson::BestPlay => GOLD,
                Lesson::NextTime => WATER,
            };
            let heading = Rect { y: rest.y, height: rest.height, ..headings };
            Label::styled(lesson.say(self.lang), style.patch(STRONG)).render(heading, buf);
            rest = Prose::new(sentence, PLAIN).flow(rest, buf);
        }
    }
}
