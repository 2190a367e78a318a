//! A game's tabs as the screen holds them: their boards, their messages and the animation in progress.
//!
//! It holds no game of its own, so that it serves both playing and watching a replay.

mod guidance;
mod notes;
mod playback;

use std::collections::VecDeque;

pub use guidance::Guidance;
use notes::Notes;
pub use notes::{Note, Tone};
pub use playback::Playback;
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    app::{Ui, frame::Ribbon},
    games::Game,
    kit::{
        game::{AnyCommand, AnyEvent, Scope, Tab, is_restarted},
        mode::{ModeScreen, Pane},
        text::{Lang, sentences, tr},
    },
    rules::Keyword,
};

/// The most that one command says on screen, however many letters it collects.
const MAX_SENTENCES: usize = 40;
/// The events of a battle say nothing, so more events are read than sentences are kept.
const MAX_EVENTS: usize = 10 * MAX_SENTENCES;

/// A command that has just been accepted.
pub struct Move<'a> {
    pub before: &'a Game,
    pub after: &'a Game,
    pub command: &'a AnyCommand,
    pub events: &'a [AnyEvent],
}

pub struct Table {
    /// The open one.
    pub tab: Tab,
    /// Which tabs need the player.
    pub calls: [bool; 4],
    pub playback: Option<Playback>,
    /// What the last move set off, until the next key.
    pub headlines: Vec<String>,
    /// A tab gets one when it is first needed. Only the open tab's view is kept up to date.
    panes: [Option<Box<dyn Pane>>; 4],
    notes: [Notes; 4],
}

impl Table {
    pub fn new(game: &Game, tab: Tab) -> Self {
        let mut table = Self {
            tab,
            calls: calls(game),
            playback: None,
            headlines: vec![],
            panes: Default::default(),
            notes: Default::default(),
        };
        table.visit(game, tab);
        table
    }

    /// The open tab's.
    pub fn pane(&self) -> &dyn Pane {
        self.panes[self.tab as usize].as_deref().expect("a tab is opened by a visit")
    }

    pub fn pane_mut(&mut self) -> &mut dyn Pane {
        self.panes[self.tab as usize].as_deref_mut().expect("a tab is opened by a visit")
    }

    pub fn visit(&mut self, game: &Game, tab: Tab) {
        self.tab = tab;
        self.playback = None;
        self.refresh(game, tab);
    }

    /// Shows a game in which a command has been taken back.
    pub fn rewind(&mut self, game: &Game) {
        self.visit(game, self.tab);
        self.calls = calls(game);
    }

    fn refresh(&mut self, game: &Game, tab: Tab) -> &mut dyn Pane {
        match &mut self.panes[tab as usize] {
            Some(pane) => {
                pane.refresh(game.pane(tab));
                &mut **pane
            }
            vacant => &mut **vacant.insert(game.pane(tab)),
        }
    }

    /// The open tab's day. While its night is being shown, it is still the day that ended.
    pub fn day(&self, game: &Game) -> Option<u8> {
        match self.playback {
            Some(playback) => playback.day,
            None => game.progress(self.tab).map(|progress| progress.day),
        }
    }

    pub fn notes(&self) -> &VecDeque<Note> {
        self.notes[self.tab as usize].all()
    }

    /// Those that the player has not yet answered with a key.
    pub fn fresh_notes(&self) -> impl DoubleEndedIterator<Item = &Note> {
        self.notes[self.tab as usize].fresh()
    }

    /// The player has seen the headlines and the open tab's notes.
    pub fn put_away(&mut self) {
        self.headlines.clear();
        self.notes[self.tab as usize].put_away();
    }

    pub fn tell(&mut self, text: String, tone: Tone) {
        self.notes[self.tab as usize].add(text, tone);
    }

    /// A tip that is not yet among the open tab's messages.
    pub fn tell_once(&mut self, text: String) {
        if self.notes().iter().all(|note| note.text != text) {
            self.tell(text, Tone::Tip);
        }
    }

    /// The first tip of the open tab that is not among those `seen`, if there is room for it.
    pub fn next_tip(&self, seen: &[String], lang: Lang) -> Option<&'static str> {
        let first = self.pane().tips().into_iter().find(|tip| seen.iter().all(|it| it != tip));
        first.filter(|tip| self.notes[self.tab as usize].has_room_for(&tr!(lang, tip)))
    }

    /// Has every tab that a command touched follow it. Returns the screen that it opens once it has been shown.
    pub fn follow(&mut self, played: &Move, lang: Lang) -> Option<Box<dyn ModeScreen>> {
        let aftermath = played.after.aftermath(played.command, played.events, lang);
        self.put_away();
        self.headlines = aftermath.headlines;
        if let Some(tab) = aftermath.tab.filter(|tab| *tab != self.tab) {
            self.visit(played.before, tab);
        }
        self.calls = calls(played.after);
        // A dawn's own screen tells what matters in town. The rest waits among the messages.
        let has_a_dawn = played.command.ends_the_day() && aftermath.screen.is_some();
        // Nor is a headline told twice.
        let is_a_headline = |event: &AnyEvent| self.headlines.contains(&event.say(lang));
        let is_told = |event: &AnyEvent| {
            event.scope() == Scope::Town
                && !event.restarts()
                && (has_a_dawn || is_a_headline(event))
        };
        let (told, events): (Vec<_>, Vec<_>) = played.events.iter().cloned().partition(is_told);
        if !told.is_empty() {
            self.tell(sentences(&told, lang).join(" "), Tone::News);
            self.notes[self.tab as usize].put_away();
        }
        for &tab in played.after.mode().tabs() {
            self.follow_on(tab, &Move { events: &events, ..*played }, lang);
        }
        aftermath.screen
    }

    /// Has one tab's board and messages follow a command.
    fn follow_on(&mut self, tab: Tab, played: &Move, lang: Lang) {
        let Move { before, after, command, events } = *played;
        let is_open = tab == self.tab;
        // What happens to the whole town is told on the open tab.
        let is_own = |event: &&AnyEvent| event.scope().tab().unwrap_or(self.tab) == tab;
        let own: Vec<_> = events.iter().filter(is_own).cloned().collect();
        let day = |game: &Game| game.progress(tab).map(|progress| progress.day);
        // What a tab was told yesterday is no longer news, even if it has not been opened since.
        if day(before) != day(after) {
            self.notes[tab as usize].put_away();
        }
        let mut frames = 0;
        if is_restarted(tab, events) {
            self.notes[tab as usize] = Notes::default();
            self.panes[tab as usize] = Some(after.pane(tab));
        } else if own.is_empty() {
            if is_open {
                self.refresh(after, tab);
            }
            return;
        } else {
            let pane = if is_open { self.pane_mut() } else { self.refresh(before, tab) };
            frames = pane.follow(after.pane(tab), &own);
        }
        let Some(pane) = &self.panes[tab as usize] else { return };
        let mut said = pane.news(&own[..own.len().min(MAX_EVENTS)], lang);
        said.truncate(MAX_SENTENCES);
        let news = said.join(" ");
        if is_open {
            self.playback = Playback::of(frames, day(before));
        } else if command.scope() == Scope::Tab(tab) && !news.is_empty() {
            // A typed command or the clock reached another tab, and the player should hear of it here too.
            self.tell(tr!(lang, "screen-elsewhere", tab, news), Tone::News);
        }
        self.notes[tab as usize].add(news, Tone::News);
    }

    pub fn draw_tab(&self, ui: &Ui, area: Rect, buf: &mut Buffer) {
        self.pane().draw(self.playback.map(Playback::frame), ui, area, buf);
        Ribbon { headlines: &self.headlines }.render(area, buf);
    }
}

fn calls(game: &Game) -> [bool; 4] {
    std::array::from_fn(|tab| game.needs_attention(Tab::ALL[tab]))
}
