//! The one function that changes the model.

use std::time::Duration;

use super::{App, Desk, Effect, Global, Key, Msg, Overlay, Page, Screen, Tone};
use crate::{
    game::Tab,
    play::Play,
    rules::Timestamp,
    store::{Cause, Pace, Save, SavedClock, Trouble},
    text::{Say, tr},
};

/// `now` only stamps the journal and the files. The timer goes by [`Msg::Elapsed`].
pub fn update(app: &mut App, msg: Msg, now: Timestamp) -> Vec<Effect> {
    app.now = now;
    match msg {
        Msg::Key(event) => Key::pressed(event).into_iter().for_each(|key| app.press(key)),
        Msg::Paste(text) => app.paste(&text),
        Msg::Resize(columns, rows) => app.size = (columns, rows),
        Msg::Focus(focused) => app.focused = focused,
        Msg::Elapsed(elapsed) => app.elapse(elapsed),
        Msg::Resumed => app.with_desk(|desk| desk.clock.wait_for_key()),
        Msg::Terminate => app.global(Global::Quit),
        Msg::Saves { saves, daily } => {
            (app.saves, app.daily) = (saves, daily);
            app.rebuild_title();
        }
        Msg::Opened { play, clock, notice } => app.sit_down(*play, clock, notice),
        Msg::Scores(scores) => {
            app.scores = scores;
            if std::mem::take(&mut app.wants_scores) {
                app.overlays.push(Overlay::Page(app.scores_page()));
            }
        }
        Msg::Par { of, par } => app.with_desk(|desk| {
            desk.endings
                .iter_mut()
                .flatten()
                .filter(|ending| ending.score == of)
                .for_each(|ending| ending.par = par);
        }),
        Msg::Imported(command) => app.perform(&command),
        Msg::Outcome(Ok(sentence)) => app.tell(sentence, Tone::News),
        Msg::Outcome(Err(sentence)) => app.alert(sentence),
        Msg::Saving(trouble) => {
            if trouble.is_none() {
                app.tell(tr!(app.lang, "file-saving-resumed"), Tone::News);
            }
            app.unsaved = trouble;
        }
    }
    app.take_effects()
}

impl App {
    pub(super) fn with_desk(&mut self, change: impl FnOnce(&mut Desk)) {
        if let Screen::Game(desk) = &mut self.screen {
            change(desk);
        }
    }

    pub(super) fn tell(&mut self, sentence: String, tone: Tone) {
        self.with_desk(|desk| desk.tell(sentence, tone));
    }

    fn alert(&mut self, sentence: String) {
        self.overlays
            .push(Overlay::Page(Page::of_sentences(tr!(self.lang, "screen-notice"), [sentence])));
    }

    fn sit_down(&mut self, play: Play, clock: Option<SavedClock>, notice: Option<Trouble>) {
        let is_campaign = play.game().scope(Tab::Hero).is_none();
        let usual = if is_campaign { Pace::Manual } else { self.settings.pace };
        let pace = self
            .chosen_pace
            .take()
            .or(self.launch.pace)
            .or(clock.map(|clock| clock.pace))
            .unwrap_or(usual);
        let tab =
            self.launch.tab.take().unwrap_or(if is_campaign { Tab::Arena } else { Tab::Hero });
        self.screen = Screen::Game(Box::new(Desk::new(play, tab, pace, clock)));
        let game = self.desk().map(Desk::game);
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
            Some(Trouble { cause: cause @ Cause::Archived { .. }, .. }) => {
                self.tell(cause.say(self.lang), Tone::News)
            }
            Some(trouble) => self.alert(trouble.say(self.lang)),
            None => {}
        }
        self.take_stock();
    }

    /// Looks for endings and tips, after anything that changed the game or the tab.
    pub(super) fn take_stock(&mut self) {
        let Screen::Game(desk) = &mut self.screen else { return };
        for score in desk.find_endings(self.now) {
            self.effects.extend([Effect::ReadScores, Effect::FindPar(desk.game().clone(), score)]);
        }
        if self.settings.tips && desk.ending().is_none() {
            desk.offer_tip(&mut self.seen_tips, self.lang);
        }
    }

    pub(super) fn save(&mut self) {
        if let Screen::Game(desk) = &mut self.screen {
            let save = Save::of(&desk.play, Some(desk.clock.saved()), self.now);
            self.effects.push(Effect::Save(Box::new(save), desk.play.take_finished()));
        }
    }

    pub(super) fn end_playback(&mut self) {
        self.with_desk(|desk| desk.playback = None);
        self.overlays.extend(self.after_playback.take());
    }

    fn elapse(&mut self, elapsed: Duration) {
        let attended = self.is_attended();
        let desk = match &mut self.screen {
            Screen::Game(desk) => desk,
            Screen::Replay(viewer) if self.overlays.is_empty() => {
                return viewer.elapse(elapsed, self.settings.animations, self.lang);
            }
            _ => return,
        };
        desk.playback = desk.playback.and_then(|playback| playback.after(elapsed));
        let shown = desk.clock.seconds_left();
        let day_is_over = attended
            && desk.timed().is_some()
            && desk.clock.advance(elapsed, self.settings.pause_when_idle);
        let (command, clock) = (desk.timer_command(), desk.clock.clone());
        if desk.playback.is_none() {
            self.end_playback();
        }
        if day_is_over {
            self.perform(&command);
        } else if clock.seconds_left() != shown {
            self.effects.push(Effect::NoteClock(clock.saved()));
        }
    }
}
