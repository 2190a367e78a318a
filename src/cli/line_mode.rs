//! `quatrefoil run`: one command a line, from a file or standard input.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Write},
    path::Path,
};

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Context, Failure, args::Run, print, warn};
use crate::{
    games::modes::command::{Request, parse},
    kit::text::{Lang, Say, tr},
    play::{Answer, Play},
    store,
    store::{Cause, Lines, Opened, Save, SavedClock, Saver, sheets},
    terminal,
    terminal::{Patient, environment},
};

#[derive(Serialize)]
#[serde(untagged)]
enum Reply<'a> {
    Accepted { ok: bool, text: &'a [String], data: &'a RawValue },
    Refused { ok: bool, error: &'a str },
}

struct Sitting {
    play: Play,
    clock: Option<SavedClock>,
    /// None when nothing is to be written.
    saver: Option<Saver>,
    lang: Lang,
}

pub fn run(call: Run, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    let file = call.file.as_deref().filter(|file| *file != Path::new("-"));
    let opening = context.opening(call.playing)?;
    let source: Box<dyn BufRead> = match file {
        Some(file) => Box::new(BufReader::new(
            File::open(file).map_err(|error| context.failure(Cause::Read(error).in_file(file)))?,
        )),
        None => Box::new(BufReader::new(Patient(io::stdin()))),
    };
    let opened = store::open(
        &context.folders,
        &opening,
        environment::spare_seed(opening.mode),
        environment::now(),
        lang,
    );
    let Opened { play, clock, saver, resumed, notice } =
        opened.map_err(|error| context.failure(error))?;
    notice.inspect(|notice| warn(&notice.say(lang)));
    if !resumed && opening.seed.is_none() {
        warn(&tr!(lang, "cli-seed", seed = play.game().deal().seed));
    }
    let saver = (opening.slot.is_some() || opening.record.is_some()).then_some(saver);
    if let Some(saver) = saver.clone() {
        saver.start(move |error| match error {
            Some(error) => warn(&tr!(lang, "file-not-saving", error)),
            None => warn(&tr!(lang, "file-saving-resumed")),
        });
        terminal::before_dying(move || {
            drop(saver.close().inspect_err(|error| warn(&error.say(lang))))
        });
    }

    let mut sitting = Sitting { play, clock, saver, lang };
    let outcome =
        sitting.read(Lines::new(source), file, call.json, call.keep_going || file.is_none());
    sitting
        .saver
        .map_or(Ok(()), |saver| saver.close())
        .map_err(|error| context.failure(error))
        .and(outcome)
}

impl Sitting {
    fn read(
        &mut self,
        mut lines: Lines<impl BufRead>,
        file: Option<&Path>,
        json: bool,
        keep_going: bool,
    ) -> Result<(), Failure> {
        let lang = self.lang;
        let prompt = file.is_none() && io::stdin().is_terminal();
        if prompt && !json {
            warn(&tr!(lang, "cli-welcome", mode = self.play.game().mode()));
        }
        let mut refused = false;
        for number in 1_u64.. {
            if prompt && !json {
                let _ = io::stderr().write_all(b"> ");
            }
            let Some(line) = lines.next() else { break };
            let Some(answer) = line
                .map_err(|cause| cause.say(lang))
                .and_then(|line| self.answer(&line))
                .transpose()
            else {
                continue;
            };
            let reply = match &answer {
                Ok(Answer { text, data }) => Reply::Accepted { ok: true, text, data },
                Err(error) => Reply::Refused { ok: false, error },
            };
            let written = match &answer {
                _ if json => serde_json::to_string(&reply).unwrap_or_default() + "\n",
                Ok(answer) => answer.text.iter().flat_map(|line| [line, "\n"]).collect(),
                Err(_) => String::new(),
            };
            let still_read = print(&written, lang)?;
            match (&answer, file) {
                (Err(error), Some(file)) => warn(&format!("{}:{number}: {error}", file.display())),
                (Err(error), None) if prompt && !json => warn(error),
                (Err(error), None) if !json => warn(&format!("stdin:{number}: {error}")),
                _ => {}
            }
            refused |= answer.is_err() && !prompt;
            if !still_read || refused && !keep_going {
                break;
            }
        }
        if refused { Err(Failure::Refused(vec![])) } else { Ok(()) }
    }

    fn answer(&mut self, line: &str) -> Result<Option<Answer>, String> {
        let lang = self.lang;
        let now = environment::now();
        let request = match parse(line, self.play.game().mode()).map_err(|error| error.say(lang))? {
            None => return Ok(None),
            Some(Request::Export(path)) => {
                return Ok(Some(Answer::plain(vec![sheets::export(
                    self.play.game(),
                    &path,
                    lang,
                )?])));
            }
            Some(Request::Import(path)) => {
                Request::Do(sheets::import(&path).map_err(|error| error.say(lang))?)
            }
            Some(request) => request,
        };
        let answer = self.play.answer(&request, now, lang)?;
        let scores = self.play.take_finished();
        if let (Some(saver), Request::Do(_) | Request::Hint(_)) = (&self.saver, request) {
            saver.submit(Save::of(&self.play, self.clock, now), scores, lang);
        }
        Ok(Some(answer))
    }
}
