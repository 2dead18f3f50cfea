//! Atlases: the files in which packers say where each frame went.

mod json;
mod xml;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use retroblit::{Rect, Size, files};

use super::{Frame, MAX_FRAMES, file_names};

const MAX_MIB: u64 = 16;
/// Trimmed frames can claim any size, and each is traced at that size.
const MAX_TOTAL_PIXELS: u64 = 500_000_000;
const KINDS: &str = "give --atlas Starling or Sparrow XML, or JSON from TexturePacker or Aseprite";

/// The frames of a picture of this size. Whatever picture the atlas names is ignored.
pub fn load(path: &Path, picture: Size) -> Result<Vec<Frame>> {
    files::read(path, MAX_MIB, |bytes| {
        let mut frames = parse(bytes)?;
        check(&frames, picture)?;
        let names: Vec<&str> = frames.iter().map(|frame| frame.name.as_str()).collect();
        for (file_name, frame) in file_names::for_frames(&names).into_iter().zip(&mut frames) {
            frame.file_name = file_name;
        }
        Ok(frames)
    })
}

fn parse(bytes: &[u8]) -> Result<Vec<Frame>> {
    let is_picture = bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"BM");
    ensure!(!is_picture, "this is a picture, not an atlas; {KINDS}");
    let text = files::decode_text(bytes)?;
    match text.trim_start().chars().next() {
        Some('<') => xml::frames(&text),
        Some('{') => json::frames(&text),
        Some(_) => bail!("this is neither XML nor a JSON object; {KINDS}"),
        None => bail!("the file is empty; {KINDS}"),
    }
}

fn check(frames: &[Frame], picture: Size) -> Result<()> {
    ensure!(!frames.is_empty(), "it lists no frames; {KINDS}");
    ensure!(
        frames.len() <= MAX_FRAMES,
        "it lists over 65,536 frames; split it into smaller atlases"
    );
    let mut names = HashSet::new();
    let mut total_pixels = 0;
    for frame @ Frame { name, stored, size, .. } in frames {
        let label = || frame.label();
        ensure!(names.insert(name), "two frames are named {}; rename one", label());
        ensure!(
            !name.contains(char::REPLACEMENT_CHARACTER),
            "the name {} is in an old code page; save the atlas as UTF-8",
            label()
        );
        ensure!(
            stored.width() >= 0
                && stored.height() >= 0
                && Rect::from(picture).contains_rect(*stored),
            "frame {}, {} at {}, is not within the picture's {picture}; give the picture that the \
             atlas was packed with",
            label(),
            stored.size(),
            stored.top_left()
        );
        let sides = 0..=Size::MAX_SIDE;
        let pixels = u64::from(size.width.unsigned_abs()) * u64::from(size.height.unsigned_abs());
        ensure!(
            sides.contains(&size.width)
                && sides.contains(&size.height)
                && pixels <= Size::MAX_PIXELS as u64,
            "frame {} is {size} untrimmed, which is outside the limit of 16,384 a side and 64 \
             million in all; correct its size",
            label()
        );
        total_pixels += pixels;
    }
    ensure!(
        total_pixels <= MAX_TOTAL_PIXELS,
        "its frames have over 500 million pixels in all; split it into smaller atlases"
    );
    Ok(())
}
