//! `colony show`, and the replies to the colony's commands.

use serde::Serialize;
use serde_json::json;

use super::game::{Event, Mark, PetView, View};
use crate::{
    kit::{
        game::Progress,
        json::{Data, Show, data},
        text::Lang,
    },
    rules::{
        Amount, Name,
        colony::{Gauge, Mood, State},
    },
};

#[derive(Serialize)]
struct Colony<'a> {
    #[serde(flatten)]
    progress: Progress,
    pets: Vec<Pet<'a>>,
    guesses: Vec<Guess<'a>>,
    can_feed: bool,
    can_play: bool,
    #[serde(flatten)]
    ending: Option<Ending>,
}

#[derive(Serialize)]
struct Pet<'a> {
    name: &'a Name,
    age: u8,
    state: State,
    energy: Option<Mood>,
    fun: Option<Mood>,
    chart: Vec<ChartDay>,
    #[serde(skip_serializing_if = "Option::is_none")]
    truth: Option<Truth<'a>>,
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
struct Ending {
    dice: Vec<Rolls>,
    par: Option<Amount>,
    slipped: Option<u8>,
}

#[derive(Serialize)]
struct Rolls {
    food: u8,
    fun: u8,
}

fn pet(pet: &PetView) -> Pet<'_> {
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
        let guesses =
            self.guesses.iter().map(|it| Guess { name: &it.name, kind: &it.kind, right: it.right });
        Colony {
            progress: self.progress,
            pets: self.pets.iter().map(pet).collect(),
            guesses: guesses.collect(),
            can_feed: self.care_left.energy,
            can_play: self.care_left.fun,
            ending: self.ending.as_ref().map(|ending| Ending {
                dice: ending.dice.iter().map(|it| Rolls { food: it.energy, fun: it.fun }).collect(),
                par: self.par,
                slipped: self.hindsight().and_then(|hindsight| hindsight.slipped),
            }),
        }
    }
}

/// The `data` of the reply to a command whose first event was this one.
pub fn reply(event: &Event) -> Option<Data> {
    match event {
        Event::Cared { roll, .. } => Some(data(&json!({ "roll": roll }))),
        Event::Guessed(verdict) => Some(data(&json!({ "right": verdict.right }))),
        Event::Renamed { .. }
        | Event::Died { .. }
        | Event::Grown { .. }
        | Event::Dawn { .. }
        | Event::Ended { .. } => None,
    }
}
