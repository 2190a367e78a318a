//! What is coming: the basket of today and of tomorrow, tonight's weather, and the storms.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line, widgets::Widget};
use unicode_width::UnicodeWidthStr;

use super::fitting;
use crate::{
    games::colony::{
        board::{Pick, Target},
        draw::moment::Moment,
        text::{prospect, storms},
    },
    kit::{
        draw::{
            Label, Ui,
            theme::{BAD, FAINT, PLAIN, SELECTED, STRONG, WATER},
        },
        game::DAYS,
        text::{Say, tr},
    },
    rules::{
        colony::{EASY_LOSS, Need, STORM_LOSS},
        content::Treat,
    },
};

pub const BASKET_ROWS: u16 = 2;
const GAP: u16 = 2;

pub struct Basket<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Basket<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let view = self.moment.view;
        let Some(picnic) = &view.picnic else { return };
        let mut rows = area.rows();
        let [today, tomorrow] = std::array::from_fn(|_| rows.next().unwrap_or_default());
        let headings = ["garden-today", "garden-tomorrow"].map(|id| tr!(self.ui.lang, id));
        let mut x = area.x + headings.iter().map(|it| it.width()).max().unwrap_or(0) as u16 + GAP;
        Label::styled(&headings[0], FAINT).render(today, buf);
        if !picnic.tomorrow.is_empty() {
            Label::styled(&headings[1], FAINT).render(tomorrow, buf);
        }
        // Tomorrow's dishes stand under today's, and so do the toys.
        for need in Need::BOTH {
            let first = self.draw_treats(&picnic.basket, need, true, from(today, x), buf);
            let second = self.draw_treats(&picnic.tomorrow, need, false, from(tomorrow, x), buf);
            x = first.max(second) + GAP;
        }
        self.draw_tonight(from(today, x - GAP), buf);
        let wordings = storms(view, self.ui.lang).into_iter().map(|it| Line::styled(it, WATER));
        let room = from(tomorrow, x - GAP);
        Label::new(fitting(wordings, room.width)).right().render(room, buf);
        self.ui.explain(room, || tr!(self.ui.lang, "garden-explain-storms", loss = STORM_LOSS));
    }
}

/// What lies of a row from a column on.
fn from(row: Rect, x: u16) -> Rect {
    Rect { x, ..row }.intersection(row)
}

impl Basket<'_> {
    /// Returns the column after the last treat and its gap.
    fn draw_treats(
        &self,
        basket: &[Treat],
        need: Need,
        is_today: bool,
        row: Rect,
        buf: &mut Buffer,
    ) -> u16 {
        let Self { moment, ui } = self;
        let mut x = row.x;
        for &treat in basket.iter().filter(|treat| treat.need() == need) {
            let name = treat.say(ui.lang);
            let own = Rect { x, width: name.width() as u16, ..row }.intersection(row);
            Label::styled(name, if is_today { self.style(treat) } else { PLAIN }).render(own, buf);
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
        x
    }

    fn style(&self, treat: Treat) -> Style {
        if self.moment.pick == Some(Pick::Treat(treat)) {
            SELECTED
        } else if self.moment.view.care_left[treat.need()] {
            STRONG
        } else {
            FAINT
        }
    }

    fn draw_tonight(&self, room: Rect, buf: &mut Buffer) {
        let view = self.moment.view;
        let lang = self.ui.lang;
        if view.progress.day == DAYS {
            return;
        }
        let weather = view.tonight();
        let (loss, style) =
            if weather.is_storm() { (STORM_LOSS, BAD.patch(STRONG)) } else { (EASY_LOSS, FAINT) };
        let long = tr!(lang, format!("garden-tonight-{weather}"), loss);
        let short = tr!(lang, format!("garden-tonight-short-{weather}"));
        let wordings = [long.clone(), short].map(|it| Line::styled(it, style));
        Label::new(fitting(wordings, room.width)).right().render(room, buf);
        self.ui.explain(room, || long);
    }
}
