//! The town, as the title screen and a campaign's ending show it: the hero at the gate, the street, and the pets in their garden.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    games::nursery::draw::happy_pet,
    kit::draw::{
        Canvas, Paint, Patch, Sheet,
        scenery::{self, Hour},
    },
    ui::Ui,
};

static ART: Sheet = Sheet::new(include_str!("../../assets/town/title.sprites"));

/// The pixels that the town is drawn for. Woods fill whatever is left on each side.
const WIDTH: i32 = 80;
const HEIGHT: i32 = 28;
/// Each building, after the column of its middle.
const STREET: [(i32, &str); 6] = [
    (14, "wall"),
    (35, "wall"),
    (24, "gatehouse"),
    (41, "cottage"),
    (61, "townhouse"),
    (52, "post"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Title,
    Saved,
    Sacked,
}

pub struct Town<'a> {
    pub occasion: Occasion,
    pub hour: Hour,
    pub ui: &'a Ui<'a>,
}

/// Where the town stands on its canvas.
#[derive(Clone, Copy)]
struct Site {
    left: i32,
    ground: i32,
}

impl Widget for Town<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut canvas = Canvas::fitting(area, WIDTH as u16, HEIGHT as u16, self.ui.look);
        let spare = (canvas.height() - HEIGHT).max(0);
        let site =
            Site { left: (canvas.width() - WIDTH) / 2, ground: canvas.height() - 5 - spare / 3 };
        self.paint_land(&mut canvas, site);
        self.paint_street(&mut canvas, site);
        if self.occasion == Occasion::Sacked {
            self.paint_fires(&mut canvas, site);
        } else {
            self.paint_folk(&mut canvas, site);
        }
        if self.occasion == Occasion::Title {
            self.paint_name(&mut canvas, 1 + spare / 3);
        }
        canvas.render(area, buf);
    }
}

impl Town<'_> {
    fn is_dark(&self) -> bool {
        matches!(self.hour, Hour::Dusk | Hour::Night)
    }

    fn paint_land(&self, canvas: &mut Canvas, Site { left, ground }: Site) {
        let horizon = ground - 3;
        let sky = if self.occasion == Occasion::Title { scenery::clear_sky } else { scenery::sky };
        sky(canvas, horizon, self.hour, self.ui.beat);
        scenery::hills(canvas, horizon, 6, self.hour);
        let (grass, tuft, road) = if self.is_dark() {
            (Paint::Green, Paint::Forest, Paint::Brown)
        } else {
            (Paint::Grass, Paint::Lime, Paint::Tan)
        };
        let meadow = Patch::new(0, horizon, canvas.width(), canvas.height() - horizon);
        canvas.fill(meadow, grass);
        scenery::speckle(canvas, meadow, 19, tuft);
        canvas.fill(Patch::new(0, ground, left + 66, 3), road);

        let west = (0..left + 6).rev().step_by(6);
        let east = (left + WIDTH + 4..canvas.width() + 3).step_by(6);
        for x in west.chain(east) {
            let jitter = (scenery::noise(x, 0) % 3) as i32;
            canvas.stand(ART.get(if jitter == 0 { "oak" } else { "pine" }), x, ground - jitter);
        }
    }

    fn paint_street(&self, canvas: &mut Canvas, Site { left, ground }: Site) {
        let pane = if self.is_dark() { Paint::Yellow } else { Paint::Navy };
        for (x, name) in STREET {
            let lit = ART.get(name).recoloured(&[(Paint::Navy, pane)]);
            canvas.stand(&lit, left + x, ground);
        }
        let is_gusty = self.ui.beat % 2 == 1;
        let flag = ART.get(if is_gusty { "flag-waving" } else { "flag" });
        canvas.stamp(flag, left + 24, ground - 13);
        canvas.decorate(ART.get("smoke"), left + 43, ground - 13 - (self.ui.beat % 3) as i32);
    }

    fn paint_folk(&self, canvas: &mut Canvas, Site { left, ground }: Site) {
        let sway = (self.ui.beat / 2 % 2) as i32;
        canvas.stand(&ART.get("hero").mirrored(), left + 9 - sway, ground + 3);
        canvas.stand(ART.get("postman"), left + 46 + sway, ground + 3);
        let hop = i32::from(self.ui.beat % 4 == 3);
        canvas.stand(&happy_pet(0), left + 73, ground + 4 - hop);
    }

    fn paint_fires(&self, canvas: &mut Canvas, Site { left, ground }: Site) {
        for (index, (x, height)) in
            [(17, 10), (24, 0), (31, 10), (40, 8), (61, 8)].into_iter().enumerate()
        {
            let name =
                if (index + self.ui.beat).is_multiple_of(2) { "fire" } else { "fire-flickering" };
            canvas.stand(ART.get(name), left + x, ground - height);
        }
    }

    /// Its shadow keeps it readable against any sky.
    fn paint_name(&self, canvas: &mut Canvas, top: i32) {
        let name = ART.get("name");
        let shadow = name.repainted(|_| Paint::Ink);
        let left = (canvas.width() - name.width()) / 2;
        for (x, y) in [(1, 0), (0, 1), (1, 1)] {
            canvas.decorate(&shadow, left + x, top + y);
        }
        canvas.stamp(name, left, top);
    }
}
