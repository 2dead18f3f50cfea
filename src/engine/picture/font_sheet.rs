//! Reading a font from a sheet, and choosing a glyph for a character that the font lacks.

use std::collections::HashMap;
use std::fmt;

use anyhow::{Result, ensure};

use crate::engine::{Depth, Sprite};
use crate::geometry::{Point, Rect, Size};

const SPACES_IN_A_TAB: i32 = 4;

/// The picture of one character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The inked pixels, measured from the top left of the cell.
    pub ink: Vec<Point>,
    /// The distance to the next character.
    pub advance: i32,
}

impl Glyph {
    fn blank(advance: i32) -> Self {
        Self { ink: Vec::new(), advance }
    }
}

/// A font of your own, read from a sheet of equal cells.
///
/// A character that the font lacks is shown as the first of these that it has: a plain mark that
/// looks like it, such as `'` for `’`; the same letter in the other case; `?`; and a space. A tab
/// is a gap of four spaces.
///
/// ```
/// # use retroblit::{BitmapFont, Color, Point, Rect, Size, Sprite, Surface};
/// let mut sheet: Surface = Surface::new(Size::new(8, 4))?;
/// sheet.fill(Rect::new(1, 0, 2, 4), Color::WHITE);
/// sheet.rectangle(Rect::new(4, 0, 7, 4), Color::WHITE);
/// let sheet = Sprite::from_surface(sheet, Color::BLACK);
///
/// let font = BitmapFont::new(&sheet, Size::new(4, 4), "10")?;
/// assert_eq!(font.measure("101"), Size::new(12, 4));
/// assert_eq!(font.proportional(1).measure("101"), Size::new(8, 4));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct BitmapFont {
    pub(in crate::engine) cell: Size,
    /// It always has a space.
    glyphs: HashMap<char, Glyph>,
    /// What each of the first 256 characters shows. Most text then needs no search.
    latin_1: Vec<Glyph>,
}

impl BitmapFont {
    /// Reads a font whose cells, row by row, are these `characters`. The sheet's solid pixels are
    /// the ink, whatever their colours. Every character is as wide as a cell.
    ///
    /// A line break in `characters` goes on to the next row. The exception is a list that starts at
    /// `\0`, as a whole code page does: there every character takes a cell.
    ///
    /// # Errors
    /// Fails if the sheet has too few cells or no transparent pixel, or a character is given twice.
    pub fn new<D: Depth>(sheet: &Sprite<D>, cell: Size, characters: &str) -> Result<Self> {
        ensure!(!characters.is_empty(), "the font has no characters. List those of the sheet.");
        let cells: Vec<Rect> = Rect::from(sheet.size()).cells(cell).collect();
        let columns = cells.iter().take_while(|it| it.top == 0).count().max(1);
        let places = places(characters, columns);
        let needed = places.last().map_or(0, |&(_, place)| place + 1);
        ensure!(
            needed <= cells.len(),
            "the font's characters take {needed} cells, but its {} sheet has room for only {} of \
             {cell}. Check the size of a cell, and the list of characters.",
            sheet.size(),
            cells.len()
        );
        ensure!(
            !Rect::from(sheet.size()).points().all(|at| sheet.is_solid(at)),
            "the font's sheet has no transparent pixel. Load it with its ground as the key, such \
             as by `ColorKey::Corner`."
        );
        let mut glyphs = HashMap::new();
        for (character, area) in places.into_iter().map(|(it, place)| (it, cells[place])) {
            let solid = area.points().filter(|&at| sheet.is_solid(at));
            let ink = solid.map(|at| at - area.top_left()).collect();
            let earlier = glyphs.insert(character, Glyph { ink, advance: cell.width });
            ensure!(
                earlier.is_none(),
                "the font's characters have {character:?} twice. Give each cell a character of its \
                 own. For a cell that is unused, pick one that you never draw."
            );
        }
        glyphs.entry(' ').or_insert(Glyph::blank(cell.width));
        Ok(Self::from_glyphs(cell, glyphs))
    }

    /// The same font with each character only as wide as its ink, and then `gap` pixels more. A
    /// space is half a cell wide.
    #[must_use]
    pub fn proportional(mut self, gap: u8) -> Self {
        for glyph in self.glyphs.values_mut() {
            let columns = glyph.ink.iter().map(|dot| dot.x);
            let Some((left, right)) = columns.clone().min().zip(columns.max()) else {
                glyph.advance = (self.cell.width + 1) / 2;
                continue;
            };
            for dot in &mut glyph.ink {
                dot.x -= left;
            }
            glyph.advance = right - left + 1 + i32::from(gap);
        }
        Self::from_glyphs(self.cell, self.glyphs)
    }

    pub(super) fn from_glyphs(cell: Size, mut glyphs: HashMap<char, Glyph>) -> Self {
        glyphs.insert('\t', Glyph::blank(SPACES_IN_A_TAB * glyphs[&' '].advance));
        let latin_1 = ('\0'..='ÿ').map(|character| choose(&glyphs, character).clone()).collect();
        Self { cell, glyphs, latin_1 }
    }

    #[inline]
    pub(in crate::engine) fn glyph(&self, character: char) -> &Glyph {
        self.latin_1.get(character as usize).unwrap_or_else(|| choose(&self.glyphs, character))
    }
}

/// Each character, with the number of its cell.
fn places(characters: &str, columns: usize) -> Vec<(char, usize)> {
    if characters.starts_with('\0') {
        return characters.chars().zip(0..).collect();
    }
    let mut places = Vec::new();
    let mut row_start = 0;
    for line in characters.lines() {
        places.extend(line.chars().zip(row_start..));
        row_start += line.chars().count().next_multiple_of(columns);
    }
    places
}

fn choose(glyphs: &HashMap<char, Glyph>, character: char) -> &Glyph {
    let other_case = character.to_uppercase().chain(character.to_lowercase());
    let mut choices = [character, plain_form(character)].into_iter().chain(other_case).chain(['?']);
    choices.find_map(|choice| glyphs.get(&choice)).unwrap_or(&glyphs[&' '])
}

/// The key on a keyboard that a word processor would turn into this character.
fn plain_form(character: char) -> char {
    match character {
        '‘' | '’' | '‚' | '′' => '\'',
        '“' | '”' | '„' | '″' => '"',
        '‐'..='―' | '−' => '-',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

impl AsRef<Self> for BitmapFont {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl fmt::Debug for BitmapFont {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitmapFont(cells of {})", self.cell)
    }
}
