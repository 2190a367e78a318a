//! What a process has used. Only Linux tells, so elsewhere every figure is `None`.

use std::{fs, time::Duration};

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The time of the threads that are still running.
    pub cpu: Option<Duration>,
    pub resident_bytes: Option<u64>,
    pub peak_bytes: Option<u64>,
}

impl Usage {
    pub fn of(process: u32) -> Self {
        Self {
            cpu: cpu_time(process),
            resident_bytes: memory(process, "VmRSS:"),
            peak_bytes: memory(process, "VmHWM:"),
        }
    }
}

fn cpu_time(process: u32) -> Option<Duration> {
    let mut total = Duration::ZERO;
    for thread in fs::read_dir(format!("/proc/{process}/task")).ok()?.flatten() {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        total += Duration::from_nanos(first_number(&figures)?);
    }
    Some(total)
}

fn memory(process: u32, field: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, kibibytes) = status.split_once(field)?;
    Some(first_number(kibibytes)? * 1024)
}

fn first_number(text: &str) -> Option<u64> {
    text.split_whitespace().next()?.parse().ok()
}
