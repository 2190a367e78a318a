//! What the map marks: the places that matter, and the way to the selected one.

use ratatui::layout::Rect;

use super::moment::Moment;
use crate::{
    games::hero::{
        board::{Focus, Target},
        game::{Aim, Find, Site, View},
        text::{
            card,
            errands::time_left,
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

/// Those that come first are the surest of room for a figure.
pub fn marks(view: &View) -> Vec<Mark<'_>> {
    let mut marks = vec![Mark { at: view.gate, subject: Subject::Gate }];
    let mut sites: Vec<_> = view.sites.iter().filter(|site| site.at != view.gate).collect();
    sites.sort_by_key(|site| site.foe.is_none());
    marks.extend(sites.into_iter().map(|site| Mark { at: site.at, subject: Subject::Site(site) }));
    let lookouts = view.spots.iter().filter(|spot| matches!(spot.aim, Aim::Lookout { .. }));
    marks.extend(lookouts.map(|spot| Mark { at: spot.at, subject: Subject::Lookout }));
    marks
}

impl Mark<'_> {
    /// What it is in a word or two, and their colour. The town tells when a carried parcel is due.
    pub fn name(&self, view: &View, lang: Lang) -> (String, Paint) {
        let site = match self.subject {
            Subject::Gate => {
                let town = tr!(lang, "hero-map-town");
                let due = view.bag.iter().filter_map(Find::errand).min_by_key(|it| it.last_day);
                return match due {
                    Some(errand) => {
                        (format!("{town}, {}", time_left(view, errand, lang)), Paint::Pink)
                    }
                    None => (town, Paint::White),
                };
            }
            Subject::Lookout => return (tr!(lang, "hero-map-explore"), Paint::Silver),
            Subject::Site(site) => site,
        };
        let title = site_title(site, lang).to_lowercase();
        match (site.errands().next(), site.foe.is_some(), site.gold()) {
            (Some(errand), ..) => {
                (format!("{title}, {}", time_left(view, errand, lang)), Paint::Pink)
            }
            (None, true, 0) => (title, Paint::Orange),
            (None, true, gold) => (format!("{title}, {}", coins(gold, lang)), Paint::Orange),
            (None, false, 0) => (title, Paint::Ice),
            (None, false, gold) => (coins(gold, lang), Paint::Yellow),
        }
    }

    /// Lets the mouse select it where the cursor could, and explains it in any case.
    pub fn register(&self, area: Rect, view: &View, ui: &Ui<Target>) {
        let is_underfoot = view.here().is_some_and(|site| site.at == self.at);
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
    let Focus::Spot(spot) = moment.focus else { return vec![] };
    let ways = moment.view.ways();
    let is_today = |at| ways.steps(at).is_some_and(|steps| steps <= moment.view.steps);
    ways.path(spot.at).into_iter().map(|at| Footstep { at, is_today: is_today(at) }).collect()
}
