//! The board in the middle of the field: the market, or else one unit's runes in their order.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{Sight, art};
use crate::{
    games::duel::{
        board::{Act, Focus, Target},
        game::{Field, Move, Offer, UnitId, Ware},
        text::{formation, headcount, rune_effect, rune_name, signs, unit_name, weapon_name},
    },
    kit::{
        board::Global,
        draw::{
            Canvas, Label, Panel, Prose, people,
            theme::{ACCENT, FAINT, GOLD, MAGIC, PLAIN, STRONG},
        },
        text::{Lang, Say, fit, tr},
    },
    rules::{
        Amount,
        arena::{Power, Rune, Wear},
    },
};

const TALENT_COLUMN: usize = 11;
const PICTURE_ROWS: u16 = 4;
const EFFECT_ROWS: u16 = 3;

/// A name, then figures that each end under their heading.
struct Table(Vec<String>);

impl Table {
    fn new(headings: &[&str], lang: Lang) -> Self {
        Self(headings.iter().map(|id| tr!(lang, id)).collect())
    }

    fn draw_headings(&self, title: String, row: Rect, buf: &mut Buffer) {
        let headings = self.0.iter().map(|heading| Span::styled(heading.clone(), FAINT));
        self.draw_row(Span::styled(title, STRONG), headings, row, buf);
    }

    fn draw_row(
        &self,
        name: impl Into<Line<'static>>,
        cells: impl DoubleEndedIterator<Item = Span<'static>>,
        row: Rect,
        buf: &mut Buffer,
    ) {
        let mut rest = row;
        let mut room = row.width;
        for (cell, heading) in cells.rev().zip(self.0.iter().rev()) {
            room = rest.width.saturating_sub(cell.width() as u16 + 1);
            Label::new(cell).right().render(rest, buf);
            rest.width = rest.width.saturating_sub(heading.width() as u16 + 2);
        }
        Label::new(name.into()).render(Rect { width: room, ..row }, buf);
    }
}

fn whole(power: Power, lang: Lang) -> [String; 2] {
    [power.strength, power.protection].map(|figure| lang.amount(figure.rounded()))
}

/// The message that heads an offer's part of the market.
fn section(offer: &Offer) -> &'static str {
    match offer.ware {
        Ware::Rune(_) => "duel-market-runes",
        Ware::Unit(_) if offer.is_a_horde() => "duel-market-hordes",
        Ware::Unit(_) => "duel-market-battalions",
    }
}

/// The player's unit that a rune suits best, even while a rival picks.
fn bearer(field: &Field, offer: usize) -> Option<UnitId> {
    let mut own = field.clone();
    if field.awaits_rival() {
        own.turn = field.turn.other();
    }
    Focus::bearing(&own, offer)?.unit()
}

/// What a rune would add to a unit, or with none which figures it raises.
fn gains(field: &Field, bearer: Option<UnitId>, rune: Rune, lang: Lang) -> [String; 2] {
    let signed =
        |gain: Amount| (!gain.is_zero()).then(|| format!("+{}", lang.amount(gain.rounded())));
    let gained = |id| {
        let unit = field.unit(id);
        let [old, new] =
            [unit.troop.power(), unit.power_with(rune)].map(|it| field.ground.bounded(it));
        [new.strength - old.strength, new.protection - old.protection].map(signed)
    };
    let raised = || signs(rune, lang).map(|sign| sign.map(|_| "↑".to_owned()));
    let [strength, protection] = bearer.map_or_else(raised, gained).map(Option::unwrap_or_default);
    let remark = match rune.left() {
        _ if !protection.is_empty() => protection,
        _ if rune.rule().pierces => tr!(lang, "duel-market-halves"),
        Some((Wear::Blow, Amount::ONE)) => tr!(lang, "duel-market-once"),
        _ => protection,
    };
    [strength, remark]
}

impl Sight<'_> {
    pub(super) fn draw_middle(&self, shows_sums: bool, buf: &mut Buffer) {
        match self.focus {
            Some(Focus::Bearer { offer, unit }) => {
                self.draw_sums(unit, self.field.rune(offer), buf)
            }
            Some(Focus::Sheet(unit)) => self.draw_sums(unit, None, buf),
            Some(Focus::Attacker(unit) | Focus::Aim { target: unit, .. }) if shows_sums => {
                self.draw_sums(unit, None, buf);
            }
            _ if self.field.is_muster() => self.draw_market(buf),
            _ => {}
        }
    }

    /// Clears a board of so many rows.
    fn put_up(&self, rows: u16, buf: &mut Buffer) -> Rect {
        let board = self.plan.market.centered_vertically(Constraint::Length(rows));
        Clear.render(board, buf);
        board
    }

    fn draw_market(&self, buf: &mut Buffer) {
        let (field, lang) = (self.field, self.ui.lang);
        let needed = field.market.len() as u16 + 3;
        let is_roomy = self.plan.market.height >= needed + 4;
        let board = self.put_up(needed + 4 * u16::from(is_roomy), buf);
        let mut rows = board.inner(Margin::new(0, is_roomy.into())).rows();
        let inside = |row: Rect| row.inner(Margin::new(1, 0));
        let table = Table::new(&["duel-strength", "duel-protection", "duel-price"], lang);
        for (index, offer) in field.market.iter().enumerate() {
            let title = || tr!(lang, section(offer));
            if index == 0 {
                let title = fit(&title(), TALENT_COLUMN) + &tr!(lang, "duel-talent");
                table.draw_headings(title, inside(rows.next().unwrap_or_default()), buf);
            } else if section(offer) != section(&field.market[index - 1]) {
                let row = inside(rows.nth(is_roomy.into()).unwrap_or_default());
                let is_open = field.offers().any(|(_, other)| section(other) == section(offer));
                Label::styled(if is_open { title() } else { String::new() }, STRONG)
                    .render(row, buf);
            }
            let row = rows.next().unwrap_or_default();
            if field.offers().any(|(unsold, _)| unsold == index) {
                self.draw_offer(index, offer, &table, row, buf);
            }
        }
    }

    fn draw_offer(&self, index: usize, offer: &Offer, table: &Table, row: Rect, buf: &mut Buffer) {
        let (field, lang) = (self.field, self.ui.lang);
        let (name, note, figures, tone) = match &offer.ware {
            Ware::Unit(unit) => {
                let talent = unit.talent.map(|talent| talent.say(lang));
                (headcount(unit, lang), talent, whole(unit.troop.power(), lang), PLAIN)
            }
            Ware::Rune(rune) => {
                let bearer = bearer(field, index);
                let on = bearer.map(|id| tr!(lang, "duel-market-on", unit = id.letter()));
                let note = on.or_else(|| signs(*rune, lang).into_iter().flatten().next());
                (rune.kind().say(lang), note, gains(field, bearer, *rune, lang), MAGIC)
            }
        };
        let is_within_reach = match offer.ware {
            Ware::Unit(_) => field.check(Move::Buy { offer: index }).is_ok(),
            Ware::Rune(_) => offer.price <= field.army(field.turn).player.purse,
        };
        let unless_faint = |tone: Style| if is_within_reach { tone } else { FAINT };
        let is_selected = self.focus == Some(Focus::Offer(index));
        if is_selected {
            Panel::new(self.ui).selected(true).render(row, buf);
        }
        let mut name =
            Line::from(Span::styled(name, unless_faint(if is_selected { ACCENT } else { tone })));
        if let Some(note) = note {
            let gap = " ".repeat(TALENT_COLUMN.saturating_sub(name.width()).max(1));
            name.push_span(Span::styled(gap + &note, unless_faint(GOLD)));
        }
        let figures = figures.map(|figure| Span::styled(figure, unless_faint(tone)));
        let price = Span::styled(lang.amount(offer.price), unless_faint(GOLD));
        table.draw_row(name, figures.into_iter().chain([price]), row.inner(Margin::new(1, 0)), buf);
        self.ui.on_click(row, Target::Offer(index));
    }

    /// A unit's figures with its bare weapon, then after each rune. `next` is one that it may be given.
    fn draw_sums(&self, id: UnitId, next: Option<Rune>, buf: &mut Buffer) {
        let (unit, lang) = (self.field.unit(id), self.ui.lang);
        let has_room = unit.troop.weapon.runes().len() < self.field.terms.runes_a_unit;
        let next = next.filter(|_| has_room);
        let sums = Vec::from_iter(unit.sums(next));
        let effect_rows = next.map_or(0, |_| EFFECT_ROWS);
        let heights = [1, PICTURE_ROWS, 1, sums.len() as u16, 1, effect_rows];
        let board = self.put_up(heights.iter().sum(), buf);
        if self.field.is_muster() {
            self.ui.button(board, Global::Back);
        } else {
            self.ui.button(board, Act::Sums);
        }
        let inside = Panel::new(self.ui).draw(board, buf);
        let [title, picture, headings, rows, _, effect] = Layout::vertical(heights).areas(inside);

        let name = format!("{}, {}", unit_name(unit, lang), formation(unit, lang));
        Label::styled(name, art::tone(id.side)).render(title, buf);
        let mut canvas = Canvas::new(picture, 1, self.ui.look);
        let table = Table::new(&["duel-strength", "duel-protection"], lang);
        table.draw_headings(String::new(), headings, buf);
        for ((step, (rune, power)), row) in sums.iter().enumerate().zip(rows.rows()) {
            let (name, sprite) = match rune {
                None => (
                    weapon_name(unit, lang),
                    people::weapon(unit.troop.weapon.kind().as_str(), lang.guises),
                ),
                Some(rune) => (rune_name(*rune, lang), art::rune(rune.kind(), lang.guises)),
            };
            canvas.stamp(&sprite, step as i32 * (sprite.width() + 1), 1);
            let is_last = step + 1 == sums.len();
            let tone = match (is_last, next) {
                (true, Some(_)) => MAGIC.patch(STRONG),
                (true, None) => STRONG,
                (false, _) => PLAIN,
            };
            let figures = whole(self.field.ground.bounded(*power), lang)
                .map(|figure| Span::styled(figure, tone));
            table.draw_row(Span::styled(name, tone), figures.into_iter(), row, buf);
        }
        canvas.render(picture, buf);
        if let Some(rune) = next {
            Prose::new(rune_effect(rune, lang), PLAIN).render(effect, buf);
        }
    }
}
