//! The tamagoshis and their garden, which the title and the keepsakes draw as well as the Colony.

pub mod age;
pub mod body;
pub mod figure;
pub mod garden;
mod grown;
mod lawn;

pub use figure::{happy_pet, young_pet};
pub use grown::{Pose, Trick, grown_pet, sleeping_pet};
pub use lawn::{Lawn, Mailbox, Stroller, Thing};
