//! The campaign and the daily campaign as modes.

mod captions;
mod hall;
mod medals;
mod on_screen;
mod replies;
#[cfg(test)]
mod tests;

use std::any::Any;

use super::{
    board,
    bot::{self, Habit, Style, Tally},
    command,
    game::{Bend, Campaign, Command, Ending, Refusal},
    text::{self, at_a_glance, law_name, rank_name},
};
use crate::{
    games::{
        colony::{self, board::ColonyBoard},
        mail::{self, board::MailBoard},
        minigames::{
            self,
            mode::{keys, plain_pane},
        },
    },
    kit::{
        board::{Menu, Page},
        bot::Bot,
        game::{
            Advice, AnyCommand, AnyEvent, AnyRefusal, Applied, Attempt, Deal, Lang, Minigame,
            Progress, RULES, Rank, Restart, Say, Scope, Tab,
        },
        json::{Answer, Data, data},
        mode::{
            Dealing, Feat, Figures, ModeSpec, Pane, Playable, RankRule, Report, Scoring, Setback,
            Simulation, Spoils, Trial, Twist, pane,
        },
        text::{Length, game_title},
    },
    rules::{Amount, Keyword, Name, Timestamp, hero::Sheet},
};

/// What the campaign and the daily have in common.
const TEN_NIGHTS: ModeSpec = ModeSpec {
    scoring: Scoring::WholeTown,
    shares_secrets: true,
    clock: Some(Scope::Town),
    commands: command::all,
    keys,
    name_of: |word, lang| {
        Ending::find(word.as_str()).map_or_else(|| law_name(word, lang), |ending| ending.say(lang))
    },
    ..ModeSpec::USUAL
};

pub static MODE: ModeSpec = ModeSpec {
    ranks: Some(rank_rule),
    chapters,
    medals: || medals::MEDALS.all().collect(),
    simulations: &[Simulation {
        name: "campaign",
        twists: &[Twist::Without, Twist::Habit],
        habits: || Habit::ALL.iter().map(|habit| habit.keyword()).collect(),
        run: simulate,
    }],
    ..TEN_NIGHTS
};

pub static DAILY: ModeSpec = ModeSpec { dealing: Dealing::UtcDate, ..TEN_NIGHTS };

fn rank_rule(rank: Rank, lang: Lang) -> Option<RankRule> {
    let id = &Bend::up_to(rank).last()?.law.id;
    Some(RankRule { name: rank_name(id, lang), in_full: text::rank_rule(id, lang) })
}

fn chapters(open: Option<&dyn Playable>, deal: &Deal, lang: Lang) -> Vec<Page> {
    let open = open.and_then(|game| (game as &dyn Any).downcast_ref::<Campaign>());
    board::chapters(&open.map_or_else(|| Campaign::new(deal.clone()).view(), Campaign::view), lang)
}

fn simulate(trial: &Trial) -> Result<Report, Setback> {
    let habit = trial.habit.map(|word| Habit::find(word).ok_or(Setback::Unknown(Twist::Habit)));
    let style = Style { without: trial.without, habit: habit.transpose()? };
    let records = trial.play_all(|deal| bot::play(trial.bot, deal, style))?;
    let results = records.iter().map(|record| record.progress).collect();
    let report = Report::plain(game_title(Scope::Town, trial.lang), results);
    Ok(Report { data: Some(data(&Tally::of(&records))), ..report })
}

impl Campaign {
    /// It also shows what the pets give the town.
    pub fn colony_view(&self) -> colony::View {
        let mut colony = colony::View { in_campaign: true, ..self.games().colony.view() };
        captions::add_mascots(&mut colony, &self.view());
        colony
    }

    /// It also shows which letter is the hard one.
    fn mail_view(&self) -> mail::View {
        let mut street = self.games().mail.view();
        captions::add_commission(&mut street, &self.view());
        street
    }
}

impl Playable for Campaign {
    fn deal(&self) -> &Deal {
        &self.deal
    }

    fn check(&self, command: &AnyCommand) -> Result<(), AnyRefusal> {
        Campaign::check(self, command)
    }

    fn apply(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        Campaign::apply(self, command, now)
    }

    fn pane(&self, tab: Tab) -> Box<dyn Pane> {
        match tab {
            Tab::Hero | Tab::Arena => plain_pane(self.games(), tab),
            Tab::Colony => pane::<ColonyBoard>(Some(self.colony_view())),
            Tab::Mail => pane::<MailBoard>(self.mail_view()),
        }
    }

    fn progress(&self, _: Tab) -> Option<Progress> {
        Some(Campaign::progress(self))
    }

    fn end_day(&self, _: Tab) -> Option<AnyCommand> {
        Some(Command::Next.into())
    }

    fn undo(&self) -> Option<AnyCommand> {
        Campaign::undo(self)
    }

    fn before_dusk(&self, _: Tab, lang: Lang) -> Option<Menu<AnyCommand>> {
        board::checklist(&self.view(), |tab| self.pane(tab).undone(lang), lang).map(Menu::wrapped)
    }

    fn attempt(&self, _: Tab) -> Option<&Attempt> {
        Some(&self.attempt)
    }

    fn attempt_mut(&mut self, _: Tab) -> Option<&mut Attempt> {
        Some(&mut self.attempt)
    }

    fn deal_as(&mut self, _: Tab, attempt: Attempt) -> Result<(), AnyRefusal> {
        self.start(attempt);
        Ok(())
    }

    fn may_restart(&self, restart: &Restart) -> Result<(), AnyRefusal> {
        if self.daily && matches!(restart, Restart::New(_)) {
            return Err(Refusal::OneDailyADay.into());
        }
        if Campaign::progress(self).over { Ok(()) } else { Err(Refusal::NotOver.into()) }
    }

    fn moves(&self, scope: Scope) -> Vec<AnyCommand> {
        Campaign::moves(self, scope)
    }

    fn advise(&self, scope: Scope) -> Option<Advice> {
        Some(bot::advise(self, scope))
    }

    /// The planner's score on the same deal. Its seed no longer deals a game of older rules.
    fn par(&self, _: Tab) -> Option<Amount> {
        let attempt = Some(&self.attempt).filter(|attempt| attempt.rules == RULES)?;
        let deal = Deal { seed: attempt.seed, ..self.deal.clone() };
        bot::play(Bot::Planner, &deal, Style::default()).ok().map(|record| record.progress.score)
    }

    fn spoils(&self, _: Tab, moves: &[AnyCommand]) -> Spoils {
        let view = self.view();
        let feat = Feat { level: self.deal.level, moves };
        Spoils {
            ending: view.ending().map(|ending| Name::literal(ending.keyword())),
            charters: view.council.scroll.charters.iter().map(|it| it.law.id.clone()).collect(),
            medals: if view.is_won() { medals::MEDALS.won(self, &feat) } else { vec![] },
            pets: self.games().colony.view().grown_pets(),
        }
    }

    fn last_words(&self, headline: String, _: Figures, lang: Lang) -> Vec<String> {
        vec![headline, at_a_glance(&self.view(), lang)]
    }

    fn show(&self, scope: Scope, length: Length, lang: Lang) -> Result<Answer, AnyRefusal> {
        let Scope::Tab(tab) = scope else { return Ok(Answer::of(&self.view(), length, lang)) };
        Ok(self.show_a_tab(tab, length, lang))
    }

    fn spell_out(&self, shorthand: &AnyCommand) -> Result<AnyCommand, AnyRefusal> {
        minigames::command::spell_out(shorthand, self.games())
    }

    fn reply(&self, events: &[AnyEvent], _: Lang) -> Option<Data> {
        colony::json::reply(events)
    }

    fn export_hero(&self) -> Result<Sheet, AnyRefusal> {
        Ok(self.games().hero.sheet())
    }

    fn date_journal(&mut self, now: Timestamp) {
        Campaign::date_journal(self, now);
    }
}
