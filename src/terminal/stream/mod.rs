//! Standard input and output that wait for a slow terminal.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{make_blocking, unbuffered, write_at_once};
#[cfg(windows)]
pub use windows::{make_blocking, write_at_once};

/// Waits where the stream inside would fail with `WouldBlock`.
pub struct Patient<T>(pub T);
