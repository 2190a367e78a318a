//! The title screen's picture: the game's name over the town, with the companion in its garden.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    app::Ui,
    kit::draw::{
        Canvas, Paint,
        pets::{grown_pet, happy_pet},
        scenery::{self, Hour},
        town::{self, HEIGHT, Site, WIDTH},
    },
    kit::game::GrownPet,
};

pub struct Town<'a> {
    pub hour: Hour,
    pub companion: Option<&'a GrownPet>,
    pub ui: &'a Ui<'a>,
}

impl Widget for Town<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let beat = self.ui.beat;
        let mut canvas = Canvas::fitting(area, WIDTH as u16, HEIGHT as u16, self.ui.look);
        let site = Site::on(&canvas);
        scenery::clear_sky(&mut canvas, site.horizon(), self.hour, beat);
        site.paint(&mut canvas, self.hour, beat);
        site.paint_folk(&mut canvas, beat);
        let hop = i32::from(beat % 4 == 3);
        let pet = self.companion.map_or_else(|| happy_pet(0), |pet| grown_pet(&pet.kind, pet.form));
        let middle = site.left + WIDTH - 1 - pet.width() / 2;
        canvas.stand(&pet, middle, site.ground + 4 - hop);
        paint_name(&mut canvas);
        canvas.render(area, buf);
    }
}

/// Its shadow keeps it readable against any sky.
fn paint_name(canvas: &mut Canvas) {
    let name = town::name();
    let shadow = name.repainted(|_| Paint::Ink);
    let left = (canvas.width() - name.width()) / 2;
    let top = 1 + (canvas.height() - HEIGHT).max(0) / 3;
    for (x, y) in [(1, 0), (0, 1), (1, 1)] {
        canvas.decorate(&shadow, left + x, top + y);
    }
    canvas.stamp(name, left, top);
}
