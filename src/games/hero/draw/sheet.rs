//! The hero's sheet: a portrait, three meters, the weapon and the bag.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Block, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    likeness::{Likeness, PORTRAIT},
    moment::{Activity, Moment},
};
use crate::{
    games::hero::{
        board::{Act, Target},
        game::{View, Weather},
        text::things::{armed, coins, hit_points, state, steps, tomorrow},
    },
    kit::{
        draw::{
            Canvas, Ends, KeyButton, Label, Meter, Panel, Ui,
            theme::{BAD, FAINT, FILL, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        text::{Say, Term, capitalised, tr},
    },
    rules::hero::{MAX_HP, Status},
};

const LABEL_COLUMNS: u16 = 7;
const FIGURE_COLUMNS: u16 = 4;

/// The portrait's rows, one for the bag, and one for a change in tomorrow's steps.
pub(super) fn rows(view: &View) -> u16 {
    PORTRAIT / 2 + 1 + u16::from(view.change_tomorrow().is_some())
}

/// The tone of a meter of hit points.
pub fn health(hp: u8) -> Style {
    match hp {
        51.. => GOOD,
        26..=50 => GOLD,
        ..=25 => BAD,
    }
}

/// A row with a label, a meter and its figure.
pub(super) struct Gauge<'a> {
    pub label: String,
    pub value: u32,
    pub most: u32,
    pub style: Style,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Gauge<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let label_columns = LABEL_COLUMNS.max(self.label.width() as u16 + 1);
        let [label, meter, figure] = Layout::horizontal([
            Constraint::Length(label_columns),
            Constraint::Fill(1),
            Constraint::Length(FIGURE_COLUMNS),
        ])
        .areas(area);
        Label::styled(self.label, PLAIN).render(label, buf);
        Meter::new(self.value.into(), self.most.into(), self.style, self.ui.look)
            .render(meter, buf);
        Label::styled(self.value.to_string(), STRONG).right().render(figure, buf);
    }
}

pub(super) struct HeroSheet<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for HeroSheet<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let view = moment.view;
        let rows = [Constraint::Length(PORTRAIT / 2), Constraint::Length(1), Constraint::Fill(1)];
        let [top, bag, morrow] = Layout::vertical(rows).areas(area);
        let columns = [Constraint::Length(PORTRAIT), Constraint::Fill(1)];
        let [portrait, facts] = Layout::horizontal(columns).areas(top);

        let is_asleep = matches!(moment.activity, Activity::Sleeping(_)) && view.hp > 0;
        let status = if is_asleep { Status::Offline } else { view.status };
        let mut canvas = Canvas::new(portrait, 1, ui.look);
        Likeness::of(&view.name).paint_portrait(&mut canvas, status, moment.hp());
        canvas.render(portrait, buf);
        ui.button(portrait, Act::Sheet);

        let tone = if matches!(status, Status::InCombat | Status::Ko) { BAD } else { FAINT };
        let panel = Panel::new(ui)
            .title(&view.name)
            .note(Span::styled(state(status, view.at_home, ui.lang), tone));
        let [hp, steps, gold, weapon] = Layout::vertical([1; 4]).areas(panel.draw(facts, buf));
        self.draw_hp(hp, buf);
        self.draw_steps(steps, buf);
        self.draw_gold(gold, buf);
        self.draw_weapon(weapon, buf);
        self.draw_bag(bag, buf);
        if let Some(change) = tomorrow(view, ui.lang) {
            Block::new().style(FILL).render(morrow, buf);
            Label::styled(change, WATER).render(morrow.inner(Margin::new(1, 0)), buf);
        }
    }
}

impl HeroSheet<'_> {
    fn draw_hp(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = *self;
        let hp = moment.hp();
        let label = tr!(ui.lang, "hero-gauge-hp");
        Gauge { label, value: hp.into(), most: MAX_HP.into(), style: health(hp), ui }
            .render(area, buf);
        let cold = hit_points(moment.view.cold(), ui.lang);
        ui.explain(area, || tr!(ui.lang, "hero-explain-hp", cold));
    }

    fn draw_steps(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let View { steps: left, steps_at_dawn, latency, .. } = *self.moment.view;
        let label = tr!(ui.lang, "hero-gauge-steps");
        Gauge { label, value: left.into(), most: steps_at_dawn.into(), style: WATER, ui }
            .render(area, buf);
        let given = steps(steps_at_dawn, ui.lang);
        let weather = Weather::of(latency);
        ui.explain(area, || tr!(ui.lang, "hero-explain-steps", weather, steps = given));
    }

    fn draw_gold(&self, area: Rect, buf: &mut Buffer) {
        let ui = self.ui;
        let view = self.moment.view;
        let goal = view.tuning.goal;
        let label = tr!(ui.lang, "hero-gauge-gold");
        Gauge { label, value: view.gold, most: goal.into(), style: GOLD, ui }.render(area, buf);
        ui.explain(area, || tr!(ui.lang, "hero-explain-gold", goal));
    }

    fn draw_weapon(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let weapon = &self.moment.view.weapon;
        let kind = capitalised(&Term(weapon.kind()).say(lang));
        let runes = match weapon.runes().len() {
            0 => String::new(),
            count @ 1.. => tr!(lang, "hero-runes", count),
        };
        Ends::new(kind, Span::styled(runes, MAGIC)).render(area, buf);
        let in_hand = || armed(weapon, self.moment.hp(), lang);
        self.ui.explain(area, || tr!(lang, "hero-wielded", weapon = in_hand()));
    }

    fn draw_bag(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = *self;
        let view = moment.view;
        let label = tr!(ui.lang, "hero-bag-load", load = view.load(), capacity = view.capacity);
        let carried = match view.carried() {
            0 => Line::default(),
            gold @ 1.. => Span::styled(coins(gold, ui.lang), GOLD.patch(STRONG)).into(),
        };
        Block::new().style(FILL).render(area, buf);
        let inside = area.inner(Margin::new(1, 0));
        Label::new(carried).right().render(inside, buf);
        KeyButton { ui, hint: &ui.voice.hint_as(Act::Bag, label) }.render(inside, buf);
        ui.button(area, Act::Bag);
        ui.explain(area, || tr!(ui.lang, "hero-explain-bag"));
    }
}
