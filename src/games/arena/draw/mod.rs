//! The Arena's screen: a lane for each gate, over the market.

mod battle;
mod day;
mod ending;
mod lanes;
mod leader;
mod market;
mod portrait;
mod report;
mod scroll;
pub mod sprites;
mod sums;
#[cfg(test)]
mod tests;
mod warlord;

use battle::BattleScreen;
use day::DayScreen;
use ending::EndingScreen;
use ratatui::{
    buffer::Buffer,
    layout::{Flex, Layout, Rect},
    style::Style,
    text::Span,
    widgets::Widget,
};
use report::Report;
use warlord::WarlordPage;

use super::{
    board::{ArenaBoard, Preview, Showing, Target},
    game::{BattleResult, View},
    text::short_verdict,
};
use crate::{
    kit::{
        draw::{
            self, Draw, Look, Meter, Prose,
            theme::{BAD, GOLD, GOOD, STRONG},
        },
        text::Lang,
    },
    rules::Amount,
};

type Ui<'a> = draw::Ui<'a, Target>;

impl Draw for ArenaBoard {
    fn draw(&self, view: &View, frame: Option<usize>, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let town = &view.town;
        if let Some((dusk, frame)) = self.dusk.as_deref().zip(frame) {
            BattleScreen { dusk, after: town, frame, ui }.render(area, buf);
        } else if town.progress().over {
            EndingScreen { town, ui }.render(area, buf);
        } else if self.showing == Showing::Warlord {
            WarlordPage { town, ui }.render(area, buf);
        } else if self.showing != Showing::Scene {
            Report { preview: &Preview::new(self, town), ui }.render(area, buf);
        } else {
            DayScreen { preview: &Preview::new(self, town), ui }.render(area, buf);
        }
    }
}

/// Draws paragraphs in the middle of an area, with blank rows between them if they all fit.
fn stack(paragraphs: Vec<Vec<Prose>>, area: Rect, buf: &mut Buffer) {
    let height = |lines: &Vec<Prose>| lines.iter().map(|it| it.height(area.width)).sum::<u16>();
    let heights: Vec<_> = paragraphs.iter().map(height).collect();
    let is_spaced = heights.iter().map(|rows| rows + 1).sum::<u16>() <= area.height + 1;
    let layout = Layout::vertical(heights).spacing(u16::from(is_spaced)).flex(Flex::Center);
    for (lines, own) in paragraphs.into_iter().zip(layout.split(area).iter()) {
        lines.into_iter().fold(*own, |rest, line| line.flow(rest, buf));
    }
}

fn loss_tone(outcome: BattleResult) -> Style {
    if !outcome.loss.is_zero() {
        BAD
    } else if outcome.is_held() {
        GOOD
    } else {
        GOLD
    }
}

/// `holds`, or `wall −6`, in its tone.
fn verdict_span(lang: Lang, outcome: BattleResult) -> Span<'static> {
    Span::styled(short_verdict(lang, outcome), loss_tone(outcome).patch(STRONG))
}

fn health_meter(vitality: Amount, full: Amount, look: Look) -> Meter {
    let tone = if vitality * 2 > full { GOOD } else { GOLD };
    Meter::new(vitality.hundredths(), full.hundredths(), tone, look)
}
