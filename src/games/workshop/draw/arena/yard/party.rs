//! A unit as it stands in the yard: its first few fighters, in its owner's colours.

use super::ground::{Ground, PROPS, Side};
use crate::{
    games::workshop::game::arena::View,
    kit::draw::{Paint, Patch, Sprite, people},
    rules::{
        arena::{Fighter, Figures, PlayerId, UnitId},
        content::Guises,
    },
};

/// The cloth and its shade, for each player in turn.
const LIVERIES: [(Paint, Paint); 6] = [
    (Paint::Blue, Paint::Navy),
    (Paint::Red, Paint::Wine),
    (Paint::Violet, Paint::Plum),
    (Paint::Yellow, Paint::Brown),
    (Paint::Teal, Paint::Forest),
    (Paint::White, Paint::Stone),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    Ready,
    Striking,
    /// It has just been hurt.
    Reeling,
}

pub struct Party<'a> {
    view: &'a View,
    id: UnitId,
    side: Side,
    /// Until a blow lands, its target is drawn with the figures that it had before.
    pub figures: Figures,
    pub pose: Pose,
    /// How many pixels it has moved towards the other side.
    pub advance: i32,
}

/// A picture in a player's colours.
pub fn dyed(view: &View, owner: PlayerId, sprite: &Sprite) -> Sprite {
    let rank = view.arena.players().all().position(|(id, _)| id == owner).unwrap_or(0);
    let (cloth, shade) = LIVERIES[rank % LIVERIES.len()];
    people::dressed(sprite, cloth, shade)
}

impl<'a> Party<'a> {
    pub fn of(view: &'a View, id: UnitId, side: Side) -> Self {
        Self { view, id, side, figures: view.figures(id), pose: Pose::Ready, advance: 0 }
    }

    /// A large group shows its first few fighters, with graves in the same share as it has fallen.
    pub fn draw(&self, ground: &mut Ground, beat: usize) {
        let fighters = self.first_fighters(ground.places());
        let Some(leader) = fighters.last() else { return };
        ground.furnish(self.side, fighters.len());
        let portrait = ground.hang(&self.portrait(leader, ground.guises), self.side);
        self.draw_vitality(portrait, ground);
        let shown = fighters.len() as u32;
        let standing = (shown * self.figures.standing).div_ceil(self.figures.fighters.max(1));
        for (place, fighter) in fighters.iter().rev().enumerate().rev() {
            if place < standing as usize {
                self.draw_standing(fighter, place, ground, beat);
            } else {
                self.draw_grave(place, ground);
            }
        }
    }

    /// One figure stands for the whole unit.
    pub fn draw_leader(&self, ground: &mut Ground, place: usize, beat: usize) {
        let Some(leader) = self.first_fighters(1).pop() else { return };
        if self.figures.stands() {
            self.draw_standing(leader, place, ground, beat);
        } else {
            self.draw_grave(place, ground);
        }
    }

    fn first_fighters(&self, most: usize) -> Vec<&'a Fighter> {
        self.view.roster().fighters(self.id).take(most).map(|(_, fighter)| fighter).collect()
    }

    fn dressed(&self, sprite: &Sprite) -> Sprite {
        dyed(self.view, self.view.roster().unit(self.id).owner, sprite)
    }

    fn portrait(&self, fighter: &Fighter, guises: Guises) -> Sprite {
        let portrait = self.dressed(&people::portrait(fighter.race.as_str(), guises));
        if self.figures.stands() { portrait } else { portrait.repainted(greyed) }
    }

    fn column(&self, place: usize, ground: &Ground) -> i32 {
        ground.column(self.side, place) + self.advance * self.side.forwards()
    }

    fn draw_standing(&self, fighter: &Fighter, place: usize, ground: &mut Ground, beat: usize) {
        let race = fighter.race.as_str();
        let sprite = match self.pose {
            Pose::Ready => self.dressed(&people::figure(race, ground.guises)),
            Pose::Striking => self.dressed(&people::striking(race, ground.guises)),
            Pose::Reeling => people::figure(race, ground.guises).repainted(flushed),
        };
        let middle = self.column(place, ground);
        let body = ground.canvas.stand(&self.side.turned(&sprite), middle, ground.floor);
        if !self.view.roster().in_hand(fighter).runes().is_empty() {
            // A weapon with runes glints.
            let x = middle + 3 * self.side.forwards();
            let glint = if beat.is_multiple_of(2) { Paint::Violet } else { Paint::Pink };
            ground.canvas.block(Patch::new(x, body.y + (beat % 3) as i32, 1, 1), glint);
        }
    }

    fn draw_grave(&self, place: usize, ground: &mut Ground) {
        ground.stand(&self.dressed(PROPS.get("grave")), self.side, place);
    }

    /// A bar along the bottom of the portrait.
    fn draw_vitality(&self, portrait: Patch, ground: &mut Ground) {
        let bar = Patch { y: portrait.y + portrait.height - 1, height: 1, ..portrait };
        let full = self.figures.full_vitality().hundredths().max(1);
        let lit = (self.figures.vitality.hundredths() * bar.width as u64).div_ceil(full);
        ground.canvas.fill(bar, Paint::Ink);
        ground.canvas.block(Patch { width: lit as i32, ..bar }, Paint::Lime);
    }
}

fn greyed(paint: Paint) -> Paint {
    match paint.brightness() {
        0..50 => Paint::Ink,
        50..110 => Paint::Slate,
        110..190 => Paint::Stone,
        190.. => Paint::Silver,
    }
}

fn flushed(paint: Paint) -> Paint {
    if paint.brightness() < 100 { Paint::Red } else { Paint::White }
}
