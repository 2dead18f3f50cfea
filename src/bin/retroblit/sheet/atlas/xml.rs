//! Starling's and Sparrow's XML.

use anyhow::{Context, Result, anyhow, bail, ensure};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use retroblit::{Point, Rect, Size};

use super::KINDS;
use crate::sheet::whole::Whole;
use crate::sheet::{Frame, MAX_FRAMES, quoted};

pub fn frames(text: &str) -> Result<Vec<Frame>> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut frames = Vec::new();
    let mut depth = 0_usize;
    let mut has_root = false;
    while frames.len() <= MAX_FRAMES {
        let event = reader.read_event();
        let line = || {
            let before = &text.as_bytes()[..(reader.buffer_position() as usize).min(text.len())];
            format!("line {}", before.iter().filter(|&&byte| byte == b'\n').count() + 1)
        };
        match event.map_err(damaged).with_context(line)? {
            Event::Start(element) => {
                let name = element.local_name();
                if depth == 0 {
                    ensure!(!has_root, "it holds several atlases; give each a file of its own");
                    let kind = name.as_ref();
                    ensure!(
                        kind == "TextureAtlas",
                        "this is XML of the kind {}; {KINDS}",
                        quoted(kind)
                    );
                    has_root = true;
                } else if name.as_ref() == "SubTexture" {
                    frames.push(frame(&element).with_context(line)?);
                }
                depth += 1;
            }
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof if depth > 0 => bail!("the XML is cut off; export it again"),
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(frames)
}

fn damaged(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("the XML is damaged ({}); export it again", cause.to_string().escape_debug())
}

fn frame(element: &BytesStart) -> Result<Frame> {
    let mut attributes = Vec::new();
    for attribute in element.attributes() {
        let attribute = attribute.map_err(damaged)?;
        attributes.push((
            attribute.key.into_inner(),
            attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?,
        ));
    }
    let text = |key: &str| {
        attributes.iter().find(|(name, _)| *name == key).map(|(_, value)| value.as_ref())
    };
    let name = text("name").context("a SubTexture has no name; give it one")?;
    let optional = |key: &str| -> Result<Option<i32>> {
        let Some(value) = text(key) else { return Ok(None) };
        let number =
            value.trim().parse::<f64>().ok().and_then(|number| Whole::try_from(number).ok());
        number.map(|Whole(number)| Some(number)).with_context(|| {
            format!("frame {} has {key}={}; write a whole number", quoted(name), quoted(value))
        })
    };
    let required = |key: &str| {
        optional(key)?.with_context(|| format!("frame {} has no {key}; add it", quoted(name)))
    };

    // The width and height are as stored.
    let stored = Size::new(required("width")?, required("height")?);
    let is_rotated = match text("rotated").map(|value| value.trim().to_lowercase()).as_deref() {
        None | Some("false" | "0") => false,
        Some("true" | "1") => true,
        Some(other) => {
            bail!("frame {} has rotated={}; write true or false", quoted(name), quoted(other))
        }
    };
    let upright = if is_rotated { Size::new(stored.height, stored.width) } else { stored };
    // Starling takes a frame with no size for no trimming.
    let (size, offset) = match (optional("frameWidth")?, optional("frameHeight")?) {
        (Some(width), Some(height)) if width != 0 && height != 0 => {
            let corner =
                Point::new(optional("frameX")?.unwrap_or(0), optional("frameY")?.unwrap_or(0));
            (Size::new(width, height), -corner)
        }
        _ => (upright, Point::ZERO),
    };
    let stored = Rect::at(Point::new(required("x")?, required("y")?), stored);
    Ok(Frame { name: name.into(), file_name: String::new(), stored, is_rotated, size, offset })
}
