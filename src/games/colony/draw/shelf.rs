//! One row of pets: the garden that they stand in, and a card under each.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Rect},
    style::Style,
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::{
    actor::{Actor, picture},
    age::AgeLook,
    body::Body,
    card::{Card, Headings},
    garden::{Garden, PROPS, Spot},
    moment::Moment,
    picnic::GuestCard,
    weather,
};
use crate::{
    games::colony::{
        board::{Act, Activity, Pick, Serving, Target},
        text::speech,
    },
    kit::{
        draw::{Label, Paint, Patch, Ui},
        text::tr,
    },
    rules::colony::Need,
};

/// A narrower card has no room for the names of its lines, which then stand once at the start of the row.
const WIDE_CARD: u16 = 19;
const HEADINGS_WIDTH: u16 = 9;
/// In a lower garden, words would cover the neighbours' faces.
const SPEECH_ROWS: u16 = 9;
/// How many pixels above the ground they stand, where the garden is that high.
const SPEECH_HEIGHT: i32 = 21;

pub struct Shelf<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
    pub places: Range<usize>,
    /// The most pets in any row, so that both rows are drawn alike.
    pub abreast: u16,
    pub card_rows: u16,
    /// Only the garden at the top of the screen has a sky.
    pub has_sky: bool,
}

impl Widget for Shelf<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let rows = [Constraint::Fill(1), Constraint::Length(self.card_rows)];
        let [garden, cards] = Layout::vertical(rows).areas(area);
        let view = self.moment.view;
        let is_wide = (area.width + 1) / self.abreast > WIDE_CARD;
        let has_headings = !is_wide && !view.progress.over && view.picnic.is_none();
        let margin = if has_headings { HEADINGS_WIDTH } else { 0 };
        let columns = [Constraint::Length(margin), Constraint::Fill(1)];
        let [headings, cards] = Layout::horizontal(columns).areas(cards);
        let cards = self.share(cards);

        if !garden.is_empty() {
            self.draw_garden(garden, &cards, buf);
        }
        if has_headings {
            Headings { lang: self.ui.lang }.render(headings, buf);
        }
        for (place, area) in self.places.clone().zip(cards).filter(|_| self.card_rows > 0) {
            let card = Card { moment: self.moment, ui: self.ui, place, is_wide };
            match &view.pets[place].guest {
                Some(guest) => GuestCard { card, guest }.render(area, buf),
                None => card.render(area, buf),
            }
        }
    }
}

impl Shelf<'_> {
    /// The cards share the row, but a lone one takes only its middle.
    fn share(&self, row: Rect) -> Vec<Rect> {
        let width =
            if self.abreast == 1 { Constraint::Percentage(50) } else { Constraint::Fill(1) };
        let layout = Layout::horizontal(vec![width; self.places.len()]);
        layout.flex(Flex::Center).spacing(1).split(row).to_vec()
    }

    fn draw_garden(&self, area: Rect, cards: &[Rect], buf: &mut Buffer) {
        let Self { moment, ui, .. } = self;
        let mut garden = Garden::new(area, area.width / self.abreast, moment.hour(), ui.look);
        if self.has_sky {
            garden.paint_distance(ui.beat);
        }
        garden.paint_hedge();
        weather::paint(&mut garden, moment.view, moment.hour(), ui.beat);
        for (place, card) in self.places.clone().zip(cards) {
            ui.on_click(
                Rect { y: area.y, height: area.height, ..*card },
                Target::Pet { place, act: Act::Tend },
            );
            garden.paint_shadow(garden.spot(*card), place == moment.selected);
        }
        if self.places.end == moment.view.pets.len() && !ui.look.is_plain() {
            self.draw_picnic(&mut garden);
        }
        let mut speaker = None;
        for (place, card) in self.places.clone().zip(cards) {
            let pet = &moment.view.pets[place];
            let activity = moment.activity(place);
            let spot = garden.spot(*card);
            // A pet tries on the form that is being chosen for it.
            let (body, age) = match (moment.pick, moment.view.known_kind(pet)) {
                (Some(Pick::Wish(form)), Some(kind)) if place == moment.selected => {
                    (Body::of_kind(&kind.name, Some(form), ui.lang.guises), AgeLook::Grown(form))
                }
                _ => (Body::of(moment.view, pet, ui.lang.guises), AgeLook::of(pet)),
            };
            let actor = Actor {
                pet,
                body,
                age,
                activity,
                aftertaste: moment.aftertaste(place),
                hope: moment.treat_in_hand().filter(|treat| {
                    place == moment.selected || moment.view.sharers(*treat).contains(&place)
                }),
                beat: ui.beat,
                shows_wish: !ui.look.is_plain(),
            };
            let body = actor.draw(&mut garden.canvas, spot);
            ui.explain(garden.canvas.cells(body), || moment.sentence(place, ui.lang));
            if place == moment.selected && activity == Activity::Idle {
                speaker = Some((body, spot));
            }
        }
        let bubble = speaker.and_then(|(body, spot)| self.bubble(&mut garden, area, body, spot));
        garden.render(area, buf);
        for (place, card) in self.places.clone().zip(cards) {
            self.draw_gain(place, Rect { y: area.bottom() - 1, height: 1, ..*card }, buf);
        }
        if let Some((words, own)) = bubble {
            words.render(own, buf);
        }
    }

    /// What the last serving gave a pet, at its feet.
    fn draw_gain(&self, place: usize, row: Rect, buf: &mut Buffer) {
        let Self { moment, ui, .. } = self;
        let Some(serving) = moment.aftertaste(place).filter(|_| moment.pick.is_none()) else {
            return;
        };
        let id = format!("picnic-gain-{}", serving.treat.need());
        let text = format!(" {} ", tr!(ui.lang, id, gain = serving.gain));
        let own = row.centered_horizontally(Constraint::Length(text.width() as u16));
        Label::styled(text, self.inked([Paint::Ink, Paint::Yellow])).render(own, buf);
    }

    fn inked(&self, [ink, paper]: [Paint; 2]) -> Style {
        Style::new().fg(self.ui.look.colour(ink)).bg(self.ui.look.colour(paper))
    }

    /// What Classic still has to give today lies on the blanket. The Picnic's basket is under the cards.
    fn draw_picnic(&self, garden: &mut Garden) {
        let Some(blanket) = garden.spread_blanket() else { return };
        garden.canvas.stand(PROPS.get("basket"), blanket.middle + 14, blanket.ground - 1);
        let Self { moment, ui, .. } = self;
        for (need, offset) in [(Need::Energy, -17), (Need::Fun, -11)] {
            if moment.view.picnic.is_none()
                && moment.view.care_left[need]
                && !moment.is_serving(need)
            {
                let treat = picture(Serving::classic(need).treat);
                let patch = garden.canvas.stand(treat, blanket.middle + offset, blanket.ground - 1);
                let cells = garden.canvas.cells(patch);
                ui.button(cells, Act::giving(need));
                ui.explain(cells, || tr!(ui.lang, format!("colony-explain-care-{need}")));
            }
        }
    }

    /// The selected pet's words and their place. At the Picnic it paints their tail, which points at its head.
    fn bubble(
        &self,
        garden: &mut Garden,
        area: Rect,
        body: Patch,
        spot: Spot,
    ) -> Option<(Label<'static>, Rect)> {
        let Self { moment, ui, .. } = self;
        let reaction = moment.aftertaste(moment.selected).map(|serving| serving.reaction);
        let line = speech(moment.view, moment.selected_pet(), reaction, ui.lang)?;
        let (overhead, paints) = match moment.view.picnic {
            Some(_) if moment.is_chatty() => {
                // It starts on a whole row, and stays still while the pet bobs.
                let top = (spot.ground - body.height - 2).max(2) / 2 * 2;
                let tail = Patch::new(spot.middle + 1, top, 3, 1);
                garden.canvas.fill(tail, Paint::White);
                garden.canvas.dot(tail.x, top + 1, Paint::White);
                let cells = garden.canvas.cells(Patch { y: top, ..body });
                (Rect { y: cells.y.saturating_sub(1), ..cells }, [Paint::Ink, Paint::White])
            }
            None if body.y >= 2 && area.height >= SPEECH_ROWS => {
                let overhead = Patch { y: spot.ground - SPEECH_HEIGHT, ..body };
                (garden.canvas.cells(overhead), [Paint::White, Paint::Navy])
            }
            _ => return None,
        };
        let text = format!(" {} ", tr!(ui.lang, "colony-speech", line));
        let width = text.width() as u16;
        let x = (overhead.x + overhead.width / 2).saturating_sub(width / 2);
        Some((
            Label::styled(text, self.inked(paints)),
            Rect::new(x, overhead.y, width, 1).clamp(area),
        ))
    }
}
