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
        draw::{
            Label, Panel, Prose, Ui,
            theme::{ACCENT, BAD, FAINT, FILL, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        text::{Lang, Say, Term, fit, tr},
    },
    rules::colony::Need,
};

const KIND_WIDTH: usize = 12;
const CARE_WIDTH: u16 = 21;
const SERVING_WIDTH: u16 = 11;

/// The row of buttons, which also says what is still to give today, and the score.
pub struct Buttons<'a> {
    pub view: &'a View,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Buttons<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let score = tr!(lang, "colony-score", score = self.view.progress.score);
        let buttons = self.buttons();
        let columns = [Constraint::Fill(1), Constraint::Length(score.width() as u16 + 1)];
        let [row, tally] = Layout::horizontal(columns).areas(area);
        let widths = buttons.iter().map(|(act, line)| {
            // A care keeps its width once it is given, so that the buttons stay under the pointer.
            let kept = match act {
                Act::Feed | Act::Play if self.view.picnic.is_some() => SERVING_WIDTH,
                Act::Feed | Act::Play => CARE_WIDTH,
                _ => 0,
            };
            Constraint::Length(kept.max(line.width() as u16 + 2))
        });
        let areas = Layout::horizontal(widths).spacing(1).split(row);
        for ((act, line), own) in buttons.into_iter().zip(areas.iter()) {
            Block::new().style(FILL).render(*own, buf);
            Label::new(line).render(own.inner(Margin::new(1, 0)), buf);
            self.ui.button(*own, act);
            self.ui.explain(*own, || self.ui.voice.hint(act).help.unwrap_or_default());
        }
        Label::styled(score, STRONG).render(tally, buf);
        self.ui.explain(tally, || tr!(lang, "colony-explain-score"));
    }
}

impl Buttons<'_> {
    fn buttons(&self) -> Vec<(Act, Line<'static>)> {
        let Self { view, ui } = self;
        let is_picnic = view.picnic.is_some();
        // Classic's row is full, so the way to the Picnic takes the place of a guess that has nothing to go on.
        let offers_switch =
            view.can_switch && (is_picnic || view.is_untouched() || view.progress.over);
        let button = |act, id: &str| (act, self.key(act, tr!(ui.lang, id)));
        let mut buttons = vec![];
        if !view.progress.over {
            let care = |need| if is_picnic { self.serving(need) } else { self.care(need) };
            buttons.extend(Need::BOTH.map(|need| (Act::giving(need), care(need))));
            if is_picnic {
                buttons.push(button(Act::Guess, "garden-button-name"));
            } else if !offers_switch {
                buttons.push(button(Act::Guess, "colony-key-guess"));
            }
        }
        buttons.push(button(Act::Diary, "colony-key-diary"));
        if offers_switch {
            let other = if is_picnic { "garden-button-classic" } else { "garden-button-picnic" };
            buttons.push(button(Act::Variant, other));
        }
        buttons
    }

    fn serving(&self, need: Need) -> Line<'static> {
        let left = self.view.servings_left[need];
        let label = tr!(self.ui.lang, format!("garden-serve-{need}"), left);
        if left > 0 {
            self.key(Act::giving(need), label)
        } else {
            Span::styled(format!("✓ {label}"), FAINT).into()
        }
    }

    fn key(&self, act: Act, label: String) -> Line<'static> {
        Line::from_iter([Span::styled(self.ui.voice.key(act) + " ", ACCENT), Span::raw(label)])
    }

    fn care(&self, need: Need) -> Line<'static> {
        let lang = self.ui.lang;
        if self.view.care_left[need] {
            self.key(Act::giving(need), tr!(lang, format!("colony-to-give-{need}")))
        } else {
            Span::styled(format!("✓ {}", tr!(lang, format!("colony-given-{need}"))), FAINT).into()
        }
    }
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
