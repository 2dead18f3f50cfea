//! The frames that an atlas lists for one picture, and the checks on them.

use std::collections::HashMap;

use anyhow::{Result, ensure};

use super::Animation;
use crate::geometry::{Rect, Size};
use crate::sheet::AtlasFrame;

pub const KINDS: &str = "export Starling or Sparrow XML, or JSON from TexturePacker or Aseprite";

#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The name, size and scale that the atlas gives the picture.
    pub picture: String,
    pub size: Option<Size>,
    pub scale: Option<f64>,
    pub frames: Vec<AtlasFrame>,
    pub animations: Vec<Animation>,
    places: HashMap<String, usize>,
}

impl Page {
    pub fn add(&mut self, frame: AtlasFrame) -> Result<()> {
        let place = self.frames.len();
        let is_new = self.places.insert(frame.name.clone(), place).is_none();
        ensure!(is_new, "two frames are named {frame}; rename one");
        ensure!(
            !frame.name.contains(char::REPLACEMENT_CHARACTER),
            "the name {frame} is in an old code page; save the atlas as UTF-8"
        );
        ensure!(
            frame.size.checked_area().is_ok(),
            "frame {frame} is {} untrimmed, which is outside the limit of 16,384 a side and 64 \
             million in all; correct its size",
            frame.size
        );
        ensure!(
            frame.upright_area().union(frame.size.into()).size().checked_area().is_ok(),
            "frame {frame} has its pixels too far outside it; correct its offset"
        );
        self.frames.push(frame);
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&AtlasFrame> {
        self.places.get(name).map(|&place| &self.frames[place])
    }

    /// Fails if the atlas gives the picture another size than this.
    pub fn ensure_size(&self, picture: Size) -> Result<()> {
        // Some packers write a size of zero.
        let claimed = self.size.filter(|&size| !Rect::from(size).is_empty()).unwrap_or(picture);
        ensure!(
            claimed == picture,
            "it was made for a picture of {claimed}, and this one is {picture}; give the picture \
             that the atlas was packed with, or else correct the size in the atlas"
        );
        Ok(())
    }
}

pub fn ensure_within(frame: &AtlasFrame, picture: Size) -> Result<()> {
    let area = frame.area;
    ensure!(
        area.width() >= 0 && area.height() >= 0 && Rect::from(picture).contains_rect(area),
        "frame {frame}, {} at {}, is not within the picture's {picture}; give the picture that the \
         atlas was packed with",
        area.size(),
        area.top_left()
    );
    Ok(())
}
