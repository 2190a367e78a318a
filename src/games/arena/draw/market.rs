//! The day's offers.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Ui, preview::Preview, scene::sprites, thirds};
use crate::{
    games::arena::{
        board::{Held, SHELVES, Spot, Target},
        game::{Offer, Ware},
        text::{about_offer, ware_name},
    },
    kit::{
        draw::{
            Canvas, Ends, Label, Panel,
            theme::{ACCENT, FAINT, GOLD, MAGIC, SELECTED, STRONG},
        },
        text::{Say, tr},
    },
};

/// The cells of a stall's picture.
const PICTURE_ROWS: u16 = 4;
const PICTURE_COLUMNS: u16 = 8;

pub fn height(is_roomy: bool) -> u16 {
    SHELVES as u16 * if is_roomy { PICTURE_ROWS } else { 1 }
}

pub struct Market<'a> {
    pub preview: &'a Preview<'a>,
    pub is_roomy: bool,
    pub ui: &'a Ui<'a>,
}

impl Widget for Market<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let shelves: [Rect; SHELVES] = Layout::vertical([Constraint::Fill(1); SHELVES]).areas(area);
        for (number, stall) in (1..).zip(shelves.into_iter().flat_map(thirds)) {
            self.draw_stall(number, stall, buf);
        }
    }
}

impl Market<'_> {
    fn draw_stall(&self, number: usize, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui, .. } = *self;
        let spot = Spot::Stall(number);
        let inside = Panel::new(ui).selected(preview.board.spot == spot).draw(area, buf);
        ui.on_click(area, Target::Spot(spot));
        let Ok(offer) = preview.before.offer(number) else {
            if number <= preview.before.stalls() {
                Label::styled(tr!(ui.lang, "arena-sold"), FAINT).render(inside, buf);
            }
            return;
        };
        ui.explain(area, || about_offer(ui.lang, offer));
        let name = Span::styled(ware_name(ui.lang, &offer.ware), self.name_style(number, offer));
        if self.is_roomy {
            self.draw_with_picture(name, offer, inside, buf);
        } else {
            self.draw_on_one_row(name, offer, inside, buf);
        }
    }

    fn draw_on_one_row(&self, name: Span, offer: &Offer, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let mut line = Line::from(name);
        if let Some(company) = offer.company().filter(|company| !company.is_general()) {
            line.push_span(Span::styled(format!(" {}", company.troop.formation.say(lang)), FAINT));
        }
        Ends::new(line, self.price(offer, lang.amount(offer.price))).render(area, buf);
    }

    fn draw_with_picture(&self, name: Span, offer: &Offer, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let columns = [Constraint::Length(PICTURE_COLUMNS), Constraint::Fill(1)];
        let [picture, words] = Layout::horizontal(columns).areas(area);
        let mut canvas = Canvas::new(picture, 1, self.ui.look);
        canvas.stamp(&sprites::ware(&offer.ware), 0, 0);
        canvas.render(picture, buf);

        let talent = match &offer.ware {
            Ware::Company(company) => {
                tr!(lang, format!("arena-talent-{}", company.troop.formation))
            }
            Ware::Rune(_) => tr!(lang, "arena-talent-rune"),
        };
        let price = self.price(offer, tr!(lang, "arena-coins", coins = offer.price));
        let lines = [name, Span::styled(talent, FAINT), price];
        for (line, row) in lines.into_iter().zip(words.rows()) {
            Label::new(line).render(row, buf);
        }
    }

    fn is_affordable(&self, offer: &Offer) -> bool {
        offer.price <= self.preview.before.purse()
    }

    fn name_style(&self, number: usize, offer: &Offer) -> Style {
        let board = self.preview.board;
        if board.held == Some(Held::Offer(number)) {
            SELECTED
        } else if board.spot == Spot::Stall(number) {
            ACCENT
        } else if !self.is_affordable(offer) {
            FAINT
        } else if offer.rune().is_some() {
            MAGIC
        } else {
            STRONG
        }
    }

    fn price(&self, offer: &Offer, price: String) -> Span<'static> {
        if self.is_affordable(offer) {
            Span::styled(price, GOLD)
        } else {
            Span::styled(format!("✗ {price}"), FAINT)
        }
    }
}
