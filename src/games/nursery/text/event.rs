//! Events, refusals and hints in words.

use super::picnic::{The, served};
use crate::{
    games::nursery::game::{Event, Plea, Reason, Refusal, Verdict},
    kit::text::{Lang, Say, Term, said_by_keyword, tr},
    rules::colony::{MAX_PETS, Mood, Need},
};

/// Beyond this many pleas, dawn tells only of the desperate, if there are any.
const FEW_PLEAS: usize = 3;

said_by_keyword! {
    Mood => "nursery-mood-",
    Need => "nursery-need-",
}

/// The pleas that share a need and a mood make one sentence, the desperate first.
fn grouped(pleas: &[Plea], lang: Lang) -> Vec<String> {
    let mut sentences = vec![];
    for mood in [Mood::Desperate, Mood::Asking] {
        for need in Need::BOTH {
            let alike = pleas.iter().filter(|plea| plea.mood == mood && plea.need == need);
            let names: Vec<_> = alike.map(|plea| &plea.name).collect();
            if !names.is_empty() {
                let id = format!("nursery-plea-{need}-{mood}");
                sentences.push(tr!(lang, id, count = names.len(), names = lang.list(names)));
            }
        }
        if pleas.len() > FEW_PLEAS && !sentences.is_empty() {
            break;
        }
    }
    sentences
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
            Self::Cared { name, roll, mood, tasting: Some(tasting), .. } => {
                served(name, *roll, *mood, tasting, lang)
            }
            Self::Cared { need, name, day, roll, mood, tasting: None } => {
                let deed = tr!(lang, format!("nursery-deed-{need}-{day}"), name);
                tr!(lang, format!("nursery-cared-{need}"), deed, roll, mood)
            }
            Self::Guessed(verdict) => verdict.say(lang),
            Self::Renamed { old, new } => tr!(lang, "nursery-renamed", old, new),
            Self::Died { name, age } => tr!(lang, "nursery-died", name, age),
            Self::Grown { name, form: None } => tr!(lang, "nursery-grown", name),
            Self::Grown { name, form: Some(form) } => tr!(lang, "picnic-grown", name, form),
            Self::Aided(aid) => aid.say(lang),
            Self::Dawn { day, pleas, weather } => {
                let mut sentences = vec![tr!(lang, "nursery-dawn", day)];
                if weather.is_storm() {
                    sentences.push(tr!(lang, format!("picnic-tonight-{weather}")));
                }
                sentences.extend(grouped(pleas, lang));
                sentences.join(" ")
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
            Self::TooManyGuests { most } => tr!(lang, "picnic-too-many", most),
            Self::NotInBasket { word, need, basket } => {
                let known = lang.list(basket.iter().map(|treat| treat.say(lang)));
                tr!(lang, format!("picnic-not-in-basket-{need}"), word, known)
            }
            Self::NoBasket => tr!(lang, "picnic-no-basket"),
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
            Self::Taste { name, treat, kinds } => {
                tr!(lang, "picnic-why-taste", name, treat = The(*treat), kinds)
            }
            Self::Favourite { name, treat } => {
                tr!(lang, "picnic-why-favourite", name, treat = The(*treat))
            }
            Self::Share { name, treat, sharers } => {
                let count = sharers.len();
                tr!(
                    lang,
                    "picnic-why-share",
                    name,
                    treat = The(*treat),
                    count,
                    sharers = lang.list(sharers)
                )
            }
            Self::AllDone => tr!(lang, "nursery-why-all-done"),
            Self::LastDay => tr!(lang, "nursery-why-last-day"),
        }
    }
}
