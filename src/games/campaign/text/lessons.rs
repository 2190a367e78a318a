//! How each link works.

use crate::{
    games::campaign::game::{Council, Link, Privilege, Service, Tuning},
    kit::text::{Lang, tr},
};

/// With the numbers in use, and without what a law has lifted.
pub fn lesson(link: Link, council: &Council, lang: Lang) -> String {
    let tuning = &council.tuning;
    let sentences = match link {
        Link::Charters => vec![
            tr!(lang, "campaign-lesson-charters", days = lang.list(&tuning.drafts)),
            tr!(lang, "campaign-lesson-crests", count = tuning.crests.charters),
        ],
        Link::Postage => {
            let Tuning { postage: coins, letters_a_stamp: letters, most_stamps: most, .. } =
                **tuning;
            vec![tr!(lang, "campaign-lesson-post", coins, letters, most)]
        }
        Link::Mascots => {
            let is_fearless = council.has(Privilege::Fearless);
            let fright = (!is_fearless).then(|| tr!(lang, "campaign-lesson-fright"));
            [tr!(lang, "campaign-lesson-knacks")].into_iter().chain(fright).collect()
        }
        Link::Errands => vec![tr!(lang, "campaign-lesson-errands")],
        Link::Guard => [tr!(lang, "campaign-lesson-guard"), guard_terms(council, lang)].into(),
        Link::Forge if council.takes_a_stamp(Service::Forge) => {
            vec![tr!(lang, "campaign-lesson-forge")]
        }
        Link::Forge => vec![tr!(lang, "hall-about-free-forge")],
        Link::Services => services(council, lang),
    };
    sentences.join(" ")
}

/// What a guard brings to the gate, and costs the hero.
pub fn guard_terms(council: &Council, lang: Lang) -> String {
    let steps = council.guard_price();
    let edge = council.tuning.guard.edge;
    let mut sentences = vec![tr!(lang, "campaign-lesson-guard-edge", edge)];
    sentences.extend((steps > 0).then(|| tr!(lang, "campaign-lesson-guard-price", steps)));
    sentences.push(tr!(lang, "campaign-lesson-guard-stands"));
    sentences.join(" ")
}

fn services(council: &Council, lang: Lang) -> Vec<String> {
    let Tuning { stones, care, mason_rise: rise, .. } = *council.tuning;
    let mason = council.price(Service::Mason);
    let infirmary = council.price(Service::Infirmary);
    let mut sentences = vec![tr!(lang, "campaign-lesson-services", stones, mason, care, infirmary)];
    if !council.has(Privilege::FlatMason) {
        sentences.push(tr!(lang, "campaign-lesson-mason-rise", rise));
    }
    sentences
}
