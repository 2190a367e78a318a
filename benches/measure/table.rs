//! The Markdown table of results, printed a row at a time.

use std::time::Duration;

pub struct Table {
    programs: usize,
}

impl Table {
    pub fn begin<'a>(peers: impl Iterator<Item = &'a str>) -> Self {
        let names: Vec<_> = ["quatrefoil"].into_iter().chain(peers).collect();
        println!("| | {} |\n|---|{}", names.join(" | "), "--:|".repeat(names.len()));
        Self { programs: names.len() }
    }

    /// The cells start with Quatrefoil's, and may stop short.
    pub fn row(&self, label: &str, cells: impl IntoIterator<Item = String>) {
        let mut cells = Vec::from_iter(cells);
        cells.resize(self.programs, String::new());
        println!("| {label} | {} |", cells.join(" | "));
    }
}

pub fn median<T: Copy + Default + Ord>(mut samples: Vec<T>) -> T {
    samples.sort();
    samples.get(samples.len() / 2).copied().unwrap_or_default()
}

pub fn millis(time: Duration) -> String {
    let millis = time.as_secs_f64() * 1e3;
    format!("{millis:.*} ms", if millis < 10.0 { 2 } else { usize::from(millis < 100.0) })
}

pub fn mebibytes(bytes: Option<u64>) -> String {
    bytes.map_or_else(String::new, |bytes| format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20)))
}
