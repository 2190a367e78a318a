use ratatui::{buffer::Cell, style::Color};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::{
    app::Msg,
    app::frame::simplify,
    kit::draw::{Paint, theme::Theme},
    rules::Keyword,
};

/// Every screen, and every sort of overlay.
fn screens(lang: Lang) -> Vec<Bench> {
    let workshop = ["1", "2", "3", "4", "+", "2a", ":hero c", "?", "/", ",", "<esc>", "M", "E"]
        .map(|keys| (Mode::Workshop, keys));
    let minigames = ["1", "2", "3", "4", "3g"].map(|keys| (Mode::Minigames, keys));
    let campaign = ["", "t", "tt", "n", "4", "nn<esc>nn<esc>nn<esc>nn<esc>nn<esc>nn<esc>nn<esc>t"]
        .map(|keys| (Mode::Campaign, keys));
    let open = |(mode, keys)| {
        let mut bench = Bench::new(mode, 1, lang);
        bench.app.shared.settings.animations = false;
        bench.keys(keys);
        bench
    };
    workshop
        .into_iter()
        .chain(minigames)
        .chain(campaign)
        .map(open)
        .chain([Bench::title(lang)])
        .collect()
}

fn is_paint(bench: &Bench, colour: Color) -> bool {
    Paint::ALL.iter().any(|paint| bench.app.shared.look().colour(*paint) == colour)
}

fn cells(bench: &Bench) -> Vec<Cell> {
    bench.draw().0.content
}

#[test]
fn every_size_below_the_least_gets_the_notice_and_recovers() {
    let mut bench = workshop();
    let before = bench.keys("?").screen();
    for (columns, rows) in (0..=100).flat_map(|columns| (0..=40).map(move |rows| (columns, rows))) {
        if columns < 80 || rows < 24 {
            assert!(bench.resize(columns, rows).app.shared.is_too_small());
            bench.draw();
        }
    }
    bench.resize(60, 20).shows("too small: 60×20");
    assert_eq!(bench.resize(80, 24).screen(), before);
}

#[test]
fn every_screen_draws_at_every_larger_size_with_the_cursor_on_it() {
    for mut bench in screens(Lang::Fr) {
        for (columns, rows) in (80..=100)
            .flat_map(|columns| (24..=40).map(move |rows| (columns, rows)))
            .chain([(500, 200)])
        {
            let (buffer, cursor) = bench.resize(columns, rows).draw();
            assert!(buffer.area.contains(cursor.at), "{cursor:?} on\n{}", bench.screen());
        }
    }
}

#[test]
fn the_terminal_theme_leaves_the_page_alone_and_mono_sets_no_colour() {
    let tones = [Color::Red, Color::Green, Color::Yellow, Color::Magenta, Color::Cyan];
    for mut bench in screens(Lang::En) {
        bench.app.shared.settings.theme = Theme::Terminal;
        for cell in cells(&bench) {
            let is_painted = |colour| matches!(colour, Color::Reset | Color::Rgb(..));
            assert!(
                is_painted(cell.bg) && (is_painted(cell.fg) || tones.contains(&cell.fg)),
                "{cell:?}"
            );
        }
        bench.app.shared.settings.theme = Theme::Mono;
        assert!(
            cells(&bench).iter().all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset)
        );
    }
}

#[test]
fn at_160_by_45_each_tab_is_a_scene_of_many_colours_with_no_dead_band() {
    for mode in [Mode::Minigames, Mode::Workshop] {
        for tab in ["1", "2", "3", "4"] {
            let mut bench = Bench::new(mode, 1, Lang::En);
            let (buffer, _) = bench.keys(tab).resize(160, 45).draw();
            let is_used = |paint: &&Paint| {
                let colour = bench.app.shared.look().colour(**paint);
                buffer.content.iter().any(|cell| cell.bg == colour)
            };
            assert!(Paint::ALL.iter().filter(is_used).count() >= 12, "{mode} {tab}");
            let is_blank = |row: &&[Cell]| {
                row.iter()
                    .all(|it| it.symbol() == " " && it.bg == row[0].bg && !is_paint(&bench, it.bg))
            };
            assert!(buffer.content.chunks(160).filter(is_blank).count() <= 4, "{mode} {tab}");
        }
    }
}

#[test]
fn nothing_is_cut_at_80_by_24_in_either_language() {
    for mut bench in Lang::ALL.iter().flat_map(|lang| screens(*lang)) {
        bench.cuts_nothing();
    }
}

#[test]
fn built_in_art_is_one_column_wide_and_has_an_ascii_form() {
    for mut bench in Lang::ALL.iter().flat_map(|lang| screens(*lang)) {
        let (mut drawn, _) = bench.resize(140, 40).draw();
        let unicode = drawn.content.clone();
        simplify(&mut drawn);
        for (before, after) in unicode.iter().zip(&drawn.content) {
            assert_eq!(before.symbol().width(), 1, "{before:?}");
            assert!(after.symbol() != "?" || before.symbol() == "?", "{before:?}");
        }
        bench.app.shared.settings.ascii = true;
        assert!(bench.screen().is_ascii(), "{}", bench.screen());
    }
}

#[test]
fn a_wide_name_is_cut_to_its_room_and_pushes_nothing_off_the_screen() {
    for keys in ["+", "2r"] {
        let mut bench = workshop();
        bench.keys(keys).send(Msg::Paste("猫".repeat(60))).keys("<enter>").shows("猫猫").shows("…");
        assert!(bench.screen().lines().all(|line| line.width() <= 80), "{}", bench.screen());
    }
}

#[test]
fn with_no_styles_the_cursor_rests_on_a_marked_selection() {
    for bench in
        [Bench::title(Lang::En).keys("<down>"), workshop().keys("2jj"), workshop().keys(",j")]
    {
        let (buffer, cursor) = bench.draw();
        assert_eq!(buffer[cursor.at].symbol(), "›", "{}", bench.screen());
    }
}
