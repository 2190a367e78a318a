//! The character sheet: three gauges and the weapon in hand.

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use crate::{
    games::outskirts::{
        board::Focus,
        game::View,
        text::{armed, figures},
    },
    kit::{
        draw::{
            pen::{Pen, row},
            theme::{BAD, FAINT, GOLD, GOOD, MAGIC, STRONG, WATER},
        },
        text::{Say, Term, fit, tr},
    },
    rules::hero::{MAX_HP, Status},
};

const LABEL: u16 = 6;
const FIGURE: u16 = 7;

/// A gauge whose last part is shaded: what is about to be spent, or not yet safe.
pub fn bar(solid: u32, shaded: u32, most: u32, width: u16, style: Style) -> [Span<'static>; 3] {
    let columns = |value: u32| {
        (u64::from(value.min(most)) * u64::from(width)).div_ceil(most.max(1).into()) as usize
    };
    let firm = columns(solid);
    let whole = columns(solid.saturating_add(shaded));
    [
        Span::styled("█".repeat(firm), style),
        Span::styled("▒".repeat(whole - firm), style),
        Span::styled("░".repeat(usize::from(width) - whole), FAINT),
    ]
}

pub fn health(hp: u8) -> Style {
    match hp {
        51.. => GOOD,
        26.. => GOLD,
        _ => BAD,
    }
}

/// `hp` stands in for the view's while a duel is played back.
pub fn draw(pen: &mut Pen, area: Rect, view: &View, hp: u8, focus: Focus) {
    let lang = pen.lang;
    let inside = pen.panel(area, view.name.as_str());
    let tone = if view.status == Status::Online { FAINT } else { BAD };
    pen.corner(area, &view.status.say(lang), tone);

    let (site, walk) = match focus {
        Focus::Spot(spot) => (view.site(spot.at), spot.steps),
        Focus::Here(site) => (Some(site), 0),
        Focus::Row(..) | Focus::Nothing => (None, 0),
    };
    let forecast = site.and_then(|site| site.foe.as_ref()).map(|foe| view.forecast(foe));
    let hp_after = forecast.map_or(hp, |it| it.hp);
    let steps_after = view.steps.saturating_sub(walk + forecast.map_or(0, |it| it.steps));
    let change =
        |now: u32, then: u32| if now == then { now.to_string() } else { format!("{now}→{then}") };
    let falling = |now: u32, then: u32| (then, now.saturating_sub(then), change(now, then));
    let gold = view.gold;
    let carried = view.carried();
    let won = if carried > 0 { format!("{gold}+{carried}") } else { gold.to_string() };
    let gauges = [
        ("outskirts-gauge-hp", falling(hp.into(), hp_after.into()), MAX_HP.into(), health(hp)),
        (
            "outskirts-gauge-steps",
            falling(view.steps.into(), steps_after.into()),
            view.steps_at_dawn,
            WATER,
        ),
        ("outskirts-gauge-gold", (gold, carried, won), view.terms.goal, GOLD),
    ];
    for (at, (label, (solid, shaded, figure), most, style)) in (0..).zip(gauges) {
        let mut line = Line::from(fit(&tr!(lang, label), LABEL.into()));
        line.extend(bar(
            solid,
            shaded,
            most.into(),
            inside.width.saturating_sub(LABEL + FIGURE),
            style,
        ));
        pen.line(row(inside, at), line);
        pen.right(row(inside, at), Span::styled(figure, STRONG));
    }
    let mut weapon =
        Line::from_iter([Span::styled("† ", WATER), Span::raw(armed(&view.weapon, hp, lang))]);
    if weapon.width() > inside.width.into() {
        let kind = Term(view.weapon.kind()).say(lang);
        weapon.spans[1] = format!("{kind} {} ", figures(&view.weapon, hp, lang)).into();
        weapon.push_span(Span::styled("✶".repeat(view.weapon.runes().len()), MAGIC));
    }
    pen.line(row(inside, 3), weapon);
}
