//! The binary under measure, and its line mode.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use serde_json::Value::{self, Null};
use tempfile::TempDir;

use crate::Outcome;

pub const TABS: [&str; 4] = ["hero", "arena", "colony", "mail"];

/// A data folder with animations off, so that the next frame is always the answer to the last key.
pub fn home_without_motion() -> Outcome<TempDir> {
    let home = tempfile::tempdir()?;
    fs::write(home.path().join("config.toml"), "animations = false")?;
    Ok(home)
}

pub struct Game {
    pub binary: PathBuf,
}

impl Game {
    pub fn new(binary: &Path) -> Outcome<Self> {
        let found = binary.canonicalize();
        Ok(Self { binary: found.map_err(|error| format!("{}: {error}", binary.display()))? })
    }

    fn command(&self, home: &Path, arguments: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command.current_dir(home).args(["--data-dir", ".", "--lang", "en"]);
        command.args(arguments.split_whitespace());
        command
    }

    /// How long a call takes from start to exit. It must succeed.
    pub fn call(&self, home: &Path, arguments: &str) -> Outcome<Duration> {
        let started = Instant::now();
        let output = self.command(home, arguments).stdout(Stdio::null()).output()?;
        if !output.status.success() {
            return Err(format!("{arguments}: {}", String::from_utf8_lossy(&output.stderr)).into());
        }
        Ok(started.elapsed())
    }

    pub fn run_script(&self, home: &Path, script: &str, options: &str) -> Outcome<Duration> {
        fs::write(home.join("script.txt"), script)?;
        self.call(home, &format!("run script.txt --seed 1 {options}"))
    }

    pub fn converse(&self, home: &Path, options: &str) -> Outcome<Conversation> {
        let mut command = self.command(home, &format!("run --json {options}"));
        let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let replies = BufReader::new(program.stdout.take().ok_or("no output")?);
        let (slowest_hint, slowest_move, moves) = Default::default();
        Ok(Conversation { program, replies, slowest_hint, slowest_move, moves })
    }

    /// The commands of a whole game, which is not saved.
    pub fn planners_moves(&self, home: &Path, options: &str, tab: &str) -> Outcome<Vec<String>> {
        let mut sitting = self.converse(home, options)?;
        sitting.play_to_the_end(tab)?;
        Ok(std::mem::take(&mut sitting.moves))
    }
}

/// `run --json`, a line at a time. Dropping it waits for the last save.
pub struct Conversation {
    program: Child,
    replies: BufReader<ChildStdout>,
    pub slowest_hint: Duration,
    /// In a duel, it includes the rival's answer.
    pub slowest_move: Duration,
    moves: Vec<String>,
}

/// Each method takes the name of a minigame's tab, or "" for the campaign and the lessons.
impl Conversation {
    /// Follows the hints up to the start of a day.
    pub fn play_until_day(&mut self, tab: &str, day: u8) -> Outcome {
        while self.ask(&format!("{tab} show"))?["day"] != day {
            self.follow_hint(tab)?;
        }
        Ok(())
    }

    /// Follows the hints until they give a certain command, which is left unplayed.
    pub fn play_until_hint(&mut self, tab: &str, command: &str) -> Outcome {
        while self.hint(tab)? != command {
            self.follow_hint(tab)?;
        }
        Ok(())
    }

    pub fn play_to_the_end(&mut self, tab: &str) -> Outcome {
        let is_over = |shown: Value| shown["over"] == true || shown.get("lesson") == Some(&Null);
        while !is_over(self.ask(&format!("{tab} show"))?) {
            self.follow_hint(tab)?;
        }
        Ok(())
    }

    fn follow_hint(&mut self, tab: &str) -> Outcome {
        let command = self.hint(tab)?;
        let asked = Instant::now();
        self.ask(&command)?;
        self.slowest_move = self.slowest_move.max(asked.elapsed());
        self.moves.push(command);
        Ok(())
    }

    fn hint(&mut self, tab: &str) -> Outcome<String> {
        let asked = Instant::now();
        let hint = self.ask(&format!("hint {tab}"))?;
        self.slowest_hint = self.slowest_hint.max(asked.elapsed());
        Ok(hint["command"].as_str().ok_or("a hint with no command")?.to_owned())
    }

    /// The reply's data. A refusal is an error.
    pub fn ask(&mut self, line: &str) -> Outcome<Value> {
        let input = self.program.stdin.as_mut().ok_or("no input")?;
        input.write_all(format!("{line}\n").as_bytes())?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let mut reply: Value = serde_json::from_str(&reply)?;
        if reply["ok"] != true {
            return Err(format!("{line}: {}", reply["error"]).into());
        }
        Ok(reply["data"].take())
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.program.wait();
    }
}
