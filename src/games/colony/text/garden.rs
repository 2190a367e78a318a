//! What the Picnic's screen says of a pet's clues, of a choice, and of what is coming.

use crate::{
    games::colony::game::{Guest, View},
    kit::{
        game::DAYS,
        text::{Lang, Say, tr},
    },
    rules::{
        Keyword,
        colony::{Appetite, ROLLS, Reaction, Weather},
        content::Treat,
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

/// What a treat would give a pet and the others, tell of its kind, and do for their wishes.
pub fn prospect(view: &View, place: usize, treat: Treat, lang: Lang) -> String {
    let (pet, need) = (&view.pets[place], treat.need());
    let bonus = view.picnic.as_ref().map_or(0, |picnic| picnic.bonus);
    let fits = || pet.guest.iter().flat_map(|guest| &guest.fits).map(|kind| &view.kinds[*kind]);
    let own = if fits().all(|kind| kind.reaction(treat) == Reaction::Heart) { bonus } else { 0 };
    let (name, least, most) = (&pet.name, ROLLS.start() + own, ROLLS.end() + own);
    let mut sentences = vec![if fits().all(|kind| Appetite::of(kind, need).fills) {
        tr!(lang, format!("garden-fills-{need}"), name)
    } else {
        tr!(lang, format!("garden-gains-{need}"), name, least, most)
    }];
    if pet.guess.is_none() && !pet.is_sure() {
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
    sentences.join(" ")
}

/// The next storm, once it is near.
pub fn forecast(view: &View, lang: Lang) -> Option<String> {
    let nights = (1..DAYS).zip(view.weather).skip(usize::from(view.progress.day) - 1);
    let (night, weather) = nights.take(STORM_NOTICE).find(|(_, weather)| weather.is_storm())?;
    Some(if night == view.progress.day {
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
