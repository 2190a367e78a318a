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
    games::command::parse,
    kit::{
        command::Request,
        game::{Practice, Scope},
        json::Answer,
        text::{Lang, Say, tr},
    },
    play::{Play, Response},
    store::{self, Cause, Lines, Opened, Opening, Save, SavedClock, Saver, SeenDeals, sheets},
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
    seen: SeenDeals,
    has_quit: bool,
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
    let Opened { play, clock, saver, seen, .. } = open(&opening, context)?;
    let saver = (opening.slot.is_some() || opening.record.is_some()).then_some(saver);
    if let Some(saver) = &saver {
        start_saving(saver, lang);
    }

    let keeps_going = call.keep_going || !matches!(source, Source::Script(_));
    let mut mode = LineMode {
        play,
        clock,
        saver,
        seen,
        has_quit: false,
        source,
        is_json: call.json,
        keeps_going,
        lang,
    };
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
    let is_seen = opened.play.game().earnings(Scope::Town).practice == Practice::SEEN;
    if is_seen && !opened.resumed && (opening.slot.is_some() || opening.on_screen) {
        warn(&tr!(lang, "common-cost-seen"));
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
            if self.has_quit || reader == Reader::Gone || (has_failed && !self.keeps_going) {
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

    /// None for a line that gets no reply.
    fn answer(&mut self, line: &str) -> Result<Option<Answer>, String> {
        let request = parse(line, self.play.game().mode()).map_err(|error| error.say(self.lang))?;
        request.map(|request| self.carry_out(request)).transpose()
    }

    /// Does at once what the screen leaves to effects.
    fn carry_out(&mut self, request: Request) -> Result<Answer, String> {
        let lang = self.lang;
        match self.play.dispatch(request, environment::now(), lang)? {
            Response::Moved(_, events) => {
                let mut answer = self.play.report(&events, lang);
                answer.text.extend(self.look_up_deals());
                self.save();
                Ok(answer)
            }
            Response::Told(answer) => Ok(answer),
            Response::Think(question) => {
                let hint = question.think()?;
                self.carry_out(hint.cost.clone().into())?;
                Ok(hint.answer(lang))
            }
            Response::Export(sheet, path) => {
                Ok(Answer::plain(vec![sheets::export(&sheet, &path, lang)?]))
            }
            Response::Import(path) => {
                let sheet = sheets::read(&path).map_err(|error| error.say(lang))?;
                let command = self.play.game().import_hero(sheet).map_err(|it| it.say(lang))?;
                self.carry_out(Request::Do(command))
            }
            Response::Quit => {
                self.has_quit = true;
                Ok(Answer::plain(vec![]))
            }
        }
    }

    /// Says so, if a game that has just been dealt or begun turns out to be practice.
    fn look_up_deals(&mut self) -> Option<String> {
        let sightings = self.play.take_sightings().into_iter().filter(|_| self.saver.is_some());
        // Each is looked up, since that is what leaves its mark.
        let seen = sightings.filter(|it| self.seen.look_up(it)).collect::<Vec<_>>().pop()?;
        self.play.note_seen(seen.scope).then(|| tr!(self.lang, "common-cost-seen"))
    }

    fn save(&mut self) {
        let outcomes = self.play.take_finished();
        let Some(saver) = &self.saver else { return };
        let has_a_result = outcomes.iter().any(|outcome| outcome.score.is_some());
        saver.submit(Save::of(&self.play, self.clock, environment::now()), outcomes, self.lang);
        if has_a_result {
            // A result that has been told must outlive a kill. The writer reports a failure.
            let _ = saver.flush();
        }
    }
}
