//! Rolls the whole siege at the start, so that no choice changes anyone's luck.

use std::sync::Arc;

use super::{
    Gates, MAX_OFFERS,
    pieces::{Company, Gate, Offer, Raid, Raids, Tactic, Tag, Unit, Ware, Warlord},
    town::Town,
    tuning::{KitRow, RaiderRow, TroopRow, Tuning, UnitRow, WarlordRow},
};
use crate::{
    kit::game::{DAYS, Deal},
    rules::{
        Amount, Dice, Keyword, Name,
        arena::{Formation, Rune, Troop, Weapon},
        content::{Content, Race},
    },
};

struct Dealer<'a> {
    tuning: &'a Tuning,
    content: &'a Content,
    warlord: &'a WarlordRow,
    /// Multiplies the heads of every raid: the level's menace times the warlord's.
    menace: Amount,
}

impl Gates {
    pub fn with_tuning(deal: &Deal, tuning: Tuning) -> Self {
        let mut dice = deal.dice("gates");
        let warlord = dice.pick(&tuning.warlords).expect("the tuning has a warlord");
        let kit = dice.pick(&tuning.kits).expect("the tuning has a kit");
        let gate = Gate::EACH[dice.below(3) as usize];
        let menace = *tuning.menace.at(deal.level) * warlord.menace;
        let dealer = Dealer { tuning: &tuning, content: &deal.content, warlord, menace };

        let raids: Vec<_> =
            (1..=DAYS).map(|night| Arc::new(dealer.raids(night, gate, &mut dice))).collect();
        let mut dice = deal.dice("gates market");
        let markets: Vec<_> = (1..=DAYS).map(|day| dealer.market(day, &mut dice)).collect();

        let warlord =
            Warlord { id: warlord.id.clone(), tactic: warlord.tactic, gate, guard: dealer.guard() };
        let town = Town {
            tuning: tuning.saved,
            warlord: Arc::new(warlord),
            kit: kit.id.clone(),
            day: 1,
            over: false,
            wall: tuning.saved.wall,
            purse: tuning.purse + kit.purse,
            units: dealer.starting_units(kit, &raids[0]),
            supports: Default::default(),
            tonight: raids[0].clone(),
            tomorrow: raids[1].clone(),
            market: markets[0].clone(),
            sold: Default::default(),
            steps: vec![],
            nights: Default::default(),
        };
        Self { town, raids: raids[2..].to_vec(), markets: markets[1..].to_vec() }
    }
}

impl Dealer<'_> {
    fn race(&self, name: &Name) -> &Race {
        self.content.race(name).unwrap_or(&self.content.races()[0])
    }

    fn raise(&self, race: &Race, formation: Formation, heads: u32, runes: &[Rune]) -> Troop {
        let mut weapon = Weapon::new(self.content.weapon_of(race));
        for rune in runes {
            // A rune that the weapon cannot bear is left out.
            weapon.improve(*rune).ok();
        }
        Troop::new(formation, heads, weapon)
    }

    fn troop(&self, row: &TroopRow) -> Troop {
        self.raise(self.race(&row.race), row.formation, row.heads, &row.runes)
    }

    fn company(&self, race: &Race, troop: Troop) -> Company {
        let holds = self.tuning.holds.get(&race.name).copied().unwrap_or_default();
        Company { race: race.name.clone(), troop, holds }
    }

    /// The kit's units start at the gates that are raided first.
    fn starting_units(&self, kit: &KitRow, first_night: &Raids) -> Vec<Unit> {
        let mut posts = Gate::EACH;
        posts.sort_by_key(|gate| first_night[*gate as usize].is_none());
        let mut units = vec![];
        for ((row, gate), &tag) in kit.units.iter().zip(posts).zip(Tag::ALL) {
            let company = self.company(self.race(&row.race), self.troop(row));
            units.push(Unit { tag, company, gate, camp: Some(gate) });
        }
        units
    }

    /// The guard grows with the level, but not with the warlord's own menace.
    fn guard(&self) -> Raid {
        let WarlordRow { guard, damage, menace, .. } = self.warlord;
        let level = self.menace.share(100, menace.hundredths());
        let heads = (level * guard.heads + Amount::from_hundredths(50)).floor();
        let troop = self.troop(&TroopRow { heads, ..guard.clone() });
        Raid { sort: Name::literal(Raid::GUARD), race: guard.race.clone(), troop, damage: *damage }
    }

    fn raids(&self, night: u8, own_gate: Gate, dice: &mut Dice) -> Raids {
        let mut gates = Gate::EACH;
        dice.shuffle(&mut gates);
        let besieges = self.warlord.tactic == Some(Tactic::Siege) && night.is_multiple_of(2);
        if night == DAYS || besieges {
            // The first gate gets the largest raid.
            gates.sort_by_key(|gate| *gate != own_gate);
        }
        let sizes = &self.tuning.nights[usize::from(night - 1)];
        let even = Amount::whole(sizes.iter().sum()).share(1, sizes.len() as u64);
        let encircles = self.warlord.tactic == Some(Tactic::Encircle);
        let mut raids = Raids::default();
        for (gate, size) in gates.into_iter().zip(sizes) {
            let size = if encircles { even } else { Amount::whole(*size) };
            raids[gate as usize] = self.raid(night, size, dice);
        }
        if night == DAYS {
            raids[own_gate as usize] = Some(self.guard());
        }
        raids
    }

    fn raid(&self, night: u8, size: Amount, dice: &mut Dice) -> Option<Raid> {
        let chance = |row: &RaiderRow| {
            if night > 1 && self.warlord.favours.as_ref() == Some(&row.id) {
                row.chance + self.tuning.favour
            } else if night >= row.from {
                row.chance
            } else {
                0
            }
        };
        let row = dice.pick_weighted(&self.tuning.raiders, chance)?;
        // Rounding by the dice keeps the mean exact, so that a small change of menace counts.
        let heads = size * row.size * self.menace + Amount::from_hundredths(dice.below(100).into());
        let troop = self.raise(self.race(&row.race), row.formation, heads.floor(), &row.runes);
        Some(Raid { sort: row.id.clone(), race: row.race.clone(), troop, damage: row.damage })
    }

    fn market(&self, day: u8, dice: &mut Dice) -> Arc<[Offer]> {
        let mut offers = self.units_on_sale(day, dice);
        for row in draw(&self.tuning.runes, self.tuning.runes_on_sale, |row| row.chance, dice) {
            offers.push(Offer { ware: Ware::Rune(row.rune), price: row.price });
        }
        offers.truncate(MAX_OFFERS);
        offers.into()
    }

    fn units_on_sale(&self, day: u8, dice: &mut Dice) -> Vec<Offer> {
        let guests = self.races_from_packs();
        let chance = |row: &UnitRow| {
            // A battalion that is hired on the last day would never fight.
            let too_late = day == DAYS && row.formation == Formation::Battalion;
            let has_no_race = row.race.is_none() && guests.is_empty();
            if day < row.from || too_late || has_no_race { 0 } else { row.chance }
        };
        let mut rows = draw(&self.tuning.units, self.tuning.units_on_sale, chance, dice);
        // Hordes come first, because they can help tonight.
        rows.sort_by_key(|row| row.formation as usize);
        let mut offers = vec![];
        for row in rows {
            let race = row.race.as_ref().map(|race| self.race(race));
            let Some(race) = race.or_else(|| dice.pick(&guests).copied()) else { continue };
            let heads = dice.pick(&row.heads).copied().unwrap_or(1);
            let company = self.company(race, self.raise(race, row.formation, heads, &[]));
            let price = row.formation.cost(race.cost * heads).min(Amount::LIMIT);
            offers.push(Offer { ware: Ware::Company(company), price });
        }
        offers
    }

    /// The races that no row of the market names.
    fn races_from_packs(&self) -> Vec<&Race> {
        let rows = &self.tuning.units;
        let is_listed = |race: &Race| rows.iter().any(|row| row.race.as_ref() == Some(&race.name));
        self.content.races().iter().filter(|race| !is_listed(race)).collect()
    }
}

/// Up to `count` different rows, in the order of the table.
fn draw<'a, T>(
    rows: &'a [T],
    count: usize,
    chance: impl Fn(&T) -> u32,
    dice: &mut Dice,
) -> Vec<&'a T> {
    let mut left: Vec<_> = (0..rows.len()).collect();
    for _ in 0..count {
        let drawn = dice.pick_weighted(&left, |at| chance(&rows[*at])).copied();
        left.retain(|at| Some(*at) != drawn);
    }
    let drawn = rows.iter().enumerate().filter(|(at, _)| !left.contains(at));
    drawn.map(|(_, row)| row).collect()
}
