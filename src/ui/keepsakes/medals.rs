//! The medals, won or not, each with its terms.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    Caption, KeepsakesScreen,
    grid::{Card, Grid},
};
use crate::{
    games::campaign::draw::{EMBLEMS, colours},
    kit::{
        draw::Paint,
        text::{Say, game_title, tr},
    },
    play::Medal,
    rules::Keyword,
};

/// Each bears one of the town's emblems.
fn emblem(medal: Medal) -> &'static str {
    match medal {
        Medal::FullPurse => "savings-bank",
        Medal::Peacemaker => "good-neighbours",
        Medal::Homebody => "mess-hall",
        Medal::Stargazer => "night-watch",
        Medal::OwnCounsel => "hero",
        Medal::HardCountry => "pack-mule",
        Medal::Gatekeeper => "arena",
        Medal::GiantKiller => "trophy-hall",
        Medal::Unscathed => "shield-wall",
        Medal::ByAThread => "last-stand",
        Medal::OneBanner => "clan-banners",
        Medal::ColdSteel => "fencing-school",
        Medal::LongSiege => "boiling-oil",
        Medal::Naturalist => "pet-show",
        Medal::Radiance => "honey-mortar",
        Medal::AllHome => "big-basket",
        Medal::Strangers => "ball-games",
        Medal::MotleyCrew => "kite-signals",
        Medal::Stormproof => "brave-hearts",
        Medal::OldSchool => "colony",
        Medal::GoldenSack => "parcel-post",
        Medal::InYourHead => "open-letters",
        Medal::MasterSleuth => "forged-orders",
        Medal::FirstPost => "mail",
        Medal::SundayBest => "stamp-press",
        Medal::Mayor => "bounty-board",
        Medal::Liberator => "victory-feast",
        Medal::Herald => "heros-banner",
        Medal::AllRounder => "mixed-company",
        Medal::Storyteller => "war-stories",
        Medal::Civilian => "foraging",
        Medal::OldStones => "masons-guild",
        Medal::Shepherd => "faithful-friend",
        Medal::Veteran => "old-hands",
        Medal::Legend => "champions-oath",
    }
}

impl KeepsakesScreen<'_> {
    pub(super) fn medals_tally(&self) -> String {
        tr!(
            self.ui.lang,
            "keepsakes-tally",
            have = self.app.collection.medals.len(),
            all = Medal::ALL.len()
        )
    }

    pub(super) fn draw_medals(&self, area: Rect, buf: &mut Buffer) -> Caption {
        let Self { app, keepsakes, ui } = *self;
        let won = &app.collection.medals;
        let card = |place: usize| {
            let medal = Medal::ALL[place];
            Card {
                heading: None,
                figure: EMBLEMS.get(emblem(medal)).clone(),
                field: medal.scope().tab().map_or(Paint::Teal, |tab| colours(tab).0),
                name: medal.say(ui.lang),
                is_won: won.contains_key(&medal),
            }
        };
        let selected = keepsakes.cursor();
        Grid { count: Medal::ALL.len(), selected, figure: (12, 10), card: &card, ui }
            .render(area, buf);

        let medal = Medal::ALL[selected];
        let note = match won.get(&medal) {
            Some(at) => tr!(ui.lang, "keepsakes-won", date = at.date()),
            None if medal.is_won_on_easy() => tr!(ui.lang, "keepsakes-not-yet"),
            None => tr!(ui.lang, "keepsakes-not-on-easy"),
        };
        let title = format!("{} ({})", medal.say(ui.lang), game_title(medal.scope(), ui.lang));
        Caption { title, note, text: medal.terms(ui.lang) }
    }
}
