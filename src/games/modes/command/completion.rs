//! The words that could come next on a command line.

use super::{following, syntaxes};
use crate::{
    games::modes::game::{Game, View},
    kit::{command::Print, game::Tab},
    rules::{Keyword, Name, arena::RuneKind, content::Entry, loosely, mail},
};

/// No more are offered, however large the game.
const MOST: usize = 200;

/// `typed` are the whole words so far and `begun` the start of the next, both in their loose syntax.
pub fn completions(game: &Game, typed: &[&str], begun: &str) -> Vec<String> {
    let Some(syntax) = syntaxes(game.mode()).find(|syntax| typed.starts_with(&syntax.keywords))
    else {
        return starting(begun, following(game.mode(), typed));
    };
    let placeholder = syntax.usage.split(' ').nth(typed.len()).unwrap_or_default();
    let placeholder = placeholder.trim_matches(['[', ']']);
    match placeholder {
        "TAB" => return starting(begun, Tab::ALL),
        "RUNE" => return starting(begun, RuneKind::ALL),
        "ORDER" => return starting(begun, mail::Order::ALL),
        "on|off" => return starting(begun, ["on", "off"]),
        _ => {}
    }
    let tab = typed.first().and_then(|word| Tab::find(word));
    let view = tab.map(|tab| game.view(tab));
    match view.as_ref().and_then(|view| names(game, view, typed, placeholder)) {
        Some(names) => starting(begun, names),
        None => starting(begun, words_of_moves(game, tab, typed)),
    }
}

fn starting(begun: &str, words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let words = words.into_iter().map(|word| word.to_string());
    words.filter(|word| loosely(word).starts_with(begun)).take(MOST).collect()
}

/// The names that could stand for a placeholder. None where it stands for something else.
fn names(game: &Game, view: &View, typed: &[&str], placeholder: &str) -> Option<Vec<Name>> {
    let content = &game.deal().content;
    let names = match (view, placeholder) {
        (View::WorkshopArena(_), "RACE") => Entry::names(content.races()),
        (View::WorkshopArena(_), "KIND") => Entry::names(content.weapons()),
        (View::WorkshopArena(view), "NAME") if typed.get(1) == Some(&"player") => {
            view.arena.players().all().map(|(_, player)| player.name.clone()).collect()
        }
        (
            View::WorkshopArena(view),
            "NAME" | "GROUP" | "UNIT" | "FIGHTER" | "WEAPON" | "ATTACKER" | "TARGET",
        ) => {
            let roster = view.arena.roster();
            let weapons = roster.weapons().map(|(_, forged)| forged.name.clone());
            weapons.chain(roster.units().map(|(_, unit)| unit.name.clone())).collect()
        }
        (View::WorkshopHero(heroes), "NAME") => {
            heroes.all().iter().map(|hero| hero.name().clone()).collect()
        }
        (View::WorkshopHero(heroes), "ITEM") => {
            heroes.selected().ok()?.bag().items().iter().map(|item| item.name().clone()).collect()
        }
        (View::WorkshopMail(office), "ADDRESS") => {
            let families = office.doors().iter().filter_map(mail::Door::family).cloned();
            families.chain([Name::literal(mail::BROADCAST)]).collect()
        }
        (View::Colony(Some(view)), "KIND") => Entry::names(&view.kinds),
        (View::Colony(None), "KIND") => Entry::names(content.kinds()),
        (View::Colony(Some(view)), "NAME") => {
            view.pets.iter().map(|pet| pet.name.clone()).collect()
        }
        _ => return None,
    };
    Some(names)
}

/// In the scored games, the legal moves are the best list there is.
fn words_of_moves(game: &Game, tab: Option<Tab>, typed: &[&str]) -> Vec<String> {
    let next_word = |line: String| {
        let words: Vec<_> = line.split(' ').collect();
        let starts_alike = typed.iter().zip(&words).all(|(typed, own)| loosely(own) == *typed);
        let next = words.get(typed.len()).filter(|word| starts_alike && !word.starts_with('"'));
        next.map(|word| word.to_string())
    };
    let moves = game.moves(tab.into()).unwrap_or_default();
    let mut words: Vec<_> = moves.iter().map(Print::print).filter_map(next_word).collect();
    words.sort_unstable();
    words.dedup();
    words
}
