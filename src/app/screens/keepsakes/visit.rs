//! A visit to the garden: what it brings, and what the companion does meanwhile.

use crate::{
    app::{layer::Shared, message::Effect},
    kit::draw::pets::Pose,
    profile::{Companion, Deed, Gift, Temper},
    rules::{Timestamp, colony::Need},
};

#[derive(Default)]
pub struct Visit {
    /// How often the companion has been spoken to. The first word wakes it.
    pub chats: usize,
    /// What it has just been given.
    pub treat: Option<Need>,
}

impl Visit {
    /// Awake, it shows off today's trick, and then another each time that it is spoken to.
    pub fn pose(&self, companion: &Companion, now: Timestamp) -> Pose {
        let friendship = companion.friendship();
        let tricks = friendship.tricks();
        match (self.treat, self.chats, friendship.gifts().last()) {
            (Some(need), ..) => Pose::Enjoying(need),
            (_, 0, _) if companion.temper(now) == Temper::Asleep => Pose::Asleep,
            (_, 0, Some(Gift::Trick(trick))) => Pose::Showing(*trick),
            (_, 0, _) => Pose::Strolling,
            (_, chats, _) => {
                let trick = tricks.iter().rev().cycle().nth(chats - 1);
                trick.map_or(Pose::Strolling, |trick| Pose::Showing(*trick))
            }
        }
    }
}

/// The first visit of a day counts towards the friendship.
pub fn count_today(shared: &mut Shared) {
    let today = shared.now.date();
    if shared.profile.companion.as_ref().is_some_and(|it| !it.visits().contains(&today)) {
        record(Deed::Visit(today), shared);
    }
}

/// With no companion yet, the pet that the deed is about becomes it.
pub fn record(deed: Deed, shared: &mut Shared) {
    if let Deed::Adopt(resident) | Deed::Rename(resident, _) = &deed {
        shared.profile.companion.get_or_insert_with(|| Companion::new(resident.clone()));
    }
    if let Some(companion) = &mut shared.profile.companion {
        companion.apply(deed.clone());
        shared.effects.push(Effect::TendCompanion(companion.clone(), deed));
    }
}
