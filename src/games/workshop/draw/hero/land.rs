//! A meadow with the heroes on it. North is up, and it zooms out until everyone fits.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    text::Span,
    widgets::{Clear, Widget},
};

use crate::{
    games::{
        hero::draw::{
            figures::{FINDS, stand_out},
            likeness::{Likeness, Pose},
            terrain::LAND,
        },
        workshop::{
            board::hero::{Act, Target},
            game::heroes::Heroes,
            text::hero::whereabouts,
        },
    },
    kit::{
        draw::{
            Canvas, Label, Paint, Patch, Sprite, Ui,
            scenery::{self, Hour, noise},
            theme::{FILL, PLAIN, SELECTED},
        },
        text::{fit, tr},
    },
    rules::hero::{Hero, Position, Status},
};

/// The picture is enlarged only while it keeps this many pixels.
const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 30;
/// More figures than this would only hide each other.
const MOST_SHOWN: usize = 40;
const LONGEST_NAME: usize = 12;
/// A step is never longer than this many pixels.
const LONGEST_STEP: f64 = 4.0;
/// The pixels kept free around the feet: at the sides, under the horizon, and below for a name.
const SIDE_MARGIN: i32 = 5;
const TOP_MARGIN: i32 = 8;
const BOTTOM_MARGIN: i32 = 3;
/// The trees leave the sun clear.
const SUN_COLUMNS: i32 = 11;
const TREE_SPACING: usize = 7;

pub struct Land<'a> {
    pub heroes: &'a Heroes,
    pub ui: &'a Ui<'a, Target>,
}

/// Turns positions into pixels. Positions span 32 bits, so the sums are done in floats.
struct Projection {
    field: Patch,
    middle_x: f64,
    middle_y: f64,
    step: f64,
}

impl Projection {
    fn fitting(positions: &[Position], field: Patch) -> Self {
        let [west, east] = extremes(positions.iter().map(|at| at.x));
        let [south, north] = extremes(positions.iter().map(|at| at.y));
        let across = f64::from(field.width) / (east - west).max(1.0);
        let down = f64::from(field.height) / (north - south).max(1.0);
        Self {
            field,
            middle_x: west.midpoint(east),
            middle_y: south.midpoint(north),
            step: across.min(down).min(LONGEST_STEP),
        }
    }

    /// The column and the row that a figure stands on.
    fn feet(&self, at: Position) -> (i32, i32) {
        let right = (f64::from(at.x) - self.middle_x) * self.step;
        let up = (f64::from(at.y) - self.middle_y) * self.step;
        let Patch { x, y, width, height } = self.field;
        (x + width / 2 + right.round() as i32, y + height / 2 - up.round() as i32)
    }
}

/// The least and the greatest, counting the signpost's 0.
fn extremes(values: impl Iterator<Item = i32> + Clone) -> [f64; 2] {
    [values.clone().fold(0, i32::min), values.fold(0, i32::max)].map(f64::from)
}

impl Widget for Land<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let mut canvas = Canvas::fitting(area, LEAST_WIDTH, LEAST_HEIGHT, ui.look);
        let field = paint_meadow(&mut canvas, ui.beat);
        let shown = self.shown();
        let positions: Vec<_> = shown.iter().map(|(_, hero)| hero.position()).collect();
        let projection = Projection::fitting(&positions, field);

        // The signpost stands a little aside, or a hero at its foot would hide it.
        let (x, ground) = projection.feet(Position::default());
        let signpost = canvas.stand(FINDS.get("signpost"), x + SIDE_MARGIN + 2, ground);
        ui.explain(canvas.cells(signpost), || tr!(ui.lang, "workshop-hero-explain-position"));
        let mut figures = vec![];
        for (index, hero) in shown {
            let (x, ground) = projection.feet(hero.position());
            let figure = stand_out(&mut canvas, &figure(hero, ui.beat), (x, ground));
            figures.push((index, hero, canvas.cells(figure)));
        }
        canvas.render(area, buf);

        for (index, hero, cells) in &figures {
            self.register(*index, hero, *cells);
        }
        self.draw_names(&figures, area, buf);
        if figures.is_empty() {
            self.draw_invitation(area, buf);
        }
    }
}

impl<'a> Land<'a> {
    /// Each with its index, in the order of drawing: from north to south, and the selected one last.
    fn shown(&self) -> Vec<(usize, &'a Hero)> {
        let selected = self.heroes.selected().ok();
        let all = self.heroes.all().iter().enumerate();
        let (chosen, mut shown): (Vec<_>, Vec<_>) = all.partition(|(_, it)| Some(*it) == selected);
        shown.truncate(MOST_SHOWN - 1);
        shown.sort_by_key(|(_, hero)| std::cmp::Reverse(hero.position().y));
        shown.extend(chosen);
        shown
    }

    fn register(&self, index: usize, hero: &Hero, area: Rect) {
        let lang = self.ui.lang;
        self.ui.on_click(area, Target::Hero(index));
        self.ui.explain(area, || {
            let name = hero.name();
            let position = whereabouts(hero.position(), lang);
            tr!(
                lang,
                "workshop-hero-explain-other",
                name,
                hp = hero.hp(),
                status = hero.status(),
                position
            )
        });
    }

    /// A name goes under its figure, or else over it. It is left out if it would cover another name or the selected hero.
    fn draw_names(&self, figures: &[(usize, &Hero, Rect)], area: Rect, buf: &mut Buffer) {
        let mut taken: Vec<_> = figures.last().map(|(.., cells)| *cells).into_iter().collect();
        for (index, hero, cells) in figures.iter().rev() {
            let is_selected = self.heroes.selected() == Ok(*hero);
            let name = fit(hero.name().as_str(), LONGEST_NAME).trim_end().to_owned();
            let name = Span::styled(name, if is_selected { SELECTED } else { PLAIN });
            let width = name.width() as u16;
            let x = (cells.x + cells.width / 2).saturating_sub(width / 2);
            let places = [cells.bottom(), cells.y.saturating_sub(1)]
                .map(|y| Rect::new(x, y, width, 1).clamp(area));
            let is_free = |place: &Rect| !taken.iter().any(|other| other.intersects(*place));
            if let Some(place) = places.into_iter().find(is_free) {
                Clear.render(place, buf);
                buf.set_style(place, FILL);
                name.render(place, buf);
                self.register(*index, hero, place);
                taken.push(place);
            }
        }
    }

    fn draw_invitation(&self, area: Rect, buf: &mut Buffer) {
        let words = Span::styled(format!(" {} ", tr!(self.ui.lang, "workshop-hero-nobody")), FILL);
        let size = Constraint::Length(words.width() as u16);
        let place = area.centered(size, Constraint::Length(1));
        Clear.render(place, buf);
        Label::new(words).render(place, buf);
        self.ui.button(area, Act::Create);
    }
}

/// Returns the part of it that heroes can stand on.
fn paint_meadow(canvas: &mut Canvas, beat: usize) -> Patch {
    let width = canvas.width();
    let horizon = (canvas.height() / 4).max(7);
    let meadow = Patch::new(0, horizon, width, canvas.height() - horizon);
    scenery::sky(canvas, horizon, Hour::Day, beat);
    scenery::ridge(canvas, horizon, horizon / 3, 11, Paint::Teal);
    canvas.fill(meadow, Paint::Green);
    scenery::speckle(canvas, meadow, 31, Paint::Grass);
    scenery::speckle(canvas, meadow, 131, Paint::Pink);
    for x in (SUN_COLUMNS..width).step_by(TREE_SPACING) {
        let sprite = LAND.get(["pine", "oak", "house", "pine"][noise(x, 1) as usize % 4]);
        canvas.decorate(sprite, x + 1, horizon + 1 - sprite.height());
    }
    Patch::new(
        SIDE_MARGIN,
        horizon + TOP_MARGIN,
        width - 2 * SIDE_MARGIN,
        meadow.height - TOP_MARGIN - BOTTOM_MARGIN,
    )
}

/// An offline hero is in a tent, as one who camps is.
fn figure(hero: &Hero, beat: usize) -> Sprite {
    let likeness = Likeness::of(hero.name());
    match hero.status() {
        Status::Offline => FINDS.get("tent").clone(),
        Status::Online => likeness.figure(Pose::Standing),
        Status::InCombat => likeness.figure([Pose::Striking, Pose::Walking][beat % 2]),
        Status::Ko => likeness.figure(Pose::Lying),
    }
}
