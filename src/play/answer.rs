//! Answers a request in words and as data.

use serde_json::json;

use super::{
    Play,
    show::{self, Data},
};
use crate::{
    bots::{self, Reason},
    command::{self, Print, Request, Slip},
    game::{Command, Event, Game, Mode, Refusal, Tab, View},
    rules::{Keyword, Name, Timestamp, loosely},
    text::{Describe, Lang, Say, campaign::share, tr, workshop::describe_thing},
};

pub struct Answer {
    pub text: Vec<String>,
    pub data: Data,
}

impl Answer {
    pub fn plain(text: Vec<String>) -> Self {
        Self { text, data: show::data(&json!({})) }
    }
}

/// Some events only matter to an animation, and say nothing.
pub fn sentences(events: &[Event], lang: Lang) -> Vec<String> {
    events.iter().map(|event| event.say(lang)).filter(|sentence| !sentence.is_empty()).collect()
}

/// The planner's next move, and why in words.
pub fn hint(game: &Game, tab: Option<Tab>, lang: Lang) -> Result<(Command, String), Refusal> {
    let (command, reason) = bots::advise(game, tab)?;
    let reason = match reason {
        Reason::Outskirts(reason) => reason.say(lang),
        Reason::Gates(reason) => reason.say(lang),
        Reason::Nursery(reason) => reason.say(lang),
        Reason::Round(reason) => reason.say(lang),
        Reason::Campaign(reason) => reason.say(lang),
    };
    Ok((command, reason))
}

impl Play {
    /// The error is a sentence. Files are the front end's business, so their requests are refused here.
    pub fn answer(
        &mut self,
        request: &Request,
        now: Timestamp,
        lang: Lang,
    ) -> Result<Answer, String> {
        let answer = match request {
            Request::Do(command) => self.carry_out(command, now, lang),
            Request::Show(tab) => self.show(*tab, lang),
            Request::ShowNamed(name) => self.show_named(name, lang),
            Request::Moves(tab) => self.moves(*tab, lang),
            Request::Hint(tab) => self.hint(*tab, now, lang),
            Request::Help(word) => {
                return self.help(word.as_deref(), lang).map_err(|slip| slip.say(lang));
            }
            Request::Export(_) | Request::Import(_) => Err(Refusal::NotInThisMode),
        };
        answer.map_err(|refusal| refusal.say(lang))
    }

    fn carry_out(
        &mut self,
        command: &Command,
        now: Timestamp,
        lang: Lang,
    ) -> Result<Answer, Refusal> {
        let known = self.finished.len();
        let events = self.apply(command, now, lang)?;
        let mut text = sentences(&events, lang);
        for score in &self.finished[known..] {
            let par =
                bots::par(&self.game, score.tab).map_or("-".to_owned(), |par| lang.amount(par));
            text.push(tr!(lang, "command-ending", score = score.score, par, seed = score.seed));
        }
        Ok(Answer { text, data: show::reply(&events, lang) })
    }

    fn show(&self, tab: Option<Tab>, lang: Lang) -> Result<Answer, Refusal> {
        let Some(tab) = tab else {
            let view = self.game.campaign().ok_or(Refusal::NotInThisMode)?;
            let mut text = view.describe(lang);
            if view.progress.over {
                text.extend(share(
                    &view,
                    self.game.deal().level,
                    self.game.mode() == Mode::Daily,
                    lang,
                ));
            }
            return Ok(Answer { text, data: self.with_attempt(show::campaign(&view, lang), None) });
        };
        let view = self.game.view(tab);
        match &view {
            View::Hero(heroes) => drop(heroes.selected()?),
            View::Nursery(None) => return Err(Refusal::NoColony),
            _ => {}
        }
        Ok(Answer {
            text: view.describe(lang),
            data: self.with_attempt(show::view(&view, lang), Some(tab)),
        })
    }

    /// Adds what the screen shows around a scored game: its seed, and at its end par.
    fn with_attempt(&self, data: Data, scope: Option<Tab>) -> Data {
        let tab = scope.unwrap_or(Tab::Hero);
        let Some(attempt) = self.game.attempt(tab).filter(|_| self.game.scope(tab) == scope) else {
            return data;
        };
        let mut extra = json!({ "seed": attempt.seed });
        // The colony's own `show` has its par.
        if scope != Some(Tab::Colony)
            && self.game.progress(tab).is_some_and(|progress| progress.over)
        {
            extra["par"] = json!(bots::par(&self.game, scope));
        }
        show::joined(&data, &show::data(&extra))
    }

    fn show_named(&self, name: &Name, lang: Lang) -> Result<Answer, Refusal> {
        let View::Arena(view) = self.game.view(Tab::Arena) else {
            return Err(Refusal::NotInThisMode);
        };
        let thing = view.arena.find(name)?;
        Ok(Answer {
            text: describe_thing(&view, thing, lang),
            data: show::workshop::thing(&view, thing),
        })
    }

    fn moves(&self, tab: Option<Tab>, lang: Lang) -> Result<Answer, Refusal> {
        let commands: Vec<_> = self.game.moves(tab)?.iter().map(Print::print).collect();
        let data = show::data(&json!({ "commands": commands }));
        Ok(Answer {
            text: if commands.is_empty() { vec![tr!(lang, "command-no-moves")] } else { commands },
            data,
        })
    }

    fn hint(&mut self, tab: Option<Tab>, now: Timestamp, lang: Lang) -> Result<Answer, Refusal> {
        let (command, reason) = hint(&self.game, tab, lang)?;
        self.apply(
            &Command::Hinted(command.tab().and_then(|tab| self.game.scope(tab))),
            now,
            lang,
        )?;
        let command = command.print();
        let data = show::data(&json!({ "command": command, "reason": reason }));
        Ok(Answer { text: vec![tr!(lang, "command-hint", command, reason)], data })
    }

    fn help(&self, word: Option<&str>, lang: Lang) -> Result<Answer, Slip> {
        let (mode, wanted) = (self.game.mode(), loosely(word.unwrap_or_default()));
        let about = |form: &&command::Form| {
            wanted.split_whitespace().all(|word| form.keywords.contains(&word))
        };
        let line = |form: &command::Form| {
            tr!(lang, "command-help-line", usage = form.usage, help = tr!(lang, form.help))
        };
        let lines: Vec<_> = command::forms(mode).filter(about).map(line).collect();
        if lines.is_empty() {
            let mut known = command::following(mode, &[]);
            known
                .extend(Tab::ALL.iter().flat_map(|tab| command::following(mode, &[tab.keyword()])));
            return Err(Slip::UnknownWord { word: wanted, known });
        }
        Ok(Answer::plain(lines))
    }
}
