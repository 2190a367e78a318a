//! How a game that has ended is told: its score beside what it can be compared with, and what it has brought.

use super::GameScreen;
use crate::{
    app::{
        layer::{Heard, Shared},
        message::Effect,
        overlays::{Cover, PageBox},
        screens::table::Tone,
    },
    games::Game,
    kit::{
        board::{Choice, Destination, Global, Menu, Page},
        game::{AnyCommand, Level, Restart, Reward},
        mode::Figures,
        text::{Lang, Say, tr},
    },
    play::Score,
    profile::{self, Profile, Standing},
    rules::Amount,
};

pub(super) struct Ending {
    score: Score,
    /// None until it has been worked out, and for a game that has none.
    par: Option<Amount>,
}

impl Ending {
    pub fn verdict(&self, game: &Game, profile: &Profile, lang: Lang) -> String {
        let result = &self.score;
        let mut parts = Vec::from_iter(game.verdict(lang));
        parts.push(tr!(lang, "screen-ending-score", score = result.score.rounded()));
        let medals = self.new_medals(profile, lang);
        let medals = medals
            .first()
            .map(|first| tr!(lang, "keepsakes-new-medals", first, count = medals.len()));
        let friend = game.against_a_friend(result.scope, lang);
        if result.mode.keeps_a_streak() {
            parts.extend(friend);
            parts.extend((!result.earns(Reward::Streak)).then(|| tr!(lang, "puzzle-practice")));
            let streak = profile.puzzles.map(|record| record.streak).filter(|streak| *streak > 0);
            parts.extend(streak.map(|streak| tr!(lang, "puzzle-streak", streak)));
            parts.extend(medals);
            return parts.join("   ");
        }
        let id = match self.par {
            _ if result.is_classic() => "screen-ending-best-possible",
            Some(par) if result.score.rounded() > par.rounded() => "screen-ending-beaten",
            Some(par) if result.score.rounded() == par.rounded() => "screen-ending-matched",
            _ => "screen-ending-to-beat",
        };
        parts.extend(friend.or_else(|| self.par.map(|par| tr!(lang, id, par = par.rounded()))));
        let opened = profile::newly_opened(result, &profile.scores);
        let opened = opened.map(|rank| tr!(lang, "rank-opened", rank = rank.number()));
        parts.extend(opened.or_else(|| standing(result, &profile.scores, lang)));
        // The menu has the seed too, so it gives way to any news.
        let is_last = game.mode().holds_several_games() && game.is_finished();
        let news = medals.or_else(|| {
            is_last.then(|| tr!(lang, "screen-ending-all-four", mean = game.score().rounded()))
        });
        parts.push(news.unwrap_or_else(|| tr!(lang, "screen-ending-seed", seed = result.seed)));
        parts.join("   ")
    }

    /// The names of those that it was the first to win, once its score is on file.
    fn new_medals(&self, profile: &Profile, lang: Lang) -> Vec<String> {
        let own = profile::on_file(&self.score, &profile.scores);
        own.iter()
            .flat_map(|own| profile.collection.first_won_by(own))
            .map(|it| it.say(lang))
            .collect()
    }
}

fn standing(result: &Score, scores: &[Score], lang: Lang) -> Option<String> {
    match Standing::of(result, scores) {
        Standing::Practice => Some(tr!(lang, "screen-ending-practice")),
        Standing::NewBest => Some(tr!(lang, "screen-ending-new-best")),
        Standing::Behind(best) => Some(tr!(lang, "screen-ending-best", best = best.rounded())),
        Standing::Unranked => None,
    }
}

impl GameScreen {
    /// Of the game on the open tab.
    pub(super) fn ending(&self) -> Option<&Ending> {
        self.endings.iter().find(|ending| ending.score.scope == self.scope())
    }

    /// Whether the open tab's game or lesson is over, and has been shown to be.
    pub(super) fn has_ended(&self) -> bool {
        let is_over = self.ending().is_some() || self.play.game().ending(self.table.tab).is_some();
        is_over && self.table.playback.is_none()
    }

    /// The rank that the game just won leads to, by name.
    pub(super) fn next_rank(&self, lang: Lang) -> Option<String> {
        let score = &self.ending()?.score;
        let rank = profile::won_by(score)?.next()?;
        let rule = score.mode.rank_rule(rank, lang)?.name;
        Some(tr!(lang, "screen-onward-rank", rank = rank.number(), rule))
    }

    /// Enter, at an ending.
    pub(super) fn lead_on(&self, shared: &mut Shared) -> Heard {
        let (game, lang) = (self.play.game(), shared.lang);
        if let Some(own) = game.ending(self.table.tab) {
            shared.open(Cover(own));
            return Heard::Yes;
        }
        let Some(Ending { score, .. }) = self.ending() else { return Heard::No };
        let intro = game.lines_to_share(self.scope(), Figures::ForPeople, lang).unwrap_or_default();
        let mut menu = Menu { intro, ..Menu::new(tr!(lang, "screen-onward-title")) };
        if let Some(label) = self.next_rank(lang) {
            menu = menu.choice(label, Choice::Leave(Destination::NextRank));
        }
        if !game.mode().is_dated() {
            menu = menu.command(
                tr!(lang, "screen-new-game"),
                AnyCommand::from(Restart::New(self.scope())),
            );
        }
        if game.mode().has_rivals() {
            let has_a_next = !score.lost && score.players.is_one() && score.level != Level::Hard;
            menu.selected = if has_a_next { menu.entries.len() } else { 0 };
            menu =
                menu.choice(tr!(lang, "screen-onward-rival"), Choice::Leave(Destination::Rivals));
        }
        for &tab in game.mode().tabs().iter().filter(|tab| !game.has_ended(**tab)) {
            menu = menu.choice(tr!(lang, "screen-onward-tab", tab), Choice::Visit(tab));
        }
        menu = menu.choice(tr!(lang, "screen-to-title"), Choice::Leave(Destination::Title));
        menu = menu.choice(tr!(lang, "screen-onward-again"), Choice::Press(Global::Again));
        shared.open_menu(menu.choice(tr!(lang, "share-copy"), Choice::Press(Global::Share)));
        Heard::Yes
    }

    /// A terminal never says whether it has copied the lines, so they are shown too.
    pub(super) fn share(&mut self, shared: &mut Shared) {
        let (game, lang) = (self.play.game(), shared.lang);
        let Some(lines) = game.lines_to_share(self.scope(), Figures::ForPeople, lang) else {
            return self.table.tell(tr!(lang, "share-not-over"), Tone::Refusal);
        };
        shared.effects.push(Effect::Copy(lines.join("\n")));
        let lines = lines.into_iter().chain([String::new(), tr!(lang, "share-copied")]);
        shared.open(PageBox(Page::of_sentences(tr!(lang, "share-title"), lines)));
    }

    /// Notes which games are over, and asks for what is needed to tell of those that have just ended.
    pub(super) fn find_endings(&mut self, shared: &mut Shared) {
        let game = self.play.game();
        self.endings.retain(|ending| game.is_over(ending.score.scope));
        for scope in game.mode().scopes() {
            let is_known = self.endings.iter().any(|ending| ending.score.scope == scope);
            let Some(score) = Score::of(game, scope, shared.now).filter(|_| !is_known) else {
                continue;
            };
            shared
                .effects
                .extend([Effect::ReadScores, Effect::FindPar(game.clone(), score.clone())]);
            if game.mode().keeps_a_streak() {
                shared.profile.puzzles = None;
                shared.effects.push(Effect::ReadPuzzles);
            }
            let lines_of = |scope| game.lines_to_share(scope, Figures::ForPeople, shared.lang);
            let all: Vec<_> = game.mode().scopes().into_iter().filter_map(lines_of).collect();
            shared.parting = all.join(&String::new());
            self.endings.push(Ending { score, par: None });
        }
    }

    pub(super) fn receive_par(&mut self, of: &Score, par: Option<Amount>) {
        if let Some(ending) = self.endings.iter_mut().find(|ending| ending.score == *of) {
            ending.par = par;
        }
    }

    /// Tells what the game that has just ended has brought, once its score is on file.
    pub(super) fn announce_keepsakes(&mut self, shared: &Shared) {
        let Shared { lang, ref profile, .. } = *shared;
        let Some(ending) = self.ending() else { return };
        let medals = ending.new_medals(profile, lang);
        let pets =
            profile::on_file(&ending.score, &profile.scores).map_or(0, |own| own.grown.len());
        let mut sentences = vec![];
        if !medals.is_empty() {
            let list = lang.list(&medals);
            sentences.push(tr!(lang, "keepsakes-medals-won", count = medals.len(), list));
        }
        if pets > 0 && ending.score.earns(Reward::Pets) {
            let key = shared.voice().key(Global::Back);
            sentences.push(tr!(lang, "keepsakes-moved-in", count = pets, key));
        }
        // The scores are read again whenever any tab's game ends.
        self.table.tell_once(sentences.join(" "));
    }
}
