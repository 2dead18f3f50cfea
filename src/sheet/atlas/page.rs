//! The frames that an atlas lists for one picture, and the checks on them.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};

use crate::geometry::{Rect, Size};
use crate::sheet::AtlasFrame;

/// How many frames a warning names before it only counts the rest.
const MOST_NAMED: usize = 10;

pub const KINDS: &str = "export Starling or Sparrow XML, or JSON from TexturePacker or Aseprite";

// These fields change what an engine draws, and we do not apply them.
pub const POLYGON: &str = "\"vertices\" are not applied, so the rectangle may hold parts of other \
    sprites; pack rectangles instead of polygons";
pub const FLIP: &str = "flipX and flipY are not applied, so the outline fits the pixels as they \
    are stored; mirror it if your engine flips the frame";
pub const PIVOT: &str = "the pivot or anchor is not applied, so the outline is measured from the \
    top left; subtract the pivot when you place it";

#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The name, size and scale that the atlas gives the picture.
    pub picture: String,
    pub size: Option<Size>,
    pub scale: Option<f64>,
    /// The size that the picture really has, once that is known.
    pub real_size: Option<Size>,
    pub frames: Vec<AtlasFrame>,
    places: HashMap<String, usize>,
    /// The frames that have each field which is not applied.
    unapplied: BTreeMap<&'static str, Vec<usize>>,
}

impl Page {
    /// Adds a frame. `unapplied` has a warning for each field, and whether the frame has the field.
    pub fn add(&mut self, frame: AtlasFrame, unapplied: [(&'static str, bool); 2]) -> Result<()> {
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
        for (warning, _) in unapplied.into_iter().filter(|&(_, has_field)| has_field) {
            self.unapplied.entry(warning).or_default().push(place);
        }
        self.frames.push(frame);
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<&AtlasFrame> {
        self.places.get(name).map(|&place| &self.frames[place])
    }

    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some((size, real)) =
            self.size.zip(self.real_size).filter(|(size, real)| size != real)
        {
            warnings.push(format!(
                "it was made for a picture of {size}, and this one is {real}, so the frames may be \
                 in the wrong places; give the picture that the atlas was packed with"
            ));
        }
        if let Some(scale) = self.scale.filter(|&scale| scale != 1.0) {
            warnings.push(format!(
                "its scale of {scale} is not applied, so frames and outlines are in the sheet's \
                 own pixels; if your engine divides sizes by the scale, as Pixi does, divide them"
            ));
        }
        for (warning, places) in &self.unapplied {
            let named = places.iter().take(MOST_NAMED).map(|&place| self.frames[place].to_string());
            let mut names = named.collect::<Vec<_>>().join(", ");
            if places.len() > MOST_NAMED {
                names += &format!(" and {} more", places.len() - MOST_NAMED);
            }
            warnings.push(format!("in {names}, {warning}"));
        }
        warnings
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
