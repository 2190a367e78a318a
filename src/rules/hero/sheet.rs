//! A character as JSON: an export, or a sheet written by hand in English or French.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;
use uuid::Uuid;

use super::{Bag, Deed, Entry, Hero, Item, Journal, Position, Refusal, Status, journal::MAX_NOTE};
use crate::rules::{Amount, Dice, Keyword, Name, Text, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<u32>,
    id: Option<Uuid>,
    #[serde(alias = "nom")]
    name: Name,
    #[serde(alias = "pv", deserialize_with = "whole")]
    hp: i64,
    #[serde(default, deserialize_with = "coordinate")]
    x: i64,
    #[serde(default, deserialize_with = "coordinate")]
    y: i64,
    #[serde(default, alias = "statut", deserialize_with = "status")]
    status: Option<Status>,
    #[serde(alias = "capacite", alias = "capacité", default, deserialize_with = "capacity")]
    capacity: Option<Amount>,
    /// `hero show` gives it, but the items decide it.
    #[serde(default, alias = "charge", skip_serializing)]
    load: Ignored,
    #[serde(default, alias = "inventaire", alias = "objets", deserialize_with = "list")]
    items: Vec<Listed>,
    #[serde(default, deserialize_with = "list")]
    journal: Vec<Line>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Ignored;

impl<'de> Deserialize<'de> for Ignored {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        de::IgnoredAny::deserialize(deserializer).map(|_| Self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Listed {
    #[serde(alias = "nom")]
    name: Name,
    #[serde(alias = "poids", deserialize_with = "weight")]
    weight: Amount,
}

/// A journal entry as an export has it, or in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Value")]
enum Line {
    Typed(Entry),
    Words(Text),
}

impl TryFrom<Value> for Line {
    type Error = serde_json::Error;
    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let Value::String(words) = value else {
            return serde_json::from_slice(value.to_string().as_bytes()).map(Self::Typed);
        };
        let note = |words| Text::within(words, MAX_NOTE).map_err(de::Error::custom);
        match words
            .split_at_checked(Timestamp::WIDTH)
            .and_then(|(at, rest)| Some((at.parse().ok()?, rest)))
        {
            Some((at, rest)) => {
                Ok(Self::Typed(Entry { at, deed: Deed::Noted { text: note(rest)? } }))
            }
            None => note(&words).map(Self::Words),
        }
    }
}

/// A number as it was written, in quotes or not. None for `null`.
fn figure<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Null => Ok(None),
        Value::String(typed) => Ok(Some(typed.trim().to_owned())),
        // Spreadsheets write 80 as `80.0`, which prints as 80 again.
        Value::Number(number) => Ok(number.as_f64().map(|number| number.to_string())),
        _ => Err(de::Error::custom("expected a number")),
    }
}

fn read_whole<E: de::Error>(figure: Option<String>) -> Result<i64, E> {
    figure.and_then(|it| it.parse().ok()).ok_or_else(|| E::custom("expected a whole number"))
}

fn whole<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    read_whole(figure(deserializer)?)
}

fn coordinate<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    figure(deserializer)?.map_or(Ok(0), |figure| read_whole(Some(figure)))
}

fn weight<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Amount, D::Error> {
    figure(deserializer)?.unwrap_or_default().parse().map_err(de::Error::custom)
}

fn capacity<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Amount>, D::Error> {
    figure(deserializer)?.map(|figure| figure.parse().map_err(de::Error::custom)).transpose()
}

fn list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

fn status<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Status>, D::Error> {
    let known = &["offline", "online", "in_combat", "ko"];
    let find = |word: String| {
        Status::find(&word.trim().replace([' ', '-'], "_"))
            .ok_or_else(|| de::Error::unknown_variant(&word, known))
    };
    Option::<String>::deserialize(deserializer)?.map(find).transpose()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSheet {
    Broken(Refusal),
    StatusContradictsHp { hp: u8, status: Status },
}

impl Sheet {
    pub const FORMAT: u32 = 1;

    /// Whether the game wrote this sheet, and so may replace it.
    pub fn is_export(&self) -> bool {
        self.format.is_some() && self.id.is_some()
    }

    /// The character that the sheet describes, if the rules allow it.
    pub fn to_hero(&self, dice: &mut Dice, at: Timestamp) -> Result<Hero, BadSheet> {
        let on_map =
            |number| i32::try_from(number).map_err(|_| BadSheet::Broken(Refusal::OffTheMap));
        let position = Position { x: on_map(self.x)?, y: on_map(self.y)? };
        let mut bag = Bag::new(self.capacity.unwrap_or(Bag::USUAL_CAPACITY));
        for item in &self.items {
            bag.add(Item::new(item.name.clone(), item.weight)).map_err(BadSheet::Broken)?;
        }
        let mut hero = Hero::new(self.name.clone(), self.hp, position, bag, dice, at)
            .map_err(BadSheet::Broken)?;
        hero.id = self.id.unwrap_or(hero.id);
        hero.status = self.status.unwrap_or(hero.status);
        hero.validate()
            .map_err(|_| BadSheet::StatusContradictsHp { hp: hero.hp, status: hero.status })?;
        if !self.journal.is_empty() {
            hero.journal = Journal::default();
        }
        for line in &self.journal {
            match line.clone() {
                Line::Typed(entry) => hero.journal.record(entry.at, entry.deed),
                Line::Words(text) => hero.journal.record(at, Deed::Noted { text }),
            }
        }
        Ok(hero)
    }
}

impl From<&Hero> for Sheet {
    fn from(hero: &Hero) -> Self {
        let listed = |item: &Item| Listed { name: item.name().clone(), weight: item.weight() };
        Self {
            format: Some(Self::FORMAT),
            id: Some(hero.id),
            name: hero.name.clone(),
            hp: hero.hp.into(),
            x: hero.position.x.into(),
            y: hero.position.y.into(),
            status: Some(hero.status),
            capacity: Some(hero.bag.capacity()),
            load: Ignored,
            items: hero.bag.items().iter().map(listed).collect(),
            journal: hero.journal.entries().iter().cloned().map(Line::Typed).collect(),
        }
    }
}
