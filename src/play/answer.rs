//! Answers a request in words and as data.

use serde_json::json;

use super::{Play, Score};
use crate::{
    games::{
        Command, Event, Game, Refusal, View,
        campaign::text::share,
        modes::{bot as bots, command, command::Request, json as show},
        workshop::{self, text::describe_thing},
    },
    kit::{
        command::{ParseError, Print},
        game::{Mode, Scope, Tab},
        json::{Data, Show, data, joined},
        text::{Describe, Lang, Say, tr},
    },
    rules::{Keyword, Name, Timestamp, loosely},
};

pub struct Answer {
    pub text: Vec<String>,
    pub data: Data,
}

impl Answer {
    pub fn plain(text: Vec<String>) -> Self {
        Self { text, data: data(&json!({})) }
    }
}

/// Some events only matter to an animation, and say nothing.
pub fn sentences(events: &[Event], lang: Lang) -> Vec<String> {
    events.iter().map(|event| event.say(lang)).filter(|sentence| !sentence.is_empty()).collect()
}

/// The planner's next move, and why in words.
pub fn hint(game: &Game, scope: Scope, lang: Lang) -> Result<(Command, String), Refusal> {
    let (command, reason) = bots::advise(game, scope)?;
    Ok((command, reason.say(lang)))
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
                return self.help(word.as_deref(), lang).map_err(|error| error.say(lang));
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
        for score in self.finished[known..].iter().filter_map(|outcome| outcome.score.as_ref()) {
            match self.game.puzzle_share(lang) {
                Some(lines) => text.extend(lines),
                None => text.push(self.ending(score, lang)),
            }
        }
        Ok(Answer { text, data: show::reply(&events, lang) })
    }

    fn ending(&self, score: &Score, lang: Lang) -> String {
        let mut sentences =
            vec![tr!(lang, "command-ending", score = score.score, seed = score.seed)];
        if let Some(par) = self.par(score.scope).work_out() {
            let id = if score.is_classic() { "command-best-possible" } else { "command-par" };
            sentences.push(tr!(lang, id, par));
        }
        if score.helped {
            sentences.push(tr!(lang, "command-practice"));
        }
        sentences.join(" ")
    }

    fn show(&self, scope: Scope, lang: Lang) -> Result<Answer, Refusal> {
        let answer = match scope {
            Scope::Town => self.show_town(lang)?,
            Scope::Tab(tab) => self.show_tab(tab, lang)?,
        };
        Ok(Answer { data: self.with_attempt(answer.data, scope), ..answer })
    }

    fn show_town(&self, lang: Lang) -> Result<Answer, Refusal> {
        let view = self.game.campaign().ok_or(Refusal::NotInThisMode)?;
        let mut text = view.describe(lang);
        if view.progress.over {
            let is_daily = self.game.mode() == Mode::Daily;
            text.extend(share(&view, self.game.deal().level, is_daily, lang));
        }
        Ok(Answer { text, data: data(&view.data(lang)) })
    }

    fn show_tab(&self, tab: Tab, lang: Lang) -> Result<Answer, Refusal> {
        let view = self.game.view(tab);
        // A Workshop tab with no hero or no colony has nothing to show.
        if let View::WorkshopHero(heroes) = &view {
            heroes.selected()?;
        }
        if let View::Colony(None) = view {
            return Err(Refusal::NoColony);
        }
        Ok(Answer { text: view.describe(lang), data: show::view(&view, lang) })
    }

    /// Adds what the screen shows around a scored game: its seed, and at its end par.
    fn with_attempt(&self, shown: Data, scope: Scope) -> Data {
        let is_own_game = self.game.scopes().contains(&scope);
        let Some(attempt) = self.game.attempt_at(scope).filter(|_| is_own_game) else {
            return shown;
        };
        let mut extra = json!({ "seed": attempt.seed });
        // The colony's own `show` has its par.
        if scope != Scope::Tab(Tab::Colony) && self.game.is_over(scope) {
            extra["par"] = json!(self.par(scope).work_out());
        }
        joined(&shown, &data(&extra))
    }

    fn show_named(&self, name: &Name, lang: Lang) -> Result<Answer, Refusal> {
        let View::WorkshopArena(view) = self.game.view(Tab::Arena) else {
            return Err(Refusal::NotInThisMode);
        };
        let thing = view.arena.find(name)?;
        Ok(Answer {
            text: describe_thing(&view, thing, lang),
            data: workshop::json::thing(&view, thing),
        })
    }

    fn moves(&self, scope: Scope, lang: Lang) -> Result<Answer, Refusal> {
        let commands: Vec<_> = self.game.moves(scope)?.iter().map(Print::print).collect();
        let data = data(&json!({ "commands": commands }));
        let text = if commands.is_empty() { vec![tr!(lang, "command-no-moves")] } else { commands };
        Ok(Answer { text, data })
    }

    fn hint(&mut self, scope: Scope, now: Timestamp, lang: Lang) -> Result<Answer, Refusal> {
        let (command, reason) = hint(&self.game, scope, lang)?;
        self.apply(&Command::Hinted(self.game_of(&command)), now, lang)?;
        let command = command.print();
        let data = data(&json!({ "command": command, "reason": reason }));
        Ok(Answer { text: vec![tr!(lang, "command-hint", command, reason)], data })
    }

    fn help(&self, word: Option<&str>, lang: Lang) -> Result<Answer, ParseError> {
        let mode = self.game.mode();
        let wanted = loosely(word.unwrap_or_default());
        let about = |syntax: &&command::Syntax| {
            wanted.split_whitespace().all(|word| syntax.keywords.contains(&word))
        };
        let line = |syntax: &command::Syntax| {
            tr!(lang, "command-help-line", usage = syntax.usage, help = tr!(lang, syntax.help))
        };
        let lines: Vec<_> = command::syntaxes(mode).filter(about).map(line).collect();
        if lines.is_empty() {
            let mut known = command::following(mode, &[]);
            known
                .extend(Tab::ALL.iter().flat_map(|tab| command::following(mode, &[tab.keyword()])));
            return Err(ParseError::UnknownWord { word: wanted, known });
        }
        Ok(Answer::plain(lines))
    }
}
