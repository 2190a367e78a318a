//! The menu in which the campaign's rank is chosen.

use super::{App, Task};
use crate::{
    games::campaign::{game::Hardship, text::hardship_name},
    kit::{
        board::{Choice, Menu},
        game::Rank,
        text::tr,
    },
    profile,
};

impl App {
    /// Adds the rank's own rule, and the way to the others once a win has opened any.
    pub(super) fn with_ranks(&self, mut menu: Menu<Task>, rank: Rank) -> Menu<Task> {
        let lang = self.lang;
        if let Some(rule) = Hardship::of(rank) {
            menu = menu.intro(tr!(lang, "rank-adds", rank = rank.number(), rule));
        }
        if profile::highest_open(&self.scores).is_plain() {
            return menu;
        }
        menu.choice(tr!(lang, "rank-another"), Choice::Open(Box::new(self.ranks_menu(rank))))
    }

    fn ranks_menu(&self, current: Rank) -> Menu<Task> {
        let lang = self.lang;
        let highest = profile::highest_open(&self.scores);
        let mut menu = Menu::new(tr!(lang, "rank-title")).intro(tr!(lang, "rank-about"));
        for rank in Rank::all() {
            let rule = Hardship::of(rank).map(|rule| hardship_name(&rule, lang));
            let name = rule.unwrap_or_else(|| tr!(lang, "rank-plain"));
            let refusal =
                (rank > highest).then(|| tr!(lang, "rank-closed", rank = rank.number() - 1));
            menu = menu.command(format!("{rank:>2}  {name}"), Task::StartAt(rank)).refused(refusal);
        }
        Menu { selected: current.number().into(), ..menu }
    }
}
