//! What is kept between games: the garden, the album, the medals and the history, one shelf at a time.

mod album;
mod draw;
mod garden;
mod grid;
mod history;
mod medals;

pub use album::album;
use draw::{Caption, Shelves};
use grid::COLUMNS;
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::replay::Viewer;
use crate::{
    app::{
        Ui,
        layer::{Heard, Kind, Layer, Shared, Task, Wishes, end_of},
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
    profile::{Companion, Profile},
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
    /// What the companion has just been given, until the cursor moves.
    treat: Option<Need>,
}

impl Keepsakes {
    /// It opens on the garden, at the companion. Each other shelf is at something that has been won.
    pub fn new(profile: &Profile) -> Self {
        let collection = &profile.collection;
        let look = album().iter().position(|look| collection.has_look(look));
        let medal = games::medals().iter().position(|it| collection.medals.contains_key(&it.id));
        let cursors =
            [profile.companions_place(), look, medal, None].map(Option::unwrap_or_default);
        Self { tab: Tab::Hero, cursors, treat: None }
    }

    fn shelf(&self) -> Shelf {
        Shelf::ALL[self.tab as usize]
    }

    fn cursor(&self) -> usize {
        self.cursors[self.tab as usize]
    }

    fn select(&mut self, place: usize) {
        self.cursors[self.tab as usize] = place;
        self.treat = None;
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
        let Some((mut companion, place)) = found.filter(|_| self.shelf() == Shelf::Garden) else {
            return Heard::No;
        };
        self.select(place);
        if companion.has_had(need, shared.now.date()) {
            let name = &companion.resident.pet.name;
            shared.remark = Some(tr!(shared.lang, format!("keepsakes-had-{need}"), name));
        } else {
            companion.care(need, shared.now.date());
            keep(companion, shared);
            self.treat = Some(need);
        }
        Heard::Yes
    }

    /// Deals the selected game of the history again.
    fn play_again(&self, shared: &mut Shared) -> Heard {
        let past =
            shared.profile.past_game(self.cursor()).filter(|_| self.shelf() == Shelf::History);
        let Some(score) = past else { return Heard::No };
        let wishes = Wishes { tab: score.scope.tab(), pace: None };
        shared.ask(Task::Open(shared.launch.opening.again(score), wishes));
        Heard::Yes
    }
}

fn keep(companion: Companion, shared: &mut Shared) {
    shared.effects.push(Effect::WriteCompanion(companion.clone()));
    shared.profile.companion = Some(companion);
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
                hints.push(arrows(&[Global::Left, Global::Right]));
                if profile.companions_place() == Some(self.cursor()) {
                    hints.extend([voice.hint(InKeepsakes::Feed), voice.hint(InKeepsakes::Play)]);
                } else {
                    hints.push(voice.hint_as(InMenu::Choose, tr!(lang, "keepsakes-adopt")));
                }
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
            (Shelf::Garden, Some(_), _) if profile.companions_place() == Some(place) => {}
            (Shelf::Garden, Some(resident), _) => keep(Companion::new(resident.clone()), shared),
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
