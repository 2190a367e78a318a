//! The terminal's modes, and frames that are each sent in one write.

use std::{
    cell::RefCell,
    env,
    io::{self, Write},
    rc::Rc,
};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::{MoveTo, Show},
    event::{
        DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
        EnableFocusChange, EnableMouseCapture,
    },
    queue,
    style::{self, Attribute, Color, SetAttribute, SetForegroundColor},
    terminal::{
        self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate,
        EnterAlternateScreen, LeaveAlternateScreen,
    },
};
use ratatui::{
    Terminal, TerminalOptions, Viewport,
    backend::CrosstermBackend,
    layout::{Rect, Size},
};

use super::stream;
use crate::{app::App, kit::draw::Cursor, ui};

/// The size of a terminal that tells none.
const USUAL_SIZE: Size = Size::new(80, 24);
/// A terminal that claims to be larger than this gets only this much drawn.
const MAX_SIZE: Size = Size::new(1_000, 500);

pub fn size() -> Size {
    let (columns, rows) = terminal::size().unwrap_or_default();
    let width = known_length(columns, "COLUMNS").unwrap_or(USUAL_SIZE.width);
    let height = known_length(rows, "LINES").unwrap_or(USUAL_SIZE.height);
    Size::new(width.min(MAX_SIZE.width), height.min(MAX_SIZE.height))
}

/// A serial line or a container may report a length of 0, and then the variable is asked.
fn known_length(reported: u16, variable: &str) -> Option<u16> {
    if reported > 0 {
        return Some(reported);
    }
    env::var(variable).ok()?.trim().parse().ok().filter(|length| *length > 0)
}

/// Asks the terminal to put text on the clipboard. It never says whether it did.
pub fn copy(text: &str) -> io::Result<()> {
    let mut output = vec![];
    queue!(output, CopyToClipboard::to_clipboard_from(text))?;
    stream::write_at_once(&output)
}

#[derive(Default)]
pub struct Display {
    /// None when the next frame is to be painted whole.
    painter: Option<Painter>,
    is_entered: bool,
    captures_mouse: bool,
}

impl Display {
    pub fn enter(&mut self) -> io::Result<()> {
        // The theme obeys NO_COLOR. If crossterm did too, it would cancel bold and reverse as well.
        style::force_color_output(true);
        terminal::enable_raw_mode()?;
        self.is_entered = true;
        self.forget();
        let mut output = vec![];
        queue!(output, EnterAlternateScreen)?;
        // Old Windows consoles have neither mode, and the game works without them.
        let _ = queue!(output, EnableBracketedPaste, EnableFocusChange);
        stream::write_at_once(&output)
    }

    /// Puts every mode back. Errors are ignored, because the terminal may be gone.
    pub fn leave(&mut self) {
        if !self.is_entered {
            return;
        }
        self.is_entered = false;
        let mut output = vec![];
        let _ = self.capture_mouse(false, &mut output);
        let _ = queue!(output, DisableFocusChange, DisableBracketedPaste);
        // Without an alternate screen, the shell's prompt would otherwise land inside the last frame.
        let _ = clear_screen(&mut output);
        let _ = queue!(output, LeaveAlternateScreen, Show);
        let _ = stream::write_at_once(&output);
        let _ = terminal::disable_raw_mode();
    }

    /// Has the next frame painted whole.
    pub fn forget(&mut self) {
        self.painter = None;
    }

    /// Sends what has changed since the last frame, and leaves the frame's regions in `app.marks`.
    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if !self.is_entered {
            return Ok(());
        }
        let mut changes = vec![];
        self.capture_mouse(app.settings.mouse, &mut changes)?;
        let painter = match &mut self.painter {
            Some(painter) => painter,
            None => {
                clear_screen(&mut changes)?;
                self.painter.insert(Painter::new(app.size.into())?)
            }
        };
        changes.extend(painter.paint(app)?);
        if changes.is_empty() {
            return Ok(());
        }
        let mut output = vec![];
        queue!(output, BeginSynchronizedUpdate)?;
        output.extend(changes);
        queue!(output, EndSynchronizedUpdate)?;
        stream::write_at_once(&output)
    }

    fn capture_mouse(&mut self, wanted: bool, output: &mut Vec<u8>) -> io::Result<()> {
        if wanted == self.captures_mouse {
            return Ok(());
        }
        self.captures_mouse = wanted;
        if wanted {
            queue!(output, EnableMouseCapture)
        } else {
            queue!(output, DisableMouseCapture)
        }
    }
}

/// The colours are reset first, because terminals clear to the current background.
fn clear_screen(output: &mut Vec<u8>) -> io::Result<()> {
    queue!(output, SetAttribute(Attribute::Reset), Clear(ClearType::All), MoveTo(0, 0))
}

/// ratatui's `Terminal`, writing to memory.
///
/// On the real terminal it would flush several times a frame, write even when nothing has changed,
/// and print an error when dropped after a hang-up.
struct Painter {
    terminal: Terminal<CrosstermBackend<SharedBytes>>,
    written: SharedBytes,
    cursor: Option<Cursor>,
}

impl Painter {
    fn new(size: Size) -> io::Result<Self> {
        let written = SharedBytes::default();
        let backend = CrosstermBackend::new(written.clone());
        // With a fixed viewport, ratatui never asks the terminal for its size or its cursor.
        let viewport = Viewport::Fixed(Rect::from(size));
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport })?;
        Ok(Self { terminal, written, cursor: None })
    }

    /// The bytes that turn the last frame into this one. There are none if the two are the same.
    fn paint(&mut self, app: &mut App) -> io::Result<Vec<u8>> {
        self.terminal.draw(|frame| app.marks = ui::draw(app, frame))?;
        let mut bytes = self.written.take();
        let cursor = app.marks.cursor;
        if changes_no_cell(&bytes)? && self.cursor == Some(cursor) {
            return Ok(vec![]);
        }
        self.cursor = Some(cursor);
        // ratatui does not place a hidden cursor, but a screen reader follows it.
        queue!(bytes, MoveTo(cursor.at.x, cursor.at.y))?;
        Ok(bytes)
    }
}

/// ratatui resets the colours after a frame's last cell, so a frame that starts with that has no cells.
fn changes_no_cell(frame: &[u8]) -> io::Result<bool> {
    let mut reset = vec![];
    queue!(reset, SetForegroundColor(Color::Reset))?;
    Ok(frame.starts_with(&reset))
}

/// Bytes that are written through one handle and taken through another, since a backend keeps its writer.
#[derive(Clone, Default)]
struct SharedBytes(Rc<RefCell<Vec<u8>>>);

impl SharedBytes {
    fn take(&self) -> Vec<u8> {
        self.0.take()
    }
}

impl Write for SharedBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
