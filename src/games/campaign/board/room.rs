//! The campaign's screens, and which of them can be opened now.

use crate::{
    games::campaign::game::View,
    kit::text::{Lang, Say, tr},
};

/// One of the campaign's own screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Dawn,
    Draft,
    Favours,
    Town,
    Ending,
    Score,
    Epilogue,
}

impl Room {
    /// Those that the player can go between now. A choice that lapses at dusk comes first.
    pub fn open(view: &View) -> Vec<Self> {
        if view.progress.over {
            return vec![Self::Ending, Self::Score, Self::Epilogue];
        }
        let today = &view.council.today;
        let draft = (!today.offer.is_empty()).then_some(Self::Draft);
        let favours = (!today.favours.is_empty()).then_some(Self::Favours);
        draft.into_iter().chain(favours).chain([Self::Town]).collect()
    }

    pub fn first(view: &View) -> Self {
        Self::open(view).first().copied().unwrap_or(Self::Town)
    }

    /// None after the last.
    pub fn next(self, view: &View) -> Option<Self> {
        Self::open(view).into_iter().skip_while(|room| *room != self).nth(1)
    }
}

impl Say for Room {
    fn say(&self, lang: Lang) -> String {
        let id = match self {
            Self::Dawn => "hall-room-dawn",
            Self::Draft => "hall-room-draft",
            Self::Favours => "hall-room-favours",
            Self::Town => "hall-room-town",
            Self::Ending => "hall-room-ending",
            Self::Score => "hall-room-score",
            Self::Epilogue => "hall-room-epilogue",
        };
        tr!(lang, id)
    }
}
