//! What the tutorial asks of DirectDraw, done to a plain array of pixels.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use minifb::Window;

/// 5 bits of red, 6 of green and 5 of blue.
pub type Pixel = u16;

pub const BLACK: Pixel = pack(0, 0, 0);
pub const WHITE: Pixel = pack(255, 255, 255);
pub const GREEN: Pixel = pack(0, 255, 0);
pub const BLUE: Pixel = pack(0, 0, 255);
const KEY: Pixel = BLACK; // The colour that a blit leaves out

/// RGB. It keeps the top bits of each channel.
pub const fn pack(red: u8, green: u8, blue: u8) -> Pixel {
    (red as u16 >> 3) << 11 | (green as u16 >> 2) << 5 | blue as u16 >> 3
}

/// The 0x00RRGGBB that a window takes. A channel's top bits are repeated below it, so 31 gives 255.
fn widen(pixel: Pixel) -> u32 {
    let red = u32::from(pixel >> 11);
    let green = u32::from(pixel >> 5 & 0b11_1111);
    let blue = u32::from(pixel & 0b1_1111);
    (red << 3 | red >> 2) << 16 | (green << 2 | green >> 4) << 8 | (blue << 3 | blue >> 2)
}

/// x points right and y points down.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// RECT. The left column and top row are in it; `right` and `bottom` are just outside.
#[derive(Clone, Copy)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    /// IntersectRect: the part that is in both.
    pub fn intersection(self, other: Rect) -> Rect {
        Rect {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }
}

/// DirectDrawSurface7: rows of pixels, one after another from the top.
pub struct Surface {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Pixel>,
}

impl Surface {
    fn new(width: i32, height: i32) -> Surface {
        Surface { width, height, pixels: vec![BLACK; (width * height) as usize] }
    }

    pub fn rect(&self) -> Rect {
        Rect { left: 0, top: 0, right: self.width, bottom: self.height }
    }

    /// Where a pixel is in memory. Rows have no padding here, so the pitch is the width.
    fn index(&self, x: i32, y: i32) -> usize {
        (y * self.width + x) as usize
    }

    /// DDCreateSurface
    pub fn load(path: &Path) -> Result<Surface> {
        let bytes = std::fs::read(path).context("check that it is there, and may be read")?;
        ensure!(is_plain_bmp(&bytes), "it is cut off or of another kind; save it as a 24-bit BMP");
        let image = bmp::from_reader(&mut bytes.as_slice()).context("save it as a 24-bit BMP")?;
        let mut surface = Surface::new(image.get_width() as i32, image.get_height() as i32);
        for (x, y) in image.coordinates() {
            let color = image.get_pixel(x, y);
            surface.plot(x as i32, y as i32, pack(color.r, color.g, color.b));
        }
        Ok(surface)
    }

    fn plot(&mut self, x: i32, y: i32, color: Pixel) {
        if 0 <= x && x < self.width && 0 <= y && y < self.height {
            let index = self.index(x, y);
            self.pixels[index] = color;
        }
    }

    /// DDColorFill
    pub fn fill(&mut self, area: Rect, color: Pixel) {
        let visible = area.intersection(self.rect());
        for y in visible.top..visible.bottom {
            for x in visible.left..visible.right {
                let index = self.index(x, y);
                self.pixels[index] = color;
            }
        }
    }

    /// DDBltFast. Copies all of `source` but its key colour, with the top left on `at`.
    pub fn blit(&mut self, source: &Surface, at: Point) {
        let right = at.x + source.width;
        let bottom = at.y + source.height;
        let visible = Rect { left: at.x, top: at.y, right, bottom }.intersection(self.rect());
        for y in visible.top..visible.bottom {
            for x in visible.left..visible.right {
                let pixel = source.pixels[source.index(x - at.x, y - at.y)];
                if pixel != KEY {
                    let index = self.index(x, y);
                    self.pixels[index] = pixel;
                }
            }
        }
    }

    /// DDDrawCircle, by the midpoint method: walk an eighth of the circle and mirror each pixel.
    pub fn circle(&mut self, center: Point, radius: i32, color: Pixel) {
        let mut x = radius;
        let mut y = 0;
        while x >= y {
            for (dx, dy) in [(x, y), (y, x), (-y, x), (-x, y)] {
                self.plot(center.x + dx, center.y + dy, color);
                self.plot(center.x - dx, center.y - dy, color);
            }
            y += 1;
            // Step inwards if (x - 1/2, y), midway between the two choices, is outside the circle.
            if x * (x - 1) + y * y >= radius * radius {
                x -= 1;
            }
        }
    }

    /// DrawText. A glyph is 14 rows of 7 bits, a pixel below the top of its line.
    pub fn text(&mut self, at: Point, text: &str, color: Pixel) {
        let mut left = at.x;
        for character in text.chars() {
            for (row, bits) in glyph(character).into_iter().enumerate() {
                for column in 0..7 {
                    if bits & (0b100_0000 >> column) != 0 {
                        self.plot(left + column, at.y + 1 + row as i32, color);
                    }
                }
            }
            left += if character == ' ' { 6 } else { 7 };
        }
    }
}

/// One surface to draw on, and one that holds the last finished frame.
pub struct Screen {
    pub back: Surface,
    front: Surface,
}

impl Screen {
    pub fn new(width: i32, height: i32) -> Screen {
        Screen { back: Surface::new(width, height), front: Surface::new(width, height) }
    }

    /// DDFlip. The surfaces trade places, and no pixel is copied.
    pub fn flip(&mut self) {
        std::mem::swap(&mut self.front, &mut self.back);
    }

    /// The front surface, in the window's format.
    pub fn widened(&self) -> Vec<u32> {
        self.front.pixels.iter().map(|&pixel| widen(pixel)).collect()
    }

    /// A video card showed the front surface by itself. A window has to be sent a copy.
    pub fn present(&self, window: &mut Window) -> Result<()> {
        let Surface { width, height, .. } = self.front;
        Ok(window.update_with_buffer(&self.widened(), width as usize, height as usize)?)
    }
}

/// The bmp crate trusts the header, and misreads or panics on anything but a whole 24-bit file.
fn is_plain_bmp(bytes: &[u8]) -> bool {
    if bytes.len() < 54 {
        return false;
    }
    let field = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|n| bytes[at + n])) as usize;
    let (width, height) = (field(18), field(22));
    let has_sane_size = (1..=16384).contains(&width) && (1..=16384).contains(&height);
    // 24 bits a pixel, no compression and no palette.
    let is_24_bit = bytes[28] == 24 && field(30) == 0 && field(46) == 0;
    let pixel_bytes = bytes.len().saturating_sub(field(10));
    has_sane_size && is_24_bit && pixel_bytes >= (3 * width).next_multiple_of(4) * height
}

/// The letters of the two messages, from X11's public-domain 7x14 bold. Any other is a box.
pub fn glyph(character: char) -> [u8; 14] {
    match character {
        ' ' => [0; 14],
        '!' => [0, 0, 24, 24, 24, 24, 24, 24, 24, 0, 24, 24, 0, 0],
        'C' => [0, 0, 60, 102, 102, 96, 96, 96, 96, 102, 102, 60, 0, 0],
        'U' => [0, 0, 102, 102, 102, 102, 102, 102, 102, 102, 102, 60, 0, 0],
        'a' => [0, 0, 0, 0, 0, 60, 102, 14, 54, 102, 102, 62, 0, 0],
        'e' => [0, 0, 0, 0, 0, 60, 102, 102, 126, 96, 102, 60, 0, 0],
        'h' => [0, 0, 96, 96, 96, 124, 102, 102, 102, 102, 102, 102, 0, 0],
        'i' => [0, 0, 24, 24, 0, 24, 24, 24, 24, 24, 24, 24, 0, 0],
        'k' => [0, 0, 96, 96, 96, 100, 108, 120, 120, 108, 102, 98, 0, 0],
        'l' => [0, 0, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 0, 0],
        'm' => [0, 0, 0, 0, 0, 108, 126, 126, 126, 126, 126, 102, 0, 0],
        'n' => [0, 0, 0, 0, 0, 124, 102, 102, 102, 102, 102, 102, 0, 0],
        'o' => [0, 0, 0, 0, 0, 60, 102, 102, 102, 102, 102, 60, 0, 0],
        'p' => [0, 0, 0, 0, 0, 124, 102, 102, 102, 102, 102, 124, 96, 96],
        'r' => [0, 0, 0, 0, 0, 124, 102, 102, 96, 96, 96, 96, 0, 0],
        's' => [0, 0, 0, 0, 0, 60, 102, 48, 24, 12, 102, 60, 0, 0],
        't' => [0, 0, 24, 24, 24, 126, 24, 24, 24, 24, 24, 14, 0, 0],
        'v' => [0, 0, 0, 0, 0, 102, 102, 102, 60, 60, 24, 24, 0, 0],
        'w' => [0, 0, 0, 0, 0, 102, 102, 126, 126, 126, 126, 36, 0, 0],
        'y' => [0, 0, 0, 0, 0, 102, 102, 54, 54, 28, 28, 12, 108, 56],
        _ => [0, 0, 126, 66, 66, 66, 66, 66, 66, 66, 66, 126, 0, 0],
    }
}
