mod charters;
mod days;
mod families;
mod helpers;

use super::*;
use crate::{
    games::{
        arena::{self, Gate},
        campaign::bot::advise,
        colony, hero,
    },
    kit::game::{AnyEvent, Minigame, select},
    rules::{Amount, Keyword, Name},
};

fn campaign(seed: u64) -> Campaign {
    Campaign::new(Deal::plain(seed, Level::Easy))
}

fn play(campaign: &mut Campaign, command: impl Into<AnyCommand>) -> Result<Vec<AnyEvent>, Refusal> {
    let answer = campaign.apply(&command.into(), Timestamp::default());
    answer.map_err(|refusal| refusal.get().cloned().unwrap_or_else(|| panic!("{refusal:?}")))
}

fn in_town(events: Vec<AnyEvent>) -> Vec<Event> {
    select(&events)
}

/// Follows the planner on one tab until it has nothing more to do there today.
fn finish(campaign: &mut Campaign, tab: Tab) -> Vec<AnyEvent> {
    let mut events = vec![];
    while let command = advise(campaign, Scope::Tab(tab)).command
        && command.get::<Order>().is_none()
        && command.scope() == Scope::Tab(tab)
    {
        events.extend(play(campaign, command).unwrap());
    }
    events
}

/// Lets the days pass up to the morning of `day`, and makes good the wall after each.
fn wait_until(campaign: &mut Campaign, day: u8) -> Vec<AnyEvent> {
    let mut events = vec![];
    while campaign.progress().day < day {
        events.extend(play(campaign, Command::Next).unwrap());
        town_of(campaign).mend(Amount::LIMIT);
    }
    events
}

fn on_day(seed: u64, day: u8) -> Campaign {
    let mut campaign = campaign(seed);
    wait_until(&mut campaign, day);
    campaign
}

fn town_of(campaign: &mut Campaign) -> &mut arena::Town {
    campaign.now.games.arena.town_mut()
}

fn charter(id: &str) -> Charter {
    Charter::all().into_iter().find(|charter| charter.law.id.as_str() == id).unwrap()
}

/// Takes a charter, whether or not the seed offers it.
fn enact(campaign: &mut Campaign, id: &str) -> Vec<Event> {
    campaign.now.council.today.offer = vec![charter(id)];
    in_town(play(campaign, Order::Charter(1)).unwrap())
}

fn gifts_of(source: &str, events: &[Event]) -> Vec<Gift> {
    let own = |event: &Event| match event {
        Event::Gave { source: giver, gift, .. } if giver.as_str() == source => Some(gift.clone()),
        _ => None,
    };
    events.iter().filter_map(own).collect()
}

fn perks_at(campaign: &Campaign, gate: Gate) -> Vec<Name> {
    campaign.view().town.support(gate).perks.iter().map(|perk| perk.source.clone()).collect()
}
