//! The medals. Each names a way to play one game, and is won when that game ends.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::kit::{
    draw::{Sheet, Sprite},
    game::{AnyCommand, GameCommand, Lang, Level, Say, Scope},
    text::tr,
};

/// Score files hold these words, so they never change. Its name is the message `medal-ID`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MedalId(pub Cow<'static, str>);

impl Say for MedalId {
    fn say(&self, lang: Lang) -> String {
        lang.try_message(&format!("medal-{}", self.0)).unwrap_or_default()
    }
}

/// A medal as the keepsakes show it.
pub struct Medal {
    pub id: MedalId,
    /// The game that it is won in.
    pub scope: Scope,
    /// Any other takes normal or hard.
    pub is_won_on_easy: bool,
    art: &'static Sheet,
}

impl Medal {
    pub fn terms(&self, lang: Lang) -> String {
        tr!(lang, format!("medal-{}-terms", self.id.0))
    }

    pub fn picture(&self) -> &'static Sprite {
        self.art.get(&self.id.0)
    }
}

/// A finished game, and the way that it was played.
pub struct Feat<'a> {
    pub level: Level,
    /// They may hold those of other tabs too.
    pub moves: &'a [AnyCommand],
}

impl Feat<'_> {
    pub fn is_hard(&self) -> bool {
        self.level == Level::Hard
    }

    /// Whether the player gave no command of some sort.
    pub fn never<C: GameCommand>(&self, is_one: impl Fn(&C) -> bool) -> bool {
        !self.moves.iter().filter_map(AnyCommand::get).any(is_one)
    }
}

/// What one medal asks of a game whose view is `V`.
pub struct Terms<V> {
    id: &'static str,
    is_won_on_easy: bool,
    are_met: fn(&V, &Feat) -> bool,
}

pub const fn terms<V>(id: &'static str, are_met: fn(&V, &Feat) -> bool) -> Terms<V> {
    Terms { id, is_won_on_easy: false, are_met }
}

impl<V> Terms<V> {
    pub const fn even_on_easy(self) -> Self {
        Self { is_won_on_easy: true, ..self }
    }
}

/// One game's medals. `art` has a picture under each id.
pub struct MedalTable<V: 'static> {
    pub scope: Scope,
    pub art: &'static Sheet,
    pub terms: &'static [Terms<V>],
}

impl<V> MedalTable<V> {
    pub fn all(&self) -> impl Iterator<Item = Medal> {
        self.terms.iter().map(|terms| Medal {
            id: MedalId(terms.id.into()),
            scope: self.scope,
            is_won_on_easy: terms.is_won_on_easy,
            art: self.art,
        })
    }

    pub fn won(&self, view: &V, feat: &Feat) -> Vec<MedalId> {
        let open = self.terms.iter().filter(|it| it.is_won_on_easy || feat.level != Level::Easy);
        open.filter(|it| (it.are_met)(view, feat)).map(|it| MedalId(it.id.into())).collect()
    }
}
