//! The cursor and keys of the Workshop's own three tabs. Its colony is the Colony tab's usual game.

pub mod arena;
pub mod base_rules;
pub mod hero;
pub mod mail;
