//! Each tab's own bots.

use super::game::{Minigames, on_tab};
use crate::kit::{
    bot::{Bot, Strategy},
    game::{Advice, AnyCommand, AnyRefusal, Deal, Progress, Tab},
};

/// The planner's next move. None for a game that has ended before the others.
pub fn advise(games: &Minigames, tab: Tab) -> Option<Advice> {
    (!games.progress(tab).over).then(|| on_tab!(games, tab, |game| game.advice()))
}

/// The greedy bot's next move. None for a game that has ended before the others.
pub fn greedy(games: &Minigames, tab: Tab) -> Option<AnyCommand> {
    fn greedily<G: Strategy>(game: &G) -> AnyCommand {
        G::greedy(&game.view()).into()
    }
    (!games.progress(tab).over).then(|| on_tab!(games, tab, |game| greedily(game)))
}

/// A whole game, from its deal. A refused move is a fault in the bot.
pub fn play<G: Strategy>(bot: Bot, deal: &Deal) -> Result<Progress, AnyRefusal> {
    let mut game = G::deal(deal);
    bot.play_out(&mut game, &mut deal.dice("bot"))?;
    Ok(game.progress())
}
