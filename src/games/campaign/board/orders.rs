//! The ledger's orders: the hero's guard, and the three buildings that work for a stamp.

use super::{
    change::changes,
    entry::{Deed, Entry, Section, Tint},
};
use crate::{
    games::{
        arena::{Gate, text::the_gate},
        campaign::{
            game::{Link, Order, Service, View},
            text::{guard_terms, lesson},
        },
    },
    kit::text::{Lang, Say, tr},
};

pub fn guard(view: &View, lang: Lang) -> Section {
    let posts = Gate::EACH.into_iter().map(Some).chain([None]);
    let entries = posts.map(|gate| post(gate, view, lang)).collect();
    let section = Section::of(Link::Guard, tr!(lang, "hall-guard"), entries, view, lang);
    let steps = view.council.guard_price();
    let note = match view.helpers.champion {
        _ if !view.is_open(Link::Guard) => String::new(),
        None => tr!(lang, "hall-guard-away"),
        Some(_) if steps == 0 => String::new(),
        Some(_) => tr!(lang, "hall-guard-price", steps),
    };
    Section { note, ..section }
}

fn post(gate: Option<Gate>, view: &View, lang: Lang) -> Entry {
    let council = &view.council;
    let mut entry = match gate {
        Some(gate) => {
            let mut about = Vec::from_iter(toll(gate, view, lang));
            about.push(tr!(lang, "hall-about-guard"));
            about.push(guard_terms(council, lang));
            Entry::new(tr!(lang, format!("hall-gate-{gate}")), about.join(" "))
        }
        None => Entry::new(tr!(lang, "hall-sleep"), tr!(lang, "hall-about-sleep")),
    };
    if gate == council.guard {
        return entry.answered(tr!(lang, "hall-ordered"), Tint::Good);
    }
    let order = Order::Guard(gate);
    if let Some(change) = changes(view, order, lang).into_iter().find(|it| it.is_tonight) {
        entry = entry.answered(change.words, if change.is_gain { Tint::Good } else { Tint::Bad });
    }
    giving(order, entry, view, lang)
}

/// What holding a gate tonight would do to the hero.
fn toll(gate: Gate, view: &View, lang: Lang) -> Option<String> {
    let hero = view.helpers.champion.as_ref()?;
    let left = view.hero_after_guarding(gate)?;
    Some(if left.is_zero() {
        tr!(lang, "hall-guard-falls", name = hero.name, gate = the_gate(lang, gate))
    } else {
        tr!(lang, "hall-guard-wounds", name = hero.name, wounds = (hero.vitality - left).ceil())
    })
}

fn giving(order: Order, entry: Entry, view: &View, lang: Lang) -> Entry {
    let refusal = view.after(order).err().map(|refusal| refusal.say(lang));
    Entry { offers: Some(Deed::Give(order)), refusal, ..entry }
}

pub fn services(view: &View, lang: Lang) -> Section {
    let entries = vec![forge(view, lang), mason(view, lang), infirmary(view, lang)];
    let section = Section::of(Link::Forge, tr!(lang, "hall-orders"), entries, view, lang);
    Section { note: tr!(lang, "hall-stamps", stamps = view.council.stamps), ..section }
}

/// With its price, or the day on which it opens.
fn priced(service: Service, entry: Entry, view: &View, lang: Lang) -> Entry {
    let day = view.council.tuning.opens(service.link());
    if day > view.progress.day {
        return entry.answered(tr!(lang, "hall-day", day), Tint::Faint);
    }
    entry.answered(tr!(lang, "hall-coins", coins = view.council.price(service)), Tint::Gold)
}

fn forge(view: &View, lang: Lang) -> Entry {
    let council = &view.council;
    let count = council.prizes.len();
    let about = lesson(Link::Forge, council, lang);
    let refusal = match council.can_order(Service::Forge, &view.town) {
        _ if count == 0 => Some(tr!(lang, "hall-no-finds")),
        checked => checked.err().map(|refusal| refusal.say(lang)),
    };
    let finds = tr!(lang, "hall-finds", count);
    let entry = Entry::new(tr!(lang, "hall-forge"), about).answered(finds, Tint::Plain);
    Entry { offers: Some(Deed::Forge), refusal, ..entry }
}

fn mason(view: &View, lang: Lang) -> Entry {
    let council = &view.council;
    let price = council.price(Service::Mason);
    let mut about = vec![tr!(lang, "hall-about-mason", stones = council.tuning.stones, price)];
    let mut later = council.clone();
    later.repairs = later.repairs.saturating_add(1);
    let next = later.price(Service::Mason);
    about.extend((next > price).then(|| tr!(lang, "hall-about-next-price", next)));
    let entry = Entry::new(tr!(lang, "hall-mason"), about.join(" "));
    giving(Order::Mend, priced(Service::Mason, entry, view, lang), view, lang)
}

fn infirmary(view: &View, lang: Lang) -> Entry {
    let care = view.council.tuning.care;
    let price = view.council.price(Service::Infirmary);
    let wounds = view.town.wounds().ceil();
    let mut about = vec![tr!(lang, "hall-about-infirmary", care, price, wounds)];
    let gains = changes(view, Order::Heal, lang).into_iter();
    about.extend(
        gains.map(|it| tr!(lang, "hall-change", when = it.when(lang), words = it.words) + "."),
    );
    let entry = Entry::new(tr!(lang, "hall-infirmary"), about.join(" "));
    giving(Order::Heal, priced(Service::Infirmary, entry, view, lang), view, lang)
}
