//! The card: a picture of what the cursor is on, and all that bears on choosing it.

use ratatui::{
    layout::Rect,
    style::{Modifier, Style},
    text::{Line, Span},
};

use super::{
    bag,
    map::find_mark,
    picture,
    sheet::{bar, health},
};
use crate::{
    games::outskirts::{
        board::Focus,
        game::{Aim, Cache, DIE, Exchange, Find, Foe, Site, Spot, Thing, View},
        text::figures,
    },
    kit::{
        draw::{
            art,
            pen::{Pen, below, centred, row, split_left, split_top},
            theme::{BAD, FAINT, FRAME, GOLD, GOOD, MAGIC, PLAIN, STRONG},
        },
        text::{Lang, Say, Term, fit, tr},
    },
    rules::{Keyword, arena::Blow, hero::MAX_HP},
};

/// The columns and rows of a picture, and of a large portrait.
const SMALL: (u16, u16) = (12, 5);
const LARGE: (u16, u16) = (24, 10);
const FACTS: u16 = 12;
const STRIKER: usize = 8;
const ROUTE_ROWS: u16 = 2;
/// What any spot but a foe needs. Rows to spare list the other spots.
const SPOT_ROWS: u16 = 9;

/// A picture with a few facts beside it. Returns what is left below.
fn head(pen: &mut Pen, area: Rect, art: &[&str], style: Style, facts: Vec<Line>) -> Rect {
    let (columns, rows) = if art.len() > SMALL.1.into() { LARGE } else { SMALL };
    let (top, rest) = split_top(area, rows);
    let (left, right) = split_left(top, columns);
    pen.art(left, art, style);
    let first = rows.saturating_sub(facts.len() as u16) / 2;
    (first..).zip(facts).for_each(|(at, fact)| pen.at(right, 1, at, fact));
    below(rest, u16::from(rest.height > SMALL.1))
}

pub fn draw(pen: &mut Pen, area: Rect, view: &View, focus: Focus) {
    let lang = pen.lang;
    match focus {
        Focus::Row(selected, find) => bag::open(pen, area, view, selected, find),
        Focus::Nothing => scene(pen, area, if view.hp == 0 { "ko" } else { "camp" }),
        Focus::Here(here) => {
            let inside = pen.panel(area, &tr!(lang, "outskirts-card-here"));
            site(pen, inside, view, here);
        }
        Focus::Spot(spot) => {
            let inside = pen.panel(area, &tr!(lang, "outskirts-card-away", steps = spot.steps));
            let (body, foot) = split_top(inside, inside.height.saturating_sub(ROUTE_ROWS));
            match (spot.aim, view.site(spot.at)) {
                (Aim::Site, Some(there)) => site(pen, body, view, there),
                (Aim::Lookout { fog }, _) => {
                    let title = Span::styled(tr!(lang, "outskirts-card-fog"), STRONG);
                    let facts = vec![title.into(), tr!(lang, "outskirts-card-tiles", fog).into()];
                    let rest = head(pen, body, &picture("lookout"), FRAME, facts);
                    pen.text(rest, &tr!(lang, "outskirts-card-lookout"), FAINT);
                }
                _ => {
                    let title = Span::styled(tr!(lang, "outskirts-card-gate"), STRONG);
                    let gold =
                        Span::styled(tr!(lang, "outskirts-card-gold", gold = view.carried()), GOLD);
                    let rest =
                        head(pen, body, &picture("gate"), PLAIN, vec![title.into(), gold.into()]);
                    pen.text(
                        rest,
                        &tr!(lang, "outskirts-card-town", rest = view.terms.rest),
                        FAINT,
                    );
                }
            }
            if view.site(spot.at).is_none_or(|site| site.foe.is_none()) {
                spots(pen, below(body, SPOT_ROWS), view, spot);
            }
            route(pen, foot, view, spot);
        }
    }
}

fn spots(pen: &mut Pen, area: Rect, view: &View, selected: &Spot) {
    let lang = pen.lang;
    let name = |spot: &Spot| match view.site(spot.at).filter(|_| spot.aim == Aim::Site) {
        Some(Site { foe: Some(foe), .. }) => Term(&foe.race).say(lang),
        Some(Site { cache: Some(_), .. }) => tr!(lang, "outskirts-card-cache"),
        Some(site) => lang.list(site.finds.iter().map(|find| bag::name(find, lang))),
        None if spot.aim == Aim::Gate => tr!(lang, "outskirts-card-gate"),
        None => tr!(lang, "outskirts-card-fog"),
    };
    let area = split_top(area, area.height.saturating_sub(1)).0;
    pen.list(area, view.spots.len(), view.spots.iter().position(|it| it == selected), |index| {
        let spot = &view.spots[index];
        let gold = view.site(spot.at).map(Site::gold).filter(|gold| *gold > 0);
        Line::from_iter([
            Span::styled(fit(&tr!(lang, "outskirts-card-away", steps = spot.steps), 15), FAINT),
            Span::raw(name(spot)),
            Span::styled(gold.map(|gold| format!(" ${gold}")).unwrap_or_default(), GOLD),
        ])
    });
}

/// The round trip as a sum, and where it leaves the hero tonight.
fn route(pen: &mut Pen, area: Rect, view: &View, spot: &Spot) {
    let lang = pen.lang;
    let foe = view.site(spot.at).and_then(|site| site.foe.as_ref());
    let duel = foe.map(|foe| view.forecast(foe)).filter(|it| it.won).map_or(0, |it| it.steps);
    let total = spot.steps + duel + spot.back;
    let parts = [spot.steps, duel, spot.back].into_iter().filter(|steps| *steps > 0);
    let sum = parts.map(|steps| steps.to_string()).collect::<Vec<_>>().join("+");
    if spot.aim != Aim::Gate {
        pen.line(area, tr!(lang, "outskirts-card-trip", sum, total));
    }
    let nights = total.saturating_sub(view.steps).div_ceil(view.terms.steps.max(1));
    let cold: u32 = (1..=u32::from(nights))
        .map(|night| (night + u32::from(view.nights_out)) * u32::from(view.terms.cold))
        .sum();
    let (id, style) = match nights {
        0 => ("outskirts-card-tonight", GOOD),
        _ if total > view.steps_left() => ("outskirts-card-too-late", BAD),
        _ if view.at_home && !view.can_set_out(spot.at) => ("outskirts-card-bed", GOOD),
        _ => ("outskirts-card-nights", if cold >= view.hp.into() { BAD } else { GOLD }),
    };
    pen.line(row(area, 1), Span::styled(tr!(lang, id, nights, cold), style));
}

fn site(pen: &mut Pen, area: Rect, view: &View, site: &Site) {
    let lang = pen.lang;
    if let Some(foe) = &site.foe {
        let forecast = view.forecast(foe);
        let rest = portrait(pen, area, site, foe, foe.vitality, BAD);
        pen.line(rest, blow("outskirts-card-you", Some(forecast.first.dealt), lang));
        pen.line(row(rest, 1), blow("outskirts-card-foe", forecast.first.taken, lang));
        let (id, style) = match forecast.hp {
            _ if forecast.won => ("outskirts-card-win", health(forecast.hp)),
            0 => ("outskirts-card-loss", BAD),
            _ => ("outskirts-card-stalemate", BAD),
        };
        let verdict = tr!(lang, id, steps = forecast.steps, lost = view.hp - forecast.hp);
        pen.line(row(rest, 2), Span::styled(verdict, style.patch(STRONG)));
        if site.at == view.at && forecast.won && forecast.steps > view.steps {
            pen.text(below(rest, 3), &tr!(lang, "outskirts-card-dusk"), BAD);
        }
    } else if let Some(it) = &site.cache {
        cache(pen, area, view, site, it);
    } else if let Some(find) = site.finds.iter().max_by_key(|find| find.gold()) {
        let drawing = picture(find.thing.sort().keyword());
        let style = find_mark(find).1;
        let rest = head(pen, area, &drawing, style, facts(find, lang));
        let lacking = u32::from(find.weight).saturating_sub(view.room());
        let rest = match lacking {
            0 => rest,
            _ => pen.text(rest, &tr!(lang, "outskirts-card-lacking", lacking), BAD),
        };
        let others = site.finds.iter().filter(|other| !std::ptr::eq(*other, find));
        let note = match site.finds.len() {
            1 => bag::effect(view, find, lang),
            _ => tr!(
                lang,
                "outskirts-card-also",
                things = lang.list(others.map(|it| bag::name(it, lang)))
            ),
        };
        pen.text(rest, &note, PLAIN);
    }
}

fn facts(find: &Find, lang: Lang) -> Vec<Line<'static>> {
    let mut facts = vec![Span::styled(bag::name(find, lang), STRONG).into()];
    match &find.thing {
        Thing::Treasure { gold, .. } => {
            facts.push(Span::styled(tr!(lang, "outskirts-card-gold", gold), GOLD).into())
        }
        Thing::Weapon(weapon) => facts.extend(
            weapon.runes().iter().take(3).map(|rune| Span::styled(rune.say(lang), MAGIC).into()),
        ),
        Thing::Salve | Thing::Rune(_) => {}
    }
    facts.extend((find.weight > 0).then(|| format!("{} kg", find.weight).into()));
    facts
}

fn portrait(pen: &mut Pen, area: Rect, site: &Site, foe: &Foe, vitality: u8, style: Style) -> Rect {
    let lang = pen.lang;
    let large = area.width > LARGE.0 + FACTS && area.height > LARGE.1 + 2;
    let drawing = art::portrait(&foe.race, large);
    let mut life = Line::from_iter(bar(vitality.into(), 0, MAX_HP.into(), FACTS - 4, BAD));
    life.push_span(format!(" {vitality}"));
    let weapon =
        format!("{} {}", Term(foe.weapon.kind()).say(lang), figures(&foe.weapon, vitality, lang));
    let mut facts =
        vec![Span::styled(Term(&foe.race).say(lang), STRONG).into(), life, weapon.into()];
    match site.finds.first() {
        Some(find) => facts.extend([
            Span::styled(format!("{} ${}", bag::name(find, lang), site.gold()), GOLD).into(),
            format!("{} kg", site.finds.iter().map(|it| u32::from(it.weight)).sum::<u32>()).into(),
        ]),
        None => facts.push(Span::styled(tr!(lang, "outskirts-card-pass"), FAINT).into()),
    }
    head(pen, area, &drawing, style, facts)
}

fn blow(who: &str, blow: Option<Blow>, lang: Lang) -> Line<'static> {
    let sum = blow.map_or("-".to_owned(), |blow| blow.say(lang));
    Line::from_iter([Span::styled(fit(&tr!(lang, who), STRIKER), FAINT), Span::raw(sum)])
}

fn cache(pen: &mut Pen, area: Rect, view: &View, site: &Site, cache: &Cache) {
    let lang = pen.lang;
    let mut facts = vec![Span::styled(tr!(lang, "outskirts-card-cache"), STRONG).into()];
    let staked = site.finds.first().filter(|_| cache.open);
    if let Some(gems) = staked {
        facts.push(
            Span::styled(tr!(lang, "outskirts-card-gold", gold = gems.gold()), GOLD.patch(STRONG))
                .into(),
        );
    }
    facts.push(format!("{} kg", view.terms.gems_weight).into());
    facts.push(Span::styled(tr!(lang, "outskirts-card-cave-in"), FAINT).into());
    facts.push(
        Span::styled(tr!(lang, "outskirts-card-hurt", points = view.terms.cave_in), BAD).into(),
    );
    let rest =
        head(pen, area, &picture(if staked.is_some() { "gems" } else { "cache" }), MAGIC, facts);
    for (at, layer) in (0..).zip(cache.odds()) {
        let odds = tr!(lang, "outskirts-card-risk", risk = layer.risk, die = DIE);
        let line = [
            Span::styled(format!("{:>3} ", format!("${}", layer.gold)), GOLD),
            Span::styled("●".repeat((DIE - layer.risk).into()), GOOD),
            Span::styled("×".repeat(layer.risk.into()), BAD),
            Span::styled(format!(" {odds}"), if at == 0 { STRONG } else { FAINT }),
        ];
        pen.line(row(rest, at), Line::from_iter(line));
    }
}

/// One blow of a duel, counting both sides'. Returns the hero's hit points by then.
pub fn duel(pen: &mut Pen, area: Rect, view: &View, exchanges: &[Exchange], count: usize) -> u8 {
    let lang = pen.lang;
    let inside = pen.panel(area, &tr!(lang, "outskirts-card-exchange", number = count / 2 + 1));
    let (Some(site), Some(foe), Some(exchange)) =
        (view.here(), view.foe(), exchanges.get(count / 2))
    else {
        return view.hp;
    };
    let answered = count % 2 == 1;
    let struck = if answered && exchange.vitality > 0 { BAD } else { FAINT };
    let rest = portrait(pen, inside, site, foe, exchange.vitality, struck);
    let latest = Style::new().add_modifier(Modifier::BOLD | Modifier::REVERSED);
    let dealt = blow("outskirts-card-you", Some(exchange.dealt), lang);
    if answered && exchange.taken.is_some() {
        pen.line(rest, dealt);
        pen.line(
            row(rest, 1),
            blow("outskirts-card-foe", exchange.taken, lang).style(latest.patch(BAD)),
        );
        return exchange.hp;
    }
    pen.line(rest, dealt.style(latest.patch(GOOD)));
    exchanges[..count / 2].last().map_or(view.hp, |before| before.hp)
}

/// A picture alone, while time passes.
pub fn scene(pen: &mut Pen, area: Rect, name: &str) {
    let inside = pen.panel(area, "");
    let drawing = picture(name);
    pen.art(centred(inside, inside.width, drawing.len() as u16), &drawing, PLAIN);
}
