//! The Colony tab, in the Workshop and the scored games alike.

mod advice;
mod menus;
mod pick;
mod places;
mod scene;

pub use menus::founding;
use pick::Answer;
pub use pick::Pick;
pub use places::rows;
pub use scene::{Activity, Scene, Serving};

use super::{
    game::{Command, Event, PetView, View},
    text::{care_left, dangers, deaths, doom, rules},
};
use crate::{
    kit::{
        board::{Board, Direction, Intent, Voice, actions},
        game::DAYS,
        text::{Lang, tr},
    },
    rules::Name,
    rules::colony::Need,
};

actions!(pub enum Act in "colony" as "nursery" {
    Tend = "tend" on "enter",
    Feed = "feed" on "f",
    Play = "play" on "p",
    Guess = "guess" on "g",
    Care = "care" on "a",
    Diary = "diary" on "d",
    Found = "found" on "c",
    Rename = "rename" on "r",
    Variant = "variant" on "v",
});

impl Act {
    pub fn giving(need: Need) -> Self {
        match need {
            Need::Energy => Self::Feed,
            Need::Fun => Self::Play,
        }
    }
}

/// A click selects its target, and a click on what is selected acts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// Acting presses a key: Enter, or that of the line clicked.
    Pet {
        place: usize,
        act: Act,
    },
    Pick(Pick),
}

#[derive(Clone, Default)]
pub struct ColonyBoard {
    selected: usize,
    /// The diary is open where there is room and shut elsewhere, unless the player has asked for the opposite.
    diary_is_flipped: bool,
    /// A guess opens the diary until the next key, since the evidence is there.
    is_guessing: bool,
    /// At the Picnic, the dish, toy, kind or wish under the cursor while one is being chosen.
    pick: Option<Pick>,
    pub scene: Option<Scene>,
    /// Whether the cursor has moved since the last command, whose news has then gone from the screen.
    pub has_turned: bool,
}

impl ColonyBoard {
    pub fn selected(&self, view: &View) -> usize {
        self.selected.min(view.pets.len() - 1)
    }

    /// None if the colony has moved on since, so that it can no longer be chosen.
    pub fn pick(&self, view: &View) -> Option<Pick> {
        let pet = &view.pets[self.selected(view)];
        self.pick.filter(|pick| pick.options(view, pet).contains(pick))
    }

    pub fn shows_diary(&self, has_room: bool) -> bool {
        self.is_guessing || has_room != self.diary_is_flipped
    }

    fn select(&mut self, place: Option<usize>) {
        self.selected = place.unwrap_or(self.selected);
    }

    /// A dish or a toy stays in hand from pet to pet, but a kind or a wish was meant for one.
    fn move_to(&mut self, place: Option<usize>) {
        self.select(place);
        self.has_turned = true;
        self.pick.take_if(|pick| !matches!(pick, Pick::Treat(_)));
    }

    fn offer(&mut self, pick: Pick) -> Intent<Command> {
        self.pick = Some(pick);
        Intent::Moved
    }

    fn follow(&mut self, answer: Answer) -> Intent<Command> {
        match answer {
            Answer::Offer(pick) => self.offer(pick),
            Answer::Settle(intent) => intent,
            Answer::Object(why, next) => {
                self.pick = Some(next);
                Intent::Unavailable(why)
            }
            Answer::Turn(place) => {
                self.select(Some(place));
                Intent::Moved
            }
        }
    }

    /// What Enter does at the Picnic.
    fn tending_label(&self, view: &View) -> &'static str {
        let pet = &view.pets[self.selected(view)];
        match self.pick(view) {
            Some(Pick::Treat(_)) => "garden-label-give",
            Some(Pick::Kind(_) | Pick::Wish(_)) => "garden-label-choose",
            None if pet.is_sure() => "garden-label-name",
            None if pet.is_waiting() => "garden-label-wishes",
            None if pick::most_needed(view, pet).is_some() => "garden-label-basket",
            None => "garden-label-next",
        }
    }

    /// Down leads from the pets into the basket, and up leads back.
    fn step_at_the_picnic(&mut self, view: &View, direction: Direction) {
        let pet = &view.pets[self.selected(view)];
        match (self.pick(view), direction) {
            (Some(Pick::Treat(_)), Direction::Up) => self.pick = None,
            (Some(pick), _) => self.pick = Some(pick.beside(view, pet, direction)),
            (None, Direction::Down) if !view.progress.over => {
                let answer =
                    pick::most_needed(view, pet).map(|need| pick::serving(view, pet, need));
                if let Some(Answer::Offer(pick)) = answer {
                    self.pick = Some(pick);
                }
            }
            (None, _) => self.move_to(places::beside(view, self.selected(view), direction)),
        }
    }

    /// Turns to a pet that has just come to wait for a name or a wish, or to the next one after a wish.
    fn turn_to_the_waiting(&mut self, before: &View, after: &View, events: &[Event]) {
        let has_wished = events.iter().any(|event| matches!(event, Event::Wished { .. }));
        let is_next = |(was, pet): (&PetView, &PetView)| {
            pet.is_waiting() && (has_wished || !was.is_waiting())
        };
        if !after.pets[self.selected(after)].is_waiting() {
            self.select(before.pets.iter().zip(&after.pets).position(is_next));
        }
    }

    fn act_on_colony(&mut self, view: &View, act: Act, lang: Lang) -> Intent<Command> {
        let was_guessing = std::mem::take(&mut self.is_guessing);
        let pet = &view.pets[self.selected(view)];
        let pick = self.pick(view);
        // A Picnic under way is given up only through the menu's new game.
        let is_under_way = view.picnic.is_some() && !view.progress.over && !view.is_untouched();
        if act == Act::Found && (is_under_way || pick.is_some()) {
            return Intent::Hidden;
        }
        self.pick = None;
        match act {
            Act::Diary => {
                if !was_guessing {
                    self.diary_is_flipped = !self.diary_is_flipped;
                }
                Intent::Moved
            }
            Act::Found if view.in_campaign => Intent::Hidden,
            Act::Found => Intent::Menu(founding(Some(view), lang)),
            Act::Variant if view.can_switch => menus::switching(view, lang),
            Act::Variant => Intent::Hidden,
            _ if view.progress.over => Intent::Hidden,
            Act::Tend | Act::Feed | Act::Play | Act::Guess if view.picnic.is_some() => {
                self.follow(pick::answer(view, pet, pick, act, lang))
            }
            Act::Tend => match pick::most_needed(view, pet) {
                Some(need) => Intent::Do(Command::care(need, pet.name.clone())),
                None => pick::nothing_left(view),
            },
            Act::Feed => Intent::Do(Command::care(Need::Energy, pet.name.clone())),
            Act::Play => Intent::Do(Command::care(Need::Fun, pet.name.clone())),
            Act::Guess => {
                let intent = menus::guessing(view, pet, lang);
                self.is_guessing = matches!(intent, Intent::Menu(_));
                intent
            }
            Act::Care if view.picnic.is_some() => Intent::Do(Command::Care),
            Act::Rename if view.in_campaign || view.picnic.is_some() => menus::renaming(pet, lang),
            Act::Care | Act::Rename => Intent::Hidden,
        }
    }
}

impl Board for ColonyBoard {
    type Act = Act;
    type View = Option<View>;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn step(&mut self, view: &Option<View>, direction: Direction) {
        let Some(view) = view else { return };
        if view.picnic.is_some() {
            return self.step_at_the_picnic(view, direction);
        }
        self.move_to(places::beside(view, self.selected(view), direction));
        self.is_guessing = false;
    }

    fn jump(&mut self, view: &Option<View>, towards: Direction) {
        let Some(view) = view else { return };
        self.move_to(places::end(view, towards));
    }

    fn act(&mut self, view: &Option<View>, act: Act, voice: Voice) -> Intent<Command> {
        match view {
            Some(view) => self.act_on_colony(view, act, voice.lang),
            None if matches!(act, Act::Found | Act::Tend) => {
                Intent::Menu(founding(None, voice.lang))
            }
            None => Intent::Hidden,
        }
    }

    fn click(&mut self, view: &Option<View>, target: Target, voice: Voice) -> Intent<Command> {
        let Some(colony) = view else { return Intent::Hidden };
        match target {
            Target::Pet { place, .. } if place != self.selected(colony) => {
                self.move_to(Some(place));
                Intent::Moved
            }
            Target::Pet { place, act } if colony.pets[place].is_alive() => {
                self.act(view, act, voice)
            }
            // A pet that has left has only its diary to offer.
            Target::Pet { .. } => self.act(view, Act::Diary, voice),
            Target::Pick(pick) => {
                let pet = &colony.pets[self.selected(colony)];
                let is_new = self.pick(colony) != Some(pick);
                if is_new && pick.options(colony, pet).contains(&pick) {
                    return self.offer(pick);
                }
                // What cannot be chosen goes to the rules too, which say why.
                self.follow(pick::settling(colony, pet, pick, voice.lang))
            }
        }
    }

    fn label(&self, view: &Option<View>, act: Act, lang: Lang) -> Option<String> {
        let id = match (view, act) {
            (None, Act::Tend) => "colony-label-start",
            (Some(view), Act::Tend) if view.picnic.is_some() => self.tending_label(view),
            (Some(view), Act::Tend)
                if pick::most_needed(view, &view.pets[self.selected(view)]).is_none() =>
            {
                "global-key-end-day"
            }
            _ => return None,
        };
        Some(tr!(lang, id))
    }

    fn draws_key(&self, act: Act) -> bool {
        !matches!(act, Act::Tend | Act::Care | Act::Found)
    }

    fn is_choosing(&self) -> bool {
        self.pick.is_some()
    }

    fn advice(&self, view: &Option<View>, voice: Voice) -> String {
        let Some(view) = view.as_ref().filter(|view| view.picnic.is_some()) else {
            return advice::in_classic(view.as_ref(), voice);
        };
        let place = self.selected(view);
        let is_newly_named = self.scene.as_ref().is_some_and(|scene| scene.has_named(place));
        match self.pick(view) {
            Some(pick) => advice::on_a_pick(view, place, pick, voice),
            None => advice::at_the_picnic(view, &view.pets[place], is_newly_named, voice),
        }
    }

    fn observe(&mut self, before: &Option<View>, after: &Option<View>, events: &[Event]) -> usize {
        let (Some(before), Some(after)) = (before, after) else { return 0 };
        self.is_guessing = false;
        self.pick = None;
        self.has_turned = false;
        self.scene = Scene::of(before, after, events);
        self.select(self.scene.as_ref().and_then(Scene::subject));
        if !after.pets[self.selected(after)].is_alive() {
            self.select(after.pets.iter().position(PetView::is_alive));
        }
        self.turn_to_the_waiting(before, after, events);
        if events.iter().any(|event| matches!(event, Event::Dawn { egg: Some(_), .. })) {
            self.selected = after.pets.len() - 1;
        }
        if after.progress.day != before.progress.day {
            self.select(after.pets.iter().position(|pet| doom(after, pet).next().is_some()));
        }
        self.scene.as_ref().map_or(0, Scene::frames)
    }

    fn back(&mut self) -> bool {
        let was_guessing = std::mem::take(&mut self.is_guessing);
        was_guessing || self.pick.take().is_some() || std::mem::take(&mut self.diary_is_flipped)
    }

    fn point_at(&mut self, view: &Option<View>, command: &Command) {
        if let (Some(view), Some(name)) = (view, command.pet()) {
            self.select(view.place_of(name));
            self.pick = Pick::of(view, command);
        }
    }

    fn is_urgent(&self, view: &Option<View>) -> bool {
        view.as_ref().is_some_and(advice::is_urgent)
    }

    fn tips(&self, view: &Option<View>) -> Vec<&'static str> {
        let view = view.as_ref().filter(|_| self.pick.is_none());
        view.map(|view| advice::tips(view, self.selected(view))).unwrap_or_default()
    }

    fn undone(&self, view: &Option<View>, lang: Lang) -> Vec<String> {
        let Some(view) = view else { return vec![] };
        let is_of_use = view.progress.day < DAYS || view.has_mascots();
        let care = (view.has_care_left() && is_of_use).then(|| care_left(view, lang));
        let sure = view.pets.iter().filter(|pet| pet.is_sure());
        let naming = sure.map(|pet| tr!(lang, "garden-undone-name", name = pet.name));
        deaths(view, lang).into_iter().chain(care).chain(naming).collect()
    }

    /// Leaving a tamagoshi unfed is often the right move, so it asks only before a death, or a Picnic's idle day.
    fn at_stake(&self, view: &Option<View>, lang: Lang) -> Vec<String> {
        let Some(view) = view else { return vec![] };
        let mut lines = dangers(view, lang);
        let is_idle = view.picnic.is_some() && view.care_left.energy && view.care_left.fun;
        if lines.is_empty() && is_idle && view.progress.day < DAYS {
            lines.push(care_left(view, lang));
        }
        lines
    }

    fn names(&self, view: &Option<View>, _: &[&str], placeholder: &str) -> Option<Vec<Name>> {
        let view = view.as_ref()?;
        match placeholder {
            "KIND" => Some(view.kinds.iter().map(|kind| kind.name.clone()).collect()),
            "NAME" => Some(view.pets.iter().map(|pet| pet.name.clone()).collect()),
            _ => None,
        }
    }

    fn rules(&self, view: &Option<View>, lang: Lang) -> Vec<String> {
        rules(view.as_ref(), lang)
    }
}
