//! The two duellists face to face: before the duel with its rules, and after it with its result.

use std::cmp::Ordering;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Block, Clear, Widget},
};

use super::{
    Ui,
    art::{self, FACE, Setting},
    at_end, bubble_style, chip,
};
use crate::{
    games::duel::{
        board::Act,
        game::{Side, Terms, View},
        text::{deadliest, ground_rule, headline, round_by_round, standings},
    },
    kit::{
        draw::{
            Canvas, Label, Paint, Patch, Prose, people, scenery,
            theme::{GOLD, PLAIN, STRONG},
        },
        text::{Say, tr},
    },
    rules::Keyword,
};

const WORD_ROWS: u16 = 7;
/// The rows of a face that must show, from its top.
const TO_THE_CHIN: u16 = 12;
/// The columns of the first word of a rule.
const LEAD_WIDTH: usize = 13;

pub struct Poster<'a> {
    pub view: &'a View,
    pub ui: &'a Ui<'a>,
}

impl Widget for Poster<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = [Constraint::Fill(1), Constraint::Length(WORD_ROWS)];
        let [scene, words] = Layout::vertical(rows).areas(area);
        let scale = (2 * scene.height / TO_THE_CHIN).min(scene.width / 40).max(1);
        let columns = Layout::horizontal([
            Constraint::Length(FACE * scale),
            Constraint::Fill(1),
            Constraint::Length(FACE * scale),
        ]);
        let [left, middle, right] = columns.areas(scene);
        self.draw_sky(scene, buf);
        for (side, own) in Side::ALL.iter().zip([left, right]) {
            self.draw_duellist(*side, own, scale, buf);
        }
        self.draw_between(middle, buf);
        self.draw_words(words, buf);
        self.ui.button(area, Act::Choose);
    }
}

impl Poster<'_> {
    fn draw_sky(&self, area: Rect, buf: &mut Buffer) {
        let (field, beat) = (&self.view.field, self.ui.beat);
        let Setting { hour, ground, .. } = Setting::of(field);
        let mut canvas = Canvas::new(area, 1, self.ui.look);
        let (width, height) = (canvas.width(), canvas.height());
        let horizon = height * 5 / 6;
        scenery::clear_sky(&mut canvas, horizon, hour, beat);
        scenery::hills(&mut canvas, horizon, horizon / 3, hour);
        canvas.fill(Patch::new(0, horizon, width, height), ground);
        if field.winner().is_some() && !field.progress().lost {
            let paints = [Paint::Yellow, Paint::Pink, Paint::White, Paint::Lime];
            for x in (0..width).step_by(2) {
                let luck = scenery::noise(x, 11) as usize;
                let y = (luck / 5 + beat * (1 + luck % 2)) % height.max(1) as usize;
                canvas.dot(x, y as i32, paints[luck % paints.len()]);
            }
        }
        canvas.render(area, buf);
    }

    fn draw_duellist(&self, side: Side, area: Rect, scale: u16, buf: &mut Buffer) {
        let field = &self.view.field;
        let fortune = match field.winner() {
            Some(winner) if winner == side => Ordering::Greater,
            Some(_) => Ordering::Less,
            None => Ordering::Equal,
        };
        let mut canvas = Canvas::new(area, scale, self.ui.look);
        let face = art::face(field.who(side), fortune);
        canvas.stamp(&face, 0, (canvas.height() - face.height()).max(0));
        canvas.render(area, buf);
    }

    /// Crossed swords or the count of the standing, over what the rival says.
    fn draw_between(&self, area: Rect, buf: &mut Buffer) {
        let field = &self.view.field;
        let [emblem, speech] = Layout::vertical([Constraint::Fill(1); 2]).areas(area);
        let mut canvas = Canvas::fitting(emblem, 22, 8, self.ui.look);
        let (middle, top) = (canvas.width() / 2, (canvas.height() - 6) / 2);
        if field.is_over {
            canvas.block(Patch::new(middle - 11, top - 1, 22, 8), Paint::Night);
            for (side, x) in [(Side::Blue, middle - 6), (Side::Red, middle + 6)] {
                let ink = if field.winner() == Some(side) { Paint::Yellow } else { Paint::White };
                art::write_large(&mut canvas, field.army(side).standing(), ink, x, top);
            }
            canvas.block(Patch::new(middle - 2, top + 2, 3, 1), Paint::White);
        } else {
            let sword = people::weapon("sword", Default::default());
            canvas.stand(&sword, middle - 1, top + 7);
            canvas.stand(&sword.mirrored(), middle + 1, top + 7);
        }
        canvas.render(emblem, buf);

        let Some(remark) = self.view.framing else { return };
        let prose = Prose::new(remark.say(self.ui.lang), bubble_style(self.ui)).centred();
        let width = speech.width.saturating_sub(1).min(34);
        let height = prose.height(width.saturating_sub(2));
        let bubble =
            Rect { x: speech.right() - width, width, height, ..speech }.intersection(speech);
        Clear.render(bubble, buf);
        Block::new().style(bubble_style(self.ui)).render(bubble, buf);
        prose.render(bubble.inner(Margin::new(1, 0)), buf);
    }

    fn draw_words(&self, area: Rect, buf: &mut Buffer) {
        let (field, lang) = (&self.view.field, self.ui.lang);
        for &side in Side::ALL {
            let who = field.who(side);
            let name =
                lang.try_message(&format!("duel-rival-{who}")).unwrap_or_else(|| who.say(lang));
            chip(at_end(side, Line::styled(name, art::tone(side))), area, buf);
        }
        let lines = if field.is_over { self.result() } else { self.rules() };
        let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
        let block = area.centered_horizontally(Constraint::Length(width));
        let above = usize::from(block.height).saturating_sub(lines.len()).clamp(1, 2);
        for (line, row) in lines.into_iter().zip(block.rows().skip(above)) {
            Label::new(line).render(row, buf);
        }
    }

    fn rules(&self) -> Vec<Line<'static>> {
        let (lang, Terms { rounds, finale, .. }) = (self.ui.lang, self.view.field.terms);
        let [muster, battle, victory] = [
            (tr!(lang, "duel-muster"), tr!(lang, "duel-intro-muster")),
            (tr!(lang, "duel-battle"), tr!(lang, "duel-intro-battle", rounds, finale)),
            (tr!(lang, "duel-victory"), tr!(lang, "duel-intro-victory")),
        ];
        let exposed = (String::new(), tr!(lang, "duel-intro-exposed"));
        let ground = self.view.field.odd_ground().map(|it| (it.say(lang), ground_rule(it, lang)));
        let rules = [muster, battle, exposed, victory].into_iter().chain(ground);
        let line = |(lead, rule): (String, String)| {
            let lead = Span::styled(format!("{lead:LEAD_WIDTH$}"), GOLD.patch(STRONG));
            Line::from_iter([lead, rule.into()])
        };
        rules.map(line).collect()
    }

    fn result(&self) -> Vec<Line<'static>> {
        let (field, lang) = (&self.view.field, self.ui.lang);
        let mut lines = vec![
            Line::styled(headline(field, lang), GOLD.patch(STRONG)),
            Line::styled(standings(field, lang), PLAIN),
        ];
        lines.push(round_by_round(&self.view.tallies, lang).into());
        let deadliest = Side::ALL.iter().filter_map(|side| deadliest(field, *side, lang));
        lines.extend(deadliest.map(Line::from));
        lines.into_iter().map(Line::centered).collect()
    }
}
