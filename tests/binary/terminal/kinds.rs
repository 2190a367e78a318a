//! Terminals and locales other than the usual ones.

use vt100::{Cell, Color, Screen};

use super::{
    HERO, HERO_TAB, NEW_HERO, WORKSHOP, make_a_move, wait_for_the_move, wait_until_saved, workshop,
    workshop_after,
};
use crate::{
    home::{Home, Outcome},
    pty::Pty,
};

const TRUE_COLOUR: u32 = 1 << 24;
const MAKE_NON_BLOCKING: &str = "perl -e 'use Fcntl; fcntl(STDOUT, F_SETFL, O_NONBLOCK) or die'";

fn cells(screen: &Screen) -> impl Iterator<Item = &Cell> {
    (0..24).flat_map(move |row| (0..80).filter_map(move |column| screen.cell(row, column)))
}

#[test]
fn a_terminal_with_no_size_is_taken_for_80_by_24() {
    for variables in ["", "export COLUMNS=wide LINES=0"] {
        let home = Home::new();
        let game = workshop_after(&home, &format!("stty rows 0 cols 0; {variables}"));
        let screen = game.screen();
        assert!(game.shows(HERO_TAB), "{}", screen.contents());
        assert_ne!(
            screen.contents_between(23, 0, 23, 80).trim(),
            "",
            "the last row holds the keys"
        );
    }
}

#[test]
fn a_terminal_with_no_size_is_as_large_as_columns_and_lines_say() {
    let home = Home::new();
    let game = workshop_after(&home, "stty rows 0 cols 0; export COLUMNS=61 LINES=17");
    game.wait_for("61×17");
}

#[test]
fn a_non_blocking_terminal_that_stalls_is_waited_for() {
    let home = Home::new();
    let mut game = workshop_after(&home, MAKE_NON_BLOCKING);
    game.stalled(|game| {
        game.send(NEW_HERO);
        // The frame that answers a move is tried long before the move is saved.
        wait_until_saved(&home, HERO);
    });
    wait_for_the_move(&game);
    game.quit();
}

#[test]
fn line_mode_waits_for_a_non_blocking_terminal() {
    let home = Home::new();
    let mut game = Pty::game_after(&home, MAKE_NON_BLOCKING, "run --json");
    game.send("mail house\r");
    game.wait_for("\"ok\":true");
    game.stalled(|game| {
        game.send("hero new Gaspard 80 0 0\r");
        wait_until_saved(&home, HERO);
    });
    game.send("mail hose\r");
    game.wait_for("Did you mean");
    game.send("\x04");
    assert_eq!(game.program.status(), 0);
}

#[test]
fn the_prompt_waits_for_a_non_blocking_terminal() {
    let home = Home::new();
    let mut game = Pty::game_after(&home, MAKE_NON_BLOCKING, "run");
    game.wait_for(">");
    game.stalled(|game| {
        game.send("hero new Gaspard 80 0 0\r");
        // Time to try the echo, which leaves no trace to wait for.
        std::thread::sleep(std::time::Duration::from_millis(300));
    });
    wait_until_saved(&home, HERO);
    game.send("quit\r");
    assert_eq!(game.program.status(), 0);
}

#[test]
fn only_ascii_is_sent_where_the_terminal_or_the_locale_says_so() {
    let cases = [
        ("export TERM=linux", true),
        ("export TERM=vt220", true),
        ("export LC_ALL=fr_FR.ISO-8859-1", true),
        ("export LC_ALL= LC_CTYPE=en_GB.ISO-8859-15 LANG=en_GB.UTF-8", true),
        ("export LC_ALL=en_GB.UTF-8 LANG=en_GB.ISO-8859-15", false),
        ("export LC_ALL=C", false),
        ("unset LC_ALL", false),
    ];
    for (setup, is_ascii) in cases {
        let home = Home::new();
        assert_eq!(workshop_after(&home, setup).output().is_ascii(), is_ascii, "{setup}");
    }
}

#[test]
fn a_dumb_terminal_gets_one_plain_line_that_points_to_line_mode() {
    let home = Home::new();
    let mut game = Pty::game_after(&home, "export TERM=dumb", WORKSHOP);
    assert_eq!(game.program.status(), 2);
    game.wait_for("quatrefoil run");
    assert!(!game.output().trim_end().contains(char::is_control), "{:?}", game.output());
    assert_eq!(home.list("saves"), [""; 0]);
}

#[test]
fn without_an_alternate_screen_the_prompt_comes_back_on_a_clean_one() {
    let home = Home::new();
    let mut game = workshop(&home);
    make_a_move(&mut game);
    game.quit();
    let mut one_screen = vt100::Parser::new(24, 80, 0);
    one_screen
        .process(game.output().replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!(one_screen.screen().contents().trim(), "");
    assert_eq!(one_screen.screen().cursor_position(), (0, 0));
    assert!(cells(one_screen.screen()).all(|cell| cell.bgcolor() == Color::Default));
}

/// How many colours the codes of the first frame need.
fn colours_sent(home: &Home, variables: &str, arguments: &str) -> u32 {
    let game =
        Pty::game_after(home, &format!("export {variables}"), &format!("{WORKSHOP} {arguments}"));
    game.wait_for_a_frame();
    let has_colour = cells(&game.screen()).any(|cell| cell.fgcolor() != Color::Default);
    match game.output() {
        output if output.contains("[38;2;") => TRUE_COLOUR,
        output if output.contains("[38;5;") => 256,
        _ if has_colour => 16,
        _ => 0,
    }
}

#[test]
fn a_terminal_is_sent_the_colours_that_it_has_and_no_other_program_is_started() {
    let cases = [
        ("COLORTERM=truecolor", TRUE_COLOUR),
        ("TERM=xterm-kitty", TRUE_COLOUR),
        ("TERM=xterm-256color", 256),
        ("TERM=xterm", 16),
        ("TERM=tmux-256color TMUX=a COLORTERM=truecolor", TRUE_COLOUR),
        ("TERM=screen TMUX=a COLORTERM=truecolor", TRUE_COLOUR),
        ("TERM=tmux-256color TMUX=a", 256),
        ("TERM=xterm-256color STY=a COLORTERM=truecolor", 256),
        ("TERM=screen.xterm-kitty TERM_PROGRAM=mintty", 256),
        ("TERM=ansi COLORTERM=truecolor", 16),
        ("TERM=linux", 16),
        ("TERM=vt100 COLORTERM=truecolor", 0),
        ("CI=true COLORTERM=truecolor", TRUE_COLOUR),
        ("GITHUB_ACTIONS=true", 16),
    ];
    for (variables, colours) in cases {
        let home = Home::new();
        home.write("tmux", "#!/bin/sh\n: >started");
        let variables = format!("{variables} PATH=.:$PATH; chmod +x tmux");
        assert_eq!(colours_sent(&home, &variables, ""), colours, "{variables}");
        assert!(!home.path("started").exists(), "{variables}");
    }
}

#[test]
fn the_game_paints_its_own_background_from_256_colours_up() {
    let background = |setup| {
        let home = Home::new();
        workshop_after(&home, setup).screen().cell(23, 79).unwrap().bgcolor()
    };
    assert!(matches!(background("export COLORTERM=truecolor"), Color::Rgb(..)));
    assert!(matches!(background("export TERM=xterm-256color"), Color::Idx(16..)));
    assert_eq!(background("export TERM=xterm"), Color::Default);
}

#[test]
fn any_no_color_removes_every_colour_but_keeps_bold_and_reverse() {
    for value in ["1", "please"] {
        let home = Home::new();
        let game = workshop_after(&home, &format!("export COLORTERM=truecolor NO_COLOR={value}"));
        let tab = game.find(HERO_TAB);
        let screen = game.screen();
        for cell in cells(&screen) {
            assert_eq!((cell.fgcolor(), cell.bgcolor()), (Color::Default, Color::Default));
        }
        let selected = screen.cell(tab.row as u16, tab.column as u16).unwrap();
        assert!(selected.bold() && selected.inverse());
    }
}

#[test]
fn a_theme_from_a_flag_or_a_setting_beats_no_color() {
    let variables = "COLORTERM=truecolor NO_COLOR=1";
    assert_eq!(colours_sent(&Home::new(), variables, "--theme dark"), TRUE_COLOUR);
    let home = Home::new();
    home.write("config.toml", "theme = 'light'");
    assert_eq!(colours_sent(&home, variables, ""), TRUE_COLOUR);
}

#[test]
fn the_hidden_cursor_rests_on_the_selection_for_a_screen_reader() {
    let home = Home::new();
    let mut game = Pty::game(&home, "");
    game.wait_for_selection("Lessons");
    game.send("j");
    game.wait_for_selection("Minigames");
    assert!(game.screen().hide_cursor());
}

#[test]
fn the_language_is_the_first_that_the_variables_ask_for_and_the_game_speaks() {
    const FRENCH: &str = "graine";
    const ENGLISH: &str = "seed";
    let cases = [
        ("LANG=fr_CA.UTF-8", FRENCH),
        ("LANG=de_DE.UTF-8", ENGLISH),
        ("LANGUAGE=fr:en LANG=en_US.UTF-8", FRENCH),
        ("LANGUAGE=en:fr LANG=fr_FR.UTF-8", ENGLISH),
        ("LANGUAGE=br:fr_FR:en LANG=C.UTF-8", FRENCH),
        ("LANGUAGE=fr", FRENCH),
        ("LANGUAGE=frr:de LANG=de_DE.UTF-8", ENGLISH),
        ("LC_MESSAGES=fr_FR LANG=en_US", FRENCH),
        ("LC_ALL=de_DE LANG=fr_FR", ENGLISH),
        ("LC_ALL=C LANGUAGE=fr LANG=fr_FR", ENGLISH),
    ];
    for (variables, word) in cases {
        let home = Home::new();
        let mut command = home.command("run");
        command.env_clear().envs(variables.split(' ').filter_map(|it| it.split_once('=')));
        let outcome = Outcome::of(&mut command, "").exits(0);
        assert!(outcome.err.starts_with(word), "{variables}: {}", outcome.err);
    }
}
