//! The bots at work on a whole game: hints, par and simulations.

use super::{
    Bot, Strategy,
    gates::{Restriction, plan_within},
};
use crate::{
    game::{
        Command, Deal, Game, Minigame, Progress, Refusal, Tab, View, campaign,
        gates::{self, Gates},
        nursery::{self, Nursery},
        outskirts::{self, Outskirts},
        round::{self, Round},
    },
    rules::{Amount, Keyword, Timestamp},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Outskirts(outskirts::Reason),
    Gates(gates::Reason),
    Nursery(nursery::Reason),
    Round(round::Reason),
    Campaign(campaign::Reason),
}

/// The planner's next move on a tab, or with no tab on the first that has one.
pub fn advise(game: &Game, tab: Option<Tab>) -> Result<(Command, Reason), Refusal> {
    let running = |each: &&Tab| {
        tab.is_none_or(|tab| tab == **each) && game.progress(**each).is_none_or(|it| !it.over)
    };
    let first = *Tab::ALL.iter().find(running).ok_or(Refusal::Over)?;
    match game.campaign() {
        Some(view) => Ok(super::campaign::advise(game, &view, tab)),
        None => game
            .attempt(first)
            .and_then(|_| plan_tab(&game.view(first)))
            .ok_or(Refusal::NotInThisMode),
    }
}

/// None where there is no scored game still running.
pub(super) fn plan_tab(view: &View) -> Option<(Command, Reason)> {
    fn plan<G: Strategy<Command: Into<Command>>>(
        view: &G::View,
        reason: fn(G::Reason) -> Reason,
    ) -> (Command, Reason) {
        let (command, why) = G::plan(view);
        (command.into(), reason(why))
    }
    Some(match view {
        View::Outskirts(view) => plan::<Outskirts>(view, Reason::Outskirts),
        View::Gates(view) => plan::<Gates>(view, Reason::Gates),
        View::Nursery(Some(view)) if !view.progress.over => plan::<Nursery>(view, Reason::Nursery),
        View::Round(view) => plan::<Round>(view, Reason::Round),
        _ => return None,
    })
}

pub(super) fn greedy_tab(view: &View) -> Option<Command> {
    Some(match view {
        View::Outskirts(view) => Outskirts::greedy(view).into(),
        View::Gates(view) => Gates::greedy(view).into(),
        View::Nursery(Some(view)) if !view.progress.over => Nursery::greedy(view).into(),
        View::Round(view) => Round::greedy(view).into(),
        _ => return None,
    })
}

/// A bot, and the game that it is to play.
pub struct Trial {
    pub bot: Bot,
    /// A minigame, or with none the campaign.
    pub tab: Option<Tab>,
    pub without: Option<Tab>,
    pub only: Option<Restriction>,
}

impl Trial {
    /// A refused move is a fault in the bot.
    pub fn play(&self, deal: &Deal) -> Result<Progress, Refusal> {
        fn play<G: Strategy<Refusal: Into<Refusal>>>(
            bot: Bot,
            deal: &Deal,
        ) -> Result<Progress, Refusal> {
            let mut game = G::deal(deal);
            bot.play_out(&mut game, &mut deal.dice("bot")).map_err(Into::into)?;
            Ok(game.progress())
        }
        match (self.tab, &self.only) {
            (Some(Tab::Hero), _) => play::<Outskirts>(self.bot, deal),
            (Some(Tab::Arena), None) => play::<Gates>(self.bot, deal),
            (Some(Tab::Arena), Some(only)) => {
                let mut game = Gates::deal(deal);
                while !game.progress().over {
                    game.apply(&plan_within(&game.view(), only).0, Timestamp::default())?;
                }
                Ok(game.progress())
            }
            (Some(Tab::Colony), _) => play::<Nursery>(self.bot, deal),
            (Some(Tab::Mail), _) => play::<Round>(self.bot, deal),
            (None, _) => super::campaign::play(self.bot, deal, self.without),
        }
    }
}

/// What a finished game is measured against: the colony's exact best, or else the planner's score on the same seed.
pub fn par(game: &Game, scope: Option<Tab>) -> Option<Amount> {
    let tab = scope.unwrap_or(Tab::Arena);
    if let View::Nursery(view) = game.view(tab) {
        return view?.par;
    }
    let deal = Deal { seed: game.attempt(tab)?.seed, ..game.deal().clone() };
    Trial { bot: Bot::Planner, tab: scope, without: None, only: None }
        .play(&deal)
        .ok()
        .map(|progress| progress.score)
}
