//! The one question before dusk: what is left undone on the four tabs and in town.

use crate::{
    games::{
        arena::{Champion, text::the_gate},
        campaign::{
            game::{Command, Order, View},
            text::forecast,
        },
    },
    kit::{
        board::{Choice, Global, Menu},
        game::{DAYS, Tab},
        text::{Lang, Say, fit, tr},
    },
    rules::Keyword,
};

/// The columns that name a tab.
const PLACE_WIDTH: usize = 9;

/// None when all is done and the wall is safe.
pub fn checklist(
    view: &View,
    undone: impl Fn(Tab) -> Vec<String>,
    lang: Lang,
) -> Option<Menu<Command>> {
    let mut menu = Menu::new(tr!(lang, "screen-before-dusk"))
        .intro(forecast(view, lang))
        .command(tr!(lang, "screen-end-day"), Command::Next);
    let line = |place: String, chore: String| format!("{} {chore}", fit(&place, PLACE_WIDTH));
    let in_town = lapsing(view, lang).into_iter().chain(overlooked(view, lang));
    for chore in in_town.chain(costly_post(view, lang)) {
        menu = menu.choice(line(tr!(lang, "campaign-town"), chore), Choice::Press(Global::Town));
    }
    for &tab in Tab::ALL {
        let mut chores = undone(tab);
        if tab == Tab::Hero {
            chores.extend(empty_post(view, lang));
        }
        for chore in chores {
            menu = menu.choice(line(tab.say(lang), chore), Choice::Visit(tab));
        }
    }
    let has_warnings = is_falling(view) || menu.entries.len() > 1;
    has_warnings.then(|| menu.choice(tr!(lang, "screen-not-yet"), Choice::Close))
}

fn is_falling(view: &View) -> bool {
    view.town.loss() >= view.town.wall()
}

fn lapsing(view: &View, lang: Lang) -> Vec<String> {
    let today = &view.council.today;
    let charter = (!today.offer.is_empty()).then(|| tr!(lang, "hall-undone-charter"));
    let favour = (!today.favours.is_empty()).then(|| tr!(lang, "hall-undone-favour"));
    let knack = view.pupil().map(|pet| tr!(lang, "hall-undone-knack", name = pet.name));
    let is_lost = view.town.is_dared() && !view.town.loss().is_zero();
    let dare = is_lost.then(|| tr!(lang, "hall-undone-dare"));
    [charter, favour, knack, dare].into_iter().flatten().collect()
}

/// A standing order holds no gate while the hero is out.
fn empty_post(view: &View, lang: Lang) -> Option<String> {
    let gate = view.council.guard.filter(|_| view.helpers.champion.is_none())?;
    Some(tr!(lang, "hall-undone-post", gate = the_gate(lang, gate)))
}

/// The order stands from night to night, so the hero may be left at a gate by mistake.
fn costly_post(view: &View, lang: Lang) -> Option<String> {
    let post = view.council.guard.filter(|_| view.progress.day < DAYS)?;
    let Champion { name, vitality, .. } = view.helpers.champion.as_ref()?;
    let (left, gate) = (view.hero_after_guarding(post)?, the_gate(lang, post));
    if left.is_zero() {
        return Some(tr!(lang, "hall-guard-falls", name, gate));
    }
    let is_old = view.nights.last()?.guard == Some(post);
    is_old.then(|| tr!(lang, "hall-guard-again", name, gate, wounds = (*vitality - left).ceil()))
}

/// The orders that would save wall tonight, or a pet.
fn overlooked(view: &View, lang: Lang) -> Vec<String> {
    let loss = view.town.loss();
    let saving = view.options(|order| {
        matches!(order, Order::Guard(_) | Order::Forge { .. } | Order::Move { .. })
    });
    let saving = saving.into_iter().filter(|(_, town)| town.loss() < loss);
    let saving: Vec<_> = saving.map(|(order, _)| order).collect();
    // A guard that has a price is a choice, and no oversight, until tomorrow stops mattering.
    let is_cheap = view.council.guard_price() == 0 || view.progress.day == DAYS || is_falling(view);
    let mut lines =
        Vec::from_iter(view.council.can_gild().then(|| tr!(lang, "hall-undone-gilding")));
    let patient = view.helpers.pets.iter().find(|pet| pet.is_desperate());
    if let Some(pet) =
        patient.filter(|_| view.progress.day < DAYS && view.after(&Order::Heal).is_ok())
    {
        lines.push(tr!(lang, "hall-undone-infirmary", name = pet.name));
    }
    if is_cheap && saving.iter().any(|order| matches!(order, Order::Guard(_))) {
        lines.push(tr!(lang, "campaign-undone-guard"));
    }
    if saving.iter().any(|order| matches!(order, Order::Forge { .. })) {
        lines.push(tr!(lang, "campaign-undone-forge"));
    }
    if is_falling(view) && saving.iter().any(|order| matches!(order, Order::Move { .. })) {
        lines.push(tr!(lang, "hall-undone-move"));
    }
    if (is_falling(view) || view.progress.day == DAYS) && view.after(&Order::Mend).is_ok() {
        lines.push(tr!(lang, "hall-undone-mason"));
    }
    lines
}
