//! Carries out the laws' gifts to the town. Those for the hero and the pets are only announced here.

use super::{
    council::{Boon, Council},
    law::{Gift, Law, Trigger},
    message::Event,
    prize::Prize,
};
use crate::{
    games::arena::{Cut, Due, Edge, Gate, Perk, Raid, Town, When},
    rules::{Amount, Name, arena::Formation},
};

impl Council {
    /// Gives what a new law gives at once.
    pub(super) fn pass(&mut self, law: &Law, town: &mut Town) -> Vec<Event> {
        law.first_gifts().filter_map(|gift| self.give(&law.id, gift, None, town)).collect()
    }

    /// Gives what the laws owe for something that happened, at a gate or anywhere.
    pub(super) fn stir(
        &mut self,
        happened: Trigger,
        gate: Option<Gate>,
        town: &mut Town,
    ) -> Vec<Event> {
        let laws: Vec<_> = self.laws().collect();
        let mut events = vec![];
        for law in laws {
            let gifts = law.gifts_on(happened);
            events.extend(gifts.filter_map(|gift| self.give(&law.id, gift, gate, town)));
        }
        events
    }

    /// The event tells what was really given. There is none when the gift changes nothing.
    pub(super) fn give(
        &mut self,
        source: &Name,
        gift: &Gift,
        gate: Option<Gate>,
        town: &mut Town,
    ) -> Option<Event> {
        let gave = |gift, gate| Event::Gave { source: source.clone(), gift, gate };
        let as_asked = |gate| gave(gift.clone(), gate);
        match gift {
            Gift::Coins(coins) => town.earn(*coins),
            Gift::Interest(per) => {
                let coins = town.purse().floor().checked_div((*per).into()).filter(|it| *it > 0)?;
                return self.give(source, &Gift::Coins(Amount::whole(coins)), gate, town);
            }
            Gift::Wage(change) => change_wage(*change, town),
            Gift::Stamp if self.is_full_of_stamps() => return Some(self.spare_stamp(town)),
            Gift::Stamp => self.stamps += 1,
            Gift::Prize(rune) => self.prizes.push(Prize::Rune(*rune)),
            Gift::Stones(stones) => return Some(gave(Gift::Stones(mend(*stones, town)?), None)),
            Gift::Care(care) => return Some(gave(Gift::Care(some(town.heal(*care))?), None)),
            Gift::Heads(heads) => return Some(as_asked(Some(reinforce(*heads, town)?))),
            Gift::Recruit(id) => {
                let offer = self.tuning.recruits.get(id)?;
                town.add_offer(offer.ware.clone(), offer.price);
            }
            Gift::Levy(levy) => town.levy(*levy),
            Gift::Tonight(edge) => {
                self.add_boon(source, *edge, gate)?;
                return Some(as_asked(gate));
            }
            Gift::Bury(heads) => {
                return Some(as_asked(Some(thin(Cut::Heads((*heads).into()), town)?)));
            }
            Gift::Halve => return Some(as_asked(Some(thin(Cut::Half, town)?))),
            Gift::CallOff => return Some(as_asked(Some(call_off(town)?))),
            Gift::Strip => _ = town.strip().ok()?,
            Gift::Steps(_)
            | Gift::DailySteps(_)
            | Gift::Capacity(_)
            | Gift::Map(_)
            | Gift::Salve(_)
            | Gift::Sharpen(_)
            | Gift::Meal
            | Gift::Playtime
            | Gift::DailyMeal
            | Gift::Treat(_)
            | Gift::Storm => {}
        }
        Some(as_asked(None))
    }

    pub fn is_full_of_stamps(&self) -> bool {
        self.stamps >= self.tuning.most_stamps
    }

    /// A stamp that the post pays.
    pub(super) fn earn_stamp(&mut self, town: &mut Town) -> Event {
        if self.is_full_of_stamps() {
            return self.spare_stamp(town);
        }
        self.stamps += 1;
        Event::Stamp { stamps: self.stamps }
    }

    fn spare_stamp(&self, town: &mut Town) -> Event {
        town.earn(self.tuning.spare_stamp);
        Event::SpareStamp { most: self.tuning.most_stamps, coins: self.tuning.spare_stamp }
    }

    /// None if the gate has it already.
    fn add_boon(&mut self, source: &Name, edge: Edge, gate: Option<Gate>) -> Option<()> {
        let boon = Boon { gate, perk: Perk { source: source.clone(), edge, when: When::Tonight } };
        let boons = &mut self.today.boons;
        (!boons.contains(&boon)).then(|| boons.push(boon))
    }
}

fn some(amount: Amount) -> Option<Amount> {
    (!amount.is_zero()).then_some(amount)
}

fn change_wage(change: i8, town: &mut Town) {
    let coins = Amount::whole(change.unsigned_abs().into());
    let wage = town.tuning().wage;
    town.set_wage(if change < 0 { wage - coins } else { wage + coins });
}

/// Returns how much of the wall was mended.
fn mend(stones: Amount, town: &mut Town) -> Option<Amount> {
    let before = town.wall();
    town.mend(stones);
    some(town.wall() - before)
}

/// Adds to the smallest horde, and returns its gate.
fn reinforce(heads: u8, town: &mut Town) -> Option<Gate> {
    let hordes = town.units().iter().filter(|it| it.company.troop.formation == Formation::Horde);
    let smallest = hordes.min_by_key(|unit| unit.company.troop.standing())?;
    let (unit, gate) = (smallest.tag, smallest.gate);
    town.reinforce(unit, heads.into()).ok().map(|_| gate)
}

/// Tonight's raided gates, from the least threatened to the most.
fn by_threat(town: &Town) -> Vec<Gate> {
    let threat = |raid: &Raid| raid.troop.standing();
    let mut gates: Vec<_> =
        Gate::EACH.into_iter().filter(|gate| town.tonight(*gate).is_some()).collect();
    gates.sort_by_key(|gate| town.tonight(*gate).map(threat));
    gates
}

fn thin(cut: Cut, town: &mut Town) -> Option<Gate> {
    by_threat(town).into_iter().rev().find(|gate| town.thin(Due::Tonight, *gate, cut).is_ok())
}

fn call_off(town: &mut Town) -> Option<Gate> {
    by_threat(town).into_iter().find(|gate| town.call_off(Due::Tonight, *gate).is_ok())
}
