//! Draws one frame of a sheet, with its outline over it, to `frame.png`:
//!
//! `cargo run --example sheet -- sheet.png sheet.xml outlines.json NAME`

use anyhow::{Context, Result, bail};
use retroblit::{
    Atlas, Color, ColorKey, Outlines, Picture, Point, Size, Sprite, Surface, Xrgb8888,
};

pub fn draw(sheet: &str, atlas: &str, outlines: &str, name: &str) -> Result<Surface<Xrgb8888>> {
    let frame = Atlas::load(atlas)?.frame(&Picture::load(sheet)?, name)?;
    let outlines = Outlines::load(outlines)?;
    let outline = outlines.get(name).context("that frame has no outline")?;

    // One position places both the sprite and its body.
    let at = Point::new(10, 10);
    let body = outline.at(at);
    let mut screen = Surface::new(Size::new(frame.size().width + 20, frame.size().height + 20))?;
    screen.draw(&Sprite::new(&frame, ColorKey::default()), at);
    for [from, to] in body.outline.edges() {
        screen.line(body.position + from, body.position + to, Color::GREEN);
    }
    Ok(screen)
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [sheet, atlas, outlines, name] = &arguments[..] else {
        bail!("give the sheet, its atlas, its outlines and a frame's name")
    };
    Picture::from(&draw(sheet, atlas, outlines, name)?).save("frame.png")
}
