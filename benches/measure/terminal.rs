//! The game on a pseudo-terminal in true colour, with the time at which each frame came.

use std::{
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{Outcome, game::Game, keys, usage::Usage};

pub const SMALL: PtySize = size(80, 24);
pub const MEDIUM: PtySize = size(100, 30);
pub const LARGE: PtySize = size(200, 60);

/// The end of a synchronised update, which ends every frame.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
/// Generous, because it only decides how soon a failure is reported.
pub const PATIENCE: Duration = Duration::from_secs(60);
const SETTLING: Duration = Duration::from_millis(200);
const VARIABLES: [(&str, &str); 3] =
    [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LC_ALL", "C.UTF-8")];

const fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { cols, rows, pixel_width: 0, pixel_height: 0 }
}

/// A shell that says that it is ready, and becomes the program after a line. Making a process is then not timed.
pub fn waiting_to_start(program: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new("/bin/sh");
    command.args(["-c", r#"printf .; read go; exec "$0" "$@""#]);
    command.arg(program);
    command
}

pub struct Frame {
    /// When its last byte came.
    pub ended: Instant,
    pub bytes: Vec<u8>,
}

pub struct Terminal {
    program: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    frames: Receiver<Frame>,
    /// All the frames so far, from which a failure shows the screen.
    output: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    pub started: Instant,
    pub first_frame: Duration,
}

/// Where a program's output is cut into frames.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Synchronised,
    /// For a program that does not mark its frames.
    EachRead,
}

fn watch(mut output: impl Read, framing: Framing, frames: &Sender<Frame>) {
    let mut buffer = [0; 1 << 16];
    let mut bytes = vec![];
    while let Ok(length @ 1..) = output.read(&mut buffer) {
        let ended = Instant::now();
        if framing == Framing::EachRead {
            let _ = frames.send(Frame { ended, bytes: buffer[..length].to_vec() });
            continue;
        }
        for &byte in &buffer[..length] {
            bytes.push(byte);
            if bytes.ends_with(END_OF_FRAME) {
                let _ = frames.send(Frame { ended, bytes: std::mem::take(&mut bytes) });
            }
        }
    }
}

impl Terminal {
    /// Starts the game with its files in `home`, and waits for its first frame.
    pub fn start(game: &Game, home: &Path, size: PtySize, arguments: &str) -> Outcome<Self> {
        let mut command = waiting_to_start(&game.binary);
        command.args(["--data-dir", "."]);
        command.args(arguments.split_whitespace());
        let mut terminal = Self::spawn(command, home, size, Framing::Synchronised)?;
        terminal.first_frame = terminal.time_to_a_frame(terminal.started, arguments)?;
        Ok(terminal)
    }

    /// `command` is one of [`waiting_to_start`].
    pub fn spawn(
        mut command: CommandBuilder,
        home: &Path,
        size: PtySize,
        framing: Framing,
    ) -> Outcome<Self> {
        command.cwd(home);
        command.env_clear();
        command.env("HOME", home);
        for (name, value) in VARIABLES {
            command.env(name, value);
        }

        let pair = native_pty_system().openpty(size)?;
        let mut output = pair.master.try_clone_reader()?;
        let mut keyboard = pair.master.take_writer()?;
        let program = pair.slave.spawn_command(command)?;
        drop(pair.slave);
        output.read_exact(&mut [0])?;
        let (sender, frames) = mpsc::channel();
        thread::spawn(move || watch(output, framing, &sender));
        let started = Instant::now();
        keyboard.write_all(b"\n")?;

        Ok(Self {
            program,
            keyboard,
            frames,
            output: vec![],
            master: pair.master,
            started,
            first_frame: Duration::ZERO,
        })
    }

    pub fn send(&mut self, keys: &str) -> Outcome {
        Ok(self.keyboard.write_all(keys.as_bytes())?)
    }

    /// The next frame, if one comes in time.
    pub fn next_frame(&mut self, patience: Duration) -> Option<Frame> {
        let frame = self.frames.recv_timeout(patience).ok()?;
        self.output.extend(&frame.bytes);
        Some(frame)
    }

    /// Lets some time pass, and gives every frame that had not yet been taken.
    pub fn wait(&mut self, time: Duration) -> Vec<Frame> {
        thread::sleep(time);
        std::iter::from_fn(|| self.next_frame(Duration::ZERO)).collect()
    }

    /// The time from a key to the last byte of the frame that answers it.
    pub fn press(&mut self, key: &str) -> Outcome<Duration> {
        self.wait(Duration::ZERO);
        let pressed = Instant::now();
        self.send(key)?;
        self.time_to_a_frame(pressed, key)
    }

    /// The same, for a key that may get no frame.
    pub fn press_within(&mut self, key: &str, patience: Duration) -> Outcome<Option<Duration>> {
        self.wait(Duration::ZERO);
        let pressed = Instant::now();
        self.send(key)?;
        Ok(self.next_frame(patience).map(|frame| frame.ended.saturating_duration_since(pressed)))
    }

    /// Types a line on the command line, and times its Enter.
    pub fn enter(&mut self, line: &str) -> Outcome<Duration> {
        self.press(keys::COMMAND_LINE)?;
        self.press(&keys::pasted(line))?;
        self.press(keys::ENTER)
    }

    fn time_to_a_frame(&mut self, since: Instant, cause: &str) -> Outcome<Duration> {
        match self.next_frame(PATIENCE) {
            Some(frame) => Ok(frame.ended.saturating_duration_since(since)),
            None => self.fail(&format!("no frame came after {cause:?}")),
        }
    }

    pub fn usage(&self) -> Usage {
        self.program.process_id().map(Usage::of).unwrap_or_default()
    }

    pub fn require_running(&mut self) -> Outcome {
        match self.program.try_wait()? {
            None => Ok(()),
            Some(status) => self.fail(&format!("the game ended: {status}")),
        }
    }

    pub fn require_words(&mut self, words: &str) -> Outcome {
        self.wait(SETTLING);
        if !self.screen()?.contains(words) {
            return self.fail(&format!("no {words:?}"));
        }
        Ok(())
    }

    /// An error that shows the screen.
    pub fn fail<T>(&self, what: &str) -> Outcome<T> {
        Err(format!("{what}, on this screen:\n{}", self.screen()?).into())
    }

    fn screen(&self) -> Outcome<String> {
        let size = self.master.get_size()?;
        let mut emulator = vt100::Parser::new(size.rows, size.cols, 0);
        emulator.process(&self.output);
        Ok(emulator.screen().contents())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.program.kill();
        let _ = self.program.wait();
    }
}

pub fn total_bytes<'a>(frames: impl IntoIterator<Item = &'a Frame>) -> usize {
    frames.into_iter().map(|frame| frame.bytes.len()).sum()
}
