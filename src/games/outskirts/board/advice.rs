//! What the screen tells the player to do, and to beware of.

use super::{Act, Focus};
use crate::{
    games::outskirts::game::{Aim, Site, Spot, Thing, View, power},
    kit::{
        board::{Global, Voice},
        text::{Lang, tr},
    },
};

/// The row of a rune that has no better use than on the hero's weapon.
pub fn unbound_rune(view: &View) -> Option<usize> {
    let rune = view.bag.iter().position(|find| matches!(find.thing, Thing::Rune(_)));
    rune.filter(|_| view.terms.worth.is_none())
}

/// The row of a spare weapon that beats the one in hand on one figure, and loses on neither.
pub fn better_weapon(view: &View) -> Option<usize> {
    let held = power(&view.weapon, view.hp);
    view.bag.iter().position(|find| {
        let Thing::Weapon(spare) = &find.thing else { return false };
        let spare = power(spare, view.hp);
        spare != held && spare.strength >= held.strength && spare.protection >= held.protection
    })
}

pub fn next(view: &View, focus: Focus, voice: Voice) -> String {
    let [enter, dig, flee, leave, home, bag] =
        [Act::Choose, Act::Dig, Act::Flee, Act::Leave, Act::Home, Act::Bag]
            .map(|act| voice.key(act));
    let lang = voice.lang;
    let night = voice.key(Global::EndDay);
    let say =
        |id: &str| tr!(lang, id, enter, dig, flee, leave, home, bag, night, cold = view.cold());
    say(match focus {
        Focus::Nothing if view.progress.over => return String::new(),
        Focus::Nothing => "outskirts-advice-down",
        Focus::Row(row, find) if row >= view.bag.len() => {
            match u32::from(find.weight) > view.room() {
                true => "outskirts-advice-make-room",
                false => "outskirts-advice-pick",
            }
        }
        Focus::Row(_, find) => match find.thing {
            Thing::Treasure { .. } => "outskirts-advice-treasure",
            Thing::Salve => "outskirts-advice-salve",
            Thing::Weapon(_) => "outskirts-advice-weapon",
            Thing::Rune(_) => "outskirts-advice-rune",
        },
        Focus::Here(site) => here(view, site),
        Focus::Spot(spot) if !view.can_set_out(spot.at) => spent(view),
        Focus::Spot(spot) if spot.aim == Aim::Gate => "outskirts-advice-gate",
        Focus::Spot(spot) if view.carried() > 0 && spot.steps + spot.back > view.steps_left() => {
            "outskirts-advice-late"
        }
        Focus::Spot(spot) if is_cut_short(view, spot) => "outskirts-advice-dusk",
        Focus::Spot(_) if !view.at_home && view.hp <= view.cold() => "outskirts-advice-weak",
        Focus::Spot(_) if unbound_rune(view).is_some() => "outskirts-advice-bind",
        Focus::Spot(_) if better_weapon(view).is_some() => "outskirts-advice-wield",
        Focus::Spot(_) if view.room() < view.capacity / 5 && view.carried() > 0 => {
            "outskirts-advice-laden"
        }
        Focus::Spot(_) => "outskirts-advice-walk",
    })
}

/// Whether the hero would reach a foe today, without the steps to finish the duel.
fn is_cut_short(view: &View, spot: &Spot) -> bool {
    let foe = view.site(spot.at).and_then(|site| site.foe.as_ref());
    foe.is_some_and(|foe| (spot.steps..spot.steps + view.forecast(foe).steps).contains(&view.steps))
}

fn here(view: &View, site: &Site) -> &'static str {
    match &site.foe {
        Some(_) if view.steps == 0 => "outskirts-advice-cornered",
        Some(foe) if view.forecast(foe).won => "outskirts-advice-fight",
        Some(_) => "outskirts-advice-flee",
        None if site.is_being_dug() => "outskirts-advice-stake",
        None if site.cache.is_none() => "outskirts-advice-rummage",
        None if view.steps < view.terms.dig_steps.into() => spent(view),
        None => "outskirts-advice-dig",
    }
}

fn spent(view: &View) -> &'static str {
    match view.days_left() {
        0 => "outskirts-advice-end",
        _ if view.at_home => "outskirts-advice-rest",
        _ => "outskirts-advice-camp",
    }
}

pub fn tips(view: &View) -> Vec<&'static str> {
    let sees = |test: fn(&Site) -> bool| view.sites.iter().any(test);
    let tips = [
        (view.carried() > 0, "outskirts-tip-gate"),
        (view.gold == 0 && view.at_home, "outskirts-tip-goal"),
        (view.back > view.steps, "outskirts-tip-camp"),
        (sees(|site| site.foe.is_some()), "outskirts-tip-foe"),
        (
            view.progress.day > 1 || view.townsfolk.iter().any(|it| it.askable),
            "outskirts-tip-rumour",
        ),
        (sees(|site| site.cache.is_some()), "outskirts-tip-cache"),
    ];
    tips.into_iter().filter(|(due, _)| *due && !view.progress.over).map(|(_, tip)| tip).collect()
}

/// The worst thing about ending the day now.
pub fn regret(view: &View, lang: Lang) -> Option<String> {
    let steps = view.steps;
    let cold = view.cold();
    let gold = view.carried();
    let can_get_home = !view.at_home && view.back <= steps;
    let has_salve = view.bag.iter().any(|find| find.thing == Thing::Salve);
    let id = match view.days_left() {
        _ if view.progress.over || view.hp == 0 => return None,
        0 if can_get_home && gold > 0 => "outskirts-undone-gold",
        0 => return None,
        _ if view.foe().is_some() && steps > 0 => "outskirts-undone-duel",
        _ if !view.at_home && view.hp <= cold && (can_get_home || has_salve) => {
            "outskirts-undone-cold"
        }
        _ if steps > view.steps_at_dawn / 2 => "outskirts-undone-steps",
        _ => return None,
    };
    Some(tr!(lang, id, steps, cold, gold))
}
