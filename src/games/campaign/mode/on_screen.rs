//! What the campaign adds to the screen: the purse in the header, its advice, and when its hall opens.

use super::hall::OpenHall;
use crate::{
    games::campaign::{
        board::{self, Hall},
        game::{Campaign, Command, Link, Order, Trigger},
        text::{gilding, glory_tonight, law_name, law_text, lesson},
    },
    kit::{
        board::{Global, Voice},
        draw::theme::GOLD,
        game::{AnyCommand, AnyEvent, DAYS, Lang, Restart, Scope, Tab, select},
        mode::{Aftermath, Fact, ModeScreen, OnScreen},
        text::tr,
    },
};

impl Campaign {
    fn hall(&self, hall: Hall) -> Box<dyn ModeScreen> {
        Box::new(OpenHall {
            hall,
            view: self.view(),
            colony: self.colony_view(),
            is_daily: self.daily,
        })
    }

    /// A charter or a favour waits until the open tab has nothing more to ask, or is the one that brought it.
    fn town_advice(&self, tab: Tab, voice: Voice) -> Option<String> {
        let view = self.view();
        let brought_it = tab == Tab::Mail && !view.council.today.favours.is_empty();
        if !brought_it && self.needs_attention(tab) {
            return None;
        }
        board::waiting_advice(&view, tab, voice)
    }

    /// What the rare charter does that a tab could win, until the day's first move there.
    fn prize(&self, tab: Tab, lang: Lang) -> Option<String> {
        let council = self.council();
        let (id, charter) = match tab {
            Tab::Mail => {
                ("hall-prize-letter", council.today.hard_letters.and(council.stake.as_ref())?)
            }
            Tab::Hero if !self.games().hero.has_walked() => {
                ("hall-prize-errand", &council.errands().last()?.reward)
            }
            Tab::Hero | Tab::Arena | Tab::Colony => return None,
        };
        let (name, text) =
            (law_name(&charter.law.id, lang), law_text(&charter.law, &council.tuning, lang));
        Some(tr!(lang, id, name, text))
    }

    /// A finished tab would advise ending the day, which is too soon while another calls.
    fn next_tab_advice(&self, open: Tab, voice: Voice) -> Option<String> {
        if !matches!(open, Tab::Colony | Tab::Mail) || self.needs_attention(open) {
            return None;
        }
        let tab = Scope::Town.tabs().find(|tab| self.needs_attention(*tab))?;
        Some(tr!(voice.lang, "screen-next-tab", tab, key = voice.key(Global::opening(tab))))
    }
}

impl OnScreen for Campaign {
    fn needs_attention(&self, tab: Tab) -> bool {
        Campaign::needs_attention(self, tab)
    }

    /// The Arena shows the wall and the purse itself, and a battle must not be given away. The pets need neither.
    fn facts(&self, tab: Tab, lang: Lang) -> Vec<Fact> {
        if self.progress().day == DAYS
            && let Some(glory) = glory_tonight(&self.view(), lang)
        {
            return vec![Fact::new(glory, GOLD, lesson(Link::Glory, self.council(), lang))];
        }
        if matches!(tab, Tab::Arena | Tab::Colony) {
            return vec![];
        }
        if tab == Tab::Hero {
            let council = self.council();
            let to_go = tr!(lang, "campaign-header-gilding", gold = council.gold_to_go());
            // Gilding means nothing until a first leaf has shown what it does.
            let is_known = council.done(Trigger::Treasure) >= council.tuning.gold_a_leaf.get();
            return Vec::from_iter(
                is_known.then(|| Fact::new(to_go, GOLD, gilding(council, lang))),
            );
        }
        let town = self.games().arena.town();
        let standing =
            tr!(lang, "campaign-header", wall = town.wall().ceil(), purse = town.purse());
        vec![Fact::new(standing, GOLD, tr!(lang, "campaign-explain-header"))]
    }

    fn advice(&self, tab: Tab, voice: Voice) -> Option<String> {
        if self.progress().over {
            return None;
        }
        let in_town = self.prize(tab, voice.lang).or_else(|| self.town_advice(tab, voice));
        in_town.or_else(|| self.next_tab_advice(tab, voice))
    }

    fn label(&self, action: Global, lang: Lang) -> Option<String> {
        (action == Global::Town).then(|| board::town_label(&self.view(), lang))
    }

    fn opening(&self) -> Aftermath {
        let has_news = !self.attempt.begun || self.progress().over;
        let screen = has_news.then(|| self.hall(Hall::at_dawn(&self.view(), vec![])));
        Aftermath { tab: Some(Tab::Arena), headlines: vec![], screen }
    }

    fn aftermath(&self, command: &AnyCommand, events: &[AnyEvent], lang: Lang) -> Aftermath {
        if command.get() == Some(&Command::Undo) {
            return Aftermath { tab: None, headlines: vec![], screen: self.town(None, lang) };
        }
        let brings_a_dawn =
            command.get::<Command>().is_some() || command.get::<Restart>().is_some();
        if brings_a_dawn {
            // The night is watched from the wall, and the dawn has its own page for the headlines.
            let dawn = self.hall(Hall::at_dawn(&self.view(), events.to_vec()));
            return Aftermath { tab: Some(Tab::Arena), headlines: vec![], screen: Some(dawn) };
        }
        let order = command.get();
        let screen =
            Hall::after_move(&self.view(), order, events, lang).map(|hall| self.hall(hall));
        let tab = (order == Some(&Order::Dare)).then_some(Tab::Arena);
        Aftermath { tab, headlines: board::headlines(&select(events), lang), screen }
    }

    /// It opens where the player is most needed.
    fn town(&self, hinted: Option<&AnyCommand>, lang: Lang) -> Option<Box<dyn ModeScreen>> {
        let view = self.view();
        Some(self.hall(match hinted.and_then(AnyCommand::get) {
            Some(order) => Hall::pointing_at(&view, order, lang),
            None => Hall::where_needed(&view, lang),
        }))
    }

    fn choice_of(&self, command: &AnyCommand, lang: Lang) -> Option<Box<dyn ModeScreen>> {
        let is_chosen_from_cards =
            matches!(command.get()?, Order::Charter { .. } | Order::Pass | Order::Favour(_));
        is_chosen_from_cards.then(|| self.town(Some(command), lang))?
    }

    fn way_to(&self, command: &AnyCommand, voice: Voice) -> Option<String> {
        board::way_to(&self.view(), command.get()?, voice)
    }
}
