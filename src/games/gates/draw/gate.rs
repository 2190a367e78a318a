//! One gate, from the horizon down: tomorrow's raid, tonight's, the wall and the garrison.

use ratatui::{
    layout::{Margin, Rect},
    style::{Modifier, Style},
    text::{Line, Span},
};
use unicode_width::UnicodeWidthStr;

use super::{ART, Rows, Scene, badge, both_ends, figure, figures, portrait};
use crate::{
    games::gates::{
        board::Spot,
        game::{Company, Gate, Outcome, Raid, Unit, Who},
        text::headcount,
    },
    kit::{
        draw::{
            art::picture,
            pen::{POINTER, Pen, below, centred, gauge, row, split_left, split_top},
            theme::{ACCENT, BAD, FAINT, FRAME, GOLD, GOOD, MAGIC, PLAIN, SELECTED, STRONG},
        },
        game::DAYS,
        text::{Lang, Say, tr},
    },
    rules::{
        Amount,
        arena::{FULL_VITALITY, Troop},
    },
};

const STRUCK: Style = BAD.add_modifier(Modifier::REVERSED);

pub fn draw(pen: &mut Pen, area: Rect, scene: &Scene, gate: Gate, rows: Rows) {
    let lang = pen.lang;
    let town = scene.town();
    let selected = matches!(scene.spot, Some(Spot::Post(at, _)) if at == gate);
    pen.boxed(area, &gate.say(lang), selected);
    if town.warlord().gate == gate {
        // The pointer leaves no room for a word.
        let night =
            if selected { DAYS.to_string() } else { tr!(lang, "gates-night", night = DAYS) };
        pen.corner(area, &format!("† {night}"), MAGIC);
    }
    let inside = area.inner(Margin::new(1, 1));
    let room = town.tuning().room as u16;
    let (outside, posts) = split_top(inside, inside.height.saturating_sub(room * rows.unit));
    let (land, rampart) = split_top(outside, outside.height.saturating_sub(rows.wall));
    let land = land.inner(Margin::new(1, 0));
    let (horizon, field) = split_top(land, land.height.saturating_sub(2).min(2));
    let outcome = town.forecast(gate);
    tomorrow(pen, horizon, scene, gate);
    tonight(pen, field, scene, gate, outcome);
    wall(pen, rampart, verdict(lang, scene, gate, outcome));
    for place in 0..room {
        let area = split_top(below(posts, place * rows.unit), rows.unit).0;
        post(pen, area, scene, gate, place.into());
    }
    footing(pen, row(area, area.height.saturating_sub(1)), scene, gate, outcome);
}

/// `wall −4`, or `wall −8 → −4` for an order that would change it.
fn cost(lang: Lang, before: Amount, after: Amount) -> String {
    let loss =
        |loss: Amount| if loss.is_zero() { "0".into() } else { format!("−{}", figure(loss)) };
    match before == after {
        true if after.is_zero() => tr!(lang, "gates-holds"),
        true => tr!(lang, "gates-cost", loss = loss(after)),
        false => tr!(lang, "gates-cost", loss = format!("{} → {}", loss(before), loss(after))),
    }
}

fn heading(when: String, raid: &Raid, lang: Lang, style: Style) -> Line<'static> {
    Line::from_iter([Span::styled(when + " ", FAINT), Span::styled(raid.say(lang), style)])
}

fn raid_figures(raid: &Raid, style: Style) -> Line<'static> {
    let runes = Span::styled("◆".repeat(raid.troop.weapon.runes().len()), MAGIC);
    Line::from_iter([runes, Span::styled(figures(&raid.troop), style)])
}

fn tomorrow(pen: &mut Pen, area: Rect, scene: &Scene, gate: Gate) {
    let lang = pen.lang;
    let town = scene.town();
    let Some((raid, loss)) = town.tomorrow(gate).zip(town.outlook(gate)) else {
        let quiet = if town.day() < DAYS { tr!(lang, "gates-quiet-tomorrow") } else { "".into() };
        return pen.line(area, Span::styled(quiet, FAINT));
    };
    pen.line(area, heading(tr!(lang, "gates-tomorrow"), raid, lang, PLAIN));
    let before = scene.before.outlook(gate).unwrap_or_default();
    let line = Span::styled(cost(lang, before, loss), if before == loss { FAINT } else { ACCENT });
    let figures = if before == loss { raid_figures(raid, FAINT) } else { Line::default() };
    both_ends(pen, row(area, 1), line, figures);
}

fn tonight(pen: &mut Pen, area: Rect, scene: &Scene, gate: Gate, outcome: Outcome) {
    let lang = pen.lang;
    let moment = scene.moment(gate);
    let (ground, words) = split_top(area, area.height.saturating_sub(2));
    let Some(raid) = scene.town().tonight(gate) else {
        let trees = picture(ART, "quiet");
        if let Some(gap) = ground.height.checked_sub(trees.len() as u16) {
            pen.art(below(ground, gap), &trees, GOOD.patch(FAINT));
        }
        return pen.line(words, Span::styled(tr!(lang, "gates-quiet-tonight"), FAINT));
    };
    let now = moment.map_or(raid, |moment| &moment.battle.raid);
    let style = match moment.and_then(|moment| moment.landing()) {
        Some(strike) if strike.target == Who::Raiders => STRUCK,
        Some(_) => SELECTED,
        None => BAD.patch(STRONG),
    };
    crowd(pen, ground, now);
    pen.line(words, heading(tr!(lang, "gates-tonight"), raid, lang, style));
    let figures = if now.troop.stands() { raid_figures(now, PLAIN) } else { Line::default() };
    let heads = raid.troop.standing();
    let left = moment.map_or(outcome.through, |_| now.troop.standing());
    let spaced = usize::from(words.width) > figures.width() + 2 * heads as usize;
    let marks = |mark: &str, count: u32| {
        [mark, if spaced { " " } else { "" }]
            .concat()
            .repeat(count.min(words.width.into()) as usize)
    };
    let marks =
        [Span::styled(marks("▼", left), BAD), Span::styled(marks("×", heads - left), FAINT)];
    both_ends(pen, row(words, 1), Line::from_iter(marks), figures);
}

/// As many of the raiders as there is room to draw.
fn crowd(pen: &mut Pen, area: Rect, raid: &Raid) {
    let art = portrait(&raid.race, area);
    let width = art.iter().map(|line| line.width()).max().unwrap_or(0) as u16 + 1;
    let count = u32::from((area.width + 1) / width).min(raid.troop.standing()) as u16;
    let ground = below(area, area.height - art.len() as u16);
    let mut rest = centred(ground, count * width, ground.height);
    for _ in 0..count {
        pen.art(split_left(rest, width).0, &art, BAD);
        rest = split_left(rest, width).1;
    }
}

/// What the night does to the wall, with its sum.
fn verdict(lang: Lang, scene: &Scene, gate: Gate, outcome: Outcome) -> Option<Span<'static>> {
    let raid = scene.town().tonight(gate)?;
    let before = scene.before.forecast(gate).loss;
    let Outcome { through, held, loss, .. } = outcome;
    let moment = scene.moment(gate);
    let text = cost(lang, before, loss);
    let tone = if loss.is_zero() { GOOD } else { BAD };
    let held = if held.is_zero() { String::new() } else { format!("−{}", figure(held)) };
    Some(match moment {
        Some(moment) => Span::styled(text, moment.outcome.map(|_| tone.reversed())?),
        None if before != loss => Span::styled(text, ACCENT),
        None if loss.is_zero() => Span::styled(text, tone.patch(STRONG)),
        None => {
            let sum = format!("{text} ({through}×{}{held})", figure(raid.damage));
            Span::styled(sum, tone.patch(STRONG))
        }
    })
}

fn wall(pen: &mut Pen, area: Rect, verdict: Option<Span>) {
    for (at, stones) in (0..).zip(picture(ART, "wall")) {
        let stones: String = stones.chars().cycle().take(area.width.into()).collect();
        pen.line(row(area, at), Span::styled(stones, FRAME));
    }
    if let Some(Span { content, style }) = verdict {
        let last = row(area, area.height.saturating_sub(1));
        pen.centred(last, Span::styled(format!(" {content} "), style));
    }
}

fn post(pen: &mut Pen, area: Rect, scene: &Scene, gate: Gate, place: usize) {
    let lang = pen.lang;
    let spot = Spot::Post(gate, place);
    let selected = scene.spot == Some(spot);
    if selected {
        pen.line(area, Span::styled(POINTER, ACCENT));
        pen.rest_cursor(area, 0, 0);
    }
    let area = area.inner(Margin::new(1, 0));
    let Some(unit @ Unit { tag, .. }) = scene.unit(spot) else {
        let style = if selected { ACCENT } else { FAINT };
        return pen.line(area, Span::styled(tr!(lang, "gates-free"), style));
    };
    let who = Who::Unit(*tag);
    let moment = scene.moment(gate);
    let fighter = moment.and_then(|moment| moment.battle.line.iter().find(|it| it.who == who));
    let company = fighter.map_or(&unit.company, |fighter| &fighter.company);
    let is = |part| fighter.is_some() && [who, Who::Army].contains(&part);
    let style = match moment.and_then(|moment| moment.landing()) {
        Some(strike) if is(strike.attacker) => SELECTED,
        Some(strike) if is(strike.target) => STRUCK,
        _ if selected && scene.held.is_some() => SELECTED,
        _ if selected => ACCENT,
        _ if unit.is_ready() && company.troop.stands() => PLAIN,
        _ => FAINT,
    };
    let name = format!("{tag} {} {}", badge(company, unit.is_ready()), headcount(lang, company));
    let runes = Span::styled("◆".repeat(company.troop.weapon.runes().len()), MAGIC);
    let state = match unit.is_ready() {
        true if fighter.is_some() && area.height == 1 => vitality(&company.troop),
        true => Span::raw(figures(&company.troop)),
        false => Span::styled(tr!(lang, "gates-forming"), GOLD),
    };
    both_ends(pen, area, Line::from_iter([Span::styled(name, style), runes]), state);
    condition(pen, split_left(row(area, 1), 4).1, company);
}

fn vitality(troop: &Troop) -> Span<'static> {
    let tone = if troop.wounds().is_zero() { GOOD } else { GOLD };
    Span::styled(format!("♥{}", figure(troop.vitality())), tone)
}

/// A unit's second row, on a screen that has one.
fn condition(pen: &mut Pen, area: Rect, Company { troop, .. }: &Company) {
    if area.is_empty() {
        return;
    }
    let full = FULL_VITALITY * troop.heads();
    let label = vitality(troop);
    let width = (2 * troop.heads().min(8) as u16).min(area.width / 2);
    let mut line = Line::from_iter(gauge(
        troop.vitality().hundredths(),
        full.hundredths(),
        width,
        label.style,
    ));
    line.extend([Span::raw(" "), label]);
    let runes = troop.weapon.runes().iter();
    line.extend(runes.map(|rune| Span::styled(format!(" {}", rune.say(pen.lang)), MAGIC)));
    pen.line(area, line);
}

/// The bottom border: help from outside on the left, and the wounds to come on the right.
fn footing(pen: &mut Pen, area: Rect, scene: &Scene, gate: Gate, outcome: Outcome) {
    let lang = pen.lang;
    let support = scene.town().support(gate);
    let moment = scene.moment(gate);
    let mut help = Line::default();
    if support.boost != Amount::ONE {
        help.push_span(Span::styled(format!(" ×{}", lang.amount(support.boost)), GOOD));
    }
    if let Some(champion) = &support.champion {
        let fighter =
            moment.and_then(|it| it.battle.line.iter().find(|it| it.who == Who::Champion));
        let life = fighter.map_or(champion.vitality, |it| it.company.troop.vitality());
        help.push_span(Span::styled(format!(" ♥{} {}", figure(life), champion.name), ACCENT));
    }
    if !help.spans.is_empty() {
        help.push_span(" ");
    }
    let wounds = figure(outcome.wounds);
    let wounds = match help.spans.is_empty() {
        _ if outcome.wounds.is_zero() || moment.is_some() => String::new(),
        true => format!(" {} ", tr!(lang, "gates-wounds", wounds)),
        false => format!(" ♥−{wounds} "),
    };
    both_ends(pen, area.inner(Margin::new(1, 0)), help, Span::styled(wounds, GOLD));
}
