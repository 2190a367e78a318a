//! Drives the real binary. One test program with a module for each subject keeps linking short.

#![allow(clippy::unwrap_used, reason = "a helper fails its test by panicking")]

mod arena;
mod calls;
mod campaign;
mod codes;
mod colony;
mod diagram;
mod duel;
mod hero;
mod home;
mod imports;
mod keepsakes;
mod layers;
mod lessons;
mod limits;
mod line_mode;
mod older_games;
mod packs;
mod past_games;
mod picnic;
mod present_format;
#[cfg(unix)]
mod prompt;
#[cfg(unix)]
mod pty;
mod puzzle;
mod released;
#[cfg(unix)]
mod released_on_screen;
mod released_profile;
mod replays;
mod saves;
mod scored;
mod script;
mod seeds;
mod sheets;
mod spoken;
mod sync;
#[cfg(unix)]
mod terminal;
mod transcript;
