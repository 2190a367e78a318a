//! Clicks as a terminal reports them, and the setting that turns them off.

use super::{ARENA_TAB, COLONY_TAB, HERO_TAB, MAIL_TAB, workshop};
use crate::{
    home::Home,
    pty::{ESC, Pty},
};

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
