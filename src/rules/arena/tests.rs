//! The worked examples are in `tests/scripts/`. These tests cover what a script cannot see.

use serde_json::{Value, json};

use super::*;
use crate::rules::{Seed, content::Content};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn arena_with_hordes(hordes: &[&str]) -> Arena {
    let content = Content::builtin();
    let mut arena = Arena::new(Dice::new(Seed(1), "test"));
    for horde in hordes {
        arena.raise(&content, Formation::Horde, &name(horde), &name("orc"), 3).unwrap();
    }
    arena
}

fn saved(arena: &Arena) -> Value {
    serde_json::to_value(arena).unwrap()
}

#[test]
fn the_hundred_and_first_player_is_refused_and_the_others_can_still_be_selected() {
    let mut arena = arena_with_hordes(&[]);
    for number in 2..=100 {
        arena.select_player(&name("Guest").numbered(number), None).unwrap();
    }
    let before = arena.clone();
    let refusal = arena.select_player(&name("Late"), Some(Amount::ONE));
    assert_eq!(refusal, Err(Refusal::TooManyPlayers { limit: 100 }));
    assert_eq!(arena, before);
    assert!(arena.select_player(&name("player"), None).is_ok());
}

#[test]
fn raising_and_removing_for_ever_does_not_make_the_save_grow() {
    let content = Content::builtin();
    let mut arena = arena_with_hordes(&["Red", "Blue"]);
    arena.set_purse(Amount::LIMIT);
    for horde in ["Red", "Blue"].repeat(20) {
        arena.remove(&name(horde)).unwrap();
        arena.raise(&content, Formation::Horde, &name(horde), &name("orc"), 3).unwrap();
    }
    let places = saved(&arena)["roster"]["units"].as_array().unwrap().len();
    assert!(places <= 2 * arena.roster().unit_count(), "{places} places");
}

#[test]
fn a_save_with_a_broken_link_is_refused() {
    let mut arena = arena_with_hordes(&["Red"]);
    arena.select_player(&name("Ana"), None).unwrap();
    let sound = saved(&arena);
    assert_eq!(serde_json::from_value::<Arena>(sound.clone()).unwrap(), arena);

    let mut unknown_owner = sound.clone();
    for unit in unknown_owner["roster"]["units"].as_array_mut().unwrap() {
        unit["owner"] = json!(2);
    }
    let mut member_of_another_player = sound.clone();
    member_of_another_player["roster"]["units"][1]["owner"] = json!(1);
    let mut vacant_member = sound.clone();
    vacant_member["roster"]["units"][1] = Value::Null;
    let mut nobody_selected = sound.clone();
    nobody_selected["players"]["selected"] = json!(2);
    let mut namesakes = sound;
    namesakes["players"]["all"][1]["name"] = json!("PLAYER");

    for save in [unknown_owner, member_of_another_player, vacant_member, nobody_selected, namesakes]
    {
        assert!(serde_json::from_value::<Arena>(save.clone()).is_err(), "{save}");
    }
}
