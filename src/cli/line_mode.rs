//! `quatrefoil run`: one command a line, from a file or standard input.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;
use serde_json::value::RawValue;

use super::{
    args::Run,
    context::Context,
    output::{Failure, Reader, print, warn},
};
use crate::{
    games::modes::command::{Request, parse},
    kit::text::{Lang, Say, tr},
    play::{Answer, Play},
    store::{self, Cause, Lines, Opened, Opening, Save, SavedClock, Saver, sheets},
    terminal::{self, Patient, environment},
};

#[derive(Serialize)]
#[serde(untagged)]
enum Reply<'a> {
    Accepted { ok: bool, text: &'a [String], data: &'a RawValue },
    Refused { ok: bool, error: &'a str },
}

/// Where the commands come from.
#[derive(PartialEq)]
enum Source {
    Script(PathBuf),
    Pipe,
    Keyboard,
}

impl Source {
    fn of(file: Option<PathBuf>) -> Self {
        match file.filter(|file| file != Path::new("-")) {
            Some(file) => Self::Script(file),
            None if io::stdin().is_terminal() => Self::Keyboard,
            None => Self::Pipe,
        }
    }

    fn open(&self) -> Result<Box<dyn Read>, store::Error> {
        let Self::Script(path) = self else { return Ok(Box::new(Patient(io::stdin()))) };
        let file = File::open(path).map_err(|error| Cause::Read(error).in_file(path))?;
        Ok(Box::new(file))
    }
}

struct LineMode {
    play: Play,
    clock: Option<SavedClock>,
    /// None when nothing is to be written.
    saver: Option<Saver>,
    source: Source,
    is_json: bool,
    keeps_going: bool,
    lang: Lang,
}

pub fn run(call: Run, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    for error in &context.settings_errors {
        warn(&error.say(lang));
    }
    let opening = context.opening(call.playing)?;
    let source = Source::of(call.file);
    let input = source.open().map_err(|error| context.failure(error))?;
    let Opened { play, clock, saver, .. } = open(&opening, context)?;
    let saver = (opening.slot.is_some() || opening.record.is_some()).then_some(saver);
    if let Some(saver) = &saver {
        start_saving(saver, lang);
    }

    let keeps_going = call.keep_going || !matches!(source, Source::Script(_));
    let mut mode = LineMode { play, clock, saver, source, is_json: call.json, keeps_going, lang };
    let outcome = mode.answer_all(Lines::new(input));
    if let Some(saver) = mode.saver {
        saver.close().map_err(|error| context.failure(error))?;
    }
    outcome
}

fn open(opening: &Opening, context: &Context) -> Result<Opened, Failure> {
    let lang = context.lang;
    let spare = environment::spare_seed(opening.mode);
    let opened = store::open(&context.folders, opening, spare, environment::now(), lang)
        .map_err(|error| context.failure(error))?;
    if let Some(notice) = &opened.notice {
        warn(&notice.say(lang));
    }
    if !opened.resumed && opening.seed.is_none() {
        warn(&tr!(lang, "cli-seed", seed = opened.play.game().deal().seed));
    }
    Ok(opened)
}

fn start_saving(saver: &Saver, lang: Lang) {
    saver.on_notice(move |notice| warn(&notice.say(lang)));
    saver.start(move |error| match error {
        Some(error) => warn(&tr!(lang, "file-not-saving", error)),
        None => warn(&tr!(lang, "file-saving-resumed")),
    });
    let saver = saver.clone();
    terminal::before_dying(move || {
        if let Err(error) = saver.close() {
            warn(&error.say(lang));
        }
    });
}

impl LineMode {
    fn answer_all(&mut self, mut lines: Lines<impl Read>) -> Result<(), Failure> {
        let is_prompting = self.source == Source::Keyboard && !self.is_json;
        if is_prompting {
            warn(&tr!(self.lang, "cli-welcome", mode = self.play.game().mode()));
        }
        let mut has_failed = false;
        for number in 1_u64.. {
            if is_prompting {
                let _ = io::stderr().write_all(b"> ");
            }
            let answer = match lines.next() {
                Some(Ok(line)) => self.answer(&line),
                Some(Err(cause)) => Err(cause.say(self.lang)),
                None => break,
            };
            // An empty line or a comment gets no reply.
            let Some(answer) = answer.transpose() else { continue };
            let reader = print(&self.reply(&answer), self.lang)?;
            if let Err(why) = &answer {
                self.report_refusal(why, number);
                // A slip at the keyboard is no failure of the call.
                has_failed = self.source != Source::Keyboard;
            }
            if reader == Reader::Gone || (has_failed && !self.keeps_going) {
                break;
            }
        }
        if has_failed { Err(Failure::Refused(vec![])) } else { Ok(()) }
    }

    /// What goes to standard output.
    fn reply(&self, answer: &Result<Answer, String>) -> String {
        if self.is_json {
            let reply = match answer {
                Ok(Answer { text, data }) => Reply::Accepted { ok: true, text, data },
                Err(error) => Reply::Refused { ok: false, error },
            };
            return serde_json::to_string(&reply).unwrap_or_default() + "\n";
        }
        let Ok(Answer { text, .. }) = answer else { return String::new() };
        text.iter().map(|line| format!("{line}\n")).collect()
    }

    fn report_refusal(&self, why: &str, line: u64) {
        match &self.source {
            Source::Script(file) => warn(&format!("{}:{line}: {why}", file.display())),
            // The program at the other end has it in the reply.
            Source::Pipe | Source::Keyboard if self.is_json => {}
            Source::Pipe => warn(&format!("stdin:{line}: {why}")),
            Source::Keyboard => warn(why),
        }
    }

    fn answer(&mut self, line: &str) -> Result<Option<Answer>, String> {
        let lang = self.lang;
        let now = environment::now();
        let request = match parse(line, self.play.game().mode()).map_err(|error| error.say(lang))? {
            None => return Ok(None),
            Some(Request::Export(path)) => {
                let sentence = sheets::export(self.play.game(), &path, lang)?;
                return Ok(Some(Answer::plain(vec![sentence])));
            }
            Some(Request::Import(path)) => {
                Request::Do(sheets::import(&path).map_err(|error| error.say(lang))?)
            }
            Some(request) => request,
        };
        let answer = self.play.answer(&request, now, lang)?;
        let outcomes = self.play.take_finished();
        let has_changed = matches!(request, Request::Do(_) | Request::Hint(_));
        if has_changed && let Some(saver) = &self.saver {
            let has_a_result = outcomes.iter().any(|outcome| outcome.score.is_some());
            saver.submit(Save::of(&self.play, self.clock, now), outcomes, lang);
            if has_a_result {
                // A result that has been told must outlive a kill. The writer reports a failure.
                let _ = saver.flush();
            }
        }
        Ok(Some(answer))
    }
}
