//! A game's screen: the open tab, and what surrounds it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    Ui,
    footer::{Messages, draw_banner, draw_hints, draw_sentence, regions},
    header::{Fact, Header, tabs_of},
};
use crate::{
    app::{App, ClockState, Ending, OpenGame},
    games::{Game, campaign::draw::Ribbon, mail::text::dated, modes::draw::TabScreen},
    kit::{
        draw::{
            Meter,
            theme::{BAD, FAINT, GOLD, STRONG, WATER},
        },
        game::{DAYS, Mode, Tab},
        text::{Lang, Say, difficulty, tr},
    },
    play::Score,
    profile::{self, Standing},
};

const HURRY_SECONDS: u64 = 5;
/// A narrower header has no room for the clock's meter.
const WIDE: u16 = 100;

pub struct GameScreen<'a> {
    pub app: &'a App,
    pub open_game: &'a OpenGame,
    pub ui: &'a Ui<'a>,
}

impl Widget for GameScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { app, open_game, ui } = self;
        let [header, tab, footer] = regions(area);
        let facts = self.facts(area.width);
        let tabs = tabs_of(open_game.game().mode(), ui.lang);
        Header { ui, tabs, open: open_game.tab, calls: open_game.calls, facts }.render(header, buf);
        draw_tab(open_game, ui, tab, buf);

        let mut rest = draw_hints(ui, &open_game.hints(ui.voice), footer, buf);
        if let Some(error) = &app.unsaved {
            let warning = tr!(ui.lang, "file-not-saving", error = error.cause);
            rest = draw_banner(&warning, BAD, rest, buf);
        }
        let ending = open_game.ending().filter(|_| open_game.playback.is_none());
        let messages = Messages { open_game, ui };
        rest = match (app.ignored.clone().or(ui.explanation()), ending) {
            (Some(explanation), _) => draw_sentence(explanation, WATER, rest, buf),
            (None, Some(ending)) => draw_banner(&verdict(app, ending, ui.lang), GOLD, rest, buf),
            // The advice gives way, or the tip would hide what the move did.
            (None, None) if messages.fill(rest) => rest,
            (None, None) => draw_sentence(open_game.advice(ui.voice), STRONG, rest, buf),
        };
        messages.render(rest, buf);
    }
}

pub fn draw_tab(open_game: &OpenGame, ui: &Ui, area: Rect, buf: &mut Buffer) {
    let frame = open_game.playback.map(|playback| playback.frame());
    let OpenGame { boards, view, .. } = open_game;
    ui.nested(|ui| TabScreen { boards, view, frame, ui }.render(area, buf));
    Ribbon { headlines: &open_game.headlines }.render(area, buf);
}

impl GameScreen<'_> {
    fn facts(&self, width: u16) -> Vec<Fact> {
        let lang = self.ui.lang;
        let game = self.open_game.game();
        let tab = self.open_game.tab;
        let mut facts = vec![];
        if let Game::Puzzle(puzzle) = game {
            facts.push(Fact::new(
                dated(puzzle.date(), lang),
                STRONG,
                tr!(lang, "puzzle-rule-week"),
            ));
            if game.attempt(tab).is_some_and(|attempt| attempt.helped) {
                let practice = tr!(lang, "screen-scores-helped");
                facts.push(Fact::new(practice, GOLD, tr!(lang, "puzzle-explain-practice")));
            }
            return facts;
        }
        if let Some(guide) = &self.open_game.guide {
            let steps = guide.example().steps.len();
            let place = tr!(lang, "example-step", step = guide.taken, steps);
            facts.push(Fact::new(place, GOLD, guide.example().title(lang)));
        } else if self.app.is_in_example() {
            facts.push(Fact::new(
                tr!(lang, "example-scratch"),
                GOLD,
                tr!(lang, "example-taken-over"),
            ));
        }
        if let Some(day) = self.open_game.day() {
            let day = tr!(lang, "screen-day", day, days = DAYS);
            facts.push(Fact::new(day, STRONG, tr!(lang, "screen-explain-day", days = DAYS)));
        }
        facts.extend(self.clock(width));
        // The Arena shows the wall and the purse itself, and a battle must not be given away.
        if let Some(view) = self.open_game.campaign.as_ref().filter(|_| tab != Tab::Arena) {
            let town = &view.town;
            let standing =
                tr!(lang, "campaign-header", wall = town.wall().ceil(), purse = town.purse());
            facts.push(Fact::new(standing, GOLD, tr!(lang, "campaign-explain-header")));
        }
        let seed = game.attempt(tab).map_or(game.deal().seed, |attempt| attempt.seed);
        let sort = match game.mode() {
            Mode::Workshop => Mode::Workshop.say(lang),
            _ => difficulty(game.deal().level, game.deal().rank, lang),
        };
        let deal = format!("{sort}, {}", tr!(lang, "cli-seed", seed));
        facts.push(Fact::new(deal, FAINT, tr!(lang, "screen-explain-seed")));
        facts
    }

    /// The clock names what it drives, since it shows on every tab.
    fn clock(&self, width: u16) -> Option<Fact> {
        let lang = self.ui.lang;
        let clock = &self.open_game.clock;
        self.open_game.timed().filter(|_| clock.state() != ClockState::Unstarted)?;
        let (name, explanation) = if self.open_game.game().is_campaign() {
            (tr!(lang, "screen-clock-rush"), tr!(lang, "screen-explain-rush"))
        } else {
            (Tab::Colony.say(lang), tr!(lang, "screen-explain-clock"))
        };
        let left = clock.seconds_left();
        let tone = if left <= HURRY_SECONDS { BAD } else { WATER };
        let mut line = Line::default();
        // On the colony's own tab the name says nothing, and in French it would leave no room.
        if self.open_game.tab != Tab::Colony || self.open_game.game().is_campaign() {
            line.push_span(Span::styled(format!("{name} "), FAINT));
        }
        line.push_span(Span::styled(format!("{}:{:02}", left / 60, left % 60), tone));
        if clock.state() == ClockState::Holding {
            line.push_span(Span::styled(format!(" {}", tr!(lang, "screen-clock-waits")), GOLD));
        } else if clock.state() != ClockState::Running || !self.app.is_attended() {
            line.push_span(Span::styled(format!(" {}", tr!(lang, "screen-paused")), GOLD));
        } else if width >= WIDE {
            line.push_span(" ");
            line.extend(Meter::new(left, clock.length().as_secs(), tone, self.ui.look).spans(8));
        }
        Some(Fact { line, explanation })
    }
}

/// A finished game's score, beside what it can be compared with.
pub fn verdict(app: &App, ending: &Ending, lang: Lang) -> String {
    let result = &ending.score;
    let mut parts = vec![tr!(lang, "screen-ending-score", score = result.score)];
    let medals = new_medals(app, result, lang);
    if result.mode == Mode::Puzzle {
        parts.extend(result.helped.then(|| tr!(lang, "puzzle-practice")));
        let streak = app.puzzles.map(|record| record.streak).filter(|streak| *streak > 0);
        parts.extend(streak.map(|streak| tr!(lang, "puzzle-streak", streak)));
        parts.extend(medals);
        return parts.join("   ");
    }
    let id = match ending.par {
        _ if result.is_classic() => "screen-ending-best-possible",
        Some(par) if result.score > par => "screen-ending-beaten",
        Some(par) if result.score == par => "screen-ending-matched",
        _ => "screen-ending-to-beat",
    };
    parts.extend(ending.par.map(|par| tr!(lang, id, par)));
    let opened = profile::newly_opened(result, &app.scores);
    let opened = opened.map(|rank| tr!(lang, "rank-opened", rank = rank.number()));
    parts.extend(opened.or_else(|| standing(result, &app.scores, lang)));
    // The header has the seed too, so it gives way to any news.
    let news = medals.or_else(|| over_all_four(app, lang));
    parts.push(news.unwrap_or_else(|| tr!(lang, "screen-ending-seed", seed = result.seed)));
    parts.join("   ")
}

fn new_medals(app: &App, result: &Score, lang: Lang) -> Option<String> {
    let medals: Vec<_> =
        app.collection.first_won_by(profile::on_file(result, &app.scores)?).collect();
    Some(tr!(lang, "keepsakes-new-medals", first = medals.first()?, count = medals.len()))
}

fn over_all_four(app: &App, lang: Lang) -> Option<String> {
    let game = app.open_game()?.game();
    let is_due = game.mode() == Mode::Minigames && game.is_finished();
    is_due.then(|| tr!(lang, "screen-ending-all-four", mean = game.score()))
}

fn standing(result: &Score, scores: &[Score], lang: Lang) -> Option<String> {
    match Standing::of(result, scores) {
        Standing::Practice => Some(tr!(lang, "screen-ending-practice")),
        Standing::NewBest => Some(tr!(lang, "screen-ending-new-best")),
        Standing::Behind(best) => Some(tr!(lang, "screen-ending-best", best)),
        Standing::Unranked => None,
    }
}
