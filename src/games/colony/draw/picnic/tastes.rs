//! A large screen's table of tastes, with the kinds that the selected pet cannot be struck out.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::{Block, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    games::colony::{
        board::{Pick, Target},
        draw::moment::Moment,
        text::{habits, kind_in_words},
    },
    kit::{
        draw::{
            Label, Rows, Ui,
            theme::{FAINT, FILL, MAGIC, PLAIN, STRONG},
        },
        text::{Lang, Say, Term, fit, tr},
    },
    rules::{
        Keyword,
        content::{PetKind, Treat},
        keywords,
    },
};

const STRUCK: Style = FAINT.add_modifier(Modifier::CROSSED_OUT);
const GAP: usize = 2;
/// The columns before each row, for the pointer.
const INDENT: usize = 2;

keywords!(
    enum Column {
        Kind = "kind",
        Loves = "loves",
        Frowns = "frowns",
        Nature = "nature",
    }
);

fn kind_style(fits: bool) -> Style {
    if fits { MAGIC.patch(STRONG) } else { STRUCK }
}

/// A kind is explained wherever it is shown, and can be clicked while it could be the selected pet's name.
fn register(moment: Moment, ui: &Ui<Target>, kind: usize, area: Rect) {
    let pick = Pick::Kind(kind);
    if pick.options(moment.view, moment.selected_pet()).contains(&pick) {
        ui.on_click(area, Target::Pick(pick));
    }
    ui.explain(area, || kind_in_words(&moment.view.kinds[kind], ui.lang));
}

pub struct Tastes<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Tastes<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let Some(guest) = &moment.selected_pet().guest else { return };
        Block::new().style(FILL).render(area, buf);
        let columns = Column::ALL;
        let headings: Vec<_> =
            columns.iter().map(|it| tr!(ui.lang, format!("garden-column-{it}"))).collect();
        let cells = |kind| columns.iter().map(|it| it.cell(kind, ui.lang)).collect();
        let table: Vec<Vec<_>> = moment.view.kinds.iter().map(cells).collect();
        let widths = widths(&headings, &table, area.width);
        let [top, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let mut heading = line(&headings, &widths, [FAINT; 2]);
        heading.spans.insert(0, " ".repeat(INDENT).into());
        Label::new(heading).render(top, buf);

        // Where there is no room for all, or no stroke, the kinds that fit are enough.
        let mut shown: Vec<_> = (0..table.len()).collect();
        if ui.look.is_plain() || shown.len() > list.height.into() {
            shown.clone_from(&guest.suspects);
        }
        let row = |index: usize| {
            let fits = guest.suspects.contains(&shown[index]);
            line(
                &table[shown[index]],
                &widths,
                [kind_style(fits), if fits { PLAIN } else { FAINT }],
            )
        };
        let selected = shown.iter().position(|kind| moment.pick == Some(Pick::Kind(*kind)));
        let rows = Rows::new(ui, shown.len(), row).selected(selected);
        if shown.len() > list.height.into() {
            return rows.on_click(|index| Target::Pick(Pick::Kind(shown[index]))).render(list, buf);
        }
        rows.render(list, buf);
        for (kind, row) in shown.iter().zip(list.rows()) {
            register(moment, ui, *kind, row);
        }
    }
}

impl Column {
    fn cell(self, kind: &PetKind, lang: Lang) -> String {
        let pair = |treats: Option<[Treat; 2]>| {
            treats.iter().flatten().map(|treat| treat.say(lang)).collect::<Vec<_>>().join(", ")
        };
        match self {
            Self::Kind => Term(&kind.name).say(lang),
            Self::Loves => pair(kind.tastes.map(|tastes| tastes.loves)),
            Self::Frowns => pair(kind.tastes.map(|tastes| tastes.frowns)),
            Self::Nature => habits(kind, lang),
        }
    }
}

/// Of the first two columns, and of as many more as fit.
fn widths(headings: &[String], table: &[Vec<String>], room: u16) -> Vec<usize> {
    let widest = |(column, heading): (usize, &String)| {
        table.iter().map(|row| row[column].width()).fold(heading.width(), usize::max)
    };
    let mut widths: Vec<_> = headings.iter().enumerate().map(widest).collect();
    while widths.len() > 2 && widths.iter().map(|width| width + GAP).sum::<usize>() > room.into() {
        widths.pop();
    }
    widths
}

/// The styles are those of the name and of the rest.
fn line(cells: &[String], widths: &[usize], [name, rest]: [Style; 2]) -> Line<'static> {
    let padding = " ".repeat(widths[0] - cells[0].width());
    let others =
        cells.iter().zip(widths).skip(1).map(|(cell, width)| " ".repeat(GAP) + &fit(cell, *width));
    Line::from_iter([
        Span::styled(cells[0].clone(), name),
        Span::styled(padding + &others.collect::<String>(), rest),
    ])
}
