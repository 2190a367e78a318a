//! The calendar, the post's pay, the services and the ending.

use super::*;
use crate::kit::game::Rank;

#[test]
fn each_rank_adds_one_rule_that_changes_the_deal() {
    let dealt = |rank| {
        let campaign = Campaign::new(Deal { rank, ..campaign(1).deal });
        let mut state = campaign.now;
        let told = std::mem::take(&mut Arc::make_mut(&mut state.council.tuning).hardships);
        assert_eq!(told.len(), usize::from(rank.number()));
        serde_json::to_string(&state).unwrap()
    };
    let deals: Vec<_> = Rank::all().map(dealt).collect();
    assert!(deals.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn every_omen_is_dealt_and_can_be_played_at_the_top_rank() {
    assert!(Bend::omens().len() >= 12);
    for Bend { law, .. } in Bend::omens() {
        let mut deals =
            (0..500).map(|seed| Deal { rank: Rank::TOP, ..Deal::plain(seed, Level::Normal) });
        let mut campaign =
            Campaign::new(deals.find(|it| Bend::omen_of(it, &[]).unwrap().law == *law).unwrap());
        assert_eq!(campaign.view().council.omen.as_ref(), Some(law));
        while !campaign.progress().over {
            play(&mut campaign, Command::Next).unwrap();
        }
    }
}

#[test]
fn each_clean_letter_pays_postage_and_every_second_one_a_stamp() {
    let mut campaign = on_day(1, 2);
    let before = campaign.view();
    let letters = campaign.games().mail.postage().letters;
    finish(&mut campaign, Tab::Mail);
    let after = campaign.view();
    assert_eq!(after.town.purse(), before.town.purse() + before.council.tuning.postage * letters);
    assert_eq!(u32::from(after.council.stamps - before.council.stamps), letters / 2);
}

#[test]
fn a_link_is_refused_until_its_day() {
    let mut campaign = campaign(1);
    let guard = Order::Guard(Some(Gate::West));
    assert_eq!(play(&mut campaign, guard), Err(Refusal::NotYet { day: 6 }));
    assert_eq!(play(&mut campaign, Order::Mend), Err(Refusal::NotYet { day: 2 }));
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

#[test]
fn the_mason_takes_a_stamp_and_no_coins() {
    let mut campaign = on_day(1, 5);
    play(&mut campaign, Command::Next).unwrap();
    let before = campaign.view();
    play(&mut campaign, Order::Mend).unwrap();
    let after = campaign.view();
    assert_eq!(after.town.wall(), before.town.wall() + before.council.tuning.stones);
    assert_eq!(
        (after.council.stamps + 1, after.town.purse()),
        (before.council.stamps, before.town.purse())
    );
    assert_eq!(play(&mut campaign, Order::Mend), Err(Refusal::NoStamp));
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
