use ratatui::{buffer::Cell, style::Color};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::{app::Msg, kit::draw::theme::Theme, rules::Keyword};

/// Every screen, and every sort of overlay.
fn screens(lang: Lang) -> Vec<Bench> {
    let workshop = ["1", "2", "3", "4", "+", "2a", ":he", "?", "/", ",", "<esc>", "M"]
        .map(|keys| (Mode::Workshop, keys));
    let minigames = ["1", "2", "3", "4", "3g"].map(|keys| (Mode::Minigames, keys));
    let campaign = ["", "t", "n", "4", "nn<esc>nn<esc>nn<esc>nn<esc>nn<esc>nn<esc>nn<esc>t"]
        .map(|keys| (Mode::Campaign, keys));
    let open = |(mode, keys)| {
        let mut bench = Bench::new(mode, 1, lang);
        bench.app.settings.animations = false;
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

fn cells(bench: &Bench) -> Vec<Cell> {
    bench.draw().0.content
}

#[test]
fn every_size_below_the_least_gets_the_notice_and_recovers() {
    let mut bench = workshop();
    let before = bench.keys("?").screen();
    for (columns, rows) in (0..=100).flat_map(|columns| (0..=40).map(move |rows| (columns, rows))) {
        if columns < 80 || rows < 24 {
            assert!(bench.resize(columns, rows).app.is_too_small());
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
fn the_default_theme_never_sets_white_or_black_and_mono_sets_no_colour() {
    let plain = [
        Color::Reset,
        Color::Red,
        Color::Green,
        Color::Yellow,
        Color::Blue,
        Color::Magenta,
        Color::Cyan,
    ];
    for mut bench in screens(Lang::En) {
        assert!(
            cells(&bench).iter().all(|cell| plain.contains(&cell.fg) && plain.contains(&cell.bg))
        );
        bench.app.settings.theme = Theme::Mono;
        assert!(
            cells(&bench).iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn built_in_art_is_one_column_wide_and_has_an_ascii_form() {
    for mut bench in Lang::ALL.iter().flat_map(|lang| screens(*lang)) {
        let unicode = cells(bench.resize(140, 40));
        bench.app.settings.ascii = true;
        for (before, after) in unicode.iter().zip(cells(&bench)) {
            assert_eq!(before.symbol().width(), 1, "{before:?}");
            assert!(
                after.symbol().is_ascii() && (after.symbol() != "?" || before.symbol() == "?"),
                "{before:?}"
            );
        }
    }
}

#[test]
fn a_wide_name_keeps_the_borders_aligned() {
    let mut bench = workshop();
    for keys in ["+", "2r"] {
        let screen = bench
            .keys(keys)
            .send(Msg::Paste("猫".repeat(60)))
            .keys("<enter>")
            .shows("猫猫")
            .screen();
        for line in screen.lines().skip(1).take(18) {
            assert!(line.width() == 80 && line.ends_with(['│', '╮', '╯']), "{screen}");
        }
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
