//! What a narrow screen has under the map, in place of the sheet and the card: one row of figures, and the card's answer.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, Paragraph, Widget, Wrap},
};

use super::{
    card::{Topic, doing, foes_gauge},
    moment::Moment,
    sheet::health,
    words::style,
};
use crate::{
    games::hero::{
        board::{Act, Target},
        text::{
            card::Tone,
            things::{coins, tomorrow},
        },
    },
    kit::{
        draw::{
            KeyButton, Label, Ui,
            theme::{FAINT, FILL, STRONG, WATER},
        },
        text::{tr, wrap},
    },
};

/// The answer always has these, so that the map keeps still. An errand's may need more.
const ANSWER_ROWS: u16 = 2;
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
        Paragraph::new(self.answer()).wrap(Wrap { trim: true }).render(words, buf);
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
        let rows = wrap(&self.answer().to_string(), width.saturating_sub(2).into()).len() as u16;
        1 + rows.max(ANSWER_ROWS)
    }

    /// The asides are left to the full card.
    fn answer(&self) -> Line<'static> {
        let Self { moment, ui } = *self;
        let Some(topic) = Topic::of(moment, ui.lang) else { return doing(moment, ui.lang).into() };
        let heading =
            tr!(ui.lang, "hero-card-heading", title = topic.title, distance = topic.distance);
        let mut line = Line::from(Span::styled(heading, STRONG));
        for remark in topic.remarks.iter().filter(|remark| remark.tone != Tone::Aside) {
            line.push_span(Span::styled(format!(" {}", remark.text), style(remark.tone)));
        }
        line.extend(
            tomorrow(moment.view, ui.lang).map(|change| Span::styled(format!(" {change}"), WATER)),
        );
        line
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
        let coins = coins(view.carried(), lang);
        let label =
            tr!(lang, "hero-strip-bag", coins, load = view.load(), capacity = view.capacity);
        let bag = KeyButton { ui, hint: &ui.voice.hint_as(Act::Bag, label) };
        let width = if view.bag.is_empty() { 0 } else { bag.width() };
        let [figures, pocket] = Layout::horizontal([Constraint::Fill(1), width.into()]).areas(area);
        let mut line = Line::from([hp, steps].concat());
        let name = Span::styled(format!("{}  ", view.name), STRONG);
        if line.width() + name.width() <= figures.width.into() {
            line.spans.insert(0, name);
        }
        Label::new(line).render(figures, buf);
        ui.button(figures, Act::Sums);
        bag.render(pocket, buf);
    }
}
