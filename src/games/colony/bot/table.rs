//! The kinds' tastes and losses, laid out so that imagined Picnics run fast.

use crate::{
    games::colony::game::View,
    kit::game::DAYS,
    rules::{
        Keyword,
        colony::{Appetite, ByNeed, Reaction},
        content::Treat,
    },
};

/// In a campaign a wish scores nothing, but its cheer at the gate is worth about this many points.
const CHEER: u8 = 4;

pub const TREATS: usize = Treat::ALL.len();

/// A set of kinds, one bit for each. A pack's beyond 64 share bits, which only blurs the guesswork.
pub type Kinds = u64;

pub fn bit(kind: usize) -> Kinds {
    1 << (kind % Kinds::BITS as usize)
}

/// What all the imagined Picnics of one choice have in common.
pub struct Table {
    pub bonus: u8,
    /// What a granted wish adds to each gauge.
    pub gift: u8,
    /// And to the score.
    pub points: u8,
    /// By treat.
    pub lovers: [Kinds; TREATS],
    pub frowners: [Kinds; TREATS],
    /// By kind, then night: all that the nights up to that one take.
    pub losses: Vec<ByNeed<[u8; DAYS as usize]>>,
}

impl Table {
    pub fn of(view: &View) -> Option<Self> {
        let reacting = |reaction: Reaction| {
            std::array::from_fn(|treat| {
                let kinds = 0..view.kinds.len();
                let alike =
                    kinds.filter(|it| view.kinds[*it].reaction(Treat::ALL[treat]) == reaction);
                alike.fold(0, |kinds, kind| kinds | bit(kind))
            })
        };
        let losses_of = |appetite: Appetite| {
            let loss = |night: u8| appetite.loss_on(night, view.weather_on(night));
            std::array::from_fn(|night| (1..=night as u8).map(loss).sum())
        };
        let losses =
            view.kinds.iter().map(|it| ByNeed::from_fn(|need| losses_of(Appetite::of(it, need))));
        Some(Self {
            bonus: view.picnic.as_ref()?.bonus,
            gift: view.wish_terms().map_or(0, |terms| terms.gift),
            points: view
                .wish_terms()
                .map_or(0, |it| if view.in_campaign { CHEER } else { it.points }),
            lovers: reacting(Reaction::Heart),
            frowners: reacting(Reaction::Frown),
            losses: losses.collect(),
        })
    }

    pub fn reaction(&self, kind: usize, treat: Treat) -> Reaction {
        if self.lovers[treat as usize] & bit(kind) != 0 {
            Reaction::Heart
        } else if self.frowners[treat as usize] & bit(kind) != 0 {
            Reaction::Frown
        } else {
            Reaction::Shrug
        }
    }

    /// The kinds that take a treat as this one does.
    pub fn alike(&self, kind: usize, treat: Treat) -> Kinds {
        let lovers = self.lovers[treat as usize];
        let frowners = self.frowners[treat as usize];
        [lovers, frowners]
            .into_iter()
            .find(|it| it & bit(kind) != 0)
            .unwrap_or(!(lovers | frowners))
    }
}
