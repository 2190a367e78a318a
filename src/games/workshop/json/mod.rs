//! The `data` of the Workshop's replies, tab by tab.

mod arena;
mod hero;
mod mail;

pub use arena::{arena_reply, thing};
pub use hero::hero_reply;
pub use mail::mail_reply;
