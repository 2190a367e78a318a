//! Paints the street: its backdrop, its facades, and whoever is out on it.

use super::{
    front::{Facade, Front, Household},
    plan::{FACADE_HEIGHT, FACADE_WIDTH, Plan},
};
use crate::{
    games::mail::board::walk::{STRIDES, WalkPhase},
    kit::draw::{
        Canvas, Paint, Patch, Sheet, Sprite,
        scenery::{self, Hour},
    },
    rules::mail::DoorNumber,
};

static SPRITES: Sheet = Sheet::new(include_str!("../../../../../assets/mail/street.sprites"));

/// The wall of a house that is lived in, and its shade.
const WALLS: [(Paint, Paint); 3] =
    [(Paint::Skin, Paint::Orange), (Paint::White, Paint::Gold), (Paint::Pink, Paint::Orange)];
/// With less sky than this over the roofs, the sun or a cloud behind one would blur its outline.
const OPEN_SKY: i32 = 5;
const ROOF_HEIGHT: i32 = 4;
/// The door's column in a facade, and its size.
pub const DOOR_LEFT: i32 = 2;
pub const DOOR_SIZE: i32 = 3;
const WINDOW_LEFT: i32 = 6;
/// The postman's column, from a facade's left edge.
const POSTMAN_LEFT: i32 = -3;

pub fn backdrop(canvas: &mut Canvas, plan: &Plan, hour: Hour, beat: usize) {
    let roof_tops = plan.far_ground - FACADE_HEIGHT;
    let horizon = roof_tops + ROOF_HEIGHT + 2;
    sky(canvas, roof_tops, horizon, hour, beat);
    let [_, lawn] = hour.hills();
    if roof_tops >= OPEN_SKY {
        scenery::ridge(canvas, horizon, 3, 13, lawn);
    }
    let land = Patch::new(0, horizon, canvas.width(), canvas.height() - horizon);
    canvas.fill(land, lawn);
    scenery::speckle(canvas, land, 9, if is_dark(hour) { Paint::Green } else { Paint::Grass });
    pave(canvas, plan, hour);
}

/// The sky behind the roofs is always a colour that none of them has.
fn sky(canvas: &mut Canvas, roof_tops: i32, horizon: i32, hour: Hour, beat: usize) {
    let behind_roofs = Patch::new(0, roof_tops, canvas.width(), horizon - roof_tops);
    if hour == Hour::Dusk {
        scenery::sky(canvas, roof_tops, hour, beat);
        canvas.fill(behind_roofs, Paint::Gold);
    } else if hour == Hour::Night || roof_tops >= OPEN_SKY {
        scenery::sky(canvas, horizon, hour, beat);
    } else {
        canvas.fill(behind_roofs, if hour == Hour::Dawn { Paint::Skin } else { Paint::Ice });
        canvas.fill(Patch::new(0, 0, canvas.width(), roof_tops + 1), Paint::Sky);
    }
}

fn is_dark(hour: Hour) -> bool {
    matches!(hour, Hour::Dusk | Hour::Night)
}

fn pave(canvas: &mut Canvas, plan: &Plan, hour: Hour) {
    let [earth, pebble, pavement] = if hour == Hour::Night {
        [Paint::Stone, Paint::Slate, Paint::Slate]
    } else {
        [Paint::Tan, Paint::Gold, Paint::Stone]
    };
    // The road runs on behind the near roofs, which gives their outlines a plain background.
    canvas.fill(Patch { height: plan.road.height + ROOF_HEIGHT, ..plan.road }, earth);
    scenery::speckle(canvas, plan.road, 23, pebble);
    let kerb = Patch::new(0, plan.far_ground, canvas.width(), plan.road.y - plan.far_ground);
    canvas.fill(kerb, pavement);
    canvas.fill(Patch { y: plan.near_ground, ..kerb }, pavement);
}

/// Trees grow on the lots that are not built on, and between houses that stand far enough apart.
pub fn trees(canvas: &mut Canvas, plan: &Plan, fronts: &[Front]) {
    let tree = SPRITES.get("tree");
    let gap = plan.lot_width - FACADE_WIDTH;
    for door in plan.doors() {
        let lot = plan.facade(door);
        let y = lot.y + lot.height - tree.height();
        let chance = scenery::noise(door.0 as i32, 0) % 3;
        if fronts.iter().all(|front| front.door != door) {
            canvas.decorate(tree, lot.x + 2 * chance as i32, y);
        } else if gap >= tree.width() && chance > 0 {
            canvas.decorate(tree, lot.x + lot.width + (gap - tree.width()) / 2, y);
        }
    }
}

pub fn facade(canvas: &mut Canvas, plan: &Plan, front: &Front, hour: Hour) {
    let Patch { x, y, .. } = plan.facade(front.door);
    let hall = SPRITES.get("hall");
    match front.facade {
        Facade::House(roof, household) => {
            canvas.stamp(SPRITES.get(&format!("roof-{roof}")), x, y);
            canvas.stamp(&walls(front.door, household, hour), x, y + ROOF_HEIGHT);
        }
        Facade::Building(name) => {
            canvas.stamp(SPRITES.find(&format!("building-{name}")).unwrap_or(hall), x, y);
        }
        Facade::Hall => {
            canvas.stamp(hall, x, y);
        }
    }
    let door = SPRITES.get(if front.is_open { "door-open" } else { "door-shut" });
    canvas.stamp(door, x + DOOR_LEFT, y + FACADE_HEIGHT - DOOR_SIZE);
    if let Some(head) = front.head {
        canvas.stamp(head, x + WINDOW_LEFT, y + FACADE_HEIGHT - head.height());
    }
}

fn walls(door: DoorNumber, household: Household, hour: Hour) -> Sprite {
    match household {
        Household::Present => {
            let (wall, shade) = WALLS[door.0 % WALLS.len()];
            let mut swaps = vec![(Paint::Skin, wall), (Paint::Tan, shade)];
            if is_dark(hour) {
                swaps.extend([(Paint::Sky, Paint::Gold), (Paint::Ice, Paint::Yellow)]);
            }
            SPRITES.get("walls-lived-in").recoloured(&swaps)
        }
        Household::Absent => SPRITES.get("walls-vacant").clone(),
        // The walls darken around a lamp, so that it shows in any number of colours.
        Household::LampLit => SPRITES.get("walls-vacant").recoloured(&[
            (Paint::Night, Paint::Yellow),
            (Paint::Navy, Paint::White),
            (Paint::Silver, Paint::Stone),
            (Paint::Stone, Paint::Slate),
        ]),
    }
}

/// With no stage he waits on the road, level with the door.
pub fn postman(canvas: &mut Canvas, plan: &Plan, door: DoorNumber, stage: Option<WalkPhase>) {
    let facade = plan.facade(door);
    let standing = SPRITES.get("postman");
    let on_road = on_road(plan, standing);
    let at_door = facade.y + facade.height - standing.height();
    let x = facade.x + POSTMAN_LEFT;
    match stage {
        None => canvas.stamp(standing, x, on_road),
        Some(WalkPhase::Walking(strides)) => {
            let y = on_road + (at_door - on_road) * strides as i32 / (STRIDES as i32 + 1);
            let legs =
                if strides.is_multiple_of(2) { standing } else { SPRITES.get("postman-walking") };
            canvas.stamp(legs, x, y)
        }
        Some(WalkPhase::Knocking) => canvas.stamp(SPRITES.get("postman-knocking"), x + 1, at_door),
        Some(WalkPhase::Answered) => canvas.stamp(standing, x, at_door),
    };
}

/// He lies in the middle of the road, and his hat rises as he snores.
pub fn dozing_postman(canvas: &mut Canvas, plan: &Plan, beat: usize) {
    let postman = SPRITES.get(if beat % 8 < 4 { "postman-dozing" } else { "postman-snoring" });
    let y = on_road(plan, postman).min(plan.road.y + plan.road.height + 1 - postman.height());
    canvas.stamp(postman, (canvas.width() - postman.width()) / 2, y);
}

/// The van enters on the left at frame 0, and has all but left at the last of `frames`.
pub fn van(canvas: &mut Canvas, plan: &Plan, frame: usize, frames: usize) {
    let van = SPRITES.get("van");
    let run = canvas.width() + van.width();
    let x = run * (frame as i32 + 1) / (frames as i32 + 1) - van.width();
    canvas.stamp(van, x, on_road(plan, van));
}

/// The goose comes out only where the road is wide enough for it to hide no roof.
pub fn goose(canvas: &mut Canvas, plan: &Plan, beat: usize) {
    let goose = SPRITES.get(if beat % 6 < 4 { "goose" } else { "goose-pecking" }).mirrored();
    if plan.road.height > goose.height() {
        canvas.decorate(&goose, canvas.width() * 3 / 4, on_road(plan, &goose));
    }
}

/// The top row of a figure in the middle of the road. A tall one overlaps the near roofs.
fn on_road(plan: &Plan, figure: &Sprite) -> i32 {
    plan.road.y + (plan.road.height - figure.height()).max(0) / 2
}
