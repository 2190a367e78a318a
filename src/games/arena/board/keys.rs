//! What each of the tab's keys does now, and what the hint bar calls it.

use super::{
    Act, ArenaBoard, Showing,
    hand::{Held, Spot},
};
use crate::{
    games::arena::game::{Command, March, Mason, Town, Unit},
    kit::{
        board::Intent,
        game::DAYS,
        text::{Lang, tr},
    },
};

impl ArenaBoard {
    pub(super) fn press(&mut self, town: &Town, act: Act, lang: Lang) -> Intent<Command> {
        if town.progress().over {
            return Intent::Hidden;
        }
        let is_busy = self.showing.is_page() || self.held.is_some();
        let unit = self.spot.unit(town).filter(|_| !is_busy);
        let offered = |command: Option<Command>| command.map_or(Intent::Hidden, Intent::Do);
        match act {
            Act::Choose if self.showing.is_page() => self.toggle(self.showing),
            Act::Choose => self.choose(town, lang),
            Act::March if is_busy => Intent::Hidden,
            Act::March => match town.misplaced() {
                Some(march) => Intent::Do(March::order(march)),
                None => Intent::Unavailable(tr!(lang, "arena-no-march")),
            },
            Act::Rest => {
                // From the market, it rests a unit that tonight can do without.
                let is_shopping = !is_busy && self.spot.gate().is_none();
                let spare = || town.could_rest().filter(|_| is_shopping && town.day() < DAYS);
                let order = unit.map(|it| it.tag).or_else(spare).map(|unit| Command::Rest { unit });
                offered(order.filter(|order| town.check(order).is_ok()))
            }
            Act::Dismiss => offered(unit.map(|unit| Command::Dismiss { unit: unit.tag })),
            Act::Restock => offered((!is_busy).then_some(Command::Restock)),
            Act::Mend if town.tuning().mason.stones.is_zero() => {
                Intent::Unavailable(tr!(lang, "arena-mason-in-town"))
            }
            Act::Mend => offered((!is_busy && town.repair().is_ok()).then_some(Command::Mend)),
            Act::Aim => Intent::Do(Command::Aim),
            Act::Sums => self.toggle(Showing::Sums(self.gate_in_question(town))),
            Act::Report => self.toggle(Showing::Report(self.gate_in_question(town))),
            Act::Warlord => {
                self.put_back();
                self.toggle(Showing::Warlord)
            }
        }
    }

    /// Whether the hint bar names a key now. The others still work, and the help lists them.
    pub(super) fn is_worth_a_hint(&self, act: Act) -> bool {
        let is_shopping = self.is_browsing && matches!(self.spot, Spot::Stall(_));
        let is_reading = matches!(self.showing, Showing::Report(_));
        match act {
            Act::Choose | Act::Dismiss => true,
            Act::Mend => self.spot.gate().is_none(),
            Act::Rest => self.spot.gate().is_some(),
            Act::Report => self.spot.gate().is_some() && self.held.is_none() && !is_reading,
            Act::Sums | Act::Warlord => is_reading,
            Act::Restock => is_shopping,
            // The guiding line has the one, and the leader's row the other.
            Act::March | Act::Aim => false,
        }
    }

    pub(super) fn key_label(&self, town: &Town, act: Act, lang: Lang) -> Option<String> {
        let unit = self.spot.unit(town);
        match act {
            Act::Choose => Some(tr!(lang, self.choice_label(town, unit))),
            Act::Rest => unit?.resting.then(|| tr!(lang, "arena-label-rouse")),
            Act::Dismiss => {
                let price = town.resale(unit?);
                (!price.is_zero()).then(|| tr!(lang, "arena-label-sell", price))
            }
            Act::Mend => {
                let Mason { stones, price } = town.repair().ok()?;
                Some(tr!(lang, "arena-label-mend", stones, price))
            }
            Act::Restock => {
                town.restock_price().map(|price| tr!(lang, "arena-label-restock", price))
            }
            _ => None,
        }
    }

    fn choice_label(&self, town: &Town, unit: Option<&Unit>) -> &'static str {
        match self.held {
            _ if self.showing.is_page() => "arena-label-close",
            Some(held) if held.is_rune(town) => "arena-label-bind",
            Some(Held::Offer(offer))
                if unit.is_some_and(|it| town.can_join(offer, it.tag).is_ok()) =>
            {
                "arena-label-join"
            }
            Some(Held::Offer(_)) if unit.is_some() => "arena-label-replace",
            Some(Held::Offer(_)) => "arena-label-hire",
            Some(Held::Unit(_)) => "arena-label-post",
            None if self.spot.gate().is_some() && unit.is_none() => "arena-label-market",
            None if unit.is_some() => "arena-label-move",
            None => "arena-label-take",
        }
    }
}
