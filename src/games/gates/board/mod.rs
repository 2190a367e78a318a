//! The Three Gates: pick up an offer or a unit, carry it along the wall, and put it down.

mod placing;

use std::sync::Arc;

use placing::{best_post, landing};

use super::{
    game::{
        Battle, Command, Event, Gate, MAX_OFFERS, Outcome, SavedTuning, Speech, Strike, Tag, Town,
        Unit, View, Ware,
    },
    text::{kit_story, raid_in_full, the_gate, warlord_name, warlord_twist, warlord_words},
};
use crate::kit::{
    board::{Board, Choice, Direction, Global, Intent, Menu, Voice, actions, cycled},
    text::{Lang, Say, tr},
};

actions!(pub enum Act in "gates" {
    Choose = "choose" on "enter",
    Dismiss = "dismiss" on "x",
    Warlord = "warlord" on "w",
});

/// The market has a column under each gate.
pub const COLUMNS: usize = Gate::EACH.len();
pub const FRAMES_A_BLOW: usize = 4;
/// How long the damage to the wall stays in sight after the last blow.
const AFTERMATH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// By the offer's number.
    Stall(usize),
    /// A gate's places count from 0.
    Post(Gate, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Offer(usize),
    Unit(Tag),
}

pub struct Fight {
    pub battle: Battle,
    pub strikes: Vec<Strike>,
    pub outcome: Outcome,
}

/// What the battle's animation is drawn from.
pub struct Dusk {
    pub before: Town,
    pub fights: [Option<Fight>; 3],
}

#[derive(Clone)]
pub struct GatesBoard {
    pub spot: Spot,
    pub held: Option<Held>,
    pub dusk: Option<Arc<Dusk>>,
}

impl Default for GatesBoard {
    fn default() -> Self {
        Self { spot: Spot::Stall(1), held: None, dusk: None }
    }
}

pub fn unit_at(town: &Town, spot: Spot) -> Option<&Unit> {
    let Spot::Post(gate, place) = spot else { return None };
    town.garrison(gate).nth(place)
}

pub fn spot_of(town: &Town, tag: Tag) -> Option<Spot> {
    let gate = town.unit(tag).ok()?.gate;
    Some(Spot::Post(gate, town.garrison(gate).position(|unit| unit.tag == tag)?))
}

fn is_rune(town: &Town, held: Held) -> bool {
    let Held::Offer(offer) = held else { return false };
    town.offer(offer).is_ok_and(|offer| matches!(offer.ware, Ware::Rune(_)))
}

/// What putting a thing down at a spot would do.
fn order(town: &Town, held: Held, spot: Spot) -> Option<Command> {
    let Spot::Post(gate, _) = spot else { return None };
    match (held, unit_at(town, spot).map(|unit| unit.tag)) {
        (Held::Offer(offer), unit) if is_rune(town, held) => {
            Some(Command::Bind { offer, unit: unit? })
        }
        (Held::Offer(offer), Some(unit)) => Some(Command::Replace { offer, unit }),
        (Held::Offer(offer), None) => Some(Command::Buy { offer, gate }),
        (Held::Unit(unit), _) if town.unit(unit).ok()?.gate == gate => None,
        (Held::Unit(unit), Some(other)) => Some(Command::Swap { unit, other }),
        (Held::Unit(unit), None) => Some(Command::Move { unit, gate }),
    }
}

impl GatesBoard {
    pub fn order(&self, town: &Town) -> Option<Command> {
        order(town, self.held?, self.spot)
    }

    fn choose(&mut self, town: &Town, lang: Lang) -> Intent<Command> {
        if let Some(order) = self.order(town) {
            return Intent::Do(order);
        }
        match (self.held, self.spot) {
            (Some(Held::Offer(_)), Spot::Stall(_)) => {
                return Intent::Unavailable(tr!(lang, "gates-choose-a-place"));
            }
            (Some(Held::Offer(_)), _) => {
                return Intent::Unavailable(tr!(lang, "gates-nobody-here"));
            }
            (Some(Held::Unit(_)), _) => self.held = None,
            (None, Spot::Stall(offer)) => return self.pick_up(town, offer, lang),
            (None, Spot::Post(gate, _)) => match unit_at(town, self.spot) {
                Some(unit) => self.held = Some(Held::Unit(unit.tag)),
                None => self.spot = Spot::Stall(gate as usize + 1),
            },
        }
        Intent::Moved
    }

    /// Carries an offer to its best place. One that would do harm everywhere waits in the market.
    fn pick_up(&mut self, town: &Town, number: usize, lang: Lang) -> Intent<Command> {
        if let Err(refusal) = town.offer(number).and_then(|it| town.afford(it.price)) {
            return Intent::Unavailable(refusal.say(lang));
        }
        self.held = Some(Held::Offer(number));
        self.spot = best_post(town, number).unwrap_or(self.spot);
        Intent::Moved
    }
}

fn dossier(town: &Town, lang: Lang) -> Menu<Command> {
    let warlord = town.warlord();
    let name = warlord_name(lang, &warlord.id);
    let guard = raid_in_full(lang, &warlord.guard);
    let gate = the_gate(lang, warlord.gate);
    let words = warlord_words(lang, &warlord.id, town.speech().unwrap_or(Speech::Challenge));
    Menu::new(name.clone())
        .intro(words.unwrap_or_default())
        .intro(warlord_twist(lang, &warlord.id))
        .intro(tr!(lang, "gates-show-warlord", name, gate, guard))
        .intro(kit_story(lang, town.kit()))
        .choice(tr!(lang, "gates-to-the-wall"), Choice::Close)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {}

impl Board for GatesBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn click(&mut self, _: &View, target: Target, _: Voice) -> Intent<Command> {
        match target {}
    }

    fn step(&mut self, View { town }: &View, direction: Direction) {
        let room = town.tuning().room;
        let by = direction.sign();
        let (column, row) = match self.spot {
            Spot::Post(gate, place) => (gate as usize, place),
            Spot::Stall(number) => ((number - 1) % COLUMNS, room + (number - 1) / COLUMNS),
        };
        if let (Some(held), Spot::Stall(_)) = (self.held, self.spot) {
            self.spot = landing(town, held, Gate::EACH[column]);
            return;
        }
        let rows = if self.held.is_some() { room } else { room + MAX_OFFERS / COLUMNS };
        let (column, row) = match direction.is_vertical() {
            true => (column, cycled(row, by, rows)),
            false => (cycled(column, by, COLUMNS), row),
        };
        self.spot = match (self.held, row.checked_sub(room)) {
            (Some(held), _) if !direction.is_vertical() => landing(town, held, Gate::EACH[column]),
            (_, Some(shelf)) => Spot::Stall(shelf * COLUMNS + column + 1),
            (_, None) => Spot::Post(Gate::EACH[column], row),
        };
    }

    fn act(&mut self, View { town }: &View, act: Act, voice: Voice) -> Intent<Command> {
        match (act, unit_at(town, self.spot)) {
            _ if town.progress().over => Intent::Hidden,
            (Act::Choose, _) => self.choose(town, voice.lang),
            _ if self.held.is_some() => Intent::Hidden,
            (Act::Dismiss, Some(unit)) => Intent::Do(Command::Dismiss { unit: unit.tag }),
            (Act::Dismiss, None) => Intent::Hidden,
            (Act::Warlord, _) => Intent::Menu(dossier(town, voice.lang)),
        }
    }

    fn advice(&self, View { town }: &View, voice: Voice) -> String {
        let lang = voice.lang;
        let key = voice.key(Act::Choose);
        let back = voice.key(Global::Back);
        let arrows = voice.key(Global::Left) + &voice.key(Global::Right);
        let dusk = voice.key(Global::EndDay);
        let in_market = matches!(self.spot, Spot::Stall(_));
        let id = match (self.order(town), self.held) {
            _ if town.progress().over => return String::new(),
            (Some(Command::Replace { unit, .. }), _) => {
                return tr!(lang, "gates-advice-replace", key, unit, back);
            }
            (Some(Command::Swap { unit, other }), _) => {
                return tr!(lang, "gates-advice-swap", key, unit, other, back);
            }
            (Some(Command::Buy { .. }), _) => "gates-advice-hire",
            (_, Some(_)) if in_market => "gates-advice-nowhere",
            (_, Some(Held::Offer(_))) => "gates-advice-bind",
            (_, Some(Held::Unit(_))) => "gates-advice-move",
            _ if town.loss().is_zero() => "gates-advice-safe",
            _ => match town.misplaced() {
                Some((unit, gate)) => {
                    let gate = the_gate(lang, gate);
                    let loss = town.loss();
                    return tr!(lang, "gates-advice-misplaced", unit, gate, loss);
                }
                None if town.offers().all(|(_, it)| it.price > town.purse()) => {
                    "gates-advice-broke"
                }
                None if in_market => "gates-advice-threat",
                None => "gates-advice-market",
            },
        };
        tr!(lang, id, key, back, arrows, dusk, down = voice.key(Global::Down), loss = town.loss())
    }

    fn observe(&mut self, before: &View, after: &View, events: &[Event]) -> usize {
        self.back();
        let mut fights: [Option<Fight>; 3] = Default::default();
        for event in events {
            match event {
                Event::Moved { unit, .. } if events.first().is_some_and(|it| moves(it, *unit)) => {
                    self.spot = spot_of(&after.town, *unit).unwrap_or(self.spot);
                }
                Event::Assault { gate, battle } => {
                    let battle = Battle::clone(battle);
                    let outcome = Outcome::default();
                    fights[*gate as usize] = Some(Fight { battle, strikes: vec![], outcome });
                }
                Event::Struck { gate, strike } => {
                    fights[*gate as usize].iter_mut().for_each(|it| it.strikes.push(*strike));
                }
                Event::Fought { gate, outcome, .. } => {
                    fights[*gate as usize].iter_mut().for_each(|it| it.outcome = *outcome);
                }
                Event::Bought { .. } | Event::Bound { .. } => {
                    let next = after.town.offers().find(|(_, it)| it.price <= after.town.purse());
                    self.spot = next.map_or(self.spot, |(number, _)| Spot::Stall(number));
                }
                Event::Dawn { .. } => self.spot = Spot::Stall(1),
                _ => {}
            }
        }
        let blows = fights.iter().flatten().map(|fight| fight.strikes.len()).max();
        self.dusk = blows.map(|_| Arc::new(Dusk { before: before.town.clone(), fights }));
        blows.map_or(0, |blows| blows * FRAMES_A_BLOW + AFTERMATH)
    }

    fn back(&mut self) -> bool {
        if let Some(Held::Offer(offer)) = self.held {
            self.spot = Spot::Stall(offer);
        }
        self.held.take().is_some()
    }

    fn point_at(&mut self, View { town }: &View, command: &Command) {
        let carried = |held, gate| (Some(held), Some(landing(town, held, gate)));
        let (held, spot) = match *command {
            Command::Buy { offer, gate } => carried(Held::Offer(offer), gate),
            Command::Move { unit, gate } => carried(Held::Unit(unit), gate),
            Command::Replace { offer, unit } | Command::Bind { offer, unit } => {
                (Some(Held::Offer(offer)), spot_of(town, unit))
            }
            Command::Swap { unit, other } => (Some(Held::Unit(unit)), spot_of(town, other)),
            Command::Dismiss { unit } => (None, spot_of(town, unit)),
            Command::Undo | Command::Next => (None, None),
        };
        self.held = held;
        self.spot = spot.unwrap_or(self.spot);
    }

    fn undo(&self) -> Option<Command> {
        Some(Command::Undo)
    }

    fn tips(&self, View { town }: &View) -> Vec<&'static str> {
        let units = || town.units().iter();
        let rams = |gate| town.tomorrow(gate).is_some_and(|raid| raid.sort.as_str() == "rams");
        let tips = [
            (true, "gates-tip-forecast"),
            (true, "gates-tip-room"),
            (units().any(|unit| !unit.is_ready()), "gates-tip-forming"),
            (town.day() > 1, "gates-tip-blows"),
            (Gate::EACH.into_iter().any(rams), "gates-tip-rams"),
            (!town.wounds().is_zero(), "gates-tip-wounds"),
            (Gate::EACH.iter().any(|gate| !town.has_room(*gate)), "gates-tip-full"),
            (town.day() > 5, "gates-tip-warlord"),
        ];
        tips.into_iter()
            .filter(|(shown, _)| *shown && !town.progress().over)
            .map(|it| it.1)
            .collect()
    }

    fn undone(&self, View { town }: &View, lang: Lang) -> Vec<String> {
        let loss = town.loss();
        let falls = !loss.is_zero() && loss >= town.wall();
        let regrets = [
            falls.then(|| tr!(lang, "gates-undone-falls")),
            town.misplaced().map(|(unit, gate)| {
                tr!(lang, "gates-undone-misplaced", unit, gate = the_gate(lang, gate))
            }),
            town.is_stingy().then(|| tr!(lang, "gates-undone-stingy", loss, purse = town.purse())),
        ];
        regrets.into_iter().flatten().collect()
    }

    fn rules(&self, View { town }: &View, lang: Lang) -> Vec<String> {
        let SavedTuning { wall, wage, bounty, room, exchanges, runes } = *town.tuning();
        vec![
            tr!(lang, "gates-rules-goal", wall, wage, bounty),
            tr!(lang, "gates-rules-units", room, runes),
            tr!(lang, "gates-rules-battle", exchanges),
            tr!(lang, "gates-rules-raiders"),
            warlord_twist(lang, &town.warlord().id),
        ]
    }
}

/// Of the two units in a swap, the cursor follows the one that was in hand.
fn moves(event: &Event, tag: Tag) -> bool {
    matches!(event, Event::Moved { unit, .. } if *unit == tag)
}
