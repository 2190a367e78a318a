//! A law's sentences are composed from its effects, so that they cannot drift from what it does.

use crate::{
    games::{
        arena::{
            Reading, Way,
            text::{headcount, signed, source_name},
        },
        campaign::game::{Build, Condition, Effect, Gift, Law, Per, Sum, Trend, Trigger, Tuning},
    },
    kit::text::{Lang, Say, said_by_keyword, sentence, tr},
    rules::{Keyword, Name, content::Sort},
};

said_by_keyword!(Build => "perk-build-", Trigger => "perk-per-");

/// Of a charter, a crest, a favour or a knack.
pub fn law_name(id: &Name, lang: Lang) -> String {
    source_name(lang, id)
}

/// A line that says nothing of its rules.
pub fn flavour(id: &Name, lang: Lang) -> String {
    let own = lang.packs_words(Sort::Charter, id.as_str(), |guise| &guise.line);
    own.or_else(|| lang.try_message(&format!("perk-{id}-line"))).unwrap_or_default()
}

/// What one charter adds or multiplies at a gate, and whether it fires there.
pub fn figures_of(charter: &Name, reading: &Reading, lang: Lang) -> (String, bool) {
    let own = || reading.firings.iter().filter(|firing| firing.source == *charter);
    let Some(first) = own().min_by_key(|it| it.is_idle) else { return Default::default() };
    // One that repeats two others fires twice, and two of a sort make one figure.
    let alike = own().filter(|it| it.way == first.way && it.is_idle == first.is_idle);
    let figure = alike.map(|it| it.figure).reduce(|one, other| match first.way {
        Way::Add => one + other,
        Way::Times => one * other,
    });
    (signed(lang, first.way, figure.unwrap_or_default()), !first.is_idle)
}

/// A sentence for each effect.
pub fn law_text(law: &Law, tuning: &Tuning, lang: Lang) -> String {
    let settings = law
        .settings
        .iter()
        .map(|(knob, n)| tr!(lang, format!("pack-sets-{}", knob.keyword().replace('.', "-")), n));
    let effects = law.effects.iter().map(|effect| sentence(&clause(effect, tuning, lang)));
    settings.chain(effects).collect::<Vec<_>>().join(" ")
}

/// One sentence. A favour's perks last one night.
pub fn favour_text(favour: &Law, tuning: &Tuning, lang: Lang) -> String {
    let said = |effect: &Effect| match effect {
        Effect::Perk(edge) => tr!(lang, "perk-tonight", edge),
        _ => clause(effect, tuning, lang),
    };
    sentence(&lang.list(favour.effects.iter().map(said)))
}

/// With no capital and no full stop.
fn clause(effect: &Effect, tuning: &Tuning, lang: Lang) -> String {
    match effect {
        Effect::Add(sum) => sum_clause(Way::Add, sum, lang),
        Effect::Times(sum) => sum_clause(Way::Times, sum, lang),
        Effect::Repeats(reach) => tr!(lang, format!("perk-repeats-{reach}")),
        Effect::Hastens(reach) => tr!(lang, format!("perk-hastens-{reach}")),
        Effect::Now(gift) => gift_clause(gift, tuning, lang),
        Effect::On { trigger, gift } => {
            format!("{}, {}", trigger.say(lang), gift_clause(gift, tuning, lang))
        }
        Effect::Perk(edge) => edge.say(lang),
        Effect::FreePress => tr!(lang, "perk-no-censors"),
        Effect::FreeGuard => tr!(lang, "perk-free-guard"),
    }
}

fn sum_clause(way: Way, sum: &Sum, lang: Lang) -> String {
    let said = |figure| match (way, signed(lang, way, figure)) {
        (Way::Add, figure) => tr!(lang, "perk-sum-a-head", figure),
        (Way::Times, figure) => figure,
    };
    let base = said(sum.base);
    let each = lang.amount(sum.each);
    let per = sum.per.map(|per| match per {
        Per::Deed(trigger) => trigger.say(lang),
        Per::AtTheGate(measure) => tr!(lang, format!("perk-per-{measure}")),
        Per::InTown(holding) => tr!(lang, format!("perk-per-{holding}")),
    });
    let mut words = match per {
        None => base,
        Some(per) if sum.trend == Some(Trend::Fades) => {
            tr!(lang, "perk-sum-fades", base, each, per)
        }
        Some(per) if sum.base.is_zero() => format!("{}, {per}", said(sum.each)),
        Some(per) if sum.trigger().is_some() && sum.trend.is_none() => {
            tr!(lang, "perk-sum-rises", base, each, per)
        }
        Some(per) => tr!(lang, "perk-sum-grows", base, each, per),
    };
    words = tr!(lang, "perk-sum-of", words);
    if sum.trend == Some(Trend::SinceDayOne) {
        words = tr!(lang, "perk-sum-since", words);
    }
    let when = sum.when.map(|when| match when {
        Condition::AtTheGate(when) => when.say(lang),
        Condition::InTown(standing) => tr!(lang, format!("perk-when-{standing}")),
    });
    words = match when {
        // After a count, it would seem to bear on the count alone.
        Some(when) if sum.per.is_some() => tr!(lang, "perk-sum-only", when, words),
        Some(when) => format!("{words} {when}"),
        None => words,
    };
    match sum.lost_on {
        Some(loss) => tr!(lang, "perk-sum-lost", words, loss),
        None => words,
    }
}

/// With the tuning, a recruit can be named and priced.
fn gift_clause(gift: &Gift, tuning: &Tuning, lang: Lang) -> String {
    let Gift::Recruit(id) = gift else { return gift.say(lang) };
    let offer = tuning.recruits.get(id).and_then(|it| Some((it.company()?, it.price)));
    let Some((company, price)) = offer else { return gift.say(lang) };
    tr!(lang, "perk-gift-recruit", ware = headcount(lang, company), price)
}

impl Say for Gift {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Coins(n) => tr!(lang, "perk-gift-coins", n),
            Self::Stamp => tr!(lang, "perk-gift-stamp"),
            Self::Prize(rune) => tr!(lang, "perk-gift-prize", rune),
            Self::Rare => tr!(lang, "perk-gift-rare"),
            Self::Stones(n) => tr!(lang, "perk-gift-stones", n),
            Self::Care(n) => tr!(lang, "perk-gift-care", n = n.ceil()),
            Self::Heads(n) => tr!(lang, "perk-gift-heads", n),
            Self::Recruit(_) => tr!(lang, "perk-gift-offer"),
            Self::Steps(n) => tr!(lang, "perk-gift-steps", n),
            Self::Map(_) => tr!(lang, "perk-gift-map"),
            Self::Salve(n) => tr!(lang, "perk-gift-salve", n),
            Self::Meal => tr!(lang, "perk-gift-meal"),
            Self::Playtime => tr!(lang, "perk-gift-playtime"),
            Self::Treat(n) => tr!(lang, "perk-gift-treat", n),
        }
    }
}
