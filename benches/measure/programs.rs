//! The programs that are measured side by side, and how each is brought to a screen in play.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use tempfile::TempDir;

use crate::{Outcome, game::Game, keys, terminal::Terminal};

const CRAWL: &str = "/usr/games/crawl";
const CRAWL_CHARACTER: &str =
    "-name Bench -species Minotaur -background Berserker -seed 1 -extra-opt-first weapon=mace";
const SETTLE: Duration = Duration::from_millis(700);

pub struct Program {
    pub name: String,
    binary: Option<PathBuf>,
    /// The line of shell whose first frame is timed.
    opening: String,
    /// The line that leads into a game, with the `setup` keys.
    playing: String,
    setup: Vec<String>,
    /// The key to time, then those that lead back.
    pub keys: Vec<String>,
    home: TempDir,
}

impl Program {
    pub fn peer(line: &str, setup: &str, timed: &str) -> Outcome<Self> {
        let first = line.split_whitespace().next().ok_or("a peer needs a command")?;
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = std::env::split_paths(&path).filter(|_| !first.contains('/'));
        Ok(Self {
            name: first.rsplit('/').next().unwrap_or(first).to_owned(),
            binary: folders.chain([".".into()]).map(|it| it.join(first)).find(|it| it.is_file()),
            opening: line.to_owned(),
            playing: line.to_owned(),
            setup: keys::strokes(setup),
            keys: keys::strokes(timed),
            home: tempfile::tempdir()?,
        })
    }

    /// Its first frame is its main menu, which is the soonest that it draws anything.
    pub fn crawl() -> Outcome<Option<Self>> {
        if !Path::new(CRAWL).exists() {
            return Ok(None);
        }
        let line = format!("{CRAWL} -dir \"$HOME\"");
        let playing = format!("{line} {CRAWL_CHARACTER}");
        Ok(Some(Self { playing, ..Self::peer(&line, "", "i<esc>")? }))
    }

    pub fn quatrefoil(game: &Game, arguments: &str, setup: &str) -> Outcome<Self> {
        let program = Self::peer(&game.line(arguments), setup, "<tab>")?;
        Ok(Self { binary: Some(game.binary.clone()), ..program })
    }

    pub fn first_frame(&self) -> Outcome<Duration> {
        Ok(Terminal::start(&self.opening, self.home.path())?.first_frame)
    }

    pub fn in_play(&self) -> Outcome<Terminal> {
        let mut terminal = Terminal::start(&self.playing, self.home.path())?;
        for key in &self.setup {
            terminal.wait(SETTLE);
            terminal.send(key)?;
        }
        terminal.wait(SETTLE);
        Ok(terminal)
    }

    pub fn size(&self) -> Option<u64> {
        Some(self.binary.as_ref()?.metadata().ok()?.len())
    }
}
