//! What scripts and pages call the keys.

use anyhow::{Context, Result};

use crate::Key;

const NAMES: [(&str, Key); 35] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("space", Key::Space),
    ("enter", Key::Enter),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("escape", Key::Escape),
    ("esc", Key::Escape),
    ("shift", Key::Shift),
    ("ctrl", Key::Control),
    ("alt", Key::Alt),
    ("insert", Key::Insert),
    ("home", Key::Home),
    ("end", Key::End),
    ("pageup", Key::PageUp),
    ("pagedown", Key::PageDown),
    ("comma", Key::Char(',')),
    ("period", Key::Char('.')),
    ("slash", Key::Char('/')),
    ("backslash", Key::Char('\\')),
    ("semicolon", Key::Char(';')),
    ("apostrophe", Key::Char('\'')),
    ("backquote", Key::Char('`')),
    ("minus", Key::Char('-')),
    ("equals", Key::Char('=')),
    ("leftbracket", Key::Char('[')),
    ("rightbracket", Key::Char(']')),
    ("kpperiod", Key::Keypad('.')),
    ("kpslash", Key::Keypad('/')),
    ("kpstar", Key::Keypad('*')),
    ("kpminus", Key::Keypad('-')),
    ("kpplus", Key::Keypad('+')),
];

/// The key that has this name.
///
/// # Errors
/// Fails if none has.
pub fn key(name: &str) -> Result<Key> {
    let named = NAMES.iter().find(|&&(known, _)| known == name).map(|&(_, key)| key);
    let is_punctuation = |byte: u8| NAMES.iter().any(|&(_, key)| key == Key::Char(byte.into()));
    let key = match *name.as_bytes() {
        [byte] if byte.is_ascii_alphanumeric() || is_punctuation(byte) => {
            Some(Key::Char(byte.into()))
        }
        [b'k', b'p', digit @ b'0'..=b'9'] => Some(Key::Keypad(digit.into())),
        [b'f', ..] => name[1..].parse().ok().filter(|n| (1..=12).contains(n)).map(Key::F),
        _ => named,
    };
    key.with_context(|| {
        let names = NAMES.map(|(name, _)| name).join(", ");
        format!("`{name}` is not a key; use a letter, a digit, f1 to f12, kp0 to kp9, {names}")
    })
}
