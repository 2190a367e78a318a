//! What the morning says: the little of the night's news that matters, and the one thing that is new today.

use crate::{
    games::{
        arena,
        campaign::game::{Event, Link, View},
        colony, hero,
    },
    kit::{
        game::AnyEvent,
        text::{Lang, Say, tr},
    },
    rules::{Keyword, Name},
};

/// One line of the morning's news.
pub struct Notice {
    pub text: String,
    pub is_grave: bool,
}

/// All the rest is left to each tab's own messages.
pub(super) fn is_news(event: &AnyEvent) -> bool {
    is_grave(event)
        || matches!(
            event.get(),
            Some(Event::WonRare(_) | Event::GoldLeaf | Event::Story { .. } | Event::Retried { .. })
        )
}

fn is_grave(event: &AnyEvent) -> bool {
    use arena::Event::{ChampionFell, WipedOut};
    matches!(event.get(), Some(WipedOut { .. } | ChampionFell { .. }))
        || who_died(event).is_some()
        || matches!(event.get(), Some(hero::Event::KnockedOut { .. } | hero::Event::Robbed { .. }))
        || matches!(event.get(), Some(Event::DareFailed))
}

fn who_died(event: &AnyEvent) -> Option<&Name> {
    if let Some(colony::Event::Died { name, .. }) = event.get() { Some(name) } else { None }
}

/// The gravest first.
pub fn notices(news: &[AnyEvent], lang: Lang) -> Vec<Notice> {
    let grave = |text| Notice { text, is_grave: true };
    let is_a_unit = |it: &&AnyEvent| matches!(it.get(), Some(arena::Event::WipedOut { .. }));
    let units = news.iter().filter(is_a_unit).count();
    let dead: Vec<_> = news.iter().filter_map(who_died).collect();
    // Losses of one sort share a line, so that none is pushed off the page.
    let mut notices = vec![];
    if !dead.is_empty() {
        notices.push(grave(tr!(
            lang,
            "hall-news-died",
            count = dead.len(),
            names = lang.list(&dead)
        )));
    }
    notices.extend((units > 0).then(|| grave(tr!(lang, "arena-news-wiped-out", units))));
    let others = news.iter().filter(|it| !is_a_unit(it) && who_died(it).is_none());
    notices.extend(others.map(|it| Notice { text: it.say(lang), is_grave: is_grave(it) }));
    notices.sort_by_key(|notice| !notice.is_grave);
    notices
}

/// The link that this dawn teaches. The scroll teaches itself in the draft, and an order when it has a use.
pub fn novelty(view: &View) -> Option<Link> {
    let is_taught = |link: &Link| !matches!(link, Link::Charters | Link::Forge | Link::Services);
    let opens_today = |link: &Link| view.council.tuning.opens(*link) == view.progress.day;
    Link::ALL.iter().copied().filter(is_taught).find(opens_today).filter(|_| view.progress.day > 1)
}

/// What a move set off in town. It is too easily missed among a tab's own messages.
pub fn headlines(events: &[Event], lang: Lang) -> Vec<String> {
    use Event::{Crested, Gave, GoldLeaf, Grew, Story, WonRare};
    let stands_out = |event: &&Event| {
        matches!(
            event,
            Crested(_) | Gave { .. } | GoldLeaf | Grew { .. } | Story { .. } | WonRare(_)
        )
    };
    events.iter().filter(stands_out).map(|event| event.say(lang)).collect()
}
