//! What the cursor is on.

use crate::{
    games::hero::game::{Aim, Answer, Find, Homecoming, OpenErrand, Site, Spot, View},
    rules::hero::Position,
};

/// A spot of the map, the hero's own tile, a row of the bag, or nothing.
#[derive(Clone, Copy)]
pub enum Focus<'a> {
    Spot(&'a Spot),
    /// The site that the hero stands on.
    Here(&'a Site),
    /// A foe or an open mine underfoot, and the selected way to deal with it.
    Facing(&'a Site, Answer),
    /// The gate, with the hero at it.
    Town(Position),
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
            Self::Here(site) | Self::Facing(site, _) => Some(site.at),
            Self::Town(gate) => Some(gate),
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
    let underfoot = view.at_home || view.here().is_some();
    view.spots.iter().map(|spot| spot.at).chain(underfoot.then_some(view.at))
}

/// Where the cursor rests until the player moves it: on what is underfoot, or on the nearest prize that
/// leaves the hero home by tonight, or else on the way to bed.
pub fn suggested(view: &View) -> Focus<'_> {
    if let Some(site) = view.here().filter(|site| site.foe.is_some() || site.can_be_dug()) {
        return Focus::Here(site);
    }

    let tempting = || view.spots.iter().filter(|spot| view.is_worth_a_walk(spot));
    let is_tonight = |spot: &&Spot| view.homecoming(spot) == Some(Homecoming::Tonight);
    let is_safe = |spot: &&Spot| {
        !matches!(view.homecoming(spot), Some(Homecoming::KnockedOut | Homecoming::TooLate))
    };
    // The morning starts on the most urgent errand, so that its card is read.
    let is_in_time = |it: &OpenErrand| {
        let spot = view.spot(it.at).filter(|spot| view.is_worth_a_walk(spot) && is_safe(spot))?;
        view.nights_to_do(it.errand, spot).map(|_| spot)
    };
    if view.steps == view.steps_at_dawn
        && let Some(spot) = view.errands().iter().find_map(is_in_time)
    {
        return Focus::Spot(spot);
    }
    if view.at_home && view.is_done_once_home() {
        return Focus::Town(view.gate);
    }
    let gate = view.spot(view.gate);
    let best = (tempting().filter(is_tonight).min_by_key(|spot| spot.aim != Aim::Site))
        .or(gate.filter(|gate| is_tonight(gate) && view.carried() > 0))
        .or_else(|| tempting().find(is_safe))
        .or(gate);
    best.map_or(Focus::Town(view.gate), Focus::Spot)
}
