//! What the cursor is on.

use crate::{
    games::hero::game::{Aim, DIE, Find, Homecoming, Site, Spot, Thing, View},
    rules::hero::Position,
};

/// A spot of the map, the hero's own tile, a row of the bag, or nothing.
#[derive(Clone, Copy)]
pub enum Focus<'a> {
    Spot(&'a Spot),
    /// The site that the hero stands on.
    Here(&'a Site),
    /// A row of the open bag, which lists what is carried and then what lies underfoot.
    Row(usize, &'a Find),
    /// The hero is KO, or the game is over.
    Nothing,
}

impl Focus<'_> {
    /// Its place on the map.
    pub fn at(self) -> Option<Position> {
        match self {
            Self::Spot(spot) => Some(spot.at),
            Self::Here(site) => Some(site.at),
            Self::Row(..) | Self::Nothing => None,
        }
    }
}

/// The rows of the open bag. What a foe guards is not among them.
pub fn rows(view: &View) -> impl Iterator<Item = &Find> {
    let ground = if view.foe().is_some() { &[] } else { view.ground() };
    view.bag.iter().chain(ground)
}

/// Every place that the cursor can rest on.
pub fn stops(view: &View) -> impl Iterator<Item = Position> {
    view.spots.iter().map(|spot| spot.at).chain(view.here().map(|site| site.at))
}

/// Where the cursor rests until the player moves it: on a foe or a dig underfoot, or else on the nearest
/// easy gain that the hero would come back from, or else on the gate.
pub fn suggested(view: &View) -> Focus<'_> {
    if let Some(site) = view.here().filter(|site| site.foe.is_some() || site.can_be_dug()) {
        return Focus::Here(site);
    }
    let is_safe = |spot: &Spot| {
        !matches!(view.homecoming(spot), Some(Homecoming::KnockedOut | Homecoming::TooLate))
    };
    let inviting = view.spots.iter().find(|spot| is_inviting(view, spot) && is_safe(spot));
    inviting.or(view.spot(view.gate)).or(view.spots.first()).map_or(Focus::Nothing, Focus::Spot)
}

/// Whether a spot offers something that can be had without a fight or a lighter bag.
fn is_inviting(view: &View, spot: &Spot) -> bool {
    let Some(site) = view.site(spot.at) else { return spot.aim != Aim::Gate };
    let is_wanted = |find: &Find| {
        let is_plain_weapon = matches!(&find.thing, Thing::Weapon(it) if it.runes().is_empty());
        view.has_room_for(find) && !is_plain_weapon
    };
    let first_dig = site.cache.as_ref().and_then(|cache| cache.odds().next());
    let may_hold = first_dig.is_some_and(|layer| layer.risk < DIE);
    site.foe.is_none() && (may_hold || site.spadework.is_some() || site.finds.iter().any(is_wanted))
}
