//! What serves every mode of the list alike: its game, its command language, its codes, the key table and the rule book.

pub mod code;
pub mod command;
mod game;
mod mode;
pub mod packs;
mod share;

use std::sync::Arc;

use super::{Game, Mode};
use crate::{
    kit::{
        board::{
            Binding, Global, InExample, InKeepsakes, InMenu, InReplay, Keymap, OnTitle, Page,
            bindings,
        },
        game::{Deal, Lang, Level},
        mode::Medal,
    },
    rules::{Keyword, Seed, content::Content},
};

/// Declares `Mode` and `Game` from the list. `deal` is the function of the game's type that starts one from a `Deal`.
macro_rules! list {
    ($($mode:ident = $word:literal { spec: $spec:path, game: $game:ty, deal: $deal:ident }),+ $(,)?) => {
        $crate::rules::keywords!(
            /// A way to play.
            pub enum Mode { $($mode = $word),+ }
        );

        impl Mode {
            pub fn spec(self) -> &'static $crate::kit::mode::ModeSpec {
                match self { $(Self::$mode => &$spec),+ }
            }
        }

        /// The state of one save. Besides its own methods, it has those of `Playable`.
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        pub enum Game {
            $(#[serde(rename = $word)] $mode(Box<$game>)),+
        }

        impl Game {
            pub fn new(mode: Mode, deal: $crate::kit::game::Deal) -> Self {
                match mode { $(Mode::$mode => Self::$mode(Box::new(<$game>::$deal(deal)))),+ }
            }

            pub fn mode(&self) -> Mode {
                match self { $(Self::$mode(_) => Mode::$mode),+ }
            }
        }

        impl std::ops::Deref for Game {
            type Target = dyn $crate::kit::mode::Playable;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$mode(game) => &**game),+ }
            }
        }

        impl std::ops::DerefMut for Game {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$mode(game) => &mut **game),+ }
            }
        }
    };
}
pub(super) use list;

/// Every key, as it is until the player rebinds it.
pub fn usual_keymap() -> Keymap {
    let mut all: Vec<Binding> = [
        bindings::<Global>(),
        bindings::<InMenu>(),
        bindings::<OnTitle>(),
        bindings::<InKeepsakes>(),
    ]
    .concat();
    for binding in Mode::ALL.iter().flat_map(|mode| (mode.spec().keys)()) {
        // A board may serve several modes.
        if !all.contains(&binding) {
            all.push(binding);
        }
    }
    Keymap::new([all, bindings::<InExample>(), bindings::<InReplay>()].concat())
}

/// The whole rule book. `content` is for when no game is open.
pub fn chapters(open: Option<&Game>, content: Arc<Content>, lang: Lang) -> Vec<Page> {
    let content = open.map_or(content, |game| game.deal().content.clone());
    let lang = lang.with(content.guises());
    let deal = Deal::new(Seed(0), Level::Normal, content);
    let open = open.map(|game| &**game);
    Mode::ALL.iter().flat_map(|mode| (mode.spec().chapters)(open, &deal, lang)).collect()
}

pub fn medals() -> Vec<Medal> {
    Mode::ALL.iter().flat_map(|mode| (mode.spec().medals)()).collect()
}
