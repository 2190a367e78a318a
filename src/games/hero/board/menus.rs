//! What the tab asks: whom to write to, the hero's name, and where to export it.

use crate::{
    games::hero::{
        game::{Command, Refusal, View},
        text::things::steps,
    },
    kit::{
        board::{Form, Intent, Menu},
        text::{Lang, Say, tr},
    },
};

pub fn townsfolk(view: &View, lang: Lang) -> Intent<Command> {
    if view.foe().is_some() {
        return Intent::Unavailable(Refusal::InDuel.say(lang));
    }
    if view.townsfolk.iter().all(|contact| !contact.online) {
        return Intent::Unavailable(tr!(lang, "hero-nobody-online"));
    }
    if view.asked {
        return Intent::Unavailable(Refusal::AlreadyAsked.say(lang));
    }
    let intro = tr!(lang, "hero-ask-intro", steps = steps(view.tuning.ask_steps, lang));
    let mut menu = Menu::new(tr!(lang, "hero-ask-title")).intro(intro);
    for contact in &view.townsfolk {
        let question = format!("hero-ask-about-{}", contact.trade);
        menu = menu.command(tr!(lang, question, name = contact.name), Command::Ask(contact.trade));
    }
    menu.selected = view.townsfolk.iter().position(|contact| contact.askable).unwrap_or(0);
    Intent::Menu(menu)
}

pub fn rename(view: &View, lang: Lang) -> Intent<Command> {
    if view.progress.over {
        return Intent::Hidden;
    }
    let form = Form::new(tr!(lang, "hero-rename-title"), "hero rename");
    Intent::Form(form.text(tr!(lang, "workshop-hero-field-name"), &view.name))
}

/// The suggested file is never named after the hero, because a name is not a path.
pub fn export(lang: Lang) -> Intent<Command> {
    let form = Form::new(tr!(lang, "hero-export-title"), "hero export");
    Intent::Form(form.text(tr!(lang, "workshop-hero-field-file"), "hero.json"))
}
