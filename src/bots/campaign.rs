//! Players of the campaign: each tab's own, and a steward for the links between them.

use super::{Bot, Reason, advice::greedy_tab, advice::plan_tab, gates::worth};
use crate::{
    game::{
        self, DAYS, Deal, Game, Mode, Progress, Quartet, Refusal, Tab,
        campaign::{self, Command, View},
        gates::{self, Town},
    },
    rules::{Amount, Timestamp},
};

/// The tabs that fill the purse come before the one that spends it.
const ROUNDS: [Tab; 4] = [Tab::Mail, Tab::Colony, Tab::Hero, Tab::Arena];
// In points of wall.
const LEAST_GAIN: f64 = 0.05;
const STAMP: f64 = 2.0;
const HIT_POINT: f64 = 0.03;
/// A first-time player sends for the mason once the wall looks this bad.
const WORRYING_WALL: Amount = Amount::whole(60);

/// The planner's next move, on one tab or anywhere.
pub fn advise(game: &Game, view: &View, tab: Option<Tab>) -> (game::Command, Reason) {
    // A tab with nothing left to do hands over to the others.
    let mut tabs = tab.into_iter().chain(ROUNDS.into_iter().filter(|each| Some(*each) != tab));
    tabs.find_map(|tab| plan_on(game, tab)).unwrap_or_else(|| {
        let (command, reason) =
            steward(view, None).unwrap_or((Command::Next, campaign::Reason::AllDone));
        (command.into(), Reason::Campaign(reason))
    })
}

fn plan_on(game: &Game, tab: Tab) -> Option<(game::Command, Reason)> {
    plan_tab(&game.view(tab)).filter(|(command, _)| *command != Quartet::end_day(tab))
}

fn allowed(view: &View, without: Option<Tab>) -> impl Iterator<Item = (Command, Town)> {
    view.options().filter(move |(command, _)| command.tab() != without)
}

/// The guard or order that adds most to the town's worth, beyond what it uses up.
fn steward(view: &View, without: Option<Tab>) -> Option<(Command, campaign::Reason)> {
    let value = |town: &Town| worth(&gates::View { town: town.clone() });
    let (now, last_day) = (value(&view.town), view.progress.day == DAYS);
    let cost = |command, town: &Town| match command {
        _ if last_day => 0.0,
        Command::Guard(Some(gate)) if view.council.guard.is_none() => {
            let hit_points =
                view.champion.as_ref().map_or(Amount::ZERO, |champion| champion.vitality);
            HIT_POINT * town.forecast(gate).wounds.min(hit_points).to_f64()
        }
        Command::Guard(_) => 0.0,
        _ if view.council.stamps == view.council.terms.most_stamps => 0.0,
        _ => STAMP,
    };
    let gains = allowed(view, without)
        .map(|(command, town)| (value(&town) - now - cost(command, &town), command, town));
    let (_, command, town) =
        gains.filter(|(gain, ..)| *gain > LEAST_GAIN).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let saved = (town.wall() + view.town.loss()) - (view.town.wall() + town.loss());
    Some((
        command,
        if saved.is_zero() {
            campaign::Reason::LaterNights
        } else {
            campaign::Reason::SavesWall { wall: saved }
        },
    ))
}

/// Whatever lowers tonight's forecast most, then any find for the forge, then the mason if the wall looks bad.
fn greedy_steward(view: &View, without: Option<Tab>) -> Option<Command> {
    let choices: Vec<_> =
        allowed(view, without).map(|(command, town)| (town.loss(), command)).collect();
    let best =
        choices.iter().min_by_key(|(loss, _)| *loss).filter(|(loss, _)| *loss < view.town.loss());
    let wanted = |(loss, command): &&(Amount, Command)| match command {
        Command::Forge { .. } => *loss <= view.town.loss(),
        Command::Mend => view.town.wall() < WORRYING_WALL,
        _ => false,
    };
    best.or_else(|| choices.iter().find(wanted)).map(|(_, command)| *command)
}

/// Plays a whole campaign, kept out of one tab if asked. The planner makes the moves that its hints would give.
pub fn play(bot: Bot, deal: &Deal, without: Option<Tab>) -> Result<Progress, Refusal> {
    let (mut game, mut dice) = (Game::new(Mode::Campaign, deal.clone()), deal.dice("bot"));
    let tabs: Vec<_> = ROUNDS.into_iter().filter(|tab| Some(*tab) != without).collect();
    // Nothing done later in the day changes an earlier tab, so those that are done need not be asked again.
    let mut done = 0;
    loop {
        let view = game.campaign().ok_or(Refusal::NotInThisMode)?;
        if view.progress.over {
            return Ok(view.progress);
        }
        let on_tab = |tab| match bot {
            Bot::Planner => plan_on(&game, tab).map(|(command, _)| command),
            _ => greedy_tab(&game.view(tab)).filter(|command| *command != Quartet::end_day(tab)),
        };
        let command = match bot {
            Bot::Idle => None,
            Bot::Random => {
                let mut moves = game.moves(None)?;
                moves.retain(|command| without.is_none() || command.tab() != without);
                dice.pick(&moves).cloned()
            }
            Bot::Greedy | Bot::Planner => {
                let next = tabs
                    .iter()
                    .enumerate()
                    .skip(done)
                    .find_map(|(index, tab)| Some((index, on_tab(*tab)?)));
                done = next
                    .as_ref()
                    .map_or(tabs.len() - usize::from(without != Some(Tab::Arena)), |(index, _)| {
                        *index
                    });
                let order = || {
                    if bot == Bot::Planner {
                        Some(steward(&view, without)?.0)
                    } else {
                        greedy_steward(&view, without)
                    }
                };
                next.map(|(_, command)| command).or_else(|| order().map(Into::into))
            }
        };
        done = if command.is_some() { done } else { 0 };
        game.apply(&command.unwrap_or(Command::Next.into()), Timestamp::default())?;
    }
}
