//! The forms of the Arena tab.

use super::suggest::{self, Enlistment};
use crate::{
    games::workshop::game::arena::{Command, View},
    kit::{
        board::{Choice, Form, Intent, MAX_OPTIONS, Menu, Pick},
        command::printed,
        text::{Lang, Say, Term, tr},
    },
    rules::{
        Name,
        arena::{Formation, MAX_PLAYERS, Refusal, STARTING_PURSE, Thing, UnitId, WeaponId},
        content::{Entry, RuneEntry},
    },
};

const USUAL_GROUP: u32 = 5;
/// Every rune that takes a number accepts this one.
const USUAL_RUNE_NUMBER: u32 = 2;

pub struct Forms<'a> {
    pub view: &'a View,
    pub lang: Lang,
    /// The name of the action that asks for a form.
    pub title: String,
}

impl Forms<'_> {
    pub fn recruit(&self) -> Intent<Command> {
        let form = self.paid_for("arena recruit");
        let form = self.with_race(form, suggest::race(self.view, |race| race.cost));
        let form = self.with_name(form, suggest::FIGHTERS);
        Intent::Form(form.text(tr!(self.lang, "workshop-arena-field-trait"), "").focus(1))
    }

    pub fn raise(&self, formation: Formation) -> Intent<Command> {
        let race_for = |count| suggest::race(self.view, |race| formation.cost(race.cost * count));
        let form = self.paid_for(&printed("arena", &[&formation]));
        let form = self.with_name(form, suggest::GROUPS);
        if formation == Formation::Army {
            return Intent::Form(self.with_race(form, race_for(1)));
        }
        let count = (1..=USUAL_GROUP).rfind(|count| race_for(*count).is_some()).unwrap_or(1);
        let form = self.with_race(form, race_for(count));
        Intent::Form(form.text(tr!(self.lang, "workshop-arena-field-count"), count))
    }

    pub fn forge(&self) -> Intent<Command> {
        let form = Form::new(self.title.clone(), "arena forge");
        let kinds = self.terms(self.view.content.weapons());
        let form = form.picker(tr!(self.lang, "workshop-arena-field-weapon"), kinds);
        Intent::Form(self.with_name(form, suggest::WEAPONS).focus(1))
    }

    pub fn purse(&self) -> Intent<Command> {
        let purse = self.lang.amount(self.view.arena.players().selected().purse);
        Intent::Form(
            self.paid_for("arena purse").text(tr!(self.lang, "workshop-arena-field-coins"), purse),
        )
    }

    /// The menu opens on the next player, so that Enter passes the turn.
    pub fn player(&self) -> Intent<Command> {
        let lang = self.lang;
        let players = self.view.arena.players();
        let mut menu = Menu::new(tr!(lang, "workshop-arena-who-pays"));
        for (index, (id, player)) in players.all().enumerate() {
            let label =
                tr!(lang, "workshop-arena-player-entry", name = player.name, purse = player.purse);
            menu = menu.command(label, Command::Player { name: player.name.clone(), purse: None });
            if id == players.selected_id() {
                menu.selected = (index + 1) % players.all().len().max(2);
            }
        }
        let newcomer = Form::new(tr!(lang, "workshop-arena-new-player"), "arena player")
            .text(tr!(lang, "workshop-arena-field-name"), suggest::player_name(self.view))
            .text(tr!(lang, "workshop-arena-field-coins"), STARTING_PURSE);
        let is_full = players.all().len() >= MAX_PLAYERS;
        let refusal = is_full.then(|| Refusal::TooManyPlayers { limit: MAX_PLAYERS }.say(lang));
        Intent::Menu(menu.choice(newcomer.title.clone(), Choice::Ask(newcomer)).refused(refusal))
    }

    /// `rival` is the unit that the attacker faces in the yard.
    pub fn attack(&self, attacker: UnitId, rival: Option<UnitId>) -> Intent<Command> {
        let view = self.view;
        let name = self.name(attacker);
        if !view.figures(attacker).stands() {
            return self.refuse(&Refusal::Fallen { name: name.clone() });
        }
        let rival = rival.filter(|rival| view.blow(attacker, *rival).is_some());
        let Some(target) = rival.or_else(|| suggest::target(view, attacker)) else {
            return Intent::Unavailable(tr!(self.lang, "workshop-arena-no-target", name));
        };
        let form = self.about(name, &printed("arena attack", &[name]));
        let label = tr!(self.lang, "workshop-arena-field-target");
        Intent::Form(self.with_unit(form, label, suggest::targets(view, attacker), target))
    }

    pub fn enlist(&self, unit: UnitId) -> Intent<Command> {
        let view = self.view;
        let lang = self.lang;
        let Enlistment { group, member } = match suggest::enlistment(view, unit) {
            Ok(enlistment) => enlistment,
            Err(Some(refusal)) => return self.refuse(&refusal),
            Err(None) => return Intent::Unavailable(tr!(lang, "workshop-arena-no-enlisting")),
        };
        let form = Form::new(self.title.clone(), "arena enlist");
        let groups = view.groups().iter().copied();
        let form = self.with_unit(form, tr!(lang, "workshop-arena-field-group"), groups, group);
        let form =
            self.with_unit(form, tr!(lang, "workshop-arena-field-unit"), view.free_units(), member);
        // The keyboard starts in the field that the selection does not already answer.
        Intent::Form(form.focus(usize::from(group == unit)))
    }

    /// Asks which weapon a fighter is to wield.
    pub fn equip(&self, fighter: UnitId) -> Intent<Command> {
        let name = self.name(fighter);
        if self.view.roster().unit(fighter).as_fighter().is_none() {
            return self.refuse(&Refusal::NotAFighter { name: name.clone() });
        }
        let own = Pick::new(tr!(self.lang, "workshop-arena-own-weapon"), "");
        let forged = self.view.roster().weapons().map(|(_, forged)| Pick::from(&forged.name));
        let chosen = suggest::weapon(self.view).map_or(own.clone(), Pick::from);
        let form = self.about(name, &printed("arena equip", &[name]));
        let label = tr!(self.lang, "workshop-arena-field-weapon");
        Intent::Form(opening_on(form, label, [own].into_iter().chain(forged), chosen))
    }

    /// Asks which fighter is to wield a weapon.
    pub fn hand_over(&self, weapon: WeaponId) -> Intent<Command> {
        let roster = self.view.roster();
        let forged = roster.forged(weapon);
        if let Some((wielder, _)) = roster.standing_wielder(forged) {
            let wielder = self.name(wielder).clone();
            return self.refuse(&Refusal::Wielded { weapon: forged.name.clone(), wielder });
        }
        let fighters = || {
            let all = roster.units().filter_map(|(id, unit)| Some((id, unit.as_fighter()?)));
            all.take(MAX_OPTIONS)
        };
        let ready = fighters().find(|(_, fighter)| fighter.stands() && fighter.forged.is_none());
        let Some((chosen, _)) = ready.or_else(|| fighters().next()) else {
            return Intent::Unavailable(tr!(self.lang, "workshop-arena-no-fighter"));
        };
        let form = self.about(&forged.name, "arena equip");
        let label = tr!(self.lang, "workshop-arena-field-fighter");
        let form = self.with_unit(form, label, fighters().map(|(id, _)| id), chosen);
        Intent::Form(form.picker(tr!(self.lang, "workshop-arena-field-weapon"), [&forged.name]))
    }

    pub fn improve(&self, thing: Thing) -> Intent<Command> {
        let lang = self.lang;
        let name = self.name(thing);
        if let Thing::Unit(id) = thing
            && self.view.roster().unit(id).as_group().is_some()
            && !self.view.figures(id).stands()
        {
            return self.refuse(&Refusal::Fallen { name: name.clone() });
        }
        let rune = |entry: &RuneEntry| Pick {
            last: !entry.rule.takes_number(),
            ..Pick::new(entry.kind().say(lang), &entry.name)
        };
        let form = self
            .about(name, &printed("arena improve", &[name]))
            .picker(tr!(lang, "workshop-arena-field-rune"), self.view.content.runes().map(rune))
            .text(tr!(lang, "workshop-arena-field-number"), USUAL_RUNE_NUMBER);
        Intent::Form(form)
    }

    fn name(&self, thing: impl Into<Thing>) -> &Name {
        self.view.roster().name(thing.into())
    }

    fn refuse(&self, refusal: &Refusal) -> Intent<Command> {
        Intent::Unavailable(refusal.say(self.lang))
    }

    fn about(&self, name: &Name, start: &str) -> Form {
        Form::new(
            tr!(self.lang, "workshop-arena-form-for", title = self.title.as_str(), name),
            start,
        )
    }

    /// A form whose title names the player who pays.
    fn paid_for(&self, start: &str) -> Form {
        self.about(&self.view.arena.players().selected().name, start)
    }

    fn terms(&self, entries: &[impl Entry]) -> Vec<Pick> {
        let names = entries.iter().map(Entry::name);
        names.map(|name| Pick::new(Term(name).say(self.lang), name)).collect()
    }

    fn with_name(&self, form: Form, names: suggest::Names) -> Form {
        form.text(
            tr!(self.lang, "workshop-arena-field-name"),
            suggest::thing_name(self.view, names),
        )
    }

    fn with_race(&self, form: Form, chosen: Option<usize>) -> Form {
        let races = self.terms(self.view.content.races());
        form.picker(tr!(self.lang, "workshop-arena-field-race"), races)
            .choosing(chosen.unwrap_or(0))
    }

    fn with_unit(
        &self,
        form: Form,
        label: String,
        units: impl Iterator<Item = UnitId>,
        chosen: UnitId,
    ) -> Form {
        let pick = |id| Pick::from(self.name(id));
        opening_on(form, label, units.map(pick), pick(chosen))
    }
}

/// Adds a picker that opens on `chosen`, even if the list is cut short before it.
fn opening_on(
    form: Form,
    label: String,
    options: impl Iterator<Item = Pick>,
    chosen: Pick,
) -> Form {
    let mut options: Vec<_> = options.take(MAX_OPTIONS - 1).collect();
    let place = options.iter().position(|option| option.word == chosen.word);
    let place = place.unwrap_or(options.len());
    if place == options.len() {
        options.push(chosen);
    }
    form.picker(label, options).choosing(place)
}
