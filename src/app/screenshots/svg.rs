//! A themed screen as an SVG picture that keeps its columns in any font.

use std::{collections::BTreeMap, ops::Range};

use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};
use unicode_width::UnicodeWidthStr;

use super::{
    shapes,
    shapes::{HEIGHT, WIDTH},
};

const MARGIN: u16 = 12;
const BASELINE: u16 = 15;
const FONT: &str = r#"font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="16.6""#;

/// One of the 256 colours past the first 16: a cube of six levels, then greys.
fn hex(color: Color) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match color {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(index @ 16..) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
        other => panic!("{other} is not a theme's colour"),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[derive(PartialEq)]
struct Look {
    ink: Color,
    paper: Color,
    marks: Modifier,
}

impl Look {
    fn of(cell: &Cell) -> Self {
        let reversed = cell.modifier.contains(Modifier::REVERSED);
        let (ink, paper) = if reversed { (cell.bg, cell.fg) } else { (cell.fg, cell.bg) };
        Self { ink, paper, marks: cell.modifier }
    }

    fn text_attributes(&self) -> String {
        let marks = [
            (Modifier::BOLD, r#" font-weight="bold""#),
            (Modifier::ITALIC, r#" font-style="italic""#),
            (Modifier::UNDERLINED, r#" text-decoration="underline""#),
            (Modifier::CROSSED_OUT, r#" text-decoration="line-through""#),
        ];
        let present = marks.into_iter().filter(|(mark, _)| self.marks.contains(*mark));
        present.fold(fill(self.ink, 100), |all, (_, attribute)| all + attribute)
    }
}

fn fill(color: Color, opacity: u8) -> String {
    let fill = format!(r#"fill="{}""#, hex(color));
    if opacity < 100 { format!(r#"{fill} opacity=".{opacity}""#) } else { fill }
}

/// Each layer's contents, under the attributes that they share.
#[derive(Default)]
struct Layers {
    papers: BTreeMap<String, Vec<Rect>>,
    shapes: BTreeMap<String, Vec<Rect>>,
    words: BTreeMap<String, String>,
}

impl Layers {
    /// Letters of one look are a word, stretched to its cells. Any other sign stands alone, as it may come from another font.
    fn add_row(&mut self, cells: &[Cell], y: u16, page: Color) {
        let is_letter = |cell: &Cell| cell.symbol().chars().all(|it| ('!'..='ſ').contains(&it));
        let together = |one: &Cell, next: &Cell| {
            is_letter(one) && is_letter(next) && Look::of(one) == Look::of(next)
        };
        let mut x = 0;
        for run in cells.chunk_by(together) {
            let look = Look::of(&run[0]);
            let text = String::from_iter(run.iter().map(Cell::symbol));
            let width = WIDTH * text.width() as u16;
            if look.paper != page {
                let paper = self.papers.entry(fill(look.paper, 100)).or_default();
                paper.push(Rect::new(x, y, width, HEIGHT));
            }
            match text.parse().ok().and_then(|sign| Some((sign, shapes::of(sign)?))) {
                Some((sign, parts)) => {
                    let inked = self.shapes.entry(fill(look.ink, shapes::opacity(sign)));
                    let placed = |part: Rect| Rect { x: x + part.x, y: y + part.y, ..part };
                    inked.or_default().extend(parts.into_iter().map(placed));
                }
                None => {
                    let x = x + width / 2;
                    let y = y + BASELINE;
                    let fit = if run.len() > 1 {
                        format!(r#" textLength="{width}""#)
                    } else {
                        String::new()
                    };
                    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
                    *self.words.entry(look.text_attributes()).or_default() +=
                        &format!(r#"<text x="{x}" y="{y}"{fit}>{text}</text>"#);
                }
            }
            x += WIDTH * run.len() as u16;
        }
    }
}

fn path((attributes, parts): (String, Vec<Rect>)) -> String {
    let outline = |Rect { x, y, width, height }| format!("M{x} {y}h{width}v{height}h-{width}z");
    let outlines: String = shapes::merged(parts).into_iter().map(outline).collect();
    format!("<path {attributes} d=\"{outlines}\"/>\n")
}

/// Some rows of a screen, each in its own place.
pub fn rows(screen: &Buffer, rows: Range<u16>, page: Color) -> String {
    let mut layers = Layers::default();
    for (row, cells) in (0..).zip(screen.content.chunks(screen.area.width.into())) {
        if rows.contains(&row) {
            layers.add_row(cells, row * HEIGHT, page);
        }
    }
    let paths = layers.papers.into_iter().chain(layers.shapes).filter(|it| !it.1.is_empty());
    let paths: String = paths.map(path).collect();
    let words: String = layers
        .words
        .iter()
        .map(|(attributes, words)| format!("<g {attributes}>{words}</g>\n"))
        .collect();
    paths + &words
}

pub fn picture(screen: &Buffer) -> String {
    let page = screen.content[0].bg;
    document(screen.area, page, &rows(screen, 0..screen.area.height, page))
}

pub fn document(screen: Rect, page: Color, content: &str) -> String {
    let width = screen.width * WIDTH + 2 * MARGIN;
    let height = screen.height * HEIGHT + 2 * MARGIN;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" shape-rendering="crispEdges">
<rect width="{width}" height="{height}" rx="8" {}/>
<g transform="translate({MARGIN} {MARGIN})" {FONT} text-anchor="middle">
{content}</g>
</svg>
"#,
        fill(page, 100)
    )
}
