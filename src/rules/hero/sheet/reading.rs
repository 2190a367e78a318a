//! Reads a sheet, and names the field and the line of any mistake.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::{
    BadSheet, JournalLine, ListedItem, Part, Sheet,
    json::Node,
    mistake::{Place, SheetFlaw, SheetMistake},
};
use crate::rules::{
    Dice, Keyword, Seed, Text, Timestamp,
    hero::{Deed, Entry, Status, journal::MAX_NOTE},
    keywords,
};

keywords!(
    enum Field {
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
    enum ItemField {
        Name = "name" | "nom",
        Weight = "weight" | "poids",
    }
);

/// An object whose fields are known. They match whatever their case and accents.
struct Object<'a, F> {
    whole: Node<'a>,
    fields: BTreeMap<F, Node<'a>>,
}

impl<'a, F: Keyword + Ord> Object<'a, F> {
    fn new(whole: &Node<'a>, written: Vec<Node<'a>>) -> Result<Self, SheetMistake> {
        let mut fields = BTreeMap::new();
        for node in written {
            let Some(field) = F::find(&node.key) else {
                let known = F::ALL.iter().flat_map(|field| field.words()).copied().collect();
                return Err(node.mistake(SheetFlaw::UnknownField { known }));
            };
            if fields.contains_key(&field) {
                return Err(node.mistake(SheetFlaw::RepeatedField));
            }
            fields.insert(field, node);
        }
        Ok(Self { whole: whole.clone(), fields })
    }

    fn required(&self, field: F) -> Result<&Node<'a>, SheetMistake> {
        let english = field.keyword();
        let french = field.words().get(1).copied().unwrap_or(english);
        let missing = || self.whole.mistake(SheetFlaw::MissingField { english, french });
        self.fields.get(&field).ok_or_else(missing)
    }

    /// `null` is as good as leaving the field out.
    fn optional<T>(
        &self,
        field: F,
        read: impl Fn(&Node<'a>) -> Result<T, SheetMistake>,
    ) -> Result<Option<T>, SheetMistake> {
        self.fields.get(&field).filter(|node| !node.is_null()).map(read).transpose()
    }

    fn list(&self, field: F) -> Result<Vec<Node<'a>>, SheetMistake> {
        Ok(self.optional(field, Node::list)?.unwrap_or_default())
    }
}

/// A sheet that has been read.
pub struct WrittenSheet {
    pub sheet: Sheet,
    /// Where and why its character could not exist, if it could not.
    pub broken_rule: Option<(Place, BadSheet)>,
}

impl WrittenSheet {
    pub fn read(source: &str) -> Result<Self, SheetMistake> {
        let whole = only_sheet(Node::parse(source)?)?;
        let fields = whole.fields().ok_or_else(|| whole.mistake(SheetFlaw::NotASheet))?;
        // A newer sheet may have fields that this version does not know, so this comes first.
        let format = format(&fields)?;
        let object = Object::new(&whole, fields)?;
        let items = object.list(Field::Items)?;
        let journal = object.list(Field::Journal)?;
        let sheet = Sheet {
            format,
            id: object.optional(Field::Id, id)?,
            name: object.required(Field::Name)?.name()?,
            hp: object.required(Field::Hp)?.whole()?,
            x: object.optional(Field::X, Node::whole)?.unwrap_or(0),
            y: object.optional(Field::Y, Node::whole)?.unwrap_or(0),
            status: object.optional(Field::Status, status)?,
            capacity: object.optional(Field::Capacity, Node::amount)?,
            items: items.iter().map(item).collect::<Result<_, _>>()?,
            journal: journal.iter().map(journal_line).collect::<Result<_, _>>()?,
        };
        let node_of = |part| match part {
            Part::Hp => object.fields.get(&Field::Hp),
            Part::X => object.fields.get(&Field::X),
            Part::Y => object.fields.get(&Field::Y),
            Part::Status => object.fields.get(&Field::Status),
            Part::Item(index) => items.get(index),
        };
        // The dice only give the character an id, so any will do for a trial.
        let trial = sheet.build(&mut Dice::new(Seed(0), "trial"), Timestamp::default());
        let broken_rule =
            trial.err().map(|(part, rule)| (node_of(part).unwrap_or(&whole).place(), rule));
        Ok(Self { sheet, broken_rule })
    }
}

/// Converters and spreadsheets put even a single sheet in a list.
fn only_sheet(whole: Node) -> Result<Node, SheetMistake> {
    let Ok(sheets) = whole.list() else { return Ok(whole) };
    match sheets.as_slice() {
        [] => Err(whole.mistake(SheetFlaw::EmptyList)),
        [sheet] => Ok(sheet.clone()),
        [_, second, ..] => Err(second.mistake(SheetFlaw::SeveralSheets { count: sheets.len() })),
    }
}

fn format(fields: &[Node]) -> Result<Option<u32>, SheetMistake> {
    let is_format = |node: &&Node| Field::find(&node.key) == Some(Field::Format) && !node.is_null();
    let Some(node) = fields.iter().find(is_format) else { return Ok(None) };
    let format = node.whole()?;
    if format > Sheet::FORMAT.into() {
        return Err(node.mistake(SheetFlaw::Newer));
    }
    Ok(u32::try_from(format).ok())
}

fn id(node: &Node) -> Result<Uuid, SheetMistake> {
    let id = node.as_text().and_then(|text| text.trim().parse().ok());
    id.ok_or_else(|| node.mistake(SheetFlaw::NotAnId { found: node.found() }))
}

fn status(node: &Node) -> Result<Status, SheetMistake> {
    let word = node.text()?;
    let status = Status::find(&word.trim().replace([' ', '-'], "_"));
    status.ok_or_else(|| node.mistake(SheetFlaw::UnknownStatus { found: word }))
}

fn item(node: &Node) -> Result<ListedItem, SheetMistake> {
    let not_an_item = || node.mistake(SheetFlaw::NotAnItem { found: node.found() });
    let object = Object::new(node, node.fields().ok_or_else(not_an_item)?)?;
    Ok(ListedItem {
        name: object.required(ItemField::Name)?.name()?,
        weight: object.required(ItemField::Weight)?.amount()?,
    })
}

fn journal_line(node: &Node) -> Result<JournalLine, SheetMistake> {
    let Some(words) = node.as_text() else {
        let entry = serde_json::from_str(node.written);
        return entry.map(JournalLine::Typed).map_err(|_| node.mistake(SheetFlaw::NotAJournalLine));
    };
    let note = |words| {
        Text::within(words, MAX_NOTE).map_err(|cause| node.mistake(SheetFlaw::BadText(cause)))
    };
    // `hero show` starts each line with its time.
    if let Some((start, rest)) = words.split_at_checked(Timestamp::WIDTH)
        && let Ok(at) = start.parse()
    {
        return Ok(JournalLine::Typed(Entry { at, deed: Deed::Noted { text: note(rest)? } }));
    }
    note(&words).map(JournalLine::Words)
}
