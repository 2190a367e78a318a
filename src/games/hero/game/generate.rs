//! Puts treasure, foes, caches and gear on the bare land.

use std::ops::Range;

use super::{
    Cache, DIE, Foe, Layer, Site, Thing, Tuning, Ways, foes, is_station,
    terrain::{self, Land, REACHES},
    tiles,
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
const GEAR_REACHES: [usize; 5] = [0, 1, 1, 2, 0];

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
    let land = terrain::draw(&mut dice);
    let mut settler = Settler { deal, tuning, dice, land };
    for tunnel in &tuning.tunnels {
        settler.bore(tunnel);
    }
    for (columns, reach) in REACHES.iter().zip([&tuning.near, &tuning.middle, &tuning.far]) {
        settler.fill(columns, reach);
    }
    settler.scatter_gear();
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
    /// Puts a site at a free station. A foe may bar a short way, but never the only one.
    fn place(&mut self, is_inside: impl Fn(Position) -> bool, site: Site) {
        let is_free = |at: &Position| self.land.sites.iter().all(|site| site.at != *at);
        let stations = tiles().filter(|at| is_station(*at) && is_inside(*at));
        let mut places: Vec<_> = stations.filter(is_free).collect();
        self.dice.shuffle(&mut places);
        let place = places.into_iter().find(|at| site.foe.is_none() || self.can_be_passed(*at));
        self.land.sites.extend(place.map(|at| Site { at, ..site }));
    }

    fn can_be_passed(&self, at: Position) -> bool {
        let held = [foes(&self.land.sites), vec![at]].concat();
        let ways = Ways::new(&self.land.chart, self.land.gate, &held);
        tiles().filter(|at| is_station(*at)).all(|at| ways.steps(at).is_some())
    }

    fn bore(&mut self, tunnel: &Tunnel) {
        let spans = |[first, last]: [u8; 2], n: i32| (i32::from(first)..=last.into()).contains(&n);
        let spadework = Some(tunnel.spadework);
        let site = Site { tunnel: Some(tunnel.steps), spadework, ..Site::bare(self.land.gate) };
        self.place(|at| spans(tunnel.columns, at.x) && spans(tunnel.rows, at.y), site);
    }

    fn lay(&mut self, columns: &Range<i32>, things: Vec<Thing>, foe: Option<Foe>) {
        let finds = things.into_iter().map(|thing| self.tuning.weighed(thing)).collect();
        self.place(|at| columns.contains(&at.x), Site { foe, finds, ..Site::bare(self.land.gate) });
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
        let mut salves = std::iter::repeat_n(Thing::Salve, reach.salves.into());
        let mut sorts = reach.sorts.clone();
        self.dice.shuffle(&mut sorts);
        let golds = reach.guarded.iter().chain(&reach.loose);
        for (nth, (&gold, &sort)) in golds.zip(sorts.iter().cycle()).enumerate() {
            let foe = if nth < reach.guarded.len() { self.foe(reach) } else { None };
            // A salve is worth no walk of its own, so it lies with a treasure.
            let things = [Thing::Treasure { sort, gold }].into_iter().chain(salves.next());
            self.lay(columns, things.collect(), foe);
        }
        for _ in 0..reach.caches {
            let cache = Some(self.cache(reach));
            self.place(|at| columns.contains(&at.x), Site { cache, ..Site::bare(self.land.gate) });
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
            self.lay(&REACHES[reach], vec![thing.clone()], None);
        }
    }
}
