//! Drives the whole screen with key strings, and no terminal.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{App, Effect, Launch, Msg, Target, update},
    games::{Command, Game},
    kit::{
        board::{Global, Key},
        command::Print,
        draw::{Cursor, Marks},
        game::{Deal, Level, Mode},
        text::Lang,
    },
    play,
    play::{Play, Recording},
    rules::{Seed, Timestamp},
    store::settings::Settings,
};

pub struct Bench {
    pub app: App,
    /// The effects that the bench does not carry out itself.
    pub effects: Vec<Effect>,
    /// Each game that it was asked to save.
    pub saved: Vec<Game>,
}

impl Bench {
    pub fn title(lang: Lang) -> Self {
        let mut bench = Self {
            app: App::new(Launch { lang, ..Launch::default() }, Settings::default(), &[]),
            effects: vec![],
            saved: vec![],
        };
        bench.app.take_effects();
        bench.send(Msg::Saves { saves: vec![], daily: Seed(20_260_101) });
        bench
    }

    pub fn new(mode: Mode, seed: u64, lang: Lang) -> Self {
        let mut game = Game::new(mode, Deal::plain(seed, Level::Normal));
        if mode == Mode::Workshop {
            play::furnish(&mut game, Timestamp::default());
        }
        Self::of(game, lang)
    }

    pub fn of(game: Game, lang: Lang) -> Self {
        let mut bench = Self::title(lang);
        let play = Box::new(Play::new(game, Recording::new(Timestamp::default())));
        bench.send(Msg::Opened { play, clock: None, notice: None });
        bench
    }

    pub fn game(&self) -> &Game {
        self.app.open_game().unwrap().game()
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        for effect in update(&mut self.app, msg, Timestamp::default()) {
            match effect {
                Effect::FindPar(par, of) => _ = self.send(Msg::Par { par: par.work_out(), of }),
                Effect::FindHint(question) => _ = self.send(Msg::Hint(Box::new(question.think()))),
                Effect::SaveBefore(exit) => _ = self.send(Msg::SavedBefore(exit, Ok(()))),
                Effect::Save(save, _) => self.saved.push(save.game),
                Effect::NoteClock(_) => {}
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
            self.app.guard = Default::default();
            self.send(Msg::Key(match key.parse().unwrap() {
                Key::Plain(code) => KeyEvent::from(code),
                Key::Ctrl(letter) => KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL),
                Key::Alt(letter) => KeyEvent::new(KeyCode::Char(letter), KeyModifiers::ALT),
            }));
        }
        self
    }

    /// Gives a command on the command line.
    pub fn give(&mut self, command: &Command) -> &mut Self {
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
        while let Some(playback) = self.app.open_game().and_then(|open_game| open_game.playback) {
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

    fn frame(&self) -> (Buffer, Marks<Target>) {
        let (columns, rows) = self.app.size;
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        let marks = super::draw(&self.app, &mut buffer);
        (buffer, marks)
    }

    fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.app.marks = self.frame().1;
        self.app.guard = Default::default();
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
        let messages = format!("… [{}]", self.app.voice().key(Global::Messages));
        assert!(!screen.replace(&messages, "").contains('…'), "something is cut in\n{screen}");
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
