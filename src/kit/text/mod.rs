//! Wording: the catalogue of messages, and the traits that put a value into words.

mod arg;
mod case;
mod catalogue;
mod character;
mod mistakes;
mod pack;
mod pets;
mod runes;
mod sheet;
mod terms;
#[cfg(test)]
mod tests;
mod wrap;

pub use arg::{Arg, Term, printable};
pub use case::{capitalised, sentence};
pub use mistakes::{shortened, suggestion};
pub use pets::{own_line, quiet_line};
pub use runes::{boost_sign, rune_in_brief, rune_sentence, rune_words};
pub(crate) use terms::said_by_keyword;
pub use terms::{Motto, Trade, contest, costs, difficulty, game_title};
pub use wrap::{fit, wrap};

use super::game::AnyEvent;
pub use super::game::{Lang, Say};
use crate::rules::Name;

/// Some events only matter to an animation, and say nothing.
pub fn sentences(events: &[AnyEvent], lang: Lang) -> Vec<String> {
    events.iter().map(|event| event.say(lang)).filter(|sentence| !sentence.is_empty()).collect()
}

/// A view as plain sentences, one to a line, that read well through a screen reader.
pub trait Describe {
    /// All of it. A replay's frames hold this.
    fn describe(&self, lang: Lang) -> Vec<String>;

    /// What today's decisions need, in few enough words to listen to.
    fn summary(&self, lang: Lang) -> Vec<String> {
        self.describe(lang)
    }

    /// The things that can be asked about one at a time, as a command names them.
    fn topics(&self) -> Vec<String> {
        vec![]
    }

    /// All about one of them. None for a name that is no topic.
    fn topic(&self, _name: &Name, _lang: Lang) -> Option<Vec<String>> {
        None
    }
}

/// How much of a view is put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Brief,
    Full,
}

/// A message from the catalogue: `tr!(lang, "workshop-arena-fell", name = unit.name)`, or just `name` for a local of that name.
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($lang:expr, $id:expr $(,)?) => {
        $lang.message(&$id)
    };
    ($lang:expr, $id:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        use $crate::kit::text::Arg as _;
        let lang: $crate::kit::text::Lang = $lang;
        lang.filled(&$id, vec![$((stringify!($name), $crate::kit::text::tr!(@value $name $($value)?).arg(lang))),+])
    }};
}
pub(crate) use tr;
