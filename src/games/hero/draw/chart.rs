//! The whole land as a chart, with a sign for each place and a legend under it.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Margin, Rect},
    style::{Modifier, Style},
    text::{Line, Span, Text},
    widgets::{Block, Clear, Widget},
};

use super::{
    marks::{self, ERRAND_SIGN, Mark, Subject},
    moment::Moment,
    words::corner_key,
};
use crate::{
    games::hero::{
        board::{Act, Target},
        game::{Ground, HEIGHT, WIDTH, tiles},
    },
    kit::{
        draw::{
            Label, POINTER, Paint, Ui,
            theme::{FAINT, PLAIN, SELECTED, STRONG},
        },
        text::tr,
    },
    rules::hero::Position,
};

const LEGEND_ROWS: u16 = 4;
const LEGEND_WIDTH: u16 = 60;

/// How one sort of thing is drawn, and the message that names it in the legend.
#[derive(Clone, Copy)]
struct Sign {
    text: &'static str,
    ink: Paint,
    paper: Paint,
    name: &'static str,
}

const fn sign(text: &'static str, ink: Paint, paper: Paint, name: &'static str) -> Sign {
    Sign { text, ink, paper, name }
}

const HERO: Sign = sign("@", Paint::Ink, Paint::White, "hero-legend-hero");
const GATE: Sign = sign("∩", Paint::White, Paint::Brown, "hero-legend-gate");
const COINS: Sign = sign("7", Paint::Ink, Paint::Gold, "hero-legend-coins");
const FOE: Sign = sign("!", Paint::White, Paint::Red, "hero-legend-foe");
const CACHE: Sign = sign("X", Paint::Ink, Paint::Ice, "hero-legend-cache");
const GEAR: Sign = sign("+", Paint::Ink, Paint::Violet, "hero-legend-gear");
const TUNNEL: Sign = sign("O", Paint::White, Paint::Bark, "hero-legend-tunnel");
const ERRAND: Sign = sign(ERRAND_SIGN, Paint::Ink, Paint::Pink, "hero-legend-errand");
const LOOKOUT: Sign = sign("?", Paint::Ink, Paint::Silver, "hero-legend-lookout");
const WAY: Sign = sign("·", Paint::Yellow, Paint::Green, "hero-legend-way");
const WOOD: Sign = sign("♣", Paint::Green, Paint::Forest, "hero-legend-wood");
const WATER: Sign = sign("~", Paint::Sky, Paint::Blue, "hero-legend-water");
const ROCK: Sign = sign("^", Paint::Silver, Paint::Stone, "hero-legend-rock");
const FOG: Sign = sign("░", Paint::Slate, Paint::Night, "hero-legend-fog");
/// The signs that need no legend.
const MEADOW: Sign = sign(" ", Paint::Green, Paint::Green, "");
const BRIDGE: Sign = sign("=", Paint::Bark, Paint::Tan, "");
const WALL: Sign = sign("#", Paint::Slate, Paint::Stone, "");

/// Column by column.
const LEGEND: [[Sign; 4]; 3] =
    [[HERO, GATE, WAY, LOOKOUT], [COINS, CACHE, GEAR, FOE], [FOG, WOOD, WATER, ROCK]];

pub struct ChartMap<'a> {
    pub moment: &'a Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for ChartMap<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(LEGEND_ROWS)];
        let [title, land, legend] = Layout::vertical(rows).areas(area);
        let cells = |at| tile_area(land, at);

        for at in tiles() {
            self.draw_ground(moment.chart.get(at), cells(at), buf);
        }
        for step in marks::trail(moment) {
            self.draw_footstep(step.is_today, cells(step.at), buf);
        }
        for mark in marks::marks(moment.view) {
            self.draw_mark(&mark, cells(mark.at), buf);
        }
        self.draw_badge(HERO.text, self.place_style(HERO), cells(moment.hero_at), buf);
        Label::styled(tr!(ui.lang, "hero-map-title"), STRONG)
            .render(title.inner(Margin::new(1, 0)), buf);
        corner_key(Act::Map, tr!(ui.lang, "hero-map-picture"), title, ui, buf);
        self.draw_legend(legend, buf);
    }
}

/// The tiles share the whole area, so some are a cell larger than others.
fn tile_area(land: Rect, at: Position) -> Rect {
    let column = |x: i32| land.x + (x * i32::from(land.width) / WIDTH) as u16;
    let row = |y: i32| land.y + (y * i32::from(land.height) / HEIGHT) as u16;
    let left = column(at.x);
    let top = row(at.y);
    Rect::new(left, top, column(at.x + 1) - left, row(at.y + 1) - top)
}

impl ChartMap<'_> {
    fn style(&self, sign: Sign) -> Style {
        Style::new().fg(self.ui.look.colour(sign.ink)).bg(self.ui.look.colour(sign.paper))
    }

    /// With no colour, a place is reversed to stand out from the ground.
    fn place_style(&self, sign: Sign) -> Style {
        if self.ui.look.has_colour() { self.style(sign) } else { Modifier::REVERSED.into() }
    }

    fn draw_ground(&self, ground: Option<Ground>, area: Rect, buf: &mut Buffer) {
        let sign = match ground {
            None => FOG,
            Some(Ground::Grass) => MEADOW,
            Some(Ground::Wood) => WOOD,
            Some(Ground::Bridge) => BRIDGE,
            Some(Ground::Water) => WATER,
            Some(Ground::Rock) => ROCK,
            Some(Ground::Wall | Ground::Gate) => WALL,
        };
        let style = if self.ui.look.has_colour() { self.style(sign) } else { FAINT };
        for cell in area.positions() {
            buf[cell].set_symbol(sign.text).set_style(style);
        }
    }

    /// A tile has two dots if today's steps reach it, and one if they do not.
    fn draw_footstep(&self, is_today: bool, area: Rect, buf: &mut Buffer) {
        let dots = WAY.text.repeat(if is_today { 2 } else { 1 });
        self.draw_badge(&dots, self.style(WAY), area, buf);
    }

    fn draw_mark(&self, mark: &Mark, area: Rect, buf: &mut Buffer) {
        let coins = mark.gold().min(99).to_string();
        let days = mark.errand().map(|errand| self.moment.view.days_for(errand).min(9));
        let errand = days.map(|days| format!("{ERRAND_SIGN}{days}")).unwrap_or_default();
        let (sign, text) = match mark.subject {
            Subject::Site(_) if days.is_some() => (ERRAND, errand.as_str()),
            Subject::Site(site) if site.tunnel.is_some() => (TUNNEL, TUNNEL.text),
            Subject::Gate => (GATE, GATE.text),
            Subject::Lookout => (LOOKOUT, LOOKOUT.text),
            Subject::Site(site) if site.foe.is_some() => (FOE, FOE.text),
            Subject::Site(site) if site.cache.is_some() => (CACHE, CACHE.text),
            Subject::Site(site) if site.gold() > 0 => (COINS, coins.as_str()),
            Subject::Site(_) => (GEAR, GEAR.text),
        };
        if Some(mark.at) == self.moment.focus.at() {
            // The pointer takes a column of the tile to the left when the sign leaves it none.
            let text = format!("{POINTER}{text}");
            let overhang = (text.chars().count() as u16).saturating_sub(area.width);
            let wider = Rect { x: area.x - overhang, width: area.width + overhang, ..area };
            self.draw_badge(&text, SELECTED, wider, buf);
            self.ui.rest_cursor(wider.as_position());
        } else {
            self.draw_badge(text, self.place_style(sign), area, buf);
        }
        mark.register(area, self.moment.view, self.ui);
    }

    fn draw_badge(&self, text: &str, style: Style, area: Rect, buf: &mut Buffer) {
        Clear.render(area, buf);
        Block::new().style(style.add_modifier(Modifier::BOLD)).render(area, buf);
        Line::from(text).centered().render(area.centered_vertically(Constraint::Length(1)), buf);
    }

    fn draw_legend(&self, area: Rect, buf: &mut Buffer) {
        let area =
            area.inner(Margin::new(1, 0)).centered_horizontally(Constraint::Max(LEGEND_WIDTH));
        let mut columns = Vec::from(LEGEND.map(Vec::from));
        columns.extend(Some(self.occasional_signs()).filter(|signs| !signs.is_empty()));
        let entries = |signs: Vec<Sign>| Text::from_iter(signs.iter().map(|it| self.entry(*it)));
        let columns: Vec<_> = columns.into_iter().map(entries).collect();
        let widths = columns.iter().map(|column| column.width() as u16);
        let places = Layout::horizontal(widths).flex(Flex::SpaceBetween).split(area);
        for (column, place) in columns.into_iter().zip(places.iter()) {
            column.render(*place, buf);
        }
    }

    /// Those that not every game has.
    fn occasional_signs(&self) -> Vec<Sign> {
        let view = self.moment.view;
        let has_tunnels = view.sites.iter().any(|site| site.tunnel.is_some());
        let signs = [(TUNNEL, has_tunnels), (ERRAND, !view.errands().is_empty())];
        signs.into_iter().filter(|(_, is_shown)| *is_shown).map(|(sign, _)| sign).collect()
    }

    fn entry(&self, sign: Sign) -> Line<'static> {
        let name = Span::styled(format!(" {}", tr!(self.ui.lang, sign.name)), PLAIN);
        Line::from_iter([Span::styled(sign.text, self.style(sign)), name])
    }
}
