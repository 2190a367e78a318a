//! A mode's rules, as the screen, line mode and replays all reach them.

use std::any::Any;

use super::{medal::MedalId, on_screen::OnScreen, pane::Pane};
use crate::{
    kit::{
        board::{Choice, Menu},
        command::UnknownName,
        game::{
            Advice, AnyCommand, AnyEvent, AnyRefusal, Applied, Attempt, Deal, GrownPet, Lang,
            Progress, RULES, Restart, Scope, Tab, Unplayable,
        },
        json::{Answer, Data},
        text::{Length, tr},
    },
    rules::{Amount, Name, Timestamp, hero::Sheet},
};

/// What a finished game would bring the profile, if it earned everything.
#[derive(Default)]
pub struct Spoils {
    pub ending: Option<Name>,
    pub charters: Vec<Name>,
    pub medals: Vec<MedalId>,
    pub pets: Vec<GrownPet>,
}

/// How the lines to share give a score and a date.
#[derive(Clone, Copy)]
pub enum Figures {
    ForPeople,
    ForScripts,
}

fn not_in_this_mode<T>() -> Result<T, AnyRefusal> {
    Err(Unplayable::NotInThisMode.into())
}

/// The state of one save. Where a method takes a tab, it is about the game that the tab is part of.
pub trait Playable: OnScreen + Any {
    fn deal(&self) -> &Deal;

    /// Whether [`Self::apply`] would accept a command.
    fn check(&self, command: &AnyCommand) -> Result<(), AnyRefusal>;

    /// A refusal changes nothing. In a scored mode, hints and restarts never come here.
    fn apply(&mut self, command: &AnyCommand, now: Timestamp) -> Applied;

    /// What the player can see of a tab, with a new cursor.
    fn pane(&self, tab: Tab) -> Box<dyn Pane>;

    /// The calendar that a tab lives by, if it has one.
    fn progress(&self, tab: Tab) -> Option<Progress>;

    // The turn of the day.

    fn end_day(&self, _tab: Tab) -> Option<AnyCommand> {
        None
    }

    /// The question before a day ends. None when there is nothing to regret.
    fn before_dusk(&self, tab: Tab, lang: Lang) -> Option<Menu<AnyCommand>> {
        let pane = self.pane(tab);
        let at_stake = Some(pane.at_stake(lang)).filter(|lines| !lines.is_empty())?;
        // It opens on the answer that loses nothing.
        let menu =
            Menu { intro: at_stake, selected: 1, ..Menu::new(tr!(lang, "screen-before-dusk")) };
        let mut menu = menu.command(tr!(lang, "screen-end-day"), self.end_day(tab)?);
        if let Some((label, command)) = pane.remedy(lang) {
            menu = menu.command(label, command);
        }
        Some(menu.choice(tr!(lang, "screen-not-yet"), Choice::Close))
    }

    /// What the undo key does on any tab, before that tab's own undo.
    fn undo(&self) -> Option<AnyCommand> {
        None
    }

    /// A move that needs no decision, which is made for a player at the screen or at a prompt.
    fn forced_move(&self) -> Option<AnyCommand> {
        None
    }

    /// Whether it is a rival's turn, in which the player's own moves are refused.
    fn awaits_rival(&self) -> bool {
        false
    }

    /// It takes some thought. It is then played and logged as any other, so that a replay needs no rival.
    fn rival_move(&self) -> Option<AnyCommand> {
        None
    }

    // What a scored mode adds.

    fn attempt(&self, _tab: Tab) -> Option<&Attempt> {
        None
    }

    fn attempt_mut(&mut self, _tab: Tab) -> Option<&mut Attempt> {
        None
    }

    /// Puts an attempt, before its first move, in the place of a tab's game.
    fn deal_as(&mut self, _tab: Tab, _attempt: Attempt) -> Result<(), AnyRefusal> {
        not_in_this_mode()
    }

    fn may_restart(&self, _restart: &Restart) -> Result<(), AnyRefusal> {
        Ok(())
    }

    /// Every command that would be accepted now and changes the game.
    fn moves(&self, _scope: Scope) -> Vec<AnyCommand> {
        vec![]
    }

    /// The planner's next move. It is asked only where a game is still running.
    fn advise(&self, _scope: Scope) -> Option<Advice> {
        None
    }

    /// What a finished game is measured against. It may take a whole game to work out.
    fn par(&self, _tab: Tab) -> Option<Amount> {
        None
    }

    /// `moves` are those that were played, on any tab.
    fn spoils(&self, _tab: Tab, _moves: &[AnyCommand]) -> Spoils {
        Spoils::default()
    }

    /// A finished game's lines to share, which its code is added to. The headline names the game and its score.
    fn last_words(&self, headline: String, _figures: Figures, _lang: Lang) -> Vec<String> {
        vec![headline]
    }

    // Replies.

    fn show(&self, scope: Scope, length: Length, lang: Lang) -> Result<Answer, AnyRefusal> {
        scope.tab().map_or_else(not_in_this_mode, |tab| Ok(self.pane(tab).show(length, lang)))
    }

    /// The words are about one thing, and the data is the whole tab's.
    fn show_one(&self, tab: Tab, name: &Name, lang: Lang) -> Result<Answer, AnyRefusal> {
        let pane = self.pane(tab);
        let unknown = || UnknownName::new(name, pane.topics().into_iter().chain(["all".into()]));
        let text = pane.topic(name, lang).ok_or_else(unknown)?;
        Ok(Answer { text, ..self.show(Scope::Tab(tab), Length::Brief, lang)? })
    }

    /// The command that a shorthand stands for, as the game now stands.
    fn spell_out(&self, _shorthand: &AnyCommand) -> Result<AnyCommand, AnyRefusal> {
        not_in_this_mode()
    }

    /// The `data` of a command's reply. Most have nothing to add to their sentences.
    fn reply(&self, _events: &[AnyEvent], _lang: Lang) -> Option<Data> {
        None
    }

    fn export_hero(&self) -> Result<Sheet, AnyRefusal> {
        not_in_this_mode()
    }

    /// Gives a time to the entries that the hero's journal was dealt with, if they have none yet.
    fn date_journal(&mut self, _now: Timestamp) {}

    /// The command that brings a hero in. It holds the sheet itself, so that a replay needs no file.
    fn import_hero(&self, _sheet: Sheet) -> Result<AnyCommand, AnyRefusal> {
        not_in_this_mode()
    }

    // What a mode with no score adds.

    /// The pet that it has given the player. A profile takes in only the first.
    fn gift(&self) -> Option<GrownPet> {
        None
    }

    /// The version of the rules that it was opened under.
    fn rules(&self) -> u32 {
        RULES
    }

    /// Whether [`Self::restore`] can take a command back.
    fn is_undoable(&self, _command: &AnyCommand) -> bool {
        false
    }

    /// Puts a scope back as it was in an earlier copy of this game.
    fn restore(&mut self, _scope: Scope, _earlier: &dyn Any) {}
}
