//! The replay viewer.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};

use super::Viewer;
use crate::{
    app::{
        Ui,
        frame::{
            GUIDE_ROWS, Header, draw_hints, draw_sentence, split_bottom, split_header, tabs_of,
        },
        layer::{Layer, Shared},
        screens::table::Guidance,
    },
    kit::{
        draw::{
            Label, Meter, Panel,
            theme::{ACCENT, FAINT, GOLD, STRONG, WATER},
        },
        mode::Fact,
        text::{Lang, Say, printable, shortened, tr},
    },
};

impl Viewer {
    pub(super) fn draw_screen(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let [header, below] = split_header(area);
        let [tab, footer] = split_bottom(below, GUIDE_ROWS + 2);
        let tabs = tabs_of(self.replay.mode, ui.lang);
        let facts = self.facts(ui.lang);
        Header { ui, tabs, open: self.tab(), calls: [false; 4], facts }.render(header, buf);
        let footer = draw_hints(ui, &self.hints(shared), footer, buf);
        let [messages, progress] = split_bottom(footer, 1);
        match &self.reel {
            Ok(reel) => {
                match reel.choice.as_ref().filter(|_| reel.table.playback.is_none()) {
                    Some(choice) => choice.draw(false, ui, tab, buf),
                    None => reel.table.draw_tab(ui, tab, buf),
                }
                Guidance {
                    table: &reel.table,
                    advice: String::new(),
                    is_a_lesson: false,
                    is_urgent: false,
                    ui,
                }
                .render(messages, buf);
            }
            Err(why) => {
                self.draw_frame(ui, tab, buf);
                draw_sentence(why.say(ui.lang), GOLD, messages, buf);
            }
        }
        Label::new(self.progress(ui)).render(progress.inner(Margin::new(1, 0)), buf);
    }

    fn facts(&self, lang: Lang) -> Vec<Fact> {
        let day = match &self.reel {
            Ok(reel) => reel.table.day(&reel.game),
            Err(_) => self.frame().and_then(|frame| frame.day),
        };
        let about = tr!(lang, "replay-about");
        let day = day.zip(self.replay.mode.spec().days);
        let day = day.map(|(day, days)| tr!(lang, "screen-day", day, days));
        let mut facts = Vec::from_iter(day.map(|day| Fact::new(day, STRONG, about.clone())));
        facts.push(Fact::new(
            tr!(lang, "replay-title", score = self.replay.score.rounded()),
            FAINT,
            about,
        ));
        facts
    }

    /// A replay under other rules has only the text that its `show` gave.
    fn draw_frame(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let inside = Panel::new(ui).title(self.tab().say(ui.lang)).draw(area, buf);
        let text = self.frame().map_or("", |frame| &frame.text);
        let shown = text.lines().skip(self.scroll).take(inside.height.into());
        let lines: Vec<_> = shown.map(|line| Line::from(printable(line))).collect();
        Paragraph::new(lines).wrap(Wrap { trim: false }).render(inside, buf);
    }

    fn progress(&self, ui: &Ui) -> Line<'static> {
        let position = self.position;
        let length = self.length();
        let meter = Meter::new(position as u64, length as u64, WATER, ui.look);
        let mut line = Line::from_iter(meter.spans(20));
        line.push_span(format!(" {position}/{length}  "));
        if let Some(entry) = position
            .checked_sub(1)
            .filter(|_| self.reel.is_ok())
            .and_then(|last| self.replay.log.get(last))
        {
            line.push_span(Span::styled(printable(&shortened(&entry.command)), ACCENT));
        }
        line
    }
}
