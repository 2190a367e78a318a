//! The Picnic from outside: its commands, its secrets, and Classic beside it.

use std::fs;

use serde_json::{Value, json};

use crate::{
    home::{Conversation, Home, repository},
    released::{SLOT, fixture, fixture_of, home_with_save},
    script::check,
    transcript::Transcript,
};

const MINIGAMES: &str = "--mode minigames --seed 1";

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn word(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn the_levels_set_the_pets_and_the_storms() {
    for (level, pets, storms) in [("easy", 2, 2), ("normal", 2, 3), ("hard", 2, 6)] {
        let show = Home::new().data(&format!("{MINIGAMES} --level {level}"), "colony show");
        let is_storm = |night: &&Value| *night == "cold" || *night == "wet";
        assert_eq!(show["variant"], "picnic");
        assert_eq!((list(&show["pets"]).len(), &show["egg_days"]), (pets, &json!([3, 6])));
        assert_eq!(list(&show["weather"]).iter().filter(is_storm).count(), storms);
    }
}

#[test]
fn either_colony_can_be_started_and_a_bare_new_keeps_the_one_in_play() {
    let script = r#"colony picnic a b c d e
        #! at most 4
        colony picnic Ada Bo
        colony show
        #= {"variant": "picnic", "pets": [{"name": "Ada", "form": null}, {"name": "Bo"}]}
        colony new
        colony show
        #= {"variant": "picnic"}
        colony new Cy
        colony feed Cy apple
        #! only the Picnic
        colony guess Cy dreamer
        #! no kind called
        colony new
        colony show
        #= {"variant": "classic", "basket": null}
        colony picnic
        colony again
        colony show
        #= {"variant": "picnic"}"#;
    check(&Home::new(), MINIGAMES, script);
    check(&Home::new(), "--seed 1", "colony new Ada\ncolony show\n#= {\"variant\": \"classic\"}");
}

#[test]
fn a_dish_that_is_not_in_the_basket_is_refused_with_those_that_are() {
    let mut game = Home::new().converse(MINIGAMES);
    game.data("colony picnic Ada");
    let show = game.data("colony show");
    let dishes = list(&show["basket"]["dishes"]);
    let mut all = ["apple", "cake", "fish", "honey"].into_iter();
    let absent = all.find(|dish| !dishes.contains(&json!(dish))).unwrap();
    let refusal = game.ask(&format!("colony feed Ada {absent}"));
    assert!(dishes.iter().all(|dish| word(&refusal["error"]).contains(word(dish))), "{refusal}");
    assert_eq!(game.data("colony feed Ada")["item"], dishes[0]);
    game.data("colony next");
    assert_eq!(game.data("colony show")["basket"], show["tomorrow"]);
}

/// Follows the hints to the end. Returns each command with its reply, and the last `show`.
fn planners_game(game: &mut Conversation) -> (Vec<(String, Value)>, Value) {
    let mut moves = vec![];
    while game.data("colony show")["over"] == false {
        let hint = game.data("hint colony");
        assert_ne!(hint["reason"], "");
        let command = word(&hint["command"]).to_owned();
        assert!(list(&game.data("moves colony")["commands"]).contains(&json!(command)));
        let reply = game.data(&command);
        moves.push((command, reply));
    }
    (moves, game.data("colony show"))
}

#[test]
fn a_serving_gives_its_gain_and_its_bonus_apart_and_only_the_grown_have_a_form() {
    let (moves, end) = planners_game(&mut Home::new().converse(MINIGAMES));
    let is_serving = |command: &str| matches!(command.split(' ').nth(1), Some("feed" | "play"));
    for (command, reply) in moves.iter().filter(|(command, _)| is_serving(command)) {
        assert_eq!(reply["roll"], if reply["reaction"] == "frown" { 1 } else { 2 }, "{command}");
        assert_eq!(reply["bonus"], if reply["reaction"] == "heart" { 2 } else { 0 });
    }
    assert!(moves.iter().any(|(_, reply)| reply["bonus"] == 2));
    assert!(list(&end["pets"]).iter().all(|it| it["form"].is_string() == (it["state"] == "grown")));
    assert_eq!(end["par"], end["score"]);
}

#[test]
fn a_wish_is_listed_made_and_granted_and_plain_care_replies_with_each_serving() {
    let (moves, end) = planners_game(&mut Home::new().converse(MINIGAMES));
    assert!(moves.iter().any(|(command, _)| command.starts_with("colony raise")));
    for pet in list(&end["pets"]).iter().filter(|pet| pet["state"] == "grown") {
        let wish = &pet["wish"];
        let is_granted = wish.is_object() && wish["done"] == wish["asked"];
        assert_eq!(word(&pet["form"]), if is_granted { word(&wish["form"]) } else { "gentle" });
    }
    assert!(
        list(&end["pets"]).iter().any(|pet| pet["form"].is_string() && pet["form"] != "gentle")
    );

    let mut game = Home::new().converse(MINIGAMES);
    assert_eq!(game.ask("colony care")["ok"], false);
    // The others are late eggs.
    for pet in &list(&end["pets"])[..2] {
        game.data(&format!("colony guess {} {}", word(&pet["name"]), word(&pet["truth"]["kind"])));
    }
    assert!(list(&game.data("moves colony")["commands"]).contains(&json!("colony care")));
    assert_eq!(list(&game.data("colony care")["servings"]).len(), 2);
    let show = game.data("colony show");
    assert_eq!((&show["can_feed"], &show["can_play"]), (&json!(false), &json!(false)));
}

/// Changes every secret that two days of tending the first pet cannot show.
fn swap_secrets(colony: &mut Value) {
    for (place, pet) in colony["pets"].as_array_mut().unwrap().iter_mut().enumerate().skip(1) {
        pet["gauges"]["fun"]["max"] = json!(6 + place);
    }
    // The second pet's nature could show, since it is the first's neighbour.
    let kinds = [2, 3].map(|place| colony["pets"][place]["kind"].take());
    [colony["pets"][3]["kind"], colony["pets"][2]["kind"]] = kinds;
    for day in 2..10 {
        colony["days"][day]["rolls"] = json!({"energy": 1, "fun": 3});
    }
    for day in 3..10 {
        colony["picnic"]["outings"][day]["basket"] = json!(["cake", "fish", "ball", "yarn"]);
    }
}

#[test]
fn picnics_that_differ_only_in_their_secrets_give_the_same_words_data_moves_and_hints() {
    let [home, twin] = [Home::new(), Home::new()];
    for home in [&home, &twin] {
        home.data(&format!("{MINIGAMES} --slot a"), "colony picnic Ada Bo Cy Di");
    }
    twin.edit("saves/a.json", |save| {
        swap_secrets(&mut save["game"]["minigames"]["games"]["colony"]);
    });
    let look = "colony show\nmoves colony\nhint colony\n";
    let script = ["", "colony feed Ada\n", "colony play Ada\ncolony next\n", "colony feed Ada\n"];
    let script = script.map(|moves| format!("{moves}{look}")).concat();
    let play = |home: &Home, script: &str| home.call("run --json --slot a", script).exits(0).out;
    assert_eq!(play(&home, &script), play(&twin, &script));

    let truth = |home: &Home| {
        let mut game = home.converse("--slot a");
        while game.ask("colony next")["ok"] == true {}
        game.data("colony show")["pets"][2]["truth"]["kind"].take()
    };
    assert_ne!(truth(&home), truth(&twin));
}

#[test]
fn classic_gives_on_each_seed_what_the_first_release_gave() {
    for level in ["easy", "normal", "hard"] {
        let path = repository().join(format!("tests/seeds/classic/{level}.txt"));
        let recorded = fs::read_to_string(path).unwrap();
        let (call, game) = recorded.split_once('\n').unwrap();
        let home = Home::new();
        home.write("game.txt", format!("colony classic\n{game}"));
        let options = call.strip_prefix("# quatrefoil run ").unwrap();
        Transcript::read(&home.path("game.txt")).check(&home, options);
    }
}

#[test]
fn an_old_saves_colony_is_classic_and_can_make_way_for_a_picnic() {
    let is_classic = "colony show\n#= {\"variant\": \"classic\"}\n";
    let is_picnic = is_classic.replace("classic", "picnic");
    let script = format!("{is_classic}colony new\n{is_classic}colony picnic\n{is_picnic}");
    check(&home_with_save(&fixture("games/minigames-early")), SLOT, &script);
    check(&home_with_save(&fixture("games/campaign-early")), SLOT, is_classic);
}

#[test]
fn a_released_picnic_gains_wishes_unless_it_is_past_day_five_and_then_keeps_its_forms() {
    let on_day_five = home_with_save(&fixture_of(2, "games/minigames")).data(SLOT, "colony show");
    assert!(on_day_five["pets"][0]["wishes"].is_array());
    let rest = "colony feed Ada\ncolony play Ada\ncolony next\n".repeat(4) + "colony show";
    let end = home_with_save(&fixture_of(2, "picnic-late")).data(SLOT, &rest);
    assert_eq!(end["pets"][0]["form"], "radiant");
}

#[test]
fn a_campaigns_pets_wish_from_day_five_and_never_on_easy() {
    for (level, cause) in [("normal", "from day 5"), ("easy", "no wishes")] {
        let mut game = Home::new().converse(&format!("--mode campaign --level {level} --seed 1"));
        let name = game.data("colony show")["pets"][0]["name"].take();
        let refusal = game.ask(&format!("colony raise {} hardy", word(&name)));
        assert!(word(&refusal["error"]).contains(cause), "{refusal}");
    }
}

#[test]
fn each_colony_has_its_own_scores_and_only_classic_a_best_possible_one() {
    let home = Home::new();
    let neglect = "colony next\n".repeat(9);
    let script = format!("{neglect}colony classic\n{neglect}");
    let told = home.call(&format!("run {MINIGAMES} --slot a --keep-going"), script).out;
    let endings: Vec<_> =
        told.lines().filter(|line| line.starts_with("The game is over:")).collect();
    assert!(endings[0].contains("planner") && endings[1].contains("best possible"), "{told}");
    let variant = |file: &String| home.json(&format!("scores/{file}"))["result"]["variant"].take();
    let mut variants: Vec<_> = home.list("scores").iter().map(variant).collect();
    variants.sort_by_key(Value::to_string);
    assert_eq!(variants, ["classic", "picnic"]);
}
