//! What any game's commands, events and refusals must be able to do. The words themselves are in `text` and `command`.

use std::fmt;

use crate::rules::{
    Keyword,
    content::{Guises, Tongue},
};

/// A language, with the names and sprites of the packs in use. Two are equal when their tongues are.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Lang {
    pub tongue: Tongue,
    pub guises: Guises,
}

#[expect(non_upper_case_globals, reason = "they read as the cases of any other keyword")]
impl Lang {
    pub const En: Self = Self { tongue: Tongue::En, guises: Guises::NONE };
    pub const Fr: Self = Self { tongue: Tongue::Fr, guises: Guises::NONE };

    pub fn with(self, guises: Guises) -> Self {
        Self { guises, ..self }
    }
}

impl PartialEq for Lang {
    fn eq(&self, other: &Self) -> bool {
        self.tongue == other.tongue
    }
}

impl Keyword for Lang {
    const ALL: &[Self] = &[Self::En, Self::Fr];

    fn keyword(self) -> &'static str {
        self.tongue.keyword()
    }

    fn words(self) -> &'static [&'static str] {
        self.tongue.words()
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tongue.fmt(out)
    }
}

/// A value that can be put into words.
pub trait Say {
    fn say(&self, lang: Lang) -> String;
}

/// A command as a line that parses back to it.
pub trait Print {
    fn print(&self) -> String;
}
