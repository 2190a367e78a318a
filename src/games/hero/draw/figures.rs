//! The sprites of what stands and lies on the land.

use crate::{
    games::hero::game::{Find, Foe, Site, Thing},
    kit::draw::{Canvas, Paint, Patch, Sheet, Sprite, people},
    rules::{Keyword, content::Guises},
};

pub static FINDS: Sheet = Sheet::new(include_str!("../../../../assets/hero/finds.sprites"));

fn of_find(find: &Find, guises: Guises) -> Sprite {
    match &find.thing {
        Thing::Weapon(weapon) => people::weapon(weapon.kind().as_str(), guises),
        Thing::Rune(rune) if !rune.kind().is_builtin() => people::rune(rune.kind(), guises),
        Thing::Treasure { .. } | Thing::Salve | Thing::Rune(_) | Thing::Parcel(_) => {
            FINDS.get(find.thing.sort().keyword()).clone()
        }
    }
}

/// In red, and facing the town.
pub fn of_foe(foe: &Foe, is_striking: bool, guises: Guises) -> Sprite {
    let pose = if is_striking { people::striking } else { people::figure };
    people::dressed(&pose(foe.race.as_str(), guises), Paint::Red, Paint::Wine).mirrored()
}

pub fn of_site(site: &Site, guises: Guises) -> Sprite {
    match (&site.foe, &site.cache) {
        (Some(foe), _) => of_foe(foe, false, guises),
        (None, _) if site.errand.is_some() => FINDS.get("captive").clone(),
        (None, _) if site.open_tunnel().is_some() => FINDS.get("tunnel-open").clone(),
        (None, _) if site.tunnel.is_some() => FINDS.get("tunnel").clone(),
        (None, Some(cache)) if cache.open => FINDS.get("cache-open").clone(),
        (None, Some(_)) => FINDS.get("cache").clone(),
        (None, None) => site.best_find().map(|find| of_find(find, guises)).unwrap_or_default(),
    }
}

/// What a foe stands guard over.
pub fn guarded(site: &Site, guises: Guises) -> Option<Sprite> {
    site.foe.as_ref()?;
    if site.errand.is_some() {
        Some(FINDS.get("camp").clone())
    } else {
        site.best_find().map(|find| of_find(find, guises))
    }
}

/// As a figure looks in the instant that a blow lands on it.
pub fn struck(figure: &Sprite) -> Sprite {
    figure.repainted(|paint| if paint == Paint::Ink { Paint::Red } else { Paint::White })
}

/// Stands a figure inside an outline, which sets what matters apart from the scenery.
pub fn stand_out(canvas: &mut Canvas, figure: &Sprite, (middle, ground): (i32, i32)) -> Patch {
    let (left, top) = (middle - figure.width() / 2, ground - figure.height());
    let shape = figure.repainted(|_| Paint::Ink);
    for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        canvas.decorate(&shape, left + right, top + down);
    }
    canvas.stamp(figure, left, top)
}
