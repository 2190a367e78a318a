//! Favours, stories and errands.

use super::*;
use crate::kit::game::Family;

/// Day 2, with every letter delivered, and the family whose story can begin.
fn after_the_first_post(seed: u64) -> (Campaign, Family) {
    let mut campaign = on_day(seed, 2);
    finish(&mut campaign, Tab::Mail);
    let family = campaign.view().council.stories[0].family;
    (campaign, family)
}

#[test]
fn a_seed_has_three_stories_of_different_families() {
    for seed in 0..20 {
        let mut families: Vec<_> =
            campaign(seed).now.council.stories.iter().map(|it| it.family).collect();
        families.sort();
        families.dedup();
        assert_eq!(families.len(), 3, "seed {seed}");
    }
}

#[test]
fn the_families_reached_offer_favours_after_the_last_letter_and_one_is_taken() {
    let mut campaign = on_day(1, 2);
    let sack = campaign.games().mail.addressees(2);
    let refusal = Refusal::NoFavour { family: sack[0], offered: vec![] };
    assert_eq!(play(&mut campaign, Order::Favour(sack[0])), Err(refusal));
    finish(&mut campaign, Tab::Mail);
    assert_eq!(campaign.view().council.today.favours.len(), sack.len());
    assert!(campaign.needs_attention(Tab::Mail));
    play(&mut campaign, Order::Favour(sack[0])).unwrap();
    assert!(play(&mut campaign, Order::Favour(sack[1])).is_err());
    assert!(!campaign.needs_attention(Tab::Mail));
}

#[test]
fn good_neighbours_give_two_favours_but_not_the_same_twice() {
    let (mut campaign, _) = after_the_first_post(1);
    enact(&mut campaign, "good-neighbours");
    let offered = campaign.view().council.today.favours;
    let mut take = |place: usize| play(&mut campaign, Order::Favour(offered[place])).is_ok();
    assert_eq!([take(0), take(0), take(1), take(2)], [true, false, true, false]);
}

#[test]
fn a_story_begins_with_a_favour_and_its_errand_earns_a_law() {
    let (mut campaign, family) = after_the_first_post(1);
    play(&mut campaign, Order::Favour(family)).unwrap();
    assert_eq!(campaign.view().council.story_of(family), Some(StoryStage::Begun));
    wait_until(&mut campaign, 3);
    assert_eq!(campaign.view().council.story_of(family), Some(StoryStage::OnErrand));
    while campaign.view().council.story_of(family) == Some(StoryStage::OnErrand) {
        finish(&mut campaign, Tab::Hero);
        let tomorrow = campaign.progress().day + 1;
        wait_until(&mut campaign, tomorrow);
    }
    let council = campaign.view().council;
    assert_eq!(Vec::from_iter(council.laws()), [council.tuning.families.reward(family).unwrap()]);
}

#[test]
fn a_story_whose_errand_is_left_lapses() {
    let (mut campaign, family) = after_the_first_post(1);
    play(&mut campaign, Order::Favour(family)).unwrap();
    let events = in_town(wait_until(&mut campaign, 8));
    assert!(events.contains(&Event::Story { family, stage: StoryStage::Lapsed }));
    assert_eq!(campaign.view().council.laws().count(), 0);
}

#[test]
fn errands_stand_from_day_three_two_at_most_and_on_the_last_day_too() {
    for seed in 0..5 {
        let mut campaign = campaign(seed);
        for day in 1..=10 {
            // Nobody hires, so the wall needs to be thick to see day 10.
            town_of(&mut campaign).resize_wall(Amount::whole(1000));
            wait_until(&mut campaign, day);
            let standing = campaign.view().council.errands.len();
            assert_eq!(standing, campaign.games().hero.view().errands().len());
            let expected = if day < 3 { 0..=0 } else { 1..=2 };
            assert!(expected.contains(&standing), "seed {seed}, day {day}: {standing}");
        }
    }
}
