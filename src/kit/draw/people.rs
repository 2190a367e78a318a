//! The town's people and their weapons, which look the same on every tab.
//!
//! A function for a race or a weapon takes the name that the content gives, such as `orc` or `sword`. A name from a pack
//! has no picture, so it gets a built-in one in other colours, and always the same.

use super::{
    palette::Paint,
    sprite::{Sheet, Sprite},
};
use crate::{kit::game::Family, rules::Keyword};

static PEOPLE: Sheet = Sheet::new(include_str!("../../../assets/town/people.sprites"));
static FAMILIES: Sheet = Sheet::new(include_str!("../../../assets/town/families.sprites"));

/// A light paint and its shade.
type Shades = [Paint; 2];

/// Each built-in race, with the paints of its skin.
const RACES: [(&str, Shades); 4] = [
    ("human", [Paint::Skin, Paint::Tan]),
    ("orc", [Paint::Grass, Paint::Green]),
    ("troll", [Paint::Sky, Paint::Teal]),
    ("tauren", [Paint::Brown, Paint::Bark]),
];

/// Each built-in weapon, with its main paints.
const WEAPONS: [(&str, Shades); 3] = [
    ("dagger", [Paint::White, Paint::Silver]),
    ("sword", [Paint::White, Paint::Silver]),
    ("shield", [Paint::Blue, Paint::Navy]),
];

/// No built-in race or weapon has these paints, so a stand-in is never taken for one.
const DYES: [Shades; 5] = [
    [Paint::Violet, Paint::Plum],
    [Paint::Pink, Paint::Red],
    [Paint::Lime, Paint::Teal],
    [Paint::Orange, Paint::Wine],
    [Paint::Yellow, Paint::Gold],
];

/// Standing and facing right, 7×8 pixels.
pub fn figure(race: &str) -> Sprite {
    picture(&RACES, race, "")
}

/// Striking to the right, 9×8 pixels.
pub fn striking(race: &str) -> Sprite {
    picture(&RACES, race, "-striking")
}

/// Head and shoulders, 14×14 pixels.
pub fn portrait(race: &str) -> Sprite {
    picture(&RACES, race, "-portrait")
}

/// 7×7 pixels.
pub fn weapon(kind: &str) -> Sprite {
    picture(&WEAPONS, kind, "")
}

/// 7×7 pixels.
pub fn rune() -> Sprite {
    PEOPLE.get("rune").clone()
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

fn picture(built_in: &[(&str, Shades)], name: &str, pose: &str) -> Sprite {
    if built_in.iter().any(|(known, _)| *known == name) {
        return PEOPLE.get(&format!("{name}{pose}")).clone();
    }
    let number = fingerprint(name);
    let (model, [light, shade]) = built_in[number % built_in.len()];
    let [new_light, new_shade] = DYES[number % DYES.len()];
    PEOPLE.get(&format!("{model}{pose}")).recoloured(&[(light, new_light), (shade, new_shade)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::content::Content;

    fn size(sprite: &Sprite) -> (i32, i32) {
        (sprite.width(), sprite.height())
    }

    #[test]
    fn every_built_in_race_and_weapon_has_its_own_pictures_at_the_stated_sizes() {
        let content = Content::builtin();
        for race in content.races().iter().map(|race| race.name.as_str()) {
            assert_eq!(&figure(race), PEOPLE.get(race));
            assert_eq!(size(&figure(race)), (7, 8));
            assert_eq!(size(&striking(race)), (9, 8));
            assert_eq!(size(&portrait(race)), (14, 14));
        }
        for kind in content.weapons().iter().map(|kind| kind.name.as_str()) {
            assert_eq!(&weapon(kind), PEOPLE.get(kind));
            assert_eq!(size(&weapon(kind)), size(&rune()));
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
            assert_eq!(size(&portrait(name)), (14, 14));
            assert!(RACES.iter().all(|(race, _)| figure(race) != figure(name)), "{name}");
            assert!(WEAPONS.iter().all(|(kind, _)| weapon(kind) != weapon(name)), "{name}");
        }
    }
}
