//! Sends a command to the part of the Workshop or of the campaign that carries it out.

use super::message::{Command, Event, Refusal};
use crate::{
    games::{
        campaign::Campaign,
        minigames,
        workshop::{self, Workshop},
    },
    kit::game::{Minigame, Scope, Tab, wrap},
    rules::{Name, Timestamp},
};

pub fn in_workshop(
    workshop: &mut Workshop,
    command: &Command,
    now: Timestamp,
) -> Result<Vec<Event>, Refusal> {
    match command {
        Command::WorkshopHero(command) => wrap(workshop.heroes.apply(command, now)),
        Command::WorkshopArena(command) => {
            wrap(workshop::arena::apply(&mut workshop.arena, &workshop.deal.content, command))
        }
        Command::WorkshopMail(command) => {
            wrap(workshop::mail::apply(&mut workshop.office, command))
        }
        Command::Minigame(minigames::Command::Colony(command)) => {
            let colony = workshop.colony.as_mut().ok_or(Refusal::NoColony)?;
            wrap(colony.apply(command, now))
        }
        Command::Empty => {
            workshop.empty();
            Ok(vec![Event::Emptied])
        }
        Command::Found(names) => found(workshop, names),
        // The colony's own rules say why it needs names.
        Command::New(Scope::Tab(Tab::Colony)) => found(workshop, &[]),
        _ => Err(Refusal::NotInThisMode),
    }
}

fn found(workshop: &mut Workshop, names: &[Name]) -> Result<Vec<Event>, Refusal> {
    workshop.found_colony(names)?;
    Ok(vec![Event::Founded(names.to_vec())])
}

pub fn in_campaign(
    campaign: &mut Campaign,
    command: &Command,
    now: Timestamp,
) -> Result<Vec<Event>, Refusal> {
    let dealt = |seed| vec![Event::Dealt { scope: Scope::Town, seed }];
    match command {
        Command::New(Scope::Town) => Ok(dealt(campaign.deal_next()?)),
        Command::Again(Scope::Town) => Ok(dealt(campaign.deal_again()?)),
        Command::Hinted(_) => {
            campaign.note_hint()?;
            Ok(vec![])
        }
        _ => {
            let command = command.in_campaign().ok_or(Refusal::NotInThisMode)?;
            wrap(campaign.apply(&command, now))
        }
    }
}
