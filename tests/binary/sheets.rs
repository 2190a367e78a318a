//! Exporting and importing a character.

use serde_json::json;

use crate::{home::Home, script::check};

const ARIA: &str =
    "hero new Aria 80 1 2 7.5\nhero connect\nhero take Corde 1.5\nhero say Aria hi\n";

#[test]
fn an_export_comes_back_whole_in_another_game() {
    let home = Home::new();
    let exported = home.data("--seed 1", &format!("{ARIA}hero export my aria.json\nhero show"));
    assert!(exported["id"].as_str().unwrap().parse::<uuid::Uuid>().is_ok());
    assert_eq!(home.data("--seed 2", "hero import \"my aria.json\"\nhero show"), exported);
}

#[test]
fn what_hero_show_gives_can_be_imported() {
    let home = Home::new();
    let shown = home.data("", &format!("{ARIA}hero show"));
    home.write("shown.json", shown.to_string());
    assert_eq!(home.data("", "hero import shown.json\nhero show"), shown);
}

#[test]
fn an_import_replaces_its_own_character_and_no_stranger_from_the_same_seed() {
    let home = Home::new();
    home.data("--seed 1", "hero new Bob 10 0 0\nhero export bob.json");
    let script = r#"hero export aria.json
        hero damage 30
        hero import bob.json
        hero select Aria
        hero import aria.json
        hero show
        #= {"name": "Aria", "hp": 80}
        hero select Bob"#;
    check(&home, "--seed 1", &format!("{ARIA}{script}"));
    check(&home, "--seed 2", "hero new ARIA 1 0 0\nhero import aria.json\n#! already a hero");
}

#[test]
fn a_hand_written_sheet_is_read_in_french_or_with_only_a_name_and_hit_points() {
    let home = Home::new();
    let imported = |sheet: &[u8], fields: &[&str]| {
        home.write("sheet.json", sheet);
        let hero = home.data("", "hero import sheet.json\nhero show");
        json!(fields.iter().map(|field| &hero[field]).collect::<Vec<_>>())
    };
    let french = r#"{"nom":"Aria","pv":80,"x":1,"y":2,"statut":"EN_LIGNE","inventaire":[{"nom":"Corde","poids":1.5}]}"#;
    let utf16: Vec<_> =
        format!("\u{feff}{french}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for sheet in [french.as_bytes(), &utf16] {
        assert_eq!(
            imported(sheet, &["name", "hp", "x", "y", "status", "items"]),
            json!(["Aria", 80, 1, 2, "online", [{"name": "Corde", "weight": 1.5}]])
        );
    }
    assert_eq!(
        imported(br#"{"name":"Bob","hp":5}"#, &["x", "y", "status", "capacity", "items"]),
        json!([0, 0, "offline", 20, []])
    );
    assert_eq!(imported(br#"{"name":"Bob","hp":0}"#, &["status"]), json!(["ko"]));
    for (word, hp, status) in
        [("HORS_LIGNE", 1, "offline"), ("EN_COMBAT", 1, "in_combat"), ("KO", 0, "ko")]
    {
        let sheet = json!({"nom": "Bob", "pv": hp, "statut": word}).to_string();
        assert_eq!(imported(sheet.as_bytes(), &["status"]), json!([status]));
    }
}

#[test]
fn a_sheet_that_breaks_a_rule_is_refused_with_the_cause() {
    let cases = [
        (r#"{"name":"A","hp":101}"#, "0 to 100"),
        (r#"{"name":"A","hp":1.5}"#, "whole number"),
        (r#"{"name":"A","hp":0,"status":"online"}"#, "KO"),
        (r#"{"name":"A","hp":5,"status":"ko"}"#, "KO"),
        (r#"{"name":"A","hp":5,"status":"asleep"}"#, "asleep"),
        (r#"{"name":"A","hp":5,"x":2147483648}"#, "off the map"),
        (r#"{"name":"A","hp":5,"items":[{"name":"Anvil","weight":20.01}]}"#, "too heavy"),
        (r#"{"name":"A","hp":5,"items":[{"name":"Air","weight":-1}]}"#, "negative"),
        (r#"{"name":"A\u001b","hp":5}"#, "control"),
        (r#"{"name":"A","hp":5,"hitpoints":5}"#, "hitpoints"),
        (r#"{"name":"A"}"#, "hp"),
        (r#"{"name":"A","hp":5,"y":"north"}"#, r#""y" must be a whole number, not "north""#),
        (r#"{"format":999,"soul":{}}"#, "newer"),
        ("{\n\"name\":\"A\",\n\"hp\" 5}", "sheet.json:3"),
        ("", "sheet.json"),
    ];
    for (sheet, cause) in cases {
        let home = Home::new();
        home.write("sheet.json", sheet);
        check(&home, "", &format!("hero import sheet.json\n#! {cause}\nhero show\n#! no hero"));
    }
}

#[test]
fn an_export_replaces_only_an_earlier_export() {
    let home = Home::new();
    let by_hand = r#"{"name":"Bob","hp":5}"#;
    home.write("notes.txt", "precious");
    home.write("bob.json", by_hand);
    let script = "hero export aria.json
        hero export aria.json
        hero export notes.txt
        #! left alone
        hero export bob.json
        #! left alone
        hero export nowhere/aria.json
        #! cannot be written";
    check(&home, "", &format!("{ARIA}{script}"));
    assert_eq!([home.read("notes.txt"), home.read("bob.json")], ["precious", by_hand]);
}

#[test]
fn a_sheet_may_have_numbers_in_quotes_nulls_and_decomposed_accents() {
    let ids = [
        r#"{"nom":"Zoé","pv":80,"x":-1,"inventaire":[{"nom":"Corde","poids":1.5}]}"#,
        r#"{"nom":"Zoe\u0301","pv":"80","x":-1.0,"y":null,"journal":null,"inventaire":[{"nom":"Corde","poids":"1,5"}]}"#,
    ]
    .map(|sheet| {
        let home = Home::new();
        home.write("sheet.json", sheet);
        let mut hero = home.data("--seed 1", "hero import sheet.json\nhero show");
        assert_eq!(json!([hero["hp"], hero["x"], hero["y"], hero["load"]]), json!([80, -1, 0, 1.5]));
        hero["id"].take()
    });
    assert_eq!(ids[0], ids[1]);
}

#[test]
fn a_new_character_never_takes_the_id_of_an_import() {
    let home = Home::new();
    home.data("--seed 1", "hero new Bob 1 0 0\nhero new Aria 1 0 0\nhero export aria.json");
    home.edit("aria.json", |sheet| sheet["name"] = "Renamed".into());
    let new = home.data("--seed 1", "hero import aria.json\nhero new Aria 1 0 0\nhero show");
    assert_ne!(new["id"], home.json("aria.json")["id"]);
}

#[test]
fn a_mistake_names_its_field_and_its_true_line_in_the_players_language() {
    let cases = [
        (
            "{\n\"Nom\":\"A\",\n\"PV\":\"beaucoup\"\n}",
            3,
            "«\u{a0}PV\u{a0}» doit être un nombre entier",
        ),
        ("{\n\"pv\":101,\n\"nom\":\"A\"\n}", 2, "«\u{a0}pv\u{a0}» enfreint une règle"),
        ("\n{\"nom\":\"A\"\n}", 3, "Il manque le champ «\u{a0}pv"),
        ("// Aria\n{}", 1, "pas du JSON valide, près de\u{a0}: // Aria"),
        ("[]", 1, "La liste est vide"),
    ];
    let home = Home::new();
    for (sheet, line, cause) in cases {
        home.write("fiche.json", sheet);
        let outcome = home.call("run --lang fr", "hero import fiche.json").exits(1);
        outcome.warns(&format!("fiche.json:{line}")).warns(cause);
    }
}

#[test]
fn a_scored_games_hero_is_named_exported_to_the_workshop_and_its_replay_verifies() {
    for (mode, dusk) in [("minigames", "hero next"), ("campaign", "next")] {
        let home = Home::new();
        let options = format!("--mode {mode} --seed 1");
        let dealt = home.data(&options, "hero show");
        let day =
            format!("hero go 1\nhero rename \"Éloïse Jr\"\n{dusk}\nhero export a.json\nhero show");
        let played = home.data(&format!("{options} --record replay.json"), &day);
        assert_eq!((&played["name"], &played["id"]), (&json!("Éloïse Jr"), &dealt["id"]));
        home.call("replay --verify --lang fr replay.json", "").exits(0);

        let imported = home.data("", "hero import a.json\nhero show");
        for field in ["id", "name", "hp", "status", "x", "y", "capacity", "load", "journal"] {
            assert_eq!(imported[field], played[field], "{field} in {mode}");
        }
    }
}

#[test]
fn a_scored_games_journal_has_real_times_from_its_first_entry() {
    let today = chrono::Local::now().date_naive().to_string();
    for (mode, commands) in [("campaign", "hero show"), ("minigames", "hero new\nhero show")] {
        let shown = Home::new().data(&format!("--mode {mode}"), commands);
        let first = shown["journal"][0].as_str().unwrap();
        assert!(first.contains("Created") && *first > *today, "{first}");
    }
}

#[test]
fn a_name_changes_nothing_else_in_the_game() {
    let options = "--mode minigames --seed 2";
    let moves = crate::home::planners_moves(options, "hero") + "hero show";
    let [plain, named] = [moves.clone(), format!("hero rename Garcia\n{moves}")].map(|commands| {
        let mut shown = Home::new().data(options, &commands);
        _ = (shown["name"].take(), shown["journal"].take());
        shown
    });
    assert_eq!(plain, named);
}
