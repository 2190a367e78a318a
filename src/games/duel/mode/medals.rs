//! The Duel's medals. Each takes a win over a rival.

use crate::{
    games::duel::game::{Duellist, Field, SCOPE, Side},
    kit::{
        draw::Sheet,
        mode::{MedalTable, terms},
    },
};

static ART: Sheet = Sheet::new(include_str!("../../../../assets/duel/medals.sprites"));

/// The fighters that one blow must fell.
const THUNDERCLAP: u32 = 4;

pub static MEDALS: MedalTable<Field> = MedalTable {
    scope: SCOPE,
    art: &ART,
    terms: &[
        terms("first-spurs", |field, _| beaten(field).is_some()).even_on_easy(),
        terms("three-stripes", |field, _| beaten(field) == Some(Duellist::Brakka)),
        terms("outwitted", |field, _| beaten(field) == Some(Duellist::Morwen)),
        terms("clean-sweep", |field, _| {
            beaten(field).is_some()
                && (field.army(Side::Red).standing() == 0 || field.has_yielded())
        }),
        terms("thunderclap", |field, _| {
            beaten(field).is_some() && field.army(Side::Blue).best_blow >= THUNDERCLAP
        }),
    ],
};

fn beaten(field: &Field) -> Option<Duellist> {
    field.rival().filter(|_| field.winner() == Some(Side::Blue))
}
