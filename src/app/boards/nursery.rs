//! The Nursery tab.

use super::{Board, Direction, Intent};
use crate::app::{Voice, actions};

actions!(pub enum Act in "nursery" { Choose = "choose" on "enter" });

#[derive(Clone, Default)]
pub struct NurseryBoard;

impl Board for NurseryBoard {
    type Act = Act;
    type View = Option<crate::game::nursery::View>;

    fn step(&mut self, _: &Self::View, _: Direction) {}

    fn act(&mut self, _: &Self::View, _: Act, _: Voice) -> Intent {
        Intent::Hidden
    }

    fn advice(&self, _: &Self::View, _: Voice) -> String {
        String::new()
    }
}
