//! The warlord's page.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use super::{
    Ui,
    portrait::{PORTRAIT_HEIGHT, PORTRAIT_WIDTH, Portrait},
    stack,
};
use crate::{
    games::arena::{
        board::Act,
        game::{Rank, Speech, Town},
        text::{
            about_guard, about_leader, about_rehearsal, kit_story, rule_and_answer, warlord_name,
            warlord_twist, warlord_words,
        },
    },
    kit::{
        draw::{
            Panel, Prose,
            theme::{FAINT, GOLD, PLAIN, STRONG, WATER},
        },
        text::Lang,
    },
};

/// The page's words are easiest to read at this width.
const PAGE_COLUMNS: u16 = 60;

/// What the warlord says today, or else said on the first day.
pub fn latest_words(lang: Lang, town: &Town) -> String {
    let speech = town.speech().unwrap_or(Speech::Challenge);
    warlord_words(lang, &town.warlord().id, speech).unwrap_or_default()
}

pub struct WarlordPage<'a> {
    pub town: &'a Town,
    pub ui: &'a Ui<'a>,
}

impl Widget for WarlordPage<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui } = self;
        let scale =
            (2 * area.height / PORTRAIT_HEIGHT).min(area.width * 2 / 5 / PORTRAIT_WIDTH).max(1);
        let portrait_columns = scale * PORTRAIT_WIDTH;
        let mut paragraphs = self.story();
        let mut top = area;
        // Beside the portrait, a narrow screen has no room for the rules as well.
        if area.width.saturating_sub(portrait_columns) > PAGE_COLUMNS + 4 {
            paragraphs.push(self.in_person());
        } else {
            top = self.draw_below(self.in_person(), area, buf);
        }
        let columns = [Constraint::Length(portrait_columns), Constraint::Fill(1)];
        let [portrait, side] = Layout::horizontal(columns).areas(top);
        Portrait { town, rank: Rank::Warlord, ui }.render(portrait, buf);
        let column =
            Panel::new(ui).draw(side, buf).centered_horizontally(Constraint::Max(PAGE_COLUMNS));
        ui.rest_cursor(column.as_position());
        stack(paragraphs, column, buf);
        ui.button(area, Act::Warlord);
    }
}

impl WarlordPage<'_> {
    fn story(&self) -> Vec<Vec<Prose>> {
        let Self { town, ui } = *self;
        let warlord = town.warlord();
        let name = Prose::new(warlord_name(ui.lang, &warlord.id), STRONG);
        let mut plans = vec![warlord_twist(ui.lang, &warlord.id), about_guard(ui.lang, warlord)];
        plans.extend(about_rehearsal(ui.lang, warlord, town.day()));
        vec![
            vec![name, Prose::new(latest_words(ui.lang, town), GOLD)],
            plans.into_iter().map(|plan| Prose::new(plan, PLAIN)).collect(),
            vec![Prose::new(kit_story(ui.lang, town.kit()), FAINT)],
        ]
    }

    /// What the last night's raid is like.
    fn in_person(&self) -> Vec<Prose> {
        let lang = self.ui.lang;
        let warlord = self.town.warlord();
        let about = warlord.guard.leader.iter().map(|leader| about_leader(lang, leader, warlord));
        let rules = warlord.rules().iter().map(|rule| rule_and_answer(lang, *rule));
        let about = about.map(|sentence| Prose::new(sentence, PLAIN));
        about.chain(rules.map(|sentence| Prose::new(sentence, WATER))).collect()
    }

    /// Draws a paragraph along the bottom of an area, and returns what is left above.
    fn draw_below(&self, lines: Vec<Prose>, area: Rect, buf: &mut Buffer) -> Rect {
        let rows = lines.iter().map(|line| line.height(area.width.saturating_sub(2))).sum();
        let [above, own] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area);
        stack(vec![lines], Panel::new(self.ui).draw(own, buf), buf);
        above
    }
}
