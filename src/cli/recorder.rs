//! Turning frames into an animated GIF.

use std::path::Path;

use anyhow::Result;
use retroblit::{Color, Format, Point, Rect, Surface};

use crate::safe_write;

/// Viewers slow down a GIF whose frames are shorter than a 50th of a second, so of the 60 frames
/// a second, at most every other one is kept.
const FRAMES_APART: usize = 2;
/// How long the last frame stays before the GIF starts again.
const FINAL_FRAMES: usize = 30;

pub struct Recorder<F: Format> {
    encoder: gif::Encoder<Vec<u8>>,
    /// What a viewer would be showing after `pending`.
    shown: Option<Surface<F>>,
    /// A frame whose length is not known yet, and the number of the frame on which it began.
    pending: Option<(gif::Frame<'static>, usize)>,
    frames: usize,
}

impl<F: Format> Recorder<F> {
    pub fn new(size: retroblit::Size) -> Result<Self> {
        let mut encoder =
            gif::Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, shown: None, pending: None, frames: 0 })
    }

    /// Takes the next 60th of a second.
    pub fn add(&mut self, frame: &Surface<F>) -> Result<()> {
        if self.pending.as_ref().is_none_or(|(_, start)| self.frames - start >= FRAMES_APART)
            && let Some(change) = self.change_to(frame)
        {
            self.flush()?;
            (self.pending, self.shown) = (Some((change, self.frames)), Some(frame.clone()));
        }
        self.frames += 1;
        Ok(())
    }

    pub fn finish(mut self, last: &Surface<F>, path: &Path) -> Result<()> {
        (0..FINAL_FRAMES).try_for_each(|_| self.add(last))?;
        self.flush()?;
        safe_write::write(path, &self.encoder.into_inner()?)
    }

    fn flush(&mut self) -> Result<()> {
        if let Some((mut frame, start)) = self.pending.take() {
            let hundredths = |frames: usize| frames * 100 / 60;
            frame.delay =
                u16::try_from(hundredths(self.frames) - hundredths(start)).unwrap_or(u16::MAX);
            self.encoder.write_frame(&frame)?;
        }
        Ok(())
    }

    /// The pixels that differ from what is shown, with the rest of their rectangle transparent.
    fn change_to(&self, frame: &Surface<F>) -> Option<gif::Frame<'static>> {
        if self.shown.as_ref() == Some(frame) {
            return None;
        }
        let changed = |at: Point| {
            frame
                .get(at)
                .filter(|&color| self.shown.as_ref().and_then(|shown| shown.get(at)) != Some(color))
        };
        let pixels = frame.rect().points().filter(|&at| changed(at).is_some());
        let area =
            pixels.map(|at| Rect::new(at.x, at.y, at.x + 1, at.y + 1)).reduce(Rect::union)?;
        let rgba = |at| changed(at).map_or([0; 4], |Color { r, g, b }| [r, g, b, 255]);
        let mut pixels: Vec<u8> = area.points().flat_map(rgba).collect();
        let mut change = gif::Frame::from_rgba_speed(
            area.size().width as u16,
            area.size().height as u16,
            &mut pixels,
            3,
        );
        (change.left, change.top, change.dispose) =
            (area.left as u16, area.top as u16, gif::DisposalMethod::Keep);
        Some(change)
    }
}
