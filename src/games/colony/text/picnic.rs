//! The Picnic's own words: its treats, kinds, weather and servings.

use crate::{
    games::colony::game::{Guest, PetView, Tasting, View},
    kit::{
        game::DAYS,
        text::{Lang, Say, Term, said_by_keyword, tr},
    },
    rules::{
        Name,
        colony::{Form, Need, PERK, Reaction, Stage, Variant, Weather, Wish},
        content::{PetKind, Treat},
    },
};

said_by_keyword! {
    Variant => "picnic-variant-",
    Treat => "picnic-treat-",
    Reaction => "picnic-reaction-",
    Weather => "picnic-weather-",
    Stage => "picnic-stage-",
    Form => "picnic-form-",
}

/// A dish or a toy with its article, for use in a sentence.
pub struct The(pub Treat);

impl Say for The {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, format!("picnic-the-{}", self.0))
    }
}

fn listed(treats: &[Treat], lang: Lang) -> String {
    lang.list(treats.iter().map(|treat| The(*treat).say(lang)))
}

/// What a kind loves and frowns at. Classic's kinds have no tastes.
fn tastes(kind: &PetKind, lang: Lang) -> Option<String> {
    let tastes = kind.tastes?;
    let loves = listed(&tastes.loves, lang);
    Some(tr!(lang, "picnic-tastes", loves, frowns = listed(&tastes.frowns, lang)))
}

/// A kind's tastes and its nature, in a sentence.
pub fn kind_in_words(kind: &PetKind, lang: Lang) -> String {
    let tastes = tastes(kind, lang).unwrap_or_default();
    tr!(lang, "garden-kind", kind = Term(&kind.name), tastes, nature = nature(kind, lang))
}

/// What sets a kind apart from an ordinary one, which loses 1 of each gauge a night.
pub fn nature(kind: &PetKind, lang: Lang) -> String {
    let mut traits = vec![];
    for (need, loss) in [(Need::Energy, kind.energy), (Need::Fun, kind.fun)] {
        if loss != 1 {
            traits.push(tr!(lang, format!("picnic-loses-{need}"), loss));
        }
    }
    if kind.fills {
        traits.push(tr!(lang, "picnic-fills"));
    }
    traits.extend(kind.nature().map(|it| tr!(lang, format!("picnic-nature-{it}"), gain = PERK)));
    if traits.is_empty() { tr!(lang, "picnic-plain") } else { traits.join(", ") }
}

/// What a wish asks of the player, in a clause. The pet is named, so its tastes are known.
pub fn ask(view: &View, pet: &PetView, wish: Wish, lang: Lang) -> String {
    let Some(tastes) = view.known_kind(pet).and_then(|kind| kind.tastes) else {
        return String::new();
    };
    let [dish, toy] = if wish.form == Form::Hardy { tastes.frowns } else { tastes.loves }.map(The);
    tr!(lang, format!("picnic-ask-{}", wish.form), dish, toy, count = wish.asked)
}

/// A pet's open wish.
pub fn wish_in_words(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    Some(tr!(lang, "picnic-wish", name = pet.name, ask = ask(view, pet, pet.open_wish()?, lang)))
}

/// Each wish that a pet has on offer, or else the one that it has.
pub(super) fn describe_wishes(view: &View, pet: &PetView, lang: Lang) -> Vec<String> {
    let offer = |wish: &Wish| {
        tr!(
            lang,
            "picnic-offer",
            name = pet.name,
            form = wish.form,
            ask = ask(view, pet, *wish, lang)
        )
    };
    let mut lines: Vec<_> = pet.offers().iter().map(offer).collect();
    if let Some((sentence, wish)) = wish_in_words(view, pet, lang).zip(pet.open_wish()) {
        lines.push(tr!(lang, "picnic-progress", sentence, done = wish.done, asked = wish.asked));
    }
    lines
}

/// A serving, and all who gained by it.
pub(super) fn served(name: &Name, roll: u8, tasting: &Tasting, lang: Lang) -> String {
    let Tasting { treat, reaction, bonus, shared, perked } = tasting;
    let need = treat.need();
    let gain = tr!(lang, format!("picnic-gain-{need}"), gain = roll + bonus);
    let id = format!("picnic-served-{reaction}");
    let mut sentences = vec![tr!(lang, id, name, treat = The(*treat), gain)];
    if !shared.is_empty() {
        sentences.push(tr!(lang, "picnic-shared", names = lang.list(shared), count = shared.len()));
    }
    if !perked.is_empty() {
        let id = format!("picnic-perked-{need}");
        sentences.push(tr!(lang, id, names = lang.list(perked), count = perked.len()));
    }
    sentences.join(" ")
}

fn bare_list(treats: &[Treat], lang: Lang) -> String {
    lang.list(treats.iter().map(|treat| treat.say(lang)))
}

pub(super) fn describe_basket(basket: &[Treat], lang: Lang) -> String {
    tr!(lang, "picnic-basket", treats = bare_list(basket, lang))
}

pub(super) fn describe_fits(view: &View, guest: &Guest, lang: Lang) -> String {
    let kinds: Vec<_> = guest.fits.iter().map(|it| view.kinds[*it].name.clone()).collect();
    tr!(lang, "picnic-fits", kinds = lang.terms(&kinds))
}

/// The baskets, and the nights to come that are not clear.
pub(super) fn describe_day(view: &View, lang: Lang) -> Vec<String> {
    let Some(picnic) = &view.picnic else { return vec![] };
    let mut lines = vec![describe_basket(&picnic.basket, lang)];
    if !picnic.tomorrow.is_empty() {
        lines.push(tr!(lang, "picnic-tomorrow", treats = bare_list(&picnic.tomorrow, lang)));
    }
    let egg_day = picnic.egg_days.iter().find(|day| **day > view.progress.day);
    lines.extend(egg_day.map(|day| tr!(lang, "garden-egg-due", day) + "."));
    for weather in [Weather::Easy, Weather::Cold, Weather::Wet] {
        let nights = (view.progress.day..DAYS).filter(|night| view.weather_on(*night) == weather);
        let nights: Vec<u8> = nights.collect();
        if !nights.is_empty() {
            let id = format!("picnic-nights-{weather}");
            lines.push(tr!(lang, id, count = nights.len(), nights = lang.list(nights)));
        }
    }
    lines
}

/// A living guest's clues and the kinds that fit them, or its numbers once it is named.
pub(super) fn describe_guest(view: &View, pet: &PetView, guest: &Guest, lang: Lang) -> Vec<String> {
    let mut lines = vec![];
    if let Some(numbers) = &guest.numbers {
        lines.extend(view.known_kind(pet).map(|kind| kind_in_words(kind, lang)));
        for need in Need::BOTH {
            let max = numbers.gauges[need].max;
            let loss = numbers.tonight[need];
            lines.push(tr!(lang, "picnic-numbers", need, now = numbers.now[need], max, loss));
        }
    } else if !guest.clues.is_empty() || guest.fits.len() < view.kinds.len() {
        let clues = guest
            .clues
            .iter()
            .map(|clue| tr!(lang, "picnic-clue", treat = clue.treat, reaction = clue.reaction));
        if !guest.clues.is_empty() {
            lines.push(tr!(lang, "picnic-clues", clues = lang.list(clues)));
        }
        lines.push(describe_fits(view, guest, lang));
    }
    lines.extend(describe_wishes(view, pet, lang));
    if pet.age > 0 && !pet.is_waiting() && pet.open_wish().is_none() {
        lines.push(tr!(lang, "picnic-heading", stage = guest.stage, form = guest.heading));
    }
    lines
}

/// The tastes of every kind that one of these pets could be, if it is yet to be named.
pub(super) fn describe_kinds<'a>(
    view: &View,
    pets: impl Iterator<Item = &'a PetView>,
    lang: Lang,
) -> Vec<String> {
    let untried = pets.filter(|pet| pet.guess.is_none());
    let mut places: Vec<usize> =
        untried.flat_map(|pet| &pet.guest).flat_map(|guest| guest.fits.clone()).collect();
    places.sort_unstable();
    places.dedup();
    let kinds = places.into_iter().map(|place| kind_in_words(&view.kinds[place], lang));
    let mut lines: Vec<_> = kinds.map(|line| format!("  {line}")).collect();
    if !lines.is_empty() {
        lines.insert(0, tr!(lang, "picnic-kinds"));
    }
    lines
}
