//! A game's screen: the open tab, and what surrounds it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    GameScreen,
    clock::ClockState,
    timing::{drives_the_town, timed_tab},
};
use crate::{
    app::{
        Ui,
        frame::{
            GUIDE_ROWS, Header, draw_banner, draw_hints, draw_sentence, split_bottom, split_header,
            tabs_of,
        },
        layer::{Layer, Shared},
        screens::table::Guidance,
    },
    games::Code,
    kit::{
        board::Global,
        draw::{
            Meter,
            theme::{BAD, FAINT, GOLD, STRONG, WATER},
        },
        game::Lang,
        mode::Fact,
        text::{Say, contest, tr},
    },
};

const HURRY_SECONDS: u64 = 5;
/// A narrower header leaves out the clock's meter, and the level and the seed, which are in the menu.
const WIDE: u16 = 100;

impl GameScreen {
    pub(super) fn draw_screen(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let table = &self.table;
        let [header, below] = split_header(area);
        let facts = self.facts(shared, area.width);
        let tabs = tabs_of(self.play.game().mode(), ui.lang);
        Header { ui, tabs, open: table.tab, calls: table.calls, facts }.render(header, buf);
        let mut rest = draw_hints(ui, &self.hints(shared), below, buf);
        if let Some(verdict) = self.verdict(shared).filter(|_| table.playback.is_none()) {
            rest = draw_banner(&verdict, GOLD, rest, buf);
        }
        // An example's remarks are longer than advice.
        let [tab, guide] = split_bottom(rest, GUIDE_ROWS + u16::from(self.is_scratch));
        table.draw_tab(ui, tab, buf);
        match shared.remark.clone().or(ui.explanation()) {
            Some(explanation) => _ = draw_sentence(explanation, WATER, guide, buf),
            None => Guidance {
                table,
                advice: self.advice(ui.voice),
                is_urgent: self.is_urgent(ui.voice),
                is_a_lesson: self.is_guided(),
                ui,
            }
            .render(guide, buf),
        }
    }

    /// The level and the seed, unless nothing but the date chooses the game.
    pub(super) fn dealt_as(&self, lang: Lang) -> Option<String> {
        let game = self.play.game();
        let (mode, deal) = (game.mode(), game.deal());
        let seed = game.attempt(self.table.tab).map_or(deal.seed, |attempt| attempt.seed);
        let sort = if mode.is_scored() {
            contest(deal.level, deal.rank, deal.players, lang)
        } else {
            mode.say(lang)
        };
        (!mode.keeps_a_streak() && !mode.is_guided())
            .then(|| format!("{sort}, {}", tr!(lang, "cli-seed", seed)))
    }

    fn facts(&self, shared: &Shared, width: u16) -> Vec<Fact> {
        let (game, tab, lang) = (self.play.game(), self.table.tab, shared.lang);
        let mode = game.mode();
        let mut facts = vec![];
        if let Some(guide) = &self.guide {
            let place =
                tr!(lang, "example-step", step = guide.taken, steps = guide.example.steps.len());
            facts.push(Fact::new(place, GOLD, guide.example.title(lang)));
        } else if self.is_scratch {
            facts.push(Fact::new(
                tr!(lang, "example-scratch"),
                GOLD,
                tr!(lang, "example-taken-over"),
            ));
        }
        if self.has_ended()
            && let Some(code) = Code::of(game, self.scope())
        {
            let key = shared.voice().key(Global::Share);
            let code = tr!(lang, "share-code", code = code.to_string(), key);
            facts.push(Fact::new(code, GOLD, tr!(lang, "share-explain-code")));
        } else if let Some((day, days)) = self.table.day(game).zip(mode.spec().days) {
            let day = tr!(lang, "screen-day", day, days);
            facts.push(Fact::new(day, STRONG, tr!(lang, "screen-explain-day", days)));
        }
        facts.extend(self.clock_fact(shared, width));
        facts.extend(game.facts(tab, lang));
        let to_beat = game.attempt(tab).and_then(|attempt| attempt.to_beat);
        if let Some((score, challenge)) = to_beat.zip(game.challenge(self.scope(), lang)) {
            facts.push(Fact::new(tr!(lang, "share-to-beat", score), WATER, challenge));
        }
        let deal = self.dealt_as(lang).filter(|_| width >= WIDE);
        facts.extend(deal.map(|deal| Fact::new(deal, FAINT, tr!(lang, "screen-explain-seed"))));
        facts
    }

    /// It is seen before it starts. Away from its own tab, it names what it drives.
    fn clock_fact(&self, shared: &Shared, width: u16) -> Option<Fact> {
        let (game, clock, lang) = (self.play.game(), &self.clock, shared.lang);
        let is_unstarted = clock.state() == ClockState::Unstarted;
        let is_in_sight = self.is_on_the_clocks_tab() || !is_unstarted && self.clock_runs_here();
        if !self.is_timed() || !is_in_sight {
            return None;
        }
        let (name, explanation) = if drives_the_town(game) {
            (tr!(lang, "screen-clock-rush"), tr!(lang, "screen-explain-rush"))
        } else {
            (timed_tab(game)?.say(lang), tr!(lang, "screen-explain-clock"))
        };
        let left = clock.seconds_left();
        if is_unstarted {
            let words = tr!(lang, "screen-clock-unstarted");
            return Some(Fact::new(
                words,
                WATER,
                tr!(lang, "screen-explain-unstarted", seconds = left),
            ));
        }
        let tone = if left <= HURRY_SECONDS { BAD } else { WATER };
        let mut line = Line::default();
        // On the colony's own tab the name says nothing, and in French it would leave no room.
        if drives_the_town(game) || !self.is_on_the_clocks_tab() {
            line.push_span(Span::styled(format!("{name} "), FAINT));
        }
        line.push_span(Span::styled(format!("{}:{:02}", left / 60, left % 60), tone));
        let is_held = clock.state() == ClockState::Running && self.is_held(shared);
        if clock.state() == ClockState::Holding || is_held {
            line.push_span(Span::styled(format!(" {}", tr!(lang, "screen-clock-waits")), GOLD));
        } else if clock.state() != ClockState::Running || !self.is_attended(shared) {
            line.push_span(Span::styled(format!(" {}", tr!(lang, "screen-paused")), GOLD));
        } else if width >= WIDE {
            line.push_span(" ");
            line.extend(Meter::new(left, clock.length().as_secs(), tone, shared.look()).spans(8));
        }
        Some(Fact { line, explanation })
    }
}
