//! The screen while a night is played back: the scene, over both sides' health at each gate.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Ui, health_meter, scene::BattleScene, status::WallMeter, thirds, verdict_span};
use crate::{
    games::gates::{
        board::dusk::{Dusk, Fight, Phase},
        game::{Battle, Gate, Town},
    },
    kit::{
        draw::{
            Ends, Label, Meter, Panel,
            theme::{BAD, FAINT},
        },
        text::{Say, tr},
    },
    rules::Amount,
};

const CARD_ROWS: u16 = 3;
/// The columns of a side's name, beside its meter.
const NAME_COLUMNS: u16 = 14;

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
        let rows = [Constraint::Fill(1), Constraint::Length(CARD_ROWS), Constraint::Length(1)];
        let [scene, cards, wall] = Layout::vertical(rows).areas(area);
        BattleScene { dusk, town, phase, frame, ui }.render(scene, buf);
        for (gate, column) in Gate::EACH.into_iter().zip(thirds(cards)) {
            self.draw_card(gate, phase, column, buf);
        }
        WallMeter { town, ui }.render(wall, buf);
    }
}

impl BattleScreen<'_> {
    fn draw_card(&self, gate: Gate, phase: Phase, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let fight = self.dusk.fight(gate);
        let note = match (fight, phase) {
            (Some(fight), Phase::Aftermath { .. }) => verdict_span(lang, fight.outcome),
            (Some(_), _) => Span::default(),
            (None, _) => Span::styled(tr!(lang, "gates-quiet"), FAINT),
        };
        let inside = Panel::new(self.ui).title(gate.say(lang)).note(note).draw(area, buf);
        if let Some(fight) = fight {
            self.draw_sides(fight, &fight.during(phase), inside, buf);
        }
    }

    fn draw_sides(&self, fight: &Fight, now: &Battle, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let look = self.ui.look;
        let [defenders, raiders] = Layout::vertical([Constraint::Length(1); 2]).areas(area);
        let width = area.width.saturating_sub(NAME_COLUMNS);

        let full = defenders_vitality(&fight.start);
        if full.is_zero() {
            Label::styled(tr!(lang, "gates-undefended"), FAINT).render(defenders, buf);
        } else {
            let meter = health_meter(defenders_vitality(now), full, look);
            let name = tr!(lang, "gates-defenders");
            Ends::new(name, Line::from_iter(meter.spans(width))).render(defenders, buf);
        }

        let left = now.raid.troop.vitality().hundredths();
        let meter = Meter::new(left, fight.start.raid.troop.vitality().hundredths(), BAD, look);
        Ends::new(now.raid.say(lang), Line::from_iter(meter.spans(width))).render(raiders, buf);
    }
}

fn defenders_vitality(battle: &Battle) -> Amount {
    battle.line.iter().map(|defender| defender.company.troop.vitality()).sum()
}
