//! Each unit's figures, at its own end of its lane.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Sight, art, strong, toll_of};
use crate::{
    games::duel::{
        board::{Focus, GOING, Stage, Target},
        game::{Move, Unit, UnitId},
        text::{formation, rune_name, unit_name},
    },
    kit::{
        draw::{
            Ends, Label, Panel,
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, MAGIC, PLAIN, RAISED, STRONG},
        },
        text::tr,
    },
    rules::{Amount, arena::Power},
};

impl Sight<'_> {
    pub(super) fn draw_cards(&self, buf: &mut Buffer) {
        for id in UnitId::all() {
            let area = self.plan.card(id);
            let is_selected = self.focus.and_then(Focus::unit) == Some(id);
            // Every other card is left bare, so that each stands apart.
            let panel = Panel::new(self.ui).selected(is_selected);
            let is_bare = id.place % 2 == 1 && !is_selected && self.ui.look.has_fills();
            if !is_bare {
                panel.render(area, buf);
            }
            if self.focus.and_then(Focus::attacker) == Some(id) {
                buf.set_style(area, RAISED);
            }
            let inside = Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area };
            let recruit = self.recruit().filter(|(place, _)| *place == id);
            if let Some(unit) = self.field.army(id.side).units.get(id.place) {
                self.draw_card(id, unit, inside, buf);
                self.ui.on_click(area, Target::Unit(id));
                self.ui.explain(area, || self.explanation(unit));
            } else if let (Some((_, unit)), Some(Focus::Offer(offer))) = (recruit, self.focus) {
                let lines = self.once_hired(unit, offer);
                for (line, row) in lines.into_iter().zip(inside.rows()) {
                    Label::styled(line, FAINT).render(row, buf);
                }
            } else if self.field.is_muster() {
                let middle = inside.centered_vertically(Constraint::Length(1));
                Label::styled("· · ·", FAINT).centred().render(middle, buf);
            }
        }
    }

    /// What its player would then have.
    fn once_hired(&self, unit: &Unit, offer: usize) -> Vec<String> {
        let (field, lang) = (self.field, self.ui.lang);
        let army = field.army(field.turn);
        if field.check(Move::Buy { offer }).is_err() {
            return vec![];
        }
        let fighters = tr!(lang, "duel-fighters", count = army.standing() + unit.troop.heads());
        let coins = tr!(lang, "duel-coins", count = army.player.purse - field.market[offer].price);
        vec![format!("→ {fighters}"), format!("→ {coins}")]
    }

    fn draw_card(&self, id: UnitId, unit: &Unit, area: Rect, buf: &mut Buffer) {
        let (troop, lang) = (&unit.troop, self.ui.lang);
        let is_chosen = self.focus.is_some_and(|it| [it.unit(), it.attacker()].contains(&Some(id)));
        let tone = match troop.stands() {
            true if is_chosen => ACCENT,
            true => art::tone(id.side),
            false => FAINT,
        };
        let runes = troop.weapon.runes();
        let mut lines = if troop.stands() {
            let [strength, protection] = self.figures(id, unit);
            vec![strength, protection, self.hearts(id, unit)]
        } else {
            vec![Line::styled(tr!(lang, "duel-card-fallen"), FAINT)]
        };
        if troop.stands() && usize::from(area.height) > lines.len() + 2 + runes.len() {
            lines.push(Line::styled(formation(unit, lang), FAINT));
            lines.extend(runes.iter().map(|rune| Line::styled(rune_name(*rune, lang), MAGIC)));
        }
        let sockets = if self.field.is_muster() { self.field.terms.runes_a_unit } else { 0 };
        let gems = "◆".repeat(runes.len()) + &"◇".repeat(sockets.saturating_sub(runes.len()));
        let gems = Span::styled(gems, if troop.stands() { MAGIC } else { FAINT });
        let letter = Span::styled(format!("{} ", id.letter()), STRONG);
        let name = Line::from_iter([letter, Span::styled(unit_name(unit, lang), tone)]);
        Ends::new(name, gems).render(area, buf);
        for (line, row) in lines.into_iter().zip(area.rows().skip(1)) {
            Label::new(line).render(row, buf);
        }
    }

    /// A figure that counts for nothing until the next round says why. One that is being changed stands out.
    fn figures(&self, id: UnitId, unit: &Unit) -> [Line<'static>; 2] {
        let lang = self.ui.lang;
        let (old, new) = self.rune_at_work(id).unwrap_or((unit.power(), self.field.power(id)));
        let is_fleeting = unit.troop.weapon.blows_left() == Some(Amount::ONE);
        let line = |noun: &str, old: Amount, new: Amount| {
            let tone = if old == new { PLAIN } else { MAGIC };
            let figure = Span::styled(lang.amount(new.rounded()), tone.patch(STRONG));
            Line::from_iter([Span::styled(tr!(lang, noun) + " ", tone), figure])
        };
        let done =
            || format!("{} ({})", tr!(lang, "duel-card-done"), lang.amount(new.strength.rounded()));
        [
            match unit.has_struck {
                true => Line::styled(done(), FAINT),
                false if is_fleeting => line("duel-card-first-blow", old.strength, new.strength),
                false => line("duel-strength", old.strength, new.strength),
            },
            match unit.is_exposed {
                true => Line::styled(tr!(lang, "duel-card-exposed"), GOLD.patch(STRONG)),
                false => line("duel-protection", old.protection, new.protection),
            },
        ]
    }

    /// A unit's figures without the rune that has just been bound to it, and as they now climb.
    fn rune_at_work(&self, id: UnitId) -> Option<(Power, Power)> {
        let (scene, Stage::Landed(frame)) = self.action? else { return None };
        if !matches!(scene.turn, Move::Bind { unit, .. } if unit == id) {
            return None;
        }
        let [old, new] = [&scene.before, &scene.landed].map(|field| field.power(id));
        let steps = (frame + 1).min(GOING) as u64;
        let climb = |from: Amount, to: Amount| from + (to - from).share(steps, GOING as u64);
        let strength = climb(old.strength, new.strength);
        Some((old, Power { strength, protection: climb(old.protection, new.protection) }))
    }

    /// One for each fighter. Those that the aimed blow would fell, or its worst answer, are crossed out.
    fn hearts(&self, id: UnitId, unit: &Unit) -> Line<'static> {
        let troop = &unit.troop;
        let doomed = match self.focus {
            Some(Focus::Aim { attacker, target }) if target == id => {
                self.field.forecast(attacker, target).fallen
            }
            // Trolls may regrow before the answer comes.
            Some(_) | None => toll_of(id, &self.threats).min(troop.standing()),
        };
        let wounded = u32::from(doomed == 0 && unit.is_wounded());
        let marks = [
            ("♥", troop.standing() - doomed - wounded, GOOD),
            ("♥", wounded, GOLD),
            ("×", doomed, BAD.patch(STRONG)),
            ("·", troop.heads() - troop.standing(), FAINT),
        ];
        let marks =
            marks.map(|(mark, count, tone)| Span::styled(mark.repeat(count as usize), tone));
        let mut line = Line::from_iter(marks);
        line.push_span(strong(format!(" {}", troop.vitality().floor())));
        line
    }

    fn explanation(&self, unit: &Unit) -> String {
        let lang = self.ui.lang;
        let runes = unit.troop.weapon.runes().iter().map(|rune| rune_name(*rune, lang));
        let runes = Some(Vec::from_iter(runes).join(", ")).filter(|runes| !runes.is_empty());
        let mut parts = vec![tr!(lang, "duel-explain-hearts")];
        parts.extend(runes.map(|runes| tr!(lang, "duel-explain-runes", runes)));
        parts.extend(unit.has_struck.then(|| tr!(lang, "duel-show-has-struck")));
        parts.extend(unit.is_exposed.then(|| tr!(lang, "duel-show-exposed")));
        parts.join(" ")
    }
}
