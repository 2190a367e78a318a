//! The workshop's Arena tab: the roster as a tree, the selection's card, and the armoury.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use crate::{
    games::workshop::{
        board::arena::{ArenaBoard, BLOW_FRAMES, LastBlow, tree},
        game::arena::View,
        text::{feature_of, kind_of, weapon_of, written_sums},
    },
    kit::{
        draw::{
            Draw,
            art::portrait,
            pen::{Pen, below, centred, gauge, split_left, split_top},
            theme::{BAD, FAINT, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        text::{Lang, Say, Term, fit, tr},
    },
    rules::{
        Name,
        arena::{Body, FULL_VITALITY, Figures, Roster, Thing, UnitId},
    },
};

/// The columns of the roster that follow a unit's name.
const KIND: usize = 10;
const FIGURE: usize = 7;
const SMALL_ARENA: usize = 1_000;

impl Draw for ArenaBoard {
    fn draw(
        &self,
        view: &View,
        frame: Option<usize>,
        ui: &crate::kit::draw::Ui<Self::Target>,
        area: Rect,
        buf: &mut ratatui::buffer::Buffer,
    ) {
        Pen::with(ui, buf, |pen| self.draw_with_pen(pen, area, view, frame));
    }
}

impl ArenaBoard {
    fn draw_with_pen(&self, pen: &mut Pen, area: Rect, view: &View, frame: Option<usize>) {
        let roster = view.arena.roster();
        let large = area.width >= 120 && area.height >= 28;
        let selection = self.selection(roster);
        let (top, bottom) = split_top(
            area,
            area.height - (area.height / 3).min(2 + roster.weapons().len().clamp(2, 20) as u16),
        );
        let (list, side) =
            split_left(top, area.width - if large { area.width * 2 / 5 } else { 28 });
        roster_tree(pen, list, view, selection);
        armoury(pen, bottom, roster, selection);
        match (frame.zip(self.last_blow.as_ref()), selection) {
            (Some((frame, last)), _) => blow(pen, side, roster, last, frame, large),
            (None, Some(Thing::Unit(id))) => card(pen, side, view, id, large),
            (None, Some(Thing::Weapon(id))) => {
                let forged = roster.forged(id);
                let inside = pen.panel(side, forged.name.as_str());
                let runes: Vec<_> =
                    forged.weapon.runes().iter().map(|rune| rune.say(pen.lang)).collect();
                let rest = pen.text(inside, &Term(forged.weapon.kind()).say(pen.lang), STRONG);
                let rest = pen.text(rest, &runes.join(", "), MAGIC);
                let wielder = forged
                    .wielder
                    .map(|id| tr!(pen.lang, "arena-wielder", name = roster.unit(id).name));
                pen.text(
                    below(rest, 1),
                    &wielder.unwrap_or_else(|| tr!(pen.lang, "arena-no-wielder")),
                    PLAIN,
                );
            }
            (None, None) => drop(pen.panel(side, "")),
        }
    }
}

fn figure(amount: crate::rules::Amount, lang: Lang) -> String {
    format!("{:>FIGURE$}", fit(&lang.amount(amount), FIGURE - 1).trim_end())
}

fn roster_tree(pen: &mut Pen, area: Rect, view: &View, selection: Option<Thing>) {
    let lang = pen.lang;
    let arena = &view.arena;
    let roster = view.arena.roster();
    let inside = pen.panel(area, &tr!(lang, "arena-roster"));
    let purse = tr!(lang, "arena-purse-short-label", purse = arena.players().selected().purse);
    pen.corner(area, &if arena.fatigue() { tr!(lang, "arena-tired", purse) } else { purse }, GOLD);
    let names = usize::from(inside.width) - 2 - KIND - 3 * FIGURE;
    let headings =
        [tr!(lang, "arena-strength"), tr!(lang, "arena-protection"), tr!(lang, "arena-vitality")];
    pen.right(
        inside,
        Span::styled(headings.map(|heading| format!("{heading:>FIGURE$}")).concat(), FAINT),
    );

    let rows = tree(roster);
    let selected = rows.iter().position(|(id, _)| Some(Thing::Unit(*id)) == selection);
    pen.list(below(inside, 1), rows.len(), selected, |index| {
        let (id, depth) = rows[index];
let unit = roster.unit(id);
let Figures { power, vitality, standing, .. } = roster.figures(unit, arena.fatigue());
        let is_last = unit.group.is_some_and(|group| matches!(&roster.unit(group).body, Body::Group(it) if it.members.back() == Some(&id)));
        let branch = if depth == 0 { String::new() } else { "  ".repeat(usize::from(depth) - 1) + if is_last { "└ " } else { "├ " } };
        let name = format!("{branch}{}{}", if standing == 0 { "† " } else { "" }, unit.name);
        let tone = |tone| if standing == 0 { FAINT } else { tone };
        Line::from_iter([
            Span::styled(fit(&name, names - 1) + " ", tone(if matches!(unit.body, Body::Group(_)) { STRONG } else { PLAIN })),
            Span::styled(fit(&kind_of(unit, lang), KIND), FAINT),
            Span::styled(figure(power.strength, lang), tone(BAD)),
            Span::styled(figure(power.protection, lang), tone(WATER)),
            Span::styled(figure(vitality, lang), tone(GOOD)),
        ])
    });
}

/// A fighter's race, or that of a group's first fighter.
fn race_of(roster: &Roster, id: UnitId) -> &Name {
    match &roster.unit(id).body {
        Body::Fighter(fighter) => &fighter.race,
        Body::Group(group) => {
            group.members.front().map_or(&roster.unit(id).name, |first| race_of(roster, *first))
        }
    }
}

fn life(pen: &mut Pen, area: Rect, figures: Figures) {
    let most = FULL_VITALITY * figures.fighters;
    pen.line(
        area,
        Line::from_iter(gauge(figures.vitality.hundredths(), most.hundredths(), area.width, GOOD)),
    );
}

fn card(pen: &mut Pen, area: Rect, view: &View, id: UnitId, large: bool) {
    let lang = pen.lang;
    let roster = view.arena.roster();
    let unit = roster.unit(id);
    let figures = roster.figures(unit, view.arena.fatigue());
    let inside = pen.panel(area, unit.name.as_str());
    let rest = pen.art(
        inside,
        &portrait(race_of(roster, id), large),
        if figures.standing > 0 { GOLD } else { FAINT },
    );
    life(pen, rest, figures);
    let lines = match &unit.body {
        Body::Fighter(fighter) => {
            let [strength, protection] =
                written_sums(roster.in_hand(fighter), fighter.vitality, lang);
            let weapon = tr!(lang, "arena-holds", weapon = weapon_of(roster, fighter, lang));
            [
                feature_of(view, fighter, lang),
                weapon,
                tr!(lang, "arena-strength-is", strength),
                tr!(lang, "arena-protection-is", protection),
            ]
        }
        Body::Group(group) => [
            tr!(lang, "arena-standing", standing = figures.standing, fighters = figures.fighters),
            tr!(
                lang,
                "arena-multiplier",
                formation = group.formation,
                multiplier = group.formation.multiplier()
            ),
            tr!(lang, "arena-strength-is", strength = figures.power.strength),
            tr!(lang, "arena-protection-is", protection = figures.power.protection),
        ],
    };
    let rest = lines.iter().fold(below(rest, 1), |rest, line| pen.text(rest, line, PLAIN));
    // Each forecast walks both sides, which in a large arena would slow every key.
    if rest.height > 2 && roster.unit_count() <= SMALL_ARENA {
        pen.line(below(rest, 1), Span::styled(tr!(lang, "arena-would-deal"), STRONG));
        let blows = roster
            .free_units()
            .filter_map(|(to, other)| Some((other, view.arena.forecast(id, to).ok()?)));
        for (at, (other, blow)) in (2..rest.height).zip(blows) {
            pen.line(
                below(rest, at),
                Line::from_iter([
                    Span::raw(fit(other.name.as_str(), 9) + " "),
                    Span::styled(blow.say(lang), BAD),
                ]),
            );
        }
    }
}

/// The target reels, and the sum is written under it.
fn blow(pen: &mut Pen, area: Rect, roster: &Roster, last: &LastBlow, frame: usize, large: bool) {
    let inside = pen.panel(area, &format!("{} → {}", last.attacker, last.target));
    let Some(Thing::Unit(target)) = roster.find(&last.target) else { return };
    let reeling = frame < BLOW_FRAMES / 2 && !last.blow.damage().is_zero();
    let shaken = split_left(inside, if reeling { 2 * (frame as u16 % 2) + 1 } else { 0 }).1;
    let rows = inside.height
        - pen
            .art(
                shaken,
                &portrait(race_of(roster, target), large),
                if reeling { BAD } else { GOLD },
            )
            .height;
    life(pen, below(inside, rows), roster.figures(roster.unit(target), false));
    pen.centred(below(inside, rows + 2), Span::styled(last.blow.say(pen.lang), STRONG.patch(BAD)));
}

fn armoury(pen: &mut Pen, area: Rect, roster: &Roster, selection: Option<Thing>) {
    let lang = pen.lang;
    let weapons: Vec<_> = roster.weapons().map(|it| it.1).collect();
    let inside = pen.panel(area, &tr!(lang, "arena-armoury"));
    if weapons.is_empty() {
        return pen.centred(
            centred(inside, inside.width, 1),
            Span::styled(tr!(lang, "arena-armoury-empty"), FAINT),
        );
    }
    let selected = match selection {
        Some(Thing::Weapon(id)) => {
            weapons.iter().position(|forged| forged.name == roster.forged(id).name)
        }
        _ => None,
    };
    pen.list(inside, weapons.len(), selected, |index| {
        let forged = &weapons[index];
        let [strength, protection] =
            written_sums(&forged.weapon, roster.wielder_vitality(forged), lang);
        Line::from_iter([
            Span::styled(fit(forged.name.as_str(), 13) + " ", STRONG),
            Span::styled(tr!(lang, "arena-strength-is", strength) + "   ", BAD),
            Span::styled(tr!(lang, "arena-protection-is", protection), WATER),
        ])
    });
}
