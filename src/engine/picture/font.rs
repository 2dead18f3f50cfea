//! A font's glyphs, and choosing one for a character that the font lacks.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, ensure};

use crate::engine::{Color, Depth, Format, Rgb565, Xrgb8888, fast};
use crate::geometry::{Point, Size};

const SPACES_IN_A_TAB: i32 = 4;

/// The picture of one character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub ink: Vec<Dot>,
    /// All of the ink is within this width.
    pub width: i32,
    /// The distance to the next character. It is the width, and then any gap.
    pub advance: i32,
    /// Each glyph of a font has its own, counting from 0.
    pub number: usize,
}

impl Glyph {
    pub(super) fn new(ink: Vec<Dot>, width: i32) -> Self {
        Self { ink, width, advance: width, number: 0 }
    }

    fn blank(width: i32) -> Self {
        Self::new(Vec::new(), width)
    }
}

/// An inked pixel of a glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dot {
    /// It is measured from the glyph's top left.
    pub at: Point,
    /// What the sheet has there. The font's `Inks` say which of these two is known.
    pub color: Color,
    pub index: u8,
}

impl Dot {
    pub(super) fn of_value<D: Depth>(at: Point, value: D::Value) -> Self {
        let pixel: u32 = D::to_pixel(value).into();
        let is_16_bits = size_of::<D::Pixel>() == 2;
        let color = if is_16_bits { Rgb565::unpack(pixel as u16) } else { Xrgb8888::unpack(pixel) };
        Self { at, color, index: pixel as u8 }
    }

    #[inline]
    pub fn pixel<D: Depth>(&self) -> D::Pixel {
        let pixel = match size_of::<D::Pixel>() {
            1 => self.index.into(),
            2 => Rgb565::pack(self.color).into(),
            _ => Xrgb8888::pack(self.color),
        };
        D::Pixel::try_from(pixel).unwrap_or_default()
    }
}

/// What a font knows of its sheet's pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Inks {
    pub colors: bool,
    pub indices: bool,
}

impl Inks {
    /// What a pixel of this depth holds.
    pub fn of_depth<D: Depth>() -> Self {
        let indices = size_of::<D::Pixel>() == 1;
        Self { colors: !indices, indices }
    }
}

/// A font of your own. [`new`](Self::new) reads a sheet of equal cells, and
/// [`marked`](Self::marked) reads one that marks each letter's width.
///
/// [`Surface::text`](crate::Surface::text) draws the letters with a paint, and
/// [`sprite`](Self::sprite) keeps their own colours.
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
/// assert_eq!(font.proportional(1).measure("101"), Size::new(7, 4));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct BitmapFont {
    /// Every glyph fits in this size.
    pub(in crate::engine) cell: Size,
    pub(in crate::engine) inks: Inks,
    /// It always has a space.
    glyphs: BTreeMap<char, Glyph>,
    /// What each of the first 256 characters shows. Most text then needs no search.
    latin_1: Vec<Glyph>,
    /// What `fast/` works out in advance.
    pub(in crate::engine) cache: fast::FontCache,
}

impl BitmapFont {
    /// The same font with each character only as wide as its ink, and with `gap` pixels between
    /// two letters. A space is half as wide as the widest cell.
    #[must_use]
    pub fn proportional(mut self, gap: u8) -> Self {
        for glyph in self.glyphs.values_mut() {
            let columns = glyph.ink.iter().map(|dot| dot.at.x);
            let Some((left, right)) = columns.clone().min().zip(columns.max()) else {
                *glyph = Glyph::blank((self.cell.width + 1) / 2);
                continue;
            };
            for dot in &mut glyph.ink {
                dot.at.x -= left;
            }
            glyph.width = right - left + 1;
            glyph.advance = glyph.width + i32::from(gap);
        }
        Self::from_glyphs(self.cell, self.glyphs, self.inks)
    }

    /// If there is no space among the glyphs, it is as wide as the narrowest of them, or half a
    /// cell if that is more.
    pub(super) fn from_sheet(cell: Size, listed: Vec<(char, Glyph)>, inks: Inks) -> Result<Self> {
        let narrowest = listed.iter().map(|(_, glyph)| glyph.width).min();
        let narrowest =
            narrowest.context("the font has no characters. List those of the sheet.")?;
        let mut glyphs = BTreeMap::new();
        for (character, glyph) in listed {
            ensure!(
                glyphs.insert(character, glyph).is_none(),
                "the font's characters have {character:?} twice. Give each letter a character of \
                 its own. For one that is unused, pick a character that you never draw."
            );
        }
        glyphs.entry(' ').or_insert(Glyph::blank(narrowest.max((cell.width + 1) / 2)));
        Ok(Self::from_glyphs(cell, glyphs, inks))
    }

    pub(super) fn from_glyphs(cell: Size, mut glyphs: BTreeMap<char, Glyph>, inks: Inks) -> Self {
        glyphs.insert('\t', Glyph::blank(SPACES_IN_A_TAB * glyphs[&' '].advance));
        for (number, glyph) in glyphs.values_mut().enumerate() {
            glyph.number = number;
        }
        let latin_1 = ('\0'..='ÿ').map(|character| choose(&glyphs, character).clone()).collect();
        Self { cell, inks, glyphs, latin_1, cache: Default::default() }
    }

    pub(in crate::engine) fn glyphs(&self) -> impl Iterator<Item = &Glyph> + Clone {
        self.glyphs.values()
    }

    #[inline]
    pub(in crate::engine) fn glyph(&self, character: char) -> &Glyph {
        self.latin_1.get(character as usize).unwrap_or_else(|| choose(&self.glyphs, character))
    }
}

fn choose(glyphs: &BTreeMap<char, Glyph>, character: char) -> &Glyph {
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
