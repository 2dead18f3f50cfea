//! Saves two seconds of a moving ship as ship.gif: `cargo run --release --example record`

use retroblit::{Color, ColorKey, Picture, Point, Result, Size, Sprite, Surface};

const SIZE: Size = Size::new(320, 200);

fn main() -> Result<()> {
    let picture = Picture::from_bytes(include_bytes!("../assets/circlecol1.bmp"))?;
    let ship: Sprite = Sprite::new(&picture, ColorKey::default());
    let mut frame: Surface = Surface::new(SIZE)?;

    let (width, height) = (SIZE.width as u16, SIZE.height as u16);
    let mut gif = gif::Encoder::new(std::fs::File::create("ship.gif")?, width, height, &[])?;
    gif.set_repeat(gif::Repeat::Infinite)?;
    for step in 0..120 {
        frame.clear(Color::hex(0x102040));
        frame.draw(&ship, Point::new(108, 200 - step * 5 / 2));

        if step % 3 == 0 {
            let bytes = frame.pixels().iter().flat_map(|pixel| (pixel << 8 | 255).to_be_bytes());
            let mut still =
                gif::Frame::from_rgba_speed(width, height, &mut Vec::from_iter(bytes), 10);
            still.delay = 5;
            gif.write_frame(&still)?;
        }
    }
    Ok(())
}
