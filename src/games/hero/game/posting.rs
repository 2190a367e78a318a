//! The errands that stand on the map: where each is put, and how it ends.

use super::{Errand, Event, Find, Foe, Forecast, HeroGame, Site, Task, Thing, View, landing::Wish};
use crate::rules::{
    Timestamp,
    hero::{MAX_HP, Position},
};

/// An errand that is still to be done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenErrand<'a> {
    pub errand: &'a Errand,
    /// Where to go next: the gate, once a parcel is in the bag.
    pub at: Position,
    pub is_carried: bool,
}

/// The most urgent comes first.
fn standing<'a>(sites: &'a [Site], bag: &'a [Find], gate: Position) -> Vec<OpenErrand<'a>> {
    let on_site = |site: &'a Site| {
        site.errands().map(|errand| OpenErrand { errand, at: site.at, is_carried: false })
    };
    let carried = bag.iter().filter_map(Find::errand);
    let mut all: Vec<_> = sites.iter().flat_map(on_site).collect();
    all.extend(carried.map(|errand| OpenErrand { errand, at: gate, is_carried: true }));
    all.sort_by_key(|standing| (standing.errand.last_day, &standing.errand.id));
    all
}

impl View {
    pub fn errands(&self) -> Vec<OpenErrand<'_>> {
        standing(&self.sites, &self.bag, self.gate)
    }

    /// The days that are left to do it in, counting today.
    pub fn days_for(&self, errand: &Errand) -> u8 {
        errand.last_day.saturating_sub(self.progress.day).saturating_add(1)
    }
}

impl HeroGame {
    pub(super) fn errands(&self) -> Vec<OpenErrand<'_>> {
        standing(&self.sites, &self.bag, self.gate)
    }

    /// A parcel does not count towards the limit.
    pub(super) fn has_room_for(&self, errand: &Errand) -> bool {
        let standing = self.errands();
        let counted = standing.iter().filter(|it| it.errand.task != Task::Fetch).count();
        let is_new = standing.iter().all(|it| it.errand.id != errand.id);
        is_new && (errand.task == Task::Fetch || counted < self.tuning.errands.most.into())
    }

    /// Finds it a place that can be reached in time, and shows the way there.
    pub(super) fn pitch(&mut self, errand: &Errand, away: [u8; 2]) -> Option<()> {
        let terms = self.tuning.errands.clone();
        let mut dice = self.dice_for(errand.id.as_str());
        let mut site = Site::bare(self.gate);
        match errand.task {
            Task::Camp => {
                site.foe = Some(dice.pick(&self.fair_sentries())?.clone());
            }
            Task::Captive => site.spadework = Some(terms.spadework.max(1)),
            Task::Fetch => site.finds.push(self.tuning.weighed(Thing::Parcel(errand.clone()))),
        }
        site.errand = (errand.task != Task::Fetch).then(|| errand.clone());
        let duel = site.foe.as_ref().map_or(0, |foe| self.fresh_duel(foe).steps);
        let work = duel + u16::from(site.spadework.unwrap_or(0));
        let wish = Wish {
            away,
            steps: self.steps_until(errand.last_day)?.checked_sub(work)?,
            is_round_trip: errand.task == Task::Fetch,
        };
        self.land_site(site, wish, &mut dice)
    }

    pub(super) fn fresh_duel(&self, foe: &Foe) -> Forecast {
        Forecast::new(&self.weapon, MAX_HP, foe)
    }

    /// Those that a rested hero beats without a long duel, or all of them if there is none.
    pub(super) fn fair_sentries(&self) -> Vec<Foe> {
        let vitality = self.tuning.errands.sentry_vitality;
        let longest = self.tuning.errands.longest_duel;
        let vitality = vitality.saturating_add(*self.tuning.toughness.at(self.level)).clamp(1, 100);
        let sentries = self.sentries.iter().map(|foe| Foe { vitality, ..foe.clone() });
        let (fair, unfair): (Vec<_>, Vec<_>) = sentries.partition(|foe| {
            let duel = self.fresh_duel(foe);
            duel.won && duel.steps <= longest.into()
        });
        if fair.is_empty() { unfair } else { fair }
    }

    /// For when the foe underfoot has been beaten, or the spadework done.
    pub(super) fn finish_errand(&mut self) -> Option<Event> {
        self.change_here(|site| site.errand.take()).map(Event::ErrandDone)
    }

    /// Those on their last day go, with their foes and their parcels.
    pub(super) fn lapse_errands(&mut self, now: Timestamp) -> Vec<Event> {
        let day = self.day;
        let is_due = |errand: &Errand| errand.last_day <= day;
        let is_due_parcel = |find: &Find| find.errand().is_some_and(is_due);
        let due = self.errands().into_iter().map(|it| it.errand).filter(|errand| is_due(errand));
        let events = due.cloned().map(Event::ErrandLapsed).collect();
        while let Some(index) = self.bag.iter().position(is_due_parcel) {
            self.unpack(index, now);
        }
        for site in &mut self.sites {
            site.finds.retain(|find| !is_due_parcel(find));
            if site.errand.take_if(|errand| is_due(errand)).is_some() {
                site.foe = None;
                site.spadework = None;
            }
        }
        self.sites.retain(|site| !site.is_bare());
        events
    }
}
