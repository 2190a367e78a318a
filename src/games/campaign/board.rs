//! The shape of a campaign's day: the news at dawn, the town's orders, and the checklist before dusk.

use super::{
    game::{Command, Event, Happening, Link, Mascot, Order, Service, View},
    text::{favour_of, forecast, law_name, lesson, mascot_line, standing},
};
use crate::{
    games::{
        gates::{
            self, Gate,
            text::{headcount, kit_story, the_gate, warlord_name, warlord_twist},
        },
        minigames,
    },
    kit::{
        board::{Choice, Global, Menu, Page, Paragraph, Voice},
        game::{Scope, Tab},
        text::{Lang, Say, fit, tr},
    },
    rules::{Keyword, arena::Power},
};

/// The order in which the morning's news is told.
const NEWS: [Scope; 5] = [
    Scope::Tab(Tab::Arena),
    Scope::Tab(Tab::Colony),
    Scope::Tab(Tab::Hero),
    Scope::Tab(Tab::Mail),
    Scope::Town,
];
/// The columns of the checklist that name a tab.
const PLACE_WIDTH: usize = 9;

/// Adds an order to a menu, with what it would do to tonight's forecast.
fn offer(
    menu: Menu<Command>,
    label: String,
    order: Order,
    view: &View,
    lang: Lang,
) -> Menu<Command> {
    let before = view.town.loss();
    let label = match view.after(order).map(|town| town.loss()) {
        Ok(after) if after < before => {
            tr!(lang, "campaign-effect", label, saved = "saves", wall = before - after)
        }
        Ok(after) if after > before => {
            tr!(lang, "campaign-effect", label, saved = "costs", wall = after - before)
        }
        _ => label,
    };
    menu.command(label, order)
}

pub fn town_menu(view: &View, lang: Lang) -> Menu<Command> {
    let tuning = &view.council.tuning;
    let mut menu = Menu::new(tr!(lang, "campaign-town")).intro(standing(view, lang));
    if view.is_open(Link::Mascots) {
        menu.intro
            .extend(view.helpers.mascots.iter().map(|mascot| mascot_line(mascot, tuning, lang)));
    }
    for (number, charter) in (1..).zip(&view.council.today.offer) {
        menu = offer(menu, law_name(&charter.law.id, lang), Order::Charter(number), view, lang);
    }
    for &family in &view.council.today.favours {
        menu = offer(menu, favour_of(family, tuning, lang), Order::Favour(family), view, lang);
    }
    let no_forge = view.council.can_order(Service::Forge, &view.town).err();
    for (number, prize) in (1..).zip(&view.council.prizes) {
        let label = tr!(lang, "campaign-order-forge", prize);
        let units = forge_menu(view, number, label.clone(), lang);
        menu = menu.choice(label, Choice::Open(Box::new(units)));
        menu = menu.refused(no_forge.as_ref().map(|refusal| refusal.say(lang)));
    }
    let posts = Gate::ALL.iter().copied().map(Some).chain([None]);
    for post in posts.filter(|post| *post != view.council.guard) {
        let label = match post {
            Some(gate) => tr!(lang, "campaign-order-guard", gate = the_gate(lang, gate)),
            None => tr!(lang, "campaign-order-sleep"),
        };
        menu = offer(menu, label, Order::Guard(post), view, lang);
    }
    let wounds = view.town.wounds().min(tuning.care).ceil();
    let heal =
        tr!(lang, "campaign-order-heal", wounds, price = view.council.price(Service::Infirmary));
    let price = view.council.price(Service::Mason);
    let mend = tr!(lang, "campaign-order-mend", stones = tuning.stones, price);
    offer(menu, heal, Order::Heal, view, lang).command(mend, Order::Mend)
}

/// The units that one of the hero's finds could go to.
fn forge_menu(view: &View, prize: usize, title: String, lang: Lang) -> Menu<Command> {
    let mut menu = Menu::new(title).intro(tr!(lang, "campaign-forge-for"));
    for unit in view.town.units() {
        let order = Order::Forge { prize, unit: unit.tag };
        let before = unit.company.troop.power();
        let forged = view.after(order).ok();
        let after = forged.and_then(|town| Some(town.unit(unit.tag).ok()?.company.troop.power()));
        let label = format!(
            "{}, {}",
            headcount(lang, &unit.company),
            change(before, after.unwrap_or(before), lang)
        );
        menu = offer(menu, label, order, view, lang);
    }
    menu.choice(tr!(lang, "screen-not-yet"), Choice::Close)
}

/// The figures that a find would change, before it is bound for good.
fn change(before: Power, after: Power, lang: Lang) -> String {
    let figures = [
        ("campaign-forge-strength", before.strength, after.strength),
        ("campaign-forge-protection", before.protection, after.protection),
    ];
    let changed = figures.into_iter().filter(|(_, before, after)| before != after);
    let said: Vec<_> = changed
        .map(|(id, before, after)| {
            tr!(lang, id, before = before.rounded().floor(), after = after.rounded().floor())
        })
        .collect();
    if said.is_empty() { tr!(lang, "campaign-forge-same") } else { said.join(", ") }
}

/// The orders that would save wall tonight.
fn overlooked(view: &View, lang: Lang) -> Vec<String> {
    let saving = view.options().filter(|(_, town)| town.loss() < view.town.loss());
    let saving: Vec<_> = saving.map(|(order, _)| order).collect();
    let mut lines = vec![];
    if saving.iter().any(|order| matches!(order, Order::Guard(_))) {
        lines.push(tr!(lang, "campaign-undone-guard"));
    }
    if saving.iter().any(|order| matches!(order, Order::Forge { .. })) {
        lines.push(tr!(lang, "campaign-undone-forge"));
    }
    lines
}

/// Whether a tab can be left as it is with no warning.
fn is_excused(view: &View, tab: Tab) -> bool {
    match tab {
        // A hero on guard is resting by choice.
        Tab::Hero => view.council.guard.is_some() && view.helpers.champion.is_some(),
        Tab::Colony => Mascot::lone(&view.helpers.mascots).is_some(),
        Tab::Arena | Tab::Mail => false,
    }
}

/// One checklist for all four tabs. None when all is done and the wall is safe.
pub fn checklist(
    view: &View,
    undone: impl Fn(Tab) -> Vec<String>,
    lang: Lang,
) -> Option<Menu<Command>> {
    let mut menu = Menu::new(tr!(lang, "screen-before-dusk"))
        .intro(forecast(view, lang))
        .command(tr!(lang, "screen-end-day"), Command::Next);
    let line = |place: String, chore: String| format!("{} {chore}", fit(&place, PLACE_WIDTH));
    for &tab in Tab::ALL.iter().filter(|tab| !is_excused(view, **tab)) {
        for chore in undone(tab) {
            menu = menu.choice(line(tab.say(lang), chore), Choice::Visit(tab));
        }
    }
    for chore in overlooked(view, lang) {
        menu = menu.choice(line(tr!(lang, "campaign-town"), chore), Choice::Press(Global::Town));
    }
    let has_warnings = view.town.loss() >= view.town.wall() || menu.entries.len() > 1;
    has_warnings.then(|| menu.choice(tr!(lang, "screen-not-yet"), Choice::Close))
}

/// What the night changed, and what is coming. With `tips`, a link that opens today is taught in full.
pub fn dawn(view: &View, night: &[Happening], tips: bool, voice: Voice) -> Page {
    let lang = voice.lang;
    let day = view.progress.day;
    let mut page = vec![];
    if day == 1 {
        page.extend([Paragraph::Text(prologue(view, lang)), Paragraph::Text(String::new())]);
    }
    page.extend(NEWS.into_iter().filter_map(|scope| news(night, scope, lang)));
    let today = format!("{} {}", standing(view, lang), forecast(view, lang));
    page.push(Paragraph::Row(tr!(lang, "campaign-today"), today));

    let mourning = night.iter().any(|it| matches!(it, Happening::InTown(Event::Memorial { .. })));
    if let Some(lone) = Mascot::lone(&view.helpers.mascots).filter(|_| mourning) {
        page.push(Paragraph::Row(String::new(), tr!(lang, "campaign-lone", name = lone.name)));
    }
    for &link in Link::ALL.iter().filter(|link| view.council.tuning.opens(**link) == Some(day)) {
        let text = if tips { teaching(link, view, voice) } else { Event::Opened(link).say(lang) };
        page.push(Paragraph::Text(String::new()));
        page.push(Paragraph::Row(tr!(lang, "campaign-new-today"), text));
    }
    Page::new(tr!(lang, "campaign-dawn", day), page)
}

fn prologue(view: &View, lang: Lang) -> String {
    let id = &view.town.warlord().id;
    let warlord = warlord_name(lang, id);
    let story = tr!(lang, "campaign-prologue", warlord, twist = warlord_twist(lang, id));
    format!("{story} {}", kit_story(lang, view.town.kit()))
}

/// The night's news of one tab, or of the town.
fn news(night: &[Happening], scope: Scope, lang: Lang) -> Option<Paragraph> {
    // The header has the day, and a link's lesson says more than its opening does.
    let is_news = |happening: &&Happening| {
        !matches!(
            happening,
            Happening::OnTab(minigames::Event::Gates(gates::Event::Dawn { .. }))
                | Happening::InTown(Event::Opened(_))
        )
    };
    let own = night.iter().filter(is_news).filter(|happening| happening.scope() == scope);
    let said: Vec<_> = own.map(|it| it.say(lang)).filter(|it| !it.is_empty()).collect();
    let place = scope.tab().map_or(tr!(lang, "campaign-town"), |tab| tab.say(lang));
    (!said.is_empty()).then(|| Paragraph::Row(place, said.join(" ")))
}

/// How a link works, and which keys use it.
fn teaching(link: Link, view: &View, voice: Voice) -> String {
    let lang = voice.lang;
    let at_stake =
        view.helpers.mascots.iter().find(|mascot| mascot.gate == view.town.warlord().gate);
    let name = at_stake.map(|mascot| mascot.name.to_string()).unwrap_or_default();
    let town = voice.key(Global::Town);
    let dusk = voice.key(Global::EndDay);
    let keys = tr!(lang, format!("campaign-keys-{link}"), town, dusk, name);
    format!("{} {keys}", lesson(link, &view.council, lang))
}
