//! The Markdown table of results, printed a row at a time.

use std::time::Duration;

/// How many times most things are timed.
pub const SAMPLES: u64 = 21;
/// Stands for a figure that this system does not tell.
pub const UNKNOWN: &str = "unknown";

pub fn begin() {
    println!("| what | measured |");
    println!("|---|--:|");
}

pub fn row(what: &str, measured: &str) {
    println!("| {what} | {measured} |");
}

pub fn median(mut samples: Vec<Duration>) -> Duration {
    samples.sort();
    samples.get(samples.len() / 2).copied().unwrap_or_default()
}

/// With three significant digits.
pub fn millis(time: Duration) -> String {
    let millis = time.as_secs_f64() * 1e3;
    let decimals = match millis {
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
    format!("{millis:.decimals$} ms")
}

pub fn kilobytes(bytes: usize) -> String {
    format!("{:.1} kB", bytes as f64 / 1e3)
}

pub fn mebibytes(bytes: Option<u64>) -> String {
    match bytes {
        Some(bytes) => format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)),
        None => UNKNOWN.to_owned(),
    }
}
