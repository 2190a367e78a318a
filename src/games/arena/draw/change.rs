//! What the thing in hand would change, shown before it is put down.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Ui, preview::Preview, verdict_span};
use crate::{
    games::arena::{
        board::Held,
        game::{BattleResult, Command, Gate, Tag, Town},
        text::{about_offer, about_unit, headcount, the_gate, ware_name},
    },
    kit::{
        board::Global,
        draw::{
            Label, Panel, Prose,
            theme::{ACCENT, BAD, FAINT, GOLD, PLAIN},
        },
        game::DAYS,
        text::{Say, tr},
    },
    rules::arena::RuneKind,
};

/// With fewer rows than this, the two nights share one if they can.
const TALL: u16 = 6;

pub struct Change<'a> {
    pub preview: &'a Preview<'a>,
    pub held: Held,
    pub ui: &'a Ui<'a>,
}

impl Widget for Change<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let key = Span::styled(ui.voice.key(Global::Back), ACCENT);
        let label = Span::styled(format!(" {}", tr!(ui.lang, "arena-put-back")), FAINT);
        let way_out = Line::from(vec![key, label]);
        let width = (way_out.width() as u16 + 1).min(area.width);
        ui.button(Rect { x: area.right() - width, width, height: 1, ..area }, Global::Back);
        let inside = Panel::new(ui).title(self.title()).note(way_out).draw(area, buf);

        let mut nights = vec![self.night("arena-tonight", Town::forecast)];
        if self.preview.before.day() < DAYS {
            nights.push(self.night("arena-tomorrow", tomorrow_at));
        }
        let widest = nights.iter().map(Line::width).max().unwrap_or(0);
        let [tonight, tomorrow, detail] = parts(inside, widest as u16);
        for (night, row) in nights.into_iter().zip([tonight, tomorrow]) {
            Label::new(night).render(row, buf);
        }
        self.detail().render(detail, buf);
    }
}

/// The areas of tonight's change, tomorrow's, and the sentence under them.
fn parts(area: Rect, widest: u16) -> [Rect; 3] {
    let row = Constraint::Length(1);
    if area.height >= TALL {
        let [_, tonight, tomorrow, _, detail] =
            Layout::vertical([row, row, row, row, Constraint::Fill(1)]).areas(area);
        return [tonight, tomorrow, detail];
    }
    if widest >= area.width / 2 {
        return Layout::vertical([row, row, Constraint::Fill(1)]).areas(area);
    }
    let [nights, detail] = Layout::vertical([row, Constraint::Fill(1)]).areas(area);
    let [tonight, tomorrow] = Layout::horizontal([Constraint::Fill(1); 2]).areas(nights);
    [tonight, tomorrow, detail]
}

fn tomorrow_at(town: &Town, gate: Gate) -> BattleResult {
    town.next_forecast(gate).unwrap_or_default()
}

/// What the three gates cost together.
fn total_cost(outcomes: [BattleResult; 3]) -> BattleResult {
    let loss = outcomes.iter().map(|outcome| outcome.loss).sum();
    let stolen = outcomes.iter().map(|outcome| outcome.stolen).sum();
    let champion_falls = outcomes.iter().any(|outcome| outcome.champion_falls);
    BattleResult { loss, stolen, champion_falls, ..BattleResult::default() }
}

impl Change<'_> {
    fn title(&self) -> String {
        let lang = self.ui.lang;
        let town = self.preview.before;
        let thing = match self.held {
            Held::Offer(number) => town.offer(number).map(|offer| ware_name(lang, &offer.ware)),
            Held::Unit(tag) => town.unit(tag).map(|unit| headcount(lang, &unit.company)),
        };
        let thing = thing.unwrap_or_default();
        if let Some(Command::Bind { unit, .. }) = self.preview.order {
            return tr!(lang, "arena-hand-for", thing, unit);
        }
        match self.preview.order.and(self.preview.board.spot.gate()) {
            Some(gate) => tr!(lang, "arena-hand-at", thing, gate = the_gate(lang, gate)),
            None => tr!(lang, "arena-hand", thing),
        }
    }

    /// One night's loss at all three gates, since a unit that marches changes two of them.
    fn night(&self, name: &str, forecast: fn(&Town, Gate) -> BattleResult) -> Line<'static> {
        let lang = self.ui.lang;
        let cost = |town| total_cost(Gate::EACH.map(|gate| forecast(town, gate)));
        let before = cost(self.preview.before);
        let after = cost(self.preview.after());
        let mut line = Line::from(Span::styled(tr!(lang, name) + " ", FAINT));
        if before == after {
            line.push_span(tr!(lang, "arena-no-change"));
        } else {
            line.extend([verdict_span(lang, before), " → ".into(), verdict_span(lang, after)]);
        }
        line
    }

    /// What matters most besides the forecasts.
    fn detail(&self) -> Prose {
        let lang = self.ui.lang;
        let town = self.preview.before;
        if let Some(refusal) = &self.preview.refusal {
            return Prose::new(refusal.say(lang), BAD);
        }
        if let Some(Command::Bind { offer, unit }) = self.preview.order {
            return Prose::new(self.rune_effect(offer, unit).unwrap_or_default(), PLAIN);
        }
        if let Some(Command::Replace { unit, .. }) = self.preview.order {
            let refund = town.unit(unit).map(|unit| town.resale(unit)).unwrap_or_default();
            return Prose::new(tr!(lang, "arena-change-replace", unit, refund), GOLD);
        }
        let about = match self.held {
            Held::Offer(number) => town.offer(number).map(|offer| about_offer(lang, offer)),
            Held::Unit(tag) => self
                .preview
                .after()
                .unit(tag)
                .map(|unit| about_unit(lang, self.preview.after(), unit)),
        };
        Prose::new(about.unwrap_or_default(), PLAIN)
    }

    /// The figures that a rune would change. If it changes none today, what it does instead.
    fn rune_effect(&self, number: usize, tag: Tag) -> Option<String> {
        let lang = self.ui.lang;
        let offer = self.preview.before.offer(number).ok()?;
        let unit = self.preview.after().unit(tag).ok()?;
        if offer.rune()?.kind() == RuneKind::Invisible {
            let is_wasted = !self.preview.after().strikes_unseen(unit);
            return Some(tr!(
                lang,
                if is_wasted { "arena-change-seen" } else { "arena-change-unseen" }
            ));
        }
        let old = self.preview.before.unit(tag).ok()?.company.troop.power();
        let new = unit.company.troop.power();
        let figures = [
            ("arena-change-strength", old.strength, new.strength),
            ("arena-change-protection", old.protection, new.protection),
        ];
        let mut sentences = vec![];
        for (id, old, new) in figures.into_iter().filter(|(_, old, new)| old != new) {
            sentences.push(tr!(lang, id, old = old.rounded(), new = new.rounded()));
        }
        let both_change = sentences.len() == figures.len();
        sentences.push(if both_change {
            tr!(lang, "arena-for-good")
        } else {
            about_offer(lang, offer)
        });
        Some(sentences.join(" "))
    }
}
