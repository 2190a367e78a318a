//! Rolls the whole siege at the start, so that no choice changes anyone's luck.

use std::sync::Arc;

use super::{
    Company, Gate, Gates, MAX_OFFERS, Offer, Raid, Raids, Tactic, Tag, Town, Tuning, Unit, Ware,
    Warlord,
    tuning::{RaiderRow, TroopRow, UnitRow, WarlordRow},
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

        let mut posts = Gate::EACH;
        posts.sort_by_cached_key(|gate| usize::from(raids[0][*gate as usize].is_none()));
        let units = kit.units.iter().zip(posts).zip(Tag::ALL).map(|((row, gate), tag)| Unit {
            tag: *tag,
            company: dealer.company(dealer.race(&row.race), dealer.troop(row)),
            gate,
            camp: Some(gate),
        });
        let warlord =
            Warlord { id: warlord.id.clone(), tactic: warlord.tactic, gate, guard: dealer.guard() };
        let town = Town {
            terms: tuning.terms,
            warlord: Arc::new(warlord),
            kit: kit.id.clone(),
            day: 1,
            over: false,
            wall: tuning.terms.wall,
            purse: tuning.purse + kit.purse,
            units: units.collect(),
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
        if night == DAYS || self.warlord.tactic == Some(Tactic::State) && night.is_multiple_of(2) {
            gates.sort_by_cached_key(|gate| usize::from(*gate != own_gate));
        }
        let sizes = &self.tuning.nights[usize::from(night - 1)];
        let even = Amount::whole(sizes.iter().sum()).share(1, sizes.len() as u64);
        let mut raids = Raids::default();
        for (gate, size) in gates.into_iter().zip(sizes) {
            let encircles = self.warlord.tactic == Some(Tactic::Encircle);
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
        let Tuning { units, runes, units_on_sale, runes_on_sale, .. } = self.tuning;
        let listed = |race: &Race| units.iter().any(|row| row.race.as_ref() == Some(&race.name));
        let guests: Vec<_> = self.content.races().iter().filter(|race| !listed(race)).collect();
        let chance = |row: &UnitRow| {
            let untimely = day < row.from || day == DAYS && row.formation == Formation::Battalion;
            if untimely || row.race.is_none() && guests.is_empty() { 0 } else { row.chance }
        };
        let mut offers = vec![];
        let mut rows = draw(units, *units_on_sale, chance, dice);
        // Hordes come first: they are what can help tonight.
        rows.sort_by_cached_key(|row| row.formation as usize);
        for row in rows {
            let race = row.race.as_ref().map(|race| self.race(race));
            let Some(race) = race.or_else(|| dice.pick(&guests).copied()) else { continue };
            let heads = dice.pick(&row.heads).copied().unwrap_or(1);
            let company = self.company(race, self.raise(race, row.formation, heads, &[]));
            let price = row.formation.cost(race.cost * heads).min(Amount::LIMIT);
            offers.push(Offer { ware: Ware::Company(company), price });
        }
        let runes = draw(runes, *runes_on_sale, |row| row.chance, dice).into_iter();
        offers.extend(runes.map(|row| Offer { ware: Ware::Rune(row.rune), price: row.price }));
        offers.truncate(MAX_OFFERS);
        offers.into()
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
