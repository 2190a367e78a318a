//! The top of a gate's card: the two raids in sight, with their rules and their escorts.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Ui, loss_tone};
use crate::{
    games::arena::{
        board::Target,
        game::{Due, Gate, Raid, Town},
        text::{about_raid, brief, raiders_rule, rule_of, verdict},
    },
    kit::{
        draw::{
            Ends, Label,
            theme::{FAINT, GOLD, WATER},
        },
        game::DAYS,
        text::{Say, tr},
    },
    rules::Keyword,
};

/// From these widths up, a row has room for tomorrow's verdict and escort, and for a rule in full.
const WIDE: u16 = 37;
const RULE_COLUMNS: u16 = 47;

#[derive(Clone, Copy)]
enum Row {
    Raid(Due),
    Rule(Due),
}

pub struct RaidRows<'a> {
    /// With the thing in hand put down.
    pub town: &'a Town,
    pub gate: Gate,
    /// Of how many nights the rule is shown, from tonight.
    pub rules: usize,
    pub ui: &'a Ui<'a>,
}

impl Widget for RaidRows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.ui.on_click(area, Target::Report(self.gate));
        for (row, area) in self.rows().into_iter().zip(area.rows()) {
            match row {
                Row::Raid(Due::Tonight) => self.draw_tonight(area, buf),
                Row::Raid(Due::Tomorrow) => self.draw_tomorrow(area, buf),
                Row::Rule(due) => self.draw_rule(due, area, buf),
            }
        }
    }
}

impl RaidRows<'_> {
    pub fn height(&self) -> u16 {
        self.rows().len() as u16
    }

    fn rows(&self) -> Vec<Row> {
        let nights = if self.town.day() == DAYS { 1 } else { Due::ALL.len() };
        let mut rows = vec![];
        for (night, &due) in Due::ALL.iter().enumerate().take(nights) {
            rows.push(Row::Raid(due));
            rows.extend((night < self.rules).then_some(Row::Rule(due)));
        }
        rows
    }

    fn raid(&self, due: Due) -> Option<&Raid> {
        match due {
            Due::Tonight => self.town.tonight(self.gate),
            Due::Tomorrow => self.town.tomorrow(self.gate),
        }
    }

    fn night(&self, due: Due) -> Span<'static> {
        let id = if due == Due::Tonight { "arena-tonight" } else { "arena-tomorrow" };
        Span::styled(tr!(self.ui.lang, id) + " ", FAINT)
    }

    fn shaman(&self, raid: &Raid) -> Option<Span<'static>> {
        raid.shaman.then(|| Span::styled(format!(" {}", tr!(self.ui.lang, "arena-shaman")), GOLD))
    }

    fn draw_tonight(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let Some(raid) = self.raid(Due::Tonight) else {
            return Label::styled(tr!(lang, "arena-quiet-tonight"), FAINT).render(area, buf);
        };
        let night = (area.width >= WIDE || !raid.shaman).then(|| self.night(Due::Tonight));
        let spans = [night, Some(raid.say(lang).into()), self.shaman(raid)];
        Label::new(Line::from_iter(spans.into_iter().flatten())).render(area, buf);
        self.ui.explain(area, || about_raid(lang, raid));
    }

    fn draw_tomorrow(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let Some((raid, outcome)) =
            self.raid(Due::Tomorrow).zip(self.town.next_forecast(self.gate))
        else {
            return Label::styled(tr!(lang, "arena-quiet-tomorrow"), FAINT).render(area, buf);
        };
        let who = match raid.rank() {
            Some(rank) => Span::styled(tr!(lang, format!("arena-rank-{rank}")), GOLD),
            None => raid.say(lang).into(),
        };
        let mut line = Line::from(vec![self.night(Due::Tomorrow), who]);
        line.extend(self.shaman(raid).filter(|_| area.width >= WIDE));
        let words = verdict(lang, outcome);
        let has_room =
            area.width >= WIDE && line.width() + words.chars().count() < area.width.into();
        let sign = if outcome.is_held() { "✓" } else { "✗" };
        let outlook = if has_room { words } else { sign.to_owned() };
        Ends::new(line, Span::styled(outlook, loss_tone(outcome))).render(area, buf);
        self.ui.explain(area, || {
            let id = if raid.steals() { "arena-explain-theft" } else { "arena-explain-tomorrow" };
            let id = if outcome.champion_falls { "arena-explain-knockout" } else { id };
            tr!(lang, id, raiders = raid.say(lang), loss = outcome.loss + outcome.stolen)
        });
    }

    fn draw_rule(&self, due: Due, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let Some(raid) = self.raid(due) else { return };
        let words = match (raid.rank(), raid.rule) {
            (Some(_), _) if due == Due::Tomorrow => self.leaders_rules(raid, area.width),
            (Some(rank), _) if self.town.is_aimed() => tr!(lang, format!("arena-target-{rank}")),
            (Some(rank), _) => tr!(lang, format!("arena-led-by-{rank}")),
            _ if area.width >= RULE_COLUMNS => raiders_rule(lang, raid),
            (_, rule) => rule.map(|rule| brief(lang, rule)).unwrap_or_default(),
        };
        let tone = if due == Due::Tonight { WATER } else { FAINT };
        Label::styled(words, if raid.rank().is_some() { GOLD } else { tone }).render(area, buf);
        self.ui.explain(area, || rule_of(lang, raid).unwrap_or_else(|| about_raid(lang, raid)));
    }

    /// As many as fit.
    fn leaders_rules(&self, raid: &Raid, width: u16) -> String {
        let rules = raid.leader.iter().flat_map(|leader| &leader.rules);
        let mut briefs: Vec<_> = rules.map(|rule| brief(self.ui.lang, *rule)).collect();
        while briefs.join(", ").chars().count() > width.into() {
            briefs.pop();
        }
        briefs.join(", ")
    }
}
