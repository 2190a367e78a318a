//! `hero show` as sentences. It gives the coordinates and numbers that typed commands need.

use super::{
    card, errands, journal,
    things::{armed, coins, spot_title, state, steps, tomorrow},
};
use crate::{
    games::hero::game::{
        Aim, Answer, Cache, Contact, DIE, Exchange, Layer, OpenErrand, Site, Spot, View,
    },
    kit::text::{Describe, Lang, Say, tr},
    rules::{Name, hero::Position},
};

/// How many spots a summary lists, besides those with an errand.
const NEAREST: usize = 4;
/// The word that asks for the character sheet.
const SHEET: &str = "sheet";
/// The word that asks what is in the bag, which a summary only weighs.
const BAG: &str = "bag";

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let mut lines = standing(self, lang);
        lines.extend(self.errands().into_iter().map(|errand| describe_errand(errand, lang)));
        lines.extend(in_the_bag(self, lang));
        lines.extend(underfoot(self, lang));
        lines.extend(numbered(self).map(|(number, spot)| describe_spot(self, number, spot, lang)));
        let is_out_of_reach = |site: &&Site| site.at != self.at && self.spot(site.at).is_none();
        for site in self.sites.iter().filter(is_out_of_reach) {
            let what = contents(self, site, lang);
            lines.push(tr!(lang, "hero-show-distant", at = place(site.at), what));
        }
        lines.extend(self.townsfolk.iter().map(|contact| contact.say(lang)));
        lines
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        if self.progress.over {
            return self.describe(lang);
        }
        let View { name, hp, gold, .. } = self;
        let (day, goal) = (self.progress.day, self.tuning.goal);
        let (status, steps) = (state(self.status, self.at_home, lang), steps(self.steps, lang));
        let mut lines = vec![tr!(lang, "hero-brief-day", day, name, status, hp, steps, gold, goal)];
        lines.extend((!self.at_home).then(|| night(self, lang)));
        lines.extend((!self.bag.is_empty()).then(|| bag(self, lang)));
        lines.extend(underfoot(self, lang));
        let is_at_no_spot = |open: &OpenErrand| open.is_carried || self.spot(open.at).is_none();
        let other_errands = self.errands().into_iter().filter(is_at_no_spot);
        lines.extend(other_errands.map(|errand| describe_errand(errand, lang)));
        for (number, spot) in numbered(self) {
            if number <= NEAREST || errand_at(self, spot).is_some() {
                lines.push(sum_up_spot(self, number, spot, lang));
            }
        }
        if self.spots.len() > NEAREST {
            lines.push(tr!(lang, "hero-brief-more", spots = self.spots.len()));
        }
        lines
    }

    fn topics(&self) -> Vec<String> {
        numbered(self)
            .map(|(number, _)| number.to_string())
            .chain([BAG, SHEET].map(String::from))
            .collect()
    }

    fn topic(&self, name: &Name, lang: Lang) -> Option<Vec<String>> {
        if *name == Name::literal(SHEET) {
            return Some(journal::sheet(self, lang));
        }
        if *name == Name::literal(BAG) {
            return Some([vec![bag(self, lang)], in_the_bag(self, lang)].concat());
        }
        let (number, spot) = numbered(self).find(|(it, _)| name.as_str().parse() == Ok(*it))?;
        Some(vec![describe_spot(self, number, spot, lang)])
    }
}

/// The spots, with the numbers that `hero go` takes.
fn numbered(view: &View) -> impl Iterator<Item = (usize, &Spot)> {
    (1..).zip(&view.spots)
}

fn in_the_bag(view: &View, lang: Lang) -> Vec<String> {
    let numbered = (1_usize..).zip(&view.bag);
    numbered.map(|(number, find)| tr!(lang, "hero-show-item", number, find)).collect()
}

fn underfoot(view: &View, lang: Lang) -> Vec<String> {
    let mut lines = vec![];
    for (number, find) in (1_usize..).zip(view.ground()) {
        lines.push(tr!(lang, "hero-show-ground", number, find));
    }
    lines.extend(view.here().into_iter().flat_map(|site| hazards(view, site, lang)));
    lines
}

fn night(view: &View, lang: Lang) -> String {
    if view.at_home {
        tr!(lang, "hero-show-home", rest = view.tuning.rest)
    } else {
        tr!(lang, "hero-show-away", back = steps(view.back, lang), cold = view.cold())
    }
}

fn bag(view: &View, lang: Lang) -> String {
    let carried = coins(view.carried(), lang);
    tr!(lang, "hero-show-bag", load = view.load(), capacity = view.capacity, carried)
}

/// The errand that waits there, unless its parcel is already in the bag.
fn errand_at<'a>(view: &'a View, spot: &Spot) -> Option<OpenErrand<'a>> {
    view.errands().into_iter().find(|open| open.at == spot.at && !open.is_carried)
}

/// What it is, what it is worth, and what a duel there would cost.
fn sum_up_spot(view: &View, number: usize, spot: &Spot, lang: Lang) -> String {
    let mut parts = vec![match errand_at(view, spot) {
        Some(OpenErrand { errand, .. }) => {
            tr!(
                lang,
                "hero-brief-errand",
                title = errands::title(errand, lang),
                day = errand.last_day
            )
        }
        None => spot_title(view, spot, lang),
    }];
    let costly = view.forecast_at(spot.at).filter(|it| !it.won || it.hp < view.hp);
    parts.extend(costly.map(|forecast| {
        if forecast.won {
            tr!(lang, "hero-brief-duel", hp = view.hp.saturating_sub(forecast.hp))
        } else {
            tr!(lang, "hero-brief-too-strong")
        }
    }));

    let worth = view.site(spot.at).map_or(0, Site::gold);
    parts.extend((worth > 0).then(|| coins(worth, lang)));
    tr!(lang, "hero-brief-spot", number, there = steps(spot.steps, lang), what = parts.join(", "))
}

/// The day, the hero, the way home and the bag.
fn standing(view: &View, lang: Lang) -> Vec<String> {
    let View { name, hp, gold, .. } = view;
    let status = state(view.status, view.at_home, lang);
    let day = view.progress.day;
    let steps_left = steps(view.steps, lang);
    let weapon = armed(&view.weapon, *hp, lang);
    let mut lines = vec![
        tr!(lang, "hero-show-day", day, steps = steps_left, gold, goal = view.tuning.goal),
        tr!(lang, "hero-show-hero", name, hp, status, at = place(view.at), weapon),
        night(view, lang),
        bag(view, lang),
    ];
    lines.extend(tomorrow(view, lang));
    lines
}

fn describe_errand(OpenErrand { errand, at, is_carried }: OpenErrand, lang: Lang) -> String {
    let title = errands::title(errand, lang);
    let id = if is_carried { "hero-show-parcel" } else { "hero-show-errand" };
    errands::with_reward(tr!(lang, id, title, at = place(at), day = errand.last_day), errand, lang)
}

fn place(at: Position) -> String {
    format!("({}, {})", at.x, at.y)
}

fn hazards(view: &View, site: &Site, lang: Lang) -> Vec<String> {
    let mut sentences = vec![];
    if let Some(foe) = &site.foe {
        let forecast = view.forecast(foe);
        let outcome = match forecast.hp {
            hp if forecast.won => {
                tr!(lang, "hero-show-won", hp, steps = steps(forecast.steps, lang))
            }
            0 => tr!(lang, "hero-duel-lost"),
            1.. => tr!(lang, "hero-duel-endless"),
        };
        sentences.push(tr!(lang, "hero-show-foe", foe, blows = forecast.first, outcome));
    }
    sentences.extend((site.at == view.at).then(|| roar(view, lang)).flatten());
    sentences.extend(site.cache.as_ref().map(|cache| cache.say(lang)));
    if let Some(tunnel) = site.tunnel {
        sentences.push(tr!(lang, "hero-show-tunnel", steps = steps(tunnel, lang)));
    }
    if let Some(errand) = &site.errand {
        sentences.push(tr!(lang, "hero-show-task", title = errands::title(errand, lang)));
    }
    if let Some(work) = site.spadework {
        sentences.push(tr!(lang, "hero-card-spadework", steps = steps(work, lang)));
    }
    sentences
}

fn contents(view: &View, site: &Site, lang: Lang) -> String {
    let mut sentences: Vec<_> = site.finds.iter().map(|find| find.say(lang) + ".").collect();
    sentences.extend(hazards(view, site, lang));
    sentences.join(" ")
}

fn describe_spot(view: &View, number: usize, spot: &Spot, lang: Lang) -> String {
    let what = match spot.aim {
        Aim::Gate => tr!(lang, "hero-show-gate"),
        Aim::Lookout { fog } => tr!(lang, "hero-show-lookout", fog),
        Aim::Site => view.site(spot.at).map(|site| contents(view, site, lang)).unwrap_or_default(),
    };
    let there = steps(spot.steps, lang);
    tr!(lang, "hero-show-spot", number, at = place(spot.at), there, back = spot.back, what)
}

impl Say for Cache {
    fn say(&self, lang: Lang) -> String {
        let dig = |Layer { gold, risk }| {
            tr!(lang, "hero-show-layer", coins = coins(gold, lang), risk, die = DIE)
        };
        let digs: Vec<_> = self.odds().map(dig).collect();
        tr!(lang, "hero-show-cache", digs = digs.join(", "))
    }
}

impl Say for Contact {
    fn say(&self, lang: Lang) -> String {
        let Self { name, trade, online, .. } = self;
        tr!(lang, "hero-show-contact", name, trade, online)
    }
}

/// The sums of an exchange.
impl Say for Exchange {
    fn say(&self, lang: Lang) -> String {
        match self.taken {
            Some(taken) => tr!(lang, "hero-show-exchange", dealt = self.dealt, taken),
            None => tr!(lang, "hero-show-one-blow", dealt = self.dealt),
        }
    }
}

/// The odds and the price of a roar, if one can be tried.
fn roar(view: &View, lang: Lang) -> Option<String> {
    let (_, terms) =
        card::of_answer(view, view.here().filter(|_| view.can_roar())?, Answer::Roar, lang);
    Some(tr!(lang, "hero-show-roar", terms = terms.text))
}
