//! How a result compares with the player's others.

use crate::{
    kit::game::{Level, RULES, Reward, Scope, Tab},
    play::Score,
    rules::{Amount, Keyword},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It was played with help, and counts for nothing.
    Practice,
    /// It beats every other result of its table.
    NewBest,
    /// The best of its table, which it equals at most.
    Behind(Amount),
    /// There is nothing to compare it with, or nothing to boast of.
    Unranked,
}

impl Standing {
    /// `scores` are those on file. Until they hold this result, nothing is claimed for it.
    pub fn of(result: &Score, scores: &[Score]) -> Self {
        if result.practice.is_practice() {
            return Self::Practice;
        }
        if !result.earns(Reward::BestScore) {
            return Self::Unranked;
        }
        let is_a_rival =
            |other: &&Score| other.table() == result.table() && other.earns(Reward::BestScore);
        let mut rivals: Vec<_> = scores.iter().filter(is_a_rival).collect();
        let is_itself = |other: &&Score| other.seed == result.seed && other.score == result.score;
        let Some(own) = rivals.iter().position(is_itself) else { return Self::Unranked };
        rivals.remove(own);
        match rivals.iter().map(|other| other.score).max() {
            Some(best) if best >= result.score && !best.is_zero() => Self::Behind(best),
            _ if result.score.is_zero() || result.lost => Self::Unranked,
            _ => Self::NewBest,
        }
    }
}

/// The mean of the best score at each of the four minigames, once all have been played on a level.
pub fn over_all_four(scores: &[Score], level: Level) -> Option<Amount> {
    let best_at = |tab: &Tab| {
        let is_that_game = |it: &&Score| {
            it.mode.holds_several_games() && (it.scope, it.level) == (Scope::Tab(*tab), level)
        };
        let is_usual = |it: &&Score| {
            it.earns(Reward::BestScore) && !it.packs && it.rules == RULES && !it.is_classic()
        };
        scores.iter().filter(is_that_game).filter(is_usual).map(|it| it.score).max()
    };
    let total: Amount = Tab::ALL.iter().map(best_at).sum::<Option<_>>()?;
    Some(total.share(1, Tab::ALL.len() as u64))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{kit::game::Practice, rules::colony::Variant};

    fn score(points: u32, seed: u64) -> Score {
        let file = json!({
            "rules": 1, "mode": "minigames", "tab": "mail", "level": "normal", "seed": seed, "score": points,
            "lost": false, "helped": false, "packs": false, "pets": null, "at": "2026-01-01 00:00:00",
        });
        serde_json::from_str(&file.to_string()).unwrap()
    }

    /// The standing of the last of these scores.
    fn standing(points: &[u32]) -> Standing {
        let scores: Vec<_> = (1..).zip(points).map(|(seed, points)| score(*points, seed)).collect();
        Standing::of(scores.last().unwrap(), &scores)
    }

    #[test]
    fn only_a_score_above_all_the_others_is_a_new_best() {
        assert_eq!(standing(&[40]), Standing::NewBest);
        assert_eq!(standing(&[40, 41]), Standing::NewBest);
        assert_eq!(standing(&[40, 40]), Standing::Behind(Amount::whole(40)));
        assert_eq!(standing(&[40, 39]), Standing::Behind(Amount::whole(40)));
    }

    #[test]
    fn a_score_of_0_is_never_a_best() {
        assert_eq!(standing(&[0]), Standing::Unranked);
        assert_eq!(standing(&[0, 0]), Standing::Unranked);
    }

    #[test]
    fn a_colony_score_of_the_first_release_is_a_rival_in_classic_but_not_at_the_picnic() {
        let scope = Scope::Tab(Tab::Colony);
        let old = Score { scope, ..score(80, 1) };
        let today = |variant| Score { scope, rules: RULES, variant: Some(variant), ..score(70, 2) };
        let scores = [old, today(Variant::Classic), today(Variant::Picnic)];
        assert_eq!(Standing::of(&scores[1], &scores), Standing::Behind(Amount::whole(80)));
        assert_eq!(Standing::of(&scores[2], &scores), Standing::NewBest);
    }

    #[test]
    fn the_result_over_all_four_waits_for_the_fourth_and_takes_each_best() {
        let at = |tab, points| Score {
            scope: Scope::Tab(tab),
            rules: RULES,
            variant: Some(Variant::Picnic),
            ..score(points, 1)
        };
        let mut scores =
            vec![at(Tab::Hero, 40), at(Tab::Hero, 10), at(Tab::Arena, 60), at(Tab::Colony, 80)];
        scores.push(Score { practice: Practice::HELPED, ..at(Tab::Mail, 100) });
        assert_eq!(over_all_four(&scores, Level::Normal), None);
        scores.push(at(Tab::Mail, 20));
        assert_eq!(over_all_four(&scores, Level::Normal), Some(Amount::whole(50)));
    }

    #[test]
    fn a_game_that_was_carried_over_to_new_rules_is_no_best_and_no_rival() {
        let scores = [Score { carried_over: true, ..score(90, 1) }, score(50, 2)];
        assert_eq!(Standing::of(&scores[0], &scores), Standing::Unranked);
        assert_eq!(Standing::of(&scores[1], &scores), Standing::NewBest);
    }

    #[test]
    fn a_helped_score_is_practice_and_no_rival() {
        let helped = Score { practice: Practice::HELPED, ..score(90, 1) };
        let scores = [helped, score(50, 2)];
        assert_eq!(Standing::of(&scores[0], &scores), Standing::Practice);
        assert_eq!(Standing::of(&scores[1], &scores), Standing::NewBest);
    }
}
