//! What the morning says: the night's news, one line each, and how whatever opens today works.

use crate::{
    games::{
        arena,
        campaign::{
            game::{Event, Link, Mascot, View},
            text::{law_name, lesson},
        },
        colony, hero, mail,
    },
    kit::{
        board::{Global, Voice},
        game::{AnyEvent, Scope, Tab},
        text::{Lang, Say, tr},
    },
    rules::Name,
};

/// One line of the morning's news.
pub struct Notice {
    /// The tab that it comes from, or the town.
    pub place: String,
    pub text: String,
    /// A law of the town acted.
    pub is_law: bool,
    pub is_grave: bool,
}

/// What every night brings is left to each tab's own messages.
pub(super) fn is_news(event: &AnyEvent) -> bool {
    use arena::Event::{Assault, Fought, Struck};
    use hero::Event::{Camped, Rested, Rumour};
    let is_routine = match event.scope() {
        Scope::Tab(Tab::Arena) => matches!(
            event.get(),
            Some(Assault { .. } | Struck { .. } | Fought { .. } | arena::Event::Dawn { .. })
        ),
        Scope::Tab(Tab::Hero) => matches!(
            event.get(),
            Some(hero::Event::Dawn { .. } | Rested { .. } | Camped { .. } | Rumour { .. })
        ),
        Scope::Tab(Tab::Colony) => {
            matches!(event.get(), Some(colony::Event::Dawn { weather, .. }) if !weather.is_storm())
        }
        Scope::Tab(Tab::Mail) => !matches!(event.get(), Some(mail::Event::Dawn { .. })),
        Scope::Town => matches!(event.get(), Some(Event::Opened(_) | Event::Drafted) | None),
    };
    !is_routine
}

fn is_grave(event: &AnyEvent) -> bool {
    use arena::Event::{ChampionFell, WipedOut};
    matches!(event.get(), Some(WipedOut { .. } | ChampionFell { .. }))
        || matches!(event.get(), Some(colony::Event::Died { .. }))
        || matches!(event.get(), Some(hero::Event::ErrandLapsed(_)))
        || matches!(event.get(), Some(Event::SpareStamp { .. }))
}

/// The perk that changed a battle.
fn acting_perk(event: &AnyEvent) -> Option<&Name> {
    let arena::Event::Perked { perk, .. } = event.get()? else { return None };
    Some(&perk.source)
}

fn notice(event: &AnyEvent, lang: Lang) -> Notice {
    let text = match (event.scope(), event.get()) {
        (Scope::Tab(Tab::Mail), _) => tr!(lang, "hall-news-post"),
        (_, Some(colony::Event::Dawn { weather, .. })) => {
            tr!(lang, format!("picnic-tonight-{weather}"))
        }
        _ => event.say(lang),
    };
    Notice {
        place: event.scope().tab().map_or(tr!(lang, "campaign-town"), |tab| tab.say(lang)),
        text,
        is_law: matches!(event.get(), Some(Event::Gave { .. })),
        is_grave: is_grave(event),
    }
}

/// The gravest first, then the laws that acted. What happened several times is said once.
pub fn notices(view: &View, news: &[AnyEvent], lang: Lang) -> Vec<Notice> {
    let mut notices = vec![];
    let perks = counted(news.iter().filter_map(acting_perk));
    if !perks.is_empty() {
        let names = lang.list(perks.iter().map(|(source, _)| law_name(source, lang)));
        let text = tr!(lang, "hall-news-perks", names, count = perks.len());
        notices.push(Notice {
            place: tr!(lang, "campaign-town"),
            text,
            is_law: true,
            is_grave: false,
        });
    }
    for (event, times) in counted(news.iter().filter(|it| acting_perk(it).is_none())) {
        let own = notice(event, lang);
        notices.extend(
            (!own.text.is_empty())
                .then(|| Notice { text: repeated(&own.text, times, lang), ..own }),
        );
    }
    let is_mourning = news.iter().any(|it| matches!(it.get(), Some(Event::Memorial { .. })));
    if let Some(lone) = Mascot::lone(&view.helpers.mascots).filter(|_| is_mourning) {
        let text = tr!(lang, "campaign-lone", name = lone.name);
        notices.push(Notice {
            place: tr!(lang, "campaign-town"),
            text,
            is_law: false,
            is_grave: false,
        });
    }
    notices.sort_by_key(|notice| (!notice.is_grave, !notice.is_law));
    notices
}

/// What a move set off in town. It is too easily missed among a tab's own messages.
pub fn headlines(events: &[Event], lang: Lang) -> Vec<String> {
    let stands_out = |event: &&Event| {
        use Event::{Crested, Gave, Knack, SpareStamp, Story};
        matches!(event, Crested(_) | Gave { .. } | Knack { .. } | SpareStamp { .. } | Story { .. })
    };
    let events = counted(events.iter().filter(stands_out));
    events.into_iter().map(|(event, times)| repeated(&event.say(lang), times, lang)).collect()
}

fn counted<T: PartialEq>(things: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = vec![];
    for thing in things {
        match counts.iter_mut().find(|(other, _)| *other == thing) {
            Some((_, times)) => *times += 1,
            None => counts.push((thing, 1)),
        }
    }
    counts
}

fn repeated(text: &str, times: usize, lang: Lang) -> String {
    if times == 1 { text.to_owned() } else { tr!(lang, "hall-news-times", text, times) }
}

/// How a link works, and which keys use it.
pub fn teaching(link: Link, view: &View, voice: Voice) -> String {
    let lang = voice.lang;
    let at_stake = view.helpers.mascots.iter().find(|it| it.gate == view.town.warlord().gate);
    let name = at_stake.map(|mascot| mascot.name.to_string()).unwrap_or_default();
    let town = voice.key(Global::Town);
    let hero = voice.key(Global::Hero);
    let mail = voice.key(Global::Mail);
    let keys = tr!(lang, format!("campaign-keys-{link}"), town, hero, mail, name);
    format!("{} {keys}", lesson(link, &view.council, lang))
}
