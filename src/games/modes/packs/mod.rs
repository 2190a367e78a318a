//! A whole pack: the sections that the games read, and a preview of all that it adds.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::{
    games::{
        arena::{self, Raiders},
        campaign::{self, Bend, Charter},
    },
    kit::{
        draw::{Sprite, people, pets::young_pet},
        game::{Deal, Level},
        text::{Lang, Say, Term, rune_sentence, tr},
    },
    rules::{
        Seed,
        arena::{Formation, Rune},
        content::{Content, Mistake, Section, Sort},
    },
};

/// How many of a race or of raiders a preview counts.
const BAND: u32 = 4;
const SECTIONS: [Section; 3] =
    [Section::of::<Raiders>(), Section::of::<Charter>(), Section::of::<Bend>()];

pub fn add_pack(content: &Content, source: &str) -> Result<Content, Vec<Mistake>> {
    content.with_sections(source, &SECTIONS)
}

/// One thing of a pack's, as a player will meet it.
pub struct Exhibit {
    pub sort: Sort,
    pub name: String,
    pub sentence: String,
    pub sprite: Sprite,
}

pub fn exhibits(content: &Arc<Content>, lang: Lang) -> Vec<Exhibit> {
    let guises = content.guises();
    let lang = lang.with(guises);
    let mut all = vec![];
    let mut show =
        |sort, name, sentence, sprite| all.push(Exhibit { sort, name, sentence, sprite });
    for weapon in content.added_weapons() {
        let sprite = people::weapon(weapon.name.as_str(), guises);
        let figures =
            tr!(lang, "pack-weapon", strength = weapon.strength, protection = weapon.protection);
        show(Sort::Weapon, Term(&weapon.name).say(lang), figures, sprite);
    }
    for race in content.added_races() {
        let members = arena::text::counted(lang, &race.name, BAND);
        let (weapon, feature) = (Term(&race.weapon), Term(&race.feature));
        let [horde, battalion] =
            [Formation::Horde, Formation::Battalion].map(|it| it.cost(race.cost * BAND));
        let about = tr!(lang, "pack-race", members, horde, battalion, weapon, feature);
        show(
            Sort::Race,
            Term(&race.name).say(lang),
            about,
            people::figure(race.name.as_str(), guises),
        );
    }
    for (rune, price) in Rune::of_packs(content) {
        let about = tr!(lang, "pack-rune", effect = rune_sentence(rune, lang), price);
        show(Sort::Rune, rune.kind().say(lang), about, people::rune(rune.kind(), guises));
    }
    for kind in content.added_kinds() {
        let id = if kind.tastes.is_some() { "pack-kind" } else { "pack-kind-classic" };
        let about = tr!(lang, id, energy = kind.energy, fun = kind.fun);
        show(Sort::Kind, Term(&kind.name).say(lang), about, young_pet(&kind.name, guises));
    }
    for Raiders { id, race, rule, from, damage, .. } in content.added() {
        let about = tr!(lang, "pack-raiders", rule, from, damage);
        let sprite = arena::draw::sprites::of_raiders(&id, &race, guises);
        show(Sort::Raider, arena::text::counted(lang, &id, BAND), about, sprite);
    }
    let campaign = campaign::Campaign::new(Deal::new(Seed(0), Level::Normal, content.clone()));
    let tuning = &campaign.council().tuning;
    for charter in content.added::<Charter>() {
        let name = campaign::text::law_name(&charter.law.id, lang);
        let about = campaign::text::law_text(&charter.law, tuning, lang);
        show(Sort::Charter, name, about, campaign::draw::art::emblem(&charter, guises));
    }
    for Bend { law, .. } in content.added() {
        let name = campaign::text::omen_name(&law.id, lang);
        let about = campaign::text::omen_text(&law, tuning, lang);
        show(Sort::Omen, name, about, campaign::draw::art::of_omen(&law.id, guises).figure);
    }
    all
}
