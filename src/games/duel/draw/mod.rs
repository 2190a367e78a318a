//! The Duel's screen: two armies face each other in four lanes, under their duellists. The market stands between them.

mod art;
mod band;
mod cards;
mod lanes;
mod market;
mod poster;

use poster::Poster;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::{Block, Clear, Widget},
};

use super::{
    board::{DuelBoard, Focus, Scene, Stage, Target},
    game::{Field, Move, PLACES, Remark, Sequel, Side, Toll, Unit, UnitId, View, Ware},
    text::{Medium, sequel_sentence, tell},
};
use crate::kit::draw::{
    self, Draw, Label, Paint, Prose,
    theme::{FILL, GOLD, STRONG},
};

type Ui<'a> = draw::Ui<'a, Target>;

/// The rows of a lane and the columns of a fighter, at scale 1.
const LANE: u16 = 4;
const FIGURE: u16 = 7;
const MARKET: u16 = 48;
const LANES: u16 = PLACES as u16;

impl Draw for DuelBoard {
    fn draw(&self, view: &View, frame: Option<usize>, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let action = self.scene.as_deref().zip(frame);
        let action = action.and_then(|(scene, frame)| Some((scene, scene.stage(frame)?)));
        if action.is_none() && (view.field.is_over || self.is_presenting(&view.field)) {
            return Poster { view, ui }.render(area, buf);
        }
        let sight = Sight::new(self, &view.field, action, Plan::of(area), ui);
        sight.draw_band(buf);
        sight.draw_lanes(buf);
        sight.draw_cards(buf);
        sight.draw_middle(self.shows_sums, buf);
        sight.draw_banner(&view.field, buf);
    }
}

/// Where things stand, at any size.
#[derive(Clone, Copy)]
struct Plan {
    band: Rect,
    /// The lanes, between the two columns of cards.
    ground: Rect,
    market: Rect,
    card_width: u16,
    lane_rows: u16,
    scale: u16,
}

impl Plan {
    fn of(area: Rect) -> Self {
        let scale = (area.height.saturating_sub(3) / (LANES * LANE)).min(area.width / 66).max(1);
        let lane_rows = (area.height / (LANES + 1)).max(LANE * scale);
        let band = Rect { height: area.height.saturating_sub(LANES * lane_rows), ..area };
        let card_width = (area.width / 5).min(26);
        let below = Rect { y: band.bottom(), height: area.height - band.height, ..area };
        let ground = below.centered_horizontally(Constraint::Length(area.width - 2 * card_width));
        let market_width = MARKET.min(ground.width);
        let market = ground.centered_horizontally(Constraint::Length(market_width));
        Self { band, ground, market, card_width, lane_rows, scale }
    }

    fn lane(self, place: usize) -> Rect {
        let y = self.ground.y + place as u16 * self.lane_rows;
        Rect { y, height: self.lane_rows, ..self.ground }
    }

    fn card(self, id: UnitId) -> Rect {
        let x = if id.side == Side::Blue { self.band.x } else { self.ground.right() };
        Rect { x, width: self.card_width, ..self.lane(id.place) }
    }
}

/// What one frame shows.
struct Sight<'a> {
    /// During an animation, it is as it then stood.
    field: &'a Field,
    focus: Option<Focus>,
    action: Option<(&'a Scene, Stage)>,
    remark: Option<Remark>,
    /// The rival's blows since the player's last move, and the worst that could answer the one being aimed.
    suffered: Vec<Toll>,
    threats: Vec<Toll>,
    plan: Plan,
    ui: &'a Ui<'a>,
}

impl<'a> Sight<'a> {
    fn new(
        board: &DuelBoard,
        now: &'a Field,
        action: Option<(&'a Scene, Stage)>,
        plan: Plan,
        ui: &'a Ui<'a>,
    ) -> Self {
        let (field, focus) = match action {
            None => (now, board.focus(now)),
            Some((scene, Stage::Choosing)) => match scene.turn {
                Move::Bind { offer, .. } => (&scene.before, Some(Focus::Offer(offer))),
                turn => (&scene.before, Focus::on(turn)),
            },
            Some((scene, Stage::Going(_))) => (&scene.before, None),
            Some((_, Stage::Announcing(Sequel::Round { .. }))) => (now, None),
            Some((scene, Stage::Landed(_) | Stage::Announcing(_))) => (&scene.landed, None),
        };
        // A rival speaks once the move that it speaks of has been seen.
        let is_early = matches!(action, Some((_, Stage::Choosing | Stage::Going(_))));
        let remark = if is_early { board.earlier_remark } else { board.remark };
        let suffered = board.blows.iter().filter_map(|blow| blow.toll()).collect();
        let threats = match focus {
            Some(Focus::Aim { attacker, target }) if action.is_none() => {
                field.worst_answer(Move::Attack { attacker, target })
            }
            Some(_) | None => vec![],
        };
        Self { field, focus, action, remark, suffered, threats, plan, ui }
    }

    /// The unit that the selected offer would be, in the place that it would take.
    fn recruit(&self) -> Option<(UnitId, &'a Unit)> {
        let offer = match (self.focus, self.action) {
            (Some(Focus::Offer(offer)), _) => offer,
            (_, Some((&Scene { turn: Move::Buy { offer }, .. }, Stage::Going(_)))) => offer,
            _ => return None,
        };
        let field = self.field;
        let Ware::Unit(unit) = &field.market[offer].ware else { return None };
        let place = field.army(field.turn).units.len();
        (place < PLACES).then(|| (field.turn.at(place), unit))
    }

    /// What happens with no blow or purchase to show for it is written across the field.
    fn draw_banner(&self, now: &Field, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let words = match self.action {
            Some((_, Stage::Announcing(sequel))) => sequel_sentence(sequel, now, lang),
            Some((scene, _)) if scene.turn == Move::Pass => {
                tell(Move::Pass, &scene.before, Medium::Screen, lang)
            }
            Some(_) | None => return,
        };
        let style = GOLD.add_modifier(Modifier::REVERSED | Modifier::BOLD);
        let prose = Prose::new(words, style).centred();
        let rows = prose.height(self.plan.ground.width);
        let banner = self.plan.ground.centered_vertically(Constraint::Length(rows + 2));
        Clear.render(banner, buf);
        Block::new().style(style).render(banner, buf);
        prose.render(banner.centered_vertically(Constraint::Length(rows)), buf);
    }
}

/// How many of one unit some blows fell.
fn toll_of(id: UnitId, tolls: &[Toll]) -> u32 {
    tolls.iter().filter(|toll| toll.target == id).map(|toll| toll.fallen).sum()
}

/// Words on a patch of their own, over a picture. The line's alignment places them in the first row of `area`.
fn chip(line: Line, area: Rect, buf: &mut Buffer) -> Rect {
    use ratatui::layout::HorizontalAlignment::{Center, Left, Right};
    let width = area.width.min(line.width() as u16 + 2);
    let x = match line.alignment {
        None | Some(Left) => area.x,
        Some(Center) => area.x + (area.width - width) / 2,
        Some(Right) => area.right() - width,
    };
    let own = Rect { x, width, height: area.height.min(1), ..area };
    Clear.render(own, buf);
    Block::new().style(FILL.patch(line.style)).render(own, buf);
    let inside = own.centered_horizontally(Constraint::Length(line.width() as u16));
    Label::new(line).render(inside, buf);
    own
}

/// At a side's own end of a row.
fn at_end(side: Side, line: Line<'_>) -> Line<'_> {
    if side == Side::Blue { line.left_aligned() } else { line.right_aligned() }
}

fn bubble_style(ui: &Ui) -> Style {
    Style::new().fg(ui.look.colour(Paint::Ink)).bg(ui.look.colour(Paint::White))
}

fn strong(words: String) -> Span<'static> {
    Span::styled(words, STRONG)
}
