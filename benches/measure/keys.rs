//! What a terminal sends for each key.

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
pub const ENTER: &str = "\r";
pub const TAB: &str = "\t";
/// Esc in a spelling that starts no other key, so that the game need not wait for more.
pub const ESC: &str = "\x1b[27u";
pub const REPAINT: &str = "\x0c";
pub const HELP: &str = "?";
pub const COMMAND_LINE: &str = ":";

pub fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}
