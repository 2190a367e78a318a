//! What the keys are called on the campaign's screens, and how a hint names an order.

use super::{entry::Deed, forge, hall::Hall, ledger::Ledger, room::Room};
use crate::{
    games::campaign::{
        game::{Order, View},
        text::law_name,
    },
    kit::{
        board::{Global, InMenu, KeyHint, Voice},
        text::{Lang, Say, tr},
    },
};

/// What the town's key opens now.
pub fn town_label(view: &View, lang: Lang) -> String {
    Room::first(view).say(lang).to_lowercase()
}

/// None when no charter or favour is waiting.
pub fn waiting_advice(view: &View, voice: Voice) -> Option<String> {
    let key = voice.key(Global::Town);
    match Room::first(view) {
        Room::Draft => Some(tr!(voice.lang, "hall-advice-charter", key)),
        Room::Favours => Some(tr!(voice.lang, "hall-advice-favour", key)),
        _ => None,
    }
}

/// The key and the entry that give an order.
pub fn way_to(view: &View, order: Order, voice: Voice) -> Option<String> {
    let lang = voice.lang;
    let entry = match order {
        Order::Charter(number) => {
            law_name(&view.council.today.offer.get(number.checked_sub(1)?)?.law.id, lang)
        }
        Order::Favour(family) => family.surname().to_string(),
        Order::Forge { prize, .. } => {
            let menu = forge::menu(view, lang);
            let unit = menu.label_of(&|given| *given == order)?;
            let prize = view.council.prizes.get(prize.checked_sub(1)?)?;
            return Some(tr!(lang, "hall-way-forge", key = voice.key(Global::Town), prize, unit));
        }
        Order::Guard(_) | Order::Heal | Order::Mend => {
            let ledger = Ledger::of(view, lang);
            ledger.entry(ledger.place_of(order)?)?.label.clone()
        }
    };
    Some(tr!(lang, "screen-way-menu", key = voice.key(Global::Town), entry))
}

impl Hall {
    pub fn hints(&self, view: &View, voice: Voice) -> Vec<KeyHint> {
        use Global::{Back, Book, Down, Left, Right, Town, Up};
        let lang = voice.lang;
        let enter = |label: &str| voice.hint_as(InMenu::Choose, tr!(lang, label));
        let arrows = |keys: &[Global], label: &str| voice.arrows(keys, tr!(lang, label));
        let mut hints = match self.room {
            Room::Dawn if Room::first(view) == Room::Draft => return vec![enter("hall-to-draft")],
            Room::Dawn => return vec![enter("hall-to-day")],
            Room::Draft => vec![arrows(&[Left, Right], "hall-look"), enter("hall-take-charter")],
            Room::Favours => vec![arrows(&[Up, Down], "hall-look"), enter("hall-take-favour")],
            Room::Town => {
                let ledger = Ledger::of(view, lang);
                let order = ledger.entry(self.selected).and_then(|entry| {
                    let label = match entry.offers? {
                        Deed::Forge | Deed::Enter(_) => "hall-open",
                        Deed::Give(_) => "hall-order",
                    };
                    entry.refusal.is_none().then(|| enter(label))
                });
                let look = arrows(&[Left, Right, Up, Down], "hall-look");
                return [look]
                    .into_iter()
                    .chain(order)
                    .chain([voice.hint(Book), voice.hint(Back)])
                    .collect();
            }
            Room::Ending | Room::Score | Room::Epilogue => {
                let retry = view.progress.lost.then(|| enter("campaign-retry-night"));
                return [arrows(&[Left, Right], "hall-page")].into_iter().chain(retry).collect();
            }
        };
        let next = self.room.next(view).map(|room| room.say(lang).to_lowercase());
        hints.extend(next.map(|label| voice.hint_as(Town, label)));
        hints.push(voice.hint_as(Back, tr!(lang, "hall-later")));
        hints
    }
}
