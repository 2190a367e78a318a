//! The land as a picture, under the sky of the hour.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    camera::{Camera, ELBOW_ROOM, WHOLE_HEIGHT, WHOLE_WIDTH},
    figures::{FINDS, backdrop, stand_out},
    marks::{self, Subject},
    moment::{Activity, Moment},
    notices::Notices,
    tags::{Placed, Tags},
    terrain::{LAND, Terrain, paint_sky},
    words::corner_key,
};
use crate::{
    games::hero::{
        board::{Act, Target},
        game::{Bed, apart},
    },
    kit::{
        draw::{Canvas, Paint, Patch, Ui, scenery},
        text::tr,
    },
};

pub struct LandMap<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for LandMap<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let mut canvas = Canvas::fitting(area, WHOLE_WIDTH, WHOLE_HEIGHT, ui.look);
        let camera = self.camera(&canvas);
        let hour = moment.hour();
        // The water and the clouds keep still during an animation, so that little has to be sent.
        let beat = if matches!(moment.activity, Activity::Idle) { ui.beat } else { 0 };

        Terrain { chart: moment.chart, camera, hour, beat }.paint(&mut canvas);
        self.paint_trail(&mut canvas, camera);
        paint_sky(&mut canvas, camera.horizon, hour, beat);
        if moment.is_starry() {
            paint_shooting_stars(&mut canvas, camera.horizon);
        }
        scenery::hills(&mut canvas, camera.horizon, camera.horizon / 3, hour);
        let placed = self.paint_marks(&mut canvas, camera);
        let hero = self.paint_hero(&mut canvas, camera);
        canvas.render(area, buf);

        Tags { moment, canvas: &canvas, camera, placed: &placed, hero, ui }.render(area, buf);
        Notices { moment, ui }.render(area, buf);
        corner_key(Act::Map, tr!(ui.lang, "hero-map-chart"), area, ui, buf);
    }
}

impl<'a> LandMap<'a> {
    fn camera(&self, canvas: &Canvas) -> Camera {
        let camera = |glances| Camera::new(canvas.width(), canvas.height(), glances);
        let now = camera(&self.moment.glances);
        if let Activity::Walking { done, frames, .. } = self.moment.activity {
            return now.towards(camera(&self.moment.next_glances), done, frames);
        }
        now
    }

    /// Today's part of the way is a line, and the part after a night out is dotted. A tunnel hides it.
    fn paint_trail(&self, canvas: &mut Canvas, camera: Camera) {
        let mut from = self.moment.hero_at;
        for step in marks::trail(self.moment) {
            let (x, ground) = camera.feet(step.at);
            let y = ground - 2;
            if step.is_today && apart(from, step.at) == 1 {
                let (from_x, from_ground) = camera.feet(from);
                let width = (x - from_x).abs() + 1;
                let height = (ground - from_ground).abs() + 1;
                let line = Patch::new(x.min(from_x), y.min(from_ground - 2), width, height);
                canvas.block(line, Paint::Tan);
            } else {
                canvas.block(Patch::new(x, y, 1, 1), Paint::White);
            }
            from = step.at;
        }
    }

    fn paint_marks(&self, canvas: &mut Canvas, camera: Camera) -> Vec<Placed<'a>> {
        let mut placed = vec![];
        for mark in marks::marks(self.moment.view) {
            let (mut x, ground) = camera.feet(mark.at);
            let sprite = match mark.subject {
                Subject::Gate => LAND.get("gate").clone(),
                Subject::Lookout => FINDS.get("lookout").clone(),
                Subject::Site(site) => {
                    x += if site.at == self.moment.hero_at { ELBOW_ROOM } else { 0 };
                    self.moment.site(site)
                }
            };
            let figure = if camera.is_beyond_the_horizon(mark.at) {
                Patch::new(x, ground, 0, 0)
            } else {
                if let Subject::Site(site) = mark.subject
                    && let Some(backdrop) = backdrop(site)
                {
                    stand_out(canvas, backdrop, (x + ELBOW_ROOM + 1, ground - 2));
                }
                stand_out(canvas, &sprite, (x, ground))
            };
            placed.push(Placed { mark, figure });
        }
        placed
    }

    fn paint_hero(&self, canvas: &mut Canvas, camera: Camera) -> Patch {
        let Moment { view, hero_at, activity, .. } = *self.moment;
        let (mut x, ground) = camera.feet(hero_at);
        let is_indoors = matches!(activity, Activity::Sleeping(Bed::Town));
        if is_indoors || camera.is_beyond_the_horizon(hero_at) {
            return Patch::new(x, ground, 0, 0);
        }
        if hero_at == view.gate {
            x += 2 * ELBOW_ROOM;
        } else if view.site(hero_at).is_some() {
            x -= ELBOW_ROOM;
        }
        if matches!(activity, Activity::Sleeping(Bed::Camp)) {
            canvas.stand(FINDS.get("fire"), x - 2 * ELBOW_ROOM, ground);
        }
        stand_out(canvas, &self.moment.hero(), (x, ground))
    }
}

fn paint_shooting_stars(canvas: &mut Canvas, horizon: i32) {
    let streak = LAND.get("shooting-star");
    for (nth, x) in (0..).zip((2..canvas.width()).step_by(3 * streak.width() as usize)) {
        canvas.decorate(streak, x, nth % 2 * horizon / 3);
    }
}
