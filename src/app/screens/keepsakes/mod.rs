//! What is kept between games: the garden, the album, the medals and the history, one shelf at a time.

mod album;
mod draw;
mod garden;
mod grid;
mod history;
mod medals;
mod renaming;
mod talk;
mod visit;

pub use album::album;
use draw::{Caption, Shelves};
use grid::COLUMNS;
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use renaming::Renaming;
pub use talk::greeting;
use visit::{Visit, count_today, record};

use super::replay::Viewer;
use crate::{
    app::{
        Ui,
        layer::{Heard, Kind, Layer, Shared, Task, end_of},
        message::{Effect, Msg},
        overlays::{PageBox, scores_page},
    },
    games,
    kit::{
        board::{Action, Direction, Global, InKeepsakes, InMenu, Key, KeyHint, Menu},
        game::Tab,
        mode::Target,
        text::{said_by_keyword, tr},
    },
    profile::{Deed, Gift, Profile},
    rules::{Keyword, colony::Need, keywords},
};

keywords!(
    /// The four stand in the place of the four tabs, and open with their keys.
    pub enum Shelf {
        Garden = "garden",
        Album = "album",
        Medals = "medals",
        History = "history",
    }
);
said_by_keyword!(Shelf => "keepsakes-");

pub struct Keepsakes {
    /// The tab in whose place the open shelf stands.
    tab: Tab,
    cursors: [usize; 4],
    visit: Visit,
}

impl Keepsakes {
    /// It opens on the garden, at the companion. Each other shelf is at something that has been won.
    pub fn open(shared: &mut Shared) {
        count_today(shared);
        shared.open(Self::new(&shared.profile));
    }

    fn new(profile: &Profile) -> Self {
        let collection = &profile.collection;
        let look = album().iter().position(|look| collection.has_look(look));
        let medal = games::medals().iter().position(|it| collection.medals.contains_key(&it.id));
        let cursors =
            [profile.companions_place(), look, medal, None].map(Option::unwrap_or_default);
        Self { tab: Tab::Hero, cursors, visit: Visit::default() }
    }

    fn shelf(&self) -> Shelf {
        Shelf::ALL[self.tab as usize]
    }

    fn cursor(&self) -> usize {
        self.cursors[self.tab as usize]
    }

    fn select(&mut self, place: usize) {
        self.cursors[self.tab as usize] = place;
        self.visit.treat = None;
    }

    fn places(&self, profile: &Profile) -> usize {
        match self.shelf() {
            Shelf::Garden => profile.collection.garden.len(),
            Shelf::Album => album().len(),
            Shelf::Medals => games::medals().len(),
            Shelf::History => profile.scores.len(),
        }
    }

    fn treat_companion(&mut self, need: Need, shared: &mut Shared) -> Heard {
        let found = shared.profile.companion.clone().zip(shared.profile.companions_place());
        let Some((companion, place)) = found.filter(|_| self.shelf() == Shelf::Garden) else {
            return Heard::No;
        };
        self.select(place);
        if companion.has_had(need, shared.now.date()) {
            let name = companion.name();
            shared.remark = Some(tr!(shared.lang, format!("keepsakes-had-{need}"), name));
        } else {
            record(Deed::Care(need, shared.now.date()), shared);
            self.visit.treat = Some(need);
        }
        Heard::Yes
    }

    fn rename(&self, shared: &mut Shared) -> Heard {
        let resident = shared.profile.collection.garden.get(self.cursor());
        let Some(resident) = resident.filter(|_| self.shelf() == Shelf::Garden) else {
            return Heard::No;
        };
        shared.open(Renaming::new(resident, shared));
        Heard::Yes
    }

    /// The letters' key comes first on the day that one does.
    fn garden_hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let (voice, lang, profile) = (shared.voice(), shared.lang, &shared.profile);
        let arrows = voice.arrows(&[Global::Left, Global::Right], tr!(lang, "screen-move"));
        let rename = voice.hint(InKeepsakes::Rename);
        let is_selected = profile.companions_place() == Some(self.cursor());
        let Some(companion) = profile.companion.as_ref().filter(|_| is_selected) else {
            return vec![
                arrows,
                voice.hint_as(InMenu::Choose, tr!(lang, "keepsakes-adopt")),
                rename,
            ];
        };
        let mut hints = vec![voice.hint_as(InMenu::Choose, tr!(lang, "keepsakes-chat"))];
        for (need, key) in [(Need::Energy, InKeepsakes::Feed), (Need::Fun, InKeepsakes::Play)] {
            hints.extend((!companion.has_had(need, shared.now.date())).then(|| voice.hint(key)));
        }
        hints.push(rename.minor());
        let (friendship, letters) = (companion.friendship(), voice.hint(InKeepsakes::Letters));
        if friendship.gifts().last() == Some(&Gift::Letter) {
            hints.insert(0, letters);
        } else if friendship.count(&Gift::Letter) > 0 {
            hints.push(letters.minor());
        }
        hints.extend((profile.collection.garden.len() > 1).then(|| arrows.minor()));
        hints
    }

    /// Deals the selected game of the history again.
    fn play_again(&self, shared: &mut Shared) -> Heard {
        let past =
            shared.profile.past_game(self.cursor()).filter(|_| self.shelf() == Shelf::History);
        let Some(score) = past else { return Heard::No };
        let (opening, tab) = (shared.launch.opening.again(score), score.scope.tab());
        shared.launch.tab = tab;
        shared.ask(Task::Open(opening, None));
        Heard::Yes
    }
}

impl Layer for Keepsakes {
    fn kind(&self) -> Kind {
        Kind::Screen
    }

    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        Shelves { shared, profile: &shared.profile, keepsakes: self, ui }.render(area, buf);
    }

    fn hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let (voice, lang, profile) = (shared.voice(), shared.lang, &shared.profile);
        let arrows = |keys: &[Global]| voice.arrows(keys, tr!(lang, "screen-move"));
        let mut hints = vec![];
        match self.shelf() {
            Shelf::Garden if !profile.collection.garden.is_empty() => {
                hints = self.garden_hints(shared);
            }
            Shelf::Album | Shelf::Medals => {
                hints.push(arrows(&[Global::Left, Global::Right, Global::Up, Global::Down]));
            }
            Shelf::History if !profile.scores.is_empty() => hints.extend([
                voice.hint_as(InMenu::Choose, tr!(lang, "keepsakes-watch")),
                voice.hint(Global::Again),
                voice.hint(InKeepsakes::Scores),
            ]),
            Shelf::Garden | Shelf::History => {}
        }
        hints.extend([voice.hint(Global::Back), voice.hint(Global::Help)]);
        hints
    }

    fn step(&mut self, direction: Direction, shared: &mut Shared) {
        let is_grid = matches!(self.shelf(), Shelf::Album | Shelf::Medals);
        let stride = if is_grid && direction.is_vertical() { COLUMNS as isize } else { 1 };
        let target = self.cursor().checked_add_signed(direction.sign() * stride);
        if let Some(place) = target.filter(|place| *place < self.places(&shared.profile)) {
            self.select(place);
        }
    }

    fn jump(&mut self, towards: Direction, shared: &mut Shared) {
        self.select(end_of(self.places(&shared.profile), towards));
    }

    fn confirm(&mut self, shared: &mut Shared) -> Heard {
        let (place, profile) = (self.cursor(), &shared.profile);
        match (self.shelf(), profile.collection.garden.get(place), profile.past_game(place)) {
            (Shelf::Garden, Some(_), _) if profile.companions_place() == Some(place) => {
                self.visit = Visit { chats: self.visit.chats + 1, treat: None };
            }
            (Shelf::Garden, Some(resident), _) => {
                record(Deed::Adopt(resident.clone()), shared);
                count_today(shared);
            }
            (Shelf::History, _, Some(score)) => {
                shared.effects.push(Effect::ReadReplay(score.clone()))
            }
            _ => return Heard::No,
        }
        Heard::Yes
    }

    fn click(&mut self, target: &Target, shared: &mut Shared) {
        match *target {
            Target::Row(place) if place == self.cursor() => _ = self.confirm(shared),
            Target::Row(place) => self.select(place),
            _ => {}
        }
    }

    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        match shared.keymap.action(key) {
            Some(InKeepsakes::Feed) => self.treat_companion(Need::Energy, shared),
            Some(InKeepsakes::Play) => self.treat_companion(Need::Fun, shared),
            Some(InKeepsakes::Rename) => self.rename(shared),
            Some(InKeepsakes::Letters) => match &shared.profile.companion {
                Some(companion) if companion.friendship().count(&Gift::Letter) > 0 => {
                    shared.open(PageBox(talk::letters(companion, shared.lang)));
                    Heard::Yes
                }
                Some(_) | None => Heard::No,
            },
            Some(InKeepsakes::Scores) => {
                shared.open(PageBox(scores_page(&shared.profile.scores, shared.lang)));
                Heard::Yes
            }
            None => Heard::Passed,
        }
    }

    fn global(&mut self, action: Global, shared: &mut Shared) -> Heard {
        match (action, action.tab_from(self.tab, Tab::ALL)) {
            (_, Some(tab)) => self.tab = tab,
            (Global::Again, _) => return self.play_again(shared),
            (Global::Back, _) => shared.ask(Task::CloseScreen),
            _ => return Heard::Passed,
        }
        Heard::Yes
    }

    /// Midnight may have passed since it was opened.
    fn attend(&mut self, _: Option<Global>, shared: &mut Shared) -> Heard {
        count_today(shared);
        Heard::Passed
    }

    fn contexts(&self) -> Vec<&'static str> {
        vec![InKeepsakes::CONTEXT]
    }

    fn help_for(&self, action: Global, shared: &Shared) -> Option<String> {
        match action {
            Global::NextTab | Global::PreviousTab => Some(shared.usual_help(action)),
            Global::Again => Some(tr!(shared.lang, "keepsakes-again-help")),
            _ => {
                let shelf = Shelf::ALL[action.tab_from(self.tab, Tab::ALL)? as usize];
                Some(tr!(shared.lang, "keepsakes-shelf-help", shelf))
            }
        }
    }

    fn add_to_menu(&self, menu: Menu<Task>, shared: &Shared) -> Menu<Task> {
        menu.command(tr!(shared.lang, "screen-to-title"), Task::CloseScreen)
    }

    fn receive(&mut self, msg: Msg, shared: &mut Shared) {
        match msg {
            Msg::Replay(Some(replay)) => shared.open(Viewer::of_a_past_game(*replay, shared.lang)),
            Msg::Replay(None) => shared.remark = Some(tr!(shared.lang, "keepsakes-no-replay")),
            _ => {}
        }
    }
}
