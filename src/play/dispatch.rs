//! The one dispatch. Every key, click and line becomes a request, and is carried out here.

use std::path::PathBuf;

use serde_json::json;

use super::{Play, Score};
use crate::{
    games::{self, Code, Game, Mode, command},
    kit::{
        board::{Page, Paragraph},
        command::{ParseError, Request, Syntax},
        game::{AnyCommand, AnyEvent, AnyRefusal, Hinted, Lang, Say, Scope, Tab},
        json::{Answer, data, joined},
        mode::Figures,
        text::{sentences, shortened, tr},
    },
    rules::{Keyword, Timestamp, hero::Sheet, loosely},
};

/// What is left for the screen, or line mode, to do about a request.
pub enum Response {
    /// The game has changed.
    Moved(AnyCommand, Vec<AnyEvent>),
    Told(Answer),
    Think(Box<Question>),
    Export(Box<Sheet>, PathBuf),
    /// The sheet in this file is to go to `Playable::import_hero`.
    Import(PathBuf),
    Quit,
}

/// A hint that has been asked for. It holds a copy of the game, so that another thread can think.
#[derive(Debug)]
pub struct Question {
    game: Game,
    scope: Scope,
    lang: Lang,
}

/// The planner's next move, and why. Whoever shows it also plays `cost`.
pub struct Hint {
    pub command: AnyCommand,
    pub reason: String,
    pub cost: Hinted,
    /// Whether the game is not practice yet, so that the player should be told what it costs.
    pub is_costly: bool,
}

impl Question {
    /// The error is a sentence.
    pub fn think(self) -> Result<Hint, String> {
        let advice = self.game.hint(self.scope).map_err(|refusal| refusal.say(self.lang))?;
        let cost = Hinted(self.game.scope_of(&advice.command));
        let is_costly = self.game.is_hint_costly(cost.0);
        Ok(Hint { command: advice.command, reason: advice.reason.say(self.lang), cost, is_costly })
    }
}

impl Hint {
    pub fn answer(&self, lang: Lang) -> Answer {
        let (command, reason) = (self.command.print(), &self.reason);
        let data = data(&json!({ "command": command, "reason": reason }));
        Answer { text: vec![tr!(lang, "command-hint", command, reason)], data }
    }
}

impl Play {
    /// The error is a sentence, and nothing has then changed.
    pub fn dispatch(
        &mut self,
        request: Request,
        now: Timestamp,
        lang: Lang,
    ) -> Result<Response, String> {
        let said = |refusal: AnyRefusal| refusal.say(lang);
        Ok(match request {
            Request::Do(command) => {
                self.game.check_turn(&command).map_err(said)?;
                let events = self.apply(&command, now, lang).map_err(said)?;
                Response::Moved(command, events)
            }
            Request::Shorthand(shorthand) => {
                let command = self.game.spell_out(&shorthand).map_err(said)?;
                self.dispatch(Request::Do(command), now, lang)?
            }
            Request::Show(scope, length) => {
                let mut answer = self.game.show(scope, length, lang).map_err(said)?;
                let own = scope.tab().map_or(scope, |tab| self.game.mode().scope(tab));
                let lines = self.game.lines_to_share(own, Figures::ForPeople, lang);
                answer.text.extend(lines.into_iter().flatten());
                Response::Told(self.with_code(own, self.with_seed(scope, answer), lang))
            }
            Request::ShowOne(tab, name) => {
                let answer = self.game.show_one(tab, &name, lang).map_err(said)?;
                let answer = self.with_seed(Scope::Tab(tab), answer);
                Response::Told(self.with_code(self.game.mode().scope(tab), answer, lang))
            }
            Request::Moves(scope) => Response::Told(self.moves(scope, lang).map_err(said)?),
            Request::Help(word) => Response::Told(help(self.game.mode(), word, lang)?),
            Request::Rules(word) => Response::Told(self.rules(word, lang)?),
            Request::Hint(scope) => {
                Response::Think(Box::new(Question { game: self.game.clone(), scope, lang }))
            }
            Request::Export(path) => {
                Response::Export(Box::new(self.game.export_hero().map_err(said)?), path)
            }
            Request::Import(path) => Response::Import(path),
            Request::Quit => Response::Quit,
        })
    }

    /// Has a rival move until it is the player's turn. The screen does not wait, and asks another thread.
    pub fn let_the_rival_move(&mut self, now: Timestamp, lang: Lang) -> Vec<AnyEvent> {
        let reply = || self.apply(&self.game.rival_move()?, now, lang).ok();
        std::iter::from_fn(reply).flatten().collect()
    }

    /// The answer to a command or a question, in English.
    #[cfg(test)]
    pub fn answer(&mut self, request: Request) -> Result<Answer, String> {
        match self.dispatch(request, Timestamp::default(), Lang::En)? {
            Response::Moved(_, events) => Ok(self.report(&events, Lang::En)),
            Response::Told(answer) => Ok(answer),
            _ => panic!("the request reaches outside the game"),
        }
    }

    /// What a command did, and how any game ended that has not been taken yet.
    pub fn report(&self, events: &[AnyEvent], lang: Lang) -> Answer {
        let mut text = sentences(events, lang);
        let scores = self.finished.iter().filter_map(|outcome| outcome.score.as_ref());
        for score in scores.filter(|score| score.mode.is_scored()) {
            // A puzzle has no par, so its lines to share say it all.
            text.extend((!score.mode.keeps_a_streak()).then(|| self.ending(score, lang)));
            let lines = self.game.lines_to_share(score.scope, Figures::ForPeople, lang);
            text.extend(lines.into_iter().flatten());
        }
        let plain = Answer::plain(text);
        Answer { data: self.game.reply(events, lang).unwrap_or(plain.data), ..plain }
    }

    fn ending(&self, score: &Score, lang: Lang) -> String {
        let mut sentences =
            vec![tr!(lang, "command-ending", score = score.score, seed = score.seed)];
        if let Some(par) = self.game.par(score.mode.tab_in(score.scope)) {
            let id = if score.is_classic() { "command-best-possible" } else { "command-par" };
            sentences.push(tr!(lang, id, par));
        }
        if score.practice.is_practice() {
            sentences.push(tr!(lang, "command-practice"));
        }
        sentences.join(" ")
    }

    /// It adds what the screen shows around a scored game: its seed, and at its end par.
    fn with_seed(&self, scope: Scope, answer: Answer) -> Answer {
        let Some(attempt) = self.game.attempt_at(scope) else { return answer };
        let mut extra = json!({ "seed": attempt.seed });
        // The colony's own `show` has its par.
        if scope != Scope::Tab(Tab::Colony) && self.game.is_over(scope) {
            extra["par"] = json!(self.game.par(self.game.mode().tab_in(scope)));
        }
        Answer { data: joined(&answer.data, &data(&extra)), ..answer }
    }

    /// `scope` is that of the scored game which was shown, or a tab of which was.
    fn with_code(&self, scope: Scope, answer: Answer, lang: Lang) -> Answer {
        let Some(attempt) = self.game.attempt_at(scope) else { return answer };
        let mut extra = json!({ "code": Code::of(&self.game, scope).map(|it| it.to_string()) });
        if let Some(score) = attempt.to_beat {
            extra["to_beat"] = json!(score);
        }
        if let Some(lines) = self.game.lines_to_share(scope, Figures::ForScripts, lang) {
            extra["share"] = json!(lines.join("\n"));
        }
        Answer { data: joined(&answer.data, &data(&extra)), ..answer }
    }

    fn moves(&self, scope: Scope, lang: Lang) -> Result<Answer, AnyRefusal> {
        self.game.hinted_tabs(scope)?;
        let commands: Vec<_> = self.game.moves(scope).iter().map(|it| it.print()).collect();
        let data = data(&json!({ "commands": commands }));
        let text = if commands.is_empty() { vec![tr!(lang, "command-no-moves")] } else { commands };
        Ok(Answer { text, data })
    }

    /// A chapter of the rule book, or else whatever holds the words. With none, its contents.
    fn rules(&self, words: Option<String>, lang: Lang) -> Result<Answer, String> {
        let chapters = games::chapters(Some(&self.game), self.game.deal().content.clone(), lang);
        let titles = chapters.iter().map(|chapter| chapter.title.as_str());
        let contents = tr!(lang, "command-chapters", list = titles.collect::<Vec<_>>().join(", "));
        let Some(words) = words else { return Ok(Answer::plain(vec![contents])) };
        let is_named = |chapter: &&Page| loosely(&chapter.title) == loosely(&words);
        let paragraphs = match chapters.iter().find(is_named) {
            Some(chapter) => chapter.paragraphs.clone(),
            None => chapters.iter().flat_map(|chapter| chapter.matching(&words)).collect(),
        };
        if paragraphs.is_empty() {
            return Err(tr!(lang, "command-no-rule", words = shortened(&words), contents));
        }
        let lines = paragraphs.iter().map(Paragraph::text).filter(|line| !line.is_empty());
        Ok(Answer::plain(lines.collect()))
    }
}

fn help(mode: Mode, word: Option<String>, lang: Lang) -> Result<Answer, String> {
    let wanted = loosely(&word.unwrap_or_default());
    let about =
        |syntax: &&Syntax| wanted.split_whitespace().all(|word| syntax.keywords.contains(&word));
    let line = |syntax: &Syntax| {
        tr!(lang, "command-help-line", usage = syntax.usage, help = tr!(lang, syntax.help))
    };
    let lines: Vec<_> = command::syntaxes(mode).filter(about).map(line).collect();
    if lines.is_empty() {
        let mut known = command::following(mode, &[]);
        known.extend(Tab::ALL.iter().flat_map(|tab| command::following(mode, &[tab.keyword()])));
        return Err(ParseError::UnknownWord { word: wanted, known }.say(lang));
    }
    Ok(Answer::plain(lines))
}
