//! The Elm model: a stack of screens and overlays, the messages that change it, and the effects that it asks for.

mod frame;
mod idle;
mod input;
mod layer;
mod message;
mod overlays;
mod screens;
#[cfg(test)]
mod screenshots;
mod stack;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod update;

use std::time::Duration;

use idle::IdleMotion;
use input::Gestures;
pub use layer::Launch;
use layer::{Kind, Layer, MIN_SIZE, Shared};
pub use message::{Effect, Msg};
use overlays::PageBox;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Position, Rect},
    widgets::{Clear, Widget},
};
use screens::{Title, Viewer};
pub use update::update;

use crate::{
    games::usual_keymap,
    kit::{
        board::{Global, Page},
        draw::{self, Marks, Prose, theme},
        mode::Target,
        text::{Say, tr},
    },
    play::Replay,
    store::{Error, settings::Settings},
};

type Ui<'a> = draw::Ui<'a, Target>;

pub struct App {
    /// Never empty. The last has the keyboard, and the last screen is drawn under it.
    stack: Vec<Box<dyn Layer>>,
    pub shared: Shared,
    /// What the last frame left for the mouse and the cursor.
    pub marks: Marks<Target>,
    /// Where the mouse is, until a key is pressed.
    pub pointer: Option<Position>,
    /// How many things the layers have asked for, which tells a click that acted from one that selected.
    changes_made: u64,
    gestures: Gestures,
    idle: IdleMotion,
}

impl App {
    /// `errors` are the mistakes found in the settings.
    pub fn new(launch: Launch, settings: Settings, errors: &[Error]) -> Self {
        let lang = launch.lang;
        let (keymap, faults) = usual_keymap().rebound(&settings.keys, lang);
        let mut mistakes: Vec<_> = errors.iter().map(|error| error.say(lang)).collect();
        for (line, cause) in faults {
            let place = format!("{}:{line}", settings.path.display());
            mistakes.push(tr!(lang, "file-trouble", place, cause));
        }
        let mut stack: Vec<Box<dyn Layer>> = vec![Box::new(Title::default())];
        if !mistakes.is_empty() {
            let title = tr!(lang, "screen-settings-mistakes");
            stack.push(Box::new(PageBox(Page::of_sentences(title, mistakes))));
        }
        let effects = if launch.straight_in {
            vec![Effect::Open(launch.opening.clone())]
        } else {
            Title::effects()
        };
        Self {
            stack,
            shared: Shared::new(launch, settings, keymap, effects),
            marks: Marks::default(),
            pointer: None,
            changes_made: 0,
            gestures: Gestures::default(),
            idle: IdleMotion::default(),
        }
    }

    /// With a replay in the title's place.
    pub fn watching(mut self, replay: Replay) -> Self {
        self.stack[0] = Box::new(Viewer::new(replay, self.shared.lang));
        self.shared.effects.clear();
        self
    }

    /// What is still to be done before the first frame.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.shared.effects)
    }

    fn has_idle_motion(&self) -> bool {
        self.shared.settings.animations && self.shared.is_watched()
    }

    /// How long until the screen changes by itself. None while it is at rest.
    pub fn next_change(&self) -> Option<Duration> {
        let idle = self.idle.next_beat().filter(|_| self.has_idle_motion());
        let changes = [self.screen().next_change(&self.shared), idle, self.gestures.next_change()];
        changes.into_iter().flatten().min()
    }

    /// Draws one frame, and returns what its widgets left for the mouse and the cursor.
    pub fn draw(&self, buf: &mut Buffer) -> Marks<Target> {
        let ui = Ui::new(self.shared.voice(), self.shared.look(), self.idle.beat(), self.pointer);
        let area = buf.area;
        if self.shared.is_too_small() {
            draw_too_small(&ui, area, buf);
        } else {
            self.screen().draw(&self.shared, &ui, area, buf);
            self.draw_overlay(&ui, area, buf);
            self.draw_remark(area, buf);
            if let Some(warning) = self.shared.unsaved_warning() {
                // It hides only the top of a tab's picture, or else the header over an overlay.
                let height = if self.overlay().is_some() { 1 } else { 2 };
                frame::draw_banner(&warning, theme::BAD, Rect { height, ..area }, buf);
            }
        }
        theme::paint(buf, ui.look);
        if ui.look.ascii {
            frame::simplify(buf);
        }
        ui.finish()
    }

    fn draw_overlay(&self, ui: &Ui, screen: Rect, buf: &mut Buffer) {
        let Some(overlay) = self.overlay() else { return };
        let [_, below_header] = frame::split_header(screen);
        ui.cover(below_header);
        // The messages and the advice are about the tab, which no longer has the keys.
        if self.screen().has_a_header() {
            Clear.render(frame::split_bottom(screen, frame::GUIDE_ROWS + 1)[1], buf);
        }
        if overlay.kind() != Kind::Cover && !overlay.needs_the_screen() {
            frame::hush(below_header, buf);
        }
        let verdict = self.screen().verdict(&self.shared).filter(|_| overlay.kind() == Kind::Cover);
        let mut hints = overlay.hints(&self.shared);
        if verdict.is_some() {
            hints.insert(hints.len().saturating_sub(1), ui.voice.hint(Global::Share).minor());
        }
        let mut area = frame::draw_hints(ui, &hints, below_header, buf);
        if let Some(verdict) = verdict {
            area = frame::draw_banner(&verdict, theme::GOLD, area, buf);
        }
        overlay.draw(&self.shared, ui, area, buf);
    }

    /// A game says it in place of its advice. Anything else has the row over its hints.
    fn draw_remark(&self, area: Rect, buf: &mut Buffer) {
        let Some(remark) = self.shared.remark.as_ref().filter(|_| self.top().game().is_none())
        else {
            return;
        };
        let [header, _] = frame::split_header(area);
        let [above_hints, _] = frame::split_bottom(area, 1);
        // That row may be the one being typed in.
        let place = if self.is_typing() { header } else { above_hints };
        frame::draw_banner(remark, theme::WATER, place, buf);
    }
}

fn draw_too_small(ui: &Ui, area: Rect, buf: &mut Buffer) {
    let (width, height) = MIN_SIZE;
    let notice =
        tr!(ui.lang, "screen-too-small", columns = area.width, rows = area.height, width, height);
    let middle = area.centered(Constraint::Max(40), Constraint::Max(6));
    Prose::new(notice, theme::STRONG).render(middle, buf);
}
