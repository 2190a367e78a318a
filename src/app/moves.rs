//! What the player does in a game, from a key, a form or the command line.

use super::{
    App, Choice, Effect, Global, Key, Menu, Overlay, Page, Screen, Tone, Voice, boards::Intent,
    boards::nursery::founding,
};
use crate::{
    command::{Print, Request, parse},
    game::{Command, Event, Mode, Refusal, Tab, View},
    play::{self, sentences},
    rules::arena,
    text::{Say, game_title, tr},
};

impl App {
    pub(super) fn press_on_board(&mut self, key: Key) {
        let Screen::Game(desk) = &mut self.screen else { return };
        match desk.press(key, Voice { lang: self.lang, keymap: &self.keymap }) {
            Some(Intent::Do(command)) => self.perform(&command),
            Some(Intent::EndDay) => self.in_game(Global::EndDay),
            Some(Intent::Menu(menu)) => self.open_menu(menu),
            Some(Intent::Unavailable(reason)) => desk.tell(reason, Tone::Refusal),
            Some(Intent::Form(form)) => {
                self.overlays.push(Overlay::Form(form));
                self.preview_form();
            }
            Some(Intent::Moved | Intent::Hidden) | None => {}
        }
    }

    pub(super) fn open_menu(&mut self, mut menu: Menu) {
        for entry in &mut menu.entries {
            if let (Choice::Do(command), Some(desk)) = (&entry.choice, self.desk()) {
                entry.refusal =
                    desk.game().check(command).err().map(|refusal| refusal.say(self.lang));
            }
        }
        menu.selected = menu
            .selected
            .max(menu.entries.iter().position(|entry| entry.refusal.is_none()).unwrap_or(0));
        self.overlays.push(Overlay::Menu(menu));
    }

    pub(super) fn in_game(&mut self, action: Global) {
        let (lang, Screen::Game(desk)) = (self.lang, &mut self.screen) else { return };
        let (tab, scope) = (desk.tab, desk.game().scope(desk.tab));
        let scored = desk.game().mode() != Mode::Workshop;
        match action {
            Global::Back if !desk.back() => self.open_menu(self.game_menu()),
            Global::Pause if desk.timed().is_some() => desk.clock.toggle_pause(),
            Global::Pause => desk.tell(tr!(lang, "screen-no-timer"), Tone::Refusal),
            Global::Messages => {
                let mut page = Page::of_sentences(
                    tr!(lang, "screen-messages"),
                    desk.notes().iter().map(|note| note.text.clone()),
                );
                page.scroll_by(isize::MAX, self.size);
                self.overlays.push(Overlay::Page(page));
            }
            Global::Undo => match desk.notices().undo {
                Some(command) => self.perform(&command),
                None => self.undo(),
            },
            Global::Town => match desk.campaign.clone() {
                Some(view) if view.progress.over => self.overlays.push(Overlay::Chronicle),
                Some(view) => self.open_menu(self.town_menu(&view)),
                None => {}
            },
            Global::Hint => self.hint(Some(tab)),
            Global::EndDay if scored || tab == Tab::Colony => self.ask_before_dusk(),
            Global::Again | Global::New if scored => {
                let command =
                    if action == Global::New { Command::New(scope) } else { Command::Again(scope) };
                if scope.is_none()
                    || desk.ending().is_some()
                    || desk.game().attempt(tab).is_some_and(|attempt| !attempt.begun)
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
                if let View::Nursery(colony) = &desk.view {
                    self.overlays.push(Overlay::Form(founding(colony.as_ref(), lang)));
                    self.preview_form();
                }
            }
            _ => {}
        }
    }

    fn ask_before_dusk(&mut self) {
        let (lang, Some(desk)) = (self.lang, self.desk()) else { return };
        if let Some(view) = desk.campaign.as_ref().filter(|view| !view.progress.over) {
            return match self.checklist(view) {
                Some(checklist) => self.open_menu(checklist),
                None => self.perform(&desk.timer_command()),
            };
        }
        let (command, undone) = (desk.game().end_day(desk.tab), desk.undone(desk.tab, lang));
        // Leaving a tamagoshi unfed is often the right move, so the colony never asks.
        if undone.is_empty() || desk.tab == Tab::Colony || desk.game().check(&command).is_err() {
            return self.perform(&command);
        }
        let menu = Menu { intro: undone, ..Menu::new(tr!(lang, "screen-before-dusk")) };
        self.open_menu(
            menu.command(tr!(lang, "screen-end-day"), command)
                .choice(tr!(lang, "screen-not-yet"), Choice::Close),
        );
    }

    fn undo(&mut self) {
        let (lang, Screen::Game(desk)) = (self.lang, &mut self.screen) else { return };
        let Some(command) = desk.play.undo(desk.tab) else {
            return desk.tell(tr!(lang, "screen-nothing-to-undo"), Tone::Refusal);
        };
        desk.visit(desk.tab);
        desk.tell(
            tr!(lang, "screen-undone", command = crate::text::shortened(&command)),
            Tone::News,
        );
        self.save();
    }

    fn hint(&mut self, tab: Option<Tab>) {
        let (lang, Screen::Game(desk)) = (self.lang, &mut self.screen) else { return };
        let (command, reason) = match play::hint(desk.game(), tab, lang) {
            Ok(hint) => hint,
            Err(refusal) => return desk.tell(refusal.say(lang), Tone::Refusal),
        };
        desk.visit(command.tab().unwrap_or(desk.tab));
        desk.point_at(&command);
        let hinted = Command::Hinted(desk.game().scope(desk.tab));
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
        let Screen::Game(desk) = &mut self.screen else { return Ok(()) };
        let events = desk.apply(command, self.now, self.lang)?;
        let animated = self.settings.animations && desk.playback.is_some();
        if let Some(view) =
            desk.campaign.clone().filter(|_| command.tab().is_none() && !events.is_empty())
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
        let (lang, Screen::Game(desk)) = (self.lang, &mut self.screen) else { return Ok(()) };
        match parse(line, desk.game().mode()).map_err(|slip| slip.say(lang))? {
            None => {}
            Some(Request::Do(command)) => {
                self.try_perform(&command).map_err(|refusal| refusal.say(lang))?
            }
            Some(Request::Hint(tab)) => self.hint(tab),
            Some(Request::Import(path)) => self.effects.push(Effect::Import(path)),
            Some(Request::Export(path)) => {
                self.effects.push(Effect::Export(desk.game().clone(), path))
            }
            Some(question) => {
                let answer = desk.play.answer(&question, self.now, lang)?;
                self.overlays
                    .push(Overlay::Page(Page::of_sentences(line.trim().to_owned(), answer.text)));
            }
        }
        Ok(())
    }

    /// Tries the open form on a copy of the game. Only the arena's outcomes are shown, since they hide nothing.
    pub(super) fn preview_form(&mut self) {
        let (Some(Overlay::Form(form)), Screen::Game(desk), lang) =
            (self.overlays.last_mut(), &self.screen, self.lang)
        else {
            return;
        };
        form.outlook = match parse(&form.line(), desk.game().mode()) {
            Err(slip) => Err(slip.say(lang)),
            Ok(Some(Request::Do(command))) => match desk.game().clone().apply(&command, self.now) {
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
            },
            Ok(_) => Ok(String::new()),
        };
    }
}
