//! The Three Gates, in words.

use super::game::{
    Company, Event, Gate, Offer, Outcome, Raid, Reason, Refusal, Speech, Tag, Town, Unit, View,
    Ware,
};
use crate::{
    kit::text::{Describe, Lang, Say, Term, said_by_keyword, tr},
    rules::{
        Amount, Name,
        arena::{Formation, Power, Rune, Troop},
    },
};

said_by_keyword! { Gate => "gates-gate-" }

impl Say for Tag {
    fn say(&self, _: Lang) -> String {
        self.to_string()
    }
}

/// The words for an id from the tuning, which a save may carry from another version.
fn entry(lang: Lang, family: &str, id: &Name) -> String {
    lang.try_message(&format!("{family}{id}")).unwrap_or_else(|| id.to_string())
}

/// `4 orcs`. What a pack added has no plural, and reads `4 × goblin`.
fn counted(lang: Lang, id: &Name, count: u32) -> String {
    let message = format!("gates-count-{id}");
    if lang.has(&message) { tr!(lang, message, count) } else { format!("{count} × {id}") }
}

pub fn warlord_name(lang: Lang, warlord: &Name) -> String {
    entry(lang, "gates-warlord-", warlord)
}

pub fn warlord_twist(lang: Lang, warlord: &Name) -> String {
    entry(lang, "gates-twist-", warlord)
}

/// Between quotation marks.
pub fn warlord_words(lang: Lang, warlord: &Name, speech: Speech) -> Option<String> {
    let line = lang.try_message(&format!("gates-speech-{warlord}-{speech}"))?;
    Some(tr!(lang, "gates-quoted", line))
}

pub fn warlord_line(lang: Lang, warlord: &Name, speech: Speech) -> String {
    let line = warlord_words(lang, warlord, speech);
    let name = warlord_name(lang, warlord);
    line.map(|line| tr!(lang, "gates-spoke", name, line)).unwrap_or_default()
}

pub fn kit_story(lang: Lang, kit: &Name) -> String {
    entry(lang, "gates-kit-", kit)
}

/// `the west gate`.
pub fn the_gate(lang: Lang, gate: Gate) -> String {
    tr!(lang, format!("gates-the-{gate}"))
}

/// `4 orcs`, or `general`.
pub fn headcount(lang: Lang, company: &Company) -> String {
    if company.is_general() {
        tr!(lang, "gates-general")
    } else {
        counted(lang, &company.race, company.troop.standing())
    }
}

pub fn rune_effect(lang: Lang, rune: Rune) -> String {
    tr!(lang, format!("gates-rune-{}", rune.kind()), n = rune.n().unwrap_or_default())
}

fn formed(lang: Lang, race: &Name, formation: Formation, heads: u32) -> String {
    let members = counted(lang, race, heads);
    tr!(lang, format!("gates-formed-{formation}"), members)
}

fn figures(lang: Lang, troop: &Troop) -> String {
    let Power { strength, protection } = troop.power();
    let figures = tr!(lang, "gates-figures", strength, protection, vitality = troop.vitality());
    troop.weapon.runes().iter().fold(figures, |line, rune| line + ", " + &rune.say(lang))
}

impl Say for Company {
    fn say(&self, lang: Lang) -> String {
        let Self { race, troop, .. } = self;
        let name = formed(lang, race, troop.formation, troop.standing());
        let line = format!("{name} ({})", figures(lang, troop));
        if self.held().is_zero() {
            line
        } else {
            tr!(lang, "gates-holding", line, held = self.held())
        }
    }
}

impl Say for Raid {
    fn say(&self, lang: Lang) -> String {
        counted(lang, &self.sort, self.troop.standing())
    }
}

pub fn raid_in_full(lang: Lang, raid: &Raid) -> String {
    let figures = figures(lang, &raid.troop);
    tr!(lang, "gates-raid", raiders = raid.say(lang), figures, damage = raid.damage)
}

impl Say for Ware {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Company(company) => company.say(lang),
            Self::Rune(rune) => {
                tr!(lang, "gates-ware-rune", rune, effect = rune_effect(lang, *rune))
            }
        }
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        let the = |gate: &Gate| the_gate(lang, *gate);
        match self {
            Self::Bought { unit, race, formation, heads, gate, price } => {
                let slow = *formation == Formation::Battalion;
                let id = if slow { "gates-bought-forming" } else { "gates-bought" };
                let company = formed(lang, race, *formation, *heads);
                tr!(lang, id, unit, company, gate = the(gate), price)
            }
            Self::Bound { unit, rune } => tr!(lang, "gates-bound", unit, rune),
            Self::Armed { unit, kind } => tr!(lang, "gates-armed", unit, weapon = Term(kind)),
            Self::Moved { unit, gate, ready } => {
                let id = if *ready { "gates-moved" } else { "gates-moved-forming" };
                tr!(lang, id, unit, gate = the(gate))
            }
            Self::Dismissed { unit } => tr!(lang, "gates-dismissed", unit),
            Self::Undone => tr!(lang, "gates-undone"),
            Self::Assault { .. } | Self::Struck { .. } => String::new(),
            Self::Fought { gate, outcome, .. } => {
                let Outcome { slain, loss, .. } = *outcome;
                let id = if loss.is_zero() { "gates-fought-held" } else { "gates-fought-breached" };
                tr!(lang, id, gate, slain, loss)
            }
            Self::WipedOut { unit } => tr!(lang, "gates-wiped-out", unit),
            Self::ChampionFell { name } => tr!(lang, "gates-champion-fell", name),
            Self::Dawn { income, .. } if income.is_zero() => String::new(),
            Self::Dawn { day, income } => tr!(lang, "gates-dawn", day, income),
            Self::Spoke { warlord, speech } => warlord_line(lang, warlord, *speech),
            Self::Ended { night, wall } if wall.is_zero() => tr!(lang, "gates-lost", night),
            Self::Ended { wall, .. } => tr!(lang, "gates-won", wall),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Over => tr!(lang, "gates-over"),
            Self::NoOffer { offer } => tr!(lang, "gates-no-offer", offer),
            Self::NotAUnit { offer } => tr!(lang, "gates-not-a-unit", offer),
            Self::NotARune { offer } => tr!(lang, "gates-not-a-rune", offer),
            Self::NoUnit { unit } => tr!(lang, "gates-no-unit", unit),
            Self::PurseShort { price, purse } => tr!(lang, "gates-purse-short", price, purse),
            Self::Full { gate, room } => {
                tr!(lang, "gates-full", gate = the_gate(lang, *gate), room)
            }
            Self::AlreadyThere { unit, gate } => {
                tr!(lang, "gates-already-there", unit, gate = the_gate(lang, *gate))
            }
            Self::SameGate { unit, other } => tr!(lang, "gates-same-gate", unit, other),
            Self::TooManyRunes { unit, limit } => tr!(lang, "gates-too-many-runes", unit, limit),
            Self::Overloaded { unit } => tr!(lang, "gates-overloaded", unit),
            Self::NothingToUndo => tr!(lang, "gates-nothing-to-undo"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::SavesWall { wall } => tr!(lang, "gates-why-saves-wall", wall),
            Self::SparesWounds => tr!(lang, "gates-why-spares-wounds"),
            Self::Tomorrow { gate } => {
                tr!(lang, "gates-why-tomorrow", gate = the_gate(lang, *gate))
            }
            Self::LaterNights => tr!(lang, "gates-why-later-nights"),
            Self::MakesRoom { offer, gate } => {
                tr!(lang, "gates-why-makes-room", offer, gate = the_gate(lang, *gate))
            }
            Self::Ready => tr!(lang, "gates-why-ready"),
            Self::CutsLosses { loss } => tr!(lang, "gates-why-cuts-losses", loss),
        }
    }
}

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let town = &self.town;
        let warlord = town.warlord();
        let wall = town.wall();
        if town.progress().over {
            return vec![Event::Ended { night: town.day(), wall }.say(lang)];
        }
        let mut lines = vec![
            tr!(lang, "gates-show-day", day = town.day(), wall, purse = town.purse()),
            tr!(
                lang,
                "gates-show-warlord",
                name = warlord_name(lang, &warlord.id),
                gate = the_gate(lang, warlord.gate),
                guard = raid_in_full(lang, &warlord.guard),
            ),
            warlord_twist(lang, &warlord.id),
        ];
        if town.day() == 1 {
            lines.push(kit_story(lang, town.kit()));
        }
        lines.extend(Gate::EACH.into_iter().flat_map(|gate| describe_gate(lang, town, gate)));
        lines.extend(town.offers().map(|(offer, Offer { ware, price })| {
            tr!(lang, "gates-show-offer", offer, ware, price)
        }));
        lines
    }
}

fn describe_gate(lang: Lang, town: &Town, gate: Gate) -> Vec<String> {
    let Outcome { loss, wounds, .. } = town.forecast(gate);
    let mut lines = vec![];
    for (id, raid) in
        [("gates-show-tonight", town.tonight(gate)), ("gates-show-tomorrow", town.tomorrow(gate))]
    {
        lines.extend(raid.map(|raid| tr!(lang, id, raid = raid_in_full(lang, raid))));
    }
    lines.extend(town.garrison(gate).map(|unit @ Unit { tag, company, .. }| {
        let id = if unit.is_ready() { "gates-show-unit" } else { "gates-show-forming" };
        tr!(lang, id, unit = tag, company)
    }));
    let support = town.support(gate);
    if support.boost != Amount::ONE {
        lines.push(tr!(lang, "gates-show-boost", boost = support.boost));
    }
    lines.extend(support.champion.iter().map(|champion| {
        let figures = figures(lang, &champion.company().troop);
        tr!(lang, "gates-show-champion", name = champion.name, figures)
    }));
    let title = tr!(lang, "gates-show-gate", gate, loss, wounds);
    std::iter::once(title).chain(lines.iter().map(|line| format!("  {line}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::gates::game::Gates,
        kit::{
            bot::Strategy,
            game::{Deal, Level, Minigame},
        },
        rules::{Keyword, Timestamp},
    };

    #[test]
    fn every_warlord_and_kit_has_its_words() {
        for (seed, lang) in (0..24).flat_map(|seed| [(seed, Lang::En), (seed, Lang::Fr)]) {
            let View { town } = Gates::deal(&Deal::plain(seed, Level::Normal)).view();
            let id = &town.warlord().id;
            assert_ne!(warlord_name(lang, id), id.as_str());
            assert_ne!(warlord_twist(lang, id), id.as_str());
            assert_ne!(kit_story(lang, town.kit()), town.kit().as_str());
            assert!(Speech::ALL.iter().all(|it| !warlord_line(lang, id, *it).is_empty()));
        }
    }

    #[test]
    fn a_whole_game_can_be_told_in_both_languages() {
        let mut game = Gates::deal(&Deal::plain(5, Level::Normal));
        while !game.progress().over {
            let (command, reason) = Gates::plan(&game.view());
            let events = game.apply(&command, Timestamp::default()).unwrap();
            for &lang in Lang::ALL {
                let mut lines = game.view().describe(lang);
                lines.extend(events.iter().map(|event| event.say(lang)).chain([reason.say(lang)]));
                assert!(lines.iter().all(|line| !line.contains('{')), "{lines:?}");
            }
        }
    }
}
