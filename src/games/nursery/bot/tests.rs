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
fn game(kinds: [usize; 3], max: u8) -> Nursery {
    let dealt = Nursery::named(&Deal::plain(1, Level::Normal), Variant::Classic, &[]).unwrap();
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
    assert_eq!(Nursery::plan(&one.view()), Nursery::plan(&other.view()));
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
    assert!(matches!(Nursery::plan(&view).0, Command::Guess(..)));
}

#[test]
fn bots_finish_games_with_the_most_extreme_kinds_that_a_pack_allows() {
    let pack = "[kinds.stone]\nchance = 9\nenergy = 0\nfun = 0\n[kinds.mayfly]\nchance = 9\nenergy = 9\nfun = 9";
    let plain = Deal::plain(0, Level::Normal);
    let content = std::sync::Arc::new(plain.content.with_pack(pack).unwrap());
    for seed in (0..3).map(Seed) {
        for bot in [Bot::Random, Bot::Greedy, Bot::Planner] {
            let deal = Deal { seed, content: content.clone(), ..plain };
            let mut game = Nursery::named(&deal, Variant::Classic, &[]).unwrap();
            bot.play_out(&mut game, &mut Dice::new(seed, "test")).unwrap();
            assert!(game.view().par >= Some(game.progress().score));
        }
    }
}
