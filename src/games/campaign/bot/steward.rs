//! The planner's orders to the town: the favour, the mascots, the guard and the services.

use super::{style::Style, values};
use crate::games::{
    arena::Town,
    campaign::game::{Link, Order, Reason, View},
};

/// A smaller gain is not worth an order. It also keeps the steward from going round in circles.
const LEAST_GAIN: f64 = 0.05;

struct Appraisal {
    order: Order,
    after: Town,
    gain: f64,
}

fn appraise(view: &View, style: Style, is_wanted: impl Fn(&Order) -> bool) -> Vec<Appraisal> {
    let tried = view.options(|order| is_wanted(order) && style.allows(order));
    if tried.is_empty() {
        return vec![];
    }
    let now = values::town(&view.town);
    let appraised = |(order, after)| {
        let gain = values::town(&after) - now - values::cost(view, &order);
        Appraisal { order, after, gain }
    };
    tried.into_iter().map(appraised).collect()
}

fn best(all: Vec<Appraisal>, value: impl Fn(&Appraisal) -> f64) -> Option<Appraisal> {
    all.into_iter().max_by(|one, other| value(one).total_cmp(&value(other)))
}

pub(super) fn explain(view: &View, after: &Town) -> Reason {
    let saved = (after.wall() + view.town.loss()) - (view.town.wall() + after.loss());
    if saved.is_zero() { Reason::LaterNights } else { Reason::SavesWall { wall: saved } }
}

pub fn favour(view: &View, style: Style) -> Option<(Order, Reason)> {
    let value = |it: &Appraisal| match it.order {
        Order::Favour(family) => it.gain + values::favour(view, family),
        _ => it.gain,
    };
    let offered = appraise(view, style, |order| matches!(order, Order::Favour(_)));
    let Appraisal { order, after, .. } = best(offered, value)?;
    Some((order, explain(view, &after)))
}

/// The knack, the post, the guard, the service or the move past a censor that adds most to the town's worth, beyond what it uses up.
pub fn service(view: &View, style: Style) -> Option<(Order, Reason)> {
    let is_one = |order: &Order| {
        let is_a_post = matches!(order, Order::Guard(_) | Order::Knack { .. } | Order::Post { .. });
        let dodges = matches!(order, Order::Move { .. }) && view.is_open(Link::Censors);
        is_a_post || dodges || order.service().is_some()
    };
    let is_due = |order: &Order| {
        let is_habit = style.habit.is_some_and(|habit| habit.insists_on(order, view));
        is_habit || matches!(order, Order::Knack { .. })
    };
    let mut all = appraise(view, style, is_one);
    all.retain(|it| it.gain > LEAST_GAIN || is_due(&it.order));
    let Appraisal { order, after, .. } = best(all, |it| it.gain)?;
    let reason =
        if order == Order::Guard(None) { Reason::KeepsSteps } else { explain(view, &after) };
    Some((order, reason))
}
