//! The title screen's picture: the game's name over the town, with the companion in its garden.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    app::Ui,
    kit::draw::{
        Canvas, Paint,
        pets::{grown_pet, happy_pet, sleeping_pet},
        scenery::{self, Hour},
        town::{self, HEIGHT, Site, WIDTH},
    },
    profile::{Companion, Temper},
    rules::Timestamp,
};

pub struct Town<'a> {
    pub now: Timestamp,
    pub companion: Option<&'a Companion>,
    pub ui: &'a Ui<'a>,
}

impl Widget for Town<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (beat, hour) = (self.ui.beat, Hour::at(self.now.hour()));
        let mut canvas = Canvas::fitting(area, WIDTH as u16, HEIGHT as u16, self.ui.look);
        let site = Site::on(&canvas);
        scenery::clear_sky(&mut canvas, site.horizon(), hour, beat);
        site.paint(&mut canvas, hour, beat);
        site.paint_folk(&mut canvas, beat);
        let is_asleep = self.companion.is_some_and(|it| it.temper(self.now) == Temper::Asleep);
        let hop = i32::from(beat % 4 == 3 && !is_asleep);
        let pet = match self.companion.map(|it| &it.resident.pet) {
            Some(pet) if is_asleep => sleeping_pet(&pet.kind, pet.form, self.ui.lang.guises),
            Some(pet) => grown_pet(&pet.kind, pet.form, self.ui.lang.guises),
            None => happy_pet(0),
        };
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
