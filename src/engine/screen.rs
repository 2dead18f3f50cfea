//! The back buffer and the flip.
//!
//! A frame that was drawn in plain view would flicker, because its fill would show before its
//! ships. So there are two surfaces, called buffers. The front buffer is on show, and the next
//! frame is drawn on the back buffer. A flip then makes them trade places.

use anyhow::Result;

use super::{Depth, Surface, Xrgb8888};
use crate::geometry::Size;

/// A front and a back buffer. Draw on the back, flip, then show the front.
///
/// ```
/// # use retroblit::{Color, Point, Screen, Size};
/// let mut screen: Screen = Screen::new(Size::new(800, 600))?;
/// screen.back().clear(Color::RED);
/// screen.flip();
/// assert_eq!(screen.front().get(Point::ZERO), Some(Color::RED));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen<D: Depth = Xrgb8888> {
    front: Surface<D>,
    back: Surface<D>,
}

impl<D: Depth> Screen<D> {
    /// Two black buffers.
    ///
    /// # Errors
    /// Fails where [`Surface::new`] does.
    #[doc(alias = "ddInit")]
    pub fn new(size: Size) -> Result<Self> {
        Ok(Self { front: Surface::new(size)?, back: Surface::new(size)? })
    }

    /// The finished frame. Give it to `Window::present` to show it.
    pub fn front(&self) -> &Surface<D> {
        &self.front
    }

    /// The buffer to draw the next frame on. A clip that you set on it lasts from frame to frame.
    pub fn back(&mut self) -> &mut Surface<D> {
        &mut self.back
    }

    /// Swaps the buffers. No pixel is copied, so the back buffer now holds the older frame.
    #[doc(alias("DDFlip", "SDL_Flip"))]
    pub fn flip(&mut self) {
        std::mem::swap(&mut self.front, &mut self.back);
        // The clip is for drawing, so it stays at the back.
        self.back.set_clip(self.front.clip());
        self.front.set_clip(self.front.rect());
    }
}
