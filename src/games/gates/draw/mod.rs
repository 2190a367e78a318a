//! The Three Gates: a column for each gate, over the market.

mod ending;
mod gate;
mod market;
mod reckoning;
mod scene;
#[cfg(test)]
mod tests;

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};
use scene::Scene;

use super::{
    board::{GatesBoard, Spot},
    game::{Company, Gate, View},
    text::{raid_in_full, warlord_name, warlord_words},
};
use crate::{
    kit::{
        draw::{
            Draw,
            pen::{Pen, gauge, row, split_left, split_top},
            theme::{BAD, FAINT, GOLD, GOOD, MAGIC, STRONG},
        },
        text::tr,
    },
    rules::{
        Amount, Name,
        arena::{Blow, Troop},
    },
};

const ART: &str = include_str!("../../../../assets/gates/art.txt");
const LEAST_ROWS: u16 = 18;

/// How many rows each part has. A taller screen gives them out in this order, and the rest to the raiders.
#[derive(Clone, Copy)]
struct Rows {
    unit: u16,
    stall: u16,
    status: u16,
    wall: u16,
}

impl Rows {
    fn within(area: Rect) -> Self {
        let spare = area.height.saturating_sub(LEAST_ROWS);
        let from = |rows, more| if spare >= rows { more } else { 0 };
        Self {
            unit: 1 + from(3, 1),
            stall: 2 + from(5, 1),
            status: 1 + from(6, 1),
            wall: 1 + from(8, 1),
        }
    }
}

impl Draw for GatesBoard {
    fn draw(
        &self,
        view: &View,
        frame: Option<usize>,
        ui: &crate::kit::draw::Ui<Self::Target>,
        area: Rect,
        buf: &mut ratatui::buffer::Buffer,
    ) {
        Pen::with(ui, buf, |pen| self.draw_with_pen(pen, area, view, frame));
    }
}

impl GatesBoard {
    fn draw_with_pen(&self, pen: &mut Pen, area: Rect, View { town }: &View, frame: Option<usize>) {
        let scene = match self.dusk.as_deref().zip(frame) {
            Some((dusk, frame)) => Scene::night(dusk, frame),
            None if town.progress().over => return ending::draw(pen, area, town),
            None => Scene::day(self, town),
        };
        let rows = Rows::within(area);
        let (top, rest) = split_top(area, rows.status);
        let (gates, bottom) = split_top(rest, rest.height.saturating_sub(2 * rows.stall + 3));
        status(pen, top.inner(Margin::new(1, 0)), &scene);
        for (gate, area) in Gate::EACH.into_iter().zip(thirds(gates)) {
            gate::draw(pen, area, &scene, gate, rows);
        }
        match (&scene.moments, scene.spot) {
            (Some(moments), _) => market::blows(pen, bottom, moments),
            (_, Some(Spot::Post(gate, place))) => reckoning::draw(pen, bottom, &scene, gate, place),
            _ => market::draw(pen, bottom, &scene, rows.stall),
        }
    }
}

fn status(pen: &mut Pen, area: Rect, scene: &Scene) {
    let lang = pen.lang;
    let town = scene.town();
    let wall = scene.wall();
    let full = town.tuning().wall;
    let tone = if wall * 4 > full { GOOD } else { BAD };
    let mut line = Line::from(tr!(lang, "gates-wall") + " ");
    line.extend(gauge(wall.hundredths(), full.hundredths(), area.width / 8, tone));
    line.push_span(Span::styled(format!(" {}", lang.amount(wall)), STRONG));
    if scene.moments.is_none() && !town.loss().is_zero() {
        line.push_span(Span::styled(format!(" −{}", lang.amount(town.loss())), BAD));
    }
    line.push_span(format!("   {} ", tr!(lang, "gates-purse")));
    line.push_span(Span::styled(lang.amount(scene.before.purse()), GOLD.patch(STRONG)));
    if town.purse() != scene.before.purse() {
        line.push_span(Span::styled(format!(" → {}", lang.amount(town.purse())), GOLD));
    }
    let id = &town.warlord().id;
    let rest = split_left(area, line.width() as u16 + 2).1;
    pen.line(area, line);
    pen.right(rest, Span::styled(format!("† {}", warlord_name(lang, id)), MAGIC));
    if area.height > 1 {
        let said = town.speech().map(|speech| warlord_words(lang, id, speech));
        let guard = || tr!(lang, "gates-guard", guard = raid_in_full(lang, &town.warlord().guard));
        pen.right(row(area, 1), Span::styled(said.flatten().unwrap_or_else(guard), FAINT));
    }
}

fn thirds(area: Rect) -> [Rect; 3] {
    let edge = |third: u16| (area.width * third + 1) / 3;
    [0, 1, 2].map(|third| Rect {
        x: area.x + edge(third),
        width: edge(third + 1) - edge(third),
        ..area
    })
}

/// One row with something at each end. The left gives way.
fn both_ends<'l>(pen: &mut Pen, area: Rect, left: impl Into<Line<'l>>, right: impl Into<Line<'l>>) {
    let right: Line = right.into();
    let taken = right.width() as u16 + u16::from(right.width() > 0);
    pen.line(split_left(area, area.width.saturating_sub(taken)).0, left);
    pen.right(area, right);
}

fn rounded(amount: Amount) -> Amount {
    amount.share(1, 100) * 100
}

/// A whole number of at most four columns, for anything but a pack's wildest figures.
fn figure(amount: Amount) -> String {
    match rounded(amount).hundredths() / 100 {
        whole @ ..10_000 => whole.to_string(),
        whole @ ..1_000_000 => format!("{}k", whole / 1_000),
        whole @ ..1_000_000_000 => format!("{}M", whole / 1_000_000),
        whole => format!("{}G", whole / 1_000_000_000),
    }
}

/// `strength/protection`.
fn figures(troop: &Troop) -> String {
    let power = troop.power();
    format!("{}/{}", figure(power.strength), figure(power.protection))
}

/// A blow in whole numbers that add up.
fn sum(blow: Blow) -> String {
    let strength = rounded(blow.strength);
    let protection = rounded(blow.protection);
    format!("{} − {} → {}", figure(strength), figure(protection), figure(strength - protection))
}

fn badge(company: &Company, ready: bool) -> &'static str {
    match (company.is_slow(), ready) {
        _ if company.is_general() => "★",
        (true, true) => "■",
        (true, false) => "□",
        (false, _) => "●",
    }
}

/// The larger of a race's two portraits that fits, if either does.
fn portrait(race: &Name, area: Rect) -> Vec<&'static str> {
    let mut sizes =
        [true, false].into_iter().map(|large| crate::kit::draw::art::portrait(race, large));
    sizes.find(|art| art.len() <= area.height.into()).unwrap_or_default()
}
