//! What a process has used, where the system tells: on Linux.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Of the threads that are still running.
    pub cpu: Option<Duration>,
    pub resident_bytes: Option<u64>,
    pub peak_bytes: Option<u64>,
}

#[cfg(target_os = "linux")]
pub fn of(process: u32) -> Usage {
    use std::fs;

    let first_number = |text: &str| text.split_whitespace().next()?.parse::<u64>().ok();
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let bytes = |field| Some(first_number(status.split_once(field)?.1)? * 1024);
    let nanoseconds = fs::read_dir(format!("/proc/{process}/task")).ok().and_then(|threads| {
        threads
            .flatten()
            .filter_map(|thread| {
                first_number(&fs::read_to_string(thread.path().join("schedstat")).ok()?)
            })
            .reduce(|sum, more| sum + more)
    });
    Usage {
        cpu: nanoseconds.map(Duration::from_nanos),
        resident_bytes: bytes("VmRSS:"),
        peak_bytes: bytes("VmHWM:"),
    }
}

#[cfg(not(target_os = "linux"))]
pub fn of(_process: u32) -> Usage {
    Usage::default()
}
