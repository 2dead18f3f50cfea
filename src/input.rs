//! Keys and the mouse, one frame at a time. A window, a script and a test all fill it alike.

use std::collections::VecDeque;

use crate::geometry::Point;

/// A key or a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A lower-case letter or a digit. Some layouts have no digit keys, so prefer letters.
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
}

impl Key {
    fn is_arrow(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Up | Self::Down)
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
}

/// The keys and the mouse during one frame.
///
/// Events wait in a queue. A frame takes them only as far as a press, so a tap shorter than a
/// frame is held for one, with the Shift and the mouse position that it had.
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
    mouse: Option<Point>,
}

impl Input {
    /// Whether a key is down.
    pub fn held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    /// Whether a key went down in this frame.
    pub fn pressed(&self, key: Key) -> bool {
        self.pressed.contains(&key)
    }

    /// Like [`pressed`](Self::pressed), and also true when the keyboard repeats a held key.
    pub fn typed(&self, key: Key) -> bool {
        self.events.contains(&Event::Down(key))
    }

    /// The direction of the arrow keys that pass a test, such as [`Input::held`]: -1, 0 or 1 each
    /// way.
    pub fn arrows(&self, test: impl Fn(&Self, Key) -> bool) -> Point {
        let axis = |back, forward| i32::from(test(self, forward)) - i32::from(test(self, back));
        Point::new(axis(Key::Left, Key::Right), axis(Key::Up, Key::Down))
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

    /// Starts a frame: takes queued events up to the first press or mouse release. Arrow keys
    /// pressed together share a frame, so that a diagonal starts straight.
    pub fn next_frame(&mut self) {
        self.events.clear();
        self.pressed.clear();
        while let Some(event) = self.queue.pop_front() {
            self.events.push(event);
            match event {
                Event::Down(key) if !self.held(key) => {
                    self.held.push(key);
                    self.pressed.push(key);
                    let arrow_follows =
                        matches!(self.queue.front(), Some(Event::Down(next)) if next.is_arrow());
                    if !(matches!(key, Key::Shift | Key::Control)
                        || key.is_arrow() && arrow_follows)
                    {
                        break;
                    }
                }
                Event::Up(key) => {
                    self.held.retain(|&held| held != key);
                    if matches!(key, Key::MouseLeft | Key::MouseMiddle | Key::MouseRight) {
                        break;
                    }
                }
                Event::Mouse(position) => self.mouse = position,
                Event::FocusLost => self.held.clear(),
                Event::Down(_) | Event::Wheel(_) => {}
            }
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
    fn a_repeat_is_typed_but_not_pressed() {
        let seen = frames(&[Down(Key::Tab); 9], 3, |input| {
            (input.pressed(Key::Tab), input.typed(Key::Tab))
        });
        assert_eq!(seen, [(true, true), (false, true), (false, false)]);
    }

    #[test]
    fn losing_focus_releases_a_diagonal() {
        let seen = frames(&[Down(Key::Up), Down(Key::Right), FocusLost], 2, |input| {
            input.arrows(Input::held)
        });
        assert_eq!(seen, [Point::new(1, -1), Point::ZERO]);
    }

    #[test]
    fn a_quick_drag_keeps_both_its_ends() {
        let at = |x| Mouse(Some(Point::new(x, 0)));
        let events = [at(1), Down(Key::MouseLeft), at(2), Up(Key::MouseLeft), at(3)];
        assert_eq!(frames(&events, 3, |input| input.mouse().unwrap().x), [1, 2, 3]);
    }
}
