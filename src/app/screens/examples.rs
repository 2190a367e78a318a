//! The menu of guided examples. Each runs in a scratch game, while the player's own waits untouched.

use crate::{
    app::layer::Task,
    games::Mode,
    kit::{
        board::Menu,
        mode::Example,
        text::{Lang, Say, fit, tr},
    },
    rules::Keyword,
};

const TAB_WIDTH: usize = 9;

/// Every mode's, each with its place among that mode's own.
pub fn all() -> impl Iterator<Item = (Mode, usize, &'static Example)> {
    Mode::ALL.iter().flat_map(|&mode| {
        (mode.spec().examples)().iter().enumerate().map(move |(index, it)| (mode, index, it))
    })
}

pub fn menu(lang: Lang) -> Menu<Task> {
    let mut menu = Menu::new(tr!(lang, "example-title")).intro(tr!(lang, "example-intro"));
    for (mode, index, example) in all() {
        let label = format!("{} {}", fit(&example.tab.say(lang), TAB_WIDTH), example.title(lang));
        menu = menu.command(label, Task::StartExample(mode, index));
    }
    menu
}
