//! Keeps the generated parts of `docs/` in step with the code. `UPDATE_DOCS=1 cargo test` rewrites them.

mod commands;
mod keys;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

const END_OF_BLOCK: &str = "<!-- end -->";

fn path(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(file)
}

/// Fails unless the file under `docs/` holds this text, or rewrites it when asked to.
#[track_caller]
pub fn keep_file(file: &str, text: &str) {
    if fs::read_to_string(path(file)).is_ok_and(|found| found == text) {
        return;
    }
    let update = env::var_os("UPDATE_DOCS").is_some_and(|value| value == "1");
    assert!(update, "docs/{file} is stale: run `UPDATE_DOCS=1 cargo test --bin quatrefoil`");
    fs::write(path(file), text).unwrap();
}

/// As `keep_file`, for the named blocks of a page whose other lines are written by hand.
#[track_caller]
fn keep_blocks(file: &str, blocks: &[(&str, String)]) {
    let mut page = fs::read_to_string(path(file)).unwrap();
    for (name, text) in blocks {
        let marker = format!("<!-- generated: {name} -->\n");
        let Some(start) = page.find(&marker).map(|at| at + marker.len()) else {
            panic!("docs/{file} needs these lines:\n{marker}{END_OF_BLOCK}");
        };
        let end = start + page[start..].find(END_OF_BLOCK).unwrap();
        page.replace_range(start..end, &format!("\n{text}\n"));
    }
    let markers = page.matches("<!-- generated: ").count();
    assert_eq!(markers, blocks.len(), "docs/{file} has a block that nothing generates");
    keep_file(file, &page);
}

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let line = |cells: [String; N]| {
        format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
    };
    line(head.map(str::to_owned)) + &"|---".repeat(N) + "|\n" + &rows.map(line).collect::<String>()
}

fn code(word: impl std::fmt::Display) -> String {
    format!("`{word}`")
}
