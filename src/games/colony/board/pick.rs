//! Choosing a dish, a toy, a kind or a wish at the Picnic. A key offers the likeliest, and the same key again settles on it.

use super::{Act, menus::bar_to_guessing};
use crate::{
    games::colony::{
        game::{Command, PetView, View},
        text::{doom, objection},
    },
    kit::{
        board::{Direction, Intent, cycled},
        game::DAYS,
        text::{Lang, Say},
    },
    rules::{
        colony::{Form, Need, Reaction},
        content::Treat,
    },
};

/// The choice that is on offer, and waits to be confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Treat(Treat),
    /// By its place among the view's kinds.
    Kind(usize),
    Wish(Form),
}

/// What a key does about a choice.
pub enum Answer {
    Offer(Pick),
    Settle(Intent<Command>),
    /// Says why the pet cannot be of that kind, and offers the next.
    Object(String, Pick),
    /// Goes to a pet that waits for a name or a wish, which ending the day would overlook.
    Turn(usize),
}

impl Pick {
    /// What a hinted command would choose.
    pub fn of(view: &View, command: &Command) -> Option<Self> {
        view.picnic.as_ref()?;
        match command {
            Command::Guess(_, kind) => {
                view.kinds.iter().position(|it| it.name == *kind).map(Self::Kind)
            }
            Command::Raise(_, form) => Some(Self::Wish(*form)),
            _ => command.treat().map(Self::Treat),
        }
    }

    /// Everything of its sort that can be chosen for a pet now.
    pub fn options(self, view: &View, pet: &PetView) -> Vec<Self> {
        match (self, &pet.guest) {
            (Self::Treat(_), Some(_)) if pet.is_alive() => {
                let left = Need::BOTH.into_iter().filter(|need| view.care_left[*need]);
                left.flat_map(|need| view.basket(need)).map(Self::Treat).collect()
            }
            (Self::Wish(_), _) => pet.offers().iter().map(|wish| Self::Wish(wish.form)).collect(),
            (Self::Kind(_), Some(guest)) if bar_to_guessing(pet).is_none() => {
                guest.suspects.iter().copied().map(Self::Kind).collect()
            }
            _ => vec![],
        }
    }

    /// The next option, or the one before.
    pub fn beside(self, view: &View, pet: &PetView, direction: Direction) -> Self {
        let options = self.options(view, pet);
        let place = options.iter().position(|option| *option == self);
        place.map_or(self, |place| options[cycled(place, direction.sign(), options.len())])
    }

    pub fn command(self, view: &View, pet: &PetView) -> Command {
        match self {
            Self::Treat(treat) => Command::serve(pet.name.clone(), treat),
            Self::Kind(kind) => Command::Guess(pet.name.clone(), view.kinds[kind].name.clone()),
            Self::Wish(form) => Command::Raise(pet.name.clone(), form),
        }
    }

    /// The key that offers it.
    fn act(self) -> Act {
        match self {
            Self::Treat(treat) => Act::giving(treat.need()),
            Self::Kind(_) => Act::Guess,
            Self::Wish(_) => Act::Tend,
        }
    }
}

/// The care that a pet lacks most, of what is left today. None on Classic's last day, when care changes nothing.
pub fn most_needed(view: &View, pet: &PetView) -> Option<Need> {
    if view.progress.day == DAYS && view.picnic.is_none() {
        return None;
    }
    let left = Need::BOTH.into_iter().filter(|need| view.care_left[*need]);
    left.min_by_key(|need| {
        let by_morning = pet.numbers().map(|it| it.now[*need].saturating_sub(it.tonight[*need]));
        (by_morning, pet.moods.map(|moods| moods[*need]))
    })
}

/// What Enter does once all is given. A campaign's day is the other tabs' too, so only its own key ends it.
pub fn nothing_left(view: &View) -> Intent<Command> {
    if view.in_campaign { Intent::Hidden } else { Intent::EndDay }
}

/// Answers Enter, or the key that feeds, plays or names, while `pick` is on offer.
pub fn answer(view: &View, pet: &PetView, pick: Option<Pick>, act: Act, lang: Lang) -> Answer {
    if let Some(pick) = pick.filter(|pick| act == Act::Tend || act == pick.act()) {
        return settling(view, pet, pick, lang);
    }
    match act {
        Act::Feed => serving(view, pet, Need::Energy),
        Act::Play => serving(view, pet, Need::Fun),
        Act::Tend if let Some(wish) = pet.offers().first() => Answer::Offer(Pick::Wish(wish.form)),
        Act::Tend if !pet.is_sure() => match most_needed(view, pet) {
            Some(need) => serving(view, pet, need),
            None => match view.pets.iter().position(PetView::is_waiting) {
                Some(place) => Answer::Turn(place),
                None => Answer::Settle(nothing_left(view)),
            },
        },
        _ => naming(view, pet, lang),
    }
}

/// A kind that the pet's own clues rule out never costs it its one try.
pub fn settling(view: &View, pet: &PetView, pick: Pick, lang: Lang) -> Answer {
    if let Pick::Kind(kind) = pick
        && let Some(why) = objection(pet, &view.kinds[kind], lang)
    {
        return Answer::Object(why, pick.beside(view, pet, Direction::Right));
    }
    Answer::Settle(Intent::Do(pick.command(view, pet)))
}

pub fn serving(view: &View, pet: &PetView, need: Need) -> Answer {
    // Of equals the last is the greatest, and the basket's first is wanted.
    let best = view.basket(need).into_iter().rev().max_by_key(|treat| promise(view, pet, *treat));
    match best.filter(|_| pet.is_alive() && view.care_left[need]) {
        Some(treat) => Answer::Offer(Pick::Treat(treat)),
        // The rules say why not.
        None => Answer::Settle(Intent::Do(Command::care(need, pet.name.clone()))),
    }
}

/// How many other pets a treat would help through the night, how many wishes it would bring nearer, how many
/// pets are sure to love it, and then how many of this pet's kinds it would tell apart.
fn promise(view: &View, pet: &PetView, treat: Treat) -> [usize; 4] {
    let fits = pet.guest.iter().flat_map(|guest| &guest.fits);
    let reactions: Vec<_> = fits.map(|kind| view.kinds[*kind].reaction(treat)).collect();
    let is_loved = reactions.iter().all(|reaction| *reaction == Reaction::Heart);
    let sharers = view.sharers(treat).into_iter().map(|place| &view.pets[place]);
    let others: Vec<_> = sharers.filter(|other| other.name != pet.name).collect();
    let rescued = others.iter().filter(|other| doom(view, other).any(|need| need == treat.need()));
    let unlike = |own: &Reaction| reactions.iter().filter(|other| *other != own).count();
    let steps = view.place_of(&pet.name).map_or(0, |place| view.wishers(place, treat).count());
    let lovers = others.len() + usize::from(is_loved);
    [rescued.count(), steps, lovers, reactions.iter().map(unlike).sum()]
}

/// With one kind left there is nothing to choose.
fn naming(view: &View, pet: &PetView, lang: Lang) -> Answer {
    let mut options = Pick::Kind(0).options(view, pet);
    // A campaign's day has enough else in it, so there a solved pet is named at once.
    if let Some(guest) = pet.guest.as_ref().filter(|_| view.in_campaign) {
        options.retain(|pick| guest.fits.iter().any(|kind| *pick == Pick::Kind(*kind)));
    }
    match (bar_to_guessing(pet), &options[..]) {
        (Some(refusal), _) => Answer::Settle(Intent::Unavailable(refusal.say(lang))),
        (None, []) => Answer::Settle(Intent::Hidden),
        (None, [only]) => Answer::Settle(Intent::Do(only.command(view, pet))),
        (None, [first, ..]) => Answer::Offer(*first),
    }
}
