//! The town at a glance: its scroll, and under it a line for each thing that matters today.

use super::{
    entry::{Deed, Entry, Section, Tint},
    menus::Topic,
    purchase::{Purchase, Ware},
    room::Room,
};
use crate::{
    games::{
        arena::{
            Cost,
            text::{gate_name, short_verdict},
        },
        campaign::{
            game::{Link, Order, Service, View},
            text::{
                errand_line, gilding, law_name, lesson, mascot_line, named, omen_name, omen_text,
            },
        },
    },
    kit::{
        board::{Direction, cycled},
        game::DAYS,
        text::{Lang, Say, tr},
    },
};

pub struct Ledger {
    /// One for each charter, in the scroll's order.
    pub charters: Vec<Entry>,
    /// Side by side. None is empty.
    pub sections: Vec<Section>,
}

impl Ledger {
    pub fn of(view: &View, lang: Lang) -> Self {
        let council = &view.council;
        let charters = council.scroll.charters.iter().enumerate().map(|(place, charter)| {
            Entry::new(law_name(&charter.law.id, lang), named(charter, &council.tuning, lang))
                .offering(Deed::Ask(Topic::Charter(place)), None)
        });
        let sections = [
            ("hall-siege", siege(view, lang)),
            ("hall-orders", orders(view, lang)),
            ("hall-mascots", mascots(view, lang)),
        ];
        let sections = sections.into_iter().filter(|(_, entries)| !entries.is_empty());
        let sections =
            sections.map(|(title, entries)| Section { title: tr!(lang, title), entries });
        Self { charters: charters.collect(), sections: sections.collect() }
    }

    /// In the order in which the cursor counts them.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.charters.iter().chain(self.sections.iter().flat_map(|section| &section.entries))
    }

    pub fn entry(&self, place: usize) -> Option<&Entry> {
        self.entries().nth(place)
    }

    pub(super) fn place_of(&self, order: &Order, view: &View) -> Option<usize> {
        let deed = Deed::Ask(Topic::of(order, view)?);
        self.entries().position(|entry| entry.offers.as_ref() == Some(&deed))
    }

    /// Where an arrow leads. The scroll is one row, above the sections.
    pub(super) fn step(&self, place: usize, direction: Direction) -> usize {
        let written = self.charters.len();
        let mut firsts = vec![written];
        for section in &self.sections {
            firsts.push(firsts[firsts.len() - 1] + section.entries.len());
        }
        let (by, columns) = (direction.sign(), self.sections.len());
        let Some(column) = (0..columns).find(|it| (firsts[*it]..firsts[it + 1]).contains(&place))
        else {
            let below = firsts.get(place * columns / written.max(1)).filter(|_| columns > 0);
            let is_down = direction == Direction::Down;
            return match direction.is_vertical() {
                true => below.copied().filter(|_| is_down).unwrap_or(place),
                false => cycled(place, by, written),
            };
        };
        let row = place - firsts[column];
        match direction {
            Direction::Up if row > 0 => place - 1,
            Direction::Up if written > 0 => column * written / columns,
            Direction::Up => place,
            Direction::Down => (place + 1).min(firsts[column + 1] - 1),
            Direction::Left | Direction::Right => {
                let next = cycled(column, by, columns);
                (firsts[next] + row).min(firsts[next + 1] - 1)
            }
        }
    }
}

fn refusal(order: &Order, view: &View, lang: Lang) -> Option<String> {
    view.after(order).err().map(|refusal| refusal.say(lang))
}

/// What waits to be chosen, the dare, the guard, the errands and the omen.
fn siege(view: &View, lang: Lang) -> Vec<Entry> {
    let council = &view.council;
    let mut entries = vec![];
    for room in Room::open(view).into_iter().filter(|room| *room != Room::Town) {
        let entry = Entry::new(room.say(lang), String::new()).answered("•".to_owned(), Tint::Gold);
        entries.push(entry.offering(Deed::Enter(room), None));
    }
    if let Ok(after) = view.after(&Order::Dare) {
        let cost = after.cost();
        let (answer, tint) = match (view.town.is_dared(), cost.wall.is_zero()) {
            (true, _) => (tr!(lang, "hall-ordered"), Tint::Gold),
            (false, holds) => {
                let cost = if holds { cost } else { Cost { wall: cost.wall, ..Cost::default() } };
                (short_verdict(lang, cost), if holds { Tint::Good } else { Tint::Bad })
            }
        };
        let entry = Entry::new(Link::Dare.say(lang), lesson(Link::Dare, council, lang));
        entries.push(entry.answered(answer, tint).offering(Deed::Ask(Topic::Dare), None));
    }
    if view.is_open(Link::Guard) {
        let away = view.helpers.champion.is_none().then(|| tr!(lang, "campaign-hero-away"));
        let post = council.guard.map(|gate| gate_name(lang, gate)).unwrap_or_default();
        let entry = Entry::new(Link::Guard.say(lang), lesson(Link::Guard, council, lang));
        entries.push(entry.answered(post, Tint::Good).offering(Deed::Ask(Topic::Guard), away));
    }
    if let Some(stake) = council.stake.as_ref().filter(|_| council.today.hard_letters.is_some()) {
        entries
            .push(Entry::new(tr!(lang, "hall-hard-letter"), named(stake, &council.tuning, lang)));
    }
    // They are in sight a day before they come.
    if view.progress.day + 1 == council.tuning.opens(Link::Censors) && view.progress.day < DAYS {
        let about = tr!(lang, "hall-about-censors");
        entries.push(Entry::new(Link::Censors.say(lang), about));
    }
    if !council.won.is_empty() {
        let names = lang.list(council.won.iter().map(|it| law_name(&it.law.id, lang)));
        let entry = Entry::new(tr!(lang, "hall-won"), tr!(lang, "hall-about-won", names));
        entries.push(entry.answered(council.won.len().to_string(), Tint::Gold));
    }
    for story in council.errands() {
        let about = errand_line(story, &council.tuning, lang);
        entries.push(Entry::new(tr!(lang, "hall-errand"), about));
    }
    if let Some(omen) = &council.omen {
        let (name, text) = (omen_name(&omen.id, lang), omen_text(omen, &council.tuning, lang));
        entries.push(Entry::new(
            tr!(lang, "hall-omen"),
            tr!(lang, "hall-caption", title = name, text),
        ));
    }
    entries
}

/// Only those that have something to work on.
fn orders(view: &View, lang: Lang) -> Vec<Entry> {
    let council = &view.council;
    let stamp = || tr!(lang, "hall-stamps", stamps = 1);
    let mut entries = vec![];
    if council.can_gild() {
        let entry = Entry::new(tr!(lang, "hall-gild"), gilding(council, lang));
        let leaves = tr!(lang, "hall-leaves", leaves = council.gold_leaves());
        entries.push(entry.answered(leaves, Tint::Gold).offering(Deed::Ask(Topic::Gilding), None));
    }
    if view.is_open(Service::Forge.link()) && !council.prizes.is_empty() {
        let unstamped = (council.stamps == 0).then(|| tr!(lang, "campaign-no-stamp"));
        let entry = Entry::new(tr!(lang, "hall-forge"), lesson(Link::Forge, council, lang));
        entries
            .push(entry.answered(stamp(), Tint::Gold).offering(Deed::Ask(Topic::Forge), unstamped));
    }
    for ware in [Ware::Mason, Ware::Infirmary, Ware::Redraft, Ware::Widen] {
        let Some(Purchase { order, label, about, price }) = Purchase::of(ware, view, lang) else {
            continue;
        };
        let entry = Entry::new(label, about).answered(price, Tint::Gold);
        entries.push(entry.offering(Deed::Ask(Topic::Buy(ware)), refusal(&order, view, lang)));
    }
    entries
}

fn mascots(view: &View, lang: Lang) -> Vec<Entry> {
    let living = view.mascots().enumerate().filter(|(_, (pet, _))| !pet.dead);
    let entries = living.filter(|_| view.is_open(Link::Mascots)).map(|(place, (pet, post))| {
        let about = mascot_line(pet, post, &view.council.tuning, lang);
        let entry = Entry::new(pet.name.to_string(), about);
        let entry = match (&pet.kind, &post.knack) {
            (Some(_), None) => entry.answered(tr!(lang, "hall-pupil"), Tint::Gold),
            _ => entry.answered(gate_name(lang, post.gate), Tint::Good),
        };
        entry.offering(Deed::Ask(Topic::Mascot(place)), None)
    });
    entries.collect()
}
