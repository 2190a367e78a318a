//! Grown pets outside any game: their pictures, and the lawn where they live.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    age::AgeLook,
    body::Body,
    figure::{Eyes, Figure, Mouth},
    garden::{Garden, PROPS},
};
use crate::{
    kit::draw::{Look, Sprite, scenery::Hour},
    rules::{
        Name,
        colony::{Form, Need},
    },
};

fn figure(kind: &Name, form: Form) -> Figure {
    Figure::happy(Body::of_kind(kind, Some(form)), AgeLook::Grown(form))
}

/// 16 pixels square.
pub fn grown_pet(kind: &Name, form: Form) -> Sprite {
    figure(kind, form).sprite()
}

/// One pet on the lawn.
pub struct Stroller<'a> {
    pub kind: &'a Name,
    pub form: Form,
    /// The columns of the screen that it stands in.
    pub column: Rect,
    pub is_selected: bool,
    pub is_companion: bool,
    /// What it has just been given.
    pub treat: Option<Need>,
}

pub struct Lawn<'a> {
    pub strollers: &'a [Stroller<'a>],
    /// The width of each one's column.
    pub columns: u16,
    pub hour: Hour,
    pub beat: usize,
    pub look: Look,
}

impl Lawn<'_> {
    fn paint(&self, garden: &mut Garden, stroller: &Stroller, turn: usize) {
        let spot = garden.spot(stroller.column);
        garden.paint_shadow(spot, stroller.is_selected);
        let mut figure = figure(stroller.kind, stroller.form);
        if stroller.treat.is_some() {
            (figure.eyes, figure.mouth) = (Eyes::Glad, Mouth::Open);
        }
        let hop = i32::from((self.beat + turn) % 4 == 3);
        let sprite = figure.sprite_within(spot.width, spot.ground);
        let pet = garden.canvas.stand(&sprite, spot.middle, spot.ground - hop);
        if stroller.is_companion {
            garden.canvas.stand(PROPS.get("heart"), spot.middle, pet.y - 1);
        }
        if let Some(need) = stroller.treat {
            let prop = PROPS.get(if need == Need::Energy { "apple" } else { "ball" });
            garden.canvas.stand(prop, spot.middle + pet.width / 2 - 2, spot.ground + 2);
        }
    }
}

impl Widget for Lawn<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // The scale must leave a quarter of each column clear, or grown pets would touch.
        let mut garden = Garden::new(area, self.columns * 3 / 4, self.hour, self.look);
        garden.paint_distance(self.beat);
        garden.paint_hedge();
        for (turn, stroller) in self.strollers.iter().enumerate() {
            self.paint(&mut garden, stroller, turn);
        }
        garden.render(area, buf);
    }
}
