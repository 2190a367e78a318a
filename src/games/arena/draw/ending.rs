//! The morning after the siege: how it went, why, and what to try next.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use super::{
    Ui,
    portrait::{PORTRAIT_WIDTH, Portrait},
    sprites::{self, Pose, SCENE},
    warlord::latest_words,
};
use crate::{
    games::arena::{
        game::{Rank, Town},
        text::{cost_most, lesson, outcome, warlord_name},
    },
    kit::{
        draw::{
            Canvas, Paint, Panel, Patch, Prose,
            scenery::{self, Hour},
            theme::{BAD, GOLD, GOOD, PLAIN, STRONG, WATER},
            town::Site,
        },
        text::tr,
    },
};

/// In pixels: the least scene that is enlarged, and the room of each figure in it.
const SCENE_WIDTH: u16 = 70;
const SCENE_HEIGHT: u16 = 20;
const CROWD_SPACING: i32 = 8;
const BURNING_ROOFS: [i32; 4] = [19, 29, 52, 61];
const MOST_GUARDS: u32 = 8;
const STORY_ROWS: u16 = 9;

pub struct EndingScreen<'a> {
    pub town: &'a Town,
    pub ui: &'a Ui<'a>,
}

impl Widget for EndingScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui } = self;
        let [scene, story] = Layout::vertical([Constraint::Fill(1), STORY_ROWS.into()]).areas(area);
        self.draw_scene(scene, buf);
        let columns = [Constraint::Length(PORTRAIT_WIDTH), Constraint::Fill(1)];
        let [portrait, words] = Layout::horizontal(columns).areas(story);
        Portrait { town, rank: Rank::Warlord, ui }.render(portrait, buf);
        self.draw_story(Panel::new(ui).draw(words, buf), buf);
    }
}

impl EndingScreen<'_> {
    /// The defenders dancing at dawn, or the warlord's guard before a burning town.
    fn draw_scene(&self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui } = *self;
        let is_lost = town.progress().lost;
        let hour = if is_lost { Hour::Night } else { Hour::Dawn };
        let mut canvas = Canvas::fitting(area, SCENE_WIDTH, SCENE_HEIGHT, ui.look);
        let site = Site::on(&canvas);
        scenery::sky(&mut canvas, site.horizon(), hour, ui.beat);
        // In a low scene, the crowd would hide the town.
        let has_town = canvas.height() >= SCENE_HEIGHT.into();
        if has_town {
            site.paint(&mut canvas, hour, ui.beat);
        } else {
            scenery::hills(&mut canvas, site.horizon(), 3, hour);
            canvas.fill(
                Patch::new(0, site.horizon(), canvas.width(), SCENE_HEIGHT.into()),
                Paint::Forest,
            );
        }
        let mut crowd = vec![];
        if is_lost {
            for roof in BURNING_ROOFS.into_iter().filter(|_| has_town) {
                canvas.stand(SCENE.get("blaze"), site.left + roof, site.ground - 8);
            }
            let guard = &town.warlord().guard;
            crowd.resize(
                guard.troop.heads().min(MOST_GUARDS) as usize,
                sprites::raider(guard, ui.lang.guises),
            );
        } else {
            crowd.extend(
                town.units()
                    .iter()
                    .map(|it| sprites::defender(&it.company, Pose::Standing, ui.lang.guises)),
            );
        }
        let first = (canvas.width() - CROWD_SPACING * (crowd.len() as i32 - 1)) / 2;
        for (index, figure) in (0..).zip(&crowd) {
            let hop = (ui.beat as i32 + index) % 2;
            canvas.stand(figure, first + index * CROWD_SPACING, site.road(&canvas) - hop);
        }
        canvas.render(area, buf);
    }

    fn draw_story(&self, area: Rect, buf: &mut Buffer) {
        let town = self.town;
        let lang = self.ui.lang;
        let tone = if town.progress().lost { BAD } else { GOOD };
        let name = warlord_name(lang, &town.warlord().id);
        let quote = tr!(lang, "arena-spoke", name, line = latest_words(lang, town));

        self.ui.rest_cursor(area.as_position());
        let mut rest = Prose::new(outcome(lang, town), tone.patch(STRONG)).flow(area, buf);
        rest = Prose::new(quote, GOLD).flow(rest, buf);
        if let Some(cost_most) = cost_most(lang, town) {
            rest = Prose::new(cost_most, PLAIN).flow(rest, buf);
        }
        Prose::new(lesson(lang, town), WATER).render(rest, buf);
    }
}
