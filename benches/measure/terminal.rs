//! A program on a pseudo-terminal, with the time at which each piece of its output came.

use std::{
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{
    Outcome,
    usage::{self, Usage},
};

const SIZE: PtySize = PtySize { cols: 100, rows: 30, pixel_width: 0, pixel_height: 0 };
/// A burst of output ends after this much quiet, or at the latest after `LONGEST_BURST`.
const QUIET: Duration = Duration::from_millis(15);
const LONGEST_BURST: Duration = Duration::from_millis(500);
/// Less output than this only switches modes or moves the cursor.
const FRAME_BYTES: usize = 300;
const ANSWER_BYTES: usize = 40;
/// Crawl builds its caches before it draws anything.
const START_PATIENCE: Duration = Duration::from_secs(90);
const KEY_PATIENCE: Duration = Duration::from_secs(3);
/// What a program may ask before it draws: where the cursor is, and what the terminal is.
const QUESTIONS: [(&[u8], &str); 2] = [(b"\x1b[6n", "\x1b[1;1R"), (b"\x1b[c", "\x1b[?6c")];

struct Chunk {
    at: Instant,
    bytes: Vec<u8>,
}

pub struct Terminal {
    program: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Chunk>,
    output: Vec<u8>,
    pub first_frame: Duration,
    _master: Box<dyn MasterPty + Send>,
}

fn watch(mut output: impl Read, chunks: &Sender<Chunk>) {
    let mut buffer = [0; 1 << 14];
    while let Ok(length @ 1..) = output.read(&mut buffer)
        && chunks.send(Chunk { at: Instant::now(), bytes: buffer[..length].to_vec() }).is_ok()
    {}
}

impl Terminal {
    /// Runs a line of shell with `home` as its home folder, and waits for its first frame.
    pub fn start(line: &str, home: &Path) -> Outcome<Self> {
        let pair = native_pty_system().openpty(SIZE)?;
        let mut command = CommandBuilder::new("sh");
        // The shell waits for a signal to go, so that its own start is not counted.
        command.args(["-c", &format!("printf .; read go; exec {line}")]);
        command.cwd(std::env::current_dir()?);
        command.env("HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        // Cargo's library path would slow the dynamic loader down.
        for name in ["NO_COLOR", "LD_LIBRARY_PATH", "XDG_DATA_HOME", "XDG_CONFIG_HOME"] {
            command.env_remove(name);
        }
        let output = pair.master.try_clone_reader()?;
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || watch(output, &sender));
        let mut terminal = Self {
            keyboard: pair.master.take_writer()?,
            program: pair.slave.spawn_command(command)?,
            chunks,
            output: vec![],
            first_frame: Duration::ZERO,
            _master: pair.master,
        };
        drop(pair.slave);
        terminal.burst(1, KEY_PATIENCE).ok_or("the shell did not start")?;
        let started = terminal.send("\n")?;
        let drawn = terminal.burst(FRAME_BYTES, START_PATIENCE);
        terminal.first_frame =
            drawn.ok_or_else(|| terminal.failure(&format!("`{line}` drew nothing")))? - started;
        Ok(terminal)
    }

    /// When the keys were sent.
    pub fn send(&mut self, keys: &str) -> Outcome<Instant> {
        let now = Instant::now();
        self.keyboard.write_all(keys.as_bytes())?;
        Ok(now)
    }

    /// Takes in one piece of output, if any comes in time, and tells when it came.
    pub fn read(&mut self, patience: Duration) -> Option<Instant> {
        let Chunk { at, bytes } = self.chunks.recv_timeout(patience).ok()?;
        for (question, answer) in QUESTIONS {
            if bytes.windows(question.len()).any(|window| window == question) {
                self.send(answer).ok()?;
            }
        }
        self.output.extend(bytes);
        Some(at)
    }

    /// When the output fell quiet, once `at_least` more bytes had come.
    fn burst(&mut self, at_least: usize, patience: Duration) -> Option<Instant> {
        let goal = self.output.len() + at_least;
        let mut first = self.read(patience)?;
        while self.output.len() < goal {
            first = self.read(patience)?;
        }
        let mut last = first;
        while last - first < LONGEST_BURST
            && let Some(at) = self.read(QUIET)
        {
            last = at;
        }
        Some(last)
    }

    /// How long the screen took to answer a key.
    pub fn press(&mut self, key: &str) -> Outcome<Duration> {
        while self.read(Duration::ZERO).is_some() {}
        let pressed = self.send(key)?;
        let end = self.burst(ANSWER_BYTES, KEY_PATIENCE);
        let end = end.ok_or_else(|| self.failure(&format!("no answer to {key:?}")))?;
        Ok(end.saturating_duration_since(pressed))
    }

    /// How many bytes came meanwhile.
    pub fn wait(&mut self, time: Duration) -> usize {
        let end = Instant::now() + time;
        let before = self.output.len();
        while let Some(left) = end.checked_duration_since(Instant::now())
            && self.read(left).is_some()
        {}
        self.output.len() - before
    }

    pub fn usage(&self) -> Usage {
        self.program.process_id().map(usage::of).unwrap_or_default()
    }

    pub fn require_running(&mut self) -> Outcome {
        match self.program.try_wait()? {
            None => Ok(()),
            Some(status) => Err(self.failure(&format!("the program ended: {status}")).into()),
        }
    }

    pub fn failure(&self, what: &str) -> String {
        let mut emulator = vt100::Parser::new(SIZE.rows, SIZE.cols, 0);
        emulator.process(&self.output);
        format!("{what}, on this screen:\n{}", emulator.screen().contents())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // A hang-up would let the game save, and the next start would find another state.
        #[cfg(unix)]
        if let (Ok(None), Some(id)) = (self.program.try_wait(), self.program.process_id()) {
            use rustix::process::{Pid, Signal, kill_process};
            let _ = Pid::from_raw(id as i32).map(|id| kill_process(id, Signal::KILL));
        }
        #[cfg(not(unix))]
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}
