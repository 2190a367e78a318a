//! The `:` command line, with completion and history.

use crossterm::event::KeyCode;

use crate::{
    games::{Game, View, modes::command},
    kit::{
        board::{Key, TextField, cycled},
        command::{Print, quoted},
        game::Tab,
    },
    rules::{Keyword, Name, arena::RuneKind, content::Entry, loosely, mail},
};

const MAX_HISTORY: usize = 200;
const MAX_COMPLETIONS: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct History(Vec<String>);

impl History {
    pub fn remember(&mut self, line: &str) {
        self.0.retain(|earlier| earlier != line);
        self.0.push(line.to_owned());
        self.0.drain(..self.0.len().saturating_sub(MAX_HISTORY));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Palette {
    pub field: TextField,
    /// The words that could end the line.
    pub completions: Vec<String>,
    pub completed: Option<usize>,
    /// The usage and help of the command being typed.
    pub usage: Option<(&'static str, &'static str)>,
    /// The line up to the word being completed.
    stem: String,
    recalled: usize,
}

impl Palette {
    pub fn new(game: &Game) -> Self {
        let mut palette = Self::default();
        palette.refresh(game);
        palette
    }

    pub fn press(&mut self, key: Key, history: &History, game: &Game) {
        match key {
            Key::Plain(code @ (KeyCode::Tab | KeyCode::BackTab)) => {
                let count = self.completions.len();
                let by = if code == KeyCode::Tab { 1 } else { -1 };
                let next = self.completed.map_or(0, |current| cycled(current, by, count));
                let Some(word) = self.completions.get(next) else { return };
                self.field = TextField::holding(format!("{}{word}", self.stem));
                self.completed = Some(next);
                if count > 1 {
                    return;
                }
                self.field.insert(" ");
            }
            Key::Plain(code @ (KeyCode::Up | KeyCode::Down)) => {
                self.recalled = self
                    .recalled
                    .saturating_add_signed(if code == KeyCode::Up { 1 } else { -1 })
                    .min(history.0.len());
                self.field = TextField::holding(
                    history.0.get(history.0.len() - self.recalled).cloned().unwrap_or_default(),
                );
            }
            _ => self.field.press(key),
        }
        self.refresh(game);
    }

    pub fn refresh(&mut self, game: &Game) {
        let line = self.field.text();
        let (stem, begun) = line.split_at(line.rfind(' ').map_or(0, |space| space + 1));
        let typed: Vec<_> = stem.split_whitespace().map(loosely).collect();
        let typed: Vec<_> = typed.iter().map(String::as_str).collect();
        let form = command::forms(game.mode()).find(|form| typed.starts_with(&form.keywords));
        let begun = loosely(begun.trim_start_matches('"'));
        let fits = |word: &str| loosely(word).starts_with(&begun);
        let words = match form {
            None => {
                command::following(game.mode(), &typed).into_iter().map(str::to_owned).collect()
            }
            Some(form) => arguments(
                game,
                &typed,
                form.usage.split(' ').nth(typed.len()).unwrap_or_default(),
                fits,
            ),
        };
        self.completions = words
            .iter()
            .filter(|word| fits(word))
            .map(|word| quoted(word))
            .take(MAX_COMPLETIONS)
            .collect();
        self.stem = stem.to_owned();
        self.completed = None;
        self.usage = form.map(|form| (form.usage, form.help));
    }
}

/// What could stand for a placeholder of a usage, after the words `typed`.
fn arguments(
    game: &Game,
    typed: &[&str],
    placeholder: &str,
    fits: impl Fn(&str) -> bool,
) -> Vec<String> {
    fn keywords<K: Keyword>() -> Vec<String> {
        K::ALL.iter().map(|case| case.keyword().to_owned()).collect()
    }
    let names = |names: &mut dyn Iterator<Item = &Name>| {
        names
            .filter(|name| fits(name.as_str()))
            .take(MAX_COMPLETIONS)
            .map(Name::to_string)
            .collect()
    };
    let content = &game.deal().content;
    let tab = typed.first().and_then(|word| Tab::find(word));
    match (tab.map(|tab| game.view(tab)), placeholder.trim_matches(['[', ']'])) {
        (_, "TAB") => keywords::<Tab>(),
        (Some(View::Arena(_)), "RACE") => names(&mut content.races().iter().map(Entry::name)),
        (Some(View::Arena(_)), "KIND") => names(&mut content.weapons().iter().map(Entry::name)),
        (Some(View::Arena(view)), "NAME") if typed.get(1) == Some(&"player") => {
            names(&mut view.arena.players().all().map(|(_, player)| &player.name))
        }
        (Some(View::Arena(_)), "RUNE") => keywords::<RuneKind>(),
        (Some(View::Arena(_)), "on|off") => vec!["on".into(), "off".into()],
        (
            Some(View::Arena(view)),
            "NAME" | "GROUP" | "UNIT" | "FIGHTER" | "WEAPON" | "ATTACKER" | "TARGET",
        ) => {
            let roster = view.arena.roster();
            names(
                &mut roster
                    .weapons()
                    .map(|(_, forged)| &forged.name)
                    .chain(roster.units().map(|(_, unit)| &unit.name)),
            )
        }
        (Some(View::Hero(heroes)), "NAME") => {
            names(&mut heroes.all().iter().map(|hero| hero.name()))
        }
        (Some(View::Hero(heroes)), "ITEM") => names(
            &mut heroes
                .selected()
                .into_iter()
                .flat_map(|hero| hero.bag().items())
                .map(|item| item.name()),
        ),
        (Some(View::Mail(_)), "ORDER") => keywords::<mail::Order>(),
        (Some(View::Mail(office)), "ADDRESS") => names(
            &mut office
                .doors()
                .iter()
                .filter_map(mail::Door::family)
                .chain([&Name::literal(mail::BROADCAST)]),
        ),
        (Some(View::Nursery(_)), "KIND") => names(&mut content.kinds().iter().map(Entry::name)),
        (Some(View::Nursery(Some(view))), "NAME") => {
            names(&mut view.pets.iter().map(|pet| &pet.name))
        }
        // In the scored games, the legal moves are the best list there is.
        _ => {
            let lines = game
                .moves(tab.into())
                .unwrap_or_default()
                .into_iter()
                .map(|command| command.print());
            let next_word = |line: String| {
                let mut words = line.split(' ');
                typed
                    .iter()
                    .all(|word| words.next().map(loosely).as_deref() == Some(word))
                    .then(|| words.next())?
                    .map(str::to_owned)
            };
            let mut words: Vec<_> =
                lines.filter_map(next_word).filter(|word| !word.starts_with('"')).collect();
            words.sort_unstable();
            words.dedup();
            words
        }
    }
}
