//! Events, refusals and views, in the player's language.

mod arg;
pub mod campaign;
mod catalogue;
pub mod gates;
mod language;
mod modes;
pub mod nursery;
pub mod outskirts;
mod pack;
pub mod round;
mod terms;
#[cfg(test)]
mod tests;
pub mod workshop;
mod wrap;

pub use arg::{Arg, Term, printable};
pub use catalogue::Lang;
pub use language::{shortened, suggestion};
pub use modes::game_title;
use terms::said_by_keyword;
pub use wrap::{fit, wrap};

pub trait Say {
    fn say(&self, lang: Lang) -> String;
}

/// A view as plain sentences, one to a line, that read well through a screen reader.
pub trait Describe {
    fn describe(&self, lang: Lang) -> Vec<String>;
}

/// A message from the catalogue: `tr!(lang, "arena-fell", name = unit.name)`, or just `name` for a local of that name.
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($lang:expr, $id:expr $(,)?) => {
        $lang.message(&$id, None)
    };
    ($lang:expr, $id:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        use $crate::text::Arg as _;
        let lang: $crate::text::Lang = $lang;
        lang.filled(&$id, &mut [$((stringify!($name), $crate::text::tr!(@value $name $($value)?).arg(lang))),+])
    }};
}
pub(crate) use tr;
