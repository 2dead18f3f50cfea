//! Turning frames into an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;

use crate::tools::ui;
use crate::{Color, Point, Rect, Size, Surface, files};

/// Viewers slow down a GIF whose frames are shorter than a 50th of a second, so of the 60 frames
/// a second, at most every other one is kept.
const FRAMES_APART: usize = 2;
/// How long the last frame stays before the GIF starts again.
const FINAL_FRAMES: usize = 30;
const TRANSPARENT: u8 = 0;

pub struct Recorder {
    encoder: gif::Encoder<Vec<u8>>,
    /// What a viewer would be showing after `pending`.
    shown: Option<Surface>,
    /// A frame whose length is not known yet, and the number of the frame on which it began.
    pending: Option<(gif::Frame<'static>, usize)>,
    frames: usize,
}

impl Recorder {
    pub fn new(size: Size) -> Result<Self> {
        let mut encoder =
            gif::Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, shown: None, pending: None, frames: 0 })
    }

    /// Takes the next 60th of a second.
    pub fn add(&mut self, frame: &Surface) -> Result<()> {
        if self.pending.as_ref().is_none_or(|(_, start)| self.frames - start >= FRAMES_APART)
            && let Some(change) = self.change_to(frame)
        {
            self.flush()?;
            self.pending = Some((change, self.frames));
            self.shown = Some(frame.clone());
        }
        self.frames += 1;
        Ok(())
    }

    pub fn finish(mut self, last: &Surface, path: &Path) -> Result<()> {
        for _ in 1..FINAL_FRAMES {
            self.add(last)?;
        }
        self.flush()?;
        files::write(path, &self.encoder.into_inner()?)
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
    fn change_to(&self, frame: &Surface) -> Option<gif::Frame<'static>> {
        if self.shown.as_ref() == Some(frame) {
            return None;
        }
        let old = |at: Point| self.shown.as_ref()?.get(at);
        let changed = |at: Point| frame.get(at).filter(|&color| old(at) != Some(color));
        let places = frame.rect().points().filter(|&at| changed(at).is_some());
        let area = places.map(|at| ui::square(at, 0)).reduce(Rect::union)?;
        let (palette, indices) = palette(area.points().filter_map(changed));
        let index = |at| changed(at).map_or(TRANSPARENT, |color| indices[&color]);
        Some(gif::Frame {
            left: area.left as u16,
            top: area.top as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            buffer: area.points().map(index).collect(),
            palette: Some(palette),
            transparent: Some(TRANSPARENT),
            dispose: gif::DisposalMethod::Keep,
            ..gif::Frame::default()
        })
    }
}

/// A palette as RGB bytes, and each colour's index in it.
///
/// Commoner colours come first, and stand in for those near them. The gif crate's own quantiser
/// sacrifices rare colours, and the dots are rare.
fn palette(pixels: impl Iterator<Item = Color>) -> (Vec<u8>, HashMap<Color, u8>) {
    let mut uses: HashMap<Color, usize> = HashMap::new();
    for color in pixels {
        *uses.entry(color).or_default() += 1;
    }
    let mut colors: Vec<Color> = uses.keys().copied().collect();
    colors.sort_by_key(|color| (Reverse(uses[color]), color.r, color.g, color.b));
    let distance =
        |a: Color, b: Color| a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b));

    let within = |reach: u8| {
        let mut chosen: Vec<Color> = Vec::new();
        let mut indices = HashMap::new();
        for &color in &colors {
            let near = chosen.iter().position(|&other| distance(color, other) <= reach);
            // The chosen colours follow the transparent entry.
            indices.insert(color, u8::try_from(1 + near.unwrap_or(chosen.len())).ok()?);
            if near.is_none() {
                chosen.push(color);
            }
        }
        let entries = [Color::BLACK].into_iter().chain(chosen);
        Some((entries.flat_map(|Color { r, g, b }| [r, g, b]).collect(), indices))
    };
    (0..=u8::MAX).step_by(4).find_map(within).unwrap_or_default()
}
