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
    style::{self, Attribute, SetAttribute},
    terminal::{
        self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate,
        EnterAlternateScreen, LeaveAlternateScreen,
    },
};
use ratatui::layout::Size;

use super::{painter::Painter, stream};
use crate::{app::App, ui};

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

/// Puts every mode back. Errors are ignored, because the terminal may be gone.
pub fn give_back(captures_mouse: bool) {
    let mut output = vec![];
    if captures_mouse {
        let _ = queue!(output, DisableMouseCapture);
    }
    let _ = queue!(output, DisableFocusChange, DisableBracketedPaste);
    // Without an alternate screen, the shell's prompt would otherwise land inside the last frame.
    let _ = clear_screen(&mut output);
    let _ = queue!(output, LeaveAlternateScreen, Show);
    let _ = stream::write_at_once(&output);
    let _ = terminal::disable_raw_mode();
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

    pub fn leave(&mut self) {
        if self.is_entered {
            give_back(self.captures_mouse);
            *self = Self::default();
        }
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
                self.painter.insert(Painter::new(app.size.into()))
            }
        };
        app.marks = ui::draw(app, painter.blank_frame());
        painter.send_changes(app.marks.cursor, &mut changes)?;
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
