//! The end of a campaign: the town as the siege left it, above its chronicle.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Clear, Widget},
};

use crate::{
    app::App,
    games::campaign::draw::Chronicle,
    kit::{
        board::{Global, InMenu, KeyHint},
        draw::{scenery::Hour, theme::GOLD},
        game::Mode,
        text::tr,
    },
    ui::{
        Ui,
        footer::{draw_banner, split_bottom},
        open_game::verdict,
        town::{Occasion, Town},
    },
};

const ROWS_WITH_NIGHTS: u16 = 20;
const ROWS_WITHOUT_NIGHTS: u16 = 8;
/// A screen with fewer rows shows the town and the ten nights on two pages.
const ROWS_FOR_ONE_PAGE: u16 = 32;

pub struct CampaignEnding<'a> {
    pub app: &'a App,
    pub is_turned: bool,
    pub ui: &'a Ui<'a>,
}

impl CampaignEnding<'_> {
    fn fits_one_page(&self) -> bool {
        self.app.size.1 >= ROWS_FOR_ONE_PAGE
    }

    pub fn hints(&self) -> Vec<KeyHint> {
        let Ui { lang, voice, .. } = *self.ui;
        let Some(open_game) = self.app.open_game() else { return vec![] };
        let mut hints = vec![];
        if open_game.campaign.as_ref().is_some_and(|view| view.progress.lost) {
            hints.push(voice.hint_as(InMenu::Choose, tr!(lang, "campaign-retry-night")));
        }
        if !self.fits_one_page() {
            let page = if self.is_turned { "campaign-page-town" } else { "campaign-page-nights" };
            hints.push(voice.arrows(&[Global::Down], tr!(lang, page)));
        }
        hints.push(voice.hint(Global::Again));
        if open_game.game().mode() != Mode::Daily {
            hints.push(voice.hint(Global::New));
        }
        hints.push(voice.hint(Global::Back));
        hints
    }
}

impl Widget for CampaignEnding<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let Self { app, is_turned, ui } = self;
        let Some(open_game) = app.open_game() else { return };
        let Some(view) = &open_game.campaign else { return };
        Clear.render(area, buf);
        if let Some(ending) = open_game.ending() {
            area = draw_banner(&verdict(app, ending, ui.lang), GOLD, area, buf);
        }
        let with_nights = self.fits_one_page() || is_turned;
        let with_town = self.fits_one_page() || !is_turned;
        if with_town {
            let rows = if with_nights { ROWS_WITH_NIGHTS } else { ROWS_WITHOUT_NIGHTS };
            let [sky, story] = split_bottom(area, rows);
            let (occasion, hour) = if view.is_won() {
                (Occasion::Saved, Hour::Dawn)
            } else {
                (Occasion::Sacked, Hour::Dusk)
            };
            Town { occasion, hour, ui }.render(sky, buf);
            area = story;
        }
        let game = open_game.game();
        let daily = game.mode() == Mode::Daily;
        Chronicle { view, level: game.deal().level, daily, with_nights, ui }.render(area, buf);
    }
}
