//! The screen of what is kept between games: the garden, the album, the medals and the history.

use super::{App, Effect, Overlay, Screen, Title, Tone, input::Heard};
use crate::{
    kit::{
        board::{Direction, Global, InKeepsakes},
        game::{Level, Tab},
        text::{Say, tr},
    },
    play::{Medal, Score},
    profile::{Companion, on_file},
    rules::{
        Keyword, Name,
        colony::{Form, Need},
        content::Content,
        keywords,
    },
};

/// Of the album, which has one for each form, and of the medals.
pub const COLUMNS: usize = 5;

keywords!(
    /// The four stand in the place of the four tabs, and open with their keys.
    pub enum Shelf {
        Garden = "garden",
        Album = "album",
        Medals = "medals",
        History = "history",
    }
);

#[derive(Clone, Debug)]
pub struct Keepsakes {
    /// The tab in whose place the open shelf stands.
    pub tab: Tab,
    cursors: [usize; 4],
    /// What the companion has just been given, until the cursor moves.
    pub treat: Option<Need>,
    /// The one that the title screen had.
    level: Level,
}

impl Keepsakes {
    pub fn shelf(&self) -> Shelf {
        Shelf::ALL[self.tab as usize]
    }

    pub fn cursor(&self) -> usize {
        self.cursors[self.tab as usize]
    }

    fn select(&mut self, place: usize) {
        self.cursors[self.tab as usize] = place;
        self.treat = None;
    }
}

/// Every look that the album has a place for, kind by kind.
pub fn album() -> Vec<(Name, Form)> {
    let looks = |kind: Name| Form::ALL.iter().map(move |form| (kind.clone(), *form));
    Content::builtin_guests().iter().map(|kind| kind.name.clone()).flat_map(looks).collect()
}

impl App {
    pub(super) fn keepsakes(&self) -> Option<&Keepsakes> {
        if let Screen::Keepsakes(keepsakes) = &self.screen { Some(keepsakes) } else { None }
    }

    /// It opens on the garden, at the companion. Each other shelf is at something that has been won.
    pub(super) fn open_keepsakes(&mut self) {
        let Screen::Title(title) = &self.screen else { return };
        let collection = &self.collection;
        let look = album().iter().position(|look| collection.has_look(look));
        let medal = Medal::ALL.iter().position(|medal| collection.medals.contains_key(medal));
        let cursors = [self.companions_place(), look, medal, None].map(Option::unwrap_or_default);
        self.screen = Screen::Keepsakes(Keepsakes {
            tab: Tab::Hero,
            cursors,
            treat: None,
            level: title.level,
        });
    }

    /// Tells what the game that has just ended has brought, once its score is on file.
    pub(super) fn announce_keepsakes(&mut self) {
        let lang = self.lang;
        let ending = self.open_game().and_then(|open_game| open_game.ending());
        let Some(own) = ending.and_then(|ending| on_file(&ending.score, &self.scores)) else {
            return;
        };
        let medals: Vec<_> =
            self.collection.first_won_by(own).map(|medal| medal.say(lang)).collect();
        let mut sentences = vec![];
        if !medals.is_empty() {
            sentences.push(tr!(
                lang,
                "keepsakes-medals-won",
                count = medals.len(),
                list = lang.list(&medals)
            ));
        }
        if !own.grown.is_empty() {
            let key = self.voice().key(Global::Back);
            sentences.push(tr!(lang, "keepsakes-moved-in", count = own.grown.len(), key));
        }
        let news = sentences.join(" ");
        // The scores are read again whenever any tab's game ends.
        let is_told =
            self.open_game().is_some_and(|it| it.notes().iter().any(|note| note.text == news));
        if !news.is_empty() && !is_told {
            self.tell(news, Tone::Tip);
        }
    }

    pub(super) fn close_keepsakes(&mut self) {
        let Some(keepsakes) = self.keepsakes() else { return };
        self.screen = Screen::Title(Title::new(keepsakes.level));
        self.rebuild_title();
    }

    /// Where the companion is in the garden.
    pub fn companions_place(&self) -> Option<usize> {
        let companion = self.companion.as_ref()?;
        self.collection.garden.iter().position(|resident| *resident == companion.resident)
    }

    /// The history runs from the latest.
    pub fn past_game(&self, row: usize) -> Option<&Score> {
        self.scores.iter().nth_back(row)
    }

    fn places_on(&self, shelf: Shelf) -> usize {
        match shelf {
            Shelf::Garden => self.collection.garden.len(),
            Shelf::Album => album().len(),
            Shelf::Medals => Medal::ALL.len(),
            Shelf::History => self.scores.len(),
        }
    }

    /// Goes no further than the shelf's last place.
    pub(super) fn select_keepsake(&mut self, place: usize) {
        let Some(keepsakes) = self.keepsakes() else { return };
        let last = self.places_on(keepsakes.shelf()).saturating_sub(1);
        if let Screen::Keepsakes(keepsakes) = &mut self.screen {
            keepsakes.select(place.min(last));
        }
    }

    pub(super) fn step_among_keepsakes(&mut self, direction: Direction) {
        let Some(keepsakes) = self.keepsakes() else { return };
        let is_grid = matches!(keepsakes.shelf(), Shelf::Album | Shelf::Medals);
        let stride = if is_grid && direction.is_vertical() { COLUMNS as isize } else { 1 };
        let target = keepsakes.cursor().checked_add_signed(direction.sign() * stride);
        if let Some(place) = target.filter(|place| *place < self.places_on(keepsakes.shelf())) {
            self.select_keepsake(place);
        }
    }

    /// A click selects. On the selection it does what Enter does.
    pub(super) fn click_keepsake(&mut self, place: usize) {
        if self.keepsakes().is_some_and(|keepsakes| keepsakes.cursor() == place) {
            let _ = self.confirm_keepsake();
        } else {
            self.select_keepsake(place);
        }
    }

    pub(super) fn confirm_keepsake(&mut self) -> Heard {
        let Some(keepsakes) = self.keepsakes() else { return Heard::No };
        let place = keepsakes.cursor();
        match (keepsakes.shelf(), self.collection.garden.get(place), self.past_game(place)) {
            (Shelf::Garden, Some(_), _) if self.companions_place() == Some(place) => {}
            (Shelf::Garden, Some(resident), _) => {
                self.keep_companion(Companion::new(resident.clone()))
            }
            (Shelf::History, _, Some(score)) => {
                self.effects.push(Effect::ReadReplay(score.clone()))
            }
            _ => return Heard::No,
        }
        Heard::Yes
    }

    fn keep_companion(&mut self, companion: Companion) {
        self.effects.push(Effect::WriteCompanion(companion.clone()));
        self.companion = Some(companion);
    }

    pub(super) fn in_keepsakes(&mut self, action: InKeepsakes) -> Heard {
        match action {
            InKeepsakes::Feed => self.treat_companion(Need::Energy),
            InKeepsakes::Play => self.treat_companion(Need::Fun),
            InKeepsakes::Scores => {
                self.overlays.push(Overlay::Page(self.scores_page()));
                Heard::Yes
            }
        }
    }

    fn treat_companion(&mut self, need: Need) -> Heard {
        let is_in_garden = self.keepsakes().is_some_and(|it| it.shelf() == Shelf::Garden);
        let Some((mut companion, place)) =
            self.companion.clone().zip(self.companions_place()).filter(|_| is_in_garden)
        else {
            return Heard::No;
        };
        self.select_keepsake(place);
        if companion.has_had(need, self.now.date()) {
            let name = &companion.resident.pet.name;
            self.ignored = Some(tr!(self.lang, format!("keepsakes-had-{need}"), name));
            return Heard::Yes;
        }
        companion.care(need, self.now.date());
        self.keep_companion(companion);
        if let Screen::Keepsakes(keepsakes) = &mut self.screen {
            keepsakes.treat = Some(need);
        }
        Heard::Yes
    }
}
