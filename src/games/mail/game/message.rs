//! What goes into the game and what comes out.

use super::{Gossip, Mark, Place, Places, Topic};
use crate::rules::{
    Amount, Name,
    mail::{Delivery, DoorNumber},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Knock {
        family: Name,
        door: DoorNumber,
    },
    /// Return to sender: the family has left town.
    Return {
        family: Name,
    },
    /// Leaves the letter to the office's own routine.
    Office {
        family: Name,
    },
    Mark {
        family: Name,
        door: DoorNumber,
    },
    Ask {
        building: DoorNumber,
    },
    Broadcast,
    Next,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// So that the words can vary, `turn` counts the letters before it, and `visit` those to this family.
    Delivered {
        family: Name,
        door: DoorNumber,
        clean: bool,
        visit: usize,
        turn: usize,
    },
    WrongDoor {
        family: Name,
        door: DoorNumber,
        turn: usize,
    },
    Returned {
        family: Name,
    },
    StillInTown {
        family: Name,
    },
    Office {
        family: Name,
        delivery: Delivery,
    },
    Marked {
        family: Name,
        door: DoorNumber,
        mark: Option<Mark>,
    },
    Asked {
        building: Name,
        delivery: Delivery,
    },
    Broadcast {
        delivery: Delivery,
    },
    Heard(Gossip),
    SackEmpty {
        perfect: bool,
    },
    Undelivered {
        family: Name,
        place: Place,
    },
    Dusk {
        day: u8,
        points: Amount,
        worth: Amount,
    },
    /// The dawn of a day with no post.
    Quiet {
        next_post: Option<u8>,
    },
    Dawn {
        day: u8,
        movers: Vec<Name>,
    },
    Back {
        family: Name,
    },
    SomeoneLeft,
    QuestionsOpen,
    Over {
        score: Amount,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    NoLetter { family: Name, sack: Vec<Name> },
    AlreadyDelivered { family: Name },
    NoSuchDoor { door: DoorNumber, doors: usize },
    NotAHouse { door: DoorNumber },
    Occupied { door: DoorNumber, family: Name },
    OldHouse { family: Name, door: DoorNumber },
    AlreadyTried { family: Name, door: DoorNumber },
    NobodyLeft,
    KnownInTown { family: Name },
    NoQuestions,
    NoQuestionAt { door: DoorNumber },
    OrderSpent,
    AllAnswered,
    SackEmpty,
}

/// Why the planner makes its move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A clue narrows a family down to `left`, given where its `other` family can be.
    Clue {
        gossip: Gossip,
        family: Name,
        other: Option<(Name, Places)>,
        left: Places,
    },
    /// Every other mover is in town.
    OnlyLeaver {
        family: Name,
    },
    /// Every other place is taken, or has been tried.
    LastPlace {
        family: Name,
        place: Place,
    },
    Ask {
        building: Name,
        family: Name,
        topic: Topic,
        left: Places,
    },
    /// The day's one order went to the wrong building.
    Broadcast,
    Stuck {
        family: Name,
    },
    SackEmpty,
}
