//! Asks for a hint, and shows it.

use super::{
    App, Effect, Screen, Tone,
    input::Heard,
    question::{Hint, Question},
};
use crate::{
    games::Command,
    kit::{
        board::Voice,
        game::Scope,
        text::{Say, tr},
    },
};

impl App {
    pub(super) fn ask_for_hint(&mut self) -> Heard {
        let Some(tab) = self.open_game().map(|open_game| open_game.tab) else { return Heard::No };
        let is_in_hall = self.open_room().is_some();
        self.overlays.clear();
        self.hint(if is_in_hall { Scope::Town } else { Scope::Tab(tab) });
        Heard::Yes
    }

    pub(super) fn hint(&mut self, scope: Scope) {
        let Some(game) = self.open_game().map(|open_game| open_game.game().clone()) else { return };
        self.forget_the_question();
        let question = Question { ticket: self.hint_ticket, game, scope, lang: self.lang };
        self.effects.push(Effect::FindHint(Box::new(question)));
    }

    pub(super) fn forget_the_question(&mut self) {
        self.hint_ticket.0 += 1;
    }

    pub(super) fn receive_hint(&mut self, hint: Hint) {
        let lang = self.lang;
        let Screen::Game(open_game) = &mut self.screen else { return };
        // The player has moved on, and must not pay for advice that no longer holds.
        if hint.ticket != self.hint_ticket {
            return;
        }
        let (command, reason) = match hint.advice {
            Ok(advice) => advice,
            Err(refusal) => return open_game.tell(refusal.say(lang), Tone::Refusal),
        };
        open_game.visit(command.scope().tab().unwrap_or(open_game.tab));
        let hinted = Command::Hinted(open_game.game().scope(open_game.tab));
        open_game.boards.point_at(&open_game.view, &command);
        let way = open_game.way_to(&command, Voice { lang, keymap: &self.keymap });
        let was_ranked = open_game.game().attempt(open_game.tab).is_some_and(|it| !it.helped);
        self.perform(&hinted);
        if was_ranked {
            self.tell(tr!(lang, "screen-practice"), Tone::News);
        }
        self.tell(tr!(lang, "screen-hint", reason, way), Tone::Tip);
        if let Some(open_game) = self.open_game_mut() {
            open_game.hinted = command.try_into().ok();
        }
    }
}
