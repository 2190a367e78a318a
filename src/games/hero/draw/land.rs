//! The map: the land as a picture or as a chart, with all that can be chosen named on it.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::{Modifier, Style},
    text::Span,
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    camera::{CELL_WIDTH, Camera, WHOLE_HEIGHT, WHOLE_WIDTH},
    figures::{FINDS, stand_out},
    marks::{self, Mark, Subject},
    moment::{Activity, Moment},
    terrain::{LAND, Terrain, paint_sky},
};
use crate::{
    games::hero::{
        board::{Cell, Focus, Grid, Target},
        game::{Bed, Homecoming, apart},
        text::{ending::standing, things::coins},
    },
    kit::{
        draw::{Canvas, POINTER, Paint, Patch, Ui, scenery},
        text::{fit, tr},
    },
    rules::hero::Position,
};

/// The pixels that the tallest figure takes.
const FIGURE: (i32, i32) = (9, 8);
/// A name leaves a column of its cell for the pointer.
const LONGEST_NAME: usize = CELL_WIDTH as usize - 1;

fn clipped(name: &str) -> String {
    fit(name, LONGEST_NAME).trim_end().to_owned()
}

pub struct LandMap<'a> {
    pub moment: &'a Moment<'a>,
    /// A chart has signs for the ground, and names with no figures.
    pub is_chart: bool,
    pub ui: &'a Ui<'a, Target>,
}

/// The map while it is being drawn.
struct Drawing<'a> {
    map: LandMap<'a>,
    area: Rect,
    canvas: Canvas,
    grid: Grid,
    camera: Camera,
    stance: Stance,
}

/// Where the hero stands: in a free cell, or else between two.
#[derive(Clone, Copy)]
struct Stance {
    cell: Cell,
    /// West of it if negative.
    aside: i32,
}

impl Stance {
    fn of(grid: &Grid, at: Position) -> Self {
        let cell = grid.cell(at);
        let aside = match (at.x - cell.column * grid.stride).signum() {
            // There is no room for a figure between the gate and its neighbour.
            _ if cell.column == 0 => i32::from(grid.is_free(Cell { column: 1, ..cell })),
            _ if grid.mark(at).is_some() => -1,
            _ if grid.is_free(cell) => 0,
            1 if cell.column + 1 < grid.columns() => 1,
            _ => -1,
        };
        Self { cell, aside }
    }
}

impl Widget for LandMap<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let moment = self.moment;
        let canvas = Canvas::fitting(area, WHOLE_WIDTH, WHOLE_HEIGHT, self.ui.look);
        let grid = Grid::of(moment.actual);
        let stance @ Stance { cell, aside } = Stance::of(&grid, moment.actual.at);
        let hero = cell.column + aside.min(0)..cell.column + aside.max(0) + 1;
        let selected = grid.cell(moment.centre);
        let camera = Camera::new(canvas.width(), canvas.height(), &grid, &hero, selected);
        Drawing { map: self, area, canvas, grid, camera, stance }.draw(buf);
    }
}

impl Drawing<'_> {
    fn draw(mut self, buf: &mut Buffer) {
        let LandMap { moment, is_chart, .. } = self.map;
        let is_shown = |mark: &Mark| self.camera.columns.contains(&self.grid.cell(mark.at).column);
        let (marks, hidden): (Vec<_>, Vec<_>) =
            marks::marks(moment.actual).into_iter().partition(is_shown);
        let beat = if matches!(moment.activity, Activity::Idle) { self.map.ui.beat } else { 0 };
        let terrain =
            Terrain { chart: moment.chart, camera: &self.camera, hour: moment.hour(), beat };
        if is_chart {
            terrain.write(&self.canvas, self.map.ui.look, buf);
            self.dot_the_way(buf);
        } else {
            terrain.paint(&mut self.canvas);
            self.paint_sky(beat);
            self.paint_way();
            marks.iter().for_each(|mark| self.paint_mark(mark));
            self.paint_hero();
            (&self.canvas).render(self.area, buf);
        }
        // Beside a page of words, the picture is left bare.
        if moment.actual.progress.over || matches!(moment.focus, Focus::Row(..)) {
            return;
        }
        let names: Vec<_> = marks.iter().map(|mark| self.name(mark, buf)).collect();
        self.name_the_hero(&names, buf);
        self.write_score(buf);
        self.point_beyond(hidden, buf);
    }

    fn station(&self, at: Position) -> (i32, i32) {
        self.camera.station(self.grid.cell(at))
    }

    /// Whether the hero takes the gate's place.
    fn is_in_the_gateway(&self) -> bool {
        let Stance { cell, aside } = self.stance;
        cell.column == 0 && aside == 0 && matches!(self.map.moment.activity, Activity::Idle)
    }

    fn hero_feet(&self) -> (i32, i32) {
        let (x, ground) = self.camera.station(self.stance.cell);
        match self.map.moment.activity {
            Activity::Walking { .. } => self.camera.feet(self.map.moment.hero_at),
            _ => (x + self.stance.aside * self.camera.cell_width / 2, ground),
        }
    }

    fn paint_sky(&mut self, beat: usize) {
        let (moment, horizon) = (self.map.moment, self.camera.horizon);
        paint_sky(&mut self.canvas, horizon, moment.hour(), beat);
        if moment.is_starry() {
            let streak = LAND.get("shooting-star");
            for (nth, x) in (0..).zip((2..self.canvas.width()).step_by(3 * streak.width() as usize))
            {
                self.canvas.decorate(streak, x, nth % 2 * horizon / 3);
            }
        }
        if horizon > 0 {
            scenery::hills(&mut self.canvas, horizon, horizon / 3, moment.hour());
        }
    }

    /// A line from the hero to the selected figure, which is pale past today's steps. A tunnel hides it.
    fn paint_way(&mut self) {
        let moment = self.map.moment;
        let mut tile = moment.actual.at;
        let mut from = self.hero_feet();
        for step in marks::trail(moment) {
            let is_the_goal = Some(step.at) == moment.focus.at();
            let to = if is_the_goal { self.station(step.at) } else { self.camera.feet(step.at) };
            if apart(tile, step.at) == 1 {
                let paint = if step.is_today { Paint::Yellow } else { Paint::Stone };
                let across = Patch::new(from.0.min(to.0), from.1 - 2, (to.0 - from.0).abs() + 1, 1);
                let down = Patch::new(to.0, from.1.min(to.1) - 2, 1, (to.1 - from.1).abs() + 1);
                self.canvas.block(across, paint);
                self.canvas.block(down, paint);
            }
            (tile, from) = (step.at, to);
        }
    }

    fn paint_mark(&mut self, mark: &Mark) {
        let moment = self.map.moment;
        let sprite = match mark.subject {
            Subject::Gate if self.is_in_the_gateway() => return,
            Subject::Gate => LAND.get("gate").clone(),
            Subject::Lookout => FINDS.get("lookout").clone(),
            Subject::Site(site) => moment.site(site),
        };

        let feet = self.station(mark.at);
        stand_out(&mut self.canvas, &sprite, feet);
    }

    fn paint_hero(&mut self) {
        let moment = self.map.moment;
        let (x, ground) = self.hero_feet();
        if !matches!(moment.activity, Activity::Sleeping(Bed::Town)) {
            stand_out(&mut self.canvas, &moment.hero(), (x, ground.max(FIGURE.1)));
        }
    }

    /// On a chart, the way is in stars as far as today's steps go, and then in dots.
    fn dot_the_way(&self, buf: &mut Buffer) {
        for step in marks::trail(self.map.moment) {
            let (x, ground) = self.camera.feet(step.at);
            let cell = self.canvas.cells(Patch::new(x, ground - 1, 1, 1));
            self.write(if step.is_today { "*" } else { "·" }, Paint::Yellow, cell, buf);
        }
    }

    /// The cells of the figure that stands on a pixel.
    fn figure(&self, (x, ground): (i32, i32)) -> Rect {
        let (width, height) = FIGURE;
        self.canvas.cells(Patch::new(x - width / 2, ground - height, width, height))
    }

    /// The cells for a name under that figure.
    fn caption(&self, (x, ground): (i32, i32), name: &str) -> Rect {
        let under = self.canvas.cells(Patch::new(x, ground, 1, 1));
        let width = name.width() as u16;
        Rect::new(under.x.saturating_sub(width / 2), under.y, width, 1).clamp(self.area)
    }

    /// Returns the cells that it takes.
    fn name(&self, mark: &Mark, buf: &mut Buffer) -> Rect {
        let LandMap { moment, ui, .. } = self.map;
        let (name, paint) = match moment.plan.iter().skip(1).position(|it| it.at == mark.at) {
            Some(stop) => (tr!(ui.lang, "hero-map-stop", number = stop + 1), Paint::Lime),
            None if mark.at == moment.actual.at && self.is_in_the_gateway() => {
                (tr!(ui.lang, "hero-map-you"), Paint::White)
            }
            None => mark.name(moment.actual, ui.lang),
        };
        // What would keep the hero out tonight fades, and its card says why.
        let homecoming = moment.view.spot(mark.at).map(|spot| moment.view.homecoming(spot));
        let is_far = homecoming.is_some_and(|when| when != Some(Homecoming::Tonight));
        let paint =
            if is_far && matches!(mark.subject, Subject::Site(_)) { Paint::Silver } else { paint };
        let name = clipped(&name);
        let feet = self.station(mark.at);
        let mut cells = self.caption(feet, &name);
        if Some(mark.at) == moment.focus.at() {
            cells = Rect { x: cells.x.saturating_sub(1), width: cells.width + 1, ..cells }
                .clamp(self.area);
            self.write(&format!("{POINTER}{name}"), Paint::Yellow, cells, buf);
            buf.set_style(cells, Modifier::REVERSED);
            ui.rest_cursor(cells.as_position());
        } else {
            self.write(&name, paint, cells, buf);
        }
        mark.register(self.figure(feet), moment.actual, ui);
        mark.register(cells, moment.actual, ui);
        cells
    }

    /// A find takes the name's place. A chart has no figure, so there the name goes above the others.
    fn name_the_hero(&self, taken: &[Rect], buf: &mut Buffer) {
        let LandMap { moment, is_chart, ui } = self.map;
        let (x, ground) = self.hero_feet();
        if !(0..self.canvas.width()).contains(&x) {
            return;
        }
        let view = moment.actual;
        ui.explain(self.figure((x, ground)), || {
            tr!(ui.lang, "hero-explain-hero", name = view.name)
        });
        let (name, paint) = match moment.windfall {
            0 => (tr!(ui.lang, "hero-map-you"), Paint::White),
            gold => (format!("+{}", coins(gold, ui.lang)), Paint::Lime),
        };
        let cells = self.caption((x, if is_chart { ground - 2 } else { ground }), &name);
        let has_room = taken.iter().all(|other| !other.intersects(cells.outer(Margin::new(1, 0))));
        if is_chart || (has_room && matches!(moment.activity, Activity::Idle)) {
            self.write(&name, paint, cells, buf);
        }
    }

    /// What has been brought home, and what to aim for.
    fn write_score(&self, buf: &mut Buffer) {
        let LandMap { moment, ui, .. } = self.map;
        let Some(score) = standing(moment.actual, moment.is_promoted, ui.lang) else { return };
        let cells =
            self.write_in_corner(&score, Paint::Yellow, (self.area.right(), self.area.y), buf);
        if moment.is_promoted {
            buf.set_style(cells, Modifier::REVERSED);
        }
    }

    /// A sign on each side that has places out of sight. A click on it selects the one that it names.
    fn point_beyond(&self, hidden: Vec<Mark>, buf: &mut Buffer) {
        let LandMap { moment, ui, .. } = self.map;
        let shown = &self.camera.columns;
        let (west, east): (Vec<_>, Vec<_>) =
            hidden.into_iter().partition(|mark| self.grid.cell(mark.at).column < shown.start);
        let sides =
            [(west, "hero-map-west", self.area.x), (east, "hero-map-east", self.area.right())];
        for (beyond, side, x) in sides {
            let Some(mark) = beyond.iter().max_by_key(|mark| mark.prominence()) else { continue };
            let (name, paint) = mark.sign(moment.view, ui.lang);
            let sign = tr!(ui.lang, side, name, more = beyond.len() - 1);
            let cells = self.write_in_corner(&sign, paint, (x, self.area.bottom()), buf);
            mark.register(cells, moment.actual, ui);
        }
    }

    fn write_in_corner(
        &self,
        text: &str,
        paint: Paint,
        (x, y): (u16, u16),
        buf: &mut Buffer,
    ) -> Rect {
        let text = format!(" {text} ");
        let cells = Rect::new(x, y, text.width() as u16, 1).clamp(self.area);
        self.write(&text, paint, cells, buf);
        cells
    }

    fn write(&self, text: &str, paint: Paint, cells: Rect, buf: &mut Buffer) {
        let look = self.map.ui.look;
        let style = Style::new().fg(look.colour(paint)).bg(look.colour(Paint::Ink));
        let cells = cells.intersection(self.area);
        Clear.render(cells, buf);
        buf.set_style(cells, style);
        Span::styled(text, Modifier::BOLD).render(cells, buf);
    }
}
