//! One pet in the garden, and whatever it is doing.

use super::{
    age::AgeLook,
    body::Body,
    figure::{Eyes, Figure, Mouth},
    garden::{PROPS, Spot},
};
use crate::{
    games::colony::{
        board::{Activity, Serving},
        game::PetView,
    },
    kit::draw::{Canvas, Paint, Patch, Sprite},
    rules::{
        Keyword,
        colony::{ByNeed, Mood, Need, Reaction, State},
        content::Treat,
    },
};

/// A pet blinks once in this many odd beats.
const BLINK_BEATS: usize = 7;
/// How many pixels a grown pet floats above the lawn.
const HOVER: i32 = 2;
/// A thought or a balloon needs a spot this wide, and this much wider than the pet.
const WIDE_SPOT: i32 = 20;
const ELBOW_ROOM: i32 = 6;
/// A dish, a toy, a heart or a frown is this many pixels each way.
pub const TREAT_SIZE: i32 = 5;

const CONFETTI: [Paint; 4] = [Paint::Yellow, Paint::Pink, Paint::White, Paint::Violet];

pub struct Actor<'a> {
    pub pet: &'a PetView,
    pub body: Body,
    pub age: AgeLook,
    pub activity: Activity,
    /// What the last move served it, which it is still thinking about.
    pub aftertaste: Option<Serving>,
    /// The treat in hand, if it would have it or a share of it.
    pub hope: Option<Treat>,
    pub beat: usize,
    /// Where pictures are only rough, a small thought would be a smudge.
    pub shows_wish: bool,
}

pub fn picture(treat: Treat) -> &'static Sprite {
    PROPS.get(treat.keyword())
}

fn emblem(reaction: Reaction) -> Option<&'static Sprite> {
    match reaction {
        Reaction::Heart => Some(PROPS.get("heart")),
        Reaction::Frown => Some(PROPS.get("frown")),
        Reaction::Shrug => None,
    }
}

impl Actor<'_> {
    /// Returns the pixels that the pet, or its grave, takes.
    pub fn draw(&self, canvas: &mut Canvas, spot: Spot) -> Patch {
        match self.pet.moods {
            Some(moods) => self.draw_living(canvas, spot, moods),
            None if self.pet.state == State::Grown => self.draw_grown(canvas, spot),
            None => self.draw_grave(canvas, spot),
        }
    }

    /// Each pet has its own rhythm, so that they do not move as one.
    fn own_beat(&self) -> usize {
        self.beat + 3 * (self.pet.look % BLINK_BEATS)
    }

    /// Up for two beats and down for two.
    fn bob(&self) -> i32 {
        (self.own_beat() / 2 % 2) as i32
    }

    fn draw_living(&self, canvas: &mut Canvas, spot: Spot, moods: ByNeed<Mood>) -> Patch {
        let (figure, lift) = self.pose(moods);
        let mut sprite = figure.sprite_within(spot.width, spot.ground);
        if matches!(self.activity, Activity::Changing { step } if step % 2 == 0) {
            sprite = sprite.repainted(ghostly);
        }
        let lift = lift.min(spot.ground - sprite.height()).max(0);
        let body = canvas.stand(&sprite, spot.middle, spot.ground - lift);
        let beside_head = body.x + body.width - 2;
        let above_head = |step: i32| (body.y - 1 - step).max(0);
        match self.activity {
            Activity::Idle if self.shows_wish => {
                self.draw_thought(canvas, Patch { y: body.y + lift, ..body }, spot, moods);
            }
            Activity::Idle | Activity::Leaving { .. } | Activity::Changing { .. } => {}
            Activity::Awaiting { treat, step } => draw_throw(canvas, body, treat, step),
            Activity::Enjoying { serving: Serving { treat, reaction, .. }, step } => {
                if reaction == Reaction::Heart && self.pet.guest.is_some() {
                    draw_burst(canvas, body, step, &[Paint::Red, Paint::Pink]);
                }
                if treat.need() == Need::Fun {
                    canvas.stand(picture(treat), body.x - 1, spot.ground - 3 * (step % 2));
                }
                if let Some(emblem) = emblem(reaction) {
                    canvas.stamp(emblem, beside_head, above_head(step));
                }
            }
            Activity::Guessed { right: true, step } => {
                if self.pet.guest.is_some() {
                    draw_burst(canvas, body, step, &CONFETTI);
                }
                draw_sparkles(canvas, body, step);
            }
            Activity::Guessed { right: false, .. } => {
                canvas.stamp(PROPS.get("cross"), beside_head, above_head(0));
            }
            Activity::Sleeping { step } => {
                canvas.stamp(PROPS.get("snore"), beside_head + 3, above_head(1 + step / 2));
            }
        }
        body
    }

    /// Its figure, and how many pixels it is off the ground.
    fn pose(&self, moods: ByNeed<Mood>) -> (Figure, i32) {
        let mut figure = Figure::new(self.body.clone(), self.age, moods);
        let mut lift = 0;
        match self.activity {
            Activity::Idle if self.hope.is_some() => {
                figure.mouth = Mouth::Open;
                lift = self.bob();
            }
            Activity::Idle if let Some(serving) = self.aftertaste => {
                figure = figure.tasting(serving.reaction);
            }
            Activity::Idle | Activity::Leaving { .. } => {
                // Idle motion rests on an even beat, and the eyes must then be open.
                if !self.beat.is_multiple_of(2) && self.own_beat().is_multiple_of(BLINK_BEATS) {
                    figure.eyes = Eyes::Shut;
                }
                if moods.energy.min(moods.fun) > Mood::Desperate {
                    lift = self.bob();
                }
            }
            Activity::Awaiting { .. } | Activity::Changing { .. } => figure.mouth = Mouth::Open,
            Activity::Enjoying { serving, .. } if serving.reaction == Reaction::Frown => {
                figure = figure.tasting(Reaction::Frown);
            }
            Activity::Enjoying { serving, step } if serving.treat.need() == Need::Energy => {
                figure.eyes = Eyes::Glad;
                figure.mouth = if step % 2 == 0 { Mouth::Shut } else { Mouth::Open };
            }
            Activity::Enjoying { step, .. } | Activity::Guessed { right: true, step } => {
                figure = figure.tasting(Reaction::Heart);
                lift = 1 + step % 2;
            }
            Activity::Guessed { right: false, .. } | Activity::Sleeping { .. } => {
                figure.eyes = Eyes::Shut;
                figure.mouth = Mouth::Shut;
            }
        }
        (figure, lift)
    }

    /// What is on its mind: the next serving, the last, or in Classic what it lacks.
    fn draw_thought(&self, canvas: &mut Canvas, body: Patch, spot: Spot, moods: ByNeed<Mood>) {
        let beside_head = (body.x + body.width - 2).min(canvas.width() - TREAT_SIZE);
        if let Some(treat) = self.hope {
            canvas.stand(picture(treat), body.x.max(2), spot.ground - self.bob());
        } else if let Some(Serving { treat, reaction, .. }) = self.aftertaste {
            canvas.stand(picture(treat), body.x.max(2), spot.ground);
            if let Some(emblem) = emblem(reaction) {
                canvas.stamp(emblem, beside_head, body.y.max(2));
            }
        } else if self.pet.guest.is_none() && has_room_beside(body, spot) {
            self.draw_wish(canvas, body, moods);
        }
    }

    /// A thought of what it lacks most, which turns yellow when it is desperate.
    fn draw_wish(&self, canvas: &mut Canvas, body: Patch, moods: ByNeed<Mood>) {
        let need = worst_need(moods, self.pet.look);
        if !moods[need].wants_care() {
            return;
        }
        let wish = picture(Serving::classic(need).treat);
        let paint = if moods[need] == Mood::Desperate { Paint::Yellow } else { Paint::White };
        let thought = PROPS.get("thought").repainted(|_| paint);
        let top = (body.y - 3).max(0);
        let left = (body.x + body.width - 1).min(canvas.width() - thought.width());
        let bubble = canvas.decorate(&thought, left, top);
        canvas.stamp(wish, bubble.x + 2, bubble.y + 1);
    }

    /// A grown pet sets off under a balloon.
    fn draw_grown(&self, canvas: &mut Canvas, spot: Spot) -> Patch {
        let figure = Figure { eyes: Eyes::Glad, ..Figure::happy(self.body.clone(), self.age) };
        let sprite = figure.sprite_within(spot.width, spot.ground);
        let lift = if let Activity::Leaving { step } = self.activity {
            (step / 3).min(HOVER)
        } else {
            HOVER + self.bob()
        };
        let lift = lift.min(spot.ground - sprite.height()).max(0);
        let body = canvas.stand(&sprite, spot.middle, spot.ground - lift);
        if has_room_beside(body, spot) {
            let balloon = PROPS.get("balloon");
            canvas.stand(balloon, body.x + body.width + 2, body.y + body.height - 3);
        }
        if let Activity::Leaving { step } = self.activity {
            draw_sparkles(canvas, body, step);
        }
        body
    }

    fn draw_grave(&self, canvas: &mut Canvas, spot: Spot) -> Patch {
        if self.pet.guest.is_some() {
            let willow = PROPS.get("willow");
            let top = spot.ground - 2 - willow.height();
            canvas.decorate(willow, spot.middle - willow.width() / 2, top);
        }
        let grave = canvas.stand(PROPS.get("grave"), spot.middle, spot.ground);
        if let Activity::Leaving { step } = self.activity {
            let figure = Figure::happy(self.body.clone(), self.age);
            let asleep = Figure { eyes: Eyes::Shut, mouth: Mouth::Shut, ..figure };
            let ghost = asleep.sprite_within(spot.width, spot.ground).repainted(ghostly);
            canvas.stand(&ghost, spot.middle, spot.ground - step * step / 8);
            return grave;
        }
        let spirit = PROPS.get("spirit");
        if grave.y > spirit.height() && self.pet.guest.is_none() {
            canvas.stand(spirit, spot.middle, grave.y - self.bob());
        }
        grave
    }
}

fn has_room_beside(body: Patch, spot: Spot) -> bool {
    spot.width >= WIDE_SPOT.max(body.width + ELBOW_ROOM)
}

/// Between two equal moods the look decides, so that a garden of newborns does not think as one.
fn worst_need(moods: ByNeed<Mood>, look: usize) -> Need {
    let is_tie = moods.energy == moods.fun;
    let prefers_fun = is_tie && moods.fun != Mood::Desperate && look.is_multiple_of(2);
    if moods.fun < moods.energy || prefers_fun { Need::Fun } else { Need::Energy }
}

fn ghostly(paint: Paint) -> Paint {
    if paint == Paint::Ink { Paint::Blue } else { Paint::White }
}

/// The treat flies from the front of the garden to the pet's mouth.
fn draw_throw(canvas: &mut Canvas, body: Patch, treat: Treat, step: i32) {
    let between = |from: i32, to: i32| from + (to - from) * (step + 1) / Activity::ARRIVAL;
    let middle = between(canvas.width() / 2, body.x + body.width / 2);
    let bottom = between(canvas.height() - 4, body.y + body.height);
    canvas.stand(picture(treat), middle, bottom);
}

fn draw_sparkles(canvas: &mut Canvas, body: Patch, step: i32) {
    let sparkle = PROPS.get("sparkle");
    let swing = 4 * (step / 2 % 2);
    canvas.stamp(sparkle, body.x - 3, body.y + swing);
    canvas.stamp(sparkle, body.x + body.width, body.y + 4 - swing);
}

/// Specks that fly up from a pet's middle, spread and fall.
fn draw_burst(canvas: &mut Canvas, body: Patch, step: i32, paints: &[Paint]) {
    let age = step + 2;
    for (speck, paint) in (-8..=8_i32).zip(paints.iter().cycle()) {
        let rise = 2 + speck.rem_euclid(3);
        let x = body.x + body.width / 2 + speck * age / 4;
        let y = body.y + body.height / 2 - rise * age + age * age / 3;
        canvas.dot(x, y, *paint);
    }
}
