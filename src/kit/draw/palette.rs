//! The one palette that every picture is painted from.

/// Declares [`Paint`]: each colour's name, its letter in a sprite, and its red, green and blue.
macro_rules! palette {
    ($($name:ident $letter:literal $rgb:literal),+ $(,)?) => {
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
    Ink 'k' 0x1b1a2b,
    Night 'n' 0x2a2b52,
    Navy 'N' 0x30408a,
    Blue 'b' 0x3f66d0,
    Sky 'B' 0x58aef2,
    Ice 'c' 0xa5e6f2,
    Teal 't' 0x23848a,
    White 'w' 0xf6f3ea,
    Silver 'l' 0xa9b8cc,
    Stone 's' 0x6b7690,
    Slate 'S' 0x41485e,
    Forest 'f' 0x1c5640,
    Green 'g' 0x2c8a4c,
    Grass 'G' 0x57bd5a,
    Lime 'L' 0xb4ea6e,
    Yellow 'y' 0xffd96b,
    Gold 'Y' 0xdd9b35,
    Orange 'o' 0xf07f4f,
    Red 'r' 0xcc3a48,
    Wine 'R' 0x7f2346,
    Plum 'p' 0x5c2f78,
    Violet 'P' 0xa36cd9,
    Pink 'i' 0xffa6bd,
    Bark 'd' 0x58341f,
    Brown 'e' 0x945a34,
    Tan 'E' 0xd9a56b,
    Skin 'h' 0xffcfa3,
}

impl Paint {
    /// How bright it looks, from 0 to 255.
    pub fn brightness(self) -> u32 {
        let [_, red, green, blue] = self.rgb().to_be_bytes().map(u32::from);
        (30 * red + 59 * green + 11 * blue) / 100
    }
}
