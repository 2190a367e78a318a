//! The selection's card: what it is, its figures and how they came about, and what its blow would do.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::Widget,
};

use super::{
    Tab,
    columns::{Columns, Row},
    sums::Sums,
};
use crate::{
    games::workshop::{
        board::arena::{Act, Entry},
        text::arena::{
            labels::{feature_of, kind_of},
            ledger::{self, Step},
        },
    },
    kit::{
        draw::{
            Label, Meter, Panel, Prose,
            theme::{FAINT, GOLD, GOOD, PLAIN, STRONG},
        },
        text::{Say, Term, tr},
    },
    rules::arena::{Body, Figures, PlayerId, UnitId, WeaponId},
};

pub struct Card<'a> {
    pub tab: Tab<'a>,
}

/// What a unit's blow would do to its rival, and why.
struct Verdict {
    answer: String,
    reason: Option<String>,
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.tab.selection {
            Entry::Player(id) => self.player(id, area, buf),
            Entry::Unit(id) => self.unit(id, area, buf),
            Entry::Armoury => self.armoury(area, buf),
            Entry::Weapon(id) => self.weapon(id, area, buf),
        }
    }
}

impl Card<'_> {
    fn unit(&self, id: UnitId, area: Rect, buf: &mut Buffer) {
        let Tab { view, ui, .. } = self.tab;
        let unit = view.roster().unit(id);
        let figures = view.figures(id);
        let owner = &view.arena.owner(unit).name;
        let kind = tr!(ui.lang, "workshop-arena-card-kind", kind = kind_of(unit, ui.lang), owner);
        let inside = self.panel(&unit.name, Span::styled(kind, FAINT), area, buf);

        let about = match &unit.body {
            Body::Fighter(fighter) => feature_of(view, fighter, ui.lang),
            Body::Group(_) => {
                let Figures { standing, fighters, .. } = figures;
                tr!(ui.lang, "workshop-arena-standing", standing, fighters)
            }
        };
        let Verdict { answer, reason } = self.verdict(id);
        let answer = Prose::new(answer, STRONG);
        let reason = reason.map(|reason| Prose::new(reason, FAINT));
        let reason_rows = reason.as_ref().map_or(0, |reason| reason.height(inside.width));
        let rows = [
            Constraint::Length(1),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(answer.height(inside.width) + reason_rows),
        ];
        let [about_row, vitality_row, sums, bottom] = Layout::vertical(rows).areas(inside);
        Label::styled(about, FAINT).render(about_row, buf);
        self.vitality(figures, vitality_row, buf);
        self.sums(ledger::of_unit(view, id, ui.lang), sums, buf);
        let rest = answer.flow(bottom, buf);
        reason.render(rest, buf);
        ui.button(bottom, Act::Attack);
    }

    fn vitality(&self, figures: Figures, row: Rect, buf: &mut Buffer) {
        let ui = self.tab.ui;
        let vitality = figures.vitality;
        let full = figures.full_vitality();
        let words = Span::raw(tr!(ui.lang, "workshop-arena-vitality", vitality, full));
        let columns = [Constraint::Length(words.width() as u16), Constraint::Fill(1)];
        let [label, meter] = Layout::horizontal(columns).spacing(2).areas(row);
        Label::new(words).render(label, buf);
        Meter::new(vitality.hundredths(), full.hundredths(), GOOD, ui.look).render(meter, buf);
        ui.explain(row, || tr!(ui.lang, "workshop-arena-explain-vitality"));
    }

    fn verdict(&self, id: UnitId) -> Verdict {
        let Tab { view, ui, rival, .. } = self.tab;
        let lang = ui.lang;
        let name_of = |id| &view.roster().unit(id).name;
        let no_blow = |message: &str, id| Verdict {
            answer: tr!(lang, message, name = name_of(id)),
            reason: None,
        };
        if !view.figures(id).stands() {
            return no_blow("workshop-arena-fallen", id);
        }
        let Some(rival) = rival else { return no_blow("workshop-arena-no-target", id) };
        let Some(blow) = view.blow(id, rival) else {
            return no_blow("workshop-arena-rival-fallen", rival);
        };
        let reason = if view.is_invisible(id) {
            "workshop-arena-reason-invisible"
        } else {
            "workshop-arena-reason"
        };
        let protection = view.figures(rival).power.protection;
        Verdict {
            answer: tr!(
                lang,
                "workshop-arena-verdict",
                name = name_of(rival),
                damage = blow.damage()
            ),
            reason: Some(tr!(lang, reason, strength = blow.strength, protection)),
        }
    }

    fn weapon(&self, id: WeaponId, area: Rect, buf: &mut Buffer) {
        let Tab { view, ui, .. } = self.tab;
        let forged = view.roster().forged(id);
        let kind = Span::styled(tr!(ui.lang, "workshop-arena-card-forged"), FAINT);
        let inside = self.panel(&forged.name, kind, area, buf);
        let wielder = match view.roster().standing_wielder(forged) {
            Some((id, _)) => {
                tr!(ui.lang, "workshop-arena-wielder", name = view.roster().unit(id).name)
            }
            None => tr!(ui.lang, "workshop-arena-no-wielder"),
        };
        let rest = Prose::new(wielder, FAINT).flow(inside, buf);
        self.sums(ledger::of_forged(view, forged, ui.lang), rest, buf);
    }

    /// The table, then each step's rule in words if there is room for them all.
    fn sums(&self, steps: Vec<Step>, area: Rect, buf: &mut Buffer) {
        // Where a sum starts goes without saying.
        let mut rules: Vec<_> = steps.iter().skip(1).map(|step| step.rule.clone()).collect();
        rules.dedup();
        let has_spare_row = usize::from(area.height) > steps.len() + 2;
        let area = if has_spare_row { below_a_gap(area) } else { area };
        let mut rest = below_a_gap(Sums { steps, ui: self.tab.ui }.flow(area, buf));
        let rules: Vec<_> = rules.into_iter().map(|rule| Prose::new(rule, FAINT)).collect();
        let needed: u16 = rules.iter().map(|rule| rule.height(rest.width)).sum();
        if needed < rest.height {
            for rule in rules {
                rest = rule.flow(rest, buf);
            }
        }
    }

    fn player(&self, id: PlayerId, area: Rect, buf: &mut Buffer) {
        let Tab { view, ui, .. } = self.tab;
        let lang = ui.lang;
        let players = view.arena.players();
        let player = players.get(id);
        let coins = Span::styled(tr!(lang, "workshop-arena-coins", count = player.purse), GOLD);
        let inside = self.panel(&player.name, coins, area, buf);
        let role = if id == players.selected_id() {
            "workshop-arena-card-pays"
        } else {
            "workshop-arena-card-waits"
        };
        let rest = Prose::new(tr!(lang, role), PLAIN).flow(inside, buf);

        let headings = [tr!(lang, "workshop-arena-field-weapon"), tr!(lang, "workshop-arena-cost")];
        let heading = Row::heading(tr!(lang, "workshop-arena-field-race"), headings);
        let races = view.content.races().iter().map(|race| {
            let cells = [
                Term(&race.weapon).say(lang),
                tr!(lang, "workshop-arena-coins", count = race.cost),
            ];
            Row::styled(Term(&race.name).say(lang), cells, PLAIN)
        });
        let table = below_a_gap(rest);
        Columns([heading].into_iter().chain(races).collect()).render(table, buf);
        ui.button(table, Act::Recruit);
    }

    fn armoury(&self, area: Rect, buf: &mut Buffer) {
        let Tab { view, ui, .. } = self.tab;
        let lang = ui.lang;
        let count = tr!(lang, "workshop-arena-weapons", count = view.roster().weapons().len());
        let inside =
            self.panel(tr!(lang, "workshop-arena-armoury"), Span::styled(count, FAINT), area, buf);
        let rest = Prose::new(tr!(lang, "workshop-arena-card-armoury"), PLAIN).flow(inside, buf);

        let headings =
            [tr!(lang, "workshop-arena-strength"), tr!(lang, "workshop-arena-protection")];
        let heading = Row::heading(tr!(lang, "workshop-arena-field-weapon"), headings);
        let kinds = view.content.weapons().iter().map(|kind| {
            let cells = [lang.amount(kind.strength), lang.amount(kind.protection)];
            Row::styled(Term(&kind.name).say(lang), cells, PLAIN)
        });
        let table = below_a_gap(rest);
        Columns([heading].into_iter().chain(kinds).collect()).render(table, buf);
        ui.button(table, Act::Forge);
    }

    /// A note that would leave the title less than a third of the row is left out.
    fn panel(&self, title: impl ToString, note: Span, area: Rect, buf: &mut Buffer) -> Rect {
        let fits = note.width() <= usize::from(area.width) * 2 / 3;
        let note = if fits { note } else { Span::default() };
        Panel::new(self.tab.ui).title(title).note(note).draw(area, buf)
    }
}

fn below_a_gap(area: Rect) -> Rect {
    let [_, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    rest
}
