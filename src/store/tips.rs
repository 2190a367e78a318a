//! The tips that the player has been given, one to a line. Losing this file costs only seeing them again.

use std::{fs, io::Write};

use super::folders::Folders;

pub fn seen(folders: &Folders) -> Vec<String> {
    fs::read_to_string(folders.tips()).unwrap_or_default().lines().map(String::from).collect()
}

/// It does not wait for the disk, since a key is being answered.
pub fn note(folders: &Folders, tip: &str) {
    let file = fs::File::options().create(true).append(true).open(folders.tips());
    let _ = file.and_then(|mut file| file.write_all(format!("{tip}\n").as_bytes()));
}
