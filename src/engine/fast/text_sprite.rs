//! Making a sprite of text from ready-made rows of pixels, instead of dot by dot.

use std::sync::OnceLock;

use crate::engine::effects::key_clashes::choose_key;
use crate::engine::picture::Glyph;
use crate::engine::{BitmapFont, Depth, Sprite, Surface};
use crate::geometry::Size;

/// The pixels that are copied at once.
const PIECE: usize = 8;
/// A font whose glyphs would take more pixels than this gets no rows.
const MOST_PIXELS: usize = 1 << 22;

/// A font's rows at each depth. They are made when they are first needed.
#[derive(Clone, Default)]
pub struct FontCache {
    pub at_8: OnceLock<Option<GlyphRows<u8>>>,
    pub at_16: OnceLock<Option<GlyphRows<u16>>>,
    pub at_32: OnceLock<Option<GlyphRows<u32>>>,
}

/// A cache follows from its font, so it never makes two fonts differ.
impl PartialEq for FontCache {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for FontCache {}

/// Each glyph is cut into columns that are a piece wide, and padded with the key.
#[derive(Clone)]
pub struct GlyphRows<Pixel> {
    key: Pixel,
    columns_in_a_glyph: usize,
    /// The top rows of every column, then their second rows, and so on.
    pieces: Vec<[Pixel; PIECE]>,
}

/// Gives `None` if the font is vast, or leaves no value free for a key.
fn glyph_rows<D: Depth>(font: &BitmapFont) -> Option<GlyphRows<D::Pixel>> {
    let dots = || font.glyphs().flat_map(|glyph| &glyph.ink);
    let key = choose_key::<D>(D::Pixel::default(), dots().map(|dot| dot.pixel::<D>()));
    let columns_in_a_glyph = (font.cell.width as usize).div_ceil(PIECE);
    let columns = font.glyphs().count() * columns_in_a_glyph;
    let count = columns.checked_mul(font.cell.height as usize)?;
    if count > MOST_PIXELS / PIECE || dots().any(|dot| dot.pixel::<D>() == key) {
        return None;
    }
    let mut pieces = vec![[key; PIECE]; count];
    for Glyph { ink, number, .. } in font.glyphs() {
        for dot in ink {
            let (x, y) = (dot.at.x as usize, dot.at.y as usize);
            pieces[y * columns + number * columns_in_a_glyph + x / PIECE][x % PIECE] =
                dot.pixel::<D>();
        }
    }
    Some(GlyphRows { key, columns_in_a_glyph, pieces })
}

/// `size` is the text's, and is within the limits.
pub fn text_sprite<D: Depth>(
    font: &BitmapFont,
    cache: &OnceLock<Option<GlyphRows<D::Pixel>>>,
    text: &str,
    size: Size,
) -> Option<Sprite<D>> {
    let rows = cache.get_or_init(|| glyph_rows::<D>(font)).as_ref()?;
    let (width, height) = (size.width as usize, font.cell.height as usize);
    // A piece's padding may run into the next glyph or the next row, which is then written later.
    let mut pixels = vec![rows.key; width * size.height as usize + PIECE];
    let mut columns = Vec::with_capacity(text.len() * rows.columns_in_a_glyph);
    for (line_number, line) in text.lines().enumerate() {
        columns.clear();
        for (left, glyph) in font.lay_out(line).filter(|(_, glyph)| !glyph.ink.is_empty()) {
            for column in 0..(glyph.width as usize).div_ceil(PIECE) {
                let x = left as usize + column * PIECE;
                columns.push((x, glyph.number * rows.columns_in_a_glyph + column));
            }
        }
        for (y, pieces) in rows.pieces.chunks_exact(rows.pieces.len() / height).enumerate() {
            let row = &mut pixels[(line_number * height + y) * width..];
            for &(x, column) in &columns {
                row[x..x + PIECE].copy_from_slice(&pieces[column]);
            }
        }
    }
    pixels.truncate(pixels.len() - PIECE);
    let surface = Surface::from_pixels(size, pixels);
    Some(Sprite { surface, key: rows.key, clashes: Default::default(), cache: Default::default() })
}
