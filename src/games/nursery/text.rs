//! The colony in words.

use super::game::{Event, PetView, Plea, Reason, Refusal, Verdict, View};
use crate::{
    kit::text::{Describe, Lang, Say, Term, said_by_keyword, tr},
    rules::{
        colony::{ByNeed, MAX_PETS, Mood, Need, State},
        content::PetKind,
    },
};

/// How many lines a tamagoshi has for each feeling: one for each day of its life.
const LINES: usize = 10;
/// Beyond this many pleas, dawn tells only of the desperate, if there are any.
const FEW_PLEAS: usize = 3;

said_by_keyword! {
    Mood => "nursery-mood-",
    Need => "nursery-need-",
}

/// The pleas that share a need and a mood make one sentence, the desperate first.
fn grouped(pleas: &[Plea], lang: Lang) -> impl Iterator<Item = String> {
    let cases = [Mood::Desperate, Mood::Asking].map(|mood| Need::BOTH.map(|need| (mood, need)));
    let crowded = pleas.len() > FEW_PLEAS && pleas.iter().any(|plea| plea.mood == Mood::Desperate);
    cases.into_iter().take(if crowded { 1 } else { 2 }).flatten().filter_map(move |(mood, need)| {
        let alike = pleas.iter().filter(|plea| plea.mood == mood && plea.need == need);
        let count = alike.clone().count();
        let names = lang.list(alike.map(|plea| &plea.name));
        (count > 0).then(|| tr!(lang, format!("nursery-plea-{need}-{mood}"), names, count))
    })
}

impl Say for Verdict {
    fn say(&self, lang: Lang) -> String {
        let id = if self.right { "nursery-guess-right" } else { "nursery-guess-wrong" };
        tr!(lang, id, name = self.name, kind = Term(&self.kind))
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Cared { need, name, day, roll, mood } => {
                let deed = tr!(lang, format!("nursery-deed-{need}-{day}"), name);
                tr!(lang, format!("nursery-cared-{need}"), deed, roll, mood)
            }
            Self::Guessed(verdict) => verdict.say(lang),
            Self::Died { name, age } => tr!(lang, "nursery-died", name, age),
            Self::Grown { name } => tr!(lang, "nursery-grown", name),
            Self::Dawn { day, pleas } => {
                let dawn = std::iter::once(tr!(lang, "nursery-dawn", day));
                dawn.chain(grouped(pleas, lang)).collect::<Vec<_>>().join(" ")
            }
            Self::Ended { score } => tr!(lang, "nursery-ended", score),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoPets => tr!(lang, "nursery-no-pets", most = MAX_PETS),
            Self::TooManyPets => tr!(lang, "nursery-too-many-pets", most = MAX_PETS),
            Self::NameTaken { name } => tr!(lang, "nursery-name-taken", name),
            Self::UnknownPet { name, known } => {
                tr!(lang, "nursery-unknown-pet", name, known = lang.list(known))
            }
            Self::UnknownKind { word, known } => {
                tr!(lang, "nursery-unknown-kind", word, known = lang.terms(known))
            }
            Self::Dead { name } => tr!(lang, "nursery-dead", name),
            Self::CareUsed { need } => tr!(lang, format!("nursery-used-{need}")),
            Self::AlreadyGuessed { name } => tr!(lang, "nursery-already-guessed", name),
            Self::Over => tr!(lang, "nursery-over"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Rescue { name, need, risk } => {
                tr!(lang, format!("nursery-why-rescue-{need}"), name, risk)
            }
            Self::Triage { name, passed } => tr!(lang, "nursery-why-triage", name, passed),
            Self::Reserve { name, need } => tr!(lang, format!("nursery-why-reserve-{need}"), name),
            Self::Kind { name, kind, odds } => {
                tr!(lang, "nursery-why-kind", name, kind = Term(kind), odds)
            }
            Self::AllDone => tr!(lang, "nursery-why-all-done"),
            Self::LastDay => tr!(lang, "nursery-why-last-day"),
        }
    }
}

/// What can still be given today.
pub fn care_left(view: &View, lang: Lang) -> String {
    let id = match view.care_left {
        ByNeed { energy: true, fun: true } => "nursery-left-both",
        ByNeed { energy: true, fun: false } => "nursery-left-meal",
        ByNeed { energy: false, fun: true } => "nursery-left-play",
        ByNeed { energy: false, fun: false } => "nursery-left-none",
    };
    tr!(lang, id)
}

/// What a kind loses each night.
pub fn habits(kind: &PetKind, lang: Lang) -> String {
    let id = if kind.fills { "nursery-habits-fills" } else { "nursery-habits" };
    tr!(lang, id, energy = kind.energy, fun = kind.fun)
}

/// What a pet says, which tells nothing that its moods do not. The dead say nothing.
pub fn speech(pet: &PetView, lang: Lang) -> Option<String> {
    let feeling = match pet.moods.map(|moods| (moods.energy, moods.fun)) {
        None if pet.state == State::Dead => return None,
        None => "farewell",
        Some((Mood::Desperate, _)) => "starving",
        Some((_, Mood::Desperate)) => "pining",
        Some((Mood::Asking, Mood::Asking)) if pet.body.is_multiple_of(2) => "bored",
        Some((Mood::Asking, _)) => "hungry",
        Some((_, Mood::Asking)) => "bored",
        Some((Mood::Fine, Mood::Fine)) => "content",
        Some(_) => "blissful",
    };
    let line = (usize::from(pet.age) + 3 * pet.body) % LINES;
    Some(tr!(lang, "nursery-speech", line = tr!(lang, format!("nursery-says-{feeling}-{line}"))))
}

/// Par, the day on which it slipped away, and what would have kept it.
pub fn hindsight(view: &View, lang: Lang) -> Option<String> {
    let hindsight = view.hindsight()?;
    let remedies = Need::BOTH.into_iter().filter_map(|need| {
        let name = &view.pets[hindsight.remedy[need]?].name;
        Some(tr!(lang, format!("nursery-remedy-{need}"), name))
    });
    Some(match hindsight.slipped {
        Some(day) => {
            tr!(lang, "nursery-par-slipped", par = hindsight.par, day, remedy = lang.list(remedies))
        }
        None => tr!(lang, "nursery-par-made", par = hindsight.par),
    })
}

pub fn sign(mood: Mood) -> &'static str {
    match mood {
        Mood::Desperate => "‼",
        Mood::Asking => "!",
        Mood::Fine => "○",
        Mood::Full => "★",
    }
}

/// One gauge's part of the chart on a single line, in signs.
pub fn signs(pet: &PetView, need: Need, lang: Lang) -> String {
    let days = pet.chart.iter().map(|day| match day[need].care {
        Some(care) => format!("{}({}{})", sign(day[need].dawn), care.roll, sign(care.mood)),
        None => sign(day[need].dawn).to_owned(),
    });
    format!("{:<8} {}", need.say(lang), days.collect::<Vec<_>>().join(" "))
}

fn history(pet: &PetView, need: Need, lang: Lang) -> String {
    let days = pet.chart.iter().map(|day| match day[need].care {
        Some(care) => {
            tr!(
                lang,
                "nursery-chart-care",
                dawn = day[need].dawn,
                roll = care.roll,
                mood = care.mood
            )
        }
        None => day[need].dawn.say(lang),
    });
    tr!(lang, "nursery-chart", need, days = days.collect::<Vec<_>>().join(", "))
}

fn describe_pet(pet: &PetView, lang: Lang) -> Vec<String> {
    let PetView { name, age, .. } = pet;
    let mut lines = vec![match (pet.moods, pet.state) {
        (Some(ByNeed { energy, fun }), _) => tr!(lang, "nursery-pet", name, age, energy, fun),
        (None, State::Grown) => tr!(lang, "nursery-pet-grown", name),
        (None, _) => tr!(lang, "nursery-pet-dead", name, age),
    }];
    let mut details = vec![];
    if pet.state == State::Alive && *age > 0 {
        details.extend(Need::BOTH.map(|need| history(pet, need, lang)));
    }
    details.extend(pet.guess.as_ref().map(|guess| guess.say(lang)));
    if let Some(truth) = &pet.truth {
        details.push(tr!(lang, "nursery-truth-kind", kind = Term(&truth.kind)));
        details.extend(Need::BOTH.map(|need| {
            let gauge = truth.gauges[need];
            let start = gauge.start;
            let max = gauge.max;
            let alert = gauge.alert;
            tr!(lang, "nursery-truth-gauge", need, start, max, alert)
        }));
    }
    lines.extend(details.into_iter().map(|line| format!("  {line}")));
    lines
}

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let day = self.progress.day;
        let score = self.progress.score;
        let mut lines = match self.ending {
            Some(_) => vec![tr!(lang, "nursery-ended", score)],
            None => vec![tr!(lang, "nursery-today", day, score), care_left(self, lang)],
        };
        lines.extend(self.pets.iter().flat_map(|pet| describe_pet(pet, lang)));
        if let Some(ending) = &self.ending {
            let [food, fun] =
                Need::BOTH.map(|need| lang.list(ending.dice.iter().map(|rolls| rolls[need])));
            lines.push(tr!(lang, "nursery-dice", food, fun));
        }
        lines.extend(hindsight(self, lang));
        lines
    }
}
