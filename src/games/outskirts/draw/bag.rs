//! The bag: shut, as a strip, and open, as a list beside what lies on the ground.

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};

use super::{map::find_mark, sheet::bar};
use crate::{
    games::outskirts::{
        board::rows,
        game::{Find, Forecast, Thing, View},
        text::figures,
    },
    kit::{
        draw::{
            pen::{Pen, row, split_top},
            theme::{BAD, FAINT, GOLD, PLAIN, STRONG},
        },
        text::{Lang, Say, Term, fit, tr},
    },
    rules::{arena::Weapon, hero::MAX_HP},
};

pub fn name(find: &Find, lang: Lang) -> String {
    match &find.thing {
        Thing::Weapon(weapon) => Term(weapon.kind()).say(lang),
        thing => thing.sort().say(lang),
    }
}

pub fn strip(pen: &mut Pen, area: Rect, view: &View) {
    let lang = pen.lang;
    let area = area.inner(Margin::new(1, 0));
    let figure = format!(" {}/{} kg", view.load(), view.capacity);
    let mut line = Line::from(Span::styled(tr!(lang, "outskirts-bag") + " ", STRONG));
    let width = area.width.saturating_sub((line.width() + figure.len()) as u16);
    line.extend(bar(view.load(), 0, view.capacity, width, PLAIN));
    line.push_span(Span::styled(figure, STRONG));
    pen.line(area, line);

    let things = |named: bool| {
        Line::from_iter(view.bag.iter().flat_map(|find| {
            let (mark, style) = find_mark(find);
            let gold = Some(find.gold()).filter(|gold| *gold > 0).map(|gold| gold.to_string());
            let name = if named { name(find, lang) + "  " } else { String::new() };
            [Span::styled(format!("{mark}{} ", gold.unwrap_or_default()), style), Span::raw(name)]
        }))
    };
    let named = things(true);
    let fits = named.width() <= usize::from(area.width) + 2;
    let mut line = if fits { named } else { things(false) };
    line.spans
        .last_mut()
        .into_iter()
        .for_each(|last| last.content = last.content.trim_end().to_owned().into());
    pen.line(row(area, 1), line);
}

/// What a weapon would do to the foe at hand, or else its figures beside those in hand.
fn compared(view: &View, weapon: &Weapon, lang: Lang) -> String {
    match view.foe() {
        Some(foe) => Forecast::new(weapon, view.hp, foe).say(lang),
        None => {
            let [now, then] = [&view.weapon, weapon].map(|it| figures(it, view.hp, lang));
            tr!(lang, "outskirts-card-compared", now, then)
        }
    }
}

/// What using a thing would do.
pub fn effect(view: &View, find: &Find, lang: Lang) -> String {
    match &find.thing {
        Thing::Treasure { .. } => String::new(),
        Thing::Salve => {
            let healed = view.hp.saturating_add(view.terms.salve).min(MAX_HP);
            tr!(lang, "outskirts-card-salve", points = view.terms.salve, healed)
        }
        Thing::Weapon(weapon) => compared(view, weapon, lang),
        Thing::Rune(rune) => {
            let mut bound = view.weapon.clone();
            let changes = bound.improve(*rune).is_ok()
                && (view.foe().is_some()
                    || figures(&bound, view.hp, lang) != figures(&view.weapon, view.hp, lang));
            let effect = match changes {
                true => compared(view, &bound, lang),
                false => tr!(lang, format!("outskirts-card-rune-{}", rune.kind())),
            };
            format!("{}. {effect}", rune.say(lang))
        }
    }
}

pub fn open(pen: &mut Pen, area: Rect, view: &View, selected: usize, find: &Find) {
    let lang = pen.lang;
    let inside = pen.panel(area, &tr!(lang, "outskirts-bag"));
    pen.corner(area, &tr!(lang, "outskirts-card-room", room = view.room()), PLAIN);
    let lacking = u32::from(find.weight).saturating_sub(view.room());
    let (note, style) = match selected >= view.bag.len() && lacking > 0 {
        true => (tr!(lang, "outskirts-card-lacking", lacking), BAD),
        false => (effect(view, find, lang), PLAIN),
    };
    let (list, foot) = split_top(inside, inside.height.saturating_sub(3));
    // `None` is the heading between the bag and the ground.
    let mut lines: Vec<_> = rows(view).map(Some).collect();
    if lines.len() > view.bag.len() {
        lines.insert(view.bag.len(), None);
    }
    let selected = selected + usize::from(selected >= view.bag.len());
    pen.list(list, lines.len(), Some(selected), |index| match lines[index] {
        None => Span::styled(tr!(lang, "outskirts-card-ground"), FAINT).into(),
        Some(find) => {
            let gold = if find.gold() > 0 { format!("${}", find.gold()) } else { String::new() };
            Line::from_iter([
                Span::raw(fit(&name(find, lang), 12)),
                Span::styled(format!("{gold:>4}"), GOLD),
                Span::raw(format!("{:>4} kg", find.weight)),
            ])
        }
    });
    pen.text(foot, &note, style);
}
