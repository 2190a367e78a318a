//! The game on a real pseudo-terminal, read through a terminal emulator.

use std::{
    env,
    io::{Read, Write},
    sync::{Arc, Mutex, Weak},
    thread,
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::{
    fs::{self, Mode, OFlags},
    termios::{Action, tcflow},
};
use vt100::Screen;

use crate::home::{BINARY, Home, eventually};

pub const ESC: &str = "\x1b";
pub const DOWN: &str = "\x1b[B";
pub const END: &str = "\x1b[F";
pub const CTRL_C: &str = "\x03";
pub const CTRL_L: &str = "\x0c";
pub const CTRL_Z: &str = "\x1a";
/// The start and the end of a synchronised update.
pub const BEGIN_FRAME: &str = "\x1b[?2026h";
pub const END_FRAME: &str = "\x1b[?2026l";

/// The alternate screen, pasting, focus and synchronised output.
const SCREEN_MODES: [u16; 4] = [1049, 2004, 1004, 2026];
const MOUSE_MODES: [u16; 5] = [1000, 1002, 1003, 1006, 1015];
/// The game sees these variables and no others, whatever machine the tests run on. With 16 colours,
/// the open tab is in brackets.
const VARIABLES: [(&str, &str); 3] = [("GAME", BINARY), ("TERM", "xterm"), ("LC_ALL", "C.UTF-8")];
const LONGEST_MENU: usize = 20;

/// A terminal that shows only whole frames, as one with synchronised output does.
struct Emulator {
    parser: vt100::Parser,
    received: Vec<u8>,
    /// How many of those bytes are on screen.
    shown: usize,
}

impl Emulator {
    fn receive(&mut self, bytes: &[u8]) {
        self.received.extend(bytes);
        let waiting = &self.received[self.shown..];
        let last = |mark: &str| waiting.windows(mark.len()).rposition(|it| it == mark.as_bytes());
        let length = match last(BEGIN_FRAME) {
            Some(start) if last(END_FRAME) < Some(start) => start,
            _ => waiting.len(),
        };
        self.parser.process(&waiting[..length]);
        self.shown += length;
    }
}

fn watch(mut output: impl Read, emulator: &Weak<Mutex<Emulator>>) {
    let mut buffer = [0; 1 << 14];
    while let Ok(length @ 1..) = output.read(&mut buffer)
        && let Some(emulator) = emulator.upgrade()
    {
        emulator.lock().unwrap().receive(&buffer[..length]);
    }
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

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    emulator: Arc<Mutex<Emulator>>,
    /// The line settings before the program started.
    cooked: String,
    pub program: Program,
}

impl Pty {
    /// Runs a line of shell at 80×24, in which `$GAME` is the binary.
    pub fn shell(home: &Home, line: &str) -> Self {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line]);
        command.cwd(home.path(""));
        command.env_clear();
        command.env("PATH", env::var_os("PATH").unwrap());
        for (name, value) in VARIABLES {
            command.env(name, value);
        }

        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let cooked = line_settings(&*pair.master);
        let program = Program(pair.slave.spawn_command(command).unwrap());
        let parser = vt100::Parser::new(24, 80, 0);
        let emulator = Arc::new(Mutex::new(Emulator { parser, received: vec![], shown: 0 }));
        let output = pair.master.try_clone_reader().unwrap();
        let watched = Arc::downgrade(&emulator);
        thread::spawn(move || watch(output, &watched));
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, keyboard, emulator, cooked, program }
    }

    /// Runs some shell, such as `export NO_COLOR=1`, and then becomes the game.
    pub fn game_after(home: &Home, setup: &str, arguments: &str) -> Self {
        Self::shell(home, &format!("{setup}\nexec \"$GAME\" --data-dir . {arguments}"))
    }

    pub fn game(home: &Home, arguments: &str) -> Self {
        Self::game_after(home, "", arguments)
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn paste(&mut self, text: &str) {
        self.send(&format!("\x1b[200~{text}\x1b[201~"));
    }

    /// Clicks on some words, once they are on screen.
    #[track_caller]
    pub fn click(&mut self, words: &str) {
        let spot = self.find(words);
        self.send(&spot.click());
    }

    /// Where some words first start, once they are on screen.
    #[track_caller]
    pub fn find(&self, words: &str) -> Spot {
        let mut spot = None;
        eventually(|| {
            spot = Spot::of(words, &self.screen());
            spot.is_some()
        });
        spot.unwrap_or_else(|| panic!("no {words:?} on:\n{}", self.screen().contents()))
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.emulator.lock().unwrap().parser.screen_mut().set_size(rows, columns);
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Writes on the screen, as another program on the same terminal would.
    pub fn scribble(&self, text: &str) {
        self.emulator.lock().unwrap().parser.process(text.as_bytes());
    }

    /// Has the terminal take no output for the length of some work.
    pub fn stalled(&mut self, work: impl FnOnce(&mut Self)) {
        let name = self.master.tty_name().unwrap();
        let terminal = fs::open(name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        tcflow(&terminal, Action::OOff).unwrap();
        work(self);
        tcflow(&terminal, Action::OOn).unwrap();
    }

    pub fn screen(&self) -> Screen {
        self.emulator.lock().unwrap().parser.screen().clone()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.screen().contents().contains(words)
    }

    /// All that has been written and shown.
    pub fn output(&self) -> String {
        let emulator = self.emulator.lock().unwrap();
        String::from_utf8_lossy(&emulator.received[..emulator.shown]).into_owned()
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, condition: impl Fn(&Screen) -> bool) {
        let met = eventually(|| condition(&self.screen()));
        assert!(met, "waited for {what:?} on:\n{}", self.screen().contents());
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        self.wait_until(words, |screen| screen.contents().contains(words));
    }

    #[track_caller]
    pub fn wait_until_gone(&self, words: &str) {
        self.wait_until(&format!("no {words}"), |screen| !screen.contents().contains(words));
    }

    /// After its first frame, the game is there to take keys.
    #[track_caller]
    pub fn wait_for_a_frame(&self) {
        self.wait_until("a frame", |_| self.output().contains(END_FRAME));
    }

    /// In a menu, the cursor rests on the selection.
    #[track_caller]
    pub fn wait_for_selection(&self, words: &str) {
        self.wait_until(&format!("{words} to be selected"), |it| selection(it).contains(words));
    }

    /// Goes down a menu to one of its entries.
    #[track_caller]
    pub fn select(&mut self, entry: &str) {
        for _ in 0..LONGEST_MENU {
            let before = selection(&self.screen());
            if before.contains(entry) {
                return;
            }
            self.send(DOWN);
            self.wait_until("the next entry", |screen| selection(screen) != before);
        }
        panic!("no {entry:?} on:\n{}", self.screen().contents());
    }

    pub fn is_raw(&self) -> bool {
        line_settings(&*self.master) != self.cooked
    }

    pub fn reports_the_mouse(&self) -> bool {
        self.has_any_mode(&MOUSE_MODES)
    }

    /// Whether a shell would find the screen as it left it.
    pub fn has_usual_modes(&self) -> bool {
        !self.has_any_mode(&SCREEN_MODES)
            && !self.reports_the_mouse()
            && !self.screen().hide_cursor()
    }

    fn has_any_mode(&self, modes: &[u16]) -> bool {
        let output = self.output();
        let last = |mode, switch| output.rfind(&format!("\x1b[?{mode}{switch}"));
        modes.iter().any(|mode| last(mode, 'h') > last(mode, 'l'))
    }

    #[track_caller]
    pub fn wait_until_restored(&self) {
        self.wait_until("every mode to be off", |_| self.has_usual_modes() && !self.is_raw());
    }

    /// Presses Ctrl-C, which must end the game well.
    #[track_caller]
    pub fn quit(&mut self) {
        self.send(CTRL_C);
        assert_eq!(self.program.status(), 0, "{}", self.screen().contents());
        self.wait_until_restored();
    }

    /// Closes the terminal under the program.
    pub fn hang_up(self) -> Program {
        let Self { master, emulator, program, .. } = self;
        drop(emulator);
        // The watcher holds the terminal open until some output wakes it.
        master.resize(size(81, 25)).unwrap();
        program
    }
}

/// A cell of the screen, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub column: usize,
    pub row: usize,
}

impl Spot {
    pub fn of(words: &str, screen: &Screen) -> Option<Self> {
        let (_, width) = screen.size();
        screen.rows(0, width).enumerate().find_map(|(row, text)| {
            let (before, _) = text.split_once(words)?;
            Some(Self { column: before.chars().count(), row })
        })
    }

    /// What a terminal sends when the left button is pressed and released here.
    pub fn click(self) -> String {
        self.report(0, 'M') + &self.report(0, 'm')
    }

    /// What a terminal sends when the pointer moves here.
    pub fn hover(self) -> String {
        self.report(35, 'M')
    }

    fn report(self, button: u8, ending: char) -> String {
        format!("\x1b[<{button};{};{}{ending}", self.column + 1, self.row + 1)
    }
}

/// The few words from the cursor onwards.
fn selection(screen: &Screen) -> String {
    let (row, column) = screen.cursor_position();
    screen.contents_between(row, column, row, column + 20)
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn line_settings(master: &dyn MasterPty) -> String {
    let settings = master.get_termios().unwrap();
    format!("{:?}", (settings.input_flags, settings.output_flags, settings.local_flags))
}
