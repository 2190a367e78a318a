//! The lessons as a mode.

mod ending;
#[cfg(test)]
mod tests;

use ending::Ending;
use serde_json::json;

use super::{
    command::SPECS,
    game::{DAYS, Event, Lessons, SCRIPT},
    text::{TryThis, heading, line},
};
use crate::{
    games::minigames::{
        command::{on_the_tabs, spell_out},
        game::Minigames,
        mode::{keys, plain_pane},
    },
    kit::{
        board::{Global, InMenu, Menu, Voice},
        command::syntaxes,
        draw::theme::GOLD,
        game::{
            Advice, AnyCommand, AnyEvent, AnyRefusal, Applied, Deal, GrownPet, Progress, Scope, Tab,
        },
        json::{Answer, data},
        mode::{Aftermath, Fact, ModeScreen, ModeSpec, OnScreen, Pane, Playable},
        text::{Lang, Length, Say, tr},
    },
    rules::{Amount, Timestamp},
};

pub static MODE: ModeSpec = ModeSpec {
    is_guided: true,
    days: Some(DAYS),
    commands: || on_the_tabs().into_iter().chain(syntaxes(SPECS)).collect(),
    keys,
    ..ModeSpec::USUAL
};

impl Lessons {
    /// The lesson in progress, or else the first.
    fn current(&self) -> Tab {
        self.next_lesson().or(SCRIPT.tabs().next()).unwrap_or(Tab::Colony)
    }
}

impl Playable for Lessons {
    fn deal(&self) -> &Deal {
        self.dealt()
    }

    fn check(&self, command: &AnyCommand) -> Result<(), AnyRefusal> {
        self.clone().play(command, Timestamp::default()).map(drop)
    }

    fn apply(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        self.play(command, now)
    }

    fn pane(&self, tab: Tab) -> Box<dyn Pane> {
        plain_pane(&self.games, tab)
    }

    fn progress(&self, tab: Tab) -> Option<Progress> {
        let day = self.games.progress(tab).day.min(DAYS);
        Some(Progress { day, over: self.step(tab).is_none(), lost: false, score: Amount::ZERO })
    }

    fn end_day(&self, tab: Tab) -> Option<AnyCommand> {
        Some(Minigames::end_day(tab))
    }

    /// A day can only end once its lesson is learnt.
    fn before_dusk(&self, _: Tab, _: Lang) -> Option<Menu<AnyCommand>> {
        None
    }

    fn moves(&self, scope: Scope) -> Vec<AnyCommand> {
        let tabs = SCRIPT.tabs().filter(|tab| scope.includes(*tab));
        tabs.flat_map(|tab| self.wanted(tab)).collect()
    }

    fn advise(&self, scope: Scope) -> Option<Advice> {
        Some(Advice::new(self.moves(scope).into_iter().next()?, TryThis))
    }

    fn gift(&self) -> Option<GrownPet> {
        self.pet()
    }

    /// A tab's own `show`, between the lesson's title and what it asks.
    fn show(&self, scope: Scope, length: Length, lang: Lang) -> Result<Answer, AnyRefusal> {
        let tab = scope.tab().unwrap_or_else(|| self.current());
        let mut answer = self.pane(tab).show(length, lang);
        if self.step(tab).is_none() {
            answer.text.clear();
        }
        answer.text.insert(0, heading(tab, lang));
        answer.text.push(Event::Waits(tab, self.cue(tab)).say(lang));
        if scope == Scope::Town {
            let pet = self.pet().map(|pet| pet.name);
            answer.data = data(&json!({ "lesson": self.next_lesson(), "pet": pet }));
        }
        Ok(answer)
    }

    fn spell_out(&self, shorthand: &AnyCommand) -> Result<AnyCommand, AnyRefusal> {
        spell_out(shorthand, &self.games)
    }
}

impl OnScreen for Lessons {
    fn advice(&self, tab: Tab, voice: Voice) -> Option<String> {
        let lang = voice.lang;
        let (line, key) = match self.step(tab) {
            Some(step) if step.ends_the_day() => (line(tab, step, lang), voice.key(Global::EndDay)),
            Some(step) => return Some(line(tab, step, lang)),
            None => (tr!(lang, "lesson-over"), voice.key(InMenu::Choose)),
        };
        Some(tr!(lang, "lesson-press", line, key))
    }

    fn facts(&self, tab: Tab, lang: Lang) -> Vec<Fact> {
        let place =
            tr!(lang, "lesson-place", number = SCRIPT.number(tab), count = SCRIPT.tabs().count());
        vec![Fact::new(place, GOLD, tr!(lang, "lesson-explain"))]
    }

    fn cursor(&self, tab: Tab) -> Option<AnyCommand> {
        self.legal(tab, self.step(tab)?.cursor.as_ref()?)
    }

    fn help(&self, action: Global, lang: Lang) -> Option<String> {
        match action {
            Global::Again => Some(tr!(lang, "lesson-again")),
            Global::Hint => Some(tr!(lang, "lesson-help-hint")),
            _ => None,
        }
    }

    fn opening(&self) -> Aftermath {
        Aftermath { tab: Some(self.current()), ..Aftermath::default() }
    }

    fn aftermath(&self, command: &AnyCommand, _: &[AnyEvent], _: Lang) -> Aftermath {
        let tab = command.scope().tab();
        Aftermath { tab, screen: tab.and_then(|tab| self.ending(tab)), ..Aftermath::default() }
    }

    fn ending(&self, tab: Tab) -> Option<Box<dyn ModeScreen>> {
        self.step(tab).is_none().then(|| Box::new(Ending::new(self, tab)) as _)
    }
}
