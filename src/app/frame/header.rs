//! The top row: the four tabs, and a few facts on the right.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{Block, Tabs, Widget},
};

use crate::{
    app::Ui,
    games::Mode,
    kit::{
        board::Global,
        draw::{
            Label, split_left,
            theme::{ACCENT, FAINT, FILL, GOLD, SELECTED, STRONG},
        },
        game::Tab,
        mode::{Fact, Target},
        text::{Lang, Say, tr},
    },
};

/// A narrower header has no room for the game's name.
const WIDE: u16 = 100;
const FACT_GAP: u16 = 2;

pub struct Header<'a> {
    pub ui: &'a Ui<'a>,
    /// Each with its name.
    pub tabs: Vec<(Tab, String)>,
    pub open: Tab,
    /// Which tabs need the player.
    pub calls: [bool; 4],
    /// From the right. The last ones give way on a narrow screen.
    pub facts: Vec<Fact>,
}

/// A mode's only tab goes by the mode's name.
pub fn tabs_of(mode: Mode, lang: Lang) -> Vec<(Tab, String)> {
    let name = |tab: Tab| if mode.tabs().len() == 1 { mode.say(lang) } else { tab.say(lang) };
    mode.tabs().iter().map(|tab| (*tab, name(*tab))).collect()
}

impl Header<'_> {
    fn title(&self, tab: Tab, name: &str) -> Line<'static> {
        if self.tabs.len() == 1 {
            return Line::from(format!(" {name} "));
        }
        let key = self.ui.voice.key(Global::opening(tab));
        let call = if self.calls[tab as usize] { "•" } else { " " };
        if tab != self.open {
            let key = Span::styled(format!(" {key} "), ACCENT);
            Line::from_iter([key, Span::raw(name.to_owned()), Span::styled(call, GOLD)])
        } else if self.ui.look.has_fills() {
            Line::from(format!(" {key} {name}{call}"))
        } else {
            Line::from(format!("[{key} {name}{}]", call.trim()))
        }
    }

    /// Returns what is left of the row.
    fn draw_tabs(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let titles: Vec<_> = self.tabs.iter().map(|(tab, name)| self.title(*tab, name)).collect();
        let mut rest = area;
        for (&(tab, _), title) in self.tabs.iter().zip(&titles) {
            let own;
            [own, rest] = split_left(rest, title.width() as u16);
            self.ui.on_click(own, Target::Tab(tab));
            if self.calls[tab as usize] {
                self.ui.explain(own, || tr!(self.ui.lang, "screen-explain-call", tab));
            }
            if tab == self.open {
                self.ui.rest_cursor(own.as_position());
            }
        }
        let open = self.tabs.iter().position(|(tab, _)| *tab == self.open);
        let tabs = Tabs::new(titles).select(open).highlight_style(SELECTED);
        tabs.padding("", "").divider("").render(area, buf);
        rest
    }

    fn draw_facts(&self, area: Rect, buf: &mut Buffer) {
        let mut room = area.width.saturating_sub(1);
        for Fact { line, explanation } in &self.facts {
            let width = line.width() as u16;
            let Some(start) = room.checked_sub(width).filter(|start| *start > 0) else { break };
            let own = Rect { x: area.x + start, width, ..area };
            line.render(own, buf);
            self.ui.explain(own, || explanation.clone());
            room = start.saturating_sub(FACT_GAP);
        }
    }
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Block::new().style(FILL).render(area, buf);
        let name = if area.width >= WIDE { "Quatrefoil  " } else { "" };
        let button = Line::from_iter([Span::styled(" ≡ ", FAINT), Span::styled(name, STRONG)]);
        let [menu, rest] = split_left(area, button.width() as u16);
        Label::new(button).render(menu, buf);
        self.ui.on_click(menu, Target::Menu);
        self.ui.explain(menu, || tr!(self.ui.lang, "screen-explain-menu"));
        let rest = self.draw_tabs(rest, buf);
        self.draw_facts(rest, buf);
    }
}
