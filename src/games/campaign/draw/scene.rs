//! The town behind the campaign's screens: as the siege has left it so far, and in each of its three endings.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::HallScreen;
use crate::{
    games::{
        arena::draw::sprites,
        campaign::{
            board::Room,
            game::{Ending, StoryStage},
        },
        colony::draw::portrait,
    },
    kit::draw::{
        Canvas, Paint, Patch, Sheet, Sprite, people,
        scenery::{self, Hour},
        town::{self, Site},
    },
};

static SCENE: Sheet = Sheet::new(include_str!("../../../../assets/campaign/scene.sprites"));

/// The pixels that a scene needs before it is doubled. It may lose the woods on each side.
const LEAST: (u16, u16) = (70, 22);
/// Where the wall cracks as it wears: the column, and the height above the ground.
const CRACKS: [(i32, i32); 5] = [(12, 5), (32, 7), (16, 8), (35, 5), (29, 6)];
const FIRES: [(i32, i32); 5] = [(17, 10), (24, 0), (31, 10), (40, 8), (61, 8)];
const FESTIVE: [Paint; 4] = [Paint::Yellow, Paint::Pink, Paint::Lime, Paint::Ice];
/// The column of the pet's garden, and how far the pet may move to stay in sight.
const GARDEN: i32 = 73;
const NUDGE: i32 = 2;
/// The side of the square that a pet gets in the garden, and in the epilogue.
const SMALL_PET: i32 = 12;
const LARGE_PET: i32 = 18;

impl HallScreen<'_> {
    pub(super) fn draw_scene(&self, area: Rect, buf: &mut Buffer) {
        let mut canvas = Canvas::fitting(area, LEAST.0, LEAST.1, self.ui.look);
        let site = Site::on(&canvas);
        let ending = self.view.ending();
        let hour = match (ending, self.hall.room) {
            (Some(Ending::Victory), _) => Hour::Night,
            (Some(Ending::Fallen), _) => Hour::Dusk,
            (Some(Ending::Held), _) | (None, Room::Dawn) => Hour::Dawn,
            (None, _) => Hour::Day,
        };
        scenery::sky(&mut canvas, site.horizon(), hour, self.ui.beat);
        if ending == Some(Ending::Victory) {
            self.paint_fireworks(&mut canvas, site);
        }
        site.paint(&mut canvas, hour, self.ui.beat);
        self.paint_cracks(&mut canvas, site);
        match ending {
            None => site.paint_folk(&mut canvas, self.ui.beat),
            Some(Ending::Victory) => self.paint_feast(&mut canvas, site),
            Some(Ending::Held) => self.paint_retreat(&mut canvas, site),
            Some(Ending::Fallen) => self.paint_sack(&mut canvas, site),
        }
        if ending != Some(Ending::Fallen) {
            self.paint_pet(&mut canvas, site);
        }
        canvas.render(area, buf);
    }

    /// The first that is alive, if its garden is in sight.
    fn paint_pet(&self, canvas: &mut Canvas, site: Site) {
        let Some(pet) = self.pets(SMALL_PET).into_iter().flatten().next() else { return };
        let middle = (site.left + GARDEN).min(canvas.width() - pet.width() / 2);
        if middle >= site.left + GARDEN - NUDGE {
            canvas.stand(&pet, middle, site.road(canvas));
        }
    }

    /// None for one that has died.
    fn pets(&self, side: i32) -> Vec<Option<Sprite>> {
        let colony = self.colony;
        let pets = colony.pets.iter().zip(&self.view.helpers.pets);
        pets.map(|(pet, mascot)| {
            (!mascot.dead).then(|| portrait(colony, pet, side, self.ui.lang.guises))
        })
        .collect()
    }

    fn paint_cracks(&self, canvas: &mut Canvas, Site { left, ground }: Site) {
        let town = &self.view.town;
        let whole = town.tuning().wall.hundredths().max(1);
        let lost = whole.saturating_sub(town.wall().hundredths());
        let count = (lost * CRACKS.len() as u64).div_ceil(whole) as usize;
        for (x, height) in CRACKS.into_iter().take(count) {
            canvas.stamp(SCENE.get("crack"), left + x, ground - height);
        }
    }

    fn paint_fireworks(&self, canvas: &mut Canvas, site: Site) {
        let room = (site.horizon() - 10).max(1) as u32;
        for (index, x) in (1..canvas.width() - 16).step_by(11).enumerate() {
            let burst = SCENE.get(&format!("burst-{}", (index + self.ui.beat + 1) % 3));
            let burst = burst.recoloured(&[(Paint::Yellow, FESTIVE[index % FESTIVE.len()])]);
            canvas.stamp(&burst, x, (scenery::noise(x, 3) % room) as i32);
        }
    }

    fn paint_feast(&self, canvas: &mut Canvas, site @ Site { left, .. }: Site) {
        let road = site.road(canvas);
        canvas.stand(SCENE.get("broken-banner"), left + 7, road);
        stand_out(canvas, &hero(), left + 24, road);
        for (index, x) in [14, 35, 46, 58].into_iter().enumerate() {
            let dancer =
                people::dressed(SCENE.get("cheering"), FESTIVE[index % FESTIVE.len()], Paint::Plum);
            stand_out(canvas, &dancer, left + x, road - ((index + self.ui.beat) % 2) as i32);
        }
    }

    fn raider(&self) -> Sprite {
        sprites::raider(&self.view.town.warlord().guard, self.ui.lang.guises)
    }

    fn paint_retreat(&self, canvas: &mut Canvas, site @ Site { left, .. }: Site) {
        let road = site.road(canvas);
        let leaving = self.raider().mirrored();
        for x in (-4..left + 10).rev().step_by(7).take(4) {
            stand_out(canvas, &leaving, x, road);
        }
        canvas.stand(SCENE.get("war-banner"), left + 8, road - 5);
        stand_out(canvas, &hero().mirrored(), left + 24, road);
        stand_out(canvas, SCENE.get("cheering"), left + 46, road);
    }

    fn paint_sack(&self, canvas: &mut Canvas, site @ Site { left, ground }: Site) {
        for (index, (x, height)) in FIRES.into_iter().enumerate() {
            canvas.stand(town::fire(index + self.ui.beat), left + x, ground - height);
        }
        canvas.stamp(SCENE.get("war-banner"), left + 24, ground - 17);
        let road = site.road(canvas);
        for x in [6, 14, 33] {
            stand_out(canvas, &self.raider(), left + x, road);
        }
        for x in [62, 69] {
            stand_out(canvas, SCENE.get("refugee"), left + x, road);
        }
        canvas.stand(town::hero(), left + 76, road);
    }

    /// The hero, the pets and the families whose stories were told, side by side in a meadow.
    pub(super) fn draw_cast(&self, area: Rect, buf: &mut Buffer) {
        let mut canvas = Canvas::fitting(area, LEAST.0, LEAST.1, self.ui.look);
        let hour = if self.view.is_won() { Hour::Day } else { Hour::Dusk };
        let horizon = canvas.height() - 7;
        scenery::sky(&mut canvas, horizon, hour, self.ui.beat);
        scenery::hills(&mut canvas, horizon, 6, hour);
        let meadow = Patch::new(0, horizon, canvas.width(), 7);
        canvas.fill(meadow, if self.view.is_won() { Paint::Grass } else { Paint::Green });
        scenery::speckle(&mut canvas, meadow, 17, Paint::Lime);

        let mut cast = vec![hero()];
        let pets = self.pets(LARGE_PET).into_iter();
        cast.extend(pets.map(|pet| pet.unwrap_or_else(|| SCENE.get("grave").clone())));
        let told = self.view.council.stories.iter().filter(|story| story.stage == StoryStage::Done);
        cast.extend(told.map(|story| standing(people::face(story.family))));
        let width = |cast: &[Sprite]| cast.iter().map(Sprite::width).sum::<i32>();
        while width(&cast) > canvas.width() && cast.pop().is_some() {}
        let gap = ((canvas.width() - width(&cast)) / (cast.len() as i32 + 1)).min(6);
        let mut x = (canvas.width() - width(&cast) - gap * (cast.len() as i32 - 1)) / 2;
        for figure in &cast {
            canvas.stamp(figure, x, canvas.height() - 2 - figure.height());
            x += figure.width() + gap;
        }
        canvas.render(area, buf);
    }
}

fn hero() -> Sprite {
    sprites::champion(sprites::Pose::Standing)
}

/// Stands a figure inside a dark outline, which sets it apart from the houses behind it.
fn stand_out(canvas: &mut Canvas, figure: &Sprite, middle: i32, ground: i32) {
    let outline = figure.repainted(|_| Paint::Ink);
    for (right, down) in [(-1, 0), (1, 0), (0, -1)] {
        canvas.stand(&outline, middle + right, ground + down);
    }
    canvas.stand(figure, middle, ground);
}

/// A face on a pair of legs.
fn standing(face: &Sprite) -> Sprite {
    let legs = SCENE.get("legs");
    let lower = legs.pixels().map(|(x, y, paint)| (x, y + face.height(), paint));
    Sprite::of_pixels(face.width(), face.height() + legs.height(), face.pixels().chain(lower))
}
