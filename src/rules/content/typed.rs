//! Reads one value of a pack into any type that derives `Deserialize`.
//!
//! The `toml` crate would do it too, but tells a mistake only as a sentence in English.

use std::fmt;

use serde::{
    Deserialize,
    de::{
        self, IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer},
    },
    forward_to_deserialize_any,
};
use toml::de::DeValue;

use super::flaw::Flaw;
use crate::rules::{Amount, BadAmount, loosely};

pub type Value<'a> = toml::Spanned<DeValue<'a>>;

/// The flaw comes with its offset in the text.
pub fn read<'a, T: Deserialize<'a>>(value: &Value, key: &'static str) -> Result<T, (usize, Flaw)> {
    let node = Node { value, key };
    T::deserialize(node).map_err(|fault| node.placed(fault))
}

pub fn amount(value: &Value) -> Result<Amount, BadAmount> {
    match value.get_ref() {
        DeValue::Integer(whole) if whole.radix() == 10 => whole.as_str().parse(),
        DeValue::Float(float) => float.as_str().parse(),
        DeValue::String(typed) => typed.trim().parse(),
        _ => Err(BadAmount::NotANumber),
    }
}

pub fn whole(value: &Value) -> Option<u32> {
    amount(value).ok().filter(|it| it.is_whole()).map(Amount::floor)
}

/// Whatever its case, and with hyphens or underscores.
pub fn among(word: &str, known: &[&'static str]) -> Option<&'static str> {
    let plain = |word: &str| loosely(word.trim()).replace('_', "-");
    let word = plain(word);
    known.iter().copied().find(|own| plain(own) == word)
}

/// The innermost value fills in what is missing.
#[derive(Debug, Default, thiserror::Error)]
#[error("{flaw:?}")]
struct Fault {
    offset: Option<usize>,
    flaw: Option<Flaw>,
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Self {
        Self { offset: None, flaw: Some(flaw) }
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::default()
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        Flaw::UnknownWord { word: word.to_owned(), known: known.to_vec() }.into()
    }

    fn missing_field(key: &'static str) -> Self {
        Flaw::MissingKey { key }.into()
    }
}

#[derive(Clone, Copy)]
struct Node<'a> {
    value: &'a Value<'a>,
    key: &'static str,
}

impl<'a> Node<'a> {
    fn placed(self, fault: Fault) -> (usize, Flaw) {
        let offset = fault.offset.unwrap_or(self.value.span().start);
        (offset, fault.flaw.unwrap_or(Flaw::Unfit { key: self.key }))
    }

    fn here<T>(self, read: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
        read().map_err(|fault| {
            let (offset, flaw) = self.placed(fault);
            Fault { offset: Some(offset), flaw: Some(flaw) }
        })
    }

    fn entries(self, known: &[&'static str]) -> Result<Vec<(&'static str, Self)>, Fault> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or(Flaw::NotInBraces { key: self.key, known: known.to_vec() })?;
        let mut entries = vec![];
        for (typed, value) in table {
            let unknown =
                || Flaw::UnknownKey { key: typed.get_ref().to_string(), known: known.to_vec() };
            let key = among(typed.get_ref(), known).ok_or_else(unknown)?;
            entries.push((key, Self { value, key }));
        }
        Ok(entries)
    }
}

impl<'de> IntoDeserializer<'de, Fault> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for Node<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.here(|| match self.value.get_ref() {
            DeValue::String(text) => visitor.visit_str(text),
            _ => visitor.visit_u32(whole(self.value).ok_or_else(Fault::default)?),
        })
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let amount = amount(self.value).map_err(|cause| Flaw::BadAmount { key: self.key, cause });
        self.here(|| visitor.visit_f64(amount?.to_f64()))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.here(|| visitor.visit_some(self))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.here(|| visitor.visit_map(MapDeserializer::new(self.entries(fields)?.into_iter())))
    }

    /// A word, or a table of one key.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        cases: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.here(|| match self.value.get_ref() {
            DeValue::String(word) => {
                visitor.visit_enum(among(word, cases).unwrap_or(word).into_deserializer())
            }
            DeValue::Table(table) if table.len() == 1 => {
                let entry = MapDeserializer::new(self.entries(cases)?.into_iter());
                visitor.visit_enum(MapAccessDeserializer::new(entry))
            }
            _ => Err(Flaw::NotOneCase { key: self.key, known: cases.to_vec() }.into()),
        })
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}
