//! How the screen looks, given the player's theme and what the terminal can show.

use std::sync::OnceLock;

use anstyle::RgbColor;
use ratatui::style::Color;
use termprofile::TermProfile;

use super::palette::Paint;
use crate::rules::keywords;

keywords!(
    pub enum Theme {
        Auto = "auto",
        Terminal = "terminal",
        Dark = "dark" | "sombre",
        Light = "light" | "clair",
        Mono = "mono",
    }
);

impl Theme {
    /// `NO_COLOR` only decides what `auto` means: a theme that the player chose wins.
    pub fn heeding(self, prefers_no_colour: bool) -> Self {
        if self == Self::Auto && prefers_no_colour { Self::Mono } else { self }
    }
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    NoColour,
    Colours16,
    Colours256,
    #[default]
    TrueColour,
}

impl From<TermProfile> for Depth {
    fn from(profile: TermProfile) -> Self {
        match profile {
            TermProfile::NoTty | TermProfile::NoColor => Self::NoColour,
            TermProfile::Ansi16 => Self::Colours16,
            TermProfile::Ansi256 => Self::Colours256,
            TermProfile::TrueColor => Self::TrueColour,
        }
    }
}

impl Depth {
    /// `0xrrggbb` itself, or else the nearest of 256 colours.
    pub(super) fn nearest(self, rgb: u32) -> Color {
        let [_, red, green, blue] = rgb.to_be_bytes();
        if self == Self::TrueColour {
            Color::Rgb(red, green, blue)
        } else {
            Color::Indexed(termprofile::rgb_to_ansi256(RgbColor(red, green, blue)))
        }
    }

    fn show(self, paint: Paint) -> Color {
        match self {
            Self::NoColour => Color::Reset,
            // By number, because the named colours stand for the tones of `theme`.
            Self::Colours16 => Color::Indexed(paint.basic() as u8),
            Self::Colours256 | Self::TrueColour => self.nearest(paint.rgb()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// Never `Auto`.
    pub(super) theme: Theme,
    pub(super) depth: Depth,
    pub ascii: bool,
}

impl Look {
    pub fn new(theme: Theme, depth: Depth, ascii: bool) -> Self {
        let theme = match (theme, depth) {
            (Theme::Auto, Depth::NoColour) => Theme::Mono,
            (Theme::Auto, Depth::Colours16) => Theme::Terminal,
            (Theme::Auto, _) => Theme::Dark,
            (chosen, _) => chosen,
        };
        // Whoever chose a theme knows their terminal best.
        let depth = match theme {
            Theme::Dark | Theme::Light => depth.max(Depth::Colours256),
            Theme::Terminal => depth.max(Depth::Colours16),
            Theme::Auto | Theme::Mono => depth,
        };
        Self { theme, depth, ascii }
    }

    pub fn has_colour(self) -> bool {
        self.theme != Theme::Mono
    }

    /// Whether a panel can be told from the page by its fill. If not, it needs a border.
    pub fn has_fills(self) -> bool {
        matches!(self.theme, Theme::Dark | Theme::Light)
    }

    /// Whether pictures are only rough, so that words are the better use of room.
    pub fn is_plain(self) -> bool {
        self.ascii || !self.has_colour()
    }

    /// A paint as this terminal shows it, for a cell that matches a picture.
    pub fn colour(self, paint: Paint) -> Color {
        static PALETTES: [OnceLock<Vec<Color>>; 4] = [const { OnceLock::new() }; 4];
        let depth = if self.has_colour() { self.depth } else { Depth::NoColour };
        let mix = || Paint::ALL.iter().map(|paint| depth.show(*paint)).collect();
        PALETTES[depth as usize].get_or_init(mix)[paint as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn auto_paints_its_own_background_from_256_colours_up() {
        let theme = |depth| Look::new(Theme::Auto, depth, false).theme;
        assert_eq!(theme(Depth::TrueColour), Theme::Dark);
        assert_eq!(theme(Depth::Colours256), Theme::Dark);
        assert_eq!(theme(Depth::Colours16), Theme::Terminal);
        assert_eq!(theme(Depth::NoColour), Theme::Mono);
    }

    #[test]
    fn a_paint_is_the_nearest_colour_that_the_terminal_has() {
        let red = |depth| Look::new(Theme::Auto, depth, false).colour(Paint::Red);
        assert_eq!(red(Depth::TrueColour), Color::Rgb(0xcc, 0x3a, 0x48));
        assert!(matches!(red(Depth::Colours256), Color::Indexed(16..)));
        assert!(matches!(red(Depth::Colours16), Color::Indexed(1 | 9)));
        assert_eq!(red(Depth::NoColour), Color::Reset);
    }
}
