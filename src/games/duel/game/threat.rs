//! The worst that the enemy could do before a player's next turn.

use super::{
    field::Field,
    message::{Move, Toll},
    pieces::Side,
};

/// An army's round, and the first blow of the next. A player who can hurt nobody might otherwise wait for three rounds.
const LONGEST_RUN: usize = 5;

pub fn fallen(tolls: &[Toll]) -> u32 {
    tolls.iter().map(|toll| toll.fallen).sum()
}

impl Field {
    /// None for a move that is no blow.
    pub fn toll(&self, turn: Move) -> Option<Toll> {
        let Move::Attack { attacker, target } = turn else { return None };
        let fallen = self.forecast(attacker, target).fallen;
        Some(Toll { attacker, target, fallen, was_exposed: self.unit(target).is_exposed })
    }

    /// The deadliest run of blows that could answer a move. It is empty if no enemy blow comes next.
    pub fn worst_answer(&self, turn: Move) -> Vec<Toll> {
        let mut after = self.clone();
        after.play(turn);
        after.deadliest_run(self.turn.other(), LONGEST_RUN)
    }

    /// The deadliest first blow of whoever is to move, if both ended the muster now.
    pub fn best_opening(&self) -> Option<Toll> {
        let mut battle = self.clone();
        while battle.is_muster() {
            battle.play(Move::Pass);
        }
        battle.deadliest_run(self.turn, 1).pop().filter(|toll| toll.fallen > 0 && battle.round == 1)
    }

    fn deadliest_run(&self, side: Side, most: usize) -> Vec<Toll> {
        if self.turn != side || most == 0 {
            return vec![];
        }
        let run = |turn| {
            let (first, mut after) = (self.toll(turn)?, self.clone());
            after.play(turn);
            Some([vec![first], after.deadliest_run(side, most - 1)].concat())
        };
        self.moves().into_iter().filter_map(run).max_by_key(|run| fallen(run)).unwrap_or_default()
    }
}
