//! What to do next, and the tips that the colony's state calls for.

use super::{Act, Pick};
use crate::{
    games::colony::{
        game::{PetView, View},
        text::doom,
    },
    kit::{
        board::{Global, Voice},
        game::DAYS,
        text::{Lang, tr},
    },
    rules::colony::{ByNeed, Mood, Need, Reaction},
};

/// Warns of a pet that dies tonight, or for all the player knows may, though the care that it needs is unused.
pub fn last_chance(view: &View, lang: Lang) -> Option<String> {
    if let Some((pet, need)) = to_rescue(view) {
        return Some(tr!(lang, format!("picnic-outlook-doomed-{need}"), name = pet.name));
    }
    let is_uncertain = |pet: &&PetView| view.picnic.is_none() || view.known_kind(pet).is_none();
    let pet = view.begging().find(is_uncertain)?;
    Some(tr!(lang, "colony-may-not-last", name = pet.name))
}

/// A pet is to be rescued, or to be named.
pub fn is_urgent(view: &View) -> bool {
    !view.progress.over && (to_rescue(view).is_some() || view.living().any(PetView::is_sure))
}

pub fn next_step(view: Option<&View>, pick: Option<Pick>, voice: Voice) -> String {
    let dying = view.and_then(to_rescue);
    let sure = view.and_then(|view| view.living().find(|pet| pet.is_sure()));
    let id = match (view, pick) {
        (None, _) => "colony-advice-found",
        (_, Some(Pick::Treat(treat))) if treat.need() == Need::Energy => "garden-advice-dish",
        (_, Some(Pick::Treat(_))) => "garden-advice-toy",
        (_, Some(Pick::Kind(_))) => "garden-advice-kind",
        (Some(view), _) if is_crisis(view) => "garden-advice-crisis",
        _ if matches!(dying, Some((_, Need::Energy))) => "garden-advice-dying-energy",
        _ if dying.is_some() => "garden-advice-dying-fun",
        _ if sure.is_some() => "garden-advice-sure",
        (Some(view), None) => picnic_advice_id(view).unwrap_or_else(|| advice_id(view)),
    };
    tr!(
        voice.lang,
        id,
        name = dying.map(|(pet, _)| pet).or(sure).map_or("", |pet| pet.name.as_str()),
        back = voice.key(Global::Back),
        list = voice.key(Global::Up) + &voice.key(Global::Down),
        tend = voice.key(Act::Tend),
        feed = voice.key(Act::Feed),
        play = voice.key(Act::Play),
        guess = voice.key(Act::Guess),
        diary = voice.key(Act::Diary),
        next = voice.key(Global::EndDay),
        arrows = voice.key(Global::Left) + &voice.key(Global::Right),
    )
}

/// A pet of the Picnic that dies tonight, for want of something that is still in the basket.
fn to_rescue(view: &View) -> Option<(&PetView, Need)> {
    view.picnic.as_ref()?;
    view.living().find_map(|pet| Some((pet, doom(view, pet).find(|need| view.care_left[*need])?)))
}

/// Whether more pets die tonight for want of something than there are servings of it left.
fn is_crisis(view: &View) -> bool {
    let is_short = |need: Need| {
        let dying = view.living().filter(|pet| doom(view, pet).any(|lack| lack == need));
        view.care_left[need] && dying.count() > view.servings_left[need].into()
    };
    view.picnic.is_some() && Need::BOTH.into_iter().any(is_short)
}

/// None where Classic's advice holds at the Picnic too.
fn picnic_advice_id(view: &View) -> Option<&'static str> {
    if view.picnic.is_none() || view.progress.over {
        return None;
    }
    match view.care_left {
        _ if view.is_untouched() => Some("garden-advice-first"),
        _ if view.progress.day == DAYS => Some("garden-advice-last"),
        ByNeed { energy: false, fun: false } => Some("colony-advice-next"),
        ByNeed { .. } => None,
    }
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

/// `reaction` is that of the pet that has just been served.
pub fn tips(view: &View, reaction: Option<Reaction>) -> Vec<&'static str> {
    if view.progress.over {
        return vec![];
    }
    let tips = if view.picnic.is_some() { picnic_tips(view, reaction) } else { classic_tips(view) };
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

fn picnic_tips(view: &View, reaction: Option<Reaction>) -> Vec<(bool, &'static str)> {
    let is_tasting = view.living().any(|pet| pet.guess.is_none());
    let has_seen = |wanted| is_tasting && reaction == Some(wanted);
    let can_share = |need: &Need| {
        view.care_left[*need] && view.basket(*need).iter().any(|it| !view.sharers(*it).is_empty())
    };
    let mut next_nights = view.weather.iter().skip(usize::from(view.progress.day) - 1).take(3);
    vec![
        (view.is_untouched(), "garden-tip-goal"),
        (view.living().any(PetView::guessed_right), "garden-tip-named"),
        (Need::BOTH.iter().any(can_share), "garden-tip-share"),
        (has_seen(Reaction::Heart), "garden-tip-heart"),
        (has_seen(Reaction::Frown), "garden-tip-frown"),
        (has_seen(Reaction::Shrug), "garden-tip-shrug"),
        (view.living().any(is_desperate), "colony-tip-desperate"),
        (is_tasting && view.living().any(PetView::guessed_right), "garden-tip-unique"),
        (view.progress.day > 2 && view.living().any(is_asking), "garden-tip-asking"),
        (next_nights.any(|night| night.is_storm()), "garden-tip-storm"),
    ]
}

fn is_desperate(pet: &PetView) -> bool {
    pet.moods.is_some_and(|moods| moods.energy.min(moods.fun) == Mood::Desperate)
}

fn is_asking(pet: &PetView) -> bool {
    pet.moods.is_some_and(|moods| moods.energy.min(moods.fun) == Mood::Asking)
}

/// Whether a gauge fell past `asking` in one night, which gives a kind away.
fn has_plunged(pet: &PetView) -> bool {
    let [.., yesterday, today] = pet.chart[..] else { return false };
    Need::BOTH
        .into_iter()
        .any(|need| yesterday[need].latest() >= Mood::Fine && today[need].dawn == Mood::Desperate)
}
