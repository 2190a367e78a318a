//! A foe or a mine that the hero faces, and what each answer to it would bring.

use super::{Remark, Tone, of_duel};
use crate::{
    games::hero::{
        game::{Answer, DIE, Site, View},
        text::{
            errands,
            things::{coins, hit_points, percent, the_foe},
        },
    },
    kit::text::{Lang, capitalised, tr},
};

/// What is at stake.
pub fn of_encounter(view: &View, site: &Site, lang: Lang) -> String {
    let coins = coins(site.gold(), lang);
    let Some(foe) = &site.foe else {
        let can_dig = view.answers().contains(&Answer::Dig);
        return tr!(
            lang,
            if can_dig { "hero-facing-mine" } else { "hero-facing-mine-late" },
            coins
        );
    };
    let foe = capitalised(&the_foe(&foe.race, lang));
    match &site.errand {
        Some(errand) => tr!(lang, "hero-facing-errand", foe, title = errands::title(errand, lang)),
        None if site.gold() > 0 => tr!(lang, "hero-facing-guard", foe, coins),
        None => tr!(lang, "hero-facing-foe", foe),
    }
}

/// Its name, and what it would bring.
pub fn of_answer(view: &View, site: &Site, answer: Answer, lang: Lang) -> (String, Remark) {
    let pain = |points: u8| match points {
        ..1 => tr!(lang, "hero-pain-none"),
        _ if points >= view.hp => tr!(lang, "hero-pain-ko"),
        _ => tr!(lang, "hero-pain", points = hit_points(points, lang)),
    };
    let next_dig = site.next_dig();
    let (name, terms) = match (answer, &site.foe, next_dig) {
        (Answer::Fight, Some(foe), _)
            if view.forecast(foe).won && view.forecast(foe).steps > view.steps =>
        {
            ("hero-offer-fight", Tone::Warning.says(tr!(lang, "hero-card-dusk")))
        }
        (Answer::Fight, Some(foe), _) => {
            ("hero-offer-fight", of_duel(view, &view.weapon, foe, lang))
        }
        (Answer::Roar, Some(foe), _) => {
            let (odds, pain) = (percent(view.tuning.roar_odds), pain(view.roar_pain(foe)));
            ("hero-key-roar", Tone::Warning.says(tr!(lang, "hero-answer-roar", odds, pain)))
        }
        (Answer::Flee, Some(foe), _) => {
            let pain = pain(view.parting_blow(foe));
            ("hero-key-flee", Tone::Plain.says(tr!(lang, "hero-answer-flee", pain)))
        }
        (Answer::Dig, _, Some(layer)) if layer.risk == 0 => {
            let coins = coins(layer.gold, lang);
            ("hero-key-dig", Tone::Good.says(tr!(lang, "hero-answer-dig-safe", coins)))
        }
        (Answer::Dig, _, Some(layer)) => {
            let (odds, coins) = (percent(DIE - layer.risk), coins(layer.gold, lang));
            let (left, pain) = (site.gold() / 2, pain(view.tuning.cave_in));
            let terms = tr!(lang, "hero-answer-dig", odds, coins, left, pain);
            ("hero-key-dig", Tone::Warning.says(terms))
        }
        _ => {
            let coins = coins(site.gold(), lang);
            ("hero-answer-stop", Tone::Good.says(tr!(lang, "hero-answer-take", coins)))
        }
    };
    (capitalised(&tr!(lang, name)), terms)
}
