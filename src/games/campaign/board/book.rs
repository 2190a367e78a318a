//! The campaign's chapters of the rule book, with the numbers in use.

use super::room::Room;
use crate::{
    games::campaign::{
        game::{Build, Charter, Hardship, Link, Points, Purpose, View},
        text::{
            crest_of, errand_title, favour_of, law_name, law_text, lesson, mission_reward,
            story_reward,
        },
    },
    kit::{
        board::{Page, Paragraph},
        game::{Family, Rank, Tab},
        text::{Lang, Say, Term, Trade, tr},
    },
    rules::Keyword,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chapter {
    Campaign,
    Charters,
    Families,
    Errands,
    Mascots,
    Endings,
    Ranks,
}

impl Chapter {
    /// The one that explains a screen.
    pub fn of(room: Room) -> Self {
        match room {
            Room::Dawn => Self::Campaign,
            Room::Draft => Self::Charters,
            Room::Favours => Self::Families,
            Room::Town => Self::Errands,
            Room::Ending | Room::Score | Room::Epilogue => Self::Endings,
        }
    }

    pub fn title(self, lang: Lang) -> String {
        match self {
            Self::Campaign => tr!(lang, "common-mode-campaign"),
            Self::Charters => tr!(lang, "hall-charters"),
            Self::Families => tr!(lang, "hall-book-families"),
            Self::Errands => tr!(lang, "hall-book-errands"),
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
        page(Chapter::Errands, errands(view, lang)),
        page(Chapter::Mascots, mascots(view, lang)),
        page(Chapter::Endings, endings(view, lang)),
        page(Chapter::Ranks, ranks(lang)),
    ]
}

fn lessons(links: &[Link], view: &View, lang: Lang) -> Vec<String> {
    links.iter().map(|link| lesson(*link, &view.council, lang)).collect()
}

fn texts(texts: Vec<String>) -> Vec<Paragraph> {
    let mut paragraphs = Paragraph::spaced(texts);
    // A heading brings its own blank line.
    paragraphs.pop();
    paragraphs
}

fn calendar(about: String, view: &View, lang: Lang) -> Vec<Paragraph> {
    let mut page = texts(vec![about, tr!(lang, "hall-book-day")]);
    page.push(Paragraph::Heading(tr!(lang, "hall-book-calendar")));
    for &link in Link::ALL {
        let day = tr!(lang, "hall-day", day = view.council.tuning.opens(link));
        page.push(Paragraph::Row(day, tr!(lang, format!("hall-link-{link}"))));
    }
    page.push(Paragraph::Heading(tr!(lang, "hall-orders")));
    page.extend(texts(lessons(&[Link::Forge, Link::Services], view, lang)));
    page
}

fn charters(view: &View, lang: Lang) -> Vec<Paragraph> {
    let mut page =
        texts(vec![lesson(Link::Charters, &view.council, lang), tr!(lang, "hall-book-builds")]);
    page.push(Paragraph::Heading(tr!(lang, "hall-builds")));
    let build = |&build: &Build| {
        let way = tr!(lang, format!("perk-build-{build}-line"));
        let crest =
            crest_of(build, &view.council, lang).map(|crest| tr!(lang, "hall-book-crest", crest));
        Paragraph::Row(build.say(lang), format!("{way} {}", crest.unwrap_or_default()))
    };
    page.extend(Build::ALL.iter().map(build));
    let all = Charter::all();
    for &tab in Tab::ALL {
        page.push(Paragraph::Heading(tr!(lang, "hall-book-school", tab)));
        for Charter { law, builds, .. } in all.iter().filter(|charter| charter.school == tab) {
            let text = law_text(law, &view.council.tuning, lang);
            let builds = lang.list(builds.iter().map(|build| build.say(lang)));
            page.push(Paragraph::Row(
                law_name(&law.id, lang),
                tr!(lang, "hall-about-charter", text, builds),
            ));
        }
    }
    page
}

fn families(view: &View, lang: Lang) -> Vec<Paragraph> {
    let tuning = &view.council.tuning;
    let stories = tr!(lang, "hall-book-stories", count = view.council.stories.len());
    let mut page = texts(vec![lesson(Link::Postage, &view.council, lang), stories]);
    page.push(Paragraph::Heading(tr!(lang, "hall-book-families")));
    for &family in Family::ALL {
        let favour = favour_of(family, tuning, lang);
        let story = story_reward(family, tuning, lang).unwrap_or_default();
        let text = tr!(lang, "hall-book-family", trade = Trade(family), favour, story);
        page.push(Paragraph::Row(family.surname().to_string(), text));
    }
    page
}

fn errands(view: &View, lang: Lang) -> Vec<Paragraph> {
    let tuning = &view.council.tuning;
    let mut page = Paragraph::spaced(lessons(&[Link::Errands], view, lang));
    for &mission in tuning.missions.keys() {
        let reward = mission_reward(mission, tuning, lang).unwrap_or_default();
        page.push(Paragraph::Row(errand_title(Purpose::Mission(mission), lang), reward));
    }
    page.push(Paragraph::Heading(tr!(lang, "hall-guard")));
    page.extend(texts(lessons(&[Link::Guard], view, lang)));
    page
}

fn mascots(view: &View, lang: Lang) -> Vec<Paragraph> {
    let mut page = Paragraph::spaced(lessons(&[Link::Mascots], view, lang));
    for knack in &view.council.tuning.knacks {
        let kind =
            knack.kind.as_ref().map_or(tr!(lang, "hall-book-other-kind"), |it| Term(it).say(lang));
        let text = tr!(lang, "campaign-gave", name = law_name(&knack.id, lang), gift = knack.edge);
        page.push(Paragraph::Row(kind, text));
    }
    page
}

fn ranks(lang: Lang) -> Vec<Paragraph> {
    let mut page = Paragraph::spaced([tr!(lang, "rank-about")]);
    let row = |rank: Rank| Some(Paragraph::Row(rank.to_string(), Hardship::of(rank)?.say(lang)));
    page.extend(Rank::all().filter_map(row));
    page
}

fn endings(view: &View, lang: Lang) -> Vec<Paragraph> {
    let ids = ["hall-book-victory", "hall-book-held", "hall-book-fallen"];
    let mut page = texts(ids.map(|id| tr!(lang, id)).into());
    page.push(Paragraph::Heading(Room::Score.say(lang)));
    let line = |Points { item, most, .. }: &Points| {
        Paragraph::Row(item.say(lang), tr!(lang, "hall-book-points", most))
    };
    page.extend(view.breakdown.iter().map(line));
    page
}
