//! The shape of a campaign's day: the news at dawn, the town's orders, and the checklist before dusk.

use super::{App, Choice, Global, Menu, Overlay, Page, Paragraph, overlay::MenuEntry};
use crate::{
    game::{
        Event, Tab,
        campaign::{self, Command, Link, Mascot, Service, View},
        gates::{self, Gate},
    },
    play::sentences,
    rules::{Amount, Keyword},
    text::{
        Lang, Say,
        campaign::{lesson, mascot_line, standing},
        fit,
        gates::{headcount, kit_story, the_gate, warlord_name, warlord_twist},
        tr,
    },
};

fn rounded(amount: Amount) -> u32 {
    (amount + Amount::from_hundredths(50)).floor()
}

/// A label, followed by what the command would do to tonight's forecast.
fn with_effect(label: String, view: &View, command: Command, lang: Lang) -> String {
    match view.after(command).map(|town| town.loss()) {
        Ok(after) if after != view.town.loss() => {
            tr!(lang, "campaign-effect", label, before = view.town.loss(), after)
        }
        _ => label,
    }
}

/// The guards and orders that would save wall tonight.
fn overlooked(view: &View, lang: Lang) -> Vec<String> {
    let (mut guard, mut forge) = (false, false);
    for (command, town) in view.options() {
        guard |= matches!(command, Command::Guard(_)) && town.loss() < view.town.loss();
        forge |= matches!(command, Command::Forge { .. }) && town.loss() < view.town.loss();
    }
    let lines = [
        guard.then(|| tr!(lang, "campaign-undone-guard")),
        forge.then(|| tr!(lang, "campaign-undone-forge")),
    ];
    lines.into_iter().flatten().collect()
}

impl App {
    pub(super) fn town_menu(&self, view: &View) -> Menu {
        let (lang, terms) = (self.lang, &view.council.terms);
        let mut menu = Menu::new(tr!(lang, "campaign-town")).intro(standing(view, lang));
        let mascots = view.mascots.iter().filter(|_| view.is_open(Link::Mascots));
        menu.intro.extend(mascots.map(|mascot| mascot_line(mascot, terms, lang)));
        for (prize, found) in (1..).zip(&view.council.prizes) {
            let refusal = view
                .council
                .can_order(Service::Forge, &view.town)
                .err()
                .map(|refusal| refusal.say(lang));
            let label = tr!(lang, "campaign-order-forge", prize = found);
            menu.entries.push(MenuEntry { label, choice: Choice::Forge(prize), refusal });
        }
        for gate in Gate::ALL
            .iter()
            .copied()
            .map(Some)
            .chain([None])
            .filter(|gate| *gate != view.council.guard)
        {
            let label = gate.map_or(tr!(lang, "campaign-order-sleep"), |gate| {
                tr!(lang, "campaign-order-guard", gate = the_gate(lang, gate))
            });
            menu = menu.command(
                with_effect(label, view, Command::Guard(gate), lang),
                Command::Guard(gate),
            );
        }
        let (wounds, price) =
            (view.town.wounds().min(terms.care).ceil(), terms.price(Service::Infirmary));
        let heal =
            with_effect(tr!(lang, "campaign-order-heal", wounds, price), view, Command::Heal, lang);
        let mend = tr!(
            lang,
            "campaign-order-mend",
            stones = terms.stones,
            price = terms.price(Service::Mason)
        );
        menu.command(heal, Command::Heal).command(mend, Command::Mend)
    }

    pub(super) fn forge_menu(&self, view: &View, prize: usize) -> Menu {
        let lang = self.lang;
        let title = view
            .council
            .prizes
            .get(prize - 1)
            .map(|prize| tr!(lang, "campaign-order-forge", prize));
        let mut menu = Menu::new(title.unwrap_or_default()).intro(tr!(lang, "campaign-forge-for"));
        for unit in view.town.units() {
            let (command, before) =
                (Command::Forge { prize, unit: unit.tag }, unit.company.troop.power());
            let forged = view
                .after(command)
                .ok()
                .and_then(|town| Some(town.unit(unit.tag).ok()?.company.troop.power()));
            let [before, after] = [before, forged.unwrap_or(before)]
                .map(|it| format!("{}/{}", rounded(it.strength), rounded(it.protection)));
            let label = format!(
                "{} {} {before} → {after}",
                unit.tag.say(lang),
                fit(&headcount(lang, &unit.company), 14)
            );
            menu = menu.command(with_effect(label, view, command, lang), command);
        }
        menu.choice(tr!(lang, "screen-not-yet"), Choice::Close)
    }

    /// One checklist for all four tabs. None when all is done and the wall is safe.
    pub(super) fn checklist(&self, view: &View) -> Option<Menu> {
        let (lang, desk) = (self.lang, self.desk()?);
        let loss = view.town.loss();
        let falls = loss >= view.town.wall();
        let forecast = if falls {
            tr!(lang, "campaign-forecast-falls")
        } else {
            tr!(lang, "campaign-forecast", loss)
        };
        let mut menu = Menu::new(tr!(lang, "screen-before-dusk"))
            .intro(forecast)
            .command(tr!(lang, "screen-end-day"), Command::Next);
        // A hero on guard is resting by choice.
        let resting =
            |tab| tab == Tab::Hero && view.council.guard.is_some() && view.champion.is_some();
        let looked_after = |tab| tab == Tab::Colony && Mascot::lone(&view.mascots).is_some();
        for &tab in Tab::ALL.iter().filter(|tab| !resting(**tab) && !looked_after(**tab)) {
            for undone in desk.undone(tab, lang) {
                menu =
                    menu.choice(format!("{} {undone}", fit(&tab.say(lang), 9)), Choice::Visit(tab));
            }
        }
        for undone in overlooked(view, lang) {
            menu = menu.choice(
                format!("{} {undone}", fit(&tr!(lang, "campaign-town"), 9)),
                Choice::Press(Global::Town),
            );
        }
        (falls || menu.entries.len() > 1)
            .then(|| menu.choice(tr!(lang, "screen-not-yet"), Choice::Close))
    }

    /// What the night changed and what is coming, or at the end the chronicle.
    pub(super) fn dawn(&self, view: &View, events: &[Event]) -> Overlay {
        if view.progress.over {
            return Overlay::Chronicle;
        }
        let (lang, day, voice) = (self.lang, view.progress.day, self.voice());
        let mut page = vec![];
        if day == 1 {
            let warlord = &view.town.warlord().id;
            let story = tr!(
                lang,
                "campaign-prologue",
                warlord = warlord_name(lang, warlord),
                twist = warlord_twist(lang, warlord)
            );
            page.extend([
                Paragraph::Text(format!("{story} {}", kit_story(lang, view.town.kit()))),
                Paragraph::Text(String::new()),
            ]);
        }
        // The header has the day, and the lesson below says more than an opening does.
        let is_news = |event: &&Event| {
            !matches!(
                event,
                Event::Gates(gates::Event::Dawn { .. })
                    | Event::Campaign(campaign::Event::Opened(_))
                    | Event::Dealt { .. }
            )
        };
        for tab in [Some(Tab::Arena), Some(Tab::Colony), Some(Tab::Hero), Some(Tab::Mail), None] {
            let own: Vec<_> =
                events.iter().filter(is_news).filter(|event| event.tab() == tab).cloned().collect();
            let news = sentences(&own, lang).join(" ");
            let lead = tab.map_or(tr!(lang, "campaign-town"), |tab| tab.say(lang));
            page.extend((!news.is_empty()).then_some(Paragraph::Row(lead, news)));
        }
        let tonight = format!(
            "{} {}",
            standing(view, lang),
            tr!(lang, "campaign-forecast", loss = view.town.loss())
        );
        page.push(Paragraph::Row(tr!(lang, "campaign-today"), tonight));
        let mourning = events
            .iter()
            .any(|event| matches!(event, Event::Campaign(campaign::Event::Memorial { .. })));
        if let Some(lone) = Mascot::lone(&view.mascots).filter(|_| mourning) {
            page.push(Paragraph::Row(String::new(), tr!(lang, "campaign-lone", name = lone.name)));
        }
        let at_stake = view.mascots.iter().find(|mascot| mascot.gate == view.town.warlord().gate);
        let name = at_stake.map(|mascot| mascot.name.to_string()).unwrap_or_default();
        for link in Link::ALL.iter().filter(|link| view.council.terms.opens(**link) == day) {
            let keys = tr!(
                lang,
                format!("campaign-keys-{link}"),
                town = voice.key(Global::Town),
                dusk = voice.key(Global::EndDay),
                name
            );
            let long = || format!("{} {keys}", lesson(*link, &view.council.terms, lang));
            let text =
                if self.settings.tips { long() } else { campaign::Event::Opened(*link).say(lang) };
            page.extend([
                Paragraph::Text(String::new()),
                Paragraph::Row(tr!(lang, "campaign-new-today"), text),
            ]);
        }
        Overlay::Page(Page::new(tr!(lang, "campaign-dawn", day), page))
    }
}
