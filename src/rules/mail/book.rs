//! The office's address book. It goes stale when a family moves.

use imbl::OrdMap;
use serde::{Deserialize, Serialize};

use super::DoorNumber;
use crate::rules::Name;

/// Once the book is this full, new addresses are delivered but not written down.
pub const MAX_ADDRESSES: usize = 100_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<(Name, DoorNumber)>", into = "Vec<(Name, DoorNumber)>")]
pub struct Book {
    /// By line number, which keeps them in the order written.
    lines: OrdMap<u64, (Name, DoorNumber)>,
    /// The index, so that a name is found without reading every line.
    line_of: OrdMap<Name, u64>,
}

impl Book {
    pub fn door_of(&self, name: &Name) -> Option<DoorNumber> {
        self.lines.get(self.line_of.get(name)?).map(|(_, door)| *door)
    }

    /// In the order written.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &(Name, DoorNumber)> {
        self.lines.values()
    }

    pub(super) fn strike_out(&mut self, name: &Name) {
        if let Some(line) = self.line_of.remove(name) {
            self.lines.remove(&line);
        }
    }

    pub(super) fn write(&mut self, name: Name, door: DoorNumber) {
        self.strike_out(&name);
        if self.lines.len() < MAX_ADDRESSES {
            let line = self.lines.get_max().map_or(0, |(last, _)| last + 1);
            self.line_of.insert(name.clone(), line);
            self.lines.insert(line, (name, door));
        }
    }
}

impl PartialEq for Book {
    fn eq(&self, other: &Self) -> bool {
        self.entries().eq(other.entries())
    }
}

impl Eq for Book {}

impl From<Vec<(Name, DoorNumber)>> for Book {
    fn from(entries: Vec<(Name, DoorNumber)>) -> Self {
        let mut book = Self::default();
        for (name, door) in entries {
            book.write(name, door);
        }
        book
    }
}

impl From<Book> for Vec<(Name, DoorNumber)> {
    fn from(book: Book) -> Self {
        book.entries().cloned().collect()
    }
}
