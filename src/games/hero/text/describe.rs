//! `hero show` as sentences. It gives the coordinates and numbers that typed commands need.

use super::{
    errands,
    things::{armed, coins, state, steps, tomorrow},
};
use crate::{
    games::hero::game::{Aim, Cache, Contact, DIE, Exchange, Layer, OpenErrand, Site, Spot, View},
    kit::text::{Describe, Lang, Say, tr},
    rules::hero::Position,
};

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let mut lines = standing(self, lang);
        lines.extend(self.errands().into_iter().map(|errand| describe_errand(errand, lang)));
        for (number, find) in (1_usize..).zip(&self.bag) {
            lines.push(tr!(lang, "hero-show-item", number, find));
        }
        for (number, find) in (1_usize..).zip(self.ground()) {
            lines.push(tr!(lang, "hero-show-ground", number, find));
        }
        if let Some(site) = self.here() {
            lines.extend(hazards(self, site, lang));
        }
        lines.extend(self.spots.iter().map(|spot| describe_spot(self, spot, lang)));
        let is_out_of_reach = |site: &&Site| site.at != self.at && self.spot(site.at).is_none();
        for site in self.sites.iter().filter(is_out_of_reach) {
            let what = contents(self, site, lang);
            lines.push(tr!(lang, "hero-show-distant", at = place(site.at), what));
        }
        lines.extend(self.townsfolk.iter().map(|contact| contact.say(lang)));
        lines
    }
}

/// The day, the hero, the way home and the bag.
fn standing(view: &View, lang: Lang) -> Vec<String> {
    let View { name, hp, gold, capacity, .. } = view;
    let status = state(view.status, view.at_home, lang);
    let day = view.progress.day;
    let steps_left = steps(view.steps, lang);
    let weapon = armed(&view.weapon, *hp, lang);
    let carried = coins(view.carried(), lang);
    let night = if view.at_home {
        tr!(lang, "hero-show-home", rest = view.tuning.rest)
    } else {
        tr!(lang, "hero-show-away", back = steps(view.back, lang), cold = view.cold())
    };
    let mut lines = vec![
        tr!(lang, "hero-show-day", day, steps = steps_left, gold, goal = view.tuning.goal),
        tr!(lang, "hero-show-hero", name, hp, status, at = place(view.at), weapon),
        night,
        tr!(lang, "hero-show-bag", load = view.load(), capacity, carried),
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

fn describe_spot(view: &View, spot: &Spot, lang: Lang) -> String {
    let what = match spot.aim {
        Aim::Gate => tr!(lang, "hero-show-gate"),
        Aim::Lookout { fog } => tr!(lang, "hero-show-lookout", fog),
        Aim::Site => view.site(spot.at).map(|site| contents(view, site, lang)).unwrap_or_default(),
    };
    let there = steps(spot.steps, lang);
    tr!(lang, "hero-show-spot", at = place(spot.at), there, back = spot.back, what)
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
