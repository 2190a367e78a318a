//! Plays colonies blind, then checks all that was shown against the rules and the revealed truth.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::home::{Conversation, Home};

const NAMES: [&str; 3] = ["a", "b", "c"];
const CARES: [&str; 2] = ["feed", "play"];
const GAUGES: [&str; 2] = ["energy", "fun"];

/// A tamagoshi as the rules describe it. Each pair is energy, then fun.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Pet {
    kind: String,
    level: [i64; 2],
    max: [i64; 2],
    alert: [i64; 2],
    age: i64,
}

impl Pet {
    fn revealed(pet: &Value) -> Self {
        let pair = |key| GAUGES.map(|gauge| pet["truth"][gauge][key].as_i64().unwrap());
        let kind = pet["truth"]["kind"].as_str().unwrap().to_owned();
        Self { kind, level: pair("start"), max: pair("max"), alert: pair("alert"), age: 0 }
    }

    fn state(&self) -> &'static str {
        match self.age {
            10 => "grown",
            _ if self.level.iter().any(|level| *level <= 0) => "dead",
            _ => "alive",
        }
    }

    fn mood(&self, gauge: usize) -> Option<&'static str> {
        (self.state() == "alive").then_some(match self.level[gauge] {
            ..=2 => "desperate",
            level if level <= self.alert[gauge] => "asking",
            level if level == self.max[gauge] => "full",
            _ => "fine",
        })
    }

    fn care(&mut self, gauge: usize, roll: i64) {
        if self.state() == "alive" {
            let gain = if gauge == 0 && self.kind == "legendary" { 9 } else { roll };
            self.level[gauge] = self.max[gauge].min(self.level[gauge] + gain);
        }
    }

    fn sleep(&mut self) {
        if self.state() == "alive" {
            self.age += 1;
            self.level[0] -= 1 + i64::from(self.kind == "glutton");
            self.level[1] -= 1 + i64::from(self.kind == "playful");
        }
    }
}

fn night(pets: &mut [Pet]) {
    for pet in pets {
        pet.sleep();
    }
}

fn score(pets: &[Pet]) -> f64 {
    let ages: i64 = pets.iter().map(|pet| pet.age).sum();
    (ages as f64 * 1000.0 / pets.len() as f64).round() / 100.0
}

fn pets_of(show: &Value) -> &[Value] {
    show["pets"].as_array().unwrap()
}

fn roll(end: &Value, day: usize, gauge: usize) -> i64 {
    end["dice"][day][["food", "fun"][gauge]].as_i64().unwrap()
}

/// What a day showed at dawn, then who got each care and with what roll.
type Day = (Value, [(usize, Value); 2]);

/// Cares for the living in turn. Returns the days and the last `show`.
fn play(game: &mut Conversation, pets: usize) -> (Vec<Day>, Value) {
    game.data(&format!("colony new {}", NAMES[..pets].join(" ")));
    game.data("colony guess a ordinary");
    let mut days = vec![];
    loop {
        let show = game.data("colony show");
        if show["over"] == true {
            return (days, show);
        }
        let living: Vec<_> = (0..pets).filter(|at| show["pets"][at]["state"] == "alive").collect();
        let cares = [0, 1].map(|gauge| {
            let pet = living[(days.len() + gauge) % living.len()];
            (pet, game.data(&format!("colony {} {}", CARES[gauge], NAMES[pet]))["roll"].take())
        });
        game.data("colony next");
        days.push((show, cares));
    }
}

#[track_caller]
fn assert_shows(show: &Value, pets: &[Pet]) {
    for (shown, pet) in pets_of(show).iter().zip(pets) {
        let found = json!([shown["age"], shown["state"], shown["energy"], shown["fun"]]);
        assert_eq!(found, json!([pet.age, pet.state(), pet.mood(0), pet.mood(1)]), "{show}");
    }
    assert_eq!(show["score"].as_f64(), Some(score(pets)));
}

#[test]
fn moods_ages_rolls_guesses_and_scores_follow_from_the_truth_which_stays_hidden() {
    let mut game = Home::new().converse("--seed 1");
    for round in 0..30 {
        let (days, end) = play(&mut game, 1 + round % 3);
        let mut pets: Vec<_> = pets_of(&end).iter().map(Pet::revealed).collect();
        for (day, (show, cares)) in days.iter().enumerate() {
            assert_eq!(show["day"], day + 1);
            assert_shows(show, &pets);
            let secrets = [&show["dice"], &show["par"], &show["pets"][0]["truth"]];
            assert_eq!(secrets, [&Value::Null; 3]);
            for (gauge, (pet, shown)) in cares.iter().enumerate() {
                assert_eq!(*shown, roll(&end, day, gauge));
                pets[*pet].care(gauge, roll(&end, day, gauge));
            }
            night(&mut pets);
        }
        assert_shows(&end, &pets);
        assert_eq!(end["day"], days.len());
        assert_eq!(end["guesses"][0]["right"], pets[0].kind == "ordinary");
        for command in ["colony next", "colony feed a", "colony guess b playful"] {
            assert_eq!(game.ask(command)["ok"], false);
        }
    }
}

#[test]
fn par_is_the_best_of_every_possible_play() {
    let mut game = Home::new().converse("--seed 2");
    for count in [1, 2, 2, 2, 2, 3] {
        let end = play(&mut game, count).1;
        let born: Vec<_> = pets_of(&end).iter().map(Pet::revealed).collect();
        let mut reachable = BTreeSet::from([born]);
        for day in 0..10 {
            let after = |(pets, choice): (&Vec<Pet>, usize)| {
                let mut pets = pets.clone();
                pets[choice / count].care(0, roll(&end, day, 0));
                pets[choice % count].care(1, roll(&end, day, 1));
                night(&mut pets);
                pets
            };
            let choices = |pets| (0..count * count).map(move |choice| (pets, choice));
            reachable = reachable.iter().flat_map(choices).map(after).collect();
        }
        assert_eq!(end["par"].as_f64(), reachable.iter().map(|pets| score(pets)).reduce(f64::max));
    }
}

/// The last `show` of colonies of twelve that nobody looks after.
fn neglected(colonies: usize) -> Vec<Value> {
    let nights = "colony next\n".repeat(5);
    let script = format!("colony new a b c d e f g h i j k l\n{nights}colony show\n");
    let replies = Home::new().call("run --json --seed 3", script.repeat(colonies)).replies();
    replies.chunks(7).map(|game| game[6]["data"].clone()).collect()
}

#[test]
fn births_and_dice_cover_their_ranges_and_kinds_have_their_chances() {
    let ends = neglected(50);
    let pets: Vec<_> = ends.iter().flat_map(pets_of).map(Pet::revealed).collect();
    for gauge in 0..2 {
        let seen = |of: fn(&Pet) -> [i64; 2]| pets.iter().map(|pet| of(pet)[gauge]).collect();
        let rolls = ends.iter().flat_map(|end| (0..10).map(move |day| roll(end, day, gauge)));
        let seen: [BTreeSet<_>; 4] =
            [seen(|it| it.level), seen(|it| it.max), seen(|it| it.alert), rolls.collect()];
        assert_eq!(seen, [3..=5, 5..=9, 3..=5, 1..=3].map(BTreeSet::from_iter));
    }
    let mut counts = BTreeMap::new();
    for pet in &pets {
        *counts.entry(pet.kind.as_str()).or_insert(0_u32) += 1;
    }
    for (kind, tenths) in [("ordinary", 4), ("glutton", 2), ("playful", 2), ("legendary", 2)] {
        assert!(counts[kind].abs_diff(60 * tenths) < 40, "{counts:?}");
    }
}

#[test]
fn an_ordinary_tamagoshi_with_3_energy_that_is_never_fed_dies_at_age_3() {
    let ends = neglected(5);
    assert!(ends.iter().all(|end| end.get("par") == Some(&Value::Null)), "no par above six");
    let fits =
        |pet: &&Value| pet["truth"]["kind"] == "ordinary" && Pet::revealed(pet).level[0] == 3;
    let pet = ends.iter().flat_map(pets_of).find(fits).unwrap();
    assert_eq!(json!([pet["state"], pet["age"]]), json!(["dead", 3]));
}

#[test]
fn neither_the_players_choices_nor_another_tab_change_the_dice() {
    let mut calm = Home::new().converse("--seed 4");
    let mut busy = Home::new().converse("--seed 4");
    for command in ["hero new Aria 1 0 0", "arena horde Hunts orc 9"] {
        busy.data(command);
    }
    calm.data("colony new a b");
    while calm.ask("colony next")["ok"] == true {}
    assert_eq!(calm.data("colony show")["dice"], play(&mut busy, 2).1["dice"]);
}

#[test]
fn a_new_name_in_the_campaign_changes_no_luck_and_is_no_move() {
    let mut plain = Home::new().converse("--mode campaign --seed 5");
    let mut renamed = Home::new().converse("--mode campaign --seed 5");
    let eldest = plain.data("colony show")["pets"][0]["name"].as_str().unwrap().to_owned();
    renamed.data(&format!("colony rename {eldest} Zebulon"));
    assert!(!renamed.data("moves").to_string().contains("rename"));
    for _ in 0..2 {
        assert_eq!(
            plain.data(&format!("colony feed {eldest}")),
            renamed.data("colony feed Zebulon")
        );
        plain.data("next");
        renamed.data("next");
    }
    for show in ["colony show", "arena show", "show"] {
        let expected = plain.data(show).to_string().replace(&eldest, "Zebulon");
        assert_eq!(renamed.data(show).to_string(), expected);
    }
}
