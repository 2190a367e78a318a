//! A delivery, as it is shown knock by knock along a street.

use std::sync::Arc;

use crate::rules::mail::{Delivery, DoorNumber};

/// A longer walk takes several knocks a frame.
const MAX_STEPS: usize = 10;
/// The frames for which the last door's answer stays up.
const PAUSE: usize = 2;

#[derive(Clone)]
pub struct Walk {
    /// What is written on the envelope.
    pub address: String,
    delivery: Arc<Delivery>,
}

impl Walk {
    pub fn new(address: impl ToString, delivery: &Delivery) -> Self {
        Self { address: address.to_string(), delivery: Arc::new(delivery.clone()) }
    }

    /// A single knock.
    pub fn to_door(address: impl ToString, door: DoorNumber, accepted: bool) -> Self {
        let delivered = Vec::from_iter(accepted.then_some(door));
        Self::new(address, &Delivery { booked: Some(door), knocks: 1, delivered })
    }

    pub fn frames(&self) -> usize {
        // A short walk is slowed down, so that each knock can be seen.
        (2 * self.delivery.knocks).min(MAX_STEPS) + PAUSE
    }

    /// The knocks made by this frame: all of them once the animation is over.
    pub fn knocks(&self, frame: Option<usize>) -> usize {
        let knocks = self.delivery.knocks;
        let steps = (self.frames() - PAUSE).max(1);
        frame.map_or(knocks, |frame| (knocks * (frame + 1)).div_ceil(steps).min(knocks))
    }

    pub fn door(&self, frame: Option<usize>) -> Option<DoorNumber> {
        self.delivery.route().nth(self.knocks(frame).checked_sub(1)?)
    }

    /// Whether a door accepted, if it has been knocked at by this frame.
    pub fn answer(&self, door: DoorNumber, frame: Option<usize>) -> Option<bool> {
        let turn = match self.delivery.booked {
            Some(booked) if booked == door => 1,
            booked => door.0 + usize::from(booked > Some(door)),
        };
        (turn <= self.knocks(frame)).then(|| self.delivery.delivered.binary_search(&door).is_ok())
    }
}
