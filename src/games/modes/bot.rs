//! The bots at work on a whole game: hints, par and simulations.

use super::game::{Command, Game, Refusal, View};
use crate::{
    games::{
        arena::{
            ArenaGame,
            bot::{Restriction, plan_within},
        },
        campaign::{
            self,
            bot::{Record, Style},
        },
        colony::{self, ColonyGame, bot::Planner},
        hero::HeroGame,
        mail::MailGame,
        minigames,
    },
    kit::{
        bot::{Bot, Strategy},
        game::{Deal, Minigame, Progress, RULES, Scope, Tab},
    },
    rules::{
        Amount, Timestamp,
        colony::{Form, State, Variant},
    },
};

/// The planner's next move on a tab, or for the whole town on the first tab that has one.
pub fn advise(game: &Game, scope: Scope) -> Result<(Command, campaign::Reason), Refusal> {
    let tabs = game.mode().tabs();
    if !tabs.iter().any(|tab| scope.includes(*tab)) {
        return Err(Refusal::NotInThisMode);
    }
    let is_running = |tab: Tab| game.progress(tab).is_none_or(|progress| !progress.over);
    let mut tabs = tabs.iter().copied().filter(|tab| scope.includes(*tab));
    let tab = tabs.find(|tab| is_running(*tab)).ok_or(Refusal::Over)?;
    if let Game::Campaign(campaign) = game {
        let (command, reason) = campaign::bot::advise(campaign, scope);
        return Ok((command.into(), reason));
    }
    let view = game.minigame_view(tab).ok_or(Refusal::NotInThisMode)?;
    let (command, reason) = minigames::bot::plan(&view).ok_or(Refusal::Over)?;
    Ok((command.into(), campaign::Reason::OnTab(reason)))
}

/// A bot, and the game that it is to play.
pub struct Trial {
    pub bot: Bot,
    /// A minigame, or the campaign.
    pub scope: Scope,
    pub style: Style,
    pub only: Option<Restriction>,
    pub variant: Variant,
    /// Whether the colony's planner never names a kind.
    pub nameless: bool,
}

/// How a bot's game ended.
pub struct Played {
    pub progress: Progress,
    /// Each pet's state and form, when the game was the colony's.
    pub pets: Vec<(State, Option<Form>)>,
    pub campaign: Option<Record>,
}

impl Trial {
    /// The game as it is usually played.
    pub fn new(bot: Bot, scope: Scope) -> Self {
        Self {
            bot,
            scope,
            style: Style::default(),
            only: None,
            variant: Variant::Picnic,
            nameless: false,
        }
    }

    /// A refused move is a fault in the bot.
    pub fn play(&self, deal: &Deal) -> Result<Played, Refusal> {
        let progress = match (self.scope, &self.only) {
            (Scope::Tab(Tab::Hero), _) => self.play_minigame::<HeroGame>(deal),
            (Scope::Tab(Tab::Arena), None) => self.play_minigame::<ArenaGame>(deal),
            (Scope::Tab(Tab::Arena), Some(only)) => play_restricted(deal, only),
            (Scope::Tab(Tab::Colony), _) => return self.play_colony(deal),
            (Scope::Tab(Tab::Mail), _) => self.play_minigame::<MailGame>(deal),
            (Scope::Town, _) => return self.play_campaign(deal),
        }?;
        Ok(Played { progress, pets: vec![], campaign: None })
    }

    fn play_campaign(&self, deal: &Deal) -> Result<Played, Refusal> {
        let record = campaign::bot::play(self.bot, deal, self.style)?;
        Ok(Played { progress: record.progress, pets: vec![], campaign: Some(record) })
    }

    fn play_colony(&self, deal: &Deal) -> Result<Played, Refusal> {
        let mut game = ColonyGame::named(deal, self.variant, &[])?;
        if self.nameless {
            Planner::NAMELESS.play_out(&mut game)?;
        } else {
            self.bot.play_out(&mut game, &mut deal.dice("bot"))?;
        }
        let pets = game.roll_call().map(|pet| (pet.state, pet.form)).collect();
        Ok(Played { progress: game.progress(), pets, campaign: None })
    }

    fn play_minigame<G>(&self, deal: &Deal) -> Result<Progress, Refusal>
    where
        G: Strategy<Refusal: Into<Refusal>>,
    {
        let mut game = G::deal(deal);
        self.bot.play_out(&mut game, &mut deal.dice("bot")).map_err(Into::into)?;
        Ok(game.progress())
    }
}

fn play_restricted(deal: &Deal, only: &Restriction) -> Result<Progress, Refusal> {
    let mut game = ArenaGame::deal(deal);
    while !game.progress().over {
        let (command, _) = plan_within(&game.view(), only);
        game.apply(&command, Timestamp::default())?;
    }
    Ok(game.progress())
}

/// What a finished game is measured against: the colony's own par, or else the planner's score on the same game.
///
/// The seed no longer deals a game of older rules, so that one has a par only if `opening` holds its first position.
pub fn par(game: &Game, scope: Scope, opening: Option<&Game>) -> Option<Amount> {
    // Any tab of a campaign gives its seed.
    let tab = scope.tab().unwrap_or(Tab::Arena);
    if let View::Colony(view) = game.view(tab) {
        return colony::bot::par(&view?);
    }
    let attempt = game.attempt(tab)?;
    if let Game::Puzzle(_) = game {
        // No puzzle needs a guess, so there is nothing to measure it against but 100.
        return None;
    }
    if attempt.rules != RULES {
        let opening = opening.filter(|opening| opening.is_opening_of(game, scope))?;
        let end = follow_the_hints(opening.clone(), scope).ok()?;
        return end.progress(tab).map(|progress| progress.score);
    }
    let deal = Deal { seed: attempt.seed, ..game.deal().clone() };
    Trial::new(Bot::Planner, scope).play(&deal).ok().map(|played| played.progress.score)
}

fn follow_the_hints(mut game: Game, scope: Scope) -> Result<Game, Refusal> {
    while !game.is_over(scope) {
        let (command, _) = advise(&game, scope)?;
        game.apply(&command, Timestamp::default())?;
    }
    Ok(game)
}
