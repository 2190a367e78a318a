//! A land that is written down, for a lesson. It has no fog, and its treasures appear day by day.

use serde::Deserialize;

use super::{Cache, Chart, Foe, Ground, HeroGame, Site, Sort, TUNING, Thing, terrain::Land, tiles};
use crate::{
    kit::game::{Deal, Table, changed_tuning},
    rules::{Name, hero::Position},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staging {
    /// What it changes in the game's own.
    tuning: Table,
    /// A sign for each tile, row by row.
    map: String,
    treasures: Vec<Treasure>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Treasure {
    day: u8,
    at: Position,
    /// What lies there, and its worth.
    find: Option<(Sort, u8)>,
    mine: Option<Cache>,
    guard: Option<Guard>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Guard {
    race: Name,
    vitality: u8,
}

fn ground(sign: char) -> Ground {
    match sign {
        '#' => Ground::Wall,
        'G' => Ground::Gate,
        'T' => Ground::Wood,
        '~' => Ground::Water,
        '^' => Ground::Rock,
        _ => Ground::Grass,
    }
}

impl HeroGame {
    pub fn staged(deal: &Deal, staging: &Staging) -> Self {
        let mut chart = Chart::filled(None);
        for (at, sign) in tiles().zip(staging.map.lines().flat_map(str::chars)) {
            chart.set(at, Some(ground(sign)));
        }
        let gate = tiles().find(|at| chart.get(*at) == Some(Ground::Gate)).unwrap_or_default();
        let land = Land { chart: chart.clone(), gate, sites: vec![] };
        let tuning = changed_tuning(TUNING, &staging.tuning);
        let mut game = Self { chart, ..Self::on_land(land, deal, tuning) };
        game.lay_todays_treasures(staging);
        game
    }

    /// They take the place of yesterday's.
    pub fn lay_todays_treasures(&mut self, staging: &Staging) {
        self.sites.clear();
        for treasure in staging.treasures.iter().filter(|treasure| treasure.day == self.day) {
            let foe = treasure.guard.as_ref().and_then(|guard| {
                let sentry = self.sentries.iter().find(|sentry| sentry.race == guard.race)?;
                Some(Foe { vitality: guard.vitality, ..sentry.clone() })
            });
            let weighed = |(sort, gold)| self.tuning.weighed(Thing::Treasure { sort, gold });
            let finds = Vec::from_iter(treasure.find.map(weighed));
            self.sites.push(Site {
                foe,
                finds,
                cache: treasure.mine.clone(),
                ..Site::bare(treasure.at)
            });
        }
        self.sites.sort_by_key(|site| site.at);
    }
}
