//! The colony's pages of the rule book, with the numbers in use.

use super::kind_in_words;
use crate::{
    games::colony::game::{PicnicView, View},
    kit::text::{Lang, tr},
    rules::colony::{EASY_LOSS, FormTerms, STORM_LOSS, Weather, WishTerms},
};

/// Those of the game that is being played. The Workshop may have none yet.
pub fn rules(view: Option<&View>, lang: Lang) -> Vec<String> {
    let mut rules = match view.and_then(|view| Some((view, view.picnic.as_ref()?))) {
        Some((view, picnic)) => picnic_rules(view, picnic, lang),
        None => vec![tr!(lang, "colony-rule-deduction"), tr!(lang, "colony-rule-par")],
    };
    if view.is_some_and(|view| view.can_switch) {
        rules.push(tr!(lang, "garden-rule-variants"));
    }
    rules
}

fn picnic_rules(view: &View, picnic: &PicnicView, lang: Lang) -> Vec<String> {
    let bonus = picnic.bonus;
    let FormTerms { favourites, shares, recoveries } = picnic.forms;
    let easy = view.weather.iter().filter(|night| **night == Weather::Easy).count();
    let storms = view.weather.iter().filter(|night| night.is_storm()).count();
    let mut rules = vec![
        tr!(lang, "garden-rule-basket", bonus),
        tr!(lang, "garden-rule-naming", bonus),
        tr!(lang, "garden-rule-nights", easy, storms, most = EASY_LOSS, more = STORM_LOSS),
    ];
    rules.extend(picnic.egg_days.iter().map(|day| tr!(lang, "garden-rule-egg", day)));
    rules.extend(view.kinds.iter().map(|kind| kind_in_words(kind, lang)));
    rules.push(match picnic.wishes {
        Some(WishTerms { from_day, gift, points, radiant, pampered, friendly, hardy }) => {
            tr!(
                lang,
                "garden-rule-wishes",
                from_day,
                gift,
                points,
                radiant,
                pampered,
                friendly,
                hardy
            )
        }
        None => tr!(lang, "garden-rule-forms", favourites, shares, recoveries),
    });
    rules.push(tr!(lang, "garden-rule-plain"));
    rules
}
