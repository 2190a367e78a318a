//! The replay viewer.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};

use super::{
    Ui,
    footer::{Messages, draw_hints, draw_sentence, regions, split_bottom},
    hall::draw_hall,
    header::{Fact, Header, tabs_of},
    open_game::draw_tab,
};
use crate::{
    app::Viewer,
    kit::{
        board::{Global, InReplay, KeyHint},
        draw::{
            Label, Meter, Panel,
            theme::{ACCENT, FAINT, GOLD, STRONG, WATER},
        },
        game::{DAYS, Mode},
        text::{Say, printable, shortened, tr},
    },
};

pub struct ReplayScreen<'a> {
    pub viewer: &'a Viewer,
    pub ui: &'a Ui<'a>,
}

impl Widget for ReplayScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { viewer, ui } = self;
        let [header, tab, footer] = regions(area);
        let tabs = tabs_of(viewer.replay.mode, ui.lang);
        Header { ui, tabs, open: viewer.tab, calls: [false; 4], facts: self.facts() }
            .render(header, buf);
        let footer = draw_hints(ui, &self.hints(), footer, buf);
        let [messages, progress] = split_bottom(footer, 1);
        match &viewer.open_game {
            Ok(open_game) => {
                match viewer.choice.as_ref().filter(|_| open_game.playback.is_none()) {
                    Some(hall) => draw_hall(hall, open_game, false, ui, tab, buf),
                    None => draw_tab(open_game, ui, tab, buf),
                }
                Messages { open_game, ui }.render(messages, buf);
            }
            Err(why) => {
                self.draw_frame(tab, buf);
                draw_sentence(why.say(ui.lang), GOLD, messages, buf);
            }
        }
        Label::new(self.progress()).render(progress.inner(Margin::new(1, 0)), buf);
    }
}

impl ReplayScreen<'_> {
    fn facts(&self) -> Vec<Fact> {
        let lang = self.ui.lang;
        let day = match &self.viewer.open_game {
            Ok(open_game) => open_game.day(),
            Err(_) => self.viewer.frame().and_then(|frame| frame.day),
        };
        let about = tr!(lang, "replay-about");
        let day = day.filter(|_| self.viewer.replay.mode != Mode::Puzzle);
        let day = day.map(|day| tr!(lang, "screen-day", day, days = DAYS));
        let mut facts = Vec::from_iter(day.map(|day| Fact::new(day, STRONG, about.clone())));
        let score = tr!(lang, "replay-title", score = self.viewer.replay.score);
        facts.push(Fact::new(score, FAINT, about));
        facts
    }

    fn hints(&self) -> Vec<KeyHint> {
        let Ui { lang, voice, .. } = *self.ui;
        let play = if self.viewer.playing.is_some() { "global-key-pause" } else { "replay-play" };
        let vertical = if self.viewer.open_game.is_ok() { "replay-dawn" } else { "screen-scroll" };
        vec![
            voice.arrows(&[Global::Left, Global::Right], tr!(lang, "replay-step")),
            voice.arrows(&[Global::Up, Global::Down], tr!(lang, vertical)),
            voice.hint_as(Global::Pause, tr!(lang, play)),
            voice.hint(InReplay::Day),
            voice.hint(if self.viewer.came_from.is_some() { Global::Back } else { Global::Quit }),
            voice.hint(Global::Help),
        ]
    }

    /// A replay under other rules has only the text that its `show` gave.
    fn draw_frame(&self, area: Rect, buf: &mut Buffer) {
        let inside = Panel::new(self.ui).title(self.viewer.tab.say(self.ui.lang)).draw(area, buf);
        let text = self.viewer.frame().map_or("", |frame| &frame.text);
        let shown = text.lines().skip(self.viewer.scroll).take(inside.height.into());
        let lines: Vec<_> = shown.map(|line| Line::from(printable(line))).collect();
        Paragraph::new(lines).wrap(Wrap { trim: false }).render(inside, buf);
    }

    fn progress(&self) -> Line<'static> {
        let position = self.viewer.position;
        let length = self.viewer.length();
        let meter = Meter::new(position as u64, length as u64, WATER, self.ui.look);
        let mut line = Line::from_iter(meter.spans(20));
        line.push_span(format!(" {position}/{length}  "));
        if let Some(entry) = self.viewer.last_move() {
            line.push_span(Span::styled(printable(&shortened(&entry.command)), ACCENT));
        }
        line
    }
}
