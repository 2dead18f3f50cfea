//! The only user of minifb. It shows frames, gathers [`Input`] and keeps time.

use std::fmt;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use crate::engine::{Format, Surface};
use crate::geometry::{Point, Rect, Size};
use crate::input::{Event, Input, Key};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// minifb has no mouse callback, so a click is seen only if a poll falls within it.
const POLL: Duration = Duration::from_millis(6);
/// minifb does not say when the window is uncovered, so a still frame is sent again this often.
const REPAINT: Duration = Duration::from_millis(400);
/// After a longer stall, such as dragging the window, the lost time is let go.
const MAX_LAG: Duration = Duration::from_millis(250);
/// Catching up skips frames, but for no longer than this.
const MAX_SKIP: Duration = Duration::from_millis(50);

const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::Left, Key::MouseLeft),
    (MouseButton::Middle, Key::MouseMiddle),
    (MouseButton::Right, Key::MouseRight),
];

/// A resizable window that runs at 60 frames a second. Needs the `window` feature.
///
/// It stays on the thread that opened it, as window systems require.
///
/// ```no_run
/// # use retroblit::{Color, Size, Surface, Window};
/// let mut frame: Surface = Surface::new(Size::new(320, 200))?;
/// let mut window = Window::open("example", frame.size(), 2)?;
/// while let Some(input) = window.next_frame() {
///     if let Some(mouse) = input.mouse() {
///         frame.plot(mouse, Color::WHITE);
///     }
///     window.present(&frame)?;
/// }
/// # anyhow::Ok(())
/// ```
pub struct Window {
    native: minifb::Window,
    title: String,
    input: Input,
    keys: Receiver<Event>,
    polled: Polled,
    /// Wheel travel short of a whole notch, as touchpads give.
    wheel: f32,
    due: Instant,
    is_behind: bool,
    /// The frame last shown, as `0x00RRGGBB`.
    shown: Vec<u32>,
    frame_size: Size,
    shown_at: Instant,
    shown_in: Size,
}

/// The state at the last poll. Changes to it become events.
#[derive(Default)]
struct Polled {
    mouse: Option<Point>,
    buttons: [bool; 3],
    active: bool,
}

impl Window {
    /// Opens a window for frames of `size`, each pixel shown `scale` times as large.
    pub fn open(title: &str, size: Size, scale: i32) -> Result<Self> {
        let outer = Size::new(size.width.saturating_mul(scale), size.height.saturating_mul(scale));
        ensure!(
            scale > 0 && outer.checked_area()? > 0,
            "a window needs a size and a scale of at least 1"
        );
        let title = title.replace('\0', "");
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::AspectRatioStretch,
            ..Default::default()
        };
        let opened =
            minifb::Window::new(&title, outer.width as usize, outer.height as usize, options);
        let mut native = opened.map_err(|error| {
            anyhow!(
                "cannot open a window ({error:?}); on Linux, set DISPLAY to an X11 or XWayland \
                 display and install libx11-6 and libxcursor1"
            )
        })?;
        native.set_target_fps(0);
        // Polling the keys would lose taps that start and end between two polls.
        let (sender, keys) = mpsc::channel();
        native.set_input_callback(Box::new(KeySender(sender)));
        let now = Instant::now();
        Ok(Self {
            native,
            title,
            input: Input::default(),
            keys,
            polled: Polled::default(),
            wheel: 0.0,
            due: now,
            is_behind: false,
            shown: Vec::new(),
            frame_size: size,
            shown_at: now,
            shown_in: outer,
        })
    }

    /// Changes the title.
    pub fn set_title(&mut self, title: &str) {
        if title != self.title {
            self.title = title.replace('\0', "");
            self.native.set_title(&self.title);
        }
    }

    /// Waits for the next 60th of a second and gives its input, or `None` once the window is
    /// closed.
    ///
    /// When the program is late this does not wait, and [`present`](Self::present) skips frames.
    /// So a game that takes one step a call runs at the same speed on any machine.
    pub fn next_frame(&mut self) -> Option<&Input> {
        self.due += FRAME;
        if self.due.elapsed() > MAX_LAG {
            self.due = Instant::now();
        }
        loop {
            // With the mouse elsewhere there is no click to miss.
            let pause = if self.polled.mouse.is_some() { POLL } else { FRAME };
            std::thread::sleep(self.due.saturating_duration_since(Instant::now()).min(pause));
            self.native.update();
            self.gather();
            if Instant::now() >= self.due {
                break;
            }
        }
        if !self.shown.is_empty()
            && (self.shown_at.elapsed() > REPAINT || self.shown_in != self.size())
        {
            // `present` has sent this same frame, so there is nothing new to go wrong.
            let _ = self.send();
        }
        self.is_behind = self.due.elapsed() > FRAME
            && self.shown_at.elapsed() < MAX_SKIP
            && !self.shown.is_empty();
        self.input.next_frame();
        self.native.is_open().then_some(&self.input)
    }

    /// Whether [`present`](Self::present) would skip this frame to catch up, so it need not be
    /// drawn.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Shows a frame, scaled to fit the window. It stays until the next, and an unchanged one costs
    /// little.
    pub fn present<F: Format>(&mut self, frame: &Surface<F>) -> Result<()> {
        if frame.rect().is_empty() || self.is_behind {
            return Ok(());
        }
        let mut has_changed = self.shown.is_empty() || self.frame_size != frame.size();
        self.frame_size = frame.size();
        self.shown.resize(frame.pixels().len(), 0);
        // A row at a time, so that an unchanged frame is only read, and never written.
        let mut widened = vec![0; frame.size().width as usize];
        for (row, shown) in frame.rows().zip(self.shown.chunks_exact_mut(widened.len())) {
            F::widen(row, &mut widened);
            if *shown != *widened {
                shown.copy_from_slice(&widened);
                has_changed = true;
            }
        }
        if has_changed { self.send() } else { Ok(()) }
    }

    fn send(&mut self) -> Result<()> {
        self.shown_in = self.size();
        self.shown_at = Instant::now();
        let Size { width, height } = self.frame_size;
        self.native.update_with_buffer(&self.shown, width as usize, height as usize)?;
        self.gather();
        Ok(())
    }

    fn size(&self) -> Size {
        let (width, height) = self.native.get_size();
        Size::new(width as i32, height as i32)
    }

    /// Turns what minifb saw in its last update into events.
    fn gather(&mut self) {
        for event in self.keys.try_iter() {
            self.input.push(event);
        }
        let pointer = self.native.get_unscaled_mouse_pos(MouseMode::Pass);
        let pointer = pointer.map(|(x, y)| Point::new(x.floor() as i32, y.floor() as i32));
        let now = Polled {
            mouse: pointer.and_then(|pointer| frame_pixel(pointer, self.size(), self.frame_size)),
            buttons: BUTTONS.map(|(button, _)| self.native.get_mouse_down(button)),
            active: self.native.is_active(),
        };
        if now.mouse != self.polled.mouse {
            self.input.push(Event::Mouse(now.mouse));
        }
        for (index, (_, key)) in BUTTONS.into_iter().enumerate() {
            if now.buttons[index] != self.polled.buttons[index] {
                self.input.push(if now.buttons[index] { Event::Down(key) } else { Event::Up(key) });
            }
        }
        // Only the change counts: with no window manager a window may get keys and never be active.
        if self.polled.active && !now.active {
            self.input.push(Event::FocusLost);
        }
        self.polled = now;

        // minifb scales a notch by 12 on Windows, and on X11 counts both its press and its release.
        let notch = if cfg!(windows) { 12.0 } else { 2.0 };
        self.wheel += self.native.get_scroll_wheel().map_or(0.0, |(_, travel)| travel / notch);
        if self.wheel.abs() >= 1.0 {
            self.input.push(Event::Wheel(self.wheel as i32));
            self.wheel = self.wheel.fract();
        }
    }
}

impl fmt::Debug for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Window({:?})", self.title)
    }
}

/// The frame's pixel under a point of the window. The f32 steps are minifb's own letterboxing.
fn frame_pixel(pointer: Point, window: Size, frame: Size) -> Option<Point> {
    let aspect = frame.width as f32 / frame.height as f32;
    let shown = if aspect > window.width as f32 / window.height as f32 {
        Size::new(window.width, ((window.width as f32 / aspect) as i32).min(window.height))
    } else {
        Size::new(((window.height as f32 * aspect) as i32).min(window.width), window.height)
    };
    let within =
        pointer - Point::new((window.width - shown.width) / 2, (window.height - shown.height) / 2);
    let inside = Rect::from(shown).contains(within);
    inside.then(|| {
        Point::new(within.x * frame.width / shown.width, within.y * frame.height / shown.height)
    })
}

struct KeySender(Sender<Event>);

impl minifb::InputCallback for KeySender {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(key) = our_key(key) {
            // The receiver is gone only while the window is being dropped.
            let _ = self.0.send(if is_down { Event::Down(key) } else { Event::Up(key) });
        }
    }
}

fn our_key(key: minifb::Key) -> Option<Key> {
    use minifb::Key as Native;
    let offset = |first: Native, last: Native| {
        (first..=last).contains(&key).then(|| key as u8 - first as u8)
    };
    Some(match key {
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
        Native::LeftShift | Native::RightShift => Key::Shift,
        Native::LeftCtrl | Native::RightCtrl => Key::Control,
        Native::LeftSuper | Native::RightSuper if cfg!(target_os = "macos") => Key::Control,
        _ => offset(Native::A, Native::Z)
            .map(|n| Key::Char((b'a' + n).into()))
            .or_else(|| offset(Native::Key0, Native::Key9).map(|n| Key::Char((b'0' + n).into())))
            .or_else(|| offset(Native::F1, Native::F12).map(|n| Key::F(1 + n)))?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mouse_lands_on_the_pixel_shown() {
        let pixel = |x, y, width, height| {
            frame_pixel(Point::new(x, y), Size::new(width, height), Size::new(800, 600))
        };
        assert_eq!(pixel(100, 0, 1000, 600), Some(Point::new(0, 0)));
        assert_eq!(pixel(899, 599, 1000, 600), Some(Point::new(799, 599)));
        assert_eq!(pixel(50, 0, 1000, 600), None);
        assert_eq!(pixel(900, 0, 1000, 600), None);
        assert_eq!(pixel(2399, 5, 2400, 1800), Some(Point::new(799, 1)));
        assert_eq!(pixel(10, 60, 400, 400), Some(Point::new(20, 20)));
        assert_eq!(pixel(0, 0, 0, 0), None);
    }

    #[test]
    fn letters_digits_and_function_keys_keep_their_names() {
        use minifb::Key::{A, Comma, F1, F12, F13, Key0, Key9, Z};
        let expected =
            [Key::Char('a'), Key::Char('z'), Key::Char('0'), Key::Char('9'), Key::F(1), Key::F(12)];
        assert_eq!([A, Z, Key0, Key9, F1, F12].map(our_key), expected.map(Some));
        assert_eq!([F13, Comma].map(our_key), [None, None]);
    }
}
