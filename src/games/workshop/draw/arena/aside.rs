//! The third panel of a wide screen: how the selection compares with the others.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    Tab,
    columns::{Columns, Row},
};
use crate::{
    games::workshop::board::arena::{Entry, Target, targets},
    kit::{
        draw::{Panel, theme::PLAIN},
        text::tr,
    },
    rules::arena::{Power, UnitId},
};

pub struct Aside<'a> {
    pub tab: Tab<'a>,
}

/// A table whose rows each stand for an entry of the roster.
struct Comparison {
    title: &'static str,
    headings: [&'static str; 2],
    rows: Vec<(Entry, [String; 2])>,
}

impl Aside<'_> {
    /// The damage that a unit would deal to each of the others, and take from it.
    fn blows(&self, unit: UnitId, most: usize) -> Comparison {
        let Tab { view, ui, .. } = self.tab;
        let exchange = |other| {
            let blows = [view.blow(unit, other)?, view.blow(other, unit)?];
            Some((Entry::Unit(other), blows.map(|blow| ui.lang.amount(blow.damage()))))
        };
        Comparison {
            title: "workshop-arena-aside-blows",
            headings: ["workshop-arena-aside-deals", "workshop-arena-aside-takes"],
            rows: targets(view, unit).filter_map(exchange).take(most).collect(),
        }
    }

    fn powers(&self, title: &'static str, all: impl Iterator<Item = (Entry, Power)>) -> Comparison {
        let lang = self.tab.ui.lang;
        let cells = |power: Power| [lang.amount(power.strength), lang.amount(power.protection)];
        let rows = all.map(|(entry, power)| (entry, cells(power))).collect();
        Comparison {
            title,
            headings: ["workshop-arena-strength", "workshop-arena-protection"],
            rows,
        }
    }

    fn comparison(&self, most: usize) -> Comparison {
        let view = self.tab.view;
        let roster = view.roster();
        let unit_power = |id| (Entry::Unit(id), view.figures(id).power);
        match self.tab.selection {
            Entry::Unit(id) if view.figures(id).stands() => self.blows(id, most),
            Entry::Unit(_) => self
                .powers("workshop-arena-aside-units", view.free_units().take(most).map(unit_power)),
            Entry::Player(id) => {
                let units = view.units_of(id).iter().copied().take(most);
                self.powers("workshop-arena-aside-units", units.map(unit_power))
            }
            Entry::Armoury | Entry::Weapon(_) => {
                let weapons = roster.weapons().take(most);
                let all = weapons.map(|(id, it)| (Entry::Weapon(id), roster.forged_power(it)));
                self.powers("workshop-arena-aside-weapons", all)
            }
        }
    }
}

impl Widget for Aside<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Tab { view, ui, .. } = self.tab;
        let Comparison { title, headings, rows } = self.comparison(area.height.into());
        let inside = Panel::new(ui).title(tr!(ui.lang, title)).draw(area, buf);
        let mut table = vec![Row::heading(String::new(), headings.map(|id| tr!(ui.lang, id)))];
        for ((entry, cells), line) in rows.into_iter().zip(inside.rows().skip(1)) {
            let name = entry.thing().map(|thing| view.roster().name(thing).to_string());
            table.push(Row::styled(name.unwrap_or_default(), cells, PLAIN));
            ui.on_click(line, Target::Entry(entry.bookmark(view)));
        }
        Columns(table).render(inside, buf);
    }
}
