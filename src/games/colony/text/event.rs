//! Events, refusals and hints in words.

use super::picnic::{The, served};
use crate::{
    games::colony::game::{Event, Plea, Reason, Refusal, Verdict},
    kit::text::{Lang, Say, Term, said_by_keyword, tr},
    rules::colony::{MAX_PETS, Mood, Need, Variant},
};

/// Beyond this many pleas, dawn tells only of the desperate, if there are any.
const FEW_PLEAS: usize = 3;

said_by_keyword! {
    Mood => "colony-mood-",
    Need => "colony-need-",
}

/// The pleas that share a need and a mood make one sentence, the desperate first.
fn grouped(pleas: &[Plea], lang: Lang) -> Vec<String> {
    let mut sentences = vec![];
    for mood in [Mood::Desperate, Mood::Asking] {
        for need in Need::BOTH {
            let alike = pleas.iter().filter(|plea| plea.mood == mood && plea.need == need);
            let names: Vec<_> = alike.map(|plea| &plea.name).collect();
            if !names.is_empty() {
                let id = format!("colony-plea-{need}-{mood}");
                sentences.push(tr!(lang, id, count = names.len(), names = lang.list(names)));
            }
        }
        if pleas.len() > FEW_PLEAS && !sentences.is_empty() {
            break;
        }
    }
    sentences
}

/// At the Picnic most pets are asking on most days, so only the desperate are news.
fn in_the_red(pleas: &[Plea], lang: Lang) -> Option<String> {
    let desperate = pleas.iter().filter(|plea| plea.mood == Mood::Desperate);
    let mut names: Vec<_> = desperate.map(|plea| &plea.name).collect();
    names.dedup();
    (!names.is_empty())
        .then(|| tr!(lang, "picnic-plea", count = names.len(), names = lang.list(&names)))
}

impl Say for Verdict {
    fn say(&self, lang: Lang) -> String {
        let id = if self.right { "colony-guess-right" } else { "colony-guess-wrong" };
        tr!(lang, id, name = self.name, kind = Term(&self.kind))
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Cared { name, roll, tasting: Some(tasting), .. } => {
                served(name, *roll, tasting, lang)
            }
            Self::Cared { need, name, day, roll, mood, tasting: None } => {
                let deed = tr!(lang, format!("colony-deed-{need}-{day}"), name);
                tr!(lang, format!("colony-cared-{need}"), deed, roll, mood)
            }
            Self::PlainCare => String::new(),
            Self::Guessed(verdict) => verdict.say(lang),
            Self::Wished { name, form } => tr!(lang, "picnic-wished", name, form),
            Self::Granted { name, form, terms } => {
                tr!(lang, "picnic-granted", name, form, gift = terms.gift, points = terms.points)
            }
            Self::Renamed { old, new } => tr!(lang, "colony-renamed", old, new),
            Self::Died { name, age } => tr!(lang, "colony-died", name, age),
            Self::Grown { name, form: None } => tr!(lang, "colony-grown", name),
            Self::Grown { name, form: Some(form) } => tr!(lang, "picnic-grown", name, form),
            Self::Dawn { day, egg, pleas, weather, variant } => {
                let mut sentences = vec![tr!(lang, "colony-dawn", day)];
                sentences.extend(egg.iter().map(|name| tr!(lang, "picnic-egg", name)));
                if weather.is_storm() {
                    sentences.push(tr!(lang, format!("picnic-tonight-{weather}")));
                }
                if *variant == Variant::Classic {
                    sentences.extend(grouped(pleas, lang));
                } else {
                    sentences.extend(in_the_red(pleas, lang));
                }
                sentences.join(" ")
            }
            Self::Ended { score } => tr!(lang, "colony-ended", score),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NoPets => tr!(lang, "colony-no-pets", most = MAX_PETS),
            Self::TooManyPets => tr!(lang, "colony-too-many-pets", most = MAX_PETS),
            Self::TooManyGuests { most } => tr!(lang, "picnic-too-many", most),
            Self::NotInBasket { word, need, basket } => {
                let known = lang.list(basket.iter().map(|treat| treat.say(lang)));
                tr!(lang, format!("picnic-not-in-basket-{need}"), word, known)
            }
            Self::NoBasket => tr!(lang, "picnic-no-basket"),
            Self::NameTaken { name } => tr!(lang, "colony-name-taken", name),
            Self::UnknownPet { name, known } => {
                tr!(lang, "colony-unknown-pet", name, known = lang.list(known))
            }
            Self::UnknownKind { word, known } => {
                tr!(lang, "colony-unknown-kind", word, known = lang.terms(known))
            }
            Self::Dead { name } => tr!(lang, "colony-dead", name),
            Self::CareUsed { need } => tr!(lang, format!("colony-used-{need}")),
            Self::AlreadyGuessed { name } => tr!(lang, "colony-already-guessed", name),
            Self::NoWishes => tr!(lang, "picnic-no-wishes"),
            Self::NoWishYet { name, day } => tr!(lang, "picnic-no-wish-yet", name, day),
            Self::AlreadyWishing { name } => tr!(lang, "picnic-already-wishing", name),
            Self::NotWished { name, offered } => {
                let forms = lang.list(offered.iter().map(|form| form.say(lang)));
                tr!(lang, "picnic-not-wished", name, count = offered.len(), forms)
            }
            Self::NotPlain => tr!(lang, "picnic-not-plain"),
            Self::Over => tr!(lang, "colony-over"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Rescue { name, need, risk } => {
                tr!(lang, format!("colony-why-rescue-{need}"), name, risk)
            }
            Self::Triage { name, passed } => tr!(lang, "colony-why-triage", name, passed),
            Self::Reserve { name, need } => tr!(lang, format!("colony-why-reserve-{need}"), name),
            Self::Kind { name, kind, odds } => {
                tr!(lang, "colony-why-kind", name, kind = Term(kind), odds)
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
            Self::Wish { name, form } => tr!(lang, "picnic-why-wish", name, form),
            Self::Step { name, treat, wisher } => {
                tr!(lang, "picnic-why-step", name, treat = The(*treat), wisher)
            }
            Self::AllDone => tr!(lang, "colony-why-all-done"),
            Self::LastDay => tr!(lang, "colony-why-last-day"),
        }
    }
}
