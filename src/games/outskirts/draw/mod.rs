//! The Outskirts tab: the map, the sheet, the bag, and a card for whatever the cursor is on.

mod bag;
mod card;
mod chronicle;
mod map;
mod sheet;
#[cfg(test)]
mod tests;

use ratatui::layout::Rect;

use super::{
    board::{Focus, Motion, OutskirtsBoard},
    game::View,
};
use crate::kit::draw::{
    Draw, art,
    pen::{Pen, split_left, split_top},
};

const SIDE: u16 = 30;
const SHEET_ROWS: u16 = 6;
const CARD_ROWS: u16 = 12;
/// Enough for a card with a large portrait.
const LARGE_CARD_ROWS: u16 = 17;
const BAG_ROWS: u16 = 2;

fn picture(name: &str) -> Vec<&'static str> {
    art::picture(include_str!("../../../../assets/outskirts/art.txt"), name)
}

struct Regions {
    map: Rect,
    sheet: Rect,
    bag: Rect,
    card: Rect,
    /// Too small to draw in on a small screen.
    chronicle: Rect,
}

impl Regions {
    /// The bag and the chronicle go under the map where they fit, and otherwise beside it.
    fn new(area: Rect, scale: map::Scale) -> Self {
        let (columns, rows) = scale.panel();
        let (left, side) = split_left(area, columns);
        let (map, under) = split_top(left, rows);
        let (sheet, side) = split_top(side, SHEET_ROWS);
        let (bag, under, side) = if under.height >= BAG_ROWS {
            let (bag, under) = split_top(under, BAG_ROWS);
            (bag, under, side)
        } else {
            let (bag, side) = split_top(side, BAG_ROWS);
            (bag, under, side)
        };
        let (card, chronicle) = if under.height >= chronicle::ROWS {
            (side, under)
        } else if side.height >= CARD_ROWS + chronicle::ROWS {
            split_top(side, (side.height - chronicle::ROWS).min(LARGE_CARD_ROWS))
        } else {
            (side, Rect::ZERO)
        };
        Self { map, sheet, bag, card, chronicle }
    }
}

impl Draw for OutskirtsBoard {
    fn draw(
        &self,
        view: &View,
        frame: Option<usize>,
        ui: &crate::kit::draw::Ui<Self::Target>,
        area: Rect,
        buf: &mut ratatui::buffer::Buffer,
    ) {
        Pen::with(ui, buf, |pen| self.draw_with_pen(pen, area, view, frame));
    }
}

impl OutskirtsBoard {
    fn draw_with_pen(&self, pen: &mut Pen, area: Rect, after: &View, frame: Option<usize>) {
        let scale = map::Scale::fitting(area.width.saturating_sub(SIDE), area.height);
        let mut regions = Regions::new(area, scale);
        if after.progress.over && regions.chronicle.x == regions.card.x {
            regions.card = regions.card.union(regions.chronicle);
            regions.chronicle = Rect::ZERO;
        }
        let playing = self.scene.as_ref().zip(frame);
        let view = playing.map_or(after, |(scene, _)| &scene.before);
        let focus = if playing.is_some() { Focus::Nothing } else { self.focus(view) };
        let mut walked = &[][..];
        let mut hp = view.hp;
        match playing.map(|(scene, frame)| (scene, frame, &scene.motion)) {
            Some((scene, frame, Motion::Walk(path))) => {
                walked = path.get(..=scene.part(frame, path.len())).unwrap_or_default();
                card::scene(pen, regions.card, ["stride", "step"][frame / 2 % 2]);
            }
            Some((scene, frame, Motion::Duel(exchanges))) => {
                let blow = scene.part(frame, exchanges.len() * 2);
                hp = card::duel(pen, regions.card, view, exchanges, blow);
            }
            Some((_, frame, Motion::Dig)) => {
                card::scene(pen, regions.card, ["cache", "digging"][frame / 2 % 2])
            }
            Some((_, _, Motion::Night(bed))) => card::scene(pen, regions.card, &bed.to_string()),
            None if view.progress.over => {
                chronicle::ending(pen, regions.card, view, regions.chronicle.is_empty())
            }
            None => card::draw(pen, regions.card, view, focus),
        }
        map::Map { view, after, walked, focus, scale }.draw(pen, regions.map);
        sheet::draw(pen, regions.sheet, view, hp, focus);
        bag::strip(pen, regions.bag, view);
        if !regions.chronicle.is_empty() {
            chronicle::draw(pen, regions.chronicle, view);
        }
    }
}
