//! The colony's questions: how many pets and their names, a pet's kind, a new name.

use unicode_width::UnicodeWidthStr;

use crate::{
    games::colony::{
        game::{Command, PetView, Refusal, View, dealt_names},
        text::habits,
    },
    kit::{
        board::{Choice, Form, Intent, Menu},
        command::printed,
        game::Restart,
        text::{Lang, Say, Term, fit, tr},
    },
    rules::{
        Name, Seed,
        colony::{MAX_PETS, Variant},
    },
};

const SUGGESTED_PETS: usize = 3;

/// Asks how many pets a new colony has. Each answer leads on to their names.
pub fn founding(view: Option<&View>, lang: Lang) -> Menu<Command> {
    let mut menu = Menu::new(tr!(lang, "colony-found-title"));
    if view.is_some_and(|view| !view.progress.over && !view.is_untouched()) {
        menu = menu.intro(tr!(lang, "colony-found-gives-up"));
    }
    let names = suggested_names(view);
    let picnic = view.and_then(|view| view.picnic.as_ref());
    let start = if picnic.is_some() { "colony picnic" } else { "colony new" };
    for count in 1..=picnic.map_or(MAX_PETS, |picnic| picnic.most_pets) {
        let pets = tr!(lang, "colony-found-pets", count);
        let mut label = format!("{count:>2} {pets:<12}");
        if picnic.is_none() {
            label += &tr!(lang, "colony-found-count", count);
        }
        menu = menu.choice(label, Choice::Ask(naming(start, &names[..count], lang)));
    }
    menu.selected = view.map_or(SUGGESTED_PETS, |view| view.pets.len()) - 1;
    menu
}

/// Enough distinct names for the largest colony, starting with those of the last one.
fn suggested_names(view: Option<&View>) -> Vec<Name> {
    let pets = view.map_or(&[][..], |view| &view.pets);
    let mut names: Vec<Name> = pets.iter().map(|pet| pet.name.clone()).collect();
    for name in dealt_names(Seed(0), MAX_PETS) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn naming(start: &str, names: &[Name], lang: Lang) -> Form {
    let mut form = Form::new(tr!(lang, "colony-names-title", count = names.len()), start);
    for (number, name) in (1_usize..).zip(names) {
        form = form.text(tr!(lang, "colony-field-pet", number), name);
    }
    form
}

/// Starts the other variant. It asks before it leaves a Picnic, or gives up a game in progress.
pub fn switching(view: &View, lang: Lang) -> Intent<Command> {
    let other = if view.picnic.is_some() { Variant::Classic } else { Variant::Picnic };
    let switch = Restart::Choose(other, vec![]).into();
    if view.progress.over || view.is_untouched() && other == Variant::Picnic {
        return Intent::Give(switch);
    }
    let mut menu = Menu::new(tr!(lang, "garden-switch-title"));
    if !view.is_untouched() {
        menu = menu.intro(tr!(lang, "screen-give-up"));
    }
    let menu = menu
        .choice(tr!(lang, "screen-keep-playing"), Choice::Close)
        .choice(tr!(lang, format!("garden-switch-to-{other}")), Choice::Give(switch));
    Intent::Menu(menu)
}

/// Why a pet's kind cannot be guessed, if it cannot.
pub fn bar_to_guessing(pet: &PetView) -> Option<Refusal> {
    let name = pet.name.clone();
    if !pet.is_alive() {
        return Some(Refusal::Dead { name });
    }
    pet.guess.is_some().then_some(Refusal::AlreadyGuessed { name })
}

pub fn guessing(view: &View, pet: &PetView, lang: Lang) -> Intent<Command> {
    if let Some(refusal) = bar_to_guessing(pet) {
        return Intent::Unavailable(refusal.say(lang));
    }
    let name = pet.name.clone();
    let mut menu = Menu::new(tr!(lang, "colony-guess-title", name));
    // The menu leaves the diary in sight.
    menu.at_top = true;
    let labels: Vec<String> = view.kinds.iter().map(|kind| Term(&kind.name).say(lang)).collect();
    let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    for (kind, label) in view.kinds.iter().zip(labels) {
        let label = format!("{}  {}", fit(&label, widest), habits(kind, lang));
        menu = menu.command(label, Command::Guess(name.clone(), kind.name.clone()));
    }
    Intent::Menu(menu)
}

pub fn renaming(pet: &PetView, lang: Lang) -> Intent<Command> {
    let name = pet.name.clone();
    if !pet.is_alive() {
        return Intent::Unavailable(Refusal::Dead { name }.say(lang));
    }
    let start = printed("colony rename", &[&name]);
    let form = Form::new(tr!(lang, "colony-rename-title", name), start);
    Intent::Form(form.text(tr!(lang, "colony-field-new-name"), name))
}
