//! The questions that the town's ledger asks. Each answer says what it would do.

use super::{
    change::{changes, to_glory, to_the_leader},
    forge,
    preview::Preview,
    purchase::{Purchase, Ware},
};
use crate::{
    games::{
        arena::{
            Gate, Town,
            text::{gate_name, short, verdict},
        },
        campaign::{
            game::{Link, Order, Trigger, View},
            text::{dare_terms, figures_of, gilding, law_name, named},
        },
    },
    kit::{
        board::{Choice, Menu, MenuEntry},
        game::DAYS,
        text::{Lang, Say, tr},
    },
};

/// What a menu is about. Charters and pets go by their places, from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Charter(usize),
    Gilding,
    Forge,
    Dare,
    Guard,
    Mascot(usize),
    Buy(Ware),
}

impl Topic {
    /// None for an order that no menu gives.
    pub fn of(order: &Order, view: &View) -> Option<Self> {
        match order {
            Order::Move { from: place, .. } | Order::Sell(place) => {
                place.checked_sub(1).map(Self::Charter)
            }
            Order::Gild(_) => Some(Self::Gilding),
            Order::Forge { .. } => Some(Self::Forge),
            Order::Dare => Some(Self::Dare),
            Order::Guard(_) => Some(Self::Guard),
            Order::Knack { pet, .. } | Order::Post { pet, .. } => {
                view.helpers.pets.iter().position(|it| it.name == *pet).map(Self::Mascot)
            }
            Order::Mend => Some(Self::Buy(Ware::Mason)),
            Order::Heal => Some(Self::Buy(Ware::Infirmary)),
            Order::Redraft => Some(Self::Buy(Ware::Redraft)),
            Order::Widen => Some(Self::Buy(Ware::Widen)),
            Order::Charter { .. } | Order::Pass | Order::Favour(_) => None,
        }
    }

    pub fn menu(self, view: &View, lang: Lang) -> Option<Menu<Order>> {
        let menu = match self {
            Self::Forge => return Some(forge::menu(view, lang)),
            Self::Charter(place) => charter(place, view, lang)?,
            Self::Gilding => which_to_gild(view, lang),
            Self::Dare => dare(view, lang)?,
            Self::Guard => guard(view, lang),
            Self::Mascot(place) => mascot(place, view, lang)?,
            Self::Buy(ware) => Purchase::of(ware, view, lang)?.menu(lang),
        };
        // A swap of mascots is seldom wanted, and comes where the knack just was.
        let is_a_swap = |it: &MenuEntry<Order>| matches!(it.choice, Choice::Do(Order::Post { .. }));
        let selected = if menu.entries.iter().any(is_a_swap) { menu.entries.len() } else { 0 };
        Some(Menu { selected, ..menu }.choice(tr!(lang, "screen-not-yet"), Choice::Close))
    }
}

/// A label, then what the order would change tonight.
fn foretold(label: String, order: &Order, view: &View, lang: Lang) -> String {
    match changes(view, order, lang).into_iter().find(|change| change.is_tonight) {
        Some(change) => format!("{label} ({})", change.words),
        None => label,
    }
}

/// `West 450, North 1.2k, East 90`
fn strengths(town: &Town, lang: Lang) -> String {
    let at =
        |gate| format!("{} {}", gate_name(lang, gate), short(lang, town.reading(gate).total()));
    Gate::EACH.map(at).join(", ")
}

/// Each with its own figure, since it may not fire today.
fn which_to_gild(view: &View, lang: Lang) -> Menu<Order> {
    let mut menu = Menu::new(tr!(lang, "hall-gild")).intro(gilding(&view.council, lang));
    for (place, charter) in (1..).zip(&view.council.scroll.charters) {
        if view.after(&Order::Gild(place)).is_err() {
            continue;
        }
        let Preview { gate, reading, was, .. } = Preview::of(view, Some(&Order::Gild(place)));
        let id = &charter.law.id;
        let [before, after] =
            [&view.town.reading(gate), &reading].map(|it| figures_of(id, it, lang).0);
        let gain = match reading.total() {
            total if total == was => tr!(lang, "hall-idle"),
            total => {
                format!("{} {} → {}", gate_name(lang, gate), short(lang, was), short(lang, total))
            }
        };
        let label = tr!(lang, "hall-gilds", name = law_name(id, lang), before, after, gain);
        menu = menu.command(label, Order::Gild(place));
    }
    menu
}

fn charter(place: usize, view: &View, lang: Lang) -> Option<Menu<Order>> {
    let scroll = &view.council.scroll;
    let mut menu = Menu::new(law_name(&scroll.charters.get(place)?.law.id, lang));
    menu = menu.intro(tr!(lang, "hall-move-price", strength = strengths(&view.town, lang)));
    let strength = |order: &Order| view.after(order).ok().map(|town| strengths(&town, lang));
    let from = place + 1;
    for to in (1..=scroll.charters.len()).filter(|to| *to != from) {
        let order = Order::Move { from, to };
        let label = tr!(lang, "hall-move-to", to, strength = strength(&order).unwrap_or_default());
        menu = menu.command(foretold(label, &order, view, lang), order);
    }
    let (order, coins) = (Order::Sell(from), view.council.tuning.prices.sale);
    Some(menu.command(tr!(lang, "hall-sell", coins, strength = strength(&order)?), order))
}

fn dare(view: &View, lang: Lang) -> Option<Menu<Order>> {
    let council = &view.council;
    let mut menu = Menu::new(Link::Dare.say(lang)).intro(dare_terms(view, lang));
    let honours = council.tuning.honours;
    let points = honours.dare * u32::from(council.done(Trigger::DareHeld) < honours.most_dares);
    menu = match council.stake.as_ref().filter(|_| view.progress.day < DAYS) {
        Some(rare) => {
            let charter = named(rare, &council.tuning, lang);
            menu.intro(tr!(lang, "hall-dare-wins", points)).intro(charter)
        }
        None => menu.intro(tr!(lang, "hall-dare-scores", points)),
    };
    let after = view.after(&Order::Dare).ok()?;
    let stakes = [to_the_leader(&view.town, &after, lang), to_glory(view, &after, lang)];
    let stakes = stakes.into_iter().flatten().map(|change| change.words);
    let cost = Vec::from_iter([verdict(lang, after.cost())].into_iter().chain(stakes)).join(", ");
    let label = if view.town.is_dared() { "hall-dare-withdraw" } else { "hall-dare-give" };
    Some(menu.command(tr!(lang, label, cost), Order::Dare))
}

fn guard(view: &View, lang: Lang) -> Menu<Order> {
    // The last night has no tomorrow to pay with.
    let steps = if view.progress.day < DAYS { view.council.guard_price() } else { 0 };
    let times = view.council.tuning.guard.times;
    let mut menu =
        Menu::new(Link::Guard.say(lang)).intro(tr!(lang, "campaign-lesson-guard", times, steps));
    let health = view.helpers.champion.as_ref().map(|hero| hero.vitality).unwrap_or_default();
    for gate in Gate::EACH.into_iter().filter(|gate| view.council.guard != Some(*gate)) {
        let left = view.hero_after_guarding(gate).unwrap_or_default();
        let id = if left.is_zero() { "hall-guard-ko" } else { "hall-guard-wounds" };
        let order = Order::Guard(Some(gate));
        let strength =
            view.after(&order).map(|town| town.reading(gate).total()).unwrap_or_default();
        let (gate, strength) = (gate_name(lang, gate), short(lang, strength));
        let label = tr!(lang, id, gate, strength, wounds = (health - left).ceil());
        menu = menu.command(foretold(label, &order, view, lang), order);
    }
    if view.council.guard.is_some() {
        let order = Order::Guard(None);
        menu = menu.command(foretold(tr!(lang, "hall-sleep"), &order, view, lang), order);
    }
    menu
}

/// Its knack first, and then its gate.
fn mascot(place: usize, view: &View, lang: Lang) -> Option<Menu<Order>> {
    let (pet, post) = view.mascots().nth(place)?;
    let mut choices = vec![];
    let untaught = pet.living_kind().filter(|_| post.knack.is_none());
    if let Some(kind) = untaught {
        for (number, knack) in (1..).zip(view.council.tuning.knacks_of(kind)) {
            let label =
                tr!(lang, "hall-caption", title = law_name(&knack.id, lang), text = knack.edge);
            choices.push((label, Order::Knack { pet: pet.name.clone(), number }));
        }
    } else {
        for gate in Gate::EACH.into_iter().filter(|gate| *gate != post.gate) {
            let order = Order::Post { pet: pet.name.clone(), gate };
            choices.push((foretold(gate.say(lang), &order, view, lang), order));
        }
    }
    let question = if untaught.is_some() { "hall-which-knack" } else { "hall-which-gate" };
    let menu = Menu::new(pet.name.to_string()).intro(tr!(lang, question));
    Some(choices.into_iter().fold(menu, |menu, (label, order)| menu.command(label, order)))
}
