//! A pet's days side by side: the moods that were seen, and at the end the numbers behind them.

use std::ops::Range;

use ratatui::{
    layout::Rect,
    style::{Modifier, Style},
    text::{Line, Span},
};

use crate::{
    games::nursery::{
        game::{PetView, Truth, View},
        text as nursery,
    },
    kit::{
        draw::{
            pen::{Pen, below, row, split_top},
            theme::{BAD, FAINT, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        game::DAYS,
        text::{Say, tr},
    },
    rules::{
        Keyword,
        colony::{Appetite, MAXIMA, Mood, Need, State},
    },
};

/// The least that a chart needs: the days, then for each gauge a title, its moods and its care.
pub const MOOD_ROWS: u16 = 7;
/// With a row for each mood, and a gap above each gauge.
pub const TALL_ROWS: u16 = 15;
/// The ending adds a row of bars to each gauge.
pub const TRUTH_ROWS: u16 = 9;
const LABEL: u16 = 6;
/// What is left of the labels on a narrow card.
const MARGIN: u16 = 2;
/// A roll, a mood and a gap.
const CARE_CELL: u16 = 3;
/// From this width, a known loss says that it is a night's.
const WORDY: u16 = 28;
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn tone(mood: Mood) -> Style {
    match mood {
        Mood::Desperate => BAD.patch(STRONG),
        Mood::Asking => GOLD,
        Mood::Fine => GOOD,
        Mood::Full => WATER,
    }
}

pub fn sign(mood: Mood) -> Span<'static> {
    Span::styled(nursery::sign(mood), tone(mood))
}

/// A mood's sign, then a word in its tone.
pub fn signed(mood: Mood, word: String) -> Line<'static> {
    Line::from_iter([sign(mood), Span::styled(format!(" {word}"), tone(mood))])
}

/// Where each day's column stands.
struct Grid {
    /// The days in sight, counted from 0.
    days: Range<u16>,
    label: u16,
    cell: u16,
}

impl Grid {
    /// As many of the latest days as fit beside the labels.
    fn latest(width: u16, seen: u16) -> Self {
        let room = width.saturating_sub(LABEL);
        let count = ((room + 1) / CARE_CELL).clamp(1, DAYS.into());
        let first = seen.saturating_sub(count);
        Self { days: first..first + count, label: LABEL, cell: (room / count).clamp(CARE_CELL, 5) }
    }

    /// All ten days. The labels give way when the days need their room.
    fn whole(width: u16) -> Self {
        let all = u16::from(DAYS);
        let label = if width >= LABEL + 2 * all { LABEL } else { MARGIN };
        Self { days: 0..all, label, cell: (width.saturating_sub(label) / all).clamp(2, 5) }
    }

    fn put<'l>(&self, pen: &mut Pen, line: Rect, day: usize, text: impl Into<Line<'l>>) {
        if self.days.contains(&(day as u16)) {
            pen.at(line, self.label + (day as u16 - self.days.start) * self.cell, 0, text);
        }
    }

    fn label(&self, pen: &mut Pen, line: Rect, id: &str) {
        if self.label == LABEL {
            pen.line(line, Span::styled(tr!(pen.lang, id), FAINT));
        }
    }

    fn days(&self, pen: &mut Pen, line: Rect, marked: Option<u8>, style: Style) {
        self.label(pen, line, "nursery-row-day");
        if self.days.start > 0 {
            pen.at(line, self.label - 1, 0, Span::styled("‹", FAINT));
        }
        for day in 1..=DAYS {
            let style =
                if Some(day) == marked { style.add_modifier(Modifier::REVERSED) } else { FAINT };
            self.put(pen, line, usize::from(day) - 1, Span::styled(day.to_string(), style));
        }
    }
}

/// The row of the days, then an area for each gauge.
fn parts(area: Rect) -> (Rect, [(Need, Rect); 2]) {
    let (days, rest) = split_top(area, 1);
    let (energy, fun) = split_top(rest, rest.height / 2);
    let gap = u16::from(area.height >= TALL_ROWS);
    let fun = Rect { height: energy.height, ..fun };
    (days, [(Need::Energy, below(energy, gap)), (Need::Fun, below(fun, gap))])
}

pub fn moods(pen: &mut Pen, area: Rect, view: &View, pet: &PetView) {
    let grid = Grid::latest(area.width, pet.chart.len() as u16);
    let (days, gauges) = parts(area);
    grid.days(pen, days, pet.moods.map(|_| view.progress.day), PLAIN);
    let guess = pet.guess.as_ref().filter(|guess| guess.right);
    let kind = guess.and_then(|guess| view.kinds.iter().find(|kind| kind.name == guess.kind));
    for (need, area) in gauges {
        let mut title = Line::from(Span::styled(need.say(pen.lang), STRONG));
        title.extend(kind.map(|kind| {
            let loss = if need == Need::Energy { kind.energy } else { kind.fun };
            let told = match area.width >= WORDY {
                true => tr!(pen.lang, "nursery-nightly", loss),
                false => format!("−{loss}"),
            };
            Span::styled(format!(" {told}"), MAGIC.patch(STRONG))
        }));
        pen.line(area, title);
        if let Some(moods) = pet.moods {
            pen.right(area, signed(moods[need], moods[need].say(pen.lang)));
        }
        let (plot, cares) = split_top(below(area, 1), area.height.saturating_sub(2));
        let is_tall = usize::from(plot.height) >= Mood::ALL.len();
        let level =
            |mood: Mood| row(plot, if is_tall { Mood::Full as u16 - mood as u16 } else { 0 });
        grid.label(pen, plot, "nursery-row-dawn");
        grid.label(pen, cares, &format!("nursery-row-care-{need}"));
        for day in 0..DAYS.into() {
            Mood::ALL
                .iter()
                .for_each(|mood| grid.put(pen, level(*mood), day, Span::styled("·", FAINT)));
        }
        for (day, mark) in pet.chart.iter().map(|day| day[need]).enumerate() {
            grid.put(pen, level(mark.dawn), day, sign(mark.dawn));
            if let Some(care) = mark.care {
                let roll = Span::raw(care.roll.to_string());
                grid.put(pen, cares, day, Line::from_iter([roll, sign(care.mood)]));
            }
        }
    }
}

pub fn truth(pen: &mut Pen, area: Rect, view: &View, pet: &PetView, truth: &Truth) {
    let grid = Grid::whole(area.width);
    let (days, gauges) = parts(area);
    grid.days(pen, days, view.hindsight().and_then(|hindsight| hindsight.slipped), BAD);
    let kind = view.kinds.iter().find(|kind| kind.name == truth.kind);
    for (need, area) in gauges {
        let gauge = truth.gauges[need];
        let limits = tr!(pen.lang, "nursery-limits", max = gauge.max, alert = gauge.alert);
        pen.right(area, Span::styled(limits, FAINT));
        pen.line(area, Span::styled(need.say(pen.lang), STRONG));
        let (bars, figures) = split_top(below(area, 1), area.height.saturating_sub(3));
        grid.label(pen, figures, "nursery-row-dawn");
        pen.line(row(figures, 1), Span::styled("+", FAINT));
        grid.label(pen, row(figures, 1), &format!("nursery-row-care-{need}"));
        for (day, (levels, marks)) in truth.levels.iter().zip(&pet.chart).enumerate() {
            let level = levels[need].dawn;
            let style = tone(marks[need].dawn);
            let eighths = (u16::from(level) * 8 * bars.height).div_ceil((*MAXIMA.end()).into());
            for up in 0..bars.height {
                let block = EIGHTHS[usize::from(eighths.saturating_sub(8 * up).min(8))];
                let bar = Span::styled(block.repeat(usize::from(grid.cell) - 1), style);
                grid.put(pen, row(bars, bars.height - 1 - up), day, bar);
            }
            grid.put(pen, figures, day, Span::styled(level.to_string(), style));
            if let Some(tended) = levels[need].tended {
                let plus = if grid.cell > 2 { "+" } else { "" };
                grid.put(pen, row(figures, 1), day, format!("{plus}{}", tended - level));
            }
        }
        let last = kind.zip(truth.levels.last()).filter(|_| pet.state == State::Dead);
        if last.is_some_and(|(kind, last)| {
            Appetite::of(kind, need).after_night(last[need].latest()) == 0
        }) {
            grid.put(pen, figures, truth.levels.len(), Span::styled("†", BAD));
        }
    }
}
