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
        game::{PetView, View},
        text::{Lesson, habits, lessons, storms},
    },
    kit::{
        draw::{
            Label, Panel, Prose, Ui,
            theme::{ACCENT, BAD, FAINT, FILL, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        game::DAYS,
        text::{Lang, Say, Term, fit, tr},
    },
    rules::colony::{EASY_LOSS, Need, STORM_LOSS, Weather},
};

const KIND_WIDTH: usize = 12;
const CARE_WIDTH: u16 = 21;

/// The row of buttons, which also says what Classic still has to give today. Each appears once it is of use.
pub struct Buttons<'a> {
    pub view: &'a View,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Buttons<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let note = self.note();
        let buttons = self.buttons();
        let columns = [Constraint::Fill(1), Constraint::Length(note.width() as u16 + 1)];
        let [row, tally] = Layout::horizontal(columns).areas(area);
        let widths = buttons.iter().map(|(act, line)| {
            // A care keeps its width once it is given, so that the buttons stay under the pointer.
            let kept = match act {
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
        Label::new(note).render(tally, buf);
        self.ui.explain(tally, || self.explain_note());
    }
}

impl Buttons<'_> {
    fn is_at_a_picnic(&self) -> bool {
        self.view.picnic.is_some() && !self.view.progress.over
    }

    /// The weather at a Picnic under way, and otherwise the score.
    fn note(&self) -> Span<'static> {
        let (view, lang) = (self.view, self.ui.lang);
        if !self.is_at_a_picnic() {
            return Span::styled(
                tr!(lang, "colony-score", score = view.progress.score.rounded()),
                STRONG,
            );
        }
        let style = if view.tonight().is_storm() { BAD.patch(STRONG) } else { WATER };
        Span::styled(forecast(view, lang).unwrap_or_default(), style)
    }

    fn explain_note(&self) -> String {
        let lang = self.ui.lang;
        if !self.is_at_a_picnic() {
            return tr!(lang, "colony-explain-score");
        }
        tr!(lang, "garden-explain-storms", loss = STORM_LOSS, storms = storms(self.view, lang))
    }

    fn buttons(&self) -> Vec<(Act, Line<'static>)> {
        let Self { view, ui } = self;
        let (is_picnic, is_running) = (view.picnic.is_some(), !view.progress.over);
        let can_name = |pet: &PetView| {
            pet.guess.is_none() && pet.guest.as_ref().is_some_and(|it| !it.clues.is_empty())
        };
        let offers_switch = view.can_switch && (view.is_untouched() || !is_running);
        let others = [
            (Act::Guess, "garden-button-name", is_running && view.living().any(can_name)),
            (Act::Guess, "colony-key-guess", is_running && !is_picnic && !offers_switch),
            (Act::Diary, "colony-key-diary", !is_picnic || view.progress.day > 1),
            (
                Act::Variant,
                if is_picnic { "garden-button-classic" } else { "garden-button-picnic" },
                offers_switch,
            ),
        ];
        let cares = Need::BOTH.into_iter().filter(|_| is_running && !is_picnic);
        let mut buttons: Vec<_> = cares.map(|need| (Act::giving(need), self.care(need))).collect();
        for (act, label, _) in others.into_iter().filter(|(.., is_shown)| *is_shown) {
            buttons.push((act, self.key(act, tr!(ui.lang, label))));
        }
        buttons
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

/// How many nights ahead a storm is told of.
const STORM_NOTICE: usize = 3;

/// The next storm once it is near, or else an easy night once a named pet's numbers make that matter.
fn forecast(view: &View, lang: Lang) -> Option<String> {
    let today = view.progress.day;
    let mut nights = (1..DAYS).zip(view.weather).skip(usize::from(today) - 1).take(STORM_NOTICE);
    let storm = nights.find(|(_, weather)| weather.is_storm());
    match storm {
        Some((night, weather)) if night == today => {
            Some(tr!(lang, format!("garden-tonight-{weather}"), loss = STORM_LOSS))
        }
        Some((night, weather)) => {
            Some(tr!(lang, format!("garden-storm-long-{weather}"), count = 1, nights = night))
        }
        None => {
            let matters =
                view.tonight() == Weather::Easy && view.living().any(PetView::guessed_right);
            matters.then(|| tr!(lang, "garden-tonight-easy", loss = EASY_LOSS))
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
