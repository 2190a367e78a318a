//! What the card says of a spot or a thing. The answer comes first.

mod answers;
mod works;

pub use self::answers::{of_answer, of_encounter};
use self::works::{of_deadline, of_errand, of_reward, of_tunnel};
use super::{
    errands, gear,
    things::{coins, hit_points, percent, steps},
};
use crate::{
    games::hero::game::{
        Aim, Cache, Comparison, DIE, Find, Foe, Forecast, Ground, Homecoming, Refusal, Site, Spot,
        Thing, View, apart, compare, tiles,
    },
    kit::text::{Lang, Say, tr},
    rules::{
        arena::{Rune, Weapon},
        hero::MAX_HP,
    },
};

/// A way that is this many steps longer than the straight one is explained.
const LONG_DETOUR: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Warning,
    Bad,
    Plain,
    /// It is left out where there is no room for it.
    Aside,
}

/// One line of a card.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    fn says(self, text: String) -> Remark {
        Remark { tone: self, text }
    }
}

/// How far a spot is, and why, if that is much farther than it looks.
pub fn distance(view: &View, spot: &Spot, lang: Lang) -> String {
    let columns = view.at.x.min(spot.at.x)..=view.at.x.max(spot.at.x);
    let lies_between =
        |ground| tiles().any(|at| columns.contains(&at.x) && view.chart.get(at) == Some(ground));
    let id = if u32::from(spot.steps) < apart(view.at, spot.at) + LONG_DETOUR {
        "hero-card-away"
    } else if lies_between(Ground::Water) {
        "hero-card-river"
    } else if lies_between(Ground::Rock) {
        "hero-card-ridge"
    } else {
        "hero-card-detour"
    };
    tr!(lang, id, steps = steps(spot.steps, lang))
}

pub fn of_spot(view: &View, spot: &Spot, lang: Lang) -> Vec<Remark> {
    let mut remarks = match spot.aim {
        Aim::Gate => of_gate(view, lang),
        Aim::Lookout { .. } => vec![Tone::Plain.says(tr!(lang, "hero-card-lookout"))],
        Aim::Site => view.site(spot.at).map(|site| of_site(view, site, lang)).unwrap_or_default(),
    };
    let is_a_mine = view.site(spot.at).is_some_and(|site| site.cache.is_some());
    let for_digging = view.steps.checked_sub(spot.steps).filter(|_| is_a_mine);
    if for_digging.is_some_and(|steps| steps < 2 * u16::from(view.tuning.dig_steps)) {
        remarks = vec![Tone::Warning.says(tr!(lang, "hero-card-mine-late"))];
    }
    let way = [vec![view.at], view.ways.path(spot.at)].concat();
    let is_its_mouth = view.site(spot.at).is_some_and(|site| site.tunnel.is_some());
    if !is_its_mouth && way.windows(2).any(|pair| apart(pair[0], pair[1]) > 1) {
        remarks.push(Tone::Plain.says(tr!(lang, "hero-card-by-tunnel")));
    }
    remarks
}

/// Whether the trip could be made in time, and when it would bring the hero home.
pub fn of_timing(view: &View, spot: &Spot, lang: Lang) -> Vec<Remark> {
    let mut remarks = vec![];
    let homecoming = view.homecoming(spot);
    // Whoever is home by tonight has done the errand in time, and whoever would lose its duel never will.
    if homecoming.is_some_and(|when| when != Homecoming::Tonight) {
        let errands = view.site(spot.at).into_iter().flat_map(Site::errands);
        remarks.extend(errands.map(|errand| of_deadline(view, errand, spot, lang)));
    }
    if spot.aim != Aim::Gate || homecoming != Some(Homecoming::Tonight) {
        remarks.extend(homecoming.map(|when| of_homecoming(view, spot, when, lang)));
    }
    remarks
}

pub fn of_site(view: &View, site: &Site, lang: Lang) -> Vec<Remark> {
    if let Some(errand) = &site.errand {
        return of_errand(view, site, errand, lang);
    }
    if let Some(tunnel) = site.tunnel {
        return of_tunnel(view, site, tunnel, lang);
    }
    if let Some(foe) = &site.foe {
        return of_foe(view, site, foe, lang);
    }
    if let Some(cache) = &site.cache {
        return of_cache(view, site, cache, lang);
    }
    let Some(best) = site.best_find() else { return vec![] };
    let mut remarks = of_find(view, best, lang);
    remarks.extend(too_heavy(view, best, lang));
    let count = site.finds.iter().filter(|it| it.thing != Thing::Salve).count().saturating_sub(1);
    if count > 0 {
        remarks.push(Tone::Plain.says(tr!(lang, "hero-card-also", count)));
    }
    remarks
}

/// What a thing is worth, or what using it would do.
pub fn of_find(view: &View, find: &Find, lang: Lang) -> Vec<Remark> {
    match &find.thing {
        Thing::Treasure { gold, .. } => {
            vec![Tone::Plain.says(tr!(lang, "hero-card-treasure", coins = coins(*gold, lang)))]
        }
        Thing::Parcel(errand) => {
            let mut remarks = vec![Tone::Plain.says(tr!(lang, "hero-card-parcel"))];
            remarks.extend(of_reward(errand, lang));
            remarks
        }
        Thing::Salve => vec![of_salve(view, lang)],
        Thing::Weapon(weapon) => of_weapon(view, weapon, lang),
        Thing::Rune(rune) => of_rune(view, *rune, lang),
    }
}

pub fn too_heavy(view: &View, find: &Find, lang: Lang) -> Option<Remark> {
    let excess = u32::from(find.weight).saturating_sub(view.room());
    (excess > 0).then(|| Tone::Bad.says(tr!(lang, "hero-card-too-heavy", excess)))
}

/// For a hero who is at the gate.
pub fn of_town(view: &View, lang: Lang) -> Vec<Remark> {
    let id = if view.is_done_once_home() { "hero-card-day-done" } else { "hero-card-stay-in" };
    [vec![Tone::Plain.says(tr!(lang, id))], of_gate(view, lang)].concat()
}

fn of_gate(view: &View, lang: Lang) -> Vec<Remark> {
    let mut remarks = vec![];
    if view.carried() > 0 {
        let coins = coins(view.carried(), lang);
        remarks.push(Tone::Good.says(tr!(lang, "hero-card-bank", coins)));
    }
    for errand in view.bag.iter().filter_map(Find::errand) {
        let title = errands::title(errand, lang);
        remarks.push(Tone::Good.says(tr!(lang, "hero-card-deliver", title)));
    }

    if view.town_takes_gear() && view.bag.iter().any(|find| find.thing.is_gear()) {
        remarks.push(Tone::Plain.says(tr!(lang, "hero-card-hand-in")));
    }
    if view.hp < MAX_HP && view.days_left() > 0 {
        let rest = hit_points(view.tuning.rest.min(MAX_HP - view.hp), lang);
        remarks.push(Tone::Plain.says(tr!(lang, "hero-card-town", rest)));
    }
    remarks
}

fn of_homecoming(view: &View, spot: &Spot, when: Homecoming, lang: Lang) -> Remark {
    match when {
        Homecoming::Tonight => {
            let spare = view.steps.saturating_sub(view.round_trip(spot));
            Tone::Good.says(tr!(lang, "hero-home-tonight", spare))
        }
        Homecoming::SleepFirst => Tone::Plain.says(tr!(lang, "hero-home-sleep-first")),
        Homecoming::AfterNights { nights, cold } => {
            let cold = hit_points(cold, lang);
            let risk = percent(view.tuning.thieves);
            Tone::Warning.says(tr!(lang, "hero-home-after-nights", nights, cold, risk))
        }
        Homecoming::KnockedOut => Tone::Bad.says(tr!(lang, "hero-home-knocked-out")),
        Homecoming::TooLate => Tone::Bad.says(tr!(lang, "hero-home-too-late")),
    }
}

fn of_foe(view: &View, site: &Site, foe: &Foe, lang: Lang) -> Vec<Remark> {
    let mut remarks = vec![of_duel(view, &view.weapon, foe, lang)];
    // What it guards is in its name on the map.
    remarks.extend(site.finds.is_empty().then(|| Tone::Plain.says(tr!(lang, "hero-card-pass"))));
    remarks.extend(site.best_find().and_then(|find| too_heavy(view, find, lang)));
    let forecast = view.forecast(foe);
    let walk = view.spot(site.at).map_or(0, |spot| spot.steps);
    let may_roar = !forecast.won && view.tuning.roar_odds > 0 && !site.provoked;
    remarks.extend(may_roar.then(|| Tone::Plain.says(tr!(lang, "hero-card-roar"))));
    if !site.provoked && view.is_worth_a_roar(foe) {
        remarks.push(Tone::Warning.says(tr!(lang, "hero-card-or-roar")));
    }
    if forecast.won && (walk..walk + forecast.steps).contains(&view.steps) {
        remarks.push(Tone::Bad.says(tr!(lang, "hero-card-dusk")));
    }
    remarks
}

fn of_duel(view: &View, weapon: &Weapon, foe: &Foe, lang: Lang) -> Remark {
    let is_won = Forecast::new(weapon, view.hp, foe).won;
    let tone = if is_won { Tone::Good } else { Tone::Bad };
    tone.says(gear::duel_outcome(view, weapon, foe, lang))
}

fn of_cache(view: &View, site: &Site, cache: &Cache, lang: Lang) -> Vec<Remark> {
    let mut remarks = vec![];
    if let Some(gems) = site.finds.first().filter(|_| cache.open) {
        let coins = coins(gems.gold(), lang);
        remarks.push(Tone::Good.says(tr!(lang, "hero-card-staked", coins)));
        remarks.extend(too_heavy(view, gems, lang));
    }
    let Some(next) = cache.odds().next() else { return remarks };
    let coins = coins(next.gold, lang);
    let pain = hit_points(view.tuning.cave_in, lang);
    match next.risk {
        0 if !cache.told => {
            let most = self::coins(cache.layers.last().unwrap_or(&next).gold, lang);
            remarks.push(Tone::Plain.says(tr!(lang, "hero-card-mine", least = next.gold, most)));
        }
        0 => {
            let deepest = cache.odds().take_while(|layer| layer.risk == 0).last().unwrap_or(next);
            let coins = self::coins(deepest.gold, lang);
            remarks.push(Tone::Good.says(tr!(lang, "hero-card-dig-safe", coins)));
        }
        DIE.. => remarks.push(Tone::Bad.says(tr!(lang, "hero-card-dig-doomed"))),
        risk => {
            remarks.push(Tone::Plain.says(tr!(lang, "hero-card-dig", coins, open = cache.open)));
            let cave_in =
                tr!(lang, "hero-card-cave-in", risk = percent(risk), pain, open = cache.open);
            remarks.push(Tone::Warning.says(cave_in));
        }
    }
    remarks
}

fn of_salve(view: &View, lang: Lang) -> Remark {
    let points = hit_points(view.tuning.salve, lang);
    let healed = view.hp.saturating_add(view.tuning.salve).min(MAX_HP);
    Tone::Plain.says(if healed == view.hp {
        tr!(lang, "hero-card-salve", points)
    } else {
        tr!(lang, "hero-card-salve-now", points, healed)
    })
}

fn of_weapon(view: &View, weapon: &Weapon, lang: Lang) -> Vec<Remark> {
    let verdict = match (view.foe(), compare(weapon, &view.weapon, view.hp)) {
        (Some(foe), _) => of_duel(view, weapon, foe, lang),
        (None, Comparison::Better) => Tone::Good.says(tr!(lang, "hero-gear-better")),
        (None, Comparison::Worse) => Tone::Plain.says(tr!(lang, "hero-gear-worse")),
        (None, Comparison::Same) => Tone::Plain.says(tr!(lang, "hero-gear-same")),
        (None, Comparison::Mixed) => Tone::Plain.says(tr!(lang, "hero-gear-mixed")),
    };
    let mut remarks = vec![verdict];
    remarks.extend(of_changes(view, weapon, lang));
    let told = weapon.runes().iter().filter(|rune| needs_telling(**rune));
    remarks.extend(told.map(|rune| Tone::Plain.says(gear::rune_rule(*rune, lang))));
    remarks
}

/// The figures already tell all that the other runes do.
fn needs_telling(rune: Rune) -> bool {
    rune.rule().pierces || !rune.rule().is_steady()
}

fn of_rune(view: &View, rune: Rune, lang: Lang) -> Vec<Remark> {
    let Some(bound) = gear::with_rune(view, rune) else {
        return vec![Tone::Bad.says(Refusal::Overloaded.say(lang))];
    };
    let effect = if needs_telling(rune) {
        gear::rune_effect(view, rune, lang)
    } else if view.town_takes_gear() {
        tr!(lang, "hero-card-rune-shared")
    } else {
        tr!(lang, "hero-card-rune")
    };
    let mut remarks = vec![Tone::Plain.says(effect)];
    match view.foe() {
        Some(foe) => remarks.push(of_duel(view, &bound, foe, lang)),
        None => remarks.extend(of_changes(view, &bound, lang)),
    }
    remarks
}

fn of_changes(view: &View, other: &Weapon, lang: Lang) -> impl Iterator<Item = Remark> {
    gear::changes(view, other, lang).into_iter().map(|change| Tone::Plain.says(change))
}
