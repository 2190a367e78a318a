//! How a campaign went: the verdict and its cause, the score, the epilogue and the nights.

use super::stories::story_epilogue;
use crate::{
    games::{
        arena::text::{cost_most, the_gate, warlord_name},
        campaign::game::{Ending, Item, Link, Mascot, Night, View},
    },
    kit::game::Earnings,
    kit::{
        game::{Level, Scope, Tab},
        text::{Lang, Say, difficulty, game_title, said_by_keyword, tr},
    },
    rules::{Amount, Keyword},
};

/// A hero who guards this often is remembered for it.
const SENTRY_NIGHTS: usize = 4;

said_by_keyword!(Ending => "campaign-ending-");

/// What is worth remembering of a day, the gravest first.
pub fn chronicle(night: &Night, lang: Lang) -> Vec<String> {
    let mut parts = vec![match night.loss {
        _ if night.wall.is_zero() => tr!(lang, "campaign-night-fell"),
        Amount::ZERO => tr!(lang, "campaign-night-held", slain = night.slain),
        loss => tr!(lang, "campaign-night-breach", loss),
    }];
    parts.extend(
        (!night.deaths.is_empty())
            .then(|| tr!(lang, "campaign-night-deaths", names = lang.list(&night.deaths))),
    );
    parts.extend(night.guard.map(|_| tr!(lang, "campaign-night-guard")));
    parts.extend(
        (!night.treasure.is_zero())
            .then(|| tr!(lang, "campaign-night-treasure", coins = night.treasure)),
    );
    let Night { clean, letters, .. } = *night;
    parts.extend((letters > 0).then(|| tr!(lang, "campaign-night-letters", clean, letters)));
    parts
}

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
    let held = view.nights.iter().filter(|night| night.loss.is_zero()).count();
    let best = behind_the_wall(view).max_by_key(|(_, score)| *score);
    let well =
        best.map(|(tab, score)| tr!(lang, "campaign-went-well", held, tab, score = score.floor()));
    [well, cost_most(lang, &view.town), next_time(view, lang)].into_iter().flatten().collect()
}

fn behind_the_wall(view: &View) -> impl Iterator<Item = (Tab, Amount)> {
    Tab::ALL.iter().copied().zip(view.scores).filter(|(tab, _)| *tab != Tab::Arena)
}

fn next_time(view: &View, lang: Lang) -> Option<String> {
    if view.ending() == Some(Ending::Held) {
        return Some(tr!(lang, "campaign-try-warlord"));
    }
    let drafts = &view.council.tuning.drafts;
    if view.council.charters.len() < drafts.iter().filter(|day| **day <= view.progress.day).count()
    {
        return Some(tr!(lang, "campaign-try-charters"));
    }
    if view.ending() == Some(Ending::Fallen) {
        let has_guarded = view.nights.iter().any(|night| night.guard.is_some());
        let could_guard = view.is_open(Link::Guard) && !has_guarded;
        return Some(tr!(
            lang,
            if could_guard { "campaign-try-guard" } else { "campaign-try-forecast" }
        ));
    }
    let (tab, _) = behind_the_wall(view).min_by_key(|(_, score)| *score)?;
    Some(tr!(lang, format!("campaign-try-{tab}")))
}

impl Say for Item {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Tab(tab) => tr!(lang, format!("campaign-item-{tab}")),
            Self::Warlord => tr!(lang, "campaign-item-warlord"),
            Self::Story(family) => tr!(lang, "campaign-item-story", family),
        }
    }
}

/// A line for the hero, then each pet, then each story.
pub fn epilogue(view: &View, lang: Lang) -> Vec<String> {
    let pets = view.helpers.mascots.iter().map(|mascot| pet_epilogue(mascot, view, lang));
    let stories = view.council.stories.iter().map(|story| story_epilogue(*story, lang));
    [hero_epilogue(view, lang)].into_iter().chain(pets).chain(stories).collect()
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

fn pet_epilogue(mascot: &Mascot, view: &View, lang: Lang) -> String {
    let Mascot { name, gate, .. } = mascot;
    let own = mascot.kind.as_ref().map(|kind| format!("campaign-epilogue-pet-{kind}"));
    match own.filter(|id| lang.has(id)) {
        _ if mascot.dead => tr!(lang, "campaign-epilogue-dead", name, gate = the_gate(lang, *gate)),
        _ if !view.is_won() => tr!(lang, format!("campaign-epilogue-flight-{gate}"), name),
        Some(id) => tr!(lang, id, name),
        None => tr!(lang, format!("campaign-epilogue-riddle-{gate}"), name),
    }
}

/// A few lines to paste to a friend. They give nothing away.
pub fn share(
    view: &View,
    level: Level,
    daily: bool,
    earnings: Earnings,
    lang: Lang,
) -> Vec<String> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let bar = |night: &Night| match night
        .wall
        .share(8, view.town.tuning().wall.hundredths())
        .hundredths()
    {
        _ if night.wall.is_zero() => '×',
        eighths => BARS[(eighths as usize).clamp(1, 8) - 1],
    };
    let which = if daily { view.seed.as_date() } else { tr!(lang, "cli-seed", seed = view.seed) };
    let scores: Vec<_> = Tab::ALL
        .iter()
        .zip(view.scores)
        .map(|(tab, score)| format!("{} {}", tab.say(lang), score.floor()))
        .collect();
    let caveats: String = earnings.caveats().map(|it| format!(" ({})", it.say(lang))).collect();
    vec![
        tr!(
            lang,
            "campaign-share",
            game = game_title(Scope::Town, lang),
            which,
            level = difficulty(level, view.rank, lang),
            score = view.progress.score
        ) + &caveats,
        format!("{}  {}", view.nights.iter().map(bar).collect::<String>(), scores.join(" · ")),
    ]
}
