//! What every call starts from: the folders, the settings and the language.

use std::{path::Path, sync::Arc};

use super::{
    args::{Dealing, Playing},
    output::Failure,
};
use crate::{
    kit::{
        game::{Level, Mode},
        text::{Lang, Say, tr},
    },
    rules::{Seed, content::Content},
    store::{Error, Folders, Opening, packs, settings::Settings},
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
    pub fn check_rank(&self, dealing: &Dealing, is_campaign: bool) -> Result<(), Failure> {
        let is_normal = dealing.level.is_none_or(|level| level == Level::Normal);
        if dealing.rank.is_some() && !(is_campaign && is_normal) {
            return Err(Failure::wrong_call(tr!(self.lang, "cli-rank-campaign")));
        }
        Ok(())
    }

    pub fn opening(&self, options: Playing) -> Result<Opening, Failure> {
        let Playing { mode, dealing, slot, record } = options;
        let mode = mode.or(dealing.rank.map(|_| Mode::Campaign));
        self.check_rank(&dealing, mode == Some(Mode::Campaign))?;
        let seed = dealing.seed.map(Seed);
        let is_another_date = |seed| seed != environment::spare_seed(mode);
        if mode == Some(Mode::Daily) && seed.is_some_and(is_another_date) {
            return Err(Failure::wrong_call(tr!(self.lang, "cli-daily-seed")));
        }
        let content =
            if dealing.pack.is_empty() { None } else { Some(self.content(&dealing.pack)?) };
        Ok(Opening {
            mode,
            seed,
            level: dealing.level,
            rank: dealing.rank,
            content,
            slot,
            record,
            ..Opening::default()
        })
    }
}
