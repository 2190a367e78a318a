//! The numbers of `assets/colony/tuning.toml`.

use serde::Deserialize;

use crate::{
    kit::game::{ByLevel, Level},
    rules::colony::{FormTerms, MAX_GUESTS, MAX_PETS, Terms, Variant, WishTerms},
};

pub const TUNING: &str = include_str!("../../../../assets/colony/tuning.toml");

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub variant: Variant,
    /// Classic's.
    pets: ByLevel<usize>,
    picnic: PicnicTuning,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PicnicTuning {
    pets: ByLevel<usize>,
    egg_days: Vec<u8>,
    head_start: ByLevel<u8>,
    easy_nights: ByLevel<u8>,
    storms: ByLevel<u8>,
    bonus: u8,
    basket: usize,
    has_wishes: bool,
    wishes: WishTerms,
    forms: FormTerms,
}

impl Tuning {
    /// How many pets are dealt.
    pub(super) fn pets(&self, level: Level) -> usize {
        match self.variant {
            Variant::Picnic => self.terms(level).pets,
            Variant::Classic => (*self.pets.at(level)).clamp(1, MAX_PETS),
        }
    }

    pub(super) fn egg_days(&self) -> &[u8] {
        if self.variant == Variant::Picnic { &self.picnic.egg_days } else { &[] }
    }

    pub(super) fn terms(&self, level: Level) -> Terms {
        let picnic = &self.picnic;
        Terms {
            pets: (*picnic.pets.at(level)).clamp(1, MAX_GUESTS),
            bonus: picnic.bonus,
            basket: picnic.basket.max(1),
            head_start: *picnic.head_start.at(level),
            easy_nights: *picnic.easy_nights.at(level),
            storms: *picnic.storms.at(level),
            forms: picnic.forms,
            wishes: picnic.has_wishes.then_some(picnic.wishes),
        }
    }
}
