//! What the campaign adds to its tabs' views: which letter is the hard one, and what each pet gives its gate.

use crate::{
    games::{
        arena::{Gate, Town},
        campaign::{self, Link},
        colony,
        mail::{self, Commission},
    },
    rules::{Amount, Keyword, colony::Need},
};

pub(super) fn add_mascots(colony: &mut colony::View, town: &campaign::View) {
    if !town.is_open(Link::Mascots) {
        return;
    }
    let cheer = town.council.tuning.cheer;
    let needs = Need::BOTH.into_iter().filter(|need| colony.care_left[*need]);
    let mut futures = vec![];
    for treat in needs.flat_map(|need| colony.basket(need)) {
        for served in (0..colony.pets.len()).filter(|place| colony.pets[*place].is_alive()) {
            futures.push((served, treat, town.after_serving(colony, served, treat)));
        }
    }
    for (shown, (_, post)) in colony.pets.iter_mut().zip(town.mascots()) {
        let if_served = futures
            .iter()
            .map(|(served, treat, after)| (*served, *treat, stand(after, post.gate, cheer)));
        shown.post = Some(colony::Post {
            gate: post.gate.keyword(),
            tonight: stand(&town.town, post.gate, cheer),
            if_served: if_served.collect(),
        });
    }
}

fn stand(town: &Town, gate: Gate, cheer: Amount) -> colony::Stand {
    let forecast = town.forecast(gate);
    colony::Stand {
        cheer: Amount::ONE + cheer * u32::from(town.support(gate).cheer),
        is_raided: town.battle(gate).is_some(),
        loss: forecast.loss.ceil().into(),
        is_robbed: !forecast.stolen.is_zero(),
    }
}

pub(super) fn add_commission(street: &mut mail::View, town: &campaign::View) {
    let (coins, hard_letters) = (town.council.tuning.postage, town.council.today.hard_letters);
    street.commission = Some(Commission { coins, hard_letters });
}
