//! What a tall screen has room for: the spots by distance, and the coins of each day.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Modifier,
    text::{Line, Span},
    widgets::{Bar, BarChart, Widget},
};

use super::moment::Moment;
use crate::{
    games::hero::{
        board::Target,
        game::{Site, Spot, View},
        text::{
            ending::daily_gold,
            errands::time_left,
            things::{coins, spot_title, steps},
        },
    },
    kit::{
        draw::{
            Panel, Rows, Ui,
            theme::{FAINT, GOLD, MAGIC},
        },
        game::DAYS,
        text::{fit, tr},
    },
};

const TITLE_COLUMNS: usize = 9;

pub struct SpotList<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for SpotList<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut panel = Panel::new(self.ui);
        if !self.moment.view.spots.is_empty() {
            panel = panel.title(tr!(self.ui.lang, "hero-spots"));
        }
        self.draw_rows(panel.draw(area, buf), buf);
    }
}

impl SpotList<'_> {
    pub fn draw_rows(&self, area: Rect, buf: &mut Buffer) {
        let spots = &self.moment.view.spots;
        let selected = spots.iter().position(|spot| Some(spot.at) == self.moment.focus.at());
        Rows::new(self.ui, spots.len(), |index| self.line(&spots[index]))
            .selected(selected.filter(|_| !area.is_empty()))
            .on_click(|index| Target::Place(spots[index].at))
            .render(area, buf);
    }

    fn line(&self, spot: &Spot) -> Line<'static> {
        let view = self.moment.view;
        let lang = self.ui.lang;
        let site = view.site(spot.at);
        let (note, style) = match (site.and_then(|it| it.errands().next()), site.map(Site::gold)) {
            (Some(errand), _) => (time_left(view, errand, lang), MAGIC),
            (None, Some(gold @ 1..)) => (coins(gold, lang), GOLD),
            (None, _) => (String::new(), GOLD),
        };
        Line::from_iter([
            Span::raw(fit(&spot_title(view, spot, lang), TITLE_COLUMNS)),
            Span::styled(format!("{:>8}", steps(spot.steps, lang)), FAINT),
            Span::styled(format!("{note:>10}"), style),
        ])
    }
}

pub struct Days<'a> {
    pub view: &'a View,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Days<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let inside = Panel::new(self.ui).title(tr!(self.ui.lang, "hero-days")).draw(area, buf);
        let gold = daily_gold(self.view);
        let bar = |day: usize| {
            let gold = gold.get(day - 1).copied().unwrap_or(0);
            Bar::with_label(day.to_string(), gold.into())
        };
        BarChart::new((1..=DAYS.into()).map(bar).collect::<Vec<_>>())
            .bar_width((inside.width / u16::from(DAYS)).saturating_sub(1))
            .bar_style(GOLD)
            .value_style(GOLD.add_modifier(Modifier::REVERSED))
            .label_style(FAINT)
            .render(inside, buf);
    }
}
