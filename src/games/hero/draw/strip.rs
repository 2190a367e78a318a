//! What a narrow screen has under the map, in place of the sheet and the card: one row of figures, and the card's answer.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, Paragraph, Widget, Wrap},
};

use unicode_width::UnicodeWidthStr;

use super::{
    card::{Topic, doing, foes_gauge},
    moment::Moment,
    sheet::health,
    words::style,
};
use crate::{
    games::hero::{
        board::{Act, Focus, Target},
        game::{Answer, Site},
        text::{
            card::{Remark, Tone, of_answer, of_encounter},
            things::{coins, find_title, tomorrow},
        },
    },
    kit::{
        draw::{
            KeyButton, Label, Rows, Ui,
            theme::{FAINT, FILL, PLAIN, STRONG, WATER},
        },
        text::{fit, tr, wrap},
    },
};

/// The answer always has these, so that the map keeps still. An errand's may need more.
const ANSWER_ROWS: u16 = 2;
/// For what is at stake in an encounter, and the answers to it.
const ENCOUNTER_ROWS: u16 = 4;
/// The bag tells its weight once it has less room than this, in kilograms.
const TIGHT_BAG: u32 = 6;
const GAUGE_WIDTH: u16 = 30;

pub struct Strip<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Strip<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let [figures, words] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        Block::new().style(FILL).render(figures, buf);
        self.draw_figures(figures.inner(Margin::new(1, 0)), buf);
        let words = words.inner(Margin::new(1, 0));
        if let Focus::Facing(site, selected) = moment.focus {
            return self.draw_answers(site, selected, words, buf);
        }
        Paragraph::new(self.answer(words.width)).wrap(Wrap { trim: true }).render(words, buf);
        if let Some(gauge) = foes_gauge(moment, ui) {
            gauge.render(Rect::new(words.x, words.y + 1, GAUGE_WIDTH, 1), buf);
        }
        if let Some(at) = moment.focus.at() {
            ui.on_click(words, Target::Place(at));
        }
    }
}

impl Strip<'_> {
    pub fn height(&self, width: u16) -> u16 {
        if self.moment.is_an_encounter() {
            return 1 + ENCOUNTER_ROWS;
        }
        let width = width.saturating_sub(2);
        let rows = |line: &Line| wrap(line.to_string().trim(), width.into()).len() as u16;
        1 + self.answer(width).iter().map(rows).sum::<u16>().max(ANSWER_ROWS)
    }

    fn draw_answers(&self, site: &Site, selected: Answer, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = *self;
        let [stake, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        Label::styled(of_encounter(self.moment.view, site, ui.lang), STRONG).render(stake, buf);
        let answers = moment.view.answers();
        let told: Vec<_> =
            answers.iter().map(|it| of_answer(moment.view, site, *it, ui.lang)).collect();
        let longest = told.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
        let row = |row: usize| {
            let (name, terms) = &told[row];
            Line::from_iter([
                Span::styled(fit(name, longest + 2), STRONG),
                Span::styled(terms.text.clone(), style(terms.tone)),
            ])
        };
        Rows::new(ui, answers.len(), row)
            .selected(answers.iter().position(|it| *it == selected))
            .on_click(|row| Target::Answer(answers[row]))
            .render(list, buf);
    }

    /// The place, then its timing on a row of its own if there is room. The asides are left to the full card.
    fn answer(&self, width: u16) -> Vec<Line<'static>> {
        let Self { moment, ui } = *self;
        let Some(topic) = Topic::of(moment, ui.lang) else {
            return vec![doing(moment, ui.lang).into()];
        };
        let heading =
            tr!(ui.lang, "hero-card-heading", title = topic.title, distance = topic.distance);
        let spans = |remarks: Vec<Remark>| {
            let told = remarks.into_iter().filter(|remark| remark.tone != Tone::Aside);
            told.map(|remark| Span::styled(format!(" {}", remark.text), style(remark.tone)))
        };
        let mut place = Line::from(Span::styled(heading, STRONG));
        place.extend(spans(topic.remarks));
        let mut timing = Line::from_iter(spans(topic.timing));
        timing.extend(
            tomorrow(moment.view, ui.lang).map(|change| Span::styled(format!(" {change}"), WATER)),
        );
        if place.width().max(timing.width()) <= width.into() {
            return vec![place, timing];
        }
        place.extend(timing);
        vec![place]
    }

    /// Each says what the selected place would leave of it. A click on them opens the sheet.
    fn draw_figures(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = *self;
        let (view, lang) = (moment.view, ui.lang);
        let figure = |noun: &str, now: u16, then: u16, style: Style| {
            let change = if then == now { String::new() } else { format!(" → {then}") };
            [
                Span::styled(tr!(lang, noun), FAINT),
                Span::styled(format!(" {now}{change}  "), style.patch(STRONG)),
            ]
        };
        let (hp, steps) = moment.outlook();
        let hp = figure("hero-gauge-hp", moment.hp().into(), hp.into(), health(hp));
        let steps = figure("hero-strip-steps", view.steps, steps, WATER);
        let content = match view.bag.last() {
            Some(find) if view.carried() == 0 => find_title(find, lang).to_lowercase(),
            _ => coins(view.carried(), lang),
        };
        let label = if view.room() < TIGHT_BAG {
            tr!(lang, "hero-strip-bag-tight", content, room = view.room())
        } else {
            tr!(lang, "hero-strip-bag", content)
        };
        let bag = KeyButton { ui, hint: &ui.voice.hint_as(Act::Bag, label) };
        let width = if view.bag.is_empty() { 0 } else { bag.width() };
        let [figures, pocket] = Layout::horizontal([Constraint::Fill(1), width.into()]).areas(area);
        let mut line = Line::from([hp, steps].concat());
        // The map has no sign for the town while an encounter hides it.
        let back = Line::from_iter(figure("hero-strip-back", view.back, view.back, PLAIN));
        if moment.is_an_encounter() && line.width() + back.width() <= figures.width.into() {
            line.extend(back);
        }
        Label::new(line).render(figures, buf);
        ui.button(figures, Act::Sums);
        bag.render(pocket, buf);
    }
}
