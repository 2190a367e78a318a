//! The Colony tab, in the workshop and the scored games alike.

use super::{
    game::{Command, Event, PetView, View, dealt_names},
    text as words,
};
use crate::{
    kit::{
        board::{Board, Direction, Form, Global, Intent, Menu, Voice, actions, cycled},
        game::DAYS,
        text::{Lang, Say, Term, tr},
    },
    rules::{
        Name, Seed,
        colony::{ByNeed, MAX_PETS, Mood, Need, State},
    },
};

actions!(pub enum Act in "nursery" {
    Tend = "tend" on "enter",
    Feed = "feed" on "f",
    Play = "play" on "p",
    Guess = "guess" on "g",
    Found = "found" on "c",
});

/// The frames that a treat takes to arrive, or that a night lasts. What follows takes as many again.
pub const BEAT: usize = 4;
const SUGGESTED_PETS: usize = 3;

/// What the last command did, for its animation. Pets are known by their places.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Scene {
    #[default]
    Still,
    Care {
        pet: usize,
        need: Need,
        roll: u8,
        moods_before: Option<ByNeed<Mood>>,
    },
    Guess {
        pet: usize,
        right: bool,
    },
    Night {
        sleepers: Vec<usize>,
    },
}

#[derive(Clone, Default)]
pub struct NurseryBoard {
    selected: usize,
    pub scene: Scene,
}

/// How many pets stand abreast when they are too many for a card each.
pub fn columns(pets: usize) -> usize {
    if pets <= 6 { 3 } else { 4 }
}

/// Asks for the names of a new colony, suggesting those of the last.
pub fn founding(view: Option<&View>, lang: Lang) -> Form {
    let names = view.map_or_else(
        || dealt_names(Seed(0), SUGGESTED_PETS),
        |view| view.pets.iter().map(|pet| pet.name.clone()).collect(),
    );
    let mut names = names.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
    // With no comma, a name of two words would be read as two names.
    if !names.contains(',') && names.contains(' ') {
        names.push(',');
    }
    Form::new(tr!(lang, "nursery-found-title", most = MAX_PETS), "colony new")
        .list(tr!(lang, "nursery-field-names"), names)
}

fn place_of(view: &View, name: &Name) -> Option<usize> {
    view.pets.iter().position(|pet| pet.name == *name)
}

fn is_untouched(view: &View) -> bool {
    view.progress.day == 1 && view.care_left.energy && view.care_left.fun
}

/// The care that a pet lacks most, of what is left today. With none left or of use, the end of the day.
fn tending(view: &View, pet: &PetView) -> Intent<Command> {
    let left =
        Need::BOTH.into_iter().filter(|need| view.care_left[*need] && view.progress.day < DAYS);
    left.min_by_key(|need| pet.moods.map(|moods| moods[*need]))
        .map_or(Intent::EndDay, |need| Intent::Do(Command::care(need, pet.name.clone())))
}

fn guessing(view: &View, pet: &PetView, lang: Lang) -> Intent<Command> {
    let guess = |kind: &Name| Command::Guess(pet.name.clone(), kind.clone());
    if let Some(kind) = view.kinds.first().filter(|_| pet.guess.is_some() || pet.moods.is_none()) {
        // The rules say why not.
        return Intent::Do(guess(&kind.name));
    }
    let menu = Menu::new(tr!(lang, "nursery-guess-title", name = pet.name));
    // The menu covers the chart, so it repeats the evidence.
    let menu =
        Need::BOTH.into_iter().fold(menu, |menu, need| menu.intro(words::signs(pet, need, lang)));
    Intent::Menu(view.kinds.iter().fold(menu, |menu, kind| {
        let label = Term(&kind.name).say(lang);
        let habits = words::habits(kind, lang);
        menu.command(format!("{label:<11} {habits}"), guess(&kind.name))
    }))
}

impl NurseryBoard {
    pub fn selected(&self, view: &View) -> usize {
        self.selected.min(view.pets.len() - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {}

impl Board for NurseryBoard {
    type Act = Act;
    type View = Option<View>;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn click(&mut self, _: &Option<View>, target: Target, _: Voice) -> Intent<Command> {
        match target {}
    }

    fn step(&mut self, view: &Option<View>, direction: Direction) {
        let Some(view) = view else { return };
        let from = self.selected(view);
        let count = view.pets.len();
        self.selected = if direction.is_vertical() && count > columns(count) {
            let to = from.checked_add_signed(direction.sign() * columns(count) as isize);
            let in_a_row = |to: &usize| *to < count.next_multiple_of(columns(count));
            to.filter(in_a_row).unwrap_or(from)
        } else {
            // The dead are passed over until the ending has something to tell of them.
            let mut onward =
                (1..=count as isize).map(|by| cycled(from, by * direction.sign(), count));
            onward.find(|to| view.progress.over || view.pets[*to].moods.is_some()).unwrap_or(from)
        };
    }

    fn act(&mut self, view: &Option<View>, act: Act, voice: Voice) -> Intent<Command> {
        let found = || Intent::Form(founding(view.as_ref(), voice.lang));
        let Some(running) = view.as_ref().filter(|view| !view.progress.over) else {
            return if act == Act::Found { found() } else { Intent::Hidden };
        };
        let pet = &running.pets[self.selected(running)];
        match act {
            Act::Tend => tending(running, pet),
            Act::Feed => Intent::Do(Command::Feed(pet.name.clone())),
            Act::Play => Intent::Do(Command::Play(pet.name.clone())),
            Act::Guess => guessing(running, pet, voice.lang),
            Act::Found if is_untouched(running) => found(),
            Act::Found => Intent::Hidden,
        }
    }

    fn advice(&self, view: &Option<View>, voice: Voice) -> String {
        let lang = voice.lang;
        let Some(view) = view else {
            return tr!(lang, "nursery-advice-found", key = voice.key(Act::Found));
        };
        let [tend, feed, play, guess] =
            [Act::Tend, Act::Feed, Act::Play, Act::Guess].map(|act| voice.key(act));
        let arrows = voice.key(Global::Left) + &voice.key(Global::Right);
        let next = voice.key(Global::EndDay);
        let unguessed = view.progress.day > 1 && view.living().any(|pet| pet.guess.is_none());
        let id = match (view.care_left.energy, view.care_left.fun) {
            _ if view.progress.over => "nursery-advice-over",
            _ if view.progress.day == DAYS && unguessed => "nursery-advice-last-guess",
            _ if view.progress.day == DAYS => "nursery-advice-last",
            (false, false) if unguessed => "nursery-advice-guess",
            (false, false) => "nursery-advice-next",
            _ if view.living().count() == 1 => "nursery-advice-lone",
            (true, true) => "nursery-advice-both",
            (true, false) => "nursery-advice-meal",
            (false, true) => "nursery-advice-play",
        };
        tr!(lang, id, tend, feed, play, guess, arrows, next)
    }

    fn observe(&mut self, before: &Option<View>, after: &Option<View>, events: &[Event]) -> usize {
        let (Some(before), Some(after)) = (before, after) else { return 0 };
        let alive = |view: &View| -> Vec<usize> {
            (0..view.pets.len()).filter(|place| view.pets[*place].state == State::Alive).collect()
        };
        let scene = events.iter().find_map(|event| match event {
            Event::Cared { name, need, roll, .. } => {
                let pet = place_of(before, name)?;
                let moods_before = before.pets[pet].moods;
                Some(Scene::Care { pet, need: *need, roll: *roll, moods_before })
            }
            Event::Guessed(verdict) => {
                Some(Scene::Guess { pet: place_of(before, &verdict.name)?, right: verdict.right })
            }
            Event::Died { .. } | Event::Grown { .. } | Event::Dawn { .. } | Event::Ended { .. } => {
                Some(Scene::Night { sleepers: alive(before) })
            }
        });
        self.scene = scene.unwrap_or_default();
        let survivors = alive(after);
        if !survivors.contains(&self.selected(after)) {
            self.selected = survivors.first().copied().unwrap_or(self.selected);
        }
        match &self.scene {
            Scene::Still => 0,
            Scene::Care { pet, .. } => {
                self.selected = *pet;
                2 * BEAT
            }
            Scene::Night { sleepers } if *sleepers != survivors => 2 * BEAT,
            Scene::Night { .. } | Scene::Guess { .. } => BEAT,
        }
    }

    fn point_at(&mut self, view: &Option<View>, command: &Command) {
        use Command::{Feed, Guess, Play};
        if let (Some(view), Feed(name) | Play(name) | Guess(name, _)) = (view, command) {
            self.selected = place_of(view, name).unwrap_or(self.selected);
        }
    }

    fn tips(&self, view: &Option<View>) -> Vec<&'static str> {
        let Some(view) = view.as_ref().filter(|view| !view.progress.over) else { return vec![] };
        let marks = || view.living().flat_map(|pet| Need::BOTH.map(|need| (&pet.chart, need)));
        let plunged = marks().any(|(chart, need)| match &chart[..] {
            [.., eve, today] => {
                eve[need].care.map_or(eve[need].dawn, |care| care.mood) >= Mood::Fine
                    && today[need].dawn == Mood::Desperate
            }
            _ => false,
        });
        let desperate = marks().any(|(chart, need)| {
            chart.last().is_some_and(|today| today[need].dawn == Mood::Desperate)
        });
        let cared = marks().any(|(chart, need)| chart.iter().any(|day| day[need].care.is_some()));
        let tips = [
            (is_untouched(view), "nursery-tip-goal"),
            (view.living().any(PetView::guessed_right), "nursery-tip-known"),
            (plunged, "nursery-tip-plunge"),
            (desperate, "nursery-tip-desperate"),
            (cared, "nursery-tip-chart"),
            (view.progress.day > 2 && view.living().count() > 2, "nursery-tip-triage"),
        ];
        tips.into_iter().filter_map(|(on_screen, tip)| on_screen.then_some(tip)).collect()
    }

    fn undone(&self, view: &Option<View>, lang: Lang) -> Vec<String> {
        let regret = |view: &&View| {
            view.progress.day < DAYS && (view.care_left.energy || view.care_left.fun)
        };
        view.iter().filter(regret).map(|view| words::care_left(view, lang)).collect()
    }

    fn rules(&self, _: &Option<View>, lang: Lang) -> Vec<String> {
        vec![tr!(lang, "nursery-rule-deduction"), tr!(lang, "nursery-rule-par")]
    }
}
