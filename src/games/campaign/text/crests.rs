//! How far the town is from each build's crest, and what that would bring.

use super::laws::{law_name, law_text};
use crate::{
    games::campaign::game::{Build, Charter, Council},
    kit::text::{Lang, tr},
};

/// A crest's name and its terms.
pub fn crest_of(build: Build, council: &Council, lang: Lang) -> Option<String> {
    let law = council.tuning.crests.law(build)?;
    let text = law_text(&law, &council.tuning, lang);
    Some(tr!(lang, "campaign-crest", name = law_name(&law.id, lang), text))
}

/// The crests that a charter would earn, or else the one that it would bring nearest.
pub fn prospects(charter: &Charter, council: &Council, lang: Lang) -> Vec<String> {
    let crests = &council.tuning.crests;
    let missing = |build: &Build| crests.missing(*build, &council.charters);
    let unearned = || charter.builds.iter().copied().filter(|build| missing(build) > 0);
    let told = |build: Build| {
        let crest = crest_of(build, council, lang)?;
        Some(match missing(&build) - 1 {
            0 => tr!(lang, "campaign-crest-earns", crest),
            count => tr!(lang, "campaign-crest-nears", count, build, crest),
        })
    };
    match unearned().min_by_key(missing) {
        Some(nearest) if missing(&nearest) > 1 => Vec::from_iter(told(nearest)),
        _ => unearned().filter(|build| missing(build) == 1).filter_map(told).collect(),
    }
}
