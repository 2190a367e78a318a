//! Every law, story and errand against the catalogue, and what is said of a night.

use unicode_width::UnicodeWidthStr;

use super::{
    describe::forecast,
    ending::lessons,
    laws::{favour_text, flavour, law_name, law_text, terms},
    stories::{errand_title, story_epilogue, story_step},
};
use crate::{
    games::{
        arena::{self, Gate},
        campaign::game::{
            Build, Campaign, Charter, Command, Gift, Law, Mission, Order, Purpose, Story,
            StoryStage, Tuning,
        },
        mail,
    },
    kit::{
        game::{Deal, Family, Level, Minigame, Rank},
        text::{Describe, Lang},
    },
    rules::{Amount, Keyword, Timestamp},
};

fn tuning() -> Tuning {
    Tuning::clone(&Campaign::new(Deal::plain(1, Level::Normal)).view().council.tuning)
}

fn law(effects: &str) -> Law {
    toml::from_str(&format!("id = 'test'\neffects = [{effects}]")).unwrap()
}

#[test]
fn every_law_has_a_name_and_its_sentences() {
    let tuning = tuning();
    let charters = Charter::all().into_iter().map(|charter| charter.law);
    let favours = Family::ALL.iter().map(|it| tuning.families.favour(*it).unwrap());
    let rewards = Family::ALL.iter().map(|it| tuning.families.reward(*it).unwrap());
    let crests = Build::ALL.iter().map(|it| tuning.crests.law(*it).unwrap());
    for law in charters.chain(crests).chain(favours).chain(rewards) {
        for &lang in Lang::ALL {
            let name = law_name(&law.id, lang);
            assert!(name != law.id.as_str() && name.width() <= 22, "{name}");
            assert!(terms(&law, &tuning, lang).gain.ends_with('.'), "{name}");
            let needs_a_line = !law.id.as_str().starts_with("story-");
            assert!(!needs_a_line || !flavour(&law.id, lang).is_empty(), "{name}");
        }
    }
}

#[test]
fn every_knack_and_mission_has_a_name() {
    let knacks = tuning().knacks.into_iter().map(|knack| knack.id);
    for id in knacks.chain(Mission::ALL.iter().map(|it| Purpose::Mission(*it).id())) {
        assert!(Lang::ALL.iter().all(|lang| law_name(&id, *lang) != id.as_str()), "{id}");
    }
}

#[test]
fn every_story_is_told_at_every_stage() {
    for (&family, &lang) in Family::ALL.iter().flat_map(|it| [(it, &Lang::En), (it, &Lang::Fr)]) {
        assert!(errand_title(Purpose::Story(family), lang).width() <= 18, "{family}");
        for &stage in StoryStage::ALL {
            let story = Story { family, stage };
            let surname = family.surname();
            assert!(story_step(story, lang).contains(surname.as_str()), "{story:?}");
            assert!(story_epilogue(story, lang).width() <= 76, "{story:?} in {lang}");
        }
    }
}

/// The hero's map tells a mission's reward in fixed words.
#[test]
fn each_mission_gives_what_the_map_says() {
    let missions = tuning().missions;
    assert_eq!(missions[&Mission::Camp].gift, Gift::Halve);
    assert_eq!(missions[&Mission::Banner].gift, Gift::Strip);
    assert!(matches!(missions[&Mission::Captive].gift, Gift::Recruit(_)));
}

#[test]
fn gifts_of_one_trigger_share_a_sentence_and_a_drawback_comes_last() {
    let law = law(r#"
        { now = { wage = -3 } },
        { on = { trigger = "errand_done", gift = { coins = 12 } } },
        { on = { trigger = "errand_done", gift = { steps = 1 } } },
    "#);
    assert_eq!(
        law_text(&law, &tuning(), Lang::En),
        "For each errand done, you get 12 coins and the hero gains 1 step. \
         But each dawn pays 3 coins less."
    );
}

#[test]
fn a_perk_lasts_one_night_in_a_favour_only() {
    let law = law(r#"{ perk = { edge = "first_blow_misses" } }"#);
    assert!(favour_text(&law, &tuning(), Lang::En).starts_with("Tonight"));
    assert!(!law_text(&law, &tuning(), Lang::En).contains("Tonight"));
}

fn pass_nights(campaign: &mut Campaign, nights: usize) {
    for _ in 0..nights {
        campaign.apply(&Command::Next.into(), Timestamp::default()).unwrap();
    }
}

/// The fourth night takes 43, which leaves 31 for raids that could take 54.
#[test]
fn the_arena_and_the_ending_blame_the_same_night() {
    let mut campaign = Campaign::new(Deal::plain(575_775, Level::Normal));
    campaign.apply(&Order::Charter(1).into(), Timestamp::default()).unwrap();
    pass_nights(&mut campaign, 5);
    let view = campaign.view();
    let blame = "Night 4 cost most: the wall lost 43, above all at the east gate.".to_owned();
    assert!(lessons(&view, Lang::En).contains(&blame));
    assert_eq!(arena::text::cost_most(Lang::En, &view.town), Some(blame));
    let last: Amount = view.town.nights()[4].losses.into_iter().flatten().sum();
    assert_eq!(last, Amount::whole(31));
}

#[test]
fn the_towns_forecast_says_when_the_guard_would_be_knocked_out() {
    let mut campaign = Campaign::new(Deal::plain(1, Level::Easy));
    pass_nights(&mut campaign, 3);
    let mut view = campaign.view();
    view.helpers.champion.as_mut().unwrap().vitality = Amount::ONE;
    let posts = Gate::EACH.map(|gate| view.after(Order::Guard(Some(gate))).unwrap());
    view.town = posts.into_iter().find(|town| town.cost().champion_falls).unwrap();
    assert!(forecast(&view, Lang::En).ends_with("hero KO."));
}

#[test]
fn no_clue_is_said_to_be_missing_when_the_gossip_decides_every_door() {
    let rank = Rank::try_from(7).ok().unwrap();
    let campaign = Campaign::new(Deal { rank, ..Deal::plain(656_751, Level::Normal) });
    let mut post = campaign.games().mail.clone();
    for _ in 1..8 {
        post.apply(&mail::Command::Next, Timestamp::default()).unwrap();
    }
    let view = post.view();
    assert!(view.puzzle.may_ask() && view.puzzle.clues.len() == 4);
    let shown = view.describe(Lang::En).concat();
    assert!(shown.contains("The gossip is enough") && !shown.contains("missing"), "{shown}");
}
