//! Each stated limit can be reached, and what lies past it is refused.

use crate::{home::Home, script::check};

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

#[test]
fn names_texts_runes_items_and_heroes_have_limits() {
    let name = "é".repeat(60);
    let text = "猫".repeat(500);
    let script = [
        format!(
            "mail send {name} {text}\nmail send {name}e a\n#! 60\nmail send a {text}a\n#! 500\n"
        ),
        "arena forge sword a\n".to_owned() + &"arena improve a warded 1\n".repeat(33) + "#! 32\n",
        numbered(1_001, |number| format!("hero new h{number} 1 0 0")) + "#! at most\n",
        "hero connect\n".to_owned() + &"hero take Air 0\n".repeat(1_001) + "#! at most\n",
    ];
    check(&Home::new(), "", &script.concat());
}

#[test]
fn an_army_of_100_000_fighters_strikes_exactly() {
    let raise = |n| format!("arena battalion b{n} orc 10000\narena enlist Host b{n}");
    let script = format!(
        r#"arena purse 1000000000
        arena horde Swarm orc 10001
        #! from 1 to
        arena army Host human
        {}
        arena recruit troll Target
        arena enlist b0 Target
        #! from 1 to
        arena attack Host Target
        #= {{"damage": 3750015}}"#,
        numbered(10, raise)
    );
    check(&Home::new(), "", &script);
}

#[test]
fn a_town_holds_10_000_doors_and_100_000_letters_and_its_save_loads() {
    let home = Home::new();
    let script = "mail building b\n".repeat(10_001)
        + "#! at most\n"
        + &"mail send citybroadcast hi\n".repeat(10)
        + "mail send b hi\n#! at most";
    check(&home, "--slot a", &script);
    check(&home, "--slot a", "mail send b hi\n#! at most\nmail order b collect\nmail send b hi");
}

#[cfg(target_os = "linux")]
mod under_a_cap_of_1_gib {
    use std::fs::File;

    use crate::home::{Home, Outcome};

    fn call(home: &Home, arguments: &str, input: &str) -> Outcome {
        Outcome::of(&mut home.under_ulimit("-v 1048576", arguments), input).exits(1)
    }

    #[test]
    fn an_endless_line_is_refused() {
        call(&Home::new(), "run < /dev/zero", "").warns("too long");
    }

    #[test]
    fn the_line_after_an_overlong_one_is_read() {
        let outcome = call(&Home::new(), "run --json", &("a".repeat(5 << 20) + "\nmail house"));
        assert_eq!(outcome.replies()[1]["data"]["door"], 1);
    }

    #[test]
    fn an_enormous_or_endless_file_is_refused() {
        let home = Home::new();
        home.write("saves/huge.json", "");
        File::create(home.path("saves/huge.json")).unwrap().set_len(2 << 30).unwrap();
        call(&home, "run --slot huge", "").warns("too large");
        for file in ["saves/huge.json", "/dev/zero"] {
            call(&home, &format!("check {file}"), "").warns("too large");
            call(&home, &format!("replay {file} --verify"), "").warns("too large");
            call(&home, "run", &format!("hero import {file}")).warns("too large");
        }
    }

    #[test]
    fn deep_nesting_is_refused() {
        let home = Home::new();
        let nest = "[".repeat(300_000);
        home.write("saves/deep.json", format!("{{\"journal\":{nest}"));
        call(&home, "run --slot deep", "").warns("deep.json");
        call(&home, "replay saves/deep.json --verify", "").warns("deep.json");
        call(&home, "run", "hero import saves/deep.json").warns("deep.json");
        let dotted = "a.".repeat(100_000);
        for toml in [format!("a = {nest}"), format!("[{dotted}a]"), format!("{dotted}a = 1")] {
            home.write("config.toml", toml);
            call(&home, "check config.toml", "").warns("config.toml");
            call(&home, "run", "nonsense").warns("config.toml");
        }
    }
}
