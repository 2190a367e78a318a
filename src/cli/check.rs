//! `check`: a pack's mistakes, or else each thing that it adds, as a player will meet it.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use crossterm::style::{Color, Stylize};
use ratatui::{
    backend::IntoCrossterm,
    buffer::{Buffer, Cell},
    layout::Rect,
    widgets::Widget,
};

use super::{
    context::Context,
    output::{Failure, print_line},
};
use crate::{
    games::packs::{Exhibit, exhibits},
    kit::{
        draw::{Canvas, Look, Paint, Patch, Sprite, theme::Theme},
        text::{Lang, Say, tr, wrap},
    },
    rules::content::Content,
    terminal::environment,
};

/// The widest sprite, a pet's, with a margin on each side.
const PICTURE: u16 = 18;
const WORDS: usize = 58;

pub fn run(pack: &Path, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    let content = context.content(&[pack])?;
    let is_plain = !io::stdout().is_terminal() || environment::prefers_no_colour();
    let theme = if is_plain { Theme::Mono } else { Theme::Auto };
    let ascii = context.settings.ascii || environment::needs_ascii();
    let look = Look::new(theme, environment::depth(), ascii);
    let mut lines =
        Vec::from_iter(exhibits(&content, lang).iter().flat_map(|it| card(it, look, lang)));
    let tally = content.beyond(&Content::builtin());
    lines.push(tr!(lang, "pack-good", path = pack.say(lang), tally));
    print_line(&lines.join("\n"), lang)
}

/// Its picture beside its words, then a blank line.
fn card(exhibit: &Exhibit, look: Look, lang: Lang) -> Vec<String> {
    let title = tr!(lang, format!("pack-title-{}", exhibit.sort), name = exhibit.name);
    let words = [wrap(&title, WORDS), wrap(&exhibit.sentence, WORDS)].concat();
    let picture = picture(&exhibit.sprite, look);
    let blank = " ".repeat(PICTURE.into());
    let line = |row| {
        let words = words.get(row).map_or("", String::as_str);
        format!("{}  {words}", picture.get(row).unwrap_or(&blank)).trim_end().to_owned()
    };
    (0..=picture.len().max(words.len())).map(line).collect()
}

fn picture(sprite: &Sprite, look: Look) -> Vec<String> {
    let area = Rect::new(0, 0, PICTURE, (sprite.height() as u16).div_ceil(2));
    let mut canvas = Canvas::new(area, 1, look);
    canvas.fill(Patch::new(0, 0, canvas.width(), canvas.height()), Paint::Slate);
    canvas.stand(sprite, canvas.width() / 2, canvas.height());
    let mut buffer = Buffer::empty(area);
    canvas.render(area, &mut buffer);
    let painted = |cell: &Cell| {
        let [front, back]: [Color; 2] = [cell.fg, cell.bg].map(IntoCrossterm::into_crossterm);
        let symbol = cell.symbol();
        if look.has_colour() { symbol.with(front).on(back).to_string() } else { symbol.to_owned() }
    };
    buffer.content.chunks(PICTURE.into()).map(|row| row.iter().map(painted).collect()).collect()
}
