//! The `data` of the campaign's `show`.

use serde::Serialize;

use super::{
    game::{Build, Charter, Council, Ending, Errand, Link, Points, Prize, StoryStage, View},
    text::{errand_title, favour_of, law_name, law_text},
};
use crate::{
    games::arena::Gate,
    kit::{
        game::{Family, Progress, Rank, Tab},
        json::Show,
        text::{Lang, Say},
    },
    rules::{
        Amount, Keyword, Name,
        arena::{FULL_VITALITY, RuneKind},
    },
};

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    progress: Progress,
    won: bool,
    purse: Amount,
    wall: Amount,
    stamps: u8,
    links: Vec<Link>,
    guard: Option<Gate>,
    prizes: Vec<ShownPrize<'a>>,
    mascots: Vec<ShownMascot<'a>>,
    nights: Vec<ShownNight>,
    offer: Vec<ShownCharter<'a>>,
    charters: Vec<&'a Name>,
    crests: Vec<Name>,
    favours: Vec<ShownFavour>,
    errands: Vec<ShownErrand>,
    rank: Rank,
    #[serde(flatten)]
    outcome: Option<ShownEnding>,
}

#[derive(Serialize)]
struct ShownEnding {
    ending: Ending,
    breakdown: Vec<ShownPoints>,
}

#[derive(Serialize)]
struct ShownPoints {
    label: String,
    points: Amount,
}

#[derive(Serialize)]
struct ShownCharter<'a> {
    id: &'a Name,
    school: Tab,
    builds: &'a [Build],
    label: String,
    text: String,
}

#[derive(Serialize)]
struct ShownFavour {
    name: Name,
    text: String,
    /// Whether taking it begins a story.
    story: bool,
}

#[derive(Serialize)]
struct ShownErrand {
    id: Name,
    label: String,
    last_day: u8,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ShownPrize<'a> {
    Rune { rune: RuneKind, n: Option<Amount> },
    Weapon { weapon: &'a Name, strength: Amount, protection: Amount },
}

#[derive(Serialize)]
struct ShownMascot<'a> {
    name: &'a Name,
    gate: Gate,
    boost: Amount,
}

#[derive(Serialize)]
struct ShownNight {
    wall: Amount,
    purse: Amount,
}

impl<'a> From<&'a Prize> for ShownPrize<'a> {
    fn from(prize: &'a Prize) -> Self {
        match prize {
            Prize::Rune(rune) => Self::Rune { rune: rune.kind(), n: rune.n() },
            Prize::Weapon(weapon) => {
                let power = weapon.power(FULL_VITALITY, false);
                Self::Weapon {
                    weapon: weapon.kind(),
                    strength: power.strength,
                    protection: power.protection,
                }
            }
        }
    }
}

fn charter<'a>(charter: &'a Charter, council: &Council, lang: Lang) -> ShownCharter<'a> {
    let Charter { law, school, builds, .. } = charter;
    let text = law_text(law, &council.tuning, lang);
    ShownCharter { id: &law.id, school: *school, builds, label: law_name(&law.id, lang), text }
}

fn favour(family: Family, council: &Council, lang: Lang) -> ShownFavour {
    let story = council.story_of(family) == Some(StoryStage::Untold);
    ShownFavour { name: family.surname(), text: favour_of(family, &council.tuning, lang), story }
}

fn errand(&Errand { purpose, last_day, .. }: &Errand, lang: Lang) -> ShownErrand {
    ShownErrand { id: purpose.id(), label: errand_title(purpose, lang), last_day }
}

fn outcome(view: &View, lang: Lang) -> Option<ShownEnding> {
    let shown = |line: &Points| ShownPoints { label: line.item.say(lang), points: line.points };
    Some(ShownEnding {
        ending: view.ending()?,
        breakdown: view.breakdown.iter().map(shown).collect(),
    })
}

impl Show for View {
    fn data(&self, lang: Lang) -> impl Serialize {
        let council = &self.council;
        let boost = |gate| self.town.support(gate).boost;
        Shown {
            progress: self.progress,
            won: self.is_won(),
            purse: self.town.purse(),
            wall: self.town.wall(),
            stamps: self.council.stamps,
            links: Link::ALL.iter().copied().filter(|link| self.is_open(*link)).collect(),
            guard: self.council.guard,
            prizes: self.council.prizes.iter().map(Into::into).collect(),
            mascots: self
                .helpers
                .mascots
                .iter()
                .map(|it| ShownMascot { name: &it.name, gate: it.gate, boost: boost(it.gate) })
                .collect(),
            nights: self
                .nights
                .iter()
                .map(|night| ShownNight { wall: night.wall, purse: night.purse })
                .collect(),
            offer: council.today.offer.iter().map(|it| charter(it, council, lang)).collect(),
            charters: council.charters.iter().map(|charter| &charter.law.id).collect(),
            crests: council.crests().map(|crest| crest.id).collect(),
            favours: council.today.favours.iter().map(|it| favour(*it, council, lang)).collect(),
            errands: council.errands.iter().map(|it| errand(it, lang)).collect(),
            rank: self.rank,
            outcome: outcome(self, lang),
        }
    }
}
