//! What a narrow screen has under the map, in place of the sheet and the card: one row of figures, and the card's answer.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, Clear, Paragraph, Widget, Wrap},
};

use super::{
    card::{Topic, doing, foes_gauge},
    moment::Moment,
    sheet::health,
    words::{corner_key, key_button, key_line, style},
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
            Label, Ui,
            theme::{FAINT, FILL, GOLD, STRONG, WATER},
        },
        text::{tr, wrap},
    },
};

/// A long answer takes more, from the foot of the map, so that the picture never changes size.
pub const ROWS: u16 = 3;
const GAP: u16 = 2;
const MAP_KEY_WIDTH: u16 = 7;
const GAUGE_WIDTH: u16 = 30;

pub struct Strip<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Strip<'_> {
    /// `area` is the whole tab.
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let topic = Topic::of(moment, ui.lang);
        let answer = topic
            .as_ref()
            .map_or_else(|| doing(moment, ui.lang).into(), |topic| self.answer(topic));
        let answer_rows =
            wrap(&answer.to_string(), area.width.saturating_sub(2).into()).len() as u16;
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(answer_rows.max(ROWS - 1)),
        ];
        let [map, figures, words] = Layout::vertical(rows).areas(area);
        Clear.render(figures.union(words), buf);
        Block::new().style(FILL).render(figures, buf);
        self.draw_figures(figures, buf);
        let words = words.inner(Margin::new(1, 0));
        Paragraph::new(answer).wrap(Wrap { trim: true }).render(words, buf);
        if let Some(gauge) = foes_gauge(moment, ui) {
            gauge.render(Rect::new(words.x, words.y + 1, GAUGE_WIDTH, 1), buf);
        }
        if let Some(topic) = topic {
            ui.on_click(words, Target::Place(topic.at));
            let beside_the_maps_key = Rect { width: map.width - MAP_KEY_WIDTH, ..map };
            corner_key(Act::Sums, tr!(ui.lang, "hero-key-sums"), beside_the_maps_key, ui, buf);
        }
    }
}

impl Strip<'_> {
    /// The asides are left to the full card.
    fn answer(&self, topic: &Topic) -> Line<'static> {
        let Self { moment, ui } = *self;
        let heading =
            tr!(ui.lang, "hero-card-heading", title = topic.title, distance = topic.distance);
        let mut line = Line::from(Span::styled(heading, STRONG));
        for remark in topic.remarks.iter().filter(|remark| remark.tone != Tone::Aside) {
            line.push_span(Span::styled(format!("  {}", remark.text), style(remark.tone)));
        }
        line.extend(
            tomorrow(moment.view, ui.lang).map(|change| Span::styled(format!("  {change}"), WATER)),
        );
        line
    }

    /// Each appears once it matters.
    fn draw_figures(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = *self;
        let (view, lang) = (moment.view, ui.lang);
        let figure = |noun: &str, value: String, style: Style| {
            Line::from_iter([
                Span::styled(tr!(lang, noun) + " ", FAINT),
                Span::styled(value, style.patch(STRONG)),
            ])
        };
        let mut parts = vec![
            (Span::styled(view.name.to_string(), STRONG).into(), None),
            (figure("hero-gauge-hp", moment.hp().to_string(), health(moment.hp())), None),
            (figure("hero-gauge-steps", view.steps.to_string(), WATER), None),
        ];
        if view.gold > 0 {
            parts.push((figure("hero-gauge-gold", coins(view.gold, lang), GOLD), None));
        }
        if !view.bag.is_empty() {
            let bag = tr!(
                lang,
                "hero-strip-bag",
                coins = coins(view.carried(), lang),
                load = view.load(),
                capacity = view.capacity
            );
            parts.push((key_line(Act::Bag, bag, ui), Some(Act::Bag)));
        }
        let mut rest = area.inner(Margin::new(1, 0));
        for (line, act) in parts {
            let widths = [Constraint::Length(line.width() as u16), Constraint::Fill(1)];
            let [own, after] = Layout::horizontal(widths).spacing(GAP).areas(rest);
            Label::new(line).render(own, buf);
            act.into_iter().for_each(|act| key_button(act, own, ui));
            rest = after;
        }
    }
}
