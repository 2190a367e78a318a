//! The top of the screen: the two duellists under the sky, whose turn it is, and what the rival says.

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{
    Sight,
    art::{self, FACE, Setting},
    at_end, bubble_style, chip, strong,
};
use crate::{
    games::duel::{
        board::{Focus, Stage},
        game::{Move, Side},
        text::{ground_motto, ground_rule, outlook},
    },
    kit::{
        draw::{
            Canvas, Paint, Panel, Patch, scenery,
            theme::{GOLD, PLAIN},
        },
        text::{Say, tr},
    },
    rules::Keyword,
};

/// A lead of this many fighters shows on the faces.
const TELLING_LEAD: u32 = 4;
/// The row of a face that a low band keeps in its middle.
const EYES: i32 = 8;
const BOARD_ROWS: u16 = 2;
const WIDEST_BOARD: u16 = 64;

impl Sight<'_> {
    pub(super) fn draw_band(&self, buf: &mut Buffer) {
        let band = self.plan.band;
        let mut canvas = Canvas::new(band, 1, self.ui.look);
        self.paint_stands(&mut canvas);
        for &side in Side::ALL {
            let face = art::face(self.field.who(side), self.fortune(side));
            let x = if side == Side::Blue { 0 } else { canvas.width() - face.width() };
            let y = (canvas.height() / 2 - EYES).max(canvas.height() - face.height());
            canvas.stamp(&face, x, y);
        }
        canvas.render(band, buf);

        let between = band.inner(Margin::new(FACE, 0));
        let board = Rect { height: BOARD_ROWS, ..between }.intersection(between);
        self.draw_scoreboard(board.centered_horizontally(Constraint::Max(WIDEST_BOARD)), buf);
        let row = |y: u16| Rect { y, ..between }.intersection(between);
        let outlook = self.outlook();
        let last_free = band.bottom().saturating_sub(1 + u16::from(outlook.is_some()));
        let mouth = band.bottom().saturating_sub(2).max(board.bottom() + 1).min(last_free);
        // In a low band, the rival speaks over the ground's rule.
        let is_hidden = self.remark.is_some() && mouth == board.bottom();
        if let Some(ground) =
            self.field.odd_ground().filter(|it| !is_hidden && it.lasts_into(self.field.round))
        {
            let words = Line::styled(ground_motto(ground, self.ui.lang), GOLD).centered();
            let own = chip(words, row(board.bottom()), buf);
            self.ui.explain(own, || ground_rule(ground, self.ui.lang));
        }
        if let Some(remark) = self.remark {
            let words = Line::styled(remark.say(self.ui.lang), bubble_style(self.ui));
            chip(words.right_aligned(), row(mouth), buf);
        }
        if let Some(outlook) = outlook {
            chip(Line::styled(outlook, PLAIN).centered(), row(last_free + 1), buf);
        }
    }

    /// What is to come, as the blow that is being aimed would leave it. Nothing while a move is shown.
    fn outlook(&self) -> Option<String> {
        let (field, lang) = (self.field, self.ui.lang);
        match self.focus {
            _ if self.action.is_some() && field.is_muster() => None,
            Some(Focus::Aim { attacker, target }) => {
                outlook(&field.just_after(Move::Attack { attacker, target }), lang)
            }
            Some(_) | None => outlook(field, lang),
        }
    }

    /// The sky and, where there is room, a crowd behind a fence. It leaps at a blow.
    fn paint_stands(&self, canvas: &mut Canvas) {
        let (hour, beat) = (Setting::of(self.field).hour, self.ui.beat);
        let (width, height) = (canvas.width(), canvas.height());
        scenery::clear_sky(canvas, height, hour, beat);
        scenery::hills(canvas, height, height / 2 - 1, hour);
        if height < FACE.into() {
            return;
        }
        let cheer = match self.action {
            Some((_, Stage::Landed(frame))) => frame / 2,
            Some(_) | None => 0,
        };
        for x in (0..width).step_by(3) {
            let skins = [Paint::Skin, Paint::Grass, Paint::Tan, Paint::Sky, Paint::Brown];
            let luck = scenery::noise(x, 3) as usize;
            let top = height - 3 - i32::from(cheer > 0 && (luck / 7 + cheer).is_multiple_of(2));
            let side = if x < width / 2 { Side::Blue } else { Side::Red };
            canvas.fill(Patch::new(x, top, 2, 3), art::cloth(side));
            canvas.fill(Patch::new(x, top, 2, 1), skins[luck % skins.len()]);
        }
        canvas.fill(Patch::new(0, height - 1, width, 1), Paint::Bark);
    }

    /// A blow that fells anyone shows on both faces, and so does a clear lead.
    fn fortune(&self, side: Side) -> Ordering {
        if let Some((scene, Stage::Landed(_))) = self.action
            && let Move::Attack { attacker, target } = scene.turn
            && scene.before.forecast(attacker, target).fallen > 0
        {
            return if attacker.side == side { Ordering::Greater } else { Ordering::Less };
        }
        let [own, other] = [side, side.other()].map(|side| self.field.army(side).standing());
        let is_clear = !self.field.is_muster() && own.abs_diff(other) >= TELLING_LEAD;
        if is_clear { own.cmp(&other) } else { Ordering::Equal }
    }

    fn draw_scoreboard(&self, area: Rect, buf: &mut Buffer) {
        let (field, lang) = (self.field, self.ui.lang);
        Clear.render(area, buf);
        let inside = Panel::new(self.ui).draw(area, buf);
        let [names, tallies] = Layout::vertical([1, 1]).areas(inside);
        for &side in Side::ALL {
            let name = Span::styled(field.who(side).say(lang), art::tone(side));
            at_end(side, name.into()).render(names, buf);
            at_end(side, self.tally(side)).render(tallies, buf);
        }
        self.title().centered().render(names, buf);
        self.ui.explain(tallies, || tr!(lang, "duel-explain-standing"));
        if !field.is_muster() && !self.ui.look.is_plain() {
            let widths = [Side::Blue, Side::Red].map(|side| self.tally(side).width() as u16 + 1);
            let [left, right] = widths.map(Constraint::Length);
            let [_, bar, _] = Layout::horizontal([left, Constraint::Fill(1), right]).areas(tallies);
            self.balance(bar.width).render(bar, buf);
        }
    }

    fn tally(&self, side: Side) -> Line<'static> {
        let (army, lang) = (self.field.army(side), self.ui.lang);
        let count = army.standing();
        if !self.field.is_muster() {
            return strong(tr!(lang, "duel-standing", count)).into();
        }
        if self.field.lead == Some(side) {
            return tr!(lang, "duel-leads", count).into();
        }
        let purse = match army.has_passed {
            true => Span::raw(tr!(lang, "duel-passed")),
            false => Span::styled(tr!(lang, "duel-coins", count = army.player.purse), GOLD),
        };
        let heads = (count > 0).then(|| format!(", {}", tr!(lang, "duel-fighters", count)));
        Line::from_iter([purse, heads.unwrap_or_default().into()])
    }

    /// Each side's share of those who stand.
    fn balance(&self, width: u16) -> Line<'static> {
        let [blue, red] = self.field.head_counts();
        let own = (u32::from(width) * blue + (blue + red) / 2) / (blue + red).max(1);
        let shares = [(Side::Blue, own), (Side::Red, u32::from(width) - own)];
        let bar =
            |(side, cells): (Side, u32)| Span::styled("━".repeat(cells as usize), art::tone(side));
        Line::from_iter(shares.map(bar))
    }

    fn title(&self) -> Line<'static> {
        let (field, lang) = (self.field, self.ui.lang);
        let stage = match field.round {
            0 => tr!(lang, "duel-muster"),
            _ if field.is_last_round() => tr!(lang, "duel-last-round", finale = field.terms.finale),
            round => tr!(lang, "duel-round", round, rounds = field.terms.rounds),
        };
        let who = field.who(field.turn);
        let id = if field.picks_again() { "duel-turn-twice" } else { "duel-turn" };
        let turn = tr!(lang, id, id = who.to_string(), who);
        Line::from_iter([strong(stage), " · ".into(), Span::styled(turn, art::tone(field.turn))])
    }
}
