//! The forge's menus: which of the hero's finds, and for which unit.

use super::change::changes;
use crate::{
    games::{
        arena::{
            Unit,
            text::{gate_name, headcount, rune_effect, rune_point},
        },
        campaign::game::{Order, Prize, View},
    },
    kit::{
        board::{Choice, Menu},
        text::{Lang, Say, tr},
    },
    rules::arena::{Power, Troop},
};

/// As many as a line has room for.
const MOST_FIGURES: usize = 2;

/// With one find, there is only the unit to choose.
pub fn menu(view: &View, lang: Lang) -> Menu<Order> {
    if let [prize] = view.council.prizes.as_slice() {
        return units(view, 1, prize, lang);
    }
    let mut menu = Menu::new(tr!(lang, "hall-forge")).intro(tr!(lang, "hall-forge-which"));
    for (number, prize) in (1..).zip(&view.council.prizes) {
        let units = units(view, number, prize, lang);
        let name = match prize {
            Prize::Rune(rune) => format!("{} ({})", prize.say(lang), rune_point(lang, *rune)),
            Prize::Weapon(_) => prize.say(lang),
        };
        menu = menu.choice(name, Choice::Open(Box::new(units)));
    }
    menu.choice(tr!(lang, "screen-not-yet"), Choice::Close)
}

fn units(view: &View, number: usize, prize: &Prize, lang: Lang) -> Menu<Order> {
    let title = tr!(lang, "campaign-order-forge", prize);
    // A rune may change no figure until its wielders are hurt, or meet protection.
    let effect = if let Prize::Rune(rune) = prize { Some(rune_effect(lang, *rune)) } else { None };
    let mut menu = Menu::new(title).intro(tr!(lang, "campaign-forge-for"));
    menu.intro.extend(effect);
    for unit in view.town.units() {
        let order = Order::Forge { prize: number, unit: unit.tag };
        menu = menu.command(label(view, unit, &order, lang), order);
    }
    menu.choice(tr!(lang, "screen-not-yet"), Choice::Close)
}

fn label(view: &View, unit: &Unit, order: &Order, lang: Lang) -> String {
    let before = &unit.company.troop;
    let forged = view.after(order).ok();
    let after = forged.as_ref().and_then(|town| Some(&town.unit(unit.tag).ok()?.company.troop));
    let gate = gate_name(lang, unit.gate);
    let mut parts = vec![format!("{} ({gate})", headcount(lang, &unit.company))];
    parts.extend(figures(before, after.unwrap_or(before), lang));
    let tonight = changes(view, order, lang).into_iter().find(|change| change.is_tonight);
    // The answer takes the place of a second figure, for which a line has no room.
    if let Some(change) = tonight {
        parts.truncate(2);
        parts.push(change.words);
    }
    parts.join(", ")
}

/// The figures that a find would change for good, then what it would give for a few blows only.
fn figures(before: &Troop, after: &Troop, lang: Lang) -> Vec<String> {
    let (old, new) = (lasting_power(before), lasting_power(after));
    let figures = [
        ("campaign-forge-strength", old.strength, new.strength),
        ("campaign-forge-protection", old.protection, new.protection),
    ];
    let changed = figures.into_iter().filter(|(_, before, after)| before != after);
    let said = changed.map(|(id, before, after)| {
        tr!(lang, id, before = before.rounded().floor(), after = after.rounded().floor())
    });
    let burst = after.power().strength;
    let blows = after.weapon.blows_left().filter(|_| burst != before.power().strength);
    let fleeting = blows
        .map(|blows| tr!(lang, "campaign-forge-burst", burst = burst.rounded().floor(), blows));
    said.chain(fleeting).take(MOST_FIGURES).collect()
}

/// Once its fleeting runes are used up.
fn lasting_power(troop: &Troop) -> Power {
    let mut spent = troop.clone();
    spent.weapon = troop.weapon.spent();
    spent.power()
}
