//! A form: its fields, then what it would do.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::{
    dialog::{USUAL_WIDTH, draw_box},
    field::{Picker, TextInput},
};
use crate::{
    app::Target,
    kit::{
        board::{Form, Input},
        draw::{
            Label, POINTER, Prose,
            theme::{ACCENT, BAD, GOOD, PLAIN},
        },
    },
    ui::Ui,
};

const OUTLOOK_ROWS: u16 = 3;

pub struct FormDialog<'a> {
    pub form: &'a Form,
    pub ui: &'a Ui<'a>,
}

impl Widget for FormDialog<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { form, ui } = self;
        let heights = [1, form.fields.len() as u16, 1, OUTLOOK_ROWS];
        let inside = draw_box(&form.title, USUAL_WIDTH, heights.iter().sum(), area, buf);
        let [_, fields, _, outlook] =
            Layout::vertical(heights.map(Constraint::Length)).areas(inside);

        let widest = form.fields.iter().map(|field| field.label.width()).max().unwrap_or(0);
        let columns =
            Layout::horizontal([Constraint::Length(widest as u16 + 4), Constraint::Fill(1)]);
        for ((index, field), row) in form.fields.iter().enumerate().zip(fields.rows()) {
            let focused = index == form.focus;
            let [label, value] = columns.areas(row);
            let (mark, style) = if focused { (POINTER, ACCENT) } else { (" ", PLAIN) };
            Label::styled(format!("{mark} {}", field.label), style).render(label, buf);
            ui.on_click(row, Target::Row(index));
            if focused {
                ui.rest_cursor(label.as_position());
            }
            match &field.input {
                Input::Text(field) => TextInput { field, focused, ui }.render(value, buf),
                Input::Picker { .. } => {
                    let label = field.input.picked().map_or("", |pick| &pick.label);
                    Picker { label, focused, ui }.render(value, buf)
                }
            }
        }
        match &form.outlook {
            Ok(outcome) => Prose::new(outcome, GOOD).render(outlook, buf),
            Err(refusal) => Prose::new(format!("✗ {refusal}"), BAD).render(outlook, buf),
        }
    }
}
