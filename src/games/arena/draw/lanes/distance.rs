//! Tomorrow's raid, as shapes in the distance.

use ratatui::text::{Line, Span};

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

impl Stage<'_> {
    /// `lines` go along the bottom of the picture.
    pub fn show_tomorrow(&mut self, raid: Option<&Raid>, lines: Vec<Line<'static>>) {
        let (left, right) = (self.plan.distance, self.plan.end);
        // It hides whoever leaves the field.
        self.canvas.fill(Patch::new(left, 0, right - left, self.canvas.height()), Paint::Night);
        let Some(raid) = raid else { return };

        let shape = sprites::looming(&sprites::raider(raid));
        let ground = (self.fine.height() - 2).max(shape.height());
        let lefts = (self.plan.finely(left) + 1..=self.plan.finely(right) - shape.width())
            .step_by(STRIDE as usize);
        for x in lefts.take(raid.troop.standing() as usize) {
            self.fine.stamp(&shape, x, ground - shape.height());
        }
        let first = self.picture.height.saturating_sub(lines.len() as u16);
        for (row, line) in (first..).zip(lines) {
            self.sign(left, right, row, line);
        }
        let lang = self.ui.lang;
        if raid.shaman {
            self.sign(left, right, 0, Span::styled(tr!(lang, "arena-shaman"), GOLD));
        }
        let name = match raid.rank() {
            Some(rank) => Span::styled(tr!(lang, format!("arena-rank-{rank}")), GOLD),
            None => Span::styled(raid.say(lang), FAINT),
        };
        self.write(self.caption_room(left, right), name);
    }
}
