//! The lieutenant or the warlord, on the day that one of them comes: a face, a bar, the rules, and the order to aim.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    Ui,
    portrait::{PORTRAIT_WIDTH, Portrait},
    stack,
    warlord::latest_words,
};
use crate::{
    games::arena::{
        board::Act,
        game::{Gate, Leader, Rank, Town},
        text::{about_leader, answer, leader_name, leaders_stakes, other_aim},
    },
    kit::{
        draw::{
            Ends, Label, Meter, Prose,
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, PLAIN, STRONG},
        },
        text::{Say, tr},
    },
    rules::Amount,
};

/// The title, the bar, two rules with their answers, and the order.
pub const ROWS: u16 = 7;
const WIDEST: u16 = 80;

pub struct LeaderPanel<'a> {
    /// With the thing in hand put down.
    pub town: &'a Town,
    pub gate: Gate,
    pub leader: &'a Leader,
    /// Where the scene shows the leader, the panel need not.
    pub has_portrait: bool,
    pub ui: &'a Ui<'a>,
}

impl Widget for LeaderPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, gate, leader, ui, .. } = self;
        let width = if self.has_portrait { PORTRAIT_WIDTH } else { 0 };
        let columns = [Constraint::Length(width), Constraint::Fill(1)];
        let [portrait, side] = Layout::horizontal(columns).areas(area);
        if self.has_portrait {
            Portrait { town, rank: leader.rank, ui }.render(portrait, buf);
        }
        // It has no fill, which sets it apart from the gates' cards.
        let column = side.inner(Margin::new(1, 0)).centered_horizontally(Constraint::Max(WIDEST));
        let name = leader_name(ui.lang, leader.rank, &town.warlord().id);
        let left = town.leader_left(gate);
        let row = Constraint::Length(1);
        let [title, bar, words, order] =
            Layout::vertical([row, row, Constraint::Fill(1), row]).areas(column);

        Ends::new(Span::styled(name, STRONG), self.fate(left)).render(title, buf);
        Meter::new(left.hundredths(), leader.vitality.hundredths(), BAD, ui.look).render(bar, buf);
        ui.explain(portrait.union(bar), || about_leader(ui.lang, leader, town.warlord()));
        stack(self.paragraphs(words), words, buf);
        let key = Span::styled(ui.voice.key(Act::Aim) + " ", ACCENT);
        Label::new(vec![key, other_aim(ui.lang, town, gate).into()]).render(order, buf);
        ui.button(order, Act::Aim);
        ui.explain(order, || leaders_stakes(ui.lang, leader));
    }
}

impl LeaderPanel<'_> {
    fn fate(&self, left: Amount) -> Line<'static> {
        let lang = self.ui.lang;
        if left.is_zero() {
            return Span::styled(tr!(lang, "arena-fate-falls"), GOOD.patch(STRONG)).into();
        }
        Span::styled(tr!(lang, "arena-fate-stands", left = left.ceil()), GOLD).into()
    }

    /// The rules, then whatever else there is room for.
    fn paragraphs(&self, area: Rect) -> Vec<Vec<Prose>> {
        let Self { town, leader, ui, .. } = *self;
        let mut lines = vec![];
        for rule in &leader.rules {
            lines.push(Prose::new(rule.say(ui.lang), PLAIN));
            lines.push(Prose::new(answer(ui.lang, *rule), FAINT));
        }
        let mut extras = vec![Prose::new(leaders_stakes(ui.lang, leader), GOLD)];
        if leader.rank == Rank::Warlord {
            extras.push(Prose::new(latest_words(ui.lang, town), GOLD));
        }
        for extra in extras {
            let rows: u16 = lines.iter().chain([&extra]).map(|it| it.height(area.width)).sum();
            lines.extend((rows <= area.height).then_some(extra));
        }
        vec![lines]
    }
}
