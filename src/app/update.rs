//! The one function that changes the model.

use std::time::Duration;

use super::{App, Effect, Msg, OpenGame, Overlay, Screen, Tone};
use crate::{
    kit::{
        board::{Global, Key, Page},
        game::Tab,
        text::{Say, tr},
    },
    play::Play,
    rules::Timestamp,
    store::{Cause, Error, Pace, Save, SavedClock},
};

/// `now` only stamps the journal and the files. The timer goes by [`Msg::Elapsed`].
pub fn update(app: &mut App, msg: Msg, now: Timestamp) -> Vec<Effect> {
    app.now = now;
    match msg {
        Msg::Key(event) => Key::pressed(event).into_iter().for_each(|key| app.press(key)),
        Msg::Mouse(event) => app.use_mouse(event),
        Msg::Paste(text) => app.paste(&text),
        Msg::Resize(columns, rows) => app.size = (columns, rows),
        Msg::Focus(focused) => app.focused = focused,
        Msg::Elapsed(elapsed) => app.elapse(elapsed),
        Msg::Resumed => app.with_open_game(|open_game| open_game.clock.wait_for_key()),
        Msg::NewDaily(daily) => {
            app.daily = daily;
            app.rebuild_title();
        }
        Msg::Terminate => app.global(Global::Quit),
        Msg::Saves { saves, daily } => {
            app.saves = saves;
            app.daily = daily;
            app.rebuild_title();
        }
        Msg::Opened { play, clock, notice } => app.sit_down(*play, clock, notice),
        Msg::Scores(scores) => {
            app.scores = scores;
            if std::mem::take(&mut app.wants_scores) {
                app.overlays.push(Overlay::Page(app.scores_page()));
            }
        }
        Msg::Par { of, par } => app.with_open_game(|open_game| {
            open_game
                .endings
                .iter_mut()
                .flatten()
                .filter(|ending| ending.score == of)
                .for_each(|ending| ending.par = par);
        }),
        Msg::Imported(command) => app.perform(&command),
        Msg::Outcome(Ok(sentence)) => app.tell(sentence, Tone::News),
        Msg::Outcome(Err(sentence)) => app.alert(sentence),
        Msg::Saving(error) => {
            if error.is_none() {
                app.tell(tr!(app.lang, "file-saving-resumed"), Tone::News);
            }
            app.unsaved = error;
        }
    }
    app.take_effects()
}

impl App {
    pub(super) fn with_open_game(&mut self, change: impl FnOnce(&mut OpenGame)) {
        if let Screen::Game(open_game) = &mut self.screen {
            change(open_game);
        }
    }

    pub(super) fn tell(&mut self, sentence: String, tone: Tone) {
        self.with_open_game(|open_game| open_game.tell(sentence, tone));
    }

    fn alert(&mut self, sentence: String) {
        self.overlays
            .push(Overlay::Page(Page::of_sentences(tr!(self.lang, "screen-notice"), [sentence])));
    }

    fn sit_down(&mut self, play: Play, clock: Option<SavedClock>, notice: Option<Error>) {
        let is_campaign = play.game().is_campaign();
        let usual = if is_campaign { Pace::Manual } else { self.settings.pace };
        let pace = self
            .chosen_pace
            .take()
            .or(self.launch.pace)
            .or(clock.map(|clock| clock.pace))
            .unwrap_or(usual);
        let tab =
            self.launch.tab.take().unwrap_or(if is_campaign { Tab::Arena } else { Tab::Hero });
        self.screen = Screen::Game(Box::new(OpenGame::new(play, tab, pace, clock)));
        let game = self.open_game().map(OpenGame::game);
        let untouched =
            game.and_then(|game| game.attempt(tab)).is_some_and(|attempt| !attempt.begun);
        if let Some(view) =
            game.and_then(|game| game.campaign()).filter(|view| untouched || view.progress.over)
        {
            self.overlays.insert(0, self.dawn(&view, &[]));
        }
        // The options were for this game. One chosen later from the title screen starts from the defaults.
        self.launch.opening = self.launch.opening.for_another_game();
        match notice {
            Some(Error { cause: cause @ Cause::Archived { .. }, .. }) => {
                self.tell(cause.say(self.lang), Tone::News)
            }
            Some(error) => self.alert(error.say(self.lang)),
            None => {}
        }
        self.take_stock();
    }

    /// Looks for endings and tips, after anything that changed the game or the tab.
    pub(super) fn take_stock(&mut self) {
        let Screen::Game(open_game) = &mut self.screen else { return };
        for score in open_game.find_endings(self.now) {
            self.effects
                .extend([Effect::ReadScores, Effect::FindPar(open_game.game().clone(), score)]);
        }
        if self.settings.tips && open_game.ending().is_none() {
            open_game.offer_tip(&mut self.seen_tips, self.lang);
        }
    }

    pub(super) fn save(&mut self) {
        if let Screen::Game(open_game) = &mut self.screen {
            let save = Save::of(&open_game.play, Some(open_game.clock.saved()), self.now);
            self.effects.push(Effect::Save(Box::new(save), open_game.play.take_finished()));
        }
    }

    pub(super) fn end_playback(&mut self) {
        self.with_open_game(|open_game| open_game.playback = None);
        self.overlays.extend(self.after_playback.take());
    }

    fn elapse(&mut self, elapsed: Duration) {
        let attended = self.is_attended();
        let open_game = match &mut self.screen {
            Screen::Game(open_game) => open_game,
            Screen::Replay(viewer) if self.overlays.is_empty() => {
                return viewer.elapse(elapsed, self.settings.animations, self.lang);
            }
            _ => return,
        };
        open_game.playback = open_game.playback.and_then(|playback| playback.after(elapsed));
        let shown = open_game.clock.seconds_left();
        let day_is_over = attended
            && open_game.timed().is_some()
            && open_game.clock.advance(elapsed, self.settings.pause_when_idle);
        let command = open_game.timer_command();
        let clock = open_game.clock.clone();
        if open_game.playback.is_none() {
            self.end_playback();
        }
        if day_is_over {
            self.perform(&command);
        } else if clock.seconds_left() != shown {
            self.effects.push(Effect::NoteClock(clock.saved()));
        }
    }
}
