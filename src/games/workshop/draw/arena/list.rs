//! The roster as a list: each player with its units, then the armoury.

use std::cell::RefCell;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::Tab;
use crate::{
    games::workshop::{
        board::arena::{Entry, Fold, Outline, Target},
        text::arena::{labels::kind_of, summary},
    },
    kit::{
        draw::{
            Panel, Rows,
            theme::{BAD, FAINT, GOLD, MAGIC, PLAIN, STRONG},
        },
        text::{Say, Term, fit, tr},
    },
    rules::arena::{PlayerId, UnitId, WeaponId},
};

/// `Rows` keeps these columns before each row, for its pointer.
const POINTER_COLUMNS: u16 = 2;
const FOLD_COLUMNS: u16 = 2;
/// A row's note is left out rather than leave its name fewer columns than this.
const LEAST_NAME: usize = 16;

pub struct RosterList<'a> {
    pub tab: Tab<'a>,
}

impl RosterList<'_> {
    /// Each level is one column further in, which leaves an army's fighters room for their names.
    fn indent(&self, entry: Entry) -> u16 {
        entry.ancestors(self.tab.view).count() as u16
    }

    fn row(&self, outline: &Outline, entry: Entry, width: u16) -> Line<'static> {
        let mark = match outline.fold(entry) {
            Some(Fold::Open) => "− ",
            Some(Fold::Folded) => "+ ",
            None => "  ",
        };
        let indent = self.indent(entry);
        let (name, style) = self.name(entry);
        let name = Span::styled(name, style);
        let room = usize::from(width.saturating_sub(indent + FOLD_COLUMNS));
        let leaves_room = |note: &Span| note.width() + 1 + name.width().min(LEAST_NAME) <= room;
        let note = self.notes(entry).into_iter().find(leaves_room).unwrap_or_default();
        let name_columns = room.saturating_sub(note.width() + 1);
        Line::from_iter([
            Span::styled(" ".repeat(indent.into()) + mark, FAINT),
            Span::styled(fit(&name.content, name_columns) + " ", style),
            note,
        ])
    }

    fn name(&self, entry: Entry) -> (String, Style) {
        let Tab { view, ui, .. } = self.tab;
        match entry {
            Entry::Player(id) => (view.arena.players().get(id).name.to_string(), STRONG),
            Entry::Armoury => (tr!(ui.lang, "workshop-arena-armoury"), STRONG),
            Entry::Weapon(id) => (view.roster().forged(id).name.to_string(), PLAIN),
            Entry::Unit(id) => {
                let style = if view.figures(id).stands() { PLAIN } else { FAINT };
                (view.roster().unit(id).name.to_string(), style)
            }
        }
    }

    /// What is most worth knowing about an entry, then any shorter way to say it.
    fn notes(&self, entry: Entry) -> Vec<Span<'static>> {
        match entry {
            Entry::Player(id) => vec![self.player_note(id)],
            Entry::Unit(id) => vec![self.unit_note(id)],
            Entry::Armoury => vec![],
            Entry::Weapon(id) => self.weapon_notes(id),
        }
    }

    fn player_note(&self, id: PlayerId) -> Span<'static> {
        let purse = self.tab.view.arena.players().get(id).purse;
        Span::styled(tr!(self.tab.ui.lang, "workshop-arena-coins", count = purse), GOLD)
    }

    fn unit_note(&self, id: UnitId) -> Span<'static> {
        let Tab { view, ui, .. } = self.tab;
        let unit = view.roster().unit(id);
        let figures = view.figures(id);
        if !figures.stands() {
            return Span::styled(tr!(ui.lang, "workshop-arena-note-fallen"), BAD);
        }
        if unit.as_fighter().is_some() && figures.vitality < figures.full_vitality() {
            return Span::styled(
                tr!(ui.lang, "workshop-arena-note-hurt", vitality = figures.vitality),
                BAD,
            );
        }
        Span::styled(kind_of(unit, ui.lang), FAINT)
    }

    fn weapon_notes(&self, id: WeaponId) -> Vec<Span<'static>> {
        let lang = self.tab.ui.lang;
        let weapon = &self.tab.view.roster().forged(id).weapon;
        let Some(count) = weapon.days_left() else {
            return vec![Span::styled(Term(weapon.kind()).say(lang), FAINT)];
        };
        let wordings =
            [tr!(lang, "workshop-arena-days-left", count), tr!(lang, "workshop-arena-days", count)];
        wordings.map(|words| Span::styled(words, MAGIC)).into()
    }

    fn register(&self, outline: &Outline, entry: Entry, row: Rect) {
        let Tab { view, ui, .. } = self.tab;
        ui.on_click(row, Target::Entry(entry.bookmark(view)));
        if let Some(thing) = entry.thing() {
            ui.explain(row, || summary(view, thing, ui.lang));
        }
        let Some(fold) = outline.fold(entry) else { return };
        let width = POINTER_COLUMNS + self.indent(entry) + FOLD_COLUMNS;
        let mark = Rect { width, ..row };
        ui.on_click(mark, Target::Fold(entry.bookmark(view)));
        ui.explain(mark, || match fold {
            Fold::Open => tr!(ui.lang, "workshop-arena-explain-open"),
            Fold::Folded => {
                tr!(ui.lang, "workshop-arena-explain-folded", count = entry.child_count(view))
            }
        });
    }
}

impl Widget for RosterList<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Tab { board, view, ui, selection, .. } = self.tab;
        let inside = Panel::new(ui).draw(area, buf);
        let outline = board.cursor.outline(view);
        let entries = outline.rows();
        let scrollbar = u16::from(entries.len() > inside.height.into());
        let width = inside.width.saturating_sub(POINTER_COLUMNS + scrollbar);

        // Only `Rows` knows how far it has scrolled, so the entries in sight are noted as it asks for them.
        let in_sight = RefCell::new(vec![]);
        let row = |index: usize| {
            in_sight.borrow_mut().push(entries[index]);
            self.row(&outline, entries[index], width)
        };
        let selected = entries.iter().position(|entry| *entry == selection);
        Rows::new(ui, entries.len(), row).selected(selected).render(inside, buf);
        for (entry, row) in in_sight.take().into_iter().zip(inside.rows()) {
            self.register(&outline, entry, row);
        }
    }
}
