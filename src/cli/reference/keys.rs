//! `docs/keys.md`, from the key table.

use super::{code, keep_blocks, table};
use crate::{games::usual_keymap, kit::text::Lang};

/// Each table's contexts, with the screen that each is for.
const TABLES: [(&str, &[(&str, &str)]); 3] = [
    (
        "shell",
        &[
            ("global", "Any"),
            ("menu", "Menus"),
            ("title", "Title"),
            ("keepsakes", "[Keepsakes](keepsakes.md)"),
            ("replay", "Replays"),
        ],
    ),
    (
        "games",
        &[
            ("outskirts", "[Hero](hero.md)"),
            ("gates", "[Arena](arena.md)"),
            ("nursery", "[Colony](colony.md)"),
            ("round", "[Mail](mail.md)"),
            ("duel", "[Duel](duel.md)"),
        ],
    ),
    (
        "workshop",
        &[("hero", "Hero"), ("arena", "Arena"), ("mail", "Mail"), ("example", "Guided examples")],
    ),
];

fn rows(context: &str, screen: &str) -> Vec<[String; 4]> {
    let keymap = usual_keymap();
    let bindings = keymap.all().iter().filter(|binding| binding.context == context);
    let rows = bindings.enumerate().map(|(index, binding)| {
        let screen = if index == 0 { format!("**{screen}**") } else { String::new() };
        let keys: Vec<_> = binding.keys.iter().map(code).collect();
        let action = format!("{context}.{}", binding.action);
        [screen, keys.join(" "), binding.help(Lang::En), code(action)]
    });
    rows.collect()
}

#[test]
fn the_key_reference_is_current() {
    for binding in usual_keymap().all() {
        let mut listed = TABLES.iter().flat_map(|(_, contexts)| *contexts);
        assert!(listed.any(|(it, _)| *it == binding.context), "no table has {}", binding.context);
    }
    let blocks = TABLES.map(|(name, contexts)| {
        let rows = contexts.iter().flat_map(|(context, screen)| rows(context, screen));
        (name, table(["screen", "keys", "what they do", "action"], rows))
    });
    keep_blocks("keys.md", &blocks);
}
