//! The two questions that the tab asks: whom to write to, and whether to bind a rune.

use crate::{
    games::hero::{
        game::{Command, Foe, Refusal, View, apart},
        text::{
            gear,
            things::{steps, the_foe},
        },
    },
    kit::{
        board::{Choice, Intent, Menu},
        text::{Lang, Say, tr},
    },
    rules::arena::Rune,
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

/// Shows what a rune would do before it is bound. It opens on keeping the rune, so that a doubled key binds nothing.
pub fn binding(view: &View, number: usize, rune: Rune, lang: Lang) -> Intent<Command> {
    let Some(bound) = gear::with_rune(view, rune) else {
        return Intent::Unavailable(Refusal::Overloaded.say(lang));
    };
    let mut intro = vec![gear::rune_effect(view, rune, lang)];
    intro.extend(gear::changes(view, &bound, lang));
    if let Some(foe) = nearest_foe(view) {
        let before = gear::duel_outcome(view, &view.weapon, foe, lang);
        let after = gear::duel_outcome(view, &bound, foe, lang);
        intro.push(String::new());
        intro.push(tr!(lang, "hero-bind-against", foe = the_foe(&foe.race, lang)));
        intro.push(tr!(lang, "hero-bind-without", outcome = before));
        intro.push(tr!(lang, "hero-bind-with", outcome = after));
    }
    intro.push(String::new());
    intro.push(tr!(lang, "hero-bind-for-good"));
    if view.town_takes_gear() {
        intro.push(tr!(lang, "hero-bind-or-hand-in"));
    }
    let menu = Menu { intro, ..Menu::new(tr!(lang, "hero-bind-title", rune)) };
    Intent::Menu(
        menu.choice(tr!(lang, "hero-bind-keep"), Choice::Close)
            .command(tr!(lang, "hero-bind-confirm"), Command::Use(number)),
    )
}

fn nearest_foe(view: &View) -> Option<&Foe> {
    let held = view.sites.iter().filter(|site| site.foe.is_some());
    held.min_by_key(|site| apart(site.at, view.at))?.foe.as_ref()
}
