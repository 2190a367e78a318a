//! A night's battles, kept so that they can be played back frame by frame. The three gates play together.

use crate::games::arena::game::{Battle, BattleResult, Event, Gate, Reading, Strike, Town, Who};

pub const MARCH_FRAMES: usize = 7;
pub const TURN_FRAMES: usize = 5;
/// The frame of a turn at which its blows land.
pub const IMPACT: usize = 2;
pub const CHARGE_FRAMES: usize = 3;
const AFTERMATH_FRAMES: usize = 10;
/// The turns share this many frames at most, so that a night never takes more than 50 besides the scroll.
const FIGHTING_FRAMES: usize = 30;

/// The frames of each clause of the scroll, and those for which its total then stays.
const CLAUSE_FRAMES: usize = 6;
const TOTAL_FRAMES: usize = 4;

/// How many clauses of the scroll have fired, and how many frames ago the last did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fired {
    pub clauses: usize,
    pub step: usize,
}

/// Each `step` counts the frames of its own phase, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    March {
        step: usize,
    },
    /// One side strikes.
    Turn {
        turn: usize,
        step: usize,
    },
    /// The raiders left standing run at the gate.
    Charge {
        step: usize,
    },
    /// The wall takes its damage.
    Aftermath {
        step: usize,
    },
}

/// The battle at one gate.
pub struct Fight {
    /// Both sides before the first blow.
    pub start: Battle,
    /// The blows of each turn.
    pub turns: Vec<Vec<Strike>>,
    pub outcome: BattleResult,
}

impl Fight {
    /// Fights a battle again, since it has no dice.
    pub fn of(start: Battle) -> Self {
        let mut strikes = vec![];
        let outcome = start.clone().fight(|strike| strikes.push(strike));
        let side = |Strike { attacker, .. }: &Strike| {
            if attacker.is_in_the_line() { Who::Army } else { *attacker }
        };
        let same_side = |one: &Strike, next: &Strike| side(one) == side(next);
        let turns = strikes.chunk_by(same_side).map(<[Strike]>::to_vec).collect();
        Self { start, turns, outcome }
    }

    /// Both sides once this many turns are over.
    pub fn after(&self, turns: usize) -> Battle {
        let mut battle = self.start.clone();
        for strike in self.turns.iter().take(turns).flatten() {
            battle.replay(strike);
        }
        battle
    }

    /// Both sides, with every blow that has landed by now.
    pub fn during(&self, phase: Phase) -> Battle {
        self.after(match phase {
            Phase::March { .. } => 0,
            Phase::Turn { turn, step } => turn + usize::from(step >= IMPACT),
            Phase::Charge { .. } | Phase::Aftermath { .. } => self.turns.len(),
        })
    }
}

pub struct Dusk {
    /// The town as night fell.
    pub before: Town,
    fights: [Option<Fight>; 3],
    /// The scroll at each gate where it changes a battle.
    readings: [Option<Reading>; 3],
}

impl Dusk {
    /// None if the events hold no battle.
    pub fn of(before: &Town, events: &[Event]) -> Option<Self> {
        let mut fights: [Option<Fight>; 3] = Default::default();
        for event in events {
            if let Event::Assault { gate, battle } = event {
                fights[*gate as usize] = Some(Fight::of(Battle::clone(battle)));
            }
        }
        let readings = Gate::EACH.map(|gate| {
            let reading = fights[gate as usize].as_ref().map(|_| before.reading(gate));
            reading.filter(|reading| reading.total() != reading.strength)
        });
        fights.iter().any(Option::is_some).then(|| Self {
            before: before.clone(),
            fights,
            readings,
        })
    }

    pub fn fight(&self, gate: Gate) -> Option<&Fight> {
        self.fights[gate as usize].as_ref()
    }

    pub fn reading(&self, gate: Gate) -> Option<&Reading> {
        self.readings[gate as usize].as_ref()
    }

    /// The gate at which the scroll makes most.
    pub fn strongest(&self) -> Gate {
        let total = |gate: &Gate| self.reading(*gate).map(Reading::total);
        Gate::EACH.into_iter().max_by_key(total).unwrap_or(Gate::West)
    }

    /// None once the scroll has been read, and the raiders march.
    pub fn fired(&self, frame: usize) -> Option<Fired> {
        let clauses = (frame / CLAUSE_FRAMES).min(self.clauses()?);
        (frame < self.scroll_frames())
            .then_some(Fired { clauses, step: frame - clauses * CLAUSE_FRAMES })
    }

    fn clauses(&self) -> Option<usize> {
        self.readings.iter().flatten().next().map(|reading| reading.firings.len())
    }

    fn scroll_frames(&self) -> usize {
        self.clauses().map_or(0, |clauses| (clauses + 1) * CLAUSE_FRAMES + TOTAL_FRAMES)
    }

    pub fn frames(&self) -> usize {
        self.scroll_frames()
            + MARCH_FRAMES
            + self.fighting_frames()
            + CHARGE_FRAMES
            + AFTERMATH_FRAMES
    }

    pub fn phase(&self, frame: usize) -> Phase {
        let frame = frame.saturating_sub(self.scroll_frames());
        let charge = MARCH_FRAMES + self.fighting_frames();
        let aftermath = charge + CHARGE_FRAMES;
        if frame < MARCH_FRAMES {
            Phase::March { step: frame }
        } else if frame < charge {
            // A tuning with many exchanges skips some steps of each turn.
            let steps = (frame - MARCH_FRAMES) * self.turn_steps() / self.fighting_frames();
            Phase::Turn { turn: steps / TURN_FRAMES, step: steps % TURN_FRAMES }
        } else if frame < aftermath {
            Phase::Charge { step: frame - charge }
        } else {
            Phase::Aftermath { step: frame - aftermath }
        }
    }

    /// The steps of all the turns of the longest fight.
    fn turn_steps(&self) -> usize {
        let turns = self.fights.iter().flatten().map(|fight| fight.turns.len()).max();
        turns.unwrap_or(0) * TURN_FRAMES
    }

    fn fighting_frames(&self) -> usize {
        self.turn_steps().min(FIGHTING_FRAMES)
    }
}
