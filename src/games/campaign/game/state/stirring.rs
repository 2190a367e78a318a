//! Joins the tabs through the laws: what happens on one sets off a gift, which goes to another.

use super::{State, Turn};
use crate::{
    games::{
        arena::Gate,
        campaign::game::{
            law::{Gift, Trigger},
            message::Event,
        },
        colony, hero,
    },
    kit::game::AnyEvent,
    rules::{
        Name,
        colony::{Need, Reaction},
    },
};

impl State {
    /// The battle and the post are read from their games' state.
    pub(super) fn react(&mut self, event: &AnyEvent, turn: &mut Turn) {
        if let Some(event) = event.get() {
            self.react_to_the_hero(event, turn);
        }
        if let Some(event) = event.get() {
            self.react_to_the_pets(event, turn);
        }
    }

    fn react_to_the_hero(&mut self, event: &hero::Event, turn: &mut Turn) {
        use hero::Event::*;
        match event {
            Won { .. } | Scared { .. } => self.stir(Trigger::FoeBeaten, None, turn),
            Dug { .. } | Toiled { .. } => self.stir(Trigger::Dig, None, turn),
            CavedIn { .. } => self.stir(Trigger::CaveIn, None, turn),
            Camped { .. } => self.stir(Trigger::CampOut, None, turn),
            ErrandDone(errand) => self.reward_errand(&errand.id, turn),
            ErrandLapsed(errand) => self.drop_errand(&errand.id, turn),
            Walked { .. }
            | Took(_)
            | NoRoom(_)
            | Left(_)
            | Healed { .. }
            | Wounded { .. }
            | Wielded { .. }
            | Bound { .. }
            | Sharpened { .. }
            | Met(_)
            | Exchanged(_)
            | OutOfBreath
            | Fled { .. }
            | Provoked { .. }
            | TunnelOpened { .. }
            | Posted(_)
            | FogLifted { .. }
            | Starfall { .. }
            | KnockedOut { .. }
            | Rumour { .. }
            | Banked { .. }
            | HandedIn(_)
            | Rested { .. }
            | Rescued
            | Dawn { .. }
            | Ended { .. } => {}
        }
    }

    fn react_to_the_pets(&mut self, event: &colony::Event, turn: &mut Turn) {
        let colony::Event::Cared { name, need, tasting: Some(tasting), .. } = event else {
            return;
        };
        self.stir(Trigger::Served(tasting.treat), None, turn);
        let is_delighted = |pet: &Name| {
            tasting.shared.contains(pet) || pet == name && tasting.reaction == Reaction::Heart
        };
        for mascot in self.mascots().iter().filter(|mascot| is_delighted(&mascot.name)) {
            self.stir(Trigger::favourite(*need), Some(mascot.gate), turn);
        }
    }

    pub(super) fn stir(&mut self, happened: Trigger, gate: Option<Gate>, turn: &mut Turn) {
        let events = self.council.stir(happened, gate, self.games.arena.town_mut());
        self.tell(events, turn);
    }

    /// Notes the town's events, and takes each gift among them to the tab that it is for.
    pub(super) fn tell(&mut self, events: impl IntoIterator<Item = Event>, turn: &mut Turn) {
        for event in events {
            turn.events.push(event.clone().into());
            if let Event::Gave { gift, .. } = event {
                self.carry(&gift, turn);
            }
        }
    }

    fn carry(&mut self, gift: &Gift, turn: &mut Turn) {
        let more = |count: u8| 0_i8.saturating_add_unsigned(count);
        let hero = &mut self.games.hero;
        let pets = &mut self.games.colony;
        match *gift {
            Gift::Steps(steps) => hero.change_steps_today(more(steps)),
            Gift::DailySteps(steps) => hero.change_daily_steps(more(steps)),
            Gift::Capacity(kilograms) => hero.change_capacity(more(kilograms), turn.now),
            Gift::Map(radius) => turn.note(hero.lift_fog(radius)),
            Gift::Salve(points) => _ = hero.heal(points, turn.now),
            Gift::Sharpen(strength) => _ = hero.sharpen(strength),
            Gift::Meal => _ = pets.add_serving(Need::Energy),
            Gift::Playtime => _ = pets.add_serving(Need::Fun),
            Gift::DailyMeal => _ = pets.add_daily_serving(Need::Energy),
            Gift::Treat(points) => _ = Need::BOTH.map(|need| pets.treat_all(need, points)),
            Gift::Storm => turn.note(pets.add_storm()),
            // The council has given these.
            Gift::Coins(_)
            | Gift::Interest(_)
            | Gift::Wage(_)
            | Gift::Stamp
            | Gift::Prize(_)
            | Gift::Stones(_)
            | Gift::Care(_)
            | Gift::Heads(_)
            | Gift::Recruit(_)
            | Gift::Levy(_)
            | Gift::Tonight(_)
            | Gift::Bury(_)
            | Gift::Halve
            | Gift::CallOff
            | Gift::Strip => {}
        }
    }
}
