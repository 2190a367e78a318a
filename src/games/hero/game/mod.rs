//! The Hero game: ten days to explore the land beyond the gate, and carry its treasure home.

mod aid;
mod answer;
mod check;
mod deeds;
mod digging;
mod duel;
mod errand;
mod foresight;
mod generate;
mod homecoming;
mod land;
mod landing;
mod message;
mod naming;
mod night;
mod pace;
mod posting;
mod rumour;
mod site;
mod spots;
mod staging;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod validate;
mod view;
mod ways;
mod wrapping;

pub use answer::Answer;
pub use duel::{Comparison, Exchange, Forecast, compare, points, power};
pub use errand::{Errand, Task};
pub use homecoming::Homecoming;
pub use land::{Chart, Ground, HEIGHT, LANES, STRIDE, WIDTH, apart, is_station, tiles};
pub use message::{Command, Event, News, Reason, Refusal, Trade};
pub use naming::Rename;
pub use night::{Bed, Dusk};
pub use pace::{ExtraSteps, Weather};
pub use posting::OpenErrand;
use serde::{Deserialize, Serialize};
pub use site::{Cache, DIE, Find, Foe, Layer, Site, Sort, Thing, foes};
pub use spots::{Aim, Spot};
pub use staging::Staging;
pub use terrain::is_far;
pub use tuning::{TUNING, Tuning, Worth};
pub use view::{Contact, View};
pub use ways::Ways;

use crate::{
    kit::game::{Deal, Level, Minigame, Progress, tuning},
    rules::{
        Amount, Dice, Keyword, Name, Timestamp,
        arena::{Rune, Weapon},
        checked_serde,
        hero::{Action, Bag, Hero, MAX_HP, Position},
    },
};

const HEROES: [&str; 8] = ["Aria", "Bastien", "Cleo", "Doran", "Elka", "Faris", "Gwen", "Hugo"];

/// What was brought home to the gate.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Haul {
    pub treasure: Amount,
    pub runes: Vec<Rune>,
    pub weapons: Vec<Weapon>,
}

/// The whole game, with the land that the player has not seen yet.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct HeroGame {
    tuning: Tuning,
    level: Level,
    /// They roll only each dawn's ping and who is online, so that play cannot change a day's luck.
    dice: Dice,
    land: Chart,
    /// The part of the land that has been seen.
    chart: Chart,
    gate: Position,
    /// In order of position, and none of them bare.
    sites: Vec<Site>,
    /// One foe of each race, to guard errands.
    sentries: Vec<Foe>,
    hero: Hero,
    weapon: Weapon,
    /// What each item in the hero's bag is.
    bag: Vec<Find>,
    /// The tile that the hero last came from, and would flee to.
    behind: Position,
    /// One for each trade.
    townsfolk: [Hero; 3],
    /// Whether today's message has been sent.
    asked: bool,
    day: u8,
    over: bool,
    latency: u8,
    steps: u16,
    extra_steps: ExtraSteps,
    /// Whether the hero has walked today.
    walked: bool,
    nights_out: u8,
    /// How each day so far ended.
    dusks: Vec<Dusk>,
    /// The coins that have passed the gate.
    gold: u32,
    haul: Haul,
}
checked_serde!(HeroGame);

impl HeroGame {
    pub fn with_tuning(deal: &Deal, tuning: Tuning) -> Self {
        Self::on_land(generate::generate(deal, &tuning), deal, tuning)
    }

    fn on_land(land: terrain::Land, deal: &Deal, tuning: Tuning) -> Self {
        let terrain::Land { chart: land, gate, sites } = land;
        let mut dice = deal.dice("outskirts days");
        let name = dice.pick(&HEROES).unwrap_or(&HEROES[0]);
        let mut character = |name: Name| {
            let bag = Bag::new(Amount::whole(tuning.capacity.into()));
            let hero = Hero::new(name, MAX_HP.into(), gate, bag, &mut dice, Timestamp::default());
            hero.expect("full hit points are in range")
        };
        let mut game = Self {
            hero: character(Name::literal(name)),
            townsfolk: rumour::TOWNSFOLK.map(|family| character(family.surname())),
            weapon: generate::forge(&tuning.start, &deal.content),
            tuning,
            level: deal.level,
            dice,
            land,
            chart: Chart::filled(None),
            gate,
            sites,
            sentries: generate::sentries(&deal.content),
            bag: vec![],
            behind: gate,
            asked: false,
            day: 1,
            over: false,
            latency: 0,
            steps: 0,
            extra_steps: ExtraSteps::default(),
            walked: false,
            nights_out: 0,
            dusks: vec![],
            gold: 0,
            haul: Haul::default(),
        };
        game.survey();
        game.dawn(Timestamp::default());
        game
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
        let index = match self.sites.binary_search_by_key(&at, |site| site.at) {
            Ok(index) => index,
            Err(index) => {
                self.sites.insert(index, Site::bare(at));
                index
            }
        };
        let outcome = change(&mut self.sites[index]);
        self.sites.retain(|site| !site.is_bare());
        outcome
    }

    /// For actions that [`Minigame::check`] has already allowed.
    fn act(&mut self, action: Action, now: Timestamp) {
        let done = self.hero.act(&action, now);
        debug_assert!(done.is_ok(), "{action:?}: {done:?}");
    }
}

impl Minigame for HeroGame {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    const END_DAY: Command = Command::Next;

    fn deal(deal: &Deal) -> Self {
        Self::with_tuning(deal, tuning(TUNING))
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        self.allows(*command)
    }

    fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        Ok(match *command {
            Command::Go(to) => self.go(to, now),
            Command::Pick(number) => vec![Event::Took(self.pick(number - 1, now))],
            Command::Leave(number) => vec![Event::Left(self.leave(number - 1, now))],
            Command::Use(number) => self.put_to_use(number - 1, now),
            Command::Fight => self.fight(now),
            Command::Flee => self.flee(now),
            Command::Roar => self.roar(now),
            Command::Dig => self.dig(now),
            Command::Ask(trade) => self.ask(trade, now),
            Command::Next => self.end_day(now),
        })
    }

    fn moves(&self) -> Vec<Command> {
        let mut moves = vec![];
        if self.may_walk().is_ok() {
            let ways = self.ways_from(self.hero.position());
            let spots = self.destinations(&ways).into_iter().map(|(at, _)| at);
            moves.extend(spots.filter(|at| self.may_set_out(&ways, *at).is_ok()).map(Command::Go));
        }
        let on_the_ground = self.here().map_or(0, |site| site.finds.len());
        let mut others: Vec<_> = (1..=on_the_ground).map(Command::Pick).collect();
        for number in 1..=self.bag.len() {
            others.extend([Command::Use(number), Command::Leave(number)]);
        }
        others.extend([Command::Fight, Command::Flee, Command::Roar, Command::Dig]);
        others.extend(Trade::ALL.iter().copied().map(Command::Ask));
        others.push(Command::Next);
        moves.extend(others.into_iter().filter(|command| self.check(command).is_ok()));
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

    /// A fight is unfinished, the hero has not set out, or coins could still be brought home.
    fn needs_attention(&self) -> bool {
        let back = || self.steps_back(&self.ways_from(self.gate), self.hero.position());
        let could_bank = self.bag.iter().any(|find| find.gold() > 0) && back() <= self.steps;
        self.may_act().is_ok()
            && self.steps > 0
            && (!self.walked || self.foe().is_some() || could_bank)
    }
}
