//! The basket: today's one meal and one game, each beside its key, and tomorrow's once there is reason to plan.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    games::colony::{
        board::{Act, Pick, Target},
        draw::moment::Moment,
        game::PetView,
        text::prospect,
    },
    kit::{
        draw::{
            Label, Ui,
            theme::{ACCENT, FAINT, PLAIN, SELECTED, STRONG},
        },
        text::{Say, tr},
    },
    rules::{colony::Need, content::Treat},
};

pub const BASKET_ROWS: u16 = 2;
const HEADING_WIDTH: u16 = 14;
const GAP: u16 = 2;

pub struct Basket<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Basket<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment: Moment { view, .. }, ui } = self;
        let Some(picnic) = &view.picnic else { return };
        let plans_ahead =
            !picnic.tomorrow.is_empty() && view.pets.iter().any(PetView::guessed_right);
        let halves: [Rect; 2] = Layout::horizontal([Constraint::Fill(1); 2]).areas(area);
        for (need, half) in Need::BOTH.into_iter().zip(halves) {
            let [today, tomorrow] = Layout::vertical([1, 1]).areas(half);
            let heading = Rect { width: HEADING_WIDTH, ..today };
            Label::new(self.heading(need)).render(heading, buf);
            ui.button(heading, Act::giving(need));
            if view.care_left[need] {
                self.draw_treats(&picnic.basket, need, true, today, buf);
            }
            if plans_ahead {
                Label::styled(tr!(ui.lang, "garden-tomorrow"), FAINT).render(tomorrow, buf);
                self.draw_treats(&picnic.tomorrow, need, false, tomorrow, buf);
            }
        }
    }
}

impl Basket<'_> {
    fn heading(&self, need: Need) -> Line<'static> {
        let left = self.moment.view.servings_left[need];
        let label = tr!(self.ui.lang, format!("garden-serve-{need}"), left);
        if left == 0 {
            return Span::styled(format!("✓ {label}"), FAINT).into();
        }
        let key = self.ui.voice.key(Act::giving(need));
        Line::from_iter([Span::styled(key + " ", ACCENT), Span::styled(label, PLAIN)])
    }

    fn draw_treats(
        &self,
        basket: &[Treat],
        need: Need,
        is_today: bool,
        row: Rect,
        buf: &mut Buffer,
    ) {
        let Self { moment, ui } = self;
        let mut x = row.x + HEADING_WIDTH;
        for &treat in basket.iter().filter(|treat| treat.need() == need) {
            let name = treat.say(ui.lang);
            let own = Rect { x, width: name.width() as u16, ..row }.intersection(row);
            Label::styled(name, if is_today { self.style(treat) } else { FAINT }).render(own, buf);
            if is_today {
                ui.on_click(own, Target::Pick(Pick::Treat(treat)));
            }
            ui.explain(own, || {
                let words = prospect(moment.view, moment.selected, treat, ui.lang).remove(0);
                tr!(
                    ui.lang,
                    "garden-explain-treat",
                    name = moment.selected_pet().name,
                    treat,
                    words
                )
            });
            x += own.width + GAP;
        }
    }

    fn style(&self, treat: Treat) -> Style {
        if self.moment.pick == Some(Pick::Treat(treat)) { SELECTED } else { STRONG }
    }
}
