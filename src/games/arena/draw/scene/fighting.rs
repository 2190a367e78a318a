//! A night's battles in the scene: the raiders march up, both sides trade blows, and those left charge the gate.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Modifier,
    widgets::{Clear, Widget},
};

use super::{battleground::Battleground, lane::Lane, rampart};
use crate::{
    games::arena::{
        board::dusk::{Dusk, Phase},
        draw::{Ui, loss_tone},
        game::{Gate, Rank, Town},
        text::verdict,
    },
    kit::draw::{Label, Patch, scenery::Hour, theme::STRONG},
};

/// How many pixels above the wall a verdict is written, which is clear of the defenders' heads.
const VERDICT_HEIGHT: i32 = 11;

pub struct BattleScene<'a> {
    pub dusk: &'a Dusk,
    /// Whose wall is shown.
    pub town: &'a Town,
    pub phase: Phase,
    pub frame: usize,
    pub ui: &'a Ui<'a>,
}

impl Widget for BattleScene<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { dusk, town, phase, frame, ui } = self;
        let mut stage = Battleground::new(area, ui.look);
        // The backdrop stays still, so that a frame changes few cells.
        // On the warlord's night, the sky burns.
        let is_finale = dusk.before.leader().is_some_and(|(_, it)| it.rank == Rank::Warlord);
        stage.paint_backdrop(if is_finale { Hour::Dusk } else { Hour::Night }, 0);
        stage.paint_field();
        let lanes = Gate::EACH.map(|gate| Lane::new(&stage, dusk, gate, phase));
        for lane in &lanes {
            lane.post_defenders(&mut stage);
        }
        rampart::paint(&mut stage, town, frame / 3);
        for lane in &lanes {
            lane.batter_gate(&mut stage);
            lane.stand_raiders(&mut stage);
            lane.stand_shaman(&mut stage);
            lane.stand_leader(&mut stage, !town.progress().lost);
            lane.show_blows(&mut stage);
            lane.show_theft(&mut stage);
        }
        stage.canvas.render(area, buf);
        if let Phase::Aftermath { .. } = phase {
            self.announce(&stage, buf);
        }
    }
}

impl BattleScene<'_> {
    /// Writes each gate's verdict in the sky above it.
    fn announce(&self, stage: &Battleground, buf: &mut Buffer) {
        for gate in Gate::EACH {
            let Some(fight) = self.dusk.fight(gate) else { continue };
            let words = format!("  {}  ", verdict(self.ui.lang, fight.outcome));
            let lane = stage.lane(gate);
            let sky = stage.canvas.cells(Patch { y: (stage.top - VERDICT_HEIGHT).max(0), ..lane });
            let width = words.chars().count() as u16;
            let sign = Rect { height: 1, ..sky }.centered_horizontally(width.into());
            let style = loss_tone(fight.outcome).patch(STRONG).add_modifier(Modifier::REVERSED);
            Clear.render(sign, buf);
            Label::styled(words, style).render(sign, buf);
        }
    }
}
