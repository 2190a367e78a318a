//! The street and the three lists under it, which take the keys in turn.

use crate::{
    kit::text::{Lang, tr},
    rules::mail::{Door, PostOffice},
};

/// What the up and down keys move in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Street,
    Mailbox,
    Book,
    Tray,
}

/// Each `door` is the selected one, whose mailbox is listed.
impl Pane {
    pub(super) fn next(self) -> Self {
        match self {
            Self::Street => Self::Mailbox,
            Self::Mailbox => Self::Book,
            Self::Book => Self::Tray,
            Self::Tray => Self::Street,
        }
    }

    pub(super) fn length(self, office: &PostOffice, door: Option<&Door>) -> usize {
        match self {
            Self::Street => 0,
            Self::Mailbox => door.map_or(0, |door| door.mailbox().len()),
            Self::Book => office.book().entries().len(),
            Self::Tray => office.tray().len(),
        }
    }

    /// A line in full, which the list itself may have had to cut.
    pub(super) fn sentence(
        self,
        line: usize,
        office: &PostOffice,
        door: Option<&Door>,
        lang: Lang,
    ) -> Option<String> {
        match self {
            Self::Street => None,
            Self::Mailbox => {
                Some(tr!(lang, "workshop-mail-letter", text = door?.mailbox().get(line)?))
            }
            Self::Book => {
                let (name, door) = office.book().entries().nth(line)?;
                Some(tr!(lang, "workshop-mail-book-entry", name, door))
            }
            Self::Tray => {
                let letter = office.tray().get(line)?;
                Some(tr!(lang, "workshop-mail-tray-entry", to = letter.to, text = letter.text))
            }
        }
    }
}
