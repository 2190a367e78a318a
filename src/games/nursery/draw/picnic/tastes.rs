//! The table of tastes, with the kinds that the selected pet cannot be struck out. A kind is named from it.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::{Block, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    games::nursery::{
        board::{Pick, Target},
        draw::moment::Moment,
        text::{habits, tastes},
    },
    kit::{
        draw::{
            Label, Rows, Ui,
            theme::{FAINT, FILL, MAGIC, PLAIN, STRONG},
        },
        text::{Lang, Say, Term, fit, tr},
    },
    rules::content::{PetKind, Treat},
};

const STRUCK: Style = FAINT.add_modifier(Modifier::CROSSED_OUT);
const GAP: usize = 2;
/// The columns before each row, for the pointer.
const INDENT: usize = 2;

/// A kind, what it loves, what it frowns at, and its nature.
type Cells = [String; 4];

pub fn kind_style(fits: bool) -> Style {
    if fits { MAGIC.patch(STRONG) } else { STRUCK }
}

/// A kind is explained wherever it is shown, and can be clicked while it could be the selected pet's name.
pub fn register(moment: Moment, ui: &Ui<Target>, kind: usize, area: Rect) {
    let pick = Pick::Kind(kind);
    if pick.options(moment.view, moment.selected_pet()).contains(&pick) {
        ui.on_click(area, Target::Pick(pick));
    }
    let kind = &moment.view.kinds[kind];
    ui.explain(area, || {
        let lang = ui.lang;
        let tastes = tastes(kind, lang).unwrap_or_default();
        tr!(lang, "garden-kind", kind = Term(&kind.name), tastes, nature = habits(kind, lang))
    });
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
        let headings = ["kind", "loves", "frowns", "nature"]
            .map(|it| tr!(ui.lang, format!("garden-column-{it}")));
        let table: Vec<_> = moment.view.kinds.iter().map(|kind| cells(kind, ui.lang)).collect();
        let widths = widths(&headings, &table, area.width);
        let [top, list] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let mut heading = line(&headings, &widths, [FAINT; 2]);
        heading.spans.insert(0, " ".repeat(INDENT).into());
        Label::new(heading).render(top, buf);

        // Where there is no room for all, or no stroke, the kinds that fit are enough.
        let mut shown: Vec<_> = (0..table.len()).collect();
        if ui.look.is_plain() || shown.len() > list.height.into() {
            shown.clone_from(&guest.fits);
        }
        let row = |index: usize| {
            let fits = guest.fits.contains(&shown[index]);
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

fn cells(kind: &PetKind, lang: Lang) -> Cells {
    let pair = |treats: Option<[Treat; 2]>| {
        treats.iter().flatten().map(|treat| treat.say(lang)).collect::<Vec<_>>().join(", ")
    };
    let loves = pair(kind.tastes.map(|tastes| tastes.loves));
    let frowns = pair(kind.tastes.map(|tastes| tastes.frowns));
    [Term(&kind.name).say(lang), loves, frowns, habits(kind, lang)]
}

/// Of the columns that fit. The nature is left out of a narrow table.
fn widths(headings: &Cells, table: &[Cells], room: u16) -> Vec<usize> {
    let widest =
        |column: usize| table.iter().chain([headings]).map(|row| row[column].width()).max();
    let mut widths: Vec<_> = (0..headings.len()).filter_map(widest).collect();
    if widths.iter().map(|width| width + GAP).sum::<usize>() > room.into() {
        widths.pop();
    }
    widths
}

/// The styles are those of the name and of the rest.
fn line(cells: &Cells, widths: &[usize], [name, rest]: [Style; 2]) -> Line<'static> {
    let padding = " ".repeat(widths[0] - cells[0].width());
    let others =
        cells.iter().zip(widths).skip(1).map(|(cell, width)| " ".repeat(GAP) + &fit(cell, *width));
    Line::from_iter([
        Span::styled(cells[0].clone(), name),
        Span::styled(padding + &others.collect::<String>(), rest),
    ])
}
