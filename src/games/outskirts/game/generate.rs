//! Makes the land: three reaches, parted by a river and a ridge, each with a short way that is held and a long way that is free.

use std::ops::Range;

use super::{
    Cache, Chart, DIE, Foe, Ground, HEIGHT, Layer, Site, Thing, Tuning, WIDTH, foes,
    land::{around, beside, tiles},
    tuning::{Forging, Reach},
};
use crate::{
    kit::game::Deal,
    rules::{Dice, arena::Weapon, content::Content, hero::Position},
};

/// The columns of each reach. The barriers wander between them.
const REACHES: [Range<i32>; 3] = [2..8, 9..16, 17..WIDTH];
/// Each sort of patch, how many there are, and the length of the stroll that draws one.
const PATCHES: [(Ground, u32, u32); 3] =
    [(Ground::Wood, 9, 12), (Ground::Water, 2, 4), (Ground::Rock, 4, 2)];
/// A land with fewer tiles to walk on is drawn again.
const LEAST_OPEN: usize = 265;

pub struct Land {
    pub chart: Chart,
    pub gate: Position,
    pub sites: Vec<Site>,
}

pub fn forge(forging: &Forging, content: &Content) -> Weapon {
    let mut weapon = Weapon::new(content.weapon(&forging.kind).unwrap_or(&content.weapons()[0]));
    // A rune that the weapon cannot bear is left out.
    forging.runes.iter().for_each(|rune| _ = weapon.improve(*rune));
    weapon
}

pub fn generate(deal: &Deal, tuning: &Tuning) -> Land {
    let mut dice = deal.dice("outskirts land");
    let (land, passes) = loop {
        if let Some(drawn) = terrain(&mut dice) {
            break drawn;
        }
    };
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
    // The order in which they were placed would tell what is still hidden.
    settler.land.sites.sort_by_key(|site| site.at);
    settler.land
}

fn roll(dice: &mut Dice, range: Range<i32>) -> i32 {
    range.start + dice.below(range.len() as u32) as i32
}

/// The bare land and its two short ways, unless too much of it is cut off.
fn terrain(dice: &mut Dice) -> Option<(Land, [Position; 2])> {
    let mut chart = Chart::filled(Some(Ground::Grass));
    for (ground, count, length) in PATCHES {
        for _ in 0..count {
            let mut at = Position { x: roll(dice, 2..WIDTH), y: roll(dice, 0..HEIGHT) };
            for _ in 0..length {
                chart.set(at, Some(ground));
                at = *dice.pick(&beside(at))?;
            }
        }
    }
    let gate = Position { x: 0, y: roll(dice, 3..HEIGHT - 3) };
    (0..HEIGHT).for_each(|y| chart.set(Position { x: 0, y }, Some(Ground::Wall)));
    chart.set(gate, Some(Ground::Gate));
    let mut barriers = [(Ground::Water, Ground::Bridge), (Ground::Rock, Ground::Grass)];
    dice.shuffle(&mut barriers);
    let passes = [0, 1].map(|n| barrier(&mut chart, dice, REACHES[n].end, gate.y, barriers[n]));
    let ways = chart.ways(gate, &passes);
    for at in tiles() {
        if chart.steps(at).is_some() && ways.steps(at).is_none() {
            chart.set(at, Some(Ground::Rock));
        }
    }
    let open = tiles().filter(|at| ways.steps(*at).is_some()).count();
    let sound = open >= LEAST_OPEN && passes.iter().all(|at| ways.steps(*at).is_some());
    sound.then_some((Land { chart, gate, sites: vec![] }, passes))
}

/// Draws a barrier from north to south with two ways through, and returns the one nearer the gate's row.
fn barrier(
    chart: &mut Chart,
    dice: &mut Dice,
    column: i32,
    row: i32,
    (ground, gap): (Ground, Ground),
) -> Position {
    let short = row + roll(dice, -1..2);
    let long = if short < HEIGHT / 2 { HEIGHT - 1 - roll(dice, 0..3) } else { roll(dice, 0..3) };
    let mut pass = Position { x: column, y: short };
    let mut x = column;
    for y in 0..HEIGHT {
        if y == short || y == long {
            chart.set(Position { x, y }, Some(gap));
            for x in [x - 1, x + 1] {
                chart.set(Position { x, y }, Some(Ground::Grass));
            }
            pass.x = if y == short { x } else { pass.x };
        } else {
            chart.set(Position { x, y }, Some(ground));
            x = (x + roll(dice, -1..2)).clamp(column - 1, column + 1);
            chart.set(Position { x, y }, Some(ground));
        }
    }
    pass
}

struct Settler<'a> {
    deal: &'a Deal,
    tuning: &'a Tuning,
    dice: Dice,
    land: Land,
}

impl Settler<'_> {
    /// Puts a site on a free tile, if there is one. A foe goes where it can be walked around.
    fn place(&mut self, columns: &Range<i32>, site: Site) {
        let Land { chart, sites, .. } = &self.land;
        let held = foes(sites);
        let mut free: Vec<_> =
            tiles().filter(|at| columns.contains(&at.x) && chart.steps(*at).is_some()).collect();
        self.dice.shuffle(&mut free);
        let is_open = |at| chart.steps(at).is_some() && !held.contains(&at);
        let suits = |at: Position, gap: i32| {
            sites
                .iter()
                .all(|other| (other.at.x - at.x).abs().max((other.at.y - at.y).abs()) >= gap)
                && (site.foe.is_none() || around(at, 1).filter(|at| is_open(*at)).count() == 9)
        };
        let at = [2, 1].into_iter().find_map(|gap| free.iter().find(|at| suits(**at, gap)));
        if let Some(&at) = at {
            self.land.sites.push(Site { at, ..site });
        } else if site.foe.is_some() {
            self.place(columns, Site { foe: None, ..site });
        }
    }

    fn lay(&mut self, columns: &Range<i32>, thing: Thing, foe: Option<Foe>) {
        let finds = vec![self.tuning.weighed(thing)];
        self.place(columns, Site { foe, finds, ..Site::bare(self.land.gate) });
    }

    fn foe(&mut self, reach: &Reach) -> Option<Foe> {
        let content = &self.deal.content;
        let race = self.dice.pick(content.races())?;
        let [least, most] = reach.vitality.map(|vitality| u32::from(vitality / 5));
        let vitality = self.dice.between(least, most) * 5
            + u32::from(*self.tuning.toughness.at(self.deal.level));
        Some(Foe {
            race: race.name.clone(),
            weapon: Weapon::new(content.weapon_of(race)),
            vitality: vitality.clamp(1, 100) as u8,
        })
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

    /// Gear lies mostly in the nearer reaches, where it is found in time to be of use.
    fn scatter_gear(&mut self) {
        let content = &self.deal.content;
        let added = content.weapons().iter().skip(Content::builtin().weapons().len());
        let listed = self.tuning.weapons.iter().map(|forging| forge(forging, content));
        let weapons = listed.chain(added.map(Weapon::new)).map(Thing::Weapon).collect();
        let runes = self.tuning.runes.iter().copied().map(Thing::Rune).collect();
        let mut homes = [0, 1, 1, 0, 2].into_iter().cycle();
        let pools: [(Vec<_>, _); 2] =
            [(weapons, self.tuning.weapon_count), (runes, self.tuning.rune_count)];
        for (mut pool, count) in pools {
            self.dice.shuffle(&mut pool);
            for (thing, home) in pool.iter().cycle().take(count.into()).zip(&mut homes) {
                self.lay(&REACHES[home], thing.clone(), None);
            }
        }
    }
}
