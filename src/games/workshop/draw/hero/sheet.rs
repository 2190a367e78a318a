//! A hero's sheet, and what its status allows.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    games::{
        hero::draw::{
            character::Facts,
            likeness::{Likeness, PORTRAIT},
        },
        workshop::{
            board::hero::{Act, Target},
            game::heroes::Heroes,
            text::hero::whereabouts,
        },
    },
    kit::{
        draw::{
            Canvas, Label, Prose, Ui,
            theme::{ACCENT, FAINT, GOOD, PLAIN, STRONG, WATER},
        },
        text::{Say, tr},
    },
    rules::{
        Keyword,
        hero::{Hero, Status, Verb},
    },
};

/// Every verb, by columns.
const VERBS: [[Verb; 4]; 3] = [
    [Verb::Connect, Verb::Disconnect, Verb::EnterCombat, Verb::LeaveCombat],
    [Verb::Damage, Verb::Heal, Verb::Move, Verb::Ping],
    [Verb::Take, Verb::Drop, Verb::Say, Verb::Hear],
];
/// The columns share their room in these proportions.
const VERB_COLUMNS: [u16; 3] = [21, 15, 12];

pub struct HeroSheet<'a> {
    pub heroes: &'a Heroes,
    pub hero: &'a Hero,
    pub scale: u16,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for HeroSheet<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { heroes, hero, scale, ui } = self;
        let lang = ui.lang;
        let columns = [Constraint::Length(scale * PORTRAIT), Constraint::Fill(1)];
        let [portrait, facts] = Layout::horizontal(columns).areas(area);
        let mut canvas = Canvas::new(portrait, scale, ui.look);
        Likeness::of(hero.name()).paint_portrait(&mut canvas, hero.status(), hero.hp());
        canvas.render(portrait, buf);

        let number = heroes.all().index_of(hero).unwrap_or(0) + 1;
        let note = tr!(lang, "workshop-hero-one-of", number, count = heroes.all().len());
        let place = whereabouts(hero.position(), lang);
        let about_place = tr!(lang, "workshop-hero-explain-position");
        Facts { hero, note, place, about_place, ui }.render(facts, buf);
    }
}

/// Every action with its key, and whether the hero's status allows it.
pub struct Allowed<'a> {
    pub hero: &'a Hero,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Allowed<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { hero, ui } = self;
        // It has no fill, which parts the sheet above it from the journal below.
        let rows =
            [Constraint::Length(1), Constraint::Length(VERBS[0].len() as u16), Constraint::Fill(1)];
        let [title, grid, under] = Layout::vertical(rows).areas(area.inner(Margin::new(1, 0)));
        Label::styled(tr!(ui.lang, "workshop-hero-allows"), STRONG).render(title, buf);
        let columns = Layout::horizontal(VERB_COLUMNS.map(Constraint::Fill)).split(grid);
        for (verbs, column) in VERBS.iter().zip(columns.iter()) {
            for (verb, row) in verbs.iter().zip(column.rows()) {
                self.draw_verb(*verb, row, buf);
            }
        }
        if !under.is_empty() {
            let rule =
                Prose::new(tr!(ui.lang, format!("workshop-hero-status-{}", hero.status())), WATER);
            let height = Constraint::Length(rule.height(under.width));
            rule.render(under.centered_vertically(height), buf);
        }
    }
}

impl Allowed<'_> {
    fn draw_verb(&self, verb: Verb, area: Rect, buf: &mut Buffer) {
        let Self { hero, ui } = *self;
        let key = Act::of(verb).map_or(" ".to_owned(), |act| ui.voice.key(act));
        let name = tr!(ui.lang, format!("workshop-hero-can-{verb}"));
        let line = if verb.is_allowed(hero.status()) {
            let name = Span::styled(format!(" {name}"), PLAIN);
            Line::from_iter([Span::styled("✓ ", GOOD), Span::styled(key, ACCENT), name])
        } else {
            Span::styled(format!("✗ {key} {name}"), FAINT).into()
        };
        Label::new(line).render(area, buf);
        ui.on_click(area, Target::Verb(verb));
        ui.explain(area, || {
            let allowing = Status::ALL.iter().filter(|status| verb.is_allowed(**status));
            let statuses: Vec<_> = allowing.map(|status| status.say(ui.lang)).collect();
            tr!(ui.lang, "workshop-hero-explain-verb", statuses = statuses.join(", "))
        });
    }
}
