//! What the screen tells the player to do, and to beware of.

use super::{focus::Focus, keys::Act};
use crate::{
    games::hero::{
        game::{Aim, Find, Homecoming, OpenErrand, Site, Spot, Thing, View},
        text::{
            errands,
            gear::{self, Comparison},
            things::{coins, steps},
        },
    },
    kit::{
        board::{Global, Voice},
        text::{Lang, tr},
    },
};

/// The row of a rune that has no better use than on the hero's weapon.
pub fn unbound_rune(view: &View) -> Option<usize> {
    let rune = view.bag.iter().position(|find| matches!(find.thing, Thing::Rune(_)));
    rune.filter(|_| !view.town_takes_gear())
}

/// The row of a spare weapon that beats the one in hand in some way, and loses to it in none.
pub fn better_weapon(view: &View) -> Option<usize> {
    view.bag.iter().position(|find| {
        matches!(&find.thing, Thing::Weapon(spare) if gear::compare(view, spare) == Comparison::Better)
    })
}

pub fn next(view: &View, focus: Focus, voice: Voice) -> String {
    let id = match focus {
        Focus::Nothing if view.progress.over => return String::new(),
        Focus::Nothing => "hero-advice-down",
        Focus::Row(row, find) => in_bag(view, row, find),
        Focus::Here(site) => here(view, site),
        Focus::Spot(spot) => afield(view, spot),
    };
    tr!(
        voice.lang,
        id,
        enter = voice.key(Act::Choose),
        dig = voice.key(Act::Dig),
        flee = voice.key(Act::Flee),
        leave = voice.key(Act::Leave),
        home = voice.key(Act::Home),
        bag = voice.key(Act::Bag),
        night = voice.key(Global::EndDay),
        cold = view.cold()
    )
}

fn in_bag(view: &View, row: usize, find: &Find) -> &'static str {
    let is_underfoot = row >= view.bag.len();
    if is_underfoot && view.has_room_for(find) {
        return "hero-advice-pick";
    }
    if is_underfoot {
        return "hero-advice-make-room";
    }
    match find.thing {
        Thing::Treasure { .. } | Thing::Parcel(_) => "hero-advice-treasure",
        Thing::Salve => "hero-advice-salve",
        Thing::Weapon(_) => "hero-advice-weapon",
        Thing::Rune(_) => "hero-advice-rune",
    }
}

fn afield(view: &View, spot: &Spot) -> &'static str {
    let is_carrying = view.carried() > 0;
    if !view.can_set_out(spot.at) {
        spent(view)
    } else if spot.aim == Aim::Gate && spot.steps <= view.steps {
        "hero-advice-gate"
    } else if spot.aim == Aim::Gate {
        "hero-advice-far"
    } else if is_carrying && spot.steps + spot.back > view.steps_left() {
        "hero-advice-late"
    } else if is_cut_short(view, spot) {
        "hero-advice-dusk"
    } else if !view.at_home && view.hp <= view.cold() {
        "hero-advice-weak"
    } else if view.at_home && view.homecoming(spot) == Some(Homecoming::KnockedOut) {
        "hero-advice-recover"
    } else if unbound_rune(view).is_some() {
        "hero-advice-bind"
    } else if better_weapon(view).is_some() {
        "hero-advice-wield"
    } else if is_carrying && view.room() < view.capacity / 5 {
        "hero-advice-laden"
    } else if spot.steps > view.steps {
        "hero-advice-far"
    } else {
        "hero-advice-walk"
    }
}

/// Whether the hero would reach a foe today, without the steps to finish the duel.
fn is_cut_short(view: &View, spot: &Spot) -> bool {
    let duel_steps = view.forecast_at(spot.at).map_or(0, |duel| duel.steps);
    (spot.steps..spot.steps + duel_steps).contains(&view.steps)
}

fn here(view: &View, site: &Site) -> &'static str {
    match &site.foe {
        Some(_) if view.steps == 0 => "hero-advice-cornered",
        Some(foe) if view.forecast(foe).won => "hero-advice-fight",
        Some(_) => "hero-advice-flee",
        None if site.spadework.is_some() && view.steps == 0 => spent(view),
        None if site.spadework.is_some() => "hero-advice-toil",
        None if site.open_tunnel().is_some() && site.finds.is_empty() => "hero-advice-walk",
        None if site.is_being_dug() => "hero-advice-stake",
        None if site.cache.is_none() => "hero-advice-rummage",
        None if view.steps < view.tuning.dig_steps.into() => spent(view),
        None => "hero-advice-dig",
    }
}

fn spent(view: &View) -> &'static str {
    if view.days_left() == 0 {
        "hero-advice-end"
    } else if view.at_home {
        "hero-advice-rest"
    } else {
        "hero-advice-camp"
    }
}

pub fn tips(view: &View) -> Vec<&'static str> {
    let stands_on = |test: fn(&Site) -> bool| view.here().is_some_and(test);
    let can_ask =
        view.progress.day > 1 && view.at_home && view.townsfolk.iter().any(|it| it.askable);
    let tips = [
        (view.gold == 0 && view.at_home, "hero-tip-goal"),
        (!view.errands().is_empty() && view.at_home, "hero-tip-errand"),
        (view.carried() > 0, "hero-tip-gate"),
        (view.back > view.steps, "hero-tip-camp"),
        (stands_on(|site| site.tunnel.is_some()), "hero-tip-tunnel"),
        (stands_on(|site| site.cache.is_some()), "hero-tip-cache"),
        (view.tuning.stars > 0 && view.days_left() == 2, "hero-tip-stars"),
        (can_ask, "hero-tip-rumour"),
    ];
    tips.into_iter().filter(|(due, _)| *due && !view.progress.over).map(|(_, tip)| tip).collect()
}

/// The worst thing about ending the day now.
pub fn regret(view: &View, lang: Lang) -> Option<String> {
    if view.progress.over || view.hp == 0 {
        return None;
    }
    let can_get_home = !view.at_home && view.back <= view.steps;
    let has_salve = view.bag.iter().any(|find| find.thing == Thing::Salve);
    let would_freeze = !view.at_home && view.hp <= view.cold();
    if view.days_left() == 0 {
        last_regret(view, lang)
    } else if view.foe().is_some() && view.steps > 0 {
        Some(tr!(lang, "hero-undone-duel"))
    } else if would_freeze && (can_get_home || has_salve) {
        Some(tr!(lang, "hero-undone-cold", cold = view.cold()))
    } else if view.steps > view.steps_at_dawn / 2 {
        Some(tr!(lang, "hero-undone-steps", steps = steps(view.steps, lang)))
    } else {
        None
    }
}

fn last_regret(view: &View, lang: Lang) -> Option<String> {
    if !view.at_home && view.back <= view.steps && view.carried() > 0 {
        return Some(tr!(lang, "hero-undone-gold", coins = coins(view.carried(), lang)));
    }
    let is_within_reach = |spot: &Spot| {
        view.site(spot.at).is_some_and(Site::has_star)
            && view.homecoming(spot) == Some(Homecoming::Tonight)
    };
    view.spots.iter().any(is_within_reach).then(|| tr!(lang, "hero-undone-star"))
}

/// The errands that lapse tonight, and could still be done.
pub fn last_chances(view: &View, lang: Lang) -> Vec<String> {
    let is_last_chance = |it: &OpenErrand| {
        let can_win = view.forecast_at(it.at).is_none_or(|duel| duel.won);
        let is_in_time = match view.spot(it.at) {
            Some(spot) => view.nights_to_do(it.errand, spot).is_some(),
            None => it.at == view.at && view.steps_to_settle(it.at) <= view.steps,
        };
        view.days_for(it.errand) == 1 && can_win && is_in_time
    };
    let warning =
        |it: OpenErrand| tr!(lang, "hero-undone-errand", title = errands::title(it.errand, lang));
    view.errands().into_iter().filter(is_last_chance).map(warning).collect()
}

/// The game's paragraphs of the rule book.
pub fn rules(view: &View, lang: Lang) -> Vec<String> {
    let tuning = view.tuning;
    let capacity = view.capacity;
    let dig = steps(tuning.dig_steps, lang);
    let mut rules = vec![
        tr!(lang, "hero-rule-walk", goal = tuning.goal, steps = tuning.steps, capacity),
        tr!(lang, "hero-rule-night", rest = tuning.rest, cold = tuning.cold),
        tr!(lang, "hero-rule-duel", salve = tuning.salve),
        tr!(lang, "hero-rule-cache", steps = dig, points = tuning.cave_in),
        tr!(lang, "hero-rule-rumour", steps = steps(tuning.ask_steps, lang)),
    ];
    if view.sites.iter().any(|site| site.tunnel.is_some()) {
        rules.push(tr!(lang, "hero-rule-tunnel"));
    }
    if tuning.stars > 0 {
        rules.push(tr!(lang, "hero-rule-stars", count = tuning.stars));
    }
    if !view.errands().is_empty() {
        rules.push(tr!(lang, "hero-rule-errand"));
    }
    rules
}
