//! Block and line characters as rectangles, since few fonts make them meet.

use ratatui::layout::Rect;

/// The size of a cell in the picture.
pub const WIDTH: u16 = 10;
pub const HEIGHT: u16 = 20;

/// Each character with its quarters: 1 and 2 are the upper ones, 4 and 8 the lower.
const QUARTERS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/// Each character with its arms: 1 is left, 2 right, 4 up and 8 down. Then the thickness.
const LINES: [(&str, u16); 4] = [
    (" ╴╶─╵┘└┴╷┐┌┬│┤├┼", 1),
    ("     ╯╰  ╮╭     ", 1),
    (" ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋", 3),
    ("   ═ ╝╚╩ ╗╔╦║╣╠╬", 3),
];

/// How much of a shade's cell is inked, in per cent.
pub fn opacity(symbol: char) -> u8 {
    "░▒▓".chars().zip([25, 50, 75]).find(|(shade, _)| *shade == symbol).map_or(100, |it| it.1)
}

/// The inked parts of a cell. None for a character that is left to the font.
pub fn of(symbol: char) -> Option<Vec<Rect>> {
    let place = |family: &str| family.chars().position(|it| it == symbol).map(|at| at as u16);
    let chosen = |bits: u16, parts: [Rect; 4]| {
        (0..).zip(parts).filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, part)| part).collect()
    };
    let x = WIDTH / 2;
    let y = HEIGHT / 2;
    if opacity(symbol) < 100 {
        return of('█');
    }
    if let Some(bits) = place(QUARTERS) {
        return Some(chosen(
            bits,
            [(0, 0), (x, 0), (0, y), (x, y)].map(|at| Rect::new(at.0, at.1, x, y)),
        ));
    }
    if let Some(eighths) = place(" ▁▂▃▄▅▆▇") {
        let height = HEIGHT * eighths / 8;
        return Some(vec![Rect::new(0, HEIGHT - height, WIDTH, height)]);
    }
    if let Some(eighths) = place(" ▏▎▍▌▋▊▉") {
        return Some(vec![Rect::new(0, 0, WIDTH * eighths / 8, HEIGHT)]);
    }
    let (bits, thick) = LINES.iter().find_map(|(family, thick)| Some((place(family)?, *thick)))?;
    let x = x - thick / 2;
    let y = y - thick / 2;
    let arms = [
        Rect::new(0, y, x + thick, thick),
        Rect::new(x, y, WIDTH - x, thick),
        Rect::new(x, 0, thick, y + thick),
        Rect::new(x, y, thick, HEIGHT - y),
    ];
    Some(chosen(bits, arms))
}

/// Joins the rectangles that touch and line up, first along rows and then down columns.
pub fn merged(mut parts: Vec<Rect>) -> Vec<Rect> {
    for _ in 0..2 {
        parts.sort_by_key(|part| (part.y, part.height, part.x));
        parts.dedup_by(|next, kept| {
            let joins = (next.y, next.height) == (kept.y, kept.height) && next.x <= kept.right();
            *kept = if joins { kept.union(*next) } else { *kept };
            joins
        });
        parts.iter_mut().for_each(|it| *it = Rect::new(it.y, it.x, it.height, it.width));
    }
    parts
}
