//! The Minigames mode: four games open at once, each with its own calendar and score.

mod medals;
mod simulations;

use serde::{Deserialize, Serialize};

use super::{bot, command, game::Minigames};
use crate::{
    games::{
        arena::{ArenaGame, board::ArenaBoard},
        colony::{self, ColonyGame, board::ColonyBoard},
        hero::{self, HeroGame, board::HeroBoard},
        mail::{MailGame, board::MailBoard},
    },
    kit::{
        board::{Binding, Page, Paragraph, keys_of},
        bot::Bot,
        command::syntaxes,
        game::{
            Advice, AnyCommand, AnyEvent, AnyRefusal, Applied, Attempt, Deal, Lang, Level,
            Minigame, Progress, RULES, Say, Scope, Tab,
        },
        json::Data,
        mode::{Feat, ModeSpec, OnScreen, Pane, Playable, Scoring, Spoils, pane},
        text::tr,
    },
    rules::{Amount, Keyword, Name, Timestamp, hero::Sheet},
};

pub static MODE: ModeSpec = ModeSpec {
    scoring: Scoring::EachTab,
    shares_secrets: true,
    clock: Some(Scope::Tab(Tab::Colony)),
    commands: || {
        let own = [syntaxes(hero::command::SHEET), syntaxes(command::RESTARTS)];
        command::on_the_tabs().into_iter().chain(own.into_iter().flatten()).collect()
    },
    keys,
    chapters,
    medals: medals::all,
    simulations: simulations::ALL,
    ..ModeSpec::USUAL
};

/// The keys of the four boards.
pub fn keys() -> Vec<Binding> {
    let (hero, arena) = (keys_of::<HeroBoard>(), keys_of::<ArenaBoard>());
    [hero, arena, keys_of::<ColonyBoard>(), keys_of::<MailBoard>()].concat()
}

/// A tab as its own game shows it, with nothing added by a mode.
pub fn plain_pane(games: &Minigames, tab: Tab) -> Box<dyn Pane> {
    match tab {
        Tab::Hero => pane::<HeroBoard>(games.hero.view()),
        Tab::Arena => pane::<ArenaBoard>(games.arena.view()),
        Tab::Colony => pane::<ColonyBoard>(Some(games.colony.view())),
        Tab::Mail => pane::<MailBoard>(games.mail.view()),
    }
}

/// One for each tab, then the clock's. A campaign holds the same four games, with numbers of its own.
fn chapters(open: Option<&dyn Playable>, deal: &Deal, lang: Lang) -> Vec<Page> {
    let dealt = MinigamesMode::new(deal.clone());
    let has_all_four =
        |game: &&dyn Playable| Tab::ALL.iter().all(|tab| game.attempt(*tab).is_some());
    let game = open.filter(has_all_four).unwrap_or(&dealt);
    let chapter =
        |tab: &Tab| Page::new(tab.say(lang), Paragraph::spaced(game.pane(*tab).rules(lang)));
    let clock = Page::of_sentences(tr!(lang, "book-clock-title"), [tr!(lang, "book-clock")]);
    Tab::ALL.iter().map(chapter).chain([clock]).collect()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MinigamesMode {
    deal: Deal,
    games: Minigames,
    attempts: [Attempt; 4],
}

impl MinigamesMode {
    pub fn new(deal: Deal) -> Self {
        Self { games: Minigames::deal(&deal), attempts: [deal.seed; 4].map(Attempt::on), deal }
    }
}

impl Playable for MinigamesMode {
    fn deal(&self) -> &Deal {
        &self.deal
    }

    fn check(&self, command: &AnyCommand) -> Result<(), AnyRefusal> {
        self.games.check(command)
    }

    fn apply(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        self.games.apply(command, now)
    }

    fn pane(&self, tab: Tab) -> Box<dyn Pane> {
        if tab != Tab::Colony {
            return plain_pane(&self.games, tab);
        }
        pane::<ColonyBoard>(Some(colony::View { can_switch: true, ..self.games.colony.view() }))
    }

    fn progress(&self, tab: Tab) -> Option<Progress> {
        Some(self.games.progress(tab))
    }

    fn end_day(&self, tab: Tab) -> Option<AnyCommand> {
        Some(Minigames::end_day(tab))
    }

    fn attempt(&self, tab: Tab) -> Option<&Attempt> {
        Some(&self.attempts[tab as usize])
    }

    fn attempt_mut(&mut self, tab: Tab) -> Option<&mut Attempt> {
        Some(&mut self.attempts[tab as usize])
    }

    fn deal_as(&mut self, tab: Tab, attempt: Attempt) -> Result<(), AnyRefusal> {
        let deal = Deal { seed: attempt.seed, ..self.deal.clone() };
        if tab == Tab::Colony {
            self.games.colony = ColonyGame::named(&deal, attempt.variant, &attempt.pets)?;
        } else {
            self.games.redeal(tab, &deal);
        }
        self.attempts[tab as usize] = attempt;
        Ok(())
    }

    fn moves(&self, scope: Scope) -> Vec<AnyCommand> {
        scope.tabs().flat_map(|tab| self.games.moves(tab)).collect()
    }

    fn advise(&self, scope: Scope) -> Option<Advice> {
        scope.tabs().find_map(|tab| bot::advise(&self.games, tab))
    }

    /// The colony has its own. Any other is the planner's score on the same deal.
    fn par(&self, tab: Tab) -> Option<Amount> {
        let play = match tab {
            Tab::Hero => bot::play::<HeroGame>,
            Tab::Arena => bot::play::<ArenaGame>,
            Tab::Colony => return colony::bot::par(&self.games.colony.view()),
            Tab::Mail => bot::play::<MailGame>,
        };
        // Its seed no longer deals a game of older rules.
        let attempt = self.attempt(tab).filter(|attempt| attempt.rules == RULES)?;
        let deal = Deal { seed: attempt.seed, ..self.deal.clone() };
        play(Bot::Planner, &deal).ok().map(|progress| progress.score)
    }

    fn spoils(&self, tab: Tab, moves: &[AnyCommand]) -> Spoils {
        let medals = medals::won(&self.games, tab, &Feat { level: self.deal.level, moves });
        let pets = if tab == Tab::Colony { self.games.colony.view().grown_pets() } else { vec![] };
        Spoils { medals, pets, ..Spoils::default() }
    }

    fn spell_out(&self, shorthand: &AnyCommand) -> Result<AnyCommand, AnyRefusal> {
        command::spell_out(shorthand, &self.games)
    }

    fn reply(&self, events: &[AnyEvent], _: Lang) -> Option<Data> {
        colony::json::reply(events)
    }

    fn export_hero(&self) -> Result<Sheet, AnyRefusal> {
        Ok(self.games.hero.sheet())
    }

    fn date_journal(&mut self, now: Timestamp) {
        self.games.hero.date_journal(now);
    }
}

impl OnScreen for MinigamesMode {
    fn awaits_care(&self) -> Option<Name> {
        self.games.colony.view().begging().next().map(|pet| pet.name.clone())
    }

    /// Below hard, a Picnic's clock runs only once both servings are given.
    fn holds_the_clock(&self) -> bool {
        let colony = &self.games.colony;
        self.deal().level != Level::Hard && colony.has_baskets() && colony.can_serve()
    }
}
