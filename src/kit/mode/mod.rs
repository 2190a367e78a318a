//! What a mode supplies, so that the rest of the program need not know it: a [`ModeSpec`], and a game that is [`Playable`].

mod example;
mod medal;
mod on_screen;
mod pane;
mod playable;
mod simulation;
mod spec;

pub use example::{Example, Guide};
pub use medal::{Feat, Medal, MedalId, MedalTable, terms};
pub use on_screen::{Aftermath, Fact, ModeScreen, OnScreen, Target};
#[cfg(test)]
pub use pane::BoardPane;
pub use pane::{Pane, pane};
pub use playable::{Figures, Playable, Spoils};
pub use simulation::{Report, Setback, Simulation, Trial, Twist};
pub use spec::{Dealing, ModeSpec, RankRule, Scoring};
