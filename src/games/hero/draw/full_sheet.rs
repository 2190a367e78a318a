//! The whole character sheet, in the map's place.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::Widget,
};

use super::{
    character::{Contents, Facts, JournalList},
    likeness::{Likeness, PORTRAIT},
};
use crate::{
    games::hero::{
        board::{Act, Target},
        game::{View, power},
        text::{
            gear::rune_rule,
            journal::{told, whereabouts},
            things::{find_title, state},
        },
    },
    kit::{
        draw::{
            Canvas, Ends, Panel, Rows, Ui,
            theme::{MAGIC, STRONG},
        },
        text::{Say, Term, capitalised, tr},
    },
    rules::Amount,
};

const WIDEST: u16 = 132;
/// From this size up, the portrait is three times its sprite and not twice.
const LARGE_WIDTH: u16 = 110;
const LARGE_HEIGHT: u16 = 28;
const FACT_ROWS: u16 = 5;
const LARGE_FACT_ROWS: u16 = 9;
/// The bag's title and its meter.
const BAG_HEAD: usize = 2;

pub struct FullSheet<'a> {
    pub view: &'a View,
    /// The journal's selected entry.
    pub entry: usize,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for FullSheet<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { view, entry, ui } = self;
        let (hero, lang) = (&view.character, ui.lang);
        let area = area.centered_horizontally(Constraint::Max(WIDEST));
        let is_large = area.width >= LARGE_WIDTH && area.height >= LARGE_HEIGHT;
        let (scale, fact_rows) = if is_large { (3, LARGE_FACT_ROWS) } else { (2, FACT_ROWS) };
        let first = |length| [Constraint::Length(length), Constraint::Fill(1)];
        let [left, right] = Layout::horizontal(first(scale * PORTRAIT)).areas(area);
        let [portrait, below] = Layout::vertical(first(scale * PORTRAIT / 2)).areas(left);
        let [facts, gear] = Layout::vertical(first(fact_rows)).spacing(1).areas(right);
        let [weapon, mut bag] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(1).areas(gear);
        let weapon = Rect { height: below.y.saturating_sub(weapon.y), ..weapon };
        // Only a full bag takes room from the journal.
        let mut journal = Rect { width: weapon.right() - below.x, ..below };
        if BAG_HEAD + view.bag.len() <= weapon.height.into() {
            (bag.height, journal.width) = (weapon.height, area.width);
        }

        let mut canvas = Canvas::new(portrait, scale, ui.look);
        Likeness::of(hero.name()).paint_portrait(&mut canvas, hero.status(), hero.hp());
        canvas.render(portrait, buf);
        ui.button(portrait, Act::Choose);
        let note = state(view.status, view.at_home, lang);
        let (place, about_place) = (whereabouts(view, lang), tr!(lang, "hero-explain-position"));
        Facts { hero, note, place, about_place, ui }.render(facts, buf);
        self.draw_weapon(weapon, buf);
        let item = &|index: usize| {
            let find = &view.bag[index];
            (find_title(find, lang), Amount::whole(find.weight.into()))
        };
        Contents { bag: hero.bag(), item, selected: None, target: Target::Row, ui }
            .render(bag, buf);
        let (words, target) = (told, Target::Entry);
        JournalList { journal: hero.journal(), entry, has_the_cursor: true, words, target, ui }
            .render(journal, buf);
    }
}

impl FullSheet<'_> {
    /// Its figures, then its runes in their order.
    fn draw_weapon(&self, area: Rect, buf: &mut Buffer) {
        let Self { view, ui, .. } = *self;
        let (weapon, lang) = (&view.weapon, ui.lang);
        let kind = capitalised(&Term(weapon.kind()).say(lang));
        let inside =
            Panel::new(ui).title(tr!(lang, "hero-sheet-weapon")).note(kind).draw(area, buf);
        let rows = [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1)];
        let [first, second, list] = Layout::vertical(rows).areas(inside);
        let power = power(weapon, view.hp);
        for (noun, figure, row) in [
            ("hero-sheet-strength", power.strength, first),
            ("hero-sheet-protection", power.protection, second),
        ] {
            Ends::new(tr!(lang, noun), Span::styled(lang.amount(figure), STRONG)).render(row, buf);
        }
        let runes = weapon.runes();
        Rows::new(ui, runes.len(), |index| Span::styled(runes[index].say(lang), MAGIC).into())
            .render(list, buf);
        for (rune, row) in runes.iter().zip(list.rows()) {
            ui.explain(row, || rune_rule(*rune, lang));
        }
    }
}
