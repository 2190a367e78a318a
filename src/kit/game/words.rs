//! What any game's commands, events and refusals must be able to do. The words themselves are in `text` and `command`.

use crate::rules::keywords;

keywords!(
    #[derive(Default)]
    pub enum Lang {
        #[default]
        En = "en",
        Fr = "fr",
    }
);

/// A value that can be put into words.
pub trait Say {
    fn say(&self, lang: Lang) -> String;
}

/// A command as a line that parses back to it.
pub trait Print {
    fn print(&self) -> String;
}
