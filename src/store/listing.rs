//! The list of saves.

use std::path::Path;

use serde::Deserialize;

use super::{
    folders::{Folders, json_names_in, latest_first},
    format,
    save::Save,
    slot_name::SlotName,
    summary::Summary,
};
use crate::{games::Mode, rules::Keyword};

/// The dailies that are listed before the first frame. A regular's may number thousands.
const RECENT_DAILIES: usize = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub slot: SlotName,
    /// None when the file cannot be read. Its backup may still load.
    pub summary: Option<Summary>,
}

#[derive(Deserialize)]
struct Head {
    format: u64,
    summary: Summary,
}

pub struct RecentSaves {
    pub saves: Vec<Listing>,
    pub are_all: bool,
}

pub fn is_saved(folders: &Folders, slot: &SlotName) -> bool {
    folders.save(slot).exists()
}

/// The save that a player names, whatever it is called, or else a new slot if the name will do for one.
pub fn slot_named(folders: &Folders, typed: &str) -> Option<SlotName> {
    let plain = typed.parse().ok();
    if plain.as_ref().is_some_and(|slot| is_saved(folders, slot)) {
        return plain;
    }
    let mut saved = json_names_in(&folders.saves()).into_iter().map(SlotName::of_file);
    saved.find(|slot| slot.answers_to(typed)).or(plain)
}

pub(super) fn summary_of(folders: &Folders, slot: &SlotName) -> Option<Summary> {
    summarise(&folders.save(slot))
}

/// The latest first.
pub fn list_saves(folders: &Folders) -> Vec<Listing> {
    list(folders, json_names_in(&folders.saves()))
}

/// The same, without the dailies of older dates.
pub fn list_recent_saves(folders: &Folders) -> RecentSaves {
    let is_daily = |name: &String| {
        // A finished puzzle's save is cleared, so only the other dated saves pile up.
        let mut piling = Mode::ALL.iter().filter(|mode| mode.is_dated() && !mode.keeps_a_streak());
        piling.any(|mode| SlotName::date_in(name, *mode).is_some())
    };
    let (mut dailies, mut names): (Vec<_>, Vec<_>) =
        json_names_in(&folders.saves()).into_iter().partition(is_daily);
    let are_all = dailies.len() <= RECENT_DAILIES;
    dailies.sort_unstable();
    names.extend(dailies.into_iter().rev().take(RECENT_DAILIES));
    RecentSaves { saves: list(folders, names), are_all }
}

fn list(folders: &Folders, names: Vec<String>) -> Vec<Listing> {
    let mut slots: Vec<_> = names.into_iter().map(SlotName::of_file).collect();
    slots.sort_by_cached_key(|slot| latest_first(&folders.save(slot)));
    let mut listings: Vec<Listing> = vec![];
    for slot in slots {
        let path = folders.save(&slot);
        let is_finished =
            |listing: &Listing| listing.summary.as_ref().is_some_and(|it| it.finished);
        let is_next_to_continue = listings.iter().all(is_finished);
        let summary = match format::read_head::<Head>(&path, "clock") {
            // Format 1 gave the first seed and the furthest day, which would mislead on Continue.
            Some(Head { format: 1, summary }) if is_next_to_continue && !summary.finished => {
                summarise(&path).or(Some(summary))
            }
            Some(head) => Some(head.summary),
            None => summarise(&path),
        };
        listings.push(Listing { slot, summary });
    }
    listings
}

/// Works the summary out from the whole file.
fn summarise(path: &Path) -> Option<Summary> {
    let save = format::read::<Save>(path).ok()?.file;
    Some(Summary::of(&save.game, save.recording.last_tab, save.summary.saved))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_first_list_leaves_out_only_the_older_dailies() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::new(Some(home.path()));
        fs::create_dir(folders.saves()).unwrap();
        let dailies = (1..=16).map(|day| format!("daily-2026-01-{day:02}"));
        for slot in dailies.chain(["daily-grind".into(), "campaign".into()]) {
            fs::write(folders.saves().join(format!("{slot}.json")), "").unwrap();
        }
        let recent = list_recent_saves(&folders);
        let mut left_out = list_saves(&folders);
        left_out.retain(|listing| !recent.saves.contains(listing));
        let mut slots: Vec<_> = left_out.iter().map(|listing| listing.slot.to_string()).collect();
        slots.sort();
        assert_eq!(slots, ["daily-2026-01-01", "daily-2026-01-02"]);
        assert!(!recent.are_all);
    }
}
