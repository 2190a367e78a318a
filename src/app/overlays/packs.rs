//! The folder's packs, each on or off, with what the selected one adds or its mistakes.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::page::PageBox;
use crate::{
    app::{
        Ui,
        frame::{USUAL_WIDTH, draw_box},
        layer::{Heard, Layer, Shared, end_of},
        message::Effect,
    },
    kit::{
        board::{Direction, Global, InMenu, KeyHint, Page, cycled},
        draw::{
            Prose, Rows,
            theme::{BAD, FAINT, GOOD, PLAIN},
        },
        mode::Target,
        text::{Lang, Say, fit, printable, tr},
    },
    rules::content::Flaw,
    store::{Cause, Error, packs::Shelved},
};

const MOST_ROWS: usize = 8;
const NAME_WIDTH: usize = 36;

#[derive(Default)]
pub struct PacksBox {
    selected: usize,
}

fn mistake(error: &Error, lang: Lang) -> String {
    match error.line {
        Some(line) => tr!(lang, "pack-at-line", line, cause = error.cause),
        None => error.cause.say(lang),
    }
}

fn row(pack: &Shelved, lang: Lang) -> Line<'static> {
    let state = match &pack.reading {
        _ if !pack.is_on => Span::styled(tr!(lang, "pack-off"), FAINT),
        Ok(_) => Span::styled(tr!(lang, "pack-on"), GOOD),
        Err(mistakes) => Span::styled(tr!(lang, "pack-mistakes", count = mistakes.len()), BAD),
    };
    Line::from_iter([Span::raw(fit(&printable(&pack.name), NAME_WIDTH) + " "), state])
}

impl PacksBox {
    /// The folder may have changed under the cursor.
    fn place(&self, shared: &Shared) -> usize {
        self.selected.min(shared.shelf.packs.len().saturating_sub(1))
    }

    fn pack<'a>(&self, shared: &'a Shared) -> Option<&'a Shelved> {
        shared.shelf.packs.get(self.place(shared))
    }

    fn switch(&self, shared: &mut Shared) {
        let switch = self.pack(shared).map(|it| Effect::SwitchPack(it.name.clone(), !it.is_on));
        shared.effects.extend(switch.into_iter().chain([Effect::ReadPacks]));
    }
}

impl Layer for PacksBox {
    fn hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let (voice, lang) = (shared.voice(), shared.lang);
        let Some(pack) = self.pack(shared) else {
            let again = voice.hint_as(InMenu::Choose, tr!(lang, "pack-look-again"));
            return vec![again, voice.hint(Global::Back)];
        };
        let switch = tr!(lang, if pack.is_on { "pack-switch-off" } else { "pack-switch-on" });
        let mut hints = vec![voice.arrows(&[Global::Up, Global::Down], tr!(lang, "screen-move"))];
        if pack.reading.is_ok() {
            hints.push(voice.hint_as(InMenu::Choose, switch));
        } else {
            hints.push(voice.arrows(&[Global::Left, Global::Right], switch));
            hints.push(voice.hint_as(InMenu::Choose, tr!(lang, "pack-see-mistakes")));
        }
        hints.push(voice.hint(Global::Back));
        hints
    }

    fn step(&mut self, direction: Direction, shared: &mut Shared) {
        if direction.is_vertical() {
            let count = shared.shelf.packs.len();
            self.selected = cycled(self.place(shared), direction.sign(), count);
        } else {
            self.switch(shared);
        }
    }

    fn jump(&mut self, towards: Direction, shared: &mut Shared) {
        self.selected = end_of(shared.shelf.packs.len(), towards);
    }

    fn confirm(&mut self, shared: &mut Shared) -> Heard {
        if let Some(Shelved { name, reading: Err(mistakes), .. }) = self.pack(shared) {
            let lines = mistakes.iter().map(|error| mistake(error, shared.lang));
            let page = Page::of_sentences(printable(name), lines);
            shared.open(PageBox(page));
        } else {
            self.switch(shared);
        }
        Heard::Yes
    }

    fn click(&mut self, target: &Target, shared: &mut Shared) {
        match *target {
            Target::Row(row) if row == self.place(shared) => _ = self.confirm(shared),
            Target::Row(row) => self.selected = row,
            _ => {}
        }
    }

    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let (packs, lang) = (&shared.shelf.packs, ui.lang);
        let listed = packs.len().min(MOST_ROWS) as u16;
        let heights = [listed, listed.min(1), 4, 4];
        let inside =
            draw_box(&tr!(lang, "pack-title"), USUAL_WIDTH, heights.iter().sum(), area, buf);
        let [list, _, about, folder] =
            Layout::vertical(heights.map(Constraint::Length)).areas(inside);

        let rows = Rows::new(ui, packs.len(), |index| row(&packs[index], lang));
        rows.selected(self.place(shared)).on_click(Target::Row).render(list, buf);
        let prose = match self.pack(shared).map(|pack| &pack.reading) {
            None => Prose::new(tr!(lang, "pack-none"), PLAIN),
            Some(Ok(tally)) => Prose::new(tr!(lang, "pack-adds", tally), PLAIN),
            Some(Err(errors)) => {
                // A key is often missing only because it is misspelt, and that mistake says more.
                let is_vague =
                    |it: &&Error| matches!(it.cause, Cause::Flaw(Flaw::MissingKey { .. }));
                let first = errors.iter().min_by_key(is_vague);
                Prose::new(first.map(|it| mistake(it, lang)).unwrap_or_default(), BAD)
            }
        };
        prose.render(about, buf);
        let path = shared.shelf.folder.say(lang);
        Prose::new(tr!(lang, "pack-folder", path), FAINT).render(folder, buf);
    }
}
