//! The one key table. The hint bar, help, `config.toml` and the key reference are all made from it.

use super::{
    action::{Action, Global},
    key::Key,
};
use crate::{
    kit::text::{Lang, shortened, suggestion, tr},
    rules::Keyword,
};

/// One line of a `[keys.CONTEXT]` table in `config.toml`.
#[derive(Clone, Debug, PartialEq)]
pub struct Rebinding {
    pub context: String,
    pub action: String,
    pub keys: Vec<String>,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub context: &'static str,
    pub action: &'static str,
    pub keys: Vec<Key>,
}

impl Binding {
    pub fn label(&self, lang: Lang) -> String {
        tr!(lang, format!("{}-key-{}", self.context, self.action))
    }

    pub fn help(&self, lang: Lang) -> String {
        tr!(lang, format!("{}-key-{}-help", self.context, self.action))
    }

    fn clash(&self, other: &Self) -> Option<Key> {
        let together = self.context == other.context
            || [self.context, other.context].contains(&Global::CONTEXT);
        let same = (self.context, self.action) == (other.context, other.action);
        self.keys.iter().copied().find(|key| together && !same && other.keys.contains(key))
    }
}

#[derive(Clone, Debug)]
pub struct Keymap(Vec<Binding>);

/// One context's rows of the table, with their usual keys.
pub fn bindings<A: Action>() -> Vec<Binding> {
    let binding = |action: &A| Binding {
        context: A::CONTEXT,
        action: action.keyword(),
        keys: action.usual_keys().split(' ').filter_map(|key| key.parse().ok()).collect(),
    };
    A::ALL.iter().map(binding).collect()
}

impl Keymap {
    /// Ctrl-C always quits, so that no setting can trap the player.
    pub const INTERRUPT: Key = Key::Ctrl('c');

    pub fn new(bindings: Vec<Binding>) -> Self {
        Self(bindings)
    }

    /// The table with the player's changes. Each faulty one is left out, and reported with its line.
    pub fn rebound(self, rebindings: &[Rebinding], lang: Lang) -> (Self, Vec<(usize, String)>) {
        let mut keymap = self;
        let mut faults = vec![];
        let mut changed = vec![];
        for rebinding in rebindings {
            match keymap.read(rebinding, lang) {
                Ok((row, keys)) => changed.push((
                    row,
                    std::mem::replace(&mut keymap.0[row].keys, keys),
                    rebinding.line,
                )),
                Err(fault) => faults.push((rebinding.line, fault)),
            }
        }
        // Clashes are sought once all are applied, so that two actions can swap keys.
        while let Some((index, fault)) = changed
            .iter()
            .enumerate()
            .rev()
            .find_map(|(index, (row, ..))| Some((index, keymap.clash(*row, lang)?)))
        {
            let (row, usual, line) = changed.remove(index);
            keymap.0[row].keys = usual;
            faults.push((line, fault));
        }
        faults.sort_by_cached_key(|(line, _)| *line);
        (keymap, faults)
    }

    fn read(
        &self,
        Rebinding { context, action, keys, .. }: &Rebinding,
        lang: Lang,
    ) -> Result<(usize, Vec<Key>), String> {
        let actions: Vec<_> = self.context(context).map(|binding| binding.action).collect();
        if actions.is_empty() {
            let mut contexts: Vec<_> = self.0.iter().map(|binding| binding.context).collect();
            contexts.dedup();
            return Err(tr!(
                lang,
                "file-unknown-context",
                context = shortened(context),
                advice = suggestion(lang, context, &contexts)
            ));
        }
        let row = self.0.iter().position(|binding| {
            binding.context == context && binding.action == action.replace('_', "-")
        });
        let unknown = || {
            tr!(
                lang,
                "file-unknown-action",
                action = shortened(action),
                advice = suggestion(lang, action, &actions)
            )
        };
        let key = |key: &String| {
            key.parse().map_err(|()| tr!(lang, "file-bad-key", key = shortened(key)))
        };
        Ok((row.ok_or_else(unknown)?, keys.iter().map(key).collect::<Result<_, _>>()?))
    }

    fn clash(&self, row: usize, lang: Lang) -> Option<String> {
        let (binding, name) =
            (&self.0[row], |binding: &Binding| format!("{}.{}", binding.context, binding.action));
        let interrupt = Binding {
            context: Global::CONTEXT,
            action: Global::Quit.keyword(),
            keys: vec![Self::INTERRUPT],
        };
        let (key, other) = self
            .0
            .iter()
            .chain([&interrupt])
            .find_map(|other| Some((binding.clash(other)?, other)))?;
        Some(tr!(
            lang,
            "file-key-clash",
            key = key.to_string(),
            other = name(other),
            action = name(binding)
        ))
    }

    pub fn context<'a>(&'a self, context: &'a str) -> impl Iterator<Item = &'a Binding> {
        self.0.iter().filter(move |binding| binding.context == context)
    }

    pub fn action<A: Action>(&self, key: Key) -> Option<A> {
        self.context(A::CONTEXT)
            .zip(A::ALL)
            .find(|(binding, _)| binding.keys.contains(&key))
            .map(|(_, action)| *action)
    }

    pub fn binding<A: Action>(&self, action: A) -> &Binding {
        self.context(A::CONTEXT)
            .find(|binding| binding.action == action.keyword())
            .expect("every context is in the table")
    }

    #[cfg(test)]
    pub fn all(&self) -> &[Binding] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::modes::board::usual_keymap;

    fn rebind(action: &str, key: &str, line: usize) -> Rebinding {
        Rebinding { context: "global".into(), action: action.into(), keys: vec![key.into()], line }
    }

    #[test]
    fn the_usual_keys_never_clash() {
        let keymap = usual_keymap();
        for (row, binding) in keymap.0.iter().enumerate() {
            assert!(!binding.keys.is_empty(), "{binding:?}");
            assert_eq!(keymap.clash(row, Lang::En), None);
        }
    }

    #[test]
    fn two_actions_can_swap_their_keys() {
        let (keymap, faults) =
            usual_keymap().rebound(&[rebind("quit", "n", 1), rebind("end-day", "q", 2)], Lang::En);
        assert_eq!((keymap.action("n".parse().unwrap()), faults), (Some(Global::Quit), vec![]));
    }

    #[test]
    fn a_clash_or_a_typo_is_reported_with_its_line_and_changes_nothing() {
        let rebindings = [
            rebind("quit", "n", 3),
            rebind("halp", "x", 4),
            rebind("help", "entre", 5),
            rebind("hint", "ctrl-c", 6),
        ];
        let (keymap, faults) = usual_keymap().rebound(&rebindings, Lang::En);
        assert_eq!(faults.iter().map(|(line, _)| *line).collect::<Vec<_>>(), [3, 4, 5, 6]);
        assert_eq!(keymap.0, usual_keymap().0);
    }
}
