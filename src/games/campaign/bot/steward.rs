//! The planner's orders to the town: the charter, the favour, the guard and the services.

use super::{style::Style, values};
use crate::games::{
    arena::Town,
    campaign::game::{Order, Reason, View},
};

/// A smaller gain is not worth an order. It also keeps the steward from going round in circles.
const LEAST_GAIN: f64 = 0.05;

struct Appraisal {
    order: Order,
    after: Town,
    gain: f64,
}

fn appraise(view: &View, style: Style, is_wanted: impl Fn(&Order) -> bool) -> Vec<Appraisal> {
    let mut orders = view.council.orders(&view.town);
    orders.retain(|order| is_wanted(order) && style.allows(*order));
    let tried: Vec<_> =
        orders.into_iter().filter_map(|order| Some((order, view.after(order).ok()?))).collect();
    if tried.is_empty() {
        return vec![];
    }
    let now = values::town(&view.town);
    let appraised = |(order, after)| {
        let gain = values::town(&after) - now - values::cost(view, order);
        Appraisal { order, after, gain }
    };
    tried.into_iter().map(appraised).collect()
}

fn best(all: Vec<Appraisal>, value: impl Fn(&Appraisal) -> f64) -> Option<Appraisal> {
    all.into_iter().max_by(|one, other| value(one).total_cmp(&value(other)))
}

fn explain(view: &View, after: &Town) -> Reason {
    let saved = (after.wall() + view.town.loss()) - (view.town.wall() + after.loss());
    if saved.is_zero() { Reason::LaterNights } else { Reason::SavesWall { wall: saved } }
}

pub fn charter(view: &View, style: Style) -> Option<(Order, Reason)> {
    let on_offer = |order| match order {
        Order::Charter(number) => view.council.today.offer.get(number - 1),
        _ => None,
    };
    let value = |it: &Appraisal| {
        on_offer(it.order).map_or(0.0, |charter| values::charter(view, charter, it.gain))
    };
    let Appraisal { order, after, .. } =
        best(appraise(view, style, |order| on_offer(*order).is_some()), value)?;
    let builds = values::kinship(view, on_offer(order)?) > 0;
    Some((order, if builds { Reason::Builds } else { explain(view, &after) }))
}

pub fn favour(view: &View, style: Style) -> Option<(Order, Reason)> {
    let giver = |order| match order {
        Order::Favour(family) => Some(family),
        _ => None,
    };
    let value =
        |it: &Appraisal| it.gain + giver(it.order).map_or(0.0, |it| values::favour(view, it));
    let Appraisal { order, after, gain } =
        best(appraise(view, style, |order| giver(*order).is_some()), value)?;
    let is_for_the_story = values::story(view, giver(order)?) > gain.max(0.0);
    Some((order, if is_for_the_story { Reason::BeginsStory } else { explain(view, &after) }))
}

/// The guard or the service that adds most to the town's worth, beyond what it uses up.
pub fn service(view: &View, style: Style) -> Option<(Order, Reason)> {
    let mut all = appraise(view, style, |it| !matches!(it, Order::Charter(_) | Order::Favour(_)));
    let is_habit = |it: &Appraisal| style.habit.is_some_and(|own| own.insists_on(it.order, view));
    all.retain(|it| it.gain > LEAST_GAIN || is_habit(it));
    let Appraisal { order, after, .. } = best(all, |it| it.gain)?;
    let stands_down = order == Order::Guard(None);
    Some((order, if stands_down { Reason::KeepsSteps } else { explain(view, &after) }))
}
