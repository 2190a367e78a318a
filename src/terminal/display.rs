//! The terminal's modes, and frames written in one go.

use std::io::{self, Write};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange},
    queue,
    style::{Attribute, SetAttribute},
    terminal::{
        self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate,
        EnterAlternateScreen, LeaveAlternateScreen,
    },
};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
};

use crate::{app::App, kit::draw::pen::Cursor, ui};

/// A terminal that claims to be larger than this gets only this much drawn.
const MAX_SIZE: (u16, u16) = (1_000, 500);

/// ratatui's own `Terminal` writes a frame in several pieces, and waits for an answer when it clears.
#[derive(Default)]
pub struct Display {
    shown: Buffer,
    next: Buffer,
    cursor: Option<Cursor>,
    output: Vec<u8>,
    entered: bool,
}

pub fn size() -> (u16, u16) {
    let (columns, rows) = terminal::size().unwrap_or_default();
    (columns.min(MAX_SIZE.0), rows.min(MAX_SIZE.1))
}

/// Puts every mode back. Errors are ignored, because the terminal may be gone.
pub fn restore() {
    let mut output = vec![];
    let _ = queue!(output, DisableFocusChange, DisableBracketedPaste);
    let _ = queue!(output, SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
    let _ = write_at_once(&output);
    let _ = terminal::disable_raw_mode();
}

fn blank(buffer: &mut Buffer, area: Rect) {
    buffer.area = area;
    buffer.content.clear();
    buffer.content.resize_with(area.area() as usize, || Cell::EMPTY);
}

fn write_at_once(bytes: &[u8]) -> io::Result<()> {
    unbuffered_stdout().and_then(|mut out| out.write_all(bytes).and_then(|()| out.flush()))
}

impl Display {
    /// The modes are switched on with the next frame, which is painted whole.
    pub fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.entered = true;
        self.shown = Buffer::default();
        queue!(self.output, EnterAlternateScreen, Hide)?;
        // Old Windows consoles have neither, and the game works without.
        let _ = queue!(self.output, EnableBracketedPaste, EnableFocusChange);
        Ok(())
    }

    pub fn leave(&mut self) {
        if std::mem::take(&mut self.entered) {
            self.output.clear();
            restore();
        }
    }

    /// Has the next frame painted whole, since a resize may have scrambled the screen.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// Writes nothing when nothing has changed.
    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        let area = Rect::new(0, 0, app.size.0, app.size.1);
        blank(&mut self.next, area);
        let cursor = ui::draw(app, &mut self.next);
        let repaint = self.shown.area != area;
        if repaint {
            blank(&mut self.shown, area);
            self.cursor = None;
        }
        let mut changes = vec![];
        super::paint::changes(&mut changes, &self.shown, &self.next)?;
        if changes.is_empty() && self.cursor == Some(cursor) {
            return Ok(());
        }
        queue!(self.output, BeginSynchronizedUpdate)?;
        if repaint {
            queue!(self.output, Clear(ClearType::All))?;
        }
        self.output.append(&mut changes);
        queue!(self.output, MoveTo(cursor.at.x, cursor.at.y))?;
        match self.cursor.replace(cursor).map(|former| former.visible) {
            former if former == Some(cursor.visible) => {}
            _ if cursor.visible => queue!(self.output, Show)?,
            _ => queue!(self.output, Hide)?,
        }
        queue!(self.output, EndSynchronizedUpdate)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        write_at_once(&self.output).inspect(|()| self.output.clear())
    }
}

/// The standard handle buffers by line, which could split a frame in two.
#[cfg(unix)]
fn unbuffered_stdout() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    io::stdout().as_fd().try_clone_to_owned().map(std::fs::File::from)
}

#[cfg(not(unix))]
fn unbuffered_stdout() -> io::Result<impl Write> {
    Ok(io::stdout())
}
