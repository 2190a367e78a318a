//! The help: what the screen in sight is, and every key that does something on it.

use super::page::PageBox;
use crate::{
    app::layer::{Layer, Shared},
    kit::{
        board::{Binding, Global, Page, Paragraph},
        text::{Say, tr},
    },
    rules::Keyword,
};

/// The keys that the stack carries out itself, whatever the screen.
const ANYWHERE: &[Global] = {
    use Global::*;
    &[Left, Right, Up, Down, PageUp, PageDown, Book, Settings, Repaint, Help, Back, Suspend, Quit]
};

pub fn help_page(screen: &dyn Layer, shared: &Shared) -> PageBox {
    let Shared { lang, ref keymap, .. } = *shared;
    let row = |binding: &Binding, help| {
        let keys: Vec<_> = binding.keys.iter().map(|key| key.say(lang)).collect();
        Paragraph::Row(keys.join(" "), help)
    };
    let own: Vec<_> = screen.contexts().into_iter().flat_map(|it| keymap.context(it)).collect();
    let about = own.first().map(|first| tr!(lang, format!("{}-about", first.area)));
    let mut paragraphs = Vec::from_iter(about.map(Paragraph::Text));
    paragraphs.push(Paragraph::Heading(tr!(lang, "screen-help-here")));
    paragraphs.extend(own.iter().map(|binding| row(binding, binding.help(lang))));
    paragraphs.push(Paragraph::Heading(tr!(lang, "screen-help-everywhere")));
    for &action in Global::ALL {
        let usual = || ANYWHERE.contains(&action).then(|| shared.usual_help(action));
        let help = screen.help_for(action, shared).or_else(usual);
        paragraphs.extend(help.map(|help| row(keymap.binding(action), help)));
    }
    if shared.settings.mouse {
        paragraphs.push(Paragraph::Heading(tr!(lang, "screen-setting-mouse")));
        paragraphs.push(Paragraph::Text(tr!(lang, "screen-help-mouse")));
    }
    PageBox(Page::new(tr!(lang, "screen-help"), paragraphs))
}
