//! The Mail tab's forms. Each opens on values that the office would accept.

use crate::{
    kit::{
        board::{Form, Pick},
        text::{Lang, tr},
    },
    rules::{
        Keyword, Name,
        mail::{BROADCAST, Door, DoorNumber, Order, PostOffice},
    },
};

const FAMILIES: [&str; 6] = ["Petit", "Roux", "Novak", "Silva", "Weber", "Garcia"];
/// The book, the street and the tray are searched no further than this for a name to suggest.
const SEARCHED: usize = 200;

pub fn letter(title: String, to: &str, lang: Lang) -> Form {
    Form::new(title, "mail send")
        .text(tr!(lang, "workshop-mail-field-to"), to)
        .text(tr!(lang, "workshop-mail-field-text"), tr!(lang, "workshop-mail-sample-text"))
}

pub fn order(title: String, to: &str, usual: Order, lang: Lang) -> Form {
    let picks =
        Order::ALL.iter().map(|it| Pick::new(tr!(lang, format!("workshop-mail-choice-{it}")), it));
    let chosen = Order::ALL.iter().position(|order| *order == usual).unwrap_or_default();
    Form::new(title, "mail order")
        .text(tr!(lang, "workshop-mail-field-to"), to)
        .picker(tr!(lang, "workshop-mail-field-order"), picks)
        .choosing(chosen)
}

pub fn building(title: String, lang: Lang) -> Form {
    Form::new(title, "mail building")
        .text(tr!(lang, "workshop-mail-field-name"), tr!(lang, "workshop-mail-sample-building"))
}

/// A family with mail in the tray is the likeliest to be wanted.
pub fn family(title: String, office: &PostOffice, door: DoorNumber, lang: Lang) -> Form {
    let broadcast = Name::literal(BROADCAST);
    let mut waiting = office.tray().iter().take(SEARCHED).map(|letter| &letter.to);
    let newcomer = FAMILIES[door.0 % FAMILIES.len()];
    let name = waiting.find(|name| **name != broadcast).map_or(newcomer, Name::as_str);
    Form::new(title, format!("mail family {door}"))
        .text(tr!(lang, "workshop-mail-field-name"), name)
}

/// An address that reaches this door if one is known, or else one that reaches some door.
pub fn address(office: &PostOffice, door: DoorNumber) -> &str {
    let behind = office.door(door).ok();
    // A building's name cannot be read, so it is known only once a delivery has put it in the book.
    if behind.is_some_and(Door::is_building) {
        let mut lines = office.book().entries().take(SEARCHED);
        let line = lines.find(|(_, written)| *written == door);
        return line.map_or(BROADCAST, |(name, _)| name.as_str());
    }
    let anybody = || office.doors().iter().take(SEARCHED).find_map(Door::family);
    behind.and_then(Door::family).or_else(anybody).map_or(FAMILIES[0], Name::as_str)
}
