//! A tileset for the Tiled map editor, with each tile's outline as its collision polygons.

use std::path::Path;

use anyhow::{Context, Result};
use quick_xml::escape::escape;

use super::Sheet;
use super::file_names::checksum;
use crate::sheet::grid::Grid;
use crate::tools::terminal;
use crate::{Outline, Point, Size, files};

const CHECKSUM: &str = "# checksum:";

/// The text of a tileset at `path`. `outlines` has an item for each frame of the sheet.
pub fn text<'a>(
    sheet: &Sheet,
    outlines: impl Iterator<Item = Option<&'a Outline>>,
    path: &Path,
) -> Result<String> {
    let recipe = &sheet.layout.recipe;
    let grid @ Grid { cell, margin, spacing } = recipe.grid().context("a tileset needs --grid")?;
    let size @ Size { width, height } = sheet.picture.size();
    let last = grid.whole_cells(size).last().unwrap_or_default();
    let Point { x: columns, y: rows } = grid.place_of(last) + Point::new(1, 1);
    let source = escape(source_from(&sheet.path, path)?);
    let key = recipe.transparency.key_in(&sheet.picture);
    let key = key.map_or(String::new(), |key| format!(" trans=\"{key}\""));

    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    text += &format!(
        "<tileset version=\"1.8\" name=\"{}\" tilewidth=\"{}\" tileheight=\"{}\" \
         spacing=\"{spacing}\" margin=\"{margin}\" tilecount=\"{}\" columns=\"{columns}\">\n",
        escape(&sheet.stem),
        cell.width,
        cell.height,
        columns * rows
    );
    text += &format!(" <image source=\"{source}\"{key} width=\"{width}\" height=\"{height}\"/>\n");
    for (frame, outline) in sheet.layout.frames.iter().zip(outlines) {
        let Some(outline) = outline else { continue };
        if frame.size != cell {
            let name = &frame.name;
            terminal::warning(format!(
                "{name}: left out, since Tiled has no tiles that are cut short"
            ));
            continue;
        }
        let place = grid.place_of(frame.area);
        text += &tile(place.y * columns + place.x, &outline.pieces_without_holes());
    }
    // JSON can spell a hyphen out, and an XML comment may not hold two in a row.
    let recipe = recipe.to_comment(path).replace('-', "\\u002d");
    Ok(with_checksum(&format!("{text}</tileset>\n<!--\n{recipe}")))
}

/// Whether these bytes are a tileset that [`text`] made, and that nobody has changed since.
pub fn is_untouched(bytes: &[u8]) -> bool {
    let Ok(text) = files::decode_text(bytes) else { return false };
    let start = text.rfind(CHECKSUM).map_or("", |place| &text[..place]);
    text.lines().eq(with_checksum(start).lines())
}

/// Ends a tileset's last comment. Line endings do not count, since version control may change them.
fn with_checksum(start: &str) -> String {
    let sum = checksum(String::from_iter(start.lines()).as_bytes());
    format!("{start}{CHECKSUM} {sum:08x}\n-->\n")
}

/// The picture's path as seen from the tileset's folder.
fn source_from(picture: &Path, path: &Path) -> Result<String> {
    let [picture, tileset] = [picture, path].map(std::path::absolute);
    let (picture, tileset) = (picture?, tileset?);
    let real_picture = files::real_folder(&picture.with_file_name("."))?;
    let real_picture = real_picture.join(picture.file_name().unwrap_or_default());
    let relative = |picture, tileset: &Path| pathdiff::diff_paths(picture, tileset.parent()?);
    let as_written = relative(&picture, &tileset);
    let real = relative(&real_picture, &files::destination(path)?);
    // Tiled follows no link when it meets `..`, so past a link only a whole path is sure.
    let is_behind_link = tileset.ancestors().any(Path::is_symlink) && as_written != real;
    let source = real.filter(|_| !is_behind_link).unwrap_or(real_picture);
    let text = source.to_str().filter(|text| !text.contains(char::is_control));
    let text =
        text.with_context(|| format!("{source:?}: XML cannot hold this name; rename the picture"))?;
    // Tiled would take `a:b.png` for a web address.
    let start = if source.is_relative() && text.contains(':') { "./" } else { "" };
    Ok(format!("{start}{}", text.replace(std::path::MAIN_SEPARATOR, "/")))
}

fn tile(id: i32, parts: &[Vec<Point>]) -> String {
    let mut text = format!(" <tile id=\"{id}\">\n  <objectgroup draworder=\"index\">\n");
    for (ring, number) in parts.iter().zip(1..) {
        let points: Vec<String> = ring.iter().map(Point::to_string).collect();
        text += &format!(
            "   <object id=\"{number}\" x=\"0\" y=\"0\"><polygon points=\"{}\"/></object>\n",
            points.join(" ")
        );
    }
    text + "  </objectgroup>\n </tile>\n"
}
