//! The keys of the tuning that a pack's omen may change.

use toml::Value;

use crate::{
    kit::game::Table,
    rules::{Amount, Keyword, keywords},
};

keywords!(
    /// Each keyword is a path in `assets/campaign/tuning.toml`.
    pub enum Knob {
        Wall = "arena.terms.wall",
        Wage = "arena.terms.wage",
        Bounty = "arena.terms.bounty",
        Room = "arena.terms.room",
        Exchanges = "arena.terms.exchanges",
        Runes = "arena.terms.runes",
        UnitsOnSale = "arena.units_on_sale",
        Toughness = "arena.toughness.omen",
        Places = "scroll.places",
        Crest = "scroll.crest",
        Pace = "scroll.pace",
        Postage = "links.postage",
        Treasure = "links.treasure",
    }
);

impl Knob {
    /// The least and the most.
    pub fn limits(self) -> (Amount, Amount) {
        let (least, most) = match self {
            Self::Toughness => return (Amount::from_hundredths(10), Amount::whole(10)),
            Self::Wall => (10, 500),
            Self::Wage | Self::Postage => (0, 100),
            Self::Bounty | Self::Treasure => (0, 10),
            Self::Room => (1, 3),
            Self::Runes | Self::UnitsOnSale | Self::Pace => (1, 4),
            Self::Exchanges | Self::Places => (1, 6),
            Self::Crest => (1, 10),
        };
        (Amount::whole(least), Amount::whole(most))
    }

    pub fn is_whole(self) -> bool {
        !matches!(self, Self::Toughness | Self::Crest | Self::Bounty | Self::Treasure)
    }

    /// The change to the tuning. A damaged save may hold any value.
    pub(super) fn set_to(self, value: Amount) -> Table {
        let (least, most) = self.limits();
        let value = value.clamp(least, most);
        let leaf = if self.is_whole() { Value::from(value.floor()) } else { value.to_f64().into() };
        let mut keys = self.keyword().rsplit('.').map(String::from);
        let innermost = Table::from_iter(keys.next().map(|key| (key, leaf)));
        keys.fold(innermost, |inner, key| Table::from_iter([(key, inner.into())]))
    }
}
