//! What `arena show` says, of the whole arena or of one thing in it.

use super::labels::{feature_of, kind_of, rune_label, weapon_of};
use crate::{
    games::workshop::game::arena::View,
    kit::text::{Describe, Lang, Say, Term, tr},
    rules::arena::{Body, Event, Power, Thing, Unit, Weapon},
};

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let players = self.arena.players();
        let mut lines = vec![Event::Fatigue { on: self.arena.fatigue() }.say(lang)];
        for (owner, player) in players.all() {
            let pays = owner == players.selected_id();
            let id = if pays { "workshop-arena-player-selected" } else { "workshop-arena-purse" };
            lines.push(tr!(lang, id, name = player.name, purse = player.purse));
            for unit in self.units_of(owner) {
                lines.push(format!("  {}", summary(self, Thing::Unit(*unit), lang)));
            }
        }
        let weapons = self.roster().weapons();
        lines.extend(weapons.map(|(id, _)| summary(self, Thing::Weapon(id), lang)));
        lines
    }
}

/// One sentence, with the thing's name, its kind and its figures.
pub fn summary(view: &View, thing: Thing, lang: Lang) -> String {
    let roster = view.roster();
    let name = roster.name(thing);
    match thing {
        Thing::Unit(id) => {
            let kind = kind_of(roster.unit(id), lang);
            let figures = view.figures(id);
            let Power { strength, protection } = figures.power;
            let vitality = figures.vitality;
            tr!(lang, "workshop-arena-unit", name, kind, strength, protection, vitality)
        }
        Thing::Weapon(id) => {
            let forged = roster.forged(id);
            let kind = Term(forged.weapon.kind());
            let Power { strength, protection } = roster.forged_power(forged);
            tr!(lang, "workshop-arena-weapon", name, kind, strength, protection)
        }
    }
}

pub fn describe_thing(view: &View, thing: Thing, lang: Lang) -> Vec<String> {
    let mut lines = vec![summary(view, thing, lang)];
    match thing {
        Thing::Unit(id) => lines.extend(details(view, view.roster().unit(id), lang)),
        Thing::Weapon(id) => lines.extend(runes(&view.roster().forged(id).weapon, lang)),
    }
    lines
}

fn details(view: &View, unit: &Unit, lang: Lang) -> Vec<String> {
    let roster = view.roster();
    let mut lines = vec![];
    match &unit.body {
        Body::Fighter(fighter) => {
            let feature = feature_of(view, fighter, lang);
            let weapon = weapon_of(roster, fighter, lang);
            lines.push(tr!(lang, "workshop-arena-fighter", feature, weapon));
            lines.extend(runes(roster.in_hand(fighter), lang));
        }
        Body::Group(group) => {
            let names = lang.list(roster.members(group).map(|(_, member)| &member.name));
            lines.push(tr!(lang, "workshop-arena-members", count = group.members.len(), names));
        }
    }
    lines.push(tr!(lang, "workshop-arena-owner", name = view.arena.owner(unit).name));
    lines
}

fn runes(weapon: &Weapon, lang: Lang) -> Option<String> {
    if weapon.runes().is_empty() {
        return None;
    }
    let labels: Vec<_> = weapon.runes().iter().map(|rune| rune_label(*rune, lang)).collect();
    Some(tr!(lang, "workshop-arena-runes", runes = labels.join(&tr!(lang, "workshop-arena-then"))))
}
