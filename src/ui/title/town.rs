//! The town, as the title screen shows it.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    kit::draw::{
        Canvas, Paint, Patch,
        scenery::{self, Hour},
    },
    ui::Ui,
};

pub struct Town<'a> {
    pub hour: Hour,
    pub ui: &'a Ui<'a>,
}

impl Widget for Town<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut canvas = Canvas::fitting(area, 80, 28, self.ui.look);
        let horizon = canvas.height() - 8;
        scenery::sky(&mut canvas, horizon, self.hour, self.ui.beat);
        scenery::hills(&mut canvas, horizon, 7, self.hour);
        let lawn = Patch::new(0, horizon, canvas.width(), 8);
        canvas.fill(lawn, Paint::Grass);
        scenery::speckle(&mut canvas, lawn, 20, Paint::Lime);
        canvas.render(area, buf);
    }
}
