//! The Workshop as a mode.

use std::{any::Any, sync::LazyLock};

use serde::Deserialize;

use super::{
    board::{
        arena::WorkshopArenaBoard, base_rules::base_rules, hero::WorkshopHeroBoard,
        mail::WorkshopMailBoard,
    },
    command,
    game::{Empty, NoColony, Workshop, arena, heroes},
    json,
    text::describe_thing,
};
use crate::{
    games::colony::{
        self, ColonyGame,
        board::{ColonyBoard, founding},
    },
    kit::{
        board::{Choice, Intent, Menu, MenuEntry, Page, keys_of},
        game::{
            AnyCommand, AnyEvent, AnyRefusal, Applied, Deal, Lang, Minigame, Progress, Scope, Tab,
            select, tuning,
        },
        json::{Answer, Data},
        mode::{Example, ModeSpec, OnScreen, Pane, Playable, pane},
        text::{Length, sentences, tr},
    },
    rules::{Keyword, Name, Timestamp, arena::Event as ArenaEvent, hero::Sheet},
};

pub static MODE: ModeSpec = ModeSpec {
    clock: Some(Scope::Tab(Tab::Colony)),
    commands: command::all,
    keys: || {
        let (hero, arena) = (keys_of::<WorkshopHeroBoard>(), keys_of::<WorkshopArenaBoard>());
        [hero, arena, keys_of::<ColonyBoard>(), keys_of::<WorkshopMailBoard>()].concat()
    },
    chapters: |_, deal, lang| {
        let chapter = |&tab| Page::new(title(tab, lang), base_rules(tab, &deal.content, lang));
        Tab::ALL.iter().map(chapter).collect()
    },
    samples: include_str!("../../../assets/workshop/samples.txt"),
    examples,
    ..ModeSpec::USUAL
};

fn title(tab: Tab, lang: Lang) -> String {
    tr!(lang, "book-base", tab)
}

fn examples() -> &'static [Example] {
    #[derive(Deserialize)]
    struct File {
        example: Vec<Example>,
    }
    static FILE: LazyLock<File> =
        LazyLock::new(|| tuning(include_str!("../../../assets/workshop/examples.toml")));
    &FILE.example
}

impl Workshop {
    fn colony_view(&self) -> Option<colony::View> {
        self.colony.as_ref().map(Minigame::view)
    }
}

impl Playable for Workshop {
    fn deal(&self) -> &Deal {
        &self.deal
    }

    fn check(&self, command: &AnyCommand) -> Result<(), AnyRefusal> {
        match command.get() {
            Some(command) => Ok(arena::check(&self.arena, &self.deal.content, command)?),
            None => self.clone().carry_out(command, Timestamp::default()).map(drop),
        }
    }

    fn apply(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        self.carry_out(command, now)
    }

    fn pane(&self, tab: Tab) -> Box<dyn Pane> {
        match tab {
            Tab::Hero => pane::<WorkshopHeroBoard>(self.heroes.clone()),
            Tab::Arena => pane::<WorkshopArenaBoard>(self.arena_view()),
            Tab::Colony => pane::<ColonyBoard>(self.colony_view()),
            Tab::Mail => pane::<WorkshopMailBoard>(self.office.clone()),
        }
    }

    fn progress(&self, tab: Tab) -> Option<Progress> {
        self.colony.as_ref().filter(|_| tab == Tab::Colony).map(Minigame::progress)
    }

    fn end_day(&self, tab: Tab) -> Option<AnyCommand> {
        match tab {
            Tab::Arena => Some(arena::Command::Next.into()),
            Tab::Colony => Some(ColonyGame::END_DAY.into()),
            Tab::Hero | Tab::Mail => None,
        }
    }

    /// A tab with no hero or no colony has nothing to show.
    fn show(&self, scope: Scope, length: Length, lang: Lang) -> Result<Answer, AnyRefusal> {
        let tab = scope.tab().unwrap_or(Tab::Hero);
        match tab {
            Tab::Hero => _ = self.heroes.selected()?,
            Tab::Colony => _ = self.colony.as_ref().ok_or(NoColony)?,
            Tab::Arena | Tab::Mail => {}
        }
        Ok(self.pane(tab).show(length, lang))
    }

    fn show_one(&self, _: Tab, name: &Name, lang: Lang) -> Result<Answer, AnyRefusal> {
        let view = self.arena_view();
        let thing = view.arena.find(name)?;
        Ok(Answer { text: describe_thing(&view, thing, lang), data: json::thing(&view, thing) })
    }

    fn reply(&self, events: &[AnyEvent], lang: Lang) -> Option<Data> {
        let first = events.first()?;
        match first.scope().tab()? {
            Tab::Hero => json::hero_reply(first.get()?),
            Tab::Arena => json::arena_reply(first.get()?),
            Tab::Colony => colony::json::reply(events),
            Tab::Mail => json::mail_reply(&select(events), lang),
        }
    }

    fn export_hero(&self) -> Result<Sheet, AnyRefusal> {
        Ok(Sheet::from(self.heroes.selected()?))
    }

    fn import_hero(&self, sheet: Sheet) -> Result<AnyCommand, AnyRefusal> {
        Ok(heroes::Command::Import(Box::new(sheet)).into())
    }

    fn rules(&self) -> u32 {
        self.rules
    }

    /// The colony's moves cannot be taken back: their rolls have been seen.
    fn is_undoable(&self, command: &AnyCommand) -> bool {
        command.scope() != Scope::Tab(Tab::Colony)
    }

    fn restore(&mut self, scope: Scope, earlier: &dyn Any) {
        let Some(earlier) = earlier.downcast_ref::<Self>().cloned() else { return };
        match scope {
            Scope::Town => *self = earlier,
            Scope::Tab(Tab::Hero) => self.heroes = earlier.heroes,
            Scope::Tab(Tab::Arena) => self.arena = earlier.arena,
            Scope::Tab(Tab::Mail) => self.office = earlier.office,
            Scope::Tab(Tab::Colony) => {}
        }
    }
}

impl OnScreen for Workshop {
    fn needs_attention(&self, tab: Tab) -> bool {
        tab == Tab::Colony && self.colony.as_ref().is_some_and(Minigame::needs_attention)
    }

    fn awaits_care(&self) -> Option<Name> {
        self.colony_view()?.begging().next().map(|pet| pet.name.clone())
    }

    fn new_game(&self, tab: Tab, lang: Lang) -> Option<Intent<AnyCommand>> {
        let menu = || founding(self.colony_view().as_ref(), lang).wrapped();
        (tab == Tab::Colony).then(|| Intent::Menu(menu()))
    }

    fn menu_entries(&self, lang: Lang) -> Vec<MenuEntry<AnyCommand>> {
        let label = tr!(lang, "screen-empty");
        let question = Menu::new(label.clone())
            .intro(tr!(lang, "screen-empty-warning"))
            .choice(tr!(lang, "screen-empty-keep"), Choice::Close)
            .command(tr!(lang, "screen-empty-confirm"), Empty);
        vec![MenuEntry { label, choice: Choice::Open(Box::new(question)), refusal: None }]
    }

    /// Only the arena's outcomes are told, since they hide nothing.
    fn foretell(&self, events: &[AnyEvent], lang: Lang) -> String {
        let outcome = || sentences(events, lang).join(" ");
        match events.first().and_then(AnyEvent::get) {
            Some(ArenaEvent::Struck { blow, .. }) => {
                tr!(lang, "workshop-arena-forecast", blow, outcome = outcome())
            }
            Some(_) => outcome(),
            None => String::new(),
        }
    }

    fn chapter(&self, tab: Tab, lang: Lang) -> String {
        title(tab, lang)
    }
}
