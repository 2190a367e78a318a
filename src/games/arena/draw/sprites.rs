//! Which picture each thing has.

use crate::{
    games::arena::game::{Company, Raid, Rank, Ware, Warlord},
    kit::draw::{Paint, Sheet, Sprite, people},
    rules::{
        Keyword, Name,
        content::{Guises, Sort},
    },
};

pub static SCENE: Sheet = Sheet::new(include_str!("../../../../assets/arena/scene.sprites"));
pub static RAIDERS: Sheet = Sheet::new(include_str!("../../../../assets/arena/raiders.sprites"));
static WARLORDS: Sheet = Sheet::new(include_str!("../../../../assets/arena/warlords.sprites"));

/// The clothes of raiders who have no sprite, and their shade. No defender wears any of them.
const STAND_IN_CLOTHES: [(Paint, Paint); 3] =
    [(Paint::Orange, Paint::Bark), (Paint::Violet, Paint::Plum), (Paint::Pink, Paint::Wine)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Standing,
    Striking,
}

pub fn raider(raid: &Raid, guises: Guises) -> Sprite {
    of_raiders(&raid.sort, &raid.race, guises)
}

pub fn of_raiders(sort: &Name, race: &Name, guises: Guises) -> Sprite {
    let sort = sort.as_str();
    let own = Sprite::of_pack(guises, Sort::Raider, sort);
    if let Some(sprite) = own.or_else(|| RAIDERS.find(sort).cloned()) {
        return sprite;
    }
    let (cloth, shade) = if sort == Raid::GUARD {
        (Paint::Red, Paint::Wine)
    } else {
        STAND_IN_CLOTHES[people::fingerprint(sort) % STAND_IN_CLOTHES.len()]
    };
    people::dressed(&people::figure(race.as_str(), guises), cloth, shade)
}

/// A battalion wears the town's blue, a horde its teal, and a general gold.
pub fn defender(company: &Company, pose: Pose, guises: Guises) -> Sprite {
    let race = company.race.as_str();
    let figure = match pose {
        Pose::Standing => people::figure(race, guises),
        Pose::Striking => people::striking(race, guises),
    };
    if company.is_general() {
        people::dressed(&figure, Paint::Yellow, Paint::Gold)
    } else if company.is_slow() {
        figure
    } else {
        people::dressed(&figure, Paint::Teal, Paint::Forest)
    }
}

pub fn champion(pose: Pose) -> Sprite {
    match pose {
        Pose::Standing => SCENE.get("champion").clone(),
        Pose::Striking => SCENE.get("champion-striking").clone(),
    }
}

pub fn ware(ware: &Ware, guises: Guises) -> Sprite {
    match ware {
        Ware::Company(company) => defender(company, Pose::Standing, guises),
        Ware::Rune(rune) => people::rune(rune.kind(), guises),
    }
}

/// A leader's head and shoulders: the face of the guard's race, under what the leader wears.
pub fn leader(warlord: &Warlord, rank: Rank) -> Sprite {
    let outfit = WARLORDS.find(match rank {
        Rank::Lieutenant => rank.keyword(),
        Rank::Warlord => warlord.id.as_str(),
    });
    let face = people::portrait(warlord.guard.race.as_str(), Guises::NONE);
    let face = people::dressed(&face, Paint::Slate, Paint::Ink);
    let pixels = face.pixels().chain(outfit.into_iter().flat_map(Sprite::pixels));
    Sprite::of_pixels(face.width(), face.height(), pixels)
}

/// In greys, for a leader who has fallen.
pub fn beaten(sprite: &Sprite) -> Sprite {
    const GREYS: [Paint; 4] = [Paint::Ink, Paint::Slate, Paint::Stone, Paint::Silver];
    sprite.repainted(|paint| GREYS[paint.brightness() as usize * GREYS.len() / 256])
}

/// In pale greys, for a unit that misses the night.
pub fn faded(sprite: &Sprite) -> Sprite {
    sprite.repainted(|paint| match paint.brightness() {
        0..40 => Paint::Ink,
        40..140 => Paint::Stone,
        _ => Paint::Silver,
    })
}

/// A shape in the dark that faces the wall, with only its eyes alight.
pub fn looming(sprite: &Sprite) -> Sprite {
    let shade = |(x, y, paint)| {
        let is_eye = paint == Paint::Ink && (2..4).contains(&y);
        (x, y, if is_eye { Paint::Orange } else { Paint::Plum })
    };
    Sprite::of_pixels(sprite.width(), sprite.height(), sprite.pixels().map(shade)).mirrored()
}

/// All in white, for the frame at which a blow lands.
pub fn flashing(sprite: &Sprite) -> Sprite {
    sprite.repainted(|_| Paint::White)
}

/// A heap on the ground, in the colour of the figure's clothes.
pub fn fallen(sprite: &Sprite) -> Sprite {
    let waist = (sprite.width() / 3, sprite.height() - 3);
    let cloth = sprite.pixels().find(|(x, y, _)| (*x, *y) == waist).map(|(_, _, paint)| paint);
    SCENE.get("fallen").recoloured(&[(Paint::Stone, cloth.unwrap_or(Paint::Stone))])
}
