//! The Hero tab's three lists: the journal, the bag and the heroes.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    games::{
        hero::draw::character::{Contents, JournalList, row},
        workshop::{
            board::hero::{Pane, Target, WorkshopHeroBoard},
            game::heroes::Heroes,
        },
    },
    kit::{
        draw::{Panel, Rows, Ui},
        text::{Say, tr},
    },
    rules::hero::Hero,
};

impl WorkshopHeroBoard {
    pub(super) fn draw_journal(&self, hero: &Hero, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
        let (journal, entry) = (hero.journal(), self.entry(hero));
        let has_the_cursor = self.pane(hero) == Pane::Journal;
        JournalList { journal, entry, has_the_cursor, words: Say::say, target: Target::Entry, ui }
            .render(area, buf);
    }

    pub(super) fn draw_bag(&self, hero: &Hero, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
        let bag = hero.bag();
        let item = &|index: usize| {
            let item = &bag.items()[index];
            (item.name().to_string(), item.weight())
        };
        let selected = (self.pane(hero) == Pane::Bag).then(|| self.item(hero));
        Contents { bag, item, selected, target: Target::Item, ui }.render(area, buf);
    }
}

pub struct Roster<'a> {
    pub heroes: &'a Heroes,
    pub hero: &'a Hero,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Roster<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { heroes, hero, ui } = self;
        let all = heroes.all();
        let list = Panel::new(ui).title(tr!(ui.lang, "workshop-hero-everyone")).draw(area, buf);
        let line = |index: usize| {
            let listed = &all[index];
            row(listed.name().as_str(), listed.status().say(ui.lang), list)
        };
        Rows::new(ui, all.len(), line)
            .selected(all.index_of(hero))
            .on_click(Target::Hero)
            .render(list, buf);
    }
}
