//! The one key table. The hint bar, help, `config.toml` and the key reference are all made from it.

use super::{
    action::{Action, Global},
    key::Key,
};
use crate::{
    kit::text::{Lang, shortened, suggestion, tr},
    rules::Keyword,
};

const FIRST_KEYS: &str = include_str!("../../../assets/first-keys.txt");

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
    /// What its messages start with.
    pub area: &'static str,
    pub action: &'static str,
    pub keys: Vec<Key>,
}

impl Binding {
    pub fn label(&self, lang: Lang) -> String {
        tr!(lang, format!("{}-key-{}", self.area, self.action))
    }

    pub fn help(&self, lang: Lang) -> String {
        tr!(lang, format!("{}-key-{}-help", self.area, self.action))
    }

    fn name(&self) -> String {
        format!("{}.{}", self.context, self.action)
    }

    fn first_release_keys(&self) -> Vec<Key> {
        let start = format!("{} {} ", self.context, self.action);
        let listed = FIRST_KEYS.lines().find_map(|line| line.strip_prefix(&start));
        listed.map(read_keys).unwrap_or_default()
    }

    /// A key that both have, where one screen could mean either.
    fn clash(&self, other: &Self) -> Option<Key> {
        let together = self.context == other.context
            || [self.context, other.context].contains(&Global::CONTEXT);
        let same = (self.context, self.action) == (other.context, other.action);
        self.keys.iter().copied().find(|key| together && !same && other.keys.contains(key))
    }
}

#[derive(Clone, Debug)]
pub struct Keymap(Vec<Binding>);

/// A row that the player has changed.
struct Change {
    row: usize,
    usual: Vec<Key>,
    line: usize,
}

fn read_keys(names: &str) -> Vec<Key> {
    names.split(' ').filter_map(|key| key.parse().ok()).collect()
}

/// One context's rows of the table, with their usual keys.
pub fn bindings<A: Action>() -> Vec<Binding> {
    let binding = |action: &A| Binding {
        context: A::CONTEXT,
        area: A::AREA,
        action: action.keyword(),
        keys: read_keys(action.usual_keys()),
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
    pub fn rebound(mut self, rebindings: &[Rebinding], lang: Lang) -> (Self, Vec<(usize, String)>) {
        if rebindings.is_empty() {
            return (self, vec![]);
        }
        let mut faults = vec![];
        let mut changes = vec![];
        for rebinding in rebindings {
            match self.read(rebinding, lang) {
                Ok((row, mut keys)) => {
                    // The rest of the line still counts, because other lines may need the keys that it frees.
                    for key in keys.extract_if(.., |key| !key.can_be_sent()) {
                        let fault = tr!(lang, "file-unsent-key", key = key.to_string());
                        faults.push((rebinding.line, fault));
                    }
                    changes.push(Change {
                        row,
                        usual: self.0[row].keys.clone(),
                        line: rebinding.line,
                    });
                    self.0[row].keys = keys;
                }
                Err(fault) => faults.push((rebinding.line, fault)),
            }
        }
        // Clashes are sought once all are applied, so that two actions can swap keys.
        while let Some((index, fault)) = self.last_clash(&changes, lang) {
            let change = changes.remove(index);
            self.0[change.row].keys = change.usual;
            faults.push((change.line, fault));
        }
        self.withdraw_later_defaults(&changes);
        faults.sort_by_key(|(line, _)| *line);
        (self, faults)
    }

    /// The row that a line of the settings names, and its new keys.
    fn read(&self, rebinding: &Rebinding, lang: Lang) -> Result<(usize, Vec<Key>), String> {
        let Rebinding { context, action, keys, .. } = rebinding;
        let actions: Vec<_> = self.context(context).map(|binding| binding.action).collect();
        if actions.is_empty() {
            let mut contexts: Vec<_> = self.0.iter().map(|binding| binding.context).collect();
            contexts.dedup();
            let advice = suggestion(lang, context, &contexts);
            return Err(tr!(lang, "file-unknown-context", context = shortened(context), advice));
        }
        let hyphenated = action.replace('_', "-");
        let is_named =
            |binding: &Binding| binding.context == context && binding.action == hyphenated;
        let Some(row) = self.0.iter().position(is_named) else {
            let advice = suggestion(lang, action, &actions);
            return Err(tr!(lang, "file-unknown-action", action = shortened(action), advice));
        };
        let read_key =
            |key: &String| key.parse().map_err(|_| tr!(lang, "file-bad-key", key = shortened(key)));
        Ok((row, keys.iter().map(read_key).collect::<Result<_, _>>()?))
    }

    /// The last of the player's changes that takes a key which another action must keep.
    fn last_clash(&self, changes: &[Change], lang: Lang) -> Option<(usize, String)> {
        let interrupt = Binding {
            context: Global::CONTEXT,
            area: Global::AREA,
            action: Global::Quit.keyword(),
            keys: vec![Self::INTERRUPT],
        };
        let mut firm = self.0.clone();
        for (row, binding) in firm.iter_mut().enumerate() {
            if changes.iter().all(|change| change.row != row) {
                binding.keys = binding.first_release_keys();
            }
        }
        firm.push(interrupt);
        changes.iter().enumerate().rev().find_map(|(index, change)| {
            let own = &self.0[change.row];
            let (key, other) = firm.iter().find_map(|other| Some((own.clash(other)?, other)))?;
            let key = key.to_string();
            Some((
                index,
                tr!(lang, "file-key-clash", key, other = other.name(), action = own.name()),
            ))
        })
    }

    /// A key that the player has bound keeps its action when a later release wants that key.
    fn withdraw_later_defaults(&mut self, changes: &[Change]) {
        for change in changes {
            let chosen = self.0[change.row].clone();
            for other in &mut self.0 {
                while let Some(taken) = chosen.clash(other) {
                    other.keys.retain(|key| *key != taken);
                }
            }
        }
    }

    pub fn context<'a>(&'a self, context: &'a str) -> impl Iterator<Item = &'a Binding> {
        self.0.iter().filter(move |binding| binding.context == context)
    }

    pub fn action<A: Action>(&self, key: Key) -> Option<A> {
        let bound_to = |key| {
            let mut rows = self.context(A::CONTEXT).zip(A::ALL);
            rows.find(|(binding, _)| binding.keys.contains(&key)).map(|(_, action)| *action)
        };
        bound_to(key).or_else(|| bound_to(key.narrowed()))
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
    use crate::games::usual_keymap;

    fn rebind(action: &str, key: &str, line: usize) -> Rebinding {
        Rebinding { context: "global".into(), action: action.into(), keys: vec![key.into()], line }
    }

    #[test]
    fn the_usual_keys_never_clash() {
        let keymap = usual_keymap();
        for binding in &keymap.0 {
            assert!(!binding.keys.is_empty(), "{binding:?}");
            assert_eq!(keymap.0.iter().find(|other| binding.clash(other).is_some()), None);
        }
    }

    #[test]
    fn every_action_of_the_first_release_still_has_its_keys() {
        let keymap = usual_keymap();
        let kept = keymap.0.iter().filter(|binding| {
            let first = binding.first_release_keys();
            !first.is_empty() && first.iter().all(|key| binding.keys.contains(key))
        });
        assert_eq!(kept.count(), FIRST_KEYS.lines().filter(|line| !line.starts_with('#')).count());
    }

    #[test]
    fn a_key_that_the_player_bound_wins_over_a_later_default() {
        let (keymap, faults) = usual_keymap().rebound(&[rebind("hint", "ctrl-l", 1)], Lang::En);
        assert_eq!((keymap.action(Key::Ctrl('l')), faults), (Some(Global::Hint), vec![]));
        assert_eq!(keymap.binding(Global::Repaint).keys, []);
    }

    #[test]
    fn a_full_width_key_acts_as_the_ascii_one() {
        assert_eq!(usual_keymap().action("？".parse().unwrap()), Some(Global::Help));
    }

    #[test]
    fn a_key_that_no_terminal_sends_is_reported_and_the_rest_of_its_line_counts() {
        for unsent in
            ["ctrl-h", "ctrl-i", "Ctrl+J", "ctrl-m", "ctrl-[", "ctrl-1", "ctrl-,", "ctrl-é"]
        {
            let keys = vec![unsent.into(), "f9".into()];
            let rebindings =
                [Rebinding { keys, ..rebind("end-day", "", 3) }, rebind("hint", "n", 4)];
            let (keymap, faults) = usual_keymap().rebound(&rebindings, Lang::En);
            assert!(
                matches!(&faults[..], [(3, fault)] if fault.contains("do not send")),
                "{unsent}"
            );
            assert_eq!(keymap.binding(Global::EndDay).keys, ["f9".parse().unwrap()]);
            assert_eq!(keymap.action("n".parse().unwrap()), Some(Global::Hint));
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
