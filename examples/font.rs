//! Draws some text with a font sheet, so that you can try the sheet:
//!
//! `cargo run --example font -- SHEET CHARACTERS TEXT OUT.png [WxH]`
//!
//! CHARACTERS lists the sheet's letters in reading order. WxH is the size of a cell, such as 8x8.
//! Leave it out for a sheet that marks its letters.

use anyhow::{Context, Result, bail, ensure};
use retroblit::{BitmapFont, Color, ColorKey, Picture, Point, Rect, Size, Sprite, Surface};

const PAPER: Color = Color::hex(0x506078);
const MARGIN: i32 = 4;

pub fn draw(sheet: &Picture, characters: &str, text: &str, cell: Option<Size>) -> Result<Surface> {
    let font = match cell {
        Some(cell) => BitmapFont::new(&cut_out(sheet), cell, characters)?,
        None => BitmapFont::marked(sheet, characters, None, ColorKey::Auto)?,
    };
    let letters = font.sprite(text)?;
    let mut surface = Surface::new(Rect::from(letters.size()).grown(MARGIN).size())?;
    surface.clear(PAPER);
    surface.draw(&letters, Point::new(MARGIN, MARGIN));
    Ok(surface)
}

/// A font always has a ground. If none is found, it is taken to be the top left pixel's colour.
fn cut_out(sheet: &Picture) -> Sprite {
    let found = Sprite::new(sheet, ColorKey::Auto);
    let is_solid = Rect::from(sheet.size()).points().all(|at| found.is_solid(at));
    if is_solid { Sprite::new(sheet, ColorKey::Corner) } else { found }
}

fn cell_size(word: &str) -> Result<Size> {
    let sides = word.split_once(['x', 'X']);
    let size = sides
        .and_then(|(width, height)| Some(Size::new(width.parse().ok()?, height.parse().ok()?)));
    size.with_context(|| format!("{word:?} is no size of a cell. Give one such as 8x8."))
}

fn main() -> Result<()> {
    let words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.collect();
    let (sheet, characters, text, out, cell) = match &words[..] {
        [sheet, characters, text, out] => (sheet, characters, text, out, None),
        [sheet, characters, text, out, cell] => {
            (sheet, characters, text, out, Some(cell_size(cell)?))
        }
        _ => bail!("give SHEET CHARACTERS TEXT OUT.png, and then WxH if the sheet has equal cells"),
    };
    let surface = draw(&Picture::load(sheet)?, characters, text, cell).context(sheet.clone())?;
    ensure!(!is_same_file(sheet, out), "{out} is the sheet itself. Give the result another name.");
    Picture::from(&surface).save(out)
}

fn is_same_file(a: &str, b: &str) -> bool {
    std::fs::canonicalize(a).ok() == std::fs::canonicalize(b).ok()
}
