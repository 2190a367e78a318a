//! The post's hard letter, favours, and the stories' errands.

use super::*;
use crate::{games::mail, kit::game::Family};

#[test]
fn each_hard_letter_wins_its_prize_only_if_it_is_delivered_before_any_other() {
    for nth in 0..4 {
        let morning = on_day(nth, 2);
        let hard = morning.now.council.today.hard_letters.unwrap();
        let post = morning.games().mail.view();
        for &family in Family::ALL {
            let Some(knock) = mail::bot::deliver_first(&post, family) else { continue };
            let mut campaign = morning.clone();
            play(&mut campaign, knock).unwrap();
            finish(&mut campaign, Tab::Mail);
            let won = morning.now.council.stake.clone().filter(|_| family == hard.rare);
            assert_eq!(campaign.now.council.won, Vec::from_iter(won));
            assert_eq!(campaign.now.council.gold_leaves(), usize::from(family == hard.leaf));
        }
    }
}

#[test]
fn neither_hard_letter_is_the_one_that_the_first_deduction_places() {
    for nth in 0..8 {
        let campaign = on_day(nth, 2);
        let post = campaign.games().mail.view();
        let easiest = mail::Solver::new(&post.puzzle).explain().pop().unwrap().family;
        let hard = campaign.now.council.today.hard_letters.unwrap();
        assert!(![hard.rare, hard.leaf].contains(&post.puzzle.street.cast(easiest).unwrap()));
    }
}

#[test]
fn the_families_reached_offer_favours_after_the_last_letter_and_one_is_taken() {
    let mut campaign = on_day(1, 2);
    let refusal = Refusal::NoFavour { family: Family::Zola, offered: vec![] };
    assert_eq!(play(&mut campaign, Order::Favour(Family::Zola)), Err(refusal));
    finish(&mut campaign, Tab::Mail);
    let offered = campaign.view().council.today.favours;
    assert_eq!(offered.len() as u32, campaign.games().mail.postage().letters);
    assert!(campaign.needs_attention(Tab::Mail));
    play(&mut campaign, Order::Favour(offered[0])).unwrap();
    assert!(play(&mut campaign, Order::Favour(offered[1])).is_err());
    assert!(!campaign.needs_attention(Tab::Mail));
}

#[test]
fn no_family_offers_the_same_favour_at_two_posts_in_a_row() {
    let families = campaign(1).now.council.tuning.families.clone();
    for &family in Family::ALL {
        let [first, second, third] = [2, 5, 8].map(|day| families.favour(family, day).unwrap());
        assert!(first != second && second != third, "{family}");
    }
}

#[test]
fn a_storys_errand_wins_its_own_rare_charter() {
    let done = |nth| {
        let mut campaign = on_day(nth, 3);
        while campaign.now.council.stories[0].is_on_errand() {
            finish(&mut campaign, Tab::Hero);
            let tomorrow = campaign.progress().day + 1;
            wait_until(&mut campaign, tomorrow);
        }
        (campaign.now.council.stories[0].stage == StoryStage::Done).then_some(campaign)
    };
    let council = (0..5).find_map(done).unwrap().now.council;
    let Story { family, reward, .. } = &council.stories[0];
    assert_eq!(reward.law.id.as_str(), format!("story-{family}"));
    assert!(council.today.offer.contains(reward));
}

#[test]
fn three_errands_stand_in_turn_ever_farther_out_and_lapse_if_they_are_left() {
    for nth in 0..5 {
        let mut campaign = campaign(nth);
        let mut farthest = 0;
        for day in 1..=DAYS {
            // Nobody hires, so the wall needs to be thick to see day 10.
            town_of(&mut campaign).resize_wall(Amount::whole(1000));
            wait_until(&mut campaign, day);
            let land = campaign.games().hero.view();
            let stories = campaign.view().council.errands().count();
            assert_eq!(stories, land.errands().len());
            assert_eq!(stories == 0, !(3..=9).contains(&day), "game {nth}, day {day}");
            let steps = land.errands().into_iter().map(|it| land.spot(it.at).unwrap().steps);
            farthest = steps.fold(farthest, u16::max);
        }
        assert!(farthest >= 20, "game {nth}: {farthest}");
        assert!(campaign.view().council.stories.iter().all(|it| it.stage == StoryStage::Lapsed));
    }
}
