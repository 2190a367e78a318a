//! A first-time player's day: whatever lowers tonight's forecast most.

use super::{planner::Stop, style::Style};
use crate::{
    games::{
        campaign::game::{Campaign, Order, View},
        minigames,
    },
    kit::game::AnyCommand,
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
        Stop::Draft => safest(&campaign.view(), style, |it| matches!(it, Order::Charter(_))),
        Stop::Favour => safest(&campaign.view(), style, |it| matches!(it, Order::Favour(_))),
        Stop::Services => service(&campaign.view(), style),
    };
    order.map(AnyCommand::from)
}

/// Each order that would be accepted, with tonight's loss after it.
fn choices(view: &View, style: Style) -> Vec<(Amount, Order)> {
    let allowed = view.options().filter(|(order, _)| style.allows(*order));
    allowed.map(|(order, town)| (town.loss(), order)).collect()
}

fn safest(view: &View, style: Style, is_wanted: impl Fn(Order) -> bool) -> Option<Order> {
    let wanted = choices(view, style).into_iter().filter(|(_, order)| is_wanted(*order));
    wanted.min_by_key(|(loss, _)| *loss).map(|(_, order)| order)
}

/// Whatever saves most tonight, then any find for the forge, then the mason if the wall looks bad.
fn service(view: &View, style: Style) -> Option<Order> {
    let choices = choices(view, style);
    let safest = choices.iter().min_by_key(|(loss, _)| *loss);
    let best = safest.filter(|(loss, _)| *loss < view.town.loss());
    let is_wanted = |(loss, order): &&(Amount, Order)| match order {
        Order::Forge { .. } | Order::Guard(None) => *loss <= view.town.loss(),
        Order::Mend => view.town.wall() < WORRYING_WALL,
        Order::Charter(_) | Order::Favour(_) | Order::Guard(Some(_)) | Order::Heal => false,
    };
    best.or_else(|| choices.iter().find(is_wanted)).map(|(_, order)| *order)
}
