//! Packs of any size.

use std::{fs, path::Path};

use crate::Outcome;

pub const MOST_OF_A_SORT: usize = 200;
const BUILDS: [&str; 6] = ["swarm", "iron", "champion", "ranger", "feast", "ledger"];
const SPRITE: &str = r#"sprite = ["..lll..", ".lhkhl.", ".ooooo.", "bbooobh", ".NNoNN."]"#;

/// How many it holds of each sort.
#[derive(Default, PartialEq)]
pub struct Pack {
    /// Tells its names from another pack's.
    pub number: usize,
    pub races: usize,
    pub runes: usize,
    pub raiders: usize,
    pub charters: usize,
}

impl Pack {
    pub fn text(&self) -> String {
        let table = |sort: &str, index: usize, keys: &str| {
            format!("[{sort}.{sort}-{}-{index}]\n{keys}\n{SPRITE}\n", self.number)
        };
        let mut text = String::new();
        for index in 0..self.races {
            let keys = format!("cost = {}\nweapon = 'dagger'\ntrait = 'hat'", 4 + index % 7);
            text += &table("races", index, &keys);
        }
        for index in 0..self.runes {
            text += &table("runes", index, &format!("strength = {{ add = {} }}", 5 + index % 20));
        }
        for index in 0..self.raiders {
            text += &table("raiders", index, "race = 'orc'\nrule = 'charge'");
        }
        for (index, build) in (0..self.charters).zip(BUILDS.iter().cycle()) {
            let effect = match index % 2 {
                0 => "add = { base = 120, each = 20, per = 'fighter' }",
                _ => "times = { base = 1.5, each = 0.2, per = 'gate-held' }",
            };
            let keys = format!("school = 'arena'\nbuild = '{build}'\neffects = [{{ {effect} }}]");
            text += &table("charters", index, &keys);
        }
        text
    }

    /// Writes it, and gives the option that plays it. An empty one needs neither.
    pub fn option(&self, home: &Path) -> Outcome<&'static str> {
        if *self == Self::default() {
            return Ok("");
        }
        fs::write(home.join("pack.toml"), self.text())?;
        Ok("--pack pack.toml")
    }
}
