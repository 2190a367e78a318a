//! The Picnic's wishes, and its plain care.

use std::collections::BTreeSet;

use super::{
    picnic::{GUESTS, each_level, guess, picnic, serve, today},
    *,
};
use crate::rules::content::Treat::{self, *};

const WISHES: WishTerms =
    WishTerms { from_day: 5, gift: 1, points: 5, radiant: 2, pampered: 3, friendly: 3, hardy: 2 };

/// An ordinary Ada and a dreaming Bo, both named and starting from 12, on the morning of a day.
fn pair_on(day: u8) -> Colony {
    let mut colony = picnic(&[("ordinary", 12), ("dreamer", 12)]);
    colony.picnic.as_mut().unwrap().terms.wishes = Some(WISHES);
    guess(&mut colony, 0, "ordinary");
    guess(&mut colony, 1, "dreamer");
    for _ in 1..day {
        colony.end_day().unwrap();
    }
    colony
}

/// Ada's wish after she has made it on day 5, and these days have been played.
fn after(form: Form, asked: u8, days: &[&[(usize, Treat)]]) -> Colony {
    let mut colony = pair_on(5);
    colony.pets[0].life.wish = Some(Wish { form, done: 0, asked });
    for servings in days {
        servings.iter().for_each(|(place, treat)| drop(serve(&mut colony, *place, *treat)));
        colony.end_day().unwrap();
    }
    colony
}

fn offered(colony: &Colony, place: usize) -> Vec<Form> {
    colony.wishes_on_offer(place).iter().map(|wish| wish.form).collect()
}

#[test]
fn from_day_five_a_named_pet_offers_two_wishes_and_makes_one() {
    let ada = name(GUESTS[0]);
    let too_soon = Refusal::NoWishYet { name: ada.clone(), day: 5 };
    assert_eq!(pair_on(4).raise(&ada, Form::Hardy), Err(too_soon.clone()));
    let mut colony = pair_on(5);
    assert_eq!((offered(&colony, 1).len(), offered(&pair_on(6), 1).len()), (0, 2), "Bo's turn");
    let [first, second] = offered(&colony, 0)[..] else { panic!("not two") };
    let refusal = Refusal::NotWished { name: ada.clone(), offered: vec![first, second] };
    assert_eq!(colony.raise(&ada, Form::Gentle), Err(refusal));
    assert_eq!(colony.raise(&ada, second), Ok(0));
    assert_eq!(colony.raise(&ada, first), Err(Refusal::AlreadyWishing { name: ada.clone() }));

    let mut unnamed = pair_on(5);
    unnamed.guesses.clear();
    assert_eq!((unnamed.raise(&ada, first), offered(&unnamed, 0)), (Err(too_soon), vec![]));
    assert_eq!(picnic(&[("ordinary", 5)]).raise(&ada, first), Err(Refusal::NoWishes));
}

#[test]
fn each_form_counts_only_what_it_asks() {
    // Ada loves the apple and the ball, and frowns at the honey and the yarn.
    let days: [&[_]; 4] = [
        &[(0, Apple), (1, Ball)],
        &[(0, Honey), (0, Ball)],
        &[(1, Honey), (0, Drum)],
        &[(0, Apple)],
    ];
    for (form, done) in
        [(Form::Pampered, 3), (Form::Friendly, 1), (Form::Hardy, 1), (Form::Radiant, 1)]
    {
        assert_eq!(after(form, 3, &days).pets[0].life.wish.unwrap().done, done, "{form}");
    }
}

#[test]
fn a_granted_wish_gives_its_gift_once_and_its_form_and_any_other_pet_grows_up_gentle() {
    let mut colony = after(Form::Hardy, 2, &[&[(0, Honey)]]);
    assert_eq!(levels(&colony, 0), [8, 7]);
    assert_eq!(serve(&mut colony, 0, Yarn).granted, [0]);
    assert_eq!(levels(&colony, 0), [9, 9]);
    assert!(serve(&mut colony, 0, Honey).granted.is_empty());
    while colony.end_day().is_ok() {}
    assert_eq!([colony.form(0), colony.form(1)], [Some(Form::Hardy), Some(Form::Gentle)]);
}

#[test]
fn a_wish_that_could_no_longer_be_granted_is_neither_offered_nor_open() {
    let mut colony = pair_on(10);
    assert_eq!(offered(&colony, 0), [Form::Hardy], "two servings are left, and one day");
    today(&mut colony).basket = vec![Apple, Honey, Ball, Drum];
    assert_eq!(offered(&colony, 0), []);
    let idle: [&[_]; 5] = [&[]; 5];
    assert!(after(Form::Pampered, 3, &idle[..4]).open_wish(0).is_some());
    assert!(after(Form::Pampered, 3, &idle).open_wish(0).is_none());
}

#[test]
fn every_kind_can_wish_for_every_form_but_gentle() {
    let mut seen = BTreeSet::new();
    let kinds = Content::builtin().picnic_kinds();
    let terms = Terms { wishes: Some(WishTerms { from_day: 1, ..WISHES }), ..picnic::TERMS };
    for seed in 0..90 {
        let mut dice = Dice::new(Seed(seed), "");
        let mut colony = Colony::start_picnic(&GUESTS.map(name), &kinds, terms, &mut dice).unwrap();
        for place in 0..2 {
            let kind = colony.kind_of(place).name.clone();
            guess(&mut colony, place, kind.as_str());
            seen.extend(offered(&colony, place).into_iter().map(|form| (kind.clone(), form)));
            colony.end_day().ok();
        }
    }
    assert_eq!(seen.len(), 8 * 4);
}

#[test]
fn plain_care_goes_where_the_frailest_gains_most() {
    let mut colony = picnic(&[("sleepy", 9), ("glutton", 4)]);
    guess(&mut colony, 0, "sleepy");
    assert_eq!(colony.plain_care(), [], "a kind is still to be found");
    guess(&mut colony, 1, "glutton");
    assert_eq!(colony.plain_care(), [(1, Cake), (1, Drum)]);
    serve(&mut colony, 0, Fish);
    assert_eq!(
        (colony.plain_care(), each_level(&colony, Need::Energy)),
        (vec![(1, Drum)], vec![10, 4])
    );
}

#[test]
fn care_is_not_plain_while_a_wish_is_at_stake_or_one_pet_must_die() {
    assert!(!pair_on(4).plain_care().is_empty());
    assert_eq!(pair_on(5).plain_care(), []);
    let mut colony = picnic(&[("sleepy", 1), ("glutton", 1)]);
    guess(&mut colony, 0, "sleepy");
    guess(&mut colony, 1, "glutton");
    assert_eq!(colony.plain_care().len(), 2, "one is served the other's favourite, and both live");
    today(&mut colony).basket = vec![Apple, Fish, Ball, Drum];
    assert_eq!(colony.plain_care(), []);
}

#[test]
fn a_granted_wish_scores_its_points_and_the_days_share_the_rest() {
    for (treat, score) in [(Honey, 95), (Apple, 90)] {
        let mut colony = after(Form::Hardy, 1, &[&[(0, treat)]]);
        while colony.end_day().is_ok() {}
        assert_eq!(colony.score(), Amount::whole(score));
    }
}

#[test]
fn a_late_egg_turns_up_whole_on_its_day_through_a_save_and_again_in_a_rematch() {
    let start = picnic(&[("ordinary", 12), ("glutton", 3)]).with_eggs_on(&[5]);
    let mut colony = start.clone();
    for _ in 1..5 {
        assert_eq!((colony.pets().len(), colony.egg_days()), (1, vec![5]));
        assert!(colony.check_rename(&name(GUESTS[0]), &name(GUESTS[1])).is_err());
        colony.end_day().unwrap();
        colony = serde_json::from_value(serde_json::to_value(&colony).unwrap()).unwrap();
    }
    assert_eq!((levels(&colony, 1), colony.score()), ([3, 3], Amount::whole(40)));
    assert_eq!(colony.reborn(), start);
}

#[test]
fn an_egg_never_comes_to_an_empty_garden_and_scores_nothing() {
    let mut colony = picnic(&[("ordinary", 4), ("glutton", 3)]).with_eggs_on(&[5]);
    while colony.end_day().is_ok() {}
    assert_eq!((colony.pets().len(), colony.score()), (1, Amount::whole(20)));
    assert!(colony.validate().is_ok());
}
