use super::{belief::Belief, *};
use crate::{
    kit::{
        bot::Bot,
        game::{Deal, Level, Minigame},
    },
    rules::{
        Dice, Seed, Timestamp,
        colony::{ByNeed, Gauge, Variant},
    },
};

/// Three pets that start fine on both gauges, of these kinds.
fn game(kinds: [usize; 3], max: u8) -> ColonyGame {
    let dealt = ColonyGame::named(&Deal::plain(1, Level::Normal), Variant::Classic, &[]).unwrap();
    dealt.rigged(|pets, days| {
        for (pet, kind) in pets.iter_mut().zip(kinds) {
            pet.kind = kind;
            pet.gauges = ByNeed::from_fn(|_| Gauge { start: 4, max, alert: 3 });
        }
        for day in days {
            day.rolls = ByNeed::from_fn(|_| max % 3 + 1);
        }
    })
}

#[test]
fn games_that_differ_only_in_their_secrets_get_the_same_view_moves_and_hint() {
    let one = game([0, 1, 2], 6);
    let other = game([3, 0, 1], 8);
    assert_eq!(one.view(), other.view());
    assert_eq!(one.moves(), other.moves());
    assert_eq!(ColonyGame::plan(&one.view()), ColonyGame::plan(&other.view()));
}

#[test]
fn the_truth_about_each_pet_of_a_picnic_stays_among_the_planners_beliefs() {
    for seed in 0..20 {
        let mut game = ColonyGame::deal(&Deal::plain(seed, Level::Hard));
        let mut dice = Dice::new(Seed(seed), "test");
        let mut views = vec![];
        while !game.progress().over {
            views.push(game.view());
            let bot = if seed % 2 == 0 { Bot::Random } else { Bot::Greedy };
            game.apply(&bot.choose(&game, &mut dice), Timestamp::default()).unwrap();
        }
        let end = game.view();
        for view in &views {
            for (pet, last) in view.pets.iter().zip(&end.pets).filter(|(pet, _)| pet.is_alive()) {
                let belief = Belief::about(view, pet);
                let mut kinds = belief.kinds().map(|kind| &view.kinds[kind]);
                assert!(kinds.any(|kind| Some(kind) == end.known_kind(last)), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_planner_saves_more_of_a_picnic_than_greed_or_than_itself_without_names() {
    let total = |play: &dyn Fn(&mut ColonyGame)| {
        let score = |seed| {
            let mut game = ColonyGame::deal(&Deal::plain(seed, Level::Hard));
            play(&mut game);
            game.progress().score
        };
        (0..8).map(score).sum::<Amount>()
    };
    let planned = total(&|game| Planner::QUICK.play_out(game).unwrap());
    let nameless =
        total(&|game| Planner { names: false, ..Planner::QUICK }.play_out(game).unwrap());
    let greedy = total(&|game| Bot::Greedy.play_out(game, &mut Dice::new(Seed(0), "")).unwrap());
    assert!(planned > nameless && planned > greedy, "{planned}, {nameless}, {greedy}");
}

#[test]
fn bots_finish_picnics_with_the_most_extreme_kinds_that_a_pack_allows() {
    let kind = |number: usize| {
        let loss = number % 2 * 9;
        format!(
            "[kinds.k{number}]\nchance = 0\nenergy = {loss}\nfun = {loss}\n\
            loves = ['cake', 'ball']\nfrowns = ['fish', 'kite']\n"
        )
    };
    let plain = Deal::plain(0, Level::Hard);
    let content = plain.content.with_pack(&(0..70).map(kind).collect::<String>()).unwrap();
    let dealt = ColonyGame::deal(&Deal { content: content.into(), ..plain });
    let mut games = [dealt.clone(), dealt];
    Planner::QUICK.play_out(&mut games[0]).unwrap();
    Bot::Greedy.play_out(&mut games[1], &mut Dice::new(Seed(0), "")).unwrap();
    assert!(games[0].progress().score >= games[1].progress().score);
}

#[test]
fn a_fall_from_fine_to_desperate_in_one_night_betrays_a_glutton() {
    let mut game = game([1, 0, 0], 7);
    game.apply(&Command::Next, Timestamp::default()).unwrap();
    let view = game.view();
    let belief = Belief::about(&view, &view.pets[0]);
    let (kind, odds) = belief.likeliest().unwrap();
    assert_eq!((view.kinds[kind].name.as_str(), odds), ("glutton", 100));
    assert_eq!((belief.risk(Need::Energy), belief.risk(Need::Fun)), (100, 0));
    assert!(matches!(ColonyGame::plan(&view).0, Command::Guess(..)));
}

#[test]
fn bots_finish_games_with_the_most_extreme_kinds_that_a_pack_allows() {
    let pack = "[kinds.stone]\nchance = 9\nenergy = 0\nfun = 0\n[kinds.mayfly]\nchance = 9\nenergy = 9\nfun = 9";
    let plain = Deal::plain(0, Level::Normal);
    let content = std::sync::Arc::new(plain.content.with_pack(pack).unwrap());
    for seed in (0..3).map(Seed) {
        for bot in [Bot::Random, Bot::Greedy, Bot::Planner] {
            let deal = Deal { seed, content: content.clone(), ..plain };
            let mut game = ColonyGame::named(&deal, Variant::Classic, &[]).unwrap();
            bot.play_out(&mut game, &mut Dice::new(seed, "test")).unwrap();
            assert!(game.view().par >= Some(game.progress().score));
        }
    }
}

#[test]
fn an_easy_picnics_head_start_leaves_every_kind_believed_in() {
    for seed in 0..20 {
        let view = ColonyGame::deal(&Deal::plain(seed, Level::Easy)).view();
        for pet in &view.pets {
            assert_eq!(Belief::about(&view, pet).kinds().count(), view.kinds.len());
        }
    }
}
