//! The orders that have one price and nothing to choose. Each asks before it is paid for.

use super::change::changes;
use crate::{
    games::campaign::game::{Link, MOST_PLACES, Order, Pet, View},
    kit::{
        board::Menu,
        text::{Lang, Say, tr},
    },
    rules::Amount,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ware {
    Mason,
    Infirmary,
    Redraft,
    Widen,
}

pub(super) struct Purchase {
    pub order: Order,
    pub label: String,
    pub about: String,
    pub price: String,
}

impl Purchase {
    /// None while it has nothing to work on.
    pub fn of(ware: Ware, view: &View, lang: Lang) -> Option<Self> {
        let (council, town) = (&view.council, &view.town);
        let tuning = &council.tuning;
        let (serves, sells) = (view.is_open(Link::Services), view.is_open(Link::Purchases));
        let has_patients =
            !town.wounds().is_zero() || view.helpers.pets.iter().any(Pet::is_in_need);
        let stamp = || tr!(lang, "hall-stamps", stamps = 1);
        let coins = |coins: Amount| tr!(lang, "hall-coins", coins);
        let (order, label, about, price) = match ware {
            Ware::Mason if serves && town.wall() < town.tuning().wall => {
                let about = tr!(lang, "hall-about-mason", stones = tuning.stones);
                (Order::Mend, "hall-mason", about, stamp())
            }
            Ware::Infirmary if serves && has_patients => {
                (Order::Heal, "hall-infirmary", about_infirmary(view, lang), stamp())
            }
            Ware::Redraft if sells => {
                let about = tr!(lang, "hall-about-redraft", rise = tuning.prices.draft_rise);
                (Order::Redraft, "hall-redraft", about, coins(council.draft_price()))
            }
            Ware::Widen if sells && council.scroll.places < MOST_PLACES => {
                let about = tr!(lang, "hall-about-widen");
                (Order::Widen, "hall-widen", about, coins(tuning.prices.place))
            }
            _ => return None,
        };
        Some(Self { order, label: tr!(lang, label), about, price })
    }

    pub fn menu(self, lang: Lang) -> Menu<Order> {
        let pay = tr!(lang, "hall-pay", price = self.price);
        Menu::new(self.label).intro(self.about).command(pay, self.order)
    }
}

fn about_infirmary(view: &View, lang: Lang) -> String {
    let (care, treat) = (view.council.tuning.care, view.council.tuning.treat);
    let mut about = tr!(lang, "hall-about-infirmary", care, treat);
    for change in changes(view, &Order::Heal, lang) {
        about += &format!(" {}.", change.say(lang));
    }
    about
}
