//! The campaign's chapters of the rule book, with the numbers in use.

use super::room::Room;
use crate::{
    games::campaign::{
        game::{Bend, Build, Charter, Link, Points, View},
        text::{
            dare_terms, favour_text, law_name, law_text, lesson, omen_name, omen_text, rank_rule,
        },
    },
    kit::{
        board::{Page, Paragraph},
        game::{DAYS, Family, Rank},
        text::{Lang, Say, Term, tr},
    },
    rules::Keyword,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chapter {
    Campaign,
    Charters,
    Families,
    Omens,
    Mascots,
    Endings,
    Ranks,
}

impl Chapter {
    /// The one that explains a screen.
    pub fn of(room: Room) -> Self {
        match room {
            Room::Dawn | Room::Town => Self::Campaign,
            Room::Draft => Self::Charters,
            Room::Favours => Self::Families,
            Room::Ending | Room::Score | Room::Epilogue => Self::Endings,
        }
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Campaign => tr!(lang, "common-mode-campaign"),
            Self::Charters => tr!(lang, "hall-charters"),
            Self::Families => tr!(lang, "hall-book-families"),
            Self::Omens => tr!(lang, "hall-book-omens"),
            Self::Mascots => tr!(lang, "hall-mascots"),
            Self::Endings => tr!(lang, "hall-book-endings"),
            Self::Ranks => tr!(lang, "rank-title"),
        }
    }
}

pub fn chapters(view: &View, lang: Lang) -> Vec<Page> {
    let page = |chapter: Chapter, paragraphs| Page::new(chapter.title(lang), paragraphs);
    let about = tr!(lang, "screen-about-campaign");
    vec![
        page(Chapter::Campaign, calendar(about, view, lang)),
        page(Chapter::Charters, charters(view, lang)),
        page(Chapter::Families, families(view, lang)),
        page(Chapter::Omens, omens(view, lang)),
        page(Chapter::Mascots, mascots(view, lang)),
        page(Chapter::Endings, endings(view, lang)),
        page(Chapter::Ranks, ranks(lang)),
    ]
}

fn texts(texts: Vec<String>) -> Vec<Paragraph> {
    let mut paragraphs = Paragraph::spaced(texts);
    // A heading brings its own blank line.
    paragraphs.pop();
    paragraphs
}

fn calendar(about: String, view: &View, lang: Lang) -> Vec<Paragraph> {
    let council = &view.council;
    let mut page = texts(vec![about, tr!(lang, "hall-book-day")]);
    page.push(Paragraph::Heading(tr!(lang, "hall-book-calendar")));
    let mut links = Link::ALL.to_vec();
    // An easy game has no censors, nor has one of older rules.
    links.retain(|link| council.tuning.opens(*link) <= DAYS);
    links.sort_by_key(|link| council.tuning.opens(*link));
    for link in links {
        let day = tr!(lang, "hall-day", day = council.tuning.opens(link));
        let terms = if link == Link::Dare { dare_terms(view, lang) } else { String::new() };
        page.push(Paragraph::Row(day, format!("{} {terms}", lesson(link, council, lang))));
    }
    page
}

fn charters(view: &View, lang: Lang) -> Vec<Paragraph> {
    let council = &view.council;
    let (kin, crest) = (council.scroll.kin, council.scroll.crest);
    let mut page = texts(vec![
        lesson(Link::Charters, council, lang),
        tr!(lang, "hall-book-builds", kin, crest),
        tr!(lang, "hall-book-rare"),
    ]);
    let all = Charter::all_in(&view.content);
    for &build in Build::ALL {
        page.push(Paragraph::Heading(build.say(lang)));
        for Charter { law, rare, .. } in all.iter().filter(|it| it.build == build) {
            let name = law_name(&law.id, lang) + if *rare { " ★" } else { "" };
            page.push(Paragraph::Row(name, law_text(law, &council.tuning, lang)));
        }
    }
    page
}

fn families(view: &View, lang: Lang) -> Vec<Paragraph> {
    let tuning = &view.council.tuning;
    let mut page = Paragraph::spaced([tr!(lang, "hall-book-favours")]);
    for &family in Family::ALL {
        let favours = tuning.families.favours(family).map(|it| favour_text(&it, tuning, lang));
        let favours = favours.collect::<Vec<_>>().join(" / ");
        page.push(Paragraph::Row(family.surname().to_string(), favours));
    }
    page
}

fn omens(view: &View, lang: Lang) -> Vec<Paragraph> {
    let row = |Bend { law, .. }: &Bend| {
        Paragraph::Row(omen_name(&law.id, lang), omen_text(law, &view.council.tuning, lang))
    };
    Bend::omens().iter().chain(&view.content.added()).map(row).collect()
}

fn mascots(view: &View, lang: Lang) -> Vec<Paragraph> {
    let tuning = &view.council.tuning;
    let mut page = Paragraph::spaced([lesson(Link::Mascots, &view.council, lang)]);
    for kind in tuning.kinds.keys() {
        let edges: Vec<_> = tuning.knacks_of(kind).iter().map(|it| it.edge.say(lang)).collect();
        page.push(Paragraph::Row(Term(kind).say(lang), edges.join(" / ")));
    }
    page
}

fn ranks(lang: Lang) -> Vec<Paragraph> {
    let mut page = Paragraph::spaced([tr!(lang, "rank-about")]);
    let row = |(rank, Bend { law, .. }): (u8, &Bend)| {
        Paragraph::Row(rank.to_string(), rank_rule(&law.id, lang))
    };
    page.extend((1..).zip(Bend::up_to(Rank::TOP)).map(row));
    page
}

fn endings(view: &View, lang: Lang) -> Vec<Paragraph> {
    let ids = ["hall-book-victory", "hall-book-held", "hall-book-fallen"];
    let mut page = texts(ids.map(|id| tr!(lang, id)).into());
    page.push(Paragraph::Heading(Room::Score.say(lang)));
    let line = |Points { item, most, .. }: &Points| {
        Paragraph::Row(item.say(lang), tr!(lang, "hall-book-points", most = most.rounded()))
    };
    page.extend(view.breakdown.iter().map(line));
    page
}
