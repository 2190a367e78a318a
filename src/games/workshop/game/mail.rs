//! The workshop's commands for the post office.

use crate::rules::{
    Name, Text,
    mail::{Delivery, DoorNumber, Label, Order, PostOffice, Refusal, Reply, Reposting},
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
    let built = |office: &PostOffice, door| {
        Ok(vec![Event::Built { door, label: office.door(door)?.label().clone() }])
    };
    match command {
        Command::Building(name) => office.add_building(name).and_then(|door| built(office, door)),
        Command::House => office.add_house().and_then(|door| built(office, door)),
        Command::Family { door, family } => {
            let forwarded = office.set_family(*door, family.as_ref())?;
            let settled =
                Event::Settled { door: *door, label: office.door(*door)?.label().clone() };
            Ok([settled]
                .into_iter()
                .chain(forwarded.first.is_some().then_some(Event::Forwarded(forwarded)))
                .collect())
        }
        Command::Retry => Ok(vec![Event::Retried(office.retry()?)]),
        Command::Send { to, text } => {
            Ok(vec![Event::Sent { to: to.clone(), delivery: office.send(to, text)? }])
        }
        Command::Order { to, order } => {
            let (delivery, replies) = office.order(to, *order);
            let ordered = Event::Ordered { to: to.clone(), delivery };
            Ok([ordered].into_iter().chain(replies.into_iter().map(Event::Replied)).collect())
        }
    }
}
