//! A card at the Picnic: the pet's kind once it is known, its two gauges, and how near it is to a name or to its wish.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    games::colony::{
        board::Act,
        draw::card::{Card, tone},
        game::{Guest, Numbers, Post, Stand},
        text::{doom, fate, is_at_risk, wish_in_words},
    },
    kit::{
        draw::{
            Ends, Label, Meter, Panel,
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, MAGIC, STRONG, WATER},
        },
        game::DAYS,
        text::{Say, Term, tr},
    },
    rules::{
        Keyword,
        colony::{Form, Mood, Need, Wish},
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
        let card @ Card { moment, ui, .. } = &self.card;
        let pet = card.pet();
        ui.on_click(area, card.target(Act::Tend));
        let panel = Panel::new(ui).title(&pet.name);
        let inside = panel.selected(card.place == moment.selected).draw(area, buf);
        // The longest words need the right margin too.
        let mut rows = Rect { width: inside.width + 1, ..inside }.rows();
        let [energy, fun, mut standing, last] =
            std::array::from_fn(|_| rows.next().unwrap_or_default());
        if let Some(kind) = moment.view.known_kind(pet) {
            let kind = Term(&kind.name).say(ui.lang);
            let title = Rect { y: area.y, height: 1, ..standing.union(energy) };
            // At the end a pet has no gauges, which leaves a row for its kind.
            let fits_beside = pet.name.as_str().width() + kind.width() < title.width.into();
            let label = Label::styled(kind, MAGIC.patch(STRONG));
            if !pet.is_alive() {
                label.render(energy, buf);
            } else if fits_beside {
                label.right().render(title, buf);
            }
        }
        let Some(moods) = pet.moods else { return Label::new(self.end()).render(fun, buf) };
        for (need, row) in [(Need::Energy, energy), (Need::Fun, fun)] {
            self.draw_gauge(need, moods[need], Rect { width: inside.width, ..row }, buf);
        }
        let mut words = self.standing();
        if let Some(post) = &pet.post {
            let gate = std::mem::replace(&mut standing, last);
            let strength = self.draw_post(post, Rect { width: inside.width, ..gate }, buf);
            // The two share a row, and only a danger outweighs a treat in hand.
            let is_weighed = moment.treat_in_hand().is_some() && !is_at_risk(moment.view, pet);
            if is_weighed || words.content.is_empty() {
                words = strength;
            }
        }
        Label::new(words).render(standing, buf);
        if pet.guess.is_none() {
            ui.on_click(standing, card.target(Act::Guess));
        }
        if let Some(wish) = wish_in_words(moment.view, pet, ui.lang) {
            ui.explain(standing, || wish);
        }
    }
}

impl GuestCard<'_> {
    /// Its form, or what it died of.
    fn end(&self) -> Span<'static> {
        let (pet, lang) = (self.card.pet(), self.card.ui.lang);
        match (pet.form(), fate(pet)) {
            (Some(form), _) => {
                let star = pet.granted_wish().map_or("", |_| "★ ");
                Span::styled(format!("{star}{}", form.say(lang)), GOLD.patch(STRONG))
            }
            (None, Some(fate)) => Span::styled(tr!(lang, format!("colony-fate-long-{fate}")), BAD),
            (None, None) => Span::styled(tr!(lang, "colony-missed"), FAINT),
        }
    }

    /// That it is dying, or else how near it is to a name, or to its wish.
    fn standing(&self) -> Span<'static> {
        let (view, pet, lang) = (self.card.moment.view, self.card.pet(), self.card.ui.lang);
        let count = self.guest.fits.len();
        let (text, style) = match (&pet.guess, self.guest.wish) {
            _ if self.would_be_saved() => (tr!(lang, "garden-saved"), GOOD.patch(STRONG)),
            _ if doom(view, pet).next().is_some() => {
                (tr!(lang, "garden-dying"), tone(Mood::Desperate))
            }
            _ if is_at_risk(view, pet) => (tr!(lang, "garden-may-die"), tone(Mood::Desperate)),
            (None, _) if pet.is_sure() => (tr!(lang, "garden-sure"), ACCENT),
            (None, _) if self.guest.clues.is_empty() => return Span::default(),
            (None, _) => (tr!(lang, "garden-kinds-left", count), MAGIC),
            (Some(guess), _) if !guess.right => (tr!(lang, "garden-misnamed"), BAD),
            (_, None) if pet.is_waiting() => (tr!(lang, "garden-has-wishes"), ACCENT),
            (_, None) => return Span::default(),
            (_, Some(wish)) if wish.is_granted() => {
                (format!("★ {}", wish.form.say(lang)), GOOD.patch(STRONG))
            }
            (_, Some(_)) if !self.guest.is_wishing => (tr!(lang, "garden-wish-missed"), FAINT),
            (_, Some(wish)) => {
                (format!("★ {} {}/{}", self.asked_for(wish), wish.done, wish.asked), GOLD)
            }
        };
        Span::styled(text, style)
    }

    /// The very things that a wish asks to be given, where a card has room for them.
    fn asked_for(&self, wish: Wish) -> String {
        let lang = self.card.ui.lang;
        let tastes = self.card.moment.view.known_kind(self.card.pet()).and_then(|kind| kind.tastes);
        let treats = tastes.and_then(|tastes| match wish.form {
            Form::Pampered => Some(tastes.loves),
            Form::Hardy => Some(tastes.frowns),
            Form::Radiant | Form::Friendly | Form::Gentle => None,
        });
        let named = treats.map(|it| it.map(|treat| treat.say(lang)).join("/"));
        let named = named.filter(|words| words.width() <= WORDS_WIDTH.into());
        named.unwrap_or_else(|| tr!(lang, format!("garden-steps-{}", wish.form)))
    }

    /// Whether the treat in hand is sure to bring a dying pet through the night.
    fn would_be_saved(&self) -> bool {
        let (moment, pet) = (self.card.moment, self.card.pet());
        let Some((treat, numbers)) = moment.treat_in_hand().zip(pet.numbers()) else {
            return false;
        };
        doom(moment.view, pet).eq([treat.need()]) && self.by_morning(numbers, treat.need()) > 0
    }

    /// What tonight would leave of a named pet's gauge, once the treat in hand is served.
    fn by_morning(&self, numbers: &Numbers, need: Need) -> u8 {
        let Card { moment, place, .. } = self.card;
        let treat = moment.treat_in_hand().filter(|treat| treat.need() == need);
        let served = treat.and_then(|treat| moment.view.level_after(place, moment.selected, treat));
        served.unwrap_or(numbers.now[need]).saturating_sub(numbers.tonight[need])
    }

    /// The gate whose mascot it is, as the treat in hand would leave it. Returns the words for its strength.
    fn draw_post(&self, post: &Post, row: Rect, buf: &mut Buffer) -> Span<'static> {
        let Card { moment, ui, .. } = self.card;
        let (lang, now) = (ui.lang, post.tonight);
        let after = moment.treat_in_hand().map_or(now, |treat| post.after(moment.selected, treat));
        let gate = tr!(lang, format!("colony-gate-{}", post.gate));
        let outcome = match after {
            Stand { is_raided: false, .. } => Span::styled(tr!(lang, "garden-no-raid"), FAINT),
            Stand { loss: 0, is_robbed: true, .. } => Span::styled(tr!(lang, "garden-robbed"), BAD),
            Stand { loss: 0, .. } => Span::styled(tr!(lang, "garden-holds"), GOOD),
            Stand { loss, .. } => Span::styled(tr!(lang, "garden-breach", loss), BAD),
        };
        Ends::new(Span::styled(tr!(lang, "garden-gate", gate), WATER), outcome).render(row, buf);
        ui.explain(row, || tr!(lang, "garden-cheers", gate));
        let strength = tr!(lang, "garden-strength", cheer = now.cheer);
        if after.cheer == now.cheer {
            return Span::styled(strength, FAINT);
        }
        Span::styled(
            tr!(lang, "garden-stronger", now = now.cheer, after = after.cheer),
            GOOD.patch(STRONG),
        )
    }

    /// A mood in a word, or a named pet's numbers, and a meter that says the same.
    fn draw_gauge(&self, need: Need, mood: Mood, row: Rect, buf: &mut Buffer) {
        let card = &self.card;
        let lang = card.ui.lang;
        let is_fatal = doom(card.moment.view, card.pet()).any(|doomed| doomed == need);
        let shade = self.guest.numbers.as_ref().map_or(mood, |it| {
            // A gauge that tonight will leave low must not look safe.
            let is_sinking = card.moment.view.progress.day < DAYS && self.by_morning(it, need) <= 2;
            if is_sinking { it.shade(need).min(Mood::Asking) } else { it.shade(need) }
        });
        let style = tone(if is_fatal { Mood::Desperate } else { shade });
        let (words, level, max) = match &self.guest.numbers {
            Some(numbers) => {
                let (level, max, loss) =
                    (numbers.now[need], numbers.gauges[need].max, numbers.tonight[need]);
                card.ui.explain(row, || tr!(lang, "garden-explain-level", need, level, max, loss));
                let words = match card.moment.view.progress.day {
                    DAYS => tr!(lang, "garden-level", need, level, max),
                    _ => tr!(
                        lang,
                        "garden-level-falls",
                        need,
                        level,
                        left = self.by_morning(numbers, need)
                    ),
                };
                (words, level, max)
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
        // It rounds down, so that only a full gauge looks full.
        let cells = (bar.width * u16::from(level) / u16::from(max)).max(1);
        Meter::new(cells.into(), bar.width.into(), style, card.ui.look).render(bar, buf);
        card.ui.on_click(row, card.target(Act::giving(need)));
    }
}
