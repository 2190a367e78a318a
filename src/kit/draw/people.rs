//! The town's people and their weapons, which look the same on every tab.
//!
//! A function for a race or a weapon takes the name that the content gives, such as `orc` or `sword`. One that its pack
//! did not draw gets a stand-in, whose colours are always the same.

use super::{
    palette::Paint,
    sprite::{Sheet, Sprite},
};
use crate::{
    kit::game::Family,
    rules::{
        Keyword,
        arena::RuneKind,
        content::{Guises, Sort},
    },
};

static PEOPLE: Sheet = Sheet::new(include_str!("../../../assets/town/people.sprites"));
static FAMILIES: Sheet = Sheet::new(include_str!("../../../assets/town/families.sprites"));

/// A light paint and its shade.
type Shades = [Paint; 2];

const RACES: [&str; 4] = ["human", "orc", "troll", "tauren"];
const WEAPONS: [&str; 3] = ["dagger", "sword", "shield"];

/// No built-in race or weapon has these paints, so a stand-in is never taken for one.
const DYES: [Shades; 5] = [
    [Paint::Violet, Paint::Plum],
    [Paint::Pink, Paint::Red],
    [Paint::Lime, Paint::Teal],
    [Paint::Orange, Paint::Wine],
    [Paint::Yellow, Paint::Gold],
];

/// Standing and facing right, 7×8 pixels.
pub fn figure(race: &str, guises: Guises) -> Sprite {
    built_in(&RACES, race, "").unwrap_or_else(|| from_a_pack(Sort::Race, race, guises, "hooded"))
}

/// Striking to the right, 9×8 pixels. A pack's figure leans into the blow.
pub fn striking(race: &str, guises: Guises) -> Sprite {
    built_in(&RACES, race, "-striking").unwrap_or_else(|| {
        let leaning = |(x, y, paint)| (x + (7 - y) / 3, y, paint);
        Sprite::of_pixels(9, 8, figure(race, guises).pixels().map(leaning))
    })
}

/// Head and shoulders, 14×14 pixels. A pack's figure is seen from close by.
pub fn portrait(race: &str, guises: Guises) -> Sprite {
    built_in(&RACES, race, "-portrait").unwrap_or_else(|| {
        let doubled = |(x, y, paint): (i32, i32, Paint)| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| (2 * x + dx, 2 * y + dy, paint))
        };
        Sprite::of_pixels(14, 14, figure(race, guises).pixels().flat_map(doubled))
    })
}

/// 7×7 pixels.
pub fn weapon(kind: &str, guises: Guises) -> Sprite {
    built_in(&WEAPONS, kind, "")
        .unwrap_or_else(|| from_a_pack(Sort::Weapon, kind, guises, "wrapped"))
}

/// 7×7 pixels.
pub fn rune(kind: RuneKind, guises: Guises) -> Sprite {
    let own = Sprite::of_pack(guises, Sort::Rune, kind.name().as_str());
    own.unwrap_or_else(|| PEOPLE.get("rune").clone())
}

/// 8×8 pixels. With no family, it is a stranger's.
pub fn face(family: impl Into<Option<Family>>) -> &'static Sprite {
    FAMILIES.get(sprite_name(family.into()))
}

/// A face as it shows at a window, 3×3 pixels.
pub fn glimpse(family: Option<Family>) -> &'static Sprite {
    FAMILIES.get(&format!("{}-glimpse", sprite_name(family)))
}

fn sprite_name(family: Option<Family>) -> &'static str {
    family.map_or("stranger", Family::keyword)
}

/// A figure or a portrait in other clothes than the town's blue.
pub fn dressed(person: &Sprite, cloth: Paint, shade: Paint) -> Sprite {
    person.recoloured(&[(Paint::Blue, cloth), (Paint::Navy, shade)])
}

/// A number that is always the same for one name, to choose a stand-in with.
pub fn fingerprint(name: &str) -> usize {
    name.bytes().fold(0, |sum, byte| (sum * 31 + usize::from(byte)) % 65_521)
}

fn built_in(known: &[&str], name: &str, pose: &str) -> Option<Sprite> {
    known.contains(&name).then(|| PEOPLE.get(&format!("{name}{pose}")).clone())
}

fn from_a_pack(sort: Sort, name: &str, guises: Guises, stand_in: &str) -> Sprite {
    Sprite::of_pack(guises, sort, name).unwrap_or_else(|| {
        let [light, shade] = DYES[fingerprint(name) % DYES.len()];
        PEOPLE.get(stand_in).recoloured(&[(Paint::Violet, light), (Paint::Plum, shade)])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::Content;

    const NONE: Guises = Guises::NONE;

    fn size(sprite: &Sprite) -> (i32, i32) {
        (sprite.width(), sprite.height())
    }

    #[test]
    fn every_built_in_race_and_weapon_has_its_own_pictures_at_the_stated_sizes() {
        let content = Content::builtin();
        for race in content.races().iter().map(|race| race.name.as_str()) {
            assert_eq!(&figure(race, NONE), PEOPLE.get(race));
            assert_eq!(size(&figure(race, NONE)), (7, 8));
            assert_eq!(size(&striking(race, NONE)), (9, 8));
            assert_eq!(size(&portrait(race, NONE)), (14, 14));
        }
        for kind in content.weapons().iter().map(|kind| kind.name.as_str()) {
            assert_eq!(&weapon(kind, NONE), PEOPLE.get(kind));
            assert_eq!(size(&weapon(kind, NONE)), (7, 7));
        }
    }

    #[test]
    fn every_family_has_a_face_and_a_glimpse_at_the_stated_sizes() {
        for family in Family::ALL.iter().copied().map(Some).chain([None]) {
            assert_eq!(size(face(family)), (8, 8));
            assert_eq!(size(glimpse(family)), (3, 3));
        }
    }

    #[test]
    fn a_name_from_a_pack_gets_a_picture_that_no_built_in_one_has() {
        for name in ["frogling", "harpoon", "elfe", "rune", "orc-portrait", "龍"] {
            assert_eq!(size(&portrait(name, NONE)), (14, 14));
            assert!(RACES.iter().all(|race| figure(race, NONE) != figure(name, NONE)), "{name}");
            assert!(WEAPONS.iter().all(|kind| weapon(kind, NONE) != weapon(name, NONE)), "{name}");
        }
    }
}
