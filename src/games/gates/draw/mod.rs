//! The Arena's screen: the wall, a card for each gate, and the market.

mod battle;
mod card;
mod change;
mod day;
mod ending;
mod market;
mod preview;
mod scene;
mod status;
mod sums;
#[cfg(test)]
mod tests;
mod warlord;

use battle::BattleScreen;
use day::DayScreen;
use ending::Ending;
use preview::Preview;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::Span,
    widgets::Widget,
};
pub use scene::sprites;
use warlord::WarlordPage;

use super::{
    board::{GatesBoard, Showing, Target},
    game::{Outcome, View},
    text::verdict,
};
use crate::{
    kit::{
        draw::{
            self, Draw, Look, Meter,
            theme::{BAD, GOLD, GOOD, STRONG},
        },
        text::Lang,
    },
    rules::Amount,
};

type Ui<'a> = draw::Ui<'a, Target>;

impl Draw for GatesBoard {
    fn draw(&self, view: &View, frame: Option<usize>, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let town = &view.town;
        if let Some((dusk, frame)) = self.dusk.as_deref().zip(frame) {
            BattleScreen { dusk, after: town, frame, ui }.render(area, buf);
        } else if town.progress().over {
            Ending { town, ui }.render(area, buf);
        } else if self.showing == Showing::Warlord {
            WarlordPage { town, ui }.render(area, buf);
        } else {
            DayScreen { preview: &Preview::new(self, town), ui }.render(area, buf);
        }
    }
}

/// A column under each gate.
fn thirds(area: Rect) -> [Rect; 3] {
    Layout::horizontal([Constraint::Fill(1); 3]).spacing(1).areas(area)
}

fn loss_tone(outcome: Outcome) -> Style {
    if !outcome.loss.is_zero() {
        BAD
    } else if outcome.is_held() {
        GOOD
    } else {
        GOLD
    }
}

/// `holds`, or `wall −6`, in its tone.
fn verdict_span(lang: Lang, outcome: Outcome) -> Span<'static> {
    Span::styled(verdict(lang, outcome), loss_tone(outcome).patch(STRONG))
}

fn health_meter(vitality: Amount, full: Amount, look: Look) -> Meter {
    let tone = if vitality * 2 > full { GOOD } else { GOLD };
    Meter::new(vitality.hundredths(), full.hundredths(), tone, look)
}
