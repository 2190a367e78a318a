//! The screen while a night is played back: the scene, over both sides' health at each gate.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Ui, health_meter, perks, scene::BattleScene, status::WallMeter, thirds, verdict_span};
use crate::{
    games::arena::{
        board::dusk::{Dusk, Fight, Phase},
        game::{Battle, Event, Gate, Leader, Town},
        text::{brief, leader_name, perk_name},
    },
    kit::{
        draw::{
            Ends, Label, Meter, Panel,
            theme::{BAD, FAINT, GOLD, GOOD, MAGIC, STRONG},
        },
        text::{Say, tr},
    },
    rules::Amount,
};

/// The title and the two sides.
const CARD_ROWS: u16 = 3;
const LEADER_ROWS: u16 = 2;
/// The columns of a side's name, and of a leader's, beside its meter.
const NAME_COLUMNS: u16 = 14;
const LEADER_COLUMNS: u16 = 21;
/// Where several perks act at one gate, each is named for this many frames in turn.
const PERK_FRAMES: usize = 12;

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
        let perks = Gate::EACH.map(|gate| self.acting_perk(gate));
        let led = dusk.before.leader().and_then(|(gate, leader)| Some((dusk.fight(gate)?, leader)));
        let [scene, leaders, cards, wall] = Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length(if led.is_some() { LEADER_ROWS } else { 0 }),
            Constraint::Length(CARD_ROWS + u16::from(perks.iter().any(Option::is_some))),
            Constraint::Length(1),
        ])
        .areas(area);

        BattleScene { dusk, town, phase, frame, ui }.render(scene, buf);
        if let Some((fight, leader)) = led {
            self.draw_leader(leader, &fight.during(phase), phase, leaders, buf);
        }
        for ((gate, perk), column) in Gate::EACH.into_iter().zip(perks).zip(thirds(cards)) {
            self.draw_card(gate, perk, phase, column, buf);
        }
        WallMeter { town, ui }.render(wall, buf);
    }
}

impl BattleScreen<'_> {
    /// The name of a perk that acts at a gate.
    fn acting_perk(&self, gate: Gate) -> Option<String> {
        let mut acting = perks::listed(&self.dusk.before, gate);
        acting.retain(|(_, acts)| *acts);
        let turn = (self.frame / PERK_FRAMES).checked_rem(acting.len())?;
        Some(perk_name(self.ui.lang, acting[turn].0))
    }

    /// The leader's bar, over the rules in force or, once it is known, the leader's fate.
    fn draw_leader(
        &self,
        leader: &Leader,
        now: &Battle,
        phase: Phase,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let Self { ui, after, .. } = *self;
        let inside = Panel::new(ui).draw(area, buf);
        let [bar, words] = Layout::vertical([Constraint::Length(1); 2]).areas(inside);
        let warlord = after.warlord().id.clone();
        let name = leader_name(ui.lang, leader.rank, &warlord);
        let left = now.raid.standing_leader().map_or(Amount::ZERO, |it| it.vitality);
        let meter = Meter::new(left.hundredths(), leader.vitality.hundredths(), BAD, ui.look);
        let meter = Line::from_iter(meter.spans(bar.width.saturating_sub(LEADER_COLUMNS)));
        Ends::new(Span::styled(name, STRONG), meter).render(bar, buf);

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

    fn draw_card(
        &self,
        gate: Gate,
        perk: Option<String>,
        phase: Phase,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let lang = self.ui.lang;
        let fight = self.dusk.fight(gate);
        let note = match (fight, phase) {
            (Some(fight), Phase::Aftermath { .. }) => verdict_span(lang, fight.outcome),
            (Some(_), _) => Span::default(),
            (None, _) => Span::styled(tr!(lang, "arena-quiet"), FAINT),
        };
        let inside = Panel::new(self.ui).title(gate.say(lang)).note(note).draw(area, buf);
        let [sides, last] =
            Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(inside);
        if let Some(fight) = fight {
            self.draw_sides(fight, &fight.during(phase), sides, buf);
        }
        if let Some(perk) = perk {
            let acts = Span::styled(tr!(lang, "arena-acts"), MAGIC);
            Ends::new(Span::styled(perk, MAGIC), acts).render(last, buf);
        }
    }

    fn draw_sides(&self, fight: &Fight, now: &Battle, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let look = self.ui.look;
        let [defenders, raiders] = Layout::vertical([Constraint::Length(1); 2]).areas(area);
        let width = area.width.saturating_sub(NAME_COLUMNS);

        let full = defenders_vitality(&fight.start);
        if full.is_zero() {
            Label::styled(tr!(lang, "arena-undefended"), FAINT).render(defenders, buf);
        } else {
            let meter = health_meter(defenders_vitality(now), full, look);
            let name = tr!(lang, "arena-defenders");
            Ends::new(name, Line::from_iter(meter.spans(width))).render(defenders, buf);
        }

        let left = now.raid.troop.vitality().hundredths();
        let meter = Meter::new(left, fight.start.raid.troop.vitality().hundredths(), BAD, look);
        let state = if now.is_routed() && left > 0 {
            Span::styled(tr!(lang, "arena-fleeing"), GOOD).into()
        } else {
            Line::from_iter(meter.spans(width))
        };
        Ends::new(now.raid.say(lang), state).render(raiders, buf);
    }
}

fn defenders_vitality(battle: &Battle) -> Amount {
    battle.line.iter().map(|defender| defender.company.troop.vitality()).sum()
}
