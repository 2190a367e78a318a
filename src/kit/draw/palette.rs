//! The one palette that every picture is painted from.

use crate::kit::game::Tab;
use anstyle::AnsiColor;

/// Declares [`Paint`]: each colour's name, its letter in a sprite, its red, green and blue, and its basic colour.
macro_rules! palette {
    ($($name:ident $letter:literal $rgb:literal $basic:ident),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Paint {
            $($name),+
        }

        impl Paint {
            pub const ALL: &[Self] = &[$(Self::$name),+];

            pub fn of_letter(letter: char) -> Option<Self> {
                match letter {
                    $($letter => Some(Self::$name),)+
                    _ => None,
                }
            }

            /// The one of the 16 basic colours that is nearest in hue. By distance alone, grass and stone are both cyan.
            pub fn basic(self) -> AnsiColor {
                match self {
                    $(Self::$name => AnsiColor::$basic),+
                }
            }

            /// As `0xrrggbb`.
            pub fn rgb(self) -> u32 {
                match self {
                    $(Self::$name => $rgb),+
                }
            }
        }
    };
}

palette! {
    Ink 'k' 0x1b1a2b Black,
    Night 'n' 0x2a2b52 Black,
    Navy 'N' 0x2e3a94 Blue,
    Blue 'b' 0x3f66d0 BrightBlue,
    Sky 'B' 0x58aef2 Cyan,
    Ice 'c' 0xa5e6f2 BrightCyan,
    Teal 't' 0x23848a Blue,
    White 'w' 0xf6f3ea BrightWhite,
    Silver 'l' 0xa9b8cc White,
    Stone 's' 0x73788a BrightBlack,
    Slate 'S' 0x41485e Black,
    Forest 'f' 0x1c5640 Green,
    Green 'g' 0x2c8a4c Green,
    Grass 'G' 0x57bd5a BrightGreen,
    Lime 'L' 0xb4ea6e BrightYellow,
    Yellow 'y' 0xffd96b BrightYellow,
    Gold 'Y' 0xdd9b35 Yellow,
    Orange 'o' 0xf07f4f BrightRed,
    Red 'r' 0xcc3a48 Red,
    Wine 'R' 0x7f2346 Red,
    Plum 'p' 0x5c2f78 Magenta,
    Violet 'P' 0xa36cd9 BrightMagenta,
    Pink 'i' 0xffa6bd BrightMagenta,
    Bark 'd' 0x642a14 Black,
    Brown 'e' 0x985c26 Red,
    Tan 'E' 0xd9a56b Yellow,
    Skin 'h' 0xffcfa3 BrightWhite,
}

impl Paint {
    /// How bright it looks, from 0 to 255.
    pub fn brightness(self) -> u32 {
        let [_, red, green, blue] = self.rgb().to_be_bytes().map(u32::from);
        (30 * red + 59 * green + 11 * blue) / 100
    }
}

/// A tab's field, and the lighter paint that trims it.
pub fn colours(tab: Tab) -> (Paint, Paint) {
    match tab {
        Tab::Arena => (Paint::Wine, Paint::Red),
        Tab::Hero => (Paint::Forest, Paint::Green),
        Tab::Colony => (Paint::Plum, Paint::Violet),
        Tab::Mail => (Paint::Navy, Paint::Blue),
    }
}
