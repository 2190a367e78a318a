//! What the bytes of one whole event mean.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::ESC;

/// None for a sequence that is not known.
pub fn of(bytes: &[u8]) -> Option<Event> {
    match bytes {
        // Ctrl with an arrow in rxvt.
        [ESC, b'O', b'c'] => of(b"\x1b[1;5C"),
        [ESC, b'O', b'd'] => of(b"\x1b[1;5D"),
        // Konsole and others put a key's modifiers in this form too.
        [ESC, b'O', rest @ ..]
            if matches!(rest, [_, .., b'A'..=b'D' | b'F' | b'H' | b'P'..=b'S']) =>
        {
            of(&[b"\x1b[", rest].concat())
        }
        [ESC, b'[', ..] if is_a_click_off_the_screen(bytes) => None,
        [ESC, b'[' | b'O', ..] => parse(bytes).filter(|event| !is_a_letter(event)),
        [ESC, ..] => None,
        _ => parse(bytes),
    }
}

/// What an event means just after Esc. None when that Esc was a key of its own.
pub fn with_alt(event: &Event) -> Option<Event> {
    let key = event.as_key_event()?;
    let key = match key.code {
        // This is Shift-Tab on the Linux console.
        KeyCode::Tab => KeyCode::BackTab.into(),
        // Ctrl with Alt would be taken for AltGr, which types a letter.
        KeyCode::Char(_) if key.modifiers.contains(KeyModifiers::CONTROL) => key,
        KeyCode::Char(_) | KeyCode::Enter | KeyCode::Backspace | KeyCode::Left | KeyCode::Right => {
            KeyEvent::new(key.code, key.modifiers | KeyModifiers::ALT)
        }
        _ => return None,
    };
    Some(Event::Key(key))
}

fn parse(bytes: &[u8]) -> Option<Event> {
    let event = terminput::Event::parse_from(bytes).ok()??;
    terminput_crossterm::to_crossterm(event).ok()
}

/// Some terminals spell out a chord such as Super-Q, which must not act as its letter.
fn is_a_letter(event: &Event) -> bool {
    let Event::Key(KeyEvent { code: KeyCode::Char(_), modifiers, .. }) = event else {
        return false;
    };
    ![KeyModifiers::CONTROL, KeyModifiers::ALT].contains(&(*modifiers - KeyModifiers::SHIFT))
}

/// Rows and columns count from 1, and `terminput` overflows on a 0.
fn is_a_click_off_the_screen(bytes: &[u8]) -> bool {
    let [fields @ .., b'M' | b'm'] = bytes else { return false };
    String::from_utf8_lossy(fields).split(';').skip(1).any(|number| number.parse() == Ok(0_u16))
}
