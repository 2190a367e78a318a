//! What the tabs owe each other after every move: postage, favours, knacks and the hero's haul.

use super::{State, Turn};
use crate::{
    games::campaign::game::{
        law::Trigger, mascot::Mascot, message::Event, prize::Prize, tuning::Link,
    },
    rules::Amount,
};

impl State {
    /// Pays whatever the open links owe, and brings each gate's support up to date.
    pub(super) fn settle(&mut self, turn: &mut Turn) {
        if self.council.is_open(Link::Postage, self.town()) {
            self.pay_postage(turn);
            self.offer_favours(turn);
        }
        if self.council.is_open(Link::Errands, self.town()) {
            self.post_errands(turn);
        }
        self.take_haul(turn);
        let helpers = self.helpers();
        self.council.post(self.games.arena.town_mut(), &helpers);
    }

    fn pay_postage(&mut self, turn: &mut Turn) {
        let postage = self.games.mail.postage();
        let paid = self.today.clean;
        if postage.clean <= paid {
            return;
        }
        self.today.clean = postage.clean;
        let tuning = self.council.tuning.clone();
        let coins = tuning.postage * (postage.clean - paid);
        self.town_mut().earn(coins);
        self.tell([Event::Postage { coins }], turn);
        for _ in tuning.stamps_for(paid)..tuning.stamps_for(postage.clean) {
            let earned = self.council.earn_stamp(self.games.arena.town_mut());
            self.tell([earned], turn);
        }
        for _ in paid..postage.clean {
            self.stir(Trigger::CleanLetter, None, turn);
        }
        if postage.clean == postage.letters {
            self.stir(Trigger::PerfectRound, None, turn);
        }
    }

    /// Favours wait for the last letter, so that none is taken before all are known.
    fn offer_favours(&mut self, turn: &mut Turn) {
        let families = self.games.mail.reached();
        let today = &mut self.council.today;
        let is_first_time = today.favours.is_empty() && today.thanked.is_empty();
        if self.games.mail.is_finished() && is_first_time && !families.is_empty() {
            today.favours.clone_from(&families);
            self.tell([Event::FavoursOffered(families)], turn);
        }
    }

    /// Says what a naming has won or lost, by comparing the mascots with what they were.
    pub(super) fn announce_knacks(&mut self, before: &[Mascot], turn: &mut Turn) {
        let tuning = self.council.tuning.clone();
        if !self.council.is_open(Link::Mascots, self.town()) {
            return;
        }
        for mascot in self.mascots().into_iter().filter(|mascot| !before.contains(mascot)) {
            let knack = mascot.knack(&tuning);
            let Mascot { name, gate, .. } = mascot;
            let event = match knack {
                Some(perk) => Event::Knack { name, gate, perk },
                None => Event::KnackForfeited { name, gate },
            };
            self.tell([event], turn);
        }
    }

    /// Takes in what the hero has brought home.
    fn take_haul(&mut self, turn: &mut Turn) {
        let haul = self.games.hero.take_haul();
        let coins = haul.treasure * self.council.tuning.treasure;
        if !coins.is_zero() {
            let is_first_today = self.today.treasure.is_zero();
            self.town_mut().earn(coins);
            self.today.treasure = (self.today.treasure + coins).min(Amount::LIMIT);
            self.tell([Event::Treasure { coins }], turn);
            // Otherwise it would pay to carry a haul home one piece at a time.
            if is_first_today {
                self.stir(Trigger::Treasure, None, turn);
            }
        }
        let runes = haul.runes.into_iter().map(Prize::Rune);
        let weapons = haul.weapons.into_iter().map(Prize::Weapon);
        for prize in runes.chain(weapons) {
            self.council.prizes.push(prize.clone());
            self.tell([Event::Brought(prize)], turn);
        }
    }
}
