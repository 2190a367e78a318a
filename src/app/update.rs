//! The one function that changes the model.

use std::time::Duration;

use super::{App, Effect, Msg, OpenGame, Overlay, Screen, Tone};
use crate::{
    games::campaign::board::Hall,
    kit::{
        board::{Key, Page, Voice},
        game::{Mode, Tab},
        text::{Say, tr},
    },
    play::{Play, Score},
    profile::Collection,
    rules::Timestamp,
    store::{Cause, Error, Pace, Save, SavedClock},
};

/// `now` stamps the journal and the files, and lights the title's sky. The clock goes by [`Msg::Elapsed`].
pub fn update(app: &mut App, msg: Msg, now: Timestamp) -> Vec<Effect> {
    // The first message only sets the clock. The title screen has asked for its own reading.
    if app.now != Timestamp::default() && now.date() != app.now.date() {
        app.effects.push(Effect::ReadPuzzles);
    }
    app.now = now;
    match msg {
        Msg::Key(event) => {
            if let Some(key) = Key::pressed(event) {
                app.pointer = None;
                app.press(key);
            }
        }
        Msg::Mouse(event) => app.use_mouse(event),
        Msg::Paste(text) => app.paste(&text),
        Msg::Resize(columns, rows) => app.size = (columns, rows),
        Msg::Focus(focused) => app.focused = focused,
        Msg::Elapsed(elapsed) => app.elapse(elapsed),
        Msg::Resumed => {
            if let Some(open_game) = app.open_game_mut() {
                open_game.clock.wait_for_key();
            }
        }
        Msg::NewDaily(daily) => {
            app.daily = daily;
            app.rebuild_title();
        }
        Msg::Terminate => app.terminate(),
        Msg::Saves { saves, daily } => {
            app.saves = saves;
            app.daily = daily;
            app.rebuild_title();
        }
        Msg::AllSaves(saves) => app.receive_all_saves(saves),
        Msg::Opened { play, clock, notice } => app.begin(*play, clock, notice),
        Msg::Scores(scores) => app.receive_scores(scores),
        Msg::Puzzles(record) => app.puzzles = Some(record),
        Msg::Companion(companion) => app.companion = companion,
        Msg::Replay(replay) => app.watch_past_game(replay),
        Msg::Storage(files) => app.show_storage(&files),
        Msg::Par { of, par } => {
            if let Some(open_game) = app.open_game_mut() {
                open_game.receive_par(&of, par);
            }
        }
        Msg::Hint(hint) => app.receive_hint(*hint),
        Msg::Imported(command) => app.perform(&command),
        Msg::Outcome(Ok(sentence)) => app.tell(sentence, Tone::News),
        Msg::Outcome(Err(sentence)) => app.alert(sentence),
        Msg::Saving(error) => {
            if error.is_none() {
                app.tell(tr!(app.lang, "file-saving-resumed"), Tone::News);
            }
            app.unsaved = error;
        }
        Msg::SavedBefore(exit, Ok(())) => app.leave(exit),
        Msg::SavedBefore(exit, Err(error)) => app.ask_before_losing(exit, error),
    }
    app.take_effects()
}

impl App {
    pub(super) fn tell(&mut self, sentence: String, tone: Tone) {
        if let Some(open_game) = self.open_game_mut() {
            open_game.tell(sentence, tone);
        }
    }

    fn alert(&mut self, sentence: String) {
        let page = Page::of_sentences(tr!(self.lang, "screen-notice"), [sentence]);
        self.overlays.push(Overlay::Page(page));
    }

    fn receive_scores(&mut self, scores: Vec<Score>) {
        self.collection = Collection::of(&scores);
        self.scores = scores;
        self.lead_to_the_campaign();
        if self.wants_scores {
            self.wants_scores = false;
            self.overlays.push(Overlay::Page(self.scores_page()));
        } else {
            self.announce_keepsakes();
        }
    }

    /// Puts a game that has just been opened on screen.
    fn begin(&mut self, play: Play, clock: Option<SavedClock>, notice: Option<Error>) {
        let game = play.game();
        let (usual_pace, usual_tab) = if game.is_campaign() {
            (Pace::Manual, Tab::Arena)
        } else {
            (self.settings.pace, Tab::Hero)
        };
        let asked_pace = self.chosen_pace.take().or(self.launch.pace);
        let pace = asked_pace.or(clock.map(|clock| clock.pace)).unwrap_or(usual_pace);
        let tab = self.launch.tab.take().or(play.last_tab()).unwrap_or(usual_tab);
        let tabs = game.mode().tabs();
        let tab = if tabs.contains(&tab) { tab } else { tabs[0] };
        let is_new = game.attempt(tab).is_some_and(|attempt| !attempt.begun);
        let is_practice = is_new && game.attempt(tab).is_some_and(|attempt| attempt.helped);
        if let Some(view) = game.campaign().filter(|view| is_new || view.progress.over) {
            self.overlays.insert(0, Overlay::Hall(Hall::at_dawn(&view, vec![])));
        }
        self.screen = Screen::Game(Box::new(OpenGame::new(play, tab, pace, clock)));
        // The options were for this game. One chosen later from the title screen starts from the defaults.
        self.launch.opening = self.launch.opening.for_another_game();
        self.launch.is_newcomer = false;
        self.forget_the_question();
        match notice {
            Some(Error { cause: cause @ Cause::Archived { .. }, .. }) => {
                self.tell(cause.say(self.lang), Tone::News)
            }
            Some(error) => self.alert(error.say(self.lang)),
            None => {}
        }
        if is_practice {
            self.tell(tr!(self.lang, "screen-practice"), Tone::Tip);
        }
        self.take_stock();
    }

    /// Looks for endings and tips, after anything that changed the game or the tab.
    pub(super) fn take_stock(&mut self) {
        let Screen::Game(open_game) = &mut self.screen else { return };
        for score in open_game.find_endings(self.now) {
            self.effects.push(Effect::ReadScores);
            if score.mode == Mode::Puzzle {
                return self.note_puzzle_ending();
            }
            self.effects.push(Effect::FindPar(open_game.play.par(score.scope), score));
        }
        if self.settings.tips && open_game.ending().is_none() && self.parked.is_none() {
            open_game.offer_tip(&mut self.seen_tips, self.lang);
        }
    }

    /// An example's scratch Workshop is never saved.
    pub(super) fn save(&mut self) {
        if let (Screen::Game(open_game), None) = (&mut self.screen, &self.parked) {
            let save = Save::of(&open_game.play, Some(open_game.clock.saved()), self.now);
            self.effects.push(Effect::Save(Box::new(save), open_game.play.take_finished()));
        }
    }

    pub(super) fn end_playback(&mut self) {
        if let Some(open_game) = self.open_game_mut() {
            open_game.playback = None;
        }
        self.overlays.extend(self.after_playback.take());
        self.end_solved_puzzle();
    }

    fn elapse(&mut self, elapsed: Duration) {
        self.idle.elapse(elapsed, self.has_idle_motion());
        match &mut self.screen {
            Screen::Game(_) => self.elapse_in_game(elapsed),
            Screen::Replay(viewer) if self.overlays.is_empty() => {
                viewer.elapse(elapsed, self.settings.animations, self.lang)
            }
            Screen::Replay(_) | Screen::Title(_) | Screen::Keepsakes(_) => {}
        }
        if let Some(key) = self.guard.elapse(elapsed) {
            self.obey(key);
        }
    }

    fn elapse_in_game(&mut self, elapsed: Duration) {
        let is_attended = self.is_attended();
        let Screen::Game(open_game) = &mut self.screen else { return };
        open_game.playback = open_game.playback.and_then(|playback| playback.after(elapsed));
        let shown = open_game.clock.seconds_left();
        let is_patient = self.settings.pause_when_idle;
        let voice = Voice { lang: self.lang, keymap: &self.keymap };
        let day_is_over = is_attended && open_game.run_clock(elapsed, is_patient, voice);
        if !day_is_over && open_game.clock.seconds_left() != shown {
            self.effects.push(Effect::NoteClock(open_game.clock.saved()));
        }
        let dusk = open_game.game().end_day(Tab::Colony);
        if open_game.playback.is_none() {
            self.end_playback();
        }
        if day_is_over {
            self.perform(&dusk);
        }
    }
}
