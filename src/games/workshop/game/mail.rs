//! The Workshop's commands for the post office.

use crate::{
    kit::game::{GameCommand, GameEvent, GameRefusal, Scope, Tab},
    rules::{
        Name, Text,
        mail::{Delivery, DoorNumber, Label, Order, PostOffice, Refusal, Reply, Reposting},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Building(Name),
    House,
    Family { door: DoorNumber, family: Option<Name> },
    Retry,
    Send { to: Name, text: Text },
    Order { to: Name, order: Order },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Built { door: DoorNumber, label: Label },
    Settled { door: DoorNumber, label: Label },
    Forwarded(Reposting),
    Retried(Reposting),
    Sent { to: Name, delivery: Delivery },
    Ordered { to: Name, delivery: Delivery },
    Replied(Reply),
}

pub fn apply(office: &mut PostOffice, command: &Command) -> Result<Vec<Event>, Refusal> {
    let events = match command {
        Command::Building(name) => {
            let door = office.add_building(name)?;
            vec![Event::Built { door, label: label_of(office, door)? }]
        }
        Command::House => {
            let door = office.add_house()?;
            vec![Event::Built { door, label: label_of(office, door)? }]
        }
        Command::Family { door, family } => settle(office, *door, family.as_ref())?,
        Command::Retry => vec![Event::Retried(office.retry()?)],
        Command::Send { to, text } => {
            vec![Event::Sent { to: to.clone(), delivery: office.send(to, text)? }]
        }
        Command::Order { to, order } => {
            let (delivery, replies) = office.order(to, *order);
            let mut events = vec![Event::Ordered { to: to.clone(), delivery }];
            events.extend(replies.into_iter().map(Event::Replied));
            events
        }
    };
    Ok(events)
}

fn settle(
    office: &mut PostOffice,
    door: DoorNumber,
    family: Option<&Name>,
) -> Result<Vec<Event>, Refusal> {
    let forwarded = office.set_family(door, family)?;
    let mut events = vec![Event::Settled { door, label: label_of(office, door)? }];
    if forwarded.first.is_some() {
        events.push(Event::Forwarded(forwarded));
    }
    Ok(events)
}

fn label_of(office: &PostOffice, door: DoorNumber) -> Result<Label, Refusal> {
    Ok(office.door(door)?.label().clone())
}

impl GameCommand for Command {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Mail)
    }
}

impl GameEvent for Event {
    fn scope(&self) -> Scope {
        Scope::Tab(Tab::Mail)
    }
}

impl GameRefusal for Refusal {}
