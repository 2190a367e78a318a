//! The turn of the day: the battle, the night on the other tabs, and the next dawn.

use super::{Night, State, Turn};
use crate::{
    games::{
        arena::Gate,
        campaign::game::{council::Today, message::Event, trigger::Trigger, tuning::Link},
        minigames::Minigames,
    },
    kit::game::{AnyEvent, AnyRefusal, Applied, DAYS, Tab},
    rules::{Amount, Keyword, Name, Timestamp},
};

impl State {
    pub fn end_day(&mut self, now: Timestamp) -> Applied {
        let mut turn = Turn::at(now);
        let is_last_day = self.town().day() == DAYS;
        let is_dared = self.town().is_dared();
        let fells_leader = self.town().fells_leader();
        let night = self.fight(&mut turn)?;
        // No morning follows the fall of the wall.
        let wakes = !self.town().progress().lost || is_last_day;
        let sleep = if wakes { self.sleep(now) } else { vec![] };
        turn.note(sleep.iter().cloned());
        self.nights.push(night.clone());
        self.today = Night::default();
        self.council.today = Today::default();
        let holds_a_dare = is_dared && night.loss.is_zero();
        self.stir(Trigger::DareHeld, holds_a_dare.into(), &mut turn);
        turn.note((is_dared && !holds_a_dare).then_some(Event::DareFailed));
        if self.town().progress().over {
            self.result = Some(self.breakdown());
            return Ok(turn.events);
        }
        for _ in [holds_a_dare, fells_leader].into_iter().filter(|has_paid| *has_paid) {
            self.win_the_stake(&mut turn);
        }
        if holds_a_dare {
            self.win_a_leaf(&mut turn);
        }
        sleep.iter().for_each(|event| self.react(event, &mut turn));
        self.look_back_on(&night, &mut turn);
        self.stir(Trigger::Dawn, 1, &mut turn);
        self.dawn(&mut turn);
        Ok(turn.events)
    }

    /// The battle at the gates. A hero who stood guard takes the wounds home.
    fn fight(&mut self, turn: &mut Turn) -> Result<Night, AnyRefusal> {
        let town = self.town();
        let wall = town.wall();
        let boost = town.reading(town.warlord().gate).boost();
        let glory = self.council.tuning.honours.glory.earned_by(town);
        let raided = Gate::EACH.into_iter().filter(|gate| town.tonight(*gate).is_some());
        let peak = raided.map(|gate| town.reading(gate).total()).max().unwrap_or_default();
        let champion = self.champion();
        let guard = self.council.guard.filter(|_| champion.is_some());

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
            guard,
            walked: self.games.hero.has_walked(),
            boost: boost.min(Amount::LIMIT),
            glory,
            peak: peak.hundredths() / 100,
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
        let mut events = vec![];
        for tab in [Tab::Colony, Tab::Hero, Tab::Mail] {
            // Only a colony that has died out refuses.
            let ended = self.games.apply(&Minigames::end_day(tab), now);
            events.extend(ended.unwrap_or_default());
        }
        events
    }

    /// What the battle does for the charters.
    fn look_back_on(&mut self, night: &Night, turn: &mut Turn) {
        let record = self.town().nights().last().copied().unwrap_or_default();
        let held = record.losses.into_iter().filter(|loss| *loss == Some(Amount::ZERO)).count();
        self.stir(Trigger::GateHeld, held as u32, turn);
        self.stir(Trigger::Breach, (!night.loss.is_zero()).into(), turn);
        self.stir(Trigger::Slain, record.slain, turn);
        self.stir(Trigger::Guarded, night.guard.is_some().into(), turn);
    }

    pub(super) fn dawn(&mut self, turn: &mut Turn) {
        let day = self.town().day();
        let opened = Link::ALL.iter().filter(|link| self.council.tuning.opens(**link) == day);
        turn.note(opened.copied().map(Event::Opened));
        self.draft(self.council.scroll.to_reprint(day).cloned());
        turn.note([Event::Drafted]);
        self.raise_the_stake();
        self.council.today.hard_letters = self.games.mail.hard_letters();
        self.post_errands(turn);
        self.settle(turn);
    }
}
