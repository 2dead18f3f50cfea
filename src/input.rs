//! Keys and the mouse, one frame at a time. A window, a script and a test all fill it alike.

use std::collections::VecDeque;

use crate::geometry::Point;

/// A key or a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A lower-case letter, a digit, or one of ``, . / \ ; ' ` - = [ ]``.
    ///
    /// Letters follow the layout. Not every layout has the others, so for a sign such as `+`, look
    /// in [`Input::text`].
    Char(char),
    /// A function key, from 1 to 12.
    F(u8),
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The space bar.
    Space,
    /// Either Enter key.
    Enter,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Escape.
    Escape,
    /// Either Shift key.
    Shift,
    /// Either Control key, or Command on a Mac.
    Control,
    /// The left mouse button.
    MouseLeft,
    /// The middle mouse button.
    MouseMiddle,
    /// The right mouse button.
    MouseRight,
    /// Either Alt key, or Option on a Mac. Windows never reports it.
    Alt,
    /// A key of the keypad, whatever the state of Num Lock: a digit, or one of `. / * - +`.
    Keypad(char),
    /// Insert.
    Insert,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
}

impl Key {
    fn is_button(self) -> bool {
        matches!(self, Self::MouseLeft | Self::MouseMiddle | Self::MouseRight)
    }

    /// Whether a text field acts on this key, although the key types no character.
    fn edits_text(self) -> bool {
        matches!(self, Self::Backspace | Self::Delete | Self::Enter | Self::Tab)
    }

    #[cfg(any(feature = "tools", feature = "window"))]
    pub(crate) fn is_modifier(self) -> bool {
        matches!(self, Self::Shift | Self::Control | Self::Alt)
    }
}

/// Something that the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A key went down, or repeated if it was down already.
    Down(Key),
    /// A key came up.
    Up(Key),
    /// The mouse is over this pixel of the frame, or outside the frame.
    Mouse(Option<Point>),
    /// The wheel turned by this many notches, positive away from the user.
    Wheel(i32),
    /// The window lost the keyboard, so every key counts as released.
    FocusLost,
    /// A character was typed. Queue it before its key's `Down`, so that they share a frame.
    Text(char),
}

/// The keys and the mouse during one frame.
///
/// | For | Call |
/// |---|---|
/// | Steering, for as long as a key is down | [`held`](Self::held) |
/// | Firing or jumping, once for each press | [`pressed`](Self::pressed) |
/// | Stepping through a menu, with the keyboard's repeat | [`typed`](Self::typed) |
/// | The characters that the user wrote, such as a name | [`text`](Self::text) |
///
/// Events wait in a queue. A frame takes all of them, so keys that go down together arrive
/// together. But it leaves an event for the next frame if that event would hide an earlier one:
///
/// - A release waits if it follows a press. So a tap that is shorter than a frame is held for one
///   frame, with the Shift that it had.
/// - A move of the mouse waits if it follows a button. So a click is seen where it was made.
/// - Text never shares a frame with Backspace, Delete, Enter or Tab. So typing keeps its order.
///
/// ```
/// # use retroblit::{Event, Input, Key};
/// let mut input = Input::default();
/// input.push(Event::Down(Key::Space));
/// input.push(Event::Up(Key::Space));
/// input.next_frame();
/// assert!(input.pressed(Key::Space) && input.held(Key::Space));
/// input.next_frame();
/// assert!(!input.held(Key::Space));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Input {
    queue: VecDeque<Event>,
    /// This frame's events.
    events: Vec<Event>,
    held: Vec<Key>,
    pressed: Vec<Key>,
    released: Vec<Key>,
    text: String,
    mouse: Option<Point>,
}

impl Key {
    /// A letter's key is the same whichever case it is asked for in.
    fn unshifted(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_ascii_lowercase()),
            other => other,
        }
    }
}

impl Input {
    /// Whether a key is down.
    pub fn held(&self, key: Key) -> bool {
        self.held.contains(&key.unshifted())
    }

    /// Whether a key went down in this frame.
    pub fn pressed(&self, key: Key) -> bool {
        self.pressed.contains(&key.unshifted())
    }

    /// Whether a key came up in this frame, or was let go because the window lost the keyboard.
    pub fn released(&self, key: Key) -> bool {
        self.released.contains(&key.unshifted())
    }

    /// The characters that the user wrote in this frame, with capitals and punctuation. Enter, Tab
    /// and Backspace are keys and not text, so ask [`typed`](Self::typed) about those.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Like [`pressed`](Self::pressed), and also true when the keyboard repeats a held key. It is
    /// about keys, and not characters: for those, use [`text`](Self::text).
    pub fn typed(&self, key: Key) -> bool {
        self.events.contains(&Event::Down(key.unshifted()))
    }

    /// The direction of the arrow keys that pass a test, such as [`Input::held`]: -1, 0 or 1 each
    /// way. The keypad's 4, 6, 8 and 2 count too.
    pub fn arrows(&self, test: impl Fn(&Self, Key) -> bool) -> Point {
        let way = |arrow, digit| i32::from(test(self, arrow) || test(self, Key::Keypad(digit)));
        Point::new(
            way(Key::Right, '6') - way(Key::Left, '4'),
            way(Key::Down, '2') - way(Key::Up, '8'),
        )
    }

    /// The pixel under the mouse, or `None` if it is outside the frame.
    pub fn mouse(&self) -> Option<Point> {
        self.mouse
    }

    /// The notches that the wheel turned in this frame, positive away from the user.
    pub fn wheel(&self) -> i32 {
        let notches = |event: &Event| if let Event::Wheel(notches) = *event { notches } else { 0 };
        self.events.iter().map(notches).fold(0, i32::saturating_add)
    }

    /// Whether nothing happened in this frame and no key is down, so a still scene needs no redraw.
    pub fn is_idle(&self) -> bool {
        self.events.is_empty() && self.held.is_empty()
    }

    /// Queues an event for a later frame.
    pub fn push(&mut self, event: Event) {
        self.queue.push_back(event);
    }

    /// Starts a frame, which takes its events from the queue.
    pub fn next_frame(&mut self) {
        self.events.clear();
        self.pressed.clear();
        self.released.clear();
        self.text.clear();
        while let Some(&event) = self.queue.front()
            && !self.must_wait(event)
        {
            self.queue.pop_front();
            self.take(event);
        }
    }

    /// Whether an event would hide one that this frame has already taken.
    fn must_wait(&self, event: Event) -> bool {
        let is_edit = |event: &Event| matches!(event, Event::Down(key) if key.edits_text());
        match event {
            Event::Up(_) | Event::FocusLost => !self.pressed.is_empty(),
            Event::Mouse(_) => self.pressed.iter().chain(&self.released).any(|key| key.is_button()),
            Event::Text(_) => self.events.iter().any(is_edit),
            _ => is_edit(&event) && !self.text.is_empty(),
        }
    }

    fn take(&mut self, event: Event) {
        self.events.push(event);
        match event {
            Event::Down(key) if !self.held(key) => {
                self.held.push(key);
                self.pressed.push(key);
            }
            Event::Up(key) if self.held(key) => {
                self.held.retain(|&held| held != key);
                self.released.push(key);
            }
            Event::Mouse(position) => self.mouse = position,
            Event::FocusLost => self.released.append(&mut self.held),
            Event::Text(character) => self.text.push(character),
            Event::Down(_) | Event::Up(_) | Event::Wheel(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Event::*, *};

    fn frames<T>(events: &[Event], count: usize, look: impl Fn(&Input) -> T) -> Vec<T> {
        let mut input = Input::default();
        for &event in events {
            input.push(event);
        }
        let frame = |_| {
            input.next_frame();
            look(&input)
        };
        (0..count).map(frame).collect()
    }

    #[test]
    fn quick_taps_get_a_frame_each_and_keep_their_shift() {
        let events = [
            Down(Key::Shift),
            Down(Key::Left),
            Up(Key::Left),
            Up(Key::Shift),
            Down(Key::Left),
            Up(Key::Left),
        ];
        let seen = frames(&events, 3, |input| (input.pressed(Key::Left), input.held(Key::Shift)));
        assert_eq!(seen, [(true, true), (true, false), (false, false)]);
    }

    #[test]
    fn keys_that_go_down_together_share_a_frame() {
        let keys = [Key::Char('w'), Key::Char('d'), Key::Space, Key::Char('j')];
        let strokes = "wd j".chars().zip(keys).flat_map(|(text, key)| [Text(text), Down(key)]);
        let seen = frames(&Vec::from_iter(strokes), 2, |input| {
            (keys.map(|key| input.pressed(key)), input.text().to_owned())
        });
        assert_eq!(seen, [([true; 4], "wd j".into()), ([false; 4], "".into())]);
    }

    #[test]
    fn a_tap_of_shift_is_held_for_a_frame() {
        let seen = frames(&[Down(Key::Shift), Up(Key::Shift)], 2, |input| input.held(Key::Shift));
        assert_eq!(seen, [true, false]);
    }

    #[test]
    fn a_click_is_seen_where_it_was_made() {
        let at = |x| Mouse(Some(Point::new(x, 0)));
        let seen = frames(&[at(1), Down(Key::MouseLeft), at(300)], 2, |input| {
            (input.pressed(Key::MouseLeft), input.mouse().unwrap().x)
        });
        assert_eq!(seen, [(true, 1), (false, 300)]);
    }

    #[test]
    fn typing_keeps_its_order_when_no_key_comes_up() {
        let [a, b] = ['a', 'b'].map(Key::Char);
        let events = [Text('a'), Down(a), Down(Key::Backspace), Text('b'), Down(b)];
        let seen = frames(&events, 3, |input| (input.text().into(), input.typed(Key::Backspace)));
        assert_eq!(seen, [(String::from("a"), false), ("".into(), true), ("b".into(), false)]);
    }

    #[test]
    fn a_repeat_is_typed_but_not_pressed() {
        let mut input = Input::default();
        let seen = [(); 2].map(|()| {
            input.push(Down(Key::Tab));
            input.next_frame();
            (input.pressed(Key::Tab), input.typed(Key::Tab))
        });
        assert_eq!(seen, [(true, true), (false, true)]);
    }

    #[test]
    fn losing_focus_releases_a_diagonal() {
        let seen = frames(&[Down(Key::Up), Down(Key::Right), FocusLost], 2, |input| {
            input.arrows(Input::held)
        });
        assert_eq!(seen, [Point::new(1, -1), Point::ZERO]);
    }

    #[test]
    fn text_shares_a_frame_with_its_key_and_a_release_is_seen_once() {
        let h = Key::Char('h');
        let events = [Down(Key::Shift), Text('H'), Down(h), Up(h), Text('é'), Text('!'), FocusLost];
        let seen = frames(&events, 3, |input| {
            (
                input.text().to_owned(),
                input.pressed(h),
                [h, Key::Shift].map(|key| input.released(key)),
            )
        });
        assert_eq!(seen[0], ("H".into(), true, [false, false]));
        assert_eq!(seen[1], ("é!".into(), false, [true, true]));
        assert_eq!(seen[2], ("".into(), false, [false, false]));
    }

    #[test]
    fn the_keypads_arrows_make_a_diagonal() {
        let events = [Text('8'), Down(Key::Keypad('8')), Text('4'), Down(Key::Keypad('4'))];
        assert_eq!(frames(&events, 1, |input| input.arrows(Input::pressed)), [Point::new(-1, -1)]);
    }

    #[test]
    fn a_quick_drag_keeps_both_its_ends() {
        let at = |x| Mouse(Some(Point::new(x, 0)));
        let events = [at(1), Down(Key::MouseLeft), at(2), Up(Key::MouseLeft), at(3)];
        assert_eq!(frames(&events, 3, |input| input.mouse().unwrap().x), [1, 2, 3]);
    }
}
