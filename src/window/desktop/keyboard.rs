//! From the keys and characters that minifb reports to events. It needs no window.

use std::time::{Duration, Instant};

use minifb::Key as Native;

use super::System;
use crate::input::{Event, Key};

/// The letter keys in the order of a US keyboard, and what two other layouts type on them.
const LATIN: &str = "qwertyuiopasdfghjklzxcvbnm";
const RUSSIAN: &str = "йцукенгшщзфывапролдячсмить";
const GREEK: &str = "\0ςερτυθιοπασδφγηξκλζχψωβνμ";

/// Wayland leaves it to each program to repeat a held key: after this long, and then this often.
const REPEAT_DELAY: Duration = Duration::from_millis(500);
const REPEAT_PERIOD: Duration = Duration::from_millis(33);

/// One call of minifb's callback.
#[derive(Clone, Copy, Debug)]
pub(super) enum Report {
    Down(Native),
    Up(Native),
    /// It follows the `Down` that typed it, except on Wayland, where it comes first. On Windows and
    /// macOS it is a UTF-16 unit.
    Char(u32),
}

pub(super) struct Keyboard {
    system: System,
    /// Each key that is down, and the name under which it was pressed.
    down: Vec<(Native, Key)>,
    /// The first half of a UTF-16 pair.
    high_surrogate: Option<u16>,
    /// On Wayland, the last key that was pressed, what it typed, and when it next repeats.
    repeat: Option<(Native, Option<u32>, Instant)>,
}

impl Keyboard {
    pub fn new(system: System) -> Self {
        Self { system, down: Vec::new(), high_surrogate: None, repeat: None }
    }

    /// Call on losing the focus, since the releases will go to another window.
    pub fn forget_keys(&mut self) {
        self.down.clear();
        self.repeat = None;
    }

    pub fn translate(&mut self, reports: &[Report], now: Instant) -> Vec<Event> {
        let is_wayland = self.system == System::Wayland;
        let reports = if is_wayland { &self.as_on_x11(reports, now) } else { reports };
        let mut events = Vec::new();
        let mut reports = reports.iter().copied().peekable();
        while let Some(report) = reports.next() {
            match report {
                Report::Down(native) => {
                    let mut letter = None;
                    // A character after a key that types nothing is from a key with no name.
                    let can_type = key_named(native, self.system).is_some_and(types_text);
                    if can_type && let Some(&Report::Char(code)) = reports.peek() {
                        reports.next();
                        events.extend(self.text(code));
                        letter = latin_letter(code);
                    }
                    events.extend(self.press(native, letter));
                }
                Report::Up(native) => events.extend(self.release(native)),
                Report::Char(code) => {
                    events.extend(self.text(code));
                    events.extend(self.tap(code).into_iter().flatten());
                }
            }
        }
        events
    }

    /// Wayland's reports, with each character after its key, and with a held key's repeats.
    fn as_on_x11(&mut self, reports: &[Report], now: Instant) -> Vec<Report> {
        let stroke = |native, code: Option<u32>| {
            [Report::Down(native)].into_iter().chain(code.map(Report::Char))
        };
        let mut ordered = Vec::new();
        let mut reports = reports.iter().copied().peekable();
        while let Some(report) = reports.next() {
            match (report, reports.peek()) {
                (Report::Char(code), Some(&Report::Down(native))) => {
                    reports.next();
                    ordered.extend(stroke(native, Some(code)));
                    self.repeat = Some((native, Some(code), now + REPEAT_DELAY));
                }
                (Report::Down(native), _) => {
                    ordered.push(report);
                    self.repeat = Some((native, None, now + REPEAT_DELAY));
                }
                (Report::Up(native), _) => {
                    ordered.push(report);
                    self.repeat.take_if(|&mut (held, ..)| held == native);
                }
                (Report::Char(_), _) => ordered.push(report),
            }
        }
        if let Some((native, code, due)) = &mut self.repeat
            && now >= *due
        {
            ordered.extend(stroke(*native, *code));
            *due = now + REPEAT_PERIOD;
        }
        ordered
    }

    /// Windows and macOS name a key by its place on a US keyboard. `letter` is what it typed.
    fn press(&mut self, native: Native, letter: Option<char>) -> Option<Event> {
        if let Some(&(_, key)) = self.down.iter().find(|&&(down, _)| down == native) {
            // macOS reports every modifier again whenever one of them changes.
            return (!key.is_modifier()).then_some(Event::Down(key));
        }
        let key = match (key_named(native, self.system)?, letter) {
            (Key::Char(_), Some(letter)) => Key::Char(letter),
            (key, _) => key,
        };
        self.down.push((native, key));
        Some(Event::Down(key))
    }

    /// A key comes up once nothing of its name is down: there are two Shifts, for one.
    fn release(&mut self, native: Native) -> Vec<Event> {
        let Some(&(_, released)) = self.down.iter().find(|&&(down, _)| down == native) else {
            return Vec::new();
        };
        // Windows sends one release for both Shifts.
        let goes_too = |key| self.system == System::Windows && [released, key] == [Key::Shift; 2];
        let (gone, kept): (Vec<_>, Vec<_>) =
            self.down.iter().partition(|&&(down, key)| down == native || goes_too(key));
        self.down = kept;
        let keys = gone.into_iter().map(|(_, key)| key);
        keys.filter(|&key| !self.is_down(key)).map(Event::Up).collect()
    }

    /// A key that minifb has no name for arrives only as a character. On X11, that is every letter
    /// of a first layout that is not Latin.
    fn tap(&self, code: u32) -> Option<[Event; 2]> {
        let letter = latin_letter(code).or_else(|| latin_in_place_of(code))?;
        let key = Key::Char(letter);
        (!self.is_down(key)).then_some([Event::Down(key), Event::Up(key)])
    }

    fn text(&mut self, code: u32) -> Option<Event> {
        let high = self.high_surrogate.take();
        let character = match code {
            0xD800..0xDC00 => {
                self.high_surrogate = Some(code as u16);
                return None;
            }
            0xDC00..0xE000 => char::decode_utf16([high?, code as u16]).next()?.ok()?,
            // macOS types these for the arrows and function keys.
            0xF700..0xF900 => return None,
            _ => char::from_u32(code)?,
        };
        // A shortcut is not text. But Windows reports AltGr as Control, and that does type.
        let is_shortcut = self.is_down(Key::Control) && self.system != System::Windows;
        (!character.is_control() && !is_shortcut).then_some(Event::Text(character))
    }

    fn is_down(&self, key: Key) -> bool {
        self.down.iter().any(|&(_, down)| down == key)
    }
}

/// Enter, Tab and Backspace type control characters.
fn types_text(key: Key) -> bool {
    use Key::*;
    matches!(key, Char(_) | Keypad(_) | Space | Enter | Tab | Backspace)
}

/// Under Control, the letters type 1 to 26.
fn latin_letter(code: u32) -> Option<char> {
    match u8::try_from(code).ok()? {
        control @ 1..=26 => Some(char::from(b'a' + control - 1)),
        byte if byte.is_ascii_alphabetic() => Some(char::from(byte.to_ascii_lowercase())),
        _ => None,
    }
}

fn latin_in_place_of(code: u32) -> Option<char> {
    let typed = char::from_u32(code)?.to_lowercase().find(|c| c.is_alphabetic())?;
    let mut keys = RUSSIAN.chars().zip(LATIN.chars()).chain(GREEK.chars().zip(LATIN.chars()));
    keys.find(|&(foreign, _)| foreign == typed).map(|(_, latin)| latin)
}

fn key_named(native: Native, system: System) -> Option<Key> {
    let past = |first: Native| native as u8 - first as u8;
    Some(match native {
        Native::Left => Key::Left,
        Native::Right => Key::Right,
        Native::Up => Key::Up,
        Native::Down => Key::Down,
        Native::Space => Key::Space,
        Native::Enter | Native::NumPadEnter => Key::Enter,
        Native::Tab => Key::Tab,
        Native::Backspace => Key::Backspace,
        Native::Delete => Key::Delete,
        Native::Escape => Key::Escape,
        Native::Insert => Key::Insert,
        Native::Home => Key::Home,
        Native::End => Key::End,
        Native::PageUp => Key::PageUp,
        Native::PageDown => Key::PageDown,
        Native::LeftShift | Native::RightShift => Key::Shift,
        Native::LeftCtrl | Native::RightCtrl => Key::Control,
        Native::LeftSuper | Native::RightSuper if system == System::MacOs => Key::Control,
        Native::LeftAlt | Native::RightAlt => Key::Alt,
        Native::Comma => Key::Char(','),
        Native::Period => Key::Char('.'),
        Native::Slash => Key::Char('/'),
        Native::Backslash => Key::Char('\\'),
        Native::Semicolon => Key::Char(';'),
        Native::Apostrophe => Key::Char('\''),
        Native::Backquote => Key::Char('`'),
        Native::Minus => Key::Char('-'),
        Native::Equal => Key::Char('='),
        Native::LeftBracket => Key::Char('['),
        Native::RightBracket => Key::Char(']'),
        Native::NumPadDot => Key::Keypad('.'),
        Native::NumPadSlash => Key::Keypad('/'),
        Native::NumPadAsterisk => Key::Keypad('*'),
        Native::NumPadMinus => Key::Keypad('-'),
        Native::NumPadPlus => Key::Keypad('+'),
        _ if (Native::NumPad0..=Native::NumPad9).contains(&native) => {
            Key::Keypad(char::from(b'0' + past(Native::NumPad0)))
        }
        _ if (Native::Key0..=Native::Key9).contains(&native) => {
            Key::Char(char::from(b'0' + past(Native::Key0)))
        }
        _ if (Native::A..=Native::Z).contains(&native) => {
            Key::Char(char::from(b'a' + past(Native::A)))
        }
        _ if (Native::F1..=Native::F12).contains(&native) => Key::F(1 + past(Native::F1)),
        _ => return None,
    })
}
