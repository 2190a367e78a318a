//! A fixed run of keys through a game at 200×60, and the one that is answered last.

use std::{fs, path::Path, time::Duration};

use crate::{
    Outcome,
    game::{Game, home_without_motion},
    keys::{DOWN, ESC, HELP, LEFT, RIGHT, UP},
    table::{self, median, millis},
    terminal::{LARGE, Terminal},
};

const RUNS: usize = 3;
/// A key that changes nothing gets no frame.
const NO_ANSWER: Duration = Duration::from_millis(100);
const LOOKING_AROUND: [&str; 6] = [DOWN, RIGHT, UP, LEFT, HELP, ESC];
const MOVES_BETWEEN_LOOKS: usize = 8;

enum Step {
    Key(String),
    /// Typed on the command line, and timed from its Enter.
    Line(String),
}

pub struct Tour {
    call: String,
    steps: Vec<Step>,
    /// What the screen holds if every step did as it was meant to.
    last_words: &'static str,
}

impl Tour {
    pub fn of(call: &str) -> Self {
        Self { call: call.to_owned(), steps: vec![], last_words: "" }
    }

    pub fn keys(mut self, keys: &[&str]) -> Self {
        self.steps.extend(keys.iter().map(|key| Step::Key((*key).to_owned())));
        self
    }

    pub fn looking_around(self) -> Self {
        self.keys(&LOOKING_AROUND)
    }

    pub fn playing(mut self, moves: &[String]) -> Self {
        for some in moves.chunks(MOVES_BETWEEN_LOOKS) {
            self = self.looking_around();
            self.steps.extend(some.iter().cloned().map(Step::Line));
        }
        self
    }

    pub fn ending_on(self, last_words: &'static str) -> Self {
        Self { last_words, ..self }
    }

    /// Each run has a copy of `home`. A step counts by its median, so that one stall of the machine does not.
    pub fn report(&self, game: &Game, home: &Path, name: &str) -> Outcome {
        let mut starts = vec![];
        let mut answers = vec![vec![]; self.steps.len()];
        for _ in 0..RUNS {
            let copy = home_without_motion()?;
            copy_folder(home, copy.path())?;
            let mut terminal = Terminal::start(game, copy.path(), LARGE, &self.call)?;
            starts.push(terminal.first_frame);
            for (step, times) in self.steps.iter().zip(&mut answers) {
                match step {
                    Step::Key(key) => times.extend(terminal.press_within(key, NO_ANSWER)?),
                    Step::Line(line) => times.push(terminal.enter(line)?),
                }
            }
            terminal.require_words(self.last_words)?;
        }
        let steps = answers.into_iter().map(median).zip(&self.steps);
        let (time, step) = steps.max_by_key(|(time, _)| *time).ok_or("a tour with no step")?;
        let input = match step {
            Step::Key(key) => format!("{:.12}", key.escape_debug().to_string()),
            Step::Line(line) => format!(":{line}"),
        };
        let [start, time] = [median(starts), time].map(millis);
        table::row(name, &format!("first frame {start}; slowest key {time}, `{input}`"));
        Ok(())
    }
}

fn copy_folder(from: &Path, to: &Path) -> Outcome {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
