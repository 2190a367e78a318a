use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use insta::assert_snapshot;

use super::*;
use crate::{
    app::{Effect, Msg},
    kit::game::Tab,
};

fn quits(bench: &Bench) -> bool {
    bench.effects.iter().any(|effect| matches!(effect, Effect::Quit))
}

#[test]
fn the_title_screen_offers_the_lessons_first() {
    let mut bench = Bench::title(Lang::En);
    assert_snapshot!(bench.words());
    bench.keys("<enter>");
    assert!(
        matches!(&bench.effects[..], [Effect::Open(opening)] if opening.mode == Some(Mode::Lessons))
    );
}

#[test]
fn undo_never_reaches_the_colony() {
    let mut bench = workshop();
    bench.keys("d<enter>3:colony new Ada<enter>nu").shows("cannot be undone").shows("Day 2 of 10");
    bench.keys("1u").shows("Undone: hero damage 25").keys("3").shows("Day 2 of 10");
}

#[test]
fn the_command_line_completes_and_remembers() {
    let mut bench = workshop();
    bench.keys("2:ar<tab>at<tab>gr<tab>br<tab><enter>").settle().shows("Grok strikes Bruna for 5.");
    bench.keys(":<up>").shows(":arena attack Grok Bruna");
    bench.keys("<ctrl-u>arena atack<enter>").shows("Did you mean \"attack\"?");
}

#[test]
fn a_press_and_its_release_act_once() {
    let mut bench = workshop();
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        bench.send(Msg::Key(KeyEvent::new_with_kind(KeyCode::Tab, KeyModifiers::NONE, kind)));
    }
    assert_eq!(bench.table().tab, Tab::Arena);
}

#[test]
fn altgr_characters_are_typed() {
    let altgr = KeyEvent::new(KeyCode::Char('@'), KeyModifiers::CONTROL | KeyModifiers::ALT);
    workshop().keys("+a").send(Msg::Key(altgr)).keys("b<enter>").shows("a@b: Created");
}

#[test]
fn an_azerty_row_and_shifted_digits_switch_tabs() {
    let mut bench = workshop();
    for (key, tab) in [
        ('é', Tab::Arena),
        ('"', Tab::Colony),
        ('\'', Tab::Mail),
        ('&', Tab::Hero),
        ('3', Tab::Colony),
    ] {
        let modifiers = if key == '3' { KeyModifiers::SHIFT } else { KeyModifiers::NONE };
        bench.send(Msg::Key(KeyEvent::new(KeyCode::Char(key), modifiers)));
        assert_eq!(bench.table().tab, tab);
    }
}

#[test]
fn accents_are_edited_whole_however_they_are_composed() {
    for name in ["Éloïse", "E\u{301}loi\u{308}se"] {
        let mut bench = workshop();
        bench
            .keys("+")
            .send(Msg::Paste(name.into()))
            .keys("<backspace><backspace><backspace>die<enter>");
        bench.keys("w:hero select ÉLODIE<enter>").shows("lodie.");
    }
}

#[test]
fn a_paste_is_nothing_outside_a_field_and_text_inside_one() {
    let mut bench = workshop();
    let before = bench.screen();
    assert_eq!(bench.send(Msg::Paste("q\n".into())).screen(), before);
    bench.keys("s").send(Msg::Paste("q\nr\u{1b}[2J".into())).shows("q r\u{fffd}[2J");
    assert!(!quits(&bench) && bench.app.take_overlays().len() == 1);
}

#[test]
fn q_is_a_letter_in_a_field_but_ctrl_c_always_quits() {
    let mut bench = workshop();
    assert!(!quits(bench.keys(":q")));
    assert!(quits(bench.keys("<ctrl-c>")));
}

#[test]
fn the_rule_book_is_searched_whatever_the_accents() {
    let screen = Bench::new(Mode::Workshop, 1, Lang::Fr)
        .keys("/epee")
        .shows("force 25, protection 5")
        .screen();
    assert!(!screen.contains("force 20"));
}
