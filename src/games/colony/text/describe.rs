//! The whole colony in sentences, for `colony show`.

use super::{
    ending::{best_play, story},
    picnic::{
        describe_basket, describe_day, describe_fits, describe_guest, describe_kinds,
        describe_wishes,
    },
    review::review,
};
use crate::{
    games::colony::game::{Care, PetView, View},
    kit::text::{Describe, Lang, Say, Term, tr},
    rules::{
        Name,
        colony::{ByNeed, Gauge, Need, State},
    },
};

/// A summary lists the kinds that a pet could be, once there are no more than this.
const FEW_KINDS: usize = 2;

/// What can still be given today.
pub fn care_left(view: &View, lang: Lang) -> String {
    let ByNeed { energy: meals, fun: games } = view.servings_left;
    if meals.max(games) > 1 {
        return tr!(lang, "picnic-left", meals, games);
    }
    let id = match view.care_left {
        ByNeed { energy: true, fun: true } => "colony-left-both",
        ByNeed { energy: true, fun: false } => "colony-left-meal",
        ByNeed { energy: false, fun: true } => "colony-left-play",
        ByNeed { energy: false, fun: false } => "colony-left-none",
    };
    tr!(lang, id)
}

fn history(pet: &PetView, need: Need, lang: Lang) -> String {
    let days = pet.chart.iter().skip(pet.nights_away.into()).map(|day| match day[need].care {
        Some(Care { roll, mood, .. }) => {
            tr!(lang, "colony-chart-care", dawn = day[need].dawn, roll, mood)
        }
        None => day[need].dawn.say(lang),
    });
    tr!(lang, "colony-chart", need, days = days.collect::<Vec<_>>().join(", "))
}

fn headline(pet: &PetView, lang: Lang) -> String {
    let PetView { name, age, .. } = pet;
    match (pet.moods, pet.state) {
        (Some(ByNeed { energy, fun }), _) => tr!(lang, "colony-pet", name, age, energy, fun),
        (None, State::Grown) => tr!(lang, "colony-pet-grown", name),
        (None, State::Dead | State::Alive) => tr!(lang, "colony-pet-dead", name, age),
    }
}

/// A guest's moods, and its kind once that is known or nearly.
fn sum_up_pet(view: &View, pet: &PetView, lang: Lang) -> String {
    let Some((ByNeed { energy, fun }, guest)) = pet.moods.zip(pet.guest.as_ref()) else {
        return headline(pet, lang);
    };
    let name = &pet.name;
    let energy = tr!(lang, format!("garden-mood-energy-{energy}"));
    let fun = tr!(lang, format!("garden-mood-fun-{fun}"));
    if let Some(kind) = view.known_kind(pet) {
        return tr!(lang, "picnic-brief-named", name, kind = Term(&kind.name), energy, fun);
    }
    let moods = tr!(lang, "picnic-brief-pet", name, energy, fun);
    if guest.fits.len() > FEW_KINDS {
        return moods;
    }
    format!("{moods} {}", describe_fits(view, guest, lang))
}

fn describe_pet(view: &View, pet: &PetView, lang: Lang) -> Vec<String> {
    let mut lines = vec![headline(pet, lang)];
    let mut details = vec![];
    if pet.is_alive() && pet.age > pet.nights_away {
        details.extend(Need::BOTH.map(|need| history(pet, need, lang)));
    }
    details.extend(pet.guess.as_ref().map(|guess| guess.say(lang)));
    match &pet.guest {
        Some(guest) if pet.is_alive() => details.extend(describe_guest(view, pet, guest, lang)),
        Some(_) => details.extend(story(view, pet, lang)),
        None => {}
    }
    if let Some(truth) = &pet.truth {
        details.push(tr!(lang, "colony-truth-kind", kind = Term(&truth.kind)));
        details.extend(Need::BOTH.map(|need| {
            let Gauge { start, max, alert } = truth.gauges[need];
            tr!(lang, "colony-truth-gauge", need, start, max, alert)
        }));
    }
    lines.extend(details.into_iter().map(|line| format!("  {line}")));
    lines
}

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let day = self.progress.day;
        let score = self.progress.score;
        let mut lines = match self.ending {
            Some(_) => vec![tr!(lang, "colony-ended", score)],
            None => vec![tr!(lang, "colony-today", day, score), care_left(self, lang)],
        };
        if self.ending.is_none() {
            lines.extend(describe_day(self, lang));
        }
        lines.extend(self.pets.iter().flat_map(|pet| describe_pet(self, pet, lang)));
        if let Some(ending) = &self.ending {
            let food = lang.list(ending.dice.iter().map(|rolls| rolls.energy));
            let fun = lang.list(ending.dice.iter().map(|rolls| rolls.fun));
            lines.push(tr!(lang, "colony-dice", food, fun));
        }
        if self.picnic.is_none() {
            lines.extend(best_play(self, lang));
        } else if self.ending.is_some() {
            lines.extend(review(self, lang));
        } else {
            lines.extend(describe_kinds(self, self.living(), lang));
        }
        lines
    }

    /// In Classic the pets' past is the whole puzzle, so nothing is left out.
    fn summary(&self, lang: Lang) -> Vec<String> {
        let Some(picnic) = self.picnic.as_ref().filter(|_| self.ending.is_none()) else {
            return self.describe(lang);
        };
        let ByNeed { energy: meals, fun: games } = self.servings_left;
        let mut lines = vec![tr!(lang, "picnic-brief-day", day = self.progress.day, meals, games)];
        lines.push(describe_basket(&picnic.basket, lang));
        for pet in &self.pets {
            lines.push(sum_up_pet(self, pet, lang));
            lines.extend(describe_wishes(self, pet, lang));
        }
        lines
    }

    fn topics(&self) -> Vec<String> {
        self.pets.iter().map(|pet| pet.name.to_string()).collect()
    }

    fn topic(&self, name: &Name, lang: Lang) -> Option<Vec<String>> {
        let pet = &self.pets[self.place_of(name)?];
        let mut lines = describe_pet(self, pet, lang);
        lines.extend(describe_kinds(self, [pet].into_iter().filter(|pet| pet.is_alive()), lang));
        Some(lines)
    }
}

/// The Workshop has no colony until the player names one.
impl Describe for Option<View> {
    fn describe(&self, lang: Lang) -> Vec<String> {
        self.as_ref().map_or_else(|| vec![tr!(lang, "common-no-colony")], |it| it.describe(lang))
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        self.as_ref().map_or_else(|| self.describe(lang), |it| it.summary(lang))
    }

    fn topics(&self) -> Vec<String> {
        self.iter().flat_map(View::topics).collect()
    }

    fn topic(&self, name: &Name, lang: Lang) -> Option<Vec<String>> {
        self.as_ref()?.topic(name, lang)
    }
}
