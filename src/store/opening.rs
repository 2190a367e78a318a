//! Resumes a save or starts a game, as the player's options ask.

use std::{path::PathBuf, sync::Arc};

use super::{Cause, Error, Folders, Save, SavedClock, Saver, SlotName, replays, slot::Slot};
use crate::{
    games::Game,
    kit::{
        game::{Deal, Level, Mode},
        text::Lang,
    },
    play,
    play::{Play, Recording, Replay},
    rules::{Seed, Timestamp, content::Content},
};

/// What the player asked for. Whatever is left out comes from the save, or else is the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opening {
    pub mode: Option<Mode>,
    pub seed: Option<Seed>,
    pub level: Option<Level>,
    pub content: Option<Arc<Content>>,
    pub slot: Option<SlotName>,
    pub record: Option<PathBuf>,
    /// On screen a game always saves, and the workshop starts with its sample.
    pub on_screen: bool,
    /// Start a new game even where the save could be resumed.
    pub afresh: bool,
}

pub struct Opened {
    pub play: Play,
    pub clock: Option<SavedClock>,
    pub saver: Saver,
    pub resumed: bool,
    pub notice: Option<Error>,
}

impl Opening {
    /// Without what a save decides for itself.
    pub fn for_a_save(&self) -> Self {
        Self { record: self.record.clone(), on_screen: self.on_screen, ..Self::default() }
    }

    /// Without what could only apply to one game.
    pub fn for_another_game(&self) -> Self {
        Self { content: self.content.clone(), on_screen: self.on_screen, ..Self::default() }
    }

    fn contradiction(&self, game: &Game) -> Option<&'static str> {
        let deal = game.deal();
        let options = [
            ("--mode", self.mode.is_some_and(|mode| mode != game.mode())),
            ("--seed", self.seed.is_some_and(|seed| seed != deal.seed)),
            ("--level", self.level.is_some_and(|level| level != deal.level)),
            ("--pack", self.content.as_ref().is_some_and(|content| *content != deal.content)),
        ];
        options.into_iter().find_map(|(option, differs)| differs.then_some(option))
    }
}

/// `spare` is the seed of a new game when none was asked for: a random one, or the daily's.
pub fn open(
    folders: &Folders,
    asked: &Opening,
    spare: Seed,
    now: Timestamp,
    lang: Lang,
) -> Result<Opened, Error> {
    let mode = asked.mode.unwrap_or(Mode::Workshop);
    let seed = asked.seed.unwrap_or(spare);
    if let Some(record) = &asked.record {
        replays::require_replaceable(record)?;
    }
    let name =
        asked.slot.clone().or_else(|| asked.on_screen.then(|| SlotName::of_mode(mode, seed)));
    let mut slot = name.map(|name| Slot::open(folders, name)).transpose()?;
    let (save, notice) = slot.as_mut().map_or(Ok((None, None)), |slot| resume(slot, asked, now))?;

    let resumed = save.is_some();
    let clock = save.as_ref().and_then(|save| save.clock);
    let play = save.map(|save| Play::new(save.game, save.recording)).unwrap_or_else(|| {
        let content = asked.content.clone().unwrap_or_else(Content::builtin);
        let mut game =
            Game::new(mode, Deal { seed, level: asked.level.unwrap_or(Level::Normal), content });
        if asked.on_screen && mode == Mode::Workshop {
            play::furnish(&mut game, now);
        }
        Play::new(game, Recording::new(now))
    });
    // Written at once, so that a path that cannot take it is known before any play.
    if let Some(record) = &asked.record {
        replays::write(record, &Replay::new(play.game(), play.recording().clone(), lang))?;
    }
    let unsaved = !resumed || notice.is_some();
    let saver = Saver::new(
        folders.clone(),
        slot,
        asked.record.clone(),
        Save::of(&play, clock, now),
        unsaved,
        lang,
    );
    Ok(Opened { play, clock, saver, resumed, notice })
}

fn resume(
    slot: &mut Slot,
    asked: &Opening,
    now: Timestamp,
) -> Result<(Option<Save>, Option<Error>), Error> {
    let (save, notice) = match slot.load() {
        Ok(None) => return Ok((None, None)),
        Ok(Some((save, notice))) => (Some(save), notice),
        Err(Error { cause: Cause::Unrecoverable { .. }, .. }) if asked.afresh => (None, None),
        Err(error) => return Err(error),
    };
    match save.as_ref().map(|save| asked.contradiction(&save.game)) {
        Some(None) if !asked.afresh => return Ok((save, notice)),
        Some(Some(option)) if asked.slot.is_some() && !asked.afresh => {
            return Err(Cause::Contradicts { option }.in_file(&slot.path()));
        }
        _ => {}
    }
    // A finished game lives on in its score and its replay.
    if notice.is_none() && save.as_ref().is_some_and(|save| save.game.is_finished()) {
        return Ok((None, None));
    }
    // The good copy of a restored save is still only the backup.
    if let (Some(save), Some(_)) = (&save, &notice) {
        slot.write(save)?;
    }
    let archive = slot.archive(now)?.to_string();
    Ok((None, Some(Cause::Archived { slot: archive }.in_file(&slot.path()))))
}
