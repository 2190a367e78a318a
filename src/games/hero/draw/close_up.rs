//! The hero, face to face with what is selected: small on a card, and in place of the map at an encounter.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    figures::{FINDS, guarded, stand_out},
    moment::{Activity, Moment},
    terrain::{LAND, lit, paint_sky},
};
use crate::{
    games::hero::{
        board::{Focus, Target},
        game::{Aim, Bed},
    },
    kit::draw::{
        Canvas, Paint, Patch, Sprite, Ui,
        scenery::{self, Hour},
    },
};

/// The pixels that two figures need, side by side.
const LEAST_WIDTH: u16 = 18;
const LEAST_HEIGHT: u16 = 9;
/// A large picture is enlarged once for each this many pixels.
const STAGE: (u16, u16) = (40, 14);
const LARGEST_PIXEL: u16 = 3;
/// With fewer rows, there is no picture.
const LEAST_ROWS: u16 = 4;
const FIGURE_HEIGHT: i32 = 8;

pub struct CloseUp<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for CloseUp<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height < LEAST_ROWS || self.ui.look.ascii {
            return;
        }
        let is_a_stage = area.width >= 2 * STAGE.0;
        let stage = (STAGE.0.max(area.width / LARGEST_PIXEL), STAGE.1);
        let (least_width, least_height) =
            if is_a_stage { stage } else { (LEAST_WIDTH, LEAST_HEIGHT) };
        let mut canvas = Canvas::fitting(area, least_width, least_height, self.ui.look);
        let width = canvas.width();
        let height = canvas.height();
        // A pink dawn is the colour of a face, so the day starts early here.
        let hour = if self.moment.hour() == Hour::Dawn { Hour::Day } else { self.moment.hour() };
        let horizon = height - 3;
        paint_sky(&mut canvas, horizon, hour, 0);
        let [far_hills, _] = hour.hills();
        scenery::ridge(&mut canvas, horizon, (horizon / 3).clamp(2, 6), 9, far_hills);
        canvas.fill(Patch::new(0, horizon, width, height), lit(Paint::Green, hour));

        let ground = height.min((height - 1).max(FIGURE_HEIGHT));
        let reach = (width / 4).min(6);
        let site = self.moment.view.site(self.moment.focus.at().unwrap_or(self.moment.hero_at));
        if let Some(prize) =
            site.filter(|_| is_a_stage).and_then(|site| guarded(site, self.moment.guises))
        {
            stand_out(&mut canvas, &prize, (width / 2 + 2 * reach + 3, ground));
        }
        match self.subject() {
            Some(subject) => {
                stand_out(&mut canvas, &subject, (width / 2 + reach, ground));
                stand_out(&mut canvas, &self.moment.hero(), (width / 2 - reach - 1, ground));
            }
            None => {
                stand_out(&mut canvas, &self.moment.hero(), (width / 2, ground));
            }
        }
        canvas.render(area, buf);
    }
}

impl CloseUp<'_> {
    fn subject(&self) -> Option<Sprite> {
        let moment = self.moment;
        let view = moment.view;
        let gate = || LAND.get("gate").clone();
        match (moment.activity, moment.focus) {
            (Activity::Walking { .. }, _) => None,
            (Activity::Sleeping(Bed::Camp), _) => Some(FINDS.get("fire").clone()),
            (Activity::Sleeping(Bed::Town), _) => Some(LAND.get("house").clone()),
            (_, Focus::Spot(spot)) => match spot.aim {
                Aim::Gate => Some(gate()),
                Aim::Lookout { .. } => Some(FINDS.get("lookout").clone()),
                Aim::Site => view.site(spot.at).map(|site| moment.site(site)),
            },
            (_, Focus::Nothing | Focus::Town(_)) if view.at_home => Some(gate()),
            _ => view.here().map(|site| moment.site(site)),
        }
    }
}
