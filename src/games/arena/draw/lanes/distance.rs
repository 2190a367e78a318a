//! Tomorrow's raid, as shapes in the distance.

use ratatui::text::Span;

use super::{raiders::STRIDE, stage::Stage};
use crate::{
    games::arena::{draw::sprites, game::Raid},
    kit::{
        draw::{
            Paint, Patch,
            theme::{FAINT, GOLD},
        },
        text::{Say, tr},
    },
};

/// In fine pixels.
const RIDGE: i32 = 2;

impl Stage<'_> {
    pub fn show_tomorrow(&mut self, raid: Option<&Raid>, verdict: Option<Span<'static>>) {
        let (left, right) = (self.plan.distance, self.plan.end);
        // It hides whoever leaves the field.
        self.canvas.fill(Patch::new(left, 0, right - left, self.canvas.height()), Paint::Night);
        let Some(raid) = raid else { return };

        let shape = sprites::looming(&sprites::raider(raid, self.ui.lang.guises));
        let ground = (self.fine.height() - RIDGE).max(shape.height());
        let lefts = (self.plan.finely(left) + 1..=self.plan.finely(right) - shape.width())
            .step_by(STRIDE as usize);
        for x in lefts.take(raid.troop.standing() as usize) {
            self.fine.stamp(&shape, x, ground - shape.height());
        }
        // They look over a ridge, which the verdict is written on.
        let (x, width) = (self.plan.finely(left), self.plan.finely(right - left));
        let ridge = Patch::new(x, self.fine.height() - RIDGE, width, RIDGE);
        self.fine.fill(ridge, Paint::Night);
        if let Some(verdict) = verdict {
            self.sign(left, right, self.picture.height.saturating_sub(1), verdict);
        }
        let lang = self.ui.lang;
        let name = match raid.rank() {
            Some(rank) => Span::styled(tr!(lang, format!("arena-rank-{rank}")), GOLD),
            None => Span::styled(raid.say(lang), FAINT),
        };
        self.write(self.caption_room(left, right), name);
    }
}
