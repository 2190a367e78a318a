//! The program's arguments.

use crate::home::Home;

#[test]
fn a_wrong_call_exits_with_2_and_writes_nothing() {
    let calls = [
        "--nonsense",
        "dance",
        "run --mode chess",
        "run --seed -1",
        "run --seed 99999999999999999999",
        "run --level brutal",
        "run --lang de",
        "run --pace 5",
        "run --slot ../outside",
        "run --slot a/b",
        "run --slot .hidden",
        "run --slot NUL",
        "run --mode daily --seed 1",
        "run --rank 11",
        "run --rank -1",
        "run --rank 1 --level hard",
        "run --rank 0 --mode daily",
        "run --rank 1 --mode minigames",
        "sim arena --rank 1",
        "sim campaign --rank 1 --level easy",
        "--seed 1 run",
        "--pace 0",
        "--theme neon",
        "sim",
        "sim arena --games 0",
        "sim arena --bot oracle",
        "sim arena --without mail",
        "replay",
        "replay game.json --json",
        "check",
        "completions dos",
    ];
    for call in calls {
        let home = Home::new();
        let outcome = home.call(call, "");
        assert_eq!((outcome.status, &*outcome.out), (Some(2), ""), "{call}");
        assert!(!outcome.err.is_empty() && home.list("").is_empty(), "{call}");
    }
}

#[test]
fn without_a_terminal_the_game_points_to_run() {
    for call in ["", "--mode workshop"] {
        let home = Home::new();
        assert_eq!(home.call(call, "q").exits(2).warns("quatrefoil run").out, "");
        assert_eq!(home.list(""), [""; 0]);
    }
}

#[test]
fn it_prints_its_version_its_help_and_completions() {
    let printed = |call| Home::new().call(call, "").exits(0).out;
    assert_eq!(printed("--version").trim(), concat!("quatrefoil ", env!("CARGO_PKG_VERSION")));
    assert!(printed("--help").contains("Examples:"));
    for call in ["completions bash", "completions zsh", "completions fish"] {
        assert!(printed(call).contains("keep-going"), "{call}");
    }
}

#[test]
fn the_manual_page_has_every_call_and_option_of_the_help_in_either_language() {
    for (lang, heading) in [("en", r#".SH "EXIT STATUS""#), ("fr", r#".SH "CODE DE SORTIE""#)] {
        let printed = |call| Home::new().call(&format!("{call} --lang {lang}"), "").exits(0).out;
        let page = printed("man".to_owned()).replace(r"\-", "-");
        assert!(page.contains(".TH QUATREFOIL 6") && page.contains(heading), "{page}");
        for call in ["run", "sim", "replay", "check", "status", "completions", "man"] {
            let (_, section) = page.split_once(&format!(".SS \"quatrefoil {call} ")).unwrap();
            let section = section.split("\n.S").next().unwrap();
            let help = printed(format!("{call} --help"));
            for option in help.split_whitespace().filter(|word| word.starts_with("--")) {
                let is_global = ["--data-dir", "--lang", "--help"].contains(&option);
                let place = if is_global { &page } else { section };
                assert!(place.contains(&format!(r"\fB{option}")), "{call} {option}");
            }
        }
    }
}

#[test]
fn fish_is_given_a_value_for_an_option_that_awaits_one_so_that_it_goes_on_completing() {
    let script = Home::new().call("completions fish", "").exits(0).out;
    let parsing: Vec<_> = script.lines().filter(|line| line.contains("argparse -s")).collect();
    assert!(matches!(parsing[..], [line] if line.contains("$cmd --help")), "{parsing:?}");
    assert!(script.contains("sim' -f -a 'hero arena colony mail campaign duel'"), "{script}");
}

#[test]
#[cfg(target_os = "linux")]
fn by_default_the_files_are_in_the_platforms_folders() {
    use crate::home::{BINARY, Outcome};

    let home = Home::new();
    home.write("settings/quatrefoil/config.toml", "nonsense = 1");
    let mut command = home.bare(BINARY);
    command.env("XDG_DATA_HOME", home.path("data")).env("XDG_CONFIG_HOME", home.path("settings"));
    Outcome::of(command.args(["run", "--slot", "a"]), "").exits(0).warns("nonsense");
    assert!(home.json("data/quatrefoil/saves/a.json")["format"].is_u64());
}

#[test]
fn the_help_of_every_call_is_in_french_with_no_line_left_in_english() {
    for call in ["", "run", "sim", "replay", "check", "status", "completions", "man"] {
        let help =
            |lang| Home::new().call(&format!("{call} --help --lang={lang}"), "").exits(0).out;
        let english = help("en");
        let french = help("fr");
        assert!(french.contains("Utilisation") && english.contains("Usage: quatrefoil"), "{call}");
        for words in english.split(['\n', '[', ']']).flat_map(|part| part.split("  ")) {
            let is_a_sentence = words.trim().starts_with(char::is_uppercase) && words.contains(' ');
            assert!(!is_a_sentence || !french.contains(words), "{call}: {words}");
        }
        assert!(!french.contains("default") && !french.contains("possible values"), "{french}");
    }
}

#[test]
fn the_language_of_the_settings_is_that_of_the_help_and_of_a_wrong_call() {
    let home = Home::new();
    home.write("config.toml", "language = 'fr'");
    assert!(home.call("help run", "").exits(0).out.contains("Jouer par commandes"));
    let cases = [
        ("run --sed 1", "Argument inattendu", "--seed"),
        ("rnu", "Commande inconnue", "run"),
        ("run --seed", "Il manque la valeur", "--seed"),
        ("run --seed abc", "nombre entier", "abc"),
        ("run --level hrad", "Vouliez-vous dire", "hard"),
        ("run --slot a/b", "jamais un chemin", "a/b"),
        ("run --json=yes", "ne prend pas de valeur", "--json"),
        ("replay", "argument obligatoire", "FICHIER"),
    ];
    for (call, cause, word) in cases {
        home.call(call, "").exits(2).warns(cause).warns(word);
    }
}
