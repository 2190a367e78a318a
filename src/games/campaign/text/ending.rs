//! How a campaign went: the verdict and its cause, the score, and the epilogue.

use super::stories::story_epilogue;
use crate::{
    games::{
        arena::text::{cost_most, short, the_gate, warlord_name},
        campaign::game::{
            Condition, Ending, Item, Link, Night, Pet, Post, Standing, StoryStage, View,
        },
    },
    kit::{
        game::Tab,
        text::{Lang, Say, said_by_keyword, tr},
    },
    rules::{Amount, Keyword},
};

/// A hero who guards this often is remembered for it.
const SENTRY_NIGHTS: usize = 4;

/// A tab with this score leaves little to advise.
const WELL_PLAYED: Amount = Amount::whole(85);

said_by_keyword!(Ending => "campaign-ending-");

pub fn verdict(view: &View, lang: Lang) -> String {
    let warlord = warlord_name(lang, &view.town.warlord().id);
    let wall = view.town.wall();
    match view.ending() {
        Some(Ending::Victory) => tr!(lang, "campaign-victory", warlord, wall),
        Some(Ending::Held) => tr!(lang, "campaign-won", warlord, wall),
        Some(Ending::Fallen) => tr!(lang, "campaign-lost", warlord, night = view.progress.day),
        None => String::new(),
    }
}

/// What went well, what cost most, and what to try next.
pub fn lessons(view: &View, lang: Lang) -> Vec<String> {
    let best = (1_usize..).zip(&view.nights).max_by_key(|(_, night)| night.peak);
    let well = best.filter(|(_, it)| it.peak > 0).map(|(night, it)| {
        let strength = short(lang, Amount::from_hundredths(it.peak.saturating_mul(100)));
        tr!(lang, "campaign-went-well", night, strength)
    });
    [well, cost_most(lang, &view.town), next_time(view, lang)].into_iter().flatten().collect()
}

fn behind_the_wall(view: &View) -> impl Iterator<Item = (Tab, Amount)> {
    Tab::ALL.iter().copied().zip(view.scores).filter(|(tab, _)| *tab != Tab::Arena)
}

fn next_time(view: &View, lang: Lang) -> Option<String> {
    if view.ending() == Some(Ending::Held) {
        return Some(tr!(lang, "campaign-try-warlord"));
    }
    let scroll = &view.council.scroll;
    if !scroll.is_full() && scroll.charters.len() < view.progress.day.into() {
        return Some(tr!(lang, "campaign-try-charters"));
    }
    if !view.is_won() && scroll.crests().next().is_none() {
        return Some(tr!(lang, "campaign-try-crest"));
    }
    if view.ending() == Some(Ending::Fallen) {
        let sums = || scroll.charters.iter().filter_map(|it| it.law.sum()).map(|(_, sum)| sum);
        if sums().all(|sum| sum.trigger().is_none()) {
            return Some(tr!(lang, "campaign-try-growing"));
        }
        let is_out = Some(Condition::InTown(Standing::HeroOut));
        let has_guarded = view.nights.iter().any(|night| night.guard.is_some());
        let could_guard =
            view.is_open(Link::Guard) && !has_guarded && sums().all(|sum| sum.when != is_out);
        return Some(tr!(
            lang,
            if could_guard { "campaign-try-guard" } else { "campaign-try-forecast" }
        ));
    }
    let shortfall = view.breakdown.iter().max_by_key(|line| line.most - line.points);
    if shortfall.is_some_and(|line| line.item == Item::Glory && line.points < line.most) {
        return Some(tr!(lang, "campaign-try-glory"));
    }
    let neglected = behind_the_wall(view).filter(|(_, score)| *score < WELL_PLAYED);
    let Some((tab, _)) = neglected.min_by_key(|(_, score)| *score) else {
        return Some(tr!(lang, "campaign-try-rank"));
    };
    Some(tr!(lang, format!("campaign-try-{tab}")))
}

impl Say for Item {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Tab(tab) => tr!(lang, format!("campaign-item-{tab}")),
            Self::Warlord => tr!(lang, "campaign-item-warlord"),
            Self::Glory => tr!(lang, "hall-link-glory"),
            Self::Dares => tr!(lang, "campaign-item-dares"),
            Self::Story(family) => tr!(lang, "campaign-item-story", family),
        }
    }
}

/// A line for the hero, then each pet, then each story.
pub fn epilogue(view: &View, lang: Lang) -> Vec<String> {
    let pets = view.mascots().map(|(pet, post)| pet_epilogue(pet, post, view, lang));
    // There is room for one family: the last that was helped, if any was.
    let story = view.council.stories.iter().max_by_key(|story| story.stage == StoryStage::Done);
    let story = story.and_then(|story| story_epilogue(story, lang));
    [hero_epilogue(view, lang)].into_iter().chain(pets).chain(story).collect()
}

fn hero_epilogue(view: &View, lang: Lang) -> String {
    let nights = view.nights.iter().filter(|night| night.guard.is_some()).count();
    let coins: Amount = view.nights.iter().map(|night| night.treasure).sum();
    match view.is_won() {
        false => tr!(lang, "campaign-epilogue-exile"),
        true if nights >= SENTRY_NIGHTS => tr!(lang, "campaign-epilogue-sentry", nights),
        true if coins.is_zero() => tr!(lang, "campaign-epilogue-homebody"),
        true => tr!(lang, "campaign-epilogue-rover", coins = coins.floor()),
    }
}

fn pet_epilogue(pet: &Pet, Post { gate, .. }: &Post, view: &View, lang: Lang) -> String {
    let name = &pet.name;
    let own = pet.kind.as_ref().map(|kind| format!("campaign-epilogue-pet-{kind}"));
    match own.filter(|id| lang.has(id)) {
        _ if pet.dead => tr!(lang, "campaign-epilogue-dead", name, gate = the_gate(lang, *gate)),
        _ if !view.is_won() => tr!(lang, format!("campaign-epilogue-flight-{gate}"), name),
        Some(id) => tr!(lang, id, name),
        None => tr!(lang, format!("campaign-epilogue-riddle-{gate}"), name),
    }
}

/// The wall after each night, and each tab's score. It gives nothing away, so it can be shared.
pub fn at_a_glance(view: &View, lang: Lang) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let bar = |night: &Night| match night
        .wall
        .share(8, view.town.tuning().wall.hundredths())
        .hundredths()
    {
        _ if night.wall.is_zero() => '×',
        eighths => BARS[(eighths as usize).clamp(1, 8) - 1],
    };
    let scores: Vec<_> = Tab::ALL
        .iter()
        .zip(view.scores)
        .map(|(tab, score)| format!("{} {}", tab.say(lang), score.floor()))
        .collect();
    format!("{}  {}", view.nights.iter().map(bar).collect::<String>(), scores.join(" · "))
}
