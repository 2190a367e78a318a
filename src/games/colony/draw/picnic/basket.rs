//! Today's dishes and toys, each with those who love it, or else a pet's clues or its two wishes. Under them is what lies ahead.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::Widget,
};

use super::lineup::verdict;
use crate::{
    games::colony::{
        board::{Act, Pick, Target},
        draw::{
            actor::{TREAT_SIZE, picture},
            moment::Moment,
            screen::padded,
            summary::labelled,
        },
        text::{ask, coming_egg, forecast, prospect, storms},
    },
    kit::{
        board::KeyHint,
        draw::{
            Canvas, Ends, KeyButton, Label, Panel, Prose, Ui,
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, PLAIN, STRONG, WATER},
        },
        text::{Say, tr},
    },
    rules::{
        colony::{Need, STORM_LOSS},
        content::Treat,
    },
};

/// The headings, the treats, and what lies ahead.
pub const BASKET_ROWS: u16 = 5;

const CLUE_TILES: usize = 4;

pub struct Basket<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

/// As many equal parts of an area, side by side.
fn side_by_side(area: Rect, count: usize) -> Vec<Rect> {
    Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(1).split(area).to_vec()
}

/// A dish or a toy on a panel. Returns the room for words beside it.
fn draw_tile(ui: &Ui<Target>, treat: Treat, is_picked: bool, area: Rect, buf: &mut Buffer) -> Rect {
    let inside = Panel::new(ui).selected(is_picked).draw(area, buf);
    let side = if ui.look.is_plain() { 0 } else { TREAT_SIZE as u16 };
    let columns = [Constraint::Length(side), Constraint::Fill(1)];
    // The longest name needs the right margin too.
    let inside = Rect { width: inside.width + 1, ..inside };
    let [frame, words] = Layout::horizontal(columns).spacing(1).areas(inside);
    let mut canvas = Canvas::new(frame, 1, ui.look);
    canvas.stamp(picture(treat), 0, 1);
    canvas.render(frame, buf);
    words
}

impl Widget for Basket<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [today, ahead] = Layout::vertical([BASKET_ROWS - 1, 1]).areas(area);
        if self.moment.is_naming() {
            return self.draw_clues(today, buf);
        } else if let Some(Pick::Wish(_)) = self.moment.pick {
            self.draw_wishes(today, buf);
        } else {
            for (need, half) in Need::BOTH.into_iter().zip(side_by_side(today, 2)) {
                self.draw_serving(need, half, buf);
            }
        }
        self.draw_outlook(padded(ahead), buf);
    }
}

impl Basket<'_> {
    fn draw_serving(&self, need: Need, area: Rect, buf: &mut Buffer) {
        let Self { moment: Moment { view, .. }, ui } = *self;
        let [heading, treats] = Layout::vertical([1, area.height.saturating_sub(1)]).areas(area);
        if view.basket(need).is_empty() {
            return;
        }
        let left = view.servings_left[need];
        let label = tr!(ui.lang, format!("garden-serve-{need}"), left);
        if left == 0 {
            return Label::styled(format!("✓ {label}"), FAINT).render(padded(heading), buf);
        }
        let hint = KeyHint { label, ..ui.voice.hint(Act::giving(need)) };
        KeyButton { ui, hint: &hint }.render(padded(heading), buf);
        let basket = view.basket(need);
        for (treat, own) in basket.iter().zip(side_by_side(treats, basket.len())) {
            self.draw_treat(*treat, own, buf);
        }
    }

    /// It has a star if it would bring a wish nearer, given to the selected pet.
    fn draw_treat(&self, treat: Treat, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = *self;
        let (view, pick) = (moment.view, Pick::Treat(treat));
        let is_picked = moment.pick == Some(pick);
        let words = draw_tile(ui, treat, is_picked, area, buf);
        let star = view.wishers(moment.selected, treat).next().map_or("", |_| "★");
        let name = Span::styled(treat.say(ui.lang), if is_picked { ACCENT } else { STRONG });
        let mut rows = words.rows();
        Label::new(vec![name, Span::styled(star, GOLD)])
            .render(rows.next().unwrap_or_default(), buf);
        let lovers = view.living().filter(|pet| {
            pet.guest.as_ref().is_some_and(|guest| guest.favourite[treat.need()] == Some(treat))
        });
        for (lover, row) in lovers.zip(rows) {
            Label::styled(format!("♥ {}", lover.name), GOOD).render(row, buf);
        }
        ui.on_click(area, Target::Pick(pick));
        ui.explain(area, || prospect(view, moment.selected, treat, ui.lang));
    }

    /// What the pet that is being named has tasted. Where there are too many, the shrugs tell least.
    fn draw_clues(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = *self;
        let pet = moment.selected_pet();
        let mut clues: Vec<_> = pet.guest.iter().flat_map(|guest| &guest.clues).collect();
        clues.sort_by_key(|clue| clue.reaction);
        let [heading, tiles] = Layout::vertical([1, area.height.saturating_sub(1)]).areas(area);
        let title = tr!(ui.lang, "garden-tasted", name = pet.name, count = clues.len());
        Label::styled(title, STRONG).render(padded(heading), buf);
        for (clue, own) in clues.iter().zip(side_by_side(tiles, CLUE_TILES)) {
            let lines =
                [Span::styled(clue.treat.say(ui.lang), STRONG), verdict(clue.reaction, ui.lang)];
            for (line, row) in
                lines.into_iter().zip(draw_tile(ui, clue.treat, false, own, buf).rows())
            {
                Label::new(line).render(row, buf);
            }
        }
    }

    fn draw_wishes(&self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = *self;
        let pet = moment.selected_pet();
        for (wish, own) in pet.offers().iter().zip(side_by_side(area, 2)) {
            let pick = Pick::Wish(wish.form);
            let title = tr!(ui.lang, "garden-to-become", form = wish.form);
            let inside =
                Panel::new(ui).title(title).selected(moment.pick == Some(pick)).draw(own, buf);
            Prose::new(ask(moment.view, pet, *wish, ui.lang), PLAIN).render(inside, buf);
            ui.on_click(own, Target::Pick(pick));
        }
    }

    /// Tomorrow's basket once there is reason to plan, and the late egg and the next storm once they are near.
    fn draw_outlook(&self, row: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = *self;
        let (view, lang) = (moment.view, ui.lang);
        let treats = view.picnic.iter().flat_map(|picnic| &picnic.tomorrow);
        let treats = treats.map(|treat| treat.say(lang)).collect::<Vec<_>>().join(", ");
        let is_shown = moment.plans_ahead() && !treats.is_empty();
        let tomorrow = match coming_egg(view, lang) {
            Some(egg) => Span::styled(egg, GOLD),
            None if is_shown => Span::styled(tr!(lang, "garden-tomorrow", treats), FAINT),
            None => Span::default(),
        };
        let style = if view.tonight().is_storm() { BAD.patch(STRONG) } else { WATER };
        let storm = Span::styled(forecast(view, lang).unwrap_or_default(), style);
        Ends::new(tomorrow, storm).render(row, buf);
        ui.explain(row, || {
            tr!(lang, "garden-explain-storms", loss = STORM_LOSS, storms = storms(view, lang))
        });
    }

    /// The way to Classic, once a Picnic is over.
    pub fn draw_switch(&self, row: Rect, buf: &mut Buffer) {
        let Self { moment: Moment { view, .. }, ui } = *self;
        if view.can_switch {
            let hint = labelled(ui, Act::Variant, "garden-button-classic");
            KeyButton { ui, hint: &hint }.render(row, buf);
        }
    }
}
