//! The reward for keeping to one build: a law that no draft offers.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    charter::{Build, Charter},
    law::{Effect, Law},
};
use crate::rules::Keyword;

/// What each build's crest does, and what it takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crests {
    /// How many charters of a build earn its crest.
    pub charters: usize,
    effects: BTreeMap<Build, Arc<[Effect]>>,
}

impl Crests {
    pub fn law(&self, build: Build) -> Option<Law> {
        let id = format!("crest-{}", build.keyword()).parse().ok()?;
        Some(Law { id, effects: self.effects.get(&build)?.clone() })
    }

    /// How many more charters of a build its crest takes.
    pub fn missing(&self, build: Build, held: &[Charter]) -> usize {
        self.charters.saturating_sub(build.count(held))
    }

    pub fn earned(&self, held: &[Charter]) -> impl Iterator<Item = Law> {
        let builds = self.effects.keys().copied();
        builds.filter(|build| self.missing(*build, held) == 0).filter_map(|build| self.law(build))
    }

    /// Those that one more charter would earn.
    pub fn completed_by(&self, charter: &Charter, held: &[Charter]) -> Vec<Law> {
        let builds = charter.builds.iter().copied();
        let complete = builds.filter(|build| self.missing(*build, held) == 1);
        complete.filter_map(|build| self.law(build)).collect()
    }
}
