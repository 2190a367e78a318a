mod charters;
mod days;
mod families;
mod gilding;
mod helpers;
mod scroll;

use super::*;
use crate::{
    games::{
        arena::{self, Gate},
        campaign::bot::advise,
        hero,
    },
    kit::game::{AnyEvent, Minigame, select},
    rules::{Amount, Keyword, Name},
};

/// The nth campaign whose omen changes only the Arena's raids.
fn campaign(nth: usize) -> Campaign {
    let is_plain =
        |deal: &Deal| Bend::omen_of(deal, &[]).unwrap().law.id.as_str() == "restless-dead";
    let mut deals = (0..).map(|seed| Deal::plain(seed, Level::Normal)).filter(is_plain);
    Campaign::new(deals.nth(nth).unwrap())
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
        assert!(!campaign.progress().over);
        town_of(campaign).mend(Amount::LIMIT);
    }
    events
}

fn on_day(nth: usize, day: u8) -> Campaign {
    let mut campaign = campaign(nth);
    wait_until(&mut campaign, day);
    campaign
}

fn town_of(campaign: &mut Campaign) -> &mut arena::Town {
    campaign.now.games.arena.town_mut()
}

fn charter(id: &str) -> Charter {
    Charter::all().iter().find(|charter| charter.law.id.as_str() == id).unwrap().clone()
}

/// Takes a charter, whether or not the seed offers it.
fn enact(campaign: &mut Campaign, id: &str) -> Vec<Event> {
    campaign.now.council.today.offer = vec![charter(id)];
    in_town(play(campaign, Order::Charter { number: 1, place: None }).unwrap())
}

/// What a charter on the scroll has grown to.
fn figure(campaign: &Campaign, place: usize) -> Amount {
    let council = &campaign.now.council;
    council.scroll.charters[place].grown(&council.deeds, 0).unwrap().1
}

fn written(campaign: &Campaign) -> Vec<String> {
    campaign.now.council.scroll.charters.iter().map(|it| it.law.id.to_string()).collect()
}

fn perks_at(campaign: &Campaign, gate: Gate) -> Vec<Name> {
    campaign.view().town.support(gate).perks.iter().map(|perk| perk.source.clone()).collect()
}
