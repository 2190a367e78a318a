//! The one key table. The hint bar, help, `config.toml` and the key reference are all made from it.

use super::{
    Key,
    boards::{arena, gates, hero, mail, nursery, outskirts, round},
};
use crate::{
    rules::Keyword,
    store::settings::Rebinding,
    text::{Lang, Say, shortened, suggestion, tr},
};

/// Something that a key does in one context. Its label is the message `CONTEXT-key-NAME`, and its help adds `-help`.
pub trait Action: Keyword {
    const CONTEXT: &'static str;

    /// Separated by spaces.
    fn usual_keys(self) -> &'static str;
}

/// Declares a context's part of the key table: `actions!(pub enum Act in "mail" { Send = "send" on "s enter", … })`.
macro_rules! actions {
    ($vis:vis enum $name:ident in $context:literal { $($case:ident = $word:literal on $keys:literal),+ $(,)? }) => {
        $crate::rules::keywords!($vis enum $name { $($case = $word),+ });

        impl $crate::app::Action for $name {
            const CONTEXT: &'static str = $context;

            fn usual_keys(self) -> &'static str {
                match self { $(Self::$case => $keys),+ }
            }
        }
    };
}
pub(super) use actions;

// The second key of each tab is what an AZERTY keyboard has under that digit.
actions!(pub enum Global in "global" {
    Hero = "hero" on "1 &",
    Arena = "arena" on "2 é",
    Colony = "colony" on "3 \"",
    Mail = "mail" on "4 '",
    NextTab = "next-tab" on "tab",
    PreviousTab = "previous-tab" on "shift-tab",
    Left = "left" on "left h",
    Right = "right" on "right l",
    Up = "up" on "up k",
    Down = "down" on "down j",
    PageUp = "page-up" on "page-up",
    PageDown = "page-down" on "page-down",
    EndDay = "end-day" on "n",
    Town = "town" on "t",
    Hint = "hint" on "i",
    Undo = "undo" on "u",
    Again = "again" on "R",
    New = "new" on "N",
    Pause = "pause" on "space",
    Command = "command" on ":",
    Messages = "messages" on "M",
    Book = "book" on "/",
    Settings = "settings" on ",",
    Help = "help" on "? f1",
    Back = "back" on "esc",
    Suspend = "suspend" on "ctrl-z",
    Quit = "quit" on "q",
});

actions!(pub enum InMenu in "menu" { Choose = "choose" on "enter" });

actions!(pub enum InReplay in "replay" {
    Day = "day" on "d",
    Start = "start" on "home",
    End = "end" on "end",
});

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

impl Default for Keymap {
    fn default() -> Self {
        fn rows<A: Action>() -> Vec<Binding> {
            let keys = |action: A| {
                action.usual_keys().split(' ').filter_map(|key| key.parse().ok()).collect()
            };
            A::ALL
                .iter()
                .map(|action| Binding {
                    context: A::CONTEXT,
                    action: action.keyword(),
                    keys: keys(*action),
                })
                .collect()
        }
        let contexts = [
            rows::<Global>(),
            rows::<InMenu>(),
            rows::<outskirts::Act>(),
            rows::<gates::Act>(),
            rows::<nursery::Act>(),
            rows::<round::Act>(),
            rows::<hero::Act>(),
            rows::<arena::Act>(),
            rows::<mail::Act>(),
            rows::<InReplay>(),
        ];
        Self(contexts.into_iter().flatten().collect())
    }
}

impl Keymap {
    /// Ctrl-C always quits, so that no setting can trap the player.
    pub const INTERRUPT: Key = Key::Ctrl('c');

    /// The table with the player's changes. Each faulty one is left out, and reported with its line.
    pub fn new(rebindings: &[Rebinding], lang: Lang) -> (Self, Vec<(usize, String)>) {
        let (mut keymap, mut faults, mut changed) = (Self::default(), vec![], vec![]);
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

/// What is needed to speak to the player: their language and their keys.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub lang: Lang,
    pub keymap: &'a Keymap,
}

/// One entry of the hint bar.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    pub key: String,
    pub label: String,
    pub available: bool,
}

impl Voice<'_> {
    /// The first key of an action, for use in a sentence.
    pub fn key(self, action: impl Action) -> String {
        self.keymap.binding(action).keys.first().map_or("-".to_owned(), |key| key.say(self.lang))
    }

    pub fn hint(self, action: impl Action) -> KeyHint {
        KeyHint {
            key: self.key(action),
            label: self.keymap.binding(action).label(self.lang),
            available: true,
        }
    }

    /// One hint for several directions, as in `←→ choose`.
    pub fn arrows(self, directions: &[Global], label: String) -> KeyHint {
        KeyHint {
            key: directions.iter().map(|direction| self.key(*direction)).collect(),
            label,
            available: true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rebind(action: &str, key: &str, line: usize) -> Rebinding {
        Rebinding { context: "global".into(), action: action.into(), keys: vec![key.into()], line }
    }

    #[test]
    fn the_usual_keys_never_clash() {
        let keymap = Keymap::default();
        for (row, binding) in keymap.0.iter().enumerate() {
            assert!(!binding.keys.is_empty(), "{binding:?}");
            assert_eq!(keymap.clash(row, Lang::En), None);
        }
    }

    #[test]
    fn two_actions_can_swap_their_keys() {
        let (keymap, faults) =
            Keymap::new(&[rebind("quit", "n", 1), rebind("end-day", "q", 2)], Lang::En);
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
        let (keymap, faults) = Keymap::new(&rebindings, Lang::En);
        assert_eq!(faults.iter().map(|(line, _)| *line).collect::<Vec<_>>(), [3, 4, 5, 6]);
        assert_eq!(keymap.0, Keymap::default().0);
    }
}
