//! What the keys are called on the campaign's screens, and how advice and hints point to them.

use super::{change::next_loss, hall::Hall, ledger::Ledger, menus::Topic, room::Room};
use crate::{
    games::{
        arena::Town,
        campaign::{
            game::{Order, View},
            text::law_name,
        },
    },
    kit::{
        board::{Global, InMenu, KeyHint, Voice},
        game::Tab,
        text::{Lang, Say, tr},
    },
};

/// What the town's key opens now.
pub fn town_label(view: &View, lang: Lang) -> String {
    Room::first(view).say(lang).to_lowercase()
}

/// None when nothing in town is waiting.
pub fn waiting_advice(view: &View, tab: Tab, voice: Voice) -> Option<String> {
    let (lang, key) = (voice.lang, voice.key(Global::Town));
    let could_dare = || {
        // It costs every later night, so only a town that is ahead is tempted.
        let is_ahead = |town: Town| town.loss().is_zero() && next_loss(&town).is_zero();
        tab == Tab::Arena && !view.town.is_dared() && view.after(&Order::Dare).is_ok_and(is_ahead)
    };
    match (Room::first(view), view.pupil()) {
        (Room::Draft, _) => Some(tr!(lang, "hall-advice-charter", key)),
        (Room::Favours, _) => Some(tr!(lang, "hall-advice-favour", key)),
        (_, Some(pet)) => Some(tr!(lang, "hall-advice-knack", name = pet.name, key)),
        _ if view.council.can_gild() => Some(tr!(lang, "hall-advice-gilding", key)),
        _ if tab == Tab::Arena && could_be_rescued(view) => {
            Some(tr!(lang, "hall-advice-rescue", key))
        }
        _ => could_dare().then(|| tr!(lang, "hall-advice-dare", key)),
    }
}

/// Whether the wall falls tonight, and an order in town would help.
fn could_be_rescued(view: &View) -> bool {
    let is_help = |order: &Order| {
        matches!(order, Order::Guard(_) | Order::Forge { .. } | Order::Mend | Order::Move { .. })
    };
    let helps = |town: &Town| town.wall() + view.town.loss() > view.town.wall() + town.loss();
    view.town.loss() >= view.town.wall() && view.options(is_help).iter().any(|(_, it)| helps(it))
}

/// The key and the entry that give an order.
pub fn way_to(view: &View, order: &Order, voice: Voice) -> Option<String> {
    let (lang, key) = (voice.lang, voice.key(Global::Town));
    let entry = match *order {
        Order::Charter { number, place } => {
            let charter = view.council.today.offer.get(number.checked_sub(1)?)?;
            let place = place.unwrap_or(view.council.scroll.choices());
            return Some(tr!(
                lang,
                "hall-way-charter",
                key,
                name = law_name(&charter.law.id, lang),
                place
            ));
        }
        Order::Pass => tr!(lang, "hall-pass", coins = view.council.tuning.prices.pass),
        Order::Favour(family) => family.surname().to_string(),
        _ => {
            let ledger = Ledger::of(view, lang);
            ledger.entry(ledger.place_of(order, view)?)?.label.clone()
        }
    };
    let Some(topic) = Topic::of(order, view) else {
        return Some(tr!(lang, "screen-way-menu", key, entry));
    };
    let menu = topic.menu(view, lang)?;
    Some(tr!(lang, "hall-way-menu", key, entry, answer = menu.label_of(&|given| given == order)?))
}

impl Hall {
    pub fn hints(&self, view: &View, voice: Voice) -> Vec<KeyHint> {
        use Global::{Back, Down, Left, Right, Town, Up};
        let lang = voice.lang;
        let enter = |label: &str| voice.hint_as(InMenu::Choose, tr!(lang, label));
        let arrows = |keys: &[Global], label: &str| voice.arrows(keys, tr!(lang, label));
        let mut hints = match self.room {
            Room::Dawn if Room::first(view) == Room::Draft => return vec![enter("hall-to-draft")],
            Room::Dawn => return vec![enter("hall-to-day")],
            Room::Draft if self.placing.is_some() => {
                let moving = arrows(&[Left, Right], "hall-place");
                return vec![moving, enter("hall-write"), voice.hint(Back)];
            }
            Room::Draft => vec![arrows(&[Left, Right], "hall-look"), enter("hall-choose")],
            Room::Favours => vec![arrows(&[Up, Down], "hall-look"), enter("hall-choose")],
            Room::Town => {
                let deed = Ledger::of(view, lang).entry(self.selected).and_then(|it| it.deed());
                let order = deed.map(|_| enter("hall-open"));
                let look = arrows(&[Left, Right, Up, Down], "hall-look");
                return [look].into_iter().chain(order).chain([voice.hint(Back)]).collect();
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
