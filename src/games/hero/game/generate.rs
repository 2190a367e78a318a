//! Puts treasure, foes, caches and gear on the bare land.

use std::ops::Range;

use super::{
    Cache, DIE, Foe, Ground, Layer, Site, Thing, Tuning, foes,
    land::{around, gap, tiles},
    terrain::{self, Land, REACHES},
    tuning::{Forging, Reach, Tunnel},
};
use crate::{
    kit::game::Deal,
    rules::{
        Dice,
        arena::{Rune, Weapon},
        content::{Content, Race},
        hero::{MAX_HP, Position},
    },
};

/// A foe's vitality is rolled in steps of this many points.
const VITALITY_STEP: u32 = 5;
/// The reach of each piece of gear in turn. Most lie near, where they are found in time to be of use.
const GEAR_REACHES: [usize; 5] = [0, 1, 1, 0, 2];

/// So many of the packs' weapons, and as many of their runes, are laid besides the usual gear.
const MOST_FROM_PACKS: usize = 2;

pub fn forge(forging: &Forging, content: &Content) -> Weapon {
    let mut weapon = Weapon::new(content.weapon(&forging.kind).unwrap_or(&content.weapons()[0]));
    for rune in &forging.runes {
        // A rune that the weapon cannot bear is left out.
        _ = weapon.improve(*rune);
    }
    weapon
}

fn foe_of(race: &Race, vitality: u8, content: &Content) -> Foe {
    Foe { race: race.name.clone(), weapon: Weapon::new(content.weapon_of(race)), vitality }
}

pub fn sentries(content: &Content) -> Vec<Foe> {
    content.races().iter().map(|race| foe_of(race, MAX_HP, content)).collect()
}

pub fn generate(deal: &Deal, tuning: &Tuning) -> Land {
    let mut dice = deal.dice("outskirts land");
    let (land, passes) = terrain::draw(&mut dice);
    let mut settler = Settler { deal, tuning, dice, land };
    let reaches = [&tuning.near, &tuning.middle, &tuning.far];
    for (at, reach) in passes.into_iter().zip(reaches) {
        let foe = settler.foe(reach);
        settler.land.sites.push(Site { foe, ..Site::bare(at) });
    }
    for (columns, reach) in REACHES.iter().zip(reaches) {
        settler.fill(columns, reach);
    }
    settler.scatter_gear();
    for tunnel in &tuning.tunnels {
        settler.bore(tunnel);
    }
    // The sites are sorted, because the order in which they were placed would tell what is still hidden.
    settler.land.sites.sort_by_key(|site| site.at);
    settler.land
}

struct Settler<'a> {
    deal: &'a Deal,
    tuning: &'a Tuning,
    dice: Dice,
    land: Land,
}

impl Settler<'_> {
    /// Puts a site on a free tile, away from the others if possible.
    /// A foe goes where it can be walked around, or is left out.
    fn place(&mut self, columns: &Range<i32>, site: Site) {
        let is_walkable = |at: &Position| self.land.chart.steps(*at).is_some();
        let mut places: Vec<_> =
            tiles().filter(|at| columns.contains(&at.x)).filter(is_walkable).collect();
        self.dice.shuffle(&mut places);
        if site.foe.is_some() {
            places.retain(|at| self.can_be_walked_around(*at));
        }
        let first_clear = |least| places.iter().find(|at| self.is_clear(**at, least));
        if let Some(&at) = first_clear(2).or_else(|| first_clear(1)) {
            self.land.sites.push(Site { at, ..site });
        } else if site.foe.is_some() {
            self.place(columns, Site { foe: None, ..site });
        }
    }

    /// Whether every site is at least this many rows or columns away.
    fn is_clear(&self, at: Position, least: u32) -> bool {
        self.land.sites.iter().all(|site| gap(site.at, at) >= least)
    }

    /// Whether a tile and all eight of its neighbours are open.
    fn can_be_walked_around(&self, at: Position) -> bool {
        let held = foes(&self.land.sites);
        let is_open = |at: &Position| self.land.chart.steps(*at).is_some() && !held.contains(at);
        around(at, 1).filter(is_open).count() == 9
    }

    /// Its mouth is made a clearing, so that the tunnel is as long one way as the other.
    fn bore(&mut self, tunnel: &Tunnel) {
        let spans = |[first, last]: [u8; 2], n: i32| (i32::from(first)..=last.into()).contains(&n);
        let is_free = |at: &Position| self.land.chart.steps(*at).is_some() && self.is_clear(*at, 1);
        let is_inside = |at: &Position| spans(tunnel.columns, at.x) && spans(tunnel.rows, at.y);
        let mut places: Vec<_> = tiles().filter(is_inside).filter(is_free).collect();
        self.dice.shuffle(&mut places);
        let roomiest = places.into_iter().max_by_key(|at| self.is_clear(*at, 2));
        let Some(at) = roomiest else { return };
        let spadework = Some(tunnel.spadework);
        self.land.chart.set(at, Some(Ground::Grass));
        self.land.sites.push(Site { tunnel: Some(tunnel.steps), spadework, ..Site::bare(at) });
    }

    fn lay(&mut self, columns: &Range<i32>, thing: Thing, foe: Option<Foe>) {
        let finds = vec![self.tuning.weighed(thing)];
        self.place(columns, Site { foe, finds, ..Site::bare(self.land.gate) });
    }

    fn foe(&mut self, reach: &Reach) -> Option<Foe> {
        let content = &self.deal.content;
        let race = self.dice.pick(content.races())?;
        let [least, most] = reach.vitality.map(|vitality| u32::from(vitality) / VITALITY_STEP);
        let toughness = u32::from(*self.tuning.toughness.at(self.deal.level));
        let vitality = self.dice.between(least, most) * VITALITY_STEP + toughness;
        Some(foe_of(race, vitality.clamp(1, 100) as u8, content))
    }

    fn fill(&mut self, columns: &Range<i32>, reach: &Reach) {
        for (golds, guarded) in [(&reach.guarded, true), (&reach.loose, false)] {
            for &gold in golds {
                let Some(&sort) = self.dice.pick(&reach.sorts) else { continue };
                let foe = if guarded { self.foe(reach) } else { None };
                self.lay(columns, Thing::Treasure { sort, gold }, foe);
            }
        }
        for _ in 0..reach.salves {
            self.lay(columns, Thing::Salve, None);
        }
        for _ in 0..reach.caches {
            let cache = Some(self.cache(reach));
            self.place(columns, Site { cache, ..Site::bare(self.land.gate) });
        }
    }

    /// Each layer is up to a quarter richer or poorer, so that no one depth is always the place to stop.
    fn cache(&mut self, reach: &Reach) -> Cache {
        let vary = |layer: &Layer| {
            let spread = layer.gold / 4;
            let more = self.dice.between(0, u32::from(spread) * 2) as u8;
            Layer { gold: (layer.gold - spread).saturating_add(more), ..*layer }
        };
        let layers: Vec<_> = reach.layers.iter().map(vary).collect();
        let holds = |layer: &&Layer| self.dice.below(DIE.into()) >= layer.risk.into();
        let firm = Some(layers.iter().take_while(holds).count() as u8);
        Cache { layers, open: false, firm, told: false }
    }

    fn scatter_gear(&mut self) {
        let content = &self.deal.content;
        let listed = self.tuning.weapons.iter().map(|forging| forge(forging, content));
        let weapons = listed.map(Thing::Weapon).collect();
        let runes = self.tuning.runes.iter().copied().map(Thing::Rune).collect();
        let mut reaches = GEAR_REACHES.into_iter().cycle();
        self.scatter(weapons, self.tuning.weapon_count, &mut reaches);
        self.scatter(runes, self.tuning.rune_count, &mut reaches);

        let weapons = content.added_weapons().iter().map(Weapon::new).map(Thing::Weapon);
        let runes = Rune::of_packs(content).map(|(rune, _)| Thing::Rune(rune));
        for pool in [weapons.collect(), Vec::from_iter(runes)] {
            let count = pool.len().min(MOST_FROM_PACKS) as u8;
            self.scatter(pool, count, GEAR_REACHES.into_iter());
        }
    }

    /// Lays `count` things of a pool, which repeat only once each has been laid.
    fn scatter(&mut self, mut pool: Vec<Thing>, count: u8, reaches: impl Iterator<Item = usize>) {
        self.dice.shuffle(&mut pool);
        for (thing, reach) in pool.iter().cycle().take(count.into()).zip(reaches) {
            self.lay(&REACHES[reach], thing.clone(), None);
        }
    }
}
