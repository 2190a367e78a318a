use super::*;
use crate::rules::{
    Keyword,
    colony::picnic::Outing,
    content::Treat::{self, *},
};

pub(super) const TERMS: Terms = Terms {
    pets: 4,
    bonus: 2,
    basket: 2,
    head_start: 0,
    easy_nights: 4,
    storms: 2,
    forms: FormTerms { favourites: 3, shares: 5, recoveries: 2 },
    wishes: None,
};
pub(super) const GUESTS: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];

fn deal(seed: u64, pets: usize, terms: Terms) -> Colony {
    let kinds = Content::builtin().picnic_kinds();
    let mut dice = Dice::new(Seed(seed), "");
    Colony::start_picnic(&GUESTS.map(name)[..pets], &kinds, terms, &mut dice).unwrap()
}

/// Pets of these kinds and starts, with maxima of 30, dice that all show 1, every treat to hand and clear nights.
pub(super) fn picnic(births: &[(&str, u8)]) -> Colony {
    let colony = deal(1, births.len(), Terms { basket: 4, easy_nights: 0, storms: 0, ..TERMS });
    let kinds = Entry::names(colony.kinds());
    colony.rigged(|pets, _| {
        for (pet, &(kind, start)) in pets.iter_mut().zip(births) {
            pet.kind = kinds.iter().position(|known| *known == name(kind)).unwrap();
            pet.gauges = ByNeed::from_fn(|_| Gauge { start, max: 30, alert: 4 });
        }
    })
}

pub(super) fn today(colony: &mut Colony) -> &mut Outing {
    &mut colony.picnic.as_mut().unwrap().outings[usize::from(colony.nights)]
}

pub(super) fn serve(colony: &mut Colony, place: usize, treat: Treat) -> Cared {
    colony.care(treat.need(), &name(GUESTS[place]), Some(&name(treat.keyword()))).unwrap()
}

pub(super) fn guess(colony: &mut Colony, place: usize, kind: &str) {
    colony.guess(&name(GUESTS[place]), &name(kind)).unwrap();
}

pub(super) fn each_level(colony: &Colony, need: Need) -> Vec<u8> {
    colony.pets.iter().map(|pet| pet.level(need)).collect()
}

fn fitting(colony: &Colony, place: usize) -> Vec<&str> {
    colony.fitting_kinds()[place].iter().map(|kind| colony.kinds[*kind].name.as_str()).collect()
}

#[test]
fn the_pets_are_of_different_kinds_and_all_eight_come() {
    let mut counts = [0_u32; 8];
    for seed in 0..200 {
        let mut kinds: Vec<_> = deal(seed, 4, TERMS).pets.iter().map(|pet| pet.kind).collect();
        kinds.sort();
        kinds.dedup();
        assert_eq!(kinds.len(), 4, "seed {seed}");
        kinds.into_iter().for_each(|kind| counts[kind] += 1);
    }
    assert!(counts.iter().all(|count| count.abs_diff(100) < 25), "{counts:?}");
}

#[test]
fn a_basket_holds_two_dishes_and_two_toys_and_changes_from_day_to_day() {
    let colony = deal(1, 4, TERMS);
    let outings = &colony.picnic().unwrap().outings;
    for outing in outings {
        assert_eq!(Need::BOTH.map(|need| outing.treats(need).count()), [2, 2]);
    }
    assert!(Treat::ALL.iter().all(|treat| outings.iter().any(|it| it.basket.contains(treat))));
}

#[test]
fn easy_nights_come_first_and_cold_and_wet_take_turns_up_to_night_nine() {
    let forecasts = |terms: Terms| {
        let forecast = |seed| {
            let colony = deal(seed, 1, terms);
            (1..=10).map(|night| colony.weather(night).keyword()).collect::<Vec<_>>().join(" ")
        };
        Vec::from_iter((0..8).map(forecast).collect::<std::collections::BTreeSet<_>>())
    };
    assert_eq!(
        forecasts(TERMS),
        [
            "easy easy easy easy clear clear clear cold wet clear",
            "easy easy easy easy clear clear clear wet cold clear",
        ]
    );
    assert_eq!(
        forecasts(Terms { easy_nights: 2, storms: 4, ..TERMS }),
        [
            "easy easy clear clear clear cold wet cold wet clear",
            "easy easy clear clear clear wet cold wet cold clear",
        ]
    );
}

#[test]
fn an_easy_night_takes_at_most_one_and_a_storm_one_more() {
    for (weather, energy, fun) in [
        (Weather::Easy, [8, 8, 8], [8, 8, 8]),
        (Weather::Clear, [8, 7, 8], [8, 8, 7]),
        (Weather::Cold, [7, 6, 7], [8, 8, 7]),
        (Weather::Wet, [8, 7, 8], [7, 7, 6]),
    ] {
        let mut colony = picnic(&[("ordinary", 9), ("glutton", 9), ("playful", 9)]);
        today(&mut colony).weather = weather;
        colony.end_day().unwrap();
        assert_eq!(Need::BOTH.map(|need| each_level(&colony, need)), [energy, fun], "{weather}");
    }
}

#[test]
fn a_favourite_gives_four_a_shrug_two_and_a_frown_one() {
    for (treat, reaction, level) in [
        (Apple, Reaction::Heart, 9),
        (Ball, Reaction::Heart, 9),
        (Honey, Reaction::Frown, 6),
        (Drum, Reaction::Shrug, 7),
    ] {
        let mut colony = picnic(&[("ordinary", 5)]);
        serve(&mut colony, 0, treat);
        assert_eq!(colony.pets[0].level(treat.need()), level);
        assert_eq!(colony.clues(0), [Clue { treat, reaction }]);
    }
}

#[test]
fn only_a_pet_that_was_named_right_shares_its_favourite() {
    for (guessed, shared, energy) in
        [(None, vec![], 5), (Some("glutton"), vec![], 5), (Some("ordinary"), vec![1], 7)]
    {
        let mut colony = picnic(&[("playful", 5), ("ordinary", 5)]);
        guessed.into_iter().for_each(|kind| guess(&mut colony, 1, kind));
        assert_eq!(serve(&mut colony, 0, Apple).shared, shared);
        serve(&mut colony, 0, Drum);
        assert_eq!(levels(&colony, 1), [energy, 5]);
    }
}

#[test]
fn the_pet_that_is_served_gets_its_bonus_once() {
    let mut colony = picnic(&[("ordinary", 5), ("dreamer", 5)]);
    guess(&mut colony, 0, "ordinary");
    guess(&mut colony, 1, "dreamer");
    serve(&mut colony, 0, Apple);
    assert_eq!(each_level(&colony, Need::Energy), [9, 7]);
}

#[test]
fn its_own_meal_fills_a_legend_and_its_own_playtime_a_dreamer_but_a_share_does_not() {
    let mut colony = picnic(&[("legendary", 5), ("dreamer", 5)]);
    guess(&mut colony, 0, "legendary");
    guess(&mut colony, 1, "dreamer");
    serve(&mut colony, 1, Honey);
    serve(&mut colony, 0, Drum);
    assert_eq!([levels(&colony, 0), levels(&colony, 1)], [[7, 7], [7, 7]]);
    colony.end_day().unwrap();
    serve(&mut colony, 0, Fish);
    serve(&mut colony, 1, Ball);
    assert_eq!([levels(&colony, 0), levels(&colony, 1)], [[30, 6], [6, 30]]);
}

#[test]
fn a_neighbours_meal_feeds_a_scrounger_and_its_playtime_cheers_a_sociable_pet() {
    let mut colony = picnic(&[("scrounger", 5), ("ordinary", 5), ("sociable", 5)]);
    guess(&mut colony, 2, "sociable");
    // The scrounger gains too, but to say so would give it away.
    assert!(serve(&mut colony, 1, Honey).perked.is_empty());
    assert_eq!(serve(&mut colony, 1, Drum).perked, [2]);
    assert_eq!([levels(&colony, 0), levels(&colony, 2)], [[6, 5], [5, 6]]);
}

#[test]
fn a_neighbour_is_the_nearest_living_pet() {
    let mut colony = picnic(&[("scrounger", 5), ("ordinary", 1), ("glutton", 5)]);
    serve(&mut colony, 2, Honey);
    assert_eq!(levels(&colony, 0), [5, 5]);
    assert_eq!(colony.end_day(), Ok(vec![1]));
    serve(&mut colony, 2, Honey);
    assert_eq!(levels(&colony, 0), [5, 4]);
}

#[test]
fn a_sleepy_pet_loses_no_energy_on_even_nights_but_for_the_cold() {
    let mut colony = picnic(&[("sleepy", 9)]);
    let nights = [Weather::Easy, Weather::Easy, Weather::Clear, Weather::Cold, Weather::Cold];
    let after = nights.map(|weather| {
        today(&mut colony).weather = weather;
        colony.end_day().unwrap();
        levels(&colony, 0)
    });
    assert_eq!(after, [[8, 8], [8, 7], [7, 6], [6, 5], [4, 4]]);
}

#[test]
fn what_is_not_among_todays_dishes_is_refused_with_those_that_are() {
    let mut colony = picnic(&[("ordinary", 5)]);
    today(&mut colony).basket = vec![Cake, Fish, Ball, Kite];
    let before = colony.clone();
    for word in ["apple", "ball", "soup"].map(name) {
        let refused = colony.care(Need::Energy, &name("Ada"), Some(&word));
        let basket = vec![Cake, Fish];
        assert_eq!(refused, Err(Refusal::NotInBasket { word, need: Need::Energy, basket }));
    }
    assert_eq!(colony, before);
    let cared = colony.care(Need::Energy, &name("Ada"), Some(&name("GATEAU"))).unwrap();
    assert_eq!(cared.treat, Some(Cake));
}

#[test]
fn with_no_dish_given_it_is_a_known_favourite_or_else_the_first() {
    let usual = |colony: &Colony, need| colony.check_care(need, &name("Ada"), None).unwrap().1;
    let mut colony = picnic(&[("scrounger", 5)]);
    assert_eq!(usual(&colony, Need::Energy), Some(Apple));
    serve(&mut colony, 0, Fish);
    colony.end_day().unwrap();
    assert_eq!(Need::BOTH.map(|need| usual(&colony, need)), [Some(Fish), Some(Ball)]);
    guess(&mut colony, 0, "scrounger");
    today(&mut colony).basket = vec![Cake, Honey, Kite, Yarn];
    assert_eq!(Need::BOTH.map(|need| usual(&colony, need)), [Some(Cake), Some(Yarn)]);
}

#[test]
fn clues_guesses_and_the_other_pets_strike_out_kinds() {
    let mut colony = picnic(&[("ordinary", 5), ("dreamer", 5), ("glutton", 5)]);
    serve(&mut colony, 0, Apple);
    assert_eq!(fitting(&colony, 0), ["ordinary", "dreamer"]);
    assert_eq!(fitting(&colony, 2).len(), 8);
    colony.end_day().unwrap();
    serve(&mut colony, 1, Apple);
    // The two that love apples take both kinds between them.
    assert_eq!(fitting(&colony, 2).len(), 6);
    guess(&mut colony, 1, "ordinary");
    assert_eq!([fitting(&colony, 0), fitting(&colony, 1)], [["ordinary"], ["dreamer"]]);
}

#[test]
fn a_pet_takes_the_first_form_that_fits() {
    let form = |was_desperate, favourites, shares, recoveries| {
        Upbringing { was_desperate, favourites, shares, recoveries }.form(TERMS.forms)
    };
    assert_eq!(form(false, 3, 5, 0), Form::Radiant);
    assert_eq!(form(true, 3, 5, 2), Form::Pampered);
    assert_eq!(form(true, 2, 5, 2), Form::Friendly);
    assert_eq!(form(true, 2, 4, 2), Form::Hardy);
    assert_eq!(form(true, 2, 4, 1), Form::Gentle);
}

#[test]
fn an_upbringing_is_counted_from_the_servings_and_gives_a_form_only_once_grown() {
    let mut colony = picnic(&[("ordinary", 2), ("dreamer", 2), ("sleepy", 20)]);
    guess(&mut colony, 1, "dreamer");
    for _ in 0..GROWN_AGE {
        assert_eq!(colony.form(0), None);
        serve(&mut colony, 0, Apple);
        let is_dreamers_turn = colony.day() == 2;
        serve(&mut colony, usize::from(is_dreamers_turn), Ball);
        colony.end_day().unwrap();
    }
    let raised = [0, 1].map(|place| colony.pets[place].life.upbringing());
    assert_eq!(
        raised.map(|it| (it.favourites, it.shares, it.recoveries)),
        [(19, 0, 2), (0, 10, 1)]
    );
    let forms = [Form::Pampered, Form::Friendly, Form::Radiant].map(Some);
    assert_eq!([0, 1, 2].map(|place| colony.form(place)), forms);
}

#[test]
fn every_two_days_bring_each_dish_and_toy_once() {
    for seed in 0..20 {
        let colony = deal(seed, 1, TERMS);
        for days in colony.picnic().unwrap().outings.chunks(2) {
            let mut both = [&days[0].basket[..], &days[1].basket].concat();
            both.sort();
            assert_eq!(both, [Treat::DISHES, Treat::TOYS].concat());
        }
    }
}
