//! Starling's and Sparrow's XML.

use std::collections::HashMap;

use anyhow::{Context, Result, anyhow, bail};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::Atlas;
use super::page::{KINDS, Page};
use crate::geometry::{Point, Rect, Size, Vec2};
use crate::sheet::numbers::rounded_down;
use crate::sheet::{AtlasFrame, quoted};

pub fn page(text: &str) -> Result<Page> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut page = Page::default();
    let mut pivots = HashMap::new();
    let mut depth = 0_usize;
    let mut has_root = false;
    while page.frames.len() <= Atlas::MAX_FRAMES {
        let event = reader.read_event();
        let line = || {
            let before = &text.as_bytes()[..(reader.buffer_position() as usize).min(text.len())];
            format!("line {}", before.iter().filter(|&&byte| byte == b'\n').count() + 1)
        };
        match event.map_err(damaged).with_context(line)? {
            Event::Start(element) => {
                match (depth, element.local_name().as_ref()) {
                    (0, _) if has_root => {
                        bail!("it holds several atlases; give each a file of its own")
                    }
                    (0, "TextureAtlas") => read_root(&mut page, &element).with_context(line)?,
                    (0, "plist") => {
                        bail!("this is XML of the kind \"plist\", as Cocos uses; {KINDS}")
                    }
                    (0, kind) => bail!("this is XML of the kind {}; {KINDS}", quoted(kind)),
                    (_, "SubTexture") => {
                        add_frame(&mut page, &element, &mut pivots).with_context(line)?
                    }
                    (1, "sprite") => {
                        bail!("this is TexturePacker's generic XML, which is not read; {KINDS}")
                    }
                    _ => {}
                }
                has_root = true;
                depth += 1;
            }
            Event::End(_) => depth = depth.saturating_sub(1),
            Event::Eof if depth > 0 => bail!("the XML is cut off; export it again"),
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(page)
}

fn damaged(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("the XML is damaged ({}); export it again", cause.to_string().escape_debug())
}

fn attributes(element: &BytesStart) -> Result<HashMap<String, String>> {
    let mut attributes = HashMap::new();
    for attribute in element.attributes() {
        let attribute = attribute.map_err(damaged)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?;
        attributes.insert(attribute.key.into_inner().into(), value.into_owned());
    }
    Ok(attributes)
}

fn read_root(page: &mut Page, element: &BytesStart) -> Result<()> {
    let attributes = attributes(element)?;
    let number = |key: &str| attributes.get(key)?.trim().parse::<f64>().ok();
    let sides = number("width").zip(number("height"));
    page.size = sides.map(|(width, height)| Size::new(rounded_down(width), rounded_down(height)));
    page.scale = number("scale");
    Ok(())
}

/// `pivots` has the last pivot of each animation.
fn add_frame(
    page: &mut Page,
    element: &BytesStart,
    pivots: &mut HashMap<String, Vec2>,
) -> Result<()> {
    let attributes = attributes(element)?;
    let name = attributes.get("name").context("a SubTexture has no name; give it one")?;
    let wrong = |key: &str, cure: &str| {
        anyhow!("frame {} has {key}={}; write {cure}", quoted(name), quoted(&attributes[key]))
    };
    let optional = |key: &str| -> Result<f64> {
        let number = attributes.get(key).map_or(Ok(0.0), |value| value.trim().parse::<f64>());
        number.ok().filter(|number| number.is_finite()).ok_or_else(|| wrong(key, "a number"))
    };
    let required = |key: &str| match attributes.get(key) {
        Some(_) => optional(key).map(rounded_down),
        None => bail!("frame {} has no {key}; add it", quoted(name)),
    };
    let flag =
        |key: &str| match attributes.get(key).map(|value| value.trim().to_lowercase()).as_deref() {
            None | Some("false" | "0") => Ok(false),
            Some("true" | "1") => Ok(true),
            Some(_) => Err(wrong(key, "true or false")),
        };

    // The width and height are those of the stored pixels.
    let stored = Size::new(required("width")?, required("height")?);
    let area = Rect::at(Point::new(required("x")?, required("y")?), stored);
    let mut frame = AtlasFrame::stored(name.clone(), area, flag("rotated")?);
    let size =
        Size::new(rounded_down(optional("frameWidth")?), rounded_down(optional("frameHeight")?));
    let offset = Point::new(rounded_down(-optional("frameX")?), rounded_down(-optional("frameY")?));
    // Starling takes a frame with no size to be untrimmed.
    if size.width != 0 && size.height != 0 {
        frame = frame.trimmed(offset, size);
    }
    frame.flips = [flag("flipX")?, flag("flipY")?];

    // As in Starling, a pivot lasts for the frames whose names differ only in their last digits.
    let animation = name.trim_end_matches(|c: char| c.is_ascii_digit());
    if attributes.contains_key("pivotX") || attributes.contains_key("pivotY") {
        pivots.insert(animation.into(), Vec2::new(optional("pivotX")?, optional("pivotY")?));
    }
    frame.pivot = pivots.get(animation).copied();
    page.add(frame)
}
