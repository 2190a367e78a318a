//! A route of several stops: first planned, which costs nothing, and then walked one stop at a time.

use std::sync::Arc;

use crate::{games::hero::game::View, rules::hero::Position};

#[derive(Clone, Default)]
pub struct Route {
    /// The view that the plan starts from, then what each stop would leave.
    plan: Vec<Arc<View>>,
    /// The stops that are still to be made, once the hero has set out.
    ahead: Vec<Position>,
}

impl Route {
    /// A plan is void once another tab has changed the hero's day.
    pub fn plan(&self, view: &View) -> &[Arc<View>] {
        match self.plan.as_slice() {
            [start, _, ..] if **start == *view => &self.plan,
            _ => &[],
        }
    }

    /// How things would stand after the last stop, while a route is being planned.
    pub fn outcome(&self, view: &View) -> Option<Arc<View>> {
        self.plan(view).last().cloned()
    }

    pub fn add(&mut self, view: &View, after: View) {
        if self.plan(view).is_empty() {
            self.plan = vec![Arc::new(view.clone())];
        }
        self.plan.push(Arc::new(after));
    }

    /// Returns the stop that it took back.
    pub fn take_back(&mut self) -> Option<Position> {
        self.plan.get(1)?;
        self.plan.pop().map(|view| view.at)
    }

    pub fn is_being_planned(&self) -> bool {
        self.plan.len() > 1
    }

    /// Ends the planning, and returns the first stop.
    pub fn set_out(&mut self, last: Option<Position>) -> Option<Position> {
        self.ahead = self.plan.drain(..).skip(1).map(|view| view.at).chain(last).collect();
        self.next()
    }

    pub fn next(&self) -> Option<Position> {
        self.ahead.first().copied()
    }

    pub fn goes_on(&self) -> bool {
        self.ahead.len() > 1
    }

    /// Drops the stops that have been made, or that are no longer there.
    pub fn follow(&mut self, view: &View) {
        self.plan.clear();
        // There are no spots during a fight.
        let is_gone = |at: Position| view.foe().is_none() && view.spot(at).is_none();
        let is_behind = |at: &&Position| **at == view.at || is_gone(**at);
        let made = self.ahead.iter().take_while(is_behind).count();
        self.ahead.drain(..made);
    }
}
