//! The table that works a strength and a protection out, one rule a row.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use super::columns::{Columns, Row};
use crate::{
    games::workshop::{
        board::arena::Target,
        text::arena::ledger::{Step, Working},
    },
    kit::{
        draw::{
            Ui,
            theme::{FAINT, PLAIN, STRONG},
        },
        text::{Lang, tr},
    },
    rules::Amount,
};

/// The heading and the total.
const OTHER_ROWS: u16 = 2;

pub struct Sums<'a> {
    pub steps: Vec<Step>,
    pub ui: &'a Ui<'a, Target>,
}

/// How much of each step there is room for.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Operations,
    ResultsOnly,
}

impl Sums<'_> {
    /// Draws at the top of an area, and returns what is left below.
    pub fn flow(mut self, area: Rect, buf: &mut Buffer) -> Rect {
        self.keep_last(area.height.saturating_sub(OTHER_ROWS).into());
        let mut table = self.table(Detail::Operations);
        if table.width() > area.width {
            table = self.table(Detail::ResultsOnly);
        }
        for (step, row) in self.steps.iter().zip(area.rows().skip(1)) {
            self.ui.explain(row, || step.rule.clone());
        }
        table.flow(area, buf)
    }

    /// The earliest steps become one, so that no more than `rows` are left.
    fn keep_last(&mut self, rows: usize) {
        let lang = self.ui.lang;
        if self.steps.len() <= rows.max(1) {
            return;
        }
        let count = self.steps.len() - rows.saturating_sub(1);
        let label = tr!(lang, "workshop-arena-step-earlier", count);
        let rule = tr!(lang, "workshop-arena-rule-earlier");
        let earlier = Step::given(label, rule, self.steps[count - 1].power);
        self.steps.splice(..count, [earlier]);
    }

    fn table(&self, detail: Detail) -> Columns {
        let lang = self.ui.lang;
        let headings =
            [tr!(lang, "workshop-arena-strength"), tr!(lang, "workshop-arena-protection")];
        let mut rows = vec![Row::heading(String::new(), headings)];
        let total = |label, step: &Step| {
            let figures = [step.power.strength, step.power.protection];
            Row::styled(label, figures.map(|figure| lang.amount(figure)), STRONG)
        };
        match self.steps.as_slice() {
            [] => {}
            [only] => rows.push(total(only.label.clone(), only)),
            steps @ [.., last] => {
                rows.extend(steps.iter().map(|step| row(step, detail, lang)));
                rows.push(total(tr!(lang, "workshop-arena-step-total"), last));
            }
        }
        Columns(rows)
    }
}

fn row(step: &Step, detail: Detail, lang: Lang) -> Row {
    let strength = cell(&step.strength, step.power.strength, detail, lang);
    let protection = cell(&step.protection, step.power.protection, detail, lang);
    Row::new(Span::styled(step.label.clone(), PLAIN), [strength, protection])
}

fn cell(working: &Working, figure: Amount, detail: Detail, lang: Lang) -> Line<'static> {
    let figure = Span::styled(lang.amount(figure), PLAIN);
    match working {
        Working::Unchanged => Line::default(),
        Working::By(operation) if detail == Detail::Operations => {
            Line::from_iter([Span::styled(format!("{operation} → "), FAINT), figure])
        }
        Working::By(_) | Working::Given => figure.into(),
    }
}
