//! A game on screen: its four tabs, their messages, the clock and the animation in progress.

mod clock;
mod hints;
mod notes;
mod playback;
mod timing;

use std::{collections::VecDeque, time::Duration};

use clock::Clock;
pub use clock::ClockState;
use notes::Notes;
pub use notes::{Note, Tone};
use playback::Playback;

use crate::{
    games::{
        Command, Event, Game, Refusal, View, campaign, modes::board::Boards,
        workshop::board::examples::Guide,
    },
    kit::{
        game::{Mode, Scope, Tab},
        text::{Lang, tr},
    },
    play::{Play, Score, sentences},
    rules::{Amount, Keyword, Timestamp},
    store::{Pace, SavedClock},
};

/// The most that one command says on screen, however many letters it collects.
const MAX_SENTENCES: usize = 40;
/// The events of a battle say nothing, so more events are read than sentences are kept.
const MAX_EVENTS: usize = 10 * MAX_SENTENCES;

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub score: Score,
    /// None until it has been worked out, and for a game that has none.
    pub par: Option<Amount>,
}

pub struct OpenGame {
    pub(super) play: Play,
    pub tab: Tab,
    /// Of the open tab.
    pub view: View,
    pub campaign: Option<campaign::View>,
    /// Which tabs need the player.
    pub calls: [bool; 4],
    pub boards: Boards,
    pub clock: Clock,
    pub playback: Option<Playback>,
    /// The example being followed, until the player takes over.
    pub guide: Option<Guide>,
    /// What the last move set off in town, until the next key.
    pub headlines: Vec<String>,
    /// The order that a hint has just advised. The town's key opens on it.
    pub hinted: Option<campaign::Order>,
    endings: Vec<Ending>,
    notes: [Notes; 4],
}

fn calls(game: &Game) -> [bool; 4] {
    std::array::from_fn(|tab| game.needs_attention(Tab::ALL[tab]))
}

impl OpenGame {
    pub fn new(play: Play, tab: Tab, pace: Pace, saved: Option<SavedClock>) -> Self {
        let game = play.game();
        Self {
            tab,
            view: game.view(tab),
            campaign: game.campaign(),
            calls: calls(game),
            boards: Boards::default(),
            clock: timing::clock_for(game, pace, saved),
            playback: None,
            guide: None,
            headlines: vec![],
            hinted: None,
            endings: vec![],
            notes: Default::default(),
            play: play.with_undo(),
        }
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn next_change(&self, is_attended: bool) -> Option<Duration> {
        let tick = self.clock.next_tick().filter(|_| is_attended && self.timed().is_some());
        [tick, self.playback.map(Playback::next_frame)].into_iter().flatten().min()
    }

    /// The open tab's day. While its night is being shown, it is still the day that ended.
    pub fn day(&self) -> Option<u8> {
        match self.playback {
            Some(playback) => playback.day,
            None => self.game().progress(self.tab).map(|progress| progress.day),
        }
    }

    pub fn visit(&mut self, tab: Tab) {
        self.tab = tab;
        self.view = self.game().view(tab);
        self.playback = None;
    }

    /// Whether a move on the open tab can be taken back.
    pub fn tab_has_undo(&self) -> bool {
        let in_workshop = self.game().mode() == Mode::Workshop && self.tab != Tab::Colony;
        in_workshop || self.boards.undo(&self.view).is_some()
    }

    pub fn notes(&self) -> &VecDeque<Note> {
        self.notes[self.tab as usize].all()
    }

    pub fn tell(&mut self, text: String, tone: Tone) {
        self.notes[self.tab as usize].add(text, tone);
    }

    pub fn undone(&self, tab: Tab, lang: Lang) -> Vec<String> {
        self.boards.undone(&self.game().view(tab), lang)
    }

    /// Shows the first tip of the open tab that is not among those `seen`.
    pub fn offer_tip(&mut self, seen: &mut Vec<&'static str>, lang: Lang) {
        if !self.notes[self.tab as usize].has_room_for_a_tip() {
            return;
        }
        if let Some(tip) = self.boards.tips(&self.view).into_iter().find(|tip| !seen.contains(tip))
        {
            seen.push(tip);
            self.tell(tr!(lang, "screen-tip", tip = tr!(lang, tip)), Tone::Tip);
        }
    }

    /// Carries out a command, and has every tab that it touched follow it.
    pub fn apply(
        &mut self,
        command: &Command,
        now: Timestamp,
        lang: Lang,
    ) -> Result<Vec<Event>, Refusal> {
        let before = self.game().clone();
        let events = self.play.apply(command, now, lang)?;
        self.hinted = None;
        self.headlines = campaign::board::headlines(&Event::select(&events), lang);
        if self.game().is_campaign() && command.brings_a_dawn() {
            // The dawn has its own page for them.
            self.headlines.clear();
            // A campaign's dusk is watched from the wall.
            self.tab = Tab::Arena;
        }
        self.view = self.game().view(self.tab);
        self.campaign = self.game().campaign();
        self.calls = calls(self.game());
        for &tab in Tab::ALL {
            self.follow_on(tab, &before, command, &events, lang);
        }
        self.follow_with_clock(&before, command, &events);
        Ok(events)
    }

    /// Has one tab's board and messages follow a command.
    fn follow_on(
        &mut self,
        tab: Tab,
        before: &Game,
        command: &Command,
        events: &[Event],
        lang: Lang,
    ) {
        // What happens to the whole town is told on the open tab.
        let is_own = |event: &&Event| event.scope().tab().unwrap_or(self.tab) == tab;
        let own: Vec<_> = events.iter().filter(is_own).cloned().collect();
        let restarts = events.iter().any(|event| event.restarts(tab));
        if own.is_empty() && !restarts {
            return;
        }
        let after = self.game().view(tab);
        let mut frames = 0;
        if restarts {
            self.notes[tab as usize] = Notes::default();
            self.boards.reset(&after);
        } else {
            frames = self.boards.observe(&before.view(tab), &after, &own);
        }
        let mut said = sentences(&own[..own.len().min(MAX_EVENTS)], lang);
        said.truncate(MAX_SENTENCES);
        let news = said.join(" ");
        if tab == self.tab {
            self.playback = Playback::of(frames, before.progress(tab).map(|progress| progress.day));
        } else if command.scope() == Scope::Tab(tab) && !news.is_empty() {
            // A typed command or the clock reached another tab, and the player should hear of it here too.
            self.tell(tr!(lang, "screen-elsewhere", tab, news), Tone::News);
        }
        self.notes[tab as usize].add(news, Tone::News);
    }

    /// Of the game on the open tab.
    pub fn ending(&self) -> Option<&Ending> {
        let scope = self.game().scope(self.tab);
        self.endings.iter().find(|ending| ending.score.scope == scope)
    }

    /// Notes which games are over, and returns the scores of those that have just ended.
    pub fn find_endings(&mut self, now: Timestamp) -> Vec<Score> {
        let scores: Vec<_> =
            Tab::ALL.iter().filter_map(|tab| Score::of(self.game(), *tab, now)).collect();
        self.endings.retain(|ending| scores.iter().any(|score| score.scope == ending.score.scope));
        let mut new = vec![];
        for score in scores {
            if self.endings.iter().all(|ending| ending.score.scope != score.scope) {
                self.endings.push(Ending { score: score.clone(), par: None });
                new.push(score);
            }
        }
        new
    }

    pub fn receive_par(&mut self, of: &Score, par: Option<Amount>) {
        if let Some(ending) = self.endings.iter_mut().find(|ending| ending.score == *of) {
            ending.par = par;
        }
    }
}
