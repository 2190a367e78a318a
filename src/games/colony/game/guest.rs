//! What the player sees of the Picnic, beyond what Classic shows.

use crate::rules::{
    colony::{
        ALERTS, ByNeed, Clue, Colony, Form, FormTerms, GROWN_AGE, Gauge, Mood, Need, Stage, State,
        Upbringing, Weather, Wish, WishTerms,
    },
    content::Treat,
};

const MOST_DECOYS: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PicnicView {
    /// Today's dishes, then its toys.
    pub basket: Vec<Treat>,
    /// Empty on the last day.
    pub tomorrow: Vec<Treat>,
    /// How many meals and playtimes each day has, from day 1.
    pub servings: Vec<ByNeed<u8>>,
    /// What a favourite adds.
    pub bonus: u8,
    /// What each gauge started with beyond the base rules.
    pub head_start: u8,
    pub forms: FormTerms,
    /// The most pets that a Picnic of this level takes.
    pub most_pets: usize,
    pub wishes: Option<WishTerms>,
    /// When the late eggs turn up, or did.
    pub egg_days: Vec<u8>,
    /// Who would get what, if today's care is plain.
    pub plain_care: Vec<(usize, Treat)>,
}

/// A pet, as a guest of the Picnic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub clues: Vec<Clue>,
    /// The places of the kinds that everyone's clues and guesses leave it. Moods are not counted.
    pub fits: Vec<usize>,
    /// Those that the screen lines up. With one kind left it adds some that the last clue rules out, so that the player takes the last step.
    pub suspects: Vec<usize>,
    /// Known from a heart, or once it is named.
    pub favourite: ByNeed<Option<Treat>>,
    pub stage: Stage,
    pub upbringing: Upbringing,
    /// The form that it would take if it grew up now.
    pub heading: Form,
    /// None until it is grown.
    pub form: Option<Form>,
    /// None until it is named.
    pub numbers: Option<Numbers>,
    /// The wishes that the player has yet to choose between.
    pub offers: Vec<Wish>,
    pub wish: Option<Wish>,
    /// Whether that wish is yet to be granted, and still could be.
    pub is_wishing: bool,
    /// The servings that would bring it nearer today, each after the place of the pet served.
    pub steps: Vec<(usize, Treat)>,
}

/// The figures behind a pet's moods, which naming its kind uncovers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub gauges: ByNeed<Gauge>,
    pub now: ByNeed<u8>,
    /// What tonight will take.
    pub tonight: ByNeed<u8>,
}

impl PicnicView {
    pub(super) fn of(colony: &Colony) -> Option<Self> {
        let (picnic, day) = (colony.picnic()?, colony.day());
        let tomorrow = (day < GROWN_AGE).then(|| picnic.outing(day + 1).basket.clone());
        Some(Self {
            basket: picnic.outing(day).basket.clone(),
            tomorrow: tomorrow.unwrap_or_default(),
            servings: picnic.outings.iter().map(|outing| outing.servings).collect(),
            bonus: picnic.terms.bonus,
            head_start: picnic.terms.head_start,
            forms: picnic.terms.forms,
            most_pets: picnic.terms.pets,
            wishes: picnic.terms.wishes,
            egg_days: colony.egg_days(),
            plain_care: colony.plain_care(),
        })
    }
}

impl Guest {
    /// One for each pet of a Picnic, and none in Classic.
    pub(super) fn all_of(colony: &Colony) -> Vec<Self> {
        if colony.picnic().is_none() {
            return vec![];
        }
        let guest = |(place, fits): (usize, Vec<usize>)| {
            let life = &colony.pets()[place].life;
            Self {
                clues: colony.clues(place),
                suspects: suspects(colony, place, &fits),
                fits,
                favourite: ByNeed::from_fn(|need| colony.known_favourite(place, need)),
                stage: stage(colony, place),
                upbringing: life.upbringing(),
                heading: colony.heading(place).unwrap_or(Form::Gentle),
                form: colony.form(place),
                numbers: colony.is_named(place).then(|| Numbers::of(colony, place)),
                offers: colony.wishes_on_offer(place),
                wish: life.wish,
                is_wishing: colony.open_wish(place).is_some(),
                steps: steps(colony, place),
            }
        };
        colony.fitting_kinds().into_iter().enumerate().map(guest).collect()
    }
}

impl Numbers {
    /// The mood that colours a figure. It leaves out the pet's own alert, so that equal figures look alike.
    pub fn shade(&self, need: Need) -> Mood {
        Gauge { alert: *ALERTS.start(), ..self.gauges[need] }.mood(self.now[need])
    }

    fn of(colony: &Colony, place: usize) -> Self {
        let pet = &colony.pets()[place];
        let night = colony.day();
        let loss = |need| colony.appetite(place, need).loss_on(night, colony.weather(night));
        Self {
            gauges: pet.gauges,
            now: ByNeed::from_fn(|need| pet.level(need)),
            tonight: ByNeed::from_fn(loss),
        }
    }
}

fn suspects(colony: &Colony, place: usize, fits: &[usize]) -> Vec<usize> {
    let mut suspects = fits.to_vec();
    if fits.len() > 1 || colony.guess_about(place).is_some() {
        return suspects;
    }
    let clues = colony.clues(place);
    let is_free = |kind: &usize| {
        !colony.guesses().iter().any(|guess| guess.kind == *kind && colony.is_right(*guess))
    };
    let ruled_out_by = |kind: usize| {
        let belies = |clue: &Clue| colony.kinds()[kind].reaction(clue.treat) != clue.reaction;
        Some((clues.iter().position(belies)?, kind))
    };
    let out: Vec<_> = (0..colony.kinds().len()).filter(is_free).filter_map(ruled_out_by).collect();
    let last_clue = out.iter().map(|(clue, _)| *clue).max();
    let decoys = out.into_iter().filter(|(clue, _)| Some(*clue) == last_clue);
    suspects.extend(decoys.map(|(_, kind)| kind).take(MOST_DECOYS));
    suspects.sort_unstable();
    suspects
}

fn steps(colony: &Colony, wisher: usize) -> Vec<(usize, Treat)> {
    let Some(picnic) = colony.open_wish(wisher).and(colony.picnic()) else { return vec![] };
    let basket = &picnic.outing(colony.day()).basket;
    let living = (0..colony.pets().len()).filter(|place| colony.pets()[*place].is_alive());
    let servings = living.flat_map(|place| basket.iter().map(move |treat| (place, *treat)));
    let counts = |&(place, treat): &(usize, Treat)| {
        colony.servings_left(treat.need()) > 0 && colony.wishers(place, treat).contains(&wisher)
    };
    servings.filter(counts).collect()
}

fn stage(colony: &Colony, place: usize) -> Stage {
    let life = &colony.pets()[place].life;
    if life.state == State::Grown {
        Stage::Grown
    } else if life.age == colony.pets()[place].nights_away && colony.clues(place).is_empty() {
        Stage::Egg
    } else if colony.weather(life.age + 1) == Weather::Easy {
        Stage::Baby
    } else {
        Stage::Child
    }
}
