//! What the campaign adds to its tabs' views: which letter is the hard one, and what each pet gives its gate.

use crate::{
    games::{
        campaign::{self, Link},
        colony,
        mail::{self, Stake},
    },
    rules::{Amount, Keyword},
};

pub(super) fn add_mascots(colony: &mut colony::View, town: &campaign::View) {
    if !town.is_open(Link::Mascots) {
        return;
    }
    for (shown, (pet, post)) in colony.pets.iter_mut().zip(town.mascots()) {
        let cheer = Amount::ONE + town.council.tuning.cheer * u32::from(pet.cheer());
        shown.post = Some(colony::Post { gate: post.gate.keyword(), cheer });
    }
}

pub(super) fn add_stakes(street: &mut mail::View, town: &campaign::View) {
    let stake = |family| Stake { family, message: "hall-stake-rare".to_owned(), n: Amount::ZERO };
    street.stakes = Vec::from_iter(town.council.today.hard_letter.map(stake));
}
