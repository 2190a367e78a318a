//! A guided example, and how far the player is through it.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    kit::{
        game::Tab,
        text::{Arg, Lang, tr},
    },
    rules::{Amount, Seed, hero::Sheet},
};

/// In a step's command, this stands for the sheet that an earlier step exported.
const SHEET: &str = "SHEET";
/// The columns of the hint bar that the next command may take.
const LABEL_WIDTH: usize = 24;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// Its messages are `example-ID`, its title, then `example-ID-0` before the first step, and so on.
    pub id: String,
    pub tab: Tab,
    pub seed: Seed,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(default, rename = "do")]
    commands: Vec<String>,
    /// Whether it shows the hero's sheet as JSON.
    #[serde(default)]
    pub export: bool,
    /// Whether its last command is meant to be refused.
    #[serde(default)]
    #[cfg_attr(not(test), expect(dead_code, reason = "only the test of the examples checks it"))]
    pub refused: bool,
    /// By their names in the step's sentence.
    #[serde(default)]
    pub figures: BTreeMap<String, Figure>,
}

/// A figure that a sentence states, and where a test finds it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(test), expect(dead_code, reason = "only the test of the examples looks figures up"))]
pub struct Figure {
    pub is: serde_json::Value,
    /// The question whose reply has it. Left out, it is in the reply to the step's last command.
    pub ask: Option<String>,
    /// A JSON pointer into the reply's `data`.
    pub at: String,
}

impl Example {
    pub fn title(&self, lang: Lang) -> String {
        tr!(lang, format!("example-{}", self.id))
    }
}

pub struct Guide {
    pub example: &'static Example,
    /// How many steps have been taken.
    pub taken: usize,
    sheet: String,
}

impl Guide {
    pub fn new(example: &'static Example) -> Self {
        Self { example, taken: 0, sheet: String::new() }
    }

    /// The step to take now. None after the last.
    pub fn advance(&mut self) -> Option<&'static Step> {
        let step = self.example.steps.get(self.taken)?;
        self.taken += 1;
        Some(step)
    }

    pub fn lines(&self, step: &Step) -> Vec<String> {
        step.commands.iter().map(|command| command.replace(SHEET, &self.sheet)).collect()
    }

    /// Keeps a hero's sheet for a later step, and returns it laid out for reading.
    pub fn keep_sheet(&mut self, sheet: &Sheet) -> String {
        self.sheet = serde_json::to_string(sheet).unwrap_or_default();
        serde_json::to_string_pretty(sheet).unwrap_or_default()
    }

    /// What to notice about the step just taken.
    pub fn remark(&self, lang: Lang) -> String {
        let example = self.example;
        let figures = example.steps[..self.taken].last().into_iter().flat_map(|step| &step.figures);
        // A figure that is no number, such as a status, is checked but put into words by the sentence.
        let numbers = figures.filter_map(|(name, figure)| {
            let amount: Amount = figure.is.to_string().parse().ok()?;
            Some((name.as_str(), amount.arg(lang)))
        });
        lang.filled(&format!("example-{}-{}", example.id, self.taken), numbers.collect())
    }

    /// What the step key will do: the next command itself, where it is short.
    pub fn next_label(&self, lang: Lang) -> String {
        match self.example.steps.get(self.taken).map(|step| &step.commands[..]) {
            None => tr!(lang, "example-more"),
            Some([command]) if command.len() <= LABEL_WIDTH && !command.contains(SHEET) => {
                tr!(lang, "example-next", command)
            }
            Some(_) => tr!(lang, "example-key-step"),
        }
    }
}
