//! The town at a glance: a line for each thing that it holds or can order, and a sentence for the selected one.

use super::{
    entry::{Deed, Entry, Section, Tint},
    orders::{guard, services},
    room::Room,
};
use crate::{
    games::campaign::{
        game::{Build, Charter, Errand, Link, Mascot, Order, Story, StoryStage, View},
        text::{
            crest_of, errand_line, errand_title, law_name, law_text, mascot_line, stage_name,
            story_reward, story_step,
        },
    },
    kit::{
        board::cycled,
        text::{Lang, Say, tr},
    },
    rules::Keyword,
};

pub struct Ledger {
    pub columns: Vec<Vec<Section>>,
}

impl Ledger {
    pub fn of(view: &View, lang: Lang) -> Self {
        let columns = [
            [guard(view, lang), services(view, lang)],
            [charters(view, lang), mascots(view, lang)],
            [stories(view, lang), errands(view, lang)],
        ];
        Self { columns: columns.map(Vec::from).into() }
    }

    /// Column by column, which is how the cursor counts them.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.columns.iter().flatten().flat_map(|section| &section.entries)
    }

    pub fn entry(&self, place: usize) -> Option<&Entry> {
        self.entries().nth(place)
    }

    pub(super) fn place_of(&self, order: Order) -> Option<usize> {
        let deed =
            if matches!(order, Order::Forge { .. }) { Deed::Forge } else { Deed::Give(order) };
        self.entries().position(|entry| entry.offers == Some(deed))
    }

    /// The entry at about the same height in the next column, to the left or the right.
    pub(super) fn beside(&self, place: usize, by: isize) -> usize {
        let mut spots = vec![];
        for (column, sections) in self.columns.iter().enumerate() {
            for (band, section) in sections.iter().enumerate() {
                spots.extend((0..section.entries.len()).map(|row| (column, band, row)));
            }
        }
        let Some(&(column, band, row)) = spots.get(place) else { return 0 };
        let wanted = cycled(column, by, self.columns.len());
        let there = spots.iter().enumerate().filter(|(_, spot)| spot.0 == wanted);
        let nearest = there.min_by_key(|(_, spot)| (spot.1.abs_diff(band), spot.2.abs_diff(row)));
        nearest.map_or(place, |(place, _)| place)
    }
}

/// A choice that lapses at dusk.
fn waiting(room: Room, label: String, about: String, lang: Lang) -> Entry {
    let entry = Entry::new(label, about).answered(tr!(lang, "hall-today"), Tint::Gold);
    Entry { offers: Some(Deed::Enter(room)), ..entry }
}

fn charters(view: &View, lang: Lang) -> Section {
    let council = &view.council;
    let held = |Charter { law, builds, .. }: &Charter| {
        let text = law_text(law, &council.tuning, lang);
        let builds = lang.list(builds.iter().map(|build| build.say(lang)));
        Entry::new(law_name(&law.id, lang), tr!(lang, "hall-about-charter", text, builds))
    };
    let mut entries: Vec<_> = council.charters.iter().map(held).collect();
    entries.extend(Build::ALL.iter().filter_map(|build| crest(*build, view, lang)));
    if !council.today.offer.is_empty() {
        let about = tr!(lang, "campaign-drafted");
        entries.push(waiting(Room::Draft, tr!(lang, "hall-choose-one"), about, lang));
    }
    let section = Section::of(Link::Charters, tr!(lang, "hall-charters"), entries, view, lang);
    Section { note: council.build().map(|it| it.say(lang)).unwrap_or_default(), ..section }
}

/// One that is earned, or the one that the town's own build leads to.
fn crest(build: Build, view: &View, lang: Lang) -> Option<Entry> {
    let council = &view.council;
    let crests = &council.tuning.crests;
    let name = format!("★ {}", law_name(&crests.law(build)?.id, lang));
    let crest = crest_of(build, council, lang)?;
    let entry =
        Entry::new(name, tr!(lang, "hall-about-crest", count = crests.charters, build, crest));
    let held = build.count(&council.charters);
    if held >= crests.charters {
        return Some(entry.answered(tr!(lang, "hall-crest-earned"), Tint::Good));
    }
    let progress = tr!(lang, "hall-crest-progress", held, count = crests.charters);
    (council.build() == Some(build)).then(|| entry.answered(progress, Tint::Faint))
}

fn mascots(view: &View, lang: Lang) -> Section {
    let tuning = &view.council.tuning;
    let entry = |mascot: &Mascot| {
        let (answer, tint) = match mascot.knack(tuning) {
            Some(perk) => (law_name(&perk.source, lang), Tint::Good),
            None if mascot.dead => (tr!(lang, "hall-mascot-dead"), Tint::Faint),
            None if mascot.misnamed => (tr!(lang, "hall-mascot-misnamed"), Tint::Faint),
            None => (tr!(lang, "hall-mascot-unnamed"), Tint::Plain),
        };
        let gate = tr!(lang, format!("hall-gate-{}", mascot.gate));
        Entry::new(gate, mascot_line(mascot, tuning, lang) + ".").answered(answer, tint)
    };
    let entries = view.helpers.mascots.iter().map(entry).collect();
    Section::of(Link::Mascots, tr!(lang, "hall-mascots"), entries, view, lang)
}

fn stories(view: &View, lang: Lang) -> Section {
    let council = &view.council;
    let entry = |&story @ Story { family, stage }: &Story| {
        let step = match stage {
            StoryStage::Untold => tr!(lang, "hall-about-untold", family),
            _ => story_step(story, lang),
        };
        let reward =
            story_reward(family, &council.tuning, lang).filter(|_| stage != StoryStage::Lapsed);
        let tint = match stage {
            StoryStage::Untold | StoryStage::Lapsed => Tint::Faint,
            StoryStage::Begun | StoryStage::OnErrand => Tint::Plain,
            StoryStage::Done => Tint::Good,
        };
        let about = format!("{step} {}", reward.unwrap_or_default());
        let entry = Entry::new(family.surname().to_string(), about);
        entry.answered(stage_name(stage, lang), tint)
    };
    let mut entries: Vec<_> = council.stories.iter().map(entry).collect();
    if !council.today.favours.is_empty() {
        let about = tr!(lang, "hall-favours-title");
        entries.push(waiting(Room::Favours, tr!(lang, "hall-take-a-favour"), about, lang));
    }
    Section::of(Link::Postage, tr!(lang, "hall-stories"), entries, view, lang)
}

fn errands(view: &View, lang: Lang) -> Section {
    let entry = |errand: &Errand| {
        let (answer, tint) = match errand.last_day {
            day if day == view.progress.day => (tr!(lang, "hall-today"), Tint::Gold),
            day => (tr!(lang, "hall-day", day), Tint::Plain),
        };
        let about = errand_line(errand, &view.council.tuning, lang);
        Entry::new(errand_title(errand.purpose, lang), about).answered(answer, tint)
    };
    let entries = view.council.errands.iter().map(entry).collect();
    let section = Section::of(Link::Errands, tr!(lang, "hall-errands"), entries, view, lang);
    let note = (!view.council.errands.is_empty()).then(|| tr!(lang, "hall-last-day"));
    Section { note: note.unwrap_or_default(), ..section }
}
