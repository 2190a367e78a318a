//! What players stored with a release must open in every later one.

use std::{fs, path::PathBuf};

use super::*;
use crate::{
    app::{App, Launch},
    games::Game,
    kit::game::{Deal, Level, RULES, Tab},
    play::Difference,
    rules::{Keyword, Seed, Timestamp},
    store,
    store::{Folders, Opening, packs, replays, scores, settings::Settings, sheets},
};

fn listed(folder: PathBuf) -> Vec<PathBuf> {
    let paths: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{folder:?}");
    paths
}

/// The data folder of release 0.1.0. `tests/binary/` opens the other fixtures.
fn first_release() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1")
}

#[test]
fn every_kept_save_loads_plays_a_day_and_draws_every_tab() {
    for save in listed(first_release().join("saves")) {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::new(Some(home.path()));
        fs::create_dir(folders.saves())
            .and_then(|()| fs::copy(&save, folders.saves().join("kept.json")))
            .unwrap();
        let opening = Opening { slot: "kept".parse().ok(), ..Opening::default() };
        let opened =
            store::open(&folders, &opening, Seed(0), Timestamp::default(), Lang::En).unwrap();
        let cause = opened.notice.as_ref().map(|notice| &notice.cause);
        assert!(
            opened.resumed && matches!(cause, None | Some(store::Cause::RulesChanged)),
            "{save:?}"
        );

        let mut game = opened.play.game().clone();
        let day = game.progress(Tab::Colony).unwrap().day;
        game.play(&game.end_day(Tab::Colony).unwrap(), Timestamp::default()).unwrap();
        let mut bench = Bench::of(game, Lang::En);
        bench.keys("3").shows(&format!("Day {} of 10", day + 1));
        for (key, tab) in (1..).zip(Tab::ALL) {
            assert_eq!(bench.keys(&format!("<esc>{key}")).shows("Colony").table().tab, *tab);
        }
    }
}

#[test]
fn every_kept_replay_can_be_watched_to_its_end() {
    let later_games = listed(first_release().with_file_name("format-2").join("games"));
    let later_replays = later_games.into_iter().map(|game| game.join("replay.json"));
    let later_replays = later_replays.filter(|path| path.exists());
    for path in listed(first_release().join("replays")).into_iter().chain(later_replays) {
        let replay = replays::read(&path, Lang::En).unwrap();
        let rules = replay.rules;
        let expected = if rules == RULES { Ok(()) } else { Err(Difference::OtherRules { rules }) };
        assert_eq!(replay.verify(Lang::En), expected, "{path:?}");
        let app = App::new(Launch::default(), Settings::default(), &[]).watching(replay);
        let mut bench =
            Bench { app, effects: vec![], saved: vec![], keeps_the_rival_thinking: false };
        bench.shows(" 0/").keys("<right><left><right>").shows(" 1/").keys("d<down><enter>").draw();
        let end = bench.keys("<end>").screen();
        assert_ne!(bench.keys("<left>").screen(), end);
        assert_eq!(bench.keys("<right>").screen().lines().next(), end.lines().next());
    }
}

#[test]
fn every_kept_score_setting_pack_and_sheet_is_read_whole() {
    let release = first_release();
    let folders = Folders::new(Some(&release));
    assert_eq!(scores::read_all(&folders).len(), listed(folders.scores()).len());
    let (settings, errors) = Settings::load(&folders);
    assert_eq!((settings.language, errors.len()), (Some(Lang::Fr), 0));
    assert!(App::new(Launch::default(), settings, &[]).overlay().is_none());

    let content = packs::load(&[release.join("pack.toml")]).unwrap();
    let mut game = Game::new(Mode::Workshop, Deal { content, ..Deal::plain(1, Level::Normal) });
    let sheet = sheets::read(&release.join("hero.json")).unwrap();
    game.play(&game.import_hero(sheet).unwrap(), Timestamp::default()).unwrap();
    let mut bench = Bench::of(game, Lang::En);
    bench.shows("Éloïse").shows("55 of 100");
    assert_eq!(bench.find("Corde").y, bench.find("1.5 kg").y);
}
