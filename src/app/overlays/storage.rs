//! The replays and archived saves: the room that they take, and deleting them when the player asks.

use crate::{
    app::layer::Task,
    kit::{
        board::{Choice, Menu},
        text::{Lang, fit, tr},
    },
    rules::Amount,
    store::kept::{Kept, Kind},
};

const NAME_WIDTH: usize = 44;
/// The list names only the latest so many. "Delete all" reaches the rest.
const MOST_LISTED: usize = 200;

fn size(bytes: u64, lang: Lang) -> String {
    if bytes < 1_000_000 {
        tr!(lang, "screen-kilobytes", size = bytes.div_ceil(1_000))
    } else {
        tr!(lang, "screen-megabytes", size = Amount::from_hundredths(bytes / 100_000 * 10))
    }
}

fn room(files: &[Kept], lang: Lang) -> String {
    size(files.iter().map(|file| file.bytes).sum(), lang)
}

/// The question opens on the answer that keeps the files.
fn question(title: String, files: Vec<Kept>, lang: Lang) -> Choice<Task> {
    let warning =
        tr!(lang, "screen-delete-warning", count = files.len(), size = room(&files, lang));
    let menu = Menu::new(title)
        .intro(warning)
        .command(tr!(lang, "screen-delete-keep"), Task::ShowStorage)
        .command(tr!(lang, "screen-delete-confirm"), Task::Delete(files));
    Choice::Open(Box::new(menu))
}

/// What a file is, or its name if it cannot be read.
fn describe(file: &Kept, lang: Lang) -> String {
    let Some(about) = &file.about else { return file.name.clone() };
    format!("{} {}", about.saved, about.mode.title_of(about.tab.into(), lang))
}

pub fn storage_menu(files: &[Kept], lang: Lang) -> Menu<Task> {
    let mut menu = Menu::new(tr!(lang, "screen-storage"));
    for (kind, word) in [(Kind::Replay, "replays"), (Kind::Archive, "archives")] {
        let own: Vec<_> = files.iter().filter(|file| file.kind == kind).cloned().collect();
        let count = own.len();
        menu =
            menu.intro(tr!(lang, format!("screen-storage-{word}"), count, size = room(&own, lang)));
        if count > 0 {
            let label = tr!(lang, format!("screen-delete-{word}"));
            menu = menu.choice(label.clone(), question(label, own, lang));
        }
    }
    for file in files.iter().take(MOST_LISTED) {
        let id = match file.kind {
            Kind::Replay => "screen-storage-replay",
            Kind::Archive => "screen-storage-archive",
        };
        let name = tr!(lang, id, about = describe(file, lang));
        let label = format!("{} {:>9}", fit(&name, NAME_WIDTH), size(file.bytes, lang));
        menu = menu.choice(label, question(name, vec![file.clone()], lang));
    }
    menu.choice(tr!(lang, "screen-storage-done"), Choice::Close)
}
