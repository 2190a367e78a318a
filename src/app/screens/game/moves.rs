//! What the player does in a game: moves, typed lines, the day's end, hints, undo and starting over.

use super::{GameScreen, clock::ClockState};
use crate::{
    app::{
        layer::{Heard, Layer, Shared, Task},
        message::Effect,
        overlays::PageBox,
        screens::table::{Move, Tone},
    },
    games::command::parse,
    kit::{
        board::{Choice, Global, Intent, Menu, Page},
        command::Request,
        game::{AnyCommand, GameCommand, Hinted, Restart, Scope, Tab},
        text::{Say, shortened, tr},
    },
    play::{Hint, Response},
};

impl GameScreen {
    /// Does what a board asked for, after a key or a click.
    pub(super) fn follow(&mut self, intent: Intent<AnyCommand>, shared: &mut Shared) -> Heard {
        if !self.is_offered(&intent) {
            return Heard::Passed;
        }
        match intent {
            Intent::Do(command) | Intent::Give(command) => self.perform(command, shared),
            Intent::EndDay => return self.end_day(shared),
            Intent::Menu(menu) => shared.open_menu(menu.wrapped()),
            Intent::Form(form) => shared.choose(Choice::Ask(form)),
            Intent::Share => shared.choose(Choice::Press(Global::Share)),
            Intent::Unavailable(reason) => self.table.tell(reason, Tone::Refusal),
            Intent::Moved | Intent::Hidden => {}
        }
        Heard::Yes
    }

    pub(super) fn perform(&mut self, command: AnyCommand, shared: &mut Shared) {
        self.request(Request::Do(command), "", shared);
    }

    /// A typed line that would cost the player something is asked about, as its key is.
    pub(super) fn run_typed(&mut self, line: &str, shared: &mut Shared) {
        let game = self.play.game();
        match parse(line, game.mode()) {
            Ok(Some(Request::Hint(scope))) => {
                self.offer_hint(Scope::Tab(scope.tab().unwrap_or(self.table.tab)), shared);
            }
            Ok(Some(Request::Do(command))) => match command.get::<Restart>() {
                Some(restart) if game.is_begun(game.scope_of(&command)) => {
                    self.restart(restart.clone(), shared);
                }
                _ => self.perform(command, shared),
            },
            _ => self.run_line(line, shared),
        }
    }

    pub(super) fn run_line(&mut self, line: &str, shared: &mut Shared) {
        match parse(line, self.play.game().mode()) {
            Ok(Some(request)) => self.request(request, line, shared),
            Ok(None) => {}
            Err(error) => self.table.tell(error.say(shared.lang), Tone::Refusal),
        }
    }

    /// The one way in which the screen reaches the game. An answer gets a page under this title.
    fn request(&mut self, request: Request, title: &str, shared: &mut Shared) {
        let before = self.play.game().clone();
        match self.play.dispatch(request, shared.now, shared.lang) {
            Ok(Response::Moved(command, events)) => {
                let after = self.play.game().clone();
                self.show(
                    &Move { before: &before, after: &after, command: &command, events: &events },
                    shared,
                );
            }
            Ok(Response::Told(answer)) => {
                shared.open(PageBox(Page::of_sentences(title.trim().to_owned(), answer.text)));
            }
            Ok(Response::Think(question)) => {
                shared.ticket.0 += 1;
                shared.effects.push(Effect::FindHint(question, shared.ticket));
            }
            Ok(Response::Export(sheet, path)) => shared.effects.push(Effect::Export(sheet, path)),
            Ok(Response::Import(path)) => shared.effects.push(Effect::Import(path)),
            Ok(Response::Quit) => shared.choose(Choice::Press(Global::Quit)),
            Err(refusal) => {
                // A lesson's slip is tried again from the start, with nothing in hand.
                if self.is_guided() {
                    self.table.pane_mut().back();
                    self.place_the_cursor();
                }
                self.table.tell(refusal, Tone::Refusal);
            }
        }
    }

    /// It thinks on another thread, once the last move has been shown.
    pub(super) fn ask_the_rival(&mut self, shared: &mut Shared) {
        let game = self.play.game();
        if game.awaits_rival() && self.rival_asked.replace(shared.ticket) != Some(shared.ticket) {
            shared.effects.push(Effect::FindRivalMove(game.clone(), shared.ticket));
        }
    }

    pub(super) fn show_rival_move(&mut self, command: &AnyCommand, shared: &mut Shared) {
        let before = self.play.game().clone();
        if let Ok(events) = self.play.apply(command, shared.now, shared.lang) {
            let after = self.play.game().clone();
            self.show(&Move { before: &before, after: &after, command, events: &events }, shared);
        }
    }

    fn show(&mut self, played: &Move, shared: &mut Shared) {
        self.hinted = None;
        self.next_screen = self.table.follow(played, shared.lang).or(self.next_screen.take());
        let was_unstarted = self.clock.state() == ClockState::Unstarted;
        self.follow_with_clock(played);
        if was_unstarted && shared.settings.tips {
            self.announce_clock(shared);
        }
        // A move of the player's own takes an example over.
        if self.guide.take().is_some() {
            self.table.tell(tr!(shared.lang, "example-taken-over"), Tone::Tip);
        }
        shared.ticket.0 += 1;
        self.save(shared);
        shared.effects.extend(self.play.take_sightings().into_iter().map(Effect::LookUp));
        if played.command.get::<Hinted>().is_none() {
            self.announce_caveats(shared);
            self.take_stock(shared);
        }
        if !shared.settings.animations || self.table.playback.is_none() {
            self.end_playback(shared);
        }
    }

    pub(super) fn end_day(&mut self, shared: &mut Shared) -> Heard {
        let (game, tab) = (self.play.game(), self.table.tab);
        let Some(dusk) = game.end_day(tab) else { return Heard::No };
        let can_end = game.refusal(&dusk).is_none();
        match can_end.then(|| game.before_dusk(tab, shared.lang)).flatten() {
            Some(question) => shared.open_menu(question.wrapped()),
            None => self.perform(dusk, shared),
        }
        Heard::Yes
    }

    /// The first hint of a game costs something, so it asks.
    pub(super) fn offer_hint(&mut self, scope: Scope, shared: &mut Shared) {
        let (game, lang) = (self.play.game(), shared.lang);
        let own = game.mode().scope(scope.tab().unwrap_or(self.table.tab));
        if !game.is_hint_costly(own) || game.is_over(own) {
            return shared.choose(Choice::Do(Task::Hint(scope)));
        }
        let cost = if game.mode().has_ranks() { "screen-hint-rank" } else { "screen-hint-cost" };
        let question = Menu::new(tr!(lang, "screen-hint-title"))
            .intro(tr!(lang, cost))
            .choice(tr!(lang, "screen-keep-playing"), Choice::Close)
            .command(tr!(lang, "screen-hint-confirm"), Task::Hint(scope));
        shared.open_menu(question);
    }

    pub(super) fn ask_for_hint(&mut self, scope: Scope, shared: &mut Shared) {
        self.request(Request::Hint(scope), "", shared);
    }

    pub(super) fn show_hint(&mut self, hint: Result<Hint, String>, shared: &mut Shared) {
        let Hint { command, reason, cost, .. } = match hint {
            Ok(hint) => hint,
            Err(refusal) => return self.table.tell(refusal, Tone::Refusal),
        };
        self.table.visit(self.play.game(), command.scope().tab().unwrap_or(self.table.tab));
        self.table.pane_mut().point_at(&command);
        let way = self.way_to(&command, shared.voice());
        self.perform(cost.into(), shared);
        self.table.tell(tr!(shared.lang, "screen-hint", reason, way), Tone::Tip);
        self.hinted = Some(command);
    }

    /// The command that takes back a move of a scored game.
    pub(super) fn own_undo(&self) -> Option<AnyCommand> {
        self.play.game().undo().or_else(|| self.table.pane().undo())
    }

    pub(super) fn undo(&mut self, shared: &mut Shared) {
        let (tab, lang) = (self.table.tab, shared.lang);
        let was_timed = self.is_timed();
        if let Some(command) = self.own_undo() {
            self.perform(command, shared);
        } else if let Some(line) = self.play.undo(tab) {
            self.guide = None;
            self.table.rewind(self.play.game());
            self.table.tell(tr!(lang, "screen-undone", command = shortened(&line)), Tone::News);
            self.keep_the_clocks_day(was_timed);
            shared.ticket.0 += 1;
            self.save(shared);
        } else if tab == Tab::Colony {
            self.table.tell(tr!(lang, "screen-colony-has-no-undo"), Tone::Refusal);
        } else {
            self.table.tell(tr!(lang, "screen-nothing-to-undo"), Tone::Refusal);
        }
    }

    /// `action` is `Again` or `New`. Until a game has ended it asks, since Caps Lock turns other keys into these.
    pub(super) fn start_over(&mut self, action: Global, shared: &mut Shared) -> Heard {
        let (game, tab, lang) = (self.play.game(), self.table.tab, shared.lang);
        if let Some(intent) = game.new_game(tab, lang).filter(|_| action == Global::New) {
            return self.follow(intent, shared);
        }
        let scope = if self.is_guided() { Scope::Tab(tab) } else { self.scope() };
        match action {
            Global::New if self.next_rank(lang).is_some() => return self.lead_on(shared),
            Global::New if game.mode().is_scored() => self.restart(Restart::New(scope), shared),
            Global::Again if game.mode().has_hints() => self.restart(Restart::Again(scope), shared),
            _ => return Heard::No,
        }
        Heard::Yes
    }

    fn restart(&mut self, restart: Restart, shared: &mut Shared) {
        let (game, lang) = (self.play.game(), shared.lang);
        let Some(intro) = game.restart_warning(&restart, lang) else {
            return self.perform(restart.into(), shared);
        };
        let action = if matches!(restart, Restart::Again(_)) { Global::Again } else { Global::New };
        let question = Menu { intro, ..Menu::new(game.mode().title_of(restart.scope(), lang)) };
        let question = question.choice(tr!(lang, "screen-keep-playing"), Choice::Close);
        shared.open_menu(question.command(shared.usual_help(action), AnyCommand::from(restart)));
    }
}
