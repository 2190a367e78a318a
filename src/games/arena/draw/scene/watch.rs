//! The wall between battles: at dusk with the raiders in sight, and once the siege is over.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    battleground::{Battleground, Point},
    escort, rampart,
    sprites::{self, Pose, SCENE},
};
use crate::{
    games::arena::{
        board::{Spot, Target},
        draw::{Ui, preview::Preview},
        game::{Duty, Gate, Raid, Town, Unit},
        text::{about_escort, about_guard, about_raid, about_unit},
    },
    kit::draw::{Paint, Patch, scenery::Hour},
};

/// A waiting raider stamps once in this many beats.
const STAMP_BEATS: usize = 7;
/// From this many pixels across, a gate has room for two fighters of each unit.
const WIDE_LANE: i32 = 50;

/// How many stand on the wall above a gate when it is full. The champion's place is the last.
pub fn posts(town: &Town, gate: Gate) -> usize {
    town.tuning().room + usize::from(town.support(gate).champion.is_some())
}

pub struct DayScene<'a> {
    pub preview: &'a Preview<'a>,
    pub ui: &'a Ui<'a>,
}

impl Widget for DayScene<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui } = self;
        let town = preview.before;
        let mut stage = Battleground::new(area, ui.look);
        stage.paint_backdrop(Hour::Dusk, ui.beat);
        stage.paint_field();
        for gate in Gate::EACH {
            ui.on_click(stage.canvas.cells(stage.lane(gate)), Target::Gate(gate));
            self.post_defenders(&mut stage, gate);
        }
        rampart::paint(&mut stage, town, ui.beat);
        self.mark_selection(&mut stage);
        self.plant_banner(&mut stage);
        for gate in Gate::EACH {
            if let Some(raid) = town.tonight(gate) {
                for patch in muster(&mut stage, gate, raid, ui.beat) {
                    ui.explain(stage.canvas.cells(patch), || about_raid(ui.lang, raid));
                }
                if let Some(patch) = escort::muster(&mut stage, town, gate, raid) {
                    let about = || about_escort(ui.lang, raid, town.warlord()).swap_remove(0);
                    ui.explain(stage.canvas.cells(patch), about);
                }
            }
        }
        stage.canvas.render(area, buf);
    }
}

impl DayScene<'_> {
    fn post_defenders(&self, stage: &mut Battleground, gate: Gate) {
        let Self { preview, ui } = *self;
        let town = preview.before;
        let room = town.tuning().room;
        let count = posts(town, gate);
        for place in 0..room {
            let spot = Spot::Post(gate, place);
            let Some(unit) = preview.unit(spot) else { continue };
            let post = stage.post(gate, place, count);
            let is_pair = stage.lane(gate).width >= WIDE_LANE && unit.company.troop.standing() > 1;
            let draw = if is_pair { post_pair } else { post_unit };
            let patch = draw(stage, preview.after(), unit, post);
            ui.on_click(stage.canvas.cells(patch), Target::Spot(spot));
            ui.explain(stage.canvas.cells(patch), || about_unit(ui.lang, preview.after(), unit));
        }
        if count > room {
            stage.stand(&sprites::champion(Pose::Standing), stage.post(gate, room, count));
        }
    }

    /// Lights the battlements at the selected place.
    fn mark_selection(&self, stage: &mut Battleground) {
        if let Spot::Post(gate, place) = self.preview.board.spot {
            let post = stage.post(gate, place, posts(self.preview.before, gate));
            stage.canvas.block(Patch::new(post.x - 3, stage.top, 7, 1), Paint::Yellow);
        }
    }

    /// The warlord's banner stands on the road to the gate where the guard will come.
    fn plant_banner(&self, stage: &mut Battleground) {
        let warlord = self.preview.before.warlord();
        let road = stage.threshold(warlord.gate).shifted(1, 5);
        let at = Point { y: road.y.min(stage.canvas.height()), ..road };
        let patch = stage.stand(SCENE.get("banner"), at);
        self.ui.explain(stage.canvas.cells(patch), || about_guard(self.ui.lang, warlord));
    }
}

/// A unit that does not fight tonight only peers over the wall.
pub fn post_unit(stage: &mut Battleground, town: &Town, unit: &Unit, post: Point) -> Patch {
    let crouch = if town.duty(unit) == Duty::Fights { 0 } else { 2 };
    stage.stand(&sprites::defender(&unit.company, Pose::Standing), post.shifted(0, crouch))
}

fn post_pair(stage: &mut Battleground, town: &Town, unit: &Unit, post: Point) -> Patch {
    let left = post_unit(stage, town, unit, post.shifted(-3, 0));
    let right = post_unit(stage, town, unit, post.shifted(3, 0));
    Patch { width: right.x + right.width - left.x, ..left }
}

/// Stands a raid before its gate, and returns the pixels that each raider takes.
fn muster(stage: &mut Battleground, gate: Gate, raid: &Raid, beat: usize) -> Vec<Patch> {
    let sprite = sprites::raider(raid);
    let mut patches = vec![];
    for (index, place) in stage.crowd(gate, raid).into_iter().enumerate().rev() {
        let stamps = (beat + 3 * index + gate as usize) % STAMP_BEATS == STAMP_BEATS - 1;
        patches.push(stage.stand_facing(&sprite, place.shifted(0, -i32::from(stamps)), gate));
    }
    patches
}

/// Dawn over the defenders, or the warlord's guard before a burning town.
pub struct LastScene<'a> {
    pub town: &'a Town,
    pub ui: &'a Ui<'a>,
}

impl Widget for LastScene<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui } = self;
        let is_lost = town.progress().lost;
        let hour = if is_lost { Hour::Night } else { Hour::Dawn };
        let mut stage = Battleground::new(area, ui.look);
        stage.paint_backdrop(hour, ui.beat);
        stage.paint_field();
        rampart::paint(&mut stage, town, ui.beat);
        for gate in Gate::EACH {
            if is_lost {
                let guard = Raid { leader: None, ..town.warlord().guard.clone() };
                muster(&mut stage, gate, &guard, ui.beat);
            } else {
                self.dance(&mut stage, gate);
            }
        }
        stage.canvas.render(area, buf);
    }
}

impl LastScene<'_> {
    /// The defenders come down from the wall.
    fn dance(&self, stage: &mut Battleground, gate: Gate) {
        let units: Vec<_> = self.town.garrison(gate).collect();
        let ground = stage.canvas.height().min(stage.foot + 9);
        for (index, unit) in units.iter().enumerate() {
            let hop = ((self.ui.beat + index) % 2) as i32;
            let place = Point { y: ground - hop, ..stage.post(gate, index, units.len()) };
            stage.stand_facing(&sprites::defender(&unit.company, Pose::Standing), place, gate);
        }
    }
}
