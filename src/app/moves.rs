//! What the player does in a game, from a key, a form or the command line.

use super::{App, Effect, Overlay, Screen, Task, Tone};
use crate::{
    games::{
        Command, Event, Refusal, View, campaign,
        modes::command::{Request, parse},
        nursery::board::founding,
    },
    kit::{
        board::{Choice, Global, Intent, Key, Menu, Page, Room, Voice},
        command::Print,
        game::{Mode, Scope, Tab},
        text::{Say, game_title, tr},
    },
    play,
    play::sentences,
    rules::arena,
};

impl App {
    pub(super) fn press_on_board(&mut self, key: Key) {
        let Screen::Game(open_game) = &mut self.screen else { return };
        let intent = open_game.press(key, Voice { lang: self.lang, keymap: &self.keymap });
        self.follow(intent);
    }

    pub(super) fn follow(&mut self, intent: Option<Intent<Command>>) {
        match intent {
            Some(Intent::Do(command)) => self.perform(&command),
            Some(Intent::EndDay) => self.in_game(Global::EndDay),
            Some(Intent::Menu(menu)) => self.open_menu(menu.wrapped()),
            Some(Intent::Unavailable(reason)) => self.tell(reason, Tone::Refusal),
            Some(Intent::Form(form)) => {
                self.overlays.push(Overlay::Form(form));
                self.preview_form();
            }
            Some(Intent::Moved | Intent::Hidden) | None => {}
        }
    }

    pub(super) fn open_menu(&mut self, mut menu: Menu<Task>) {
        for entry in &mut menu.entries {
            if let (Choice::Do(Task::Play(command)), Some(open_game)) =
                (&entry.choice, self.open_game())
            {
                entry.refusal =
                    open_game.game().check(command).err().map(|refusal| refusal.say(self.lang));
            }
        }
        menu.selected = menu
            .selected
            .max(menu.entries.iter().position(|entry| entry.refusal.is_none()).unwrap_or(0));
        self.overlays.push(Overlay::Menu(menu));
    }

    pub(super) fn in_game(&mut self, action: Global) {
        let (lang, Screen::Game(open_game)) = (self.lang, &mut self.screen) else { return };
        let tab = open_game.tab;
        let scope = open_game.game().scope(open_game.tab);
        let scored = open_game.game().mode() != Mode::Workshop;
        match action {
            Global::Back if !open_game.back() => self.open_menu(self.game_menu()),
            Global::Pause if open_game.timed().is_some() => open_game.clock.toggle_pause(),
            Global::Pause => open_game.tell(tr!(lang, "screen-no-timer"), Tone::Refusal),
            Global::Messages => {
                let mut page = Page::of_sentences(
                    tr!(lang, "screen-messages"),
                    open_game.notes().iter().map(|note| note.text.clone()),
                );
                page.scroll_by(isize::MAX, Room::of_screen(self.size));
                self.overlays.push(Overlay::Page(page));
            }
            Global::Undo => match open_game.boards.undo(&open_game.view) {
                Some(command) => self.perform(&command),
                None => self.undo(),
            },
            Global::Town => match open_game.campaign.clone() {
                Some(view) if view.progress.over => self.overlays.push(Overlay::Chronicle),
                Some(view) => self.open_menu(
                    campaign::board::town_menu(&view, lang).wrapped::<Command>().wrapped(),
                ),
                None => {}
            },
            Global::Hint => self.hint(Scope::Tab(tab)),
            Global::EndDay if scored || tab == Tab::Colony => self.ask_before_dusk(),
            Global::Again | Global::New if scored => {
                let command =
                    if action == Global::New { Command::New(scope) } else { Command::Again(scope) };
                if scope == Scope::Town
                    || open_game.ending().is_some()
                    || open_game.game().attempt(tab).is_some_and(|attempt| !attempt.begun)
                {
                    return self.perform(&command);
                }
                let menu = Menu::new(game_title(scope, lang)).intro(tr!(lang, "screen-give-up"));
                let label = self.keymap.binding(action).help(lang);
                self.open_menu(
                    menu.choice(tr!(lang, "screen-keep-playing"), Choice::Close)
                        .command(label, command),
                );
            }
            Global::New => {
                if let View::Nursery(colony) = &open_game.view {
                    self.overlays.push(Overlay::Form(founding(colony.as_ref(), lang)));
                    self.preview_form();
                }
            }
            _ => {}
        }
    }

    fn ask_before_dusk(&mut self) {
        let (lang, Some(open_game)) = (self.lang, self.open_game()) else { return };
        if let Some(view) = open_game.campaign.as_ref().filter(|view| !view.progress.over) {
            return match campaign::board::checklist(view, |tab| open_game.undone(tab, lang), lang) {
                Some(checklist) => self.open_menu(checklist.wrapped::<Command>().wrapped()),
                None => self.perform(&open_game.timer_command()),
            };
        }
        let command = open_game.game().end_day(open_game.tab);
        let undone = open_game.undone(open_game.tab, lang);
        // Leaving a tamagoshi unfed is often the right move, so the colony never asks.
        if undone.is_empty()
            || open_game.tab == Tab::Colony
            || open_game.game().check(&command).is_err()
        {
            return self.perform(&command);
        }
        let menu = Menu { intro: undone, ..Menu::new(tr!(lang, "screen-before-dusk")) };
        self.open_menu(
            menu.command(tr!(lang, "screen-end-day"), command)
                .choice(tr!(lang, "screen-not-yet"), Choice::Close),
        );
    }

    fn undo(&mut self) {
        let (lang, Screen::Game(open_game)) = (self.lang, &mut self.screen) else { return };
        let Some(command) = open_game.play.undo(open_game.tab) else {
            return open_game.tell(tr!(lang, "screen-nothing-to-undo"), Tone::Refusal);
        };
        open_game.visit(open_game.tab);
        open_game.tell(
            tr!(lang, "screen-undone", command = crate::kit::text::shortened(&command)),
            Tone::News,
        );
        self.save();
    }

    fn hint(&mut self, scope: Scope) {
        let (lang, Screen::Game(open_game)) = (self.lang, &mut self.screen) else { return };
        let (command, reason) = match play::hint(open_game.game(), scope, lang) {
            Ok(hint) => hint,
            Err(refusal) => return open_game.tell(refusal.say(lang), Tone::Refusal),
        };
        open_game.visit(command.scope().tab().unwrap_or(open_game.tab));
        open_game.point_at(&command);
        let hinted = Command::Hinted(open_game.game().scope(open_game.tab));
        self.perform(&hinted);
        self.tell(tr!(lang, "screen-hint", reason, command = command.print()), Tone::Tip);
    }

    /// The one way in which the screen changes the game.
    pub(super) fn perform(&mut self, command: &Command) {
        if let Err(refusal) = self.try_perform(command) {
            self.tell(refusal.say(self.lang), Tone::Refusal);
        }
    }

    fn try_perform(&mut self, command: &Command) -> Result<(), Refusal> {
        let Screen::Game(open_game) = &mut self.screen else { return Ok(()) };
        let events = open_game.apply(command, self.now, self.lang)?;
        let animated = self.settings.animations && open_game.playback.is_some();
        if let Some(view) = open_game
            .campaign
            .clone()
            .filter(|_| command.scope() == Scope::Town && !events.is_empty())
        {
            self.after_playback = Some(self.dawn(&view, &events));
        }
        if !animated {
            self.end_playback();
        }
        self.save();
        if !matches!(command, Command::Hinted(_)) {
            self.take_stock();
        }
        Ok(())
    }

    /// The morning's news, or at the campaign's end its chronicle.
    pub(super) fn dawn(&self, view: &campaign::View, events: &[Event]) -> Overlay {
        if view.progress.over {
            return Overlay::Chronicle;
        }
        let night: Vec<_> = events.iter().filter_map(Event::in_campaign).collect();
        Overlay::Page(campaign::board::dawn(view, &night, self.settings.tips, self.voice()))
    }

    /// Enter, in a form or on the command line. A refused form stays open, so that nothing typed is lost.
    pub(super) fn submit(&mut self) {
        match self.overlays.pop() {
            Some(Overlay::Form(mut form)) => {
                if let Err(refusal) = self.run_line(&form.line()) {
                    form.outlook = Err(refusal);
                    self.overlays.push(Overlay::Form(form));
                }
            }
            Some(Overlay::Palette(palette)) if !palette.field.text().trim().is_empty() => {
                self.history.remember(palette.field.text());
                if let Err(refusal) = self.run_line(palette.field.text()) {
                    self.tell(refusal, Tone::Refusal);
                }
            }
            _ => {}
        }
    }

    fn run_line(&mut self, line: &str) -> Result<(), String> {
        let (lang, Screen::Game(open_game)) = (self.lang, &mut self.screen) else { return Ok(()) };
        match parse(line, open_game.game().mode()).map_err(|error| error.say(lang))? {
            None => {}
            Some(Request::Do(command)) => {
                self.try_perform(&command).map_err(|refusal| refusal.say(lang))?
            }
            Some(Request::Hint(scope)) => self.hint(scope),
            Some(Request::Import(path)) => self.effects.push(Effect::Import(path)),
            Some(Request::Export(path)) => {
                self.effects.push(Effect::Export(open_game.game().clone(), path))
            }
            Some(question) => {
                let answer = open_game.play.answer(&question, self.now, lang)?;
                self.overlays
                    .push(Overlay::Page(Page::of_sentences(line.trim().to_owned(), answer.text)));
            }
        }
        Ok(())
    }

    /// Tries the open form on a copy of the game. Only the arena's outcomes are shown, since they hide nothing.
    pub(super) fn preview_form(&mut self) {
        let (Some(Overlay::Form(form)), Screen::Game(open_game), lang) =
            (self.overlays.last_mut(), &self.screen, self.lang)
        else {
            return;
        };
        form.outlook = match parse(&form.line(), open_game.game().mode()) {
            Err(error) => Err(error.say(lang)),
            Ok(Some(Request::Do(command))) => {
                match open_game.game().clone().apply(&command, self.now) {
                    Err(refusal) => Err(refusal.say(lang)),
                    Ok(events) => Ok(match events.first() {
                        Some(Event::Arena(arena::Event::Struck { blow, .. })) => {
                            tr!(
                                lang,
                                "arena-forecast",
                                blow,
                                outcome = sentences(&events, lang).join(" ")
                            )
                        }
                        Some(Event::Arena(_)) => sentences(&events, lang).join(" "),
                        _ => String::new(),
                    }),
                }
            }
            Ok(_) => Ok(String::new()),
        };
    }
}
