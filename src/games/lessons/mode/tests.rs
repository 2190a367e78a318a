//! Each lesson, played through on screen.

use crate::{
    app::{Effect, Msg, testing::Bench},
    games::{
        Game, Mode,
        command::samples::command,
        lessons::game::{Lessons, SCRIPT},
        mail::game::MailGame,
    },
    kit::{
        bot::Strategy,
        game::{AnyCommand, Deal, Level, Minigame, Tab},
        text::{Lang, tr},
    },
    rules::{Keyword, Seed, Timestamp},
};

const MOST_WORDS: usize = 45;

fn lessons(bench: &Bench) -> Lessons {
    let Game::Lessons(lessons) = bench.game() else { panic!("another mode") };
    *lessons.clone()
}

fn on(tab: Tab, lang: Lang) -> Bench {
    let mut bench = Bench::new(Mode::Lessons, 1, lang);
    bench.keys(&(tab as usize + 1).to_string());
    bench
}

/// A wrong move for each slip that the step foresees, with the slip's message.
fn slips(lessons: &Lessons, tab: Tab) -> Vec<(AnyCommand, String)> {
    let step = lessons.step(tab).unwrap();
    let wrong = lessons.games.moves(tab).into_iter().filter(|it| !step.asks_for(it));
    wrong.filter_map(|it| Some((it.clone(), format!("lesson-{tab}-{}", step.slip(&it)?)))).collect()
}

fn finish(bench: &mut Bench) -> &mut Bench {
    bench.play_out(|_| {})
}

fn after_the_colony() -> Bench {
    let mut bench = on(Tab::Colony, Lang::En);
    finish(&mut bench).keys("Zoé<enter>");
    bench
}

#[test]
fn every_screen_of_every_lesson_keeps_to_its_words_and_every_slip_is_explained_and_changes_nothing()
{
    for (tab, &lang) in SCRIPT.tabs().flat_map(|tab| Lang::ALL.iter().map(move |it| (tab, it))) {
        let mut explained = vec![];
        on(tab, lang).play_out(|bench| {
            bench.says_at_most(MOST_WORDS);
            let before = lessons(bench);
            for (wrong, why) in before.step(tab).map(|_| slips(&before, tab)).unwrap_or_default() {
                bench.give(&wrong).shows(&tr!(lang, why)).says_at_most(MOST_WORDS);
                assert_eq!(format!("{:?}", lessons(bench)), format!("{before:?}"));
                explained.push(why);
            }
        });
        for why in SCRIPT.steps(tab).iter().flat_map(|step| step.slips.values()) {
            assert!(explained.contains(&format!("lesson-{tab}-{why}")), "no move makes {why}");
        }
    }
}

#[test]
fn whichever_right_moves_are_chosen_a_lesson_ends_with_its_third_day() {
    fn explore(lessons: &Lessons, tab: Tab) {
        if lessons.step(tab).is_none() {
            return assert_eq!(lessons.games.progress(tab).day, 4);
        }
        assert!(!lessons.wanted(tab).is_empty(), "{:?} cannot be taken", lessons.step(tab));
        for right in lessons.wanted(tab) {
            let mut after = lessons.clone();
            after.play(&right, Timestamp::default()).unwrap();
            explore(&after, tab);
        }
    }
    SCRIPT.tabs().for_each(|tab| explore(&Lessons::new(Deal::plain(1, Level::Hard)), tab));
}

#[test]
fn what_the_lessons_say_of_their_games_is_true() {
    let mut lessons = Lessons::new(Deal::plain(1, Level::Normal));
    for tab in SCRIPT.tabs() {
        while let Some(step) = lessons.step(tab) {
            let games = &lessons.games;
            let town = games.arena.town();
            let weak = command("arena buy 1 east", Mode::Lessons).unwrap();
            match (tab, step.say.as_str()) {
                (Tab::Colony, "kind") => assert!(games.colony.view().pets[1].is_sure()),
                (Tab::Hero, "rich") => assert_eq!(games.hero.view().gold, 20),
                (Tab::Arena, "compare") => {
                    assert!(!town.after(weak.get().unwrap()).unwrap().loss().is_zero());
                }
                // A gate is in danger until the day's move, and holds after it.
                (Tab::Arena, _) => assert_eq!(town.loss().is_zero(), step.ends_the_day()),
                (Tab::Mail, _) => {
                    let proved = MailGame::plan(&games.mail.view()).0.into();
                    assert!(step.asks_for(&proved) || proved.is_a_note(), "{proved:?}");
                }
                _ => {}
            }
            let right = lessons.wanted(tab).remove(0);
            lessons.play(&right, Timestamp::default()).unwrap();
        }
    }
}

#[test]
fn a_day_cannot_be_ended_early_and_a_hint_is_free() {
    let mut bench = on(Tab::Hero, Lang::En);
    bench.keys("n").shows("Not yet.").shows("Day 1 of 3");
    assert!(!bench.keys("i").shows("Try this.").has_overlay());
    assert!(!bench.screen().contains("practice"));
}

#[test]
fn no_form_or_menu_opens_whose_answer_would_be_refused() {
    assert!(!on(Tab::Colony, Lang::En).keys("rc").has_overlay());
    assert!(!on(Tab::Mail, Lang::En).keys("o").has_overlay());
}

#[test]
fn a_hint_starts_with_the_family_that_the_lesson_names() {
    let mut bench = on(Tab::Mail, Lang::En);
    bench.keys("i<enter>i<enter>n").settle().shows("Find the Novaks first");
    bench.keys("i").shows("› Novak");
}

#[test]
fn enter_and_the_arrows_alone_play_the_arena_through_and_a_slip_puts_the_cursor_back() {
    let mut bench = on(Tab::Arena, Lang::En);
    bench.keys("<enter><enter><enter>").settle().shows("Day 2 of 3");
    bench.keys("<enter><down><enter>").shows("They raid the east gate");
    bench.keys("<enter><down><down><enter><enter>").settle().shows("Day 3 of 3");
    bench.keys("<right><enter><enter><enter>").settle().shows("Well done!");
}

#[test]
fn the_first_lesson_ends_with_a_name_that_typing_replaces_and_leads_to_the_second() {
    let mut bench = on(Tab::Colony, Lang::En);
    finish(&mut on(Tab::Colony, Lang::En)).keys("<enter>").shows("Momo is yours");
    finish(&mut bench).keys("x<backspace><enter>").shows("Type a name first");
    bench.keys("nq1<enter>").shows("nq1 is yours").shows("› Next lesson: Hero");
    assert_eq!(bench.keys("<enter>").table().tab, Tab::Hero);
}

#[test]
fn a_name_that_is_put_off_is_asked_for_again_and_the_longest_one_fits() {
    let mut bench = on(Tab::Colony, Lang::Fr);
    finish(&mut bench).keys("<esc>13").send(Msg::Paste("W".repeat(61))).keys("<enter>");
    bench.shows("60 caractères").keys("<backspace><enter>").shows("Leçon suivante").cuts_nothing();
}

#[test]
fn a_lesson_that_is_played_again_starts_afresh_and_asks_for_no_second_name() {
    let mut bench = after_the_colony();
    bench.keys("<down><enter>").shows("Day 1 of 3").shows("Serve the hungry egg");
    finish(&mut bench).shows("Zoé is yours").shows("Next lesson");
}

#[test]
fn the_last_lesson_leads_to_todays_puzzle_and_to_an_easy_campaign() {
    let ways = [("j<enter>", Mode::Puzzle, None), ("jj<enter>", Mode::Campaign, Some(Level::Easy))];
    for (keys, mode, level) in ways {
        let mut bench = after_the_colony();
        for _ in 1..SCRIPT.tabs().count() {
            finish(bench.keys("<enter>")).says_at_most(MOST_WORDS);
        }
        bench.keys(keys).send(Msg::Saves { saves: vec![], daily: Seed(20_270_102) });
        let Some(Effect::Open(opening)) = bench.effects.last() else { panic!("nothing opens") };
        assert_eq!((opening.mode, opening.level), (Some(mode), level));
    }
}

#[test]
fn the_last_lesson_leads_first_to_an_easy_minigame_of_the_players_choice() {
    let mut bench = after_the_colony();
    for _ in 1..SCRIPT.tabs().count() {
        finish(bench.keys("<enter>"));
    }
    bench.keys("<enter>").send(Msg::Saves { saves: vec![], daily: Seed(20_270_102) });
    bench.shows("Which game?").keys("<down><enter>");
    let Some(Effect::Open(opening)) = bench.effects.last() else { panic!("nothing opens") };
    assert_eq!((opening.mode, opening.level), (Some(Mode::Minigames), Some(Level::Easy)));
    assert_eq!(bench.app.shared.launch.tab, Some(Tab::Mail));
}

#[test]
fn a_save_goes_on_from_its_last_move_that_still_fits() {
    let mut bench = on(Tab::Colony, Lang::En);
    bench.keys(":colony feed momo poisson<enter>").settle().keys("n").settle();
    let saved = serde_json::to_string(&lessons(&bench)).unwrap();
    let step_of = |saved: &str| {
        serde_json::from_str::<Lessons>(saved).unwrap().step(Tab::Colony).unwrap().say.as_str()
    };
    assert_eq!(step_of(&saved), "toy");
    assert_eq!(step_of(&saved.replace("colony next", "colony dance")), "clue");
}
