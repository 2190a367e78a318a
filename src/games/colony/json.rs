//! `colony show`, and the replies to the colony's commands.

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    bot,
    game::{Event, Guest, Mark, PetView, View},
};
use crate::{
    kit::game::AnyEvent,
    kit::{
        game::Progress,
        json::{Data, Show, data},
        text::Lang,
    },
    rules::{
        Amount, Name,
        colony::{ByNeed, Form, Gauge, Mood, Need, Reaction, Stage, State, Variant, Weather, Wish},
        content::Treat,
    },
};

#[derive(Serialize)]
struct Colony<'a> {
    #[serde(flatten)]
    progress: Progress,
    variant: Variant,
    basket: Option<Basket>,
    #[serde(flatten)]
    picnic: Option<Picnic<'a>>,
    pets: Vec<Pet<'a>>,
    guesses: Vec<Guess<'a>>,
    can_feed: bool,
    can_play: bool,
    #[serde(flatten)]
    ending: Option<ShownRetrospect>,
}

#[derive(Serialize)]
struct Basket {
    dishes: Vec<Treat>,
    toys: Vec<Treat>,
}

/// The fields that Classic lacks.
#[derive(Serialize)]
struct Picnic<'a> {
    tomorrow: Option<Basket>,
    weather: &'a [Weather],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    egg_days: Vec<u8>,
    meals_left: u8,
    playtimes_left: u8,
}

#[derive(Serialize)]
struct Pet<'a> {
    name: &'a Name,
    age: u8,
    state: State,
    energy: Option<Mood>,
    fun: Option<Mood>,
    form: Option<Form>,
    #[serde(flatten)]
    guest: Option<AtThePicnic<'a>>,
    chart: Vec<ChartDay>,
    #[serde(skip_serializing_if = "Option::is_none")]
    truth: Option<Truth<'a>>,
}

#[derive(Serialize)]
struct AtThePicnic<'a> {
    stage: Stage,
    clues: Vec<Clue>,
    fits: Vec<&'a Name>,
    levels: Option<ByNeed<Level>>,
    #[serde(flatten)]
    wishes: Option<Wishes>,
}

/// The fields that a Picnic with no wishes lacks.
#[derive(Serialize)]
struct Wishes {
    wishes: Vec<ShownWish>,
    wish: Option<ShownWish>,
}

#[derive(Serialize)]
struct ShownWish {
    form: Form,
    done: u8,
    asked: u8,
}

#[derive(Serialize)]
struct Clue {
    item: Treat,
    reaction: Reaction,
}

#[derive(Serialize)]
struct Level {
    now: u8,
    max: u8,
}

#[derive(Serialize)]
struct ChartDay {
    energy: Mood,
    fun: Mood,
    fed: Option<Care>,
    played: Option<Care>,
}

#[derive(Serialize)]
struct Care {
    roll: u8,
    mood: Mood,
}

#[derive(Serialize)]
struct Truth<'a> {
    kind: &'a Name,
    energy: Numbers,
    fun: Numbers,
}

#[derive(Serialize)]
struct Numbers {
    start: u8,
    max: u8,
    alert: u8,
}

#[derive(Serialize)]
struct Guess<'a> {
    name: &'a Name,
    kind: &'a Name,
    right: bool,
}

#[derive(Serialize)]
struct ShownRetrospect {
    dice: Vec<Rolls>,
    par: Option<Amount>,
    slipped: Option<u8>,
}

#[derive(Serialize)]
struct Rolls {
    food: u8,
    fun: u8,
}

fn basket(treats: &[Treat]) -> Option<Basket> {
    let (dishes, toys) = treats.iter().partition(|treat| treat.need() == Need::Energy);
    (!treats.is_empty()).then_some(Basket { dishes, toys })
}

fn guest<'a>(view: &'a View, guest: &Guest) -> AtThePicnic<'a> {
    let clues = guest.clues.iter().map(|clue| Clue { item: clue.treat, reaction: clue.reaction });
    let shown = |Wish { form, done, asked }| ShownWish { form, done, asked };
    AtThePicnic {
        wishes: view.wish_terms().map(|_| Wishes {
            wishes: guest.offers.iter().copied().map(shown).collect(),
            wish: guest.wish.map(shown),
        }),
        stage: guest.stage,
        clues: clues.collect(),
        fits: guest.fits.iter().map(|kind| &view.kinds[*kind].name).collect(),
        levels: guest.numbers.as_ref().map(|numbers| {
            ByNeed::from_fn(|need| Level { now: numbers.now[need], max: numbers.gauges[need].max })
        }),
    }
}

fn pet<'a>(view: &'a View, pet: &'a PetView) -> Pet<'a> {
    let care = |mark: Mark| mark.care.map(|care| Care { roll: care.roll, mood: care.mood });
    let numbers = |Gauge { start, max, alert }| Numbers { start, max, alert };
    let chart = pet.chart.iter().map(|day| ChartDay {
        energy: day.energy.dawn,
        fun: day.fun.dawn,
        fed: care(day.energy),
        played: care(day.fun),
    });
    Pet {
        name: &pet.name,
        age: pet.age,
        state: pet.state,
        energy: pet.moods.map(|moods| moods.energy),
        fun: pet.moods.map(|moods| moods.fun),
        form: pet.form(),
        guest: pet.guest.as_ref().map(|it| guest(view, it)),
        chart: chart.collect(),
        truth: pet.truth.as_ref().map(|truth| Truth {
            kind: &truth.kind,
            energy: numbers(truth.gauges.energy),
            fun: numbers(truth.gauges.fun),
        }),
    }
}

impl Show for View {
    fn data(&self, _: Lang) -> impl Serialize {
        self.with_par(bot::par(self))
    }

    /// Only Classic's par is known without playing.
    fn recorded(&self, _: Lang) -> impl Serialize {
        self.with_par(self.par)
    }
}

impl View {
    fn with_par(&self, par: Option<Amount>) -> Colony<'_> {
        let guesses =
            self.guesses.iter().map(|it| Guess { name: &it.name, kind: &it.kind, right: it.right });
        Colony {
            progress: self.progress,
            variant: self.variant(),
            basket: self.picnic.as_ref().and_then(|picnic| basket(&picnic.basket)),
            picnic: self.picnic.as_ref().map(|picnic| Picnic {
                tomorrow: basket(&picnic.tomorrow),
                weather: &self.weather,
                egg_days: picnic.egg_days.clone(),
                meals_left: self.servings_left.energy,
                playtimes_left: self.servings_left.fun,
            }),
            pets: self.pets.iter().map(|it| pet(self, it)).collect(),
            guesses: guesses.collect(),
            can_feed: self.care_left.energy,
            can_play: self.care_left.fun,
            ending: self.ending.as_ref().map(|ending| ShownRetrospect {
                dice: ending.dice.iter().map(|it| Rolls { food: it.energy, fun: it.fun }).collect(),
                par,
                slipped: self.hindsight().and_then(|hindsight| hindsight.slipped),
            }),
        }
    }
}

fn serving(event: &Event) -> Option<Value> {
    let Event::Cared { roll, tasting, .. } = event else { return None };
    let Some(tasting) = tasting else { return Some(json!({ "roll": roll })) };
    Some(json!({
        "roll": roll,
        "bonus": tasting.bonus,
        "item": tasting.treat,
        "reaction": tasting.reaction,
        "shared": tasting.shared,
    }))
}

/// The `data` of a command's reply. Its first event says what it did.
pub fn reply(events: &[AnyEvent]) -> Option<Data> {
    let reply = match events.first()?.get()? {
        Event::PlainCare => {
            let servings = events.iter().filter_map(|event| {
                let event @ Event::Cared { name, .. } = event.get()? else { return None };
                let mut reply = serving(event)?;
                reply["name"] = json!(name);
                Some(reply)
            });
            json!({ "servings": servings.collect::<Vec<_>>() })
        }
        Event::Guessed(verdict) => json!({ "right": verdict.right }),
        other => serving(other)?,
    };
    Some(data(&reply))
}
