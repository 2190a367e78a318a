//! The binary under measure, and its line mode.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::Outcome;

pub struct Game {
    pub binary: PathBuf,
}

impl Game {
    pub fn new(binary: &Path) -> Outcome<Self> {
        let found = binary.canonicalize();
        Ok(Self { binary: found.map_err(|error| format!("{}: {error}", binary.display()))? })
    }

    /// A line of shell for a terminal, whose home folder takes the game's files.
    pub fn line(&self, arguments: &str) -> String {
        let binary = self.binary.to_string_lossy().replace('\'', r"'\''");
        format!("'{binary}' --data-dir \"$HOME\" {arguments}")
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
        Ok(Conversation { program, replies })
    }
}

/// `run --json`, a line at a time. Dropping it waits for the last save.
pub struct Conversation {
    program: Child,
    replies: BufReader<ChildStdout>,
}

impl Conversation {
    /// The reply's data. A refusal is an error.
    fn ask(&mut self, line: &str) -> Outcome<Value> {
        self.program.stdin.as_mut().ok_or("no input")?.write_all(format!("{line}\n").as_bytes())?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let mut reply: Value = serde_json::from_str(&reply)?;
        if reply["ok"] != true {
            return Err(format!("{line}: {}", reply["error"]).into());
        }
        Ok(reply["data"].take())
    }

    /// Follows the hints of a tab, or with "" the campaign's, until its `show` is `done`. Gives the slowest.
    pub fn follow_hints(&mut self, tab: &str, done: impl Fn(&Value) -> bool) -> Outcome<Duration> {
        let mut slowest = Duration::ZERO;
        while !done(&self.ask(&format!("{tab} show"))?) {
            let asked = Instant::now();
            let hint = self.ask(&format!("hint {tab}"))?;
            slowest = slowest.max(asked.elapsed());
            self.ask(hint["command"].as_str().ok_or("a hint with no command")?)?;
        }
        Ok(slowest)
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.program.wait();
    }
}
