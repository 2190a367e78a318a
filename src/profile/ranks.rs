//! Which ranks the player's wins have opened.

use crate::{
    kit::game::{Level, Rank, Reward},
    play::Score,
};

/// The rank that a result won, if it is a win that counts.
pub fn won_by(score: &Score) -> Option<Rank> {
    let is_ranked = score.mode.has_ranks() && score.level == Level::Normal;
    (is_ranked && !score.lost && score.earns(Reward::NextRank)).then_some(score.rank)
}

pub fn highest_open(scores: &[Score]) -> Rank {
    let highest_won = scores.iter().filter_map(won_by).max();
    highest_won.map_or(Rank::PLAIN, |won| won.next().unwrap_or(Rank::TOP))
}

/// The rank that `result` alone has opened. `scores` are those on file, which hold it.
pub fn newly_opened(result: &Score, scores: &[Score]) -> Option<Rank> {
    let won = won_by(result)?;
    let as_high = scores.iter().filter(|other| won_by(other) >= Some(won));
    won.next().filter(|_| as_high.count() == 1)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{games::Mode, kit::game::Practice};

    fn win(rank: u8) -> Score {
        let file = json!({
            "rules": 2, "mode": "campaign", "tab": null, "level": "normal", "rank": rank, "seed": 1, "score": 60,
            "lost": false, "helped": false, "packs": false, "pets": null, "at": "2026-01-01 00:00:00",
        });
        serde_json::from_str(&file.to_string()).unwrap()
    }

    #[test]
    fn a_win_opens_the_next_rank_up_to_the_top() {
        assert_eq!(highest_open(&[]), Rank::PLAIN);
        assert_eq!(highest_open(&[win(0), win(4), win(1)]).number(), 5);
        assert_eq!(highest_open(&[win(9), win(10)]), Rank::TOP);
        assert_eq!(highest_open(&[win(10)]), Rank::TOP);
    }

    #[test]
    fn practice_a_pack_a_loss_another_level_and_the_daily_open_nothing() {
        let others = [
            Score { practice: Practice::HELPED, ..win(0) },
            Score { packs: true, ..win(0) },
            Score { lost: true, ..win(0) },
            Score { level: Level::Easy, ..win(0) },
            Score { mode: Mode::Daily, ..win(0) },
        ];
        assert_eq!(highest_open(&others), Rank::PLAIN);
    }

    #[test]
    fn only_the_first_win_at_the_highest_rank_is_said_to_open_one() {
        assert_eq!(newly_opened(&win(1), &[win(0), win(1)]).map(Rank::number), Some(2));
        assert_eq!(newly_opened(&win(1), &[win(1), win(1)]), None);
        assert_eq!(newly_opened(&win(1), &[win(3), win(1)]), None);
        assert_eq!(newly_opened(&win(10), &[win(10)]), None);
    }
}
