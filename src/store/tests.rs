//! Whole games, saved at any point and damaged in any way.

use std::{fs, sync::LazyLock};

use crossterm::event::KeyCode;
use proptest::{prelude::*, sample::Index};
use ratatui::{buffer::Buffer, layout::Rect};
use serde_json::{Value, json};

use super::{Save, format, replays, settings::Settings, sheets};
use crate::{
    app::{App, Launch, Msg, update},
    games::Mode,
    games::{
        Game,
        modes::command::{samples, samples::seeded},
    },
    kit::game::AnyCommand,
    kit::{
        command::Request,
        game::{Deal, Level, Scope, Tab},
        text::{Lang, sentences},
    },
    play::{Play, Recording, Replay},
    rules::{Dice, Keyword, Seed, Timestamp},
};

const SCORED: [Mode; 2] = [Mode::Minigames, Mode::Campaign];

fn fresh(mode: Mode, seed: u64, level: Level) -> Play {
    let game = Game::new(mode, Deal::plain(seed, level));
    let now = Timestamp::default();
    if mode == Mode::Workshop {
        Play::furnished(game, now)
    } else {
        Play::new(game, Recording::new(now))
    }
}

fn saved(play: &Play) -> String {
    serde_json::to_string(&Save::of(play, None, Timestamp::default())).unwrap()
}

fn loaded(save: &str) -> serde_json::Result<Play> {
    serde_json::from_str(save).map(|save: Save| Play::new(save.game, save.recording))
}

fn answer(play: &mut Play, request: Request) -> Result<(Vec<String>, String), String> {
    let answer = play.answer(request);
    answer.map(|answer| (answer.text, answer.data.to_string()))
}

fn apply(play: &mut Play, command: &AnyCommand) -> Option<Vec<String>> {
    let events = play.apply(command, Timestamp::default(), Lang::En).ok()?;
    Some(sentences(&events, Lang::Fr))
}

/// A legal move of a game that is not over. One in six ends a day.
fn random_move(game: &Game, dice: &mut Dice) -> Option<AnyCommand> {
    let running = |tab: &Tab| game.progress(*tab).is_some_and(|progress| !progress.over);
    let tabs: Vec<_> = Tab::ALL.iter().copied().filter(running).collect();
    let tab = *dice.pick(&tabs)?;
    let moves = if dice.below(6) == 0 { vec![] } else { game.moves(Scope::Tab(tab)) };
    dice.pick(&moves).cloned().or(game.end_day(tab))
}

/// A game of each mode, some way in.
static UNDER_WAY: LazyLock<Vec<Play>> = LazyLock::new(|| {
    let played = |(mode, moves)| {
        let mut play = fresh(mode, 1, Level::Normal);
        let mut dice = Dice::new(Seed(1), "test");
        apply(&mut play, &samples::command("colony new a b", Mode::Workshop).unwrap());
        for _ in 0..moves {
            random_move(play.game(), &mut dice).and_then(|command| apply(&mut play, &command));
        }
        play
    };
    [(Mode::Workshop, 1), (Mode::Minigames, 30), (Mode::Campaign, 15)].map(played).into()
});

/// Pointers to the values of a file, but not into a frame's data, which is only compared.
fn places(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) if !at.ends_with("/data") => {
            fields.iter().for_each(|(key, inner)| places(inner, format!("{at}/{key}"), found));
        }
        // Long lists would crowd out everything else.
        Value::Array(items) => (items.iter().enumerate().take(3))
            .for_each(|(index, inner)| places(inner, format!("{at}/{index}"), found)),
        _ => {}
    }
    found.push(at);
}

fn mutated(file: &Value, under: &str, (place, how): (Index, Index)) -> String {
    let mut file = file.clone();
    let mut found = vec![];
    places(file.pointer(under).unwrap(), under.to_owned(), &mut found);
    let value = file.pointer_mut(place.get::<String>(&found)).unwrap();
    let choices = match &*value {
        Value::Number(number) => {
            let next = number.as_u64().unwrap_or(0).saturating_add(1);
            json!([0, 1, next, 11, 101, 255, 65_535, 1_000_000_000, u32::MAX, u64::MAX, -1, 0.5])
        }
        Value::Array(items) => {
            let reversed: Vec<_> = items.iter().rev().collect();
            json!([[], items.get(1..), ([&items[..], items].concat()), reversed])
        }
        Value::Bool(switch) => json!([!switch]),
        Value::String(_) => json!(["", "x", "猫\u{1b}", "ko", "citybroadcast"]),
        _ => json!([null, 0, 200, {}]),
    };
    *value = how.get(choices.as_array().unwrap()).clone();
    file.to_string()
}

fn press_and_draw(app: &mut App, keys: &str) {
    for key in keys.chars() {
        update(app, Msg::Key(KeyCode::Char(key).into()), Timestamp::default());
        app.draw(&mut Buffer::empty(Rect::new(0, 0, 80, 24)));
    }
}

fn app() -> App {
    App::new(Launch::default(), Settings::default(), &[])
}

/// Plays, shows and draws a game, which must then still load.
fn exercise(mut play: Play) {
    let mut dice = Dice::new(Seed(2), "test");
    for tab in Tab::ALL {
        let moves = play.game().moves(Scope::Tab(*tab));
        dice.pick(&moves).and_then(|command| apply(&mut play, command));
        play.game().end_day(*tab).and_then(|command| apply(&mut play, &command));
        drop(answer(&mut play, Request::Show(Scope::Tab(*tab), crate::kit::text::Length::Full)));
    }
    let lines = "hero take a 1;hero say Bob a;arena attack Arthur Hunts;mail family 2;mail retry";
    for command in lines.split(';').filter_map(|line| samples::command(line, Mode::Workshop)) {
        apply(&mut play, &command);
    }
    let mut app = app();
    let play = Box::new(loaded(&saved(&play)).unwrap());
    update(&mut app, Msg::Opened { play, clock: None, notice: None }, Timestamp::default());
    press_and_draw(&mut app, "1234");
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn reloading_the_workshop_at_any_point_changes_no_later_reply(
        commands in samples::workshop("", 80),
        every in 1..20_usize,
    ) {
        let [mut steady, mut reloaded] = [(); 2].map(|()| fresh(Mode::Workshop, 1, Level::Normal));
        for (step, command) in commands.into_iter().enumerate() {
            if step % every == 0 {
                reloaded = loaded(&saved(&reloaded)).unwrap();
            }
            let request = Request::Do(command);
            prop_assert_eq!(answer(&mut reloaded, request.clone()), answer(&mut steady, request));
        }
        prop_assert_eq!(saved(&reloaded), saved(&steady));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(3) })]

    #[test]
    fn random_legal_play_ends_prints_replays_and_is_not_changed_by_reloading(
        seed in 0..1_000_000_u64,
        level in prop::sample::select(Level::ALL),
    ) {
        for mode in SCORED {
            let mut steady = fresh(mode, seed, level);
            let mut dice = Dice::new(Seed(seed), "test");
            let mut reloaded = loaded(&saved(&steady)).unwrap();
            while let Some(command) = random_move(steady.game(), &mut dice) {
                prop_assert!(steady.recording().log.len() < 2_000, "{mode} does not end");
                let line = command.print();
                prop_assert_eq!(samples::command(&line, mode), Some(command.clone()));
                if dice.below(10) == 0 {
                    reloaded = loaded(&saved(&reloaded)).unwrap();
                }
                let told = apply(&mut steady, &command);
                prop_assert!(told.is_some(), "{line} is refused");
                prop_assert_eq!(apply(&mut reloaded, &command), told);
            }
            prop_assert!(steady.game().is_finished() && saved(&reloaded) == saved(&steady));
            let replay = Replay::new(steady.game(), steady.recording(), Lang::En);
            prop_assert_eq!(replay.verify(Lang::Fr), Ok(()));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(250) })]

    #[test]
    fn a_mutated_save_is_refused_or_plays(game: Index, mutation: (Index, Index)) {
        // With no recording, every mutation falls on the game itself.
        let game = game.get(&UNDER_WAY).game().clone();
        let save = saved(&Play::new(game, Recording::new(Timestamp::default())));
        let save = mutated(&serde_json::from_str(&save).unwrap(), "", mutation);
        loaded(&save).into_iter().for_each(exercise);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(48) })]

    #[test]
    fn a_mutated_sheet_is_refused_or_plays(mutation: (Index, Index)) {
        let home = tempfile::tempdir().unwrap();
        let mut play = fresh(Mode::Workshop, 1, Level::Normal);
        let path = home.path().join("sheet.json");
        sheets::export(&play.game().export_hero().unwrap(), &path, Lang::En).unwrap();
        let sheet = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        fs::write(&path, mutated(&sheet, "", mutation)).unwrap();
        let import = sheets::read(&path).map(|sheet| play.game().import_hero(sheet).unwrap());
        if import.is_ok_and(|command| apply(&mut play, &command).is_some()) {
            exercise(play);
        }
    }

    #[test]
    fn a_mutated_replay_is_refused_or_can_be_checked_and_watched(
        game: Index,
        part in prop::sample::select(&["", "/log", "/frames"]),
        mutation: (Index, Index),
    ) {
        let home = tempfile::tempdir().unwrap();
        let play = game.get(&UNDER_WAY);
        let path = home.path().join("replay.json");
        format::write(&path, &Replay::new(play.game(), play.recording(), Lang::En)).unwrap();
        let replay = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        fs::write(&path, mutated(&replay, part, mutation)).unwrap();
        if let Ok(replay) = replays::read(&path, Lang::En) {
            drop(replay.verify(Lang::En));
            press_and_draw(&mut app().watching(replay), "ljh2");
        }
    }
}
