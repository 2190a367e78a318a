//! What the Picnic's screen says of a pet's clues, of a choice, and of what is coming.

use super::{The, picnic::nature};
use crate::{
    games::colony::game::{Guest, PetView, View},
    kit::{
        game::DAYS,
        text::{Lang, Say, Term, tr},
    },
    rules::{
        Keyword,
        colony::{Appetite, ByNeed, EASY_LOSS, Mood, Need, Reaction, Weather},
        content::{PetKind, Treat},
    },
};

/// How many nights ahead a storm is told of.
const STORM_NOTICE: usize = 3;

/// What a pet has made of each thing that it has tasted, the most telling first.
pub fn clues(guest: &Guest, lang: Lang) -> String {
    let sentence = |reaction: &Reaction| {
        let alike = guest.clues.iter().filter(|clue| clue.reaction == *reaction);
        let treats = alike.map(|clue| clue.treat.say(lang)).collect::<Vec<_>>().join(", ");
        (!treats.is_empty()).then(|| tr!(lang, format!("garden-clues-{reaction}"), treats))
    };
    Reaction::ALL.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

/// The kinds that a pet may still be, once it has tasted something and until one is left.
pub fn could_be(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    let guest = pet.guest.as_ref().filter(|it| pet.is_a_riddle() && !it.clues.is_empty())?;
    let kinds = guest.fits.iter().map(|kind| Term(&view.kinds[*kind].name).say(lang));
    let kinds = kinds.collect::<Vec<_>>().join(", ");
    Some(tr!(lang, "garden-could-be", name = pet.name, kinds))
}

/// The clue that rules a kind out for a pet, if one does.
pub fn objection(pet: &PetView, kind: &PetKind, lang: Lang) -> Option<String> {
    let clues = &pet.guest.as_ref()?.clues;
    let clue = clues.iter().find(|clue| kind.reaction(clue.treat) != clue.reaction)?;
    let id = format!("garden-objection-{}", clue.reaction);
    Some(tr!(lang, id, name = pet.name, treat = The(clue.treat), kind = Term(&kind.name)))
}

/// What a treat would give a pet and the others, tell of its kind, and do for their wishes.
pub fn prospect(view: &View, place: usize, treat: Treat, lang: Lang) -> String {
    let (pet, need) = (&view.pets[place], treat.need());
    let bonus = view.bonus();
    let fits = || pet.guest.iter().flat_map(|guest| &guest.fits).map(|kind| &view.kinds[*kind]);
    let gain = |kind: &PetKind| {
        let reaction = kind.reaction(treat);
        reaction.portion() + if reaction == Reaction::Heart { bonus } else { 0 }
    };
    let [least, most] = [fits().map(gain).min(), fits().map(gain).max()].map(|it| it.unwrap_or(0));
    let gain =
        if least == most { most.to_string() } else { tr!(lang, "garden-between", least, most) };
    let name = &pet.name;
    let is_full = pet.moods.is_some_and(|moods| moods[need] == Mood::Full);
    let mut sentences = vec![if is_full {
        tr!(lang, format!("garden-no-room-{need}"), name)
    } else if fits().all(|kind| Appetite::of(kind, need).fills) {
        tr!(lang, format!("garden-fills-{need}"), name)
    } else {
        tr!(lang, format!("garden-gains-{need}"), name, gain)
    }];
    if pet.is_a_riddle() {
        let tells = fits()
            .zip(fits().skip(1))
            .any(|(one, next)| one.reaction(treat) != next.reaction(treat));
        sentences.push(tr!(lang, if tells { "garden-a-clue" } else { "garden-no-clue" }));
    }
    let others = view.sharers(treat).into_iter().filter(|other| *other != place);
    let sharers: Vec<_> = others.map(|other| &view.pets[other].name).collect();
    if !sharers.is_empty() {
        let count = sharers.len();
        sentences.push(tr!(lang, "garden-gives", bonus, count, names = lang.list(sharers)));
    }
    let wishers: Vec<_> = view.wishers(place, treat).map(|wisher| &wisher.name).collect();
    if !wishers.is_empty() {
        sentences.push(tr!(lang, "garden-step", names = lang.list(wishers)));
    }
    let wall = view.wall_saved(place, treat);
    if wall > 0 {
        sentences.push(tr!(lang, "garden-saves", wall));
    }
    sentences.join(" ")
}

/// Whether tonight is easy, and so spares a named pet what its kind would lose.
fn is_spared(view: &View, pet: &PetView) -> bool {
    let is_costly = |kind| Need::BOTH.iter().any(|need| Appetite::of(kind, *need).loss > EASY_LOSS);
    view.tonight() == Weather::Easy && view.known_kind(pet).is_some_and(is_costly)
}

/// A named pet's nature, and the night from which it holds if that is still to come.
pub fn nature_now(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    let (name, habits) = (&pet.name, nature(view.known_kind(pet)?, lang));
    if !is_spared(view, pet) {
        return Some(tr!(lang, "colony-explain-known", name, habits));
    }
    let night = view.weather.iter().take_while(|night| **night == Weather::Easy).count() + 1;
    Some(tr!(lang, "garden-nature-later", name, habits, night))
}

/// What tonight takes from a named pet.
pub fn tonights_losses(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    let ByNeed { energy, fun } = pet.numbers()?.tonight;
    let id = match (energy, fun) {
        (0, 0) => "garden-losses-none",
        (0, _) => "garden-losses-fun",
        (_, 0) => "garden-losses-energy",
        _ if is_spared(view, pet) => "garden-losses-eased",
        _ => "garden-losses",
    };
    Some(tr!(lang, id, name = pet.name, energy, fun))
}

/// A late egg, on the day before it turns up.
pub fn coming_egg(view: &View, lang: Lang) -> Option<String> {
    let day = view.progress.day + 1;
    view.picnic.as_ref()?.egg_days.contains(&day).then(|| tr!(lang, "garden-egg-due", day))
}

/// The next storm, once it is near.
pub fn forecast(view: &View, lang: Lang) -> Option<String> {
    let nights = (1..DAYS).zip(view.weather).skip(usize::from(view.progress.day) - 1);
    let (night, weather) = nights.take(STORM_NOTICE).find(|(_, weather)| weather.is_storm())?;
    let next = view.weather.get(usize::from(night)).filter(|it| it.is_storm() && night + 1 < DAYS);
    Some(if let Some(next) = next.filter(|_| night == view.progress.day) {
        tr!(lang, "garden-storms-follow", tonight = weather.to_string(), next = next.to_string())
    } else if night == view.progress.day {
        tr!(lang, format!("garden-tonight-{weather}"))
    } else {
        tr!(lang, format!("garden-storm-long-{weather}"), count = 1, nights = night)
    })
}

/// The storms after tonight.
pub fn storms(view: &View, lang: Lang) -> String {
    let later = || (1_u8..).zip(view.weather).skip(view.progress.day.into());
    let mut seen: Vec<Weather> = vec![];
    let mut parts = vec![];
    for (_, storm) in later().filter(|(_, weather)| weather.is_storm()) {
        if seen.contains(&storm) {
            continue;
        }
        seen.push(storm);
        let nights: Vec<_> =
            later().filter(|it| it.1 == storm).map(|it| it.0.to_string()).collect();
        let id = format!("garden-storm-long-{storm}");
        parts.push(tr!(lang, id, count = nights.len(), nights = nights.join(", ")));
    }
    parts.join("  ")
}
