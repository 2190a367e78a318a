//! The calendar, the post's pay, the services and the ending.

use super::*;
use crate::kit::game::Rank;

#[test]
fn each_rank_adds_one_rule_that_changes_the_deal() {
    let dealt = |rank| {
        let campaign = Campaign::new(Deal { rank, ..Deal::plain(1, Level::Normal) });
        let mut state = campaign.now;
        let told = std::mem::take(&mut Arc::make_mut(&mut state.council.tuning).hardships);
        assert_eq!(told.len(), usize::from(rank.number()));
        serde_json::to_string(&state).unwrap()
    };
    let deals: Vec<_> = Rank::all().map(dealt).collect();
    assert!(deals.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn each_clean_letter_pays_postage_and_every_second_one_a_stamp() {
    let mut campaign = on_day(1, 2);
    let before = campaign.view();
    let letters = campaign.games().mail.postage().letters;
    finish(&mut campaign, Tab::Mail);
    let after = campaign.view();
    assert_eq!(after.town.purse(), before.town.purse() + before.council.tuning.postage * letters);
    assert_eq!((before.council.stamps, u32::from(after.council.stamps)), (0, letters / 2));
}

#[test]
fn a_stamp_past_the_limit_is_sold_and_said_to_be() {
    let mut campaign = on_day(1, 2);
    let tuning = campaign.now.council.tuning.clone();
    campaign.now.council.stamps = tuning.most_stamps;
    let events = in_town(finish(&mut campaign, Tab::Mail));
    assert!(events.contains(&Event::SpareStamp { most: 3, coins: tuning.spare_stamp }));
    assert_eq!(campaign.view().council.stamps, tuning.most_stamps);
}

#[test]
fn a_link_is_refused_until_its_day() {
    let mut campaign = campaign(1);
    let guard = Order::Guard(Some(Gate::West));
    assert_eq!(play(&mut campaign, guard), Err(Refusal::NotYet { day: 4 }));
    assert_eq!(play(&mut campaign, Order::Mend), Err(Refusal::NotYet { day: 5 }));
}

#[test]
fn no_tab_can_end_its_day_alone() {
    let mut campaign = campaign(1);
    for tab in Tab::ALL {
        let dusk = Minigames::end_day(*tab);
        assert_eq!(play(&mut campaign, dusk), Err(Refusal::OneCalendar));
    }
    play(&mut campaign, Command::Next).unwrap();
    assert!(Tab::ALL.iter().all(|tab| campaign.games().progress(*tab).day == 2));
}

/// The price of each of two repairs in a row.
fn two_repairs(campaign: &mut Campaign) -> [Amount; 2] {
    play(campaign, Command::Next).unwrap();
    campaign.now.council.stamps = 2;
    town_of(campaign).earn(Amount::whole(100));
    [(); 2].map(|()| {
        let before = campaign.view();
        play(campaign, Order::Mend).unwrap();
        let after = campaign.view();
        assert!(after.town.wall() >= before.town.wall() + before.council.tuning.stones);
        assert_eq!(after.council.stamps, before.council.stamps - 1);
        before.town.purse() - after.town.purse()
    })
}

#[test]
fn the_mason_takes_a_stamp_and_more_coins_each_time_until_there_is_a_guild() {
    let mut campaign = on_day(1, 7);
    let mut with_a_guild = campaign.clone();
    let [first, second] = two_repairs(&mut campaign);
    assert_eq!(second, first + campaign.now.council.tuning.mason_rise);
    enact(&mut with_a_guild, "masons-guild");
    assert_eq!(two_repairs(&mut with_a_guild), [first, first]);
}

#[test]
fn a_lost_night_is_retried_from_its_dawn_and_is_no_longer_scored() {
    let mut campaign = campaign(1);
    assert_eq!(play(&mut campaign, Command::Retry), Err(Refusal::NothingToRetry));
    let mut dawn = campaign.view();
    while !campaign.progress().over {
        dawn = campaign.view();
        play(&mut campaign, Command::Next).unwrap();
    }
    assert_eq!(campaign.view().ending(), Some(Ending::Fallen));
    assert!(campaign.moves(Scope::Town).is_empty() && !campaign.attempt.practice.is_practice());
    play(&mut campaign, Command::Retry).unwrap();
    assert_eq!((campaign.view(), campaign.attempt.practice.is_practice()), (dawn, true));
}

#[test]
fn the_score_is_out_of_100_and_counts_the_warlord_only_in_a_victory() {
    let mut campaign = campaign(3);
    while !campaign.progress().over {
        assert_eq!(campaign.view().ending(), None);
        let command = advise(&campaign, Scope::Town).command;
        play(&mut campaign, command).unwrap();
    }
    let view = campaign.view();
    let most: Amount = view.breakdown.iter().map(|line| line.most).sum();
    assert_eq!(most, Amount::whole(100));
    assert!(view.breakdown.iter().all(|line| line.points <= line.most));
    let warlord = view.breakdown.iter().find(|line| line.item == Item::Warlord).unwrap();
    assert_eq!(warlord.points == warlord.most, view.ending() == Some(Ending::Victory));
    assert_eq!(view.ending() == Some(Ending::Victory), view.town.warlord_fell());
}
