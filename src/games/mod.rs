//! A folder for each game and each mode, and the one list of modes. The rest of the program knows only the list.

pub mod arena;
pub mod campaign;
pub mod colony;
pub mod duel;
pub mod hero;
pub mod lessons;
pub mod mail;
pub mod minigames;
pub mod modes;
pub mod puzzle;
pub mod workshop;

pub use modes::{
    chapters,
    code::{BadCode, Code},
    command, medals, packs, usual_keymap,
};

// In the title's order. Files and `--mode` hold the words, so they never change.
modes::list! {
    Minigames = "minigames" { spec: minigames::MODE, game: minigames::MinigamesMode, deal: new },
    Campaign = "campaign" { spec: campaign::MODE, game: campaign::Campaign, deal: new },
    Daily = "daily" { spec: campaign::DAILY, game: campaign::Campaign, deal: daily },
    Puzzle = "puzzle" { spec: puzzle::MODE, game: puzzle::Puzzle, deal: new },
    Workshop = "workshop" { spec: workshop::MODE, game: workshop::Workshop, deal: new },
    Lessons = "lessons" { spec: lessons::MODE, game: lessons::Lessons, deal: new },
    Duel = "duel" { spec: duel::MODE, game: duel::Duel, deal: new },
}

/// The modes that the title and the command line single out.
impl Mode {
    /// Those of the title's first list. The others are under "More".
    pub const FEATURED: &[Self] = &[Self::Minigames, Self::Campaign, Self::Puzzle, Self::Duel];
    /// Every scored mode. A code holds its place here, so a new one goes last.
    pub const IN_CODES: &[Self] =
        &[Self::Minigames, Self::Campaign, Self::Daily, Self::Puzzle, Self::Duel];
    /// What `run` plays unless it is told otherwise.
    pub const FOR_SCRIPTS: Self = Self::Workshop;
    /// Where a newcomer starts.
    pub const FIRST: Self = Self::Lessons;
    /// Where a newcomer is led next, and what `--rank` plays.
    pub const RANKED: Self = Self::Campaign;
    /// What `--date` plays, and `status` tells of.
    pub const WITH_A_STREAK: Self = Self::Puzzle;
    /// What `--rank` plays.
    pub const WITH_RANKS: Self = Self::Campaign;
    /// What `--players` plays.
    pub const WITH_RIVALS: Self = Self::Duel;
}
