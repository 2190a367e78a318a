//! What one frame shows: the game as it stands, or an instant of the last command's animation.

use std::sync::Arc;

use super::{
    figures::{self, FINDS},
    likeness::{Likeness, Pose},
};
use crate::{
    games::hero::{
        board::{Focus, HeroBoard, Motion, Scene, Strike},
        game::{Answer, Bed, Chart, Site, View},
    },
    kit::draw::{Sprite, scenery::Hour},
    rules::{content::Guises, hero::Position},
};

/// The frames of a dig that are spent digging. The rest show how it went.
const DIGGING_FRAMES: usize = 4;

/// What the hero is seen doing on this frame.
#[derive(Clone, Copy)]
pub enum Activity {
    Idle,
    /// `done` frames have been shown, counting this one.
    Walking {
        westwards: bool,
        done: usize,
    },
    /// A blow first lands, and then both sides recover.
    Fighting {
        strike: Strike,
        is_landing: bool,
    },
    Digging {
        is_lifting: bool,
    },
    Dug {
        holds: bool,
    },
    Sleeping(Bed),
}

pub struct Moment<'a> {
    /// During an animation, the view from before the command. While a route is planned, what it would leave.
    pub view: &'a View,
    /// The same, whatever is planned.
    pub actual: &'a View,
    /// The view that a route starts from, then what each stop would leave.
    pub plan: &'a [Arc<View>],
    /// During a walk, the fog has already lifted.
    pub chart: &'a Chart,
    pub focus: Focus<'a>,
    pub activity: Activity,
    pub hero_at: Position,
    pub guises: Guises,
    /// The place that the map keeps in sight.
    pub centre: Position,
    /// The coins that have just been found.
    pub windfall: u32,
    /// Whether a rank has just been earned.
    pub is_promoted: bool,
}

impl<'a> Moment<'a> {
    pub fn new(
        board: &'a HeroBoard,
        actual: &'a View,
        frame: Option<usize>,
        guises: Guises,
    ) -> Self {
        let plan = board.route.plan(actual);
        let view = plan.last().map_or(actual, Arc::as_ref);
        let focus = board.focus(view);
        let mut moment = Self {
            guises,
            view,
            actual,
            plan,
            chart: &view.chart,
            focus,
            activity: Activity::Idle,
            hero_at: actual.at,
            centre: focus.at().unwrap_or(view.at),
            windfall: board.windfall,
            is_promoted: board.is_promoted,
        };
        if let Some((scene, frame)) = board.scene.as_ref().zip(frame) {
            moment.rewind(scene, frame);
        }
        moment
    }

    fn rewind(&mut self, scene: &'a Scene, frame: usize) {
        self.centre = self.view.at;
        self.windfall = 0;
        self.is_promoted = false;
        self.view = &scene.before;
        self.actual = &scene.before;
        self.focus = Focus::Nothing;
        self.hero_at = self.view.at;
        self.activity = match &scene.motion {
            Motion::Walk(path) => {
                let reached = scene.part(frame + 1, path.len());
                self.hero_at = path.get(reached).copied().unwrap_or(self.view.at);
                let westwards = path.last().is_some_and(|end| end.x < self.view.at.x);
                Activity::Walking { westwards, done: frame + 1 }
            }
            Motion::Duel(strikes) => {
                let half = scene.part(frame, 2 * strikes.len());
                let is_landing = half.is_multiple_of(2);
                let fighting = |strike: &Strike| Activity::Fighting { strike: *strike, is_landing };
                strikes.get(half / 2).map_or(Activity::Idle, fighting)
            }
            Motion::Dig { holds } if frame >= DIGGING_FRAMES => Activity::Dug { holds: *holds },
            Motion::Dig { .. } => Activity::Digging { is_lifting: frame.is_multiple_of(2) },
            Motion::Night(bed) => Activity::Sleeping(*bed),
        };
    }

    /// Whether the hero is face to face with a foe or a mine.
    pub fn is_an_encounter(&self) -> bool {
        match self.activity {
            Activity::Fighting { .. } => true,
            Activity::Digging { .. } | Activity::Dug { .. } => {
                self.view.here().is_some_and(|site| site.cache.is_some())
            }
            _ => matches!(self.focus, Focus::Facing(..)),
        }
    }

    pub fn hp(&self) -> u8 {
        self.strike().map_or(self.view.hp, |strike| strike.hp)
    }

    /// The health and the steps that settling the selected place would leave.
    pub fn outlook(&self) -> (u8, u16) {
        let view = self.view;
        let is_sure = !matches!(self.focus, Focus::Facing(_, answer) if answer != Answer::Fight);
        let Some(at) = self.focus.at().filter(|_| is_sure) else { return (self.hp(), view.steps) };
        let cost = view.spot(at).map_or(0, |spot| spot.steps) + view.steps_to_settle(at);
        (view.forecast_at(at).map_or(view.hp, |fight| fight.hp), view.steps.saturating_sub(cost))
    }

    pub fn strike(&self) -> Option<Strike> {
        if let Activity::Fighting { strike, .. } = self.activity { Some(strike) } else { None }
    }

    /// The day goes by as its steps are spent.
    pub fn hour(&self) -> Hour {
        let View { steps, steps_at_dawn, progress, .. } = self.view;
        if matches!(self.activity, Activity::Sleeping(_)) {
            Hour::Night
        } else if steps == steps_at_dawn || progress.over {
            Hour::Dawn
        } else if *steps > steps_at_dawn / 5 {
            Hour::Day
        } else {
            Hour::Dusk
        }
    }

    pub fn is_starry(&self) -> bool {
        let has_begun = |night| self.view.progress.day >= night;
        self.hour() == Hour::Night && self.view.tuning.first_starfall.is_some_and(has_begun)
    }

    /// The hero as a figure, or the tent that stands in for one.
    pub fn hero(&self) -> Sprite {
        let likeness = Likeness::of(&self.view.name);
        let figure = |pose| likeness.figure(pose);
        match self.activity {
            Activity::Idle if self.view.hp == 0 => figure(Pose::Lying),
            Activity::Idle if self.view.progress.over && self.view.at_home => {
                figure(Pose::Cheering)
            }
            Activity::Idle if self.windfall > 0 || self.is_promoted => figure(Pose::Cheering),
            Activity::Idle => figure(Pose::Standing),
            Activity::Walking { westwards, done } => {
                let stride = figure([Pose::Standing, Pose::Walking][done % 2]);
                if westwards { stride.mirrored() } else { stride }
            }
            Activity::Fighting { strike, is_landing: true } if strike.by_hero => {
                figure(Pose::Striking)
            }
            Activity::Fighting { strike, is_landing: true } if strike.points > 0 => {
                figures::struck(&figure(Pose::Standing))
            }
            Activity::Fighting { strike, .. } if strike.hp == 0 => figure(Pose::Lying),
            Activity::Fighting { .. } => figure(Pose::Standing),
            Activity::Digging { is_lifting: true } => figure(Pose::Lifting),
            Activity::Digging { is_lifting: false } => figure(Pose::Digging),
            Activity::Dug { holds: true } => figure(Pose::Cheering),
            Activity::Dug { holds: false } => figures::struck(&figure(Pose::Digging)),
            Activity::Sleeping(Bed::Camp) => FINDS.get("tent").clone(),
            Activity::Sleeping(Bed::Town | Bed::Ko) => figure(Pose::Lying),
        }
    }

    /// What stands on a site. The one under the hero takes part in the animation.
    pub fn site(&self, site: &Site) -> Sprite {
        if site.at == self.view.at
            && let Some(animated) = self.animated(site)
        {
            return animated;
        }
        figures::of_site(site, self.guises)
    }

    fn animated(&self, site: &Site) -> Option<Sprite> {
        Some(match (self.activity, &site.foe) {
            (Activity::Fighting { strike, is_landing: true }, Some(foe)) => {
                let figure = figures::of_foe(foe, !strike.by_hero, self.guises);
                if strike.by_hero && strike.points > 0 { figures::struck(&figure) } else { figure }
            }
            (Activity::Fighting { strike, .. }, _) if strike.vitality == 0 => {
                FINDS.get("spark").clone()
            }
            (Activity::Dug { .. }, _) if site.spadework.is_some() => return None,
            (Activity::Dug { holds: true }, _) => FINDS.get("cache-open").clone(),
            (Activity::Dug { holds: false }, _) => FINDS.get("rubble").clone(),
            _ => return None,
        })
    }
}
