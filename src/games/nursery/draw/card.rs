//! One pet's panel: a card with all that is known of it, or a tile among many.

use ratatui::{
    layout::{Margin, Rect},
    style::{Modifier, Style},
    text::{Line, Span},
};

use super::{
    chart,
    chart::{MOOD_ROWS, TALL_ROWS, TRUTH_ROWS, signed},
    sprite,
    sprite::Pose,
};
use crate::{
    games::nursery::{
        game::{PetView, View},
        text::speech,
    },
    kit::{
        draw::{
            pen::{Pen, row, split_top},
            theme::{BAD, FAINT, GOLD, GOOD, MAGIC, PLAIN},
        },
        text::{Lang, Say, Term, fit, tr, wrap},
    },
    rules::colony::{Need, State},
};

/// The columns of a top border that are not for the name: corners, spaces, the pointer and the age.
const BESIDE_NAME: u16 = 15;
const SPEECH_ROWS: u16 = 2;

pub struct Card<'a> {
    pub view: &'a View,
    pub place: usize,
    pub pose: Pose,
    pub selected: bool,
}

/// The guess and its answer, and at the end the truth.
fn kind(pet: &PetView, lang: Lang) -> Line<'static> {
    let guess = pet.guess.as_ref().map(|guess| match guess.right {
        true => Span::styled(format!("✓ {}", Term(&guess.kind).say(lang)), GOOD),
        false => Span::styled(format!("✗ {}", Term(&guess.kind).say(lang)), BAD),
    });
    match pet.truth.as_ref().filter(|_| !pet.guessed_right()) {
        Some(truth) => Span::styled(Term(&truth.kind).say(lang), MAGIC).into(),
        None => {
            guess.unwrap_or_else(|| Span::styled(tr!(lang, "nursery-kind-unknown"), FAINT)).into()
        }
    }
}

impl Card<'_> {
    fn pet(&self) -> &PetView {
        &self.view.pets[self.place]
    }

    /// Writes the kind on the bottom border.
    fn foot(&self, pen: &mut Pen, area: Rect) {
        let mut line = kind(self.pet(), pen.lang);
        if line.width() + 4 <= area.width.into() {
            line.spans.insert(0, Span::raw(" "));
            line.push_span(" ");
        }
        pen.centred(row(area.inner(Margin::new(1, 0)), area.height.saturating_sub(1)), line);
    }

    /// What the pet says, or what became of it.
    fn caption(&self, room: Rect, lang: Lang) -> (Vec<String>, Style) {
        let pet = self.pet();
        let lines = |text: String| wrap(&text, room.width.into());
        let at_par = self.view.hindsight().and_then(|hindsight| hindsight.ages.get(self.place));
        let speech = speech(pet, lang).map(lines).filter(|it| it.len() <= room.height.into());
        match (at_par.filter(|age| **age != pet.age), speech) {
            (Some(&par), _) => (lines(tr!(lang, "nursery-age-at-par", age = pet.age, par)), GOLD),
            (None, Some(speech)) => (speech, PLAIN.add_modifier(Modifier::ITALIC)),
            (None, None) => (lines(tr!(lang, "nursery-epitaph", age = pet.age)), FAINT),
        }
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let pet = self.pet();
        let lang = pen.lang;
        let name = fit(pet.name.as_str(), area.width.saturating_sub(BESIDE_NAME).into());
        let inside = pen.boxed(area, name.trim_end(), self.selected);
        pen.corner(area, &tr!(lang, "nursery-age", age = pet.age), PLAIN);
        self.foot(pen, area);

        let least = if pet.truth.is_some() { TRUTH_ROWS } else { MOOD_ROWS };
        // The picture has first call on the height, then the chart, and the words get what is left.
        let art = sprite::height_in(split_top(inside, inside.height.saturating_sub(least + 1)).0);
        let rest = inside.height.saturating_sub(art);
        let rows = if rest >= TALL_ROWS + SPEECH_ROWS { TALL_ROWS } else { least };
        let (top, days) = split_top(inside, inside.height.saturating_sub(rows));
        let (stage, words) = split_top(top, art.max(top.height.saturating_sub(SPEECH_ROWS + 1)));
        self.pose.draw(pen, stage);
        let (lines, style) = self.caption(words, lang);
        for (at, line) in (0..).zip(lines) {
            pen.centred(row(words, at), Span::styled(line, style));
        }
        match &pet.truth {
            Some(truth) => chart::truth(pen, days, self.view, pet, truth),
            None => chart::moods(pen, days, self.view, pet),
        }
    }

    pub fn draw_tile(&self, pen: &mut Pen, area: Rect) {
        let pet = self.pet();
        let lang = pen.lang;
        let inside = pen.boxed(area, pet.name.as_str(), self.selected);
        if pet.guess.is_some() || pet.truth.is_some() {
            self.foot(pen, area);
        }
        let facts = match (pet.moods, pet.state) {
            (Some(moods), _) => Need::BOTH.map(|need| signed(moods[need], need.say(lang))).to_vec(),
            (None, state) => {
                let (mark, style) =
                    if state == State::Grown { ("★", GOLD) } else { ("†", FAINT) };
                let age = tr!(lang, "nursery-age", age = pet.age);
                vec![Line::styled(format!("{mark} {age}"), style)]
            }
        };
        let (stage, words) = split_top(inside, inside.height.saturating_sub(facts.len() as u16));
        self.pose.draw(pen, stage);
        let width = facts.iter().map(Line::width).max().unwrap_or(0) as u16;
        for (at, line) in (0..).zip(facts) {
            pen.at(words, words.width.saturating_sub(width) / 2, at, line);
        }
    }
}
