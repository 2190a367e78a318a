//! The Workshop's street, which scrolls to keep the selected door or the postman in sight.

use ratatui::{buffer::Buffer, layout::Rect, style::Modifier, widgets::Widget};
use unicode_width::UnicodeWidthStr;

use crate::{
    games::{
        mail::{
            Roof,
            board::walk::Walk,
            draw::street::{Facade, Front, Household, Plan, Plate, StreetScene, Traffic, inscribe},
        },
        workshop::{
            board::mail::{Act, Target, WorkshopMailBoard},
            text::mail::describe_door,
        },
    },
    kit::{
        draw::{Ui, scenery::Hour, theme::ACCENT},
        text::{Lang, tr},
    },
    rules::{
        Keyword,
        mail::{Door, DoorNumber, MAX_DOORS, PostOffice, Signwriter},
    },
};

/// Under a door there is room for a name, and no more.
struct Nameplate(Lang);

impl Signwriter for Nameplate {
    fn building(&self, name: &str) -> String {
        name.to_owned()
    }

    fn house(&self, family: &str) -> String {
        family.to_owned()
    }

    fn empty_house(&self) -> String {
        tr!(self.0, "mail-front-empty")
    }
}

pub struct TownStreet<'a> {
    pub ui: &'a Ui<'a, Target>,
    pub board: &'a WorkshopMailBoard,
    pub office: &'a PostOffice,
    pub frame: Option<usize>,
}

impl Widget for TownStreet<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, office, frame, .. } = self;
        let knocking = frame.and(self.walk()).and_then(|walk| walk.door(frame));
        let centre = knocking.or(self.selected()).unwrap_or(DoorNumber::FIRST);
        // One more lot than there are doors, for the next house.
        let lots = (office.doors().len() + 1).min(MAX_DOORS);
        let plan = Plan::around(area, centre, lots);
        let mut fronts = vec![];
        for number in plan.doors() {
            let Ok(door) = office.door(number) else { break };
            fronts.push(self.front(number, door));
            ui.on_click(plan.cells(number), Target::Door(number));
            ui.explain(plan.cells(number), || describe_door(number, door, ui.lang));
        }
        let traffic = match self.walk() {
            Some(walk) => Traffic::of(walk, frame),
            None => Traffic::Waiting(centre),
        };
        StreetScene { ui, plan: &plan, hour: Hour::Day, fronts: &fronts, traffic }
            .render(area, buf);
        self.draw_next_lot(&plan, buf);
        self.draw_signposts(&plan, buf);
    }
}

impl TownStreet<'_> {
    fn selected(&self) -> Option<DoorNumber> {
        self.board.door(self.office).map(|(number, _)| number)
    }

    fn walk(&self) -> Option<&Walk> {
        self.board.last.as_ref().map(|last| &last.walk)
    }

    fn front(&self, number: DoorNumber, door: &Door) -> Front<'static> {
        let roof = Roof::ALL[number.0 % Roof::ALL.len()];
        // Every building looks the same, because nothing outside one may read its name.
        let facade = if door.is_building() {
            Facade::Hall
        } else if door.family().is_some() {
            Facade::House(roof, Household::Present)
        } else {
            Facade::House(roof, Household::Absent)
        };
        let name = door.label().print(&Nameplate(self.ui.lang));
        let mut front = Front::new(number, facade, name, Plate::Plain);
        front.is_selected = self.selected() == Some(number);
        front.letters = door.mailbox().len();
        if let Some(accepted) = self.walk().and_then(|walk| walk.answer(number, self.frame)) {
            front.answer(accepted);
            if accepted {
                front.plate = Plate::Delivered;
            }
        }
        front
    }

    fn draw_next_lot(&self, plan: &Plan, buf: &mut Buffer) {
        let next = DoorNumber::at(self.office.doors().len());
        if next.0 <= MAX_DOORS && plan.doors().any(|door| door == next) {
            let hint = format!(
                " {} {} ",
                self.ui.voice.key(Act::House),
                tr!(self.ui.lang, "workshop-mail-key-house")
            );
            inscribe(&hint, ACCENT, plan.plate(next), buf);
            self.ui.button(plan.cells(next), Act::House);
            self.ui.explain(plan.cells(next), || tr!(self.ui.lang, "workshop-mail-help-house"));
        }
    }

    /// At each end of the road, how many doors lie out of sight. A click goes to the nearest.
    fn draw_signposts(&self, plan: &Plan, buf: &mut Buffer) {
        let road = plan.row(0, plan.road.y, plan.road.width);
        let before = plan.doors().next().map_or(0, |first| first.0 - 1);
        let last = plan.doors().next_back().map_or(0, |last| last.0);
        let after = self.office.doors().len().saturating_sub(last);
        if before > 0 {
            let text = format!(" {} ", tr!(self.ui.lang, "workshop-mail-more-doors", n = before));
            let place = Rect { width: text.width() as u16, ..road };
            self.draw_signpost(&text, DoorNumber(before), place, buf);
        }
        if after > 0 {
            let text = format!(" {} ", tr!(self.ui.lang, "workshop-mail-more-doors", n = after));
            let width = text.width() as u16;
            let place = Rect { x: road.right().saturating_sub(width), width, ..road };
            self.draw_signpost(&text, DoorNumber(last + 1), place, buf);
        }
    }

    fn draw_signpost(&self, text: &str, nearest: DoorNumber, place: Rect, buf: &mut Buffer) {
        inscribe(text, Modifier::BOLD.into(), place, buf);
        self.ui.on_click(place, Target::Door(nearest));
    }
}
