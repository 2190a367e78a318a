//! Carries out what `update` asks for.

use std::{sync::mpsc::Sender, thread};

use super::{Input, environment};
use crate::{
    app::{App, Effect, Msg},
    kit::text::{Say, printable},
    store::{
        self, Error, Folders, Opened, Opening, RecentSaves, Saver, SeenDeals, companion, kept,
        packs::{self, Shelf},
        puzzles, replays, scores, sheets, tips,
    },
};

pub struct Effects<'a> {
    pub folders: &'a Folders,
    pub inputs: Sender<Input>,
    pub saver: Option<Saver>,
    pub seen: Option<SeenDeals>,
    pub quit: bool,
    /// Work for other threads. It starts after the next frame, so as not to take the processor from it.
    pub waiting: Vec<Work>,
}

type Work = Box<dyn FnOnce() -> Msg + Send>;

impl Effects<'_> {
    /// The message that answers an effect at once, if any does.
    pub fn carry_out(&mut self, effect: Effect, app: &App) -> Result<Option<Msg>, Error> {
        let answer = match effect {
            Effect::Open(opening) => Some(self.open(&opening, app)?),
            Effect::ListSaves => Some(self.list_saves()),
            Effect::ListStorage => Some(Msg::Storage(kept::list(self.folders))),
            Effect::ReadPacks => Some(Msg::Packs(Shelf::read(self.folders))),
            Effect::SwitchPack(name, is_on) => {
                packs::switch(self.folders, &name, is_on)?;
                None
            }
            Effect::SaveBefore(exit) => {
                Some(Msg::SavedBefore(exit, self.saver.as_ref().map_or(Ok(()), Saver::flush)))
            }
            Effect::Export(sheet, path) => {
                Some(Msg::Outcome(sheets::export(&sheet, &path, app.shared.lang)))
            }
            Effect::Import(path) => Some(Msg::Imported(Box::new(sheets::read(&path)?))),
            Effect::Delete(files) => {
                // One file that is in use must not keep the others from being deleted.
                let outcomes: Vec<_> =
                    files.iter().map(|file| kept::delete(self.folders, file)).collect();
                outcomes.into_iter().collect::<Result<(), _>>()?;
                None
            }
            Effect::CloseGame => {
                self.close()?;
                None
            }
            Effect::WriteSetting(setting) => {
                app.shared.settings.write(setting)?;
                None
            }
            Effect::Save(save, outcomes) => {
                if let Some(saver) = &self.saver {
                    saver.submit(*save, outcomes, app.shared.lang);
                }
                None
            }
            Effect::NoteClock(clock) => {
                if let Some(saver) = &self.saver {
                    saver.note_clock(clock);
                }
                None
            }
            Effect::ReadScores => {
                self.once_saved(|folders| Msg::Scores(scores::read_all(folders)));
                None
            }
            Effect::ShowScores => {
                self.once_saved(|folders| Msg::ScoresToShow(scores::read_all(folders)));
                None
            }
            Effect::LookUp(sighting) => {
                let is_seen = self.seen.as_ref().is_some_and(|seen| seen.look_up(&sighting));
                is_seen.then_some(Msg::Seen(sighting.scope))
            }
            Effect::ReadPuzzles if self.saver.is_none() => {
                Some(Msg::Puzzles(puzzles::record(self.folders)))
            }
            Effect::ReadPuzzles => {
                self.once_saved(|folders| Msg::Puzzles(puzzles::record(folders)));
                None
            }
            Effect::NoteTip(tip) => {
                tips::note(self.folders, tip);
                None
            }
            Effect::ReadCompanion => Some(Msg::Companion(companion::read(self.folders))),
            Effect::TendCompanion(on_screen, deed) => {
                companion::tend(self.folders, on_screen, deed)?;
                None
            }
            Effect::ReadReplay(score) => Some(Msg::Replay(
                replays::of_score(self.folders, &score, app.shared.lang)?.map(Box::new),
            )),
            Effect::Copy(text) => {
                let _ = self.inputs.send(Input::Copy(text));
                None
            }
            Effect::FindPar(game, of) => {
                self.in_background(move || Msg::Par {
                    par: game.par(of.mode.tab_in(of.scope)),
                    of,
                });
                None
            }
            Effect::FindHint(question, ticket) => {
                self.in_background(move || Msg::Hint(question.think(), ticket));
                None
            }
            Effect::FindRivalMove(game, ticket) => {
                self.in_background(move || Msg::RivalMove(game.rival_move(), ticket));
                None
            }
            Effect::Repaint => {
                let _ = self.inputs.send(Input::Repaint);
                None
            }
            Effect::Suspend => {
                let _ = self.inputs.send(Input::Suspend);
                None
            }
            Effect::Quit => {
                self.quit = true;
                None
            }
        };
        Ok(answer)
    }

    fn open(&mut self, opening: &Opening, app: &App) -> Result<Msg, Error> {
        let spare = environment::spare_seed(opening.mode);
        let Opened { play, clock, saver, seen, notice, .. } =
            store::open(self.folders, opening, spare, environment::now(), app.shared.lang)?;
        let inputs = self.inputs.clone();
        saver.start(move |error| drop(inputs.send(Input::Msg(Msg::Saving(error)))));
        let (inputs, lang) = (self.inputs.clone(), app.shared.lang);
        saver.on_notice(move |it| drop(inputs.send(Input::Notice(printable(&it.say(lang))))));
        self.saver = Some(saver);
        self.seen = Some(seen);
        Ok(Msg::Opened { play: Box::new(play), clock, notice })
    }

    fn list_saves(&mut self) -> Msg {
        let RecentSaves { saves, are_all } = store::list_recent_saves(self.folders);
        if !are_all {
            let folders = self.folders.clone();
            self.in_background(move || Msg::AllSaves(store::list_saves(&folders)));
        }
        Msg::Saves { saves, daily: environment::utc_date() }
    }

    fn once_saved(&mut self, read: fn(&Folders) -> Msg) {
        let folders = self.folders.clone();
        let saver = self.saver.clone();
        self.in_background(move || {
            // A game that has just ended is to be counted. If it cannot be written, the writer says so.
            if let Some(saver) = saver {
                let _ = saver.flush();
            }
            read(&folders)
        });
    }

    fn in_background(&mut self, work: impl FnOnce() -> Msg + Send + 'static) {
        self.waiting.push(Box::new(work));
    }

    pub fn start_waiting_work(&mut self) {
        for work in self.waiting.drain(..) {
            let inputs = self.inputs.clone();
            thread::spawn(move || drop(inputs.send(Input::Msg(work()))));
        }
    }

    /// Waits for the last save.
    pub fn close(&mut self) -> Result<(), Error> {
        self.saver.take().map_or(Ok(()), |saver| saver.close())
    }
}
