//! A character as JSON: an export, or a sheet written by hand in English or French.

mod draft;
mod json;
mod mistake;
mod reading;
#[cfg(test)]
mod tests;

use draft::Field;
pub use mistake::{SheetFlaw, SheetMistake};
pub use reading::WrittenSheet;
use serde::Serialize;
use uuid::Uuid;

use super::{Bag, Deed, Entry, Hero, Item, Journal, Position, Refusal, Status};
use crate::rules::{Amount, Dice, Name, Text, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Sheet {
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<u32>,
    id: Option<Uuid>,
    name: Name,
    hp: i64,
    x: i64,
    y: i64,
    status: Option<Status>,
    capacity: Option<Amount>,
    items: Vec<ListedItem>,
    journal: Vec<JournalLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct ListedItem {
    name: Name,
    weight: Amount,
}

/// A journal entry as an export has it, or in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum JournalLine {
    Typed(Entry),
    Words(Text),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadSheet {
    Broken(Refusal),
    StatusContradictsHp { hp: u8, status: Status },
}

/// A part of a sheet that can break a rule.
#[derive(Clone, Copy)]
enum Part {
    Field(Field),
    Item(usize),
}

impl Sheet {
    pub const FORMAT: u32 = 1;

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Whether the game wrote this sheet, and so may replace it.
    pub fn is_export(&self) -> bool {
        self.format.is_some() && self.id.is_some()
    }

    /// The character that the sheet describes, if the rules allow it.
    pub fn to_hero(&self, dice: &mut Dice, at: Timestamp) -> Result<Hero, BadSheet> {
        let mut hero = self.build(dice, at).map_err(|(_, rule)| rule)?;
        if !self.journal.is_empty() {
            hero.journal = Journal::default();
        }
        for line in self.journal.iter().cloned() {
            match line {
                JournalLine::Typed(entry) => hero.journal.record(entry.at, entry.deed),
                JournalLine::Words(text) => hero.journal.record(at, Deed::Noted { text }),
            }
        }
        Ok(hero)
    }

    /// The character without the sheet's journal, or else the part at fault and the rule that it breaks.
    fn build(&self, dice: &mut Dice, at: Timestamp) -> Result<Hero, (Part, BadSheet)> {
        let off_the_map = |part| (part, BadSheet::Broken(Refusal::OffTheMap));
        let x = i32::try_from(self.x).map_err(|_| off_the_map(Part::Field(Field::X)))?;
        let y = i32::try_from(self.y).map_err(|_| off_the_map(Part::Field(Field::Y)))?;
        let mut bag = Bag::new(self.capacity.unwrap_or(Bag::USUAL_CAPACITY));
        for (index, item) in self.items.iter().enumerate() {
            bag.add(Item::new(item.name.clone(), item.weight))
                .map_err(|refusal| (Part::Item(index), BadSheet::Broken(refusal)))?;
        }
        let mut hero = Hero::new(self.name.clone(), self.hp, Position { x, y }, bag, dice, at)
            .map_err(|refusal| (Part::Field(Field::Hp), BadSheet::Broken(refusal)))?;
        hero.id = self.id.unwrap_or(hero.id);
        hero.status = self.status.unwrap_or(hero.status);
        if hero.validate().is_err() {
            let rule = BadSheet::StatusContradictsHp { hp: hero.hp, status: hero.status };
            return Err((Part::Field(Field::Status), rule));
        }
        Ok(hero)
    }
}

impl From<&Hero> for Sheet {
    fn from(hero: &Hero) -> Self {
        let listed = |item: &Item| ListedItem { name: item.name().clone(), weight: item.weight() };
        Self {
            format: Some(Self::FORMAT),
            id: Some(hero.id),
            name: hero.name.clone(),
            hp: hero.hp.into(),
            x: hero.position.x.into(),
            y: hero.position.y.into(),
            status: Some(hero.status),
            capacity: Some(hero.bag.capacity()),
            items: hero.bag.items().iter().map(listed).collect(),
            journal: hero.journal.entries().iter().cloned().map(JournalLine::Typed).collect(),
        }
    }
}
