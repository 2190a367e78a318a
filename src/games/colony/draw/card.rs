//! The card under a pet: its name, its two moods in words, and its kind.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Span,
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::moment::Moment;
use crate::{
    games::colony::{
        board::{Act, Target},
        game::PetView,
        text::{fate, habits},
    },
    kit::{
        draw::{
            Ends, Label, Meter, Panel, Ui,
            theme::{BAD, FAINT, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        text::{Lang, Say, Term, tr},
    },
    rules::{
        Keyword,
        colony::{Mood, Need, State},
    },
};

/// The columns of a mood's line that are kept for its name, and for the mood.
const NAME_WIDTH: u16 = 8;
const MOOD_WIDTH: u16 = 10;
const WIDEST_METER: u16 = 48;

pub fn tone(mood: Mood) -> Style {
    match mood {
        Mood::Desperate => BAD.patch(STRONG),
        Mood::Asking => GOLD,
        Mood::Fine => GOOD,
        Mood::Full => WATER,
    }
}

/// The lines under a card's title. The last is empty on a low card.
fn lines(inside: Rect) -> [Rect; 3] {
    let mut rows = inside.rows();
    std::array::from_fn(|_| rows.next().unwrap_or_default())
}

/// The names of the lines, for a row of cards that are too narrow to hold them.
pub struct Headings {
    pub lang: Lang,
}

impl Widget for Headings {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lang = self.lang;
        let names = [Need::Energy.say(lang), Need::Fun.say(lang), tr!(lang, "colony-kind")];
        for (name, row) in names.into_iter().zip(area.rows().skip(1)) {
            Label::styled(format!(" {name}"), FAINT).render(row, buf);
        }
    }
}

pub struct Card<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
    pub place: usize,
    /// Whether it has room to name its lines.
    pub is_wide: bool,
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let pet = self.pet();
        self.ui.on_click(area, self.target(Act::Tend));
        let panel = Panel::new(self.ui).title(&pet.name);
        let mut inside = panel.selected(self.place == self.moment.selected).draw(area, buf);
        if !self.is_wide {
            // The longest words need the right margin too.
            inside.width += 1;
        }
        let [first, second, last] = lines(inside);
        match pet.moods {
            Some(moods) => {
                self.draw_mood(Need::Energy, moods.energy, first, buf);
                self.draw_mood(Need::Fun, moods.fun, second, buf);
            }
            None => self.draw_fate(first, second, buf),
        }
        if !last.is_empty() {
            self.draw_kind(last, buf);
        }
    }
}

impl Card<'_> {
    pub fn pet(&self) -> &PetView {
        &self.moment.view.pets[self.place]
    }

    pub fn target(&self, act: Act) -> Target {
        Target::Pet { place: self.place, act }
    }

    /// A line's name and its value, or the value alone where both do not fit.
    fn draw_line(&self, name: String, value: Span, row: Rect, buf: &mut Buffer) {
        if self.is_wide && name.width() + value.width() < row.width.into() {
            Ends::new(Span::styled(name, FAINT), value).render(row, buf);
        } else {
            Label::new(value).render(row, buf);
        }
    }

    fn draw_mood(&self, need: Need, mood: Mood, row: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        self.draw_line(need.say(lang), Span::styled(mood.say(lang), tone(mood)), row, buf);
        self.draw_meter(mood, row, buf);
        self.ui.on_click(row, self.target(Act::giving(need)));
        self.ui.explain(row, || tr!(lang, format!("colony-meaning-{mood}"), need));
    }

    /// Between a line's name and its value. It has one equal step for each mood, since the level itself is a secret.
    fn draw_meter(&self, mood: Mood, row: Rect, buf: &mut Buffer) {
        let columns =
            [Constraint::Length(NAME_WIDTH), Constraint::Fill(1), Constraint::Length(MOOD_WIDTH)];
        let [_, mut bar, _] = Layout::horizontal(columns).areas(row);
        let steps = Mood::ALL.len() as u16;
        bar.width = bar.width.min(WIDEST_METER) / steps * steps;
        Meter::new(mood as u64 + 1, steps.into(), tone(mood), self.ui.look).render(bar, buf);
    }

    fn draw_fate(&self, first: Rect, second: Rect, buf: &mut Buffer) {
        let pet = self.pet();
        let lang = self.ui.lang;
        let style = if pet.state == State::Grown { GOOD } else { BAD };
        let days = Span::styled(tr!(lang, "colony-days", age = pet.age), PLAIN);
        let lived = tr!(lang, "colony-lived");
        match fate(pet) {
            Some(fate) => {
                let size = if self.is_wide { "long" } else { "short" };
                self.draw_line(lived, days, first, buf);
                Label::styled(tr!(lang, format!("colony-fate-{size}-{fate}")), style)
                    .render(second, buf);
            }
            None if self.is_wide => {
                self.draw_line(lived, days, first, buf);
                Label::styled(tr!(lang, "colony-missed"), FAINT).render(second, buf);
            }
            None => {
                Label::styled(lived, FAINT).render(first, buf);
                Label::new(days.style(FAINT)).render(second, buf);
            }
        }
    }

    fn draw_kind(&self, row: Rect, buf: &mut Buffer) {
        let pet = self.pet();
        let lang = self.ui.lang;
        let known = self.moment.view.known_kind(pet);
        let ruled_out =
            pet.guess.as_ref().map(|it| tr!(lang, "colony-kind-not", kind = Term(&it.kind)));
        let value = match (known, ruled_out) {
            (Some(kind), _) => Span::styled(Term(&kind.name).say(lang), MAGIC.patch(STRONG)),
            (None, Some(text)) if text.width() <= row.width.into() => Span::styled(text, FAINT),
            (None, _) => Span::styled(tr!(lang, "colony-kind-unknown"), FAINT),
        };
        self.draw_line(tr!(lang, "colony-kind"), value, row, buf);
        self.ui.on_click(row, self.target(Act::Guess));
        self.ui.explain(row, || match (known, &pet.guess) {
            (Some(kind), _) => {
                tr!(lang, "colony-explain-known", name = pet.name, habits = habits(kind, lang))
            }
            (None, Some(wrong)) => wrong.say(lang),
            (None, None) => tr!(lang, "colony-explain-kind"),
        });
    }
}
