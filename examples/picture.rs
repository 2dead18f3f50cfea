//! Draws to `picture.bmp` with no window: `cargo run --example picture --no-default-features`

use retroblit::{Color, Font, Picture, Point, Result, Size, Sprite, Surface, Transform, Xrgb8888};

fn main() -> Result<()> {
    let picture = Picture::from_bytes(include_bytes!("../assets/circlecol2.bmp"))?;
    let ship = Sprite::new(&picture, Color::BLACK.into());
    let mut canvas = Surface::<Xrgb8888>::new(Size::new(320, 200))?;

    for (row, y) in canvas.rows_mut().zip(0..) {
        row.fill(y / 2);
    }
    canvas.fill_circle(Point::new(270, 190), 80, Color::hex(0xC08040));
    canvas.circle(Point::new(270, 190), 90, Color::hex(0xFFE0B0));

    let turned = ship.transformed(Transform::new(ship.size()).rotate(-60.0))?;
    canvas.draw_translucent(&turned, Point::new(10, 10), 70);
    canvas.draw(&turned, Point::new(70, 45));
    canvas.text(Point::new(6, 180), "Drawn in software", Font::System, Color::WHITE);

    Picture::from(&canvas).save("picture.bmp")?;
    println!("wrote picture.bmp");
    Ok(())
}
