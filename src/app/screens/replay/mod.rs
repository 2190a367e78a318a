//! Watches a replay: move by move under today's rules, or else frame by frame.

mod draw;
mod reel;

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Rect};
use reel::Reel;

use crate::{
    app::{
        Ui,
        layer::{Heard, Kind, Layer, Shared, Task},
    },
    games::Game,
    kit::{
        board::{Action, Direction, Global, InReplay, Key, KeyHint, Menu},
        game::Tab,
        text::{Lang, tr},
    },
    play::{Difference, Frame, Replay},
};

const BETWEEN_MOVES: Duration = Duration::from_millis(700);

pub struct Viewer {
    replay: Replay,
    /// The game as it stood, or why only the frames can be shown.
    reel: Result<Reel, Difference>,
    /// Moves played, or else the frame shown.
    position: usize,
    /// How far down a frame's text is scrolled.
    scroll: usize,
    /// While playing, the time to the next move.
    playing: Option<Duration>,
    /// Whether there is a screen to go back to.
    can_go_back: bool,
}

impl Viewer {
    pub fn new(replay: Replay, lang: Lang) -> Self {
        let reel = Reel::new(&replay, lang);
        Self { replay, reel, position: 0, scroll: 0, playing: None, can_go_back: false }
    }

    /// One of the history, which starts at once.
    pub fn of_a_past_game(replay: Replay, lang: Lang) -> Self {
        Self { playing: Some(Duration::ZERO), can_go_back: true, ..Self::new(replay, lang) }
    }

    fn length(&self) -> usize {
        if self.reel.is_ok() {
            self.replay.log.len()
        } else {
            self.replay.frames.len().saturating_sub(1)
        }
    }

    fn frame(&self) -> Option<&Frame> {
        self.replay.frames.get(self.position)
    }

    fn tab(&self) -> Tab {
        match &self.reel {
            Ok(reel) => reel.table.tab,
            Err(_) => self.frame().map_or(self.replay.mode.tabs()[0], |frame| frame.tab),
        }
    }

    fn visit(&mut self, tab: Tab) {
        match &mut self.reel {
            Ok(reel) => reel.visit(tab),
            Err(_) => {
                let frames = &self.replay.frames;
                let own = (0..frames.len()).filter(|index| frames[*index].tab == tab);
                let nearest = own.min_by_key(|index| index.abs_diff(self.position));
                self.position = nearest.unwrap_or(self.position);
            }
        }
    }

    fn go_to(&mut self, position: usize, is_animated: bool, lang: Lang) {
        let position = position.min(self.length());
        if let Ok(reel) = &mut self.reel {
            reel.wind(&self.replay, self.position, position, lang);
            reel.table.playback.take_if(|_| !is_animated);
        }
        self.position = position;
        self.scroll = 0;
    }

    /// The menu that jumps to a day.
    fn days(&self, lang: Lang) -> Menu<Task> {
        let frames = self.replay.frames.iter().enumerate();
        let mut days: Vec<_> =
            frames.filter_map(|(index, frame)| Some((index, frame, frame.day?))).collect();
        if self.reel.is_ok() {
            days.dedup_by_key(|(_, frame, _)| frame.after);
        }
        let mut menu = Menu::new(tr!(lang, "replay-key-day-help"));
        for (index, frame, day) in days {
            let position = if self.reel.is_ok() { frame.after } else { index };
            let id =
                if self.replay.mode.spec().days.is_some() { "replay-day" } else { "replay-move" };
            let label = tr!(lang, id, day, tab = frame.tab, step = frame.after);
            menu = menu.command(label, Task::Seek(position));
        }
        menu.command(tr!(lang, "replay-key-end-help"), Task::Seek(usize::MAX))
    }
}

impl Layer for Viewer {
    fn game_in_sight(&self) -> Option<&Game> {
        self.reel.as_ref().ok().map(|reel| &reel.game)
    }

    fn kind(&self) -> Kind {
        Kind::Screen
    }

    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        self.draw_screen(shared, ui, area, buf);
    }

    fn hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let (voice, lang) = (shared.voice(), shared.lang);
        let play = if self.playing.is_some() { "global-key-pause" } else { "replay-play" };
        let vertical = if self.reel.is_ok() { "replay-dawn" } else { "screen-scroll" };
        vec![
            voice.arrows(&[Global::Left, Global::Right], tr!(lang, "replay-step")),
            voice.arrows(&[Global::Up, Global::Down], tr!(lang, vertical)),
            voice.hint_as(Global::Pause, tr!(lang, play)),
            voice.hint(InReplay::Day),
            voice.hint(if self.can_go_back { Global::Back } else { Global::Quit }),
            voice.hint(Global::Help),
        ]
    }

    /// Left and right step. Up and down go from dawn to dawn, or scroll a frame.
    fn step(&mut self, direction: Direction, shared: &mut Shared) {
        self.playing = None;
        let mut dawns = self.replay.frames.iter().map(|frame| frame.after);
        let target = match direction {
            Direction::Up | Direction::Down if self.reel.is_err() => {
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
        self.go_to(target, false, shared.lang);
    }

    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        match shared.keymap.action(key) {
            Some(InReplay::Day) => shared.open_menu(self.days(shared.lang)),
            Some(InReplay::Start) => self.go_to(0, false, shared.lang),
            Some(InReplay::End) => self.go_to(usize::MAX, false, shared.lang),
            None => return Heard::Passed,
        }
        Heard::Yes
    }

    fn global(&mut self, action: Global, shared: &mut Shared) -> Heard {
        match (action, action.tab_from(self.tab(), self.replay.mode.tabs())) {
            (_, Some(tab)) => self.visit(tab),
            (Global::Pause, _) => self.playing = self.playing.is_none().then_some(Duration::ZERO),
            (Global::Back, _) => shared.ask(Task::CloseScreen),
            _ => return Heard::Passed,
        }
        Heard::Yes
    }

    fn contexts(&self) -> Vec<&'static str> {
        vec![InReplay::CONTEXT]
    }

    fn help_for(&self, action: Global, shared: &Shared) -> Option<String> {
        if action == Global::Pause {
            return Some(tr!(shared.lang, "replay-pause-help"));
        }
        action.tab_from(self.tab(), self.replay.mode.tabs()).map(|_| shared.usual_help(action))
    }

    fn carry_out(&mut self, task: Task, shared: &mut Shared) {
        if let Task::Seek(position) = task {
            self.go_to(position, false, shared.lang);
        }
    }

    fn elapse(&mut self, elapsed: Duration, shared: &mut Shared) {
        if shared.is_covered {
            return;
        }
        if let Ok(Reel { table, .. }) = &mut self.reel
            && let Some(playback) = table.playback
        {
            table.playback = playback.after(elapsed);
            return;
        }
        let waiting = self.playing.filter(|_| self.position < self.length());
        self.playing = waiting.map(|wait| wait.saturating_sub(elapsed));
        if self.playing == Some(Duration::ZERO) {
            self.playing = Some(BETWEEN_MOVES);
            self.go_to(self.position + 1, shared.settings.animations, shared.lang);
        }
    }

    fn next_change(&self, shared: &Shared) -> Option<Duration> {
        let playback = self.reel.as_ref().ok().and_then(|reel| reel.table.playback);
        playback.map(|it| it.next_frame()).or(self.playing).filter(|_| !shared.is_covered)
    }
}
