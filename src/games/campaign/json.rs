//! The `data` of the campaign's `show`.

use serde::Serialize;

use super::{
    game::{Build, Charter, Council, Ending, Law, Link, Points, Prize, Story, View},
    text::{errand_title, favour_of, law_name, law_text, omen_name, omen_text},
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
    places: usize,
    gilded: Vec<&'a Name>,
    gold_leaves: usize,
    crests: Vec<Name>,
    omen: Option<ShownOmen<'a>>,
    stake: Option<ShownCharter<'a>>,
    dared: bool,
    hard_letter: Option<Name>,
    leaf_letter: Option<Name>,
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
    builds: [Build; 1],
    rare: bool,
    label: String,
    text: String,
}

#[derive(Serialize)]
struct ShownOmen<'a> {
    id: &'a Name,
    label: String,
    text: String,
}

#[derive(Serialize)]
struct ShownFavour {
    name: Name,
    text: String,
    /// Whether taking it begins a story, which no favour does: each comes on its own day.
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
    knack: Option<&'a Name>,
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
    let &Charter { ref law, school, build, rare, .. } = charter;
    let (label, text) = (law_name(&law.id, lang), law_text(law, &council.tuning, lang));
    ShownCharter { id: &law.id, school, builds: [build], rare, label, text }
}

fn omen<'a>(law: &'a Law, council: &Council, lang: Lang) -> ShownOmen<'a> {
    let text = omen_text(law, &council.tuning, lang);
    ShownOmen { id: &law.id, label: omen_name(&law.id, lang), text }
}

fn favour(family: Family, view: &View, lang: Lang) -> ShownFavour {
    ShownFavour { name: family.surname(), text: favour_of(family, view, lang), story: false }
}

fn errand(Story { family, errand, .. }: &Story, lang: Lang) -> ShownErrand {
    let id = Name::literal(family.keyword());
    ShownErrand { id, label: errand_title(*family, lang), last_day: errand.last_day }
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
        let boost = |gate| self.town.reading(gate).boost();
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
                .mascots()
                .map(|(pet, post)| ShownMascot {
                    name: &pet.name,
                    gate: post.gate,
                    knack: post.knack.as_ref().map(|knack| &knack.id),
                    boost: boost(post.gate),
                })
                .collect(),
            nights: self
                .nights
                .iter()
                .map(|night| ShownNight { wall: night.wall, purse: night.purse })
                .collect(),
            offer: council.today.offer.iter().map(|it| charter(it, council, lang)).collect(),
            charters: council.scroll.charters.iter().map(|charter| &charter.law.id).collect(),
            places: council.scroll.places,
            gilded: council.scroll.leaves().map(|it| &it.law.id).collect(),
            gold_leaves: council.gold_leaves(),
            crests: council.scroll.crests().map(Build::crest).collect(),
            omen: council.omen.as_ref().map(|it| omen(it, council, lang)),
            stake: council.stake.as_ref().map(|it| charter(it, council, lang)),
            dared: self.town.is_dared(),
            hard_letter: council.today.hard_letters.map(|it| it.rare.surname()),
            leaf_letter: council.today.hard_letters.map(|it| it.leaf.surname()),
            favours: council.today.favours.iter().map(|it| favour(*it, self, lang)).collect(),
            errands: council
                .errands()
                .filter(|_| !self.progress.over)
                .map(|it| errand(it, lang))
                .collect(),
            rank: self.rank,
            outcome: outcome(self, lang),
        }
    }
}
