//! The screen while a night is played back: the lanes, between the scroll and the leader.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    Ui,
    day::Parts,
    lanes::{Climb, FightingLane, Headings, Skyline},
    scroll::ScrollRow,
};
use crate::{
    games::arena::{
        board::dusk::{Dusk, Phase},
        game::{Event, Gate, Rank, Town},
        text::{brief, leader_name},
    },
    kit::{
        draw::{
            Ends, Label, Meter,
            scenery::Hour,
            theme::{BAD, GOLD, GOOD, STRONG},
        },
        text::Say,
    },
    rules::Amount,
};

/// The columns of a leader's name, beside the meter.
const LEADER_COLUMNS: u16 = 22;

pub struct BattleScreen<'a> {
    pub dusk: &'a Dusk,
    /// The town at dawn.
    pub after: &'a Town,
    pub frame: usize,
    pub ui: &'a Ui<'a>,
}

impl Widget for BattleScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { dusk, after, frame, ui } = self;
        let phase = dusk.phase(frame);
        let town = if matches!(phase, Phase::Aftermath { .. }) { after } else { &dusk.before };
        let Parts { plan, scroll, lanes, leader, market } = Parts::new(area, &dusk.before, ui.look);
        let (sky, headings, lanes) = plan.share(lanes, Gate::EACH.len());

        // The sky stays still, so that a frame changes few cells. On the warlord's night, it burns.
        let is_finale = dusk.before.leader().is_some_and(|(_, it)| it.rank == Rank::Warlord);
        let hour = if is_finale { Hour::Dusk } else { Hour::Night };
        Skyline { plan, hour, beat: 0, ui }.render(sky, buf);
        Headings { plan, town, loss: Amount::ZERO, ui }.render(headings, buf);
        for (gate, lane) in Gate::EACH.into_iter().zip(lanes) {
            FightingLane { plan, dusk, town, gate, frame, ui }.render(lane, buf);
            if let Some((fired, reading)) = dusk.fired(frame).zip(dusk.reading(gate)) {
                Climb { plan, reading, fired, ui }.render(lane, buf);
            }
        }
        self.draw_leader(phase, leader, market, buf);
        let fired = dusk.fired(frame).map(|fired| fired.clauses);
        ScrollRow { town: &dusk.before, gate: dusk.strongest(), fired, ui }.render(scroll, buf);
    }
}

impl BattleScreen<'_> {
    /// The leader's bar, over the rules in force or, once it is known, the leader's fate.
    fn draw_leader(&self, phase: Phase, bar: Rect, words: Rect, buf: &mut Buffer) {
        let Self { dusk, ui, after, .. } = *self;
        let Some((gate, leader)) = dusk.before.leader() else { return };
        let Some(now) = dusk.fight(gate).map(|fight| fight.during(phase)) else { return };
        let bar = bar.inner(Margin::new(1, 0));
        let warlord = after.warlord().id.clone();
        let name = leader_name(ui.lang, leader.rank, &warlord);
        let left = now.raid.standing_leader().map_or(Amount::ZERO, |it| it.vitality);
        let meter = Meter::new(left.hundredths(), leader.vitality.hundredths(), BAD, ui.look);
        let meter = Line::from_iter(meter.spans(bar.width.saturating_sub(LEADER_COLUMNS)));
        Ends::new(Span::styled(name, BAD.patch(STRONG)), meter).render(bar, buf);

        let is_over = matches!(phase, Phase::Aftermath { .. }) && !after.progress().lost;
        let line = if left.is_zero() {
            let fall = Event::Felled { rank: leader.rank, warlord, ransom: leader.ransom };
            Label::styled(fall.say(ui.lang), GOOD.patch(STRONG))
        } else if is_over {
            Label::styled(Event::Withdrew { rank: leader.rank, warlord }.say(ui.lang), GOLD)
        } else {
            let rules: Vec<_> = leader.rules.iter().map(|rule| brief(ui.lang, *rule)).collect();
            Label::styled(rules.join(" · "), GOLD)
        };
        line.centred().render(words, buf);
    }
}
