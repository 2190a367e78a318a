//! Opens the game, and starts saving it.

use crate::{
    cli::{
        context::Context,
        output::{Failure, warn},
    },
    kit::{
        game::{Practice, Scope},
        text::{Lang, Say, tr},
    },
    store::{self, Cause, Error, Opened, Opening, Saver},
    terminal::{self, environment},
};

/// When another copy of the game has the usual slot, `opening` is changed to play without it.
pub fn open(opening: &mut Opening, context: &Context) -> Result<Opened, Failure> {
    let lang = context.lang;
    let spare = environment::spare_seed(opening.mode);
    let opened = match store::open(&context.folders, opening, spare, environment::now(), lang) {
        Err(Error { cause: Cause::Locked, .. })
            if opening.at_a_prompt && opening.slot.is_none() =>
        {
            warn(&tr!(lang, "cli-unsaved"));
            opening.at_a_prompt = false;
            return open(opening, context);
        }
        opened => opened.map_err(|error| context.failure(error))?,
    };
    if let Some(notice) = &opened.notice {
        warn(&notice.say(lang));
    }
    if opened.resumed && opening.at_a_prompt {
        warn(&tr!(lang, "cli-resumed"));
    }
    if !opened.resumed && opening.seed.is_none() && !opened.play.game().mode().is_guided() {
        warn(&tr!(lang, "cli-seed", seed = opened.play.game().deal().seed));
    }
    if let Some(code) = opening.code {
        warn(&code.say(lang));
    }
    let is_seen = opened.play.game().earnings(Scope::Town).practice == Practice::SEEN;
    if is_seen && !opened.resumed && has_a_slot(opening) {
        warn(&tr!(lang, "common-cost-seen"));
    }
    if !opened.resumed
        && opening.content.is_some()
        && has_a_slot(opening)
        && opened.play.game().mode().is_scored()
    {
        warn(&tr!(lang, "common-cost-packs"));
    }
    Ok(opened)
}

pub fn has_a_slot(opening: &Opening) -> bool {
    opening.slot.is_some() || opening.at_a_prompt
}

pub fn keep_saving(saver: &Saver, lang: Lang) {
    saver.on_notice(move |notice| warn(&notice.say(lang)));
    saver.start(move |error| match error {
        Some(error) => warn(&tr!(lang, "file-not-saving", error)),
        None => warn(&tr!(lang, "file-saving-resumed")),
    });
}

/// A signal leaves the game saved, and the terminal as the prompt found it.
pub fn prepare_for_signals(saver: Option<Saver>, is_prompting: bool, lang: Lang) {
    if saver.is_none() && !is_prompting {
        return;
    }
    let restore_terminal = is_prompting.then(terminal::remember_line_settings);
    terminal::before_dying(move || {
        if let Some(Err(error)) = saver.map(|saver| saver.close()) {
            warn(&error.say(lang));
        }
        if let Some(restore) = restore_terminal {
            restore();
        }
    });
}
