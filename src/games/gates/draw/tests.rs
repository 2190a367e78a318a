use std::{sync::Arc, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect};

use super::{Draw, GatesBoard, figure, sum};
use crate::{
    games::{
        Game, View,
        gates::{
            board::{Act, Spot},
            game::{Champion, Gate, Gates, Support},
        },
        modes::board::usual_keymap,
    },
    kit::{
        board::{Board, Voice},
        draw::{Depth, Look, Ui, theme::Theme},
        game::{Deal, Level, Minigame, Mode, Tab},
        text::Lang,
    },
    rules::{
        Amount,
        arena::{Blow, Weapon},
        content::Content,
    },
    ui::testing::Bench,
};

fn arena(seed: u64, lang: Lang) -> Bench {
    let mut bench = Bench::new(Mode::Minigames, seed, lang);
    bench.resize(80, 24).keys("2");
    bench
}

/// The tab's own rows.
fn board(bench: &Bench) -> String {
    bench.screen().lines().skip(1).take(18).collect::<Vec<_>>().join("\n")
}

/// Follows the hints until the advice is to fight, lets night fall, and stops before the first frame.
fn play_day(bench: &mut Bench) {
    for _ in 0..40 {
        let hint = bench.keys("i").app.open_game().unwrap().notes().back().unwrap().text.clone();
        if hint.contains("arena next") {
            bench.keys("n");
            if !bench.app.overlays.is_empty() {
                bench.keys("n");
            }
            return;
        }
        bench.draw();
        bench.keys("<enter>");
    }
    panic!("the hints never end the day");
}

fn play_to_the_end(bench: &mut Bench) {
    while !bench.game().progress(Tab::Arena).unwrap().over {
        play_day(bench);
        bench.settle();
    }
}

#[test]
fn an_offer_in_hand_shows_what_it_would_change() {
    let mut bench = arena(1, Lang::En);
    let start = board(&bench);
    insta::assert_snapshot!(board(bench.keys("<enter>")));
    assert_eq!(board(bench.keys("<esc>")), start);
    bench.keys("<enter><enter>").shows("Hired for");
    assert_eq!(board(bench.keys("u<left>")), start);
}

#[test]
fn an_offer_is_never_put_where_it_makes_a_forecast_worse() {
    let mut bench = arena(2, Lang::En);
    let keymap = &usual_keymap();
    while let View::Gates(view) = bench.game().view(Tab::Arena)
        && !view.town.progress().over
    {
        for (offer, _) in view.town.offers() {
            let mut board = GatesBoard { spot: Spot::Stall(offer), ..GatesBoard::default() };
            board.act(&view, Act::Choose, Voice { lang: Lang::En, keymap });
            let Some(order) = board.order(&view.town) else { continue };
            let before = &view.town;
            let after = view.town.after(&order).unwrap();
            assert!(after.loss() <= before.loss(), "{order:?}");
            assert!(Gate::EACH.iter().all(|gate| after.outlook(*gate) <= before.outlook(*gate)));
        }
        play_day(bench.settle());
    }
}

#[test]
fn a_unit_is_carried_to_another_gate_or_dismissed() {
    let mut bench = arena(1, Lang::En);
    bench.keys("<enter><enter><left><up><up><up><enter><right><enter>");
    bench.shows("Unit A marches to the north gate.").keys("x").shows("Unit A goes home.");
}

#[test]
fn an_offer_that_costs_too_much_says_why() {
    let mut bench = arena(1, Lang::En);
    bench.keys("<right><enter><enter><enter><enter>");
    bench.keys("<up><left><enter>").shows("That costs 24, and the purse holds 15.");
}

#[test]
fn a_battle_is_shown_blow_by_blow() {
    let mut bench = arena(1, Lang::En);
    for _ in 0..6 {
        play_day(bench.settle());
    }
    insta::assert_snapshot!(board(bench.wait(Duration::from_millis(1_300))));
}

#[test]
fn a_whole_siege_is_played_by_keys_in_both_languages() {
    let mut english = arena(2, Lang::En);
    play_to_the_end(&mut english);
    insta::assert_snapshot!(board(&english));
    let mut french = arena(2, Lang::Fr);
    play_to_the_end(french.resize(140, 40));
    french.shows("Le siège est levé");
}

#[test]
fn a_town_that_does_nothing_falls() {
    let mut bench = arena(1, Lang::En);
    bench.keys(&"n".repeat(30)).settle().shows("The wall has fallen");
}

#[test]
fn the_wildest_pack_leaves_the_borders_whole() {
    let pack = format!(
        "[weapons.sun]\nstrength = 1e9\nprotection = 1e9\n\
        [races.'{}']\ncost = 0\nweapon = 'sun'\ntrait = 'halo'",
        "猫".repeat(60)
    );
    let pack = pack.replace("1e9", "1000000000");
    let content = Arc::new(Content::builtin().with_pack(&pack).unwrap());
    let game = Game::new(Mode::Minigames, Deal { content, ..Deal::plain(1, Level::Normal) });
    let mut bench = Bench::of(game, Lang::Fr);
    bench.resize(80, 24).keys("2");
    for _ in 0..5 {
        play_day(&mut bench);
        let board = board(bench.keys("<up>"));
        assert!(
            board.lines().skip(1).all(|line| line.ends_with(['│', '╮', '╯', '┃', '┓', '┛'])),
            "{board}"
        );
    }
    bench.shows("猫");
}

#[test]
fn a_gate_shows_its_boost_and_its_champion() {
    let mut view = Gates::deal(&Deal::plain(1, Level::Normal)).view();
    let name = "Aria".parse().unwrap();
    let weapon = Weapon::new(&Content::builtin().weapons()[1]);
    let champion = Some(Champion { name, vitality: Amount::whole(80), weapon });
    view.town.set_support(Gate::West, Support { boost: Amount::from_hundredths(125), champion });
    let area = Rect::new(0, 0, 80, 18);
    let lang = Lang::En;
    let keymap = &usual_keymap();
    let buffer = &mut Buffer::empty(area);
    let voice = Voice { lang, keymap };
    let ui = Ui::new(voice, Look::new(Theme::Dark, Depth::TrueColour, false), 0, None);
    GatesBoard::default().draw(&view, None, &ui, area, buffer);
    let screen: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
    assert!(screen.contains(" ×1.25 ♥80 Aria ") && screen.contains("♥−80"), "{screen}");
}

#[test]
fn rounded_figures_still_add_up() {
    let [strength, protection] = [11_250, 2_625].map(Amount::from_hundredths);
    assert_eq!(sum(Blow { strength, protection }), "113 − 26 → 87");
    assert_eq!(figure(Amount::LIMIT), "1G");
}
