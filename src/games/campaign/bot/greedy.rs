//! A first-time player's day: whatever lowers tonight's forecast most.

use super::{planner::Stop, style::Style};
use crate::{
    games::{
        campaign::game::{Campaign, Order, View},
        minigames,
    },
    kit::game::{AnyCommand, GameCommand, Scope},
    rules::Amount,
};

/// A first-time player sends for the mason once the wall looks this bad.
const WORRYING_WALL: Amount = Amount::whole(60);

pub fn choose(campaign: &Campaign, stop: Stop, style: Style) -> Option<AnyCommand> {
    let order = match stop {
        Stop::Tab(tab) if style.without == Some(tab) => return None,
        Stop::Tab(tab) => {
            let command = minigames::bot::greedy(campaign.games(), tab)?;
            return (!command.ends_the_day()).then_some(command);
        }
        Stop::Draft => draft(&campaign.view()),
        Stop::Favour => safest(&campaign.view(), style, |it| matches!(it, Order::Favour(_))),
        Stop::Services => service(&campaign.view(), style),
        Stop::Purchases => safest(&campaign.view(), style, |it| matches!(it, Order::Gild(_))),
        Stop::Dare => None,
    };
    order.map(AnyCommand::from)
}

/// The charter and the place that make most strength tonight.
fn draft(view: &View) -> Option<Order> {
    let choices = view.options(|order| matches!(order, Order::Charter { .. } | Order::Pass));
    let is_a_charter = |order: &Order| *order != Order::Pass;
    let best =
        choices.into_iter().max_by_key(|(order, town)| (town.strength(), is_a_charter(order)));
    best.map(|(order, _)| order)
}

fn safest(view: &View, style: Style, is_wanted: impl Fn(&Order) -> bool) -> Option<Order> {
    let choices = view.options(|order| is_wanted(order) && style.allows(order));
    choices.into_iter().min_by_key(|(_, town)| town.loss()).map(|(order, _)| order)
}

/// Whatever saves most tonight, then any knack or find for the forge, then the mason if the wall looks bad.
fn service(view: &View, style: Style) -> Option<Order> {
    let loss = view.town.loss();
    let leaves = |order: &Order| view.after(order).map_or(Amount::LIMIT, |town| town.loss());
    let saves = |order: &Order| order.scope() != Scope::Town && leaves(order) < loss;
    let is_wanted = |order: &Order| match order {
        Order::Forge { .. } | Order::Guard(None) | Order::Knack { .. } => leaves(order) <= loss,
        Order::Mend => view.town.wall() < WORRYING_WALL,
        _ => false,
    };
    safest(view, style, saves).or_else(|| safest(view, style, is_wanted))
}
