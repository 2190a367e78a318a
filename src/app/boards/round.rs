//! The Round tab.

use super::{Board, Direction, Intent};
use crate::app::{Voice, actions};

actions!(pub enum Act in "round" { Choose = "choose" on "enter" });

#[derive(Clone, Default)]
pub struct RoundBoard;

impl Board for RoundBoard {
    type Act = Act;
    type View = crate::game::round::View;

    fn step(&mut self, _: &Self::View, _: Direction) {}

    fn act(&mut self, _: &Self::View, _: Act, _: Voice) -> Intent {
        Intent::Hidden
    }

    fn advice(&self, _: &Self::View, _: Voice) -> String {
        String::new()
    }
}
