//! What the last command did, frame by frame.

use std::sync::Arc;

use crate::{
    games::colony::game::{Event, View},
    rules::{
        colony::{Need, Reaction},
        content::Treat,
    },
};

/// The frames that a care, a guess or a night takes.
const MOVE_FRAMES: usize = 6;
/// Those that the Picnic adds to a serving or to a right name, for the rejoicing.
const REJOICING_FRAMES: usize = 6;
/// The frames that follow a night on which a pet died or grew up.
const FAREWELL_FRAMES: usize = 14;

#[derive(Clone, Debug)]
pub struct Scene {
    /// The screen shows this until the outcome is known, so that nothing is given away early.
    before: Arc<View>,
    deed: Deed,
}

/// Pets are known by their places.
#[derive(Clone, Debug)]
enum Deed {
    /// Each pet that was served, and then those who had a share.
    Care(Vec<(usize, Serving)>),
    Guess {
        place: usize,
        right: bool,
    },
    Night {
        left: Vec<usize>,
    },
}

/// A dish or a toy, and what a pet made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Serving {
    pub treat: Treat,
    pub reaction: Reaction,
    /// What it added to the gauge, were there no maximum.
    pub gain: u8,
}

impl Serving {
    /// In Classic every meal is drawn as an apple and every game as a ball, and both always please.
    pub fn classic(need: Need) -> Self {
        let treat = if need == Need::Energy { Treat::Apple } else { Treat::Ball };
        Self { treat, reaction: Reaction::Heart, gain: 0 }
    }
}

/// What one pet is doing. Each `step` counts the activity's own frames, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    /// A meal or a toy is on its way.
    Awaiting {
        treat: Treat,
        step: i32,
    },
    Enjoying {
        serving: Serving,
        step: i32,
    },
    /// It has been named rightly, and is about to look its kind.
    Changing {
        step: i32,
    },
    Guessed {
        right: bool,
        step: i32,
    },
    Sleeping {
        step: i32,
    },
    /// It has just died, or grown up.
    Leaving {
        step: i32,
    },
}

impl Activity {
    /// The steps that a meal or a toy takes to arrive.
    pub const ARRIVAL: i32 = MOVE_FRAMES as i32 / 2;
}

fn helpings(view: &View, events: &[Event]) -> Vec<(usize, Serving)> {
    let (mut served, mut shares) = (vec![], vec![]);
    for event in events {
        let Event::Cared { name, need, roll, tasting, .. } = event else { continue };
        let Some(tasting) = tasting else {
            served.push((name, Serving::classic(*need)));
            continue;
        };
        let treat = tasting.treat;
        served.push((
            name,
            Serving { treat, reaction: tasting.reaction, gain: roll + tasting.bonus },
        ));
        let share = Serving { treat, reaction: Reaction::Heart, gain: view.bonus() };
        shares.extend(tasting.shared.iter().map(|name| (name, share)));
    }
    let all = served.into_iter().chain(shares);
    all.filter_map(|(name, serving)| Some((view.place_of(name)?, serving))).collect()
}

impl Scene {
    /// None when there is nothing to watch.
    pub fn of(before: &View, after: &View, events: &[Event]) -> Option<Self> {
        // In the campaign, the neighbours' care comes just before the night, which matters more.
        let deed = match events.last()? {
            Event::Cared { .. } | Event::Granted { .. } => Deed::Care(helpings(before, events)),
            Event::Guessed(verdict) => {
                Deed::Guess { place: before.place_of(&verdict.name)?, right: verdict.right }
            }
            Event::Renamed { .. } | Event::Wished { .. } | Event::PlainCare => {
                return None;
            }
            Event::Died { .. } | Event::Grown { .. } | Event::Dawn { .. } | Event::Ended { .. } => {
                let has_left =
                    |place: &usize| before.pets[*place].state != after.pets[*place].state;
                Deed::Night { left: (0..before.pets.len()).filter(has_left).collect() }
            }
        };
        Some(Self { before: Arc::new(before.clone()), deed })
    }

    /// The pet that it is about, if there is only one.
    pub fn subject(&self) -> Option<usize> {
        match &self.deed {
            Deed::Care(helpings) => helpings.first().map(|(place, _)| *place),
            Deed::Guess { place, .. } => Some(*place),
            Deed::Night { .. } => None,
        }
    }

    /// What a pet was served, or had a share of.
    pub fn serving(&self, pet: usize) -> Option<Serving> {
        let Deed::Care(helpings) = &self.deed else { return None };
        helpings.iter().find(|(place, _)| *place == pet).map(|(_, serving)| *serving)
    }

    pub fn has_named(&self, pet: usize) -> bool {
        matches!(self.deed, Deed::Guess { place, right: true } if place == pet)
    }

    pub fn frames(&self) -> usize {
        match &self.deed {
            Deed::Night { left } if !left.is_empty() => MOVE_FRAMES + FAREWELL_FRAMES,
            Deed::Care(_) | Deed::Guess { right: true, .. } if self.before.picnic.is_some() => {
                MOVE_FRAMES + REJOICING_FRAMES
            }
            Deed::Care(_) | Deed::Guess { .. } | Deed::Night { .. } => MOVE_FRAMES,
        }
    }

    /// The colony as it was, on the frames that come before the outcome.
    pub fn earlier_view(&self, frame: usize) -> Option<&View> {
        (frame < self.suspense()).then_some(&self.before)
    }

    pub fn is_dark(&self, frame: usize) -> bool {
        matches!(self.deed, Deed::Night { .. }) && frame < self.suspense()
    }

    pub fn activity(&self, pet: usize, frame: usize) -> Activity {
        let is_before = frame < self.suspense();
        let step = if is_before { frame } else { frame - self.suspense() } as i32;
        match self.serving(pet) {
            Some(Serving { treat, .. }) if is_before => return Activity::Awaiting { treat, step },
            Some(serving) => return Activity::Enjoying { serving, step },
            None => {}
        }
        match self.deed {
            Deed::Guess { place, .. } if place == pet && is_before => Activity::Changing { step },
            Deed::Guess { place, right } if place == pet => Activity::Guessed { right, step },
            Deed::Night { .. } if is_before => Activity::Sleeping { step },
            Deed::Night { ref left } if left.contains(&pet) => Activity::Leaving { step },
            Deed::Care(_) | Deed::Guess { .. } | Deed::Night { .. } => Activity::Idle,
        }
    }

    /// How many frames pass before the outcome shows.
    fn suspense(&self) -> usize {
        match self.deed {
            Deed::Care(_) => Activity::ARRIVAL as usize,
            Deed::Guess { right: true, .. } if self.before.picnic.is_some() => MOVE_FRAMES / 2,
            Deed::Guess { .. } => 0,
            Deed::Night { .. } => MOVE_FRAMES,
        }
    }
}
