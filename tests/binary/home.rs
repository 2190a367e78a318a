//! A folder of one test's own, and ways to run the binary in it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::PathBuf,
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_quatrefoil");
pub const TABS: [&str; 4] = ["hero", "arena", "colony", "mail"];
/// Generous, because it only decides how soon a failure is reported.
const DEADLINE: Duration = Duration::from_secs(60);

/// Whether the condition came to hold before the deadline.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while start.elapsed() < DEADLINE {
        if condition() {
            return true;
        }
        thread::sleep(Duration::from_millis(10));
    }
    false
}

pub fn repository() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

/// The `rules` version of the binary under test.
pub fn current_rules() -> u64 {
    let home = Home::new();
    home.call("run --seed 1 --slot a", "").exits(0);
    home.json("saves/a.json")["rules"].as_u64().unwrap()
}

/// The planner's commands for a tab's whole game, learnt from the hints of one that is not kept.
pub fn planners_moves(options: &str, tab: &str) -> String {
    let home = Home::new();
    let mut game = home.converse(options);
    let mut commands = String::new();
    while game.data(&format!("{tab} show"))["over"] == false {
        commands += &(game.follow_hint(tab) + "\n");
    }
    commands
}

/// Both the working folder and the data folder.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Empty when there is no such file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let mut file = self.json(name);
        change(&mut file);
        self.write(name, file.to_string());
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    /// `program` is the binary, or a shell that will become it.
    pub fn bare(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env("LC_ALL", "C").env_remove("LANGUAGE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The arguments are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.bare(BINARY);
        command.args(["--data-dir", "."]).args(arguments.split_whitespace());
        command
    }

    #[cfg(unix)]
    pub fn under_ulimit(&self, limit: &str, arguments: &str) -> Command {
        let mut command = self.bare("sh");
        let line = format!("ulimit {limit}; exec \"$0\" --data-dir . {arguments}");
        command.args(["-c", &line, BINARY]);
        command
    }

    pub fn call(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        Outcome::of(&mut self.command(arguments), input)
    }

    /// The `data` of the last of some commands, all of which must be accepted.
    #[track_caller]
    pub fn data(&self, options: &str, commands: &str) -> Value {
        let outcome = self.call(&format!("run --json {options}"), commands).exits(0);
        outcome.replies().pop().unwrap()["data"].take()
    }

    pub fn converse(&self, options: &str) -> Conversation {
        Conversation::start(&mut self.command(&format!("run --json {options}")))
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref();
        let output = thread::scope(|scope| {
            // The game may rightly stop before it has read everything.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        let out = String::from_utf8(output.stdout).unwrap();
        let err = String::from_utf8(output.stderr).unwrap();
        Self { status: output.status.code(), out, err }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{:.2000}\n{:.2000}", self.err, self.out);
        self
    }

    #[track_caller]
    pub fn warns(self, words: &str) -> Self {
        assert!(self.err.contains(words), "no {words:?} in {:.2000}", self.err);
        self
    }

    pub fn replies(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A `run --json` that stays open, as a bot would hold it. Dropping it kills the process.
pub struct Conversation {
    pub child: Child,
    replies: BufReader<ChildStdout>,
}

impl Conversation {
    pub fn start(command: &mut Command) -> Self {
        #[cfg(unix)]
        pass_on_no_ignored_signal();
        let mut child = command.spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        Self { child, replies }
    }

    pub fn ask(&mut self, command: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{command}").unwrap();
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("{command} got {line:?}"))
    }

    #[track_caller]
    pub fn data(&mut self, command: &str) -> Value {
        let mut reply = self.ask(command);
        assert_eq!(reply["ok"], true, "{command}: {reply}");
        reply["data"].take()
    }

    /// Plays the planner's next move, and returns it. `tab` may be empty.
    pub fn follow_hint(&mut self, tab: &str) -> String {
        let command = self.data(&format!("hint {tab}"))["command"].as_str().unwrap().to_owned();
        self.data(&command);
        command
    }

    pub fn finish(mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Tests run under `nohup` or in the background would pass their ignored signals on to the game.
/// A signal that has a handler is reset in a child.
#[cfg(unix)]
fn pass_on_no_ignored_signal() {
    use std::sync::{Arc, Once};

    use signal_hook::{
        consts::{SIGHUP, SIGINT},
        flag::register_conditional_default,
    };

    static HANDLED: Once = Once::new();
    HANDLED.call_once(|| {
        for signal in [SIGHUP, SIGINT] {
            register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}

#[cfg(unix)]
pub fn signal(process: u32, signal: rustix::process::Signal) {
    let process = rustix::process::Pid::from_raw(process.try_into().unwrap()).unwrap();
    rustix::process::kill_process(process, signal).unwrap();
}
