//! The sprites of what stands and lies on the land.

use crate::{
    games::outskirts::game::{Find, Foe, Site, Thing},
    kit::draw::{Canvas, Paint, Patch, Sheet, Sprite, people},
    rules::Keyword,
};

pub static FINDS: Sheet = Sheet::new(include_str!("../../../../assets/outskirts/finds.sprites"));

pub fn of_find(find: &Find) -> Sprite {
    match &find.thing {
        Thing::Weapon(weapon) => people::weapon(weapon.kind().as_str()),
        Thing::Treasure { .. } | Thing::Salve | Thing::Rune(_) => {
            FINDS.get(find.thing.sort().keyword()).clone()
        }
    }
}

/// In red, and facing the town.
pub fn of_foe(foe: &Foe, is_striking: bool) -> Sprite {
    let race = foe.race.as_str();
    let figure = if is_striking { people::striking(race) } else { people::figure(race) };
    people::dressed(&figure, Paint::Red, Paint::Wine).mirrored()
}

pub fn of_site(site: &Site) -> Sprite {
    match (&site.foe, &site.cache) {
        (Some(foe), _) => of_foe(foe, false),
        (None, Some(cache)) if cache.open => FINDS.get("cache-open").clone(),
        (None, Some(_)) => FINDS.get("cache").clone(),
        (None, None) => site.best_find().map(of_find).unwrap_or_default(),
    }
}

/// As a figure looks in the instant that a blow lands on it.
pub fn struck(figure: &Sprite) -> Sprite {
    figure.repainted(|paint| if paint == Paint::Ink { Paint::Red } else { Paint::White })
}

/// Stands a figure in front of its shadow, which sets what matters apart from the scenery.
pub fn stand_out(canvas: &mut Canvas, figure: &Sprite, middle: i32, ground: i32) -> Patch {
    let left = middle - figure.width() / 2;
    let top = ground - figure.height();
    canvas.decorate(&figure.repainted(|_| Paint::Forest), left + 1, top + 1);
    canvas.stamp(figure, left, top)
}
