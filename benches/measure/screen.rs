//! What is measured beside the peers: the first frame, a key, memory, and what idling costs.

use std::time::Duration;

use crate::{
    Outcome,
    game::Game,
    programs::Program,
    table::{Table, mebibytes, median, millis},
    terminal::Terminal,
};

const STARTS: u64 = 21;
const PRESSES: usize = 21;
const IDLE_SPELLS: usize = 3;
const IDLE_SPELL: Duration = Duration::from_secs(3);
const MINIGAMES: &str = "--mode minigames --seed 1";

pub fn start(game: &Game, peers: &[Program], table: &Table) -> Outcome {
    let saved = tempfile::tempdir()?;
    game.converse(saved.path(), "--mode campaign --seed 1 --slot late")?
        .follow_hints("", |show| show["day"] == 9)?;
    let mut samples = vec![vec![]; 2 + peers.len()];
    // The programs take turns, so that all meet the same load. Round 0 builds caches and is not counted.
    for round in 0..=STARTS {
        let minigames = Program::quatrefoil(game, &format!("--mode minigames --seed {round}"), "")?;
        let campaign = Terminal::start(&game.line("--slot late"), saved.path())?.first_frame;
        let mut times = vec![minigames.first_frame()?, campaign];
        for peer in peers {
            times.push(peer.first_frame()?);
        }
        if round > 0 {
            samples.iter_mut().zip(times).for_each(|(samples, time)| samples.push(time));
        }
    }
    let medians: Vec<_> = samples.into_iter().map(median).collect();
    let (ours, theirs) = medians.split_at(2);
    for (what, time) in ["new minigames", "campaign saved on day 9"].into_iter().zip(ours) {
        let times = [time].into_iter().chain(theirs).copied();
        table.row(&format!("first frame, {what}"), times.map(millis));
        if let (Some(peer), Some(its_time)) = (peers.first(), theirs.first()) {
            let ratio = format!("1/{:.0}", its_time.div_duration_f64(*time));
            table.row(&format!("… as a share of {}'s", peer.name), [ratio]);
        }
    }
    Ok(())
}

pub fn play(game: &Game, peers: &[Program], table: &Table) -> Outcome {
    let ours = Program::quatrefoil(game, MINIGAMES, "")?;
    let mut answers = vec![];
    let mut peaks = vec![];
    let mut sizes = vec![];
    for program in [&ours].into_iter().chain(peers) {
        let mut terminal = program.in_play()?;
        let mut samples = vec![];
        let (timed, way_back) = program.keys.split_first().ok_or("a peer needs a key to time")?;
        for _ in 0..PRESSES {
            terminal.wait(Duration::from_millis(40));
            samples.push(terminal.press(timed)?);
            for key in way_back {
                terminal.send(key)?;
                terminal.wait(Duration::from_millis(150));
            }
        }
        answers.push(millis(median(samples)));
        peaks.push(mebibytes(terminal.usage().peak_bytes));
        sizes.push(
            program.size().map_or_else(String::new, |it| format!("{:.2} MB", it as f64 / 1e6)),
        );
    }
    table.row("tab switch, or a peer's key", answers);
    table.row("peak memory", peaks);
    table.row("binary", sizes);
    Ok(())
}

struct Idling {
    cpu: Option<Duration>,
    bytes: usize,
}

impl Idling {
    fn of(program: &Program) -> Outcome<Self> {
        let mut terminal = program.in_play()?;
        let mut cpu = vec![];
        let mut bytes = vec![];
        for _ in 0..IDLE_SPELLS {
            let before = terminal.usage().cpu;
            bytes.push(terminal.wait(IDLE_SPELL));
            cpu.push(terminal.usage().cpu.zip(before).map(|(now, then)| now.saturating_sub(then)));
        }
        terminal.require_running()?;
        Ok(Self { cpu: median(cpu), bytes: median(bytes) })
    }

    fn report(all: &[Self], when: &str, table: &Table) {
        let share = |cpu: Duration| format!("{:.3} %", cpu.div_duration_f64(IDLE_SPELL) * 100.0);
        let rate = |it: &Self| format!("{:.0} B/s", it.bytes as f64 / IDLE_SPELL.as_secs_f64());
        let shares = all.iter().map(|it| it.cpu.map_or_else(String::new, share));
        table.row(&format!("idle CPU, {when}"), shares);
        table.row(&format!("idle output, {when}"), all.iter().map(rate));
    }
}

pub fn idle(game: &Game, peers: &[Program], table: &Table) -> Outcome {
    let ours = Program::quatrefoil(game, MINIGAMES, "")?;
    let at_rest = [&ours].into_iter().chain(peers).map(Idling::of).collect::<Outcome<Vec<_>>>()?;
    Idling::report(&at_rest, "no timer", table);
    let colony = format!("{MINIGAMES} --tab colony --pace 30");
    let timed = Idling::of(&Program::quatrefoil(game, &colony, "<space>")?)?;
    if timed.bytes == 0 {
        return Err("the timer did not start".into());
    }
    Idling::report(&[timed], "timer running", table);
    Ok(())
}
