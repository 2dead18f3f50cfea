//! Reading a font from a sheet that marks where its letters are.
//!
//! One rule finds the letters. In the first row that is not all marks, each run of other pixels is
//! the top of a letter. A letter reaches down until a row of marks closes it, or the sheet ends.
//! The next row of letters starts below the tallest.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::{Context, Result, ensure};

use super::font::{BitmapFont, Dot, Glyph, Inks};
use super::ground::{MAGENTA, Swatch};
use super::{ColorKey, Cutout, Picture};
use crate::engine::{Color, Xrgb8888};
use crate::geometry::{Point, Rect, Size};

/// So many of the top row's commonest colours are tried as the marks.
const TRIED_COLORS: usize = 16;

impl BitmapFont {
    /// Reads a font from a sheet on which one colour marks the letters off from each other. Each
    /// letter has its own width. The marks may be:
    ///
    /// - a column between each two letters, as in LÖVE and many pygame games;
    /// - a grid around boxes of any size, in several rows, as in Allegro and raylib;
    /// - in the top row alone, as in SFont. That row is then no part of any letter.
    ///
    /// `characters` lists the letters in reading order, and its line breaks do not count. With
    /// `None` for `marks`, their colour is found. `key` is the ground that the letters are on. If
    /// the letters touch when they are drawn, [`proportional`](Self::proportional) adds a gap.
    ///
    /// # Errors
    /// Fails if the sheet has no marks, if it has more or fewer letters than there are
    /// `characters`, or if a character is given twice.
    pub fn marked(
        picture: &Picture,
        characters: &str,
        marks: Option<Color>,
        key: ColorKey,
    ) -> Result<Self> {
        let characters: Vec<char> = characters.lines().flat_map(str::chars).collect();
        let sheet = Sheet { picture, least_alpha: picture.usual_alpha(picture.size.into()) };
        let Reading { mark, mut boxes } = sheet.best_reading(marks, characters.len()).context(
            "no marks were found between the font's letters. Marks have one colour, and reach the \
             sheet's top row. If the letters are in equal cells, give the size of a cell instead.",
        )?;
        let space = characters.iter().position(|&character| character == ' ');
        let ground = sheet.ground(&boxes, mark, space.and_then(|place| boxes.get(place)));
        let cutout = Cutout::new::<Xrgb8888>(picture, key, Some(sheet.least_alpha));
        let ink_at = |at: Point| match key {
            ColorKey::Auto => sheet.pixel(at).filter(|&swatch| Some(swatch) != ground),
            _ => cutout.get(picture, at).and(sheet.pixel(at)),
        };
        let has_ink = |area: Rect| area.points().any(|at| ink_at(at).is_some());

        // Many sheets have room to spare after their last mark, and some before their first.
        let is_spare = |last: &mut Rect| last.right == picture.size.width && !has_ink(*last);
        if boxes.len() > characters.len() {
            boxes.pop_if(is_spare);
        }
        if boxes.len() > characters.len() && boxes[0].left == 0 && !has_ink(boxes[0]) {
            boxes.remove(0);
        }
        ensure!(
            boxes.len() == characters.len(),
            "the font's sheet has {} letters between its marks, but {} characters were given. \
             List one character for each letter, and a space only if the sheet has one.",
            boxes.len(),
            characters.len()
        );
        if boxes.iter().all(|area| area.top == 1) {
            take_in_overhangs(&mut boxes, |x| {
                let is_ink = |at| ink_at(at).is_some_and(|swatch| Some(swatch) != mark);
                Rect::new(x, 1, x + 1, picture.size.height).points().any(is_ink)
            });
        }

        let mut cell = Size::new(0, 0);
        let mut glyphs = Vec::new();
        for (character, area) in characters.into_iter().zip(boxes) {
            let dot = |at: Point| {
                ink_at(at)?;
                let (Swatch { color, entry }, _) = picture.swatch_and_alpha(picture.place_of(at));
                Some(Dot { at: at - area.top_left(), color, index: entry.unwrap_or(0) })
            };
            glyphs.push((
                character,
                Glyph::new(area.points().filter_map(dot).collect(), area.width()),
            ));
            cell = Size::new(cell.width.max(area.width()), cell.height.max(area.height()));
        }
        Self::from_sheet(cell, glyphs, Inks { colors: true, indices: picture.indices.is_some() })
    }
}

/// A pixel of the sheet. It is `None` if its alpha makes it transparent.
type Pixel = Option<Swatch>;

struct Sheet<'a> {
    picture: &'a Picture,
    least_alpha: u8,
}

/// The letters that one colour marks off.
struct Reading {
    mark: Pixel,
    boxes: Vec<Rect>,
}

impl Sheet<'_> {
    fn pixel(&self, at: Point) -> Pixel {
        Rect::from(self.picture.size).contains(at).then_some(())?;
        let (swatch, alpha) = self.picture.swatch_and_alpha(self.picture.place_of(at));
        // A sheet that has been through 16 bits has magentas that differ a little.
        let Color { r, g, b } = swatch.color;
        let swatch = if r.min(b) >= 248 && g < 8 { MAGENTA.into() } else { swatch };
        (alpha >= self.least_alpha).then_some(swatch)
    }

    /// The pixels at these places, each with its count, from the commonest down.
    fn tally(&self, places: impl Iterator<Item = Point>) -> Vec<(Pixel, usize)> {
        let mut counts = HashMap::new();
        for (order, at) in places.enumerate() {
            counts.entry(self.pixel(at)).or_insert((0, order)).0 += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, (count, order))| (Reverse(count), order));
        counts.into_iter().map(|(pixel, (count, _))| (pixel, count)).collect()
    }

    /// Of the top row's colours that could be the marks, the one that comes nearest to giving
    /// `count` letters. Marks are thin, so a tie goes to the rarer colour.
    fn best_reading(&self, marks: Option<Color>, count: usize) -> Option<Reading> {
        let Size { width, height } = self.picture.size;
        let mut colors = self.tally(Rect::new(0, 0, width, height.min(1)).points());
        colors.retain(|&(pixel, _)| marks.is_none() || color_of(pixel) == marks);
        colors.truncate(TRIED_COLORS);
        let readings = |read: &dyn Fn(Pixel) -> Option<Vec<Rect>>| -> Vec<Reading> {
            let reading = |&(mark, _): &(Pixel, usize)| Some(Reading { mark, boxes: read(mark)? });
            colors.iter().rev().filter_map(reading).filter(|it| !it.boxes.is_empty()).collect()
        };
        let mut all = readings(&|mark| self.surrounded_boxes(mark));
        // Any other colour of the top row alone might be the letters' own, so it is a last resort.
        let is_last_resort = all.is_empty();
        // Marks that are given may have the colour of some ink. They only must not be columns.
        let rows = if marks.is_some() { height.min(2) } else { height };
        all.extend(readings(&|mark| {
            let is_likely = is_last_resort || color_of(mark) == Some(MAGENTA);
            (is_likely && self.is_rare_below_top_row(mark, rows))
                .then(|| self.boxes_under_top_row(mark))
        }));
        all.into_iter().min_by_key(|reading| reading.boxes.len().abs_diff(count))
    }

    /// The letters, if all that is outside them is marks.
    fn surrounded_boxes(&self, mark: Pixel) -> Option<Vec<Rect>> {
        let boxes = self.boxes(mark);
        let unmarked_in = |area: Rect| area.points().filter(|&at| self.pixel(at) != mark).count();
        let boxed: usize = boxes.iter().map(|&area| unmarked_in(area)).sum();
        (boxed == unmarked_in(self.picture.size.into())).then_some(boxes)
    }

    /// It looks at so many rows. A few stray pixels do not count.
    fn is_rare_below_top_row(&self, mark: Pixel, rows: i32) -> bool {
        let width = self.picture.size.width;
        let count_in = |area: Rect| area.points().filter(|&at| self.pixel(at) == mark).count();
        8 * count_in(Rect::new(0, 1, width, rows)) < count_in(Rect::new(0, 0, width, 1))
    }

    fn boxes_under_top_row(&self, mark: Pixel) -> Vec<Rect> {
        let runs = self.boxes(mark).into_iter().filter(|area| area.top == 0);
        runs.map(|run| Rect { top: 1, bottom: self.picture.size.height, ..run }).collect()
    }

    fn boxes(&self, mark: Pixel) -> Vec<Rect> {
        let Size { width, height } = self.picture.size;
        let is_mark = |x: i32, y: i32| self.pixel(Point::new(x, y)) == mark;
        let mut boxes = Vec::new();
        let mut top = 0;
        while top < height {
            let mut next_top = top + 1;
            let mut right = 0;
            while let Some(left) = (right..width).find(|&x| !is_mark(x, top)) {
                right = (left..width).find(|&x| is_mark(x, top)).unwrap_or(width);
                let is_closed = |&y: &i32| (left..right).all(|x| is_mark(x, y));
                let bottom = (top..height).find(is_closed).unwrap_or(height);
                boxes.push(Rect::new(left, top, right, bottom));
                next_top = next_top.max(bottom);
            }
            top = next_top;
        }
        boxes
    }

    /// What the letters are on. The sheet's own rim says nothing of that, since it is mostly marks.
    fn ground(&self, boxes: &[Rect], mark: Pixel, space: Option<&Rect>) -> Pixel {
        let inside = self.tally(boxes.iter().flat_map(|area| area.points()));
        let has = |wanted: Pixel| inside.iter().any(|&(pixel, _)| pixel == wanted);
        if has(None) {
            return None;
        }
        if let Some(space) = space {
            return self.pixel(space.center());
        }
        let is_magenta = |&pixel: &Pixel| color_of(pixel) == Some(MAGENTA) && pixel != mark;
        if let Some(magenta) = inside.iter().map(|&(pixel, _)| pixel).find(is_magenta) {
            return magenta;
        }
        // Most fonts leave one side of every box blank, such as the room for a letter's tail.
        let sides: [fn(Rect) -> Rect; 4] = [
            |area| Rect { top: area.bottom - 1, ..area },
            |area| Rect { left: area.right - 1, ..area },
            |area| Rect { bottom: area.top + 1, ..area },
            |area| Rect { right: area.left + 1, ..area },
        ];
        for side in sides {
            let places = || boxes.iter().flat_map(|&area| side(area).points());
            match self.tally(places()).first() {
                Some(&(pixel, count)) if 10 * count >= 9 * places().count() => return pixel,
                _ => {}
            }
        }
        // The letters fill their boxes, so only the corners are left.
        let corners = self.tally(boxes.iter().flat_map(|&Rect { left, top, right, bottom }| {
            [(left, top), (right - 1, top), (left, bottom - 1), (right - 1, bottom - 1)]
                .map(Point::from)
        }));
        let is_black =
            |it: &&(Pixel, usize)| color_of(it.0) == Some(Color::BLACK) && it.1 >= boxes.len();
        corners.iter().find(is_black).or(corners.first()).and_then(|&(pixel, _)| pixel)
    }
}

fn color_of(pixel: Pixel) -> Option<Color> {
    pixel.map(|swatch| swatch.color)
}

/// Under marks that are in the top row alone, a letter's ink may reach past its own run. Each box
/// grows over the inked columns that are beside it, and two neighbours meet half way.
fn take_in_overhangs(boxes: &mut [Rect], has_ink: impl Fn(i32) -> bool) {
    let runs = boxes.to_vec();
    for (place, area) in boxes.iter_mut().enumerate() {
        let before = runs[..place].last().map_or(0, |other| (other.right + area.left) / 2);
        let after = runs.get(place + 1).map_or(i32::MAX, |other| (area.right + other.left) / 2);
        while area.left > before && has_ink(area.left - 1) {
            area.left -= 1;
        }
        while area.right < after && has_ink(area.right) {
            area.right += 1;
        }
    }
}
