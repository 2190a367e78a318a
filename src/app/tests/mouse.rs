//! One gesture of the mouse acts once.

use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::*;
use crate::{app::Msg, kit::game::Tab};

const CLICK: MouseEventKind = MouseEventKind::Down(MouseButton::Left);

/// Unlike the bench's own click, it is not told from the one before but by the time between them.
fn report(bench: &mut Bench, kind: MouseEventKind, at: Position, then_millis: u64) {
    bench.app.marks = bench.frame().1;
    let modifiers = KeyModifiers::NONE;
    bench.send(Msg::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers }));
    bench.wait(Duration::from_millis(then_millis));
}

/// The Arena of a Workshop, where nothing asks before a day ends.
fn days_ended_by(clicks_apart: u64) -> usize {
    let mut bench = workshop();
    let button = bench.keys("2").find("n end");
    report(&mut bench, CLICK, button, clicks_apart);
    report(&mut bench, CLICK, button, 2_000);
    bench.playing().play.recording().log.len()
}

#[test]
fn a_double_click_ends_one_day_and_two_clicks_end_two() {
    assert_eq!([120, 300, 490, 1_500].map(days_ended_by), [1, 1, 1, 2]);
}

#[test]
fn a_double_click_does_not_answer_the_question_that_it_opens() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    let button = bench.keys("<esc>").find("n end day");
    report(&mut bench, CLICK, button, 300);
    report(&mut bench, CLICK, button, 2_000);
    assert_eq!(bench.shows("Before dusk").game().progress(Tab::Arena).unwrap().day, 1);
}

#[test]
fn the_click_that_gives_the_focus_does_nothing_else_whichever_is_reported_first() {
    for is_focus_first in [true, false] {
        let mut bench = Bench::new(Mode::Minigames, 1, Lang::En);
        let mail = bench.keys("1").send(Msg::Focus(false)).find("4 Mail");
        if is_focus_first {
            bench.send(Msg::Focus(true));
        }
        report(&mut bench, CLICK, mail, 0);
        bench.send(Msg::Focus(true)).wait(Duration::from_secs(1));
        assert_eq!(bench.table().tab, Tab::Hero);
        report(&mut bench, CLICK, mail, 0);
        assert_eq!(bench.table().tab, Tab::Mail);
    }
}

#[test]
fn a_notch_of_the_wheel_moves_one_row_however_many_reports_it_sends() {
    let mut by_keys = Bench::title(Lang::En);
    let mut by_wheel = Bench::title(Lang::En);
    for _ in 0..2 {
        for pause in [1, 1, 60] {
            report(&mut by_wheel, MouseEventKind::ScrollDown, Position::ORIGIN, pause);
        }
        let selected = |bench: &Bench| bench.find("› ");
        assert_eq!(selected(&by_wheel), selected(by_keys.keys("<down>")));
    }
}
