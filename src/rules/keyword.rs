//! Enums whose cases have one fixed word, in commands, files and JSON alike.

use super::loosely;

pub trait Keyword: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn keyword(self) -> &'static str;

    /// Every word that stands for this case: the keyword, then its other names.
    fn words(self) -> &'static [&'static str];

    /// Finds a case by any of its words, whatever the letter case and accents.
    fn find(word: &str) -> Option<Self> {
        // A save holds hundreds, each exactly as its keyword.
        if let Some(case) = Self::ALL.iter().find(|case| case.keyword() == word) {
            return Some(*case);
        }
        let word = loosely(word);
        Self::ALL.iter().copied().find(|case| case.words().iter().any(|own| loosely(own) == word))
    }
}

/// Declares a [`Keyword`] enum: `keywords!(pub enum Side { North = "north" | "nord", … })`.
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$case_meta:meta])* $case:ident = $word:literal $(| $alias:literal)*),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        $vis enum $name {
            $($(#[$case_meta])* #[serde(rename = $word)] $case),+
        }

        impl $crate::rules::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$case),+];

            fn keyword(self) -> &'static str {
                match self { $(Self::$case => $word),+ }
            }

            fn words(self) -> &'static [&'static str] {
                match self { $(Self::$case => &[$word $(, $alias)*]),+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad($crate::rules::Keyword::keyword(*self))
            }
        }
    };
}
pub(crate) use keywords;
