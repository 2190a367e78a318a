//! Typed commands: from a form, which writes one, or from the command line.

use super::{App, Effect, Overlay, Screen, Tone};
use crate::{
    games::{
        Event, Game,
        modes::command::{Request, parse},
    },
    kit::{
        board::{Form, Page},
        text::{Lang, Say, tr},
    },
    play::sentences,
    rules::{Timestamp, arena},
};

impl App {
    pub(super) fn open_form(&mut self, form: Form) {
        self.overlays.push(Overlay::Form(form));
        self.preview_form();
    }

    pub(super) fn preview_form(&mut self) {
        if let (Some(Overlay::Form(form)), Screen::Game(open_game)) =
            (self.overlays.last_mut(), &self.screen)
        {
            form.outlook = outlook(&form.line(), open_game.game(), self.now, self.lang);
        }
    }

    /// Enter, where there is a text field. A refused form stays open, so that nothing typed is lost.
    pub(super) fn submit(&mut self) {
        match self.overlays.pop() {
            Some(Overlay::Form(mut form)) => {
                if let Err(refusal) = self.run_line(&form.line()) {
                    form.outlook = Err(refusal);
                    self.overlays.push(Overlay::Form(form));
                }
            }
            Some(Overlay::Palette(palette)) if !palette.field.text().trim().is_empty() => {
                self.history.remember(palette.field.text());
                self.follow_line(palette.field.text());
            }
            _ => {}
        }
    }

    /// Carries out a line, or says why not.
    pub(super) fn follow_line(&mut self, line: &str) {
        if let Err(refusal) = self.run_line(line) {
            self.tell(refusal, Tone::Refusal);
        }
    }

    /// The error is a sentence.
    pub(super) fn run_line(&mut self, line: &str) -> Result<(), String> {
        let lang = self.lang;
        let Screen::Game(open_game) = &mut self.screen else { return Ok(()) };
        let request = parse(line, open_game.game().mode()).map_err(|error| error.say(lang))?;
        match request {
            None => {}
            Some(Request::Do(command)) => self.try_perform(&command).map_err(|it| it.say(lang))?,
            Some(Request::Hint(scope)) => self.hint(scope),
            Some(Request::Import(path)) => self.effects.push(Effect::Import(path)),
            Some(Request::Export(path)) => {
                self.effects.push(Effect::Export(open_game.game().clone(), path))
            }
            Some(
                question @ (Request::Show(_)
                | Request::ShowNamed(_)
                | Request::Moves(_)
                | Request::Help(_)),
            ) => {
                let answer = open_game.play.answer(&question, self.now, lang)?;
                let page = Page::of_sentences(line.trim().to_owned(), answer.text);
                self.overlays.push(Overlay::Page(page));
            }
        }
        Ok(())
    }
}

/// Tries a line on a copy of the game. Only the Workshop arena's outcomes are told, since they hide nothing.
fn outlook(line: &str, game: &Game, now: Timestamp, lang: Lang) -> Result<String, String> {
    let request = parse(line, game.mode()).map_err(|error| error.say(lang))?;
    let Some(Request::Do(command)) = request else { return Ok(String::new()) };
    let events = game.clone().apply(&command, now).map_err(|refusal| refusal.say(lang))?;
    let outcome = || sentences(&events, lang).join(" ");
    Ok(match events.first() {
        Some(Event::WorkshopArena(arena::Event::Struck { blow, .. })) => {
            tr!(lang, "workshop-arena-forecast", blow, outcome = outcome())
        }
        Some(Event::WorkshopArena(_)) => outcome(),
        _ => String::new(),
    })
}
