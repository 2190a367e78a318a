//! What is written on the picture of the land, and what the mouse can reach there.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
    style::{Modifier, Style},
    text::Span,
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    camera::{Camera, ELBOW_ROOM},
    marks::Mark,
    moment::Moment,
    notices::KEY_ROOM,
    words::right_end,
};
use crate::{
    games::hero::{
        board::Target,
        game::{HEIGHT, WIDTH},
    },
    kit::{
        draw::{Canvas, POINTER, Paint, Patch, Ui},
        text::tr,
    },
    rules::hero::Position as Tile,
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
        let Self { moment, canvas, camera, ui, .. } = self;
        let hero = canvas.cells(self.hero);
        ui.explain(hero, || tr!(ui.lang, "hero-explain-hero", name = moment.view.name));
        let (mut in_sight, out_of_sight): (Vec<_>, Vec<_>) =
            self.placed.iter().partition(|placed| camera.shortfall(placed.mark.at) == (0, 0));
        for Placed { mark, figure } in &in_sight {
            mark.register(canvas.cells(*figure), moment.view, ui);
        }
        // Nothing can be chosen while something happens, so the picture is left bare.
        if moment.focus.at().is_some() {
            in_sight.sort_by_key(|placed| Some(placed.mark.at) != moment.focus.at());
            // The keys stand in the top right corner.
            let mut taken = vec![right_end(area, KEY_ROOM.into())];
            for placed in in_sight {
                taken.extend(self.name(placed, &taken, area, buf));
            }
            taken.extend(self.name_the_fog(&taken, area, buf));
            self.point_beyond(&out_of_sight, &taken, area, buf);
        }
        self.label_blow(area, buf);
    }
}

fn is_clear_of(taken: &[Rect], place: Rect) -> bool {
    taken.iter().all(|it| !it.outer(Margin::new(1, 0)).intersects(place))
}

impl Tags<'_> {
    /// A name stands under its figure, or else beside it, where it hides no other name and as little of a figure as it can.
    fn name(
        &self,
        Placed { mark, figure }: &Placed,
        taken: &[Rect],
        area: Rect,
        buf: &mut Buffer,
    ) -> Option<Rect> {
        let Self { moment, canvas, ui, .. } = *self;
        let is_selected = Some(mark.at) == moment.focus.at();
        let (name, paint) = mark.name(moment.view, ui.lang)?;
        let text = if is_selected { format!("{POINTER}{name}") } else { name };
        let (cells, width) = (canvas.cells(*figure), text.width() as u16);
        let centred = (cells.x + cells.width / 2).saturating_sub(width / 2);
        let foot = cells.bottom().saturating_sub(1);
        let places = [
            (centred, cells.bottom()),
            (cells.right() + 1, foot),
            (cells.x.saturating_sub(width + 1), foot),
            (centred, foot),
        ];
        let others =
            self.placed.iter().map(|it| it.figure).filter(|it| it != figure).chain([self.hero]);
        let others: Vec<_> = others.map(|it| canvas.cells(it)).collect();
        let hidden =
            |place: &Rect| others.iter().map(|it| it.intersection(*place).area()).sum::<u32>();
        let places = places.map(|(x, y)| Rect::new(x, y, width, 1).clamp(area));
        let place =
            places.into_iter().filter(|place| is_clear_of(taken, *place)).min_by_key(hidden)?;
        self.write(
            &text,
            if is_selected { Paint::Yellow } else { paint },
            place.as_position(),
            area,
            buf,
        );
        if is_selected {
            buf.set_style(place, Modifier::REVERSED);
            ui.rest_cursor(place.as_position());
        }
        mark.register(place, moment.view, ui);
        Some(place)
    }

    /// Where two tiles of it lie side by side, as near as can be to the middle of the far edge.
    fn name_the_fog(&self, taken: &[Rect], area: Rect, buf: &mut Buffer) -> Option<Rect> {
        let Self { moment, canvas, camera, ui, .. } = *self;
        let text = tr!(ui.lang, "hero-map-fog");
        let is_foggy = |at: Tile| {
            (1..WIDTH).contains(&at.x)
                && (0..HEIGHT).contains(&at.y)
                && moment.chart.get(at).is_none()
        };
        let tiles =
            camera.tiles().filter(|at| is_foggy(*at) && is_foggy(Tile { x: at.x + 1, ..*at }));
        let corners = tiles
            .filter(|at| camera.shortfall(*at) == (0, 0))
            .map(|at| canvas.cells(camera.patch(at)));
        let places =
            corners.map(|tile| Rect::new(tile.x + 1, tile.y, text.width() as u16, 1).clamp(area));
        let distance = |place: &Rect| {
            (area.right() - place.right()) / 4 + place.y.abs_diff(area.y + area.height / 3)
        };
        let place = places.filter(|place| is_clear_of(taken, *place)).min_by_key(distance)?;
        Some(self.write(&text, Paint::Stone, place.as_position(), area, buf))
    }

    /// Each edge counts the spots that lie beyond it. A click there goes to the nearest.
    fn point_beyond(&self, out_of_sight: &[&Placed], taken: &[Rect], area: Rect, buf: &mut Buffer) {
        let Self { moment, camera, ui, .. } = *self;
        let edge_of = |at| match camera.shortfall(at) {
            (right, down) if right.abs() >= down.abs() => {
                if right > 0 {
                    "◂"
                } else {
                    "▸"
                }
            }
            (_, down) => {
                if down > 0 {
                    "▴"
                } else {
                    "▾"
                }
            }
        };
        let (middle_x, middle_y) = (area.x + area.width / 2, area.y + area.height / 2);
        let under_the_notices = area.y + moment.view.errands().len() as u16;
        let edges = [
            ("◂", area.x, middle_y),
            ("▸", area.right(), middle_y),
            ("▴", middle_x, under_the_notices),
            ("▾", middle_x, area.bottom()),
        ];
        for (arrow, x, y) in edges {
            let is_beyond =
                |at: &_| edge_of(*at) == arrow && out_of_sight.iter().any(|it| it.mark.at == *at);
            let beyond: Vec<_> =
                moment.view.spots.iter().map(|spot| spot.at).filter(is_beyond).collect();
            let Some(nearest) = beyond.first() else { continue };
            let text = format!("{arrow} {}", tr!(ui.lang, "hero-map-more", count = beyond.len()));
            let place = |x| Rect::new(x, y, text.width() as u16, 1).clamp(area);
            let free = (x..=area.right()).map(place).find(|place| is_clear_of(taken, *place));
            let tag =
                self.write(&text, Paint::Silver, free.unwrap_or(place(x)).as_position(), area, buf);
            ui.on_click(tag, Target::Place(*nearest));
        }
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
        let style = Style::new().fg(look.colour(paint)).bg(look.colour(Paint::Ink));
        let tag = Span::styled(text, style.add_modifier(Modifier::BOLD));
        let cells = Rect::new(at.x, at.y, tag.width() as u16, 1).clamp(area);
        Clear.render(cells, buf);
        tag.render(cells, buf);
        cells
    }
}
