//! A street of two sides, as the Mail game and the Workshop both draw it.

mod art;
mod front;
mod plan;

pub use front::{Badge, Facade, Front, Household, Plate};
pub use plan::Plan;
use plan::{LEAST_ROWS, scale_for};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::{Modifier, Style},
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    games::mail::board::{
        VAN_FRAMES,
        walk::{Walk, WalkPhase},
    },
    kit::{
        draw::{
            Label, POINTER, Paint, Ui,
            scenery::Hour,
            theme::{SELECTED, STRONG},
        },
        text::{Say, tr},
    },
    rules::mail::DoorNumber,
};

/// The street takes this many spare rows, at scale 1, before the panels under it get any.
const FIRST_SHARE: u16 = 4;
const TALLEST_PANELS: u16 = 16;
/// A fuller mailbox shows `99+`.
const MOST_LETTERS_SHOWN: usize = 99;

/// Splits a tab into its street and what lies under it, which needs at least `panel_rows`.
pub fn split(area: Rect, panel_rows: u16) -> [Rect; 2] {
    let room = area.height.saturating_sub(panel_rows);
    let scale = scale_for(area.width, room);
    let spare = room.saturating_sub((LEAST_ROWS + FIRST_SHARE) * scale);
    let panels = (panel_rows + spare / 2).min(TALLEST_PANELS);
    Layout::vertical([Constraint::Fill(1), Constraint::Length(panels)]).areas(area)
}

/// Who is out on the street.
#[derive(Clone, Copy)]
pub enum Traffic {
    Nobody,
    /// The postman waits on the road, level with this door.
    Waiting(DoorNumber),
    Calling(DoorNumber, WalkPhase),
    /// The postman has no letters today.
    Dozing,
    /// The removal van, at this frame of its crossing.
    Van(usize),
}

impl Traffic {
    pub fn of(walk: &Walk, frame: Option<usize>) -> Self {
        walk.door(frame).map_or(Self::Nobody, |door| Self::Calling(door, walk.stage(frame)))
    }
}

pub struct StreetScene<'a, T> {
    pub ui: &'a Ui<'a, T>,
    pub plan: &'a Plan,
    pub hour: Hour,
    pub fronts: &'a [Front<'a>],
    pub traffic: Traffic,
}

impl<T> Widget for StreetScene<'_, T> {
    /// `area` is the one that the plan was made for.
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, plan, hour, .. } = self;
        let mut canvas = plan.canvas(ui.look);
        art::backdrop(&mut canvas, plan, hour, ui.beat);
        art::goose(&mut canvas, plan, ui.beat);
        // The van passes behind the near houses, but the postman is never hidden.
        if let Traffic::Van(frame) = self.traffic {
            art::van(&mut canvas, plan, frame, VAN_FRAMES);
        }
        art::trees(&mut canvas, plan, self.fronts);
        for front in self.fronts {
            art::facade(&mut canvas, plan, front, hour);
        }
        match self.traffic {
            Traffic::Nobody | Traffic::Van(_) => {}
            Traffic::Dozing => art::dozing_postman(&mut canvas, plan, ui.beat),
            Traffic::Waiting(door) => art::postman(&mut canvas, plan, door, None),
            Traffic::Calling(door, stage) => art::postman(&mut canvas, plan, door, Some(stage)),
        }
        canvas.render(area, buf);
        for front in self.fronts {
            if ui.look.is_plain() {
                self.caption(front, buf);
            }
            self.draw_badge(front, buf);
            self.draw_mailbox(front, buf);
            self.draw_plate(front, buf);
        }
    }
}

impl<T> StreetScene<'_, T> {
    fn ink(&self, letters: Paint, ground: Paint) -> Style {
        Style::new().fg(self.ui.look.colour(letters)).bg(self.ui.look.colour(ground))
    }

    fn draw_plate(&self, front: &Front, buf: &mut Buffer) {
        let room = self.plan.plate(front.door);
        let pointer = if front.is_selected { POINTER } else { "" };
        let mut text = format!("{pointer}{} {}", front.door, front.name);
        if text.width() + 2 < room.width.into() {
            text = format!(" {text} ");
        }
        let style = match front.plate {
            _ if front.is_selected && front.plate != Plate::Meant => SELECTED,
            Plate::Plain => self.ink(Paint::White, Paint::Night),
            Plate::Free => self.ink(Paint::Ink, Paint::White).patch(STRONG),
            Plate::Delivered => self.ink(Paint::Ink, Paint::Lime),
            Plate::Missed => self.ink(Paint::White, Paint::Red),
            Plate::Meant => self.ink(Paint::Ink, Paint::Sky).add_modifier(Modifier::UNDERLINED),
        };
        let written = inscribe(&text, style, room, buf);
        if front.is_selected {
            self.ui.rest_cursor(written.as_position());
        }
    }

    fn draw_badge(&self, front: &Front, buf: &mut Buffer) {
        let Some(badge) = front.badge else { return };
        let facade = self.plan.facade(front.door);
        let door =
            self.plan.row(facade.x + art::DOOR_LEFT, facade.y + facade.height - 2, art::DOOR_SIZE);
        let style = match badge {
            Badge::Maybe => self.ink(Paint::White, Paint::Bark),
            Badge::No => self.ink(Paint::White, Paint::Red),
            Badge::Yes => self.ink(Paint::Ink, Paint::Lime),
        };
        let text = format!("{:^1$}", badge.sign(), door.width.into());
        inscribe(&text, style.patch(STRONG), door, buf);
    }

    fn draw_mailbox(&self, front: &Front, buf: &mut Buffer) {
        let count = match front.letters {
            0 => return,
            few @ 1..=MOST_LETTERS_SHOWN => format!("{few:^3}"),
            _ => format!("{MOST_LETTERS_SHOWN}+"),
        };
        inscribe(
            &count,
            self.ink(Paint::Yellow, Paint::Navy).patch(STRONG),
            self.window(front),
            buf,
        );
    }

    /// Where pictures are rough, what gossip can tell of a house is also written on it.
    fn caption(&self, front: &Front, buf: &mut Buffer) {
        let Facade::House(roof, household) = front.facade else { return };
        let lang = self.ui.lang;
        let style = self.ink(Paint::Ink, Paint::White).add_modifier(Modifier::REVERSED);
        let facade = self.plan.facade(front.door);
        let eaves = self.plan.row(facade.x, facade.y + 2, facade.width);
        inscribe(&roof.say(lang), style, eaves, buf);
        if household == Household::LampLit {
            inscribe(&tr!(lang, "mail-front-lamp"), style, self.window(front), buf);
        }
    }

    /// The bottom row of a facade, to the right of its door.
    fn window(&self, front: &Front) -> Rect {
        let facade = self.plan.facade(front.door);
        let left = art::DOOR_LEFT + art::DOOR_SIZE;
        self.plan.row(facade.x + left, facade.y + facade.height - 2, facade.width - left)
    }
}

/// Writes over a picture, in the middle of a row, and returns the cells taken.
pub fn inscribe(text: &str, style: Style, row: Rect, buf: &mut Buffer) -> Rect {
    let width = text.width().min(row.width.into()) as u16;
    let cells = row.centered_horizontally(Constraint::Length(width));
    Clear.render(cells, buf);
    Label::styled(text, style).render(cells, buf);
    cells
}
