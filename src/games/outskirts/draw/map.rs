//! The land, what is on it, and the way to the selected spot.

use std::sync::LazyLock;

use ratatui::{
    layout::{Margin, Rect},
    style::{Modifier, Style},
    text::{Line, Span},
};

use super::picture;
use crate::{
    games::outskirts::{
        board::Focus,
        game::{Aim, Find, Ground, HEIGHT, Site, Thing, View, WIDTH, apart, tiles},
    },
    kit::{
        draw::{
            pen::{POINTER, Pen, row},
            theme::{ACCENT, BAD, FAINT, FRAME, GOLD, GOOD, MAGIC, PLAIN, SELECTED, STRONG, WATER},
        },
        text::{Lang, Say, Term, tr},
    },
    rules::{Keyword, Name, hero::Position},
};

/// During a walk, the fog lifts this far from the tiles walked so far.
const LIFT: u32 = 5;
/// Each variant of a texture takes this many columns of its picture.
const VARIANT: usize = 4;

/// The columns and rows of one tile.
#[derive(Clone, Copy)]
pub struct Scale(u16, u16);

impl Scale {
    pub fn fitting(columns: u16, rows: u16) -> Self {
        let fits = |scale: &Self| scale.panel().0 <= columns && scale.panel().1 <= rows;
        [Self(4, 2), Self(3, 1)].into_iter().find(fits).unwrap_or(Self(2, 1))
    }

    pub fn panel(self) -> (u16, u16) {
        (self.0 * WIDTH as u16 + 2, self.1 * HEIGHT as u16 + 2)
    }
}

/// For the fog and then each ground, the rows of its small texture and of its large one.
static TEXTURES: LazyLock<Vec<[Vec<Vec<char>>; 2]>> = LazyLock::new(|| {
    let names = ["fog"].into_iter().chain(Ground::ALL.iter().map(|ground| ground.keyword()));
    let read = |name: &str, size| {
        picture(&format!("{size}-{name}")).iter().map(|row| row.chars().collect()).collect()
    };
    names.map(|name| ["small", "large"].map(|size| read(name, size))).collect()
});

fn tone(ground: Option<Ground>) -> Style {
    match ground {
        None => FRAME.patch(FAINT),
        Some(Ground::Grass) => GOOD.patch(FAINT),
        Some(Ground::Wood) => GOOD,
        Some(Ground::Water | Ground::Wall) => FRAME,
        Some(Ground::Rock | Ground::Bridge) => PLAIN,
        Some(Ground::Gate) => GOLD.patch(STRONG),
    }
}

pub fn find_mark(find: &Find) -> (&'static str, Style) {
    match find.thing {
        Thing::Treasure { .. } => ("$", GOLD),
        Thing::Salve => ("!", WATER),
        Thing::Weapon(_) => ("†", WATER),
        Thing::Rune(_) => ("✶", MAGIC),
    }
}

/// A troll has the small letter, since a tauren has the same initial.
fn initial(race: &Name, lang: Lang) -> char {
    let letter = Term(race).say(lang).chars().find(char::is_ascii_alphabetic).unwrap_or('F');
    if race.as_str() == "troll" { letter.to_ascii_lowercase() } else { letter.to_ascii_uppercase() }
}

fn site_mark(site: &Site, columns: u16, lang: Lang) -> Line<'static> {
    let gold = site.gold().min(99);
    let (text, style) = match (&site.foe, site.finds.first()) {
        (Some(foe), _) => {
            let initial = initial(&foe.race, lang).to_string();
            let loot = match gold {
                0 => String::new(),
                _ if columns > 3 => format!("${gold}"),
                _ => "$".to_owned(),
            };
            return Line::from_iter([
                Span::styled(initial, BAD.patch(STRONG)),
                Span::styled(loot, GOLD),
            ]);
        }
        _ if site.cache.is_some() => ("?".to_owned(), MAGIC),
        _ if gold > 9 && columns < 3 => (gold.to_string(), GOLD),
        _ if gold > 0 => (format!("${gold}"), GOLD),
        (_, find) => {
            find.map(find_mark).map(|(mark, style)| (mark.to_owned(), style)).unwrap_or_default()
        }
    };
    Span::styled(text, style.patch(STRONG)).into()
}

pub struct Map<'a> {
    pub view: &'a View,
    /// What a walk in progress uncovers. It is `view` at rest.
    pub after: &'a View,
    pub walked: &'a [Position],
    pub focus: Focus<'a>,
    pub scale: Scale,
}

impl Map<'_> {
    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let view = self.view;
        let lang = pen.lang;
        pen.panel(area, &tr!(lang, "outskirts-title"));
        if !view.progress.over {
            pen.corner(area, &tr!(lang, "outskirts-ping", latency = view.latency), FAINT);
            self.townsfolk(pen, row(area, area.height.saturating_sub(1)).inner(Margin::new(1, 0)));
        }
        let inside = area.inner(Margin::new(1, 1));
        tiles().for_each(|at| self.terrain(pen, inside, at));
        if let Focus::Spot(spot) = self.focus {
            let ways = view.ways();
            for at in ways.path(spot.at) {
                let today = ways.steps(at).is_some_and(|steps| steps <= view.steps);
                self.mark(
                    pen,
                    inside,
                    at,
                    if today { Span::styled("•", ACCENT) } else { Span::styled("◦", BAD) },
                );
            }
        }
        self.walked.iter().for_each(|at| self.mark(pen, inside, *at, Span::styled("•", WATER)));
        self.terrain(pen, inside, view.gate);
        for spot in view.spots.iter().filter(|spot| matches!(spot.aim, Aim::Lookout { .. })) {
            self.mark(pen, inside, spot.at, Span::styled("○", STRONG));
        }
        let uncovered = self.after.sites.iter().filter(|site| view.chart.get(site.at).is_none());
        for site in view.sites.iter().chain(uncovered).filter(|site| self.ground(site.at).is_some())
        {
            self.mark(pen, inside, site.at, site_mark(site, self.scale.0, lang));
        }
        let hero = *self.walked.last().unwrap_or(&view.at);
        let tone = if view.hp == 0 { BAD } else { STRONG };
        self.mark(pen, inside, hero, Span::styled("@", tone.add_modifier(Modifier::REVERSED)));
        match self.focus {
            Focus::Spot(spot) => self.point(pen, inside, spot.at),
            Focus::Here(site) => self.point(pen, inside, site.at),
            Focus::Row(..) | Focus::Nothing => {}
        }
    }

    fn ground(&self, at: Position) -> Option<Ground> {
        let is_lifted = || self.walked.iter().any(|tile| apart(*tile, at) <= LIFT);
        self.view.chart.get(at).or_else(|| self.after.chart.get(at).filter(|_| is_lifted()))
    }

    fn tile(&self, inside: Rect, at: Position) -> Rect {
        let Scale(width, height) = self.scale;
        Rect::new(inside.x + at.x as u16 * width, inside.y + at.y as u16 * height, width, height)
            .intersection(inside)
    }

    fn terrain(&self, pen: &mut Pen, inside: Rect, at: Position) {
        let ground = self.ground(at);
        let tile = self.tile(inside, at);
        let texture =
            &TEXTURES[ground.map_or(0, |it| it as usize + 1)][usize::from(self.scale.1 > 1)];
        let variants =
            texture.iter().map(|row| row.len().div_ceil(VARIANT)).max().unwrap_or(1).max(1);
        let scatter = (at.x * 7 + at.y * 11 + at.x * at.y * at.y / 3) as usize;
        let style = tone(ground);
        for line in 0..tile.height {
            let letters = texture
                .get(usize::from(line))
                .and_then(|row| row.get(scatter % variants * VARIANT..))
                .unwrap_or_default();
            for (column, cell) in pen.cells(row(tile, line)).iter_mut().enumerate() {
                cell.set_char(*letters.get(column).unwrap_or(&' ')).fg =
                    style.fg.unwrap_or_default();
                cell.modifier = style.add_modifier;
            }
        }
    }

    /// The lowest row of a tile, where things stand.
    fn foot(&self, inside: Rect, at: Position) -> Rect {
        row(self.tile(inside, at), self.scale.1 - 1)
    }

    fn mark<'l>(&self, pen: &mut Pen, inside: Rect, at: Position, mark: impl Into<Line<'l>>) {
        let foot = self.foot(inside, at);
        let mark = mark.into();
        // A wood stays in sight beside a narrow mark, since it costs a step more.
        if self.ground(at) != Some(Ground::Wood) {
            pen.clear(foot);
        }
        pen.line(foot, mark);
    }

    fn point(&self, pen: &mut Pen, inside: Rect, at: Position) {
        let foot = self.foot(inside, at);
        pen.buffer.set_style(foot, Style::reset().patch(SELECTED));
        let before = Rect { x: foot.x.saturating_sub(1), width: 1, ..foot };
        pen.line(before, Span::styled(POINTER, ACCENT));
        pen.rest_cursor(foot, 0, 0);
    }

    fn townsfolk(&self, pen: &mut Pen, border: Rect) {
        let mut line = Line::from(" ");
        for contact in &self.view.townsfolk {
            let (mark, tone, style) =
                if contact.online { ("● ", GOOD, PLAIN) } else { ("○ ", FAINT, FAINT) };
            line.extend([
                Span::styled(mark, tone),
                Span::styled(contact.trade.say(pen.lang) + " ", style),
            ]);
        }
        pen.right(border, line);
    }
}
