//! Joins the tabs through the laws: what happens on one sets off a gift, which goes to another.

use super::{State, Turn};
use crate::{
    games::{
        campaign::game::{law::Gift, message::Event, trigger::Trigger},
        colony, hero,
    },
    kit::game::AnyEvent,
    rules::colony::{Need, Reaction},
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
            Won { .. } | Scared { .. } => self.stir(Trigger::Fight, 1, turn),
            Dug { .. } | Toiled { .. } | CavedIn { .. } => self.stir(Trigger::Dig, 1, turn),
            Rested { .. } => self.stir(Trigger::SleepAtHome, 1, turn),
            Walked { path, steps, .. } => {
                self.today.went_far |= path.iter().copied().any(hero::is_far);
                self.stir(Trigger::Step, (*steps).into(), turn);
            }
            Camped { .. } => self.stir(Trigger::CampOut, 1, turn),
            ErrandDone(errand) => self.reward_errand(&errand.id, turn),
            ErrandLapsed(errand) => self.drop_errand(&errand.id, turn),
            Took(_)
            | NoRoom(_)
            | Left(_)
            | Healed { .. }
            | Wounded { .. }
            | Wielded { .. }
            | Bound { .. }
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
            | Robbed { .. }
            | Rescued
            | Dawn { .. }
            | Renamed { .. }
            | Ended { .. } => {}
        }
    }

    fn react_to_the_pets(&mut self, event: &colony::Event, turn: &mut Turn) {
        let colony::Event::Cared { tasting: Some(tasting), .. } = event else { return };
        let delighted =
            tasting.shared.len() as u32 + u32::from(tasting.reaction == Reaction::Heart);
        for (happened, times) in Trigger::of_a_serving(tasting.treat, delighted) {
            self.stir(happened, times, turn);
        }
    }

    pub(super) fn stir(&mut self, happened: Trigger, times: u32, turn: &mut Turn) {
        let events = self.council.stir(happened, times, self.games.arena.town_mut());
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
        let hero = &mut self.games.hero;
        let pets = &mut self.games.colony;
        match *gift {
            Gift::Rare => {
                self.raise_the_stake();
                self.win_the_stake(turn);
            }
            Gift::Steps(steps) => hero.change_steps_today(0_i8.saturating_add_unsigned(steps)),
            Gift::Map(radius) => turn.note(hero.lift_fog(radius)),
            Gift::Salve(points) => _ = hero.heal(points, turn.now),
            Gift::Meal => _ = pets.add_serving(Need::Energy),
            Gift::Playtime => _ = pets.add_serving(Need::Fun),
            Gift::Treat(points) => _ = Need::BOTH.map(|need| pets.treat_all(need, points)),
            // The council has given these.
            Gift::Coins(_)
            | Gift::Stamp
            | Gift::Prize(_)
            | Gift::Stones(_)
            | Gift::Care(_)
            | Gift::Heads(_)
            | Gift::Recruit(_) => {}
        }
    }
}
