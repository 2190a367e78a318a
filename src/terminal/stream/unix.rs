//! On Unix, any program that shares the terminal can make it non-blocking, and some leave it so.

use std::{
    fs::File,
    io::{self, ErrorKind, Read, Write},
    os::fd::{AsFd, AsRawFd},
    time::Duration,
};

use filedescriptor::{Error, POLLIN, POLLOUT, poll, pollfd};

use super::Patient;

/// A standard stream without its buffer, which would split a frame and hide waiting input.
pub fn unbuffered(stream: impl AsFd) -> io::Result<Patient<File>> {
    Ok(Patient(stream.as_fd().try_clone_to_owned()?.into()))
}

pub fn write_at_once(bytes: &[u8]) -> io::Result<()> {
    unbuffered(io::stdout())?.write_all(bytes)
}

impl<T: AsFd> Patient<T> {
    /// Whether there is something to read, or the stream is closed, before the time is up.
    pub fn has_input_within(&self, time: Option<Duration>) -> io::Result<bool> {
        self.wait(POLLIN, time)
    }

    /// This `poll` uses `select` on macOS, where the system's own does not work on a terminal.
    fn wait(&self, events: i16, limit: Option<Duration>) -> io::Result<bool> {
        let mut watched = [pollfd { fd: self.0.as_fd().as_raw_fd(), events, revents: 0 }];
        loop {
            match poll(&mut watched, limit) {
                Ok(ready) => return Ok(ready > 0),
                Err(Error::Poll(error) | Error::Io(error))
                    if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(io::Error::other(error)),
            }
        }
    }

    fn retry<R>(
        &mut self,
        events: i16,
        mut attempt: impl FnMut(&mut T) -> io::Result<R>,
    ) -> io::Result<R> {
        loop {
            match attempt(&mut self.0) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.wait(events, None)?;
                }
                outcome => return outcome,
            }
        }
    }
}

impl<T: AsFd + Read> Read for Patient<T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry(POLLIN, |stream| stream.read(buffer))
    }
}

impl<T: AsFd + Write> Write for Patient<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(POLLOUT, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry(POLLOUT, T::flush)
    }
}

/// Undoes the non-blocking mode that another program may have left the terminal in, as a shell's prompt does.
pub fn make_blocking() -> io::Result<()> {
    Ok(rustix::io::ioctl_fionbio(io::stdin(), false)?)
}
