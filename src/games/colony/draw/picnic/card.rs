//! A card at the Picnic: how far the pet is known, its two gauges, and its best clue among the dishes and the toys.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::fitting;
use crate::{
    games::colony::{
        board::{Act, Pick},
        draw::card::{Card, tone},
        game::{Guest, Post, View},
        text::{doom, mascot},
    },
    kit::{
        draw::{
            Ends, Label, Meter, Panel,
            theme::{ACCENT, BAD, FAINT, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        text::{Say, Term, tr},
    },
    rules::{
        Keyword,
        colony::{Mood, Need, Reaction},
        content::Treat,
    },
};

/// Those of a gauge, before its meter.
const WORDS_WIDTH: u16 = 12;
const WIDEST_METER: u16 = 24;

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
        let [energy, fun, dish, toy, gate] =
            std::array::from_fn(|_| rows.next().unwrap_or_default());
        if let Some(post) = pet.post {
            self.draw_post(post, gate, buf);
        }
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
    /// Beside the name: that it is dying, or else its kind once that is known.
    fn draw_standing(&self, title: Rect, buf: &mut Buffer) {
        let card = &self.card;
        let pet = card.pet();
        let lang = card.ui.lang;
        let count = self.guest.fits.len();
        let words = match (card.moment.view.known_kind(pet), &pet.guess) {
            _ if doom(card.moment.view, pet).next().is_some() => {
                ["garden-dying", "garden-dying-short"]
                    .map(|id| Span::styled(tr!(lang, id), tone(Mood::Desperate)))
                    .into()
            }
            (Some(kind), _) => vec![Span::styled(Term(&kind.name).say(lang), MAGIC.patch(STRONG))],
            (None, Some(_)) => vec![Span::styled(tr!(lang, "garden-misnamed"), BAD)],
            (None, None) if count == 1 => vec![Span::styled(tr!(lang, "garden-sure"), ACCENT)],
            (None, None) => vec![],
        };
        let room = title.width.saturating_sub(pet.name.as_str().width() as u16);
        let line = fitting(words.into_iter().map(Line::from), room);
        let width = line.width() as u16;
        if width <= room {
            // With no gap left after the name, it moves into the margin.
            let own = Rect { x: title.right() - width + u16::from(width == room), width, ..title };
            line.render(own, buf);
            card.ui.on_click(own, card.target(Act::Guess));
        }
    }

    /// The gate whose mascot it is, and whether that gate has its knack.
    fn draw_post(&self, post: Post, row: Rect, buf: &mut Buffer) {
        let Card { moment, ui, .. } = self.card;
        let pet = self.card.pet();
        let gate = tr!(ui.lang, format!("colony-gate-{}", post.gate));
        let knack = if pet.is_alive() && pet.guessed_right() {
            Span::styled(tr!(ui.lang, "garden-has-knack"), GOOD)
        } else {
            Span::styled(tr!(ui.lang, "garden-no-knack"), FAINT)
        };
        Ends::new(Span::styled(tr!(ui.lang, "garden-gate", gate), WATER), knack).render(row, buf);
        if let Some(sentence) = mascot(moment.view, pet, ui.lang) {
            ui.explain(row, || sentence);
        }
    }

    /// A mood in a word, or a named pet's numbers, and a meter that says the same.
    fn draw_gauge(&self, need: Need, mood: Mood, row: Rect, buf: &mut Buffer) {
        let card = &self.card;
        let lang = card.ui.lang;
        let is_fatal = doom(card.moment.view, card.pet()).any(|doomed| doomed == need);
        let style = tone(if is_fatal { Mood::Desperate } else { mood });
        let (words, level, max) = match &self.guest.numbers {
            Some(numbers) => {
                let (level, max, loss) =
                    (numbers.now[need], numbers.gauges[need].max, numbers.tonight[need]);
                card.ui.explain(row, || tr!(lang, "garden-explain-level", need, level, max, loss));
                (tr!(lang, "garden-level", need, level, max), level, max)
            }
            // The meter has one equal step for each mood, since the level itself is a secret.
            None => {
                card.ui.explain(row, || tr!(lang, format!("colony-meaning-{mood}"), need));
                (
                    tr!(lang, format!("garden-mood-{need}-{mood}")),
                    mood as u8 + 1,
                    Mood::ALL.len() as u8,
                )
            }
        };
        let [label, bar] =
            Layout::horizontal([Constraint::Length(WORDS_WIDTH), Constraint::Max(WIDEST_METER)])
                .areas(row);
        Label::styled(words, style).render(label, buf);
        Meter::new(level.into(), max.into(), style, card.ui.look).render(bar, buf);
        card.ui.on_click(row, card.target(Act::giving(need)));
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
            None => (String::new(), FAINT),
        }
    }
}
