//! A lane by day: who defends its gate, who comes, and what it will cost.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Plan, stage::Stage};
use crate::{
    games::arena::{
        board::{Act, Preview, Spot, Target, WARLORD_LOOMS},
        draw::{
            Ui,
            sprites::{self, Pose, RAIDERS},
            verdict_span,
        },
        game::{Battle, Gate, Raid, Who},
        text::{
            about_escort, about_guard, about_raid, about_unit, brief, censored, gate_name, threat,
        },
    },
    kit::{
        draw::{
            POINTER, Paint, Patch,
            theme::{ACCENT, BAD, FAINT, GOLD, PLAIN, RAISED, SELECTED, STRONG},
        },
        game::DAYS,
        text::{Say, tr},
    },
};

/// A waiting raider stamps once in this many beats.
const STAMP_BEATS: usize = 7;
/// From this many columns up, a caption gives the raiders' rule in full.
const WIDE_CAPTION: u16 = 62;

pub struct WatchedLane<'a> {
    pub plan: Plan,
    pub preview: &'a Preview<'a>,
    pub gate: Gate,
    pub ui: &'a Ui<'a>,
}

impl Widget for WatchedLane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { plan, preview, gate, ui } = self;
        let town = preview.before;
        let mut stage = Stage::new(plan, area, ui);
        ui.on_click(area, Target::Gate(gate));
        if preview.board.spot.gate() == Some(gate) {
            stage.band = RAISED;
        }
        stage.paint_wall(town, gate, false, ui.beat);
        for place in 0..town.tuning().room {
            self.draw_place(&mut stage, place);
        }
        self.post_champion(&mut stage);
        let mut notes = vec![];
        if let Some(raid) = town.tonight(gate) {
            self.stand_raid(&mut stage, raid);
            notes = self.name_raid(&mut stage, raid);
        }
        self.draw_tomorrow(&mut stage);
        self.write_gate(&mut stage, notes);
        stage.finish(buf);
    }
}

impl WatchedLane<'_> {
    fn draw_place(&self, stage: &mut Stage, place: usize) {
        let Self { plan, preview, gate, ui } = *self;
        let spot = Spot::Post(gate, place);
        let left = plan.post(place);
        let cells = stage.cells(left, left + plan.place);
        let caption = stage.place_caption(place);
        let is_selected = preview.board.spot == spot;
        let tone = match preview.board.held {
            _ if !is_selected => PLAIN,
            Some(_) => SELECTED,
            None => ACCENT,
        };
        ui.on_click(cells, Target::Spot(spot));
        let town = preview.after();
        match preview.unit(spot) {
            Some(unit) => {
                stage.post_unit(place, unit, town.duty(unit), tone);
                ui.explain(cells, || about_unit(ui.lang, town, unit));
            }
            None => {
                let mark = Patch::new(stage.figure_at(place), stage.floor - 1, 6, 1);
                stage.canvas.fill(mark, if is_selected { Paint::Yellow } else { Paint::Ink });
                if is_selected {
                    stage.write(caption, Span::styled(tr!(ui.lang, "arena-free"), tone));
                }
                ui.explain(cells, || tr!(ui.lang, "arena-about-free"));
            }
        }
        if is_selected {
            let margin = Rect { x: cells.x, width: 1, ..caption };
            stage.write(margin, Span::styled(POINTER, ACCENT));
            ui.rest_cursor(margin.as_position());
        }
    }

    fn post_champion(&self, stage: &mut Stage) {
        let Self { plan, preview, gate, ui } = *self;
        let Some(champion) = &preview.before.support(gate).champion else { return };
        stage.stand(&sprites::champion(Pose::Standing), stage.gateway(), 0);
        stage.show_champions_health(champion.vitality);
        let gateway = stage.cells(plan.wall, plan.field);
        ui.explain(gateway, || tr!(ui.lang, "arena-explain-champion", name = champion.name));
    }

    fn stand_raid(&self, stage: &mut Stage, raid: &Raid) {
        let Self { plan, preview, gate, ui } = *self;
        let warlord = preview.before.warlord();
        let figure = sprites::raider(raid, ui.lang.guises).mirrored();
        for (index, left) in stage.file(raid, plan.camp()).into_iter().enumerate() {
            let stamps = (ui.beat + 3 * index + gate as usize) % STAMP_BEATS == STAMP_BEATS - 1;
            stage.stand(&figure, left, stamps.into());
        }
        match raid.rank() {
            Some(rank) => stage.loom(raid, &sprites::leader(warlord, rank), Paint::Red, 0),
            None if raid.shaman => {
                stage.stand(&RAIDERS.get("shaman").mirrored(), stage.rear(raid) - 1, 0);
            }
            None => {}
        }
        let caption = stage.caption_room(plan.field, plan.distance);
        for area in [stage.cells(plan.camp(), plan.distance), caption] {
            ui.on_click(area, Target::Report(gate));
            ui.explain(area, || format!("{} {}", threat(ui.lang, raid), about_raid(ui.lang, raid)));
        }
        let escort = stage.cells(stage.rear(raid), plan.distance).intersection(stage.picture);
        ui.explain(escort, || about_escort(ui.lang, raid).join(" "));
    }

    /// Writes who comes, with their rules if the lane is the one in question or is wide.
    /// Returns what the caption has no room for.
    fn name_raid(&self, stage: &mut Stage, raid: &Raid) -> Vec<String> {
        let Self { plan, preview, gate, ui } = *self;
        let room = stage.caption_room(plan.field, plan.distance);
        let mut caption = Line::from(Span::styled(raid.say(ui.lang), BAD));
        let mut notes: Vec<_> =
            raid.shaman.then(|| tr!(ui.lang, "arena-shaman")).into_iter().collect();
        let leaders_rules = raid.leader.iter().flat_map(|leader| &leader.rules);
        let is_looked_at = preview.board.spot.gate().is_some() || preview.before.has_a_scroll();
        let is_told = plan.scale > 1 || (gate == preview.gate() && is_looked_at);
        for rule in raid.rule.iter().chain(leaders_rules).filter(|_| is_told) {
            let words = brief(ui.lang, *rule);
            if room.width >= WIDE_CAPTION && raid.leader.is_none() {
                caption.push_span(Span::styled(format!(". {}", rule.say(ui.lang)), FAINT));
            } else if caption.width() + 2 + words.chars().count() <= room.width.into() {
                caption.push_span(Span::styled(format!(", {words}"), FAINT));
            } else {
                notes.push(words);
            }
        }
        // It stands under the raiders, as far as its length allows.
        let camp = plan.between(room.union(stage.captions), plan.camp(), plan.distance);
        let width = (caption.width() as u16 + 1).max(camp.width).min(room.width);
        stage.write(Rect { x: room.right() - width, width, ..room }, caption);
        notes
    }

    fn draw_tomorrow(&self, stage: &mut Stage) {
        let Self { plan, preview, gate, ui } = *self;
        let town = preview.before;
        let Some((raid, outcome)) = town.tomorrow(gate).zip(town.next_forecast(gate)) else {
            return stage.show_tomorrow(None, None);
        };
        let now = verdict_span(ui.lang, outcome);
        let then = verdict_span(ui.lang, preview.after().next_forecast(gate).unwrap_or(outcome));
        let changed = Span::styled(format!("→ {}", then.content), then.style);
        // A small screen keeps to tonight, until tonight is safe or the player looks ahead.
        let is_due = plan.scale > 1
            || town.has_a_scroll()
            || town.cost().is_nothing()
            || preview.board.spot.gate() == Some(gate);
        let verdict = if then == now { is_due.then_some(now) } else { Some(changed) };
        stage.show_tomorrow(Some(raid), verdict);
        let is_looked_at = plan.scale > 1 || preview.board.spot.gate() == Some(gate);
        if let Some(place) = raid.censor.filter(|_| is_looked_at) {
            let words = tr!(ui.lang, "arena-censors-place", place = place + 1);
            stage.sign(plan.distance, plan.end, 0, Span::styled(words, GOLD));
        }

        let cells = stage.cells(plan.distance, plan.end);
        ui.on_click(cells, Target::Report(gate));
        ui.explain(cells, || {
            let id = if raid.steals() { "arena-explain-theft" } else { "arena-explain-tomorrow" };
            let id = if outcome.champion_falls { "arena-explain-knockout" } else { id };
            tr!(ui.lang, id, raiders = raid.say(ui.lang), loss = outcome.loss + outcome.stolen)
        });
    }

    /// A row each for the gate's name, tonight's verdict, the fighters that it costs, and the notes.
    fn write_gate(&self, stage: &mut Stage, notes: Vec<String>) {
        let Self { plan, preview, gate, ui } = *self;
        let town = preview.before;
        let mut name = Line::from(Span::styled(gate_name(ui.lang, gate), STRONG));
        if let Some(champion) = &town.support(gate).champion {
            name.push_span(Span::styled(
                format!(" {}", tr!(ui.lang, "arena-on-guard", name = champion.name)),
                GOLD,
            ));
        }
        let mut lines = vec![name];
        lines.extend(town.tonight(gate).map(|_| self.forecast()));
        let without = censored(ui.lang, town, gate);
        // Where the wall is hit, the verdict already warns. A censor takes the same row.
        let is_told = without.is_none()
            && (gate == preview.gate() || preview.after().forecast(gate).is_held());
        lines.extend(without.map(|words| Span::styled(words, GOLD).into()));
        let casualties =
            self.casualties().filter(|_| is_told || plan.scale > 1 || town.tuning().heals);
        lines.extend(casualties);
        lines.extend((!notes.is_empty()).then(|| Span::styled(notes.join(", "), GOLD).into()));
        let words = plan.between(stage.picture, plan.field, plan.camp());
        ui.explain(words, || {
            tr!(ui.lang, "arena-explain-forecast", loss = preview.after().forecast(gate).loss)
        });
        let top = stage.picture.height.saturating_sub(5) / 2;
        self.announce_warlord(stage, top + lines.len() as u16);
        for (row, line) in (top..).zip(lines) {
            stage.sign(plan.field, plan.distance, row, line);
        }
    }

    /// In the warlord's own lane, until tomorrow's raid shows the warlord in person.
    fn announce_warlord(&self, stage: &mut Stage, row: u16) {
        let Self { plan, preview, gate, ui } = *self;
        let (town, warlord) = (preview.before, preview.before.warlord());
        let is_due = (WARLORD_LOOMS..DAYS - 1).contains(&town.day())
            && town.leader().is_none()
            && town.censored(gate).is_none();
        let own = stage.picture.rows().nth(row.into()).filter(|_| is_due && warlord.gate == gate);
        let Some(own) = own else { return };
        let words = Span::styled(tr!(ui.lang, "arena-warlord-due", night = DAYS), GOLD);
        stage.sign(plan.field, plan.distance, row, words);
        let own = plan.between(own, plan.field, plan.camp());
        ui.button(own, Act::Warlord);
        ui.explain(own, || about_guard(ui.lang, warlord));
    }

    /// How many of the gate's fighters would fall for good tonight, if any. The verdict speaks for the champion.
    fn casualties(&self) -> Option<Line<'static>> {
        let town = self.preview.after();
        if town.tuning().heals {
            let units = town.garrison(self.gate).count() - town.aftermath(self.gate).units.len();
            let words = || Span::styled(tr!(self.ui.lang, "arena-units-lost", units), GOLD).into();
            return (units > 0).then(words);
        }
        let mut battle = town.battle(self.gate)?;
        let fighters = |battle: &Battle| -> u32 {
            let units = battle.line.iter().filter(|it| it.who != Who::Champion);
            units.map(|it| it.company.troop.standing()).sum()
        };
        let at_dusk = fighters(&battle);
        battle.fight(|_| ());
        let fallen = at_dusk - fighters(&battle);
        (fallen > 0)
            .then(|| Span::styled(tr!(self.ui.lang, "arena-casualties", fallen), GOLD).into())
    }

    /// Tonight's verdict, or `wall −8 → holds` where the order that is being tried would change it.
    fn forecast(&self) -> Line<'static> {
        let Self { preview, gate, ui, .. } = *self;
        let [now, then] = [preview.before, preview.after()]
            .map(|town| verdict_span(ui.lang, town.forecast(gate)));
        if now == then {
            return now.into();
        }
        let change = becoming(&now, &then);
        Line::from(vec![now, " ".into(), change])
    }
}

/// `→ holds`, or `→ −6` after `wall −8`, since the noun is not said twice.
fn becoming(now: &Span, then: &Span) -> Span<'static> {
    let words = match then.content.split_once(' ') {
        Some((noun, figure)) if now.content.starts_with(noun) && figure.starts_with('−') => {
            figure
        }
        _ => &then.content,
    };
    Span::styled(format!("→ {words}"), then.style)
}
