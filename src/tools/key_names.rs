//! Keys that are pressed together, as scripts write them.

use anyhow::Result;

use crate::Key;
pub use crate::key_names::key;

/// Keys joined by `+`, with the modifiers put first.
pub fn chord(text: &str) -> Result<Vec<Key>> {
    let keys: Vec<Key> = text.split('+').map(key).collect::<Result<_>>()?;
    let (modifiers, others): (Vec<Key>, Vec<Key>) = keys.iter().partition(|key| key.is_modifier());
    Ok([modifiers, others].concat())
}

/// What a chord types. With Shift, only a letter types the same on every layout.
pub fn text_of(chord: &[Key]) -> Option<char> {
    match *chord {
        [Key::Char(character) | Key::Keypad(character)] => Some(character),
        [Key::Space] => Some(' '),
        [Key::Shift, Key::Char(letter @ 'a'..='z')] => Some(letter.to_ascii_uppercase()),
        _ => None,
    }
}
