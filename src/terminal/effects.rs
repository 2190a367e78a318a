//! Carries out what `update` asks for.

use std::{sync::mpsc::Sender, thread};

use super::{Input, environment};
use crate::{
    app::{App, Effect, Msg},
    games::modes::bot as bots,
    kit::{game::Mode, text::Say},
    store,
    store::{Error, Folders, Opened, Opening, Saver, scores, sheets},
};

pub struct Effects<'a> {
    pub folders: &'a Folders,
    pub inputs: Sender<Input>,
    pub saver: Option<Saver>,
    /// Whether the saver's thread is still waiting for the first frame.
    pub unstarted: bool,
    pub quit: bool,
}

impl Effects<'_> {
    /// The message that answers an effect at once, if any does.
    pub fn carry_out(&mut self, effect: Effect, app: &App) -> Result<Option<Msg>, Error> {
        match effect {
            Effect::Open(opening) => return self.open(&opening, app).map(Some),
            Effect::ListSaves => {
                let saves = store::list_saves(self.folders);
                let daily = environment::spare_seed(Some(Mode::Daily));
                return Ok(Some(Msg::Saves { saves, daily }));
            }
            Effect::SaveBefore(exit) => {
                let saved = self.saver.as_ref().map_or(Ok(()), Saver::flush);
                return Ok(Some(Msg::SavedBefore(exit, saved)));
            }
            Effect::CloseGame => {
                self.close()
                    .or_else(|error| {
                        self.inputs.send(Input::Msg(Msg::Outcome(Err(error.say(app.lang)))))
                    })
                    .ok();
                return self.carry_out(Effect::ListSaves, app);
            }
            Effect::Export(game, path) => {
                return Ok(Some(Msg::Outcome(sheets::export(&game, &path, app.lang))));
            }
            Effect::Import(path) => {
                return sheets::import(&path).map(|command| Some(Msg::Imported(command)));
            }
            Effect::WriteSetting(setting) => app.settings.write(setting)?,
            Effect::Save(save, scores) => {
                self.saver.iter().next().map_or((), |saver| saver.submit(*save, scores, app.lang))
            }
            Effect::NoteClock(clock) => self.saver.iter().for_each(|saver| saver.note_clock(clock)),
            Effect::ReadScores => {
                let folders = self.folders.clone();
                let saver = self.saver.clone();
                self.in_background(move || {
                    // A game that has just ended is to be among them. If it cannot be written, the writer says so.
                    saver.inspect(|saver| drop(saver.flush()));
                    Msg::Scores(scores::read_all(&folders))
                });
            }
            Effect::FindPar(game, of) => {
                self.in_background(move || Msg::Par { par: bots::par(&game, of.scope), of })
            }
            Effect::Repaint => _ = self.inputs.send(Input::Repaint),
            Effect::Suspend => _ = self.inputs.send(Input::Suspend),
            Effect::Quit => self.quit = true,
        }
        Ok(None)
    }

    fn open(&mut self, opening: &Opening, app: &App) -> Result<Msg, Error> {
        let spare = environment::spare_seed(opening.mode);
        let Opened { play, clock, saver, notice, .. } =
            store::open(self.folders, opening, spare, environment::now(), app.lang)?;
        self.unstarted = true;
        self.saver = Some(saver);
        Ok(Msg::Opened { play: Box::new(play), clock, notice })
    }

    pub fn start_saving(&mut self) {
        if let Some(saver) = self.saver.as_ref().filter(|_| std::mem::take(&mut self.unstarted)) {
            let inputs = self.inputs.clone();
            saver.start(move |error| drop(inputs.send(Input::Msg(Msg::Saving(error)))));
        }
    }

    fn in_background(&self, work: impl FnOnce() -> Msg + Send + 'static) {
        let inputs = self.inputs.clone();
        thread::spawn(move || drop(inputs.send(Input::Msg(work()))));
    }

    /// Waits for the last save.
    pub fn close(&mut self) -> Result<(), Error> {
        self.saver.take().map_or(Ok(()), |saver| saver.close())
    }
}
