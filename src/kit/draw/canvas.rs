//! A picture made of pixels. A cell holds two, one above the other.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    widgets::Widget,
};

use super::{look::Look, palette::Paint, sprite::Sprite};

/// With no colour, a pixel darker than this is left unlit, as eyes and outlines are.
const DARK: u32 = 50;
/// With no colour, a pixel this much darker than its neighbour is left unlit, to keep the edge between them.
const EDGE: u32 = 90;

/// A rectangle of pixels. It may lie partly outside the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Patch {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Pixel {
    /// None shows whatever is behind the canvas.
    paint: Option<Paint>,
    /// A look with no colour draws the figures, and leaves out the backdrop.
    is_figure: bool,
}

pub struct Canvas {
    area: Rect,
    look: Look,
    scale: i32,
    width: i32,
    height: i32,
    pixels: Vec<Pixel>,
}

impl Canvas {
    /// At scale 1 a pixel is half a cell, and at scale 2 it is two whole cells.
    pub fn new(area: Rect, scale: u16, look: Look) -> Self {
        let scale = scale.max(1);
        let width = area.width.div_ceil(scale).into();
        let height = (2 * area.height).div_ceil(scale).into();
        let pixels = vec![Pixel::default(); (width * height) as usize];
        Self { area, look, scale: scale.into(), width, height, pixels }
    }

    /// At the largest whole scale that leaves at least this many pixels across and down.
    pub fn fitting(area: Rect, width: u16, height: u16, look: Look) -> Self {
        Self::new(area, (area.width / width.max(1)).min(2 * area.height / height.max(1)), look)
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Paints one pixel of the backdrop.
    pub fn dot(&mut self, x: i32, y: i32, paint: Paint) {
        self.set(x, y, Pixel { paint: Some(paint), is_figure: false });
    }

    /// Paints a rectangle of the backdrop.
    pub fn fill(&mut self, patch: Patch, paint: Paint) {
        self.cover(patch, Pixel { paint: Some(paint), is_figure: false });
    }

    /// Paints a rectangle that is part of a figure, such as a wall.
    pub fn block(&mut self, patch: Patch, paint: Paint) {
        self.cover(patch, Pixel { paint: Some(paint), is_figure: true });
    }

    /// Draws a figure by its top left corner, and returns the pixels that it takes.
    pub fn stamp(&mut self, sprite: &Sprite, x: i32, y: i32) -> Patch {
        self.copy(sprite, x, y, true)
    }

    /// Draws a figure centred on a column, with its feet just above the row `ground`.
    pub fn stand(&mut self, sprite: &Sprite, middle: i32, ground: i32) -> Patch {
        self.stamp(sprite, middle - sprite.width() / 2, ground - sprite.height())
    }

    /// As [`Self::stamp`], for a part of the backdrop such as a cloud.
    pub fn decorate(&mut self, sprite: &Sprite, x: i32, y: i32) -> Patch {
        self.copy(sprite, x, y, false)
    }

    /// The cells that show a patch, for a label or a click region.
    pub fn cells(&self, patch: Patch) -> Rect {
        let column = |x: i32| (x * self.scale).clamp(0, self.area.width.into()) as u16;
        let half_row = |y: i32| (y * self.scale).clamp(0, 2 * i32::from(self.area.height)) as u16;
        let left = column(patch.x);
        let top = half_row(patch.y) / 2;
        Rect {
            x: self.area.x + left,
            y: self.area.y + top,
            width: column(patch.x + patch.width).saturating_sub(left),
            height: half_row(patch.y + patch.height).div_ceil(2).saturating_sub(top),
        }
    }

    fn copy(&mut self, sprite: &Sprite, left: i32, top: i32, is_figure: bool) -> Patch {
        for (x, y, paint) in sprite.pixels() {
            self.set(left + x, top + y, Pixel { paint: Some(paint), is_figure });
        }
        Patch::new(left, top, sprite.width(), sprite.height())
    }

    fn cover(&mut self, patch: Patch, pixel: Pixel) {
        let left = patch.x.clamp(0, self.width);
        let right = (patch.x + patch.width).clamp(left, self.width);
        for y in patch.y.max(0)..(patch.y + patch.height).min(self.height) {
            let row = y * self.width;
            self.pixels[(row + left) as usize..(row + right) as usize].fill(pixel);
        }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    fn set(&mut self, x: i32, y: i32, pixel: Pixel) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = pixel;
        }
    }

    fn pixel(&self, x: i32, y: i32) -> Pixel {
        self.index(x, y).map_or(Pixel::default(), |index| self.pixels[index])
    }

    /// Whether a pixel shows when there is no colour.
    fn is_lit(&self, x: i32, y: i32) -> bool {
        let brightness = |x, y| {
            let pixel = self.pixel(x, y);
            pixel.paint.filter(|_| pixel.is_figure).map_or(0, Paint::brightness)
        };
        let own = brightness(x, y);
        let neighbour = brightness(x - 1, y).max(brightness(x, y - 1));
        own >= DARK && neighbour < own + EDGE
    }

    fn draw_in_colour(&self, cell: &mut Cell, top: Pixel, bottom: Pixel) {
        let colour = |paint| self.look.colour(paint);
        let behind = cell.bg;
        let (symbol, front, back) = match (top.paint.map(colour), bottom.paint.map(colour)) {
            (None, None) => return,
            // ASCII has no half block, so the whole cell takes the pixel that says more.
            _ if self.look.ascii => (" ", None, more_telling(top, bottom).map(colour)),
            (top, bottom) if top == bottom => (" ", None, top),
            (None, bottom) => ("▄", bottom, None),
            (top, bottom) => ("▀", top, bottom),
        };
        cell.reset();
        cell.set_symbol(symbol).set_fg(front.unwrap_or_default()).set_bg(back.unwrap_or(behind));
    }

    fn draw_without_colour(&self, cell: &mut Cell, top: bool, bottom: bool) {
        let symbols =
            if self.look.ascii { [" ", ",", "\"", "#"] } else { [" ", "▄", "▀", "█"] };
        cell.reset();
        cell.set_symbol(symbols[2 * usize::from(top) + usize::from(bottom)]);
    }
}

/// A figure wins over the backdrop, and then the darker paint, which is what eyes are drawn in.
fn more_telling(top: Pixel, bottom: Pixel) -> Option<Paint> {
    let painted = [top, bottom].into_iter().filter_map(|it| Some((it.is_figure, it.paint?)));
    painted
        .min_by_key(|(is_figure, paint)| (!is_figure, paint.brightness()))
        .map(|(_, paint)| paint)
}

impl Widget for &Canvas {
    /// `area` is the one that the canvas was made for.
    fn render(self, area: Rect, buf: &mut Buffer) {
        for position @ Position { x, y } in area.intersection(buf.area).positions() {
            let column = i32::from(x - area.x) / self.scale;
            let half_row = 2 * i32::from(y - area.y);
            let [top, bottom] = [half_row / self.scale, (half_row + 1) / self.scale];
            let cell = &mut buf[position];
            if self.look.has_colour() {
                self.draw_in_colour(cell, self.pixel(column, top), self.pixel(column, bottom));
            } else {
                self.draw_without_colour(
                    cell,
                    self.is_lit(column, top),
                    self.is_lit(column, bottom),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::draw::{Depth, Sheet, theme::Theme};

    /// A face with one eye, on a backdrop of sky.
    fn drawn(theme: Theme, ascii: bool, scale: u16) -> (Buffer, Rect) {
        let area = Rect::new(0, 0, 4 * scale, scale);
        let mut canvas = Canvas::new(area, scale, Look::new(theme, Depth::TrueColour, ascii));
        canvas.fill(Patch::new(-5, -5, 50, 50), Paint::Sky);
        let face = canvas.stamp(Sheet::new("== face\nwkw\nww.").get("face"), 1, 0);
        let mut buffer = Buffer::empty(area);
        canvas.render(area, &mut buffer);
        (buffer, canvas.cells(face))
    }

    fn symbols(buffer: &Buffer) -> String {
        buffer.content.iter().map(Cell::symbol).collect()
    }

    #[test]
    fn a_cell_shows_its_top_pixel_in_front_and_its_bottom_pixel_behind() {
        let (buffer, face) = drawn(Theme::Dark, false, 1);
        let look = Look::new(Theme::Dark, Depth::TrueColour, false);
        assert_eq!(symbols(&buffer), "  ▀▀");
        assert_eq!(buffer[(2, 0)].fg, look.colour(Paint::Ink));
        assert_eq!(buffer[(2, 0)].bg, look.colour(Paint::White));
        assert_eq!(face, Rect::new(1, 0, 3, 1));
    }

    #[test]
    fn a_larger_scale_takes_whole_cells() {
        assert_eq!(drawn(Theme::Dark, false, 2).1, Rect::new(2, 0, 6, 2));
    }

    #[test]
    fn with_no_colour_only_the_figures_show_and_their_dark_pixels_are_holes() {
        assert_eq!(symbols(&drawn(Theme::Mono, false, 1).0), " █▄▀");
        assert_eq!(symbols(&drawn(Theme::Mono, true, 1).0), " #,\"");
    }
}
