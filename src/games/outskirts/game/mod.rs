//! The Outskirts: ten days to explore the land beyond the gate, and carry its treasure home.

mod check;
mod deeds;
mod duel;
mod generate;
mod land;
mod message;
mod night;
mod rumour;
mod site;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

pub use duel::{Exchange, Forecast, points, power};
pub use land::{Chart, Ground, HEIGHT, WIDTH, Ways, apart, tiles};
pub use message::{Command, Event, News, Reason, Refusal, Trade};
pub use night::{Bed, Dusk};
use serde::{Deserialize, Serialize};
pub use site::{Cache, DIE, Find, Foe, Layer, Site, Sort, Thing, foes};
pub use tuning::{TUNING, Tuning, Worth};
pub use view::{Aim, Contact, Spot, View};

use crate::{
    kit::game::{DAYS, Deal, Level, Minigame, Progress},
    rules::{
        Amount, Dice, Invalid, Keyword, Name, Timestamp,
        arena::{Rune, Weapon},
        checked_serde,
        hero::{Action, Bag, Hero, MAX_HP, Position, Status},
        require,
    },
};

const HEROES: [&str; 8] = ["Aria", "Bastien", "Cleo", "Doran", "Elka", "Faris", "Gwen", "Hugo"];
/// More things than any land holds, which bounds the work on a stored game.
const MOST_FINDS: usize = 200;

/// What was brought home to the gate.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Haul {
    pub treasure: Amount,
    pub runes: Vec<Rune>,
    pub weapons: Vec<Weapon>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Outskirts {
    tuning: Tuning,
    level: Level,
    /// Rolls each dawn's ping and who is online, and nothing that depends on play.
    dice: Dice,
    land: Chart,
    /// The part of the land that has been seen.
    chart: Chart,
    gate: Position,
    /// In order of position, and none of them bare.
    sites: Vec<Site>,
    hero: Hero,
    weapon: Weapon,
    /// What each item in the hero's bag is.
    bag: Vec<Find>,
    /// The tile that the hero last came from, and would flee to.
    behind: Position,
    /// One for each trade.
    townsfolk: [Hero; 3],
    asked: bool,
    day: u8,
    over: bool,
    latency: u8,
    steps: u16,
    nights_out: u8,
    /// How each day so far ended.
    dusks: Vec<Dusk>,
    gold: u32,
    haul: Haul,
}
checked_serde!(Outskirts);

impl Outskirts {
    pub fn with_tuning(deal: &Deal, tuning: Tuning) -> Self {
        let generate::Land { chart: land, gate, sites } = generate::generate(deal, &tuning);
        let mut dice = deal.dice("outskirts days");
        let name = dice.pick(&HEROES).unwrap_or(&HEROES[0]);
        let mut character = |name: &'static str| {
            let bag = Bag::new(Amount::whole(tuning.capacity.into()));
            Hero::new(
                Name::literal(name),
                MAX_HP.into(),
                gate,
                bag,
                &mut dice,
                Timestamp::default(),
            )
            .expect("full hit points are in range")
        };
        let mut game = Self {
            hero: character(name),
            townsfolk: rumour::NAMES.map(character),
            weapon: generate::forge(&tuning.start, &deal.content),
            tuning,
            level: deal.level,
            dice,
            land,
            chart: Chart::filled(None),
            gate,
            sites,
            bag: vec![],
            behind: gate,
            asked: false,
            day: 1,
            over: false,
            latency: 0,
            steps: 0,
            nights_out: 0,
            dusks: vec![],
            gold: 0,
            haul: Haul::default(),
        };
        game.survey();
        game.dawn(Timestamp::default());
        game
    }

    /// What was brought home since the last call.
    pub fn take_haul(&mut self) -> Haul {
        std::mem::take(&mut self.haul)
    }

    pub fn hero_name(&self) -> &Name {
        self.hero.name()
    }

    /// The hit points and weapon of a hero who is in town and standing.
    pub fn champion(&self) -> Option<(Amount, Weapon)> {
        (self.is_home() && self.hero.hp() > 0)
            .then(|| (Amount::whole(self.hero.hp().into()), self.weapon.clone()))
    }

    pub fn wound(&mut self, points: u32, now: Timestamp) -> Vec<Event> {
        let points = points.min(self.hero.hp().into()) as u8;
        if points == 0 {
            return vec![];
        }
        let mut events = vec![Event::Wounded { points, hp: self.hero.hp() - points }];
        events.extend(self.hurt(points, now));
        events
    }

    fn is_home(&self) -> bool {
        self.hero.position() == self.gate
    }

    fn here(&self) -> Option<&Site> {
        self.sites.iter().find(|site| site.at == self.hero.position())
    }

    fn foe(&self) -> Option<&Foe> {
        self.here()?.foe.as_ref()
    }

    /// Changes the site under the hero, which exists only while something is there.
    fn change_here<T>(&mut self, change: impl FnOnce(&mut Site) -> T) -> T {
        let at = self.hero.position();
        let index = self.sites.binary_search_by_key(&at, |site| site.at).unwrap_or_else(|index| {
            self.sites.insert(index, Site::bare(at));
            index
        });
        let outcome = change(&mut self.sites[index]);
        self.sites.retain(|site| !site.is_bare());
        outcome
    }

    /// For actions that [`Minigame::check`] has already allowed.
    fn act(&mut self, action: Action, now: Timestamp) {
        let done = self.hero.act(&action, now);
        debug_assert!(done.is_ok(), "{action:?}: {done:?}");
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!((1..=DAYS).contains(&self.day) && self.nights_out <= DAYS);
        require!(self.dusks.len() <= DAYS.into());
        require!(self.land.is_whole() && self.chart.is_whole());
        require!(
            tiles().all(|at| self.chart.get(at).is_none_or(|it| self.land.get(at) == Some(it)))
        );
        let stands = [self.gate, self.behind, self.hero.position()];
        require!(stands.iter().all(|at| self.chart.steps(*at).is_some()));
        require!(self.sites.is_sorted_by(|a, b| a.at < b.at));
        require!(self.sites.iter().all(|site| self.land.steps(site.at).is_some()));
        require!(self.sites.iter().all(|site| !site.is_being_dug() || !site.finds.is_empty()));
        require!(self.sites.iter().flat_map(|site| &site.cache).all(|it| !it.layers.is_empty()));
        require!(foes(&self.sites).iter().all(|at| ![self.gate, self.behind].contains(at)));
        require!(self.sites.iter().flat_map(|site| &site.foe).all(|foe| foe.vitality > 0));
        require!(match self.hero.status() {
            Status::Online => self.foe().is_none(),
            Status::InCombat => self.foe().is_some(),
            Status::Ko => true,
            Status::Offline => false,
        });
        let finds = || self.sites.iter().flat_map(|site| &site.finds).chain(&self.bag);
        require!(finds().count() <= MOST_FINDS);
        require!(finds().all(|find| *find == self.tuning.weighed(find.thing.clone())));
        let mut held: Vec<_> = self.hero.bag().items().iter().cloned().collect();
        let mut known: Vec<_> = self.bag.iter().map(Find::item).collect();
        for items in [&mut held, &mut known] {
            items.sort_by(|a, b| a.name().cmp(b.name()));
        }
        require!(
            held == known
                && self.hero.bag().capacity() == Amount::whole(self.tuning.capacity.into())
        );
        require!(self.steps <= self.steps_at_dawn() && self.gold <= u16::MAX.into());
        Ok(())
    }
}

impl Minigame for Outskirts {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    const END_DAY: Command = Command::Next;

    fn deal(deal: &Deal) -> Self {
        Self::with_tuning(deal, crate::kit::game::tuning(TUNING))
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.allows(*command)
    }

    fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        Ok(match *command {
            Command::Go(to) => self.go(to, now),
            Command::Pick(number) => self.pick(number - 1, now),
            Command::Leave(number) => vec![Event::Left(self.leave(number - 1, now))],
            Command::Use(number) => self.put_to_use(number - 1, now),
            Command::Fight => self.fight(now),
            Command::Flee => self.flee(now),
            Command::Dig => self.dig(now),
            Command::Ask(trade) => self.ask(trade, now),
            Command::Next => self.end_day(now),
        })
    }

    fn moves(&self) -> Vec<Command> {
        let mut moves = vec![];
        if self.may_walk().is_ok() {
            let ways = self.ways_from(self.hero.position());
            let spots = self.spots().into_iter().map(|spot| spot.at);
            moves.extend(spots.filter(|at| self.may_set_out(&ways, *at).is_ok()).map(Command::Go));
        }
        let others = (1..=self.here().map_or(0, |site| site.finds.len()))
            .map(Command::Pick)
            .chain((1..=self.bag.len()).flat_map(|n| [Command::Use(n), Command::Leave(n)]))
            .chain([Command::Fight, Command::Flee, Command::Dig])
            .chain(Trade::ALL.iter().copied().map(Command::Ask))
            .chain([Command::Next]);
        moves.extend(others.filter(|command| self.check(command).is_ok()));
        moves
    }

    fn view(&self) -> View {
        self.look()
    }

    fn progress(&self) -> Progress {
        let goal = u64::from(self.tuning.goal);
        let score = Amount::percent(goal.min(self.gold.into()), goal);
        Progress { day: self.day, over: self.over, lost: false, score }
    }

    /// A duel is unfinished, or most of the day's steps are unspent.
    fn needs_attention(&self) -> bool {
        let fresh = self.steps > self.steps_at_dawn() / 2;
        self.may_act().is_ok() && self.steps > 0 && (fresh || self.foe().is_some())
    }
}
