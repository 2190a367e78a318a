//! What must stay flat: a key in a very large workshop, a key during a save, and memory over a long sitting.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use crate::{
    Outcome,
    game::{Game, home_without_motion},
    keys::{COMMAND_LINE, DOWN, END, ENTER, HOME, LEFT, RIGHT, TAB, UP, pasted},
    table::{self, mebibytes, median, millis},
    terminal::{MEDIUM, Terminal},
};

const PRESSES: usize = 11;
const DOORS: usize = 10_000;
/// They bring the large workshop's save to about 16 MiB.
const LETTERS: usize = 15_000;
const ARENA: &str = "2";
const MAIL: &str = "4";
const SAVE_PATIENCE: Duration = Duration::from_secs(30);
const HOUR_OF_KEYS: [&str; 12] =
    [TAB, UP, DOWN, LEFT, RIGHT, RIGHT, ENTER, ENTER, ENTER, ENTER, "n", "N"];

/// An army of ten battalions of 10,000, a target for each of its blows, and a street of 10,000 doors.
fn large_workshop() -> String {
    let mut script = "arena purse 1000000000\narena army Host human\n".to_owned();
    for number in 0..10 {
        script += &format!("arena battalion b{number} orc 10000\narena enlist Host b{number}\n");
    }
    for number in 0..PRESSES {
        script += &format!("arena recruit troll Target{number}\n");
    }
    for number in 1..=DOORS {
        script += &format!("mail house\nmail family {number} Family{number}\n");
    }
    script
}

pub fn workshop(game: &Game) -> Outcome {
    let home = home_without_motion()?;
    game.run_script(home.path(), &large_workshop(), "--slot large")?;
    let mut terminal = Terminal::start(game, home.path(), MEDIUM, "--slot large")?;
    report("first frame", vec![terminal.first_frame]);
    tabs(&mut terminal)?;
    letters(&mut terminal, home.path())?;
    blows(&mut terminal)?;
    table::row("large workshop: peak memory", &mebibytes(terminal.usage().peak_bytes));
    Ok(())
}

pub fn replay(game: &Game) -> Outcome {
    let home = home_without_motion()?;
    let letter = |number| format!("mail send Family{} {}\n", number % DOORS + 1, "word ".repeat(8));
    let script = large_workshop() + &(0..LETTERS).map(letter).collect::<String>();
    game.run_script(home.path(), &script, "--slot large --record large.json")?;
    let size = fs::metadata(home.path().join("saves/large.json"))?.len();
    table::row("long workshop: its save", &mebibytes(Some(size)));
    let sittings = [
        ("playing", "--slot large", [ARENA, MAIL, DOWN, ARENA]),
        ("watching its replay", "replay large.json", [END, LEFT, HOME, END]),
        ("watching its save", "replay saves/large.json", [END, LEFT, HOME, END]),
    ];
    for (what, call, keys) in sittings {
        let mut terminal = Terminal::start(game, home.path(), MEDIUM, call)?;
        for key in keys {
            terminal.press(key)?;
        }
        let peak = mebibytes(terminal.usage().peak_bytes);
        table::row(&format!("long workshop: peak memory, {what}"), &peak);
    }
    Ok(())
}

fn report(what: &str, samples: Vec<Duration>) {
    table::row(&format!("large workshop: {what}"), &millis(median(samples)));
}

fn tabs(terminal: &mut Terminal) -> Outcome {
    let mut to_arena = vec![];
    let mut to_mail = vec![];
    for _ in 0..PRESSES {
        to_arena.push(terminal.press(ARENA)?);
        to_mail.push(terminal.press(MAIL)?);
    }
    report("switch to the Arena tab", to_arena);
    report("switch to the Mail tab", to_mail);
    Ok(())
}

fn letters(terminal: &mut Terminal, home: &Path) -> Outcome {
    let mut letters = vec![];
    let mut meanwhile = vec![];
    for number in 0..PRESSES {
        letters.push(terminal.enter(&format!("mail send Family{} Hello", DOORS - number))?);
        wait_for_a_save(terminal, home)?;
        meanwhile.push(terminal.press(ARENA)?);
        terminal.press(MAIL)?;
    }
    report("a letter to the far end of the street", letters);
    report("switch to the Arena tab during a save", meanwhile);
    Ok(())
}

fn blows(terminal: &mut Terminal) -> Outcome {
    terminal.press(ARENA)?;
    let mut blows = vec![];
    for number in 0..PRESSES {
        blows.push(terminal.enter(&format!("arena attack Host Target{number}"))?);
    }
    report("a blow by 100,000 fighters", blows);
    terminal.press(COMMAND_LINE)?;
    terminal.press(&pasted("arena attack Host "))?;
    let letters = "Target1".split_inclusive(|_| true).map(|letter| terminal.press(letter));
    report("a letter of a name that is being completed", letters.collect::<Outcome<_>>()?);
    Ok(())
}

fn wait_for_a_save(terminal: &Terminal, home: &Path) -> Outcome {
    let started = Instant::now();
    while !is_saving(home)? {
        if started.elapsed() > SAVE_PATIENCE {
            return terminal.fail("no save was written");
        }
        thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}

/// A save is being written for as long as its temporary file is there.
fn is_saving(home: &Path) -> Outcome<bool> {
    let mut files = fs::read_dir(home.join("saves"))?.flatten();
    Ok(files.any(|file| file.file_name().to_string_lossy().starts_with('.')))
}

pub fn hour(game: &Game) -> Outcome {
    let home = tempfile::tempdir()?;
    let call = "--mode minigames --seed 1 --pace manual";
    let mut terminal = Terminal::start(game, home.path(), MEDIUM, call)?;
    let mut keys = random_keys();
    for (more_keys, total) in [(1_000, "1,000"), (9_000, "10,000")] {
        for key in keys.by_ref().take(more_keys) {
            terminal.send(key)?;
            // Not every key changes the screen.
            terminal.next_frame(Duration::from_millis(2));
            terminal.wait(Duration::ZERO);
        }
        terminal.wait(Duration::from_secs(1));
        terminal.require_running()?;
        let memory = mebibytes(terminal.usage().resident_bytes);
        table::row(&format!("memory after {total} keys"), &memory);
    }
    Ok(())
}

/// The same keys on every run, by Knuth's linear congruential generator.
fn random_keys() -> impl Iterator<Item = &'static str> {
    let mut state = 1_u64;
    std::iter::repeat_with(move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        HOUR_OF_KEYS[(state >> 33) as usize % HOUR_OF_KEYS.len()]
    })
}
