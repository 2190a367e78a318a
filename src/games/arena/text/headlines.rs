//! What the screen says of an order or a night. The lanes show the rest, and call no unit by its letter.

use super::names::leader_name;
use crate::{
    games::arena::game::{Cost, Event, Town},
    kit::text::{Lang, Say, tr},
};

pub fn headlines(lang: Lang, town: &Town, events: &[Event]) -> Vec<String> {
    if town.progress().over {
        return vec![];
    }
    let mut lines = night(lang, events);
    // The warlord's words take the place of the wage and of the lesser losses.
    // In a campaign, the dawn has told of them all.
    let speaks = events.iter().any(|event| matches!(event, Event::Spoke { .. }));
    if speaks {
        lines.truncate(usize::from(!town.has_a_scroll()));
    }
    let told = events.iter().filter(|event| !(speaks && matches!(event, Event::Dawn { .. })));
    lines.extend(told.filter_map(|event| headline(lang, event)));
    lines.retain(|line| !line.is_empty());
    lines
}

/// What all three gates cost together, if the events hold a battle.
fn night(lang: Lang, events: &[Event]) -> Vec<String> {
    let cost_of = |event: &Event| match event {
        Event::Fought { outcome, .. } => Some(Cost::from(*outcome)),
        _ => None,
    };
    let Some(cost) = events.iter().filter_map(cost_of).reduce(|a, b| [a, b].into_iter().sum())
    else {
        return vec![];
    };
    let units = events.iter().filter(|event| matches!(event, Event::WipedOut { .. })).count();
    let lines = [
        cost.is_nothing().then(|| tr!(lang, "arena-news-held")),
        (!cost.wall.is_zero()).then(|| tr!(lang, "arena-news-wall", loss = cost.wall)),
        (!cost.coins.is_zero()).then(|| tr!(lang, "arena-news-stolen", stolen = cost.coins)),
        (units > 0).then(|| tr!(lang, "arena-news-wiped-out", units)),
    ];
    lines.into_iter().flatten().collect()
}

fn headline(lang: Lang, event: &Event) -> Option<String> {
    match event {
        Event::Bought { price, .. } | Event::Joined { price, .. } => {
            Some(tr!(lang, "arena-news-hired", price))
        }
        // The income that follows counts the ransom.
        Event::Felled { rank, warlord, .. } => {
            Some(tr!(lang, "arena-felled", name = leader_name(lang, *rank, warlord)))
        }
        Event::Dismissed { refund, .. } => Some(tr!(lang, "arena-news-sold", refund)),
        Event::Dawn { income, .. } if !income.is_zero() => {
            Some(tr!(lang, "arena-news-income", income))
        }
        Event::Bound { .. }
        | Event::Moved { .. }
        | Event::Rests { .. }
        | Event::Roused { .. }
        | Event::Aimed { .. }
        | Event::Mended { .. }
        | Event::Restocked { .. }
        | Event::Fought { .. }
        | Event::Perked { .. }
        | Event::Withdrew { .. }
        | Event::WipedOut { .. } => None,
        other => Some(other.say(lang)),
    }
}
