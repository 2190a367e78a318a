//! A leader's head and shoulders, against a banner.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Ui, sprites};
use crate::{
    games::arena::game::{Rank, Town},
    kit::draw::{Canvas, Paint, Patch},
};

/// In pixels: a portrait with the margin beside it, and its head alone.
pub const PORTRAIT_WIDTH: u16 = 16;
pub const PORTRAIT_HEIGHT: u16 = 12;

pub struct Portrait<'a> {
    pub town: &'a Town,
    pub rank: Rank,
    pub ui: &'a Ui<'a>,
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, rank, ui } = self;
        let mut canvas = Canvas::fitting(area, PORTRAIT_WIDTH, PORTRAIT_HEIGHT, ui.look);
        let width = canvas.width();
        let height = canvas.height();
        let mut bust = sprites::leader(town.warlord(), rank);
        let mut banner = [Paint::Wine, Paint::Red];
        if town.warlord_fell() && !town.progress().lost {
            bust = sprites::beaten(&bust);
            banner = [Paint::Navy, Paint::Blue];
        }
        canvas.fill(Patch::new(0, 0, width, height), banner[0]);
        canvas.fill(Patch::new(0, height * 2 / 3, width, height), banner[1]);
        // A low frame cuts the shoulders, and not the head.
        canvas.stand(&bust, width / 2, height.max(bust.height()));
        canvas.render(area, buf);
    }
}
