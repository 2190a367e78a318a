//! The day's puzzle as a street: who lives where, who has left, and where the chosen letter could go.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    day::Day,
    street::{Facade, Front, Household, Plan, Plate, StreetScene, Traffic},
};
use crate::{
    games::mail::{
        board::{Scene, Target},
        game::{Clue, FamilyId, Lot, Places, Roof},
        text::{Sign, describe_door, introduce},
    },
    kit::{
        draw::{people, scenery::Hour},
        text::{Say, tr},
    },
    rules::mail::DoorNumber,
};

pub struct PuzzleStreet<'a> {
    pub day: &'a Day<'a>,
    /// The doors that the line of gossip in hand is about.
    pub meant: Places,
}

impl Widget for PuzzleStreet<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, .. } = *self.day;
        let plan = Plan::whole(area, puzzle.street.lots().len());
        let mut fronts = vec![];
        for (door, lot) in puzzle.street.lots() {
            fronts.push(self.front(door, lot));
            ui.on_click(plan.cells(door), Target::Door(door));
            ui.explain(plan.cells(door), || self.explanation(door, lot));
        }
        let traffic = self.traffic();
        StreetScene { ui, plan: &plan, hour: self.hour(), fronts: &fronts, traffic }
            .render(area, buf);
    }
}

impl<'a> PuzzleStreet<'a> {
    fn hour(&self) -> Hour {
        if self.day.view.progress.over {
            Hour::Night
        } else if self.day.puzzle.is_done() && !self.day.view.is_quiet() {
            Hour::Dusk
        } else if matches!(self.traffic(), Traffic::Van(_)) {
            Hour::Dawn
        } else {
            Hour::Day
        }
    }

    fn traffic(&self) -> Traffic {
        match (&self.day.board.scene, self.day.frame) {
            (Some(Scene::Delivery { walk, .. }), frame) => Traffic::of(walk, frame),
            (Some(Scene::Van), Some(frame)) => Traffic::Van(frame),
            _ if self.day.view.is_quiet() => Traffic::Dozing,
            (Some(Scene::Van), None) | (None, _) => {
                self.day.door().map_or(Traffic::Nobody, Traffic::Waiting)
            }
        }
    }

    fn front(&self, door: DoorNumber, lot: &'a Lot) -> Front<'a> {
        let mut front = match lot {
            Lot::Building(name) => {
                let sign = Sign(name).say(self.day.ui.lang);
                Front::new(door, Facade::Building(name.as_str()), sign, Plate::Plain)
            }
            Lot::House(roof) => match self.resident(door) {
                Some(family) => self.home(door, *roof, family),
                None => self.vacant_house(door, *roof),
            },
        };
        if self.meant.has(Some(door)) {
            front.plate = Plate::Meant;
        }
        front.is_selected = self.day.door() == Some(door);
        // A shut door says nothing of the next letter, so only the walk itself shows it.
        if let Some(Scene::Delivery { walk, .. }) = &self.day.board.scene
            && let Some(accepted) = walk.answer(door, self.day.frame)
            && (accepted || self.day.frame.is_some())
        {
            front.answer(accepted);
        }
        front
    }

    /// The ending also shows where the letters that stayed in the sack should have gone.
    fn resident(&self, door: DoorNumber) -> Option<FamilyId> {
        let Day { view, puzzle, .. } = self.day;
        let answer = view.yesterday.iter().find(|it| view.progress.over && it.place == Some(door));
        puzzle.resident(door).or(answer.map(|answer| answer.family))
    }

    fn home(&self, door: DoorNumber, roof: Roof, family: FamilyId) -> Front<'a> {
        let name = self.day.puzzle.name(family);
        let (name, plate) = match self.day.puzzle.letter(family) {
            None => (name.to_string(), Plate::Plain),
            Some(letter) if letter.fate.is_some() => (format!("{name} ✓"), Plate::Delivered),
            Some(_) => (format!("{name} ✗"), Plate::Missed),
        };
        let front = Front::new(door, Facade::House(roof, Household::Present), name, plate);
        // Without colour, a head so small would only blur the house.
        let head = people::glimpse(self.day.puzzle.street.cast(family));
        Front { head: (!self.day.ui.look.is_plain()).then_some(head), ..front }
    }

    fn vacant_house(&self, door: DoorNumber, roof: Roof) -> Front<'a> {
        let Day { ui, puzzle, .. } = self.day;
        let name = match puzzle.former_resident(door) {
            Some(family) => tr!(ui.lang, "mail-front-former", family = puzzle.name(family)),
            None if puzzle.is_done() => tr!(ui.lang, "mail-front-empty"),
            // Somebody may have moved in overnight.
            None => tr!(ui.lang, "mail-front-was-empty"),
        };
        let household = if self.has_lamp(door) { Household::LampLit } else { Household::Absent };
        let mut front = Front::new(door, Facade::House(roof, household), name, Plate::Plain);
        if let Some(letter) = self.day.letter() {
            front.plate = Plate::Free;
            front.badge = self.day.badge(letter, door);
        }
        front
    }

    fn has_lamp(&self, door: DoorNumber) -> bool {
        self.day.puzzle.clues.contains(&Clue::Lit(door))
    }

    fn explanation(&self, door: DoorNumber, lot: &Lot) -> String {
        let Day { ui, puzzle, .. } = self.day;
        let mut sentences = vec![describe_door(puzzle, door, lot, ui.lang)];
        if let Some(letter) = self.day.letter()
            && self.day.door() == Some(door)
            && puzzle.check_door(letter, door).is_ok()
        {
            sentences.push(tr!(ui.lang, "mail-explain-knock"));
        } else if self.has_lamp(door) && self.resident(door).is_none() {
            sentences.push(tr!(ui.lang, "mail-explain-lamp"));
        } else if let Some(family) = puzzle.resident(door) {
            sentences.push(introduce(&puzzle.street, family, ui.lang));
        }
        sentences.join(" ")
    }
}
