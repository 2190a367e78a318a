use super::*;
use crate::{
    games::{
        gates::{self, Gate},
        minigames, nursery, outskirts,
        round::Round,
    },
    kit::{
        bot::{Bot, Strategy},
        game::{Level, Minigame},
    },
    rules::{Amount, colony::Need},
};

fn campaign(seed: u64) -> Campaign {
    Campaign::new(Deal::plain(seed, Level::Normal), false)
}

fn play(campaign: &mut Campaign, command: impl Into<Command>) -> Result<Vec<Happening>, Refusal> {
    campaign.apply(&command.into(), Timestamp::default())
}

fn on_tab(command: impl Into<minigames::Command>) -> Command {
    Command::OnTab(command.into())
}

fn deliver_the_sack(campaign: &mut Campaign) {
    while let (command, _) = Round::plan(&campaign.games().round.view())
        && command != Round::END_DAY
    {
        play(campaign, on_tab(command)).unwrap();
    }
}

/// Plays the mail and the arena well, and nothing else, up to the morning of `day`.
fn reach(seed: u64, day: u8) -> Campaign {
    let mut campaign = campaign(seed);
    while campaign.progress().day < day {
        deliver_the_sack(&mut campaign);
        while let command =
            Bot::Planner.choose(&campaign.games().gates, &mut campaign.deal.dice(""))
            && command != gates::Command::Next
        {
            play(&mut campaign, on_tab(command)).unwrap();
        }
        play(&mut campaign, Command::Next).unwrap();
    }
    campaign
}

#[test]
fn each_clean_letter_pays_postage_and_a_whole_sack_earns_a_stamp() {
    let mut campaign = campaign(1);
    let before = campaign.view();
    let letters = campaign.games().round.postage().letters;
    deliver_the_sack(&mut campaign);
    let after = campaign.view();
    assert_eq!(after.town.purse(), before.town.purse() + before.council.tuning.postage * letters);
    assert_eq!((before.council.stamps, after.council.stamps), (0, 1));
}

#[test]
fn a_link_is_refused_until_its_day() {
    let mut campaign = campaign(1);
    assert_eq!(
        play(&mut campaign, Order::Guard(Some(Gate::ALL[0]))),
        Err(Refusal::NotYet { day: 3 })
    );
    assert_eq!(play(&mut campaign, Order::Mend), Err(Refusal::NotYet { day: 5 }));
}

#[test]
fn no_tab_can_end_its_day_alone() {
    let mut campaign = campaign(1);
    for tab in Tab::ALL {
        assert_eq!(
            play(&mut campaign, on_tab(minigames::Command::end_day(*tab))),
            Err(Refusal::OneCalendar)
        );
    }
    play(&mut campaign, Command::Next).unwrap();
    assert!(Tab::ALL.iter().all(|tab| campaign.games().progress(*tab).day == 2));
}

#[test]
fn a_right_guess_pays_once_and_strengthens_its_own_gate() {
    let campaign = reach(1, 2);
    let before = campaign.view();
    let colony = campaign.games().nursery.view();
    let tuning = &before.council.tuning;
    let guessed = |kind: &crate::rules::content::PetKind| {
        let mut campaign = campaign.clone();
        play(
            &mut campaign,
            on_tab(nursery::Command::Guess(colony.pets[1].name.clone(), kind.name.clone())),
        )
        .unwrap();
        Some(campaign.view()).filter(|view| view.mascots[1].known)
    };
    let after = colony.kinds.iter().find_map(guessed).unwrap();
    assert_eq!(after.town.purse(), before.town.purse() + tuning.right_guess);
    let boosts: Vec<_> = Gate::ALL.iter().map(|gate| after.town.support(*gate).boost).collect();
    assert_eq!(boosts, [tuning.boost.living, tuning.boost.known, tuning.boost.living]);
}

#[test]
fn a_dead_mascot_leaves_a_memorial() {
    // No gauge starts above 5, so by day 6 every neglected tamagoshi is dead, bar a last survivor.
    let view = reach(1, 6).view();
    let dead: Vec<_> = view.mascots.iter().filter(|mascot| mascot.dead).collect();
    assert!(dead.len() >= 2);
    assert!(
        dead.iter()
            .all(|dead| view.town.support(dead.gate).boost == view.council.tuning.boost.memorial)
    );
}

#[test]
fn a_last_survivor_is_tended_at_dusk_without_being_asked_for() {
    let lone =
        |campaign: &Campaign| Mascot::lone(&campaign.view().mascots).map(|lone| lone.gate as usize);
    let mut campaign =
        (1..).map(|seed| reach(seed, 4)).find(|campaign| lone(campaign).is_some()).unwrap();
    let place = lone(&campaign).unwrap();
    assert!(!campaign.needs_attention(Tab::Colony));
    play(&mut campaign, Command::Next).unwrap();
    let day_four = campaign.games().nursery.view().pets[place].chart[3];
    assert!(Need::ALL.iter().all(|need| day_four[*need].care.is_some()));
}

#[test]
fn the_mason_takes_a_stamp_and_coins_and_mends_the_wall() {
    let mut campaign = reach(1, 5);
    while campaign.view().town.wall() > Amount::whole(90) {
        play(&mut campaign, Command::Next).unwrap();
    }
    deliver_the_sack(&mut campaign);
    let before = campaign.view();
    play(&mut campaign, Order::Mend).unwrap();
    let after = campaign.view();
    let tuning = &before.council.tuning;
    assert_eq!(after.town.wall(), before.town.wall() + tuning.stones);
    assert_eq!(after.town.purse(), before.town.purse() - tuning.price(Service::Mason));
    assert_eq!(after.council.stamps, before.council.stamps - 1);
}

#[test]
fn a_hero_on_guard_keeps_the_wounds_and_must_be_posted_again() {
    let mut campaign = reach(1, 4);
    // With the garrison sent home, whoever holds a raided gate is hurt.
    for unit in campaign.view().town.units() {
        play(&mut campaign, on_tab(gates::Command::Dismiss { unit: unit.tag })).unwrap();
    }
    let view = campaign.view();
    let hurts = |gate: &&Gate| {
        view.after(Order::Guard(Some(**gate)))
            .is_ok_and(|town| !town.forecast(**gate).wounds.is_zero())
    };
    play(&mut campaign, Order::Guard(Gate::ALL.iter().find(hurts).copied())).unwrap();
    let events = play(&mut campaign, Command::Next).unwrap();
    assert!(events.iter().any(|event| matches!(
        event,
        Happening::OnTab(minigames::Event::Outskirts(outskirts::Event::Wounded { .. }))
    )));
    assert_eq!(campaign.view().council.guard, None);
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
    assert!(
        campaign.progress().lost
            && campaign.moves(Scope::Town).is_empty()
            && !campaign.attempt.helped
    );
    play(&mut campaign, Command::Retry).unwrap();
    assert_eq!((campaign.view(), campaign.attempt.helped), (dawn, true));
}
