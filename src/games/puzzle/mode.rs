//! The puzzle as a mode.

use serde::{Deserialize, Serialize};

use crate::{
    games::mail::{
        self, MailGame,
        board::MailBoard,
        text::{dated, share, share_exactly},
    },
    kit::{
        board::{Choice, Global, Intent, Menu, Page, Paragraph, keys_of},
        bot::Strategy,
        command::{Spec, spec, syntaxes},
        draw::{
            Sheet,
            theme::{GOLD, STRONG},
        },
        game::{
            Advice, AnyCommand, AnyRefusal, Applied, Attempt, Deal, Lang, Minigame, Progress,
            Restart, Scope, Tab, wrap,
        },
        mode::{
            Dealing, Fact, Feat, Figures, MedalTable, ModeSpec, OnScreen, Pane, Playable, Scoring,
            Spoils, pane, terms,
        },
        text::tr,
    },
    rules::{Amount, Date, Timestamp},
};

const STREET: Scope = Scope::Tab(Tab::Mail);
const SUNDAY: usize = 6;

const AGAIN: &[Spec<Restart>] =
    &[spec("mail again", "command-help-again", |_| Ok(Restart::Again(STREET)))];

pub static MODE: ModeSpec = ModeSpec {
    tabs: &[Tab::Mail],
    scoring: Scoring::EachTab,
    dealing: Dealing::LocalDate,
    days: None,
    commands: || syntaxes(mail::command::SPECS).into_iter().chain(syntaxes(AGAIN)).collect(),
    keys: keys_of::<MailBoard>,
    chapters: |_, _, lang| {
        let rules = ["puzzle-rule-week", "puzzle-rule-score", "puzzle-rule-streak"];
        vec![Page::new(title(lang), Paragraph::spaced(rules.map(|rule| tr!(lang, rule))))]
    },
    medals: || MEDALS.all().collect(),
    ..ModeSpec::USUAL
};

static ART: Sheet = Sheet::new(include_str!("../../../assets/puzzle/medals.sprites"));

static MEDALS: MedalTable<Puzzle> = MedalTable {
    scope: STREET,
    art: &ART,
    terms: &[
        terms("first-post", |puzzle, _| puzzle.is_perfect()),
        terms("sunday-best", |puzzle, _| puzzle.is_perfect() && puzzle.date().weekday() == SUNDAY),
    ],
};

fn title(lang: Lang) -> String {
    tr!(lang, "common-mode-puzzle")
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Puzzle {
    deal: Deal,
    mail: MailGame,
    attempt: Attempt,
}

/// Only a damaged file has a seed that is no date, and its replay then differs.
fn date_of(deal: &Deal) -> Date {
    Date::of_seed(deal.seed).unwrap_or_default()
}

impl Puzzle {
    /// The deal's seed is the date.
    pub fn new(deal: Deal) -> Self {
        Self { mail: MailGame::of_date(date_of(&deal)), attempt: Attempt::on(deal.seed), deal }
    }

    fn date(&self) -> Date {
        date_of(&self.deal)
    }

    fn view(&self) -> mail::View {
        mail::View { is_practice: self.attempt.practice.is_practice(), ..self.mail.view() }
    }

    fn is_perfect(&self) -> bool {
        self.mail.progress().score >= Amount::whole(100)
    }
}

impl Playable for Puzzle {
    fn deal(&self) -> &Deal {
        &self.deal
    }

    fn check(&self, command: &AnyCommand) -> Result<(), AnyRefusal> {
        Ok(self.mail.check(command.own()?)?)
    }

    fn apply(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        wrap(self.mail.apply(command.own()?, now))
    }

    fn pane(&self, _: Tab) -> Box<dyn Pane> {
        pane::<MailBoard>(self.view())
    }

    fn progress(&self, tab: Tab) -> Option<Progress> {
        (tab == Tab::Mail).then(|| self.mail.progress())
    }

    fn end_day(&self, _: Tab) -> Option<AnyCommand> {
        Some(MailGame::END_DAY.into())
    }

    /// No day follows this one, so to end it with letters left is to give up.
    fn before_dusk(&self, tab: Tab, lang: Lang) -> Option<Menu<AnyCommand>> {
        let undone = Some(self.pane(tab).undone(lang)).filter(|lines| !lines.is_empty())?;
        let menu = Menu { intro: undone, ..Menu::new(tr!(lang, "puzzle-give-up-title")) };
        let menu = menu.intro(tr!(lang, "puzzle-give-up-cost"));
        let menu = menu.choice(tr!(lang, "screen-keep-playing"), Choice::Close);
        Some(menu.command(tr!(lang, "puzzle-give-up-confirm"), MailGame::END_DAY))
    }

    /// An empty sack needs no key to end the day.
    fn forced_move(&self) -> Option<AnyCommand> {
        let street = self.mail.view();
        (street.puzzle.is_done() && !street.progress.over).then(|| MailGame::END_DAY.into())
    }

    fn attempt(&self, tab: Tab) -> Option<&Attempt> {
        (tab == Tab::Mail).then_some(&self.attempt)
    }

    fn attempt_mut(&mut self, tab: Tab) -> Option<&mut Attempt> {
        (tab == Tab::Mail).then_some(&mut self.attempt)
    }

    fn deal_as(&mut self, _: Tab, attempt: Attempt) -> Result<(), AnyRefusal> {
        self.mail = MailGame::of_date(self.date());
        self.attempt = attempt;
        Ok(())
    }

    fn moves(&self, _: Scope) -> Vec<AnyCommand> {
        self.mail.moves().into_iter().map(AnyCommand::from).collect()
    }

    fn spell_out(&self, shorthand: &AnyCommand) -> Result<AnyCommand, AnyRefusal> {
        shorthand.own::<mail::command::AskByName>()?.spell_out(&self.mail.view())
    }

    fn advise(&self, _: Scope) -> Option<Advice> {
        Some(self.mail.advice())
    }

    fn spoils(&self, _: Tab, moves: &[AnyCommand]) -> Spoils {
        let medals = MEDALS.won(self, &Feat { level: self.deal.level, moves });
        Spoils { medals, ..Spoils::default() }
    }

    fn last_words(&self, headline: String, figures: Figures, lang: Lang) -> Vec<String> {
        let lines = match figures {
            Figures::ForPeople => share(&self.view(), lang),
            Figures::ForScripts => share_exactly(&self.view(), lang),
        };
        lines.map_or(vec![headline], Vec::from)
    }
}

impl OnScreen for Puzzle {
    fn facts(&self, _: Tab, lang: Lang) -> Vec<Fact> {
        let date = Fact::new(dated(self.date(), lang), STRONG, tr!(lang, "puzzle-rule-week"));
        let practice = self.attempt.practice.is_practice().then(|| {
            Fact::new(tr!(lang, "screen-scores-helped"), GOLD, tr!(lang, "puzzle-explain-practice"))
        });
        [date].into_iter().chain(practice).collect()
    }

    fn label(&self, action: Global, lang: Lang) -> Option<String> {
        (action == Global::EndDay).then(|| tr!(lang, "puzzle-give-up"))
    }

    fn new_game(&self, _: Tab, lang: Lang) -> Option<Intent<AnyCommand>> {
        Some(Intent::Unavailable(tr!(lang, "puzzle-one-a-day")))
    }

    fn chapter(&self, _: Tab, lang: Lang) -> String {
        title(lang)
    }
}
