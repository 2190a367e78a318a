//! What `show` answers, for each tab.

use crate::{
    games::{
        campaign::{game::Campaign, text::verdict},
        colony, hero, mail,
    },
    kit::{
        game::{Lang, Minigame, Progress, Tab},
        json::{Answer, Show, data},
        mode::Playable,
        text::Length,
    },
};

impl Campaign {
    /// A fallen wall ends every tab's game, though only the arena's knows it.
    pub(super) fn show_a_tab(&self, tab: Tab, length: Length, lang: Lang) -> Answer {
        let mut answer = self.pane(tab).show(length, lang);
        if !Campaign::progress(self).lost {
            return answer;
        }
        let ended = |progress| Progress { over: true, ..progress };
        answer.data = match tab {
            Tab::Arena => return answer,
            Tab::Hero => {
                let view = self.games().hero.view();
                data(&hero::View { progress: ended(view.progress), ..view }.data(lang))
            }
            Tab::Colony => {
                let view = self.colony_view();
                data(&colony::View { progress: ended(view.progress), ..view }.data(lang))
            }
            Tab::Mail => {
                let view = self.mail_view();
                data(&mail::View { progress: ended(view.progress), ..view }.data(lang))
            }
        };
        answer.text.insert(0, verdict(&self.view(), lang));
        answer
    }
}
