//! Goes through a sheet's JSON, and hands each value to the draft.
//!
//! A flaw stops the reader where it stands, so `serde_json` knows its line and `serde_path_to_error` its field.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{
        self, DeserializeSeed, MapAccess, SeqAccess, Visitor,
        value::{MapAccessDeserializer, SeqAccessDeserializer},
    },
};
use serde_json::Value;
use serde_path_to_error::{Segment, Track};

use super::{
    draft::{Draft, Field, Spot},
    mistake::{Place, SheetFlaw},
};
use crate::rules::Keyword;

/// Returns where the draft stopped the reading, if it did.
pub fn fill(draft: &mut Draft, source: &str) -> Result<(), Place> {
    let mut json = serde_json::Deserializer::from_str(source);
    let mut track = Track::new();
    let tracked = serde_path_to_error::Deserializer::new(&mut json, &mut track);
    Reader { draft, spot: Spot::Sheet }.deserialize(tracked).map_err(|error| {
        let key = track.path().iter().rev().find_map(|segment| match segment {
            Segment::Map { key } => Some(key.clone()),
            Segment::Seq { .. } | Segment::Enum { .. } | Segment::Unknown => None,
        });
        Place { line: error.line(), key: key.unwrap_or_default() }
    })
}

/// Reads the value that stands at one spot of a sheet.
struct Reader<'a> {
    draft: &'a mut Draft,
    spot: Spot,
}

impl Reader<'_> {
    fn at(&mut self, spot: Spot) -> Reader<'_> {
        Reader { draft: self.draft, spot }
    }

    /// An error of serde's is only words, so the flaw itself is left in the draft.
    fn stop<E: de::Error>(self, flaw: SheetFlaw) -> E {
        self.draft.flaw = Some(flaw);
        E::custom("a flaw")
    }

    fn take<E: de::Error>(self, value: impl Into<Value>) -> Result<(), E> {
        self.draft.take(&self.spot, &value.into()).map_err(|flaw| self.stop(flaw))
    }

    /// Fields match whatever their case and accents.
    fn fields<'de, F: Keyword, A: MapAccess<'de>>(
        mut self,
        mut object: A,
        spot_of: fn(F) -> Spot,
    ) -> Result<(), A::Error> {
        self.draft.stop_if_sought(&self.spot)?;
        let mut seen = vec![];
        while let Some(key) = object.next_key::<String>()? {
            let field = F::find(&key);
            let spot = match field {
                Some(field) if seen.contains(&field) => Spot::Wrong(SheetFlaw::RepeatedField),
                Some(field) => spot_of(field),
                None => {
                    let known = F::ALL.iter().flat_map(|field| field.words()).copied().collect();
                    Spot::Wrong(SheetFlaw::UnknownField { known })
                }
            };
            seen.extend(field);
            object.next_value_seed(self.at(spot))?;
        }
        self.draft.close(&self.spot).map_err(|flaw| self.stop(flaw))
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        match self.spot.clone() {
            Spot::Wrong(flaw) => Err(self.stop(flaw)),
            Spot::Field(_) => {
                self.draft.stop_if_sought(&self.spot)?;
                json.deserialize_any(self)
            }
            _ => json.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any value")
    }

    fn visit_map<A: MapAccess<'de>>(self, object: A) -> Result<(), A::Error> {
        match self.spot {
            Spot::Sheet => self.fields(object, Spot::Field),
            Spot::Item => self.fields(object, Spot::ItemField),
            _ => self.take(Value::deserialize(MapAccessDeserializer::new(object))?),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        let spot = match self.spot {
            // Converters and spreadsheets put even a single sheet in a list.
            Spot::Sheet => Spot::Sheet,
            Spot::Field(Field::Items) => Spot::Item,
            Spot::Field(Field::Journal) => Spot::JournalLine,
            _ => return self.take(Value::deserialize(SeqAccessDeserializer::new(list))?),
        };
        while list.next_element_seed(self.at(spot.clone()))?.is_some() {}
        Ok(())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.take(text)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.take(number)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        self.take(number)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        self.take(number)
    }

    fn visit_bool<E: de::Error>(self, switch: bool) -> Result<(), E> {
        self.take(switch)
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.take(Value::Null)
    }
}
