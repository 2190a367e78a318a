//! What the map marks: the places that matter, and the way to the selected one.

use ratatui::layout::Rect;

use super::moment::Moment;
use crate::{
    games::hero::{
        board::{Focus, Target},
        game::{Aim, Site, View},
        text::{
            card,
            things::{coins, site_title, spot_title, steps},
        },
    },
    kit::{
        draw::{Paint, Ui},
        text::{Lang, tr},
    },
    rules::hero::Position,
};

/// What a mark on the map stands for.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Gate,
    Lookout,
    Site(&'a Site),
}

#[derive(Clone, Copy)]
pub struct Mark<'a> {
    pub at: Position,
    pub subject: Subject<'a>,
}

pub fn marks(view: &View) -> Vec<Mark<'_>> {
    let mut marks = vec![Mark { at: view.gate, subject: Subject::Gate }];
    let sites = view.sites.iter().filter(|site| site.at != view.gate);
    marks.extend(sites.map(|site| Mark { at: site.at, subject: Subject::Site(site) }));
    let lookouts = view.spots.iter().filter(|spot| matches!(spot.aim, Aim::Lookout { .. }));
    marks.extend(lookouts.map(|spot| Mark { at: spot.at, subject: Subject::Lookout }));
    marks
}

impl Mark<'_> {
    /// What it is in a word or two, and their colour.
    pub fn name(&self, view: &View, lang: Lang) -> (String, Paint) {
        let site = match self.subject {
            Subject::Gate => {
                let is_awaited = view.bag.iter().any(|find| find.errand().is_some());
                return (
                    tr!(lang, "hero-map-town"),
                    if is_awaited { Paint::Pink } else { Paint::White },
                );
            }
            Subject::Lookout => return (tr!(lang, "hero-map-explore"), Paint::Silver),
            Subject::Site(site) => site,
        };
        let title = site_title(site, lang).to_lowercase();
        match (site.errands().next(), site.foe.is_some(), site.gold()) {
            (Some(_), ..) => (tr!(lang, "hero-map-errand"), Paint::Pink),
            (None, true, 0) => (title, Paint::Orange),
            (None, true, gold) => (coins(gold, lang), Paint::Orange),
            (None, false, 0) => (title, Paint::Ice),
            (None, false, gold) => (coins(gold, lang), Paint::Yellow),
        }
    }

    /// Of the places that are out of sight on one side, the sign names the most prominent.
    pub fn prominence(&self) -> (bool, bool, u32) {
        match self.subject {
            Subject::Gate => (true, false, 0),
            Subject::Lookout => (false, false, 0),
            Subject::Site(site) => (false, site.errands().next().is_some(), site.gold()),
        }
    }

    /// Its name, with no figure beside it.
    pub fn sign(&self, view: &View, lang: Lang) -> (String, Paint) {
        let (name, paint) = self.name(view, lang);
        match (self.subject, view.spot(self.at)) {
            (Subject::Gate, _) if view.at_home => (tr!(lang, "hero-map-home-beyond"), paint),
            (Subject::Gate, Some(gate)) => {
                (tr!(lang, "hero-map-town-beyond", steps = steps(gate.steps, lang)), paint)
            }
            (Subject::Site(site), _) if site.gold() > 0 => (coins(site.gold(), lang), paint),
            _ => (name, paint),
        }
    }

    /// Lets the mouse select it where the cursor could, and explains it in any case.
    pub fn register(&self, area: Rect, view: &View, ui: &Ui<Target>) {
        let is_underfoot = view.at == self.at;
        if view.spot(self.at).is_some() || is_underfoot {
            ui.on_click(area, Target::Place(self.at));
        }
        ui.explain(area, || self.explanation(view, ui.lang));
    }

    fn explanation(&self, view: &View, lang: Lang) -> String {
        let (title, remarks) = match (view.spot(self.at), self.subject) {
            (Some(spot), _) => {
                let title = spot_title(view, spot, lang);
                let away = tr!(lang, "hero-explain-spot", title, steps = steps(spot.steps, lang));
                (away, card::of_spot(view, spot, lang))
            }
            (None, Subject::Site(site)) => {
                (site_title(site, lang), card::of_site(view, site, lang))
            }
            (None, Subject::Gate | Subject::Lookout) => return tr!(lang, "hero-explain-gate"),
        };
        let answer = remarks.first().map_or("", |remark| &remark.text);
        format!("{title}. {answer}")
    }
}

/// One tile of the way to the selected spot.
pub struct Footstep {
    pub at: Position,
    /// Whether today's steps reach it.
    pub is_today: bool,
}

pub fn trail(moment: &Moment) -> Vec<Footstep> {
    let planned = moment.plan.windows(2).flat_map(|leg| way(&leg[0], leg[1].at));
    let last =
        if let Focus::Spot(spot) = moment.focus { way(moment.view, spot.at) } else { vec![] };
    planned.chain(last).collect()
}

fn way(view: &View, to: Position) -> Vec<Footstep> {
    let ways = &view.ways;
    let is_today = |at| ways.steps(at).is_some_and(|steps| steps <= view.steps);
    ways.path(to).into_iter().map(|at| Footstep { at, is_today: is_today(at) }).collect()
}
