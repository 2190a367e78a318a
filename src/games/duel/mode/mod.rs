//! The Duel as a mode.

mod medals;
mod simulation;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{
    board::DuelBoard,
    bot::Mind,
    command,
    game::{Command, Duel, Duellist, Field, Move, SCOPE, Side},
    json,
    text::{headline, reason, rule_book, tally},
};
use crate::{
    kit::{
        board::{Choice, Global, Menu, Page, Paragraph, keys_of},
        bot::Bot,
        draw::theme::GOLD,
        game::{
            Advice, AnyCommand, AnyEvent, AnyRefusal, Applied, Attempt, Deal, Earnings, Lang,
            Progress, Say, Scope, Tab, select, wrap,
        },
        json::Data,
        mode::{Fact, Feat, Figures, ModeSpec, OnScreen, Pane, Playable, Scoring, Spoils, pane},
        text::{costs, tr},
    },
    rules::{Name, Timestamp},
};

pub static MODE: ModeSpec = ModeSpec {
    tabs: &[Tab::Arena],
    scoring: Scoring::EachTab,
    days: None,
    rivals: Some(|level, lang| tr!(lang, format!("duel-rival-{}", Duellist::rival(level)))),
    commands: command::all,
    keys: keys_of::<DuelBoard>,
    chapters: |_, _, lang| vec![Page::new(title(lang), Paragraph::spaced(rule_book(lang)))],
    medals: || medals::MEDALS.all().collect(),
    name_of: |word, lang| lang.try_message(&format!("duel-ending-{word}")).unwrap_or_default(),
    simulations: &[simulation::DUEL],
    ..ModeSpec::USUAL
};

fn title(lang: Lang) -> String {
    tr!(lang, "common-mode-duel")
}

struct Reason(Move, Arc<Field>);

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        reason(self.0, &self.1, lang)
    }
}

impl Playable for Duel {
    fn deal(&self) -> &Deal {
        &self.deal
    }

    fn check(&self, command: &AnyCommand) -> Result<(), AnyRefusal> {
        Ok(self.field.read(command.own()?).map(drop)?)
    }

    fn apply(&mut self, command: &AnyCommand, _: Timestamp) -> Applied {
        wrap(self.obey(command.own()?))
    }

    fn pane(&self, _: Tab) -> Box<dyn Pane> {
        pane::<DuelBoard>(self.view())
    }

    fn progress(&self, tab: Tab) -> Option<Progress> {
        SCOPE.includes(tab).then(|| self.field.progress())
    }

    /// The key that moves any other game on ends the muster, or an army's round.
    fn end_day(&self, _: Tab) -> Option<AnyCommand> {
        (!self.field.is_over).then(|| Command::Pass.into())
    }

    /// In the muster, it asks only of a player who could still hire, and has one unit at most.
    fn before_dusk(&self, _: Tab, lang: Lang) -> Option<Menu<AnyCommand>> {
        let field = &self.field;
        if !field.is_muster() {
            let menu = Menu::new(tr!(lang, "duel-hold-title")).intro(tr!(lang, "duel-hold-cost"));
            let menu = menu.choice(tr!(lang, "screen-not-yet"), Choice::Close);
            return Some(menu.command(tr!(lang, "duel-pass-confirm"), Command::Pass));
        }
        field.moves().iter().find(|turn| matches!(turn, Move::Buy { .. }))?;
        let army = Some(field.army(field.turn)).filter(|army| army.units.len() <= 1)?;
        let mut menu = Menu::new(tr!(lang, "duel-pass-title"));
        menu = menu.intro(tr!(lang, "duel-pass-cost", purse = army.player.purse));
        if army.units.is_empty() {
            menu = menu.intro(tr!(lang, "duel-pass-empty"));
        } else if field.lead.is_none() {
            menu = menu.intro(tr!(lang, "duel-pass-lead"));
        }
        let menu = menu.choice(tr!(lang, "screen-not-yet"), Choice::Close);
        Some(menu.command(tr!(lang, "duel-pass-confirm"), Command::Pass))
    }

    fn awaits_rival(&self) -> bool {
        self.field.awaits_rival()
    }

    fn rival_move(&self) -> Option<AnyCommand> {
        let field = Some(&self.field).filter(|field| field.awaits_rival())?;
        let turn = Mind::Rival(self.deal.level).choose(field, self.attempt.seed)?;
        Some(Command::from(turn).into())
    }

    fn attempt(&self, tab: Tab) -> Option<&Attempt> {
        SCOPE.includes(tab).then_some(&self.attempt)
    }

    fn attempt_mut(&mut self, tab: Tab) -> Option<&mut Attempt> {
        SCOPE.includes(tab).then_some(&mut self.attempt)
    }

    fn deal_as(&mut self, _: Tab, attempt: Attempt) -> Result<(), AnyRefusal> {
        *self = Self::of(attempt, self.deal.clone());
        Ok(())
    }

    fn moves(&self, _: Scope) -> Vec<AnyCommand> {
        self.field.moves().into_iter().map(|turn| Command::from(turn).into()).collect()
    }

    fn advise(&self, _: Scope) -> Option<Advice> {
        let turn = Mind::Bot(Bot::Planner).choose(&self.field, self.attempt.seed)?;
        Some(Advice::new(Command::from(turn), Reason(turn, Arc::new(self.field.clone()))))
    }

    fn spoils(&self, _: Tab, moves: &[AnyCommand]) -> Spoils {
        let field = &self.field;
        let ending = Name::literal(match (field.winner(), field.rival()) {
            (None, _) => "draw",
            (Some(Side::Blue), Some(_)) => "won",
            (Some(Side::Red), Some(_)) => "lost",
            (Some(Side::Blue), None) => "blue",
            (Some(Side::Red), None) => "red",
        });
        let medals = medals::MEDALS.won(field, &Feat { level: self.deal.level, moves });
        Spoils { ending: Some(ending), medals, ..Spoils::default() }
    }

    fn last_words(&self, headline: String, _: Figures, lang: Lang) -> Vec<String> {
        vec![headline, tally(&self.field, lang)]
    }

    fn reply(&self, events: &[AnyEvent], _: Lang) -> Option<Data> {
        Some(json::reply(&select(events)))
    }
}

impl OnScreen for Duel {
    fn facts(&self, _: Tab, lang: Lang) -> Vec<Fact> {
        let cost = costs(Earnings::of(self.attempt.practice, false), lang).next();
        Vec::from_iter(cost.map(|cost| Fact::new(tr!(lang, "screen-scores-helped"), GOLD, cost)))
    }

    fn verdict(&self, lang: Lang) -> Option<String> {
        Some(headline(&self.field, lang))
    }

    fn label(&self, action: Global, lang: Lang) -> Option<String> {
        (action == Global::EndDay).then(|| tr!(lang, "duel-do-pass"))
    }

    fn help(&self, action: Global, lang: Lang) -> Option<String> {
        (action == Global::EndDay).then(|| tr!(lang, "duel-help-pass"))
    }

    fn chapter(&self, _: Tab, lang: Lang) -> String {
        title(lang)
    }
}
