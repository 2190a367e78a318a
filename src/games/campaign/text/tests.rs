//! Every law, story and errand against the catalogue, and what is said of a night.

use unicode_width::UnicodeWidthStr;

use super::{
    describe::forecast,
    ending::lessons,
    laws::{favour_text, flavour, law_name, law_text},
    lessons::{omen_name, omen_text, rank_name},
    stories::{errand_title, story_step},
};
use crate::{
    games::{
        arena::{self, Gate, Measure, text::short},
        campaign::game::{
            Bend, Build, Campaign, Charter, Command, Law, Order, StoryStage, Trigger, Tuning,
        },
    },
    kit::{
        game::{Deal, Family, Level, Rank},
        text::{Lang, Say},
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
    let charters = Charter::all().iter().map(|charter| charter.law.clone());
    let favours = Family::ALL.iter().flat_map(|it| tuning.families.favours(*it));
    for law in charters.chain(favours) {
        for &lang in Lang::ALL {
            let name = law_name(&law.id, lang);
            assert!(name != law.id.as_str() && name.width() <= 22, "{name}");
            assert!(law_text(&law, &tuning, lang).ends_with('.'), "{name}");
            let needs_a_line = !law.id.as_str().starts_with("story-");
            assert!(!needs_a_line || !flavour(&law.id, lang).is_empty(), "{name}");
        }
    }
}

#[test]
fn every_knack_crest_omen_rank_and_thing_counted_has_its_words() {
    let tuning = tuning();
    for &lang in Lang::ALL {
        let knacks = tuning.kinds.keys().flat_map(|kind| tuning.knacks_of(kind)).map(|it| it.id);
        for id in knacks.chain(Build::ALL.iter().map(|build| build.crest())) {
            assert_ne!(law_name(&id, lang), id.as_str());
        }
        for Bend { law: omen @ Law { id, .. }, .. } in Bend::omens() {
            assert!(
                omen_name(id, lang) != id.as_str() && omen_text(omen, &tuning, lang).ends_with('.'),
                "{id}"
            );
        }
        for Bend { law, .. } in Bend::up_to(Rank::TOP) {
            assert_ne!(rank_name(&law.id, lang), law.id.as_str());
        }
        assert!(Trigger::ALL.iter().all(|trigger| trigger.say(lang).contains(' ')));
        assert!(Measure::ALL.iter().all(|measure| lang.has(&format!("perk-per-{measure}"))));
    }
}

#[test]
fn every_story_is_told_at_every_stage() {
    for (&family, &lang) in Family::ALL.iter().flat_map(|it| [(it, &Lang::En), (it, &Lang::Fr)]) {
        assert!(errand_title(family, lang).width() <= 18, "{family}");
        for &stage in StoryStage::ALL {
            assert!(story_step(family, stage, lang).contains(family.surname().as_str()));
        }
    }
}

#[test]
fn a_sentence_is_made_from_its_effects() {
    let cases = [
        (
            "{ times = { base = 2, when = 'three-races' } }",
            "Strength ×2 at a gate with three races.",
        ),
        (
            "{ add = { base = 0, each = 1, per = 'coin' } }",
            "Strength +1 a fighter, per coin in the purse.",
        ),
        (
            "{ times = { base = 1, each = 0.1, per = 'errand' } }",
            "Strength ×1, growing by 0.1 per errand done.",
        ),
        (
            "{ times = { base = 3, each = 0.5, per = 'dawn', trend = 'fades' } }",
            "Strength ×3, and 0.5 less each dawn.",
        ),
        (
            "{ add = { base = 5 } }, { repeats = 'left' }",
            "Strength +5 a fighter. Repeats its left neighbour's ungilded + or ×.",
        ),
    ];
    for (effects, sentence) in cases {
        assert_eq!(law_text(&law(effects), &tuning(), Lang::En), sentence);
    }
}

#[test]
fn a_perk_lasts_one_night_in_a_favour_only() {
    let law = law(r#"{ perk = "first_blow_misses" }"#);
    assert!(favour_text(&law, &tuning(), Lang::En).starts_with("Tonight"));
    assert!(!law_text(&law, &tuning(), Lang::En).contains("Tonight"));
}

#[test]
fn no_strength_is_a_wall_of_digits() {
    let cases = [
        (9_999, "9999"),
        (10_000, "10k"),
        (999_999, "999k"),
        (3_450_000, "3,4M"),
        (999_999_999, "999M"),
        (4_200_000_000, "4,2G"),
    ];
    for (strength, shown) in cases {
        assert_eq!(short(Lang::Fr, Amount::whole(strength)), shown);
    }
}

fn pass_nights(campaign: &mut Campaign, nights: usize) {
    for _ in 0..nights {
        campaign.apply(&Command::Next.into(), Timestamp::default()).unwrap();
    }
}

#[test]
fn the_arena_and_the_ending_blame_the_same_night_and_no_more_than_the_wall_had_left() {
    for seed in 575_775..575_780 {
        let mut campaign = Campaign::new(Deal::plain(seed, Level::Normal));
        while !campaign.progress().over {
            pass_nights(&mut campaign, 1);
        }
        let view = campaign.view();
        let blame = arena::text::cost_most(Lang::En, &view.town).unwrap();
        assert!(lessons(&view, Lang::En).contains(&blame));
        let losses = view.town.nights().iter().flat_map(|night| night.losses).flatten();
        assert_eq!(losses.sum::<Amount>(), view.town.tuning().wall);
    }
}

#[test]
fn the_towns_forecast_says_when_the_guard_would_be_knocked_out() {
    let mut campaign = Campaign::new(Deal::plain(1, Level::Easy));
    pass_nights(&mut campaign, 3);
    let mut view = campaign.view();
    let opens =
        serde_json::to_string(&view.council.tuning).unwrap().replace("\"guard\":6", "\"guard\":1");
    view.council.tuning = serde_json::from_str(&opens).unwrap();
    view.helpers.champion.as_mut().unwrap().vitality = Amount::ONE;
    let posts = Gate::EACH.map(|gate| view.after(&Order::Guard(Some(gate))).unwrap());
    view.town = posts.into_iter().find(|town| town.cost().champion_falls).unwrap();
    assert!(forecast(&view, Lang::En).ends_with("hero KO."));
}
