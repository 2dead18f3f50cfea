//! The window on a desktop. Only this file calls minifb.

mod keyboard;
mod mouse;
mod pace;
mod placement;
#[cfg(test)]
mod replays;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11_check;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use minifb::{HasWindowHandle, MouseButton, MouseMode, ScaleMode, WindowOptions};
use raw_window_handle::RawWindowHandle;

use crate::engine::{Format, Surface};
use crate::geometry::{Size, Vec2};
use crate::input::{Event, Input};
use keyboard::{Keyboard, Report};
use mouse::{Mouse, Poll};
use pace::{FRAME, Pace};
use placement::Placement;

/// minifb has no mouse callback, so a click is seen only if a poll falls within it.
const POLL: Duration = Duration::from_millis(6);
/// minifb does not say when the window is uncovered, so a still frame is sent again this often.
const REPAINT: Duration = Duration::from_millis(400);

/// minifb passes each system's habits through.
#[derive(Clone, Copy, PartialEq)]
enum System {
    X11,
    /// minifb uses this if any package in the program turns on its `wayland` feature.
    Wayland,
    Windows,
    MacOs,
}

impl System {
    fn of(window: &minifb::Window) -> Self {
        match window.window_handle().map(|handle| handle.as_raw()) {
            Ok(RawWindowHandle::Wayland(_)) => Self::Wayland,
            _ if cfg!(windows) => Self::Windows,
            _ if cfg!(target_os = "macos") => Self::MacOs,
            _ => Self::X11,
        }
    }
}

pub struct SystemWindow {
    /// On Windows, minifb keeps a pointer to `sent` and repaints from it. So this field must be
    /// dropped first, and `sent` may change only in `send`, which renews the pointer.
    native: minifb::Window,
    pub input: Input,
    reports: Receiver<Report>,
    keyboard: Keyboard,
    mouse: Mouse,
    was_active: bool,
    pub has_keyboard: bool,
    pace: Pace,
    /// The frame last presented, as `0x00RRGGBB`.
    frame: Vec<u32>,
    frame_size: Size,
    is_frame_sent: bool,
    /// A frame as it was scaled for the window, and when and how.
    sent: Vec<u32>,
    sent_at: Instant,
    sent_as: Placement,
}

impl SystemWindow {
    /// `size` is the frame's, and `outer` the window's.
    pub fn open(title: &str, size: Size, outer: Size) -> Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
        #[cfg(all(unix, not(target_os = "macos")))]
        let _connection = x11_check::check_display()?;
        let opened =
            minifb::Window::new(title, outer.width as usize, outer.height as usize, options);
        let mut native = opened.map_err(|error| {
            anyhow!(
                "cannot open a window ({error:?}); on Linux, set DISPLAY to an X11 or XWayland \
                 display and install libx11-6 and libxcursor1"
            )
        })?;
        native.set_target_fps(0);
        // Polling the keys would lose taps that start and end between two polls.
        let (sender, reports) = mpsc::channel();
        native.set_input_callback(Box::new(Reporter(sender)));
        let now = Instant::now();
        let system = System::of(&native);
        Ok(Self {
            native,
            input: Input::default(),
            reports,
            keyboard: Keyboard::new(system),
            mouse: Mouse::new(system),
            was_active: false,
            has_keyboard: false,
            pace: Pace::new(now),
            frame: Vec::new(),
            frame_size: size,
            is_frame_sent: false,
            sent: Vec::new(),
            sent_at: now,
            sent_as: Placement::new(size, outer),
        })
    }

    pub fn set_title(&mut self, title: &str) {
        self.native.set_title(title);
    }

    pub fn show_pointer(&mut self, is_shown: bool) {
        self.native.set_cursor_visibility(is_shown);
    }

    /// Says whether the window is still open.
    pub fn wait_for_step(&mut self) -> bool {
        self.pace.next_step(Instant::now());
        let is_stale = self.sent_at.elapsed() > REPAINT || self.sent_as != self.placement();
        let is_owed = !self.is_frame_sent && Instant::now() < self.pace.due;
        if !self.frame.is_empty() && (is_stale || is_owed) {
            // minifb refuses only a buffer of the wrong size, and `present` would report that.
            let _ = self.send();
        }
        loop {
            // With the mouse elsewhere there is no click to miss.
            let pause = if self.mouse.is_over_frame() { POLL } else { FRAME };
            std::thread::sleep(self.pace.due.saturating_duration_since(Instant::now()).min(pause));
            self.native.update();
            self.gather();
            if Instant::now() >= self.pace.due {
                break;
            }
        }
        self.native.is_open()
    }

    pub fn is_behind(&self) -> bool {
        self.pace.is_behind
    }

    pub fn present<F: Format>(&mut self, frame: &Surface<F>) -> Result<()> {
        self.store(frame);
        if self.pace.should_put_off() {
            return Ok(());
        }
        if !self.is_frame_sent {
            self.send()?;
        }
        self.pace.note_shown(Instant::now());
        Ok(())
    }

    /// A row at a time, so that an unchanged frame is only read, and never written.
    fn store<F: Format>(&mut self, frame: &Surface<F>) {
        if self.frame_size != frame.size() {
            self.frame_size = frame.size();
            self.is_frame_sent = false;
        }
        self.frame.resize(frame.pixels().len(), 0);
        let mut widened = vec![0; frame.size().width as usize];
        for (row, stored) in frame.rows().zip(self.frame.chunks_exact_mut(widened.len())) {
            F::widen(row, &mut widened);
            if *stored != *widened {
                stored.copy_from_slice(&widened);
                self.is_frame_sent = false;
            }
        }
    }

    fn send(&mut self) -> Result<()> {
        self.sent_at = Instant::now();
        if !self.is_frame_sent || self.sent_as != self.placement() {
            self.sent_as = self.placement();
            self.sent_as.scale(&self.frame, &mut self.sent);
        }
        let Size { width, height } = self.sent_as.window;
        self.native.update_with_buffer(&self.sent, width as usize, height as usize)?;
        self.is_frame_sent = true;
        self.pace.note_send_time(self.sent_at.elapsed());
        self.gather();
        Ok(())
    }

    fn placement(&self) -> Placement {
        let (width, height) = self.native.get_size();
        Placement::new(self.frame_size, Size::new(width as i32, height as i32))
    }

    /// Turns what minifb saw in its last update into events.
    fn gather(&mut self) {
        let reports: Vec<Report> = self.reports.try_iter().collect();
        let mut events = self.keyboard.translate(&reports, Instant::now());

        let pointer = self.native.get_unscaled_mouse_pos(MouseMode::Pass);
        let pointer = pointer.map(|(x, y)| Vec2::new(x.into(), y.into()).floor());
        let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
        let poll = Poll {
            pixel: pointer.and_then(|pointer| self.placement().pixel_under(pointer)),
            buttons: buttons.map(|button| self.native.get_mouse_down(button)),
            wheel: self.native.get_scroll_wheel().map_or(0.0, |(_, travel)| travel),
        };
        events.extend(self.mouse.translate(poll, Instant::now()));

        // Only the change counts: with no window manager a window may get keys and never be active.
        // On macOS, minifb's answer is inverted and goes stale, so the window counts as active.
        let is_active = cfg!(target_os = "macos") || self.native.is_active();
        self.has_keyboard |= is_active || !reports.is_empty();
        if self.was_active && !is_active {
            self.has_keyboard = false;
            self.keyboard.forget_keys();
            events.push(Event::FocusLost);
        }
        self.was_active = is_active;
        for event in events {
            self.input.push(event);
        }
    }
}

/// Sending fails only while the window is being dropped.
struct Reporter(Sender<Report>);

impl minifb::InputCallback for Reporter {
    fn add_char(&mut self, code: u32) {
        let _ = self.0.send(Report::Char(code));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let _ = self.0.send(if is_down { Report::Down(key) } else { Report::Up(key) });
    }
}
