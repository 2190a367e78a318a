//! Reads charters and omens, from the game's own files and from packs, and holds them to their limits.

use serde::Deserialize;
use toml::de::ValueDeserializer;

use super::{
    bend::Bend,
    charter::Charter,
    knob::Knob,
    law::{Effect, Gift, Law},
    sum::Sum,
    trigger::Trigger,
};
use crate::{
    games::arena::{Edge, Way},
    kit::game::{self, DAYS},
    rules::{
        Amount, Keyword, Name,
        arena::Rune,
        content::{Content, Flaw, Reader, Row, Sort, Table, Value},
    },
};

const MOST_EFFECTS: usize = 4;
/// How the ids of the laws that are neither charters nor omens begin.
const OTHER_LAWS: [&str; 4] = ["crest-", "favour-", "knack-", "story-"];

impl Row for Charter {
    const SORT: Sort = Sort::Charter;
    const NAMED_WITH: &[Sort] = &[Sort::Charter, Sort::Omen];
    const KEYS: &[&str] = &["school", "build", "effects", "days", "rare", "line"];

    fn read(reader: &mut Reader, table: &Table, content: &Content) -> Option<Self> {
        reader.required(table, "effects");
        let law = read_law(reader, table, content, Sort::Charter);
        let (school, build) = (reader.needed(table, "school"), reader.needed(table, "build"));
        let (days, rare) = (read_days(reader, table), reader.switch(table, "rare"));
        Some(Self { law, school: school?, build: build?, days: days?, rare, count: 0, leaves: 0 })
    }

    fn is_reserved(name: &Name) -> bool {
        let charters = Self::all().iter().map(|charter| &charter.law);
        let mut laws = charters.chain(Bend::omens().iter().map(|omen| &omen.law));
        laws.any(|law| law.id == *name)
            || ["cheer", "guard"].map(Name::literal).contains(name)
            || OTHER_LAWS.iter().any(|start| name.as_str().to_lowercase().starts_with(start))
    }
}

impl Row for Bend {
    const SORT: Sort = Sort::Omen;
    const NAMED_WITH: &[Sort] = Charter::NAMED_WITH;
    const KEYS: &[&str] = &["change", "effects"];

    fn read(reader: &mut Reader, table: &Table, content: &Content) -> Option<Self> {
        let mut law = read_law(reader, table, content, Sort::Omen);
        let mut change = game::Table::new();
        match table.optional("change") {
            Some(value) if reader.is_builtin => {
                let any_keys = game::Table::deserialize(ValueDeserializer::from(value.clone()));
                change = reader
                    .checked(table.offset, any_keys.or(Err(Flaw::Unfit { key: "change" })))?;
            }
            Some(value) => read_settings(reader, value, "", &mut law.settings),
            None => _ = reader.required(table, "effects"),
        }
        Some(Self { law, change })
    }

    fn is_reserved(name: &Name) -> bool {
        Charter::is_reserved(name)
    }
}

fn read_days(reader: &mut Reader, table: &Table) -> Option<[u8; 2]> {
    let Some(value) = table.optional("days") else { return Some([1, DAYS]) };
    let mut day = |value| reader.count(value, "days", 1..=DAYS.into()).map(|day| day as u8);
    let days = match value.get_ref().as_array().map(|list| &list[..]) {
        Some([first, last]) => Some([day(first)?, day(last)?]).filter(|days| days.is_sorted()),
        _ => None,
    };
    reader.checked(value.span().start, days.ok_or(Flaw::NotTwoDays))
}

/// `path` leads to `value`, from the top of the tuning.
fn read_settings(reader: &mut Reader, value: &Value, path: &str, found: &mut Vec<(Knob, Amount)>) {
    let offset = value.span().start;
    let known = || Knob::ALL.iter().map(|knob| knob.keyword()).collect();
    let Some(knob) = Knob::find(path) else {
        match value.get_ref().as_table() {
            Some(table) => table.iter().for_each(|(key, inner)| {
                let path = format!("{path}.{}", key.get_ref());
                read_settings(reader, inner, path.trim_start_matches('.'), found);
            }),
            None if path.is_empty() => {
                reader.report(offset, Flaw::NotInBraces { key: "change", known: known() })
            }
            None => {
                reader.report(offset, Flaw::UnknownKey { key: path.to_owned(), known: known() })
            }
        }
        return;
    };
    let (key, (least, most)) = (knob.keyword(), knob.limits());
    let setting = if knob.is_whole() {
        reader.count(value, key, least.floor()..=most.floor()).map(Amount::whole)
    } else {
        let amount = reader.parsed(value, key);
        amount.and_then(|it| reader.checked(offset, Flaw::unless_within(key, it, least, most)))
    };
    found.extend(setting.map(|setting| (knob, setting)));
}

fn read_law(reader: &mut Reader, table: &Table, content: &Content, sort: Sort) -> Law {
    let mut effects: Vec<Effect> = vec![];
    for value in reader.list(table, "effects", MOST_EFFECTS) {
        let Some(effect) = read_effect(reader, table, value, content) else { continue };
        let is_a_sum = |effect: &Effect| matches!(effect, Effect::Add(_) | Effect::Times(_));
        let reaches = matches!(effect, Effect::Repeats(_) | Effect::Hastens(_) | Effect::FreePress);
        let verdict = if sort == Sort::Omen && (is_a_sum(&effect) || reaches) {
            Err(Flaw::OnlyOnTheScroll)
        } else if is_a_sum(&effect) && effects.iter().any(is_a_sum) {
            Err(Flaw::SecondSum)
        } else {
            check(&effect, reader.is_builtin)
        };
        effects.extend(reader.checked(value.span().start, verdict).map(|()| effect));
    }
    Law::new(table.name.clone(), effects.into())
}

fn inside<'a>(value: &'a Value<'a>, key: &str) -> Option<&'a Value<'a>> {
    value.get_ref().as_table().filter(|table| table.len() == 1)?.get(key)
}

fn read_effect(
    reader: &mut Reader,
    law: &Table,
    value: &Value,
    content: &Content,
) -> Option<Effect> {
    if let Some(gift) = inside(value, "now") {
        return read_gift(reader, law, gift, content).map(Effect::Now);
    }
    let Some(on) = inside(value, "on") else { return reader.parsed(value, "effects") };
    let on = reader.nested(law, on, "on", &["trigger", "gift"])?;
    let trigger = reader.needed(&on, "trigger");
    let gift = reader.required(&on, "gift")?;
    let gift = read_gift(reader, law, gift, content)?;
    Some(Effect::On { trigger: trigger?, gift })
}

/// A prize names a rune, which only the content knows.
fn read_gift(reader: &mut Reader, law: &Table, value: &Value, content: &Content) -> Option<Gift> {
    if inside(value, "prize").is_none() {
        return reader.parsed(value, "gift");
    }
    let gift = reader.nested(law, value, "gift", &["prize"])?;
    let name = reader.entry(&gift, "prize", &Vec::from_iter(content.runes().cloned()))?;
    let entry = content.rune(&name)?;
    Rune::new(entry.kind(), entry.n).ok().map(Gift::Prize)
}

fn within(key: &'static str, amount: Amount, least: u32, most: u32) -> Result<(), Flaw> {
    Flaw::unless_within(key, amount, Amount::whole(least), Amount::whole(most)).map(drop)
}

fn check(effect: &Effect, is_builtin: bool) -> Result<(), Flaw> {
    match effect {
        Effect::Add(sum) => check_sum(Way::Add, sum),
        Effect::Times(sum) => check_sum(Way::Times, sum),
        Effect::On { trigger, gift } if is_frequent(*trigger) && lengthens_the_day(gift) => {
            Err(Flaw::EndlessGift)
        }
        Effect::Now(Gift::Recruit(_)) | Effect::On { gift: Gift::Recruit(_), .. }
            if !is_builtin =>
        {
            Err(Flaw::BuiltInOnly { key: "recruit" })
        }
        Effect::Now(gift) | Effect::On { gift, .. } => check_gift(gift),
        Effect::Perk(Edge::Holds(wall)) => within("holds", *wall, 1, 100),
        Effect::Perk(Edge::Bounty(coins)) => within("bounty", *coins, 0, 10),
        Effect::Perk(Edge::Mends(care)) => within("mends", *care, 1, 10_000),
        Effect::Perk(Edge::Volley(heads)) => within("volley", Amount::whole(*heads), 1, 20),
        Effect::Perk(_)
        | Effect::Repeats(_)
        | Effect::Hastens(_)
        | Effect::FreeGuard
        | Effect::FreePress => Ok(()),
    }
}

fn check_sum(way: Way, sum: &Sum) -> Result<(), Flaw> {
    let (least, most, most_each) = if way == Way::Add { (0, 10_000, 1000) } else { (1, 10, 5) };
    within("base", sum.base, least, most)?;
    within("each", sum.each, 0, most_each)?;
    match (sum.per, sum.each.is_zero(), sum.trigger()) {
        (None, false, _) => Err(Flaw::MissingKey { key: "per" }),
        (Some(_), true, _) => Err(Flaw::MissingKey { key: "each" }),
        (.., None) if sum.trend.is_some() => Err(Flaw::NeedsADeed { key: "trend" }),
        (.., None) if sum.lost_on.is_some() => Err(Flaw::NeedsADeed { key: "lost-on" }),
        _ => Ok(()),
    }
}

fn check_gift(gift: &Gift) -> Result<(), Flaw> {
    let few = |key, count: u8, most| within(key, Amount::whole(count.into()), 1, most);
    match *gift {
        Gift::Coins(coins) => within("coins", coins, 0, 100),
        Gift::Stones(stones) => within("stones", stones, 0, 100),
        Gift::Care(care) => within("care", care, 1, 10_000),
        Gift::Heads(heads) => few("heads", heads, 10),
        Gift::Steps(steps) => few("steps", steps, 10),
        Gift::Map(radius) => few("map", radius, 10),
        Gift::Salve(points) => few("salve", points, 100),
        Gift::Treat(points) => few("treat", points, 9),
        _ => Ok(()),
    }
}

/// Whether it can happen again and again in one day.
fn is_frequent(trigger: Trigger) -> bool {
    use Trigger::*;
    let is_rare = matches!(trigger, Dawn | GateHeld | Breach | DareHeld | Fight | Letter);
    !is_rare && !matches!(trigger, CampOut | SleepAtHome | Errand | Guarded)
}

/// Whether it gives the player more to do.
fn lengthens_the_day(gift: &Gift) -> bool {
    use Gift::*;
    matches!(gift, Stamp | Prize(_) | Rare | Steps(_) | Map(_) | Meal | Playtime)
}
