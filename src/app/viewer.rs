//! Watches a replay: move by move under today's rules, or else frame by frame.

use std::time::Duration;

use super::{Keepsakes, OpenGame, Task, Tone};
use crate::{
    games::{
        Command, Game,
        campaign::{Order, board::Hall},
    },
    kit::{
        board::{Choice, Direction, Menu},
        game::Tab,
        text::{Lang, Say, tr},
    },
    play::{Difference, Entry, Frame, Play, Recording, Replay},
    store::Pace,
};

const BETWEEN_MOVES: Duration = Duration::from_millis(700);
/// Stepping back plays on from the nearest snapshot, and there is one every so many moves.
const SNAPSHOT_EVERY: usize = 256;

pub struct Viewer {
    pub replay: Replay,
    /// The game as it stood, or why only the frames can be shown.
    pub open_game: Result<OpenGame, Difference>,
    /// Moves played, or else the frame shown.
    pub position: usize,
    pub tab: Tab,
    /// How far down a frame's text is scrolled.
    pub scroll: usize,
    /// While playing, the time to the next move.
    pub playing: Option<Duration>,
    /// The charters or the favours that the next move chooses from, with the cursor on its choice.
    pub choice: Option<Hall>,
    /// None for a replay that the command line opened.
    pub came_from: Option<Keepsakes>,
    snapshots: Vec<Game>,
}

impl Viewer {
    pub fn new(replay: Replay, lang: Lang) -> Self {
        let start = replay.start();
        let mode = replay.mode;
        let first =
            replay.log.front().and_then(|entry| entry.parse(mode, lang).ok()?.scope().tab());
        let tab = first.unwrap_or(mode.tabs()[0]);
        let open_game = start.clone().map(|game| Self::open_at(game, tab, &replay));
        let mut viewer = Self {
            open_game,
            snapshots: start.into_iter().collect(),
            replay,
            position: 0,
            tab,
            scroll: 0,
            playing: None,
            choice: None,
            came_from: None,
        };
        viewer.choice = viewer.next_choice(lang);
        viewer
    }

    fn next_choice(&self, lang: Lang) -> Option<Hall> {
        let view = self.open_game.as_ref().ok()?.campaign.as_ref()?;
        match self.replay.log.get(self.position)?.parse(self.replay.mode, lang).ok()? {
            Command::Order(order @ (Order::Charter(_) | Order::Favour(_))) => {
                Some(Hall::pointing_at(view, order, lang))
            }
            _ => None,
        }
    }

    fn open_at(game: Game, tab: Tab, replay: &Replay) -> OpenGame {
        OpenGame::new(Play::new(game, Recording::new(replay.began)), tab, Pace::Manual, None)
    }

    pub fn length(&self) -> usize {
        if self.open_game.is_ok() {
            self.replay.log.len()
        } else {
            self.replay.frames.len().saturating_sub(1)
        }
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.replay.frames.get(self.position)
    }

    /// The move that led to what is shown.
    pub fn last_move(&self) -> Option<&Entry> {
        let last = self.position.checked_sub(1).filter(|_| self.open_game.is_ok())?;
        self.replay.log.get(last)
    }

    pub fn visit(&mut self, tab: Tab) {
        self.tab = tab;
        self.choice = None;
        match &mut self.open_game {
            Ok(open_game) => open_game.visit(tab),
            Err(_) => {
                let frames = &self.replay.frames;
                let own = (0..frames.len()).filter(|index| frames[*index].tab == tab);
                let nearest = own.min_by_key(|index| index.abs_diff(self.position));
                self.position = nearest.unwrap_or(self.position);
            }
        }
    }

    /// Left and right step. Up and down go from dawn to dawn, or scroll a frame.
    pub fn step(&mut self, direction: Direction, lang: Lang) {
        self.playing = None;
        let mut dawns = self.replay.frames.iter().map(|frame| frame.after);
        let target = match direction {
            Direction::Up | Direction::Down if self.open_game.is_err() => {
                let lines = self.frame().map_or(0, |frame| frame.text.lines().count());
                let scroll = self.scroll.saturating_add_signed(direction.sign());
                self.scroll = scroll.min(lines.saturating_sub(1));
                return;
            }
            Direction::Up => dawns.rfind(|dawn| *dawn < self.position).unwrap_or(0),
            Direction::Down => dawns.find(|dawn| *dawn > self.position).unwrap_or(usize::MAX),
            Direction::Left | Direction::Right => {
                self.position.saturating_add_signed(direction.sign())
            }
        };
        self.seek(target, lang);
    }

    pub fn seek(&mut self, position: usize, lang: Lang) {
        self.go_to(position.min(self.length()), lang);
        if let Ok(open_game) = &mut self.open_game {
            open_game.playback = None;
        }
    }

    fn go_to(&mut self, position: usize, lang: Lang) {
        self.play_to(position, lang);
        self.choice = self.next_choice(lang);
    }

    fn play_to(&mut self, position: usize, lang: Lang) {
        self.scroll = 0;
        if self.open_game.is_err() {
            self.position = position;
            self.tab = self.frame().map_or(self.tab, |frame| frame.tab);
            return;
        }
        if position != self.position + 1 {
            let game = self.game_at(position.saturating_sub(1), lang);
            self.open_game = Ok(Self::open_at(game, self.tab, &self.replay));
        }
        self.position = position;
        let entry = position.checked_sub(1).and_then(|last| self.replay.log.get(last));
        let (Ok(open_game), Some(entry)) = (&mut self.open_game, entry) else { return };
        let played = entry.parse(self.replay.mode, lang).and_then(|command| {
            self.tab = command.scope().tab().unwrap_or(Tab::Arena);
            open_game.visit(self.tab);
            open_game.apply(&command, entry.at, lang).map_err(|refusal| refusal.say(lang))
        });
        if let Err(refusal) = played {
            open_game.tell(refusal, Tone::Refusal);
        }
    }

    /// A move that is refused is passed over here, and shown when it is stepped onto.
    fn game_at(&mut self, position: usize, lang: Lang) -> Game {
        let nearest = (position / SNAPSHOT_EVERY).min(self.snapshots.len() - 1);
        let mut game = self.snapshots[nearest].clone();
        for index in nearest * SNAPSHOT_EVERY..position {
            let entry = &self.replay.log[index];
            let _ = entry.parse(game.mode(), lang).map(|command| game.apply(&command, entry.at));
            if index + 1 == self.snapshots.len() * SNAPSHOT_EVERY {
                self.snapshots.push(game.clone());
            }
        }
        game
    }

    pub fn toggle_playing(&mut self) {
        self.playing = self.playing.is_none().then_some(Duration::ZERO);
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.open_game
            .as_ref()
            .ok()
            .and_then(|open_game| open_game.playback)
            .map(|playback| playback.next_frame())
            .or(self.playing)
    }

    pub fn elapse(&mut self, elapsed: Duration, animations: bool, lang: Lang) {
        if let Ok(OpenGame { playback: playback @ Some(_), .. }) = &mut self.open_game {
            *playback = playback.and_then(|playback| playback.after(elapsed));
            return;
        }
        self.playing = self
            .playing
            .map(|wait| wait.saturating_sub(elapsed))
            .filter(|_| self.position < self.length());
        if self.playing == Some(Duration::ZERO) {
            self.playing = Some(BETWEEN_MOVES);
            if animations {
                self.go_to(self.position + 1, lang)
            } else {
                self.seek(self.position + 1, lang)
            }
        }
    }

    /// The menu that jumps to a day.
    pub fn days(&self, lang: Lang) -> Menu<Task> {
        let frames = self.replay.frames.iter().enumerate();
        let mut days: Vec<_> =
            frames.filter_map(|(index, frame)| Some((index, frame, frame.day?))).collect();
        if self.open_game.is_ok() {
            days.dedup_by_key(|(_, frame, _)| frame.after);
        }
        let mut menu = Menu::new(tr!(lang, "replay-key-day-help"));
        for (index, frame, day) in days {
            let position = if self.open_game.is_ok() { frame.after } else { index };
            let step = frame.after;
            menu = menu.choice(
                tr!(lang, "replay-day", day, tab = frame.tab, step),
                Choice::Do(Task::Seek(position)),
            );
        }
        menu.choice(tr!(lang, "replay-key-end-help"), Choice::Do(Task::Seek(usize::MAX)))
    }
}
