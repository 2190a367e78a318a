//! A card at the Picnic: how far the pet is known, its two gauges, and its best clue among the dishes and the toys.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::fitting;
use crate::{
    games::nursery::{
        board::{Act, Pick},
        draw::card::{Card, tone},
        game::{Guest, View},
    },
    kit::{
        draw::{
            Label, Panel,
            theme::{ACCENT, BAD, FAINT, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        game::DAYS,
        text::{Say, Term, tr},
    },
    rules::{
        colony::{Mood, Need, Reaction},
        content::Treat,
    },
};

pub struct GuestCard<'a> {
    pub card: Card<'a>,
    pub guest: &'a Guest,
}

impl Widget for GuestCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let card = &self.card;
        let pet = card.pet();
        card.ui.on_click(area, card.target(Act::Tend));
        let panel = Panel::new(card.ui).title(&pet.name);
        let inside = panel.selected(card.place == card.moment.selected).draw(area, buf);
        let mut rows = inside.rows();
        let [energy, fun, dish, toy] = std::array::from_fn(|_| rows.next().unwrap_or_default());
        let Some(moods) = pet.moods else { return card.draw_fate(energy, fun, buf) };
        self.draw_standing(Rect { y: area.y, height: 1, ..inside }, buf);
        for (need, gauge, taste) in [(Need::Energy, energy, dish), (Need::Fun, fun, toy)] {
            self.draw_gauge(need, moods[need], gauge, buf);
            let (words, style) = self.taste(need);
            // The longest words need the right margin too.
            Label::styled(words, style).render(Rect { width: taste.width + 1, ..taste }, buf);
            card.ui.on_click(taste, card.target(Act::giving(need)));
        }
    }
}

/// A favourite is known as soon as every kind that fits agrees on it.
fn favourite(view: &View, guest: &Guest, need: Need) -> Option<Treat> {
    let mut favourites = guest.fits.iter().map(|kind| view.kinds[*kind].favourite(need));
    let first = favourites.next()?;
    first.filter(|_| favourites.all(|other| other == first))
}

impl GuestCard<'_> {
    /// Beside the name: its gate, and its kind or how many still fit.
    fn draw_standing(&self, title: Rect, buf: &mut Buffer) {
        let card = &self.card;
        let pet = card.pet();
        let lang = card.ui.lang;
        let count = self.guest.fits.len();
        let words = match (card.moment.view.known_kind(pet), &pet.guess) {
            (Some(kind), _) => vec![Span::styled(Term(&kind.name).say(lang), MAGIC.patch(STRONG))],
            (None, Some(_)) => vec![Span::styled(tr!(lang, "garden-misnamed"), BAD)],
            (None, None) if count == 1 => vec![Span::styled(tr!(lang, "garden-sure"), ACCENT)],
            (None, None) => ["garden-fit", "garden-fit-short"]
                .map(|id| Span::styled(tr!(lang, id, count), FAINT))
                .into(),
        };
        let gate = pet.post.map(|post| tr!(lang, format!("nursery-gate-{}", post.gate)) + " ");
        let with_gate = words.iter().map(|it| {
            Line::from_iter([Span::styled(gate.clone().unwrap_or_default(), WATER), it.clone()])
        });
        let room = title.width.saturating_sub(pet.name.as_str().width() as u16);
        let line = fitting(with_gate.chain(words.iter().cloned().map(Line::from)), room);
        let width = line.width() as u16;
        if width <= room {
            // With no gap left after the name, it moves into the margin.
            let own = Rect { x: title.right() - width + u16::from(width == room), width, ..title };
            line.render(own, buf);
            card.ui.on_click(own, card.target(Act::Guess));
        }
    }

    /// A named pet shows its numbers.
    fn draw_gauge(&self, need: Need, mood: Mood, row: Rect, buf: &mut Buffer) {
        let card = &self.card;
        let Some(numbers) = &self.guest.numbers else {
            return card.draw_mood(need, mood, row, buf);
        };
        let lang = card.ui.lang;
        let level = numbers.now[need];
        let max = numbers.gauges[need].max;
        let loss = numbers.tonight[need];
        let is_fatal = level <= loss && card.moment.view.progress.day < DAYS;
        let mood = if is_fatal { Mood::Desperate } else { mood };
        let value = Span::styled(tr!(lang, "garden-level", level, max), tone(mood));
        card.draw_line(need.say(lang), value, row, buf);
        card.draw_meter(level, max, mood, row, buf);
        card.ui.on_click(row, card.target(Act::giving(need)));
        card.ui.explain(row, || tr!(lang, "garden-explain-level", need, level, max, loss));
    }

    /// What it gains by the treat in hand or the last one served, or else the most telling clue.
    fn taste(&self, need: Need) -> (String, Style) {
        let Card { moment, ui, place, .. } = self.card;
        let view = moment.view;
        let lang = ui.lang;
        if let Some(treat) = favourite(view, self.guest, need) {
            let bonus = view.picnic.as_ref().map_or(0, |picnic| picnic.bonus);
            let would_share = place != moment.selected && view.sharers(treat).contains(&place);
            let has_shared = moment.has_shared(place)
                && moment.aftertaste(place).is_some_and(|it| it.treat == treat);
            let is_on_offer = view.care_left[need] && view.basket(need).contains(&treat);
            return if would_share && moment.pick == Some(Pick::Treat(treat)) {
                (tr!(lang, "garden-would-share", bonus), ACCENT)
            } else if has_shared {
                (tr!(lang, "garden-has-shared", bonus), GOOD.patch(STRONG))
            } else {
                (tr!(lang, "garden-clue-heart", treat), if is_on_offer { GOOD } else { PLAIN })
            };
        }
        let clues = self.guest.clues.iter().filter(|clue| clue.treat.need() == need);
        match clues.max_by_key(|clue| clue.reaction == Reaction::Frown) {
            Some(clue) => {
                (tr!(lang, format!("garden-clue-{}", clue.reaction), treat = clue.treat), PLAIN)
            }
            None => (tr!(lang, format!("garden-untried-{need}")), FAINT),
        }
    }
}
