//! Clicks as a terminal reports them, and the setting that turns them off.

use super::{ARENA_TAB, COLONY_TAB, HERO_TAB, MAIL_TAB, workshop};
use crate::{
    home::Home,
    pty::{ESC, Pty},
};

const END_DAY: &str = "end day";

#[test]
fn a_click_opens_a_tab() {
    let home = Home::new();
    let mut game = workshop(&home);
    game.click("Mail");
    game.wait_for(MAIL_TAB);
    game.click("Colony");
    game.wait_for(COLONY_TAB);
}

#[test]
fn a_click_in_a_burst_lands_on_what_the_keys_before_it_brought_up() {
    let home = Home::new();
    let mut game = workshop(&home);
    game.send(",");
    let row = game.find("Animations");
    game.send(ESC);
    game.wait_until_gone("Animations");
    game.send(&format!(",{}", row.click()));
    game.wait_for_selection("Animations");
}

#[test]
fn with_the_mouse_off_nothing_is_reported_and_a_stray_click_does_nothing() {
    let home = Home::new();
    home.write("config.toml", "mouse = false");
    let mut game = workshop(&home);
    assert!(game.shows(HERO_TAB) && !game.reports_the_mouse());
    game.click("Mail");
    game.send("\t");
    game.wait_for(ARENA_TAB);
}

#[test]
fn reporting_follows_the_setting_during_play() {
    let home = Home::new();
    let mut game = Pty::game(&home, "");
    game.wait_for_a_frame();
    game.send(",");
    game.wait_for_selection("Language");
    game.select("Mouse");
    assert!(game.reports_the_mouse());
    for wanted in [false, true] {
        game.send("\r");
        game.wait_until("the mouse to be switched", |_| game.reports_the_mouse() == wanted);
    }
}

/// Clicks "end day", and answers the question that may follow.
fn fight_the_night(game: &mut Pty, day: u8) {
    const QUESTION: &str = "End the day";
    // The same button twice in a row would count as a double click.
    game.click(ARENA_TAB);
    game.click(END_DAY);
    let today = format!("Day {day} of");
    let has_answered = |words: &str| !words.contains(&today) || !words.contains(END_DAY);
    game.wait_until("dusk", |screen| has_answered(&screen.contents()));
    if game.shows(QUESTION) {
        game.click(QUESTION);
        game.wait_for_selection(QUESTION);
        game.click(QUESTION);
        game.wait_until_gone(QUESTION);
    }
}

#[test]
fn a_whole_minigame_is_played_by_clicks_alone() {
    let home = Home::new();
    home.write("config.toml", "animations = false");
    let mut game = Pty::game(&home, "--seed 1");
    game.click("› Minigames");
    game.click("Arena     Hire troops");
    game.wait_for_selection("Arena");
    game.click("Arena     Hire troops");
    game.wait_for(ARENA_TAB);
    // The first offer starts selected, so one click picks it up, at the gate where it saves most.
    game.click("7 orcs");
    game.wait_for("This saves 6 wall");
    // One click carries it to another gate, and the next hires it there.
    game.click("East");
    game.wait_for("This saves 4 wall");
    game.click("East");
    game.wait_for("u undo  n end day");
    let mut nights = 0;
    while game.shows(END_DAY) {
        nights += 1;
        fight_the_night(&mut game, nights);
    }
    game.quit();

    let arena = home.data("--slot minigames", "arena show");
    assert_eq!(arena["over"], true, "{arena}");
    assert_eq!(arena["day"], nights);
    assert!(home.read("saves/minigames.json").contains("arena buy 1 east"));
}
