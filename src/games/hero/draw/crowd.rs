//! Finds each figure and its name a place on the map where they cover no other.

use ratatui::layout::{Margin, Position, Rect, Size};

/// How far a figure may stand from its tile, in columns and rows.
const LEEWAY: Margin = Margin::new(5, 2);
/// A name alone may go farther, since leaving it out would hide a choice.
const NAMES_LEEWAY: Margin = Margin::new(30, 10);

/// The cells of a figure, which are empty if it had no room, and of the name under it.
#[derive(Clone, Copy)]
pub struct Place {
    pub figure: Rect,
    pub name: Rect,
}

impl Place {
    fn within(outline: Rect, figure: Size, name: u16) -> Self {
        let centred = |width: u16| outline.x + outline.width.saturating_sub(width) / 2;
        Self {
            figure: Rect::new(centred(figure.width), outline.y, figure.width, figure.height),
            name: Rect::new(centred(name), outline.y + figure.height, name, u16::from(name > 0)),
        }
    }

    fn parts(self) -> impl Iterator<Item = Rect> {
        [self.figure, self.name].into_iter().filter(|part| !part.is_empty())
    }
}

pub struct Crowd {
    area: Rect,
    taken: Vec<Rect>,
}

impl Crowd {
    pub fn new(area: Rect) -> Self {
        Self { area, taken: vec![] }
    }

    /// Keeps some cells clear, with a column on each side.
    pub fn reserve(&mut self, cells: Rect) {
        self.taken.push(cells.outer(Margin::new(1, 0)));
    }

    /// The free place nearest to `feet`, the cell under a figure. Where it is crowded, the name stands alone.
    pub fn place(&mut self, feet: Position, figure: Size, name: u16) -> Place {
        let bare = if name > 0 { Size::ZERO } else { figure };
        // A name alone keeps a row clear if it can, so as not to be read as another figure's.
        let tries = [
            (figure, LEEWAY, u16::from(figure.height == 0)),
            (bare, LEEWAY, 1),
            (bare, NAMES_LEEWAY, 0),
        ];
        let found = tries
            .into_iter()
            .find_map(|(figure, leeway, gap)| self.nearest(feet, figure, name, leeway, gap));
        let place = found.unwrap_or(Place::within(self.outline(feet, bare, name), bare, name));
        place.parts().for_each(|part| self.reserve(part));
        place
    }

    fn outline(&self, feet: Position, figure: Size, name: u16) -> Rect {
        let width = figure.width.max(name);
        let (x, y) = (feet.x.saturating_sub(width / 2), feet.y.saturating_sub(figure.height));
        Rect::new(x, y, width, figure.height + u16::from(name > 0)).clamp(self.area)
    }

    fn nearest(
        &self,
        feet: Position,
        figure: Size,
        name: u16,
        leeway: Margin,
        gap: u16,
    ) -> Option<Place> {
        let wanted = self.outline(feet, figure, name);
        let corners = Rect { width: 1, height: 1, ..wanted }.outer(leeway).intersection(self.area);
        let mut corners: Vec<_> = corners.positions().collect();
        // A row is as tall as two columns are wide.
        corners
            .sort_by_key(|at| at.x.abs_diff(wanted.x).pow(2) + 4 * at.y.abs_diff(wanted.y).pow(2));
        let outlines = corners.into_iter().map(|at| Rect { x: at.x, y: at.y, ..wanted });
        let inside = outlines.filter(|outline| self.area.intersection(*outline) == *outline);
        let is_free = |part: Rect| {
            self.taken.iter().all(|other| !other.intersects(part.outer(Margin::new(0, gap))))
        };
        inside.map(|it| Place::within(it, figure, name)).find(|place| place.parts().all(is_free))
    }
}
