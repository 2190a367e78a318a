//! The Workshop's garden, before the player has named a colony.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use super::{age::AgeLook, body::Body, figure::Figure, garden::Garden};
use crate::{
    games::colony::board::{Act, Target},
    kit::{
        draw::{Prose, Ui, scenery::Hour, theme::PLAIN},
        text::tr,
    },
    rules::colony::MAX_PETS,
};

const TEXT_WIDTH: u16 = 70;
/// One pet of each age, from the egg to the scarf.
const PARADE: [AgeLook; 4] = [AgeLook::Hatchling, AgeLook::Baby, AgeLook::Child, AgeLook::Youth];

pub struct Invitation<'a> {
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Invitation<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let text = Prose::new(tr!(ui.lang, "colony-invitation", most = MAX_PETS), PLAIN).centred();
        let rows = [Constraint::Fill(1), Constraint::Length(text.height(TEXT_WIDTH))];
        let [scene, words] = Layout::vertical(rows).spacing(1).areas(area);
        let columns: [Rect; 4] =
            Layout::horizontal(PARADE.map(|_| Constraint::Fill(1))).areas(scene);
        let mut garden = Garden::new(scene, columns[0].width, Hour::Day, ui.look);
        garden.paint_distance(ui.beat);
        garden.paint_hedge();
        for (look, (stage, column)) in PARADE.into_iter().zip(columns).enumerate() {
            let spot = garden.spot(column);
            let lift = (ui.beat / 2 + look) % 2;
            garden.paint_shadow(spot, false);
            let sprite = Figure::happy(Body::classic(look), stage).sprite();
            garden.canvas.stand(&sprite, spot.middle, spot.ground - lift as i32);
        }
        garden.render(scene, buf);

        let words = words.centered_horizontally(Constraint::Max(TEXT_WIDTH));
        text.render(words, buf);
        ui.rest_cursor(words.as_position());
        ui.button(area, Act::Found);
    }
}
