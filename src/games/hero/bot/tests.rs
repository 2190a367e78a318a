use crate::{
    games::hero::game::{HeroGame, TUNING, Tuning, Worth},
    kit::{
        bot::Bot,
        game::{Deal, Level, Minigame, tuning},
    },
    rules::Amount,
};

fn played(bot: Bot, seed: u64, tuning: Tuning) -> HeroGame {
    let deal = Deal::plain(seed, Level::Normal);
    let mut game = HeroGame::with_tuning(&deal, tuning);
    bot.play_out(&mut game, &mut deal.dice("bot")).unwrap();
    game
}

#[test]
fn planning_beats_greed_which_beats_chance() {
    let total = |bot| (0..3).map(|seed| played(bot, seed, tuning(TUNING)).progress().score).sum();
    let totals: [Amount; 4] = [Bot::Idle, Bot::Random, Bot::Greedy, Bot::Planner].map(total);
    assert!(totals.is_sorted() && totals[2] < totals[3], "{totals:?}");
}

#[test]
fn the_planner_brings_runes_home_when_the_town_wants_them() {
    let worth = Worth { rune: 14, weapon: 8 };
    let mut game = played(Bot::Planner, 0, Tuning { hand_in: true, worth, ..tuning(TUNING) });
    assert!(!game.take_haul().runes.is_empty());
}
