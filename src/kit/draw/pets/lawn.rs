//! The lawn where the grown pets live, in its season and with all that the companion has brought to it.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use serde::Deserialize;

use super::{
    garden::{Garden, LAWN_DEPTH, PROPS, Spot},
    grown::Pose,
};
use crate::{
    kit::draw::{
        Canvas, Look, Paint, Patch,
        scenery::{Hour, speckle},
    },
    rules::{Name, Season, Timestamp, colony::Form, content::Guises},
};

/// The fewest pixels, across and down, that hold three pets and every thing.
const LEAST: (u16, u16) = (68, 34);
/// The row of the sky under the things that are aloft.
const ALOFT: i32 = 12;
const MAILBOX_ACROSS: i32 = 94;
/// A strolling pet takes this many beats to reach one neighbour from the other, and lingers there for as many.
const STROLL_BEATS: usize = 6;
const PENNANT_SPACING: i32 = 4;
/// Once the string is full, each new pennant takes the place of the oldest, in the next colour.
const PENNANTS: [Paint; 5] = [Paint::Red, Paint::Yellow, Paint::Violet, Paint::Lime, Paint::Orange];

/// Something that the companion has put in the garden.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub name: String,
    /// From 0, on the left, to 100.
    across: i32,
    #[serde(default)]
    aloft: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mailbox {
    Shut,
    /// Today's letter sticks out.
    Full,
}

/// One pet on the lawn.
pub struct Stroller<'a> {
    pub kind: &'a Name,
    pub form: Form,
    /// The columns of the screen that it keeps to.
    pub column: Rect,
    pub is_selected: bool,
    pub pose: Pose,
}

pub struct Lawn<'a> {
    pub strollers: &'a [Stroller<'a>],
    pub things: &'a [&'a Thing],
    pub pennants: usize,
    pub mailbox: Option<Mailbox>,
    pub now: Timestamp,
    pub beat: usize,
    pub look: Look,
    pub guises: Guises,
}

impl Widget for Lawn<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let scale = (area.width / LEAST.0).min(2 * area.height / LEAST.1);
        let mut garden = Garden::at_scale(area, scale, Hour::at(self.now.hour()), self.look);
        garden.paint_distance(self.beat);
        garden.paint_hedge();
        paint_season(&mut garden, self.now.date().season());
        paint_bunting(&mut garden.canvas, self.pennants);
        self.paint_things(&mut garden.canvas, true);
        self.paint_pets(&mut garden);
        self.paint_things(&mut garden.canvas, false);
        garden.render(area, buf);
    }
}

impl Lawn<'_> {
    fn paint_things(&self, canvas: &mut Canvas, aloft: bool) {
        let ground = if aloft { ALOFT } else { canvas.height() };
        let things = self.things.iter().filter(|thing| thing.aloft == aloft);
        let mailbox = self.mailbox.filter(|_| !aloft).map(|mailbox| match mailbox {
            Mailbox::Shut => ("mailbox", MAILBOX_ACROSS),
            Mailbox::Full => ("mailbox-full", MAILBOX_ACROSS),
        });
        for (name, across) in things.map(|it| (it.name.as_str(), it.across)).chain(mailbox) {
            canvas.stand(PROPS.get(name), canvas.width() * across / 100, ground);
        }
    }

    /// Neighbours stroll towards each other in turn, and are glad when they meet.
    fn paint_pets(&self, garden: &mut Garden) {
        let mut last_stroller: Option<Patch> = None;
        for (place, stroller) in self.strollers.iter().enumerate() {
            let Stroller { kind, form, pose, .. } = *stroller;
            let beat = self.beat + place;
            let sprite = pose.sprite(kind, form, self.guises, self.beat);
            let mut spot = garden.spot(stroller.column);
            if pose == Pose::Strolling {
                spot.middle += self.stroll(place, spot, sprite.width());
            }
            garden.paint_shadow(spot, stroller.is_selected);
            let lift = pose.lift(if pose == Pose::Strolling { beat } else { self.beat });
            let body = garden.canvas.stand(&sprite, spot.middle, spot.ground - lift);
            pose.paint_props(&mut garden.canvas, body, self.beat);
            let own = (pose == Pose::Strolling).then_some(body);
            if last_stroller.zip(own).is_some_and(|(left, own)| own.x - left.x <= left.width + 3) {
                garden.canvas.stand(PROPS.get("heart"), body.x - 1, spot.ground - body.height);
            }
            last_stroller = own;
        }
    }

    /// How many pixels a pet has strayed from the middle of its spot.
    fn stroll(&self, place: usize, spot: Spot, width: i32) -> i32 {
        let room = ((spot.width - width - 1) / 2).max(0);
        let beat = self.beat + STROLL_BEATS / 2 + 2 * STROLL_BEATS * place;
        let leg = beat / (2 * STROLL_BEATS);
        let steps = (beat % (2 * STROLL_BEATS)).min(STROLL_BEATS) as i32;
        let rightwards = 2 * room * steps / STROLL_BEATS as i32 - room;
        if leg.is_multiple_of(2) { rightwards } else { -rightwards }
    }
}

/// Snow, blossom, buttercups or fallen leaves.
fn paint_season(garden: &mut Garden, season: Season) {
    let (one_in, paint) = match season {
        Season::Winter => (9, Paint::White),
        Season::Spring => (23, Paint::Pink),
        Season::Summer => (29, Paint::Yellow),
        Season::Autumn => (13, Paint::Orange),
    };
    // The front of the lawn is left clear for the things.
    let (lawn, paint) = (Patch { height: LAWN_DEPTH, ..garden.lawn() }, garden.tint(paint));
    speckle(&mut garden.canvas, lawn, one_in, paint);
}

fn paint_bunting(canvas: &mut Canvas, pennants: usize) {
    let places = (canvas.width() / PENNANT_SPACING).max(1) as usize;
    for pennant in pennants.saturating_sub(places)..pennants {
        let (round, place) = (pennant / places, pennant % places);
        let paint = PENNANTS[(round + place) % PENNANTS.len()];
        let sprite = PROPS.get("pennant").repainted(|_| paint);
        canvas.stamp(&sprite, PENNANT_SPACING * place as i32, (round % 2) as i32);
    }
}
