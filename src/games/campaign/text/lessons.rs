//! How each link works. A sentence is left out when the game's tuning turns its rule off.

use super::percent;
use crate::{
    games::campaign::game::{Council, Link, Service, Tuning},
    kit::text::{Lang, tr},
};

/// With the numbers in use.
pub fn lesson(link: Link, council: &Council, lang: Lang) -> String {
    let tuning = &council.tuning;
    let sentences = match link {
        Link::Charters => charters(tuning, lang),
        Link::Postage => postage(tuning, lang),
        Link::Mascots => mascots(tuning, lang),
        Link::Errands => vec![tr!(lang, "campaign-lesson-errands")],
        Link::Guard => guard(tuning, lang),
        Link::Forge => vec![tr!(lang, "campaign-lesson-forge")],
        Link::Services => services(council, lang),
    };
    sentences.join(" ")
}

fn charters(tuning: &Tuning, lang: Lang) -> Vec<String> {
    let count = tuning.crests.charters;
    let drafts = tr!(lang, "campaign-lesson-charters", days = lang.list(&tuning.drafts));
    [drafts]
        .into_iter()
        .chain((count > 0).then(|| tr!(lang, "campaign-lesson-crests", count)))
        .collect()
}

fn postage(tuning: &Tuning, lang: Lang) -> Vec<String> {
    let coins = tuning.postage;
    let most = tuning.most_stamps;
    vec![match tuning.letters_a_stamp {
        Some(letters) => tr!(lang, "campaign-lesson-post", coins, letters, most),
        None => tr!(lang, "campaign-lesson-postage", coins, most),
    }]
}

fn mascots(tuning: &Tuning, lang: Lang) -> Vec<String> {
    let living = percent(tuning.boost.living);
    let known = percent(tuning.boost.known);
    let memorial = percent(tuning.boost.memorial);
    if tuning.knacks.is_empty() {
        let coins = tuning.right_guess;
        return vec![tr!(lang, "campaign-lesson-mascots", living, known, memorial, coins)];
    }
    let mut sentences = vec![tr!(lang, "campaign-lesson-knacks")];
    sentences.extend((!known.is_zero()).then(|| tr!(lang, "campaign-lesson-boost", living, known)));
    sentences.extend((tuning.fright > 0).then(|| tr!(lang, "campaign-lesson-fright")));
    sentences
}

fn guard(tuning: &Tuning, lang: Lang) -> Vec<String> {
    let steps = tuning.guard.steps;
    let mut sentences = vec![tr!(lang, "campaign-lesson-guard")];
    sentences.extend(tuning.guard.edge.map(|edge| tr!(lang, "campaign-lesson-guard-edge", edge)));
    sentences.extend((steps > 0).then(|| tr!(lang, "campaign-lesson-guard-price", steps)));
    sentences.extend(tuning.guard.stands.then(|| tr!(lang, "campaign-lesson-guard-stands")));
    sentences
}

fn services(council: &Council, lang: Lang) -> Vec<String> {
    let Tuning { stones, care, mason_rise: rise, .. } = *council.tuning;
    let mason = council.price(Service::Mason);
    let infirmary = council.price(Service::Infirmary);
    let prices = tr!(lang, "campaign-lesson-services", stones, mason, care, infirmary);
    let rises = (!rise.is_zero()).then(|| tr!(lang, "campaign-lesson-mason-rise", rise));
    [prices].into_iter().chain(rises).collect()
}
