//! The Arena, in words.

mod about;
mod book;
mod headlines;
mod leaders;
mod lessons;
mod names;
mod news;
mod rules;
mod scroll;
mod show;

pub use about::{
    about_guard, about_offer, about_raid, about_unit, rune_name, rune_point, selling_point, threat,
};
pub use book::rule_book;
pub use headlines::headlines;
pub use leaders::{about_leader, leaders_stakes, other_aim};
pub use lessons::{cost_most, lesson, outcome};
pub use names::{
    counted, gate_name, headcount, kit_story, leader_name, rune_effect, short_verdict, the_gate,
    verdict, warlord_name, warlord_twist, warlord_words, yours,
};
pub use rules::{
    about_escort, about_perks, about_rehearsal, brief, censored, rule_and_answer, rule_of,
};
pub use scroll::{figure, short, signed, source_name};

#[cfg(test)]
mod tests {
    use super::{names::warlord_line, rules::answer, *};
    use crate::{
        games::arena::game::{ArenaGame, Raiders, Rule, Speech, View},
        kit::{
            bot::Strategy,
            game::{Deal, Level, Minigame},
            text::{Describe, Lang, Say, tr},
        },
        rules::{Amount, Keyword, Timestamp, arena::Rune, content::RuneEntry},
    };

    #[test]
    fn every_warlord_and_kit_has_its_words() {
        for (seed, lang) in (0..24).flat_map(|seed| [(seed, Lang::En), (seed, Lang::Fr)]) {
            let View { town } = ArenaGame::deal(&Deal::plain(seed, Level::Normal)).view();
            let id = &town.warlord().id;
            assert_ne!(warlord_name(lang, id), id.as_str());
            assert_ne!(warlord_twist(lang, id), id.as_str());
            assert_ne!(kit_story(lang, town.kit()), town.kit().as_str());
            assert!(Speech::ALL.iter().all(|it| !warlord_line(lang, id, *it).is_empty()));
        }
    }

    #[test]
    fn every_sort_of_raider_has_a_name_and_a_rule_that_fit_a_card() {
        for Raiders { id: sort, .. } in Raiders::builtin() {
            for &lang in Lang::ALL {
                let name = tr!(lang, format!("arena-count-{sort}"), count = 12);
                assert!(name.starts_with("12 ") && name.chars().count() <= 13, "{name}");
            }
        }
        for (&rule, &lang) in Rule::ALL.iter().flat_map(|it| Lang::ALL.iter().map(move |l| (it, l)))
        {
            assert!(brief(lang, rule).chars().count() <= 19, "{}", brief(lang, rule));
            assert!(answer(lang, rule).chars().count() <= 62, "{}", answer(lang, rule));
            assert!(rule.say(lang).chars().count() <= 47, "{}", rule.say(lang));
        }
    }

    #[test]
    fn every_rune_is_explained_on_one_line() {
        for kind in RuneEntry::builtin().iter().map(RuneEntry::kind) {
            let rune =
                Rune::new(kind, kind.rule().takes_number().then_some(Amount::whole(20))).unwrap();
            for &lang in Lang::ALL {
                let effect = names::rune_effect(lang, rune);
                assert!(effect.chars().count() <= 78, "{effect}");
            }
        }
    }

    #[test]
    fn a_whole_game_can_be_told_in_both_languages() {
        let mut game = ArenaGame::deal(&Deal::plain(5, Level::Normal));
        while !game.progress().over {
            let (command, reason) = ArenaGame::plan(&game.view());
            let events = game.apply(&command, Timestamp::default()).unwrap();
            for &lang in Lang::ALL {
                let mut lines = game.view().describe(lang);
                lines.extend(events.iter().map(|event| event.say(lang)).chain([reason.say(lang)]));
                assert!(lines.iter().all(|line| !line.contains('{')), "{lines:?}");
            }
        }
    }
}
