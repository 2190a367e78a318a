//! Under the gates: the market by day, and the blows by night.

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};

use super::{Scene, badge, both_ends, figures, scene::Moment, sum, thirds};
use crate::{
    games::gates::{
        board::{COLUMNS, Held, Spot},
        game::{Company, MAX_OFFERS, Offer, Strike, Ware, Who},
        text::{headcount, rune_effect, warlord_twist},
    },
    kit::{
        draw::{
            pen::{POINTER, Pen, below, row, split_left, split_top},
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, MAGIC, PLAIN, SELECTED, STRONG},
        },
        text::{Lang, Say, tr},
    },
};

pub fn draw(pen: &mut Pen, area: Rect, scene: &Scene, rows: u16) {
    let lang = pen.lang;
    let inside = pen.boxed(area, &tr!(lang, "gates-market"), true);
    pen.corner(area, &tr!(lang, "gates-legend"), FAINT);
    let twist = format!(" † {} ", warlord_twist(lang, &scene.before.warlord().id));
    let border = row(area, area.height.saturating_sub(1)).inner(Margin::new(1, 0));
    pen.right(border, Span::styled(twist, MAGIC));
    let columns = thirds(area).map(|column| column.inner(Margin::new(1, 1)));
    for at in 0..MAX_OFFERS {
        let shelf = below(columns[at % COLUMNS], (at / COLUMNS) as u16 * rows);
        stall(pen, split_top(shelf, rows).0, scene, at + 1);
    }
    if let Some(Spot::Stall(number)) = scene.spot
        && let Ok(offer) = scene.before.offer(number)
    {
        pen.line(row(inside, 2 * rows), Span::styled(pitch(lang, offer), STRONG));
    }
}

fn stall(pen: &mut Pen, area: Rect, scene: &Scene, number: usize) {
    let lang = pen.lang;
    let town = scene.before;
    let selected = scene.spot == Some(Spot::Stall(number));
    if selected {
        pen.line(area, Span::styled(POINTER, ACCENT));
        pen.rest_cursor(area, 0, 0);
    }
    let area = area.inner(Margin::new(1, 0));
    let Ok(Offer { ware, price }) = town.offer(number) else {
        let sold = if number <= town.stalls() { tr!(lang, "gates-sold") } else { "·".into() };
        return pen.line(area, Span::styled(sold, if selected { ACCENT } else { FAINT }));
    };
    let affordable = *price <= town.purse();
    let toned = |tone| if affordable { tone } else { FAINT };
    let style = match ware {
        _ if scene.held == Some(Held::Offer(number)) => SELECTED,
        _ if selected => ACCENT,
        Ware::Rune(_) => toned(MAGIC),
        Ware::Company(_) => toned(PLAIN),
    };
    let notes = split_left(below(area, 1), 3).1;
    pen.line(row(area, 1), Span::styled(format!("#{number}"), FAINT));
    let name = match ware {
        Ware::Company(company @ Company { troop, .. }) => {
            let formation = Span::styled(troop.formation.say(lang), FAINT);
            both_ends(pen, notes, formation, Span::styled(figures(troop), toned(PLAIN)));
            if notes.height > 1 {
                pen.line(row(notes, 1), Span::styled(talent(lang, company), FAINT));
            }
            format!("{}  {}", badge(company, true), headcount(lang, company))
        }
        Ware::Rune(rune) => {
            pen.text(notes, &rune_effect(lang, *rune), FAINT);
            format!("◆  {}", rune.say(lang))
        }
    };
    let price = lang.amount(*price);
    let price = if affordable { format!("{price}¤") } else { format!("({price}¤)") };
    both_ends(pen, area, Span::styled(name, style), Span::styled(price, toned(GOLD)));
}

fn talent(lang: Lang, company: &Company) -> String {
    match company.held() {
        held if held.is_zero() => tr!(lang, format!("gates-talent-{}", company.troop.formation)),
        held => tr!(lang, "gates-talent-holding", held),
    }
}

/// What an offer is good for.
fn pitch(lang: Lang, offer: &Offer) -> String {
    match &offer.ware {
        Ware::Rune(rune) => tr!(lang, "gates-pitch-rune", effect = rune_effect(lang, *rune)),
        Ware::Company(it) if it.held().is_zero() => {
            tr!(lang, format!("gates-pitch-{}", it.troop.formation))
        }
        Ware::Company(it) => {
            let id = if it.is_slow() { "gates-pitch-slow-shield" } else { "gates-pitch-shield" };
            tr!(lang, id, held = it.held())
        }
    }
}

/// Each gate's latest blows, under it.
pub fn blows(pen: &mut Pen, area: Rect, moments: &[Option<Moment>; 3]) {
    let lang = pen.lang;
    for (area, moment) in thirds(area).into_iter().zip(moments) {
        let inside = pen.panel(area, "");
        let Some(Moment { strikes, outcome, .. }) = moment else { continue };
        let mut lines: Vec<_> = strikes.iter().map(told).collect();
        lines.extend(outcome.map(|it| {
            let id = if strikes.is_empty() { "gates-undefended" } else { "gates-spoils" };
            Line::styled(tr!(lang, id, slain = it.slain, bounty = it.bounty), GOLD)
        }));
        let first = lines.len().saturating_sub(inside.height.into());
        (0..).zip(lines.drain(first..)).for_each(|(at, line)| pen.line(row(inside, at), line));
    }
}

fn told(strike: &Strike) -> Line<'static> {
    let name = |who| match who {
        Who::Raiders => "▼".to_owned(),
        Who::Unit(tag) => tag.to_string(),
        Who::Champion | Who::Army => "★".to_owned(),
    };
    let tone = if strike.attacker == Who::Raiders { BAD } else { GOOD };
    let sides = format!("{}›{} ", name(strike.attacker), name(strike.target));
    Line::from_iter([Span::styled(sides, tone.patch(STRONG)), Span::styled(sum(strike.blow), tone)])
}
