//! The terminal's modes, and frames that are each sent in one write.

use std::{env, io};

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::{MoveTo, Show},
    event::{
        DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
        EnableFocusChange, EnableMouseCapture,
    },
    queue,
    style::{Attribute, SetAttribute},
    terminal::{
        self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate,
        EnterAlternateScreen, LeaveAlternateScreen,
    },
};
use ratatui::{Terminal, backend::Backend, layout::Size};

use super::{painter::Painter, signals, stream};
use crate::{app::App, kit::draw::Cursor};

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
    terminal: Option<Terminal<Painter>>,
    is_entered: bool,
    captures_mouse: bool,
}

impl Display {
    pub fn enter(&mut self) -> io::Result<()> {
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
        let _ = queue!(output, SetAttribute(Attribute::Reset), Clear(ClearType::All), MoveTo(0, 0));
        let _ = queue!(output, LeaveAlternateScreen, Show);
        let _ = stream::write_at_once(&output);
        // From the background this would stop the game, and the shell has set its own modes by then.
        if !signals::is_in_background() {
            let _ = terminal::disable_raw_mode();
        }
    }

    /// Has the next frame painted whole.
    pub fn forget(&mut self) {
        self.terminal = None;
    }

    /// Sends what has changed since the last frame, and leaves the frame's regions in `app.marks`.
    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if !self.is_entered {
            return Ok(());
        }
        let mut changes = vec![];
        self.capture_mouse(app.shared.settings.mouse, &mut changes)?;
        let terminal = match &mut self.terminal {
            Some(terminal) => terminal,
            None => {
                let mut painter = Painter::new(app.shared.size.into());
                painter.clear()?;
                self.terminal.insert(Terminal::new(painter)?)
            }
        };
        terminal.draw(|frame| {
            app.marks = app.draw(frame.buffer_mut());
            if let Cursor { at, visible: true } = app.marks.cursor {
                frame.set_cursor_position(at);
            }
        })?;
        // Even a hidden cursor is placed, because a screen reader follows it.
        terminal.set_cursor_position(app.marks.cursor.at)?;
        changes.extend(terminal.backend_mut().take_output());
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
