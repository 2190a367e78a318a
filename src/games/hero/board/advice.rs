//! What the screen tells the player to do, and to beware of.

use super::{focus::Focus, keys::Act};
use crate::{
    games::hero::{
        game::{Aim, Answer, Find, Homecoming, OpenErrand, Site, Spot, Thing, View},
        text::{
            errands,
            things::{coins, percent, steps},
        },
    },
    kit::{
        board::{Global, Voice},
        text::{Lang, tr},
    },
};

/// Only what the card does not say. It is empty while there is nothing to add.
pub fn next(view: &View, focus: Focus, voice: Voice) -> String {
    let lang = voice.lang;
    let id = match focus {
        Focus::Nothing => None,
        Focus::Row(row, find) => in_bag(view, row, find),
        Focus::Facing(_, answer) => facing(view, answer),
        Focus::Town(_) => Some(spent(view)),
        Focus::Here(_) => (view.steps == 0).then(|| spent(view)),
        Focus::Spot(spot) => afield(view, spot),
    };
    let [enter, leave, ask] = [Act::Choose, Act::Leave, Act::Ask].map(|act| voice.key(act));
    let say = |id: &str| {
        tr!(
            lang,
            id,
            enter,
            leave,
            ask,
            back = voice.key(Global::Back),
            cold = view.cold(),
            risk = percent(view.tuning.thieves)
        )
    };
    id.map(say).unwrap_or_default()
}

fn facing(view: &View, answer: Answer) -> Option<&'static str> {
    let id = if view.can_roar() { "hero-advice-strands-roar" } else { "hero-advice-strands" };
    view.strands(answer).then_some(id)
}

fn in_bag(view: &View, row: usize, find: &Find) -> Option<&'static str> {
    if row >= view.bag.len() {
        return (!view.has_room_for(find)).then_some("hero-advice-make-room");
    }
    match find.thing {
        Thing::Rune(_) => Some("hero-advice-rune"),
        Thing::Weapon(_) if view.town_takes_gear() => Some("hero-advice-weapon"),
        _ => None,
    }
}

fn afield(view: &View, spot: &Spot) -> Option<&'static str> {
    if !view.can_set_out(spot.at) {
        Some(spent(view))
    } else if spot.steps > view.steps {
        Some("hero-advice-far")
    } else if view.progress.day == 1 && view.gold == 0 && view.carried() > 0 {
        Some("hero-advice-gate")
    } else if view.progress.day == 1 && view.steps == view.steps_at_dawn {
        Some(if view.town_takes_gear() {
            "hero-advice-walk-for-the-town"
        } else {
            "hero-advice-walk"
        })
    } else if matches!(spot.aim, Aim::Lookout { .. }) && view.townsfolk.iter().any(|it| it.askable)
    {
        Some("hero-advice-ask")
    } else {
        None
    }
}

fn spent(view: &View) -> &'static str {
    if view.days_left() == 0 {
        "hero-advice-end"
    } else if view.at_home {
        "hero-advice-rest"
    } else if view.hp <= view.cold() {
        "hero-advice-weak"
    } else if view.carried() > 0 && view.tuning.thieves > 0 {
        "hero-advice-camp-laden"
    } else {
        "hero-advice-camp"
    }
}

pub fn tips(view: &View) -> Vec<&'static str> {
    let is_dawn = view.steps == view.steps_at_dawn;
    let is_far = |spot: &Spot| view.homecoming(spot) != Some(Homecoming::Tonight);
    let tips = [
        (view.nights_out > 0 && is_dawn, "hero-tip-camp"),
        (!is_dawn && view.progress.day > 1 && view.spots.iter().any(is_far), "hero-tip-grey"),
        (view.tuning.first_starfall == Some(view.progress.day) && is_dawn, "hero-tip-stars"),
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
    let gold = (can_get_home && view.carried() > 0)
        .then(|| tr!(lang, "hero-undone-gold", coins = coins(view.carried(), lang)));
    if view.days_left() == 0 {
        gold.or_else(|| star_left_out(view, lang))
    } else if view.foe().is_some() && view.steps > 0 {
        Some(tr!(lang, "hero-undone-duel"))
    } else if would_freeze && (can_get_home || has_salve) {
        Some(tr!(lang, "hero-undone-cold", cold = view.cold()))
    } else if gold.is_some() {
        gold
    } else if view.steps > view.steps_at_dawn / 2 {
        Some(tr!(lang, "hero-undone-steps", steps = steps(view.steps, lang)))
    } else {
        None
    }
}

fn star_left_out(view: &View, lang: Lang) -> Option<String> {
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
    if tuning.thieves > 0 {
        rules.push(tr!(lang, "hero-rule-thieves", odds = tuning.thieves));
    }
    if !view.whole_tuning.spoils.is_empty() {
        rules.push(tr!(lang, "hero-rule-spoils"));
    }
    if tuning.roar_odds > 0 {
        rules.push(tr!(lang, "hero-rule-roar", odds = tuning.roar_odds, points = tuning.roar_pain));
    }
    if view.sites.iter().any(|site| site.tunnel.is_some()) {
        rules.push(tr!(lang, "hero-rule-tunnel"));
    }
    rules.extend(tuning.first_starfall.map(|night| tr!(lang, "hero-rule-stars", night)));
    if !view.errands().is_empty() {
        rules.push(tr!(lang, "hero-rule-errand"));
    }
    rules
}
