//! Forms, menus, pages, the settings and the command line.

use ratatui::{
    layout::Rect,
    style::Modifier,
    text::{Line, Span},
};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{App, Overlay, Palette, Task},
    kit::{
        board::{Form, Global, InMenu, Input, KeyHint, Menu, Page, TextField},
        draw::{
            hints,
            pen::{POINTER, Pen, below, centred, row, split_left, split_top},
            theme::{ACCENT, BAD, FAINT, GOOD, PLAIN, SELECTED, STRONG},
        },
        text::{fit, tr, wrap},
    },
    rules::Keyword,
    store::settings::Setting,
};

const DIALOG_WIDTH: u16 = 64;

pub fn draw(pen: &mut Pen, screen: Rect, app: &App, overlay: &Overlay) {
    let lang = pen.lang;
    let voice = pen.voice;
    // A text field's keys are the usual ones, whatever has been rebound.
    let fixed = |key: &str, label| KeyHint {
        key: lang.try_message(key).unwrap_or(key.to_owned()),
        label,
        available: true,
    };
    let accept = fixed("global-named-enter", tr!(lang, "screen-accept"));
    let cancel = fixed("global-named-esc", tr!(lang, "screen-cancel"));
    let vertical = |label| voice.arrows(&[Global::Up, Global::Down], label);
    let back = voice.hint(Global::Back);
    let keys = match overlay {
        Overlay::Chronicle => {
            let campaign = app
                .open_game()
                .and_then(|open_game| Some((open_game, open_game.campaign.as_ref()?)));
            return campaign.into_iter().for_each(|(open_game, view)| {
                super::chronicle::draw(pen, screen, app, open_game, view)
            });
        }
        Overlay::Form(_) => vec![
            fixed("↑↓", tr!(lang, "screen-field")),
            fixed("←→", tr!(lang, "screen-change")),
            accept,
            cancel,
        ],
        Overlay::Menu(_) => {
            vec![vertical(tr!(lang, "screen-move")), voice.hint(InMenu::Choose), back]
        }
        Overlay::Page(_) => vec![
            vertical(tr!(lang, "screen-scroll")),
            KeyHint { label: tr!(lang, "screen-close"), ..voice.hint(InMenu::Choose) },
            back,
        ],
        Overlay::Palette(_) => {
            vec![
                fixed("global-named-tab", tr!(lang, "screen-complete")),
                fixed("↑↓", tr!(lang, "screen-history")),
                accept,
                cancel,
            ]
        }
        Overlay::Settings { .. } => {
            vec![
                vertical(tr!(lang, "screen-move")),
                voice.arrows(&[Global::Left, Global::Right], tr!(lang, "screen-change")),
                back,
            ]
        }
    };
    // A page that half covered the messages would leave scraps of them.
    let covered = if matches!(overlay, Overlay::Page(_)) {
        super::open_game::regions(screen)[2].height
    } else {
        2
    };
    pen.clear(below(screen, screen.height - covered));
    let area = hints::draw(pen, screen, &keys);
    match overlay {
        Overlay::Form(form) => draw_form(pen, area, form),
        Overlay::Menu(menu) => draw_menu(pen, area, menu),
        Overlay::Page(page) => draw_page(pen, below(area, 1), page, app.size),
        Overlay::Palette(palette) => draw_palette(pen, area, palette),
        Overlay::Chronicle => {}
        Overlay::Settings { row } => draw_settings(pen, area, app, *row),
    }
}

/// A box over the middle of the screen, for so many columns and rows of content.
fn dialog(pen: &mut Pen, area: Rect, title: &str, columns: u16, rows: u16) -> Rect {
    let outer = centred(area, columns.saturating_add(4), rows.saturating_add(2));
    // A column of space on each side keeps the box apart from what lies under it.
    pen.clear(Rect { x: outer.x.saturating_sub(1), width: outer.width + 2, ..outer });
    pen.boxed(outer, "", true);
    pen.at(
        outer,
        1,
        0,
        Span::styled(
            format!(" {} ", fit(title, outer.width.saturating_sub(4).into()).trim_end()),
            ACCENT,
        ),
    );
    outer.inner(ratatui::layout::Margin::new(2, 1))
}

fn text_field(pen: &mut Pen, area: Rect, field: &TextField, focused: bool) {
    let before: String = field.text().chars().take(field.input.cursor()).collect();
    // Scrolled by whole characters, so that the cursor stays in sight.
    let mut shown = field.text();
    let mut column = before.width();
    while let Some(first) =
        shown.graphemes(true).next().filter(|_| focused && column >= area.width.into())
    {
        shown = &shown[first.len()..];
        column = column.saturating_sub(first.width());
    }
    let style = if focused && field.suggested { SELECTED } else { PLAIN };
    pen.line(area, Span::styled(shown, style));
    if focused {
        pen.rest_cursor(area, column as u16, 0);
        pen.cursor.visible = true;
    }
}

fn picker(label: &str, width: u16, focused: bool) -> Line<'static> {
    let label = fit(label, label.width().min(width.saturating_sub(4).into()));
    let arrows = if focused { ACCENT } else { FAINT };
    Line::from_iter([
        Span::styled("← ", arrows),
        Span::styled(label, if focused { STRONG } else { PLAIN }),
        Span::styled(" →", arrows),
    ])
}

fn draw_form(pen: &mut Pen, area: Rect, form: &Form) {
    let inside = dialog(pen, area, &form.title, DIALOG_WIDTH, form.fields.len() as u16 + 5);
    let labels = form.fields.iter().map(|field| field.label.width()).max().unwrap_or(0) as u16 + 4;
    for (at, field) in (1..).zip(&form.fields) {
        let focused = usize::from(at) == form.focus + 1;
        let (label, value) = split_left(row(inside, at), labels);
        pen.line(
            label,
            Span::styled(
                format!("{} {}", if focused { POINTER } else { " " }, field.label),
                if focused { ACCENT } else { PLAIN },
            ),
        );
        match &field.input {
            Input::Text(field) | Input::List(field) => text_field(pen, value, field, focused),
            Input::Picker { options, chosen } => {
                pen.line(
                    value,
                    picker(
                        options.get(*chosen).map_or("", |pick| &pick.label),
                        value.width,
                        focused,
                    ),
                );
                if focused {
                    pen.rest_cursor(value, 2, 0);
                }
            }
        }
    }
    let outlook = below(inside, form.fields.len() as u16 + 2);
    match &form.outlook {
        Ok(outcome) => pen.text(outlook, outcome, GOOD),
        Err(refusal) => pen.text(outlook, &format!("✗ {refusal}"), BAD),
    };
}

fn draw_menu(pen: &mut Pen, area: Rect, menu: &Menu<Task>) {
    let labels = menu.entries.iter().map(|entry| entry.label.width() + 4);
    let prose = menu.intro.iter().chain(menu.entries.iter().flat_map(|entry| &entry.refusal));
    let widest = labels
        .chain(prose.map(|text| text.width().min(70) + 2))
        .chain([menu.title.width(), 30])
        .max()
        .unwrap_or(0);
    let width = widest.min(usize::from(area.width) - 4);
    let intro: Vec<_> = menu.intro.iter().flat_map(|text| wrap(text, width)).collect();
    let intro_rows = intro.len() as u16 + u16::from(!intro.is_empty());
    let reason_rows = if menu.entries.iter().any(|entry| entry.refusal.is_some()) { 2 } else { 0 };
    let rows = (menu.entries.len().min(999) as u16).saturating_add(intro_rows + reason_rows);
    let area = if menu.at_top { split_top(below(area, 1), rows.saturating_add(2)).0 } else { area };
    let inside = dialog(pen, area, &menu.title, width as u16, rows);
    (0..).zip(&intro).for_each(|(at, line)| pen.line(row(inside, at), line.as_str()));
    let rest = below(inside, intro_rows);
    let (list, reason) = split_top(rest, rest.height.saturating_sub(reason_rows));
    pen.list(list, menu.entries.len(), Some(menu.selected), |index| match &menu.entries[index] {
        entry if entry.refusal.is_some() => {
            Span::styled(format!("({})", entry.label), FAINT).into()
        }
        entry => entry.label.as_str().into(),
    });
    if let Some(refusal) = menu.entries.get(menu.selected).and_then(|entry| entry.refusal.as_ref())
    {
        pen.text(reason, &format!("✗ {refusal}"), BAD);
    }
}

fn draw_page(pen: &mut Pen, area: Rect, page: &Page, size: (u16, u16)) {
    let (width, height) = page.room(size);
    let rows = page.rows(width);
    let shown = if page.search.is_some() { height + 2 } else { height.min(rows.len().max(1)) };
    let mut inside = dialog(pen, area, &page.title, width as u16, shown as u16);
    if let Some(search) = &page.search {
        let label = tr!(pen.lang, "book-search") + " ";
        pen.line(inside, Span::styled(label.as_str(), ACCENT));
        text_field(pen, split_left(inside, label.width() as u16).1, search, true);
        inside = below(inside, 2);
        if rows.is_empty() {
            pen.line(inside, Span::styled(tr!(pen.lang, "book-nothing"), FAINT));
        }
    }
    let first = page.scroll.min(rows.len().saturating_sub(height));
    for (at, line) in (0..inside.height).zip(&rows[first..]) {
        let lead =
            if line.text.is_empty() { STRONG.add_modifier(Modifier::UNDERLINED) } else { ACCENT };
        pen.line(
            row(inside, at),
            Line::from_iter([
                Span::styled(line.lead.as_str(), lead),
                Span::raw(line.text.as_str()),
            ]),
        );
    }
    if rows.len() > height {
        let position = format!(
            " {} {}/{} ",
            if first + height < rows.len() { "↓" } else { "↑" },
            first + height,
            rows.len()
        );
        pen.right(Rect { y: inside.bottom(), height: 1, ..inside }, Span::styled(position, ACCENT));
    }
}

fn draw_palette(pen: &mut Pen, area: Rect, palette: &Palette) {
    let outer = below(area, area.height.saturating_sub(5));
    pen.clear(outer);
    let inside = pen.panel(
        outer,
        &palette.usage.map_or(tr!(pen.lang, "screen-command"), |(usage, _)| usage.to_owned()),
    );
    if let Some((_, help)) = palette.usage {
        pen.line(inside, Span::styled(tr!(pen.lang, help), FAINT));
    }
    let words = palette
        .completions
        .iter()
        .enumerate()
        .skip(palette.completed.unwrap_or(0).saturating_sub(2));
    let word = |(index, word)| match palette.completed == Some(index) {
        true => Span::styled(format!("[{word}]"), ACCENT),
        false => Span::raw(format!(" {word} ")),
    };
    pen.line(row(inside, 1), Line::from_iter(words.map(word)));
    pen.at(inside, 0, 2, Span::styled(":", ACCENT));
    text_field(pen, split_left(row(inside, 2), 1).1, &palette.field, true);
}

fn draw_settings(pen: &mut Pen, area: Rect, app: &App, selected: usize) {
    let lang = pen.lang;
    let count = Setting::ALL.len();
    let inside = dialog(pen, area, &tr!(lang, "screen-settings"), DIALOG_WIDTH, count as u16 + 6);
    let (list, rest) = split_top(inside, count as u16);
    pen.list(list, count, Some(selected), |index| {
        let setting = Setting::ALL[index];
        let value = app.settings.get(Setting::ALL[index]);
        let value = lang
            .try_message(&format!("screen-value-{value}"))
            .unwrap_or_else(|| tr!(lang, "screen-seconds", value));
        let mut line = picker(&value, 30, index == selected);
        line.spans.insert(0, fit(&tr!(lang, format!("screen-setting-{setting}")), 30).into());
        line
    });
    pen.text(
        split_top(below(rest, 1), 2).0,
        &tr!(lang, format!("screen-explain-{}", Setting::ALL[selected])),
        PLAIN,
    );
    pen.text(
        below(rest, 4),
        &tr!(lang, "screen-settings-file", path = app.settings.path.display().to_string()),
        FAINT,
    );
}
