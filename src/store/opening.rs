//! Resumes a save or starts a game, as the player's options ask.

use std::{path::PathBuf, sync::Arc};

use super::{
    error::{Cause, Error},
    folders::Folders,
    pace::SavedClock,
    packs::Shelf,
    puzzles, replays,
    save::Save,
    saver::{Files, Saver},
    seen::SeenDeals,
    slot::{Found, Slot},
    slot_name::SlotName,
    writing,
};
use crate::{
    games::{Code, Game, Mode},
    kit::{
        game::{Attempt, Deal, Level, Players, Practice, Rank},
        mode::Dealing,
        text::Lang,
    },
    play::{Outcome, Play, Recording, Score, Sighting},
    rules::{Date, Seed, Timestamp, content::Content},
};

/// The slot of a game that a code or a typed seed names. It leaves the player's own games alone.
const FRIEND: &str = "friend";

/// What the player asked for. Whatever is left out comes from the save, or else is the default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Opening {
    pub mode: Option<Mode>,
    pub seed: Option<Seed>,
    pub level: Option<Level>,
    pub rank: Option<Rank>,
    pub players: Option<Players>,
    pub content: Option<Arc<Content>>,
    pub slot: Option<SlotName>,
    pub record: Option<PathBuf>,
    /// On screen a game always saves, and the Workshop starts with its sample.
    pub on_screen: bool,
    /// At a prompt a game saves as it does on screen, but starts with no sample.
    pub at_a_prompt: bool,
    /// Start a new game even where the save could be resumed.
    pub afresh: bool,
    /// A finished game whose seed is played again, for practice.
    pub again: Option<Box<Score>>,
    pub code: Option<Code>,
    /// Whether it is to be the game that a friend has, whatever is in the folder of packs.
    pub is_a_friends: bool,
}

pub struct Opened {
    pub play: Play,
    pub clock: Option<SavedClock>,
    pub saver: Saver,
    pub seen: SeenDeals,
    pub resumed: bool,
    /// What the player should know about the save, though it did not stop the game.
    pub notice: Option<Error>,
}

impl Opening {
    /// Without what a save decides for itself.
    pub fn for_a_save(&self) -> Self {
        Self { record: self.record.clone(), on_screen: self.on_screen, ..Self::default() }
    }

    /// Without what could only apply to one game.
    pub fn for_another_game(&self) -> Self {
        Self { content: self.content.clone(), on_screen: self.on_screen, ..Self::default() }
    }

    /// The same game as a finished one, in a slot that leaves the games in progress alone.
    pub fn again(&self, score: &Score) -> Self {
        Self {
            mode: Some(score.mode),
            seed: Some(score.seed),
            level: Some(score.level),
            rank: Some(score.rank),
            players: Some(score.players),
            slot: "practice".parse().ok(),
            afresh: true,
            again: Some(Box::new(score.clone())),
            ..self.for_a_save()
        }
    }

    /// The game that a code names, begun or gone on with.
    pub fn of_code(self, code: Code) -> Self {
        Self { mode: Some(code.mode), seed: Some(code.seed), code: Some(code), ..self }
    }

    /// A new game on a seed that was typed at the title.
    pub fn of_seed(&self, seed: Seed, mode: Mode, level: Level) -> Self {
        Self {
            mode: Some(mode),
            seed: Some(seed),
            level: Some(level),
            slot: FRIEND.parse().ok(),
            is_a_friends: true,
            afresh: true,
            ..self.for_a_save()
        }
    }

    /// A date has one slot, however it is reached.
    fn usual_slot(&self, mode: Mode, seed: Seed) -> SlotName {
        let friends = FRIEND.parse().ok().filter(|_| self.code.is_some() && !mode.is_dated());
        friends.unwrap_or_else(|| SlotName::of_mode(mode, seed))
    }

    /// The folder's packs are only for games that nobody else is meant to play alike.
    fn takes_the_folder(&self, mode: Mode) -> bool {
        let is_own = mode.spec().dealing == Dealing::Chosen && !mode.is_guided();
        self.on_screen
            && is_own
            && !self.is_a_friends
            && self.again.as_ref().is_none_or(|it| it.packs)
    }

    /// With the mistake of a pack that had to be left out.
    fn new_game(&self, mode: Mode, seed: Seed, folders: &Folders) -> (Game, Option<Error>) {
        if let Some(code) = self.code {
            return (code.game(), None);
        }
        let (content, mistake) = match &self.content {
            Some(content) => (content.clone(), None),
            None if self.takes_the_folder(mode) => Shelf::read(folders).into_content(),
            None => (Content::builtin(), None),
        };
        let mut game = Game::new(mode, self.deal(seed, content));
        if let Some(score) = &self.again {
            let variant = score.colony().unwrap_or_default();
            game.redeal(score.scope, Attempt { variant, ..Attempt::on(seed) }.again());
        }
        (game, mistake)
    }

    fn deal(&self, seed: Seed, content: Arc<Content>) -> Deal {
        let level = self.level.unwrap_or(Level::Normal);
        let (rank, players) = (self.rank.unwrap_or_default(), self.players.unwrap_or_default());
        Deal { seed, level, rank, players, content }
    }

    /// The first option that a game goes against.
    pub fn contradiction(&self, game: &Game) -> Option<&'static str> {
        if let Some(code) = self.code {
            return (!code.names(game)).then_some("--code");
        }
        let deal = game.deal();
        let has_ranks = game.mode().has_ranks() && deal.level == Level::Normal;
        let seed_option =
            if self.mode.is_some_and(Mode::keeps_a_streak) { "--date" } else { "--seed" };
        let options = [
            ("--rank", self.rank.is_some_and(|rank| !has_ranks || rank != deal.rank)),
            ("--mode", self.mode.is_some_and(|mode| mode != game.mode())),
            (seed_option, self.seed.is_some_and(|seed| seed != deal.seed)),
            ("--level", self.level.is_some_and(|level| level != deal.level)),
            ("--players", self.players.is_some_and(|players| players != deal.players)),
            ("--pack", self.content.as_ref().is_some_and(|content| *content != deal.content)),
        ];
        options.into_iter().find_map(|(option, differs)| differs.then_some(option))
    }
}

/// What a slot had to offer.
#[derive(Default)]
struct Resumption {
    /// None when a new game is to start.
    save: Option<Save>,
    past: Vec<Outcome>,
    is_migrated: bool,
    notices: Vec<Cause>,
}

/// `spare` is the seed of a new game when none was asked for: a random one, or today's date.
pub fn open(
    folders: &Folders,
    asked: &Opening,
    spare: Seed,
    now: Timestamp,
    lang: Lang,
) -> Result<Opened, Error> {
    let mode = asked.mode.unwrap_or(Mode::FOR_SCRIPTS);
    let seed = asked.seed.unwrap_or(spare);
    if let Some(record) = &asked.record {
        replays::require_replaceable(record)?;
        writing::sweep_beside(record);
    }
    let usual_name = (asked.on_screen || asked.at_a_prompt).then(|| asked.usual_slot(mode, seed));
    let name = asked.slot.clone().or(usual_name);
    let seen = SeenDeals::new(folders.clone(), name.clone());
    let mut slot = name.map(|name| Slot::open(folders, name)).transpose()?;
    let mut found = Resumption::default();
    let mut notice = None;
    if let Some(slot) = &mut slot {
        found = resume(slot, asked, now)?;
        let rules_changed = found.save.as_ref().is_some_and(|save| save.rules_changed);
        found.notices.extend(rules_changed.then_some(Cause::RulesChanged));
        found.notices.extend(slot.lock_failure());
        notice = Cause::all_of(found.notices).map(|cause| cause.in_file(&slot.path()));
    }

    let resumed = found.save.is_some();
    let clock = found.save.as_ref().and_then(|save| save.clock);
    let (mut game, recording) = match found.save {
        Some(save) => (save.game, save.recording),
        None => {
            let (game, mistake) = asked.new_game(mode, seed, folders);
            notice = match (mistake, notice) {
                (Some(first), Some(Error { cause, .. })) => {
                    Some(Error { cause: Cause::Several(vec![first.cause, cause]), ..first })
                }
                (first, second) => first.or(second),
            };
            (game, Recording::new(now))
        }
    };
    let lang = lang.with(game.deal().content.guises());
    let is_too_late = match mode.spec().dealing {
        _ if resumed => false,
        Dealing::Chosen => false,
        Dealing::UtcDate => asked.code.is_some() && seed < spare,
        Dealing::LocalDate => is_spent(asked, seed, now, folders),
    };
    if is_too_late {
        game.make_practice(mode.scope(mode.tabs()[0]), Practice::SEEN);
    }
    // A script that keeps nothing earns nothing, and gives the same replies whatever the profile.
    if slot.is_some() || asked.record.is_some() {
        mark_seen_deals(&mut game, &recording, &seen);
    }
    let needs_samples = !resumed && asked.on_screen;
    let mut play =
        if needs_samples { Play::furnished(game, now) } else { Play::new(game, recording) };
    if let Some(code) = asked.code {
        play.take_up(code);
    }
    if asked.record.is_some() {
        play = play.with_sitting();
    }

    let save = Save::of(&play, clock, now);
    let files = Files::new(folders.clone(), slot, asked.record.clone());
    // Written at once, so that a path that cannot take it is known before any play.
    files.write_record(&save, lang)?;
    let saver = Saver::new(files, save.clone(), lang);
    if !resumed || found.is_migrated || notice.is_some() || asked.code.is_some() {
        saver.submit(save, found.past, lang);
    }
    Ok(Opened { play, clock, saver, seen, resumed, notice })
}

/// Whether a date can no longer count for the streak. One that was opened on its own day still does after midnight.
fn is_spent(asked: &Opening, seed: Seed, now: Timestamp, folders: &Folders) -> bool {
    let date = Date::of_seed(seed).unwrap_or_default();
    asked.seed.is_some() && date < now.date() || puzzles::is_spent(folders, date)
}

fn mark_seen_deals(game: &mut Game, recording: &Recording, seen: &SeenDeals) {
    for scope in game.mode().scopes() {
        let Some(sighting) = Sighting::of(game, scope, recording) else { continue };
        let is_seen = if sighting.is_begun {
            // The marks are its own, perhaps under an earlier name of its slot. So is the score of a lost night.
            !game.earnings(scope).practice.is_practice() && seen.has_a_score(&sighting.secrets)
        } else {
            seen.look_up(&sighting)
        };
        if is_seen {
            game.make_practice(scope, Practice::SEEN);
        }
    }
}

fn resume(slot: &mut Slot, asked: &Opening, now: Timestamp) -> Result<Resumption, Error> {
    let Found { save, past, is_migrated, repairs } = match slot.load() {
        Ok(Some(found)) => found,
        Ok(None) => return Ok(Resumption::default()),
        Err(Error { cause: Cause::Unrecoverable(_), .. }) if asked.afresh => {
            return archive(slot, vec![], now);
        }
        Err(error) => return Err(error),
    };
    if !asked.afresh {
        let Some(option) = asked.contradiction(&save.game) else {
            return Ok(Resumption { save: Some(save), past, is_migrated, notices: repairs });
        };
        if asked.slot.is_some() {
            return Err(Cause::Contradicts { option }.in_file(&slot.path()));
        }
    }
    if !repairs.is_empty() {
        // The repaired save exists only in memory, and is the one to archive.
        slot.write(&save)?;
        archive(slot, past, now)
    } else if save.game.is_finished() || has_nothing_under_way(&save.game) {
        // A finished game lives on in its score and its replay.
        Ok(Resumption { past, ..Resumption::default() })
    } else {
        // The file is archived as it is, with any past games still in it.
        archive(slot, vec![], now)
    }
}

/// A minigame comes with three others, which may never have been begun.
fn has_nothing_under_way(game: &Game) -> bool {
    let is_running = |scope| game.is_begun(scope) && !game.is_over(scope);
    let scopes = || game.mode().scopes().into_iter();
    scopes().any(|scope| game.is_over(scope)) && !scopes().any(is_running)
}

fn archive(slot: &mut Slot, past: Vec<Outcome>, now: Timestamp) -> Result<Resumption, Error> {
    let notices = vec![Cause::Archived { slot: slot.archive(now)?.to_string() }];
    Ok(Resumption { past, notices, ..Resumption::default() })
}
