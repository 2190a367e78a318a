//! Dungeon Crawl Stone Soup, the terminal game that Quatrefoil is timed beside.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{
    Outcome,
    terminal::{Framing, MEDIUM, PATIENCE, Terminal, waiting_to_start},
};

/// Where Debian's package puts it.
const BINARY: &str = "/usr/games/crawl";
const CHARACTER: &str =
    "-name Bench -species Minotaur -background Berserker -seed 1 -extra-opt-first weapon=mace";
const INVENTORY: &str = "i";
const CLOSE: &str = "\x1b";
/// Fewer bytes than this only set the terminal up.
const A_SCREEN: usize = 300;
/// Crawl does not mark the end of a frame, so this much silence does.
const SILENCE: Duration = Duration::from_millis(50);
const DUNGEON_IS_BUILT: Duration = Duration::from_secs(3);

pub struct Crawl {
    home: TempDir,
}

impl Crawl {
    /// None where it is not installed. A first start, which is not counted, builds its caches.
    pub fn warmed_up() -> Outcome<Option<Self>> {
        if !Path::new(BINARY).exists() {
            return Ok(None);
        }
        let crawl = Self { home: tempfile::tempdir()? };
        crawl.first_frame()?;
        Ok(Some(crawl))
    }

    fn start(&self, arguments: &str) -> Outcome<Terminal> {
        let mut command = waiting_to_start(Path::new(BINARY));
        command.arg("-dir");
        command.arg(self.home.path());
        command.args(arguments.split_whitespace());
        Terminal::spawn(command, self.home.path(), MEDIUM, Framing::EachRead)
    }

    /// Its main menu, which is the first thing that it draws.
    pub fn first_frame(&self) -> Outcome<Duration> {
        let mut terminal = self.start("")?;
        Ok(end_of_output(&mut terminal, A_SCREEN)? - terminal.started)
    }

    /// How long the inventory takes to open, in a running game, and the peak of its memory after that.
    pub fn keys(&self, count: u64) -> Outcome<(Vec<Duration>, Option<u64>)> {
        let mut terminal = self.start(CHARACTER)?;
        end_of_output(&mut terminal, A_SCREEN)?;
        terminal.wait(DUNGEON_IS_BUILT);
        let mut times = vec![];
        for _ in 0..count {
            let pressed = Instant::now();
            terminal.send(INVENTORY)?;
            times.push(end_of_output(&mut terminal, 1)? - pressed);
            terminal.send(CLOSE)?;
            end_of_output(&mut terminal, 1)?;
        }
        Ok((times, terminal.usage().peak_bytes))
    }
}

/// When the burst that takes the output to some number of bytes ends.
fn end_of_output(terminal: &mut Terminal, least_bytes: usize) -> Outcome<Instant> {
    let mut bytes = 0;
    let mut ended = None;
    while let Some(read) = terminal.next_frame(if ended.is_some() { SILENCE } else { PATIENCE }) {
        bytes += read.bytes.len();
        ended = (bytes >= least_bytes).then_some(read.ended);
    }
    ended.map_or_else(|| terminal.fail("crawl drew nothing"), Ok)
}
