//! The Duel in words: its units, its runes, and its refusals.

mod ending;
mod news;
mod show;

pub use ending::{deadliest, headline, lesson, round_by_round, standings, tally};
pub use news::{Medium, in_brief, reason, sequel_sentence, tell};
pub use show::rule_book;

use super::game::{
    Duellist, Field, Forecast, Ground, Refusal, Remark, Side, Talent, Toll, Unit, UnitId,
};
use crate::{
    games::arena::text::counted,
    kit::text::{Lang, Say, boost_sign, rune_words, said_by_keyword, shortened, tr},
    rules::arena::Rune,
};

said_by_keyword! { Duellist => "duel-name-" }

/// `8 orcs`. One that has fallen is remembered at its full size.
pub fn headcount(unit: &Unit, lang: Lang) -> String {
    let troop = &unit.troop;
    counted(lang, &unit.race, if troop.stands() { troop.standing() } else { troop.heads() })
}

pub fn unit_name(unit: &Unit, lang: Lang) -> String {
    unit.name.as_ref().map_or_else(|| headcount(unit, lang), ToString::to_string)
}

/// `B (8 orcs)`. The letter tells two units of a race apart, and stays as they shrink.
pub fn label(field: &Field, id: UnitId, lang: Lang) -> String {
    format!("{} ({})", id.letter(), unit_name(field.unit(id), lang))
}

/// `horde ×0.75`: what the sum of its weapons is multiplied by.
pub fn formation(unit: &Unit, lang: Lang) -> String {
    let formation = unit.troop.formation;
    format!("{} ×{}", formation.say(lang), lang.amount(formation.multiplier()))
}

pub fn weapon_name(unit: &Unit, lang: Lang) -> String {
    let kind = || lang.term(unit.troop.weapon.kind().as_str());
    unit.weapon_name.as_ref().map_or_else(kind, ToString::to_string)
}

/// `+15` or `×2`, for what a rune does to strength and to protection.
pub fn signs(rune: Rune, lang: Lang) -> [Option<String>; 2] {
    let boosts = [rune.rule().strength, rune.rule().protection];
    boosts.map(|boost| Some(boost_sign(rune, boost?, lang)))
}

/// `amplified +15`.
pub fn rune_name(rune: Rune, lang: Lang) -> String {
    let kind = rune.kind().say(lang);
    match signs(rune, lang) {
        [Some(sign), _] | [None, Some(sign)] => format!("{kind} {sign}"),
        [None, None] => kind,
    }
}

pub fn rune_effect(rune: Rune, lang: Lang) -> String {
    rune_words("duel-rune-", rune, lang)
}

/// `8 orcs: strength 300 → 480.` None for a rune that changes neither figure.
pub fn rune_gain(field: &Field, id: UnitId, rune: Rune, lang: Lang) -> Option<String> {
    let unit = field.unit(id);
    let [before, after] =
        [unit.troop.power(), unit.power_with(rune)].map(|power| field.ground.bounded(power));
    let figures = [
        ("duel-gain-strength", before.strength, after.strength),
        ("duel-gain-protection", before.protection, after.protection),
    ];
    let (id, from, to) = figures.into_iter().find(|(_, from, to)| from != to)?;
    Some(tr!(lang, id, unit = unit_name(unit, lang), from = from.rounded(), to = to.rounded()))
}

/// `2 fall`. None where nobody does.
pub fn toll(Forecast { fallen, .. }: Forecast, lang: Lang) -> Option<String> {
    (fallen > 0).then(|| tr!(lang, "duel-fall", fallen))
}

impl Say for Talent {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, format!("duel-talent-{}", self.keyword()))
    }
}

/// What a talent does, in a sentence.
pub fn talent_rule(talent: Talent, lang: Lang) -> String {
    let id = format!("duel-talent-{}-rule", talent.keyword());
    match talent {
        Talent::Pounce { times } => tr!(lang, id, times),
        Talent::Rage => tr!(lang, id),
        Talent::Regrow { care } => tr!(lang, id, care),
        Talent::Guard { share } => tr!(lang, id, percent = share * 100),
    }
}

impl Say for Ground {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, format!("duel-ground-{}", self.keyword()))
    }
}

/// What a ground changes, in a sentence.
pub fn ground_rule(ground: Ground, lang: Lang) -> String {
    ground_words(ground, "rule", lang)
}

/// Its name and its rule, short enough to stay over the field.
pub fn ground_motto(ground: Ground, lang: Lang) -> String {
    ground_words(ground, "motto", lang)
}

fn ground_words(ground: Ground, sort: &str, lang: Lang) -> String {
    let id = format!("duel-ground-{}-{sort}", ground.keyword());
    match ground {
        Ground::Meadow | Ground::Bridges | Ground::Sands => tr!(lang, id),
        Ground::Marsh { most } => tr!(lang, id, most),
        Ground::Eclipse { first } => tr!(lang, id, first),
    }
}

/// What is to come as things stand: what passing would bring, the next round, or how a tie would end.
pub fn outlook(field: &Field, lang: Lang) -> Option<String> {
    let say = |id: &str, side: Side| {
        let who = field.who(side);
        tr!(lang, id, id = who.to_string(), who)
    };
    let [blue, red] = field.head_counts();
    if field.is_last_round() {
        let [own, theirs] = [Side::Blue, Side::Red].map(|it| field.army(it).vitality());
        (blue == red).then(|| tr!(lang, "duel-next-tie", own, theirs))
    } else if !field.is_muster() {
        Some(say("duel-next-opens", field.opener(field.round + 1)))
    } else if field.moves_made == 0 {
        Some(say("duel-turn-twice-next", field.turn.other()))
    } else {
        let could_lead = field.lead.is_none() && !field.awaits_rival() && blue.min(red) > 0;
        could_lead.then(|| match field.best_opening() {
            Some(Toll { attacker, fallen, .. }) => {
                tr!(lang, "duel-pass-fells", attacker = attacker.letter(), fallen)
            }
            None => say("duel-pass-opens", field.turn),
        })
    }
}

/// `+10 × 5 fighters × 1.5 (battalion)`, for a rune that adds.
pub fn rune_sum(unit: &Unit, rune: Rune, lang: Lang) -> Option<String> {
    let sign = signs(rune, lang).into_iter().flatten().find(|sign| sign.starts_with('+'))?;
    let (count, formation) = (unit.troop.standing(), unit.troop.formation);
    Some(tr!(lang, "duel-rune-sum", sign, count, formation, times = formation.multiplier()))
}

impl Say for Remark {
    fn say(&self, lang: Lang) -> String {
        let words = tr!(lang, format!("rival-{}-{}-{}", self.rival, self.cue, self.line));
        tr!(lang, "duel-quoted", words)
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Over => tr!(lang, "common-refused-over"),
            Self::MusterIsOver => tr!(lang, "duel-refused-muster-is-over"),
            Self::NoBattleYet => tr!(lang, "duel-refused-no-battle-yet"),
            Self::NoSuchOffer { most } => tr!(lang, "duel-refused-no-such-offer", most),
            Self::Sold => tr!(lang, "duel-refused-sold"),
            Self::NotAUnit => tr!(lang, "duel-refused-not-a-unit"),
            Self::NotARune => tr!(lang, "duel-refused-not-a-rune"),
            Self::PurseShort { price, purse } => tr!(lang, "duel-refused-purse", price, purse),
            Self::NoPlace => tr!(lang, "duel-refused-no-place"),
            Self::TooManyRunes { most } => tr!(lang, "duel-refused-runes", most),
            Self::NoSuchUnit(name) => {
                tr!(lang, "duel-refused-no-such-unit", name = shortened(name.as_str()))
            }
            Self::OutOfTurn { turn, owner } => {
                tr!(lang, "duel-refused-out-of-turn", id = turn.to_string(), turn, owner)
            }
            Self::OwnSide => tr!(lang, "duel-refused-own-side"),
            Self::Fallen => tr!(lang, "duel-refused-fallen"),
            Self::HasStruck => tr!(lang, "duel-refused-has-struck"),
            Self::OutOfReach => tr!(lang, "duel-refused-out-of-reach"),
            Self::RivalsUnit(rival) => tr!(lang, "duel-refused-rivals-unit", rival),
            Self::NameTaken(name) => tr!(lang, "duel-refused-name-taken", name),
        }
    }
}
