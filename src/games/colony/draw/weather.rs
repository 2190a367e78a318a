//! The Picnic's storms: seen coming, falling by night, and lying on the lawn the morning after.

use super::garden::{Garden, PROPS};
use crate::{
    games::colony::game::View,
    kit::draw::{
        Canvas, Paint, Patch,
        scenery::{Hour, noise, speckle},
    },
    rules::{Keyword, colony::Weather},
};

/// The pixels from one storm cloud to the next.
const CLOUD_SPACING: usize = 20;

pub fn paint(garden: &mut Garden, view: &View, hour: Hour, beat: usize) {
    if view.progress.over {
        return;
    }
    let day = usize::from(view.progress.day);
    let storm =
        |night: usize| view.weather.get(night.checked_sub(1)?).copied().filter(|it| it.is_storm());
    if let Some(past) = storm(day - 1) {
        let lawn = garden.lawn();
        speckle(&mut garden.canvas, lawn, 6, fallen(past));
    }
    let canvas = &mut garden.canvas;
    if let Some(tonight) = storm(day) {
        for x in (-4..canvas.width()).step_by(CLOUD_SPACING) {
            canvas.decorate(PROPS.get(tonight.keyword()), x, 0);
        }
        paint_fall(canvas, tonight, if hour == Hour::Day { 90 } else { 22 }, beat);
    } else if let Some(tomorrow) = storm(day + 1) {
        let cloud = PROPS.get(tomorrow.keyword());
        canvas.decorate(cloud, canvas.width() - cloud.width() + 2, 0);
    }
}

fn fallen(storm: Weather) -> Paint {
    if storm == Weather::Cold { Paint::White } else { Paint::Blue }
}

/// Snow drifts down a pixel at a time, and rain in streaks.
fn paint_fall(canvas: &mut Canvas, storm: Weather, one_in: u32, beat: usize) {
    let length = if storm == Weather::Cold { 1 } else { 2 };
    let drop = (beat % 1000) as i32 * length;
    for y in 0..canvas.height() {
        for x in (0..canvas.width()).filter(|x| noise(*x, y - drop).is_multiple_of(one_in)) {
            canvas.fill(Patch::new(x, y, 1, length), fallen(storm));
        }
    }
}
