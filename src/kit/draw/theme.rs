//! Words and panels are drawn in a few tones, and one last pass gives each tone its theme's colour.
//!
//! A tone is a named terminal colour, which is how the `terminal` theme shows it.

use ratatui::{
    buffer::Buffer,
    style::{Color, Modifier, Style},
};

use super::look::Look;
pub use super::look::Theme;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().add_modifier(Modifier::BOLD);
/// What matters less. It is dimmed rather than grey, so it reads on any background.
pub const FAINT: Style = Style::new().add_modifier(Modifier::DIM);
/// Keys, and what they act on. Nothing else.
pub const ACCENT: Style = Style::new().fg(Color::Yellow).add_modifier(Modifier::BOLD);
pub const SELECTED: Style = ACCENT.add_modifier(Modifier::REVERSED);
/// Borders, and the empty part of a meter.
pub const FRAME: Style = Style::new().fg(Color::Blue);
pub const GOOD: Style = Style::new().fg(Color::Green);
pub const BAD: Style = Style::new().fg(Color::Red);
/// Coins, treasure and warnings.
pub const GOLD: Style = Style::new().fg(Color::LightYellow);
/// Runes and secrets.
pub const MAGIC: Style = Style::new().fg(Color::Magenta);
/// Time, the wall, and what is known.
pub const WATER: Style = Style::new().fg(Color::Cyan);
/// The fill of a panel or a bar. Only some themes show it.
pub const FILL: Style = Style::new().bg(Color::Black);
/// The fill of the selected panel, or of a dialog.
pub const RAISED: Style = Style::new().bg(Color::DarkGray);

/// Each is `0xrrggbb`.
struct Colours<C> {
    page: C,
    fill: C,
    raised: C,
    text: C,
    faint: C,
    accent: C,
    frame: C,
    good: C,
    bad: C,
    gold: C,
    magic: C,
    water: C,
}

const DARK: Colours<u32> = Colours {
    page: 0x16161f,
    fill: 0x262738,
    raised: 0x2f3a6b,
    text: 0xf0eee6,
    faint: 0x9ba7bd,
    accent: 0xffd96b,
    frame: 0x4d5573,
    good: 0x9be068,
    bad: 0xff7d70,
    gold: 0xf2ab57,
    magic: 0xd3a0f5,
    water: 0x6fc6f5,
};

const LIGHT: Colours<u32> = Colours {
    page: 0xfcfaf4,
    fill: 0xe9e5da,
    raised: 0xd3dff7,
    text: 0x24222e,
    faint: 0x5f6678,
    accent: 0x1d49b8,
    frame: 0xa9a9b0,
    good: 0x1b7031,
    bad: 0xb81f2d,
    gold: 0x935600,
    magic: 0x7a35ad,
    water: 0x0c6a80,
};

impl Colours<u32> {
    fn shown(&self, look: Look) -> Colours<Color> {
        let nearest = |rgb| look.depth.nearest(rgb);
        Colours {
            page: nearest(self.page),
            fill: nearest(self.fill),
            raised: nearest(self.raised),
            text: nearest(self.text),
            faint: nearest(self.faint),
            accent: nearest(self.accent),
            frame: nearest(self.frame),
            good: nearest(self.good),
            bad: nearest(self.bad),
            gold: nearest(self.gold),
            magic: nearest(self.magic),
            water: nearest(self.water),
        }
    }
}

impl Colours<Color> {
    /// A picture's colours pass through as they are.
    fn of(&self, tone: Color, unset: Color) -> Color {
        match tone {
            Color::Reset => unset,
            Color::Black => self.fill,
            Color::DarkGray => self.raised,
            Color::Yellow => self.accent,
            Color::Blue => self.frame,
            Color::Green => self.good,
            Color::Red => self.bad,
            Color::LightYellow => self.gold,
            Color::Magenta => self.magic,
            Color::Cyan => self.water,
            painted => painted,
        }
    }
}

pub fn paint(buffer: &mut Buffer, look: Look) {
    match look.theme {
        Theme::Auto | Theme::Dark => repaint(buffer, &DARK.shown(look)),
        Theme::Light => repaint(buffer, &LIGHT.shown(look)),
        Theme::Terminal => remove_fills(buffer),
        Theme::Mono => {
            buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset))
        }
    }
}

fn repaint(buffer: &mut Buffer, colours: &Colours<Color>) {
    for cell in &mut buffer.content {
        let is_faint = cell.modifier.contains(Modifier::DIM);
        cell.fg = if is_faint { colours.faint } else { colours.of(cell.fg, colours.text) };
        cell.bg = colours.of(cell.bg, colours.page);
        cell.modifier.remove(Modifier::DIM);
    }
}

/// The terminal's own background may be dark or light, so no fill is sure to be readable.
fn remove_fills(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if matches!(cell.bg, Color::Black | Color::DarkGray) {
            cell.bg = Color::Reset;
        }
        if cell.fg == Color::Blue {
            cell.modifier.insert(Modifier::DIM);
        }
        // Neither yellow nor blue can be read on every background.
        cell.fg = match cell.fg {
            Color::Blue => Color::Reset,
            Color::Yellow => Color::Cyan,
            Color::LightYellow => Color::Yellow,
            other => other,
        };
    }
}
