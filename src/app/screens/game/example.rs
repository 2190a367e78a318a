//! Following a guided example, in a scratch game.

use super::GameScreen;
use crate::{
    app::{
        layer::{Shared, Task},
        overlays::PageBox,
        screens::{examples, table::Tone},
    },
    games::{Game, Mode},
    kit::{
        board::{InExample, Page},
        game::{Deal, Level},
        mode::Guide,
        text::tr,
    },
    play::{Play, Recording},
    rules::content::Content,
    store::Pace,
};

impl GameScreen {
    pub fn example(mode: Mode, index: usize, shared: &Shared) -> Self {
        let example = &(mode.spec().examples)()[index];
        let deal = Deal::new(example.seed, Level::Normal, Content::builtin());
        let play = Play::new(Game::new(mode, deal), Recording::new(shared.now));
        let mut screen = Self::new(play, example.tab, Pace::Manual, None);
        screen.table.tell(example.title(shared.lang), Tone::Tip);
        Self { is_scratch: true, guide: Some(Guide::new(example)), ..screen }
    }

    /// The menu opens on the example after the one being followed, or else on the first for the open tab.
    pub(super) fn offer_examples(&self, shared: &mut Shared) {
        let mut menu = examples::menu(shared.lang);
        if self.is_scratch {
            menu = menu.command(tr!(shared.lang, "example-leave"), Task::CloseScreen);
        }
        let mut all = examples::all().map(|(.., example)| example);
        let place = match &self.guide {
            Some(guide) => all.position(|it| it.id == guide.example.id).map(|place| place + 1),
            None => all.position(|it| it.tab == self.table.tab),
        };
        menu.selected = place.unwrap_or(0);
        shared.open_menu(menu);
    }

    pub(super) fn in_example(&mut self, action: InExample, shared: &mut Shared) {
        let Some(guide) = self.guide.take() else { return };
        match action {
            InExample::Step => self.take_step(guide, shared),
            InExample::TakeOver => {
                self.table.tell(tr!(shared.lang, "example-taken-over"), Tone::Tip)
            }
        }
    }

    fn take_step(&mut self, mut guide: Guide, shared: &mut Shared) {
        let step = guide.advance();
        for line in step.map(|step| guide.lines(step)).unwrap_or_default() {
            self.run_line(&line, shared);
        }
        // An example touches no file. It shows what would be written, and keeps it for a later step.
        if step.is_some_and(|step| step.export)
            && let Ok(sheet) = self.play.game().export_hero()
        {
            let json = guide.keep_sheet(&sheet);
            let title = tr!(shared.lang, "example-export");
            shared.open(PageBox(Page::of_sentences(title, json.lines().map(str::to_owned))));
        }
        self.guide = Some(guide);
        if step.is_none() {
            self.offer_examples(shared);
        }
    }
}
