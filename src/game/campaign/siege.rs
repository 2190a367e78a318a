//! The four games on one calendar, and what flows between them.

use serde::{Deserialize, Serialize};

use super::{Command, Council, Event, Link, Mascot, Prize, Refusal, terms};
use crate::{
    game::{
        self, DAYS, Deal, Progress, Quartet, Tab,
        gates::{Champion, Gate, Support, Town},
        nursery,
    },
    rules::{Amount, Keyword, Name, Timestamp, colony::State},
};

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
pub struct Siege {
    pub(super) games: Quartet,
    pub(super) council: Council,
    pub(super) nights: Vec<Night>,
    today: Night,
    paid_guesses: u8,
}

impl Siege {
    pub fn new(deal: &Deal) -> Self {
        let (terms, games) = terms::deal(deal);
        let mut siege = Self {
            games,
            council: Council::new(terms),
            nights: vec![],
            today: Night::default(),
            paid_guesses: 0,
        };
        siege.settle();
        siege
    }

    pub fn town(&self) -> &Town {
        self.games.gates.town()
    }

    pub fn progress(&self) -> Progress {
        let weights = self.council.terms.weights;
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
        let mascot = |(gate, (name, state, known)): (&Gate, (&Name, _, _))| Mascot {
            gate: *gate,
            name: name.clone(),
            dead: state == State::Dead,
            known,
        };
        Gate::ALL.iter().zip(self.games.nursery.roll_call()).map(mascot).collect()
    }

    /// A move on one tab, and whatever it brings the others.
    pub fn play(
        &mut self,
        command: &game::Command,
        now: Timestamp,
    ) -> Result<Vec<game::Event>, game::Refusal> {
        let mut events = self.games.apply(command, now)?;
        events.extend(self.settle().into_iter().map(Into::into));
        Ok(events)
    }

    pub fn obey(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let champion = self.champion();
        let done = self.council.obey(command, self.games.gates.town_mut(), champion.as_ref())?;
        let posted = command.service().map(|service| Event::Posted {
            service,
            knocks: self.games.round.order(&Name::literal(service.keyword())).knocks,
        });
        Ok(posted.into_iter().chain([done]).collect())
    }

    /// Dusk: the battle first, then the night on the other tabs.
    pub fn end_day(&mut self, now: Timestamp) -> Result<Vec<game::Event>, game::Refusal> {
        let (wall, champion) = (self.town().wall(), self.champion());
        let guard = self.council.guard.take().filter(|_| champion.is_some());
        let (day, slain) = (
            self.town().day(),
            Gate::ALL.iter().map(|gate| self.town().forecast(*gate).slain).sum(),
        );
        let mut events = self.games.apply(&Quartet::end_day(Tab::Arena), now)?;
        if let (Some(gate), Some(before)) = (guard, champion) {
            let left = self
                .town()
                .support(gate)
                .champion
                .as_ref()
                .map_or(before.vitality, |after| after.vitality);
            events.extend(
                self.games
                    .outskirts
                    .wound((before.vitality - left).ceil(), now)
                    .into_iter()
                    .map(Into::into),
            );
        }
        let (town, letters) = (self.town(), self.games.round.postage().letters);
        let mut night = Night {
            wall: town.wall(),
            purse: town.purse(),
            loss: wall - town.wall(),
            slain,
            letters,
            guard,
            ..self.today.clone()
        };
        // No morning follows the fall of the wall.
        if !self.town().progress().lost || day == DAYS {
            if let Some(name) = Mascot::lone(&self.mascots()).map(|lone| lone.name.clone()) {
                // With nobody to choose between, care is no decision. What was already given is refused.
                for care in [nursery::Command::Feed(name.clone()), nursery::Command::Play(name)] {
                    let _ = self.games.apply(&care.into(), now);
                }
            }
            for tab in [Tab::Colony, Tab::Hero, Tab::Mail] {
                // Only a colony that has died out refuses.
                events.extend(self.games.apply(&Quartet::end_day(tab), now).unwrap_or_default());
            }
        }
        let died = |event: &game::Event| match event {
            game::Event::Nursery(nursery::Event::Died { name, .. }) => Some(name.clone()),
            _ => None,
        };
        night.deaths = events.iter().filter_map(died).collect();
        let mourned =
            self.mascots().into_iter().filter(|mascot| night.deaths.contains(&mascot.name));
        events
            .extend(mourned.map(|Mascot { name, gate, .. }| Event::Memorial { name, gate }.into()));
        self.nights.push(night);
        self.today = Night::default();
        if !self.progress().over {
            let opened = Link::ALL
                .iter()
                .filter(|link| self.council.terms.opens(**link) == self.town().day());
            events.extend(opened.map(|link| Event::Opened(*link).into()));
            events.extend(self.settle().into_iter().map(Into::into));
        }
        Ok(events)
    }

    /// Pays whatever the open links owe, and brings each gate's support up to date.
    fn settle(&mut self) -> Vec<Event> {
        let (champion, mascots, postage) =
            (self.champion(), self.mascots(), self.games.round.postage());
        let (council, town, mut events) = (&mut self.council, self.games.gates.town_mut(), vec![]);
        let terms = council.terms.clone();
        if council.is_open(Link::Postage, town) && postage.clean > self.today.clean {
            let coins = terms.postage
                * (postage.clean - std::mem::replace(&mut self.today.clean, postage.clean));
            town.earn(coins);
            events.push(Event::Postage { coins });
            if postage.clean == postage.letters && council.stamps < terms.most_stamps {
                council.stamps += 1;
                events.push(Event::Stamp { stamps: council.stamps });
            }
        }
        if council.is_open(Link::Mascots, town) {
            let known = mascots.iter().filter(|mascot| mascot.known).count() as u8;
            if let Some(new @ 1..) =
                known.checked_sub(std::mem::replace(&mut self.paid_guesses, known))
            {
                let coins = terms.right_guess * u32::from(new);
                town.earn(coins);
                events.push(Event::Wager { coins, boost: terms.boost.known });
            }
            mascots.iter().for_each(|mascot| {
                town.set_support(
                    mascot.gate,
                    Support { boost: mascot.boost(&terms), champion: None },
                )
            });
        }
        let haul = self.games.outskirts.take_haul();
        let coins = haul.treasure * terms.treasure;
        town.earn(coins);
        self.today.treasure = (self.today.treasure + coins).min(Amount::LIMIT);
        events.extend((!coins.is_zero()).then_some(Event::Treasure { coins }));
        let prizes = haul
            .runes
            .into_iter()
            .map(Prize::Rune)
            .chain(haul.weapons.into_iter().map(Prize::Weapon));
        for prize in prizes {
            council.prizes.push(prize.clone());
            events.push(Event::Brought(prize));
        }
        council.post(town, champion.as_ref());
        events
    }

    /// The four games must agree on the day, or one would refuse the dusk.
    pub fn is_sound(&self) -> bool {
        let (town, day) = (self.town().progress(), |tab| self.games.progress(tab));
        let in_step = |tab| day(tab).day == town.day && !day(tab).over;
        let calendar = town.over || in_step(Tab::Hero) && in_step(Tab::Mail);
        let nights = usize::from(town.day) - usize::from(!town.over);
        calendar && self.nights.len() == nights && self.council.prizes.len() <= super::MAX_PRIZES
    }
}
