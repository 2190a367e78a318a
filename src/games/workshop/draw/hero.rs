//! The workshop's Hero tab: the sheet, the map, the bag and the journal.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    games::workshop::{board::hero::HeroBoard, game::heroes::Heroes},
    kit::{
        draw::{
            Draw,
            pen::{Pen, below, centred, gauge, row, split_left, split_top},
            theme::{ACCENT, BAD, FAINT, FRAME, GOLD, GOOD, PLAIN, SELECTED, STRONG},
        },
        text::{Say, fit, tr},
    },
    rules::{
        Keyword,
        hero::{Hero, MAX_HP, Position, Status},
    },
};

impl Draw for HeroBoard {
    fn draw(
        &self,
        view: &Heroes,
        frame: Option<usize>,
        ui: &crate::kit::draw::Ui<Self::Target>,
        area: Rect,
        buf: &mut ratatui::buffer::Buffer,
    ) {
        Pen::with(ui, buf, |pen| self.draw_with_pen(pen, area, view, frame));
    }
}

impl HeroBoard {
    fn draw_with_pen(&self, pen: &mut Pen, area: Rect, heroes: &Heroes, _: Option<usize>) {
        let Ok(hero) = heroes.selected() else {
            let inside = pen.panel(area, "");
            return pen.centred(centred(inside, inside.width, 1), tr!(pen.lang, "hero-nobody"));
        };
        let (top, journal) = split_top(area, (area.height * 3 / 5).max(11));
        let (left, land) = split_left(top, (area.width * 2 / 5).max(44));
        let (sheet_area, bag_area) = split_top(left, 6);
        sheet(pen, sheet_area, hero);
        bag(pen, bag_area, hero);
        map(pen, land, heroes, hero);

        let entries = hero.journal().entries();
        let inside = pen.panel(journal, &tr!(pen.lang, "hero-journal-title"));
        let end = entries
            .len()
            .saturating_sub(self.scrolled)
            .max(entries.len().min(inside.height.into()));
        pen.corner(journal, &format!("↑↓ {end}/{}", entries.len()), FAINT);
        for (at, index) in (0..).zip(end.saturating_sub(inside.height.into())..end) {
            let time = format!("{} ", entries[index].at);
            let deed = entries[index].deed.say(pen.lang);
            pen.line(
                row(inside, at),
                Line::from_iter([Span::styled(time, FAINT), Span::raw(deed)]),
            );
        }
    }
}

fn sheet(pen: &mut Pen, area: Rect, hero: &Hero) {
    let lang = pen.lang;
    let inside = pen.boxed(area, hero.name().as_str(), true);
    let figure = format!(" {}/{MAX_HP}", hero.hp());
    let tone = if hero.hp() > MAX_HP / 2 {
        GOOD
    } else if hero.hp() > MAX_HP / 4 {
        GOLD
    } else {
        BAD
    };
    let mut life = Line::from(tr!(lang, "hero-hp") + " ");
    life.extend(gauge(hero.hp().into(), MAX_HP.into(), inside.width.saturating_sub(11), tone));
    life.push_span(Span::styled(figure, STRONG));
    pen.line(inside, life);
    let status = |status: &Status| match *status == hero.status() {
        true => Span::styled(format!("[{}]", status.say(lang)), SELECTED),
        false => Span::styled(format!(" {} ", status.say(lang)), FAINT),
    };
    pen.line(row(inside, 1), Line::from_iter(Status::ALL.iter().map(status)));
    pen.line(
        row(inside, 2),
        tr!(lang, "hero-position", x = hero.position().x, y = hero.position().y),
    );
    pen.line(row(inside, 3), Span::styled(hero.id().to_string(), FAINT));
}

fn bag(pen: &mut Pen, area: Rect, hero: &Hero) {
    let lang = pen.lang;
    let bag = hero.bag();
    let inside = pen.panel(area, &tr!(lang, "hero-bag-title"));
    pen.corner(
        area,
        &format!("{}/{} kg", lang.amount(bag.load()), lang.amount(bag.capacity())),
        PLAIN,
    );
    pen.line(
        inside,
        Line::from_iter(gauge(
            bag.load().hundredths(),
            bag.capacity().hundredths(),
            inside.width,
            GOLD,
        )),
    );
    let items: Vec<_> = bag
        .items()
        .iter()
        .take(200)
        .map(|item| format!("{} {}\u{a0}kg", item.name(), lang.amount(item.weight())))
        .collect();
    match items.is_empty() {
        true => pen.text(below(inside, 1), &tr!(lang, "hero-bag-empty"), FAINT),
        false => pen.text(below(inside, 1), &items.join(" · "), PLAIN),
    };
}

/// Centred on the origin where everyone fits, and zoomed out until they do.
fn map(pen: &mut Pen, area: Rect, heroes: &Heroes, selected: &Hero) {
    let inside = pen.panel(area, &tr!(pen.lang, "hero-map"));
    let across = i64::from(inside.width / 2 - 1) / 2;
    let down = i64::from(inside.height - 1) / 2;
    let needed = |at: Position| (i64::from(at.x).abs() + across - 1) / across.max(1);
    let scale = heroes
        .all()
        .iter()
        .map(Hero::position)
        .map(|at| needed(at).max((i64::from(at.y).abs() + down - 1) / down.max(1)));
    let scale = scale.max().unwrap_or(1).max(1);
    pen.corner(area, &format!("1:{scale}"), FAINT);
    for y in 0..=2 * down {
        let cell = |x| match (x == across, y == down) {
            (true, true) => "┼─",
            (true, false) => "│ ",
            (false, true) => "──",
            (false, false) => "· ",
        };
        pen.line(
            row(inside, y as u16),
            Span::styled((0..=2 * across).map(cell).collect::<String>(), FRAME),
        );
    }
    for hero in heroes.all().iter().filter(|hero| *hero != selected).chain([selected]) {
        let Position { x, y } = hero.position();
        let column = 2 * (across + i64::from(x) / scale) as u16;
        let line = (down - i64::from(y) / scale) as u16;
        let (mark, style) = if hero == selected { ("@", ACCENT) } else { ("●", GOLD) };
        let name = fit(hero.name().as_str(), 8).trim_end().to_owned();
        let width = Span::raw(name.as_str()).width() as u16;
        match column + width + 1 > inside.width {
            true => {
                pen.at(inside, column.saturating_sub(width), line, Span::styled(name + mark, style))
            }
            false => pen.at(inside, column, line, Span::styled(format!("{mark}{name}"), style)),
        }
    }
}
