//! What the campaign adds to its tabs' views: what each letter may bring, and what each pet gives its gate.

use crate::{
    games::{
        arena::{Edge, Ware},
        campaign::{self, Effect, Gift, Law, Link, Tuning},
        colony::{self, Caption},
        mail::{self, Stake},
    },
    kit::game::Family,
    rules::{Amount, Keyword, Name},
};

pub(super) fn add_mascots(colony: &mut colony::View, town: &campaign::View) {
    let tuning = &town.council.tuning;
    // A wrong name forfeits a knack even before the pets are mascots.
    let knacks = colony.kinds.iter().filter_map(|kind| {
        let knack = tuning.knack(&kind.name)?;
        Some((kind.name.clone(), knack_caption(&knack.id, knack.edge)))
    });
    colony.knacks = knacks.collect();
    if !town.is_open(Link::Mascots) {
        return;
    }
    for (pet, mascot) in colony.pets.iter_mut().zip(&town.helpers.mascots) {
        pet.post = Some(colony::Post { gate: mascot.gate.keyword() });
        pet.caption = mascot.knack(tuning).map(|perk| knack_caption(&perk.source, perk.edge));
    }
}

fn knack_caption(knack: &Name, edge: Edge) -> Caption {
    let (id, n) = match edge {
        Edge::FirstBlowMisses => ("arena-edge-first-blow-misses", Amount::ZERO),
        Edge::ExtraExchange => ("arena-edge-extra-exchange", Amount::ZERO),
        Edge::StrikeTwice => ("arena-edge-strike-twice", Amount::ZERO),
        Edge::HordesStrikeTwice => ("arena-edge-hordes-strike-twice", Amount::ZERO),
        Edge::AsOneArmy => ("arena-edge-as-one-army", Amount::ZERO),
        Edge::FormsAtOnce => ("arena-edge-forms-at-once", Amount::ZERO),
        Edge::Unseen => ("arena-edge-unseen", Amount::ZERO),
        Edge::Foils => ("arena-edge-foils", Amount::ZERO),
        Edge::Holds(wall) => ("arena-edge-holds", wall),
        Edge::Bounty(coins) => ("arena-edge-bounty", coins),
        Edge::Mends(vitality) => ("arena-edge-mends", vitality),
        Edge::Volley(heads) => ("arena-edge-volley", Amount::whole(heads)),
    };
    Caption { title: format!("perk-{knack}"), id: id.to_owned(), numbers: vec![("n", n)] }
}

pub(super) fn add_stakes(street: &mut mail::View, town: &campaign::View) {
    if !town.is_open(Link::Postage) {
        return;
    }
    let tuning = &town.council.tuning;
    let stake = |&family: &Family| {
        let favour = tuning.families.favour(family)?;
        let by_name = || (format!("perk-{}", favour.id), Amount::ZERO);
        let (message, n) = gist(&favour, tuning).map_or_else(by_name, |(id, n)| (id.to_owned(), n));
        Some(Stake { family, message, n })
    };
    street.stakes = Family::ALL.iter().filter_map(stake).collect();
}

/// A favour's first effect in a few words. One that has none goes by its name.
fn gist(favour: &Law, tuning: &Tuning) -> Option<(&'static str, Amount)> {
    let counted = |id, count: u8| Some((id, Amount::whole(count.into())));
    let plain = |id| Some((id, Amount::ZERO));
    match favour.effects.first()? {
        Effect::Now(Gift::Coins(coins)) => Some(("hall-stake-coins", *coins)),
        Effect::Now(Gift::Stamp) => plain("hall-stake-stamp"),
        Effect::Now(Gift::Bury(heads)) => counted("hall-stake-bury", *heads),
        Effect::Now(Gift::Steps(steps)) => counted("hall-stake-steps", *steps),
        Effect::Now(Gift::Care(_)) => plain("hall-stake-care"),
        Effect::Now(Gift::Stones(_)) => plain("hall-stake-stones"),
        Effect::Now(Gift::Meal) => plain("hall-stake-meal"),
        Effect::Now(Gift::Playtime) => plain("hall-stake-playtime"),
        Effect::Now(Gift::Recruit(id)) => match tuning.recruits.get(id)?.ware {
            Ware::Company(_) => plain("hall-stake-unit"),
            Ware::Rune(_) => plain("hall-stake-rune"),
        },
        Effect::Perk { edge: Edge::Holds(_), .. } => plain("hall-stake-holds"),
        Effect::Perk { edge: Edge::ExtraExchange, .. } => plain("hall-stake-exchange"),
        Effect::Perk { edge: Edge::FirstBlowMisses, .. } => plain("hall-stake-misses"),
        _ => None,
    }
}
