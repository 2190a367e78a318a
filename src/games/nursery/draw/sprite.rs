//! A tamagoshi's picture: its body, eyes that show its fun, and a mouth that shows its energy.

use ratatui::{layout::Rect, style::Style, text::Span};

use crate::{
    games::nursery::{
        board::{BEAT, Scene},
        game::PetView,
    },
    kit::draw::{
        art::picture,
        pen::{Pen, centred},
        theme::{BAD, FAINT, GOLD, GOOD, MAGIC, STRONG, WATER},
    },
    rules::{
        Keyword,
        colony::{ByNeed, Mood, Need, State},
    },
};

const ART: &str = include_str!("../../../../assets/nursery/art.txt");
const COATS: [Style; 4] = [MAGIC, WATER, GOLD, GOOD];

/// A size of picture, and where its face goes.
struct Size {
    suffix: &'static str,
    width: u16,
    height: u16,
    face_column: u16,
    eye_row: u16,
    mouth_row: u16,
}

const LARGE: Size =
    Size { suffix: "-large", width: 24, height: 10, face_column: 7, eye_row: 4, mouth_row: 6 };
const SMALL: Size =
    Size { suffix: "", width: 12, height: 5, face_column: 4, eye_row: 2, mouth_row: 3 };
/// A face with no body.
const TINY: Size =
    Size { suffix: "", width: 4, height: 2, face_column: 0, eye_row: 0, mouth_row: 1 };

/// The rows that the largest picture to fit this area takes.
pub fn height_in(area: Rect) -> u16 {
    size_in(area).height
}

fn size_in(area: Rect) -> Size {
    let fits = |size: &Size| size.width <= area.width && size.height <= area.height;
    [LARGE, SMALL].into_iter().find(fits).unwrap_or(TINY)
}

/// How a pet looks in one frame.
pub struct Pose {
    body: usize,
    buried: bool,
    eyes: &'static str,
    mouth: &'static str,
    coat: Style,
    /// A treat on its way, and the frames until it arrives.
    treat: Option<(Need, u16)>,
    /// Floats beside the head.
    bubble: Option<Span<'static>>,
}

impl Pose {
    pub fn of(body: usize, moods: ByNeed<Mood>) -> Self {
        Self {
            body,
            buried: false,
            eyes: moods.fun.keyword(),
            mouth: moods.energy.keyword(),
            coat: COATS[body % COATS.len()],
            treat: None,
            bubble: None,
        }
    }

    fn at_rest(pet: &PetView) -> Self {
        let pose = Self::of(pet.body, pet.moods.unwrap_or(ByNeed::from_fn(|_| Mood::Full)));
        match pet.state {
            State::Alive => pose,
            State::Grown => pose.saying("★", GOLD),
            State::Dead => Self { buried: true, eyes: "out", mouth: "shut", coat: FAINT, ..pose },
        }
    }

    fn saying(self, bubble: impl Into<String>, style: Style) -> Self {
        Self { bubble: Some(Span::styled(bubble.into(), style)), ..self }
    }

    pub fn in_scene(pet: &PetView, place: usize, scene: &Scene, frame: Option<usize>) -> Self {
        let rest = Self::at_rest(pet);
        let Some(frame) = frame else { return rest };
        match *scene {
            Scene::Care { pet: own, need, roll, moods_before } if own == place => {
                match moods_before.filter(|_| frame < BEAT) {
                    Some(moods) => Self {
                        treat: Some((need, (BEAT - frame) as u16)),
                        ..Self::of(pet.body, moods)
                    },
                    None if need == Need::Energy => {
                        Self { mouth: ["shut", "asking"][frame % 2], ..rest }
                            .saying(format!("[{roll}]"), STRONG)
                    }
                    None => Self { eyes: ["full", "shut"][frame % 2], ..rest }
                        .saying(format!("[{roll}]"), STRONG),
                }
            }
            Scene::Guess { pet: own, right: true } if own == place => {
                rest.saying("✓".repeat(frame.min(2) + 1), GOOD)
            }
            Scene::Guess { pet: own, right: false } if own == place => {
                Self { eyes: "shut", ..rest }.saying("✗", BAD)
            }
            Scene::Night { ref sleepers } if sleepers.contains(&place) => match frame {
                ..BEAT => {
                    let coat = COATS[pet.body % COATS.len()];
                    Self { buried: false, eyes: "shut", mouth: "shut", coat, ..rest }
                        .saying(&"zzZ"[..frame.min(2) + 1], WATER)
                }
                _ => Self { buried: false, ..rest },
            },
            _ => rest,
        }
    }

    /// In the middle of an area, as large as fits.
    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let size = size_in(area);
        let frame = centred(area, size.width, size.height);
        let left = frame.x - area.x;
        let top = frame.y - area.y;
        let mut stamp = |name: String, column: u16, first_row: u16, style: Style| {
            for (at, line) in (first_row..).zip(picture(ART, &(name + size.suffix))) {
                pen.at(frame, column, at, Span::styled(line, style));
            }
        };
        let has_body = size.height > TINY.height;
        if has_body {
            let body = if self.buried { "grave".to_owned() } else { format!("body-{}", self.body) };
            stamp(body, 0, 0, self.coat);
        }
        if !(has_body && self.buried) {
            let tone =
                |part| if part == Mood::Desperate.keyword() { BAD.patch(STRONG) } else { STRONG };
            stamp(format!("eyes-{}", self.eyes), size.face_column, size.eye_row, tone(self.eyes));
            stamp(
                format!("mouth-{}", self.mouth),
                size.face_column,
                size.mouth_row,
                tone(self.mouth),
            );
        }
        if let Some((need, frames)) = self.treat {
            let (treat, bounce) = match need {
                Need::Energy => (Span::styled("♦", GOLD), 0),
                Need::Fun => (Span::styled("●", BAD), frames % 2),
            };
            let column = (left + size.face_column) * (BEAT as u16 + 1 - frames) / BEAT as u16;
            pen.at(area, column, top + size.mouth_row - bounce, treat);
        }
        if let Some(bubble) = &self.bubble {
            let column = (left + size.width).min(area.width.saturating_sub(bubble.width() as u16));
            pen.at(area, column, top, bubble.clone());
        }
    }
}
