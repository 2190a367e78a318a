//! The map: the land as a picture or as a chart, with all that can be chosen named on it.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect, Size},
    style::{Modifier, Style},
    text::Span,
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    camera::{Camera, ELBOW_ROOM, WHOLE_HEIGHT, WHOLE_WIDTH},
    crowd::{Crowd, Place},
    figures::{FINDS, backdrop, stand_out},
    marks::{self, Mark, Subject},
    moment::{Activity, Moment},
    terrain::{LAND, Terrain, paint_sky},
};
use crate::{
    games::hero::{
        board::{Focus, Target},
        game::{Bed, apart},
        text::{ending::next_goal, things::coins},
    },
    kit::{
        draw::{Canvas, POINTER, Paint, Patch, Sprite, Ui, scenery},
        text::tr,
    },
    rules::hero::Position as Tile,
};

/// The pixels that the hero takes, whatever the pose.
const HERO: (i32, i32) = (7, 8);
/// A cramped picture has figures for only so many sites, those nearest the hero. The rest are names.
const NEAREST: usize = 4;

pub struct LandMap<'a> {
    pub moment: &'a Moment<'a>,
    /// A chart has signs for the ground, and names with no figures.
    pub is_chart: bool,
    pub ui: &'a Ui<'a, Target>,
}

/// A mark as it stands on the map.
struct Standing<'a> {
    mark: Mark<'a>,
    sprite: Sprite,
    name: Option<(String, Paint)>,
    place: Place,
}

/// The map while it is being drawn.
struct Drawing<'a> {
    map: LandMap<'a>,
    area: Rect,
    canvas: Canvas,
    camera: Camera,
    crowd: Crowd,
}

impl Widget for LandMap<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let canvas = Canvas::fitting(area, WHOLE_WIDTH, WHOLE_HEIGHT, self.ui.look);
        let camera =
            Camera::new(canvas.width(), canvas.height(), self.moment.view, self.moment.chart);
        Drawing { map: self, area, canvas, camera, crowd: Crowd::new(area) }.draw(buf);
    }
}

impl<'a> Drawing<'a> {
    fn draw(mut self, buf: &mut Buffer) {
        let LandMap { moment, is_chart, ui } = self.map;
        let view = moment.view;
        let score = self.score();
        let corner =
            Rect::new(self.area.right(), self.area.y, score.width() as u16, 1).clamp(self.area);
        self.crowd.reserve(corner);

        // The hero is placed first, after only what shares the tile.
        let mut marks = marks::marks(view);
        marks.retain(|mark| self.camera.shows(mark.at));
        let mut distances: Vec<_> = view.sites.iter().map(|site| apart(site.at, view.at)).collect();
        distances.sort_unstable();
        let too_far = distances.get(NEAREST).copied().filter(|_| self.camera.is_cramped());
        let is_near = |mark: &Mark| {
            mark.at == view.gate || too_far.is_none_or(|far| apart(mark.at, view.at) < far)
        };
        marks.sort_by_key(|mark| !is_near(mark));
        let (underfoot, others): (Vec<_>, Vec<_>) =
            marks.into_iter().partition(|it| it.at == view.at);
        let mut standing: Vec<_> =
            underfoot.into_iter().map(|mark| self.stand(mark, true)).collect();
        let hero = self.place_hero(!standing.is_empty());
        standing.extend(others.into_iter().map(|mark| self.stand(mark, is_near(&mark))));

        let beat = if matches!(moment.activity, Activity::Idle) { ui.beat } else { 0 };
        let terrain =
            Terrain { chart: moment.chart, camera: self.camera, hour: moment.hour(), beat };
        if is_chart {
            terrain.write(&self.canvas, ui.look, buf);
            self.dot_the_way(buf);
        } else {
            terrain.paint(&mut self.canvas);
            self.paint_sky(beat);
            self.paint_way(hero, &standing);
            standing.iter().for_each(|it| self.paint_mark(it));
            self.paint_hero(hero);
            (&self.canvas).render(self.area, buf);
        }
        standing.iter().for_each(|it| self.name(it, buf));
        if !matches!(moment.activity, Activity::Walking { .. }) || is_chart {
            self.write(&format!(" {}", view.name), Paint::White, hero.name, buf);
        }
        self.write(&score, Paint::Yellow, corner, buf);
        self.label_blow(hero, buf);
        ui.explain(hero.figure, || tr!(ui.lang, "hero-explain-hero", name = view.name));
    }

    /// What has been brought home, and what to aim for.
    fn score(&self) -> String {
        let LandMap { moment, ui, .. } = self.map;
        let view = moment.view;
        let coins = coins(view.gold, ui.lang);
        match next_goal(view) {
            _ if view.progress.over || matches!(moment.focus, Focus::Row(..)) => String::new(),
            Some(goal) => format!(" {} ", tr!(ui.lang, "hero-map-goal", score = view.gold, goal)),
            None if view.gold > 0 => format!(" {} ", tr!(ui.lang, "hero-map-score", coins)),
            None => String::new(),
        }
    }

    /// The cells that so many pixels take. A chart has no figures.
    fn size(&self, (width, height): (i32, i32)) -> Size {
        let cells = self.canvas.cells(Patch::new(0, 0, width, height));
        if self.map.is_chart { Size::ZERO } else { cells.as_size() }
    }

    /// The cell under the feet of someone on a tile, or some pixels to its right.
    fn feet(&self, at: Tile, shift: i32) -> Position {
        let (x, ground) = self.camera.feet(at);
        let row = if self.map.is_chart { self.camera.patch(at).y } else { ground + 1 };
        self.canvas.cells(Patch::new(x + shift, row, 1, 1)).as_position()
    }

    /// The pixel that a figure stands on, to fill its cells.
    fn pixel(&self, figure: Rect) -> (i32, i32) {
        let scale = i32::from(self.canvas.cells(Patch::new(0, 0, 1, 1)).width.max(1));
        let middle = i32::from(figure.x - self.area.x) + i32::from(figure.width) / 2;
        (middle / scale, 2 * i32::from(figure.bottom() - self.area.y) / scale)
    }

    fn stand(&mut self, mark: Mark<'a>, has_figure: bool) -> Standing<'a> {
        let LandMap { moment, ui, .. } = self.map;
        let view = moment.view;
        let (sprite, size) = match mark.subject {
            _ if !has_figure => (Sprite::default(), None),
            Subject::Gate => (LAND.get("gate").clone(), None),
            Subject::Lookout if self.camera.has_room_for_props() => {
                (FINDS.get("lookout").clone(), None)
            }
            Subject::Lookout => (Sprite::default(), None),
            // A foe keeps one size through a fight, so that nothing moves.
            Subject::Site(site) => (moment.site(site), site.foe.is_some().then_some(HERO)),
        };
        let size = self.size(size.unwrap_or((sprite.width(), sprite.height())));
        // Beside a page of words, the picture is left bare.
        let is_bare = view.progress.over || matches!(moment.focus, Focus::Row(..));
        let name = (!is_bare).then(|| match mark.subject {
            Subject::Lookout if self.camera.is_cramped() => ("?".to_owned(), Paint::Silver),
            _ => mark.name(view, ui.lang),
        });
        let width = name.as_ref().map_or(0, |(name, _)| name.width() as u16 + 1);
        let shift = if mark.at == view.at && !view.at_home { ELBOW_ROOM } else { 0 };
        let place = self.crowd.place(self.feet(mark.at, shift), size, width);
        Standing { mark, sprite, name, place }
    }

    fn place_hero(&mut self, shares_the_tile: bool) -> Place {
        let LandMap { moment, is_chart, .. } = self.map;
        let view = moment.view;
        let shift = match shares_the_tile {
            true if view.at_home => 2 * ELBOW_ROOM,
            true => -ELBOW_ROOM,
            false => 0,
        };
        let name = if is_chart || view.here().is_none() {
            view.name.as_str().width() as u16 + 2
        } else {
            0
        };
        self.crowd.place(self.feet(view.at, shift), self.size(HERO), name)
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
    fn paint_way(&mut self, hero: Place, standing: &[Standing]) {
        let moment = self.map.moment;
        let goal = standing.iter().find(|it| Some(it.mark.at) == moment.focus.at());
        let mut tile = moment.view.at;
        let mut from = self.pixel(hero.figure);
        for step in marks::trail(moment) {
            let to = match goal.filter(|goal| goal.mark.at == step.at) {
                Some(goal) => self.pixel(goal.place.figure),
                None => self.camera.feet(step.at),
            };
            if apart(tile, step.at) == 1 {
                let paint = if step.is_today { Paint::Yellow } else { Paint::Stone };
                let across = Patch::new(from.0.min(to.0), from.1 - 1, (to.0 - from.0).abs() + 1, 1);
                let down = Patch::new(to.0, from.1.min(to.1) - 1, 1, (to.1 - from.1).abs() + 1);
                self.canvas.block(across, paint);
                self.canvas.block(down, paint);
            }
            (tile, from) = (step.at, to);
        }
    }

    fn paint_mark(&mut self, Standing { mark, sprite, place, .. }: &Standing) {
        if place.figure.is_empty() {
            return;
        }
        let (x, ground) = self.pixel(place.figure);
        if let Subject::Site(site) = mark.subject
            && let Some(backdrop) = backdrop(site).filter(|_| self.camera.has_room_for_props())
        {
            stand_out(&mut self.canvas, backdrop, (x + ELBOW_ROOM + 1, ground - 2));
        }
        stand_out(&mut self.canvas, sprite, (x, ground));
    }

    fn paint_hero(&mut self, place: Place) {
        let moment = self.map.moment;
        let (x, ground) = match moment.activity {
            Activity::Sleeping(Bed::Town) => return,
            Activity::Walking { .. } => self.camera.feet(moment.hero_at),
            _ => self.pixel(place.figure),
        };
        if matches!(moment.activity, Activity::Sleeping(Bed::Camp)) {
            self.canvas.stand(FINDS.get("fire"), x - 2 * ELBOW_ROOM, ground);
        }
        stand_out(&mut self.canvas, &moment.hero(), (x, ground.max(HERO.1)));
    }

    /// On a chart, the way is in stars as far as today's steps go, and then in dots.
    fn dot_the_way(&self, buf: &mut Buffer) {
        for step in marks::trail(self.map.moment) {
            let cell = Rect::from((self.feet(step.at, 0), Size::new(1, 1))).clamp(self.area);
            self.write(if step.is_today { "*" } else { "·" }, Paint::Yellow, cell, buf);
        }
    }

    fn name(&self, Standing { mark, name, place, .. }: &Standing, buf: &mut Buffer) {
        let LandMap { moment, ui, .. } = self.map;
        let Some((name, paint)) = name else { return };
        if Some(mark.at) == moment.focus.at() {
            self.write(&format!("{POINTER}{name}"), Paint::Yellow, place.name, buf);
            buf.set_style(place.name, Modifier::REVERSED);
            ui.rest_cursor(place.name.as_position());
        } else {
            // The first column is kept for the pointer.
            let cells = Rect { x: place.name.x + 1, width: place.name.width - 1, ..place.name };
            if self.map.is_chart {
                Clear.render(cells.outer(Margin::new(1, 0)).intersection(self.area), buf);
            }
            self.write(name, *paint, cells, buf);
        }
        mark.register(place.figure, moment.view, ui);
        mark.register(place.name, moment.view, ui);
    }

    /// Shows what a blow took over the head of whoever it hit.
    fn label_blow(&self, hero: Place, buf: &mut Buffer) {
        let Some(strike) = self.map.moment.strike().filter(|strike| strike.points > 0) else {
            return;
        };
        let (shift, paint) =
            if strike.by_hero { (hero.figure.width + 1, Paint::White) } else { (0, Paint::Orange) };
        let text = format!("−{}", strike.points);
        let above = Rect::new(
            hero.figure.x + 2 + shift,
            hero.figure.y.saturating_sub(1),
            text.width() as u16,
            1,
        );
        self.write(&text, paint, above.clamp(self.area), buf);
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
