//! What must stay flat: a key in a very large workshop, a key during a save, and memory over a long sitting.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    Outcome,
    game::Game,
    keys::{DOWN, LEFT, RIGHT, UP, pasted},
    programs::Program,
    table::{Table, mebibytes, median, millis},
    terminal::Terminal,
};

const PRESSES: usize = 11;
const ARENA: &str = "2";
const MAIL: &str = "4";
const HOUR_OF_KEYS: [&str; 12] =
    ["\t", UP, DOWN, LEFT, RIGHT, RIGHT, "\r", "\r", "\r", "\r", "n", "N"];

/// An army of ten battalions of 10,000, a target for each of its blows, and a street of 10,000 doors.
fn large_workshop() -> String {
    let mut script = "arena purse 1000000000\narena army Host human\n".to_owned();
    script.extend(
        (0..10).map(|n| format!("arena battalion b{n} orc 10000\narena enlist Host b{n}\n")),
    );
    script.extend((0..PRESSES).map(|n| format!("arena recruit troll Target{n}\n")));
    script.extend((1..=10_000).map(|n| format!("mail house\nmail family {n} Family{n}\n")));
    script
}

/// Types a line on the command line, and times its Enter.
fn enter(terminal: &mut Terminal, line: &str) -> Outcome<Duration> {
    terminal.press(":")?;
    terminal.press(&pasted(line))?;
    terminal.press("\r")
}

fn is_saving(home: &Path) -> Outcome<bool> {
    let mut files = fs::read_dir(home.join("saves"))?.flatten();
    Ok(files.any(|file| file.file_name().to_string_lossy().starts_with('.')))
}

/// A save is being written for as long as its temporary file is there.
fn wait_for_a_save(terminal: &mut Terminal, home: &Path) -> Outcome {
    let started = Instant::now();
    while !is_saving(home)? {
        if started.elapsed() > Duration::from_secs(5) {
            return Err(terminal.failure("no save was written").into());
        }
        terminal.wait(Duration::from_millis(1));
    }
    Ok(())
}

pub fn workshop(game: &Game, table: &Table) -> Outcome {
    let home = tempfile::tempdir()?;
    game.run_script(home.path(), &large_workshop(), "--slot large")?;
    let mut terminal = Terminal::start(&game.line("--slot large"), home.path())?;
    let report = |what: &str, cell| table.row(&format!("large workshop: {what}"), [cell]);
    report("first frame", millis(terminal.first_frame));

    let mut to_arena = vec![];
    let mut to_mail = vec![];
    for _ in 0..PRESSES {
        to_arena.push(terminal.press(ARENA)?);
        to_mail.push(terminal.press(MAIL)?);
    }
    for (name, tab, arrow, switches) in
        [("Arena", ARENA, DOWN, to_arena), ("Mail", MAIL, RIGHT, to_mail)]
    {
        report(&format!("switch to the {name} tab"), millis(median(switches)));
        terminal.press(tab)?;
        let arrows = (0..PRESSES).map(|_| terminal.press(arrow)).collect::<Outcome<_>>()?;
        report(&format!("an arrow on the {name} tab"), millis(median(arrows)));
    }

    let mut letters = vec![];
    let mut meanwhile = vec![];
    for number in 0..PRESSES {
        letters.push(enter(&mut terminal, &format!("mail send Family{} Hello", 10_000 - number))?);
        wait_for_a_save(&mut terminal, home.path())?;
        meanwhile.push(terminal.press(RIGHT)?);
    }
    report("a letter to the far end of the street", millis(median(letters)));
    report("a key while it is being saved", millis(median(meanwhile)));

    terminal.press(ARENA)?;
    let blows = (0..PRESSES).map(|n| enter(&mut terminal, &format!("arena attack Host Target{n}")));
    report("a blow by 100,000 fighters", millis(median(blows.collect::<Outcome<_>>()?)));
    report("peak memory", mebibytes(terminal.usage().peak_bytes));
    Ok(())
}

pub fn hour(game: &Game, table: &Table) -> Outcome {
    let minigames = Program::quatrefoil(game, "--mode minigames --seed 1 --pace manual", "")?;
    let mut terminal = minigames.in_play()?;
    let mut dice = 1_u64;
    let mut pressed = 0;
    for (count, label) in [(1_000, "1,000"), (10_000, "10,000")] {
        while pressed < count {
            // Knuth's linear congruential generator: the same keys on every run.
            dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            terminal.send(HOUR_OF_KEYS[(dice >> 33) as usize % HOUR_OF_KEYS.len()])?;
            // Not every key changes the screen.
            terminal.read(Duration::from_millis(2));
            while terminal.read(Duration::ZERO).is_some() {}
            pressed += 1;
        }
        terminal.wait(Duration::from_millis(700));
        terminal.require_running()?;
        let memory = mebibytes(terminal.usage().resident_bytes);
        table.row(&format!("memory after {label} keys"), [memory]);
    }
    Ok(())
}
