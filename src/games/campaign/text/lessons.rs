//! How each link works.

use crate::{
    games::campaign::game::{Council, Link, Service, Tuning},
    kit::text::{Lang, tr},
};

/// With the numbers in use.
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
            vec![tr!(lang, "campaign-lesson-knacks"), tr!(lang, "campaign-lesson-fright")]
        }
        Link::Errands => vec![tr!(lang, "campaign-lesson-errands")],
        Link::Guard => vec![
            tr!(lang, "campaign-lesson-guard"),
            tr!(lang, "campaign-lesson-guard-edge", edge = tuning.guard.edge),
            tr!(lang, "campaign-lesson-guard-price", steps = tuning.guard.steps),
            tr!(lang, "campaign-lesson-guard-stands"),
        ],
        Link::Forge => vec![tr!(lang, "campaign-lesson-forge")],
        Link::Services => services(council, lang),
    };
    sentences.join(" ")
}

fn services(council: &Council, lang: Lang) -> Vec<String> {
    let Tuning { stones, care, mason_rise: rise, .. } = *council.tuning;
    let mason = council.price(Service::Mason);
    let infirmary = council.price(Service::Infirmary);
    vec![
        tr!(lang, "campaign-lesson-services", stones, mason, care, infirmary),
        tr!(lang, "campaign-lesson-mason-rise", rise),
    ]
}
