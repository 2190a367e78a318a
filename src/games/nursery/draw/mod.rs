//! The Colony tab: a card for each pet where they fit, or else tiles beside the selected pet's card.

mod card;
mod chart;
mod sprite;
#[cfg(test)]
mod tests;

use card::Card;
use chart::signed;
use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};
use sprite::Pose;

use super::{
    board::{NurseryBoard, columns},
    game::{BODIES, View},
    text as words,
};
use crate::{
    kit::{
        draw::{
            Draw,
            pen::{Pen, below, centred, row, split_left, split_top},
            theme::{FAINT, GOLD, GOOD, MAGIC, PLAIN, STRONG},
        },
        text::{Say, Term, tr, wrap},
    },
    rules::{
        Keyword,
        colony::{ByNeed, MAX_PETS, Mood, Need},
    },
};

const NARROWEST_CARD: u16 = 26;
const WIDEST_CARD: u16 = 60;
const GUIDE_WIDTH: u16 = 28;

/// One of `count` equal shares of a length, as its start and its size.
fn share(start: u16, length: u16, index: usize, count: usize) -> (u16, u16) {
    let edge = |index: usize| (usize::from(length) * index / count) as u16;
    (start + edge(index), edge(index + 1) - edge(index))
}

fn cell(area: Rect, place: usize, columns: usize, rows: usize) -> Rect {
    let (x, width) = share(area.x, area.width, place % columns, columns);
    let (y, height) = share(area.y, area.height, place / columns, rows);
    Rect { x, y, width, height }
}

impl Draw for NurseryBoard {
    fn draw(
        &self,
        view: &Option<View>,
        frame: Option<usize>,
        ui: &crate::kit::draw::Ui<Self::Target>,
        area: Rect,
        buf: &mut ratatui::buffer::Buffer,
    ) {
        Pen::with(ui, buf, |pen| self.draw_with_pen(pen, area, view, frame));
    }
}

impl NurseryBoard {
    fn draw_with_pen(&self, pen: &mut Pen, area: Rect, view: &Option<View>, frame: Option<usize>) {
        let Some(view) = view else { return invitation(pen, area) };
        let count = view.pets.len();
        let card = |place: usize| Card {
            view,
            place,
            pose: Pose::in_scene(&view.pets[place], place, &self.scene, frame),
            selected: place == self.selected(view),
        };
        let (room, mut last_row) = split_top(area, area.height.saturating_sub(1));
        if let Some(spare) = area.width.checked_sub(NARROWEST_CARD * count as u16) {
            let width = match spare >= GUIDE_WIDTH {
                true => (area.width - GUIDE_WIDTH).min(WIDEST_CARD * count as u16),
                false => area.width,
            };
            let (cards, side) = split_left(room, width);
            (0..count).for_each(|place| card(place).draw(pen, cell(cards, place, count, 1)));
            if !side.is_empty() {
                guide(pen, side, view);
            }
        } else {
            let width = area.width - (area.width / 3).clamp(NARROWEST_CARD + 2, WIDEST_CARD);
            let (mut tiles, side) = split_left(room, width);
            if !view.progress.over {
                tiles.height = area.height;
                last_row = split_left(last_row, width).1;
            }
            let (columns, rows) = (columns(count), count.div_ceil(columns(count)));
            (0..count)
                .for_each(|place| card(place).draw_tile(pen, cell(tiles, place, columns, rows)));
            if count < columns * rows {
                let corner = centred(cell(tiles, columns * rows - 1, columns, rows), 11, 4);
                for (at, line) in (0..).zip(legend(pen)) {
                    pen.line(row(corner, at), line);
                }
            }
            Card { selected: false, ..card(self.selected(view)) }.draw(pen, side);
        }
        status(pen, last_row.inner(Margin::new(1, 0)), view);
    }
}

fn legend(pen: &Pen) -> Vec<Line<'static>> {
    Mood::ALL.iter().rev().map(|mood| signed(*mood, mood.say(pen.lang))).collect()
}

/// The care that is left or, at the end, how the game compares with par. Then the right guesses and the score.
fn status(pen: &mut Pen, area: Rect, view: &View) {
    let lang = pen.lang;
    let score = view.progress.score;
    let mut line = Line::default();
    if view.progress.over {
        line.push_span(Span::styled(words::hindsight(view, lang).unwrap_or_default(), GOLD));
    } else {
        for need in Need::BOTH {
            let (mark, style) =
                if view.care_left[need] { ("●", GOOD.patch(STRONG)) } else { ("✗", FAINT) };
            let care = tr!(lang, format!("nursery-row-care-{need}"));
            line.push_span(Span::styled(format!("{mark} {care} "), style));
        }
    }
    let rest = split_left(area, line.width() as u16).1;
    pen.line(area, line);

    let right = view.guesses.iter().filter(|guess| guess.right).count();
    let score = Span::styled(tr!(lang, "nursery-score", score), STRONG);
    let tallies = [tr!(lang, "nursery-guessed", right) + "  ", format!("✓{right} ")];
    let tallies = tallies.into_iter().filter(|_| right > 0).chain([String::new()]);
    let mut forms = tallies.map(|it| Line::from_iter([Span::styled(it, GOOD), score.clone()]));
    let Some(tally) = forms.find(|it| it.width() <= rest.width.into()) else { return };
    let middle = split_left(rest, rest.width - tally.width() as u16).0;
    pen.right(rest, tally);

    let signs =
        legend(pen).into_iter().flat_map(|it| it.spans.into_iter().chain([Span::raw("  ")]));
    let signs = Line::from_iter(signs);
    if !view.progress.over && signs.width() <= middle.width.into() {
        pen.centred(middle, signs);
    }
}

/// The kinds and the moods, where there is room beside the cards.
fn guide(pen: &mut Pen, area: Rect, view: &View) {
    let lang = pen.lang;
    let mut rest = pen.panel(area, &tr!(lang, "nursery-guide"));
    let total: u32 = view.kinds.iter().map(|kind| kind.chance).sum();
    let gap = u16::from(usize::from(rest.height) >= 4 * view.kinds.len() + 12);
    for kind in view.kinds.iter().take(rest.height.into()) {
        pen.right(rest, Span::styled(format!("{}/{total}", kind.chance), FAINT));
        pen.line(rest, Span::styled(Term(&kind.name).say(lang), MAGIC.patch(STRONG)));
        rest = below(pen.text(below(rest, 1), &words::habits(kind, lang), PLAIN), gap);
    }
    for (mood, line) in Mood::ALL.iter().rev().zip(legend(pen)) {
        let meaning = tr!(lang, format!("nursery-meaning-{mood}"));
        rest = below(rest, u16::from(*mood == Mood::Full));
        pen.right(rest, Span::styled(meaning, FAINT));
        pen.line(rest, line);
        rest = below(rest, 1);
    }
    let clue = tr!(lang, "nursery-tip-plunge");
    if wrap(&clue, rest.width.into()).len() < rest.height.into() {
        pen.text(below(rest, 1), &clue, FAINT);
    }
}

/// The workshop, before the player has named a colony.
fn invitation(pen: &mut Pen, area: Rect) {
    let inside = pen.panel(area, &tr!(pen.lang, "common-tab-colony"));
    let (width, height) =
        if inside.width >= 4 * 26 && inside.height >= 20 { (26, 12) } else { (15, 7) };
    let count = usize::from(inside.width / width).min(BODIES);
    let (parade, words) = split_top(centred(inside, width * count as u16, height + 4), height);
    for body in 0..count {
        let mood = |offset: usize| Mood::ALL[1 + (body + offset) % 3];
        let pose = Pose::of(body, ByNeed { energy: mood(1), fun: mood(body / 2) });
        pose.draw(pen, cell(parade, body, count, 1));
    }
    let text = tr!(pen.lang, "nursery-invitation", most = MAX_PETS);
    for (at, line) in (1..).zip(wrap(&text, words.width.min(64).into())) {
        pen.centred(row(words, at), line);
    }
}
