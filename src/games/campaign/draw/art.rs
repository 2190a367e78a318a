//! The emblems of the charters and of the links, each on its school's colours.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    games::campaign::game::{Charter, Link},
    kit::draw::colours,
    kit::{
        draw::{Canvas, Look, Paint, Patch, Sheet, Sprite, people, scenery},
        game::{Family, Tab},
    },
    rules::{
        Keyword, Name,
        content::{Guises, Sort},
    },
};

pub static EMBLEMS: Sheet = Sheet::new(include_str!("../../../../assets/campaign/emblems.sprites"));

/// The pixels that an emblem needs.
const EMBLEM: (u16, u16) = (12, 10);
/// How far the pennants of a card stand from each side.
const PENNANT_INSET: i32 = 1;

/// A figure on a plain field.
pub struct Picture {
    pub figure: Sprite,
    pub field: Paint,
}

pub fn of_link(link: Link) -> Picture {
    let (school, emblem) = match link {
        Link::Charters => (Tab::Arena, "blank-page"),
        Link::Postage => (Tab::Mail, "mail"),
        Link::Mascots => (Tab::Colony, "colony"),
        Link::Errands => (Tab::Hero, "hero"),
        Link::Censors => (Tab::Arena, "forged-orders"),
        Link::Glory => (Tab::Arena, "heros-banner"),
        Link::Guard => (Tab::Arena, "arena"),
        Link::Forge => (Tab::Mail, "forge"),
        Link::Dare => (Tab::Arena, "bounty-board"),
        Link::Purchases => (Tab::Mail, "savings-bank"),
        Link::Services => (Tab::Mail, "masons-guild"),
    };
    Picture { figure: EMBLEMS.get(emblem).clone(), field: colours(school).0 }
}

pub fn of_omen(id: &Name, guises: Guises) -> Picture {
    let own = Sprite::of_pack(guises, Sort::Omen, id.as_str());
    Picture { figure: own.unwrap_or_else(|| EMBLEMS.get("omen").clone()), field: Paint::Night }
}

/// Its own, or else its school's.
pub fn emblem(charter: &Charter, guises: Guises) -> Sprite {
    let id = charter.law.id.as_str();
    Sprite::of_pack(guises, Sort::Charter, id).unwrap_or_else(|| {
        let family = id.strip_prefix("story-").and_then(Family::find);
        let own = family.map(people::face).or_else(|| EMBLEMS.find(id));
        own.unwrap_or_else(|| EMBLEMS.get(charter.school.keyword())).clone()
    })
}

/// The top of a charter's card.
pub struct Emblem<'a> {
    pub charter: &'a Charter,
    pub is_selected: bool,
    pub look: Look,
    pub guises: Guises,
}

impl Widget for Emblem<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Charter { school, rare, .. } = self.charter;
        let (field, trim) = if *rare { (Paint::Bark, Paint::Gold) } else { colours(*school) };
        let mut canvas = Canvas::fitting(area, EMBLEM.0, EMBLEM.1, self.look);
        let (width, height) = (canvas.width(), canvas.height());
        canvas.fill(Patch::new(0, 0, width, height), field);
        let pennant = if self.is_selected { Paint::Yellow } else { trim };
        for x in [PENNANT_INSET, width - PENNANT_INSET - 2] {
            canvas.fill(Patch::new(x, 0, 2, height / 2), pennant);
            canvas.dot(x + i32::from(x > PENNANT_INSET), height / 2, pennant);
        }
        scenery::speckle(&mut canvas, Patch::new(0, height - 2, width, 2), 5, trim);
        let emblem = emblem(self.charter, self.guises);
        canvas.stand(&emblem, width / 2, (height + emblem.height()) / 2);
        canvas.render(area, buf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_charter_and_school_has_an_emblem_of_the_stated_size() {
        let charters =
            Charter::all().iter().filter(|it| !it.rare).map(|charter| charter.law.id.to_string());
        for name in charters.chain(Tab::ALL.iter().map(|tab| tab.keyword().to_owned())) {
            let size = EMBLEMS.find(&name).map(|it| (it.width() as u16, it.height() as u16));
            assert_eq!(size, Some(EMBLEM), "{name}");
        }
    }
}
