//! The Hero tab's forms. Each opens on values that the rules would accept.

use crate::{
    games::workshop::game::heroes::Heroes,
    kit::{
        board::{Form, MAX_OPTIONS},
        text::{Lang, tr},
    },
    rules::{
        Amount, Name,
        hero::{Bag, Hero, Item, MAX_HP, Verb},
    },
};

const NAMES: [&str; 6] = ["Cléo", "Dario", "Élise", "Farid", "Gaëlle", "Hugo"];
const SAMPLE_DAMAGE: u8 = 25;
const SAMPLE_HEALING: u8 = 10;
const SAMPLE_WEIGHT: Amount = Amount::whole(2);
/// The suggested file is never named after the hero, because a name is not a path.
const SAMPLE_FILE: &str = "hero.json";

pub fn create(title: String, heroes: &Heroes, lang: Lang) -> Form {
    Form::new(title, "hero new")
        .text(tr!(lang, "workshop-hero-field-name"), free_name(heroes))
        .text(tr!(lang, "workshop-hero-field-hp"), MAX_HP)
        .text(tr!(lang, "workshop-hero-field-x"), 0)
        .text(tr!(lang, "workshop-hero-field-y"), 0)
        .text(tr!(lang, "workshop-hero-field-capacity"), Bag::USUAL_CAPACITY)
}

fn free_name(heroes: &Heroes) -> String {
    let is_free = |word: &String| {
        word.parse::<Name>().is_ok_and(|name| heroes.all().iter().all(|hero| *hero.name() != name))
    };
    let numbered = (heroes.all().len()..).map(|number| format!("{}-{number}", NAMES[0]));
    NAMES.into_iter().map(String::from).chain(numbered).find(is_free).unwrap_or_default()
}

pub fn damage(title: String, lang: Lang) -> Form {
    Form::new(title, "hero damage").text(tr!(lang, "workshop-hero-field-hp"), SAMPLE_DAMAGE)
}

pub fn heal(title: String, lang: Lang) -> Form {
    Form::new(title, "hero heal").text(tr!(lang, "workshop-hero-field-hp"), SAMPLE_HEALING)
}

pub fn walk(title: String, hero: &Hero, lang: Lang) -> Form {
    let dx = if hero.position().x == i32::MAX { -1 } else { 1 };
    Form::new(title, "hero move")
        .text(tr!(lang, "workshop-hero-field-dx"), dx)
        .text(tr!(lang, "workshop-hero-field-dy"), 0)
}

pub fn take(title: String, hero: &Hero, lang: Lang) -> Form {
    let room = hero.bag().capacity() - hero.bag().load();
    Form::new(title, "hero take")
        .text(tr!(lang, "workshop-hero-field-item"), tr!(lang, "workshop-hero-sample-item"))
        .text(tr!(lang, "workshop-hero-field-weight"), lang.amount(room.min(SAMPLE_WEIGHT)))
}

pub fn drop(title: String, hero: &Hero, selected: usize, lang: Lang) -> Form {
    // A picker cannot list the whole of a very full bag, so it lists a part that has the selected item.
    let skipped = (selected + 1).saturating_sub(MAX_OPTIONS);
    let names = hero.bag().items().iter().skip(skipped).map(Item::name);
    Form::new(title, "hero drop")
        .picker(tr!(lang, "workshop-hero-field-item"), names)
        .choosing(selected - skipped)
}

/// Opens on the first other hero who can receive a message, or else on the sender.
pub fn say(title: String, heroes: &Heroes, sender: &Hero, lang: Lang) -> Form {
    let others = heroes.all().iter().filter(|hero| *hero != sender).take(MAX_OPTIONS - 1);
    let recipients: Vec<_> = others.chain([sender]).collect();
    let listening = recipients.iter().position(|hero| hero.may(Verb::Hear).is_ok());
    Form::new(title, "hero say")
        .picker(tr!(lang, "workshop-hero-field-to"), recipients.iter().map(|hero| hero.name()))
        .choosing(listening.unwrap_or(0))
        .text(tr!(lang, "workshop-hero-field-text"), tr!(lang, "workshop-hero-sample-text"))
        .focus(1)
}

pub fn file(title: String, command: &str, lang: Lang) -> Form {
    Form::new(title, command).text(tr!(lang, "workshop-hero-field-file"), SAMPLE_FILE)
}
