//! What a visit would leave. The real rules work it out, on a land that holds only what has been seen.

use super::{Aim, Command, HeroGame, Site, View};
use crate::{
    kit::game::Minigame,
    rules::{Dice, Seed, Timestamp, hero::Position},
};

impl View {
    /// There is none unless the visit is sure to end well today. A foe is fought, and a mine dug while that is safe.
    pub fn after_visit(&self, at: Position) -> Option<Self> {
        let spot = self.spot(at).filter(|spot| !matches!(spot.aim, Aim::Lookout { .. }))?;
        let is_lost = self.forecast_at(at).is_some_and(|duel| !duel.won);
        if is_lost || spot.steps + self.steps_to_settle(at) > self.steps {
            return None;
        }
        let mut game = self.imagined();
        let mut moves = vec![Command::Go(at)];
        if let Some(site) = self.site(at) {
            moves.extend(site.foe.is_some().then_some(Command::Fight));
            moves.extend(site.is_safe_to_dig().then_some(Command::Dig));
        }
        for command in moves {
            game.apply(&command, Timestamp::default()).ok()?;
        }
        if game.here().is_some_and(Site::is_being_dug) {
            game.apply(&Command::Pick(1), Timestamp::default()).ok()?;
        }
        Some(game.view())
    }

    fn imagined(&self) -> HeroGame {
        let mut sites = self.sites.clone();
        for cache in sites.iter_mut().filter_map(|site| site.cache.as_mut()) {
            cache.firm = cache.firm.or(Some(1));
        }
        HeroGame {
            tuning: self.whole_tuning.clone(),
            level: self.level,
            dice: Dice::new(Seed(0), "foresight"),
            land: self.chart.clone(),
            chart: self.chart.clone(),
            gate: self.gate,
            sites,
            sentries: vec![],
            hero: self.character.clone(),
            weapon: self.weapon.clone(),
            bag: self.bag.clone(),
            behind: self.at,
            townsfolk: [(); 3].map(|()| self.character.clone()),
            asked: true,
            day: self.progress.day,
            over: self.progress.over,
            latency: u8::try_from(self.latency).unwrap_or(u8::MAX),
            steps: self.steps,
            extra_steps: self.extra_steps,
            walked: true,
            nights_out: self.nights_out,
            dusks: self.dusks.clone(),
            gold: self.gold,
            haul: super::Haul::default(),
        }
    }
}
