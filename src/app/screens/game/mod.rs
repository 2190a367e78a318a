//! The screen of a game being played, in any mode.

mod clock;
mod draw;
mod ending;
mod example;
mod hints;
mod moves;
mod timing;

use std::time::Duration;

use clock::Clock;
use ending::Ending;
use ratatui::{buffer::Buffer, layout::Rect};

use super::table::{Playback, Table, Tone};
use crate::{
    app::{
        Ui,
        layer::{Heard, Kind, Layer, Shared, Task},
        message::{Effect, Msg, Ticket},
        overlays::{Cover, History, PageBox, Palette},
    },
    games::Game,
    kit::{
        board::{
            Action, Choice, Destination, Direction, Global, InExample, Intent, Key, KeyHint, Menu,
            Page, Room,
        },
        game::{AnyCommand, Lang, Say, Scope, Tab},
        mode::{Guide, ModeScreen, Scoring, Target},
        text::{costs, tr},
    },
    play::Play,
    store::{Cause, Error, Pace, Save, SavedClock},
};

pub struct GameScreen {
    pub play: Play,
    pub table: Table,
    pub clock: Clock,
    /// An example's game, which is never saved.
    is_scratch: bool,
    /// The example being followed, until the player takes over.
    pub guide: Option<Guide>,
    /// Opens when the animation in progress ends.
    next_screen: Option<Box<dyn ModeScreen>>,
    /// What a hint has just advised. The town's key opens on it.
    hinted: Option<AnyCommand>,
    /// Of the latest question to the rival, so that it is asked only once.
    rival_asked: Option<Ticket>,
    endings: Vec<Ending>,
    history: History,
}

impl GameScreen {
    fn new(play: Play, tab: Tab, pace: Pace, saved: Option<SavedClock>) -> Self {
        Self {
            table: Table::new(play.game(), tab),
            clock: timing::clock_for(play.game(), pace, saved),
            play: play.with_undo(),
            is_scratch: false,
            guide: None,
            next_screen: None,
            hinted: None,
            rival_asked: None,
            endings: vec![],
            history: History::default(),
        }
    }

    /// A game that has just been opened. `notice` is what the player should know about its save.
    pub fn begin(
        play: Play,
        clock: Option<SavedClock>,
        notice: Option<Error>,
        shared: &mut Shared,
    ) -> Self {
        let (lang, mode) = (shared.lang, play.game().mode());
        let opening = play.game().opening();
        let is_on_request = timing::drives_the_town(play.game());
        let usual_pace = if is_on_request { Pace::Manual } else { shared.settings.pace };
        let pace =
            shared.chosen_pace.take().or(shared.launch.pace).or(clock.map(|clock| clock.pace));
        // A lesson that is over has nothing to go on with.
        let last_tab = play.last_tab().filter(|tab| play.game().ending(*tab).is_none());
        let tab = shared.launch.tab.take().or(last_tab).or(opening.tab);
        let tab = tab.filter(|tab| mode.tabs().contains(tab)).unwrap_or(mode.tabs()[0]);

        let mut screen = Self::new(play, tab, pace.unwrap_or(usual_pace), clock);
        shared.ticket.0 += 1;
        if let Some(own) = opening.screen.or_else(|| screen.play.game().ending(tab)) {
            shared.open(Cover(own));
        }
        match notice {
            Some(Error { cause: cause @ Cause::Archived { .. }, .. }) => {
                screen.table.tell(cause.say(lang), Tone::News)
            }
            Some(error) => shared.open(PageBox::notice(error.say(lang), lang)),
            None => {}
        }
        screen.announce_caveats(shared);
        screen.take_stock(shared);
        screen.ask_the_rival(shared);
        screen
    }

    /// The game that the open tab is part of.
    fn scope(&self) -> Scope {
        self.play.game().mode().scope(self.table.tab)
    }

    /// Says, once, what score a game that has not begun is to beat, and what it will not earn.
    fn announce_caveats(&mut self, shared: &mut Shared) {
        let game = self.play.game();
        if game.attempt(self.table.tab).is_none_or(|attempt| attempt.begun) {
            return;
        }
        let challenge = game.challenge(self.scope(), shared.lang);
        let costs = costs(game.earnings(self.scope()), shared.lang);
        let news = challenge.into_iter().chain(costs).collect::<Vec<_>>().join(" ");
        self.table.tell_once(news);
    }

    /// Looks for endings and tips, after anything that changed the game or the tab.
    fn take_stock(&mut self, shared: &mut Shared) {
        self.find_endings(shared);
        self.place_the_cursor();
        let takes_tips = shared.settings.tips
            && !self.is_scratch
            && !self.is_guided()
            && self.ending().is_none()
            && !self.is_urgent(shared.voice());
        if takes_tips && let Some(tip) = self.table.next_tip(&shared.launch.seen_tips, shared.lang)
        {
            self.table.tell(tr!(shared.lang, tip), Tone::Tip);
            shared.launch.seen_tips.push(tip.to_owned());
            shared.effects.push(Effect::NoteTip(tip));
        }
    }

    fn place_the_cursor(&mut self) {
        if let Some(command) = self.play.game().cursor(self.table.tab) {
            self.table.pane_mut().point_at(&command);
        }
    }

    /// Cuts the animation short, and goes on to what follows it. Says whether that is a screen.
    fn end_playback(&mut self, shared: &mut Shared) -> bool {
        self.table.playback = None;
        let next = self.next_screen.take();
        let opens = next.is_some();
        next.into_iter().for_each(|screen| shared.open(Cover(screen)));
        let follow_up = self.table.pane_mut().follow_up();
        if let Some(command) = follow_up.or_else(|| self.play.game().forced_move()) {
            self.perform(command, shared);
        }
        self.ask_the_rival(shared);
        opens
    }

    fn open_messages(&self, shared: &mut Shared) {
        let notes = self.table.notes().iter().map(|note| format!("· {}", note.text));
        let mut page = Page::of_sentences(tr!(shared.lang, "screen-messages"), notes);
        page.scroll_by(isize::MAX, Room::of_screen(shared.size));
        shared.open(PageBox(page));
    }

    fn is_guided(&self) -> bool {
        self.play.game().mode().is_guided()
    }

    /// Whether a lesson waits only for the day to be ended, which Enter then does too.
    fn is_lessons_day_done(&self) -> bool {
        let game = self.play.game();
        let dusk = game.end_day(self.table.tab).filter(|_| self.is_guided());
        dusk.is_some_and(|dusk| game.refusal(&dusk).is_none())
    }

    fn has_examples(&self) -> bool {
        !(self.play.game().mode().spec().examples)().is_empty()
    }
}

impl Layer for GameScreen {
    fn kind(&self) -> Kind {
        Kind::Screen
    }

    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        self.draw_screen(shared, ui, area, buf);
    }

    fn hints(&self, shared: &Shared) -> Vec<KeyHint> {
        self.key_hints(shared.voice())
    }

    fn step(&mut self, direction: Direction, _: &mut Shared) {
        self.table.pane_mut().step(direction);
    }

    fn jump(&mut self, towards: Direction, _: &mut Shared) {
        self.table.pane_mut().jump(towards);
    }

    fn confirm(&mut self, shared: &mut Shared) -> Heard {
        self.lead_on(shared)
    }

    fn click(&mut self, target: &Target, shared: &mut Shared) {
        if let Some(intent) = self.table.pane_mut().click(target, shared.voice()) {
            let _ = self.follow(intent, shared);
        }
    }

    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        if let Some(action) = shared.keymap.action(key).filter(|_| self.guide.is_some()) {
            self.in_example(action, shared);
            return Heard::Yes;
        }
        if shared.confirms(key) && self.has_ended() {
            return Heard::Passed;
        }
        if shared.confirms(key) && self.is_lessons_day_done() {
            return self.end_day(shared);
        }
        match self.table.pane_mut().press(key, shared.voice()) {
            Some(intent) => self.follow(intent, shared),
            None => Heard::Passed,
        }
    }

    fn global(&mut self, action: Global, shared: &mut Shared) -> Heard {
        let game = self.play.game();
        if let Some(tab) = action.tab_from(self.table.tab, game.mode().tabs()) {
            self.table.visit(game, tab);
            self.announce_caveats(shared);
            self.take_stock(shared);
            if let Some(ending) = self.play.game().ending(tab) {
                shared.open(Cover(ending));
            }
            return Heard::Yes;
        }
        match action {
            Global::EndDay => return self.end_day(shared),
            Global::Again | Global::New => return self.start_over(action, shared),
            Global::Hint if game.awaits_rival() => {}
            Global::Hint => self.offer_hint(Scope::Tab(self.table.tab), shared),
            Global::Share if game.mode().is_scored() => self.share(shared),
            Global::Undo => self.undo(shared),
            Global::Pause => self.toggle_pause(shared.voice()),
            Global::Messages => self.open_messages(shared),
            Global::Command => shared.open(Palette::new(game.clone(), self.history.clone())),
            Global::Examples if self.has_examples() => self.offer_examples(shared),
            Global::Town => match game.town(self.hinted.as_ref(), shared.lang) {
                Some(screen) => shared.open(Cover(screen)),
                None => return Heard::No,
            },
            Global::Back if self.table.pane_mut().back() => {}
            _ => return Heard::Passed,
        }
        Heard::Yes
    }

    fn is_irreversible(&self, key: Key, shared: &Shared) -> bool {
        if shared.confirms(key) && self.is_lessons_day_done() {
            return true;
        }
        let pane = self.table.pane();
        match pane.would(key, shared.voice()).filter(|_| self.guide.is_none()) {
            Some(Intent::Do(command)) => {
                let has_undo = self.play.game().is_undoable(&command) || pane.undo().is_some();
                !has_undo && !command.is_a_note()
            }
            Some(Intent::EndDay | Intent::Give(_)) => true,
            _ => false,
        }
    }

    fn chapter(&self, lang: Lang) -> Option<String> {
        Some(self.play.game().chapter(self.table.tab, lang))
    }

    fn contexts(&self) -> Vec<&'static str> {
        let example = self.guide.as_ref().map(|_| InExample::CONTEXT);
        example.into_iter().chain([self.table.pane().context()]).collect()
    }

    fn help_for(&self, action: Global, shared: &Shared) -> Option<String> {
        let (game, tab) = (self.play.game(), self.table.tab);
        let mode = game.mode();
        let does_something = match action {
            Global::EndDay => game.end_day(tab).is_some(),
            Global::Town => game.label(action, shared.lang).is_some(),
            Global::Hint | Global::Again => mode.has_hints(),
            Global::New => {
                !mode.is_dated() && (mode.is_scored() || game.new_game(tab, shared.lang).is_some())
            }
            Global::Share => mode.is_scored(),
            Global::Undo if mode.is_guided() => false,
            Global::Undo => !mode.is_scored() || self.own_undo().is_some(),
            Global::Pause => mode.spec().clock.is_some(),
            Global::Examples => self.has_examples(),
            Global::Command | Global::Messages => true,
            _ => action.tab_from(tab, mode.tabs()).is_some(),
        };
        let own = game.help(action, shared.lang);
        does_something.then(|| own.unwrap_or_else(|| shared.usual_help(action)))
    }

    fn game(&self) -> Option<&Game> {
        Some(self.play.game())
    }

    fn verdict(&self, shared: &Shared) -> Option<String> {
        Some(self.ending()?.verdict(self.play.game(), &shared.profile, shared.lang))
    }

    fn add_to_menu(&self, mut menu: Menu<Task>, shared: &Shared) -> Menu<Task> {
        let (lang, mode) = (shared.lang, self.play.game().mode());
        if self.ending().is_some() {
            menu.selected = menu.entries.len();
        }
        menu.title =
            self.dealt_as(lang).map_or(menu.title, |deal| tr!(lang, "screen-menu-of", deal));
        menu = if self.is_scratch {
            menu.command(tr!(lang, "example-leave"), Task::CloseScreen)
        } else {
            menu.choice(tr!(lang, "screen-to-title"), Choice::Leave(Destination::Title))
        };
        menu = menu.choice(
            tr!(lang, "screen-all-keys"),
            Choice::Open(Box::new(self.all_keys(shared.voice()))),
        );
        if self.ending().is_some() {
            menu = menu.choice(tr!(lang, "share-copy"), Choice::Press(Global::Share));
        }
        if self.has_examples() {
            menu = menu.choice(tr!(lang, "example-title"), Choice::Press(Global::Examples));
        }
        for entry in self.play.game().menu_entries(lang) {
            menu = menu.choice(entry.label, entry.choice.wrapped());
        }
        // A game of the whole town offers these at its ending alone.
        let is_by_tab = mode.spec().scoring == Scoring::EachTab || mode.is_guided();
        for action in [Global::Again, Global::New] {
            if let Some(help) = self.help_for(action, shared).filter(|_| is_by_tab) {
                menu = menu.choice(help, Choice::Press(action));
            }
        }
        menu
    }

    /// A key skips an animation and still acts. But the key that skips a battle must not dismiss the morning's news.
    fn attend(&mut self, action: Option<Global>, shared: &mut Shared) -> Heard {
        // Neither an animation nor an overlay lets them be seen.
        if self.table.playback.is_none() && !shared.is_covered {
            self.table.put_away();
        }
        if action != Some(Global::Pause) {
            self.clock.key_pressed(self.is_on_the_clocks_tab());
        }
        // These two are the keys that players skip with, and then mean nothing else.
        let only_skips = self.table.playback.is_some()
            && self.table.pane().is_spectacle()
            && matches!(action, Some(Global::Back | Global::Pause));
        let ticket = shared.ticket;
        let opens = self.end_playback(shared);
        // Nor may a key act on a move that followed by itself, and that nobody has seen yet.
        let is_blind = shared.ticket != ticket && matches!(action, None | Some(Global::EndDay));
        if opens || only_skips || is_blind { Heard::Yes } else { Heard::Passed }
    }

    fn carry_out(&mut self, task: Task, shared: &mut Shared) {
        match task {
            Task::Play(command) => self.perform(command, shared),
            Task::Line { line, is_typed } => {
                if is_typed {
                    self.history.remember(&line);
                    self.run_typed(&line, shared);
                } else {
                    self.run_line(&line, shared);
                }
            }
            Task::OfferHint(scope) => self.offer_hint(scope, shared),
            Task::Hint(scope) => self.ask_for_hint(scope, shared),
            Task::SetPace => self.follow_the_setting(shared.settings.pace),
            _ => {}
        }
    }

    fn receive(&mut self, msg: Msg, shared: &mut Shared) {
        match msg {
            Msg::Resumed => self.clock.wait_for_key(),
            Msg::ScoresChanged => self.announce_keepsakes(shared),
            Msg::Par { of, par } => self.receive_par(&of, par),
            // Otherwise the player has moved on, and must not pay for advice that no longer holds.
            Msg::Hint(hint, ticket) if ticket == shared.ticket => self.show_hint(hint, shared),
            Msg::RivalMove(Some(command), ticket) if ticket == shared.ticket => {
                self.show_rival_move(&command, shared);
            }
            Msg::Seen(scope) if self.play.note_seen(scope) => {
                self.table.tell(tr!(shared.lang, "common-cost-seen"), Tone::Tip);
                self.save(shared);
            }
            Msg::Imported(sheet) => match self.play.game().import_hero(*sheet) {
                Ok(command) => self.perform(command, shared),
                Err(refusal) => self.table.tell(refusal.say(shared.lang), Tone::Refusal),
            },
            Msg::Outcome(Ok(sentence)) => self.table.tell(sentence, Tone::News),
            _ => {}
        }
    }

    fn save(&mut self, shared: &mut Shared) -> bool {
        if !self.is_scratch {
            let save = Save::of(&self.play, Some(self.clock.saved()), shared.now);
            shared.effects.push(Effect::Save(Box::new(save), self.play.take_finished()));
        }
        !self.is_scratch
    }

    fn elapse(&mut self, elapsed: Duration, shared: &mut Shared) {
        let was_playing = self.table.playback.is_some();
        self.table.playback = self.table.playback.and_then(|playback| playback.after(elapsed));
        let was_waiting = self.clock_advice(shared.voice()).is_some();
        let dusk = self.run_clock(elapsed, shared);
        if !was_waiting && self.clock_advice(shared.voice()).is_some() {
            self.table.put_away();
        }
        if was_playing && self.table.playback.is_none() {
            self.end_playback(shared);
        }
        if let Some(dusk) = dusk {
            self.perform(dusk, shared);
        }
    }

    fn next_change(&self, shared: &Shared) -> Option<Duration> {
        let tick = self.clock.next_tick().filter(|_| self.is_attended(shared) && self.is_timed());
        [tick, self.table.playback.map(Playback::next_frame)].into_iter().flatten().min()
    }
}
