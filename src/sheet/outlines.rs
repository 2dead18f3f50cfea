//! The JSON file that holds an outline for each frame. docs/sheets.md has the format.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::entries::Entries;
use super::numbers::Whole;
use super::{COMMENT_IN_JSON, plain_words, quoted};
use crate::collision::Outline;
use crate::files;
use crate::geometry::{Point, Size};

const VERSION: f64 = 1.0;
/// The extra fields that we write ourselves.
#[cfg(feature = "cli")]
const OWN_FIELDS: [&str; 3] = [RECIPE_FIELD, "scale", "pivot"];
/// The field that says how the outlines were made.
#[cfg(feature = "tools")]
pub(crate) const RECIPE_FIELD: &str = "retroblit";

/// An outline for each frame of a sheet, as one JSON file holds them. Needs the `atlas` feature.
///
/// Each outline is measured on the picture that [`Atlas::frame`](crate::Atlas::frame) gives, so one
/// position places both.
///
/// ```
/// # use retroblit::Outlines;
/// let outlines = Outlines::from_bytes(br#"{"version": 1, "frames": {
///     "ship": {"size": [40, 30], "rings": [[[0, 0], [40, 10], [15, 30]]]},
///     "blank": {"size": [8, 8], "rings": []}
/// }}"#)?;
/// assert_eq!(outlines.get("ship").unwrap().point_count(), 3);
/// assert_eq!(outlines.get("blank"), None);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlines {
    /// In the file's order.
    frames: Vec<OutlinedFrame>,
    places: HashMap<String, usize>,
    extra_fields: ExtraFields,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct OutlinedFrame {
    name: String,
    size: Size,
    outline: Option<Outline>,
    /// How much further right and down the file's rings are than `outline`.
    padding: i32,
    extra_fields: ExtraFields,
}

/// Fields that this type does not read, such as the user's own. They are written back unchanged.
type ExtraFields = Map<String, Value>;

#[derive(Deserialize)]
struct Header {
    version: Option<f64>,
}

#[derive(Deserialize)]
struct StoredFile {
    frames: Entries<StoredFrame>,
    #[serde(flatten)]
    extra_fields: ExtraFields,
}

#[derive(Deserialize)]
struct StoredFrame {
    size: [Whole; 2],
    rings: Vec<Vec<[Whole; 2]>>,
    inner_padding: Option<Whole>,
    #[serde(flatten)]
    extra_fields: ExtraFields,
}

impl Outlines {
    /// The size of the largest file that is read, in MiB.
    pub(crate) const MAX_MIB: u64 = 256;

    /// Reads a JSON file of outlines.
    ///
    /// # Errors
    /// Fails if the file cannot be read, and where [`from_bytes`](Self::from_bytes) does. The
    /// message gives the file, the frame, the cause and the cure.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        files::read(path.as_ref(), Self::MAX_MIB, Self::from_bytes)
    }

    /// Reads the bytes of a JSON file of outlines, such as those from `include_bytes!`.
    ///
    /// # Errors
    /// Fails if the JSON is damaged, is of another version or is over a limit, or if two frames
    /// have one name.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(
            bytes.len() as u64 <= Self::MAX_MIB << 20,
            "the outlines take over 256 MiB as JSON; use fewer points, or split the sheet"
        );
        let text = files::decode_text(bytes)?;
        ensure!(
            !text.trim_start().starts_with(['/', '#']) || !super::is_json(bytes),
            COMMENT_IN_JSON
        );
        let damaged = |error| {
            let error = plain_words(&error);
            anyhow!(
                "this is no JSON file of outlines, or is damaged ({error}); mend it, or move it \
                 away and trace the sheet again"
            )
        };
        let header: Header = serde_json::from_str(&text).map_err(damaged)?;
        let version = header.version.context(
            "this is JSON with no \"version\", so it holds no outlines; if it is an atlas, \
             trace its sheet to get them",
        )?;
        ensure!(
            version == VERSION,
            "its version is {version}, and this program reads 1; use a newer retroblit"
        );

        let StoredFile { frames, mut extra_fields } =
            serde_json::from_str(&text).map_err(damaged)?;
        extra_fields.retain(|key, _| key != "version");
        let mut outlines = Self { extra_fields, ..Self::default() };
        for (name, frame) in frames.0 {
            let StoredFrame { size: [width, height], rings, inner_padding, extra_fields } = frame;
            let name = name.context("its \"frames\" are a list; write them as an object")?;
            let is_new = outlines.places.insert(name.clone(), outlines.frames.len()).is_none();
            ensure!(is_new, "two frames are named {}; rename one", quoted(&name));
            let padding = inner_padding.map_or(0, |pixels| pixels.0);
            let point = |[x, y]: [Whole; 2]| (x.0 - padding, y.0 - padding);
            let ring = |ring: Vec<[Whole; 2]>| ring.into_iter().map(point);
            let outline =
                (!rings.is_empty()).then(|| Outline::from_rings(rings.into_iter().map(ring)));
            let outline =
                outline.transpose().map_err(|error| anyhow!("frame {}: {error}", quoted(&name)))?;
            let size = Size::new(width.0, height.0);
            ensure!(
                size.width >= 0 && size.height >= 0,
                "frame {} has the negative size {size}; give its width and height in pixels",
                quoted(&name)
            );
            outlines.frames.push(OutlinedFrame { name, size, outline, padding, extra_fields });
        }
        Ok(outlines)
    }

    /// The outline of a frame. It is `None` if the frame is missing or empty.
    pub fn get(&self, name: &str) -> Option<&Outline> {
        self.frames[*self.places.get(name)?].outline.as_ref()
    }

    /// The size of the frame that the outline was made for. It is `None` if the frame is missing.
    pub fn frame_size(&self, name: &str) -> Option<Size> {
        Some(self.frames[*self.places.get(name)?].size)
    }

    /// The names of the frames, the empty ones included, in the file's order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.frames.iter().map(|frame| frame.name.as_str())
    }

    /// A field at the top of the file.
    #[cfg(feature = "tools")]
    pub(crate) fn field(&self, name: &str) -> Option<&Value> {
        self.extra_fields.get(name)
    }

    /// Sets the size and the outline of a frame. A new name goes at the end.
    pub fn insert(&mut self, name: &str, size: Size, outline: Option<Outline>) {
        let place = *self.places.entry(name.into()).or_insert(self.frames.len());
        if place == self.frames.len() {
            self.frames.push(OutlinedFrame { name: name.into(), ..OutlinedFrame::default() });
        }
        self.frames[place].size = size;
        self.frames[place].outline = outline;
    }

    /// The text of the JSON file. It has a line for each frame, so that a diff shows which changed.
    pub fn to_text(&self) -> String {
        let line = |frame: &OutlinedFrame| {
            let point = |point: &Point| [point.x + frame.padding, point.y + frame.padding];
            let ring = |ring: &Vec<Point>| ring.iter().map(point).collect();
            let rings: Vec<Vec<[i32; 2]>> =
                frame.outline.iter().flat_map(Outline::rings).map(ring).collect();
            let size = json!([frame.size.width, frame.size.height]);
            let mut extra = fields_text(&frame.extra_fields);
            if frame.padding != 0 {
                extra += &format!(",\"inner_padding\":{}", frame.padding);
            }
            format!(
                "  {}: {{\"size\":{size},\"rings\":{}{extra}}}",
                json!(frame.name),
                json!(rings)
            )
        };
        let lines: Vec<String> = self.frames.iter().map(line).collect();
        let extra = fields_text(&self.extra_fields);
        let text = format!(
            "{{\"version\": {VERSION}{extra}, \"frames\": {{\n{}\n}}}}\n",
            lines.join(",\n")
        );
        // A reader would take this character for a byte order mark, and drop it from a name.
        text.replace('\u{FEFF}', "\\ufeff")
    }

    /// For a file that stands in for one outline's text file.
    pub(crate) fn into_only_outline(mut self) -> Result<Outline> {
        let [frame] = &mut self.frames[..] else {
            bail!(
                "this JSON has {} frames, and one outline is needed here; trace that frame by \
                 itself, or trace the sheet to a folder and use the frame's file",
                self.frames.len()
            )
        };
        let name = quoted(&frame.name);
        frame
            .outline
            .take()
            .with_context(|| format!("its one frame, {name}, is empty; give it points"))
    }
}

/// What the tools need, to write a file and to change one.
#[cfg(feature = "cli")]
impl Outlines {
    /// Whether the file had fields of the user's own. [`to_text`](Self::to_text) writes them back,
    /// but may spell their numbers differently, and may round one that has very many digits.
    pub(crate) fn has_extra_fields(&self) -> bool {
        let of_frames = self.frames.iter().flat_map(|frame| frame.extra_fields.keys());
        of_frames.chain(self.extra_fields.keys()).any(|key| !OWN_FIELDS.contains(&key.as_str()))
    }

    /// Whether `other` has each of these extra fields in the same place. The recipe does not count.
    pub(crate) fn has_only_fields_of(&self, other: &Self) -> bool {
        let is_within = |fields: &ExtraFields, others: Option<&ExtraFields>| {
            let is_known = |key: &String| others.is_some_and(|others| others.contains_key(key));
            fields.keys().all(|key| key == RECIPE_FIELD || is_known(key))
        };
        let of_other = |name| Some(&other.frames[*other.places.get(name)?].extra_fields);
        is_within(&self.extra_fields, Some(&other.extra_fields))
            && self.frames.iter().all(|frame| is_within(&frame.extra_fields, of_other(&frame.name)))
    }

    pub(crate) fn set_field(&mut self, name: &str, value: Value) {
        self.extra_fields.insert(name.into(), value);
    }

    /// Sets a frame's outline, and writes the frame as other engines draw it.
    pub(crate) fn insert_frame(&mut self, frame: &super::AtlasFrame, outline: Option<Outline>) {
        self.insert(&frame.name, frame.drawn_size, outline);
        let entry = &mut self.frames[self.places[&frame.name]];
        entry.padding = frame.padding;
        if let Some(pivot) = frame.pivot {
            entry.extra_fields.insert("pivot".into(), json!([pivot.x, pivot.y].map(super::number)));
        }
    }

    pub(crate) fn keep_only(&mut self, names: &[String]) {
        let names = std::collections::HashSet::<&String>::from_iter(names);
        self.frames.retain(|frame| names.contains(&frame.name));
        self.places = self.names().map(String::from).zip(0..).collect();
    }
}

/// Each field, after a comma.
fn fields_text(fields: &ExtraFields) -> String {
    fields.iter().map(|(key, value)| format!(",{}:{value}", json!(key))).collect()
}
