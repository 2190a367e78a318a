//! What a kind of rune does, and how a pack says it.

use std::{fmt, sync::LazyLock};

use internment::Intern;
use serde::{Deserialize, Serialize, Serializer};

use super::{
    flaw::Flaw,
    guise::Sort,
    reader::{Reader, Table, Value},
};
use crate::rules::{Amount, Name, keywords};

pub(super) const KEYS: &[&str] =
    &["strength", "protection", "pierces", "when", "blows", "days", "n", "price", "aliases"];
const BOOST_KEYS: &[&str] = &["add", "times", "per"];
const MOST_ADDED: u32 = 1000;
const MOST_TIMES: u32 = 10;
const LONGEST: u32 = 100;
const USUAL_PRICE: Amount = Amount::whole(15);
const MOST_PRICE: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Number {
    /// The rune's own.
    N,
    #[serde(untagged)]
    Fixed(Amount),
}

/// What a rune does to one figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Boost {
    Add(Number),
    AddPerWound(Number),
    Times(Number),
}

keywords!(
    /// What a boost counts.
    enum Per {
        Wound = "wound",
    }
);

keywords!(
    /// The state of a wielder.
    pub enum Health {
        Unhurt = "unhurt",
        Hurt = "hurt",
        BelowHalf = "below-half",
    }
);

keywords!(
    /// What uses a rune up.
    pub enum Wear {
        Blow = "blows",
        Day = "days",
    }
);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RuneRule {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strength: Option<Boost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub protection: Option<Boost>,
    /// It changes the two figures only then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when: Option<Health>,
    /// Without it, the rune lasts for ever.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lasts: Option<(Wear, Number)>,
    /// The target's protection counts half.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub pierces: bool,
}

/// A rune as a pack lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuneEntry {
    pub name: Name,
    pub aliases: Vec<Name>,
    pub rule: RuneRule,
    /// The number that a pack's rune is dealt with, and what a market asks for it.
    pub n: Option<Amount>,
    pub price: Amount,
}

/// A name and its rule. The bots copy millions of runes, so each kind is kept once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuneKind(Intern<(Name, RuneRule)>);

impl Boost {
    pub fn number(self) -> Number {
        let (Self::Add(number) | Self::AddPerWound(number) | Self::Times(number)) = self;
        number
    }
}

impl RuneRule {
    pub fn boosts(&self) -> impl Iterator<Item = Boost> + use<> {
        self.strength.into_iter().chain(self.protection)
    }

    pub fn boosts_by_n(&self) -> bool {
        self.boosts().any(|boost| boost.number() == Number::N)
    }

    pub fn lasts_n(&self) -> bool {
        matches!(self.lasts, Some((_, Number::N)))
    }

    pub fn takes_number(&self) -> bool {
        self.boosts_by_n() || self.lasts_n()
    }

    pub fn wear(&self) -> Option<Wear> {
        self.lasts.map(|(wear, _)| wear)
    }

    /// Whether it does the same at every moment.
    pub fn is_steady(&self) -> bool {
        let counts = self.boosts().any(|boost| matches!(boost, Boost::AddPerWound(_)));
        !counts && self.when.is_none() && self.lasts.is_none()
    }
}

impl RuneEntry {
    pub fn builtin() -> &'static [Self] {
        static ALL: LazyLock<Vec<RuneEntry>> = LazyLock::new(|| {
            let source = include_str!("../../../assets/runes.toml");
            Reader::builtin(source, Sort::Rune, KEYS, |reader, table| Some(read(reader, table)))
        });
        &ALL
    }

    pub fn kind(&self) -> RuneKind {
        RuneKind::new(self.name.clone(), self.rule)
    }
}

impl RuneKind {
    pub fn new(name: Name, rule: RuneRule) -> Self {
        Self(Intern::new((name, rule)))
    }

    pub fn builtin(name: &str) -> Option<Self> {
        static ALL: LazyLock<Vec<RuneKind>> =
            LazyLock::new(|| RuneEntry::builtin().iter().map(RuneEntry::kind).collect());
        ALL.iter().copied().find(|kind| kind.name().as_str() == name)
    }

    pub fn is_builtin(self) -> bool {
        Self::builtin(self.name().as_str()) == Some(self)
    }

    pub fn name(self) -> &'static Name {
        &self.0.as_ref().0
    }

    pub fn rule(self) -> &'static RuneRule {
        &self.0.as_ref().1
    }
}

impl fmt::Display for RuneKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(out)
    }
}

impl Serialize for RuneKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

pub(super) fn read(reader: &mut Reader, table: &Table) -> RuneEntry {
    let rule = RuneRule {
        strength: read_boost(reader, table, "strength"),
        protection: read_boost(reader, table, "protection"),
        when: reader.typed(table, "when"),
        lasts: read_life(reader, table),
        pierces: reader.switch(table, "pierces"),
    };
    let has_figures = table.has("strength") || table.has("protection");
    if !has_figures && (!rule.pierces || table.has("when")) {
        reader.report(table.offset, Flaw::MissingKey { key: "strength" });
    }
    RuneEntry {
        name: table.name.clone(),
        aliases: reader.aliases(table),
        rule,
        n: rule.takes_number().then(|| read_n(reader, table, &rule)),
        price: reader.amount_in(table, "price", 0..=MOST_PRICE).unwrap_or(USUAL_PRICE),
    }
}

fn read_boost(reader: &mut Reader, table: &Table, key: &'static str) -> Option<Boost> {
    let boost = reader.nested(table, table.optional(key)?, key, BOOST_KEYS)?;
    let per: Option<Per> = reader.typed(&boost, "per");
    let flaw = match (boost.has("add"), boost.has("times")) {
        (true, false) => {
            let number =
                read_number(&boost, "add", |key| reader.amount_in(&boost, key, 0..=MOST_ADDED))?;
            return Some(if per.is_some() {
                Boost::AddPerWound(number)
            } else {
                Boost::Add(number)
            });
        }
        (false, true) if per.is_none() => {
            let fixed = |key| reader.amount_in(&boost, key, 0..=MOST_TIMES);
            return read_number(&boost, "times", fixed).map(Boost::Times);
        }
        (false, true) => Flaw::OnlyWith { key: "per", other: "add" },
        (true, true) | (false, false) => Flaw::OneOf { keys: ["add", "times"] },
    };
    reader.report(boost.offset, flaw);
    None
}

fn read_life(reader: &mut Reader, table: &Table) -> Option<(Wear, Number)> {
    let (wear, key) = match (table.has("blows"), table.optional("days")) {
        (true, Some(days)) => {
            reader.report(days.span().start, Flaw::OneOf { keys: ["blows", "days"] });
            return None;
        }
        (true, None) => (Wear::Blow, "blows"),
        (false, _) => (Wear::Day, "days"),
    };
    let fixed = |key| reader.whole_in(table, key, 1..=LONGEST).map(Amount::whole);
    Some((wear, read_number(table, key, fixed)?))
}

fn read_number(
    table: &Table,
    key: &'static str,
    fixed: impl FnOnce(&'static str) -> Option<Amount>,
) -> Option<Number> {
    let is_n = |value: &Value| {
        value.get_ref().as_str().is_some_and(|word| word.trim().eq_ignore_ascii_case("n"))
    };
    if is_n(table.optional(key)?) { Some(Number::N) } else { fixed(key).map(Number::Fixed) }
}

/// It keeps to the limits of whatever it stands for.
fn read_n(reader: &mut Reader, table: &Table, rule: &RuneRule) -> Amount {
    let multiplies = rule.boosts().any(|boost| boost == Boost::Times(Number::N));
    let (usual, most) = match (multiplies, rule.lasts_n()) {
        (true, _) => (2, MOST_TIMES),
        (false, true) => (3, LONGEST),
        (false, false) => (5, MOST_ADDED),
    };
    let n = if rule.lasts_n() {
        reader.whole_in(table, "n", 1..=most).map(Amount::whole)
    } else {
        reader.amount_between(table, "n", Amount::from_hundredths(1), Amount::whole(most))
    };
    n.unwrap_or(Amount::whole(usual))
}
