//! The turn of the day: the battle, the night on the other tabs, and the next dawn.

use super::{Night, State, Turn};
use crate::{
    games::{
        arena::Gate,
        campaign::game::{
            council::Today,
            law::{Privilege, Trigger},
            mascot::Mascot,
            message::Event,
            tuning::Link,
        },
        colony,
        minigames::Minigames,
    },
    kit::game::{AnyEvent, AnyRefusal, Applied, DAYS, Tab},
    rules::{Amount, Keyword, Name, Timestamp, colony::Need},
};

impl State {
    pub fn end_day(&mut self, now: Timestamp) -> Applied {
        let mut turn = Turn::at(now);
        let is_last_day = self.town().day() == DAYS;
        let mut night = self.fight(&mut turn)?;
        // No morning follows the fall of the wall.
        let wakes = !self.town().progress().lost || is_last_day;
        let sleep = if wakes { self.sleep(now) } else { vec![] };
        turn.note(sleep.iter().cloned());
        night.deaths = sleep.iter().filter_map(death).collect();
        for Mascot { name, gate, .. } in self.mascots() {
            if night.deaths.contains(&name) {
                self.tell([Event::Memorial { name, gate }], &mut turn);
            }
        }
        self.nights.push(night.clone());
        self.today = Night::default();
        self.council.today = Today::default();
        if self.town().progress().over {
            self.council.errands.clear();
            self.result = Some(self.breakdown());
        } else {
            sleep.iter().for_each(|event| self.react(event, &mut turn));
            self.look_back_on(&night, &mut turn);
            self.dawn(&mut turn);
        }
        Ok(turn.events)
    }

    /// The battle at the gates. A hero who stood guard takes the wounds home.
    fn fight(&mut self, turn: &mut Turn) -> Result<Night, AnyRefusal> {
        let wall = self.town().wall();
        let champion = self.champion();
        let guard = self.council.guard.filter(|_| champion.is_some());
        let slain = Gate::ALL.iter().map(|gate| self.town().forecast(*gate).slain).sum();

        turn.note(self.games.apply(&Minigames::end_day(Tab::Arena), turn.now)?);
        if let (Some(gate), Some(before)) = (guard, champion) {
            let after = self.town().support(gate).champion.as_ref().unwrap_or(&before);
            let wounds = (before.vitality - after.vitality).ceil();
            turn.note(self.games.hero.wound(wounds, turn.now));
            self.tire(before.name, turn);
        }
        Ok(Night {
            wall: self.town().wall(),
            purse: self.town().purse(),
            loss: wall - self.town().wall(),
            slain,
            letters: self.games.mail.postage().letters,
            guard,
            walked: self.games.hero.has_walked(),
            ..self.today.clone()
        })
    }

    /// Takes the guard's price from tomorrow's walk.
    fn tire(&mut self, name: Name, turn: &mut Turn) {
        let steps = self.council.guard_price();
        if steps > 0 && !self.town().progress().over {
            self.games.hero.change_steps_tomorrow(0_i8.saturating_sub_unsigned(steps));
            self.tell([Event::Tired { name, steps }], turn);
        }
    }

    /// Ends the day on the three tabs behind the wall.
    fn sleep(&mut self, now: Timestamp) -> Vec<AnyEvent> {
        if let Some(name) = Mascot::lone(&self.mascots()).map(|lone| lone.name.clone()) {
            // With nobody to choose between, care is no decision. What was already given is refused.
            for care in Need::BOTH.map(|need| colony::Command::care(need, name.clone())) {
                let _ = self.games.apply(&care.into(), now);
            }
        }
        let mut events = vec![];
        for tab in [Tab::Colony, Tab::Hero, Tab::Mail] {
            // Only a colony that has died out refuses.
            let ended = self.games.apply(&Minigames::end_day(tab), now);
            events.extend(ended.unwrap_or_default());
        }
        events
    }

    /// What the battle leaves to the morning: the pets' fright, and the laws' gifts.
    fn look_back_on(&mut self, night: &Night, turn: &mut Turn) {
        let losses = self.town().nights().last().map(|night| night.losses).unwrap_or_default();
        for (gate, loss) in Gate::EACH.into_iter().zip(losses) {
            match loss {
                Some(Amount::ZERO) => self.stir(Trigger::GateHeld, Some(gate), turn),
                Some(_) => self.frighten(gate, turn),
                None => {}
            }
        }
        if night.loss.is_zero() {
            self.stir(Trigger::AllHeld, None, turn);
        }
        self.stir(Trigger::Slain(night.slain), None, turn);
        if night.guard.is_some() {
            self.stir(Trigger::Guarded, night.guard, turn);
        }
    }

    fn frighten(&mut self, gate: Gate, turn: &mut Turn) {
        let fright = self.council.tuning.fright;
        // It is morning already, and a pet that was no mascot last night saw nothing.
        let was_a_mascot = self.council.tuning.opens(Link::Mascots) < self.town().day();
        if was_a_mascot && !self.council.has(Privilege::Fearless) {
            turn.note(self.games.colony.frighten(gate as usize, fright));
        }
    }

    pub(super) fn dawn(&mut self, turn: &mut Turn) {
        let day = self.town().day();
        let tuning = self.council.tuning.clone();
        let opened = Link::ALL.iter().copied().filter(|link| tuning.opens(*link) == day);
        self.tell(opened.map(Event::Opened), turn);
        self.stir(Trigger::Dawn, None, turn);
        if tuning.drafts.contains(&day) {
            self.council.today.offer = self.deck.draft(day, self.council.build());
            self.tell([Event::Drafted], turn);
        }
        self.settle(turn);
    }
}

fn death(event: &AnyEvent) -> Option<Name> {
    match event.get()? {
        colony::Event::Died { name, .. } => Some(name.clone()),
        _ => None,
    }
}
