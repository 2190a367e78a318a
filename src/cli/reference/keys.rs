//! `docs/keys.md`, from the key table.

use super::{code, keep_blocks, table};
use crate::{games::usual_keymap, kit::text::Lang};

#[test]
fn the_key_reference_is_current() {
    let keymap = usual_keymap();
    let contexts = keymap.all().chunk_by(|one, next| one.context == next.context);
    let blocks = contexts.map(|bindings| {
        let rows = bindings.iter().map(|binding| {
            let keys: Vec<_> = binding.keys.iter().map(code).collect();
            [keys.join(" "), binding.help(Lang::En), code(binding.action)]
        });
        let context = bindings[0].context;
        (context, table(["keys", "what they do", &format!("in `[keys.{context}]`")], rows))
    });
    keep_blocks("keys.md", &blocks.collect::<Vec<_>>());
}
