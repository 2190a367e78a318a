//! What the tab draws for a given board and town.

use std::{collections::HashSet, sync::Arc};

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    games::{
        arena::{
            board::{Act, Held, Showing, Spot},
            draw::{
                ArenaBoard, lanes,
                sprites::{self, RAIDERS},
            },
            game::{ArenaGame, Champion, Command, Gate, Raid, Support, TUNING, View},
        },
        usual_keymap,
    },
    kit::{
        board::{Board, Voice},
        bot::Strategy,
        draw::{Depth, Draw, Look, Ui, people, theme::Theme},
        game::{Deal, Level, Minigame, tuning},
        text::Lang,
    },
    rules::{Amount, Keyword, Name, Timestamp, arena::Weapon, content::Content},
};

/// The tab's area in a terminal of 80×24, and of 160×45.
pub const SMALL: Rect = Rect::new(0, 0, 80, 20);
pub const LARGE: Rect = Rect::new(0, 0, 160, 38);

pub fn dealt(seed: u64) -> ArenaGame {
    ArenaGame::deal(&Deal::plain(seed, Level::Normal))
}

/// 70 coins and no unit, against 4 marauders at the west gate. On sale are 4 trolls, 4 humans and a rune.
pub fn staged() -> ArenaGame {
    let mut table: toml::Table = TUNING.parse().unwrap();
    let changes = r#"
        nights = [[3.6], [4.3, 2.4], [6], [6], [6], [6], [6], [6], [6], [6]]
        units = [
            { race = "troll", formation = "horde", heads = [4], chance = 1 },
            { race = "human", formation = "battalion", heads = [4], chance = 1 },
        ]
        runes = [{ rune = { kind = "amplified", n = 5 }, price = 12, chance = 1 }]
    "#;
    table.extend(changes.parse::<toml::Table>().unwrap());
    ArenaGame::with_tuning(&Deal::plain(1, Level::Normal), table.try_into().unwrap())
}

pub fn drawn(
    board: &ArenaBoard,
    view: &View,
    frame: Option<usize>,
    lang: Lang,
    area: Rect,
) -> Buffer {
    drawn_in(Theme::Dark, board, view, frame, lang, area)
}

pub fn drawn_in(
    theme: Theme,
    board: &ArenaBoard,
    view: &View,
    frame: Option<usize>,
    lang: Lang,
    area: Rect,
) -> Buffer {
    let mut buffer = Buffer::empty(area);
    let look = Look::new(theme, Depth::TrueColour, false);
    let keymap = usual_keymap();
    let ui = Ui::new(Voice { lang, keymap: &keymap }, look, 0, None);
    board.draw(view, frame, &ui, area, &mut buffer);
    buffer
}

pub fn words(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    let row = |cells: &[ratatui::buffer::Cell]| cells.iter().map(|it| it.symbol()).collect();
    rows.map(row).collect::<Vec<String>>().join("\n")
}

/// Gives the planner's orders for the day.
pub fn prepare(game: &mut ArenaGame) {
    loop {
        let (command, _) = ArenaGame::plan(&game.view());
        if command == Command::Next {
            return;
        }
        game.apply(&command, Timestamp::default()).unwrap();
    }
}

/// Lets night fall, and returns a board that has seen it, with the frames that it takes.
pub fn watch_night(game: &mut ArenaGame) -> (ArenaBoard, usize) {
    let before = game.view();
    let events = game.apply(&Command::Next, Timestamp::default()).unwrap();
    let mut board = ArenaBoard::default();
    let frames = board.observe(&before, &game.view(), &events);
    (board, frames)
}

#[test]
fn an_offer_takes_no_units_place_while_there_is_room_and_does_no_harm() {
    let mut game = dealt(2);
    let keymap = &usual_keymap();
    while game.town().units().len() < 6 && !game.progress().over {
        let view = game.view();
        let before = &view.town;
        for (offer, _) in before.affordable().filter(|(_, offer)| offer.company().is_some()) {
            let mut board = ArenaBoard { spot: Spot::Stall(offer), ..ArenaBoard::default() };
            board.act(&view, Act::Choose, Voice { lang: Lang::En, keymap });
            let order = board.order(before).unwrap();
            assert!(matches!(order, Command::Buy { .. } | Command::Join { .. }), "{order:?}");
            assert!(before.after(&order).unwrap().loss() <= before.loss(), "{order:?}");
        }
        prepare(&mut game);
        watch_night(&mut game);
    }
}

#[test]
fn a_rune_shows_its_effect_before_it_is_bound() {
    let mut game = staged();
    game.apply(&Command::Buy { offer: 1, gate: Gate::West }, Timestamp::default()).unwrap();
    let spot = Spot::Post(Gate::West, 0);
    let board = ArenaBoard { spot, held: Some(Held::Offer(3)), ..ArenaBoard::default() };
    // A horde has three quarters of its four trolls' strength, which goes from 20 each to 25.
    let advice = board.advice(&game.view(), Voice { lang: Lang::En, keymap: &usual_keymap() });
    assert!(advice.contains("Strength 60 → 75."), "{advice}");
}

#[test]
fn the_ending_names_the_night_that_cost_most_and_the_coins_left_unspent() {
    let mut game = dealt(1);
    let mut worst = Amount::ZERO;
    while !game.progress().over {
        worst = worst.max(game.town().loss().min(game.town().wall()));
        watch_night(&mut game);
    }
    let screen = words(&drawn(&ArenaBoard::default(), &game.view(), None, Lang::En, SMALL));
    assert!(screen.contains(&format!("cost most: the wall lost {worst},")), "{screen}");
    assert!(
        screen.contains(&format!("{} coins were never spent", game.town().purse())),
        "{screen}"
    );
}

#[test]
fn every_row_of_the_sums_adds_up() {
    let mut game = staged();
    game.apply(&Command::Buy { offer: 1, gate: Gate::West }, Timestamp::default()).unwrap();
    let board = ArenaBoard { showing: Showing::Sums(Gate::West), ..ArenaBoard::default() };
    let screen = words(&drawn(&board, &game.view(), None, Lang::En, SMALL));
    // Four trolls deal 60 − 15 three times, which fells one marauder of four. Each does 2 to the wall.
    for figures in ["60 − 15 → 45", "400 → 355", "355 → 310", "310 → 265", "1 falls", "3 × 2 = 6"]
    {
        assert!(screen.contains(figures), "no {figures} in {screen}");
    }
}

#[test]
fn a_battle_is_short_sends_little_and_gives_its_verdict_last() {
    let mut game = dealt(2);
    while !game.progress().over {
        prepare(&mut game);
        let loss = game.town().loss();
        let (board, count) = watch_night(&mut game);
        assert!((1..=50).contains(&count));
        let view = game.view();
        let frames: Vec<_> =
            (0..count).map(|at| drawn(&board, &view, Some(at), Lang::En, SMALL)).collect();
        let changed: usize = frames.windows(2).map(|pair| pair[0].diff(&pair[1]).len()).sum();
        assert!(changed / count < 150, "{} cells a frame", changed / count);
        let verdict = if loss.is_zero() { "holds" } else { "wall −" };
        assert!(!words(&frames[0]).contains(verdict));
        assert!(words(&frames[count - 1]).contains(verdict));
    }
}

#[test]
fn a_night_of_many_exchanges_is_no_longer_to_watch() {
    let source = TUNING.replace("exchanges = 3", "exchanges = 10");
    let mut game = ArenaGame::with_tuning(&Deal::plain(1, Level::Normal), tuning(&source));
    // The weakest hire draws the fight out longest.
    game.apply(&Command::Buy { offer: 2, gate: Gate::West }, Timestamp::default()).unwrap();
    assert_eq!(watch_night(&mut game).1, 50);
}

#[test]
fn no_state_of_the_screen_cuts_a_word_for_any_warlord() {
    let mut seen = HashSet::new();
    for mut game in
        (0..40).map(dealt).filter(|game| seen.insert(game.town().warlord().id.to_string()))
    {
        let mut boards = vec![];
        for showing in [Showing::Scene, Showing::Sums(Gate::West), Showing::Warlord] {
            boards.push(ArenaBoard { showing, ..ArenaBoard::default() });
        }
        let spot = Spot::Post(Gate::West, 0);
        boards.push(ArenaBoard { spot, ..ArenaBoard::default() });
        boards.push(ArenaBoard { spot, held: Some(Held::Offer(1)), ..ArenaBoard::default() });
        let first_day = game.view();
        while !game.progress().over {
            watch_night(&mut game);
        }
        for (lang, area) in Lang::ALL.iter().flat_map(|lang| [(*lang, SMALL), (*lang, LARGE)]) {
            let days = boards.iter().map(|board| drawn(board, &first_day, None, lang, area));
            for buffer in days.chain([drawn(&boards[0], &game.view(), None, lang, area)]) {
                assert!(!words(&buffer).contains('…'), "{}", words(&buffer));
            }
        }
    }
}

#[test]
fn all_advice_fits_one_line_in_both_languages() {
    let keymap = &usual_keymap();
    let mut game = dealt(3);
    while !game.progress().over {
        let view = game.view();
        let offers = view.town.offers().map(|(number, _)| Held::Offer(number));
        let units = view.town.units().iter().map(|unit| Held::Unit(unit.tag));
        for held in offers.chain(units).map(Some).chain([None]) {
            let posts = [Spot::Post(Gate::West, 0), Spot::Post(Gate::North, 2)];
            for spot in (1..=4).map(Spot::Stall).chain(posts) {
                for (&lang, is_browsing) in
                    Lang::ALL.iter().flat_map(|it| [(it, false), (it, true)])
                {
                    let board = ArenaBoard { held, spot, is_browsing, ..ArenaBoard::default() };
                    let advice = board.advice(&view, Voice { lang, keymap });
                    assert!((1..=78).contains(&advice.chars().count()), "{advice}");
                }
            }
        }
        game.apply(&ArenaGame::plan(&view).0, Timestamp::default()).unwrap();
    }
}

#[test]
fn a_large_terminal_is_full_of_colour() {
    let mut game = dealt(2);
    for _ in 0..6 {
        prepare(&mut game);
        watch_night(&mut game);
    }
    let large = drawn(&ArenaBoard::default(), &game.view(), None, Lang::En, LARGE);
    assert!(large.content.iter().map(|cell| cell.bg).collect::<HashSet<_>>().len() >= 12);
}

#[test]
fn the_wildest_pack_is_drawn_at_any_size() {
    let name = "猫".repeat(60);
    let pack = format!(
        "[weapons.sun]\nstrength = 1000000000\nprotection = 1000000000\n\
        [races.'{name}']\ncost = 0\nweapon = 'sun'\ntrait = 'halo'"
    );
    let content = Arc::new(Content::builtin().with_pack(&pack).unwrap());
    let deal = Deal { content, ..Deal::plain(1, Level::Normal) };
    let mut game = ArenaGame::deal(&deal);
    for (width, height) in [(80, 20), (81, 21), (149, 31), (150, 30), (80, 70), (300, 20)] {
        let area = Rect::new(0, 0, width, height);
        prepare(&mut game);
        let sums = ArenaBoard { showing: Showing::Sums(Gate::West), ..ArenaBoard::default() };
        assert!(words(&drawn(&sums, &game.view(), None, Lang::Fr, area)).contains("Ouest"));
        let (board, frames) = watch_night(&mut game);
        for frame in (0..frames).step_by(3) {
            assert!(
                words(&drawn(&board, &game.view(), Some(frame), Lang::Fr, area)).contains("Mur")
            );
        }
    }
    assert!(
        words(&drawn(&ArenaBoard::default(), &game.view(), None, Lang::Fr, SMALL)).contains('猫')
    );
}

#[test]
fn a_gate_shows_its_champion() {
    let mut view = dealt(1).view();
    let weapon = Weapon::new(&Content::builtin().weapons()[1]);
    let champion =
        Some(Champion { name: Name::literal("Aria"), vitality: Amount::whole(80), weapon });
    view.town.set_support(Gate::West, Support { champion, ..Support::default() });
    let screen = words(&drawn(&ArenaBoard::default(), &view, None, Lang::En, SMALL));
    assert!(screen.contains("West with Aria"), "{screen}");
    // She is alone at the gate, so whatever befalls her, no troops are lost.
    assert!(!screen.contains("soldier"), "{screen}");
}

#[test]
fn a_lane_reads_from_the_troops_to_tonights_raiders_to_tomorrows() {
    let screen = words(&drawn(&ArenaBoard::default(), &staged().view(), None, Lang::En, SMALL));
    let column = |text: &str| {
        let row = screen.lines().find(|row| row.contains(text)).expect(text);
        row.split(text).next().unwrap().chars().count()
    };
    assert!(["Your ", "Wall 100", "Tonight", "Tomorrow"].map(column).is_sorted());
    assert!(["4 marauders", "3 rams"].map(column).is_sorted());
    assert_eq!(column("3 rams"), column("Tomorrow"));
}

#[test]
fn the_wall_says_what_tonight_would_leave_and_when_it_would_fall() {
    let mut game = staged();
    let board = ArenaBoard { spot: Spot::Post(Gate::West, 0), ..ArenaBoard::default() };
    let screen = |game: &ArenaGame| words(&drawn(&board, &game.view(), None, Lang::En, SMALL));
    // Four marauders meet nobody, and each does 2.
    assert!(screen(&game).contains("Wall 100 → 92"));
    game.town_mut().resize_wall(Amount::whole(8));
    assert!(screen(&game).contains("Wall 8 → falls!"));
}

#[test]
fn with_no_colour_words_take_the_place_of_the_figures() {
    let screen = words(&drawn_in(
        Theme::Mono,
        &ArenaBoard::default(),
        &dealt(2).view(),
        None,
        Lang::En,
        SMALL,
    ));
    assert!(screen.contains("6 orcs"), "{screen}");
    assert!(screen.contains("████████") && !screen.contains(['▀', '▄']), "{screen}");
}

#[test]
fn the_wall_shows_more_cracks_as_it_suffers() {
    let mut game = staged();
    let scars = |game: &ArenaGame| Gate::EACH.map(|gate| lanes::scars(game.town(), gate));
    assert_eq!(scars(&game), [0, 0, 0]);
    // The west gate loses 8 of 100, and a scar stands for 4.
    watch_night(&mut game);
    assert_eq!(scars(&game), [2, 0, 0]);
    game.town_mut().mend(Amount::whole(4));
    assert_eq!(scars(&game), [1, 0, 0]);
}

#[test]
fn a_sort_of_raider_with_no_sprite_gets_a_stand_in_unlike_any_defender() {
    let game = dealt(1);
    let marauders = game.town().tonight(Gate::West).unwrap();
    assert_eq!(&sprites::raider(marauders, Default::default()), RAIDERS.get("marauders"));
    let stand_in = sprites::raider(
        &Raid { sort: Name::literal("pirates"), ..marauders.clone() },
        Default::default(),
    );
    assert!(stand_in.pixels().count() > 20);
    assert_ne!(stand_in, sprites::raider(marauders, Default::default()));
    assert_ne!(stand_in, people::figure("orc", Default::default()));
}
