//! Under the draft: the selected charter's builds, the charters that it goes with, and the crest that it leads to.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{HallScreen, take};
use crate::{
    games::campaign::{
        game::{Build, Charter},
        text::{flavour, law_name, prospects},
    },
    kit::{
        draw::{
            Ends, Prose,
            theme::{FAINT, GOOD, MAGIC, WATER},
        },
        text::{Say, tr},
    },
};

impl HallScreen<'_> {
    fn held_of(&self, build: Build) -> Vec<&Charter> {
        self.view.council.charters.iter().filter(|held| held.builds.contains(&build)).collect()
    }

    /// A build that the town has begun is ticked.
    pub(super) fn builds(&self, charter: &Charter) -> Line<'static> {
        let named = |build: &Build| match build.say(self.ui.lang) {
            name if self.held_of(*build).is_empty() => Span::styled(name, WATER),
            name => Span::styled(format!("✓ {name}"), GOOD),
        };
        let spans =
            charter.builds.iter().flat_map(|build| [Span::styled(" · ", FAINT), named(build)]);
        Line::from_iter(spans.skip(1))
    }

    /// A first charter is enough to judge by itself, so crests wait for the second.
    fn asides(&self, charter: &Charter) -> Vec<Prose> {
        let council = &self.view.council;
        let crests = prospects(charter, council, self.ui.lang);
        if crests.is_empty() || council.charters.is_empty() {
            return vec![Prose::new(flavour(&charter.law.id, self.ui.lang), FAINT.italic())];
        }
        crests.into_iter().map(|crest| Prose::new(format!("★ {crest}"), MAGIC)).collect()
    }

    pub(super) fn kinship_height(&self, charter: &Charter, width: u16) -> u16 {
        let asides: u16 = self.asides(charter).iter().map(|aside| aside.height(width)).sum();
        charter.builds.len() as u16 + asides
    }

    pub(super) fn draw_kinship(&self, charter: &Charter, mut area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        for &build in charter.builds.iter() {
            let way = tr!(lang, format!("perk-build-{build}-line"));
            let name = Span::styled(format!("{:<10}", build.say(lang)), WATER);
            let kin = match self.held_of(build).as_slice() {
                [] => String::new(),
                [held] => tr!(lang, "hall-goes-with", name = law_name(&held.law.id, lang)),
                held => tr!(lang, "hall-goes-with-several", count = held.len()),
            };
            Ends::new(Line::from_iter([name, Span::raw(way)]), Span::styled(kin, GOOD))
                .render(take(&mut area, 1), buf);
        }
        self.asides(charter).into_iter().fold(area, |rest, aside| aside.flow(rest, buf));
    }
}
