//! The cards of errands and tunnels.

use super::{Remark, Tone, of_duel};
use crate::{
    games::hero::{
        game::{Errand, Site, Spot, View},
        text::{
            errands,
            things::{steps, the_foe},
        },
    },
    kit::text::{Lang, tr},
};

pub fn of_reward(errand: &Errand, lang: Lang) -> Option<Remark> {
    errands::reward(errand, lang).map(|reward| Tone::Plain.says(reward))
}

pub fn of_errand(view: &View, site: &Site, errand: &Errand, lang: Lang) -> Vec<Remark> {
    let mut remarks = Vec::from_iter(of_reward(errand, lang));
    if let Some(foe) = &site.foe {
        let guard = tr!(lang, "hero-card-sentry", foe = the_foe(&foe.race, lang));
        remarks.push(Tone::Aside.says(guard));
        remarks.push(of_duel(view, &view.weapon, foe, lang));
    }
    remarks.extend(of_spadework(site, lang));
    remarks
}

pub fn of_deadline(view: &View, errand: &Errand, spot: &Spot, lang: Lang) -> Remark {
    let day = errand.last_day;
    match view.nights_to_do(errand, spot) {
        Some(0) => Tone::Good.says(tr!(lang, "hero-errand-today")),
        Some(1..) => Tone::Warning.says(tr!(lang, "hero-errand-in-time", day)),
        None => Tone::Bad.says(tr!(lang, "hero-errand-too-late")),
    }
}

fn of_spadework(site: &Site, lang: Lang) -> Option<Remark> {
    let steps = steps(site.spadework?, lang);
    Some(Tone::Plain.says(tr!(lang, "hero-card-spadework", steps)))
}

pub fn of_tunnel(view: &View, site: &Site, tunnel: u8, lang: Lang) -> Vec<Remark> {
    let steps = steps(tunnel, lang);
    let Some(spadework) = of_spadework(site, lang) else {
        return vec![
            Tone::Plain.says(tr!(lang, "hero-card-tunnel-open", steps)),
            Tone::Aside.says(tr!(lang, "hero-card-tunnel-taken")),
        ];
    };
    let back = view.spot(site.at).map(|spot| spot.back);
    let promise = match back.or((site.at == view.at).then_some(view.back)) {
        Some(back) => tr!(lang, "hero-card-tunnel-saves", steps, back),
        None => tr!(lang, "hero-card-tunnel", steps),
    };
    vec![Tone::Plain.says(promise), spadework]
}
