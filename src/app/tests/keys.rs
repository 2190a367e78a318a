use std::time::Duration;

use crossterm::event::KeyCode;

use super::*;
use crate::app::screens::table::Tone;
use crate::{
    app::{Effect, Msg, message::Exit},
    kit::game::Tab,
    store::{
        Cause,
        kept::{Kept, Kind},
    },
};

fn campaign() -> Bench {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.keys("<esc>");
    bench
}

fn colony() -> Bench {
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    bench.keys("3");
    bench
}

fn day(bench: &Bench) -> u8 {
    bench.game().progress(Tab::Colony).unwrap().day
}

/// Presses a key, and again after each of these pauses, in milliseconds.
fn repeat(bench: &mut Bench, key: KeyCode, pauses: &[u64]) {
    bench.send(Msg::Key(key.into()));
    for &pause in pauses {
        bench.wait(Duration::from_millis(pause)).send(Msg::Key(key.into()));
    }
    bench.wait(Duration::from_secs(1));
}

/// The delays and intervals with which keyboards repeat.
fn holds() -> impl Iterator<Item = Vec<u64>> {
    let settings = [(200, 30), (500, 33), (660, 40), (1_000, 100)];
    settings.into_iter().map(|(delay, interval)| [vec![delay], vec![interval; 60]].concat())
}

#[test]
fn a_held_key_opens_the_checklist_and_never_answers_it() {
    for pauses in holds().chain([vec![0], vec![120]]) {
        let mut bench = campaign();
        repeat(&mut bench, KeyCode::Char('n'), &pauses);
        assert_eq!(day(bench.shows("Before dusk")), 1, "{pauses:?}");
    }
}

#[test]
fn a_held_key_ends_one_day_where_nothing_asks() {
    for pauses in holds() {
        let mut bench = colony();
        bench.keys("ff").settle();
        repeat(&mut bench, KeyCode::Char('n'), &pauses);
        assert_eq!(day(&bench), 2, "{pauses:?}");
    }
}

#[test]
fn a_held_enter_gives_one_care() {
    for pauses in holds() {
        let mut bench = colony();
        bench.keys("f");
        repeat(&mut bench, KeyCode::Enter, &pauses);
        assert_eq!((bench.saved.len(), day(&bench)), (1, 1), "{pauses:?}");
    }
}

#[test]
fn a_second_press_that_is_meant_answers_the_question() {
    for pause in [250, 700, 2_000] {
        let mut bench = campaign();
        repeat(&mut bench, KeyCode::Char('n'), &[pause]);
        assert_eq!(day(&bench), 2, "{pause}");
    }
}

#[test]
fn a_held_arrow_still_repeats() {
    let mut bench = Bench::title(Lang::En);
    repeat(&mut bench, KeyCode::Down, &[30, 30]);
    bench.shows("› Daily puzzle");
}

#[test]
fn alt_with_a_key_that_is_not_bound_does_nothing() {
    let mut bench = workshop();
    bench.keys("?<alt-3>");
    assert!(bench.has_overlay());
    assert_eq!(bench.table().tab, Tab::Hero);
}

#[test]
fn caps_lock_does_not_stop_a_key_and_is_kept_in_a_field() {
    let mut with_capital = colony();
    assert_eq!(with_capital.keys("F").settle().screen(), colony().keys("f").settle().screen());
    with_capital.keys(":Q").shows(":Q");
}

#[test]
fn a_key_with_no_meaning_here_says_so_on_every_screen() {
    Bench::title(Lang::En).keys("ж").shows("ж does nothing here");
    colony().keys("t").shows("t does nothing here");
    colony().keys("<esc>z").shows("z does nothing here");
    assert!(!colony().keys("z<left>").screen().contains("does nothing"));
}

#[test]
fn space_never_closes_a_question() {
    campaign().keys("n<space>").shows("Before dusk");
}

#[test]
fn ctrl_l_repaints_even_in_a_field() {
    assert!(matches!(workshop().keys(":<ctrl-l>").effects[..], [Effect::Repaint]));
}

#[test]
fn home_and_end_go_to_the_ends_of_a_menu() {
    Bench::title(Lang::En).keys("<end>").shows("› More").keys("<home>").shows("› Lessons");
    workshop().keys(",<end>").shows("› Clock waits").keys("<home>").shows("› Language");
}

#[test]
fn a_way_out_that_cannot_save_asks_and_can_keep_the_game() {
    for exit in [Exit::To(Default::default()), Exit::Quit] {
        let mut bench = workshop();
        let full = Cause::Write(std::io::ErrorKind::StorageFull.into()).in_file("a.json".as_ref());
        bench.send(Msg::SavedBefore(exit, Err(full))).shows("Not saved").shows("› Try again");
        bench.keys("<esc>");
        assert!(bench.is_playing() && bench.effects.is_empty());
    }
}

#[test]
fn the_frame_is_driven_by_clicks_and_explains_itself() {
    let mut bench = colony();
    bench.click("4 Mail");
    assert_eq!(bench.table().tab, Tab::Mail);
    bench.resize(120, 30).hover("seed 1").shows("The seed decides all the luck");
    bench.click("≡").click("Settings").click("Settings").click("Tips").click("Tips");
    assert!(!bench.app.shared.settings.tips);
    assert!(!bench.click("Esc back").has_overlay());
}

#[test]
fn the_rule_book_opens_on_its_contents_at_the_open_tab() {
    colony().keys("/").shows("› Colony").keys("<down>").shows("› Mail");
    workshop().keys("2/").shows("› Workshop: Arena").click("Campaign").shows("› Campaign");
}

#[test]
fn a_stored_file_shows_its_room_and_is_deleted_only_when_asked_twice() {
    let file = |name: &str, bytes| Kept {
        kind: Kind::Replay,
        name: name.into(),
        path: name.into(),
        bytes,
        about: None,
    };
    let mut bench = Bench::title(Lang::En);
    bench.send(Msg::Storage(vec![file("first", 1_450_000), file("second", 50_000)]));
    bench.shows("Replays: 2, which take 1.5 MB").shows("50 kB").cuts_nothing();
    bench.keys("<enter>").shows("deletes 2 games").keys("<enter>");
    assert!(matches!(bench.effects[..], [Effect::ListStorage]));

    bench.send(Msg::Storage(vec![file("first", 1), file("second", 2)]));
    bench.keys("<down><down><enter><down><enter>");
    assert!(matches!(&bench.effects[1], Effect::Delete(files) if *files == [file("second", 2)]));
}

#[test]
fn the_key_that_ends_the_day_does_nothing_in_another_question() {
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    bench.keys("3ffNn").shows("Keep playing");
    assert_eq!(bench.game().progress(Tab::Colony).unwrap().day, 1);
}

#[test]
fn escape_shuts_the_sums_and_the_diary_before_it_opens_the_menu() {
    for (tab, opening) in [("1", "="), ("3", "d")] {
        let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
        let before = bench.keys(tab).keys("<home>").screen();
        assert_ne!(bench.keys(opening).screen(), before);
        assert_eq!(bench.keys("<esc>").screen(), before);
    }
}

#[test]
fn a_hint_names_its_key_and_the_entry_to_choose() {
    let hint_on = |tab| {
        let mut bench = Bench::new(Mode::Minigames, 3, Lang::En);
        bench.keys(tab).hint().replace('\u{a0}', " ")
    };
    assert!(hint_on("1").contains("Press a, and choose “"), "{}", hint_on("1"));
    assert!(hint_on("2").ends_with("Press Enter."), "{}", hint_on("2"));
    assert!(hint_on("4").ends_with("Press x."), "{}", hint_on("4"));
}

#[test]
fn a_tip_does_not_hide_the_outcome_of_a_move() {
    let mut bench = Bench::new(Mode::Minigames, 3, Lang::En);
    bench.resize(80, 24).keys("4<left><enter>").settle();
    let outcome = bench.table().notes().back().unwrap().clone();
    assert_eq!(outcome.tone, Tone::News);
    bench.shows(&outcome.text);
}

#[test]
fn a_tip_takes_the_guiding_line_until_the_next_key_and_is_given_once() {
    let tip = "which grey house";
    let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
    let advice = bench.keys("4:mail next<enter>").settle().shows(tip).advice();
    assert!(!bench.screen().contains(&advice));
    let advice = bench.keys("<home>").advice();
    assert!(!bench.shows(&advice).screen().contains(tip));
    assert!(!bench.keys("N<down><enter>").screen().contains(tip));
}

#[test]
fn the_titles_second_list_has_the_rest_and_escape_goes_back() {
    let mut bench = Bench::title(Lang::En);
    assert!(!bench.screen().contains("Workshop"));
    bench.keys("<end><enter>").shows("› Daily campaign").shows("Workshop").shows("Settings");
    bench.keys("<esc>").shows("› More");
}

#[test]
fn escape_and_space_skip_a_battle_and_do_nothing_else() {
    for key in ["<esc>", "<space>"] {
        let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
        bench.keys("2:arena next<enter>").shows("skips ahead").keys(key).shows("Day 2");
        assert!(!bench.has_overlay() && !bench.screen().contains("clock"), "{}", bench.screen());
    }
}

#[test]
fn a_menu_over_the_title_shows_its_own_keys_alone() {
    let mut bench = Bench::title(Lang::Fr);
    let screen =
        bench.shows("déplacer").keys("<down><down><enter>").shows("Nouvelle partie").screen();
    assert_eq!(screen.matches("déplacer").count(), 1, "{screen}");
}
