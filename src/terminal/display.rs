//! The terminal's modes, and its frames.

use std::io::{self, BufWriter, Stdout};

use crossterm::{
    cursor::{MoveTo, Show},
    event::{
        DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
        EnableFocusChange, EnableMouseCapture,
    },
    execute, queue,
    style::{Attribute, SetAttribute},
    terminal::{
        self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate,
        EnterAlternateScreen, LeaveAlternateScreen,
    },
};
use ratatui::{Terminal, TerminalOptions, Viewport, backend::CrosstermBackend, layout::Rect};

use crate::{app::App, ui};

/// A terminal that claims to be larger than this gets only this much drawn.
const MAX_SIZE: (u16, u16) = (1_000, 500);

#[derive(Default)]
pub struct Display {
    /// None until a frame is to be painted whole.
    terminal: Option<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    entered: bool,
}

pub fn size() -> (u16, u16) {
    let (columns, rows) = terminal::size().unwrap_or_default();
    (columns.min(MAX_SIZE.0), rows.min(MAX_SIZE.1))
}

/// Puts every mode back. Errors are ignored, because the terminal may be gone.
pub fn restore() {
    let mut out = io::stdout();
    let _ = queue!(out, DisableMouseCapture, DisableFocusChange, DisableBracketedPaste);
    let _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
    let _ = terminal::disable_raw_mode();
}

impl Display {
    pub fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        self.entered = true;
        self.forget();
        queue!(io::stdout(), EnterAlternateScreen)?;
        // Old Windows consoles have none of these, and the game works without.
        let _ = queue!(io::stdout(), EnableBracketedPaste, EnableFocusChange, EnableMouseCapture);
        Ok(())
    }

    pub fn leave(&mut self) {
        if std::mem::take(&mut self.entered) {
            self.forget();
            restore();
        }
    }

    /// Has the next frame painted whole, since a resize may have scrambled the screen.
    pub fn forget(&mut self) {
        self.terminal = None;
    }

    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        let terminal = match &mut self.terminal {
            Some(terminal) => terminal,
            None => {
                let mut backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
                queue!(backend, Clear(ClearType::All))?;
                let viewport = Viewport::Fixed(Rect::new(0, 0, app.size.0, app.size.1));
                self.terminal.insert(Terminal::with_options(backend, TerminalOptions { viewport })?)
            }
        };
        queue!(terminal.backend_mut(), BeginSynchronizedUpdate)?;
        terminal.draw(|frame| app.marks = ui::draw(app, frame))?;
        let cursor = app.marks.cursor.at;
        execute!(terminal.backend_mut(), MoveTo(cursor.x, cursor.y), EndSynchronizedUpdate)
    }
}
