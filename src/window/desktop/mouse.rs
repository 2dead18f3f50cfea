//! From the state of the mouse at each poll to events. It needs no window.

use std::time::{Duration, Instant};

use super::System;
use crate::geometry::Point;
use crate::input::{Event, Key};

const BUTTONS: [Key; 3] = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight];
/// After this long, the wheel's next travel starts a new turn.
const WHEEL_PAUSE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Default)]
pub(super) struct Poll {
    /// The pixel of the frame that is under the mouse.
    pub pixel: Option<Point>,
    /// Left, middle and right.
    pub buttons: [bool; 3],
    /// Since the last poll, in minifb's units.
    pub wheel: f32,
}

pub(super) struct Mouse {
    system: System,
    last: Poll,
    /// Travel short of a whole notch, as touchpads give.
    notches: f32,
    turned_at: Option<Instant>,
}

impl Mouse {
    pub fn new(system: System) -> Self {
        Self { system, last: Poll::default(), notches: 0.0, turned_at: None }
    }

    pub fn is_over_frame(&self) -> bool {
        self.last.pixel.is_some()
    }

    pub fn translate(&mut self, poll: Poll, now: Instant) -> Vec<Event> {
        let mut presses = Vec::new();
        let mut releases = Vec::new();
        for (index, button) in BUTTONS.into_iter().enumerate() {
            match (self.last.buttons[index], poll.buttons[index]) {
                (false, true) => presses.push(Event::Down(button)),
                (true, false) => releases.push(Event::Up(button)),
                _ => {}
            }
        }
        let mut events = Vec::new();
        // Windows tells of a release outside the window only when the mouse comes back. The drag
        // must end before that move.
        if !self.is_over_frame() {
            events.append(&mut releases);
        }
        if poll.pixel != self.last.pixel {
            events.push(Event::Mouse(poll.pixel));
        }
        events.append(&mut releases);
        events.append(&mut presses);
        events.extend(self.turn_wheel(poll.wheel, now));
        self.last = poll;
        events
    }

    fn turn_wheel(&mut self, travel: f32, now: Instant) -> Option<Event> {
        if travel == 0.0 {
            return None;
        }
        let starts_turn = self.turned_at.is_none_or(|last| now - last > WHEEL_PAUSE);
        self.turned_at = Some(now);
        self.notches = match self.system {
            System::Windows => self.notches + travel / 12.0,
            // Wayland counts towards the user, and a notch is 10 or 15, as the desktop chooses.
            System::Wayland => self.notches - (travel / 10.0).clamp(-1.0, 1.0),
            // macOS accelerates the wheel, and a slow notch is only about 0.1.
            System::MacOs if starts_turn => travel.signum(),
            // X11 counts both the press and the release of a notch.
            System::MacOs | System::X11 => self.notches + travel / 2.0,
        };
        let whole = self.notches as i32;
        self.notches = self.notches.fract();
        (whole != 0).then_some(Event::Wheel(whole))
    }
}
