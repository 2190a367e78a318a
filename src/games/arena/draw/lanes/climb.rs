//! Before a battle, the defenders' strength climbs in large figures, as each clause of the scroll fires.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Span,
    widgets::{Clear, Widget},
};

use super::Plan;
use crate::{
    games::arena::{
        board::dusk::Fired,
        draw::{Ui, scroll::tone},
        game::{Reading, Way},
        text::short,
    },
    kit::{
        draw::{Canvas, Label, Paint, Patch, Sheet, Sprite, theme::STRONG},
        text::{Say, tr},
    },
    rules::Amount,
};

static DIGITS: Sheet = Sheet::new(include_str!("../../../../../assets/arena/digits.sprites"));

/// The frames that a figure takes to reach its new value.
const CLIMB_FRAMES: usize = 3;
/// The frames for which it keeps the colour of the clause that raised it.
const GLOW_FRAMES: usize = 4;

pub struct Climb<'a> {
    pub plan: Plan,
    pub reading: &'a Reading,
    pub fired: Fired,
    pub ui: &'a Ui<'a>,
}

impl Widget for Climb<'_> {
    fn render(self, lane: Rect, buf: &mut Buffer) {
        let Self { plan, reading, fired: Fired { clauses, step }, ui } = self;
        let after = |clauses: usize| match clauses.checked_sub(1) {
            Some(last) => reading.firings[last].strength,
            None => reading.strength,
        };
        let (from, to) = (after(clauses.saturating_sub(1)), after(clauses));
        let climbed = (step + 1).min(CLIMB_FRAMES) as u64;
        let now = from + (to - from).share(climbed, CLIMB_FRAMES as u64);
        let firing = clauses.checked_sub(1).map(|last| &reading.firings[last]);
        let glow = firing.filter(|it| !it.is_idle && step < GLOW_FRAMES).map(|it| it.way);

        let above_the_caption = Rect { height: lane.height.saturating_sub(1), ..lane };
        self.draw_figure(now, glow, plan.between(above_the_caption, plan.field, plan.camp()), buf);
        let caption = Rect { y: above_the_caption.bottom(), height: 1, ..lane };
        let caption = plan.between(caption, plan.field, plan.distance).intersection(lane);
        let words = match firing {
            Some(firing) if firing.is_censored => tr!(ui.lang, "arena-censored", firing),
            Some(firing) if firing.is_idle => tr!(ui.lang, "arena-idle", firing),
            Some(firing) => firing.say(ui.lang),
            None => tr!(ui.lang, "arena-your-strength"),
        };
        Clear.render(caption, buf);
        let style = firing.map_or(STRONG, |firing| tone(firing).patch(STRONG));
        Label::new(Span::styled(format!(" {words}"), style)).render(caption, buf);
    }
}

impl Climb<'_> {
    fn draw_figure(&self, strength: Amount, glow: Option<Way>, area: Rect, buf: &mut Buffer) {
        let figure = short(self.ui.lang, strength);
        Clear.render(area, buf);
        if self.ui.look.is_plain() {
            return Label::styled(figure, STRONG).centred().render(area, buf);
        }
        let (field, ink) = match glow {
            Some(Way::Add) => (Paint::Navy, Paint::Ice),
            Some(Way::Times) => (Paint::Plum, Paint::Yellow),
            None => (Paint::Ink, Paint::White),
        };
        let digit =
            |sign: char| DIGITS.find(&sign.to_string()).unwrap_or_else(|| DIGITS.get("point"));
        let digits: Vec<Sprite> = figure.chars().map(|it| digit(it).repainted(|_| ink)).collect();
        let width: i32 = digits.iter().map(|digit| digit.width() + 1).sum();
        let mut canvas = Canvas::fitting(area, 17, 7, self.ui.look);
        canvas.fill(Patch::new(0, 0, canvas.width(), canvas.height()), field);
        let mut x = (canvas.width() - width + 1) / 2;
        for digit in &digits {
            canvas.stamp(digit, x, (canvas.height() - digit.height() + 1) / 2);
            x += digit.width() + 1;
        }
        canvas.render(area, buf);
    }
}
