//! Small pictures, written as text in `assets/`.
//!
//! In a `.sprites` file, a line `== name` starts each sprite. Its rows follow, one letter of the palette
//! for each pixel, and a dot where it is transparent. A line that starts with `#` is a comment.

use std::{collections::BTreeMap, sync::OnceLock};

use super::palette::Paint;
use crate::rules::content::{Guises, Sort};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    rows: Vec<Vec<Option<Paint>>>,
}

impl Sprite {
    /// Puts a sprite together. A later pixel covers an earlier one, and one outside the rectangle is dropped.
    pub fn of_pixels(
        width: i32,
        height: i32,
        pixels: impl IntoIterator<Item = (i32, i32, Paint)>,
    ) -> Self {
        let mut rows = vec![vec![None; width.max(0) as usize]; height.max(0) as usize];
        for (x, y, paint) in pixels {
            if (0..width).contains(&x) && (0..height).contains(&y) {
                rows[y as usize][x as usize] = Some(paint);
            }
        }
        Self { rows }
    }

    /// The one that a pack drew for a thing, at the foot of its sort's frame.
    pub fn of_pack(guises: Guises, sort: Sort, id: &str) -> Option<Self> {
        let rows = guises.of(sort, id)?.sprite.iter();
        let drawn = Self { rows: rows.map(|row| pixels_of(row.as_str())).collect() };
        let widest = drawn.rows.iter().map(Vec::len).max()?;
        let (width, height) = sort.frame();
        let left = (width.saturating_sub(widest) / 2) as i32;
        let top = height as i32 - drawn.height();
        let pixels = drawn.pixels().map(|(x, y, paint)| (left + x, top + y, paint));
        Some(Self::of_pixels(width as i32, height as i32, pixels))
    }

    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, |row| row.len() as i32)
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Each pixel that is not transparent, after its column and row.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, Paint)> {
        (0..).zip(&self.rows).flat_map(|(y, row)| {
            (0..).zip(row).filter_map(move |(x, pixel)| Some((x, y, (*pixel)?)))
        })
    }

    /// Facing the other way.
    pub fn mirrored(&self) -> Self {
        Self { rows: self.rows.iter().map(|row| row.iter().rev().copied().collect()).collect() }
    }

    /// With the first paint of each pair replaced by the second.
    pub fn recoloured(&self, swaps: &[(Paint, Paint)]) -> Self {
        self.repainted(|paint| {
            swaps.iter().find(|swap| swap.0 == paint).map_or(paint, |swap| swap.1)
        })
    }

    pub fn repainted(&self, repaint: impl Fn(Paint) -> Paint) -> Self {
        let row = |row: &Vec<Option<Paint>>| row.iter().map(|pixel| pixel.map(&repaint)).collect();
        Self { rows: self.rows.iter().map(row).collect() }
    }
}

/// The sprites of one file, read when the first is needed.
pub struct Sheet {
    source: &'static str,
    sprites: OnceLock<BTreeMap<&'static str, Sprite>>,
}

impl Sheet {
    pub const fn new(source: &'static str) -> Self {
        Self { source, sprites: OnceLock::new() }
    }

    /// For a name that may have no picture, such as one from a pack.
    pub fn find(&self, name: &str) -> Option<&Sprite> {
        self.sprites.get_or_init(|| read(self.source)).get(name)
    }

    /// A missing sprite fails the tests, and is blank in a release.
    pub fn get(&self, name: &str) -> &Sprite {
        static BLANK: Sprite = Sprite { rows: vec![] };
        debug_assert!(self.find(name).is_some(), "no sprite {name}");
        self.find(name).unwrap_or(&BLANK)
    }
}

fn pixels_of(row: &str) -> Vec<Option<Paint>> {
    row.chars().map(Paint::of_letter).collect()
}

fn read(source: &str) -> BTreeMap<&str, Sprite> {
    let mut sprites: Vec<(&str, Sprite)> = vec![];
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(name) = line.strip_prefix("== ") {
            sprites.push((name, Sprite::default()));
        } else if let Some((_, sprite)) = sprites.last_mut() {
            sprite.rows.push(pixels_of(line));
        }
    }
    sprites.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    #[test]
    fn a_sprite_is_read_mirrored_and_recoloured() {
        let sheet = Sheet::new("# A flag.\n== flag\nkr\nk.\n");
        let flag = sheet.get("flag").mirrored().recoloured(&[(Paint::Red, Paint::Blue)]);
        let pixels: Vec<_> = flag.pixels().collect();
        assert_eq!(pixels, [(0, 0, Paint::Blue), (1, 0, Paint::Ink), (1, 1, Paint::Ink)]);
    }

    #[test]
    fn a_pack_may_use_the_whole_palette_and_nothing_else() {
        let paints = crate::rules::content::PAINTS.chars().map(Paint::of_letter);
        assert!(paints.eq(Paint::ALL.iter().copied().map(Some)));
    }

    #[test]
    fn every_built_in_sprite_is_a_rectangle_of_the_palettes_letters_with_a_name_of_its_own() {
        let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").read_dir().unwrap();
        let files = folders.filter_map(|folder| folder.unwrap().path().read_dir().ok()).flatten();
        let paths = files.map(|file| file.unwrap().path());
        for path in paths.filter(|path| path.extension().is_some_and(|it| it == "sprites")) {
            let source = fs::read_to_string(&path).unwrap();
            for row in source.lines().filter(|line| !line.starts_with(['#', '='])) {
                let is_known = |letter| letter == '.' || Paint::of_letter(letter).is_some();
                assert!(row.chars().all(is_known), "{path:?}: {row}");
            }
            let sprites = read(&source);
            assert_eq!(sprites.len(), source.matches("== ").count(), "{path:?} repeats a name");
            for (name, sprite) in sprites {
                let is_whole = |row: &Vec<_>| row.len() as i32 == sprite.width();
                assert!(sprite.rows.iter().all(is_whole), "{path:?}: {name} is ragged");
            }
        }
    }
}
