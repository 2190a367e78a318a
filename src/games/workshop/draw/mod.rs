//! The screens of the Workshop's own three tabs.

mod arena;
mod hero;
mod mail;
