//! A sheet that is being read, and what each of its fields accepts.

use std::mem;

use serde::{Deserialize, de};
use serde_json::Value;
use uuid::Uuid;

use super::{JournalLine, ListedItem, Part, Sheet, mistake::SheetFlaw};
use crate::rules::{
    Amount, BadAmount, Keyword, Name, Text, Timestamp,
    hero::{Deed, Entry, Status, journal::MAX_NOTE},
    keywords,
};

keywords!(
    pub enum Field {
        Format = "format",
        Id = "id",
        Name = "name" | "nom",
        Hp = "hp" | "pv",
        X = "x",
        Y = "y",
        Status = "status" | "statut",
        Capacity = "capacity" | "capacité",
        /// `hero show` gives it, but the items decide it.
        Load = "load" | "charge",
        Items = "items" | "inventaire" | "objets",
        Journal = "journal",
    }
);

keywords!(
    pub enum ItemField {
        Name = "name" | "nom",
        Weight = "weight" | "poids",
    }
);

/// What a value is to the sheet, given where it stands.
#[derive(Clone, PartialEq)]
pub enum Spot {
    Sheet,
    Field(Field),
    Item,
    ItemField(ItemField),
    JournalLine,
    /// No value belongs here.
    Wrong(SheetFlaw),
}

#[derive(Default)]
pub struct Draft {
    /// The result: one of the two.
    pub sheet: Option<Sheet>,
    pub flaw: Option<SheetFlaw>,
    /// A part at which to stop the reading, so as to learn its place.
    sought: Option<Part>,
    format: Option<u32>,
    id: Option<Uuid>,
    name: Option<Name>,
    hp: Option<i64>,
    x: i64,
    y: i64,
    status: Option<Status>,
    capacity: Option<Amount>,
    items: Vec<ListedItem>,
    journal: Vec<JournalLine>,
    item_name: Option<Name>,
    item_weight: Option<Amount>,
}

impl Draft {
    pub(super) fn seeking(part: Part) -> Self {
        Self { sought: Some(part), ..Self::default() }
    }

    pub fn stop_if_sought<E: de::Error>(&self, spot: &Spot) -> Result<(), E> {
        let is_sought = match self.sought {
            Some(Part::Field(field)) => *spot == Spot::Field(field),
            Some(Part::Item(index)) => *spot == Spot::Item && index == self.items.len(),
            None => false,
        };
        if is_sought { Err(E::custom("the part that was sought")) } else { Ok(()) }
    }

    pub fn take(&mut self, spot: &Spot, value: &Value) -> Result<(), SheetFlaw> {
        match spot {
            Spot::Field(field) => self.take_field(*field, value)?,
            Spot::ItemField(ItemField::Name) => self.item_name = Some(name(value)?),
            Spot::ItemField(ItemField::Weight) => self.item_weight = Some(amount(value)?),
            Spot::JournalLine => self.journal.push(journal_line(value)?),
            Spot::Sheet => return Err(SheetFlaw::NotASheet),
            Spot::Item => return Err(SheetFlaw::NotAnItem { found: value.to_string() }),
            Spot::Wrong(flaw) => return Err(flaw.clone()),
        }
        Ok(())
    }

    fn take_field(&mut self, field: Field, value: &Value) -> Result<(), SheetFlaw> {
        match field {
            Field::Name => self.name = Some(name(value)?),
            Field::Hp => self.hp = Some(whole(value)?),
            // For the others, `null` is as good as leaving the field out.
            _ if value.is_null() => {}
            Field::Format => self.format = whole(value)?.try_into().ok(),
            Field::Id => self.id = Some(id(value)?),
            Field::X => self.x = whole(value)?,
            Field::Y => self.y = whole(value)?,
            Field::Status => self.status = Some(status(value)?),
            Field::Capacity => self.capacity = Some(amount(value)?),
            Field::Load => {}
            Field::Items | Field::Journal => {
                return Err(SheetFlaw::NotAList { found: value.to_string() });
            }
        }
        Ok(())
    }

    /// Called once all the fields of an item, or of the sheet, are in.
    pub fn close(&mut self, object: &Spot) -> Result<(), SheetFlaw> {
        if *object == Spot::Item {
            let name = required(self.item_name.take(), ItemField::Name)?;
            let weight = required(self.item_weight.take(), ItemField::Weight)?;
            self.items.push(ListedItem { name, weight });
            return Ok(());
        }
        let Self { format, id, name, hp, x, y, status, capacity, items, journal, .. } =
            mem::take(self);
        let name = required(name, Field::Name)?;
        let hp = required(hp, Field::Hp)?;
        self.sheet = Some(Sheet { format, id, name, hp, x, y, status, capacity, items, journal });
        Ok(())
    }
}

fn required<T>(value: Option<T>, field: impl Keyword) -> Result<T, SheetFlaw> {
    let english = field.keyword();
    let french = field.words().get(1).copied().unwrap_or(english);
    value.ok_or(SheetFlaw::MissingField { english, french })
}

fn text(value: &Value) -> Result<&str, SheetFlaw> {
    value.as_str().ok_or_else(|| SheetFlaw::NotText { found: value.to_string() })
}

fn name(value: &Value) -> Result<Name, SheetFlaw> {
    text(value)?.parse().map_err(SheetFlaw::BadText)
}

/// A number's digits, whether or not it is in quotes.
fn figure(value: &Value) -> Option<String> {
    match value.as_str() {
        Some(typed) => Some(typed.trim().to_owned()),
        // Spreadsheets write 80 as `80.0`, which prints as 80 again.
        None => value.as_f64().map(|number| number.to_string()),
    }
}

pub fn whole(value: &Value) -> Result<i64, SheetFlaw> {
    let number = figure(value).and_then(|figure| figure.parse().ok());
    number.ok_or_else(|| SheetFlaw::NotWhole { found: value.to_string() })
}

fn amount(value: &Value) -> Result<Amount, SheetFlaw> {
    let amount = figure(value).ok_or(BadAmount::NotANumber).and_then(|figure| figure.parse());
    amount.map_err(|cause| SheetFlaw::BadAmount { found: value.to_string(), cause })
}

fn id(value: &Value) -> Result<Uuid, SheetFlaw> {
    let id = value.as_str().and_then(|text| text.trim().parse().ok());
    id.ok_or_else(|| SheetFlaw::NotAnId { found: value.to_string() })
}

fn status(value: &Value) -> Result<Status, SheetFlaw> {
    let word = text(value)?;
    let status = Status::find(&word.trim().replace([' ', '-'], "_"));
    status.ok_or_else(|| SheetFlaw::UnknownStatus { found: word.to_owned() })
}

fn journal_line(value: &Value) -> Result<JournalLine, SheetFlaw> {
    let Some(words) = value.as_str() else {
        let entry = Entry::deserialize(value);
        return entry.map(JournalLine::Typed).map_err(|_| SheetFlaw::NotAJournalLine);
    };
    let note = |words| Text::within(words, MAX_NOTE).map_err(SheetFlaw::BadText);
    // `hero show` starts each line with its time.
    if let Some((start, rest)) = words.split_at_checked(Timestamp::WIDTH)
        && let Ok(at) = start.parse()
    {
        return Ok(JournalLine::Typed(Entry { at, deed: Deed::Noted { text: note(rest)? } }));
    }
    note(words).map(JournalLine::Words)
}
