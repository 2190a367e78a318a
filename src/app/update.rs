//! The one function that changes the model.

use std::time::Duration;

use super::{
    App,
    layer::Task,
    message::{Effect, Exit, Msg},
    overlays::{PageBox, scores_page, storage_menu},
    screens::GameScreen,
};
use crate::{
    kit::{
        board::{Choice, Key, Menu},
        text::{Say, tr},
    },
    play::Play,
    rules::Timestamp,
    store::{Error, SavedClock},
};

/// `now` stamps the journal and the files, and lights the title's sky. The clock goes by [`Msg::Elapsed`].
pub fn update(app: &mut App, msg: Msg, now: Timestamp) -> Vec<Effect> {
    let shared = &mut app.shared;
    // The first message only sets the clock. The title screen has asked for its own reading.
    if shared.now != Timestamp::default() && now.date() != shared.now.date() {
        shared.effects.push(Effect::ReadPuzzles);
    }
    shared.now = now;
    match msg {
        Msg::Key(event) => Key::pressed(event).into_iter().for_each(|key| app.press(key)),
        Msg::Mouse(event) => app.use_mouse(event),
        Msg::Paste(text) => app.paste(&text),
        Msg::Resize(columns, rows) => shared.size = (columns, rows),
        Msg::Focus(is_focused) => app.focus(is_focused),
        Msg::Elapsed(elapsed) => app.elapse(elapsed),
        Msg::NewDaily(daily) => shared.daily = daily,
        Msg::Saves { saves, daily } => {
            (shared.saves, shared.daily) = (saves, daily);
            app.on_screen(|screen, shared| screen.receive(Msg::SavesChanged, shared));
        }
        Msg::AllSaves(saves) => shared.saves = saves,
        Msg::Opened { play, clock, notice } => app.begin(*play, clock, notice),
        Msg::Scores(scores) => {
            shared.profile.set_scores(scores);
            app.on_screen(|screen, shared| screen.receive(Msg::ScoresChanged, shared));
        }
        Msg::ScoresToShow(scores) => {
            shared.profile.set_scores(scores);
            shared.open(PageBox(scores_page(&shared.profile.scores, shared.lang)));
        }
        Msg::Puzzles(record) => shared.profile.puzzles = Some(record),
        Msg::Companion(companion) => shared.profile.companion = companion,
        Msg::Packs(shelf) => shared.shelf = shelf,
        Msg::Storage(files) => {
            let menu = storage_menu(&files, shared.lang);
            app.open_under_notices(menu);
        }
        Msg::Outcome(Err(sentence)) => shared.open(PageBox::notice(sentence, shared.lang)),
        Msg::Saving(Some(error)) => shared.unsaved = Some(error),
        Msg::Saving(None) => {
            shared.unsaved = None;
            let news = Msg::Outcome(Ok(tr!(shared.lang, "file-saving-resumed")));
            app.on_screen(|screen, shared| screen.receive(news, shared));
        }
        // After a signal there is nobody to ask.
        Msg::Terminate => {
            app.save();
            app.leave(Exit::Quit);
        }
        Msg::SavedBefore(exit, Ok(())) => app.leave(exit),
        Msg::SavedBefore(exit, Err(error)) => app.ask_before_losing(exit, error),
        Msg::Resumed
        | Msg::SavesChanged
        | Msg::ScoresChanged
        | Msg::Replay(_)
        | Msg::Par { .. }
        | Msg::Hint(..)
        | Msg::RivalMove(..)
        | Msg::Seen(_)
        | Msg::Imported(_)
        | Msg::Outcome(Ok(_)) => app.on_screen(|screen, shared| screen.receive(msg, shared)),
    }
    app.settle();
    app.take_effects()
}

impl App {
    /// Puts a game that has just been opened on screen, over the title.
    fn begin(&mut self, play: Play, clock: Option<SavedClock>, notice: Option<Error>) {
        let notices = self.take_overlays();
        self.stack.truncate(1);
        self.shared.lang.guises = play.game().deal().content.guises();
        let screen = GameScreen::begin(play, clock, notice, &mut self.shared);
        self.stack.push(Box::new(screen));
        self.settle();
        self.stack.extend(notices);
        // The options were for this game. One chosen later from the title screen starts from the defaults.
        let launch = &mut self.shared.launch;
        launch.opening = launch.opening.for_another_game();
    }

    fn ask_before_losing(&mut self, exit: Exit, error: Error) {
        let lang = self.shared.lang;
        let menu = Menu::new(tr!(lang, "screen-unsaved-title"))
            .intro(error.say(lang))
            .intro(tr!(lang, "screen-unsaved-question"))
            .command(tr!(lang, "screen-unsaved-retry"), Task::TryToLeave(exit))
            .choice(tr!(lang, "screen-keep-playing"), Choice::Close)
            .command(tr!(lang, "screen-unsaved-leave"), Task::LeaveUnsaved(exit));
        self.shared.unsaved = Some(error);
        self.shared.choose(Choice::Open(Box::new(menu)));
    }

    fn elapse(&mut self, elapsed: Duration) {
        self.idle.elapse(elapsed, self.has_idle_motion());
        self.on_screen(|screen, shared| screen.elapse(elapsed, shared));
        if let Some(key) = self.gestures.elapse(elapsed) {
            self.obey(key);
        }
    }
}
