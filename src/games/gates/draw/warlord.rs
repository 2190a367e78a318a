//! The warlord: a portrait, a card beside the market, and a page.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Margin, Rect},
    widgets::Widget,
};

use super::{Ui, scene::sprites};
use crate::{
    games::gates::{
        board::Act,
        game::{Speech, Town},
        text::{about_guard, about_raid, kit_story, warlord_name, warlord_twist, warlord_words},
    },
    kit::{
        draw::{
            Canvas, Paint, Panel, Patch, Prose,
            theme::{FAINT, GOLD, PLAIN, STRONG},
        },
        text::Lang,
    },
};

/// A portrait and the margin around it, in pixels.
pub const PORTRAIT_SIZE: u16 = 16;
/// The page's words are easiest to read at this width.
const PAGE_COLUMNS: u16 = 56;

pub struct Portrait<'a> {
    pub town: &'a Town,
    pub ui: &'a Ui<'a>,
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut canvas = Canvas::fitting(area, PORTRAIT_SIZE, PORTRAIT_SIZE, self.ui.look);
        let width = canvas.width();
        let height = canvas.height();
        canvas.fill(Patch::new(0, 0, width, height), Paint::Wine);
        canvas.fill(Patch::new(0, height * 2 / 3, width, height), Paint::Red);
        for layer in sprites::warlord(self.town.warlord()) {
            canvas.stand(&layer, width / 2, height);
        }
        canvas.render(area, buf);
    }
}

/// What the warlord says today, or else said on the first day.
pub fn latest_words(lang: Lang, town: &Town) -> String {
    let speech = town.speech().unwrap_or(Speech::Challenge);
    warlord_words(lang, &town.warlord().id, speech).unwrap_or_default()
}

pub struct WarlordCard<'a> {
    pub town: &'a Town,
    pub ui: &'a Ui<'a>,
}

impl Widget for WarlordCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui } = self;
        let warlord = town.warlord();
        let columns = [Constraint::Length(PORTRAIT_SIZE), Constraint::Fill(1)];
        let [portrait, words] = Layout::horizontal(columns).areas(area);
        Portrait { town, ui }.render(portrait, buf);
        let mut rest = Panel::new(ui).title(warlord_name(ui.lang, &warlord.id)).draw(words, buf);
        rest = Prose::new(latest_words(ui.lang, town), GOLD).flow(rest, buf);
        rest = Prose::new(warlord_twist(ui.lang, &warlord.id), PLAIN).flow(rest, buf);
        Prose::new(about_guard(ui.lang, warlord), FAINT).render(rest, buf);
        ui.button(area, Act::Warlord);
    }
}

pub struct WarlordPage<'a> {
    pub town: &'a Town,
    pub ui: &'a Ui<'a>,
}

impl Widget for WarlordPage<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui } = self;
        let scale =
            (2 * area.height / PORTRAIT_SIZE).min(area.width * 2 / 5 / PORTRAIT_SIZE).max(1);
        let columns = [Constraint::Length(scale * PORTRAIT_SIZE), Constraint::Fill(1)];
        let [portrait, side] = Layout::horizontal(columns).areas(area);
        Portrait { town, ui }.render(portrait, buf);

        let inside = Panel::new(ui).draw(side, buf).inner(Margin::new(1, 0));
        let column = inside.centered_horizontally(Constraint::Max(PAGE_COLUMNS));
        let paragraphs = self.paragraphs();
        let heights = paragraphs.iter().map(|paragraph| paragraph.height(column.width));
        let layout = Layout::vertical(heights).spacing(1).flex(Flex::Center);
        let areas = layout.split(column);
        ui.rest_cursor(areas[0].as_position());
        for (paragraph, area) in paragraphs.into_iter().zip(areas.iter()) {
            paragraph.render(*area, buf);
        }
        ui.button(area, Act::Warlord);
    }
}

impl WarlordPage<'_> {
    fn paragraphs(&self) -> [Prose; 6] {
        let lang = self.ui.lang;
        let warlord = self.town.warlord();
        [
            Prose::new(warlord_name(lang, &warlord.id), STRONG),
            Prose::new(latest_words(lang, self.town), GOLD),
            Prose::new(warlord_twist(lang, &warlord.id), PLAIN),
            Prose::new(about_guard(lang, warlord), PLAIN),
            Prose::new(about_raid(lang, &warlord.guard), PLAIN),
            Prose::new(kit_story(lang, self.town.kit()), FAINT),
        ]
    }
}
