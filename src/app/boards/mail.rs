//! The Mail tab.

use super::{Board, Direction, Intent};
use crate::app::{Voice, actions};

actions!(pub enum Act in "mail" { Choose = "choose" on "enter" });

#[derive(Clone, Default)]
pub struct MailBoard;

impl Board for MailBoard {
    type Act = Act;
    type View = crate::rules::mail::PostOffice;

    fn step(&mut self, _: &Self::View, _: Direction) {}

    fn act(&mut self, _: &Self::View, _: Act, _: Voice) -> Intent {
        Intent::Hidden
    }

    fn advice(&self, _: &Self::View, _: Voice) -> String {
        String::new()
    }
}
