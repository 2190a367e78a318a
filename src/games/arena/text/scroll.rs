//! The scroll's figures, in few digits however large they grow.

use crate::{
    games::arena::game::{Firing, Reading, Way},
    kit::text::{Lang, Say, tr},
    rules::{Amount, Name, content::Sort},
};

/// `855`, `12k`, `3.4M` or `12B`: never more than four columns of figures.
pub fn short(lang: Lang, amount: Amount) -> String {
    const MILLION: u64 = 1_000_000;
    const BILLION: u64 = 1000 * MILLION;
    let whole = amount.rounded().hundredths() / 100;
    let in_units = |unit: u64| match whole / unit {
        ..10 => lang.amount(Amount::from_hundredths(whole * 10 / unit * 10)),
        many => many.to_string(),
    };
    match whole {
        ..10_000 => whole.to_string(),
        10_000..MILLION => format!("{}k", whole / 1000),
        MILLION..BILLION => format!("{}M", in_units(MILLION)),
        _ => tr!(lang, "arena-billions", n = in_units(BILLION)),
    }
}

/// With its fractions, unless it is too long to be read at a glance.
pub fn figure(lang: Lang, amount: Amount) -> String {
    if amount < Amount::whole(10_000) { lang.amount(amount) } else { short(lang, amount) }
}

/// `+60`, or `×1.5`.
pub fn signed(lang: Lang, way: Way, figure: Amount) -> String {
    match way {
        Way::Add if figure < Amount::whole(100) => format!("+{}", lang.amount(figure)),
        Way::Add => format!("+{}", short(lang, figure)),
        Way::Times if figure < Amount::whole(10) => format!("×{}", lang.amount(figure)),
        Way::Times => format!("×{}", short(lang, figure)),
    }
}

/// Of a charter, a crest, a favour or a knack.
pub fn source_name(lang: Lang, source: &Name) -> String {
    let own =
        [Sort::Charter, Sort::Omen].into_iter().find_map(|it| lang.packs_name(it, source.as_str()));
    own.or_else(|| lang.try_message(&format!("perk-{source}")))
        .unwrap_or_else(|| source.to_string())
}

impl Say for Firing {
    fn say(&self, lang: Lang) -> String {
        format!("{} {}", signed(lang, self.way, self.figure), source_name(lang, &self.source))
    }
}

/// None where the scroll changes nothing.
pub fn sum_in_words(lang: Lang, reading: &Reading) -> Option<String> {
    let fired = reading.firings.iter().filter(|firing| !firing.is_idle);
    let steps = fired.map(|firing| firing.say(lang)).collect::<Vec<_>>().join(", ");
    let (before, after) = (short(lang, reading.strength), short(lang, reading.total()));
    (reading.total() != reading.strength).then(|| tr!(lang, "arena-show-sum", before, steps, after))
}
