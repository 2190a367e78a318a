//! Screens are drawn in a few tones, and one last pass gives them the player's theme.

use ratatui::{
    buffer::Buffer,
    style::{Color, Modifier, Style},
};

use crate::rules::keywords;

keywords!(
    pub enum Theme {
        Terminal = "terminal",
        Dark = "dark" | "sombre",
        Light = "light" | "clair",
        Mono = "mono",
    }
);

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().add_modifier(Modifier::BOLD);
/// What matters less. It is dimmed rather than grey, so it reads on any background.
pub const FAINT: Style = Style::new().add_modifier(Modifier::DIM);
/// Keys, titles and the selection.
pub const ACCENT: Style = Style::new().fg(Color::Cyan).add_modifier(Modifier::BOLD);
/// Borders and scenery.
pub const FRAME: Style = Style::new().fg(Color::Blue);
pub const GOOD: Style = Style::new().fg(Color::Green);
pub const BAD: Style = Style::new().fg(Color::Red);
/// Coins, treasure and warnings.
pub const GOLD: Style = Style::new().fg(Color::Yellow);
/// Runes and secrets.
pub const MAGIC: Style = Style::new().fg(Color::Magenta);
pub const WATER: Style = Style::new().fg(Color::Cyan);
pub const SELECTED: Style = ACCENT.add_modifier(Modifier::REVERSED);

/// Indexes into the 256 colours that nearly every terminal has.
struct Palette {
    paper: u8,
    ink: u8,
    faint: u8,
    /// Red, green, yellow, blue, magenta and cyan.
    tones: [u8; 6],
}

const DARK: Palette =
    Palette { paper: 234, ink: 253, faint: 245, tones: [210, 114, 221, 67, 176, 80] };
const LIGHT: Palette =
    Palette { paper: 231, ink: 235, faint: 243, tones: [160, 28, 130, 61, 127, 24] };

pub fn paint(buffer: &mut Buffer, theme: Theme) {
    let palette = match theme {
        Theme::Terminal => return,
        Theme::Mono => {
            return buffer
                .content
                .iter_mut()
                .for_each(|cell| (cell.fg, cell.bg) = (Color::Reset, Color::Reset));
        }
        Theme::Dark => DARK,
        Theme::Light => LIGHT,
    };
    let tones = [Color::Red, Color::Green, Color::Yellow, Color::Blue, Color::Magenta, Color::Cyan];
    let tone =
        |color| tones.iter().position(|tone| *tone == color).map(|index| palette.tones[index]);
    for cell in &mut buffer.content {
        let ink = if cell.modifier.contains(Modifier::DIM) {
            palette.faint
        } else {
            tone(cell.fg).unwrap_or(palette.ink)
        };
        cell.fg = Color::Indexed(ink);
        cell.bg = Color::Indexed(tone(cell.bg).unwrap_or(palette.paper));
        cell.modifier.remove(Modifier::DIM);
    }
}
