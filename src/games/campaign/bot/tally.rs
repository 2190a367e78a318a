//! What many campaigns tell of the balance, beyond their scores.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    games::campaign::game::{Build, Ending, Night, Trigger, View},
    kit::game::Progress,
    rules::{Amount, Name},
};

/// The first of the nights that should be the hardest.
const LATE: usize = 8;

/// One finished campaign.
#[derive(Clone, Debug)]
pub struct Record {
    pub progress: Progress,
    ending: Option<Ending>,
    build: Option<Build>,
    offered: Vec<Name>,
    taken: Vec<Name>,
    omen: Option<Name>,
    dares: u32,
    whole_wall: Amount,
    nights: Vec<Night>,
}

impl Record {
    pub(super) fn of(view: &View, offered: Vec<Name>, taken: Vec<Name>) -> Self {
        Self {
            progress: view.progress,
            ending: view.ending(),
            build: view.council.scroll.build(),
            offered,
            taken,
            omen: view.council.omen.as_ref().map(|omen| omen.id.clone()),
            dares: view.council.done(Trigger::DareHeld),
            whole_wall: view.town.tuning().wall,
            nights: view.nights.clone(),
        }
    }

    fn late_nights(&self) -> &[Night] {
        self.nights.get(LATE - 1..).unwrap_or_default()
    }

    /// The wall after a night, counted from 1.
    fn wall_after(&self, night: usize) -> f64 {
        self.nights.get(night - 1).map_or(0.0, |night| night.wall.to_f64())
    }
}

/// How often one charter was offered and taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Drafted {
    offered: u32,
    taken: u32,
    /// The games that were won with it.
    won: u32,
}

/// How often one omen was dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Dealt {
    games: u32,
    won: u32,
}

/// All but `endings`, `charters` and `omens` count wins alone.
#[derive(Debug, Default, Serialize)]
pub struct Tally {
    pub endings: BTreeMap<Ending, u32>,
    charters: BTreeMap<Name, Drafted>,
    omens: BTreeMap<Name, Dealt>,
    builds: BTreeMap<Build, u32>,
    /// The share of the wall's loss, net of repairs, that falls on the last three nights.
    late_loss: f64,
    /// The share of games in which the hero walks on one of the last three days.
    late_walks: f64,
    guard_nights: f64,
    dares_held: f64,
    /// The share of games in which the hero reaches the far land.
    far_land: f64,
    /// At the warlord's gate on the last night: the median, and the least of the best tenth.
    median_boost: Amount,
    top_boost: Amount,
}

impl Tally {
    pub fn of(records: &[Record]) -> Self {
        let mut tally = Self::default();
        records.iter().for_each(|record| tally.count(record));
        let wins: Vec<_> = records.iter().filter(|record| !record.progress.lost).collect();
        let total = |figure: &dyn Fn(&Record) -> f64| wins.iter().map(|win| figure(win)).sum();
        let ratio = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.0 };
        let last_wall = |win: &Record| win.wall_after(win.nights.len());
        let walks_late = |win: &Record| win.late_nights().iter().any(|night| night.walked);
        let guards = |win: &Record| win.nights.iter().filter(|it| it.guard.is_some()).count();
        tally.late_loss = ratio(
            total(&|win| win.wall_after(LATE - 1) - last_wall(win)),
            total(&|win| win.whole_wall.to_f64() - last_wall(win)),
        );
        tally.late_walks = ratio(total(&|win| walks_late(win).into()), wins.len() as f64);
        tally.guard_nights = ratio(total(&|win| guards(win) as f64), wins.len() as f64);
        tally.dares_held = ratio(total(&|win| win.dares.into()), wins.len() as f64);
        let went_far = |win: &Record| win.nights.iter().any(|night| night.went_far);
        tally.far_land = ratio(total(&|win| went_far(win).into()), wins.len() as f64);
        let mut boosts: Vec<_> =
            wins.iter().filter_map(|it| Some(it.nights.last()?.boost)).collect();
        boosts.sort_unstable();
        let at_tenth = |tenth| boosts.get(boosts.len() * tenth / 10).copied().unwrap_or_default();
        (tally.median_boost, tally.top_boost) = (at_tenth(5), at_tenth(9));
        tally
    }

    fn count(&mut self, record: &Record) {
        let is_won = !record.progress.lost;
        if let Some(ending) = record.ending {
            *self.endings.entry(ending).or_default() += 1;
        }
        if let Some(build) = record.build.filter(|_| is_won) {
            *self.builds.entry(build).or_default() += 1;
        }
        if let Some(omen) = &record.omen {
            let dealt = self.omens.entry(omen.clone()).or_default();
            dealt.games += 1;
            dealt.won += u32::from(is_won);
        }
        for id in &record.offered {
            let is_taken = record.taken.contains(id);
            let drafted = self.charters.entry(id.clone()).or_default();
            drafted.offered += 1;
            drafted.taken += u32::from(is_taken);
            drafted.won += u32::from(is_taken && is_won);
        }
    }
}
