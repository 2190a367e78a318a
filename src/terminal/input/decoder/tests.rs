//! Bytes as terminals send them.

use crossterm::event::MouseEventKind;
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use super::*;
use crate::kit::board::Key;

/// The events in some reads that are followed by silence. Keys are named as in `config.toml`.
fn decoded(reads: &[impl AsRef<[u8]>]) -> String {
    let mut decoder = Decoder::default();
    for read in reads {
        decoder.feed(read.as_ref(), Duration::ZERO);
    }
    decoder.stop_waiting();
    let names: Vec<_> = decoder.take_events().into_iter().map(name).collect();
    names.join(" ")
}

fn name(event: Event) -> String {
    match event {
        Event::Key(key) => Key::pressed(key).unwrap().to_string(),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => "move".to_owned(),
        Event::Mouse(mouse) => format!("click({},{})", mouse.column, mouse.row),
        Event::Paste(text) => format!("paste({text})"),
        other => format!("{other:?}"),
    }
}

/// What a key or the mouse sends, and what it is. Those with no name mean nothing here.
const EVENTS: &[(&[u8], &str)] = &[
    (b"q", "q"),
    ("É".as_bytes(), "É"),
    ("🐈".as_bytes(), "🐈"),
    (b"\r", "enter"),
    (b"\n", "enter"),
    (b"\t", "tab"),
    (b"\x7f", "backspace"),
    (b"\x08", "backspace"),
    (b"\x03", "ctrl-c"),
    (b"\x1b[B", "down"),
    (b"\x1bOA", "up"),
    (b"\x1b[Z", "shift-tab"),
    (b"\x1b\t", "shift-tab"),
    (b"\x1b[6~", "page-down"),
    (b"\x1b[1;2C", "right"),
    (b"\x1bOP", "f1"),
    (b"\x1bO2Q", "f2"),
    (b"\x1bO1;2S", "f4"),
    (b"\x1b[[E", "f5"),
    (b"\x1b?", "alt-?"),
    ("\x1bé".as_bytes(), "alt-é"),
    (b"\x1b\x11", "ctrl-q"),
    (b"\x1b\r", "enter"),
    (b"\x1b\x7f", "ctrl-w"),
    (b"\x1bf", "alt-f"),
    (b"\x1b[1;5C", "alt-f"),
    (b"\x1b[1;3D", "alt-b"),
    (b"\x1bO5D", "alt-b"),
    (b"\x1bOc", "alt-f"),
    (b"\x1b\x1b[D", "alt-b"),
    (b"\x1b[O", "FocusLost"),
    (b"\x1b[<0;12;5M", "click(11,4)"),
    (b"\x1b[32;12;5M", "click(11,4)"),
    (b"\x1b[M q\xe9", "click(80,200)"),
    (b"\x1b[<35;12;5M", "move"),
    ("\x1b[200~é\r\x1b[Bq\x1b[201~".as_bytes(), "paste(é\r\x1b[Bq)"),
    (b"\x1b[<0;0;0M", ""),
    (b"\x1b[M\xa0qn", ""),
    (b"\x1b[3$", ""),
    (b"\x1b[23$", ""),
    (b"\x1b[11^", ""),
    (b"\x1b[E", ""),
    (b"\x1bOq", ""),
    (b"\x1b[113;9u", ""),
    (b"\x1b[113;7u", ""),
    (b"\x1b[27;5;13~", ""),
    (b"\x1b[1?n", ""),
    (b"\x1b[?2026;2$y", ""),
];

/// Well-formed sequences that are no key: reports, answers to other programs, and keys of no known terminal.
const STRANGERS: &str = concat!(
    r"\x1b\[[=>?][0-?]{0,40}[ -/]{0,3}[@-~]",
    r"|\x1b\[[0-9]{3}[0-?]{0,8}[ -/]{0,2}[a-tv-z]",
    r"|\x1bO[0-9;]{0,4}[e-tv-z]",
    r"|\x1b\][ -~é]{0,20}\x07",
    r"|\x1b[\]PX^_][ -~é]{0,20}\x1b\\",
);

fn any_event() -> impl Strategy<Value = (Vec<u8>, &'static str)> {
    prop_oneof![
        3 => select(EVENTS).prop_map(|(bytes, name)| (bytes.to_vec(), name)),
        1 => STRANGERS.prop_map(|sequence| (sequence.into_bytes(), "")),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_arrives_and_wherever_it_is_cut_nothing_becomes_a_letter_or_swallows_a_key(
        events in vec(any_event(), 1..8),
        cut in any::<Index>(),
    ) {
        let (bytes, mut names): (Vec<_>, Vec<_>) = events.into_iter().unzip();
        names.retain(|name| !name.is_empty());
        let bytes = bytes.concat();
        let (start, end) = bytes.split_at(cut.index(bytes.len()));
        prop_assert_eq!(decoded(&[start, end]), names.join(" "));
        prop_assert_eq!(decoded(&bytes.chunks(1).collect::<Vec<_>>()), names.join(" "));
    }
}

#[test]
fn esc_and_an_event_that_has_no_form_with_alt_both_arrive() {
    let cases =
        [("\x1b", "esc"), ("\x1b[B", "down"), ("\x1b[<35;12;5M", "move"), ("\x1bn", "alt-n")];
    for (sent, name) in cases {
        assert_eq!(decoded(&[format!("\x1b{sent}")]), format!("esc {name}"));
    }
}

#[test]
fn a_key_that_a_finger_presses_just_after_esc_is_a_key_of_its_own_but_a_late_arrow_is_whole() {
    for (rest, names) in [("3", "esc 3"), ("P", "esc P"), ("\t", "esc tab"), ("[A", "up")] {
        let mut decoder = Decoder::default();
        decoder.feed(b"\x1b", Duration::ZERO);
        decoder.feed(rest.as_bytes(), Duration::from_millis(60));
        let found: Vec<_> = decoder.take_events().into_iter().map(name).collect();
        assert_eq!(found.join(" "), names);
    }
}

#[test]
fn the_characters_that_start_a_sequence_are_keys_when_nothing_follows() {
    for letter in "O[]PX^_".chars() {
        assert_eq!(decoded(&[format!("\x1b{letter}")]), format!("alt-{letter}"));
    }
}

#[test]
fn a_broken_event_does_not_swallow_the_next_key() {
    assert_eq!(decoded(&["\x1b[<35;1\x03"]), "ctrl-c");
    assert_eq!(decoded(&["\x1b[1;\x1b[B"]), "down");
    assert_eq!(decoded(&["\x1b]11;rgb\x03"]), "ctrl-c");
    assert_eq!(decoded(&["\x1b[99~q"]), "q");
    assert_eq!(decoded(&[b"\xe9q\xffn"]), "q n");
}

#[test]
fn a_paste_with_no_end_is_still_text() {
    assert_eq!(decoded(&["\x1b[200~quiche"]), "paste(quiche)");
}

#[test]
fn only_an_unfinished_event_is_waited_for() {
    let mut decoder = Decoder::default();
    decoder.feed(b"n\x1b[B", Duration::ZERO);
    assert_eq!(decoder.patience(), None);
    decoder.feed(b"\x1b", Duration::ZERO);
    assert_eq!(decoder.patience(), Some(ESC_PATIENCE));
}
