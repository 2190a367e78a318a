//! The four games on one calendar, and what flows between them.

use serde::{Deserialize, Serialize};

use super::{
    council::Council,
    mascot::Mascot,
    message::{Event, Happening, Order, Refusal},
    prize::Prize,
    tuning::{self, Link},
};
use crate::{
    games::{
        gates::{Champion, Gate, Support, Town},
        minigames::{self, Minigames},
        nursery,
    },
    kit::game::{DAYS, Deal, Progress, Tab},
    rules::{Amount, Keyword, Name, Timestamp, colony},
};

/// No land holds this many runes and weapons.
const MAX_PRIZES: usize = 200;

/// One day, as the chronicle tells it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night {
    /// The wall and the purse once the battle was over.
    pub wall: Amount,
    pub purse: Amount,
    pub loss: Amount,
    pub slain: u32,
    pub letters: u32,
    /// Letters delivered at the first knock.
    pub clean: u32,
    pub treasure: Amount,
    pub guard: Option<Gate>,
    pub deaths: Vec<Name>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub(super) games: Minigames,
    pub(super) council: Council,
    pub(super) nights: Vec<Night>,
    today: Night,
    paid_guesses: u8,
}

impl State {
    pub fn new(deal: &Deal) -> Self {
        let (tuning, games) = tuning::deal(deal);
        let mut state = Self {
            games,
            council: Council::new(tuning),
            nights: vec![],
            today: Night::default(),
            paid_guesses: 0,
        };
        state.settle();
        state
    }

    pub fn town(&self) -> &Town {
        self.games.gates.town()
    }

    pub fn progress(&self) -> Progress {
        let weights = self.council.tuning.weights;
        let weighed = Tab::ALL
            .iter()
            .zip(weights)
            .map(|(tab, weight)| self.games.progress(*tab).score * u32::from(weight));
        Progress {
            score: weighed.sum::<Amount>().share(1, weights.into_iter().map(u64::from).sum()),
            ..self.town().progress()
        }
    }

    pub fn champion(&self) -> Option<Champion> {
        let (vitality, weapon) = self.games.outskirts.champion()?;
        Some(Champion { name: self.games.outskirts.hero_name().clone(), vitality, weapon })
    }

    pub fn mascots(&self) -> Vec<Mascot> {
        let mascot = |(gate, pet): (&Gate, nursery::Present)| Mascot {
            gate: *gate,
            name: pet.name.clone(),
            dead: pet.state == colony::State::Dead,
            known: pet.kind().is_some(),
        };
        Gate::ALL.iter().zip(self.games.nursery.roll_call()).map(mascot).collect()
    }

    /// A move on one tab, and whatever it brings the others.
    pub fn play(
        &mut self,
        command: &minigames::Command,
        now: Timestamp,
    ) -> Result<Vec<Happening>, Refusal> {
        let events = self.games.apply(command, now)?;
        let mut happenings: Vec<_> = events.into_iter().map(Happening::OnTab).collect();
        happenings.extend(self.settle().into_iter().map(Happening::InTown));
        Ok(happenings)
    }

    pub fn obey(&mut self, order: Order) -> Result<Vec<Happening>, Refusal> {
        let champion = self.champion();
        let done = self.council.obey(order, self.games.gates.town_mut(), champion.as_ref())?;
        let mut events = vec![];
        if let Some(service) = order.service() {
            let delivery = self.games.round.order(&Name::literal(service.keyword()));
            events.push(Event::Posted { service, knocks: delivery.knocks });
        }
        events.push(done);
        Ok(events.into_iter().map(Happening::InTown).collect())
    }

    /// Dusk: the battle first, then the night on the other tabs.
    pub fn end_day(&mut self, now: Timestamp) -> Result<Vec<Happening>, Refusal> {
        let is_last_day = self.town().day() == DAYS;
        let (mut night, mut on_tabs) = self.fight(now)?;
        // No morning follows the fall of the wall.
        if !self.town().progress().lost || is_last_day {
            on_tabs.extend(self.sleep(now));
        }
        night.deaths = on_tabs.iter().filter_map(death).collect();

        let mut in_town = vec![];
        for Mascot { name, gate, .. } in self.mascots() {
            if night.deaths.contains(&name) {
                in_town.push(Event::Memorial { name, gate });
            }
        }
        self.nights.push(night);
        self.today = Night::default();
        if !self.progress().over {
            let opens_today = |link: &&Link| self.council.tuning.opens(**link) == self.town().day();
            in_town.extend(Link::ALL.iter().filter(opens_today).copied().map(Event::Opened));
            in_town.extend(self.settle());
        }
        let on_tabs = on_tabs.into_iter().map(Happening::OnTab);
        Ok(on_tabs.chain(in_town.into_iter().map(Happening::InTown)).collect())
    }

    /// The battle at the gates. A hero who stood guard takes the wounds home.
    fn fight(&mut self, now: Timestamp) -> Result<(Night, Vec<minigames::Event>), Refusal> {
        let wall = self.town().wall();
        let champion = self.champion();
        let guard = self.council.guard.take().filter(|_| champion.is_some());
        let slain = Gate::ALL.iter().map(|gate| self.town().forecast(*gate).slain).sum();

        let mut events = self.games.apply(&minigames::Command::end_day(Tab::Arena), now)?;
        if let (Some(gate), Some(before)) = (guard, champion) {
            let after = self.town().support(gate).champion.as_ref().unwrap_or(&before);
            let wounds = (before.vitality - after.vitality).ceil();
            events.extend(self.games.outskirts.wound(wounds, now).into_iter().map(Into::into));
        }
        let night = Night {
            wall: self.town().wall(),
            purse: self.town().purse(),
            loss: wall - self.town().wall(),
            slain,
            letters: self.games.round.postage().letters,
            guard,
            ..self.today.clone()
        };
        Ok((night, events))
    }

    /// Ends the day on the three tabs behind the wall.
    fn sleep(&mut self, now: Timestamp) -> Vec<minigames::Event> {
        if let Some(name) = Mascot::lone(&self.mascots()).map(|lone| lone.name.clone()) {
            // With nobody to choose between, care is no decision. What was already given is refused.
            for care in colony::Need::BOTH.map(|need| nursery::Command::care(need, name.clone())) {
                let _ = self.games.apply(&care.into(), now);
            }
        }
        let mut events = vec![];
        for tab in [Tab::Colony, Tab::Hero, Tab::Mail] {
            // Only a colony that has died out refuses.
            let ended = self.games.apply(&minigames::Command::end_day(tab), now);
            events.extend(ended.unwrap_or_default());
        }
        events
    }

    /// Pays whatever the open links owe, and brings each gate's support up to date.
    fn settle(&mut self) -> Vec<Event> {
        let mut events = vec![];
        if self.council.is_open(Link::Postage, self.town()) {
            events.extend(self.pay_postage());
        }
        if self.council.is_open(Link::Mascots, self.town()) {
            events.extend(self.pay_guesses());
            self.post_mascots();
        }
        events.extend(self.take_haul());
        let champion = self.champion();
        self.council.post(self.games.gates.town_mut(), champion.as_ref());
        events
    }

    fn earn(&mut self, coins: Amount) {
        self.games.gates.town_mut().earn(coins);
    }

    fn pay_postage(&mut self) -> Vec<Event> {
        let postage = self.games.round.postage();
        let unpaid = postage.clean.saturating_sub(self.today.clean);
        if unpaid == 0 {
            return vec![];
        }
        self.today.clean = postage.clean;
        let coins = self.council.tuning.postage * unpaid;
        self.earn(coins);
        let mut events = vec![Event::Postage { coins }];
        let is_clean_sack = postage.clean == postage.letters;
        if is_clean_sack && self.council.stamps < self.council.tuning.most_stamps {
            self.council.stamps += 1;
            events.push(Event::Stamp { stamps: self.council.stamps });
        }
        events
    }

    fn pay_guesses(&mut self) -> Option<Event> {
        let known = self.mascots().iter().filter(|mascot| mascot.known).count() as u8;
        let unpaid = known.saturating_sub(self.paid_guesses);
        self.paid_guesses = known;
        if unpaid == 0 {
            return None;
        }
        let coins = self.council.tuning.right_guess * u32::from(unpaid);
        self.earn(coins);
        Some(Event::Wager { coins, boost: self.council.tuning.boost.known })
    }

    fn post_mascots(&mut self) {
        for mascot in self.mascots() {
            let support =
                Support { boost: mascot.boost(&self.council.tuning), ..Support::default() };
            self.games.gates.town_mut().set_support(mascot.gate, support);
        }
    }

    /// Takes in what the hero has brought home.
    fn take_haul(&mut self) -> Vec<Event> {
        let haul = self.games.outskirts.take_haul();
        let coins = haul.treasure * self.council.tuning.treasure;
        self.earn(coins);
        self.today.treasure = (self.today.treasure + coins).min(Amount::LIMIT);
        let mut events = Vec::from_iter((!coins.is_zero()).then_some(Event::Treasure { coins }));
        let runes = haul.runes.into_iter().map(Prize::Rune);
        let weapons = haul.weapons.into_iter().map(Prize::Weapon);
        for prize in runes.chain(weapons) {
            self.council.prizes.push(prize.clone());
            events.push(Event::Brought(prize));
        }
        events
    }

    /// The four games must agree on the day, or one would refuse the dusk.
    pub fn is_sound(&self) -> bool {
        let town = self.town().progress();
        let in_step = |tab| {
            let own = self.games.progress(tab);
            own.day == town.day && !own.over
        };
        let one_calendar = town.over || in_step(Tab::Hero) && in_step(Tab::Mail);
        let nights = usize::from(town.day) - usize::from(!town.over);
        one_calendar && self.nights.len() == nights && self.council.prizes.len() <= MAX_PRIZES
    }
}

fn death(event: &minigames::Event) -> Option<Name> {
    match event {
        minigames::Event::Nursery(nursery::Event::Died { name, .. }) => Some(name.clone()),
        _ => None,
    }
}
