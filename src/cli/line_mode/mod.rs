//! `quatrefoil run`: one command a line, from a file, a pipe or a prompt.

mod prompt;
mod question;
mod source;
mod start;

use serde::Serialize;
use serde_json::value::RawValue;
use source::{Input, Source};

use super::{
    args::Run,
    context::Context,
    output::{Failure, Reader, print, warn},
};
use crate::{
    games::command::parse,
    kit::{
        command::Request,
        game::{AnyCommand, AnyEvent, Scope},
        json::Answer,
        text::{Lang, Length, Say, tr},
    },
    play::{Play, Response},
    store::{Opened, Opening, Save, SavedClock, Saver, SeenDeals, sheets},
    terminal::environment,
};

#[derive(Serialize)]
#[serde(untagged)]
enum Reply<'a> {
    Accepted { ok: bool, text: &'a [String], data: &'a RawValue },
    Refused { ok: bool, error: &'a str },
}

struct LineMode {
    play: Play,
    clock: Option<SavedClock>,
    /// None when nothing is to be written.
    saver: Option<Saver>,
    seen: SeenDeals,
    has_quit: bool,
    source: Source,
    /// Whether a person is typing, who is asked before a regret and spared the forced moves.
    is_prompting: bool,
    /// The command that a yes would carry out.
    pending: Option<AnyCommand>,
    is_json: bool,
    keeps_going: bool,
    lang: Lang,
}

pub fn run(call: Run, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    for error in &context.settings_errors {
        warn(&error.say(lang));
    }
    let source = Source::of(call.file);
    let at_a_prompt = source == Source::Keyboard;
    let mut opening = Opening { at_a_prompt, ..context.opening(call.playing)? };
    let input = source.open(call.json).map_err(|error| context.failure(error))?;
    let is_prompting = matches!(input, Input::Prompt(_));
    let Opened { play, clock, saver, seen, .. } = start::open(&mut opening, context)?;
    let lang = lang.with(play.game().deal().content.guises());
    let saver = (start::has_a_slot(&opening) || opening.record.is_some()).then_some(saver);
    if let Some(saver) = &saver {
        start::keep_saving(saver, lang);
    }
    start::prepare_for_signals(saver.clone(), is_prompting, lang);

    let keeps_going = call.keep_going || !matches!(source, Source::Script(_));
    let mut mode = LineMode {
        play,
        clock,
        saver,
        seen,
        has_quit: false,
        source,
        is_prompting,
        pending: None,
        is_json: call.json,
        keeps_going,
        lang,
    };
    let outcome = mode.answer_all(input);
    if let Some(saver) = mode.saver {
        saver.close().map_err(|error| context.failure(error))?;
    }
    outcome
}

impl LineMode {
    fn answer_all(&mut self, mut input: Input) -> Result<(), Failure> {
        if self.is_prompting {
            warn(&tr!(self.lang, "cli-welcome", mode = self.play.game().mode()));
            if self.play.game().mode().is_guided() {
                let lesson = self.carry_out(Request::Show(Scope::Town, Length::Brief));
                print(&self.reply(&lesson), self.lang)?;
            }
        }
        self.let_the_rival_open()?;
        let mut has_failed = false;
        for number in 1_u64.. {
            let answer = match input.next_line(self.play.game()) {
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

    /// A script gets one reply to each command and no other, so only a person is told of these moves.
    fn let_the_rival_open(&mut self) -> Result<(), Failure> {
        let events = self.play.let_the_rival_move(environment::now(), self.lang);
        if events.is_empty() {
            return Ok(());
        }
        let answer = self.conclude(&events);
        if self.is_prompting {
            print(&self.reply(&Ok(answer)), self.lang)?;
        }
        Ok(())
    }

    /// Saves the game after some moves, and tells of them.
    fn conclude(&mut self, events: &[AnyEvent]) -> Answer {
        let mut answer = self.play.report(events, self.lang);
        answer.text.extend(self.look_up_deals());
        self.save();
        answer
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
        let pending = self.pending.take();
        if let Some((command, agrees)) = pending.clone().zip(question::agrees(line)) {
            return agrees.then(|| self.carry_out(Request::Do(command))).transpose();
        }
        let request = parse(line, self.play.game().mode()).map_err(|error| error.say(self.lang))?;
        // To give the same command again is to say yes.
        if let Some(Request::Do(command)) = &request
            && self.is_prompting
            && pending.as_ref() != Some(command)
            && let Some(lines) = question::before(command, self.play.game(), self.lang)
        {
            self.pending = Some(command.clone());
            return Ok(Some(Answer::plain(lines)));
        }
        request.map(|request| self.carry_out(request)).transpose()
    }

    /// Does at once what the screen leaves to effects.
    fn carry_out(&mut self, request: Request) -> Result<Answer, String> {
        let lang = self.lang;
        match self.play.dispatch(request, environment::now(), lang)? {
            Response::Moved(_, mut events) => {
                events.extend(self.play.let_the_rival_move(environment::now(), lang));
                let mut answer = self.conclude(&events);
                if self.is_prompting
                    && let Some(command) = self.play.game().forced_move()
                {
                    answer.text.extend(self.carry_out(Request::Do(command))?.text);
                }
                Ok(answer)
            }
            Response::Told(answer) => Ok(answer),
            Response::Think(question) => {
                let hint = question.think()?;
                self.carry_out(hint.cost.clone().into())?;
                let mut answer = hint.answer(lang);
                if self.is_prompting && hint.is_costly {
                    answer.text.push(tr!(lang, "common-cost-helped"));
                }
                Ok(answer)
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
