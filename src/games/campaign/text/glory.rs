//! The last night's glory, as it stands.

use crate::{
    games::{
        arena::text::{gate_name, short},
        campaign::game::{Glory, View},
    },
    kit::text::{Lang, tr},
};

/// What the last night would earn as things stand, and what the next step takes.
pub fn glory_tonight(view: &View, lang: Lang) -> Option<String> {
    let points = view.glory_of(&view.town)?;
    let (might, gate) = Glory::weakest(&view.town);
    Some(match view.council.tuning.honours.glory.next(might) {
        Some(next) => tr!(
            lang,
            "hall-glory",
            points,
            gate = gate_name(lang, gate),
            might = short(lang, might),
            next = short(lang, next)
        ),
        None => tr!(lang, "hall-glory-top", points),
    })
}
