//! What the pictures share: the ship, a sky, enlarging, and laying out captioned panels.

use retroblit::{Color, Font, Format, Picture, Point, Rect, Result, Size, Surface, Xrgb8888};

pub type Canvas = Surface<Xrgb8888>;

pub const PAPER: Color = Color::hex(0x181C24);
pub const CELL: Color = Color::hex(0x303848);
pub const SKY: Color = Color::hex(0x3868A8);
pub const INK: Color = Color::hex(0xFFD040);
pub const SECOND_INK: Color = Color::hex(0x50D8F0);
const MARGIN: i32 = 12;
const CAPTION_HEIGHT: i32 = 22;

/// On its black ground.
pub fn ship() -> Result<Canvas> {
    Ok(Canvas::from(&Picture::from_bytes(include_bytes!("../../../assets/circlecol1.bmp"))?))
}

pub fn filled(width: i32, height: i32, color: Color) -> Result<Canvas> {
    painted(Size::new(width, height), |_| color)
}

pub fn painted(size: Size, color_at: impl Fn(Point) -> Color) -> Result<Canvas> {
    let mut canvas = Canvas::new(size)?;
    for at in canvas.rect().points() {
        canvas.plot(at, color_at(at));
    }
    Ok(canvas)
}

/// From a zoom of 8, with a grid between the pixels.
pub fn enlarged<F: Format>(surface: &Surface<F>, zoom: i32) -> Result<Canvas> {
    let size = Size::new(surface.size().width * zoom, surface.size().height * zoom);
    painted(size, |at| {
        let is_grid = zoom >= 8 && (at.x % zoom == 0 || at.y % zoom == 0);
        let color = surface.get(Point::new(at.x / zoom, at.y / zoom));
        color.filter(|_| !is_grid).unwrap_or(PAPER)
    })
}

/// The middle of a pixel, once it is enlarged.
pub fn middle(pixel: Point, zoom: i32) -> Point {
    Point::new(pixel.x * zoom + zoom / 2, pixel.y * zoom + zoom / 2)
}

pub fn label(canvas: &mut Canvas, center: Point, text: &str, color: Color) {
    let corner = center - Rect::from(Font::Regular.measure(text)).center();
    canvas.text(corner, text, Font::Regular, color);
}

/// Rows of panels, each under its caption.
pub fn sheet(rows: &[&[(&str, &Canvas)]]) -> Result<Canvas> {
    let mut placed = Vec::new();
    let mut size = Size::new(0, MARGIN);
    for row in rows {
        let mut at = Point::new(MARGIN, size.height);
        for &(caption, panel) in *row {
            placed.push((at, caption, panel));
            at.x += panel.size().width.max(Font::System.measure(caption).width) + MARGIN;
            size.width = size.width.max(at.x);
            size.height = size.height.max(at.y + CAPTION_HEIGHT + panel.size().height + MARGIN);
        }
    }
    let mut sheet = filled(size.width, size.height, PAPER)?;
    for (at, caption, panel) in placed {
        sheet.text(at, caption, Font::System, Color::WHITE);
        sheet.blit(panel, panel.rect(), at + Point::new(0, CAPTION_HEIGHT));
    }
    Ok(sheet)
}
