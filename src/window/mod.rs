//! The window. It shows frames, gathers [`Input`] and keeps time. `desktop/` does that with minifb,
//! and `page.rs` does it in a web page.

#[cfg(not(target_os = "wasi"))]
mod desktop;
#[cfg(target_os = "wasi")]
mod page;

use std::fmt;

use anyhow::{Result, ensure};

use crate::engine::{Format, Surface};
use crate::geometry::Size;
use crate::input::Input;
#[cfg(not(target_os = "wasi"))]
use desktop::SystemWindow;
#[cfg(target_os = "wasi")]
use page::SystemWindow;

/// A resizable window that runs at 60 frames a second. Needs the `window` feature.
///
/// It stays on the thread that opened it, which on macOS must be the main one. In a page that
/// `retroblit page` has made, the window is the page itself.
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
    system: SystemWindow,
    title: String,
    is_pointer_shown: bool,
}

impl Window {
    /// Opens a window for frames of `size`, each pixel shown `scale` times as large.
    ///
    /// # Errors
    /// Fails if the scaled size is empty or over [`Size`]'s limits, or if there is no display. On
    /// X11, it also fails if the display has fewer than 24 bits a pixel, or if `XMODIFIERS` names
    /// an input method that is not running. The message gives the cure.
    pub fn open(title: &str, size: Size, scale: i32) -> Result<Self> {
        let outer = Size::new(size.width.saturating_mul(scale), size.height.saturating_mul(scale));
        ensure!(
            scale > 0 && outer.checked_area()? > 0,
            "a window needs a size and a scale of at least 1"
        );
        let title = title.replace('\0', "");
        Ok(Self { system: SystemWindow::open(&title, size, outer)?, title, is_pointer_shown: true })
    }

    /// Changes the title.
    pub fn set_title(&mut self, title: &str) {
        if title != self.title {
            self.title = title.replace('\0', "");
            self.system.set_title(&self.title);
        }
    }

    /// Shows or hides the mouse pointer while it is over the window. Hide it to draw your own.
    #[doc(alias("ShowCursor", "SDL_ShowCursor"))]
    pub fn show_pointer(&mut self, is_shown: bool) {
        // Windows and macOS count the calls, and X11 makes a cursor for each.
        if is_shown != self.is_pointer_shown {
            self.is_pointer_shown = is_shown;
            self.system.show_pointer(is_shown);
        }
    }

    /// Whether keys go to this window. A game can pause while they do not.
    ///
    /// On X11 with no window manager, this stays `false` until the first key arrives. On macOS it
    /// is always `true` from the first frame, because minifb cannot tell.
    #[doc(alias("focus", "SDL_GetKeyboardFocus"))]
    pub fn has_keyboard(&self) -> bool {
        self.system.has_keyboard
    }

    /// Waits for the next 60th of a second and gives its input, or `None` once the window is
    /// closed.
    ///
    /// When the program is late this does not wait. So a game that takes one step a call, and draws
    /// unless the window [`is_behind`](Self::is_behind), runs at the same speed on any machine.
    #[doc(alias("DoEvents", "SDL_PollEvent"))]
    pub fn next_frame(&mut self) -> Option<&Input> {
        let is_open = self.system.wait_for_step();
        self.system.input.next_frame();
        is_open.then_some(&self.system.input)
    }

    /// The input that [`next_frame`](Self::next_frame) last gave. This borrow is a shared one, so
    /// the window can be asked other things meanwhile.
    pub fn input(&self) -> &Input {
        &self.system.input
    }

    /// Whether the program is late, and should catch up by not drawing this frame.
    pub fn is_behind(&self) -> bool {
        self.system.is_behind()
    }

    /// Shows a frame, at the largest whole zoom that fits the window, or else shrunk. It stays
    /// until the next, and an unchanged one costs little.
    ///
    /// If the window cannot keep up, it skips to the newest frame.
    ///
    /// # Errors
    /// Fails if the window system refuses the frame.
    #[doc(alias = "SDL_UpdateWindowSurface")]
    pub fn present<F: Format>(&mut self, frame: &Surface<F>) -> Result<()> {
        if frame.rect().is_empty() {
            return Ok(());
        }
        self.system.present(frame)
    }
}

impl fmt::Debug for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Window({:?})", self.title)
    }
}
