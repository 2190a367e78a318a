//! The base rules as the rule book tells them, with the numbers of the content in use.

use crate::{
    kit::{
        board::Paragraph,
        game::Tab,
        text::{Lang, Say, Term, rune_sentence, tr},
    },
    rules::{
        Amount, Keyword,
        arena::{FULL_VITALITY, Formation, Rune, STARTING_PURSE},
        content::{Content, Entry, RuneEntry},
        hero::{Bag, LATENCY, MAX_HP},
        mail::BROADCAST,
    },
};

pub fn base_rules(tab: Tab, content: &Content, lang: Lang) -> Vec<Paragraph> {
    match tab {
        Tab::Hero => hero(lang),
        Tab::Arena => arena(content, lang),
        Tab::Colony => colony(content, lang),
        Tab::Mail => mail(lang),
    }
}

fn row(entry: &impl Entry, text: String, lang: Lang) -> Paragraph {
    Paragraph::Row(Term(entry.name()).say(lang), text)
}

fn hero(lang: Lang) -> Vec<Paragraph> {
    Paragraph::spaced([
        tr!(lang, "book-hit-points", max = MAX_HP),
        tr!(lang, "book-statuses"),
        tr!(lang, "book-bag", capacity = Bag::USUAL_CAPACITY),
        tr!(lang, "book-messages", least = LATENCY.0, most = LATENCY.1),
    ])
}

fn arena(content: &Content, lang: Lang) -> Vec<Paragraph> {
    let mut page = Paragraph::spaced([
        tr!(lang, "book-blow", vitality = FULL_VITALITY),
        tr!(lang, "book-groups"),
        tr!(lang, "book-order"),
        tr!(lang, "workshop-arena-book-players", purse = STARTING_PURSE),
        tr!(lang, "workshop-arena-book-removing"),
    ]);
    for weapon in content.weapons() {
        let text =
            tr!(lang, "book-weapon", strength = weapon.strength, protection = weapon.protection);
        page.push(row(weapon, text, lang));
    }
    for race in content.races() {
        let weapon = Term(&race.weapon);
        let text = tr!(lang, "book-race", cost = race.cost, weapon, feature = Term(&race.feature));
        page.push(row(race, text, lang));
    }
    for formation in Formation::ALL {
        let cost = formation.cost(Amount::ONE);
        let text = tr!(lang, "book-group", power = formation.multiplier(), cost);
        page.push(Paragraph::Row(formation.say(lang), text));
    }
    for rune in RuneEntry::builtin().iter().map(RuneEntry::kind) {
        page.push(Paragraph::Row(rune.say(lang), tr!(lang, format!("book-rune-{rune}"))));
    }
    for (rune, _) in Rune::of_packs(content) {
        page.push(Paragraph::Row(rune.say(lang), rune_sentence(rune, lang)));
    }
    page
}

fn colony(content: &Content, lang: Lang) -> Vec<Paragraph> {
    let ids = ["book-gauges", "book-care", "book-moods", "book-score"];
    let mut page = Paragraph::spaced(ids.map(|id| tr!(lang, id)));
    let total: u32 = content.kinds().iter().map(|kind| kind.chance).sum();
    for kind in content.kinds() {
        let chance = kind.chance;
        let losses = tr!(lang, "book-kind", chance, total, energy = kind.energy, fun = kind.fun);
        let text = if kind.fills { tr!(lang, "book-kind-fills", losses) } else { losses };
        page.push(row(kind, text, lang));
    }
    page
}

fn mail(lang: Lang) -> Vec<Paragraph> {
    Paragraph::spaced([
        tr!(lang, "book-delivery"),
        tr!(lang, "book-broadcast", address = BROADCAST),
        tr!(lang, "book-moving"),
        tr!(lang, "book-orders"),
    ])
}
