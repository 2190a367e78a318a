//! A game on screen: its four tabs, their messages, the timer and the animation in progress.

use std::{collections::VecDeque, time::Duration};

use super::{Clock, ClockState};
use crate::{
    games::{
        Command, Event, Game, Refusal, View, campaign,
        modes::{board::Boards, command::parse},
    },
    kit::{
        board::{Direction, Form, Global, Intent, Key, KeyHint, Voice},
        command::ParseError,
        game::{Mode, Progress, Scope, Tab},
        text::{Lang, tr},
    },
    play::{Play, Score, sentences},
    rules::{Amount, Keyword, Timestamp},
    store::{Pace, SavedClock},
};

/// How long each frame of an animation is shown.
pub const FRAME: Duration = Duration::from_millis(80);
const MAX_NOTES: usize = 200;
/// The most that one command says on screen, however many letters it collects.
const MAX_SENTENCES: usize = 40;
/// A tip waits for a turn whose news leaves room for it.
const ROOM_FOR_A_TIP: usize = 78;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Refusal,
    Tip,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    frames: usize,
    elapsed: Duration,
}

impl Playback {
    pub fn frame(self) -> usize {
        (self.elapsed.as_millis() / FRAME.as_millis()) as usize
    }

    pub fn next_frame(self) -> Duration {
        FRAME * (self.frame() as u32 + 1) - self.elapsed
    }

    /// None once it has ended.
    pub fn after(self, elapsed: Duration) -> Option<Self> {
        Some(Self { elapsed: self.elapsed + elapsed, ..self })
            .filter(|later| later.frame() < later.frames)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub score: Score,
    /// None until it has been worked out.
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
    pub endings: [Option<Ending>; 4],
    notes: [VecDeque<Note>; 4],
}

fn calls(game: &Game) -> [bool; 4] {
    std::array::from_fn(|tab| game.needs_attention(Tab::ALL[tab]))
}

fn is_out_of_mode(form: &Form, game: &Game) -> bool {
    matches!(parse(&form.line(), game.mode()), Err(ParseError::NotInMode { .. }))
}

impl OpenGame {
    pub fn new(play: Play, tab: Tab, pace: Pace, saved: Option<SavedClock>) -> Self {
        let day =
            play.game().progress(Self::timed_tab(play.game())).map_or(1, |progress| progress.day);
        let mut clock = Clock::new(pace, day, saved);
        // A game begun in line mode has no clock yet, and Rush needs no colony to be started.
        if play
            .game()
            .attempt(Tab::Colony)
            .map_or(play.game().progress(Tab::Colony).is_some(), |attempt| attempt.begun)
            || play.game().is_campaign()
        {
            clock.start();
            clock.wait_for_key();
        }
        let view = play.game().view(tab);
        let notes = Default::default();
        Self {
            campaign: play.game().campaign(),
            calls: calls(play.game()),
            play: play.with_undo(),
            tab,
            view,
            boards: Boards::default(),
            clock,
            playback: None,
            endings: Default::default(),
            notes,
        }
    }

    fn timed_tab(game: &Game) -> Tab {
        if game.is_campaign() { Tab::Arena } else { Tab::Colony }
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    /// The calendar that the tick timer drives, while it has days left.
    pub fn timed(&self) -> Option<Progress> {
        self.game()
            .progress(Self::timed_tab(self.game()))
            .filter(|progress| !progress.over && self.clock.pace() != Pace::Manual)
    }

    pub fn timer_command(&self) -> Command {
        self.game().end_day(Tab::Colony)
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.endings[self.game().scope(self.tab).tab().map_or(0, |tab| tab as usize)].as_ref()
    }

    pub fn notes(&self) -> &VecDeque<Note> {
        &self.notes[self.tab as usize]
    }

    pub fn tell(&mut self, text: String, tone: Tone) {
        self.tell_on(self.tab, text, tone);
    }

    fn tell_on(&mut self, tab: Tab, text: String, tone: Tone) {
        let notes = &mut self.notes[tab as usize];
        // A refusal answers one key, and is of no use afterwards.
        notes.pop_back_if(|last| last.tone == Tone::Refusal);
        notes.extend((!text.is_empty()).then_some(Note { text, tone }));
        notes.drain(..notes.len().saturating_sub(MAX_NOTES));
    }

    pub fn visit(&mut self, tab: Tab) {
        (self.tab, self.view, self.playback) = (tab, self.game().view(tab), None);
    }

    pub fn undone(&self, tab: Tab, lang: Lang) -> Vec<String> {
        self.boards.undone(&self.game().view(tab), lang)
    }

    /// Shows the first tip of the open tab that is not among those `seen`.
    pub fn offer_tip(&mut self, seen: &mut Vec<&'static str>, lang: Lang) {
        if self.notes().back().is_some_and(|last| {
            last.tone != Tone::News || last.text.chars().count() > ROOM_FOR_A_TIP
        }) {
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
        let afresh = |tab| events.iter().any(|event| event.restarts(tab));
        if command.scope() == Scope::Town && !events.is_empty() {
            // A campaign's dusk is watched from the wall.
            self.tab = Tab::Arena;
        }
        (self.view, self.campaign, self.calls) =
            (self.game().view(self.tab), self.game().campaign(), calls(self.game()));
        for &tab in Tab::ALL {
            let own = events.iter().filter(|event| event.scope().tab().unwrap_or(self.tab) == tab);
            let own: Vec<_> = own.cloned().collect();
            if own.is_empty() && !afresh(tab) {
                continue;
            }
            let old = before.view(tab);
            let new = self.game().view(tab);
            let frames = if afresh(tab) {
                self.notes[tab as usize].clear();
                self.boards.reset(&new);
                0
            } else {
                self.boards.observe(&old, &new, &own)
            };
            let said = sentences(&own[..own.len().min(MAX_SENTENCES * 10)], lang);
            let said = said[..said.len().min(MAX_SENTENCES)].join(" ");
            if tab == self.tab {
                self.playback =
                    (frames > 0).then_some(Playback { frames, elapsed: Duration::ZERO });
            } else if command.scope() == Scope::Tab(tab) && !said.is_empty() {
                // A typed command or the timer reached another tab, and the player should hear of it here too.
                self.tell(said.clone(), Tone::News);
            }
            self.tell_on(tab, said, Tone::News);
        }
        let timed = Self::timed_tab(self.game());
        let day = |game: &Game| game.progress(timed).map(|progress| progress.day);
        if afresh(timed) || day(self.game()) != day(&before) {
            self.clock.begin_day(day(self.game()).unwrap_or(1));
        }
        if afresh(timed)
            || command.scope() == Scope::Tab(timed) && self.clock.state() == ClockState::Unstarted
        {
            self.clock.start();
        }
        Ok(events)
    }

    /// Notes which games are over, and returns the endings that are new.
    pub fn find_endings(&mut self, now: Timestamp) -> Vec<Score> {
        let mut new = vec![];
        for &tab in Tab::ALL {
            let score = Score::of(self.game(), tab, now);
            let place = self.game().scope(tab).tab().map_or(0, |tab| tab as usize);
            if self.endings[place].is_some() != score.is_some() {
                self.endings[place] = score.clone().map(|score| Ending { score, par: None });
                new.extend(score);
            }
        }
        new
    }

    pub fn step(&mut self, direction: Direction) {
        self.boards.step(&self.view, direction);
    }

    pub fn back(&mut self) -> bool {
        self.boards.back(&self.view)
    }

    pub fn point_at(&mut self, command: &Command) {
        self.boards.point_at(&self.view, command);
    }

    /// What one of the open tab's own keys asks for.
    pub fn press(&mut self, key: Key, voice: Voice) -> Option<Intent<Command>> {
        let intent = self.boards.press(&self.view, key, voice);
        intent.filter(|it| !matches!(it, Intent::Form(form) if is_out_of_mode(form, self.game())))
    }

    pub fn advice(&self, voice: Voice) -> String {
        match self.clock.state() {
            _ if self.playback.is_some() => String::new(),
            ClockState::Waiting if self.timed().is_some() => tr!(voice.lang, "screen-waiting"),
            _ => self.boards.advice(&self.view, voice),
        }
    }

    /// The open tab's keys, then those of the game around it.
    pub fn hints(&self, voice: Voice) -> Vec<KeyHint> {
        let game = self.game();
        let tab = self.tab;
        let hint = |(hint, intent)| {
            let available = match intent {
                Intent::Hidden => return None,
                Intent::Form(form) if is_out_of_mode(&form, game) => return None,
                Intent::Unavailable(_) => false,
                Intent::Do(command) => game.check(&command).is_ok(),
                Intent::EndDay | Intent::Form(_) | Intent::Menu(_) | Intent::Moved => true,
            };
            Some(KeyHint { available, ..hint })
        };
        let own = self.boards.intents(&self.view, voice);
        let mut hints: Vec<_> = own.into_iter().filter_map(hint).collect();
        let undo = self.boards.undo(&self.view);
        let running = game.progress(tab).is_some_and(|progress| !progress.over);
        let around = [
            (
                Global::Undo,
                self.play.can_undo(tab) || undo.is_some_and(|undo| game.check(&undo).is_ok()),
            ),
            (Global::Town, game.is_campaign()),
            (Global::EndDay, running),
            (Global::Hint, running && game.attempt(tab).is_some()),
            (Global::Again, self.ending().is_some()),
            (Global::New, self.ending().is_some() && game.mode() != Mode::Daily),
            (
                Global::Pause,
                self.timed().is_some()
                    && (tab == Tab::Colony || self.clock.state() == ClockState::Paused),
            ),
            (Global::Help, true),
        ];
        hints.extend(
            around.into_iter().filter(|(_, shown)| *shown).map(|(action, _)| voice.hint(action)),
        );
        hints
    }
}
