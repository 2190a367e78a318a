//! The title screen: the town, and the ways to play.

mod code;
mod draw;
mod menus;
mod town;

use code::CodeBox;
use ratatui::{buffer::Buffer, layout::Rect};

use super::{examples, keepsakes::Keepsakes};
use crate::{
    app::{
        Ui,
        layer::{Heard, Kind, Layer, Shared, Task, end_of},
        message::{Effect, Msg},
        overlays::PacksBox,
    },
    games::Mode,
    kit::{
        board::{
            Action, Choice, Destination, Direction, Global, InMenu, Key, KeyHint, OnTitle, cycled,
        },
        game::Level,
        mode::Target,
        text::{Lang, Say, tr},
    },
    rules::Keyword,
};

/// A line of its list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Start(Mode),
    Continue,
    Code,
    Saves,
    Keepsakes,
    Packs,
    Settings,
    Quit,
    More,
    Back,
}

impl Entry {
    /// A rival is chosen by name, from a menu.
    fn has_levels(self) -> bool {
        matches!(self, Self::Start(mode) if mode.has_levels() && !mode.has_rivals())
    }
}

impl Say for Entry {
    fn say(&self, lang: Lang) -> String {
        let id = match self {
            Self::Start(mode) => return mode.say(lang),
            Self::Continue => "screen-continue",
            Self::Code => "share-entry",
            Self::Saves => "screen-saves",
            Self::Keepsakes => "keepsakes-title",
            Self::Packs => "pack-title",
            Self::Settings => "screen-settings",
            Self::Quit => "screen-quit",
            Self::More => "title-more",
            Self::Back => "title-back",
        };
        tr!(lang, id)
    }
}

/// Until the player moves them, the cursor and the level follow what the saves and the scores suggest.
#[derive(Default)]
pub struct Title {
    selected: Option<Entry>,
    level: Option<Level>,
    /// Whether the second list is open.
    shows_more: bool,
    /// Where the game that was just left leads, once the saves have been listed again.
    destination: Destination,
}

impl Title {
    /// An entry appears once it has something to offer.
    fn entries(&self, shared: &Shared) -> Vec<Entry> {
        let lessons = Entry::Start(Mode::FIRST);
        let is_taught = menus::has_finished_the_lessons(shared);
        let is_new = menus::is_a_newcomer(shared);
        let has_keepsakes = !shared.profile.scores.is_empty() || shared.profile.companion.is_some();
        let is_listed =
            |mode: &&Mode| !mode.is_guided() && Mode::FEATURED.contains(mode) != self.shows_more;
        let modes = Mode::ALL.iter().filter(is_listed).map(|mode| (Entry::Start(*mode), true));
        let (first, last) = if self.shows_more {
            let saves = (Entry::Saves, !shared.saves.is_empty());
            let always = [Entry::Packs, Entry::Settings, Entry::Quit, Entry::Back]
                .map(|entry| (entry, true));
            (vec![], [&[(lessons, is_taught), saves], &always[..]].concat())
        } else {
            let going_on = (Entry::Continue, menus::latest_unfinished(shared).is_some());
            let keepsakes = (Entry::Keepsakes, has_keepsakes);
            (
                vec![(lessons, !is_taught && is_new), going_on],
                vec![
                    (Entry::Code, true),
                    keepsakes,
                    (lessons, !is_taught && !is_new),
                    (Entry::More, true),
                ],
            )
        };
        let all = first.into_iter().chain(modes).chain(last);
        all.filter_map(|(entry, is_offered)| is_offered.then_some(entry)).collect()
    }

    fn turn_the_page(&mut self) {
        self.selected = self.shows_more.then_some(Entry::More);
        self.shows_more = !self.shows_more;
    }

    /// What must be read from the disk to show it.
    pub fn effects() -> Vec<Effect> {
        vec![
            Effect::ListSaves,
            Effect::ReadPuzzles,
            Effect::ReadCompanion,
            Effect::ReadPacks,
            Effect::ReadScores,
        ]
    }

    /// The place of the cursor among the entries.
    fn place(&self, entries: &[Entry], shared: &Shared) -> usize {
        // A player who called for a particular game wants neither a lesson nor a save.
        let asked = &shared.launch.opening;
        let called_for = (*asked != asked.for_a_save()).then_some(Entry::Start(Mode::FEATURED[0]));
        let place_of = |wanted| entries.iter().position(|it| *it == wanted);
        [self.selected, called_for].into_iter().flatten().find_map(place_of).unwrap_or(0)
    }

    /// The player's own choice, or else that of the latest game that had one. First minigames are easy.
    fn level(&self, entry: Entry, shared: &Shared) -> Level {
        let mut summaries = shared.saves.iter().filter_map(|listing| listing.summary.as_ref());
        let latest = summaries
            .find(|summary| Entry::Start(summary.mode).has_levels())
            .map(|summary| summary.level);
        let is_gentle = matches!(entry, Entry::Start(mode) if mode.holds_several_games());
        let first = if is_gentle { Level::Easy } else { Level::Normal };
        self.level.or(shared.launch.opening.level).or(latest).unwrap_or(first)
    }

    fn choose(&mut self, entry: Entry, shared: &mut Shared) {
        match entry {
            Entry::Start(mode) => {
                shared.choose(menus::start(mode, self.level(entry, shared), shared))
            }
            Entry::Continue => {
                let task = menus::latest_unfinished(shared).map(|it| menus::resuming(it, shared));
                task.into_iter().for_each(|task| shared.ask(task));
            }
            Entry::Code => shared.open(CodeBox::default()),
            Entry::Saves => shared.open_menu(menus::saves(shared)),
            Entry::Keepsakes => Keepsakes::open(shared),
            Entry::More | Entry::Back => self.turn_the_page(),
            Entry::Packs => {
                shared.effects.push(Effect::ReadPacks);
                shared.open(PacksBox::default());
            }
            Entry::Settings => shared.choose(Choice::Press(Global::Settings)),
            Entry::Quit => shared.choose(Choice::Press(Global::Quit)),
        }
    }
}

impl Layer for Title {
    fn kind(&self) -> Kind {
        Kind::Screen
    }

    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        self.draw_screen(shared, ui, area, buf);
    }

    fn hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let voice = shared.voice();
        let entries = self.entries(shared);
        let mut hints =
            vec![voice.arrows(&[Global::Up, Global::Down], tr!(voice.lang, "screen-move"))];
        if entries[self.place(&entries, shared)].has_levels() {
            hints
                .push(voice.arrows(&[Global::Left, Global::Right], tr!(voice.lang, "title-level")));
        }
        hints.extend([
            voice.hint(InMenu::Choose),
            voice.hint(Global::Quit),
            voice.hint(Global::Help),
        ]);
        hints
    }

    fn step(&mut self, direction: Direction, shared: &mut Shared) {
        let entries = self.entries(shared);
        let mut place = self.place(&entries, shared);
        if direction.is_vertical() {
            place = cycled(place, direction.sign(), entries.len());
        } else {
            let level = cycled(
                self.level(entries[place], shared) as usize,
                direction.sign(),
                Level::ALL.len(),
            );
            self.level = Some(Level::ALL[level]);
        }
        self.selected = Some(entries[place]);
    }

    fn jump(&mut self, towards: Direction, shared: &mut Shared) {
        let entries = self.entries(shared);
        self.selected = Some(entries[end_of(entries.len(), towards)]);
    }

    fn confirm(&mut self, shared: &mut Shared) -> Heard {
        let entries = self.entries(shared);
        self.choose(entries[self.place(&entries, shared)], shared);
        Heard::Yes
    }

    fn click(&mut self, target: &Target, shared: &mut Shared) {
        let entries = self.entries(shared);
        match *target {
            Target::Row(row) if row == self.place(&entries, shared) => _ = self.confirm(shared),
            Target::Row(row) => self.selected = entries.get(row).copied(),
            _ => {}
        }
    }

    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        match shared.keymap.action(key) {
            Some(OnTitle::Puzzle) => self.choose(Entry::Start(Mode::WITH_A_STREAK), shared),
            Some(OnTitle::Garden) => self.choose(Entry::Keepsakes, shared),
            Some(OnTitle::Code) => self.choose(Entry::Code, shared),
            None => return Heard::Passed,
        }
        Heard::Yes
    }

    fn global(&mut self, action: Global, shared: &mut Shared) -> Heard {
        match action {
            Global::Examples => shared.open_menu(examples::menu(shared.lang)),
            Global::Back if self.shows_more => self.turn_the_page(),
            _ => return Heard::Passed,
        }
        Heard::Yes
    }

    fn contexts(&self) -> Vec<&'static str> {
        vec![InMenu::CONTEXT, OnTitle::CONTEXT]
    }

    fn help_for(&self, action: Global, shared: &Shared) -> Option<String> {
        (action == Global::Examples).then(|| shared.usual_help(action))
    }

    fn has_a_header(&self) -> bool {
        false
    }

    fn carry_out(&mut self, task: Task, shared: &mut Shared) {
        if let Task::StartAt(mode, rank) = task {
            shared.open_menu(menus::start_at(mode, rank, shared));
        }
    }

    /// After a game, the cursor again goes to what comes next.
    fn uncover(&mut self, destination: Destination) {
        *self = Self { level: self.level, destination, ..Self::default() };
    }

    fn receive(&mut self, msg: Msg, shared: &mut Shared) {
        if !matches!(msg, Msg::SavesChanged) {
            return;
        }
        match std::mem::take(&mut self.destination) {
            Destination::Title => {}
            Destination::Minigames => {
                shared.choose(menus::start(Mode::FEATURED[0], Level::Easy, shared));
            }
            Destination::Puzzle => self.choose(Entry::Start(Mode::WITH_A_STREAK), shared),
            Destination::Rivals => self.choose(Entry::Start(Mode::WITH_RIVALS), shared),
            Destination::NextRank => {
                shared.choose(menus::start(Mode::WITH_RANKS, Level::Normal, shared));
            }
            Destination::EasyCampaign => shared.choose(menus::easy_campaign(shared)),
        }
    }
}
