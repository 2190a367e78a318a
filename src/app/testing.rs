//! Drives the whole screen with key strings, and no terminal.

use std::{any::Any, time::Duration};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::{Terminal, backend::TestBackend, buffer::Buffer, layout::Position};
use unicode_width::UnicodeWidthStr;

use super::{
    App, Effect, Launch, Msg,
    layer::Task,
    overlays::{Cover, MenuBox},
    screens::{GameScreen, table::Table},
    update,
};
use crate::{
    games::{Game, Mode},
    kit::{
        board::{Board, Choice, Global, Key, MenuEntry},
        draw::{Cursor, Marks},
        game::{AnyCommand, Deal, Level, Scope},
        mode::{BoardPane, Target},
        text::Lang,
    },
    play::{Play, Recording, Replay},
    rules::{Seed, Timestamp},
    store::settings::Settings,
};

pub struct Bench {
    pub app: App,
    /// The effects that the bench does not carry out itself.
    pub effects: Vec<Effect>,
    /// Each game that it was asked to save.
    pub saved: Vec<Game>,
    /// Whether a rival's move is left among the effects.
    pub keeps_the_rival_thinking: bool,
}

impl Bench {
    pub fn title(lang: Lang) -> Self {
        let mut bench = Self {
            app: App::new(Launch { lang, ..Launch::default() }, Settings::default(), &[]),
            effects: vec![],
            saved: vec![],
            keeps_the_rival_thinking: false,
        };
        bench.app.take_effects();
        bench.send(Msg::Saves { saves: vec![], daily: Seed(20_260_101) });
        bench
    }

    pub fn new(mode: Mode, seed: u64, lang: Lang) -> Self {
        let game = Game::new(mode, Deal::plain(seed, Level::Normal));
        Self::of(Play::furnished(game, Timestamp::default()).game().clone(), lang)
    }

    pub fn of(game: Game, lang: Lang) -> Self {
        let mut bench = Self::title(lang);
        let play = Box::new(Play::new(game, Recording::new(Timestamp::default())));
        bench.send(Msg::Opened { play, clock: None, notice: None });
        bench
    }

    pub fn watching(replay: Replay) -> Self {
        let app = App::new(Launch::default(), Settings::default(), &[]).watching(replay);
        Self { app, effects: vec![], saved: vec![], keeps_the_rival_thinking: false }
    }

    pub fn is_playing(&self) -> bool {
        self.app.screen().game().is_some()
    }

    pub fn playing(&self) -> &GameScreen {
        (self.app.screen() as &dyn Any).downcast_ref().expect("no game")
    }

    pub fn playing_mut(&mut self) -> &mut GameScreen {
        let mut layers = self.app.stack.iter_mut().rev();
        layers.find_map(|layer| (&mut **layer as &mut dyn Any).downcast_mut()).expect("no game")
    }

    pub fn game(&self) -> &Game {
        self.playing().play.game()
    }

    pub fn table(&self) -> &Table {
        &self.playing().table
    }

    pub fn advice(&self) -> String {
        self.playing().advice(self.app.shared.voice())
    }

    pub fn has_overlay(&self) -> bool {
        self.app.overlay().is_some()
    }

    pub fn close_overlays(&mut self) -> &mut Self {
        self.app.take_overlays();
        self.app.settle();
        self
    }

    /// The open tab's board and view.
    pub fn pane<B: Board + 'static>(&self) -> &BoardPane<B> {
        self.table().pane().of()
    }

    pub fn pane_mut<B: Board + 'static>(&mut self) -> &mut BoardPane<B> {
        self.playing_mut().table.pane_mut().of_mut()
    }

    /// The mode's own screen, which must be open.
    pub fn mode_screen<T: Any>(&mut self) -> &mut T {
        let top = &mut **self.app.stack.last_mut().unwrap() as &mut dyn Any;
        let Cover(screen) = top.downcast_mut().expect("no screen of the mode's is open");
        (&mut **screen as &mut dyn Any).downcast_mut().unwrap()
    }

    /// The command of each entry of the open menu that has one.
    pub fn menu_commands(&self) -> Vec<Option<AnyCommand>> {
        let MenuBox(menu) = (self.app.top() as &dyn Any).downcast_ref().expect("no menu");
        let command = |entry: &MenuEntry<Task>| match &entry.choice {
            Choice::Do(Task::Play(command)) => Some(command.clone()),
            _ => None,
        };
        menu.entries.iter().map(command).collect()
    }

    pub fn selected_command(&self) -> Option<AnyCommand> {
        let MenuBox(menu) = (self.app.top() as &dyn Any).downcast_ref().expect("no menu");
        self.menu_commands().swap_remove(menu.selected)
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        let now = self.app.shared.now;
        for effect in update(&mut self.app, msg, now) {
            match effect {
                Effect::FindPar(game, of) => {
                    self.send(Msg::Par { par: game.par(of.mode.tab_in(of.scope)), of });
                }
                Effect::FindHint(question, ticket) => {
                    _ = self.send(Msg::Hint(question.think(), ticket))
                }
                Effect::FindRivalMove(game, ticket) if !self.keeps_the_rival_thinking => {
                    self.send(Msg::RivalMove(game.rival_move(), ticket));
                }
                Effect::SaveBefore(exit) => _ = self.send(Msg::SavedBefore(exit, Ok(()))),
                Effect::Save(save, _) => self.saved.push(save.game),
                Effect::NoteClock(_) | Effect::NoteTip(_) | Effect::LookUp(_) => {}
                other => self.effects.push(other),
            }
        }
        self
    }

    /// Presses each character, with named keys in angle brackets: `3f<right><enter>`.
    pub fn keys(&mut self, mut keys: &str) -> &mut Self {
        while let Some(first) = keys.chars().next() {
            let named = keys.strip_prefix('<').and_then(|rest| rest.split_once('>'));
            let (key, rest) = named.unwrap_or(keys.split_at(first.len_utf8()));
            keys = rest;
            // Each is a press of its own, however little time has passed.
            self.app.gestures = Default::default();
            self.send(Msg::Key(match key.parse().unwrap() {
                Key::Plain(code) => KeyEvent::from(code),
                Key::Ctrl(letter) => KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL),
                Key::Alt(letter) => KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT),
            }));
        }
        self
    }

    /// Asks for a hint, agrees to what it costs, and returns it.
    pub fn hint(&mut self) -> String {
        if self.keys("i").has_overlay() {
            self.keys("i");
        }
        self.table().notes().back().unwrap().text.clone()
    }

    /// Gives a command on the command line.
    pub fn give(&mut self, command: &AnyCommand) -> &mut Self {
        self.keys(":").send(Msg::Paste(command.print())).keys("<enter>")
    }

    /// Lets time pass as the terminal would, waking whenever the screen asks to.
    pub fn wait(&mut self, mut time: Duration) -> &mut Self {
        while !time.is_zero() {
            let step = self.app.next_change().unwrap_or(time).clamp(Duration::from_nanos(1), time);
            time -= step;
            self.send(Msg::Elapsed(step));
        }
        self
    }

    /// Draws every frame of the animation in progress, to its end.
    pub fn settle(&mut self) -> &mut Self {
        while let Some(playback) = self.is_playing().then(|| self.table().playback).flatten() {
            self.draw();
            self.send(Msg::Elapsed(playback.next_frame()));
        }
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.send(Msg::Resize(columns, rows))
    }

    pub fn draw(&self) -> (Buffer, Cursor) {
        let (buffer, marks) = self.frame();
        (buffer, marks.cursor)
    }

    pub fn frame(&self) -> (Buffer, Marks<Target>) {
        let (columns, rows) = self.app.shared.size;
        let mut terminal = Terminal::new(TestBackend::new(columns, rows)).unwrap();
        let mut marks = Marks::default();
        let frame = terminal.draw(|frame| marks = self.app.draw(frame.buffer_mut())).unwrap();
        (frame.buffer.clone(), marks)
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.app.marks = self.frame().1;
        self.app.gestures = Default::default();
        let modifiers = KeyModifiers::NONE;
        self.send(Msg::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers }))
    }

    /// Where some words first stand on the screen.
    #[track_caller]
    pub fn find(&self, words: &str) -> Position {
        let screen = self.screen();
        let place = |(y, line): (u16, &str)| {
            Some(Position::new(line.split_once(words)?.0.width() as u16, y))
        };
        let found = (0..).zip(screen.lines()).find_map(place);
        found.unwrap_or_else(|| panic!("no {words:?} in\n{screen}"))
    }

    pub fn click_at(&mut self, at: Position) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at)
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        self.click_at(self.find(words))
    }

    /// Clicks a key of the hint bar, or else finds it by way of the menu.
    #[track_caller]
    pub fn click_key(&mut self, words: &str) -> &mut Self {
        if !self.screen().contains(words) {
            self.click("≡").click("All the keys").click("All the keys");
            if !self.screen().contains(&format!("› {words}")) {
                self.click(words);
            }
        }
        self.click(words)
    }

    #[track_caller]
    pub fn hover(&mut self, words: &str) -> &mut Self {
        self.mouse(MouseEventKind::Moved, self.find(words))
    }

    /// The screen as text with its pictures blanked, for a snapshot that a change of art leaves alone.
    pub fn words(&self) -> String {
        let screen = self.screen().replace(['▀', '▄'], " ");
        screen.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    }

    /// Fails if a label ends in an ellipsis because it did not fit.
    #[track_caller]
    pub fn cuts_nothing(&mut self) -> &mut Self {
        let screen = self.screen();
        let messages = format!("… [{}]", self.app.shared.voice().key(Global::Messages));
        assert!(!screen.replace(&messages, "").contains('…'), "something is cut in\n{screen}");
        self
    }

    /// Fails if something is cut, or if there are over `most` words. French may take a sixth more.
    /// A word is a run of two letters or more, so figures and single keys do not count.
    #[track_caller]
    pub fn says_at_most(&mut self, most: usize) -> &mut Self {
        let most = if self.app.shared.lang == Lang::Fr { most * 7 / 6 } else { most };
        let screen = self.cuts_nothing().screen();
        let runs = screen.split(|letter: char| !letter.is_alphabetic());
        let count = runs.filter(|run| run.chars().count() > 1).count();
        assert!(count <= most, "{count} words, and not {most}, in\n{screen}");
        self
    }

    /// Plays the open tab's game to its end by the planner's moves, and has `check` look at every screen:
    /// with the cursor on each move, and again once the move has been shown.
    pub fn play_out(&mut self, mut check: impl FnMut(&mut Self)) -> &mut Self {
        let scope = Scope::Tab(self.table().tab);
        check(self);
        while let Ok(advice) = self.game().hint(scope) {
            let table = &mut self.playing_mut().table;
            table.put_away();
            table.pane_mut().point_at(&advice.command);
            check(self);
            self.give(&advice.command);
            while let Some(playback) = self.table().playback {
                self.send(Msg::Elapsed(playback.next_frame()));
            }
            check(self);
        }
        self
    }

    /// The screen as text, with no styles.
    pub fn screen(&self) -> String {
        let (buffer, _) = self.draw();
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut text = String::new();
            let mut column = 0;
            while let Some(cell) = cells.get(column) {
                text.push_str(cell.symbol());
                column += cell.symbol().width().max(1);
            }
            text.trim_end().to_owned()
        };
        buffer
            .content
            .chunks(buffer.area.width.max(1).into())
            .map(row)
            .collect::<Vec<_>>()
            .join("\n")
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}
