mod aid;
mod shortcuts;

use serde_json::Value;

use super::*;
use crate::{
    kit::{
        bot::{Bot, Strategy},
        game::{DAYS, tuning},
        text::{Describe, Lang, Say},
    },
    rules::{Seed, content::Content, hero::Status},
};

const GATE: Position = at(0, 5);

const fn at(x: i32, y: i32) -> Position {
    Position { x, y }
}

/// A known meadow with nothing on it, and 25 steps to spend.
fn meadow() -> HeroGame {
    let mut tuning: Tuning = tuning(TUNING);
    tuning.steps.normal = 25;
    tuning.ping_steps = 0;
    tuning.cold.normal = 6;
    tuning.rest = 40;
    tuning.cave_in = 20;
    tuning.online = DIE;
    tuning.thieves.normal = 0;
    let mut game = HeroGame::with_tuning(&Deal::plain(1, Level::Normal), tuning);
    game.land = Chart::filled(Some(Ground::Grass));
    game.chart = game.land.clone();
    game.gate = GATE;
    game.behind = GATE;
    game.sites = vec![];
    game.step_to(GATE, Timestamp::default());
    game
}

fn weapon(kind: &'static str) -> Weapon {
    Weapon::new(Content::builtin().weapon(&Name::literal(kind)).unwrap())
}

fn idol(gold: u8) -> Thing {
    Thing::Treasure { sort: Sort::Idol, gold }
}

impl HeroGame {
    fn with(mut self, at: Position, things: &[Thing], change: impl FnOnce(&mut Site)) -> Self {
        let finds = things.iter().map(|thing| self.tuning.weighed(thing.clone())).collect();
        let mut site = Site { finds, ..Site::bare(at) };
        change(&mut site);
        self.sites.push(site);
        self.sites.sort_by_key(|site| site.at);
        self
    }

    fn with_things(self, at: Position, things: &[Thing]) -> Self {
        self.with(at, things, |_| ())
    }

    fn with_orc(self, at: Position, vitality: u8) -> Self {
        let orc = Foe { race: Name::literal("orc"), weapon: weapon("sword"), vitality };
        self.with(at, &[idol(9)], |site| site.foe = Some(orc))
    }

    fn with_cache(self, at: Position, firm: u8) -> Self {
        let layers = [(2, 1), (5, 2), (9, 3)].map(|(gold, risk)| Layer { gold, risk }).to_vec();
        let cache = Cache { layers, open: false, firm: Some(firm), told: false };
        self.with(at, &[], |site| site.cache = Some(cache))
    }

    fn with_tunnel(self, at: Position) -> Self {
        self.with(at, &[], |site| (site.tunnel, site.spadework) = (Some(3), Some(4)))
    }

    fn events(&mut self, command: Command) -> Vec<Event> {
        self.apply(&command, Timestamp::default()).unwrap()
    }

    fn play(&mut self, commands: &[Command]) -> View {
        for command in commands {
            self.apply(command, Timestamp::default()).unwrap();
        }
        self.view()
    }
}

#[test]
fn treasure_counts_only_once_it_is_through_the_gate() {
    let mut game = meadow().with_things(at(4, 5), &[idol(7)]);
    let view = game.play(&[Command::Go(at(4, 5))]);
    assert_eq!((view.carried(), view.gold, view.steps, view.back), (7, 0, 21, 4));
    let view = game.play(&[Command::Go(GATE)]);
    assert_eq!((view.load(), view.gold), (0, 7));
    assert_eq!(game.take_haul().treasure, Amount::whole(7));
    assert_eq!(game.take_haul(), Haul::default());
}

#[test]
fn a_walk_stops_where_the_steps_run_out() {
    let view = meadow().with_things(at(23, 13), &[idol(7)]).play(&[Command::Go(at(23, 13))]);
    assert_eq!((view.steps, view.back, view.carried()), (0, 25, 0));
}

#[test]
fn what_does_not_fit_stays_on_the_ground() {
    let mut game = meadow();
    game.tuning.weights.insert(Sort::Idol, 8);
    game = game.with_things(at(1, 5), &[idol(1), idol(2), idol(3)]);
    assert_eq!(game.play(&[Command::Go(at(1, 5))]).carried(), 3);
    assert_eq!(game.check(&Command::Pick(1)), Err(Refusal::TooHeavy { weight: 8, room: 4 }));
    assert_eq!(game.play(&[Command::Leave(1), Command::Pick(1)]).carried(), 5);
}

#[test]
fn a_duel_goes_as_forecast_and_the_hero_strikes_first() {
    let mut game = meadow().with_orc(at(2, 5), 50);
    let view = game.play(&[Command::Go(at(2, 5))]);
    let forecast = view.forecast(view.foe().unwrap());
    assert_eq!((view.status, forecast.steps, forecast.hp), (Status::InCombat, 3, 60));
    let view = game.play(&[Command::Fight]);
    assert_eq!((view.status, view.steps, view.hp, view.carried()), (Status::Online, 20, 60, 9));
}

#[test]
fn a_roar_wins_for_nothing_or_costs_health_and_cannot_be_tried_again() {
    let facing = |odds| {
        let mut game = meadow().with_orc(at(2, 5), 50);
        (game.tuning.roar_odds, game.tuning.roar_pain) = (odds, 30);
        game.play(&[Command::Go(at(2, 5))]);
        game
    };
    let view = facing(DIE).play(&[Command::Roar]);
    assert_eq!((view.status, view.hp, view.steps, view.carried()), (Status::Online, 100, 23, 9));
    assert_eq!(facing(0).check(&Command::Roar), Err(Refusal::Unafraid));

    let roared = (0..600).map(|seed| {
        let mut game = HeroGame { dice: Dice::new(Seed(seed), "test"), ..facing(3) };
        game.play(&[Command::Roar]);
        game
    });
    let failed: Vec<_> = roared.filter(|game| game.foe().is_some()).collect();
    assert!((260..340).contains(&failed.len()), "{}", failed.len());
    assert_eq!(
        (failed[0].hero.hp(), failed[0].check(&Command::Roar)),
        (70, Err(Refusal::Unafraid))
    );
}

#[test]
fn what_is_plainly_better_is_used_as_it_is_found() {
    let amplified = Rune::named("amplified", Some(5));
    let mut keener = weapon("sword");
    keener.improve(amplified).unwrap();
    let finds = [Thing::Weapon(keener), Thing::Rune(amplified), Thing::Salve, Thing::Salve];
    let mut game = meadow().with_things(at(1, 5), &finds);
    game.wound(40, Timestamp::default());
    let view = game.play(&[Command::Go(at(1, 5))]);
    // The second salve would heal only 10 of its 30, so it is kept. The old sword is not.
    assert_eq!((power(&view.weapon, view.hp).strength, view.hp), (Amount::whole(35), 90));
    assert_eq!(Vec::from_iter(view.bag.into_iter().map(|find| find.thing)), [Thing::Salve]);
}

#[test]
fn walking_away_from_an_open_cache_takes_its_gems() {
    let mut game = meadow().with_cache(at(1, 5), 2);
    let view = game.play(&[Command::Go(at(1, 5)), Command::Dig, Command::Go(GATE)]);
    assert_eq!((view.gold, view.sites.len()), (2, 0));
}

#[test]
fn loose_treasure_is_taken_in_passing() {
    let mut game = meadow().with_things(at(2, 5), &[idol(1)]).with_things(at(4, 5), &[idol(2)]);
    assert_eq!(game.play(&[Command::Go(at(4, 5))]).carried(), 3);
}

#[test]
fn a_thief_takes_the_best_treasure_from_a_camp_and_it_can_be_won_back() {
    let mut game = meadow().with_things(at(6, 7), &[idol(2), idol(7)]);
    game.tuning.thieves.normal = DIE;
    let view = game.play(&[Command::Go(at(6, 7)), Command::Next]);
    assert_eq!((view.carried(), view.sites[0].gold()), (2, 7));
    assert_eq!(game.play(&[Command::Go(view.sites[0].at), Command::Fight]).carried(), 9);
}

#[test]
fn a_dig_that_would_cost_the_way_home_is_not_suggested() {
    let mut game = meadow().with_cache(at(11, 5), 3);
    game.play(&[Command::Go(at(11, 5)), Command::Dig]);
    assert_eq!(game.view().cautious_answer(), Some(Answer::Dig));
    game.steps = 11;
    assert_eq!(game.view().cautious_answer(), Some(Answer::Take));
}

#[test]
fn spoils_fall_only_while_the_near_land_lacks_prizes() {
    let mut game = meadow().with_things(at(21, 7), &[idol(20)]);
    let spoil = |gold, is_guarded| super::tuning::Spoil { gold, away: [6, 9], is_guarded };
    game.tuning.spoils = vec![spoil(10, true), spoil(5, false)];
    for _ in 0..2 {
        let view = game.play(&[Command::Next]);
        let near = view.spots.iter().filter(|it| view.homecoming(it) == Some(Homecoming::Tonight));
        assert_eq!((near.count(), view.sites.iter().map(Site::gold).sum::<u32>()), (2, 35));
    }
}

#[test]
fn a_blow_is_rounded_up() {
    let mut sword = weapon("sword");
    sword.improve(Rune::named("invisible", None)).unwrap();
    assert_eq!(points(duel::strike(&mut sword, 100, &weapon("sword"), 100)), 23);
}

#[test]
fn a_foe_is_walked_around() {
    let view = meadow().with_orc(at(2, 5), 50).with_things(at(4, 5), &[idol(1)]).view();
    assert_eq!(view.ways.steps(at(4, 5)), Some(6));
}

#[test]
fn ending_the_day_in_a_duel_is_fleeing_and_then_camping() {
    let view = meadow().with_orc(at(2, 5), 50).play(&[Command::Go(at(2, 5)), Command::Next]);
    assert_eq!((view.at, view.hp, view.status), (at(1, 5), 100 - 20 - 6, Status::Online));
}

#[test]
fn each_night_out_is_colder_and_a_night_in_town_heals() {
    let mut game = meadow().with_things(at(4, 5), &[idol(1)]);
    let view = game.play(&[Command::Go(at(4, 5)), Command::Next, Command::Next, Command::Next]);
    assert_eq!(view.hp, 100 - 6 - 12 - 18);
    game.wound(20, Timestamp::default());
    let view = game.play(&[Command::Go(GATE), Command::Next]);
    assert_eq!((view.hp, view.cold()), (44 + 40, 6));
}

#[test]
fn a_homecoming_counts_the_duel_the_way_back_and_the_cold() {
    let homecoming = |game: &HeroGame| {
        let view = game.view();
        view.homecoming(view.spot(game.sites[0].at).unwrap())
    };
    // A day has 25 steps. This orc takes 3 of them and 40 hit points, and a first night out takes 6.
    assert_eq!(homecoming(&meadow().with_orc(at(11, 5), 50)), Some(Homecoming::Tonight));
    let mut game = meadow().with_orc(at(12, 5), 50);
    assert_eq!(homecoming(&game), Some(Homecoming::AfterNights { nights: 1, cold: 6 }));
    game.wound(54, Timestamp::default());
    assert_eq!(homecoming(&game), Some(Homecoming::KnockedOut));
    game.day = DAYS;
    assert_eq!(homecoming(&game), Some(Homecoming::TooLate));
    game.wound(6, Timestamp::default());
    assert_eq!(homecoming(&game), None);
}

#[test]
fn a_fallen_hero_leaves_the_bag_and_wakes_in_town() {
    let mut game = meadow().with_things(at(1, 5), &[idol(4)]).with_orc(at(3, 5), 100);
    game.wound(70, Timestamp::default());
    let view = game.play(&[Command::Go(at(1, 5)), Command::Go(at(3, 5)), Command::Fight]);
    assert_eq!((view.status, game.moves()), (Status::Ko, vec![Command::Next]));
    let view = game.play(&[Command::Next]);
    assert_eq!((view.at, view.hp, view.load()), (GATE, 40, 0));
    assert_eq!(view.site(at(3, 5)).unwrap().gold(), 9 + 4);
}

#[test]
fn a_cave_in_buries_the_gems_and_taking_them_closes_the_cache() {
    let mut game = meadow().with_cache(at(1, 5), 2);
    game.play(&[Command::Go(at(1, 5)), Command::Dig, Command::Dig]);
    let greedy = game.clone().play(&[Command::Dig]);
    assert_eq!((greedy.hp, greedy.here()), (80, None));
    assert_eq!(game.play(&[Command::Pick(1)]).carried(), 5);
    assert_eq!(game.check(&Command::Dig), Err(Refusal::NoCache));
}

#[test]
fn the_miner_tells_the_truth_and_takes_the_days_message() {
    let mut game = meadow().with_cache(at(9, 5), 1);
    let view = game.play(&[Command::Ask(Trade::Miner)]);
    let cache = view.sites[0].cache.as_ref().unwrap();
    assert_eq!(cache.odds().map(|layer| layer.risk).collect::<Vec<_>>(), [0, DIE, DIE]);
    assert_eq!(game.check(&Command::Ask(Trade::Scout)), Err(Refusal::AlreadyAsked));
}

#[test]
fn gear_goes_to_the_town_only_when_it_is_to_be_handed_in() {
    let rune = Rune::named("invisible", None);
    for (hand_in, handed, kept) in [(false, 0, 2), (true, 1, 1)] {
        let gear = [Thing::Rune(rune), Thing::Weapon(weapon("dagger")), Thing::Salve];
        let mut game = meadow().with_things(at(1, 5), &gear);
        game.tuning.hand_in = hand_in;
        let view = game.play(&[Command::Go(at(1, 5)), Command::Go(GATE)]);
        let Haul { runes, weapons, .. } = game.take_haul();
        assert_eq!((runes.len(), weapons.len(), view.bag.len()), (handed, handed, kept));
    }
}

#[test]
fn only_a_hero_standing_in_town_is_a_champion() {
    let mut game = meadow().with_things(at(1, 5), &[idol(1)]);
    game.wound(500, Timestamp::default());
    assert_eq!(game.champion(), None);
    game.play(&[Command::Next]);
    assert_eq!(game.champion(), Some((Amount::whole(game.tuning.rest.into()), weapon("sword"))));
    game.play(&[Command::Go(at(1, 5))]);
    assert_eq!(game.champion(), None);
}

#[test]
fn every_land_holds_all_its_treasure_and_no_foe_has_to_be_fought_to_get_past() {
    for seed in 0..25 {
        let game = HeroGame::deal(&Deal::plain(seed, Level::Normal));
        let ways = Ways::new(&game.land, game.gate, &foes(&game.sites));
        assert!(game.sites.iter().all(|site| ways.steps(site.at).is_some()), "seed {seed}");
        assert_eq!(game.sites.iter().map(Site::gold).sum::<u32>(), 99, "seed {seed}");
    }
}

#[test]
fn secrets_change_neither_the_view_nor_the_moves_nor_the_hint() {
    let mut game = HeroGame::deal(&Deal::plain(3, Level::Normal));
    for _ in 0..20 {
        let mut twin = game.clone();
        twin.dice = Dice::new(Seed(0), "twin");
        for at in tiles().filter(|at| game.chart.get(*at).is_none()) {
            twin.land.set(at, Some(Ground::Wood));
        }
        for site in &mut twin.sites {
            if game.chart.get(site.at).is_none() {
                site.foe = None;
            }
            if let Some(cache) = site.cache.as_mut().filter(|cache| !cache.told) {
                cache.firm = Some(9);
            }
        }
        assert_eq!((twin.view(), twin.moves()), (game.view(), game.moves()));
        let hint = HeroGame::plan(&game.view());
        assert_eq!(HeroGame::plan(&twin.view()), hint);
        game.play(&[hint.0]);
    }
}

#[test]
fn random_play_keeps_the_promises_of_a_minigame_even_with_an_absurd_pack() {
    let pack = "[weapons.doom]\nstrength = 1000000000\nprotection = 1000000000\n\
        [races.titan]\ncost = 0\nweapon = \"doom\"\ntrait = \"height\"";
    let absurd = Content::builtin().with_pack(pack).unwrap().into();
    for deal in
        [Deal::plain(1, Level::Easy), Deal { content: absurd, ..Deal::plain(2, Level::Hard) }]
    {
        let mut game = HeroGame::deal(&deal);
        let mut dice = deal.dice("test");
        while !game.over {
            let before = format!("{game:?}");
            assert!(game.apply(&Command::Pick(0), Timestamp::default()).is_err());
            assert_eq!(format!("{game:?}"), before);
            assert!(game.moves().iter().all(|command| game.check(command).is_ok()));
            game.check(&HeroGame::plan(&game.view()).0).unwrap();
            let command = Bot::Random.choose(&game, &mut dice);
            for event in game.apply(&command, Timestamp::default()).unwrap() {
                let is_silent = matches!(event, Event::Exchanged { .. });
                assert!(Lang::ALL.iter().all(|lang| event.say(*lang).is_empty() == is_silent));
            }
            assert!(Lang::ALL.iter().all(|lang| !game.view().describe(*lang).is_empty()));
            let loaded: HeroGame =
                serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            assert_eq!(format!("{loaded:?}"), format!("{game:?}"));
            assert_ne!(format!("{game:?}"), before);
        }
        assert_eq!(game.moves(), []);
    }
}

fn numbers(value: &Value, path: String) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path],
        Value::Array(items) => {
            items.iter().zip(0..).flat_map(|(it, n)| numbers(it, format!("{path}/{n}"))).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, it)| numbers(it, format!("{path}/{key}"))).collect()
        }
        _ => vec![],
    }
}

#[test]
fn a_save_with_a_changed_number_is_refused_or_plays_on() {
    let mut game =
        meadow().with_orc(at(2, 5), 50).with_cache(at(3, 3), 2).with_things(at(1, 5), &[idol(4)]);
    game = game.with_tunnel(at(9, 9));
    game.post(aid::errand(Task::Captive, 2), aid::NEARBY).unwrap();
    game.post(aid::errand(Task::Fetch, 2), aid::NEARBY).unwrap();
    game.play(&[Command::Go(at(1, 5))]);
    let save = serde_json::to_value(&game).unwrap();
    let only_dealt = [
        "journal",
        "townsfolk",
        "/near",
        "/middle",
        "/far",
        "/runes",
        "/weapons",
        "sentries",
        "easy",
        "hard",
    ];
    for path in numbers(&save, String::new())
        .iter()
        .filter(|it| !only_dealt.iter().any(|word| it.contains(word)))
    {
        for number in [0, 255] {
            let mut changed = save.clone();
            *changed.pointer_mut(path).unwrap() = number.into();
            let Ok(mut game) = serde_json::from_value::<HeroGame>(changed) else { continue };
            for bot in [Bot::Planner, Bot::Greedy, Bot::Planner, Bot::Idle, Bot::Planner] {
                game.play(&[bot.choose(&game, &mut Dice::new(Seed(0), path))]);
            }
        }
    }
}
