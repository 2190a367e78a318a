//! The title screen's menus: how to begin a mode, its ranks, and the saved games.

use crate::{
    app::layer::{Shared, Task},
    games::Mode,
    kit::{
        board::{Choice, Menu},
        game::{Level, Players, Rank, Scope, Tab},
        text::{Lang, Say, contest, fit, tr},
    },
    profile,
    rules::{Date, Keyword, Seed},
    store::{Listing, Opening, Pace, SlotName},
};

/// The length of a day in Rush.
const RUSH_SECONDS: u32 = 120;
const SLOT_WIDTH: usize = 26;
const TAB_WIDTH: usize = 10;

pub fn describe(listing: &Listing, lang: Lang) -> String {
    let Some(summary) = &listing.summary else { return tr!(lang, "screen-save-unreadable") };
    let running = summary.tab.filter(|_| !summary.finished && summary.day.is_some());
    let mode = summary.mode.title_of(running.into(), lang);
    let level = contest(summary.level, summary.rank, summary.players, lang);
    match summary.day {
        _ if !summary.mode.is_scored() => mode,
        _ if summary.mode.keeps_a_streak() => format!("{mode}, {}", date_of(summary.seed, lang)),
        _ if !summary.finished && summary.mode.spec().days.is_none() => {
            tr!(lang, "screen-save-open", mode, level, seed = summary.seed)
        }
        Some(day) if !summary.finished => {
            tr!(lang, "screen-save-running", mode, level, day, seed = summary.seed)
        }
        None if !summary.finished => tr!(lang, "screen-save-between", mode, level),
        _ => tr!(lang, "screen-save-finished", mode, level, score = summary.score.rounded()),
    }
}

/// Only a damaged save of a dated mode has a seed that is no date.
fn date_of(seed: Seed, lang: Lang) -> String {
    Date::of_seed(seed).map_or_else(|| seed.to_string(), |date| lang.date(date))
}

/// A save that cannot be read counts, since its backup may.
fn is_unfinished(listing: &Listing) -> bool {
    listing.summary.as_ref().is_none_or(|summary| !summary.finished)
}

fn is_of_lessons(listing: &Listing) -> bool {
    listing.summary.as_ref().is_some_and(|summary| summary.mode.is_guided())
}

/// The lessons go on from their own entry.
pub fn latest_unfinished(shared: &Shared) -> Option<&Listing> {
    shared.saves.iter().find(|listing| is_unfinished(listing) && !is_of_lessons(listing))
}

pub fn has_finished_the_lessons(shared: &Shared) -> bool {
    shared.saves.iter().any(|listing| is_of_lessons(listing) && !is_unfinished(listing))
}

/// Whether the player has played nothing since the lessons, if even those.
pub fn is_a_newcomer(shared: &Shared) -> bool {
    shared.saves.first().is_none_or(is_of_lessons)
}

/// It asks nothing, unless there is a campaign to go on with.
pub fn easy_campaign(shared: &Shared) -> Choice<Task> {
    let ways = ways_to_start(Mode::RANKED, Level::Easy, None, shared);
    match &ways.entries[0].choice {
        new @ Choice::Do(Task::Open(Opening { afresh: true, .. }, _)) => new.clone(),
        _ => Choice::Open(Box::new(ways)),
    }
}

fn open(opening: Opening) -> Task {
    Task::Open(opening, None)
}

pub fn resuming(listing: &Listing, shared: &Shared) -> Task {
    open(Opening { slot: Some(listing.slot.clone()), ..shared.launch.opening.for_a_save() })
}

pub fn saves(shared: &Shared) -> Menu<Task> {
    let mut menu = Menu::new(tr!(shared.lang, "screen-saves"));
    for listing in &shared.saves {
        let slot = fit(&listing.slot.to_string(), SLOT_WIDTH);
        let label = format!("{slot} {}", describe(listing, shared.lang));
        menu = menu.command(label, resuming(listing, shared));
    }
    menu.command(tr!(shared.lang, "screen-storage"), Task::ShowStorage)
}

/// Begins a mode, or asks how if there is more than one way.
pub fn start(mode: Mode, level: Level, shared: &Shared) -> Choice<Task> {
    if mode.keeps_a_streak() || mode.is_guided() {
        // There is one such game at a time, so this goes on with it, or shows how it ended.
        return Choice::Do(open(Opening {
            mode: Some(mode),
            ..shared.launch.opening.for_a_save()
        }));
    }
    if mode.has_ranks() && level == Level::Normal {
        return Choice::Do(Task::StartAt(mode, profile::highest_open(&shared.profile.scores)));
    }
    let mut menu = ways_to_start(mode, level, None, shared);
    if mode.holds_several_games() && shared.launch.tab.is_none() {
        for entry in &mut menu.entries {
            if let Choice::Do(Task::Open(opening, _)) = &entry.choice {
                entry.choice = Choice::Open(Box::new(which_game(opening, shared.lang)));
            }
        }
    }
    match &menu.entries[..] {
        [only] => only.choice.clone(),
        _ => Choice::Open(Box::new(menu)),
    }
}

/// It opens on the game of the first lesson.
fn which_game(opening: &Opening, lang: Lang) -> Menu<Task> {
    let mut menu = Menu::new(tr!(lang, "title-which-game"));
    for &tab in Tab::ALL {
        let label = fit(&tab.say(lang), TAB_WIDTH) + &tr!(lang, format!("title-game-{tab}"));
        menu = menu.command(label, Task::OpenAt(opening.clone(), tab));
    }
    Menu { selected: Tab::Colony as usize, ..menu }
}

/// With the rank's own rule, and the way to the others once a win has opened any.
pub fn start_at(mode: Mode, rank: Rank, shared: &Shared) -> Menu<Task> {
    let lang = shared.lang;
    let mut menu = ways_to_start(mode, Level::Normal, Some(rank), shared);
    if let Some(rule) = mode.rank_rule(rank, lang) {
        menu = menu.intro(tr!(lang, "rank-adds", rank = rank.number(), rule = rule.in_full));
    }
    let highest = profile::highest_open(&shared.profile.scores);
    if highest.is_plain() {
        return menu;
    }
    let others = Menu { selected: rank.number().into(), ..ranks(mode, highest, lang) };
    menu.choice(tr!(lang, "rank-another"), Choice::Open(Box::new(others)))
}

fn ranks(mode: Mode, highest: Rank, lang: Lang) -> Menu<Task> {
    let mut menu = Menu::new(tr!(lang, "rank-title")).intro(tr!(lang, "rank-about"));
    for rank in Rank::all() {
        let name =
            mode.rank_rule(rank, lang).map_or_else(|| tr!(lang, "rank-plain"), |rule| rule.name);
        let refusal = (rank > highest).then(|| tr!(lang, "rank-closed", rank = rank.number() - 1));
        menu =
            menu.command(format!("{rank:>2}  {name}"), Task::StartAt(mode, rank)).refused(refusal);
    }
    menu
}

/// The mode's unfinished saves, then a new game.
fn ways_to_start(mode: Mode, level: Level, rank: Option<Rank>, shared: &Shared) -> Menu<Task> {
    let lang = shared.lang;
    let asked = &shared.launch.opening;
    let slot = asked.slot.clone().unwrap_or_else(|| SlotName::of_mode(mode, shared.daily));
    let mut menu = Menu::new(mode.say(lang));
    for listing in &shared.saves {
        if let Some(save) = as_resumable(listing, mode, &slot, lang) {
            menu = menu.command(tr!(lang, "screen-continue-save", save), resuming(listing, shared));
        }
    }
    let mut opening =
        Opening { mode: Some(mode), level: Some(level), rank, afresh: true, ..asked.clone() };
    if let Some(rival) = mode.spec().rivals {
        return with_rivals(menu, rival, opening, shared);
    }
    if mode.is_dated() {
        // There is one go at each date, and it is the same for everyone.
        if shared.saves.iter().any(|listing| listing.slot == slot && listing.summary.is_some()) {
            return menu;
        }
        opening.seed = Some(shared.daily);
        opening.level = asked.level.or(Some(Level::Normal));
    }
    if mode.spec().clock != Some(Scope::Town) || shared.launch.pace.is_some() {
        return menu.command(tr!(lang, "screen-new-game"), open(opening));
    }
    let rush = Task::Open(opening.clone(), Some(Pace::seconds(RUSH_SECONDS)));
    menu.command(tr!(lang, "screen-new-untimed"), open(opening))
        .command(tr!(lang, "screen-new-rush", seconds = RUSH_SECONDS), rush)
}

/// Adds each level's rival, and a game for two. With no save to go on with, it opens on the first that is unbeaten.
fn with_rivals(
    mut menu: Menu<Task>,
    rival: fn(Level, Lang) -> String,
    opening: Opening,
    shared: &Shared,
) -> Menu<Task> {
    let lang = shared.lang;
    let wins = shared.profile.scores.iter().filter(|it| Some(it.mode) == opening.mode);
    let wins = wins.filter(|it| !it.lost && it.players.is_one());
    let is_beaten = |level: Level| wins.clone().any(|it| it.level == level);
    if menu.entries.is_empty() {
        let unbeaten = Level::ALL.iter().copied().find(|level| !is_beaten(*level));
        menu.selected = shared.launch.opening.level.or(unbeaten).unwrap_or(Level::Hard) as usize;
    }
    for &level in Level::ALL {
        let id = if is_beaten(level) { "title-rival-beaten" } else { "title-rival" };
        let label = tr!(lang, id, rival = rival(level, lang), level);
        menu = menu.command(label, open(Opening { level: Some(level), ..opening.clone() }));
    }
    let for_two = Opening { level: None, players: Some(Players::Two), ..opening };
    menu.command(tr!(lang, "title-two-players"), open(for_two))
}

/// The description of a save that a mode could go on with. Every unfinished date waits.
fn as_resumable(listing: &Listing, mode: Mode, slot: &SlotName, lang: Lang) -> Option<String> {
    let is_own = listing.slot == *slot;
    match &listing.summary {
        Some(summary) if mode.is_dated() => {
            let is_waiting = summary.mode == mode && (is_own || !summary.finished);
            is_waiting.then(|| date_of(summary.seed, lang))
        }
        _ => (is_own && is_unfinished(listing)).then(|| describe(listing, lang)),
    }
}
