//! A replay's game, wound to any of its moves.

use std::collections::BTreeMap;

use crate::{
    app::screens::table::{Move, Table, Tone},
    games::Game,
    kit::{
        game::{AnyCommand, Lang, Say, Tab},
        mode::ModeScreen,
    },
    play::{Difference, Replay},
};

/// Going back plays on from a snapshot. Near the move in sight, there is one every so many moves.
const CLOSEST: usize = 256;

pub struct Reel {
    pub game: Game,
    pub table: Table,
    /// What the next move chooses from, with the cursor on its choice.
    pub choice: Option<Box<dyn ModeScreen>>,
    /// By how many moves had been played.
    snapshots: BTreeMap<usize, Game>,
}

fn command_at(replay: &Replay, index: usize, lang: Lang) -> Option<AnyCommand> {
    replay.log.get(index)?.parse(replay.mode, lang).ok()
}

/// Snapshots grow sparser with their distance, so that a long game needs only a few dozen.
fn is_kept(snapshot: usize, position: usize) -> bool {
    snapshot.is_multiple_of((snapshot.abs_diff(position) / 2).max(CLOSEST).next_power_of_two())
}

impl Reel {
    pub fn new(replay: &Replay, lang: Lang) -> Result<Self, Difference> {
        let game = replay.start()?;
        let first = command_at(replay, 0, lang);
        let tab = first.as_ref().and_then(|command| command.scope().tab());
        Ok(Self {
            table: Table::new(&game, tab.unwrap_or(replay.mode.tabs()[0])),
            choice: first.and_then(|command| game.choice_of(&command, lang)),
            snapshots: [(0, game.clone())].into(),
            game,
        })
    }

    pub fn visit(&mut self, tab: Tab) {
        self.choice = None;
        self.table.visit(&self.game, tab);
    }

    /// Goes from one position to another, and shows the last move on the way.
    pub fn wind(&mut self, replay: &Replay, from: usize, to: usize, lang: Lang) {
        if to != from + 1 {
            self.skip_to(replay, to.saturating_sub(1), lang);
            self.table = Table::new(&self.game, self.table.tab);
        }
        if let Some(last) = to.checked_sub(1)
            && let Err(refusal) = self.show(replay, last, lang)
        {
            self.table.tell(refusal, Tone::Refusal);
        }
        self.choice =
            command_at(replay, to, lang).and_then(|next| self.game.choice_of(&next, lang));
    }

    fn show(&mut self, replay: &Replay, index: usize, lang: Lang) -> Result<(), String> {
        let entry = &replay.log[index];
        let command = entry.parse(replay.mode, lang)?;
        let tab = command.scope().tab().or_else(|| self.game.opening().tab);
        let tab = tab.filter(|tab| replay.mode.tabs().contains(tab));
        self.table.visit(&self.game, tab.unwrap_or(self.table.tab));
        let before = self.game.clone();
        let events = self.game.play(&command, entry.at).map_err(|refusal| refusal.say(lang))?;
        self.table.follow(
            &Move { before: &before, after: &self.game, command: &command, events: &events },
            lang,
        );
        Ok(())
    }

    /// A move that is refused is passed over here, and shown when it is stepped onto.
    fn skip_to(&mut self, replay: &Replay, position: usize, lang: Lang) {
        let Some((&start, game)) = self.snapshots.range(..=position).next_back() else { return };
        self.game = game.clone();
        self.snapshots.retain(|moves, _| is_kept(*moves, position));
        for index in start..position {
            let _ = replay.log[index].play(&mut self.game, lang);
            if is_kept(index + 1, position) {
                self.snapshots.insert(index + 1, self.game.clone());
            }
        }
    }
}
