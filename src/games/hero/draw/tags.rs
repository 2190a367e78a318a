//! What is written on the picture of the land, and what the mouse can reach there.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Modifier, Style},
    text::Span,
    widgets::{Clear, Widget},
};

use super::{
    camera::{Camera, ELBOW_ROOM},
    marks::{ERRAND_SIGN, Mark},
    moment::Moment,
};
use crate::{
    games::hero::{board::Target, text::errands::time_left},
    kit::{
        draw::{Canvas, POINTER, Paint, Patch, Ui},
        text::tr,
    },
};

/// A mark, and the pixels that its figure took.
pub struct Placed<'a> {
    pub mark: Mark<'a>,
    pub figure: Patch,
}

pub struct Tags<'a> {
    pub moment: &'a Moment<'a>,
    pub canvas: &'a Canvas,
    pub camera: Camera,
    pub placed: &'a [Placed<'a>],
    pub hero: Patch,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Tags<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let name = &self.moment.view.name;
        let hero = self.canvas.cells(self.hero);
        self.ui.explain(hero, || tr!(self.ui.lang, "hero-explain-hero", name));
        let (in_sight, out_of_sight): (Vec<_>, Vec<_>) =
            self.placed.iter().partition(|placed| self.camera.shortfall(placed.mark.at) == (0, 0));
        for placed in in_sight {
            self.label(placed, area, buf);
        }
        for placed in out_of_sight {
            self.point_at(&placed.mark, area, buf);
        }
        self.label_blow(area, buf);
    }
}

impl Tags<'_> {
    /// A figure's coins, or its errand's days, stand at its foot, unless the hero does.
    fn label(&self, Placed { mark, figure }: &Placed, area: Rect, buf: &mut Buffer) {
        let Self { moment, canvas, ui, .. } = *self;
        let cells = canvas.cells(*figure);
        mark.register(cells, moment.view, ui);
        let foot = Position::new(cells.right(), cells.bottom().saturating_sub(1));
        let tag = match mark.errand() {
            Some(errand) => Some((time_left(moment.view, errand, ui.lang), Paint::Pink)),
            None => (mark.gold() > 0).then(|| (mark.gold().to_string(), Paint::Yellow)),
        };
        if let Some((text, paint)) = tag.filter(|_| !canvas.cells(self.hero).contains(foot)) {
            self.write(&text, paint, foot, area, buf);
        }
        if Some(mark.at) == moment.focus.at() && mark.at != moment.hero_at {
            let beside = Position::new(cells.x.saturating_sub(2), cells.y + cells.height / 2);
            ui.rest_cursor(self.write(POINTER, Paint::Yellow, beside, area, buf).as_position());
        }
    }

    /// A spot that is out of sight gets an arrow on the edge of the picture.
    fn point_at(&self, mark: &Mark, area: Rect, buf: &mut Buffer) {
        let Self { moment, canvas, camera, ui, .. } = *self;
        if moment.focus.at().is_none() || moment.view.spot(mark.at).is_none() {
            return;
        }
        let (x, y) = camera.feet(mark.at);
        let (right, down) = camera.shortfall(mark.at);
        let last_column = canvas.width() - 1;
        let last_row = canvas.height() - 1;
        let row = (y - 1).clamp(camera.horizon, last_row);
        let column = x.clamp(0, last_column);
        let is_off_a_side = right.abs() >= down.abs();
        let (arrow, x, y) = if is_off_a_side && right > 0 {
            ("◂", 0, row)
        } else if is_off_a_side {
            ("▸", last_column, row)
        } else if down > 0 {
            let under_the_notices = 2 * moment.view.errands().len() as i32;
            ("▴", column, under_the_notices.max(camera.horizon - 1))
        } else {
            ("▾", column, last_row)
        };
        let cell = canvas.cells(Patch::new(x, y, 1, 1));
        let (text, paint) = match mark.errand() {
            Some(_) => (format!("{ERRAND_SIGN}{arrow}"), Paint::Pink),
            None => (arrow.to_owned(), Paint::White),
        };
        let tag = self.write(&text, paint, cell.as_position(), area, buf);
        mark.register(tag, moment.view, ui);
    }

    /// Shows what a blow took over the head of whoever it hit.
    fn label_blow(&self, area: Rect, buf: &mut Buffer) {
        let Some(strike) = self.moment.strike().filter(|strike| strike.points > 0) else { return };
        let shift = if strike.by_hero { 2 * ELBOW_ROOM } else { 0 };
        let victim = self.canvas.cells(Patch { x: self.hero.x + 2 + shift, ..self.hero });
        let paint = if strike.by_hero { Paint::White } else { Paint::Orange };
        let at = Position::new(victim.x, victim.y.saturating_sub(1));
        self.write(&format!("−{}", strike.points), paint, at, area, buf);
    }

    /// Writes on the picture, as near to a cell as the area allows, and returns the cells taken.
    fn write(&self, text: &str, paint: Paint, at: Position, area: Rect, buf: &mut Buffer) -> Rect {
        let look = self.ui.look;
        let style = Style::new().fg(look.colour(paint)).bg(look.colour(Paint::Night));
        let tag = Span::styled(text, style.add_modifier(Modifier::BOLD));
        let cells = Rect::new(at.x, at.y, tag.width() as u16, 1).clamp(area);
        Clear.render(cells, buf);
        tag.render(cells, buf);
        cells
    }
}
