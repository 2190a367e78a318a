//! What the morning says: the night's news, one line each, and how whatever opens today works.

use crate::{
    games::{
        arena,
        campaign::{
            game::{Event, Happening, Link, Mascot, View},
            text::{law_name, lesson},
        },
        colony, hero, mail, minigames,
    },
    kit::{
        board::{Global, Voice},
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
pub(super) fn is_news(happening: &Happening) -> bool {
    use minigames::Event::{Arena, Colony, Hero, Mail};
    match happening {
        Happening::OnTab(Arena(event)) => {
            use arena::Event::{Assault, Dawn, Fought, Struck};
            !matches!(event, Assault { .. } | Struck { .. } | Fought { .. } | Dawn { .. })
        }
        Happening::OnTab(Hero(event)) => {
            use hero::Event::{Camped, Dawn, Rested, Rumour};
            !matches!(event, Dawn { .. } | Rested { .. } | Camped { .. } | Rumour { .. })
        }
        Happening::OnTab(Colony(colony::Event::Dawn { weather, .. })) => weather.is_storm(),
        Happening::OnTab(Colony(_)) => true,
        Happening::OnTab(Mail(event)) => matches!(event, mail::Event::Dawn { .. }),
        Happening::InTown(event) => !matches!(event, Event::Opened(_) | Event::Drafted),
    }
}

fn is_grave(happening: &Happening) -> bool {
    use minigames::Event::{Arena, Colony, Hero};
    matches!(
        happening,
        Happening::OnTab(
            Arena(arena::Event::WipedOut { .. } | arena::Event::ChampionFell { .. })
                | Colony(colony::Event::Died { .. })
                | Hero(hero::Event::ErrandLapsed(_))
        ) | Happening::InTown(Event::SpareStamp { .. })
    )
}

/// The perk that changed a battle.
fn acting_perk(happening: &Happening) -> Option<&Name> {
    match happening {
        Happening::OnTab(minigames::Event::Arena(arena::Event::Perked { perk, .. })) => {
            Some(&perk.source)
        }
        _ => None,
    }
}

fn notice(happening: &Happening, lang: Lang) -> Notice {
    use minigames::Event::{Colony, Mail};
    let text = match happening {
        Happening::OnTab(Mail(_)) => tr!(lang, "hall-news-post"),
        Happening::OnTab(Colony(colony::Event::Dawn { weather, .. })) => {
            tr!(lang, format!("picnic-tonight-{weather}"))
        }
        _ => happening.say(lang),
    };
    Notice {
        place: happening.scope().tab().map_or(tr!(lang, "campaign-town"), |tab| tab.say(lang)),
        text,
        is_law: matches!(happening, Happening::InTown(Event::Gave { .. })),
        is_grave: is_grave(happening),
    }
}

/// The gravest first, then the laws that acted. What happened several times is said once.
pub fn notices(view: &View, news: &[Happening], lang: Lang) -> Vec<Notice> {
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
    for (happening, times) in counted(news.iter().filter(|it| acting_perk(it).is_none())) {
        let own = notice(happening, lang);
        notices.extend(
            (!own.text.is_empty())
                .then(|| Notice { text: repeated(&own.text, times, lang), ..own }),
        );
    }
    let is_mourning = news.iter().any(|it| matches!(it, Happening::InTown(Event::Memorial { .. })));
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
