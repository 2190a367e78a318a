//! What a player had earned with the second release stays as earned.

use std::fs;

use crate::{home::Home, released::fixtures_of};

fn home_with_the_profile() -> Home {
    let home = Home::new();
    for folder in ["", "scores/", "puzzles/"] {
        for file in fixtures_of(2, &format!("profile/{folder}")).iter().filter(|it| it.is_file()) {
            let name = file.file_name().unwrap().display();
            home.write(&format!("{folder}{name}"), fs::read(file).unwrap());
        }
    }
    home
}

#[test]
fn the_profile_keeps_its_companion() {
    let status = home_with_the_profile().call("status --json", "").exits(0).replies().remove(0);
    assert_eq!(status["companion"], "Suki");
}

#[cfg(unix)]
#[test]
fn the_profile_keeps_its_rank_pets_medals_and_history() {
    let home = home_with_the_profile();
    let mut game = crate::pty::Pty::game(&home, "");
    game.wait_for("Rank 1");
    for (key, words) in [("g", "Suki"), ("2", "5 of 40"), ("3", "7 of 40"), ("4", " 79 ")] {
        game.send(key);
        game.wait_for(words);
    }
    game.quit();
    let record = home.json("companion.json");
    assert_eq!(record["resident"], home.json("companion.json.format-1")["resident"]);
    assert_eq!(record["visits"].as_array().unwrap().len(), 1);
}
