//! A tileset for the Tiled map editor, with each tile's outline as its collision polygons.

use std::path::Path;

use anyhow::{Context, Result};
use quick_xml::escape::escape;

use crate::sheet::grid::Grid;
use crate::{AtlasFrame, Color, Outline, Point, Size, files};

pub struct Tileset<'a> {
    pub grid: Grid,
    pub picture: &'a Path,
    pub size: Size,
    /// The colour that stands for transparent, unless alpha decides.
    pub key: Option<Color>,
}

impl Tileset<'_> {
    /// The text of a file at `path`, and a line for each thing that Tiled cannot hold.
    pub fn to_text(
        &self,
        tiles: &[(&AtlasFrame, &Outline)],
        path: &Path,
    ) -> Result<(String, Vec<String>)> {
        let Grid { cell, margin, spacing } = self.grid;
        let last = self.grid.whole_cells(self.size).last().unwrap_or_default();
        let Point { x: columns, y: rows } = self.grid.place_of(last) + Point::new(1, 1);
        let source = self.source_from(path)?;
        let name = self.picture.file_stem().unwrap_or_default().to_string_lossy();
        let key = self.key.map_or(String::new(), |key| format!(" trans=\"{key}\""));

        let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        text += &format!(
            "<tileset version=\"1.8\" name=\"{}\" tilewidth=\"{}\" tileheight=\"{}\" \
             spacing=\"{spacing}\" margin=\"{margin}\" tilecount=\"{}\" columns=\"{columns}\">\n",
            escape(name),
            cell.width,
            cell.height,
            columns * rows
        );
        let Size { width, height } = self.size;
        text += &format!(
            " <image source=\"{}\"{key} width=\"{width}\" height=\"{height}\"/>\n",
            escape(source)
        );
        let mut left_out = Vec::new();
        for (frame, outline) in tiles {
            if frame.size != cell {
                left_out.push(format!(
                    "{}: left out, since Tiled has no tiles that are cut short",
                    frame.name
                ));
                continue;
            }
            let place = self.grid.place_of(frame.area);
            text += &tile(place.y * columns + place.x, &outline.pieces_without_holes());
        }
        Ok((text + "</tileset>\n", left_out))
    }

    /// The picture's path as seen from the tileset's folder.
    fn source_from(&self, path: &Path) -> Result<String> {
        let [picture, tileset] = [self.picture, path].map(std::path::absolute);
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
        let text = text.with_context(|| {
            format!("{source:?}: XML cannot hold this name; rename the picture")
        })?;
        // Tiled would take `a:b.png` for a web address.
        let start = if source.is_relative() && text.contains(':') { "./" } else { "" };
        Ok(format!("{start}{}", text.replace(std::path::MAIN_SEPARATOR, "/")))
    }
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
