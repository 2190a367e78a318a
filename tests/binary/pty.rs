//! The game on a real pseudo-terminal, read through a terminal emulator.

use std::{
    io::{Read, Write},
    sync::{Arc, Mutex, Weak},
    thread,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::home::{BINARY, Home, eventually};

/// The private modes that the game switches on: the alternate screen, pasting, focus, synchronised output.
const MODES: [u16; 4] = [1049, 2004, 1004, 2026];

struct Seen {
    emulator: vt100::Parser,
    bytes: Vec<u8>,
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    seen: Arc<Mutex<Seen>>,
    /// The line settings before the program started.
    cooked: String,
    pub program: Program,
}

/// Killed when dropped, so that a failed test leaves nothing running.
pub struct Program(Box<dyn Child + Send + Sync>);

impl Program {
    pub fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }

    #[track_caller]
    pub fn status(&mut self) -> u32 {
        assert!(eventually(|| self.0.try_wait().unwrap().is_some()), "it is still running");
        self.0.wait().unwrap().exit_code()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            let _ = self.0.kill();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn line_settings(master: &dyn MasterPty) -> String {
    let settings = master.get_termios().unwrap();
    format!("{:?}", (settings.input_flags, settings.output_flags, settings.local_flags))
}

fn watch(mut output: impl Read, seen: &Weak<Mutex<Seen>>) {
    let mut buffer = [0; 1 << 14];
    while let Ok(length @ 1..) = output.read(&mut buffer)
        && let Some(seen) = seen.upgrade()
    {
        let mut seen = seen.lock().unwrap();
        seen.emulator.process(&buffer[..length]);
        seen.bytes.extend(&buffer[..length]);
    }
}

impl Pty {
    /// Runs a line of shell at 80×24, in which `$GAME` is the binary.
    pub fn shell(home: &Home, line: &str) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line]);
        command.cwd(home.path(""));
        for (name, value) in
            [("GAME", BINARY), ("LC_ALL", "C.UTF-8"), ("NO_COLOR", ""), ("ENV", "")]
        {
            command.env(name, value);
        }
        let cooked = line_settings(&*pair.master);
        let program = Program(pair.slave.spawn_command(command).unwrap());
        let emulator = vt100::Parser::new(24, 80, 0);
        let seen = Arc::new(Mutex::new(Seen { emulator, bytes: vec![] }));
        let (output, watched) = (pair.master.try_clone_reader().unwrap(), Arc::downgrade(&seen));
        thread::spawn(move || watch(output, &watched));
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, keyboard, seen, cooked, program }
    }

    pub fn game(home: &Home, arguments: &str) -> Self {
        Self::shell(home, &format!("exec \"$GAME\" --data-dir . {arguments}"))
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn paste(&mut self, text: &str) {
        self.send(&format!("\x1b[200~{text}\x1b[201~"));
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.seen.lock().unwrap().emulator.screen_mut().set_size(rows, columns);
        self.master.resize(size(columns, rows)).unwrap();
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().emulator.screen().clone()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().bytes).into_owned()
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, condition: impl Fn(&vt100::Screen) -> bool) {
        let met = eventually(|| condition(&self.screen()));
        assert!(met, "waited for {what:?} on:\n{}", self.screen().contents());
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        self.wait_until(words, |screen| screen.contents().contains(words));
    }

    pub fn is_raw(&self) -> bool {
        line_settings(&*self.master) != self.cooked
    }

    #[track_caller]
    pub fn wait_until_restored(&self) {
        self.wait_until("every mode to be off", |screen| {
            let output = self.output();
            let last = |mode, switch| output.rfind(&format!("\x1b[?{mode}{switch}"));
            let off = MODES.iter().all(|mode| last(mode, 'h') <= last(mode, 'l'));
            off && !screen.hide_cursor() && !self.is_raw()
        });
    }

    /// Closes the terminal under the program.
    pub fn hang_up(self) -> Program {
        let Self { master, seen, program, .. } = self;
        drop(seen);
        // The watcher holds the terminal open until some output wakes it.
        master.resize(size(81, 25)).unwrap();
        program
    }
}
