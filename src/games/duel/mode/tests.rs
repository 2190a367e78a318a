//! The Duel on screen.

use serde_json::json;

use super::*;
use crate::{
    app::{Effect, Msg, testing::Bench},
    games::{
        Game, Mode,
        duel::{
            game::{Cue, LINES, Remark, TUNING},
            text::{ground_motto, ground_rule},
        },
    },
    kit::{
        draw::theme::Theme,
        game::{Level, Players},
    },
    rules::Keyword,
};

fn bench(seed: u64, level: Level, players: Players, lang: Lang) -> Bench {
    Bench::of(Game::new(Mode::Duel, Deal { players, ..Deal::plain(seed, level) }), lang)
}

/// Against Milo, past the presentation. On this seed offer 3 is a battalion of 4 orcs, 10 is amplified 10, and 11 is magic 1.5.
fn begun() -> Bench {
    let mut bench = bench(97, Level::Easy, Players::One, Lang::En);
    bench.keys("<enter>");
    bench
}

fn field(bench: &Bench) -> Field {
    bench.pane::<DuelBoard>().view.field.clone()
}

/// Plays greedily by the keys, and has `check` look at the screen before and after each is pressed.
fn play_out(bench: &mut Bench, mut check: impl FnMut(&mut Bench)) {
    check(bench);
    bench.keys("<enter>");
    while let Some(turn) = Mind::Bot(Bot::Greedy).choose(&field(bench), bench.game().deal().seed) {
        check(bench);
        let command = Command::from(turn).into();
        let table = &mut bench.playing_mut().table;
        table.put_away();
        table.pane_mut().point_at(&command);
        check(bench);
        if turn == Move::Pass {
            bench.give(&command)
        } else {
            bench.keys("<enter>")
        };
        // One frame in four is looked at, which meets every stage of a scene.
        while let Some(playback) = bench.table().playback {
            bench.cuts_nothing().send(Msg::Elapsed(playback.next_frame() * 4));
        }
    }
    check(bench);
}

#[test]
fn the_first_screens_keep_to_60_words_and_a_whole_duel_to_85_in_both_languages() {
    for &lang in Lang::ALL {
        bench(1, Level::Easy, Players::One, lang).says_at_most(60).keys("<enter>").says_at_most(60);
        for (seed, level, players) in [
            (1, Level::Easy, Players::One),
            (2, Level::Normal, Players::One),
            (3, Level::Normal, Players::Two),
        ] {
            let mut bench = bench(seed, level, players, lang);
            play_out(&mut bench, |screen| _ = screen.says_at_most(85));
            assert!(bench.game().is_finished());
        }
    }
}

#[test]
fn each_ground_is_told_first_and_stays_over_the_field() {
    for (ground, &lang) in
        TUNING.grounds.iter().flat_map(|it| Lang::ALL.iter().map(move |lang| (*it, lang)))
    {
        let is_dealt = |seed: &u64| TUNING.ground(&Deal::plain(*seed, Level::Normal)) == ground;
        let mut bench = bench((0..).find(is_dealt).unwrap(), Level::Normal, Players::One, lang);
        bench.says_at_most(60).shows(&ground_rule(ground, lang));
        bench.keys("<enter>").cuts_nothing().shows(&ground_motto(ground, lang));
    }
}

#[test]
fn a_duel_is_drawn_at_any_size_and_in_ascii_with_no_colour() {
    let mut bench = bench(4, Level::Easy, Players::One, Lang::Fr);
    (bench.app.shared.settings.ascii, bench.app.shared.settings.theme) = (true, Theme::Mono);
    let mut sizes = [(81, 25), (80, 60), (200, 24), (140, 40), (99, 33)].into_iter().cycle();
    play_out(&mut bench, |screen| {
        let (columns, rows) = sizes.next().unwrap();
        assert!(screen.resize(columns, rows).screen().is_ascii());
        screen.resize(80, 24);
    });
}

#[test]
fn a_runes_sum_is_shown_in_its_order_before_it_is_bought() {
    let mut bench = begun();
    bench.keys("jj<enter>").settle().give(&AnyCommand::from(bind(10))).settle();
    bench.shows("+105").click("magic").keys("<enter>");
    // Four swords of 25 and 5 in a battalion, then +10, then ×1.5.
    let rows = ["sword 150 30", "amplified +10 210 30", "magic ×1.5 315 45"];
    let words = bench.words().split_whitespace().collect::<Vec<_>>().join(" ");
    let places = rows.map(|row| words.find(row).unwrap_or_else(|| panic!("no {row} in {words}")));
    assert!(places.is_sorted());
    bench.keys("<esc>").shows("on A");
    assert!(!bench.has_overlay());
}

fn bind(offer: usize) -> Command {
    Command::Bind { offer, unit: Name::literal("A") }
}

#[test]
fn a_blow_is_previewed_and_the_mouse_alone_can_muster_and_strike() {
    let mut bench = bench(13, Level::Easy, Players::Two, Lang::En);
    bench.click("Victory");
    for offer in ["5 orcs", "4 trolls"] {
        bench.click(offer).click(offer).settle();
    }
    for _ in 0..2 {
        bench.click("n pass").click("Pass").click("› Pass").settle();
    }
    bench.shows("Red's turn").shows("82 damage");
    bench.shows("Next round: Blue opens");
    bench
        .shows("Choose who strikes")
        .keys("<enter>")
        .shows("120 strength − 38 protection = 82 damage. Then their 2 blows can fell 2.");
    bench.click("82 damage").settle().shows("no protection").shows("done (120)");
}

#[test]
fn while_the_rival_thinks_it_is_asked_once_and_keys_are_answered_but_buy_nothing() {
    let mut bench = begun();
    bench.keeps_the_rival_thinking = true;
    bench.keys("<enter>").settle().shows("Milo picks twice");
    let waiting = field(&bench);
    bench
        .keys("<enter>j<enter>i")
        .give(&Command::Buy { offer: 3 }.into())
        .shows("your rival's turn");
    bench.keys("?").shows("Name a unit").keys("<esc>");
    assert_eq!(field(&bench), waiting);

    let asked = bench.effects.extract_if(.., |it| matches!(it, Effect::FindRivalMove(..)));
    let [Effect::FindRivalMove(game, ticket)] = &Vec::from_iter(asked)[..] else { panic!() };
    let answer = || Msg::RivalMove(game.rival_move(), *ticket);
    // The same answer again is out of date.
    bench.send(answer()).send(answer());
    assert_eq!(field(&bench).moves_made, waiting.moves_made + 1);
}

#[test]
fn a_hint_puts_the_cursor_where_enter_makes_its_move() {
    let mut bench = begun();
    let advised = bench.game().hint(SCOPE).unwrap().command.print();
    let hint = bench.hint();
    assert!(hint.ends_with("Press\u{a0}Enter."), "{hint}");
    bench.keys("<enter>").shows("practice");
    assert_eq!(&*bench.playing().play.recording().log[1].command, advised);
}

#[test]
fn a_unit_and_its_weapon_are_named_from_one_form() {
    let mut bench = begun();
    bench.keys("jj<enter>").settle().keys("rBrutus<enter>").shows("Brutus");
    bench.keys("rDoom<down><right><enter><left>").shows("Brutus, battalion").shows("Doom");
}

#[test]
fn every_line_of_a_rival_fits_its_bubble() {
    for (&level, &cue) in Level::ALL.iter().flat_map(|it| Cue::ALL.iter().map(move |cue| (it, cue)))
    {
        for (line, &lang) in (0..LINES).flat_map(|it| Lang::ALL.iter().map(move |lang| (it, lang)))
        {
            let said = Remark { rival: Duellist::rival(level), cue, line }.say(lang);
            assert!(said.chars().count() <= 50, "{said}");
        }
    }
}

#[test]
fn the_title_opens_on_the_first_rival_that_has_not_been_beaten() {
    let result = |level: &str, lost: bool, players: &str| {
        let file = json!({
            "rules": 3, "mode": "duel", "tab": "arena", "level": level, "players": players, "seed": 1,
            "score": 3, "lost": lost, "helped": false, "packs": false, "pets": null, "at": "2026-01-01 00:00:00",
        });
        serde_json::from_str(&file.to_string()).unwrap()
    };
    Bench::title(Lang::En).click("Duel").click("Duel").shows("› Milo, the squire (easy)");
    let scores =
        vec![result("easy", false, "1"), result("normal", true, "1"), result("normal", false, "2")];
    let mut bench = Bench::title(Lang::En);
    bench.send(Msg::Scores(scores)).click("Duel").click("Duel");
    bench.shows("(easy)  ✓ beaten").shows("› Brakka").keys("jj<enter>");
    let Some(Effect::Open(opening)) = bench.effects.pop() else { panic!() };
    assert_eq!((opening.mode, opening.players), (Some(Mode::Duel), Some(Players::Two)));
}
