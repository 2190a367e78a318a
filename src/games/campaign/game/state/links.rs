//! What the tabs owe each other after every move: postage, the hard letter, favours and the hero's haul.

use super::{State, Turn};
use crate::{
    games::campaign::game::{message::Event, prize::Prize, trigger::Trigger},
    rules::Amount,
};

impl State {
    /// Pays whatever the links owe, and brings the scroll and each gate's support up to date.
    pub(super) fn settle(&mut self, turn: &mut Turn) {
        self.pay_postage(turn);
        self.judge_the_hard_letter(turn);
        self.offer_favours(turn);
        self.take_haul(turn);
        self.post_help();
    }

    fn pay_postage(&mut self, turn: &mut Turn) {
        let (paid, clean) = (self.today.clean, self.games.mail.postage().clean);
        if clean <= paid {
            return;
        }
        self.today.clean = clean;
        let tuning = self.council.tuning.clone();
        let coins = tuning.postage * (clean - paid);
        self.town_mut().earn(coins);
        turn.note([Event::Postage { coins }]);
        for _ in tuning.stamps_for(paid)..tuning.stamps_for(clean) {
            self.council.stamps = self.council.stamps.saturating_add(1);
            turn.note([Event::Stamp { stamps: self.council.stamps }]);
        }
        self.stir(Trigger::Letter, clean - paid, turn);
    }

    /// A hard letter must be the first to be tried, since every other knock tells something.
    fn judge_the_hard_letter(&mut self, turn: &mut Turn) {
        let mail = &self.games.mail;
        let is_tried = mail.postage().clean > 0 || !mail.is_flawless();
        let Some(hard) = self.council.today.hard_letters.take_if(|_| is_tried) else { return };
        match mail.reached()[..] {
            [family] if family == hard.rare => self.win_the_stake(turn),
            [family] if family == hard.leaf => self.win_a_leaf(turn),
            _ => {}
        }
    }

    /// Favours wait for the last letter, so that none is taken before all are known.
    fn offer_favours(&mut self, turn: &mut Turn) {
        let families = self.games.mail.reached();
        let today = &mut self.council.today;
        let is_first_time = today.favours.is_empty() && today.thanked.is_empty();
        if self.games.mail.is_finished() && is_first_time && !families.is_empty() {
            today.favours.clone_from(&families);
            turn.note([Event::FavoursOffered(families)]);
        }
    }

    /// Takes in what the hero has brought home.
    fn take_haul(&mut self, turn: &mut Turn) {
        let haul = self.games.hero.take_haul();
        let coins = haul.treasure * self.council.tuning.treasure;
        if !coins.is_zero() {
            self.town_mut().earn(coins);
            self.today.treasure = (self.today.treasure + coins).min(Amount::LIMIT);
            // The hero has told of the treasure itself.
            turn.note((coins != haul.treasure).then_some(Event::Treasure { coins }));
            let leaves = self.council.gold_leaves();
            self.stir(Trigger::Treasure, coins.floor(), turn);
            turn.note((self.council.gold_leaves() > leaves).then_some(Event::GoldLeaf));
        }
        let runes = haul.runes.into_iter().map(Prize::Rune);
        let weapons = haul.weapons.into_iter().map(Prize::Weapon);
        self.council.prizes.extend(runes.chain(weapons));
    }
}
