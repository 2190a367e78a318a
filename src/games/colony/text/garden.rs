//! What the Picnic's screen says of a pet's clues, of a choice, and of what is coming.

use crate::{
    games::colony::game::{Caption, Guest, PetView, View},
    kit::text::{Arg, Lang, Say, Term, tr},
    rules::{
        Keyword,
        colony::{Form, Reaction, Weather},
        content::Treat,
    },
};

impl Say for Caption {
    fn say(&self, lang: Lang) -> String {
        let numbers = self.numbers.iter().map(|(name, number)| (*name, number.arg(lang)));
        let text = lang.filled(&self.id, numbers.collect());
        tr!(lang, "hall-caption", title = lang.message(&self.title), text)
    }
}

/// A sentence for each reaction seen so far, the most telling first. There is always one.
pub fn clues(guest: &Guest, lang: Lang) -> Vec<String> {
    if guest.clues.is_empty() {
        return vec![tr!(lang, "garden-clues-none")];
    }
    let sentence = |reaction: &Reaction| {
        let alike = guest.clues.iter().filter(|clue| clue.reaction == *reaction);
        let treats = alike.map(|clue| clue.treat.say(lang)).collect::<Vec<_>>().join(", ");
        (!treats.is_empty()).then(|| tr!(lang, format!("garden-clues-{reaction}"), treats))
    };
    Reaction::ALL.iter().filter_map(sentence).collect()
}

/// The form that a living pet is heading for, and why.
pub fn growth(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    let guest = pet.guest.as_ref().filter(|_| pet.is_alive())?;
    let terms = view.picnic.as_ref()?.forms;
    let form = guest.heading;
    let count = match form {
        Form::Radiant => 0,
        Form::Pampered => guest.upbringing.favourites,
        Form::Friendly => guest.upbringing.shares,
        Form::Hardy => guest.upbringing.recoveries,
        Form::Gentle => terms.favourites.saturating_sub(guest.upbringing.favourites),
    };
    Some(tr!(lang, format!("garden-growth-{form}"), count))
}

/// In the campaign, what a pet does for its gate, or would do once named.
pub fn mascot(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    if let Some(caption) = &pet.caption {
        return Some(caption.say(lang));
    }
    let gate = tr!(lang, format!("colony-gate-{}", pet.post?.gate));
    match (&pet.guess, &pet.guest.as_ref()?.fits[..]) {
        (Some(guess), _) => (!guess.right).then(|| tr!(lang, "garden-knack-forfeited", gate)),
        (None, [only]) => {
            let knack = view.knack(&view.kinds[*only])?.say(lang);
            Some(tr!(lang, "garden-knack-in-reach", knack))
        }
        (None, _) => Some(tr!(lang, "garden-knack-unknown", gate)),
    }
}

/// What a treat would tell of a pet, and give to it and to the others: in full, and then in fewer words.
pub fn prospect(view: &View, place: usize, treat: Treat, lang: Lang) -> Vec<String> {
    let bonus = view.picnic.as_ref().map_or(0, |picnic| picnic.bonus);
    let fits = view.pets[place].guest.as_ref().map_or(&[][..], |guest| &guest.fits);
    let kinds = |reaction| -> Vec<String> {
        let alike = fits
            .iter()
            .map(|kind| &view.kinds[*kind])
            .filter(|kind| kind.reaction(treat) == reaction);
        alike.map(|kind| Term(&kind.name).say(lang)).collect()
    };
    let certain = Reaction::ALL.iter().find(|reaction| kinds(**reaction).len() == fits.len());
    let others = view.sharers(treat).into_iter().filter(|other| *other != place);
    let sharers: Vec<_> = others.map(|other| &view.pets[other].name).collect();

    let wording = |size: &str| {
        let mut sentences = vec![];
        if let Some(reaction) = certain {
            // Once one kind is left, there is no clue to hope for.
            let has_clues_left = fits.len() > 1;
            let id = match reaction {
                Reaction::Heart => "garden-certain-bonus",
                _ if has_clues_left => "garden-certain-nothing",
                _ => "garden-certain-no-bonus",
            };
            sentences.push(tr!(lang, id, bonus));
        }
        for reaction in [Reaction::Heart, Reaction::Frown].into_iter().filter(|_| certain.is_none())
        {
            let kinds = kinds(reaction);
            if !kinds.is_empty() {
                let count = kinds.len();
                let kinds = kinds.join(", ");
                sentences.push(tr!(lang, format!("garden-tells-{size}-{reaction}"), kinds, count));
            }
        }
        if !sharers.is_empty() {
            let count = sharers.len();
            sentences.push(tr!(lang, "garden-gives", bonus, count, names = lang.list(&sharers)));
        }
        sentences.join(" ")
    };
    ["long", "short"].map(wording).into()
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
