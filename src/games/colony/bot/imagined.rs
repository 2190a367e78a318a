//! A Picnic whose secrets are made up, and the rule of thumb that plays it to its end.
//!
//! The rule of thumb sees the gauges, but must learn each kind from its reactions, so that a taste has its worth.

use super::{
    belief::Reserve,
    table::{Kinds, TREATS, Table, bit},
};
use crate::rules::{
    colony::{ByNeed, Cause, Form, GROWN_AGE, MAX_GUESTS, Need, Occasion, PERK, Reaction, Wish},
    content::Treat,
};

// What an imagined Picnic is worth: each night lived, each pet grown, each wish granted, and what its gauges have to spare.
const NIGHT_LIVED: u32 = 20;
const GROWN: u32 = 40;
const GRANTED: u32 = 12;
/// What each point that a wish scores adds to that.
const WISH_POINT: u32 = 6;
const MOST_TO_SPARE: u8 = 3;

/// What the rule of thumb gives for one point of a gauge, by the nights that the gauge would last.
const URGENCY: [u32; 6] = [100, 26, 16, 12, 10, 8];
/// What it gives for each kind that a taste strikes out.
const STRUCK_OUT: u32 = 4;
/// And for each step towards a wish.
const STEP: u32 = 12;

/// What has become of the one try at an imagined pet's kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Untried,
    Named,
    Never,
}

/// A pet whose kind and gauges are made up to fit what has been seen.
#[derive(Clone, Copy)]
pub struct Guest {
    pub kind: usize,
    reserves: ByNeed<Reserve>,
    /// The kinds that it might still be taken for.
    suspects: Kinds,
    naming: Naming,
    pub wish: Option<Wish>,
    /// Whether it has had today's meal, and today's playtime.
    pub has_had: ByNeed<bool>,
}

pub struct Day {
    pub number: u8,
    /// By treat.
    pub basket: [bool; TREATS],
    pub servings: ByNeed<u8>,
}

pub struct Picnic<'a> {
    pub table: &'a Table,
    /// The living.
    pub guests: Vec<Guest>,
}

impl Day {
    pub fn pack(&mut self, treats: &[Treat]) {
        for treat in treats {
            self.basket[*treat as usize] = true;
        }
    }
}

/// How much a gauge has use for, and how badly.
#[derive(Clone, Copy, Default)]
struct Want {
    room: u32,
    urgency: u32,
}

impl Want {
    fn worth(self, gain: u32) -> u32 {
        // Only the first point saves a life.
        let gain = gain.min(self.room);
        if gain == 0 { 0 } else { self.urgency + (gain - 1) * self.urgency.min(URGENCY[1]) }
    }
}

impl Guest {
    pub fn new(
        kind: usize,
        reserves: ByNeed<Reserve>,
        suspects: impl Iterator<Item = usize>,
        naming: Naming,
    ) -> Self {
        let suspects = suspects.fold(0, |all, it| all | bit(it));
        Self { kind, reserves, suspects, naming, wish: None, has_had: ByNeed::default() }
    }

    fn is_a_step(&self, table: &Table, treat: Treat, is_its_own: bool) -> bool {
        self.wish.is_some_and(|wish| {
            let would_have_both = self.has_had[treat.need().other()] && !self.has_had[treat.need()];
            let reaction = table.reaction(self.kind, treat);
            wish.counts(Occasion { is_its_own, reaction, would_have_both })
        })
    }

    fn take_a_step(&mut self, gift: u8) {
        let Some(wish) = &mut self.wish else { return };
        wish.done += 1;
        if wish.is_granted() {
            Need::BOTH.into_iter().for_each(|need| self.undergo(need, Cause::Gift { gain: gift }));
        }
    }

    fn want(&self, table: &Table, need: Need, day: u8) -> Want {
        if day == GROWN_AGE {
            return Want::default();
        }
        let Reserve { level, max, .. } = self.reserves[need];
        let (past, to_come) = table.losses[self.kind][need].split_at(day.into());
        let lasts_until = level.saturating_add(past[past.len() - 1]);
        let nights = to_come.iter().take_while(|lost| **lost < lasts_until).count();
        let lacking = (to_come[to_come.len() - 1] + 1).saturating_sub(lasts_until);
        let urgency = URGENCY[nights.min(URGENCY.len() - 1)];
        Want { room: lacking.min(max - level).into(), urgency }
    }

    fn undergo(&mut self, need: Need, cause: Cause) {
        let reserve = &mut self.reserves[need];
        reserve.level = reserve.appetite.after(cause, reserve.level, reserve.max);
    }

    fn loves(&self, need: Need, treat: Treat) -> bool {
        self.reserves[need].appetite.favourite == Some(treat)
    }

    /// What the rule of thumb expects of serving it, to this guest alone.
    fn own_worth(&self, table: &Table, need: Need, treat: Treat, want: Want) -> u32 {
        if self.naming == Naming::Named && self.reserves[need].appetite.fills {
            return want.worth(u32::MAX);
        }
        let plain = want.worth(Reaction::Shrug.portion().into());
        let loved = want.worth((Reaction::Heart.portion() + table.bonus).into());
        if self.naming == Naming::Named {
            let portion = table.reaction(self.kind, treat).portion();
            return if self.loves(need, treat) { loved } else { want.worth(portion.into()) };
        }
        let all = self.suspects.count_ones().max(1);
        let lovers = (self.suspects & table.lovers[treat as usize]).count_ones();
        let frowners = (self.suspects & table.frowners[treat as usize]).count_ones();
        let others = all.saturating_sub(lovers + frowners);
        let struck_out =
            (all * all).saturating_sub(lovers * lovers + frowners * frowners + others * others);
        plain + ((loved - plain) * lovers + STRUCK_OUT * struck_out) / all
    }
}

impl Picnic<'_> {
    pub fn serve(&mut self, served: usize, treat: Treat) {
        let need = treat.need();
        let bonus = self.table.bonus;
        for (place, guest) in self.guests.iter_mut().enumerate() {
            let loves = guest.loves(need, treat);
            let is_a_step = guest.is_a_step(self.table, treat, place == served);
            if place == served {
                guest.has_had[need] = true;
                let bonus = if loves { bonus } else { 0 };
                let roll = self.table.reaction(guest.kind, treat).portion();
                guest.undergo(need, Cause::Served { roll, treat: Some(treat), bonus });
                guest.suspects &= self.table.alike(guest.kind, treat);
            } else if loves && guest.naming == Naming::Named {
                guest.undergo(need, Cause::Shared { bonus });
            }
            if place.abs_diff(served) == 1 {
                guest.undergo(need, Cause::Neighbour);
            }
            if is_a_step {
                guest.take_a_step(self.table.gift);
            }
        }
        self.name_if_sure(served);
    }

    /// What it is worth once all these days are played.
    pub fn play_out(&mut self, days: &[Day]) -> u32 {
        let mut worth = 0;
        for day in days {
            for need in Need::BOTH {
                for _ in 0..day.servings[need] {
                    let Some((place, treat)) = self.choose(day, need) else { return worth };
                    self.serve(place, treat);
                }
            }
            if day.number < GROWN_AGE {
                self.sleep(day.number);
                worth += NIGHT_LIVED * self.guests.len() as u32;
            }
        }
        let wishes = self.guests.iter().filter_map(|guest| guest.wish);
        let granted = GRANTED + WISH_POINT * u32::from(self.table.points);
        worth += granted * wishes.filter(|wish| wish.is_granted()).count() as u32;
        for ByNeed { energy, fun } in self.guests.iter().map(|guest| guest.reserves) {
            worth +=
                GROWN + u32::from(energy.level.min(MOST_TO_SPARE) + fun.level.min(MOST_TO_SPARE));
        }
        worth
    }

    fn name_if_sure(&mut self, place: usize) {
        let guest = self.guests[place];
        if guest.naming != Naming::Untried || guest.suspects.count_ones() > 1 {
            return;
        }
        self.guests[place].naming = Naming::Named;
        for other in (0..self.guests.len()).filter(|other| *other != place) {
            self.guests[other].suspects &= !bit(guest.kind);
            self.name_if_sure(other);
        }
    }

    /// The serving that does most for those who want it most.
    fn choose(&self, day: &Day, need: Need) -> Option<(usize, Treat)> {
        let mut wants = [Want::default(); MAX_GUESTS];
        for (want, guest) in wants.iter_mut().zip(&self.guests) {
            *want = guest.want(self.table, need, day.number);
        }
        let treats = if need == Need::Energy { Treat::DISHES } else { Treat::TOYS };
        let mut best = None;
        for treat in treats.into_iter().filter(|treat| day.basket[*treat as usize]) {
            for served in 0..self.guests.len() {
                let worth = self.worth_of(served, need, treat, &wants);
                if best.is_none_or(|(most, _)| worth > most) {
                    best = Some((worth, (served, treat)));
                }
            }
        }
        best.map(|(_, serving)| serving)
    }

    fn worth_of(&self, served: usize, need: Need, treat: Treat, wants: &[Want]) -> u32 {
        let mut worth = self.guests[served].own_worth(self.table, need, treat, wants[served]);
        // The meal comes first, and is half of a radiant wish's step.
        let wants_both = |wish: Wish| wish.form == Form::Radiant && !wish.is_granted();
        if need == Need::Energy && self.guests[served].wish.is_some_and(wants_both) {
            worth += STEP / 2;
        }
        for (place, guest) in self.guests.iter().enumerate() {
            worth += STEP * u32::from(guest.is_a_step(self.table, treat, place == served));
            if place != served && guest.naming == Naming::Named {
                let share = if guest.loves(need, treat) { self.table.bonus } else { 0 };
                let perks = place.abs_diff(served) == 1 && guest.reserves[need].appetite.perks;
                worth +=
                    wants[place].worth(u32::from(share) + u32::from(if perks { PERK } else { 0 }));
            }
        }
        worth
    }

    fn sleep(&mut self, night: u8) {
        let night = usize::from(night);
        self.guests.retain_mut(|guest| {
            guest.has_had = ByNeed::default();
            for need in Need::BOTH {
                let losses = &self.table.losses[guest.kind][need];
                let level = &mut guest.reserves[need].level;
                *level = level.saturating_sub(losses[night] - losses[night - 1]);
            }
            guest.reserves.energy.level > 0 && guest.reserves.fun.level > 0
        });
    }
}
