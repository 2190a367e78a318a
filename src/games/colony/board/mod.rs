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
    text::{care_left, rules},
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
    /// At the Picnic, the dish, toy or kind under the cursor while one is being chosen.
    pick: Option<Pick>,
    pub scene: Option<Scene>,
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

    /// A dish or a toy stays in hand from pet to pet, but a kind was meant for one.
    fn move_to(&mut self, place: Option<usize>) {
        self.select(place);
        self.pick.take_if(|pick| matches!(pick, Pick::Kind(_)));
    }

    fn offer(&mut self, pick: Pick) -> Intent<Command> {
        self.pick = Some(pick);
        Intent::Moved
    }

    /// What Enter does when it gives no care.
    fn tending_label(&self, view: &View) -> Option<&'static str> {
        let pet = &view.pets[self.selected(view)];
        if !pet.is_sure() && pick::most_needed(view, pet).is_some() {
            return None;
        }
        let can_name = view.pets.iter().any(PetView::is_sure);
        Some(if can_name { "garden-label-name" } else { "global-key-end-day" })
    }

    fn act_on_colony(&mut self, view: &View, act: Act, lang: Lang) -> Intent<Command> {
        let was_guessing = std::mem::take(&mut self.is_guessing);
        let pet = &view.pets[self.selected(view)];
        let pick = self.pick(view);
        // These would crowd the choice's own keys out of the hint bar.
        if pick.is_some() && matches!(act, Act::Found | Act::Rename) {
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
                match pick::answer(view, pet, pick, act, lang) {
                    Answer::Offer(pick) => self.offer(pick),
                    Answer::Settle(intent) => intent,
                    Answer::Turn(place) => {
                        self.select(Some(place));
                        Intent::Moved
                    }
                }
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
            Act::Rename if view.in_campaign => menus::renaming(pet, lang),
            Act::Rename => Intent::Hidden,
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
        if let Some(pick) = self.pick(view).filter(|_| direction.is_vertical()) {
            self.pick = Some(pick.beside(view, &view.pets[self.selected(view)], direction));
            return;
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
                Intent::Do(pick.command(colony, pet))
            }
        }
    }

    fn label(&self, view: &Option<View>, act: Act, lang: Lang) -> Option<String> {
        let is_picnic = view.as_ref().is_some_and(|view| view.picnic.is_some());
        let id = match (view.as_ref().map(|view| self.pick(view)), act) {
            (_, Act::Guess) if is_picnic => "garden-label-name",
            (None, Act::Tend) => "colony-label-start",
            (Some(Some(Pick::Treat(treat))), Act::Tend) => match treat.need() {
                Need::Energy => "garden-label-serve",
                Need::Fun => "garden-label-give",
            },
            (Some(Some(Pick::Kind(_))), Act::Tend) => "garden-label-name",
            (Some(None), Act::Tend) => self.tending_label(view.as_ref()?)?,
            _ => return None,
        };
        Some(tr!(lang, id))
    }

    fn draws_key(&self, act: Act) -> bool {
        matches!(act, Act::Feed | Act::Play | Act::Guess | Act::Diary | Act::Variant)
    }

    fn is_choosing(&self) -> bool {
        self.pick.is_some()
    }

    fn advice(&self, view: &Option<View>, voice: Voice) -> String {
        let pick = view.as_ref().and_then(|view| self.pick(view));
        advice::next_step(view.as_ref(), pick, voice)
    }

    fn observe(&mut self, before: &Option<View>, after: &Option<View>, events: &[Event]) -> usize {
        let (Some(before), Some(after)) = (before, after) else { return 0 };
        self.is_guessing = false;
        self.pick = None;
        self.scene = Scene::of(before, after, events);
        self.select(self.scene.as_ref().and_then(Scene::subject));
        if !after.pets[self.selected(after)].is_alive() {
            self.select(after.pets.iter().position(PetView::is_alive));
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
        let last = self.scene.as_ref().and_then(|scene| scene.serving(scene.subject()?));
        let reaction = last.map(|serving| serving.reaction);
        view.as_ref().map(|view| advice::tips(view, reaction)).unwrap_or_default()
    }

    fn undone(&self, view: &Option<View>, lang: Lang) -> Vec<String> {
        let Some(view) = view else { return vec![] };
        let has_care_left = view.care_left.energy || view.care_left.fun;
        let care = (has_care_left && view.progress.day < DAYS).then(|| care_left(view, lang));
        let sure = view.pets.iter().filter(|pet| pet.is_sure());
        let naming = sure.map(|pet| tr!(lang, "garden-undone-name", name = pet.name));
        care.into_iter().chain(naming).collect()
    }

    /// Leaving a tamagoshi unfed is often the right move, so the colony asks only before a death.
    fn at_stake(&self, view: &Option<View>, lang: Lang) -> Vec<String> {
        view.iter().filter_map(|view| advice::last_chance(view, lang)).collect()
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
