//! The day's offers, in one row beside the purse.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Span,
    widgets::Widget,
};

use super::{Ui, sprites};
use crate::{
    games::arena::{
        board::{Held, Preview, Saving, Spot, Target},
        game::{Company, Offer},
        text::{about_offer, headcount, rune_name, selling_point},
    },
    kit::{
        draw::{
            Canvas, Label, Panel,
            theme::{ACCENT, FAINT, GOLD, GOOD, MAGIC, SELECTED, STRONG, WATER},
        },
        text::tr,
    },
};

/// The cells of a stall's picture, and the least card that has one.
const PICTURE_ROWS: u16 = 4;
const PICTURE_COLUMNS: u16 = 8;
const PICTURED_CARD: u16 = 22;
/// A name, a price, a selling point and what it would save. Where rows are short, the last two share one, and then go.
const WORD_ROWS: u16 = 4;
const LEAST_ROWS: u16 = 2;
const HEADING_COLUMNS: u16 = 12;
/// Fewer offers do not make wider cards.
const LEAST_STALLS: usize = 3;

/// The rows that it takes of a tab that has `spare` rows beside the lanes.
pub fn height(spare: u16) -> u16 {
    spare.clamp(LEAST_ROWS, WORD_ROWS)
}

pub struct Market<'a> {
    pub preview: &'a Preview<'a>,
    pub ui: &'a Ui<'a>,
}

impl Widget for Market<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let columns = [Constraint::Length(HEADING_COLUMNS), Constraint::Fill(1)];
        let [heading, stalls] = Layout::horizontal(columns).areas(area);
        self.draw_heading(heading, buf);
        let count = self.preview.before.stalls();
        let stalls =
            Layout::horizontal(vec![Constraint::Fill(1); count.max(LEAST_STALLS)]).split(stalls);
        for (number, &stall) in (1..=count).zip(stalls.iter()) {
            self.draw_stall(number, stall, buf);
        }
    }
}

impl Market<'_> {
    fn draw_heading(&self, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui } = *self;
        let town = preview.before;
        let lines = [
            Label::styled(format!(" {}", tr!(ui.lang, "arena-for-hire")), STRONG),
            Label::styled(
                format!(" {}", tr!(ui.lang, "arena-purse", coins = town.purse())),
                GOLD.patch(STRONG),
            ),
        ];
        for (line, row) in lines.into_iter().zip(words_of(area).rows()) {
            line.render(row, buf);
        }
        let tuning = town.tuning();
        ui.explain(area, || {
            tr!(ui.lang, "arena-explain-purse", wage = tuning.wage, bounty = tuning.bounty)
        });
    }

    fn draw_stall(&self, number: usize, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui } = *self;
        let spot = Spot::Stall(number);
        // The last column parts it from the next, unless a long name needs it.
        let width = area.width.saturating_sub(1);
        Panel::new(ui).selected(preview.board.spot == spot).render(Rect { width, ..area }, buf);
        let mut inside = Rect { x: area.x + 1, width, ..area };
        ui.on_click(area, Target::Spot(spot));
        let Ok(offer) = preview.before.offer(number) else {
            return Label::styled(tr!(ui.lang, "arena-sold"), FAINT).render(words_of(inside), buf);
        };
        ui.explain(area, || about_offer(ui.lang, offer));
        if area.height >= PICTURE_ROWS && area.width >= PICTURED_CARD && !ui.look.is_plain() {
            let columns = [Constraint::Length(PICTURE_COLUMNS), Constraint::Fill(1)];
            let [picture, rest] = Layout::horizontal(columns).areas(inside);
            let mut canvas = Canvas::new(picture, 1, ui.look);
            canvas.stamp(&sprites::ware(&offer.ware, ui.lang.guises), 0, 0);
            canvas.render(picture, buf);
            inside = rest;
        }
        let tone = if self.is_affordable(offer) { GOLD } else { FAINT };
        let price = Span::styled(tr!(ui.lang, "arena-coins", coins = offer.price), tone);
        let fits = |words: &String| words.chars().count() <= inside.width.into();
        let says_slow = inside.height < WORD_ROWS;
        let name = Span::styled(self.name(offer, says_slow, fits), self.name_style(number, offer));
        // A campaign's screen is too full to praise what the purse cannot pay.
        let is_praised = self.is_affordable(offer) || !preview.before.has_a_scroll();
        let point =
            is_praised.then(|| self.point(offer)).filter(fits).map(|it| Span::styled(it, FAINT));
        let use_of = || self.use_of(number, offer).filter(|it| it.width() <= inside.width.into());
        let lines = if inside.height < WORD_ROWS {
            [name, price, use_of().or(point).unwrap_or_default(), Span::default()]
        } else {
            // The lanes tell of an offer in hand. A campaign has more cards, and more words above them.
            let is_selected = preview.board.spot == spot;
            let is_told =
                preview.board.held.is_none() && (is_selected || !preview.before.has_a_scroll());
            let use_of = is_told.then(use_of).flatten().or_else(|| self.delay(offer));
            [name, price, point.unwrap_or_default(), use_of.unwrap_or_default()]
        };
        for (line, row) in lines.into_iter().zip(words_of(inside).rows()) {
            Label::new(line).render(row, buf);
        }
    }

    /// What an offer would save, and on which night. A slow one at least says when it fights.
    fn use_of(&self, number: usize, offer: &Offer) -> Option<Span<'static>> {
        let (lang, town) = (self.ui.lang, self.preview.before);
        let Some(saving) = Saving::of_offer(town, number) else {
            return self.delay(offer).filter(|_| self.preview.board.spot == Spot::Stall(number));
        };
        Some(Span::styled(saving.briefly(lang), if saving.is_tonight() { GOOD } else { WATER }))
    }

    fn delay(&self, offer: &Offer) -> Option<Span<'static>> {
        self.is_slow(offer).then(|| Span::styled(tr!(self.ui.lang, "arena-card-late"), WATER))
    }

    /// A rune tells the most strength that it could add, so that it compares with a hire.
    fn point(&self, offer: &Offer) -> String {
        let gain = offer.rune().map(|rune| self.preview.before.most_gained_by(rune).rounded());
        match gain.filter(|gain| !gain.is_zero()) {
            Some(gain) => tr!(self.ui.lang, "arena-point-gain", gain),
            None => selling_point(self.ui.lang, offer),
        }
    }

    fn is_slow(&self, offer: &Offer) -> bool {
        offer.company().is_some_and(Company::is_slow) && !self.preview.before.forms_at_once()
    }

    /// `4 orcs`, `4 humans, slow`, `3 orcs, elite`, `×2 rune` or a pack's name for one. What a narrow card leaves out, the guiding line says.
    fn name(&self, offer: &Offer, says_slow: bool, fits: impl Fn(&String) -> bool) -> String {
        let lang = self.ui.lang;
        let Some(company) = offer.company() else {
            let name = offer.rune().map(|rune| rune_name(lang, rune)).filter(fits);
            return name.unwrap_or_else(|| tr!(lang, "arena-a-rune"));
        };
        let members = headcount(lang, company);
        let marked = if says_slow {
            self.is_slow(offer).then(|| tr!(lang, "arena-slow", members))
        } else {
            company.is_slow().then(|| tr!(lang, "arena-elite", members))
        };
        marked.filter(fits).unwrap_or(members)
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
}

fn words_of(area: Rect) -> Rect {
    area.centered_vertically(Constraint::Length(WORD_ROWS.min(area.height)))
}
