//! Where the selection is in the roster's list, and which parts of the list are folded.

use super::outline::{Bookmark, Entry, Fold, Folds, Outline};
use crate::{games::workshop::game::arena::View, kit::board::Direction};

#[derive(Clone, Default)]
pub struct Cursor {
    selected: Option<Bookmark>,
    folds: Folds,
}

impl Cursor {
    /// Until something is selected, this is the paying player's first unit, or that player.
    pub fn selection(&self, view: &View) -> Entry {
        self.selected.as_ref().and_then(|bookmark| bookmark.find(view)).unwrap_or_else(|| {
            let payer = view.arena.players().selected_id();
            view.units_of(payer).first().map_or(Entry::Player(payer), |id| Entry::Unit(*id))
        })
    }

    pub fn outline<'a>(&'a self, view: &'a View) -> Outline<'a> {
        Outline::new(view, &self.folds, self.selection(view))
    }

    pub(super) fn go_to(&mut self, bookmark: Bookmark) {
        self.selected = Some(bookmark);
    }

    /// Right unfolds, and left folds. With nothing to unfold or fold, they go in and out of a group.
    pub(super) fn step(&mut self, view: &View, direction: Direction) {
        let selection = self.selection(view);
        match (direction, self.outline(view).fold(selection)) {
            (Direction::Up | Direction::Down, _) => self.move_by(view, direction.sign()),
            (Direction::Right, Some(Fold::Folded)) => self.set_fold(view, selection, Fold::Open),
            (Direction::Right, Some(Fold::Open)) => self.move_by(view, 1),
            (Direction::Right, None) => {}
            (Direction::Left, Some(Fold::Open)) => self.set_fold(view, selection, Fold::Folded),
            (Direction::Left, Some(Fold::Folded) | None) => {
                self.select(view, selection.parent(view).unwrap_or(selection));
            }
        }
    }

    pub(super) fn select(&mut self, view: &View, entry: Entry) {
        self.selected = Some(entry.bookmark(view));
    }

    fn set_fold(&mut self, view: &View, entry: Entry, fold: Fold) {
        self.select(view, entry);
        self.folds.insert(entry.bookmark(view), fold);
    }

    pub(super) fn toggle_fold(&mut self, view: &View, entry: Entry) {
        match self.outline(view).fold(entry) {
            Some(Fold::Open) => self.set_fold(view, entry, Fold::Folded),
            Some(Fold::Folded) => self.set_fold(view, entry, Fold::Open),
            None => {}
        }
    }

    /// The selection's place in a list of rows.
    fn place(&self, view: &View, rows: &[Entry]) -> usize {
        let selection = self.selection(view);
        rows.iter().position(|row| *row == selection).unwrap_or(0)
    }

    pub(super) fn move_by(&mut self, view: &View, by: isize) {
        let rows = self.outline(view).rows();
        let place = self.place(view, &rows).saturating_add_signed(by);
        self.select(view, rows[place.min(rows.len() - 1)]);
    }

    /// When the selection has been removed, the cursor goes to the nearest row above it that remains.
    pub(super) fn leave_removed(&mut self, before: &View, after: &View) {
        let rows = self.outline(before).rows();
        let upwards = rows[..=self.place(before, &rows)].iter().rev();
        let mut bookmarks = upwards.map(|row| row.bookmark(before));
        self.selected = bookmarks.find(|bookmark| bookmark.find(after).is_some());
    }
}
