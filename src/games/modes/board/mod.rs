//! Every tab's board. A view says which of them is meant.

pub mod rule_book;

use super::game::{Command, Event, View};
use crate::{
    games::{
        arena::{self, board::ArenaBoard},
        colony::{self, board::ColonyBoard},
        hero::{self, board::HeroBoard},
        mail::{self, board::MailBoard},
        workshop::{
            self,
            board::{arena::WorkshopArenaBoard, hero::WorkshopHeroBoard, mail::WorkshopMailBoard},
        },
    },
    kit::{
        board::{
            Action, Binding, Board, Direction, Global, InExample, InKeepsakes, InMenu, InReplay,
            Intent, Key, KeyHint, Keymap, OnTitle, Voice, bindings,
        },
        game::wraps,
        text::Lang,
    },
    rules::Keyword,
};

#[derive(Clone, Default)]
pub struct Boards {
    pub workshop_hero: WorkshopHeroBoard,
    pub workshop_arena: WorkshopArenaBoard,
    pub workshop_mail: WorkshopMailBoard,
    pub hero: HeroBoard,
    pub arena: ArenaBoard,
    pub colony: ColonyBoard,
    pub mail: MailBoard,
}

/// What can be clicked on any tab.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    WorkshopHero(workshop::board::hero::Target),
    WorkshopArena(workshop::board::arena::Target),
    WorkshopMail(workshop::board::mail::Target),
    Hero(hero::board::Target),
    Arena(arena::board::Target),
    Colony(colony::board::Target),
    Mail(mail::board::Target),
}

wraps!(Target {
    WorkshopHero(workshop::board::hero::Target),
    WorkshopArena(workshop::board::arena::Target),
    WorkshopMail(workshop::board::mail::Target),
    Hero(hero::board::Target),
    Arena(arena::board::Target),
    Colony(colony::board::Target),
    Mail(mail::board::Target),
});

/// Evaluates the same expression on whichever board goes with one or more views of a tab.
macro_rules! on_board {
    ($board:ident in $boards:expr, $($view:ident = $source:expr),+ => $body:expr) => {{
        #[allow(unreachable_patterns, reason = "only with two views can they be of different tabs")]
        match ($boards, $($source),+) {
            (Boards { workshop_hero: $board, .. }, $(View::WorkshopHero($view)),+) => $body,
            (Boards { workshop_arena: $board, .. }, $(View::WorkshopArena($view)),+) => $body,
            (Boards { workshop_mail: $board, .. }, $(View::WorkshopMail($view)),+) => $body,
            (Boards { hero: $board, .. }, $(View::Hero($view)),+) => $body,
            (Boards { arena: $board, .. }, $(View::Arena($view)),+) => $body,
            (Boards { colony: $board, .. }, $(View::Colony($view)),+) => $body,
            (Boards { mail: $board, .. }, $(View::Mail($view)),+) => $body,
            _ => unreachable!("a tab keeps its kind of view"),
        }
    }};
}
pub(super) use on_board;

/// Every key, as it is until the player rebinds it.
pub fn usual_keymap() -> Keymap {
    fn keys_of<B: Board>() -> Vec<Binding> {
        bindings::<B::Act>()
    }
    let contexts = [
        bindings::<Global>(),
        bindings::<InMenu>(),
        bindings::<OnTitle>(),
        bindings::<InKeepsakes>(),
        keys_of::<HeroBoard>(),
        keys_of::<ArenaBoard>(),
        keys_of::<ColonyBoard>(),
        keys_of::<MailBoard>(),
        keys_of::<WorkshopHeroBoard>(),
        keys_of::<WorkshopArenaBoard>(),
        keys_of::<WorkshopMailBoard>(),
        bindings::<InExample>(),
        bindings::<InReplay>(),
    ];
    Keymap::new(contexts.concat())
}

fn acts_of<B: Board>(_: &B) -> &'static [B::Act] {
    B::Act::ALL
}

/// Each method is that of [`Board`], in the commands and events of any mode.
impl Boards {
    /// The name of the view's part of the key table.
    pub fn context(&self, view: &View) -> &'static str {
        fn context<B: Board>(_: &B) -> &'static str {
            B::Act::CONTEXT
        }
        on_board!(board in self, _view = view => context(board))
    }

    pub fn reset(&mut self, view: &View) {
        on_board!(board in self, _view = view => *board = Default::default());
    }

    pub fn step(&mut self, view: &View, direction: Direction) {
        on_board!(board in self, view = view => board.step(view, direction));
    }

    pub fn jump(&mut self, view: &View, towards: Direction) {
        on_board!(board in self, view = view => board.jump(view, towards));
    }

    /// None for a key that is not one of this tab's own.
    pub fn press(&mut self, view: &View, key: Key, voice: Voice) -> Option<Intent<Command>> {
        on_board!(board in self, view = view => {
            Some(board.act(view, voice.keymap.action(key)?, voice).wrapped())
        })
    }

    /// None for a target of another tab.
    pub fn click(&mut self, view: &View, target: Target, voice: Voice) -> Option<Intent<Command>> {
        on_board!(board in self, view = view => {
            Some(board.click(view, target.try_into().ok()?, voice).wrapped())
        })
    }

    /// Each of the tab's keys in the hint bar, with what pressing it now would ask for.
    pub fn intents(&self, view: &View, voice: Voice) -> Vec<(KeyHint, Intent<Command>)> {
        on_board!(board in self, view = view => {
            let tried = |&act| {
                let usual = voice.hint(act);
                let label = board.label(view, act, voice.lang).unwrap_or(usual.label);
                (KeyHint { label, ..usual }, board.clone().act(view, act, voice).wrapped())
            };
            let acts = acts_of(board).iter();
            acts.filter(|act| !board.draws_key(**act)).map(tried).collect()
        })
    }

    /// What each of the tab's keys would ask for now. Those that its picture shows have no hint, but are included.
    pub fn keys(&self, view: &View, voice: Voice) -> Vec<(String, Intent<Command>)> {
        on_board!(board in self, view = view => {
            let tried = |&act| (voice.key(act), board.clone().act(view, act, voice).wrapped());
            acts_of(board).iter().map(tried).collect()
        })
    }

    pub fn is_choosing(&self, view: &View) -> bool {
        on_board!(board in self, _view = view => board.is_choosing())
    }

    pub fn is_spectacle(&self, view: &View) -> bool {
        on_board!(board in self, _view = view => board.is_spectacle())
    }

    pub fn advice(&self, view: &View, voice: Voice) -> String {
        on_board!(board in self, view = view => board.advice(view, voice))
    }

    pub fn observe(&mut self, before: &View, after: &View, events: &[Event]) -> usize {
        on_board!(board in self, before = before, after = after => {
            board.observe(before, after, &Event::select(events))
        })
    }

    pub fn back(&mut self, view: &View) -> bool {
        on_board!(board in self, _view = view => board.back())
    }

    pub fn point_at(&mut self, view: &View, command: &Command) {
        on_board!(board in self, view = view => {
            if let Ok(own) = command.clone().try_into() {
                board.point_at(view, &own);
            }
        });
    }

    pub fn undo(&self, view: &View) -> Option<Command> {
        on_board!(board in self, _view = view => board.undo().map(Command::from))
    }

    pub fn tips(&self, view: &View) -> Vec<&'static str> {
        on_board!(board in self, view = view => board.tips(view))
    }

    pub fn undone(&self, view: &View, lang: Lang) -> Vec<String> {
        on_board!(board in self, view = view => board.undone(view, lang))
    }

    pub fn rules(&self, view: &View, lang: Lang) -> Vec<String> {
        on_board!(board in self, view = view => board.rules(view, lang))
    }
}
