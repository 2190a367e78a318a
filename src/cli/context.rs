//! What every call starts from: the folders, the settings and the language.

use std::{path::Path, sync::Arc};

use super::{
    args::{Dealing, Playing},
    output::Failure,
};
use crate::{
    games::{Code, Mode},
    kit::{
        game::Level,
        mode::Dealing as Source,
        text::{Lang, Say, shortened, tr},
    },
    rules::{Date, Seed, content::Content},
    store::{self, Error, Folders, Opening, SlotName, packs, settings::Settings},
    terminal::environment,
};

pub struct Context {
    pub folders: Folders,
    pub settings: Settings,
    pub settings_errors: Vec<Error>,
    pub lang: Lang,
}

impl Context {
    pub fn new(data_dir: Option<&Path>, lang: Option<Lang>) -> Self {
        let folders = Folders::new(data_dir);
        let (settings, settings_errors) = Settings::load(&folders);
        let lang = lang.or(settings.language).unwrap_or_else(environment::locale);
        Self { folders, settings, settings_errors, lang }
    }

    pub fn failure(&self, error: Error) -> Failure {
        Failure::of_file(&error, self.lang)
    }

    pub fn content(&self, packs: &[impl AsRef<Path>]) -> Result<Arc<Content>, Failure> {
        packs::load(packs)
            .map_err(|errors| Failure::Refused(errors.iter().map(|it| it.say(self.lang)).collect()))
    }

    /// Only the campaign on normal has ranks.
    pub fn check_rank(&self, dealing: &Dealing, has_ranks: bool) -> Result<(), Failure> {
        let is_normal = dealing.level.is_none_or(|level| level == Level::Normal);
        if dealing.rank.is_some() && !(has_ranks && is_normal) {
            return Err(Failure::wrong_call(tr!(self.lang, "cli-rank-campaign")));
        }
        Ok(())
    }

    /// The puzzle is the same for everyone, so only a date chooses it.
    fn check_puzzle(
        &self,
        dealing: &Dealing,
        date: Option<Date>,
        is_puzzle: bool,
    ) -> Result<(), Failure> {
        let lang = self.lang;
        let today = environment::now().date();
        let has_own_deal = dealing.seed.is_some()
            || dealing.level.is_some_and(|level| level != Level::Normal)
            || !dealing.pack.is_empty();
        let mistake = match date {
            Some(_) if !is_puzzle => tr!(lang, "cli-date-puzzle"),
            Some(date) if date > today => tr!(lang, "cli-date-future", date, today),
            _ if is_puzzle && has_own_deal => tr!(lang, "cli-puzzle-deal"),
            _ => return Ok(()),
        };
        Err(Failure::wrong_call(mistake))
    }

    fn slot(&self, typed: &str) -> Result<SlotName, Failure> {
        store::slot_named(&self.folders, typed).ok_or_else(|| {
            let (value, advice) = (shortened(typed), tr!(self.lang, "cli-takes-slot"));
            Failure::wrong_call(tr!(self.lang, "cli-bad-value", value, option = "--slot", advice))
        })
    }

    pub fn opening(&self, options: Playing) -> Result<Opening, Failure> {
        let Some(typed) = options.code.clone() else { return self.opening_by_options(options) };
        let code = Code::read(&typed, environment::now().date(), environment::utc_date())
            .map_err(|mistake| Failure::wrong_call(mistake.say(self.lang)))?;
        let opening = self.opening_by_options(options)?;
        match opening.contradiction(&code.game()) {
            Some(option) => Err(Failure::wrong_call(tr!(self.lang, "share-bad-option", option))),
            None => Ok(opening.of_code(code)),
        }
    }

    fn opening_by_options(&self, options: Playing) -> Result<Opening, Failure> {
        let Playing { mode, dealing, date, players, slot, record, .. } = options;
        let mode =
            mode.or(dealing.rank.map(|_| Mode::RANKED)).or(date.map(|_| Mode::WITH_A_STREAK));
        let mode = mode.or(players.map(|_| Mode::WITH_RIVALS));
        if players.is_some() && !mode.is_some_and(Mode::has_rivals) {
            return Err(Failure::wrong_call(tr!(self.lang, "cli-players-duel")));
        }
        self.check_puzzle(&dealing, date, mode.is_some_and(Mode::keeps_a_streak))?;
        self.check_rank(&dealing, mode.is_some_and(Mode::has_ranks))?;
        let seed = dealing.seed.map(Seed).or(date.map(Date::seed));
        let is_another_date = |seed| seed != environment::spare_seed(mode);
        let is_daily = mode.is_some_and(|mode| mode.spec().dealing == Source::UtcDate);
        if is_daily && seed.is_some_and(is_another_date) {
            return Err(Failure::wrong_call(tr!(self.lang, "cli-daily-seed")));
        }
        let content =
            if dealing.pack.is_empty() { None } else { Some(self.content(&dealing.pack)?) };
        Ok(Opening {
            mode,
            seed,
            level: dealing.level,
            rank: dealing.rank,
            players,
            content,
            slot: slot.map(|typed| self.slot(&typed)).transpose()?,
            record,
            ..Opening::default()
        })
    }
}
