//! Rolls the whole siege at the start, so that no choice changes anyone's luck.

use std::sync::Arc;

use super::{
    ArenaGame,
    dare::toughen,
    market::{Line, Offer, Shelf, Stock, Ware},
    pieces::{Company, Gate, Tag, Unit},
    raid::{Leader, Raid, Raids, Rank, Rule, Tactic, Warlord},
    raiders::Raiders,
    town::Town,
    tuning::{KitRow, LeaderRow, Recruits, SavedTuning, Tuning, UnitRow, WarlordRow},
};
use crate::{
    kit::game::{DAYS, Deal},
    rules::{
        Amount, Dice, Keyword, Name, Seed,
        arena::{Formation, Rune, Troop, Weapon},
        content::{Content, Race},
    },
};

/// How many races from packs one siege's market sells. The stock goes into the save.
const MOST_GUESTS: usize = 8;

struct Dealer<'a> {
    tuning: &'a Tuning,
    content: &'a Content,
    raiders: Vec<Raiders>,
    warlord: &'a WarlordRow,
    /// The warlord's gate.
    gate: Gate,
    /// The level's menace, which multiplies the heads of every raid and the vitality of every leader.
    level: Amount,
}

impl ArenaGame {
    pub fn with_tuning(deal: &Deal, tuning: Tuning) -> Self {
        let mut dice = deal.dice("gates");
        let warlord = dice.pick(&tuning.warlords).expect("the tuning has a warlord");
        let kit = dice.pick(&tuning.kits).expect("the tuning has a kit");
        let gate = Gate::EACH[dice.below(tuning.raided_gates().len() as u32) as usize];
        let level = *tuning.menace.at(deal.level);
        let own = Raiders::builtin().iter().map(|sort| sort.changed(tuning.raiders.get(&sort.id)));
        let raiders = own.chain(deal.content.added()).collect();
        let dealer =
            Dealer { tuning: &tuning, content: &deal.content, raiders, warlord, gate, level };

        let toughness = |night| {
            tuning.toughness.as_ref().map_or(Amount::ONE, |table| table.on(night, deal.level))
        };
        let toughened = |night| {
            let mut raids = Arc::new(dealer.raids(night, &mut dice));
            toughen(&mut raids, toughness(night));
            raids
        };
        let raids: Vec<_> = (1..=DAYS).map(toughened).collect();
        let mut guard = dealer.warlords_raid();
        guard.toughen(toughness(DAYS));
        let stock = dealer.stock(&mut deal.dice("gates market"));
        let markets: Vec<_> = (1..=DAYS).map(|day| Arc::from(stock.market(day, 0))).collect();

        let warlord = Warlord {
            id: warlord.id.clone(),
            tactic: warlord.tactic,
            gate,
            guard,
            rehearsal: tuning.lieutenant.night,
        };
        let town = Town {
            tuning: SavedTuning { heals: *tuning.heals.at(deal.level), ..tuning.saved },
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
            aimed: false,
            warlord_fell: false,
            market: Arc::clone(&markets[0]),
            sold: Default::default(),
            restocks: 0,
            dare: None,
            scroll: Default::default(),
            steps: vec![],
            nights: Default::default(),
        };
        let stock = Arc::new(stock);
        Self { town, raids: raids[2..].to_vec(), markets: markets[1..].to_vec(), stock }
    }
}

impl Tuning {
    fn raided_gates(&self) -> &'static [Gate] {
        &Gate::EACH[..Gate::EACH.len().saturating_sub(self.spared_gates).max(1)]
    }
}

impl Recruits {
    fn race<'a>(&self, content: &'a Content) -> &'a Race {
        content.race(&self.race).unwrap_or(&content.races()[0])
    }

    /// At the market's price.
    pub fn offer(&self, content: &Content) -> Offer {
        Offer::new(Ware::Company(self.company(content)), self.price(content))
    }

    fn company(&self, content: &Content) -> Company {
        let race = self.race(content);
        let mut weapon = Weapon::new(content.weapon_of(race));
        for rune in &self.runes {
            // A rune that the weapon cannot bear is left out.
            weapon.improve(*rune).ok();
        }
        let troop = Troop::new(self.formation, self.heads, weapon);
        Company { race: race.name.clone(), troop, holds: self.holds }
    }

    /// What the market asks for them, runes aside.
    fn price(&self, content: &Content) -> Amount {
        self.formation.cost(self.race(content).cost * self.heads).min(Amount::LIMIT)
    }
}

impl Dealer<'_> {
    /// With what their race holds back.
    fn defenders(&self, recruits: Recruits) -> Recruits {
        let holds = self.tuning.holds.get(&recruits.race).copied().unwrap_or(recruits.holds);
        Recruits { holds, ..recruits }
    }

    /// The kit's units start at the gates that are raided first.
    fn starting_units(&self, kit: &KitRow, first_night: &Raids) -> Vec<Unit> {
        let mut posts = Gate::EACH;
        posts.sort_by_key(|gate| first_night[*gate as usize].is_none());
        let mut units = vec![];
        for ((row, gate), &tag) in kit.units.iter().zip(posts).zip(Tag::ALL) {
            let company = self.defenders(row.clone()).company(self.content);
            let hired = Unit::hired(tag, company, gate, row.price(self.content));
            units.push(Unit { camp: Some(gate), ..hired });
        }
        units
    }

    /// Some of the guard, with a leader. Both grow with the level, but not with the warlord's own menace.
    fn led_raid(&self, rank: Rank, row: &LeaderRow, mut rules: Vec<Rule>) -> Raid {
        rules.extend(&self.tuning.leaders_rules);
        let WarlordRow { guard, damage, vitality, .. } = self.warlord;
        let heads = (self.level * row.guard * guard.heads).rounded().floor();
        let leader = Leader {
            rank,
            vitality: (self.level * row.vitality * *vitality).rounded(),
            power: row.power,
            rules,
            ransom: row.ransom,
        };
        let Company { race, troop, .. } = self.armed(Recruits { heads, ..guard.clone() });
        let sort = Name::literal(Raid::GUARD);
        let leader = Some(Box::new(leader));
        Raid { leader, ..Raid::plain(sort, race, troop, *damage) }
    }

    fn armed(&self, mut raiders: Recruits) -> Company {
        raiders.runes.extend(self.tuning.raiders_runes.values());
        raiders.company(self.content)
    }

    fn warlords_raid(&self) -> Raid {
        self.led_raid(Rank::Warlord, &self.tuning.warlord, self.warlord.rules.clone())
    }

    fn lieutenants_raid(&self, dice: &mut Dice) -> Raid {
        let rule = dice.pick(&self.warlord.rules).copied();
        self.led_raid(Rank::Lieutenant, &self.tuning.lieutenant, rule.into_iter().collect())
    }

    fn raids(&self, night: u8, dice: &mut Dice) -> Raids {
        let mut gates = self.tuning.raided_gates().to_vec();
        dice.shuffle(&mut gates);
        let led = if night == self.tuning.warlord.night {
            Some(self.warlords_raid())
        } else {
            let LeaderRow { night: first, again, .. } = self.tuning.lieutenant;
            (night == first || Some(night) == again).then(|| self.lieutenants_raid(dice))
        };
        let besieges = self.warlord.tactic == Some(Tactic::Siege) && night.is_multiple_of(2);
        if led.is_some() || besieges {
            // The first gate gets the largest raid.
            gates.sort_by_key(|gate| *gate != self.gate);
        }
        let sizes = &self.tuning.nights[usize::from(night - 1)];
        let even = sizes.iter().copied().sum::<Amount>().share(1, sizes.len() as u64);
        let encircles = self.warlord.tactic == Some(Tactic::Encircle);
        let mut raids = Raids::default();
        for (gate, size) in gates.into_iter().zip(sizes) {
            let size = if encircles { even } else { *size };
            raids[gate as usize] = self.raid(night, size, &raids, dice);
        }
        if led.is_some() {
            raids[self.gate as usize] = led;
        }
        raids
    }

    /// `others` are the night's raids so far.
    fn raid(&self, night: u8, size: Amount, others: &Raids, dice: &mut Dice) -> Option<Raid> {
        // One purse cannot be forecast for two bands of thieves, and the last night's is worth nothing.
        let can_steal = night < DAYS && !others.iter().flatten().any(Raid::steals);
        let chance = |row: &Raiders| {
            if row.rule == Rule::Steal && !can_steal {
                0
            } else if night > 1 && self.warlord.favours.as_ref() == Some(&row.id) {
                u32::from(row.chance) + self.tuning.favour
            } else if night >= row.from {
                row.chance.into()
            } else {
                0
            }
        };
        let row = dice.pick_weighted(&self.raiders, chance)?;
        let shaman = night >= self.tuning.shamans.from
            && dice.below(100) < u32::from(row.shaman) + self.tuning.shamans.more;
        let escorted = if shaman { self.tuning.shamans.size } else { Amount::ONE };
        let mean = size * row.size * escorted * self.level * self.warlord.menace;
        // Rounding by the dice keeps the mean exact, so that a small change of menace counts.
        let heads = (mean + Amount::from_hundredths(dice.below(100).into())).floor();
        let recruits = Recruits::plain(row.race.clone(), row.formation, heads);
        let Company { race, troop, .. } = self.armed(recruits);
        let plain = Raid::plain(row.id.clone(), race, troop, row.damage);
        Some(Raid { rule: Some(row.rule), shaman, ..plain })
    }

    fn stock(&self, dice: &mut Dice) -> Stock {
        let seed = Seed(dice.below(u32::MAX).into());
        let guests = self.races_from_packs(dice);
        let mut rows: Vec<_> = self.tuning.units.iter().collect();
        // Hordes come first, because they can help tonight.
        rows.sort_by_key(|row| row.formation as usize);
        let units = rows.into_iter().map(|row| self.line(row, &guests));
        let runes = self.tuning.runes.iter().map(|row| Line {
            days: [row.from, DAYS],
            chance: row.chance,
            offers: vec![Offer::new(Ware::Rune(row.rune), row.price)],
        });
        let units = units.filter(|line| !line.offers.is_empty()).collect();
        let line = |(rune, price)| Line {
            days: [1, DAYS],
            chance: 1,
            offers: vec![Offer::new(Ware::Rune(rune), price)],
        };
        let extras: Vec<_> = Rune::of_packs(self.content).map(line).collect();
        Stock {
            seed,
            units: Shelf { on_sale: self.tuning.units_on_sale, lines: units },
            runes: Shelf { on_sale: self.tuning.runes_on_sale, lines: runes.collect() },
            extras: Shelf { on_sale: extras.len().min(1), lines: extras },
        }
    }

    fn line(&self, row: &UnitRow, guests: &[Name]) -> Line {
        let races = if row.race.is_some() { row.race.as_slice() } else { guests };
        let mut offers = vec![];
        for race in races {
            for &heads in &row.heads {
                let recruits = Recruits::plain(race.clone(), row.formation, heads);
                offers.push(self.defenders(recruits).offer(self.content));
            }
        }
        // A battalion that is hired on the last day would never fight.
        let last = if row.formation == Formation::Battalion { DAYS - 1 } else { DAYS };
        Line { days: [row.from, last], chance: row.chance, offers }
    }

    /// Races that no row of the market names.
    fn races_from_packs(&self, dice: &mut Dice) -> Vec<Name> {
        let rows = &self.tuning.units;
        let is_listed = |race: &Name| rows.iter().any(|row| row.race.as_ref() == Some(race));
        let races = self.content.races().iter().map(|race| race.name.clone());
        let mut guests: Vec<_> = races.filter(|race| !is_listed(race)).collect();
        dice.shuffle(&mut guests);
        guests.truncate(MOST_GUESTS);
        guests
    }
}
