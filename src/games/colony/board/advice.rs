//! What to do next, and the tips that the colony's state calls for.

use super::{Act, Pick};
use crate::{
    games::colony::{
        game::{PetView, View},
        text::{
            The, coming_clash, dangers, doom, nature_now, prospect, speech, story, wish_in_words,
        },
    },
    kit::{
        board::{Global, Voice},
        game::DAYS,
        text::tr,
    },
    rules::colony::{ByNeed, Mood, Need},
};

/// A pet is to be rescued, or to be named.
pub fn is_urgent(view: &View) -> bool {
    view.picnic.is_some() && (view.living().any(PetView::is_sure) || calls_for_a_rescue(view))
}

fn calls_for_a_rescue(view: &View) -> bool {
    view.living().any(|pet| doom(view, pet).any(|need| view.care_left[need]))
}

/// A message that speaks of the player's keys, and perhaps of a pet.
fn with_keys(id: &str, name: &str, voice: Voice) -> String {
    tr!(
        voice.lang,
        id,
        name,
        back = voice.key(Global::Back),
        tend = voice.key(Act::Tend),
        feed = voice.key(Act::Feed),
        play = voice.key(Act::Play),
        guess = voice.key(Act::Guess),
        diary = voice.key(Act::Diary),
        next = voice.key(Global::EndDay),
        arrows = voice.key(Global::Left) + &voice.key(Global::Right),
    )
}

pub fn in_classic(view: Option<&View>, voice: Voice) -> String {
    with_keys(view.map_or("colony-advice-found", advice_id), "", voice)
}

/// What the choice under the cursor would do.
pub fn on_a_pick(view: &View, place: usize, pick: Pick, voice: Voice) -> String {
    let (lang, name) = (voice.lang, view.pets[place].name.as_str());
    match pick {
        Pick::Treat(treat) => prospect(view, place, treat, lang),
        Pick::Kind(_) if view.pets[place].is_sure() => {
            with_keys("garden-advice-match", name, voice)
        }
        Pick::Kind(_) => with_keys("garden-advice-kind", name, voice),
        Pick::Wish(_) if view.in_campaign => tr!(lang, "garden-advice-wish-gate", name),
        Pick::Wish(_) => {
            let (gift, points) = view.wish_terms().map_or((0, 0), |it| (it.gift, it.points));
            tr!(lang, "garden-advice-wish", name, gift, points)
        }
    }
}

/// A certain death comes first, then a pet to name, any other danger, and then what there is to know of that pet.
pub fn at_the_picnic(view: &View, pet: &PetView, is_newly_named: bool, voice: Voice) -> String {
    let lang = voice.lang;
    let keys = |id: &str, about: &PetView| with_keys(id, about.name.as_str(), voice);
    if view.progress.over {
        let farewell = speech(view, pet, None, lang)
            .map(|words| tr!(lang, "companion-greets", name = pet.name, words));
        return farewell.or_else(|| story(view, pet, lang)).unwrap_or_default();
    }
    if view.is_untouched() && view.guesses.is_empty() {
        return keys("garden-advice-first", pet);
    }
    // A wish can wait for a rescue.
    let danger = dangers(view, lang).into_iter().next();
    if pet.is_sure() && !calls_for_a_rescue(view) || pet.is_waiting() && danger.is_none() {
        return keys(
            if pet.is_sure() { "garden-advice-sure" } else { "garden-advice-offers" },
            pet,
        );
    }
    let has_care_left = view.has_care_left();
    let of_its_kind = || nature_now(view, pet, lang).filter(|_| is_newly_named);
    let of_the_egg = || {
        let is_new = pet.nights_away > 0 && pet.is_a_riddle() && has_care_left;
        is_new.then(|| keys("garden-advice-egg", pet))
    };
    let of_another = || {
        let other = view.living().find(|other| other.is_waiting())?;
        Some(keys(
            if other.is_sure() { "garden-advice-to-name" } else { "garden-advice-to-wish" },
            other,
        ))
    };
    let otherwise = match (has_care_left, view.in_campaign) {
        (true, _) => "garden-advice-choose",
        (false, true) => "colony-advice-next",
        (false, false) => "garden-advice-done",
    };
    let cheering = cheering(view, voice).filter(|_| has_care_left);
    // On a campaign's last day, the gates are all that matters.
    let is_wise = !(view.plain_care_costs_wall() || view.in_campaign && view.progress.day == DAYS);
    plain_care(view, voice)
        .filter(|_| is_wise)
        .or(danger)
        .or_else(|| coming_clash(view, lang))
        .or_else(of_its_kind)
        .or_else(of_another)
        .or_else(of_the_egg)
        .or(cheering)
        .or_else(|| wish_in_words(view, pet, lang).filter(|_| has_care_left))
        .unwrap_or_else(|| keys(otherwise, pet))
}

fn plain_care(view: &View, voice: Voice) -> Option<String> {
    let lang = voice.lang;
    let serving = |&(place, treat): &(usize, _)| {
        // The gates fill a campaign's screen, and its basket already shows who shares.
        let is_listed = |other: &usize| *other != place && !view.has_mascots();
        let sharers = view.sharers(treat).into_iter().filter(is_listed);
        let names = [place].into_iter().chain(sharers).map(|it| view.pets[it].name.as_str());
        tr!(
            lang,
            "garden-serving",
            treat = The(treat),
            names = names.collect::<Vec<_>>().join(" + ")
        )
    };
    let servings: Vec<_> = view.plain_care().iter().map(serving).collect();
    let key = voice.key(Act::Care);
    let (id, list) = if view.has_mascots() {
        ("garden-advice-plain-brief", servings.join(", "))
    } else {
        ("garden-advice-plain", lang.list(&servings))
    };
    (!servings.is_empty()).then(|| tr!(lang, id, key, servings = list))
}

/// The mascot whose gate is in most need of its cheer. None until there are mascots.
fn cheering(view: &View, voice: Voice) -> Option<String> {
    let posts = view.living().filter_map(|pet| Some((pet, pet.post.as_ref()?.tonight)));
    let (pet, stand) = posts.max_by_key(|(_, stand)| stand.loss)?;
    let id = if stand.loss > 0 { "garden-advice-breach" } else { "garden-advice-cheer" };
    Some(with_keys(id, pet.name.as_str(), voice))
}

fn advice_id(view: &View) -> &'static str {
    if view.progress.over {
        return "colony-advice-over";
    }
    let can_guess = view.progress.day > 1 && view.living().any(|pet| pet.guess.is_none());
    if view.progress.day == DAYS {
        return if can_guess { "colony-advice-last-guess" } else { "colony-advice-last" };
    }
    match view.care_left {
        ByNeed { energy: false, fun: false } if can_guess => "colony-advice-guess",
        ByNeed { energy: false, fun: false } => "colony-advice-next",
        _ if view.living().count() == 1 => "colony-advice-lone",
        ByNeed { energy: true, fun: true } => "colony-advice-both",
        ByNeed { energy: true, fun: false } => "colony-advice-meal",
        ByNeed { energy: false, fun: true } => "colony-advice-play",
    }
}

pub fn tips(view: &View, selected: usize) -> Vec<&'static str> {
    // A tip would take the line that says what Enter does.
    if view.progress.over || is_urgent(view) || view.living().any(PetView::is_waiting) {
        return vec![];
    }
    let tips = if view.picnic.is_some() { picnic_tips(view, selected) } else { classic_tips(view) };
    tips.into_iter().filter(|(applies, _)| *applies).map(|(_, tip)| tip).collect()
}

fn classic_tips(view: &View) -> Vec<(bool, &'static str)> {
    let day = view.progress.day;
    vec![
        (view.is_untouched(), "colony-tip-goal"),
        (view.living().any(PetView::guessed_right), "colony-tip-known"),
        (view.living().any(has_plunged), "colony-tip-plunge"),
        (view.living().any(is_desperate), "colony-tip-desperate"),
        (day > 1, "colony-tip-diary"),
        (day > 2 && view.living().count() > 2, "colony-tip-triage"),
    ]
}

fn picnic_tips(view: &View, selected: usize) -> Vec<(bool, &'static str)> {
    let mut steps = view.living().flat_map(|pet| &pet.guest).flat_map(|guest| &guest.steps);
    let mut next_nights = view.weather.iter().skip(usize::from(view.progress.day) - 1).take(2);
    vec![
        (view.living().any(PetView::guessed_right), "garden-tip-named"),
        (view.living().any(is_desperate), "garden-tip-red"),
        (steps.any(|(served, _)| *served == selected), "garden-tip-star"),
        (next_nights.any(|night| night.is_storm()), "garden-tip-storm"),
    ]
}

fn is_desperate(pet: &PetView) -> bool {
    pet.moods.is_some_and(|moods| moods.energy.min(moods.fun) == Mood::Desperate)
}

/// Whether a gauge fell past `asking` in one night, which gives a kind away.
fn has_plunged(pet: &PetView) -> bool {
    let [.., yesterday, today] = pet.chart[..] else { return false };
    Need::BOTH
        .into_iter()
        .any(|need| yesterday[need].latest() >= Mood::Fine && today[need].dawn == Mood::Desperate)
}
