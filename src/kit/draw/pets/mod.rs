//! The tamagoshis and their garden, which the title and the keepsakes draw as well as the Colony.

pub mod age;
pub mod body;
pub mod figure;
pub mod garden;
mod grown;

pub use figure::happy_pet;
pub use grown::{Lawn, Stroller, grown_pet};
